"""Puts a drawn page into a submitted workbook, in place of the tab with its title."""

from itertools import count

from lxml import etree

from sheets.page import Marking, Page
from sheets.xlsx.book import Book
from sheets.xlsx.package import namespace
from sheets.xlsx.parts import RELATIONS, add_part, child, child_before, remove_part
from sheets.xlsx.sheet_xml import END, SheetXml, text_element
from sheets.xlsx.styles import Styles


def report_title(book: Book, marking: Marking) -> str:
    """Returns the report's title or, while a player's own tab has that, `Raport (2)` and so on."""
    taken = {each.lower(): each for each in book.titles}  # spreadsheets ignore the case
    title = marking.report.title
    for number in count(2):
        if (name := taken.get(title.lower())) is None:
            break
        if name in book.tabs and name not in marking.own_tabs:
            return name
        title = f"{marking.report.title} ({number})"
    return title


def put_page(book: Book, page: Page, styles: Styles) -> None:
    package = book.package
    written = SheetXml(page, lambda look, _stays_text: styles.of(look), _inline)
    sheet = written.without_end(namespace(book.root)[1:-1]).encode()
    if (part := book.tabs.get(page.title)) is None:
        _add_tab(book, page.title, sheet + END.encode())
        return
    old = package.xml(part)
    drawings = (*old.findall("{*}drawing"), *old.findall("{*}legacyDrawing"))  # the player's
    kept = b"".join(etree.tostring(each, with_tail=False) for each in drawings)
    # Excel's list of formula cells must not name one that is gone. It makes the list anew.
    if old.find(".//{*}f") is not None and (chain := package.first_related(book.part, "calcChain")):
        remove_part(package, book.part, chain)
    package.put(part, sheet + kept + END.encode())


def _add_tab(book: Book, title: str, sheet: bytes) -> None:
    _name, key = add_part(book.package, book.part, "worksheet", "xl/worksheets/sheet{}.xml", sheet)
    tabs = child_before(book.package.edit(book.part), "sheets", [])
    number = max((int(each.get("sheetId", 0)) for each in tabs), default=0) + 1
    child(tabs, "sheet", name=title, sheetId=number).set(f"{{{RELATIONS}}}id", key)


def _inline(text: str) -> str:
    return f' t="inlineStr"><is>{text_element(text)}</is>'
