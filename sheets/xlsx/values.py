"""Reads the cells of an .xlsx package. Only filled cells are kept, so a far one costs nothing."""

from collections.abc import Collection

from sheets.grid import (
    Address,
    Grid,
    Odd,
    Oddity,
    Raw,
    RefusedFileError,
    TabCells,
    TabLinks,
    position,
)
from sheets.links import formula_link, web_addresses
from sheets.page import GUIDE_ENDING
from sheets.visible import Position, lines_within, show_as_seen
from sheets.words import cell_text
from sheets.xlsx import limits
from sheets.xlsx.book import Book, cell_range, merged_ranges, numbered_rows, unescape
from sheets.xlsx.cell_formats import CellFormats, rich_text
from sheets.xlsx.formats import Shape, shaped
from sheets.xlsx.formulas import CAN_CALCULATE, work_out
from sheets.xlsx.package import Element, Package, namespace
from sheets.xlsx.subprocess_runner import run_in_subprocess

_LONGEST_FORMULA = 8_192  # Excel's own limit
_MOST_FORMULA_TEXT = 2_000_000


def read_xlsx(package: Package, unwanted: Collection[str]) -> Grid:
    return _Reader(Book(package)).read(unwanted)


class _Reader:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._strings = _shared_strings(book)
        self._texts: dict[int, str] = {}  # those of the shared strings that were asked for
        self._formats = CellFormats(book)
        self._shapes = self._formats.shapes
        self._struck: dict[str, list[Position]] = {}
        self._link_formulas: dict[Address, str] = {}
        # A program that cannot calculate stores 0 for every formula, and asks for a recalculation.
        settings = book.root.find("{*}calcPr")
        self._zero_is_stale = settings is not None and settings.get("fullCalcOnLoad") in (
            "1",
            "true",
        )
        self._formulas: dict[Address, str] = {}  # those without a result
        self._wanted: dict[Address, Shape | None] = {}
        self._cells_read = self._formula_text = self._link_work = 0

    def read(self, unwanted: Collection[str]) -> Grid:
        grid = Grid()
        for tab in self._book.tabs:
            if tab not in unwanted:
                self._read_tab(tab, grid)
        for tab, part in self._book.tabs.items():
            if tab in unwanted and self._wanted:  # a formula may refer to it
                self._read_tab(tab, grid)
            elif tab in unwanted:
                self._book.package.read(part)  # finds damage, which would spoil the marked copy
        limits.check_grid(grid)
        self._fill_in_formulas(grid)
        for at, formula in self._link_formulas.items():
            if (link := formula_link(formula, grid.tabs[at.tab])) is not None:
                grid.links.setdefault(at.tab, {}).setdefault(at.row, {})[at.column] = link
        for tab, cells in grid.tabs.items():  # last, for formulas count what cannot be seen
            show_as_seen(cells, grid.merged.get(tab, ()), self._struck[tab])
        return grid

    def _read_tab(self, tab: str, grid: Grid) -> None:
        try:
            sheet = self._book.package.xml(self._book.tabs[tab])
        except RefusedFileError as error:
            if error.cause != "too-complex":
                raise
            raise RefusedFileError("tab-too-large", tab=tab) from error
        data = numbered_rows(sheet)
        grid.tabs[tab] = self._cells(data)
        self._set_formulas_aside(tab, data, _last_row_of_guides(sheet), grid)
        self._struck[tab] = self._strike(sheet, grid.tabs[tab])
        if merges := merged_ranges(sheet):
            grid.merged[tab] = merges
        if links := self._links(self._book.tabs[tab], sheet, grid.tabs[tab]):
            grid.links[tab] = links

    def _strike(self, sheet: Element, rows: TabCells) -> list[Position]:
        """Returns the struck cells. A text of several runs is struck at once, run by run."""
        whole = []
        texts: dict[Element, str] = {}
        for (row, column), cell in self._formats.struck_cells(sheet):
            if column not in rows.get(row, ()):
                continue
            shared = cell.findtext("{*}v") if cell.get("t") == "s" else None
            holder = self._strings[int(shared)] if shared else cell.find("{*}is")
            if holder is None:
                whole.append((row, column))
                continue
            if holder not in texts:
                texts[holder] = rich_text(holder, struck=True)
            rows[row][column] = texts[holder]
        return whole

    def _links(self, part: str, sheet: Element, rows: TabCells) -> TabLinks:
        """Returns the links of the filled cells. Excel keeps an address's `#post` apart from it."""
        links: TabLinks = {}
        listed = sheet.findall("{*}hyperlinks/*")
        targets, lines = self._book.package.addresses(part) if listed else {}, sorted(rows)
        for each in listed:
            key = next((value for name, value in each.items() if str(name).endswith("}id")), "")
            anchor = f"#{each.get('location')}" if each.get("location") else ""
            if address := web_addresses([targets.get(str(key), "") + anchor]):
                where = cell_range(each.get("ref", ""))
                for line in lines_within(lines, where):
                    self._link_work += len(rows[line])
                    limits.check_range_work(self._link_work)
                    covered = (at for at in rows[line] if at in where.columns)
                    links.setdefault(line, {}).update(dict.fromkeys(covered, address))
        return links

    def _cells(self, data: Element) -> TabCells:
        rows: TabCells = {}
        prefix = namespace(data)
        for holder in data.iter(f"{prefix}v", f"{prefix}is"):
            cell = holder.getparent()
            if cell is not None and (raw := self._value(cell, holder)) != "":
                row, column = position(cell.get("r", ""))
                rows.setdefault(row, {})[column] = raw
        self._cells_read += sum(map(len, rows.values()))
        limits.check_cell_count(self._cells_read)
        return rows

    def _value(self, cell: Element, holder: Element) -> Raw:
        if len(holder):
            return rich_text(holder)
        text = holder.text
        if not text or text.isspace():
            return ""
        kind = cell.get("t", "n")
        if kind == "s":
            if (shared := self._texts.get(number := int(text))) is None:
                shared = self._texts[number] = rich_text(self._strings[number])
            return shared
        if kind == "n":
            return shaped(float(text), self._shapes.get(cell.get("s", "0")))
        if kind == "b":
            return text.strip() in ("1", "true")
        if kind in ("e", "d"):
            return Odd(Oddity.ERROR if kind == "e" else Oddity.DATE, text[:40])
        return cell_text(unescape(text))

    def _set_formulas_aside(self, tab: str, data: Element, guides: float, grid: Grid) -> None:
        rows, prefix = grid.tabs[tab], namespace(data)
        shared: dict[str | None, tuple[str, str]] = {}
        for formula in data.iter(f"{prefix}f"):
            if (cell := formula.getparent()) is None:
                continue
            reference, text = cell.get("r", ""), formula.text or ""
            if text and formula.get("t") == "shared":
                shared[formula.get("si")] = (text[:_LONGEST_FORMULA], reference)
            if not text.endswith(GUIDE_ENDING):
                self._note_link(tab, reference, text, shared.get(formula.get("si")))
                if text:
                    grid.formulas[Address(tab, *position(reference))] = text
            if self._has_result(cell, next(cell.iterchildren(f"{prefix}v"), None)):
                continue
            if not text and formula.get("si") in shared:
                text = _moved(*shared[formula.get("si")], reference)
            address = Address(tab, *position(reference))
            self._formulas[address] = text
            self._count_formula(text)
            rows.setdefault(address.row, {})[address.column] = Odd(Oddity.NO_VALUE, f"={text}")
            if address.row > guides and not text.endswith(GUIDE_ENDING):
                self._wanted[address] = self._shapes.get(cell.get("s", "0"))

    def _has_result(self, cell: Element, stored: Element | None) -> bool:
        if stored is None or (self._zero_is_stale and stored.text == "0"):
            return cell.get("t") == "inlineStr"
        return bool(stored.text) or cell.get("t") in ("str", "inlineStr")

    def _note_link(self, tab: str, cell: str, text: str, shared: tuple[str, str] | None) -> None:
        if "HYPERLINK(" in (text or (shared[0] if shared else "")).upper():
            formula = _moved(*shared, cell) if shared and not text else text[:_LONGEST_FORMULA]
            self._link_formulas[Address(tab, *position(cell))] = formula
            self._count_formula(formula)

    def _count_formula(self, text: str) -> None:
        self._formula_text += len(text)
        if len(self._formulas) > limits.MOST_FORMULAS or self._formula_text > _MOST_FORMULA_TEXT:
            raise RefusedFileError("formula-work")

    def _fill_in_formulas(self, grid: Grid) -> None:
        if not (self._wanted and CAN_CALCULATE):
            return
        arguments = (grid.tabs, self._formulas, list(self._wanted))
        for address, result in run_in_subprocess(
            work_out, *arguments, failure="formula-work"
        ).items():
            rows = grid.tabs[address.tab]
            raw = cell_text(result) if isinstance(result, str) else result
            if raw is None or raw == "":
                del rows[address.row][address.column]
                if not rows[address.row]:
                    del rows[address.row]
            elif isinstance(raw, bool | str | Odd):
                rows[address.row][address.column] = raw
            else:
                rows[address.row][address.column] = shaped(float(raw), self._wanted[address])


def _last_row_of_guides(sheet: Element) -> float:
    """Returns the last row of live totals, which alone are not worth calculating."""
    if sheet.xpath("*[local-name()='sheetProtection'][@sheet='1' or @sheet='true']"):
        return limits.LAST_ROW
    pane = sheet.find("{*}sheetViews/*/{*}pane[@state='frozen']")
    return 0 if pane is None else float(pane.get("ySplit", 0))


def _moved(formula: str, origin: str, destination: str) -> str:
    from openpyxl.formula.tokenizer import TokenizerError  # slow to load, and seldom needed
    from openpyxl.formula.translate import Translator, TranslatorError

    try:
        return str(Translator(f"={formula}", origin).translate_formula(destination))[1:]
    except (TokenizerError, TranslatorError):
        return "#REF!"


def _shared_strings(book: Book) -> list[Element]:
    part = book.package.first_related(book.part, "sharedStrings")
    strings = list(book.package.xml(part).iterchildren("{*}si")) if part else []
    limits.check_cell_count(len(strings))
    return strings
