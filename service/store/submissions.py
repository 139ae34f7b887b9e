"""What players handed in, kept as received and never changed."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

import sqlalchemy as sa

from service import clock
from service.store.games import GameRow
from service.store.schema import TEXT, Moment, game_column, metadata
from validators.text import Text

files = sa.Table(
    "files",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("content", sa.LargeBinary, nullable=False),
)
submissions = sa.Table(
    "submissions",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    game_column(),
    sa.Column("turn", sa.Integer, nullable=False),
    sa.Column("country", sa.Text),
    sa.Column("digest", sa.ForeignKey("files.digest"), nullable=False),
    sa.Column("filename", sa.Text, nullable=False),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("actor", sa.Text, nullable=False),
    sa.Column("received_at", Moment, nullable=False),
    sa.Column("refusal", TEXT),
    sa.Column("aside", sa.Text),
    sa.Index("ix_submissions_turn", "game_id", "turn"),
)
_CONTENT = sa.select(files.c.content).where(files.c.digest == sa.bindparam("digest"))


class Source(StrEnum):
    """Where a submission came from, which also tells what its content is."""

    FILE = "file"  # an uploaded workbook, as received
    GOOGLE = "google"  # the cells that were pulled, as JSON
    TABLE = "table"  # the rows that a referee entered, as JSON
    FORM = "form"  # the text that was typed into the form, as JSON


class Aside(StrEnum):
    """Why a sound budget does not count."""

    DOUBTED = "doubted"  # it seems older or blank, and a page asks whether it should count
    DECLINED = "declined"  # the answer was no
    BACK_FILL = "back-fill"  # for a closed turn, and not committed
    COMMITTED = "committed"  # a back-fill, of which a copy now counts
    DROPPED = "dropped"  # it came in during a reopening that was dropped


@dataclass(frozen=True)
class Submission:
    id: int
    game_id: int
    turn: int
    country: str | None  # none: a refused file that names no country
    digest: str
    filename: str
    source: Source
    actor: str
    received_at: datetime
    refusal: Text | None  # why it does not count
    aside: Aside | None = None

    @property
    def readable(self) -> bool:
        return self.refusal is None or self.aside is not None


def add(
    connection: sa.Connection,
    game: GameRow,
    country: str | None,
    content: bytes,
    filename: str,
    source: Source,
    actor: str,
    refusal: Text | None = None,
    at: datetime | None = None,
    aside: Aside | None = None,
) -> int:
    """Returns its id. `at` is when it arrived, if that was earlier than now."""
    insert = submissions.insert().values(
        game_id=game.id,
        turn=game.turn,
        country=country,
        digest=keep_file(connection, content),
        filename=filename,
        source=source,
        actor=actor,
        received_at=at or clock.now(),
        refusal=refusal,
        aside=aside,
    )
    return int(connection.execute(insert.returning(submissions.c.id)).scalar_one())


def set_aside(connection: sa.Connection, ids: Collection[int], aside: Aside | None) -> None:
    connection.execute(submissions.update().where(submissions.c.id.in_(ids)).values(aside=aside))


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def keep_file(connection: sa.Connection, content: bytes) -> str:
    digest = digest_of(content)
    if connection.scalar(sa.select(files.c.digest).where(files.c.digest == digest)) is None:
        connection.execute(files.insert().values(digest=digest, content=content))
    return digest


def content(connection: sa.Connection, digest: str) -> bytes:
    return bytes(connection.execute(_CONTENT, {"digest": digest}).scalar_one())


def of_turn(
    connection: sa.Connection,
    game_id: int,
    turn: int,
    country: str | None = None,
    also: Collection[Aside] = (),
) -> list[Submission]:
    """Oldest first; all of them, or one country's. Of those set aside, the doubted and `also`."""
    aside = submissions.c.aside
    query = submissions.select().filter_by(game_id=game_id, turn=turn).order_by(submissions.c.id)
    query = query.where(sa.or_(aside.is_(None), aside.in_([Aside.DOUBTED, *also])))
    found = connection.execute(query if country is None else query.filter_by(country=country))
    return [
        Submission(
            **{
                **row,
                "source": Source(row["source"]),
                "aside": row["aside"] and Aside(row["aside"]),
            }
        )
        for row in found.mappings()
    ]
