"""A workbook as tabs of headed sections, in one language. It drives writing and reading."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property

from sheets.grid import Address
from sheets.numbers import Measure
from sheets.words import Names, plain

LISTS = "lists"  # the key of the section whose columns feed the dropdowns
FLAG_LIST = "flag"  # its column of the words for yes and no, in that order
ALARM_SIGN = "⚠"
_LONGEST_LITERAL = 120  # Excel takes 255 characters between quotes, and an emoji counts twice


class Kind(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    COUNT = "count"
    FLAG = "flag"


class Role(StrEnum):
    INPUT = "input"
    STATE = "state"
    REPORT = "report"
    PRICES = "prices"


@dataclass(frozen=True)
class Formula:
    """A formula with English function names and commas between its arguments.

    Write constants with `literal`: a decimal point would not parse in every locale. Placeholders:

    - `{section.column}`: a column's cells. In a section with live columns, inputs and live ones
      alike have one shape and no header. In any other, the header is part of the range.
    - `{section.column:3}`: the cell in the third row of a read-only section; `:3-5`, three cells.
    - `{.column}`, in a live column: this row's input or live value. A text comes trimmed, as it
      was typed or picked. A blank is "", so take a number with N().
    - `{.odd}`: whether the row has text where a number belongs, such as `5Z`, or an error.
    - `{^column}`: the section's column from its first row down to this one.
    """

    text: str


def literal(value: str | int | Fraction) -> str:
    if isinstance(value, str):
        text = plain(value)
        pieces = [text[at : at + _LONGEST_LITERAL] for at in range(0, len(text), _LONGEST_LITERAL)]
        return "&".join('"' + each.replace('"', '""') + '"' for each in pieces or [""])
    if value.denominator == 1:
        return f"({value})" if value < 0 else str(value)
    return f"({value.numerator}/{value.denominator})"


def exactly(name: str) -> str:
    """A criterion of SUMIF or COUNTIF that matches this name alone, even `>5` or `II*ab`."""
    return literal("=" + re.sub(r"[~*?]", r"~\g<0>", name))


@dataclass(frozen=True)
class Link:
    text: str
    target: Address


@dataclass(frozen=True)
class Tinted:
    """Text on the colour of a mark: `error`, `warning`, `note` or `clean`."""

    text: str
    level: str


Content = str | int | Fraction | bool | Formula | Link | Tinted | None


@dataclass(frozen=True)
class Choice:
    key: str
    label: str
    spellings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Field:
    key: str
    header: str
    kind: Kind = Kind.TEXT
    width: int = 16  # in characters; a tab's column is as wide as its widest field
    span: int = 1  # columns that a read-only cell stretches over
    editable: bool = False
    list_name: str | None = None  # its dropdown, a column of the LISTS section
    choices: Sequence[Choice] = ()
    open: bool = False  # other text than the choices is fine
    numbering: bool = False  # a row with nothing else is blank
    required: bool = False
    link: bool = False  # it takes the address behind a link's title
    aliases: tuple[str, ...] = ()  # the header in other languages
    measure: Measure | None = None  # what its numbers count
    measured_by: str | None = None  # or the field whose choice picks one of `measures`
    measures: Mapping[str, Measure] = field(default_factory=dict, hash=False)
    bold: bool = False
    recent: bool = False  # an older sheet lacks it, which is no fault

    @cached_property
    def labels(self) -> dict[str, str]:
        return {each.key: each.label for each in self.choices}

    @cached_property
    def names(self) -> Names:
        listed = [(each.key, each.label, each.spellings) for each in self.choices]
        return Names(listed, any_order=not self.open)


@dataclass(frozen=True)
class LiveColumn:
    """What each row of an input section comes to. A guide only: it is never read back."""

    key: str
    formula: str  # for a filled row; a blank row gives ""
    header: str = ""  # with one, it is shown beside the row; without, it only serves other formulas
    kind: Kind = Kind.NUMBER
    alarm: bool = False  # the row is red while this shown column holds text
    only_if_signed: bool = False  # or only while that text starts with ALARM_SIGN


@dataclass(frozen=True)
class Section:
    key: str
    heading: str
    fields: Sequence[Field]
    rows: Sequence[Mapping[str, Content]] = ()
    hint: str = ""
    aliases: tuple[str, ...] = ()
    level: str | None = None  # gives the heading the colour of a mark
    live: Sequence[LiveColumn] = ()
    unseen: bool = False  # it only serves formulas, and its rows are hidden
    folded: bool = False  # under its heading; an input section only while it has no entry
    newer: bool = False  # an older sheet lacks it, and is whole all the same

    def lacking(self, found: Collection[str]) -> tuple[str, ...]:
        """The keys of the fields that a sheet must have, and that are not among these."""
        return tuple(e.key for e in self.fields if e.key not in found and not e.recent)


@dataclass(frozen=True)
class Gauge:
    """A live total, red below zero. A guide only: it is never read back."""

    label: str
    formula: Formula
    doubt: str = ""  # a formula; while it is true, the total reads `≈ 12.5`


@dataclass(frozen=True)
class Tab:
    title: str
    role: Role
    caption: str
    sections: Sequence[Section]
    bar: Sequence[Gauge] = ()  # frozen at the top. It needs a price tab, which holds its workings
    outlook: Sequence[Gauge] = ()  # a second strip, under the caption
    notice: Formula | None = None  # a line under the bar
    hint: str = ""  # a line above the links to the sections
    # One cell under the caption, however many lines. The first line finds it again in a sheet.
    news: Sequence[str] = ()
    uncounted: str = ""  # takes the notice's place while the totals miss some rows
