"""Closed turns. A revision is never changed: closing a turn again adds another."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime

import sqlalchemy as sa
from pydantic import TypeAdapter

from service import clock
from service.store.schema import Moment, game_column, metadata, pack, unpack
from validators.findings import Finding
from validators.game import Report
from validators.rulings import Ruling
from validators.tables import Draft

FORMAT = 1

revisions = sa.Table(
    "revisions",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    game_column(),
    sa.Column("turn", sa.Integer, nullable=False),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("record", sa.LargeBinary, nullable=False),
    sa.Column("actor", sa.Text, nullable=False),
    sa.Column("closed_at", Moment, nullable=False),
)


@dataclass(frozen=True)
class ClosedTurn:
    """All that went into a turn and all that came of it. The game's own parts are JSON."""

    number: int
    edition: str
    opening: str
    submissions: dict[str, int]
    drafts: dict[str, Draft]
    rulings: list[Ruling]
    forced: bool
    left_out: dict[str, list[Finding]]
    reports: dict[str, Report]
    closing: str
    has_news: bool = False  # the first release told none


@dataclass(frozen=True)
class Revision:
    id: int
    turn: int
    actor: str
    closed_at: datetime


_RECORD = TypeAdapter(ClosedTurn)


def add(connection: sa.Connection, game_id: int, closed: ClosedTurn, actor: str) -> None:
    insert = revisions.insert().values(
        game_id=game_id,
        turn=closed.number,
        format=FORMAT,
        record=pack(_RECORD, closed, lean=True),
        actor=actor,
        closed_at=clock.now(),
    )
    connection.execute(insert)


def listed(connection: sa.Connection, game_id: int) -> list[Revision]:
    """Oldest first. Of a turn's revisions the last counts."""
    query = sa.select(revisions.c.id, revisions.c.turn, revisions.c.actor, revisions.c.closed_at)
    query = query.where(revisions.c.game_id == game_id).order_by(revisions.c.id)
    return [Revision(*row) for row in connection.execute(query)]


def load(connection: sa.Connection, revision_id: int) -> ClosedTurn:
    query = sa.select(revisions.c.record).where(revisions.c.id == revision_id)
    return unpack(_RECORD, connection.execute(query).scalar_one())


def renumbered(record: bytes, offsets: Mapping[str, int]) -> bytes:
    """The record for a store in which each table's ids are higher by its offset."""
    closed = unpack(_RECORD, record)
    submissions = {key: each + offsets["submissions"] for key, each in closed.submissions.items()}
    rulings = [replace(each, id=each.id + offsets["rulings"]) for each in closed.rulings]
    return pack(_RECORD, replace(closed, submissions=submissions, rulings=rulings), lean=True)
