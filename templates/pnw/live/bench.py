"""Collects one workbook's lookup tables, live columns and totals, and keeps those that are used.

A value can carry a doubt. It is handed on to all that is worked out from it, so a gauge reads
`≈` just while something that it rests on cannot be priced.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction

from sheets.layout import Content, Field, Formula, Kind, LiveColumn, Section
from templates.pnw.live.formulas import (
    above,
    call,
    equal,
    flag,
    is_open,
    keyed,
    position,
    some,
    spelt,
    text,
    when,
)
from validators.spelling import fold
from validators.unknown import Live, Unknown

TOTALS = "totals"
NOT_FOUND = 1  # a lookup's header, where every number is 0
_MOST_TERMS = 40  # of one sum, since Excel takes 8192 characters in a formula
_REFERENCE = re.compile(r""""[^"]*"|\{(\w*)([.^?])(\w+)\}""")
_Node = tuple[str, str]  # a section, a lookup or TOTALS, and its column or name


class Bench:
    def __init__(self, sections: Sequence[Section]) -> None:
        self.fields = {each.key: each.fields for each in sections}
        self._formulas: dict[_Node, list[str]] = {}
        self._lookups: dict[str, Lookup] = {}
        self._reads: dict[_Node, tuple[set[_Node], set[str]]] = {}
        self._places: dict[str, int] = {}  # of the totals that are kept

    def define(self, owner: str, key: str, *values: Live) -> None:
        if (owner, key) in self._formulas:
            raise ValueError(f"{owner}.{key} is defined twice")
        self._formulas[owner, key] = [spelt(each) for each in values]

    def total(self, name: str, value: Live) -> Live:
        """Give the value a cell of its own. `named` reaches it before that."""
        self.define(TOTALS, name, value)
        return self.named(name) if is_open(value) else value

    def named(self, name: str) -> Live:
        return Unknown(f"{{{TOTALS}.{name}}}")

    def sum(self, name: str, terms: Sequence[Live]) -> Live:
        if len(terms) > _MOST_TERMS:
            terms = [*terms[:_MOST_TERMS], self.sum(f"{name}_more", terms[_MOST_TERMS:])]
        unsettled = [each for each in terms if is_open(each)]
        added = call("SUM", *unsettled) if unsettled[1:] else sum(unsettled)
        return self.total(name, added + sum(each for each in terms if not is_open(each)))

    def doubt(self, count: Live) -> "Doubt":
        """One that holds while the count is above 0, or the condition true."""
        if not count:
            return Doubt("")
        self.total(name := f"doubt_{len(self._formulas)}", flag(count))
        return Doubt(f"{{?{name}}}")

    def lookup(self, name: str, rows: Mapping[str, Mapping[str, Live]]) -> "Lookup":
        lookup = self._lookups[f"of_{name}"] = Lookup(f"of_{name}", rows)
        for column, cells in lookup.columns.items():
            self.define(lookup.key, column, *filter(is_open, cells.values()))
        return lookup

    def doubts_of(self, value: Live) -> Live:
        """The condition under which the value is not exact."""
        nodes, doubts = _read("", spelt(value))
        doubts = doubts.union(*(self._reads[each][1] for each in self._reached(nodes)))
        return above(call("SUM", *map(self.named, sorted(doubts))), 0) if doubts else False

    def keep(self, values: Sequence[Live], columns: Sequence[_Node]) -> None:
        """Drop all that these values and columns do not need."""
        needed = self._reached({*columns}.union(*(_read("", spelt(e))[0] for e in values)))
        self._formulas = {node: each for node, each in self._formulas.items() if node in needed}
        names = (key for owner, key in self._formulas if owner == TOTALS)
        self._places = {name: place for place, name in enumerate(names, 1)}

    def _reached(self, nodes: set[_Node]) -> set[_Node]:
        reached: set[_Node] = set()
        while nodes := {each for each in nodes - reached if each in self._formulas}:
            reached |= nodes
            for node in nodes - self._reads.keys():
                self._reads[node] = _read(node[0], ",".join(self._formulas[node]))
            nodes = set().union(*(self._reads[each][0] for each in nodes))
        return reached

    def formula(self, value: Live) -> str:
        """As `sheets.layout` takes it. Call `keep` first."""
        return self._finished(spelt(value))

    def _finished(self, formula: str) -> str:
        def placed(match: re.Match[str]) -> str:
            if match[1] == TOTALS:
                return f"{{{TOTALS}.value:{self._places[match[3]]}}}"
            return "" if match[2] == "?" else match[0]

        needs_work = "{?" in formula or "{" + TOTALS in formula
        return _REFERENCE.sub(placed, formula) if needs_work else formula

    def live_columns(self, section: str) -> list[LiveColumn]:
        own = ((key, each) for (owner, key), each in self._formulas.items() if owner == section)
        return [LiveColumn(key, self._finished(each[0])) for key, each in own]

    def listings(self) -> Iterator[Section]:
        """The totals and the lookups."""

        def listing(key: str, columns: Sequence[str], rows: list[dict[str, Content]]) -> Section:
            fields = [Field(each, each) for each in columns]
            return Section(key, "", fields, rows, unseen=True)

        totals: list[dict[str, Content]] = [
            {"key": name, "value": Formula(self._finished(self._formulas[TOTALS, name][0]))}
            for name in self._places
        ]
        yield listing(TOTALS, ["key", "value"], totals)
        for key, lookup in self._lookups.items():
            if used := {n: e for n, e in lookup.columns.items() if (key, n) in self._formulas}:
                rows: list[dict[str, Content]] = [{} for _each in lookup.ids]
                for column, cells in used.items():
                    for at, cell in cells.items():
                        rows[at][column] = Formula(self.formula(cell)) if is_open(cell) else cell
                yield listing(key, list(used), rows)


