"""A tab drawn cell by cell: all that a writer of xlsx or Google Sheets needs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sheets.grid import Address, Merge, TabCells, column_letters
from sheets.layout import Role

LEVEL_COLOURS = {"error": "F8B4B4", "warning": "FDD9A0", "note": "CFE2F7", "clean": "C6E9CE"}
BORDER_COLOUR = "C9CED6"
INPUT_COLOUR = "FFFBE0"
FONT = "Arial"
OWN_ROW = "\0"  # in a formula that is filled down
# How a live cell of the input tab ends. It gives "", and tells the cell from a player's formula.
GUIDE_ENDING = ',LEFT("Turnsheet",0))'
ROUGH_MARK = "≈ "  # before a gauge that is not exact, which makes it a text


class Look(NamedTuple):
    fill: str | None = None
    colour: str = "1F2933"
    size: int = 10
    bold: bool = False
    italic: bool = False
    underline: bool = False
    struck: bool = False
    border: bool = False
    align: str = "left"
    wraps: bool = True  # or its text runs on into the empty cells to its right
    as_text: bool = False  # the spreadsheet must not turn what is typed into a number or a date

    @property
    def indent(self) -> int:
        """The indent that keeps a number from running into the text beside it."""
        return int(self.align != "center")


BARE = Look()  # of a cell that nobody sees


@dataclass(slots=True)  # never changed once placed, but a frozen one is slow to make
class Cell:
    """A drawn cell. Text in `value` stays text, even `=1+1`."""

    look: Look
    value: str | int | float | None = None
    formula: str | None = None  # without the `=`; commas part the arguments
    link: Address | None = None
    span: int = 1
    address: str = ""  # of a link to the web; in files only

    def __reduce__(self) -> tuple[type["Cell"], tuple[object, ...]]:
        """Pickles a report for another process in a third of the usual time."""
        return Cell, (self.look, self.value, self.formula, self.link, self.span, self.address)


class Area(NamedTuple):
    """Part of one column."""

    tab: str
    column: int
    first_row: int
    last_row: int

    @property
    def rows(self) -> range:
        return range(self.first_row, self.last_row + 1)

    @property
    def cells(self) -> str:
        letters = column_letters(self.column)
        return f"${letters}${self.first_row}:${letters}${self.last_row}"

    @property
    def reference(self) -> str:
        return f"{quoted(self.tab)}!{self.cells}"


def quoted(tab: str) -> str:
    return "'" + tab.replace("'", "''") + "'"


@dataclass(frozen=True)
class Dropdown:
    area: Area
    source: Area
    open: bool


@dataclass(frozen=True)
class FilledDown:
    """One formula in every cell of an area, with OWN_ROW for the number of each cell's row."""

    area: Area
    formula: str
    known: Mapping[int, str | int] = field(default_factory=dict)  # results, by row

    def at(self, row: int) -> str:
        return self.formula.replace(OWN_ROW, str(row))


@dataclass(frozen=True)
class RedRows:
    """Rows that are red, up to the area's column, while their cell in it holds text."""

    area: Area
    sign: str = ""  # that the text must start with

    @property
    def condition(self) -> str:
        cell = f"${column_letters(self.area.column)}{self.area.first_row}"
        return f'LEFT({cell})="{self.sign}"' if self.sign else f'{cell}<>""'


@dataclass
class Page:
    title: str
    role: Role
    widths: list[int]  # in characters
    cells: dict[tuple[int, int], Cell] = field(default_factory=dict)  # by row and column, from 1
    heights: dict[int, float] = field(default_factory=dict)  # in points
    frozen_rows: int = 0
    dropdowns: list[Dropdown] = field(default_factory=list)
    alarms: list[Area] = field(default_factory=list)  # red while below zero
    merges: list[Merge] = field(default_factory=list)  # a player's own; in files only
    red_rows: list[RedRows] = field(default_factory=list)
    folds: list[range] = field(default_factory=list)  # collapsed rows
    workings: list[FilledDown] = field(default_factory=list)  # in hidden columns, right of the rest

    @property
    def size(self) -> tuple[int, int]:
        """Its last row and column."""
        rows = max(self.cells, default=(1, 1))[0], *(each.area.last_row for each in self.workings)
        columns = {column + cell.span - 1 for (_row, column), cell in self.cells.items()}
        return max(rows), max(1, self.hidden_columns.stop - 1, *columns)

    @property
    def hidden_columns(self) -> range:
        columns = [each.area.column for each in self.workings]
        return range(min(columns, default=0), max(columns, default=-1) + 1)

    @property
    def fixed_heights(self) -> dict[int, float]:
        """The heights to set. A row of inputs gets none, so that it grows with what is typed."""
        growing = {
            at[0] for at, e in self.cells.items() if e.look.as_text or e.look.fill == INPUT_COLOUR
        }
        return {row: self.heights[row] for row in sorted(self.heights.keys() - growing)}


def values_of(page: Page) -> TabCells:
    cells: TabCells = {}
    for (row, column), cell in sorted(page.cells.items()):
        if cell.value is not None and cell.value != "":
            cells.setdefault(row, {})[column] = cell.value
    return cells


@dataclass(frozen=True)
class Mark:
    address: Address
    level: str  # a key of LEVEL_COLOURS
    note: str


@dataclass(frozen=True)
class Marking:
    """All that a check writes back. It replaces the marks and the report of any earlier one."""

    marks: list[Mark]
    report: Page
    own_tabs: Sequence[str] = ()  # the player's, although they have a report's title
    unread: tuple[str, ...] = ()  # tabs that are neither checked nor marked
    # Gives the pages of a file that had to be redrawn their dropdowns and live totals again.
    with_guides: Callable[[Sequence[Page]], Sequence[Page]] = list
