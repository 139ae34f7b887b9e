"""What is kept of an .ods or .xls file: enough to read it, and to redraw it as an .xlsx."""

import math
import re
from dataclasses import dataclass, field

from sheets.cells import shown
from sheets.grid import Grid, Odd, Raw, position
from sheets.layout import Role
from sheets.page import Area, Cell, Dropdown, Look, Page
from sheets.visible import Position, show_as_seen
from sheets.xlsx.limits import LAST_COLUMN, LAST_ROW

STYLED_ROWS, STYLED_COLUMNS = 1_000, 30  # how far the looks of a tab are carried over
USUAL_WIDTH = 12
_MOST_STYLED, _MOST_NOTES = 30_000, 1_000  # in all
_MOST_DROPDOWNS = 5_000  # runs of cells in a tab
# Part of one column, as Excel or LibreOffice writes it: `'My tab'!$A$4:$A$9`, `$Tab.$A$4:.$A$9`.
_COLUMN = re.compile(
    r"\$?(?:'(?P<quoted>(?:[^']|'')+)'|(?P<tab>[^'.!$]*))[.!]?\$(?P<letters>[A-Z]{1,2})"
    r"\$(?P<first>\d{1,5})(?::\.?\$(?P=letters)\$(?P<last>\d{1,5}))?"
)


@dataclass
class Appearance:
    widths: list[int] = field(default_factory=list)
    heights: dict[int, float] = field(default_factory=dict)
    looks: dict[tuple[int, int], Look] = field(default_factory=dict)
    dropdowns: list[Dropdown] = field(default_factory=list)
    struck: set[Position] = field(default_factory=set)  # cells that are struck as a whole
    notes: dict[tuple[int, int], str] = field(default_factory=dict)


@dataclass
class Converted:
    grid: Grid = field(default_factory=Grid)  # as stored
    appearances: dict[str, Appearance] = field(default_factory=dict)
    _styled: int = 0
    _noted: int = 0

    def style(self, tab: str, row: int, column: int, look: Look) -> None:
        self.appearances[tab].looks[row, column] = look
        self._styled += 1

    def note(self, tab: str, row: int, column: int, text: str) -> None:
        if self._noted < _MOST_NOTES and row <= LAST_ROW and column <= LAST_COLUMN:
            self.appearances[tab].notes[row, column] = text
            self._noted += 1

    def takes_styles(self, row: int) -> bool:
        return row <= STYLED_ROWS and self._styled < _MOST_STYLED

    def link(self, tab: str, row: int, column: int, address: str) -> None:
        self.grid.links.setdefault(tab, {}).setdefault(row, {})[column] = address

    def dropdown(self, tab: str, column: int, rows: range, source: str, warns: bool) -> None:
        """Keeps a dropdown whose list is part of a column, as all of Turnsheet's are."""
        listed = self.appearances[tab].dropdowns
        fits = column <= STYLED_COLUMNS and rows and len(listed) < _MOST_DROPDOWNS
        if not (fits and rows[0] <= LAST_ROW and (found := _COLUMN.fullmatch(source[:300]))):
            return
        title = (found["quoted"] or "").replace("''", "'") or found["tab"] or tab
        first, at = position(found["letters"] + found["first"])
        entries = Area(xlsx_title(title), at, first, int(found["last"] or first))
        area = Area(xlsx_title(tab), column, rows[0], min(rows[-1], LAST_ROW))
        listed.append(Dropdown(area, entries, not warns))

    def as_seen(self) -> Grid:
        """Changes the grid to what a person sees, and returns it."""
        for tab, cells in self.grid.tabs.items():
            show_as_seen(cells, self.grid.merged.get(tab, ()), self.appearances[tab].struck)
        return self.grid

    def pages(self) -> list[Page]:
        return [self._page(tab) for tab in self.grid.tabs]

    def _page(self, tab: str) -> Page:
        seen, rows = self.appearances.get(tab, Appearance()), self.grid.tabs[tab]
        page = Page(xlsx_title(tab), Role.INPUT, seen.widths, heights=seen.heights)
        page.merges, links = self.grid.merged.get(tab, []), self.grid.links.get(tab, {})
        page.dropdowns = seen.dropdowns
        filled = {(row, column) for row, cells in rows.items() for column in cells}
        for row, column in sorted(filled | seen.looks.keys()):
            value = _value(rows.get(row, {}).get(column))
            look = seen.looks.get((row, column), Look())
            look = look._replace(struck=True) if (row, column) in seen.struck else look
            address = links.get(row, {}).get(column, "").partition(" ")[0]
            page.cells[row, column] = Cell(look, value, address=address if value else "")
        return page


def xlsx_title(tab: str) -> str:
    """Returns a tab name that Excel accepts. LibreOffice allows more."""
    return re.sub(r"[\\/*?:\[\]\n]", " ", tab)[:31].strip("'") or "_"


def _value(raw: Raw | None) -> str | float | None:
    """A date or an error becomes text, which passes for a number no more than it did."""
    if raw is None or (isinstance(raw, float) and math.isfinite(raw)):
        return raw
    return raw.as_text if isinstance(raw, Odd) else shown(raw)