def _read(owner: str, formula: str) -> tuple[set[_Node], set[str]]:
    """What the formula refers to, and the doubts that it carries."""
    found = set(_REFERENCE.findall(formula))
    nodes = {(name or owner, key) for name, sign, key in found if sign in (".", "^")}
    return nodes, {key for _name, sign, key in found if sign == "?"}


class Doubt:
    def __init__(self, mark: str) -> None:
        self._mark = mark

    def on(self, value: Live) -> Live:
        return Unknown(spelt(value) + self._mark) if self._mark else value


class Lookup:
    """A table of quotes by name. An entry's id is its place in the table."""

    def __init__(self, key: str, rows: Mapping[str, Mapping[str, Live]]) -> None:
        self.key = key
        self.ids = {name: at for at, name in enumerate(rows, NOT_FOUND + 1)}
        self.columns: dict[str, dict[int, Live]] = {"key": dict(enumerate(map(keyed, rows)))}
        for at, row in enumerate(rows.values()):
            for column, cell in row.items():
                if cell:
                    self.columns.setdefault(column, {})[at] = 1 if cell is True else cell

    def find(self, *parts: Live, otherwise: Live = NOT_FOUND) -> Live:
        """The id of the entry that these texts name together."""
        return position(name_of(*parts), self._column("key"), otherwise) if self.ids else otherwise

    def number(self, column: str, found: Live) -> Live:
        if column not in self.columns:
            return Fraction(0)
        return call("N", call("INDEX", self._column(column), found))

    def text(self, column: str, found: Live, otherwise: Live = "") -> Live:
        if column not in self.columns:
            return otherwise
        return when(
            above(found, NOT_FOUND),
            call("T", call("INDEX", self._column(column), found)),
            otherwise,
        )

    def _column(self, column: str) -> Live:
        return Unknown(f"{{{self.key}.{column}}}")


def name_of(*parts: Live) -> Live:
    """An entry's name, from several cells."""
    return text(*[each for part in parts for each in ("|", part)][1:])


