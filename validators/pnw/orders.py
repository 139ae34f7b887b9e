"""The tables of a budget, and what a new sheet comes filled with."""

from dataclasses import replace
from typing import Any

from validators.findings import Place, Problem, Severity
from validators.pnw.engine.context import Context, PnwTurn
from validators.pnw.engine.opening import as_ruled
from validators.pnw.engine.position import Position
from validators.pnw.engine.prices import STATED_PRICES
from validators.pnw.engine.slots import SlotTable
from validators.pnw.engine.table import OrderTable
from validators.pnw.foreign.intelligence import INTELLIGENCE
from validators.pnw.foreign.routes import ROUTES
from validators.pnw.foreign.talks import OFFERS, REPLIES
from validators.pnw.foreign.trade import TRADE
from validators.pnw.military.deployment import ARMY_ACTIONS, FORMATIONS
from validators.pnw.model.state import Status
from validators.pnw.politics.decisions import DECISIONS
from validators.pnw.production.slots import INDUSTRY
from validators.pnw.provinces.colonies import COLONISE
from validators.pnw.provinces.undertakings import UNDERTAKINGS
from validators.pnw.science.research import RESEARCH
from validators.pnw.science.teams import SKILLS
from validators.pnw.society.prosperity import PROSPERITY_ACTIONS
from validators.pnw.society.story import STORY
from validators.spelling import fold
from validators.tables import Draft, Rows
from validators.text import _

COUNTRY_LEFT = Problem(
    "country-left",
    _("{country} has left the game, so this row does nothing."),
    _("Clear it."),
    _("A sheet may be older than a country's leaving. Rows that name it are passed over."),
    Severity.WARNING,
    stops_row=True,
)


TABLES: tuple[OrderTable[Any], ...] = (  # as they stand down the sheet
    *(PROSPERITY_ACTIONS, INDUSTRY, RESEARCH, INTELLIGENCE, COLONISE, UNDERTAKINGS),
    *(OFFERS, REPLIES, TRADE, DECISIONS, SKILLS, STORY),
    *(FORMATIONS, ARMY_ACTIONS, ROUTES, STATED_PRICES),
)
SLOT_TABLES = [each for each in TABLES if isinstance(each, SlotTable)]
if _unlisted := [each.key for each in OrderTable.declared if each not in TABLES]:
    raise TypeError(f"Order tables that are not in TABLES: {_unlisted}")


def passive_turn(turn: PnwTurn, key: str) -> Rows:
    """The standing orders, cut to what the country can still do."""
    position = Position(Context(as_ruled(turn)), key)
    carried = position.country.last_turn.standing_orders
    rows = {each.key: list(each.standing(position, carried.get(each.key, []))) for each in TABLES}
    for table in SLOT_TABLES:
        del rows[table.key][int(table.slots(position, position.effects).value) :]
    return {table: listed for table, listed in rows.items() if listed}


def without_departed(turn: PnwTurn, draft: Draft) -> Draft:
    """The draft with a warning in place of each row that names a country which has left."""
    countries = turn.state.countries
    departed = {
        fold(name): each.name
        for key, each in countries.items()
        if each.status is Status.LEFT
        for name in (key, each.name, *each.former_names)
    }
    warnings = [
        COUNTRY_LEFT.at(Place(table.key, row.number, column.key), country=departed[fold(name)])
        for table in (TABLES if departed else ())
        for column in table.columns
        if column.options == "countries"
        for row in draft.rows.get(table.key, ())
        if fold(name := str(row.values.get(column.key) or "")) in departed
        and (name not in countries or countries[name].status is Status.LEFT)
    ]
    gone = {(each.place.table, each.place.row) for each in warnings if each.place}
    rows = {
        key: [e for e in listed if (key, e.number) not in gone]
        for key, listed in draft.rows.items()
    }
    return replace(draft, rows=rows, findings=[*draft.findings, *warnings]) if gone else draft
