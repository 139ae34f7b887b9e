"""A workbook's values as they were read, whatever held them."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple


@lru_cache(maxsize=1024)
def column_letters(column: int) -> str:
    letters = ""
    while column:
        column, rest = divmod(column - 1, 26)
        letters = chr(ord("A") + rest) + letters
    return letters


@lru_cache(maxsize=20_000)  # all countries' workbooks use the same few thousand cells
def position(reference: str) -> tuple[int, int]:
    """The row and column of `B12`."""
    if not (match := re.fullmatch("([A-Z]{1,3})([0-9]{1,7})", reference.upper())):
        raise ValueError(f"Not a cell: {reference[:20]}")
    column = sum((ord(each) - 64) * 26**at for at, each in enumerate(reversed(match[1])))
    return int(match[2]), column


class Address(NamedTuple):
    """A cell's place in a workbook. Rows and columns count from 1."""

    tab: str
    row: int
    column: int

    @property
    def cell(self) -> str:
        return f"{column_letters(self.column)}{self.row}"


class Oddity(StrEnum):
    ERROR = "error"  # #REF! and the like
    DATE = "date"
    NO_VALUE = "no-value"  # a formula that could not be worked out
    MERGED = "merged"  # a number that is merged over several filled rows
    MERGED_ACROSS = "merged-across"  # an entry that is merged over columns that could each take it
    DISGUISED = "disguised"  # a number that its format hides or scales
    HIDDEN_LINK = "hidden-link"  # the title of a link whose address could not be worked out


@dataclass(frozen=True, slots=True)
class Odd:
    """A cell that is neither blank nor a plain value."""

    kind: Oddity
    shown: str

    @property
    def as_text(self) -> str:
        """The text to write in its place. A number in doubt gets a sign, so it stays in doubt."""
        signs = {Oddity.MERGED: "↑ ", Oddity.MERGED_ACROSS: "↔ ", Oddity.DISGUISED: "? "}
        return signs.get(self.kind, "") + self.shown


Raw = bool | int | float | str | Odd
TabCells = dict[int, dict[int, Raw]]  # row -> column -> value; blanks are left out
TabLinks = dict[int, dict[int, str]]  # row -> column -> address; empty if it is not known


class Merge(NamedTuple):
    """A merged range. It shows the value of its first cell."""

    column: int
    first_row: int
    last_row: int
    width: int = 1

    @property
    def columns(self) -> range:
        return range(self.column, self.column + self.width)


@dataclass(frozen=True)
class Grid:
    """Cells by tab, as a person sees them: see `sheets.visible`."""

    tabs: dict[str, TabCells] = field(default_factory=dict)
    merged: dict[str, list[Merge]] = field(default_factory=dict)
    links: dict[str, TabLinks] = field(default_factory=dict)  # behind the cells' texts
    # What a cell of an .xlsx was worked out from, without the `=`. Live cells are left out.
    formulas: dict[Address, str] = field(default_factory=dict, compare=False)


class UnreadableCellError(Exception):
    """A cell cannot be read as its column's type. `cause` names the message; `details` fill it."""

    def __init__(self, cause: str, **details: str) -> None:
        super().__init__(cause)
        self.cause = cause
        self.details = details


class RefusedFileError(Exception):
    """The file cannot be read at all. `cause` names the message; `details` fill it."""

    def __init__(self, cause: str, **details: str | int) -> None:
        super().__init__(cause)
        self.cause = cause
        self.details = details
