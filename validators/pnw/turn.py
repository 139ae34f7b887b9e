"""The phases of a turn, in their order (TURN-1, TURN-2, TURN-5).

A phase writes to its country's ledger, report and closing state. Anything else that it needs is
an argument, and anything that a later phase needs from it is returned.
"""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from validators.figures import Figure
from validators.game import Played
from validators.pnw import closing, news
from validators.pnw.additions.playing import added_turn
from validators.pnw.engine.budget import Budget
from validators.pnw.engine.context import Context, PnwTurn
from validators.pnw.engine.grants import Grants
from validators.pnw.engine.ledger import Ledger
from validators.pnw.engine.logistics import cut_off_at_close, reconnect
from validators.pnw.engine.opening import rule_opening
from validators.pnw.engine.position import Position
from validators.pnw.engine.prices import carry_prices_over, take_stated_prices
from validators.pnw.engine.report import Reporter
from validators.pnw.engine.rulings import StateRulings
from validators.pnw.foreign import deals
from validators.pnw.foreign.agreement_news import tell_of_agreements
from validators.pnw.foreign.deliveries import trade
from validators.pnw.foreign.intelligence import spy
from validators.pnw.foreign.routes import build_routes
from validators.pnw.foreign.satellites import look_for_satellites, run_satellites
from validators.pnw.foreign.talk_reports import report_talks
from validators.pnw.foreign.talks import Talks, negotiate
from validators.pnw.foreign.treaties import apply_treaties, closing_treaties
from validators.pnw.military.deployment import at_home, deploy
from validators.pnw.military.formations import give_orders, serve_platforms
from validators.pnw.military.manpower import count_manpower, man_equipment
from validators.pnw.military.supplies import refund_supplies, supply_army
from validators.pnw.model.names import Stock
from validators.pnw.model.state import Country, World
from validators.pnw.orders import TABLES
from validators.pnw.politics.decisions import decide
from validators.pnw.politics.mobilisation import check_lowering, mobilise
from validators.pnw.production.industry import make_supplies, produce
from validators.pnw.provinces.colonies import Claims, colonise, settle_colonies, withhold
from validators.pnw.provinces.loans import borrow
from validators.pnw.provinces.occupation import pay_occupation_fees
from validators.pnw.provinces.places import ask_for_capitals, ask_which_is_meant, warn_of_isolation
from validators.pnw.provinces.undertakings import demolish_and_choose, undertake
from validators.pnw.reports import summary
from validators.pnw.reports.posts import check_posts
from validators.pnw.science.research import research
from validators.pnw.science.teams import found_teams, upgrade_skills
from validators.pnw.society import population
from validators.pnw.society.actions import Gains, spend_prosperity
from validators.pnw.society.income import credit_income
from validators.pnw.society.story import adjust, settle_story
from validators.tables import Orders

_GIVEN_UP = {each.key: each.given_up for each in TABLES}


class Worked(NamedTuple):
    """What a country's orders leave to settle once all countries have acted."""

    now: Position  # with all that counts in this turn
    supply_slots: int
    claims: Claims
    refundable: dict[Stock, Fraction]


def play(
    turn: PnwTurn, orders: Mapping[str, Orders], failed: frozenset[str] = frozenset()
) -> Played[World]:
    """A forced turn is played again without the deals that `failed`, for a side could not pay."""
    given = turn
    before = turn.state
    turn, early = rule_opening(turn)
    context = Context(turn)
    added = added_turn(context, orders)
    given_up = _GIVEN_UP | added.given_up if added else _GIVEN_UP
    budgets = {
        key: open_budget(Position(context, key), orders[key], early.grants[key], given_up)
        for key in sorted(orders)
    }
    countries = {
        key: budgets[key].closing if key in budgets else country.working_copy()
        for key, country in context.countries.items()
    }

    # Phases I and II: prosperity points and decisions count at once, then all else is done.
    gains = {key: spend_prosperity(budget) for key, budget in budgets.items()}
    for budget in budgets.values():
        decide(budget)
        mobilise(budget)
    talks = negotiate(turn, orders)
    plans = trade(budgets, countries, talks, failed)
    worked = {}
    for key, budget in budgets.items():
        embargoed_by = [each for each in budgets if key in countries[each].embargoes]
        worked[key] = _work(budget, gains[key], plans[key], embargoed_by, countries)
        if added:
            added.settle(budget)
    contested = settle_colonies(budgets, {key: each.claims for key, each in worked.items()})
    routes = build_routes(budgets, turn.state.routes)
    for key, country in countries.items():
        if key in budgets:
            news.tell_of_work(budgets[key])
        closing.finish_works(country, turn.number)

    # Phase III: war results, and the GM's other rulings.
    late = StateRulings(turn, countries, routes)
    late.apply(at_start=False)
    enemies = {key: set(countries[key].wars) for key in budgets}
    late.undo_expired()
    closing.report_rulings(budgets, early, late)
    apply_treaties(budgets, talks, countries, late.routes, [*early.moves, *late.moves])
    news.Herald(context, budgets).tell_of_rulings(before, early, late)
    ask_which_is_meant(context, budgets)
    ask_for_capitals(budgets, before, [*early.moves, *late.moves])

    for key, budget in budgets.items():
        cut_off_at_close(context, key, countries)
        warn_of_isolation(budget)
        value = summary.closing_value(budget, early.value_changes[key], late.value_changes[key])
        people = _close(budget, worked[key], enemies[key], countries)
        _sum_up(budget, people, value, last=late.last_year == turn.number)
    for key, claims in contested.items():
        withhold(budgets[key], claims)
    if turn.forced and (unpaid := deals.unpayable(budgets, talks, failed)):
        return play(given, orders, failed | unpaid)
    for country in countries.values():
        reconnect(country)

    changes = {"countries": countries, "routes": late.routes, "last_year": late.last_year}
    changes |= _close_talks(turn, budgets, talks, failed)
    reports = {key: budgets[key].report.written for key in orders}
    usages = {key: budgets[key].report.hand_over_usages() for key in orders}
    played = Played(turn.state.model_copy(update=changes), reports, usages)
    return added.joined_to(played) if added else played


