"""Slot counts, resource stocks and manpower caps: pandera schemas over derived figures."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import pandera.polars as pa
import polars as pl

from validators.figures import Amount
from validators.findings import Finding, Place
from validators.schemas import LARGEST, SCALE, failures
from validators.unchanging import unchanging


def _within(used: str, available: str) -> pa.Check:
    return pa.Check(
        lambda data: data.lazyframe.select(pl.col(used) <= pl.col(available)),
        name=f"{used} <= {available}",
    )


@dataclass(frozen=True, eq=False)
class Limit:
    """A schema whose columns are the country, what is counted, what is used and what is there.

    Amounts are whole millionths, for polars has no exact fractions.
    """

    schema: pa.DataFrameSchema

    @staticmethod
    def named(name: str) -> "Limit":
        """A further limit of one game's own."""
        words = {each: pa.Column(pl.String) for each in ("country", "counted")}
        amounts = {each: pa.Column(pl.Int64) for each in ("used", "available")}
        return Limit(pa.DataFrameSchema(words | amounts, _within(*amounts), name=name))


SLOT_COUNTS = Limit(
    pa.DataFrameSchema(
        name="slot counts",
        columns={
            "country": pa.Column(pl.String),
            "slots": pa.Column(pl.String, description="A kind of slot, or the places in one slot"),
            "slots_used": pa.Column(pl.Int64, description="Taken by this turn's orders"),
            "slots_available": pa.Column(
                pl.Int64, description="From provinces, resources and bonuses"
            ),
        },
        checks=_within("slots_used", "slots_available"),
    )
)
RESOURCE_STOCKS = Limit(
    pa.DataFrameSchema(
        name="resource stocks",
        columns={
            "country": pa.Column(pl.String),
            "stock": pa.Column(
                pl.String, description="Money, a resource, points, units or the like"
            ),
            "spent": pa.Column(pl.Int64, description="By orders, trade and upkeep"),
            "available": pa.Column(pl.Int64, description="Opening stock, income and gains"),
        },
        checks=_within("spent", "available"),
    )
)
MANPOWER_CAPS = Limit(
    pa.DataFrameSchema(
        name="manpower caps",
        columns={
            "country": pa.Column(pl.String),
            "pool": pa.Column(pl.String, description="Whose recruits are counted"),
            "manpower_used": pa.Column(
                pl.Int64, description="In the whole game, this turn included"
            ),
            "maximum_manpower": pa.Column(pl.Int64, description="From population and mobilisation"),
        },
        checks=_within("manpower_used", "maximum_manpower"),
    )
)


@unchanging
class Usage:
    """The rules state what is used and what is there; the limit's schema judges it."""

    limit: Limit
    used: Amount
    available: Amount
    excess: Callable[[], Finding]  # called only if the schema fails this row
    counted: str = ""
    # What each row uses, in the order in which a forced advance gives rows up.
    shares: Callable[[], Sequence[tuple[Place, Amount]]] = tuple

    def to_give_up(self) -> list[Place]:
        """The first rows whose shares make up the excess."""
        places, excess = [], self.used - self.available
        for place, share in self.shares():
            if excess > 0:
                places.append(place)
                excess -= share
        return places


def check_limits(usages: Mapping[str, Sequence[Usage]]) -> Iterator[tuple[str, Usage]]:
    """Each usage that fails its limit's schema, with its country."""
    by_limit: dict[Limit, list[tuple[str, Usage]]] = defaultdict(list)
    for country, listed in usages.items():
        for usage in listed:
            by_limit[usage.limit].append((country, usage))
    for limit, rows in by_limit.items():
        cells = [(country, str(each.counted), *_millionths(each)) for country, each in rows]
        types = {name: column.dtype.type for name, column in limit.schema.columns.items()}
        frame = pl.DataFrame(cells, schema=types, orient="row")
        for index, _check in failures(limit.schema, frame):
            yield rows[index]


def _millionths(usage: Usage) -> tuple[int, int]:
    """Used and available. Their exact difference is rounded up, so the least excess still fails."""
    available = math.floor(_bounded(usage.available) * SCALE)
    return available + math.ceil(_bounded(usage.used - usage.available) * SCALE), available


def _bounded(amount: Amount) -> Amount:
    return max(-LARGEST, min(LARGEST, amount))
