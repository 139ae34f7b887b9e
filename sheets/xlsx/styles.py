"""Adds styles to a submitted workbook without disturbing its own.

A marked cell belongs to a named style that holds the fill it had before. Spreadsheet programs keep
named styles and move them with the cell, so the mark can be undone wherever it has ended up.
"""

import itertools
import re
from copy import deepcopy
from functools import cached_property
from typing import Any

from lxml import etree

from sheets.page import BORDER_COLOUR, FONT, INPUT_COLOUR, LEVEL_COLOURS, Look
from sheets.xlsx.book import Book
from sheets.xlsx.package import Element, namespace
from sheets.xlsx.parts import add_part, child, child_before

_ORDER = [
    "fonts",
    "fills",
    "borders",
    "cellStyleXfs",
    "cellXfs",
    "cellStyles",
    "dxfs",
    "tableStyles",
    "colors",
    "extLst",
]
_MARK_STYLE = re.compile(r"Turnsheet \d+(?: / (?P<former>.*))?", re.DOTALL)
_MARK_COLOURS = {LEVEL_COLOURS[each] for each in ("error", "warning", "note")}
_APPLIED = {
    f"apply{each}": "1"
    for each in ("NumberFormat", "Font", "Fill", "Border", "Alignment", "Protection")
}
_TEXT_FORMAT = 49


def style_sheet(book: Book) -> Element:
    """Returns the workbook's styles to edit. One that a script wrote may have none yet."""
    if (part := book.package.first_related(book.part, "styles")) is None:
        empty = etree.fromstring(f'<styleSheet xmlns="{namespace(book.root)[1:-1]}"/>')
        part, _id = add_part(book.package, book.part, "styles", "xl/styles{}.xml", empty)
    return book.package.edit(part)


def _attributes(item: Element) -> frozenset[tuple[Any, Any]]:
    return frozenset([each for each in item.items() if each[0] not in _APPLIED])


def _content(item: Element) -> tuple[Any, ...]:
    return tuple((each.tag, frozenset(each.items())) for each in item.iterdescendants())


class _List:
    """One of the numbered lists of the style sheet. Nothing is added to it twice."""

    def __init__(self, root: Element, tag: str) -> None:
        self.element = child_before(root, tag, _ORDER[_ORDER.index(tag) + 1 :])
        self.items = list(self.element)
        self._numbers: dict[object, int] = {}

    @cached_property
    def _unread(self) -> dict[object, list[int]]:
        """By their attributes. An item's content is read once a new one has the same."""
        numbers: dict[object, list[int]] = {}
        for at, each in enumerate(self.items):
            numbers.setdefault(_attributes(each), []).append(at)
        return numbers

    def number(self, item: Element) -> int:
        """`item` is a new child of this list; it stays only if the list has none like it."""
        attributes = _attributes(item)
        for at in self._unread.pop(attributes, ()):
            self._numbers.setdefault((attributes, _content(self.items[at])), at)
        number = self._numbers.setdefault((attributes, _content(item)), len(self.items))
        if number < len(self.items):
            self.element.remove(item)
            return number
        return self.keep(item)

    def keep(self, item: Element) -> int:
        self.items.append(item)
        self.element.set("count", str(len(self.items)))
        return len(self.items) - 1

    def copy(self, number: int, **changes: int) -> Element:
        made = deepcopy(self.items[number])
        made.attrib.update({name: str(value) for name, value in changes.items()})
        self.element.append(made)
        return made


