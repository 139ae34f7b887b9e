"""Where things are in an .xlsx package: its tabs, and the cells in them."""

import re
from functools import lru_cache

from sheets.grid import Merge, RefusedFileError, column_letters, position
from sheets.words import plain
from sheets.xlsx import limits
from sheets.xlsx.package import Element, Package, namespace


class Book:
    def __init__(self, package: Package) -> None:
        part = package.first_related("", "officeDocument")
        if part is None or not part.endswith(".xml"):
            raise RefusedFileError("not-a-workbook")
        self.package, self.part = package, part
        self.root = package.xml(part)
        if self.root.tag != f"{namespace(self.root)}workbook":
            raise RefusedFileError("not-a-workbook")
        related = {key: (kind, name) for key, kind, name in package.related(part)}
        self.tabs: dict[str, str] = {}  # title -> part
        self.titles: list[str] = []  # also of the tabs that hold only a chart
        for sheet in self.root.iterfind("{*}sheets/{*}sheet"):
            ids = [str(value) for name, value in sheet.items() if str(name).endswith("}id")]
            kind, name = related[ids[0]] if any(ids) else ("", "")  # an old macro sheet has none
            title = plain(unescape(sheet.get("name", "")))
            if title in self.tabs:
                raise RefusedFileError("damaged")
            self.titles.append(title)
            if kind == "worksheet":
                self.tabs[title] = name
        limits.check_tab_count(len(self.tabs))


def escaped(text: str) -> str:
    """Escapes text so that Excel shows it as it is, even if it looks like `_x000D_`."""
    return re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", plain(text)) if "_x" in text else plain(text)


def unescape(text: str) -> str:
    if "_x" not in text:
        return text
    from openpyxl.utils import escape  # openpyxl is slow to load, and reading seldom needs it

    return str(escape.unescape(text))


def numbered_rows(sheet: Element) -> Element:
    """The tab's `sheetData`, with the address written on each row and cell that lacked one."""
    data = sheet.find("{*}sheetData")
    if data is None:
        raise RefusedFileError("damaged")
    if data.xpath("count(*) + count(*/*) > count(*/@r) + count(*/*/@r)"):
        line = 0
        for row in data:
            line, column = int(row.get("r") or line + 1), 0
            row.set("r", str(line))
            for cell in row.iterfind("{*}c"):
                column = position(known)[1] if (known := cell.get("r")) else column + 1
                cell.set("r", f"{column_letters(column)}{line}")
    return data


def merged_ranges(sheet: Element) -> list[Merge]:
    merges = sheet.find("{*}mergeCells")
    if merges is not None and len(merges) > limits.MOST_MERGES:
        raise RefusedFileError("too-complex")
    return [cell_range(each.get("ref", "")) for each in ([] if merges is None else merges)]


@lru_cache(maxsize=5_000)
def cell_range(reference: str) -> Merge:
    """Parses `B12:C14`, or `B12` alone."""
    ends = reference.replace("$", "").split(":")
    (top, left), (bottom, right) = position(ends[0]), position(ends[-1])
    return Merge(min(left, right), min(top, bottom), max(top, bottom), abs(right - left) + 1)
