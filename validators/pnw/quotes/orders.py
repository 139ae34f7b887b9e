"""A trial of each order that one country could pick from the lists."""

from collections.abc import Iterator
from functools import cached_property
from threading import get_ident
from typing import Any

from validators.findings import Finding, Place
from validators.pnw.engine.budget import Budget
from validators.pnw.engine.context import Context, PnwTurn
from validators.pnw.engine.opening import as_ruled
from validators.pnw.engine.position import Position
from validators.pnw.military.deployment import deploy
from validators.pnw.military.pricing import Quote
from validators.pnw.model.effects import Quantity
from validators.pnw.model.names import ArmyAction, Undertaking
from validators.pnw.model.notation import Unit
from validators.pnw.model.state import Province
from validators.pnw.politics.decisions import DECISIONS, decide
from validators.pnw.politics.mobilisation import mobilise
from validators.pnw.production.industry import work_in_slot
from validators.pnw.production.slots import INDUSTRY
from validators.pnw.provinces.loans import borrow
from validators.pnw.provinces.occupation import pay_occupation_fees
from validators.pnw.provinces.undertakings import (
    LOANS,
    UNDERTAKINGS,
    demolish_and_choose,
    undertake,
)
from validators.pnw.quotes.trial import Trial, blank_budget, try_row
from validators.pnw.quotes.units import listed_units, unit_quotes
from validators.pnw.science.research import prerequisites
from validators.pnw.society.actions import Gains, take_action
from validators.pnw.society.prosperity import PROSPERITY_ACTIONS

CENTRES = (Undertaking.CENTRE_FOR_CULTURE, Undertaking.CENTRE_FOR_MONEY)
INSTANT = (ArmyAction.MOBILISE, ArmyAction.MOBILISE_IF_ATTACKED, ArmyAction.RAISE_IF_ATTACKED)
_STAND_IN = "?"
_AT_ONCE = (Undertaking.DEMOLISH, Undertaking.SECOND_UNIT)


def quotes_of(turn: PnwTurn, key: str) -> "Quotes":
    """What all countries share is kept with the turn, and so are the last one's trials."""
    kept_as = (__name__, get_ident())  # threads cannot share a session of formulas
    last: Quotes | None = turn.worked_out.get(kept_as)
    if last and last.position.key == key:
        return last
    position = Position(last.position.context if last else Context(as_ruled(turn)), key)
    quotes = turn.worked_out[kept_as] = Quotes(position, last.units if last else None)
    return quotes


class Quotes:
    def __init__(self, position: Position, units: dict[Unit, Quote] | None) -> None:
        self.position = position
        self.budget = blank_budget(position)  # for the rules that only read theirs
        listed = listed_units(position.edition, position.context.notation)
        self.units = units or unit_quotes(self.budget, listed)
        # Orders are tried in a province of their own, unless their price depends on a real one.
        provinces = {_STAND_IN: Province(value=1000), **position.country.provinces}
        self._tried_in = position.settled().supposing(provinces=provinces)

    @cached_property
    def prosperity(self) -> dict[tuple[str, int, str | None], Trial[Gains]]:
        """By field, level and virtue. One centre stands for all, and "" for an empty cell."""
        return {each: self._try_prosperity(*each) for each in self._prosperity_choices()}

    def _prosperity_choices(self) -> Iterator[tuple[str, int, str | None]]:
        edition = self.position.edition
        for action in edition.prosperity:
            choices: list[str | None] = [None]
            if Quantity.USE_VIRTUE in action.effects:
                choices = ["", *edition.virtues]
            elif Quantity.FOUND_CENTRE in action.effects:
                choices = ["", *[*edition.centres][:1]]
            yield from ((action.field, action.level, choice) for choice in choices)

    def _try_prosperity(self, field: str, level: int, choice: str | None) -> Trial[Gains]:
        def play(budget: Budget) -> Gains:
            gains = Gains([], [], [], {})
            take_action(budget, gains, *budget.orders.rows(PROSPERITY_ACTIONS))
            return gains

        target = _STAND_IN if choice in self.position.edition.centres else ""
        cells = {"field": field, "level": level, "choice": choice, "target": target}
        return try_row(self._tried_in, PROSPERITY_ACTIONS, play, **cells)

    @cached_property
    def lacking(self) -> dict[str, list[str]]:
        """By technology: what the country must have before it can start on it (SCI-1)."""
        country = self.position.country
        known = set(country.technologies)
        begun = known | {each.technology for each in country.unfinished_research}
        return {
            name: [e for e in prerequisites(self.budget, name) if e not in known]
            if name not in begun
            else []
            for name in self.position.edition.prices.technologies
        }

    def task(self, task: str) -> Trial[None]:
        """One that is not military."""

        def play(budget: Budget) -> None:
            work_in_slot(budget, self.position.effects, *budget.orders.rows(INDUSTRY))

        return try_row(self._tried_in, INDUSTRY, play, task=task, province=_STAND_IN)

    def undertaking(
        self,
        action: str,
        what: str = "",
        province: str = "",
        now: Position | None = None,
        count: int = 1,
    ) -> Trial[None]:
        """At the prices of `now` if that is given."""

        def play(budget: Budget) -> None:
            if action in _AT_ONCE:
                demolish_and_choose(budget)
            if action in LOANS:
                borrow(budget, now or self.position)
            elif action == Undertaking.OCCUPATION_FEE:
                pay_occupation_fees(budget, deploy(budget))
            else:
                undertake(budget, now or self.position)

        cells = {"action": action, "what": what, "count": count, "province": province or _STAND_IN}
        return try_row(self._tried_in, UNDERTAKINGS, play, **cells)

    def decision(self, decision: str, start: Position | None = None, **cells: Any) -> Trial[None]:
        def play(budget: Budget) -> None:
            decide(budget)
            mobilise(budget)

        return try_row(start or self.position, DECISIONS, play, decision=decision, **cells)

    def to_unlock(self, quantity: Quantity) -> Finding | None:
        """The finding that names the technology behind this quantity, if the country lacks it."""
        budget = blank_budget(self.position)
        budget.check_unlocked(Place(""), quantity.label, quantity, "")
        return Trial(budget, None).bar