class Styles:
    def __init__(self, root: Element) -> None:
        self._fonts, self._fills, self._borders, self._parents, self._formats, self._names = (
            _List(root, tag) for tag in _ORDER[:6]
        )
        self._looks: dict[Look, int] = {}
        self._made: dict[object, int] = {}  # the numbers of fonts and fills, which looks share
        self._add_defaults()
        self._named = {int(each.get("xfId", 0)): each.get("name", "") for each in self._names.items}

    def _add_defaults(self) -> None:
        """Adds the first items of each list, which spreadsheets take to be the plain look."""
        if not self._fonts.items:
            self._font(Look(colour="000000"))
        for pattern in ("none", "gray125")[len(self._fills.items) :]:
            child(fill := child(self._fills.element, "fill"), "patternFill", patternType=pattern)
            self._fills.keep(fill)
        if not self._borders.items:
            self._borders.keep(child(self._borders.element, "border"))
        for each in (self._parents, self._formats):
            if not each.items:
                each.keep(child(each.element, "xf", numFmtId=0, fontId=0, fillId=0, borderId=0))
        self._formats.items[0].set("xfId", self._formats.items[0].get("xfId", "0"))
        if not self._names.items:
            self._names.keep(
                child(self._names.element, "cellStyle", name="Normal", xfId=0, builtinId=0)
            )

    def of(self, look: Look) -> int:
        if (number := self._looks.get(look)) is None:
            made = child(
                self._formats.element,
                "xf",
                numFmtId=_TEXT_FORMAT if look.as_text else 0,
                fontId=self._font(look),
                fillId=self._fill(look.fill) if look.fill else 0,
                borderId=self._border if look.border else 0,
                xfId=0,
            )
            child(
                made,
                "alignment",
                horizontal=look.align,
                vertical="center",
                wrapText=int(look.wraps),
                indent=look.indent,
            )
            number = self._looks[look] = self._applied(made)
        return number

    def marked(self, number: int, level: str) -> int:
        """The same style on the colour of a mark."""
        style = self._formats.items[number]
        parent = self._keeper(int(style.get("fillId", 0)), int(style.get("xfId", 0)))
        return self._applied(
            self._formats.copy(number, fillId=self._fill(LEVEL_COLOURS[level]), xfId=parent)
        )

    def marks(self) -> set[str]:
        """The styles that hold a mark, or did until the player painted over it."""
        return {
            str(number)
            for number, style in enumerate(self._formats.items)
            if self._has_mark_colour(style) or self._mark_style(style)
        }

    def unmarked(self, number: int) -> int:
        style = self._formats.items[number]
        if not (named := self._mark_style(style)):
            # Google Sheets drops named styles. Most marks lie on input cells.
            return self._applied(self._formats.copy(number, fillId=self._fill(INPUT_COLOUR)))
        holder = self._parents.items[int(style.get("xfId", 0))]
        fill = int((holder if self._has_mark_colour(style) else style).get("fillId", 0))
        parent = next((at for at, name in self._named.items() if name == named["former"]), 0)
        return self._applied(self._formats.copy(number, fillId=fill, xfId=parent))

    def _mark_style(self, style: Element) -> re.Match[str] | None:
        return _MARK_STYLE.fullmatch(self._named.get(int(style.get("xfId", 0)), ""))

    def _has_mark_colour(self, style: Element) -> bool:
        colours = self._fills.items[int(style.get("fillId", 0))].iter("{*}fgColor")
        return any(each.get("rgb", "")[-6:].upper() in _MARK_COLOURS for each in colours)

    def _keeper(self, fill: int, parent: int) -> int:
        """Returns the named style that records a marked cell's former fill and style."""
        former = self._named.get(parent) if parent else None
        for number, name in self._named.items():
            named = _MARK_STYLE.fullmatch(name)
            if (
                named
                and named["former"] == former
                and self._parents.items[number].get("fillId") == str(fill)
            ):
                return number
        number = self._parents.keep(self._parents.copy(0, fillId=fill, applyFill=1))
        names = (
            f"Turnsheet {at}" + (f" / {former}" if former else "") for at in itertools.count(1)
        )
        self._named[number] = next(each for each in names if each not in self._named.values())
        self._names.keep(
            child(self._names.element, "cellStyle", name=self._named[number], xfId=number)
        )
        return number

    def _applied(self, style: Element) -> int:
        style.attrib.update(_APPLIED)
        return self._formats.number(style)

    def _font(self, look: Look) -> int:
        if (key := (look.bold, look.italic, look.underline, look.size, look.colour)) in self._made:
            return self._made[key]
        font = child(self._fonts.element, "font")
        for tag, wanted in (("b", look.bold), ("i", look.italic), ("u", look.underline)):
            if wanted:
                child(font, tag)
        child(font, "sz", val=look.size)
        child(font, "color", rgb=f"FF{look.colour}")
        child(font, "name", val=FONT)
        return self._made.setdefault(key, self._fonts.number(font))

    def _fill(self, colour: str) -> int:
        if colour in self._made:
            return self._made[colour]
        fill = child(self._fills.element, "fill")
        child(child(fill, "patternFill", patternType="solid"), "fgColor", rgb=f"FF{colour}")
        return self._made.setdefault(colour, self._fills.number(fill))

    @cached_property
    def _border(self) -> int:
        border = child(self._borders.element, "border")
        for side in ("left", "right", "top", "bottom"):
            child(child(border, side, style="thin"), "color", rgb=f"FF{BORDER_COLOUR}")
        return self._borders.number(border)
