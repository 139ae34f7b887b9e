"""Turns a drawn page into the requests that put it on a tab."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from sheets.google.replies import Json, LiveTab, Position
from sheets.layout import Role
from sheets.page import BARE, BORDER_COLOUR, FONT, LEVEL_COLOURS, ROUGH_MARK, Area, Cell, Look, Page
from sheets.words import plain

T = TypeVar("T")

_QUOTED_OR_COMMA = re.compile(r"""("(?:[^"]|"")*"|'(?:[^']|'')*')|,""")
_LONGEST_TEXT = 25_000  # a cell holds 50,000 UTF-16 units
_SPARE_ROWS = 20
_SPARE_COLUMNS = 4  # for a player's side notes


def colour(name: str) -> Json:
    if not re.fullmatch("[0-9A-F]{6}", name):
        return {"themeColor": name}
    red, green, blue = (each / 255 for each in bytes.fromhex(name))
    return {"rgbColor": {"red": red, "green": green, "blue": blue}}


def background(name: str) -> Json:
    """Returns a fill in both of Google's fields. The older one takes no theme colour."""
    style = colour(name)
    older = {"backgroundColor": style["rgbColor"]} if "rgbColor" in style else {}
    return {"backgroundColorStyle": style, **older}


def formula_text(formula: str) -> str:
    """Puts semicolons between the arguments: only they work in every locale."""
    return "=" + _QUOTED_OR_COMMA.sub(lambda match: match[1] or ";", formula)


def span(tab_id: int, first_row: int, last_row: int, column: int, columns: int = 1) -> Json:
    return {
        "sheetId": tab_id,
        "startRowIndex": first_row - 1,
        "endRowIndex": last_row,
        "startColumnIndex": column - 1,
        "endColumnIndex": column - 1 + columns,
    }


def lines(tab_id: int, dimension: str, first: int, last: int) -> Json:
    return {"sheetId": tab_id, "dimension": dimension, "startIndex": first - 1, "endIndex": last}


def set_properties(tab_id: int, **properties: object) -> Json:
    changed = {"sheetId": tab_id, **properties}
    return {"updateSheetProperties": {"properties": changed, "fields": ",".join(properties)}}


def add_tab(tab_id: int, page: Page, index: int) -> Json:
    rows, columns = page.size
    grid = {"rowCount": rows + _SPARE_ROWS, "columnCount": columns + _SPARE_COLUMNS}
    grid |= {"frozenRowCount": page.frozen_rows, "hideGridlines": True}
    properties = {"sheetId": tab_id, "title": page.title, "index": index, "gridProperties": grid}
    return {"addSheet": {"properties": properties}}


def make_room(tab: LiveTab, page: Page, inserted_rows: int = 0) -> Iterator[Json]:
    """Adds the rows and columns that the page needs, since writing does not grow a tab."""
    rows, columns = page.size
    lacking = {"ROWS": rows + 1 - tab.rows - inserted_rows, "COLUMNS": columns - tab.columns}
    for dimension, length in lacking.items():
        if length > 0:
            yield {"appendDimension": {"sheetId": tab.id, "dimension": dimension, "length": length}}


def columns_after(tab: LiveTab, page: Page) -> int:
    """How many columns the tab has once it is added, or has made room for the page."""
    needed = page.size[1]
    return max(tab.columns, needed) if tab.columns else needed + _SPARE_COLUMNS


def paint(tab_id: int, page: Page, ids: Mapping[str, int]) -> Iterator[Json]:
    """Draws the page on a blank tab. `ids` are the tabs that links may lead to, by title."""
    seen = {at: each for at, each in page.cells.items() if each.look is not BARE}
    yield from dress(tab_id, seen, page.fixed_heights)
    yield from write_cells(tab_id, {at: each for at, each in page.cells.items() if _filled(each)})
    for each in page.workings:  # Google moves the references that have no $ down with the formula
        top = {"userEnteredValue": {"formulaValue": formula_text(each.at(each.area.first_row))}}
        where = _area(tab_id, each.area)
        yield {"repeatCell": {"range": where, "cell": top, "fields": "userEnteredValue"}}
    if hidden := page.hidden_columns:
        yield set_hidden(lines(tab_id, "COLUMNS", hidden[0], hidden[-1]), True)
    for first, last, width in _runs(dict(enumerate(page.widths, 1))):
        yield resize(lines(tab_id, "COLUMNS", first, last), width * 7 + 5)
    for (row, column), cell in page.cells.items():
        if cell.link and cell.link.tab in ids:
            link = {"uri": f"#gid={ids[cell.link.tab]}&range={cell.link.cell}"}
            where, field = span(tab_id, row, row, column), "userEnteredFormat.textFormat.link"
            yield _repeat(where, {"textFormat": {"link": link}}, field)
    yield from dropdowns(tab_id, page)
    if page.alarms:
        gauges = [_area(tab_id, each) for each in page.alarms]
        yield _red_while("NUMBER_LESS", "0", gauges)
        yield _red_while("TEXT_STARTS_WITH", f"{ROUGH_MARK}-", gauges)
    for rows in page.red_rows:
        where = span(tab_id, rows.area.first_row, rows.area.last_row, 1, rows.area.column)
        yield _red_while("CUSTOM_FORMULA", f"={rows.condition}", [where])
    if page.role is Role.INPUT:  # the other tabs are repainted, which would pile groups up
        yield from _fold(tab_id, page.folds)
    else:
        yield from (set_hidden(lines(tab_id, "ROWS", e[0], e[-1]), True) for e in page.folds)


