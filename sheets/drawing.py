"""Draws tabs of sections as pages of cells."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from sheets.grid import Address
from sheets.layout import (
    ALARM_SIGN,
    FLAG_LIST,
    LISTS,
    Content,
    Field,
    Formula,
    Gauge,
    Kind,
    Link,
    Role,
    Section,
    Tab,
    Tinted,
)
from sheets.page import BARE, INPUT_COLOUR, LEVEL_COLOURS, Area, Cell, Dropdown, Look, Page, RedRows
from sheets.words import plain
from sheets.workings import Workings

_CAPTION = Look(size=14, bold=True)
_HEADING = Look(fill="27415E", colour="FFFFFF", size=11, bold=True)
_HINT = Look(colour="52606D", size=9, italic=True)
_HEADER = Look(fill="E4E9F0", bold=True, border=True)
_PLAIN = Look(border=True)
_INPUT = Look(fill=INPUT_COLOUR, border=True)
_GAUGE_LABEL = Look(fill="E4E9F0", size=9, align="center", border=True)
_GAUGE = Look(fill="E4E9F0", size=12, bold=True, align="center", border=True)
_MINIMUM_WIDTH = 12
_CAPTION_WIDTH = 110  # of a tab that holds nothing else
_PADDING = 2  # characters
_TALLEST_ROW = 409  # points: Excel's limit
_LIVE = Look(fill="F3F5F8", colour="52606D", size=9, border=True)
_LIVE_WIDTHS = {Kind.TEXT: 24}
_LIVE_SIGN = "▸ "  # so that no live column's header passes for an input's
_NOTICE = Look(colour="9A3412", size=9, bold=True)
_NEWS = Look(fill="E3EEFA")  # not a mark's colour, which the next check would take off
_JUMP = Look(colour="0B57D0", size=9, underline=True)
_FEW_SECTIONS = 4  # which need no links to them


def draw(tabs: Sequence[Tab]) -> list[Page]:
    flag_words = _flag_words(tabs)
    drawings = [_Drawing(tab, flag_words) for tab in tabs]
    columns = {name: area for each in drawings for name, area in each.columns.items()}
    lists = {name: area for each in drawings for name, area in each.lists.items()}
    pages = [each.page for each in drawings]
    workings = Workings(next((e for e in pages if e.role is Role.PRICES), pages[-1]), columns)
    workings.place([section for tab in tabs for section in tab.sections])
    for drawing in drawings:
        drawing.link_up(workings, lists)
    return pages


def _flag_words(tabs: Sequence[Tab]) -> list[Content]:
    rows = [row for tab in tabs for each in tab.sections if each.key == LISTS for row in each.rows]
    return [row[FLAG_LIST] for row in rows if row.get(FLAG_LIST)]


class _Drawing:
    def __init__(self, tab: Tab, flag_words: Sequence[Content]) -> None:
        self.page = Page(tab.title, tab.role, _widths(tab))
        self.columns: dict[str, Area] = {}  # for formulas
        self.lists: dict[str, Area] = {}  # for dropdowns
        self._wanted_dropdowns: list[tuple[Area, Field]] = []
        self._wanted_formulas: list[tuple[Area, Callable[[Workings], str]]] = []
        self._flag_words = flag_words
        self._row = 1
        if tab.bar or tab.notice:
            self._gauges(tab.bar, _GAUGE)
            if notice := tab.notice:
                self._want(
                    1,
                    self._row,
                    self._row,
                    partial(Workings.notice, formula=notice.text, uncounted=tab.uncounted),
                )
                self._banner("", _NOTICE)
            self.page.frozen_rows = self._row - 1
        self._banner(tab.caption, _CAPTION)
        if tab.news:
            self._banner("\n".join(tab.news), _NEWS)
        self._gauges(tab.outlook, _GAUGE._replace(size=10))
        if tab.hint:
            self._banner(tab.hint, _HINT)
        linked = tab.sections[1:] if tab.bar and len(tab.sections) > _FEW_SECTIONS else ()
        places = self._grid(len(linked), rows_each=1)
        headings = {}
        for section in tab.sections:
            headings[section.key] = Address(tab.title, self._row, 1)
            (self._workings if section.unseen else self._section)(section)
        for (self._row, column), each in zip(places, linked, strict=True):
            self._put(column, Cell(_JUMP, f"↓ {each.heading}", link=headings[each.key]))

    def link_up(self, workings: Workings, lists: Mapping[str, Area]) -> None:
        """Fill in what refers to other sections, once all are placed."""
        for area, make in self._wanted_formulas:
            cell = self.page.cells[area.first_row, area.column]
            cell = Cell(cell.look, None, make(workings), cell.link, cell.span)
            for row in range(area.first_row, area.last_row + 1):
                self.page.cells[row, area.column] = cell
        for area, field in self._wanted_dropdowns:
            if source := lists.get(field.list_name or ""):
                self.page.dropdowns.append(Dropdown(area, source, field.open))

    def _want(self, column: int, first: int, last: int, make: Callable[[Workings], str]) -> None:
        self._wanted_formulas.append((Area(self.page.title, column, first, last), make))

    def _grid(self, count: int, rows_each: int) -> list[tuple[int, int]]:
        """Takes the rows for so many things side by side, and returns the place of each."""
        top, across = self._row, len(self.page.widths)
        self._row += math.ceil(count / across) * rows_each
        return [(top + each // across * rows_each, each % across + 1) for each in range(count)]

    def _gauges(self, gauges: Sequence[Gauge], look: Look) -> None:
        places = self._grid(len(gauges), rows_each=2)
        below = self._row
        for (self._row, column), gauge in zip(places, gauges, strict=True):
            self._put(column, Cell(_GAUGE_LABEL, gauge.label))
            self._row += 1
            self._put(column, Cell(look))
            self._want(column, self._row, self._row, partial(Workings.gauge, gauge=gauge))
            self.page.alarms.append(Area(self.page.title, column, self._row, self._row))
        self._row = below

    def _banner(self, text: str, look: Look) -> None:
        self._put(1, Cell(look, text, span=len(self.page.widths)))
        self._row += 1

    def _section(self, section: Section) -> None:
        tinted = section.level and Look(fill=LEVEL_COLOURS[section.level], size=14, bold=True)
        self._banner(section.heading, tinted or _HEADING)
        under_heading = self._row
        if section.hint not in ("", section.heading):  # or it would pass for the heading
            self._banner(section.hint, _HINT)
        header, title = self._row, self.page.title
        last = header + len(section.rows)
        column = 1
        for field in section.fields:
            self._row = header
            heading, look = _looks(field.kind, field.editable, field.numbering, field.bold)
            self._put(column, Cell(heading, field.header, span=field.span))
            self._column(section, field, look, column)
            # From the header to the gap below, so that a row inserted anywhere is inside it.
            self.columns[f"{section.key}.{field.key}"] = Area(title, column, header, last + 1)
            listed = section.rows if section.key == LISTS else ()
            if filled := sum(row.get(field.key) is not None for row in listed):
                self.lists[field.key] = Area(title, column, header + 1, header + filled)
            if field.editable and field.list_name and section.rows:
                self._wanted_dropdowns.append((Area(title, column, header + 1, last), field))
            column += field.span
        self._live(section, Area(title, column, header + 1, last))
        if section.folded and not _has_entries(section):
            self.page.folds.append(range(under_heading, last + 1))
        self._row = last + 2

    def _column(self, section: Section, field: Field, look: Look, column: int) -> None:
        """Draws the cells under a header."""
        cells, key, span = self.page.cells, field.key, field.span
        is_typed = field.numbering and field.editable  # a spare row's number is the player's
        blank = Cell(look._replace(fill=INPUT_COLOUR) if is_typed else look, span=span)
        room, first = self._room(column, span, look), self._row + 1
        for self._row, row in enumerate(section.rows, first):
            if (content := row.get(key)) is None:
                if section.key != LISTS:
                    cells[self._row, column] = blank
                continue
            cell = self._cell(field, look, content, column)
            self._put(column, cell, room if cell.look is look else 0)
        if section.rows and section.key != LISTS:
            least, heights = _height(1, look), self.page.heights
            heights |= {e: least for e in range(first, self._row + 1) if heights.get(e, 0) < least}

    def _workings(self, section: Section) -> None:
        """Nobody sees its cells, so they get no look, and the empty ones are not drawn."""
        title, cells, header = self.page.title, self.page.cells, self._row
        last = header + len(section.rows)
        columns = {each.key: at for at, each in enumerate(section.fields, 1)}
        for key, column in columns.items():
            cells[header, column] = Cell(BARE, key)
            self.columns[f"{section.key}.{key}"] = Area(title, column, header, last + 1)
        for self._row, row in enumerate(section.rows, header + 1):
            for key, content in row.items():
                column = columns[key]
                if isinstance(content, str):
                    cells[self._row, column] = Cell(BARE, plain(content))
                else:
                    field = section.fields[column - 1]
                    cells[self._row, column] = self._cell(field, BARE, content, column)
        folds, self._row = self.page.folds, last + 2
        first = folds.pop().start if folds and folds[-1].stop == header else header
        folds.append(range(first, self._row))

    def _live(self, section: Section, first: Area) -> None:
        """Adds the live columns that are shown, from `first` to the right."""
        rows = range(first.first_row, first.last_row + 1)
        shown = [each for each in section.live if each.header and rows]
        for column, each in enumerate(shown, first.column):
            look = _LIVE._replace(align="left" if each.kind is Kind.TEXT else "right")
            self._row = rows[0] - 1
            self._put(column, Cell(look._replace(bold=True), _LIVE_SIGN + each.header))
            if each is shown[-1] and each.kind is Kind.TEXT:  # a row does not grow with a result
                look = look._replace(fill=None, border=False, wraps=False)
            self.page.cells[rows[0], column] = Cell(look)
            make = partial(Workings.beside_rows, section=section, key=each.key)
            self._want(column, rows[0], rows[-1], make)
            if each.alarm:
                sign = ALARM_SIGN * each.only_if_signed
                self.page.red_rows.append(RedRows(first._replace(column=column), sign))

    def _cell(self, field: Field, look: Look, content: Content, column: int) -> Cell:
        match content:
            case str():
                return Cell(look, field.labels.get(content, content), None, None, field.span)
            case bool():
                return self._cell(field, look, self._flag_words[not content], column)
            case int() | float() | None:
                return Cell(look, content, None, None, field.span)
            case Formula(text):
                make = partial(Workings.resolved, formula=text, tab=self.page.title)
                self._want(column, self._row, self._row, make)
                return Cell(look, span=field.span)
            case Link(text, target):
                look = look._replace(colour="0B57D0", underline=True)
                return Cell(look, text, link=target, span=field.span)
            case Tinted(text, level):
                look = look._replace(fill=LEVEL_COLOURS[level], bold=True)
                return Cell(look, text, span=field.span)
        number = content.numerator if content.denominator == 1 else float(content)
        return Cell(look, number, None, None, field.span)

    def _room(self, column: int, span: int, look: Look) -> int:
        """The characters that fit on one line."""
        width = sum(self.page.widths[column - 1 : column - 1 + span])
        return max(1, int(width * (9 if look.bold else 10) / look.size) - _PADDING)

    def _put(self, column: int, cell: Cell, room: int = 0) -> None:
        """Places the cell and works out its row's height, which merged cells do not get."""
        lines = 1
        if isinstance(text := cell.value, str):
            room = room or self._room(column, cell.span, cell.look)
            if len(text) > room or not text.isprintable():
                cell.value = text = plain(text)
                lines = sum(_lines(part, room) for part in text.split("\n"))
        self.page.cells[self._row, column] = cell
        if (height := _height(lines, cell.look)) > self.page.heights.get(self._row, 0):
            self.page.heights[self._row] = min(_TALLEST_ROW, height)


