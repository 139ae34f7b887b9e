"""Tables of typed rows: orders, the GM's forms and the set-up are all declared this way.

A table is a dataclass of `column()` fields. Its pandera schema, its section in a workbook and its
web form all follow from that one declaration.
"""

import dataclasses
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Generic, TypedDict, TypeVar, Unpack, get_args, get_type_hints

from pydantic import PlainSerializer, PlainValidator

from validators.findings import Finding, Place, digest
from validators.text import Text
from validators.unchanging import unchanging


def _restore(value: Any) -> Any:
    return Fraction(*value) if isinstance(value, list) else value


def _store(value: Any) -> Any:
    return [value.numerator, value.denominator] if isinstance(value, Fraction) else value


# In JSON a fraction is a pair, which keeps it apart from text that looks like a number.
Value = Annotated[
    str | int | Fraction | bool | None, PlainValidator(_restore), PlainSerializer(_store)
]
Values = Mapping[str, Value]
Rows = Mapping[str, Sequence[Values]]  # table key -> its rows


def filled(values: Values) -> dict[str, Value]:
    """The same whether blanks are left out or spelt out."""
    return {
        key: each for key, each in values.items() if each not in (None, "") and each is not False
    }


class Kind(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    COUNT = "count"
    FLAG = "flag"


_KINDS = {str: Kind.TEXT, Fraction: Kind.NUMBER, int: Kind.COUNT, bool: Kind.FLAG}
_TYPES = {kind: type_ for type_, kind in _KINDS.items()}


@unchanging
class Option:
    """One entry of a dropdown. The engine sees the key; people see and type the label."""

    key: str
    label: Text
    synonyms: tuple[str, ...] = ()


Options = Mapping[str, Sequence[Option]]  # list name -> its entries
# List name -> the keys of what one country can order now -> its price in words, if it has one.
Offers = Mapping[str, Mapping[str, Text | None]]


@dataclass(frozen=True)
class Unit:
    """What a number counts, so that `12,5 mln $`, `100k` or `5Z` can be read in its column."""

    signs: tuple[str, ...] = ()  # what people write beside the number: `$`, `Z`, `%`
    size: int = 1  # what a bare 1 stands for: 1_000_000 where the column counts millions


@dataclass(frozen=True, eq=False)
class UnitBy:
    """The unit follows from the choice in another column of the row."""

    column: str
    units: Mapping[str, Unit]  # by the key of that choice


@dataclass(frozen=True)
class Column:
    key: str
    label: Text
    kind: Kind
    required: bool
    options: str | None = None  # the name of the list that it chooses from
    open: bool = False  # the list only suggests: other text is accepted too
    minimum: int | None = None
    maximum: int | None = None
    numbering: bool = False  # comes filled in; a row with nothing else is blank
    wide: bool = False
    link: bool = False  # takes the address behind a link's title
    unit: Unit | UnitBy | None = None  # without one, only a bare number is accepted
    formula: bool = False  # a formula may stand for the number, as text
    recent: bool = False  # the sheets of earlier releases lack it, and are read without it
    cites: bool = False  # only the reference in it counts; the words beside that may be outdated


class _Details(TypedDict, total=False):
    options: str | None
    open: bool
    minimum: int | None
    maximum: int | None
    numbering: bool
    wide: bool
    link: bool
    unit: Unit | UnitBy | None
    formula: bool
    recent: bool
    cites: bool


def column(label: Text, default: Any = dataclasses.MISSING, **details: Unpack[_Details]) -> Any:
    """A field of a `Record`. Its annotation gives the kind; without a default it is required."""
    return field(default=default, kw_only=True, metadata={"label": label, **details})


@dataclass(frozen=True)
class Record:
    """A row that has passed its schema."""

    place: Place
    after: tuple[str, ...] = ()  # the deadlines that had passed when it was written

    def at(self, column: str) -> Place:
        return Place(self.place.table, self.place.row, column, self.place.cells)


R = TypeVar("R", bound=Record, covariant=True)


@dataclass(frozen=True, eq=False)
class Table(Generic[R]):
    key: str
    title: Text
    record: type[R]
    unique: tuple[str, ...] = ()  # no two rows of one sheet may agree in all these columns
    single: bool = False  # one row at most
    others: tuple[str, ...] = ()  # columns that cannot name the country whose row it is
    newer: bool = False  # sheets of earlier releases lack it, which is no fault

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        hints = get_type_hints(self.record)
        return tuple(
            Column(
                each.name,
                kind=_KINDS[(get_args(hints[each.name]) or (hints[each.name],))[0]],
                required=each.default is dataclasses.MISSING,
                **each.metadata,
            )
            for each in dataclasses.fields(self.record)
            if each.metadata
        )

    def build(
        self,
        values: Values,
        number: int | None = None,
        after: tuple[str, ...] = (),
        cells: str = "",
    ) -> R:
        given = {
            each.key: value if each.formula and isinstance(value, str) else _TYPES[each.kind](value)
            for each in self.columns
            if (value := values.get(each.key)) is not None
        }
        return self.record(Place(self.key, number, None, cells), after, **given)


def record_of(columns: Sequence[Column], base: type[Record] = Record) -> type[Any]:
    """The record of a table whose columns are known only at run time. Keys must be identifiers."""
    fields = []
    for each in columns:
        details = {name: getattr(each, name) for name in vars(each)}
        key, kind, required = (details.pop(name) for name in ("key", "kind", "required"))
        default = dataclasses.MISSING if required else None
        fields.append((key, _TYPES[kind], field(default=default, kw_only=True, metadata=details)))
    return dataclasses.make_dataclass("Record", fields, bases=(base,), frozen=True)


@unchanging
class Row:
    """A filled row as it was read. An unreadable cell is null here and has its own finding."""

    number: int
    values: dict[str, Value]
    unreadable: tuple[str, ...] = ()
    after: tuple[str, ...] = ()  # the deadlines that had passed when it was written


@dataclass(frozen=True)
class TypedRow:
    """A row of a form, as text that is yet to be read."""

    id: str  # it stays the same while the row is edited and moved
    cells: dict[str, str]  # the filled ones, by column


Typed = dict[str, list[TypedRow]]  # by table, with the blank rows


@dataclass(frozen=True)
class Draft:
    """One sheet's rows before any check, with what the reader had to say."""

    rows: dict[str, list[Row]] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    left_out: dict[str, list[Row]] = field(default_factory=dict)  # by a forced advance

    @staticmethod
    def of(rows: Rows) -> "Draft":
        return Draft(
            {
                table: [Row(number, dict(values)) for number, values in enumerate(listed, 1)]
                for table, listed in rows.items()
            }
        )

    def digests(self, table: Table[Any]) -> dict[int, str]:
        """By row number: what identifies each row wherever it stands, slot numbers apart.

        Rows that are alike are counted, so that a decision on one never covers its copy.
        """
        keys = {each.key for each in table.columns if not each.numbering}
        rows = (*self.rows.get(table.key, ()), *self.left_out.get(table.key, ()))
        found, copies = {}, Counter[str]()
        for row in sorted(rows, key=lambda each: each.number):
            cells = sorted((key, str(e)) for key, e in filled(row.values).items() if key in keys)
            copies[alike := repr(cells)] += 1
            found[row.number] = digest(table.key, cells, copies[alike])
        return found


@dataclass
class Orders:
    """One sheet's rows after the schemas: the sound ones typed, the faulty ones set aside."""

    sound: dict[str, list[Any]] = field(default_factory=dict)
    set_aside: dict[str, list[Row]] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    left_out: dict[str, list[Row]] = field(default_factory=dict)  # not the same as cleared
    digests: dict[str, dict[int, str]] = field(default_factory=dict)  # of all rows, by table
    address: Callable[[Place], str] = field(default=lambda place: "", compare=False)  # `Tab!B7`

    def rows(self, table: Table[R]) -> list[R]:
        return self.sound.get(table.key, [])

    def only(self, table: Table[R]) -> R | None:
        return next(iter(self.rows(table)), None)

    def placed(self, finding: Finding) -> Finding:
        """The finding, tied to the cells of the row that it points at."""
        place = finding.place
        if place is None or place.row not in self.digests.get(place.table, ()):
            return finding
        cells = self.digests[place.table][place.row or 0]
        return dataclasses.replace(finding, place=dataclasses.replace(place, cells=cells))

    def faulty(self, table: Table[R]) -> list[Row]:
        """Rows that already have an error. Rules consult them to raise no follow-on finding."""
        return self.set_aside.get(table.key, [])
