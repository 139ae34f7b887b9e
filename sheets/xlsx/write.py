"""Writes pages as a new workbook file. The same pages always give the same bytes."""

from collections.abc import Sequence
from dataclasses import replace

from sheets.grid import column_letters
from sheets.page import GUIDE_ENDING, Look, Page, quoted
from sheets.xlsx.package import relations_of
from sheets.xlsx.results import results_of
from sheets.xlsx.sheet_xml import END, SheetXml, text_element
from sheets.xlsx.zipping import packed, zipped

_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


def write_workbook(pages: Sequence[Page]) -> bytes:
    from sheets.xlsx.frame import TEXTS, frame, links  # openpyxl is slow to load

    styles: dict[tuple[Look, bool], int] = {}
    texts: dict[str, str] = {}

    def style(look: Look, stays_text: bool) -> int:
        return styles.setdefault((look, stays_text), len(styles) + 1)

    def text(words: str) -> str:
        return texts.get(words) or texts.setdefault(words, f' t="s"><v>{len(texts)}</v>')

    parts, results = {}, results_of(pages)
    for number, page in enumerate(_waking_the_workings(pages), 1):
        sheet, name = SheetXml(page, style, text, results.get(page.title)), _tab_part(number)
        parts[name] = (sheet.without_end(_MAIN) + END).encode()
        if sheet.addresses:
            parts[relations_of(name)] = links(sheet.addresses)
    listed = "".join(map(_shared_text, texts))
    parts[TEXTS] = f'<sst xmlns="{_MAIN}">{listed}</sst>'.encode()
    around = frame(tuple(each.title for each in pages), tuple(styles))
    return zipped(around | {name: packed(each) for name, each in parts.items()})


def _waking_the_workings(pages: Sequence[Page]) -> Sequence[Page]:
    """The pages with a top live cell that reads all the workings whenever the file is opened.

    LibreOffice distrusts some stored results, and works them out only once they are read. Until
    then it passes no change on through them, so a total would miss a row that is typed.
    """
    behind = next((each for each in pages if each.workings), None)
    if behind is None:
        return pages
    for page in pages:
        live = (
            at for at, e in page.cells.items() if e.formula and e.formula.endswith(GUIDE_ENDING)
        )
        if top := min(live, default=None):
            (rows, columns), cell = behind.size, page.cells[top]
            everything = f"{quoted(behind.title)}!$A$1:${column_letters(columns)}${rows}"
            # TODAY() has the cell worked out on opening. COUNTA would not read the results.
            formula = f"IFERROR(IF(TODAY()+COUNT({everything}),{cell.formula}){GUIDE_ENDING}"
            woken = replace(page, cells={**page.cells, top: replace(cell, formula=formula)})
            return [woken if each is page else each for each in pages]
    return pages


def _tab_part(number: int) -> str:
    return f"xl/worksheets/sheet{number}.xml"


def _shared_text(words: str) -> str:
    return f"<si>{text_element(words)}</si>"