def _close_talks(
    turn: PnwTurn, budgets: Mapping[str, Budget], talks: Talks, failed: frozenset[str]
) -> dict[str, object]:
    """Tell each country of its offers and agreements, and return what the world keeps of them."""
    for budget in budgets.values():
        report_talks(budget, talks, failed)
        deals.tell_of_failures(budget, talks, failed)
        tell_of_agreements(budget, talks, failed)
    return {
        "deals": deals.closing_deals(talks, turn.number, failed),
        "treaties": closing_treaties(talks, turn.number),
        "posts": check_posts(budgets, talks, turn.state.posts),
    }


def open_budget(
    start: Position, orders: Orders, grants: Grants, given_up: Mapping[str, int]
) -> Budget:
    ledger = Ledger(start.country, start.edition.numbers, given_up)
    report = Reporter(start.context.turn, start.key)
    for table in TABLES:
        for row in orders.faulty(table):
            ledger.doubtful.update(table.might_supply(start.edition, row.values))
    prices = take_stated_prices(start, orders, report)
    budget = Budget(start, orders, prices, grants, ledger, report)
    carry_prices_over(budget)
    found_teams(budget)
    summary.publish_opening(budget)
    return budget


def _work(
    budget: Budget,
    gains: Gains,
    plans: set[str],
    embargoed_by: list[str],
    countries: Mapping[str, Country],
) -> Worked:
    now = demolish_and_choose(budget).plus(gains.effects)
    skills = upgrade_skills(budget)
    undertake(budget, now)
    borrow(budget, now)
    credit_income(budget, embargoed_by)
    now = now.plus(research(budget, now, skills, gains.research, plans))
    spy(budget, now, skills, gains.intelligence)
    deployment = deploy(budget)
    supply_slots = produce(budget, now, at_home(budget, deployment))
    man_equipment(budget, now.effects, deployment)
    give_orders(budget, now.effects, deployment, countries)
    budget.closing.last_turn.fees_paid = fees_paid = pay_occupation_fees(budget, deployment)
    serve_platforms(budget, deployment, fees_paid)
    claims = colonise(budget, now.effects, gains.colonies)
    refundable = supply_army(budget, deployment)
    run_satellites(budget, countries)
    settle_story(budget)
    adjust(budget)
    return Worked(now, supply_slots, claims, refundable)


def _close(
    budget: Budget, worked: Worked, enemies: set[str], countries: Mapping[str, Country]
) -> Figure:
    """Settle the country's accounts, and return its population."""
    effects = worked.now.effects
    closing.take_ruled_stability(budget)
    closing.extract(budget, countries)
    make_supplies(budget, effects, worked.supply_slots)
    refund_supplies(budget, worked.refundable)
    population.consume(budget, effects)
    population.keep_slaves(budget, effects)
    people = population.grow(budget, effects)
    check_lowering(budget, worked.now)
    count_manpower(budget, worked.now)
    closing.settle_peace(budget, effects, enemies)
    closing.close_accounts(budget)
    closing.warn_of_collapse(budget)
    closing.check_caravans(budget, effects)
    look_for_satellites(budget, countries)
    return people


def _sum_up(budget: Budget, people: Figure, value: Figure, last: bool) -> None:
    ahead = Position(budget.context, budget.key, budget.closing, budget.year + 1)
    budget.report.note_samples()
    population.review_wealth(budget, ahead)
    budget.report.publish_announcements()
    summary.show_closing(budget, people, value, last)
    summary.forecast(budget, ahead)