def _height(lines: int, look: Look) -> float:
    return lines * look.size * 1.3 + 5


def _lines(text: str, room: int) -> int:
    """Counts the lines of wrapped text. A word longer than a line is cut."""
    lines, used = 1, -1
    for word in text.split(" "):
        used += 1 + len(word)
        if used > room:
            lines += (used > len(word)) + max(len(word) - 1, 0) // room
            used = (len(word) - 1) % room + 1
    return lines


@cache
def _looks(kind: Kind, editable: bool, numbering: bool, bold: bool) -> tuple[Look, Look]:
    """Returns the looks of a field's header and of its cells."""
    look = (_INPUT if editable and not numbering else _PLAIN)._replace(bold=bold)
    if kind in (Kind.NUMBER, Kind.COUNT):
        look = look._replace(align="center" if numbering else "right")
    return _HEADER._replace(align=look.align), look._replace(as_text=editable and kind is Kind.TEXT)


def _has_entries(section: Section) -> bool:
    keys = [each.key for each in section.fields if each.editable and not each.numbering]
    return any(row.get(key) not in (None, "", False) for row in section.rows for key in keys)


def _widths(tab: Tab) -> list[int]:
    columns = [[*each.fields, *_live_fields(each)] for each in tab.sections if not each.unseen]
    count = max([len(tab.bar), *(sum(field.span for field in each) for each in columns)])
    widths = [_MINIMUM_WIDTH] * count or [_CAPTION_WIDTH]
    for fields in columns:
        column = 0
        for field in fields:
            longest_word = max(map(len, field.header.split()), default=0)
            width = max(field.width, longest_word + 2 * _PADDING)
            for each in range(column, column + field.span):
                widths[each] = max(widths[each], width // field.span)
            column += field.span
    return widths


def _live_fields(section: Section) -> list[Field]:
    shown = [each for each in section.live if each.header]
    widths = [_LIVE_WIDTHS.get(e.kind, 0) if e is not shown[-1] else 0 for e in shown]
    return [Field(e.key, e.header, width=width) for e, width in zip(shown, widths, strict=True)]
