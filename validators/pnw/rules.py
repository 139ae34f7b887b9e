"""Post Nuclear World as the shared engine sees it."""

from collections.abc import Collection, Mapping

from validators.agreements import Register
from validators.figures import Result
from validators.game import CountedOn, Deadline, Played, ReEdits, Report, Rules, Seat, Structure
from validators.geography.atlas import Holdings
from validators.own.play.results import OPENING
from validators.pnw.additions import structure as added
from validators.pnw.additions.offers import added_offers
from validators.pnw.additions.playing import ADDED
from validators.pnw.dependencies import bearing_on
from validators.pnw.engine.context import Context, PnwTurn
from validators.pnw.engine.opening import as_ruled
from validators.pnw.engine.table import Closes
from validators.pnw.foreign import talks
from validators.pnw.foreign.disputes import TRADE_DISPUTED
from validators.pnw.foreign.expectations import counted_on
from validators.pnw.hosted.program import hosted_of
from validators.pnw.model.agreement_forms import DEALING
from validators.pnw.model.edition import Edition
from validators.pnw.model.forms import FORMS, WAR, WAR_RESULT
from validators.pnw.model.names import Stock
from validators.pnw.model.state import Status, World
from validators.pnw.options import all_options
from validators.pnw.orders import TABLES, passive_turn, without_departed
from validators.pnw.provinces.places import holdings
from validators.pnw.quotes.offers import offers
from validators.pnw.quotes.orders import quotes_of
from validators.pnw.remaining import remaining
from validators.pnw.reports.posts import REUSED
from validators.pnw.turn import play
from validators.pnw.wars.desk import PnwWarDesk
from validators.rulings import Ruling
from validators.schemas import check_tables
from validators.tables import Draft, Offers, Options, Orders, Rows
from validators.text import Audience, _

_CLOSED_EARLY = tuple(each.key for each in TABLES if each.closes is Closes.TRADE)
STRUCTURE = Structure(  # TURN-3 to TURN-7
    TABLES,
    FORMS,
    headline=("closing.value", *(f"closing.{stock}" for stock in Stock), "score"),
    comparable=(
        *(
            f"closing.{e}"
            for e in ("value", "population", "stability", "reputation", "mobilisation")
        ),
        *(f"closing.{stock}" for stock in Stock),
        f"next.income.{Stock.MONEY}",
        "score",
    ),
    deadlines=(
        Deadline(Closes.TRADE.value, _("Trade deadline"), _CLOSED_EARLY),
        Deadline(Closes.ORDERS.value, _("Orders deadline")),
    ),
    barred_when_absent=tuple(each.key for each in TABLES if each.barred_when_absent),
    war_forms=(WAR_RESULT.key, WAR.key),
    result_form=WAR_RESULT.key,
    re_edits=ReEdits(
        tuple(each.key for each in TABLES if each.re_editable),
        _("You fought, or a delivery to you failed. With the GM's consent you may still change:"),
        _(
            "This country fought, or a delivery to it failed. What the rules let it re-edit is"
            " ticked; check that no slot was making something for another country."
        ),
        _("Slots may still be re-edited by {countries}."),
    ),
    disputes=(TRADE_DISPUTED.code,),
    posts=("announcement", REUSED.code),
    has_register=True,
    dealing=DEALING,
    routine={
        "announcement": _("Posts to check on the forum"),
        REUSED.code: _("Posts cited for two matters"),
        "declared-geography": _("Claims to check against the map"),
    },
)


class PostNuclearWorld(Rules[Edition, World]):
    key = "pnw"
    edition_type = Edition
    state_type = World

    def structure(self, edition: Edition) -> Structure:
        is_usual = not (edition.additions or edition.sections_off)
        return STRUCTURE if is_usual else added.structure_of(STRUCTURE, edition)

    def seats(self, turn: PnwTurn) -> list[Seat]:
        return [
            Seat(key, country.name, tuple(country.former_names))
            for key, country in turn.state.countries.items()
            if country.status is Status.PLAYING
        ]

    def options(self, turn: PnwTurn) -> Mapping[str, Options]:
        turn = as_ruled(turn)
        options = all_options(turn)
        return added.with_lists(options, turn) if turn.edition.additions else options

    def standing_orders(self, turn: PnwTurn, country: str) -> Rows:
        rows = dict(passive_turn(turn, country))
        if turn.edition.additions:
            rows |= added.standing_orders(as_ruled(turn), country)
        return {key: each for key, each in rows.items() if key not in turn.edition.sections_off}

    def offers(self, turn: PnwTurn, country: str) -> Offers:
        quotes = quotes_of(turn, country)
        return {**added_offers(quotes.position.context, country), **offers(quotes)}

    def play(self, turn: PnwTurn, orders: Mapping[str, Orders]) -> Played[World]:
        played = play(turn, orders)
        for report in played.reports.values() if turn.edition.sections_off else ():
            added.leave_out_sections(turn.edition, report)
        return played

    def without_outdated(self, turn: PnwTurn, draft: Draft) -> Draft:
        if turn.edition.sections_off:
            draft = added.without_sections(turn.edition, draft)
        return without_departed(turn, draft)

    def bearing_on(
        self, turn: PnwTurn, country: str, drafts: Mapping[str, Draft]
    ) -> Collection[str]:
        if turn.edition.additions and hosted_of(turn.edition).is_sealed:
            return drafts.keys()
        return bearing_on(turn, country, drafts)

    def register(self, turn: PnwTurn, drafts: Mapping[str, Draft]) -> Register:
        current = {key: self.without_outdated(turn, each) for key, each in drafts.items()}
        tables = (talks.OFFERS, talks.REPLIES)
        return talks.register(turn, check_tables(tables, current, self.options(turn)))

    def said_to(
        self, turn: PnwTurn, country: str, drafts: Mapping[str, Draft]
    ) -> Mapping[str, Draft]:
        return talks.said_to(turn, country, drafts)

    def counted_on(self, turn: PnwTurn, country: str, draft: Draft) -> CountedOn:
        return counted_on(turn, country, draft, {each.key for each in self.seats(turn)})

    def is_secret(self, turn: PnwTurn, ruling: Ruling) -> bool:
        return bool(turn.edition.additions) and added.is_secret(turn.edition, ruling)

    def unseated(self, turn: PnwTurn) -> dict[str, str]:
        countries = as_ruled(turn).state.countries.items()
        return {key: each.name for key, each in countries if each.status is Status.NPC}

    def war_desk(self, turn: PnwTurn) -> PnwWarDesk:
        return PnwWarDesk(turn)

    def opening_figures(self, report: Report) -> dict[str, Result]:
        stats = (each for each in report.results if each.key.startswith(ADDED + OPENING))
        return {each.key.replace(OPENING, "", 1): each for each in stats} | {
            "closing." + each.key.removeprefix("opening."): each
            for each in report.results
            if each.opening or each.key.startswith("opening.")
        }

    def remaining(self, report: Report) -> list[Result]:
        return remaining(report)

    def outlook(self, report: Report) -> list[Result]:
        """A fact that is true, such as famine, comes first."""
        coming = [e for e in report.results if e.key.startswith("next.") and e.fact is not False]
        return sorted(coming, key=lambda each: each.fact is not True)

    def holdings(self, turn: PnwTurn, viewer: Audience, country: str = "") -> Holdings | None:
        return holdings(Context(as_ruled(turn)), viewer, country)

    def finished(self, turn: PnwTurn) -> bool:
        return turn.state.last_year is not None and turn.number > turn.state.last_year


RULES = PostNuclearWorld()