def _red_while(kind: str, value: str, ranges: list[Json]) -> Json:
    condition = {"type": kind, "values": [{"userEnteredValue": value}]}
    red = {"condition": condition, "format": background(LEVEL_COLOURS["error"])}
    rule = {"ranges": ranges, "booleanRule": red}
    return {"addConditionalFormatRule": {"rule": rule, "index": 0}}


def _fold(tab_id: int, folds: Sequence[range]) -> Iterator[Json]:
    for rows in folds:
        where = lines(tab_id, "ROWS", rows[0], rows[-1])
        yield {"addDimensionGroup": {"range": where}}
        group = {"range": where, "depth": 1, "collapsed": True}
        yield {"updateDimensionGroup": {"dimensionGroup": group, "fields": "collapsed"}}


def set_hidden(where: Json, hidden: bool) -> Json:
    change = {"range": where, "properties": {"hiddenByUser": hidden}, "fields": "hiddenByUser"}
    return {"updateDimensionProperties": change}


def show_rows(tab_id: int, rows: Iterable[int]) -> Iterator[Json]:
    for first, last, _ in _runs(dict.fromkeys(rows)):
        yield set_hidden(lines(tab_id, "ROWS", first, last), False)


def repaint(tab: LiveTab, page: Page, ids: Mapping[str, int]) -> Iterator[Json]:
    """Clears a tab that nobody types in, and draws the page on it."""
    whole = {"sheetId": tab.id}
    yield from make_room(tab, page)
    yield {"unmergeCells": {"range": whole}}
    yield {"updateCells": {"range": whole, "fields": "userEnteredValue,userEnteredFormat"}}
    if page.workings:  # they may have moved, and so may what is folded
        yield set_hidden(lines(tab.id, "COLUMNS", 1, tab.columns), False)
        yield set_hidden(lines(tab.id, "ROWS", 1, tab.rows), False)
    yield from paint(tab.id, page, ids)


def dress(tab_id: int, cells: Mapping[Position, Cell], heights: Mapping[int, float]) -> list[Json]:
    """Looks, merges and heights. Like cells go in one request, which keeps the batch small."""
    by_column: dict[int, dict[int, tuple[Look, int]]] = {}
    for (row, column), cell in cells.items():
        look = cell.look._replace(as_text=False) if cell.formula else cell.look
        by_column.setdefault(column, {})[row] = (look, max(cell.span, 1))
    batch = []
    bands: dict[tuple[int, int], dict[int, Look]] = {}
    for column, looks in by_column.items():
        for first, last, (look, columns) in _runs(looks):
            band = bands.setdefault((first, last), {})
            band |= dict.fromkeys(range(column, column + columns), look)
            if columns > 1:
                where = span(tab_id, first, last, column, columns)
                batch.append({"mergeCells": {"range": where, "mergeType": "MERGE_ROWS"}})
    for (first, last), band in bands.items():
        for left, right, look in _runs(band):
            where = span(tab_id, first, last, left, right - left + 1)
            batch.append(_repeat(where, cell_format(look), "userEnteredFormat"))
    for first, last, points in _runs(heights):
        batch.append(resize(lines(tab_id, "ROWS", first, last), round(points * 4 / 3)))
    return batch


def write_cells(tab_id: int, cells: Mapping[Position, Cell]) -> Iterator[Json]:
    """Writes exactly these cells' values. A cell without one is cleared."""
    by_column: dict[int, dict[int, bool]] = {}
    for row, column in cells:
        by_column.setdefault(column, {})[row] = True
    for column, rows in by_column.items():
        for first, last, _ in _runs(rows):
            values = [{"values": [_value(cells[row, column])]} for row in range(first, last + 1)]
            where = span(tab_id, first, last, column)
            yield {"updateCells": {"range": where, "rows": values, "fields": "userEnteredValue"}}