class Rows:
    """The live columns of one input section. If the edition lacks it, all its sums are 0."""

    def __init__(self, bench: Bench, key: str) -> None:
        self.bench, self.key, self.exists = bench, key, key in bench.fields
        self._inputs = {each.key: each for each in bench.fields.get(key, ())}
        self._odd: Doubt | None = None
        self.unpriced: list[Live] = []  # the conditions under which a row says so

    def typed(self, key: str) -> Live:
        """A text cell, or a live column of the same row."""
        return Unknown(f"{{.{key}}}")

    def respelt(self, key: str, names: Collection[str]) -> Live:
        """A text cell, with the diacritics put back if it is one of these names without them."""
        exact = {each.casefold() for each in names}
        bare = {fold(each): {"name": each} for each in names if fold(each) not in exact}
        if not bare:
            return self.typed(key)
        table = self.bench.lookup(f"{self.key}_{key}", bare)
        meant = table.text("name", table.find(self.typed(key)), self.typed(key))
        return self.add(f"{key}_meant", meant)

    def number(self, key: str) -> Live:
        """A number cell: 0 if it is empty, and doubted if the sheet cannot read it."""
        if self._odd is None:
            numbers = (k for k, e in self._inputs.items() if e.kind in (Kind.NUMBER, Kind.COUNT))
            least = call("MIN", 0, *(call("N", self.typed(each)) for each in numbers))
            self._odd = self.doubt(some(self.typed("odd"), above(0, least)))
        return self._odd.on(call("N", self.typed(key)))

    def add(self, key: str, value: Live) -> Live:
        if key in self._inputs:
            raise ValueError(f"{self.key}.{key} is an input")
        self.bench.define(self.key, key, value)
        return self.typed(key) if is_open(value) else value

    def found(self, key: str, found: Live) -> Live:
        """Add a column of ids, which is doubted where nothing is found."""
        self.unpriced.append(equal(self.typed(key), NOT_FOUND))
        self.add(key, self.bench.doubt(self.count(False, **{key: NOT_FOUND})).on(found))
        return self.typed(key)

    def doubt(self, condition: Live, shown: bool = True) -> Doubt:
        """One that holds while the condition does in any row. That row says so if `shown`."""
        if not condition:
            return Doubt("")
        key = f"unsure_{len(self.unpriced)}"
        doubt = self.bench.doubt(self.sum(key, flag(condition)))
        self.unpriced.append(shown and self.typed(key))
        return doubt

    def sum(self, key: str, value: Live) -> Live:
        """Add a column, and return its sum."""
        self.add(key, value)
        return call("SUM", self.column(key)) if value and self.exists else 0

    def column(self, key: str, so_far: bool = False) -> Live:
        return Unknown(f"{{^{key}}}" if so_far else f"{{{self.key}.{key}}}")

    def count(self, so_far: bool = False, **criteria: Live) -> Live:
        """Of the rows with these values, down to this one if `so_far`."""
        return call("COUNTIFS", *self._criteria(criteria, so_far)) if self.exists else 0

    def sum_where(self, key: str, **criteria: Live) -> Live:
        if not self.exists:
            return 0
        return call("SUMIFS", self.column(key), *self._criteria(criteria, so_far=False))

    def at(self, key: str, row: Live) -> Live:
        """A number of another row, or 0 for row 0."""
        if not self.exists:
            return 0
        return when(above(row, 0), call("N", call("INDEX", self.column(key), row)))

    def row_of(self, key: str, name: Live) -> Live:
        """The row whose column holds this name `keyed`, or 0."""
        return position(name, self.column(key), 0) if self.exists else 0

    def row_with(self, key: str, number: Live) -> Live:
        """The first row whose column holds this number, or 0."""
        return call("IFERROR", call("MATCH", number, self.column(key), 0), 0) if self.exists else 0

    def _criteria(self, criteria: Mapping[str, Live], so_far: bool) -> list[Live]:
        return [e for key, value in criteria.items() for e in (self.column(key, so_far), value)]
