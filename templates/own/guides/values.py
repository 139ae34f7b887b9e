"""A value in the sheet, and the helper cells that its formula refers to."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sheets.layout import Content, Formula, LiveColumn, Section, literal
from sheets.workings import INSERTED_ROWS
from validators.formulas.values import FLAG, NUMBER, TEXT, Type

LISTED = "workings"  # the key of the section that holds the lists and the named cells
MOST_FORMULAS = 10_000  # in one workbook
MOST_LISTED = 5000  # entries of all its lists
_LONGEST_PART = 150  # characters; this keeps a formula far below Excel's limits on length and depth
_HELPER = re.compile(r'"[^"]*"|\{(#|\w*[.^])(h\d+)\}')


@dataclass(frozen=True, slots=True)
class Value:
    """In a formula, a yes is 1, and a picked row is its number in its table, or 0 for none."""

    type: Type
    constant: Any = None  # the engine's value, unless there is a formula
    formula: str = ""
    section: str = ""  # of orders, if the formula is about one row of it
    doubts: tuple["Value", ...] = ()  # while any of them holds, it is not exact
    lost: bool = False  # nothing is known of it, and the constant is a blank

    @property
    def text(self) -> str:
        if self.formula:
            return self.formula
        return literal(int(self.constant) if self.type == FLAG else self.constant)

    def equals(self, constant: Any) -> bool:
        return not self.formula and not self.lost and self.constant == constant

    def doubting(self, *doubts: "Value") -> "Value":
        real = dict.fromkeys(e for e in (*self.doubts, *doubts) if e.formula or e.constant)
        return replace(self, doubts=(YES,) if YES in real else tuple(real)) if real else self

    def plain(self) -> "Value":
        return replace(self, doubts=(), lost=False) if self.doubts else self


YES, NO = Value(FLAG, True), Value(FLAG, False)
ZERO, ONE, NOTHING = Value(NUMBER, 0), Value(NUMBER, 1), Value(TEXT, "")


def unknown(of: Type) -> Value:
    return Value(of, of.blank, doubts=(YES,), lost=True)


def doubts_of(values: Iterable[Value]) -> list[Value]:
    return [doubt for each in values for doubt in each.doubts]


class Helpers:
    """Hidden columns beside the orders, and lists and cells on the price tab.

    Only those that a kept value refers to reach the workbook.
    """

    def __init__(self, sections: Iterable[Section]) -> None:
        self._sections = {each.key: each for each in sections}
        self._fetched: set[str] = set()  # the sections whose rows a kept formula reads
        self.ran_out = False  # something was left out for the limits
        self._names: dict[tuple[str, tuple[Content, ...]], str] = {}
        self._made: dict[str, tuple[str, tuple[Content, ...]]] = {}  # the section and the cells
        self._kept: dict[str, int] = {}  # where each starts in the listed section
        self._formulas = self._listed = 0

    def _name(self, section: str, cells: tuple[Content, ...]) -> str:
        name = self._names.setdefault((section, cells), f"h{len(self._names)}")
        self._made[name] = section, cells
        return name

    def column(self, section: str, formula: str) -> str:
        """The key of a column with this formula in each filled row."""
        named = re.fullmatch(r"\{\.(h\d+)\}", formula)
        return named[1] if named else self._name(section, (Formula(formula),))

    def listing(self, values: Sequence[Value]) -> str:
        """A reference to cells that hold these values."""
        cells = tuple(
            Formula(e.formula) if e.formula else int(e.constant) if e.type == FLAG else e.constant
            for e in values
        )
        return f"{{#{self._name('', cells)}}}"

    def named(self, value: Value, longer_than: int = _LONGEST_PART) -> Value:
        """The same value as a reference to a helper, if its formula is long."""
        if len(value.formula) <= longer_than or re.fullmatch(r"\{[^{}]*\}", value.formula):
            return value
        if value.section:
            return replace(value, formula=f"{{.{self.column(value.section, value.formula)}}}")
        return replace(value, formula=self.listing([value]))

    def keep(self, *formulas: str, beside: str = "") -> bool:
        """Takes the helpers of these formulas into the workbook, unless they pass its limits.

        With `beside`, there must also be room for a column that is shown in that section.
        """
        needed: dict[str, None] = {}
        waiting = list(formulas)
        while waiting:
            for _prefix, name in _HELPER.findall(waiting.pop()):
                if name and name not in self._kept and name not in needed:
                    needed[name] = None
                    waiting += (e.text for e in self._made[name][1] if isinstance(e, Formula))
        places, count, listed = {}, self._formulas, self._listed
        columns = Counter({beside: 2} if beside else {})
        for name in needed:
            section, cells = self._made[name]
            places[name] = listed + 1
            if section:
                columns[section] += 1
            else:
                count += sum(isinstance(each, Formula) for each in cells)
                listed += len(cells)
        for key, more in columns.items():
            fields, rows = self._sections[key].fields, self._sections[key].rows
            more += 0 if key in self._fetched else len(fields) + 2
            count += more * (len(rows) + 1 + INSERTED_ROWS)
        if count > MOST_FORMULAS or listed > MOST_LISTED:
            self.ran_out = True
            return False
        self._fetched |= columns.keys()
        self._kept |= places
        self._formulas, self._listed = count, listed
        return True

    def placed(self, formula: str) -> str:
        """A kept formula with the layout's own placeholders."""

        def reference(match: re.Match[str]) -> str:
            if match[1] != "#":
                return match[0]
            first, count = self._kept[match[2]], len(self._made[match[2]][1])
            rows = f"{first}-{first + count - 1}" if count > 1 else first
            return f"{{{LISTED}.value:{rows}}}"

        return _HELPER.sub(reference, formula)

    def live_columns(self, section: str) -> list[LiveColumn]:
        return [
            LiveColumn(name, self.placed(cells[0].text))
            for name, (of, cells) in self._made.items()
            if of == section and name in self._kept and isinstance(cells[0], Formula)
        ]

    def listed(self) -> list[Content]:
        made = (self._made[name] for name in self._kept)
        cells = (cell for section, each in made if not section for cell in each)
        return [Formula(self.placed(e.text)) if isinstance(e, Formula) else e for e in cells]
