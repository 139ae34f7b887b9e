"""Exact amounts that carry their working."""

import math
from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction

from validators.text import Audience, Text, exact
from validators.unchanging import unchanging
from validators.unknown import larger, smaller

Amount = int | Fraction


def total(amounts: Iterable[Amount]) -> Fraction:
    """Most amounts are whole, and those add up many times faster as integers."""
    whole = 0
    rest: list[Fraction] = []
    for each in amounts:
        if each.denominator == 1:
            whole += each.numerator
        else:
            rest.append(exact(each))
    return sum(rest, exact(whole))


class Operation(StrEnum):
    TERM = "term"
    SUM = "sum"
    PRODUCT = "product"
    QUOTIENT = "quotient"
    MAX = "max"
    MIN = "min"
    FLOOR = "floor"
    CEIL = "ceil"


@unchanging
class Figure:
    """A term with its source and rule, or an operation on other figures."""

    value: Fraction
    source: Text | None = None
    rule: str = ""
    operation: Operation = Operation.TERM
    parts: tuple["Figure", ...] = ()
    percent: bool = False  # shown as a percentage: a value of 1/4 reads 25%
    audience: Audience = Audience.COUNTRY  # who may read the source; the amount always shows

    @staticmethod
    def sum(*parts: "Figure") -> "Figure":
        kept = tuple(part for part in parts if part.value)
        if len(kept) == 1:
            return kept[0]
        return Figure(total(part.value for part in kept), operation=Operation.SUM, parts=kept)

    def times(self, factor: "Figure") -> "Figure":
        return Figure(self.value * factor.value, operation=Operation.PRODUCT, parts=(self, factor))

    def over(self, divisor: "Figure") -> "Figure":
        value = self.value / divisor.value
        return Figure(value, operation=Operation.QUOTIENT, parts=(self, divisor))

    def at_least(self, bound: "Figure") -> "Figure":
        """A bound shows in the working only where it bites; so do the roundings below."""
        return self._changed_to(larger(self.value, bound.value), Operation.MAX, bound)

    def at_most(self, bound: "Figure") -> "Figure":
        return self._changed_to(smaller(self.value, bound.value), Operation.MIN, bound)

    def floor(self) -> "Figure":
        return self._changed_to(exact(math.floor(self.value)), Operation.FLOOR)

    def ceil(self) -> "Figure":
        return self._changed_to(exact(math.ceil(self.value)), Operation.CEIL)

    def _changed_to(self, value: Fraction, operation: Operation, *others: "Figure") -> "Figure":
        if value == self.value:
            return self
        return Figure(value, operation=operation, parts=(self, *others))

    def terms(self) -> list["Figure"]:
        if self.operation is Operation.TERM:
            return [self]
        return [leaf for part in self.parts for leaf in part.terms()]


def term(
    amount: Amount,
    source: Text | None = None,
    rule: str = "",
    audience: Audience = Audience.COUNTRY,
) -> Figure:
    return Figure(exact(amount), source, rule, audience=audience)


def percent(
    points: Amount,
    source: Text | None = None,
    rule: str = "",
    audience: Audience = Audience.COUNTRY,
) -> Figure:
    return Figure(exact(points) / 100, source, rule, percent=True, audience=audience)


Fact = bool | str | list[str]
SEALED_NOTICE = "Sealed."  # the key of the result that names those which are sealed


@unchanging
class Result:
    """One derived value of a turn: a figure, or a fact such as famine or the army's make-up."""

    key: str  # public: its name in rule cases and in the JSON
    label: Text
    group: Text
    figure: Figure | None = None
    fact: Fact | None = None
    wording: Text | None = None  # how to say the fact, where it is a key
    audience: Audience = Audience.COUNTRY
    opening: bool = False  # known as the turn opens, so the issued sheet shows it
    sealed: bool = False  # until the turn closes, it would give away a die or another's orders

    def unsealed(self) -> "Result":
        return replace(self, sealed=False) if self.sealed else self

    def is_seen_by(self, viewer: Audience) -> bool:
        return self.audience.includes(viewer) and (viewer is Audience.GM or not self.sealed)

    @property
    def value(self) -> Fraction | Fact | None:
        return self.fact if self.figure is None else self.figure.value
