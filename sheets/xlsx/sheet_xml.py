"""Writes a drawn page as a tab's XML. Text is many times quicker to build than a tree."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from xml.sax.saxutils import escape, quoteattr

from sheets.grid import Odd, Raw, column_letters
from sheets.layout import Role
from sheets.page import ROUGH_MARK, Area, Cell, Look, Page, quoted
from sheets.xlsx.book import escaped
from sheets.xlsx.parts import RELATIONS

END = "</worksheet>"
Results = Mapping[tuple[int, int], Raw | None]  # of a tab's formulas, by row and column

_ONE_LINE = 24  # points, at most
_PRINTING = (
    '<pageMargins left="0.5" right="0.5" top="0.5" bottom="0.5" header="0.5" footer="0.5"/>'
    '<pageSetup paperSize="9" orientation="landscape" fitToHeight="0"/>'
)
# Against slips only: there is no password.
_PROTECTION = '<sheetProtection sheet="1" formatColumns="0" formatRows="0"/>'
_SPECIAL_STARTS = "=+-@#"


class SheetXml:
    def __init__(
        self,
        page: Page,
        style: Callable[[Look, bool], int],
        text: Callable[[str], str],
        results: Results | None = None,
    ) -> None:
        """`style` also takes whether the cell must stay text when it is edited.

        `text` gives what follows the style in the tag of a cell with that text.
        """
        self._page, self._style, self._text, self._results = page, style, text, results or {}
        self._merges = [
            f"{column_letters(e.column)}{e.first_row}:{column_letters(e.columns[-1])}{e.last_row}"
            for e in page.merges
        ]
        self._links: list[str] = []
        self.addresses: list[str] = []  # of the links to the web, whose ids are rId1 and so on

    def without_end(self, main: str) -> str:
        """`main` is the namespace. Drawings may be added before END."""
        page, rows = self._page, self._rows()
        locked = _PROTECTION if page.role in (Role.STATE, Role.PRICES) else ""
        merges = (f'<mergeCell ref="{each}"/>' for each in self._merges)
        return (
            f'<worksheet xmlns="{main}" xmlns:r="{RELATIONS}">'
            '<sheetPr><outlinePr summaryBelow="0"/><pageSetUpPr fitToPage="1"/></sheetPr>'
            f'<dimension ref="A1:{self._last_cell()}"/>'
            f'<sheetViews><sheetView showGridLines="0" workbookViewId="0">{self._pane()}'
            '</sheetView></sheetViews><sheetFormatPr defaultRowHeight="15" '
            f'outlineLevelRow="{int(bool(page.folds))}"/>{_listed("cols", self._columns())}'
            f"<sheetData>{rows}</sheetData>{locked}{_listed('mergeCells', merges)}"
            f"{''.join(self._alarms())}{_listed('dataValidations', self._dropdowns())}"
            f"{_listed('hyperlinks', self._links)}{_PRINTING}"
        )

    def _rows(self) -> str:
        lines = self._cells()
        self._add_workings(lines)
        page = self._page
        # A row of inputs can still grow. Without a height, LibreOffice shows just one line of it.
        extras = {row: f' ht="{e:g}"' for row, e in page.heights.items() if e > _ONE_LINE}
        extras |= {row: f' ht="{e:g}" customHeight="1"' for row, e in page.fixed_heights.items()}
        for rows in page.folds:
            extras[rows[0] - 1] = extras.get(rows[0] - 1, "") + ' collapsed="1"'
            extras |= {row: extras.get(row, "") + ' hidden="1" outlineLevel="1"' for row in rows}
        return "".join(
            f'<row r="{row}"{extras.get(row, "")}>{"".join(lines.get(row, ()))}</row>'
            for row in sorted(lines.keys() | extras.keys())
        )

    def _cells(self) -> defaultdict[int, list[str]]:
        cells, lines = self._page.cells, defaultdict[int, list[str]](list)
        styles: dict[Look, str] = {}
        last_row, number, line = 0, "", []
        for at in sorted(cells):
            cell, (row, column) = cells[at], at
            if row != last_row:
                last_row, number, line = row, str(row), lines[row]
            if (style := styles.get(cell.look)) is None:
                style = styles[cell.look] = f'" s="{self._style(cell.look, False)}"'
            name, value = column_letters(column) + number, cell.value
            if cell.formula:
                formula = f"<f>{escape(cell.formula)}</f>"
                line.append(f'<c r="{name}{style}{self._with_result(formula, at)}')
            elif value is None or value == "":
                line.append(f'<c r="{name}{style}/>')
            elif not isinstance(value, str):
                line.append(f'<c r="{name}{style}{_stored("", value)}')
            elif value[0] in _SPECIAL_STARTS:
                own = self._style(cell.look, True)
                line.append(f'<c r="{name}" s="{own}"{self._text(value)}</c>')
            else:
                line.append(f'<c r="{name}{style}{self._text(value)}</c>')
            if cell.link or cell.address:
                self._link(cell, name)
            if cell.span > 1:
                line += self._merge(cell, row, column, style)
        return lines

    def _merge(self, cell: Cell, row: int, column: int, style: str) -> list[str]:
        """Returns the other parts of the merged cell, if they have a border to draw."""
        end = column + cell.span
        self._merges.append(f"{column_letters(column)}{row}:{column_letters(end - 1)}{row}")
        covered = range(column + 1, end) if cell.look.border else ()
        own = (each for each in covered if (row, each) not in self._page.cells)
        return [f'<c r="{column_letters(each)}{row}{style}/>' for each in own]

    def _link(self, cell: Cell, name: str) -> None:
        if cell.link:
            location = quoteattr(f"{quoted(cell.link.tab)}!{cell.link.cell}")
            self._links.append(f'<hyperlink ref="{name}" location={location}/>')
        else:
            self.addresses.append(cell.address)
            self._links.append(f'<hyperlink ref="{name}" r:id="rId{len(self.addresses)}"/>')

    def _add_workings(self, lines: defaultdict[int, list[str]]) -> None:
        """A formula that is filled down is written once, and shared by the cells below."""
        for number, each in enumerate(sorted(self._page.workings, key=lambda e: e.area.column)):
            area, letters = each.area, column_letters(each.area.column)
            shared = f' t="shared" ref="{_range(area)}" si="{number}"'
            shared = shared if area.last_row > area.first_row else ""
            formula = f"<f{shared}>{escape(each.at(area.first_row))}</f>"
            below = f'<f t="shared" si="{number}"/>'
            blank, known = _stored(below, ""), each.known  # as most are
            for row in area.rows:
                if formula is below and known.get(row) == "":
                    lines[row].append(f'<c r="{letters}{row}"{blank}')
                else:
                    end = self._with_result(formula, (row, area.column))
                    lines[row].append(f'<c r="{letters}{row}"{end}')
                formula = below

    def _with_result(self, formula: str, at: tuple[int, int]) -> str:
        result = self._results.get(at)
        return f">{formula}</c>" if result is None else _stored(formula, result)

    def _last_cell(self) -> str:
        rows, columns = self._page.size
        return f"{column_letters(columns)}{rows}"

    def _pane(self) -> str:
        if not (rows := self._page.frozen_rows):
            return ""
        return (
            f'<pane ySplit="{rows}" topLeftCell="A{rows + 1}" activePane="bottomLeft" '
            'state="frozen"/><selection pane="bottomLeft"/>'
        )

    def _columns(self) -> Iterator[str]:
        for at, width in enumerate(self._page.widths, 1):
            yield f'<col min="{at}" max="{at}" width="{width}" customWidth="1"/>'
        if hidden := self._page.hidden_columns:
            yield f'<col min="{hidden[0]}" max="{hidden[-1]}" width="9" hidden="1"/>'

    def _alarms(self) -> Iterator[str]:
        """The workbook's first conditional format must be the red one."""
        below_zero = ('type="cellIs" operator="lessThan"', "0")
        rules = [(_range(each), *below_zero) for each in self._page.alarms]
        for gauge in self._page.alarms:
            cell, start = f"{column_letters(gauge.column)}{gauge.first_row}", f"{ROUGH_MARK}-"
            rules.append((cell, 'type="expression"', f'LEFT({cell},{len(start)})="{start}"'))
        for each in self._page.red_rows:
            cells = f"A{each.area.first_row}:{_range(each.area).partition(':')[2]}"
            rules.append((cells, 'type="expression"', escape(each.condition)))
        for priority, (cells, kind, formula) in enumerate(rules, 1):
            yield (
                f'<conditionalFormatting sqref="{cells}"><cfRule {kind} priority="{priority}" '
                f'dxfId="0"><formula>{formula}</formula></cfRule></conditionalFormatting>'
            )

    def _dropdowns(self) -> Iterator[str]:
        """They only warn: the check takes more spellings."""
        for each in self._page.dropdowns:
            yield (
                f'<dataValidation sqref="{_range(each.area)}" type="list" errorStyle="warning" '
                f'allowBlank="1" showErrorMessage="{int(not each.open)}">'
                f"<formula1>{escape(each.source.reference)}</formula1></dataValidation>"
            )


def text_element(words: str) -> str:
    text = escape(escaped(words))
    is_tight = text.isprintable() and text == text.strip() and "  " not in text
    return f"<t>{text}</t>" if is_tight else f'<t xml:space="preserve">{text}</t>'


def _stored(formula: str, value: Raw | int) -> str:
    """A cell from the end of its attributes."""
    if isinstance(value, str):
        return f' t="str">{formula}<v>{escape(value)}</v></c>'
    if isinstance(value, Odd):
        return f' t="e">{formula}<v>{value.shown if value.shown[0] == "#" else "#N/A"}</v></c>'
    if isinstance(value, bool):
        return f' t="b">{formula}<v>{int(value)}</v></c>'
    return f">{formula}<v>{value:.16g}</v></c>"


def _range(area: Area) -> str:
    return area.cells.replace("$", "")


def _listed(tag: str, items: Iterable[str]) -> str:
    joined = "".join(items)
    return f"<{tag}>{joined}</{tag}>" if joined else ""