def fit_rows(tab_id: int, rows: Iterable[int]) -> Iterator[Json]:
    """Lets the rows grow with their text again, whatever height they were given."""
    for first, last, _ in _runs(dict.fromkeys(rows)):
        yield {"autoResizeDimensions": {"dimensions": lines(tab_id, "ROWS", first, last)}}


def dropdowns(tab_id: int, page: Page, skipped: Container[Position] = ()) -> Iterator[Json]:
    """Sets the dropdowns, but not on `skipped` cells. None is strict: synonyms are read too."""
    for each in page.dropdowns:
        source = [{"userEnteredValue": f"={each.source.reference}"}]
        rule = {"condition": {"type": "ONE_OF_RANGE", "values": source}, "showCustomUi": True}
        column, rows = each.area.column, range(each.area.first_row, each.area.last_row + 1)
        for first, last, _ in _runs({row: 0 for row in rows if (row, column) not in skipped}):
            where = {"range": span(tab_id, first, last, column), "filteredRowsIncluded": True}
            yield {"setDataValidation": {**where, "rule": rule}}


def protect(
    tab: LiveTab,
    editor: str,
    free_rows: Sequence[tuple[int, int]] | None = None,
    free_cells: Iterable[Position] = (),
) -> Iterator[Json]:
    """Locks the tab or, given the rows to type in, only warns about the others."""
    if tab.protection is not None:  # a tab can have only one
        yield {"deleteProtectedRange": {"protectedRangeId": tab.protection}}
    protection: Json = {"range": {"sheetId": tab.id}, "description": "Turnsheet"}
    if free_rows is None:
        protection["editors"] = {"users": [editor] if editor else []}
    else:
        protection["warningOnly"] = True
        protection["unprotectedRanges"] = [
            {"sheetId": tab.id, "startRowIndex": first - 1, "endRowIndex": last}
            for first, last in free_rows
        ] + [span(tab.id, row, row, column) for row, column in free_cells]
    yield {"addProtectedRange": {"protectedRange": protection}}


def _runs(by_line: Mapping[int, T]) -> list[tuple[int, int, T]]:
    """Groups equal neighbours into their first line, last line and shared value."""
    runs: list[tuple[int, int, T]] = []
    for line in sorted(by_line):
        if runs and runs[-1][1:] == (line - 1, by_line[line]):
            runs[-1] = (runs[-1][0], line, by_line[line])
        else:
            runs.append((line, line, by_line[line]))
    return runs


def _filled(cell: Cell) -> bool:
    return bool(cell.formula) or cell.value not in (None, "")


def _value(cell: Cell) -> Json:
    if not _filled(cell):
        return {}
    if cell.formula:
        return {"userEnteredValue": {"formulaValue": formula_text(cell.formula)}}
    if isinstance(cell.value, str):
        return {"userEnteredValue": {"stringValue": plain(cell.value)[:_LONGEST_TEXT]}}
    kind = "boolValue" if isinstance(cell.value, bool) else "numberValue"
    return {"userEnteredValue": {kind: cell.value}}


def cell_format(look: Look) -> Json:
    text = {"fontFamily": FONT, "fontSize": look.size, "foregroundColorStyle": colour(look.colour)}
    text |= {name: True for name in ("bold", "italic", "underline") if getattr(look, name)}
    drawn: Json = {"textFormat": text, "verticalAlignment": "MIDDLE"}
    drawn["wrapStrategy"] = "WRAP" if look.wraps else "OVERFLOW_CELL"
    drawn["horizontalAlignment"] = look.align.upper()
    if look.fill:
        drawn |= background(look.fill)
    if look.border:
        line = {"style": "SOLID", "colorStyle": colour(BORDER_COLOUR)}
        drawn["borders"] = dict.fromkeys(("top", "bottom", "left", "right"), line)
    if look.as_text:
        drawn["numberFormat"] = {"type": "TEXT"}
    return drawn


def _area(tab_id: int, area: Area) -> Json:
    return span(tab_id, area.first_row, area.last_row, area.column)


def _repeat(where: Json, drawn: Json, fields: str) -> Json:
    return {"repeatCell": {"range": where, "cell": {"userEnteredFormat": drawn}, "fields": fields}}


def resize(where: Json, pixels: int) -> Json:
    change = {"range": where, "properties": {"pixelSize": pixels}, "fields": "pixelSize"}
    return {"updateDimensionProperties": change}
