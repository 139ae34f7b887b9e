"""What the tables share."""

import zlib
from datetime import UTC, datetime
from typing import TypeVar

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy import Column, DateTime, Dialect, ForeignKey, MetaData, TypeDecorator

from validators.text import Text

T = TypeVar("T")

metadata = MetaData()


class Moment(TypeDecorator[datetime]):
    """UTC. SQLite keeps no time zone, so none is stored in any database."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Json(TypeDecorator[T]):
    """A value of this Python type, kept as JSON text."""

    impl = sa.Text
    cache_ok = True

    def __init__(self, kind: type[T]) -> None:
        super().__init__()
        self.kind, self._adapter = kind, TypeAdapter(kind)

    def process_bind_param(self, value: T | None, dialect: Dialect) -> str | None:
        return None if value is None else self._adapter.dump_json(value).decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> T | None:
        return None if value is None else self._adapter.validate_json(value)


TEXT = Json(Text)


def game_column(*, nullable: bool = False) -> Column[int]:
    return Column("game_id", ForeignKey("games.id"), nullable=nullable, index=True)


def pack(adapter: TypeAdapter[T], value: T, *, lean: bool = False) -> bytes:
    """A dataclass as compressed JSON.

    `lean` leaves out defaults, so use it only where they can never change.
    """
    packer = zlib.compressobj(1)
    pieces, before = [packer.compress(b"{")], b""
    for name in vars(value):  # one at a time: the whole would take twice its size in memory
        alone = adapter.dump_json(value, include={name}, exclude_defaults=lean)
        if member := memoryview(alone)[1:-1]:
            pieces += [packer.compress(before), packer.compress(member)]
            before = b","
    return b"".join([*pieces, packer.compress(b"}"), packer.flush()])


def unpack(adapter: TypeAdapter[T], packed: bytes) -> T:
    return adapter.validate_json(zlib.decompress(packed))
