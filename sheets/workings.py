"""Lays out the formulas behind the live cells, in hidden columns of the price tab.

They fetch a section's rows by position, and the input tab only shows their results. So a row that
a player inserts, moves or pastes is counted, although it has no formula of its own.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from sheets.grid import column_letters
from sheets.layout import Content, Field, Gauge, Kind, Section, literal
from sheets.page import GUIDE_ENDING, OWN_ROW, ROUGH_MARK, Area, FilledDown, Page, quoted
from sheets.reader import WIDEST_GAP

INSERTED_ROWS = 5  # that are counted in each section; with more, no total is shown as exact
_PLACEHOLDER = re.compile(r""""[^"]*"|\{(\w*)([.^])(\w+)(?::(\d+)(?:-(\d+))?)?\}""")
_ODD, _FILLED = "odd", "filled cells"


class Workings:
    def __init__(self, page: Page, drawn: Mapping[str, Area]) -> None:
        """`drawn` are all the columns of the workbook, each from its header to the gap below."""
        self._page, self._drawn = page, drawn
        self._bottom = {e.tab: e.last_row for e in sorted(drawn.values(), key=lambda e: e.last_row)}
        self._totals = max(len(page.widths), *(at[1] for at in page.cells)) + 2  # left of the rows'
        self._sections: dict[str, Section] = {}
        self._rows: dict[str, Area] = {}  # each section's first column
        self._placed: dict[str, dict[str, Area]] = {}
        self._references: dict[tuple[str, str], dict[str, str]] = {}  # by tab and section
        self._blank: dict[str, list[int]] = {}  # the rows that have no entry as they are drawn
        self._next_row = self._next_total = 2
        self._overflow = "FALSE"

    def place(self, sections: Sequence[Section]) -> None:
        """Gives their rows to the sections that have live columns."""
        for section in (each for each in sections if each.live):
            first, count = self._next_row, len(section.rows) + 1 + INSERTED_ROWS
            self._sections[section.key], self._placed[section.key] = section, {}
            self._rows[section.key] = Area(self._page.title, self._totals, first, first + count - 1)
            filled = {at for at, row in enumerate(section.rows, first) if _is_filled(section, row)}
            self._blank[section.key] = [e for e in self._rows[section.key].rows if e not in filled]
            self._next_row += count
        for section in self._sections.values():
            for each in section.live:
                self._column(section, each.key)
        if self._sections:
            uncounted = ",".join(_cell(self._total(self._uncounted(e))) for e in sections if e.live)
            self._overflow = _cell(self._total(f"SUM({uncounted})>0"))

    def beside_rows(self, section: Section, key: str) -> str:
        """The formula that shows a live column beside any row of its section."""
        typed = self._drawn[f"{section.key}.{section.fields[0].key}"]
        return _shown(self._column(section, key), f"ROW()-ROW({_cell(typed)})")

    def gauge(self, gauge: Gauge) -> str:
        value = _cell(self._total(self.resolved(gauge.formula.text, self._page.title)))
        doubt = self.resolved(gauge.doubt, self._page.title) or "FALSE"
        rough = f'"{ROUGH_MARK}"&IF(ISNUMBER({value}),ROUND({value},2),{value})'
        return self.line(f"IF(OR({self._overflow},{doubt}),{rough},{value})")

    def notice(self, formula: str, uncounted: str) -> str:
        return self.line(f"IF(IFERROR({self._overflow},TRUE),{literal(uncounted)},{formula})")

    def line(self, formula: str) -> str:
        resolved = self.resolved(formula, self._page.title)
        return _shown(self._total(f'IFERROR({resolved},"?")'), "1")

    def resolved(self, formula: str, tab: str, within: Section | None = None) -> str:
        """The formula as it stands on that tab, with references for its placeholders."""

        known = self._references.setdefault((tab, within.key if within else ""), {})

        def remembered(match: re.Match[str]) -> str:
            if not match[2]:
                return match[0]
            return known.get(match[0]) or known.setdefault(match[0], reference(match))

        def reference(match: re.Match[str]) -> str:
            name, sign, key, row, last = match.groups()
            if not name and within:
                area = self._column(within, key)
                own = f"${column_letters(area.column)}{OWN_ROW}"
                return own if sign == "." else f"{_cell(area)}:{own}"
            live = self._sections.get(name)
            area = self._column(live, key) if live else self._drawn[f"{name}.{key}"]
            if row:
                top = area.first_row
                area = Area(area.tab, area.column, top + int(row), top + int(last or row))
            cells = _cell(area) if row and not last else area.cells
            return cells if area.tab == tab else f"{quoted(area.tab)}!{cells}"

        return _PLACEHOLDER.sub(remembered, formula)

    def _total(self, formula: str) -> Area:
        area = Area(self._page.title, self._totals, self._next_total, self._next_total)
        self._next_total += 1
        self._page.workings.append(FilledDown(area, formula))
        return area

    def _column(self, section: Section, key: str) -> Area:
        """Where a column of the section is worked out. It is added when it is first needed."""
        placed = self._placed[section.key]
        if key not in placed:
            rows = self._rows[section.key]
            area = Area(rows.tab, self._totals + 1 + len(placed), rows.first_row, rows.last_row)
            placed[key] = area
            formula = self._formula(section, key)
            if key != _FILLED:
                filled = f"${column_letters(self._column(section, _FILLED).column)}{OWN_ROW}"
                formula = f'IF({filled}=0,"",{formula})'
            known = dict.fromkeys(self._blank[section.key], 0 if key == _FILLED else "")
            self._page.workings.append(FilledDown(area, formula, known))
        return placed[key]

    def _formula(self, section: Section, key: str) -> str:
        if live := next((each for each in section.live if each.key == key), None):
            return self.resolved(live.formula, self._page.title, section)
        if key == _FILLED:
            cells = ",".join(self._fetched(section, each) for each in _entries(section))
            rows = f"ROWS({self._typed(section, section.fields[0])})"
            return f"IF({self._position(section)}<{rows},COUNTA({cells}),0)"
        if key == _ODD:
            numbers = [each for each in section.fields if each.kind in (Kind.NUMBER, Kind.COUNT)]
            texts = (f'AND(ISTEXT({{.{e.key}}}),{{.{e.key}}}<>"")' for e in numbers)
            every = "&".join(self._fetched(section, each) for each in _entries(section))
            odd = self.resolved(",".join([*texts, "FALSE"]), self._page.title, section)
            return f"OR(ISERROR({every}),{odd})"
        field = next(each for each in section.fields if each.key == key)
        cell = self._fetched(section, field)
        if field.kind is Kind.TEXT:
            return f'IFERROR(TRIM({cell}&""),"?")'
        return f'IFERROR(IF(ISNUMBER({cell}),{cell},TRIM({cell}&"")),"?")'

    def _uncounted(self, section: Section) -> str:
        """How many filled cells lie beyond the rows that are fetched."""
        columns = [self._reach(section, each) for each in _entries(section)]
        ends = [each._replace(last_row=each.first_row) for each in columns]
        ends += [e._replace(first_row=e.last_row) for e in columns if e.column == 1]
        filled, titles = (",".join(e.reference for e in each) for each in (columns, ends))
        return f"COUNTA({filled})-COUNTA({titles})-SUM({self._column(section, _FILLED).cells})"

    def _typed(self, section: Section, field: Field) -> str:
        return self._reach(section, field).reference

    def _reach(self, section: Section, field: Field) -> Area:
        """From the header to the next heading, so that it holds any row that the check reads."""
        area = self._drawn[f"{section.key}.{field.key}"]
        is_last = area.last_row == self._bottom[area.tab]
        end = area.last_row + (WIDEST_GAP + 1 if is_last else 1)
        return Area(area.tab, area.column, area.first_row, end)

    def _position(self, section: Section) -> str:
        """Of this row in a drawn column, whose first cell is the header."""
        return f"ROW()-{self._rows[section.key].first_row - 2}"

    def _fetched(self, section: Section, field: Field) -> str:
        return f"INDEX({self._typed(section, field)},{self._position(section)})"


def _entries(section: Section) -> Iterator[Field]:
    return (each for each in section.fields if not each.numbering)


def _is_filled(section: Section, row: Mapping[str, Content]) -> bool:
    return any(row.get(each.key) not in (None, "") for each in _entries(section))


def _cell(area: Area) -> str:
    """Its first one."""
    return f"${column_letters(area.column)}${area.first_row}"


def _shown(area: Area, position: str) -> str:
    return f"IFERROR(INDEX({area.reference},{position}){GUIDE_ENDING}"
