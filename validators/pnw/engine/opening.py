"""The turn as it opens: with the GM's early rulings, and with what the map cuts off."""

from dataclasses import replace

from validators.pnw.engine.context import PnwTurn
from validators.pnw.engine.logistics import as_mapped
from validators.pnw.engine.prices import APPROVED, with_prices
from validators.pnw.engine.rulings import StateRulings
from validators.pnw.engine.survey import atlas_in
from validators.pnw.model import forms
from validators.pnw.model.notation import Notation


def as_ruled(turn: PnwTurn) -> PnwTurn:
    """The turn with approved prices in its list, and with the rulings that count from its start."""
    return rule_opening(turn)[0]


def rule_opening(turn: PnwTurn) -> tuple[PnwTurn, StateRulings]:
    """The map is surveyed once a turn, however many sheets are made of it."""
    if not atlas_in(turn):
        return _with_early_rulings(turn)
    return turn.once(rule_opening, lambda: _on_the_map(*_with_early_rulings(turn)))


def _on_the_map(ruled: PnwTurn, applied: StateRulings) -> tuple[PnwTurn, StateRulings]:
    return as_mapped(ruled), applied


def _with_early_rulings(turn: PnwTurn) -> tuple[PnwTurn, StateRulings]:
    edition = turn.edition
    if prices := [forms.PRICE.build(e.values) for e in turn.rulings if e.kind == forms.PRICE.key]:
        approved = with_prices(edition.prices, prices, Notation(edition), APPROVED)
        edition = edition.model_copy(update={"prices": approved})
    turn = replace(turn, edition=edition)
    applied = StateRulings(turn, dict(turn.state.countries), dict(turn.state.routes))
    if not any(applied.due(at_start=True)):
        return turn, applied
    for key in _involved(turn):
        applied.countries[key] = applied.countries[key].working_copy()
    applied.apply(at_start=True)
    world = turn.state.model_copy(update={"countries": applied.countries})
    return replace(turn, state=world), applied


def _involved(turn: PnwTurn) -> set[str]:
    """The countries that the rulings can change."""
    countries = turn.state.countries
    named = {str(each) for e in turn.rulings for each in (e.country, e.values.get("other"))}
    named &= countries.keys()
    owners = {each.owner for key in named for each in countries[key].provinces.values()}
    return named | (owners & countries.keys())
