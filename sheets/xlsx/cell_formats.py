"""What the styles of an .xlsx change in the look of a value: its shape, and a line through it."""

from collections.abc import Iterator

from sheets.grid import position
from sheets.visible import Position, Run, text_of
from sheets.words import cell_text, remembered
from sheets.xlsx.book import Book, unescape
from sheets.xlsx.formats import Shape, shape_of
from sheets.xlsx.package import Element

_TRUE = ("1", "true")
_MOST_COLUMNS = 1_000  # whose own style is looked at
_shared = remembered(cell_text)  # most texts are in every budget, whose grids then hold one copy


class CellFormats:
    def __init__(self, book: Book) -> None:
        self.shapes: dict[str, Shape | None] = {}  # by the number of the cell's style
        self.struck: set[str] = set()  # the numbers of the styles that strike through
        if (part := book.package.first_related(book.part, "styles")) is None:
            return
        styles, settings = book.package.xml(part), book.root.find("{*}workbookPr")
        from_1904 = settings is not None and settings.get("date1904") in _TRUE
        codes = {e.get("numFmtId"): e.get("formatCode") for e in styles.iterfind("{*}numFmts/*")}
        formats = styles.findall("{*}cellXfs/{*}xf")
        used = [each.get("numFmtId", "0") for each in formats]
        shapes = {each: shape_of(int(each), codes.get(each), from_1904) for each in set(used)}
        self.shapes = {str(index): shapes[each] for index, each in enumerate(used)}
        fonts = {str(at) for at, e in enumerate(styles.iterfind("{*}fonts/*")) if _strikes(e)}
        self.struck = {str(at) for at, e in enumerate(formats) if e.get("fontId", "0") in fonts}

    def struck_cells(self, sheet: Element) -> Iterator[tuple[Position, Element]]:
        """Yields the filled cells that their own style strikes, or else their row's or column's."""
        if not self.struck:
            return
        columns: set[int] = set()
        for each in sheet.findall("{*}cols/{*}col")[:_MOST_COLUMNS]:
            if each.get("style") in self.struck:
                last = min(int(each.get("max", 0)), _MOST_COLUMNS)
                columns.update(range(max(int(each.get("min", 1)), 1), last + 1))
        for row in sheet.iterfind("{*}sheetData/*"):
            of_row = row.get("s") if row.get("customFormat") in _TRUE else None
            for cell in filter(len, row.iterfind("{*}c")):
                at, style = position(cell.get("r", "")), cell.get("s", of_row)
                if (style or "0") in self.struck or (style is None and at[1] in columns):
                    yield at, cell


def rich_text(holder: Element, struck: bool = False) -> str:
    """Returns a text without its phonetic guides. `struck` holds for runs with no font."""
    if len(holder) == 1 and not len(only := holder[0]) and not struck:
        text = only.text or ""
        return _shared(unescape(text) if "_x" in text else text)  # unescape is slow
    runs = [Run(unescape(each.text or ""), struck) for each in holder.iterfind("{*}t")]
    for each in holder.iterfind("{*}r"):
        text, font = unescape(each.findtext("{*}t", "")), each.find("{*}rPr")
        runs.append(Run(text, struck) if font is None else Run(text, _strikes(font), _raises(font)))
    return text_of(runs)


def _strikes(font: Element) -> bool:
    return (line := font.find("{*}strike")) is not None and line.get("val", "1") in _TRUE


def _raises(font: Element) -> bool:
    return font.find("{*}vertAlign[@val='superscript']") is not None
