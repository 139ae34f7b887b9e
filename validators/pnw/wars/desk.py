"""The outcome of a war as the rulings “War result” and “War or peace”, and back (TURN-5)."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from validators.figures import Result
from validators.pnw.engine.context import Context, PnwTurn
from validators.pnw.engine.opening import as_ruled
from validators.pnw.model.forms import WAR, WAR_RESULT, WarResult, results_that_count
from validators.pnw.model.notation import NotationError, find, listed, written
from validators.pnw.wars.forces import TICKS, forces_of
from validators.rulings import Ruling
from validators.tables import Orders, Value, filled
from validators.wars import (
    NO_COUNTRY,
    Fighting,
    Forces,
    Front,
    Losses,
    Pair,
    WarDesk,
    countries_in,
    pair_of,
)


class PnwWarDesk(WarDesk):
    def __init__(self, turn: PnwTurn) -> None:
        self._context = context = Context(as_ruled(turn))
        self._now = [each for each in turn.rulings if each.first_turn == turn.number]
        countries = context.countries.items()
        self._on_record = {pair_of(key, enemy) for key, each in countries for enemy in each.wars}

    def fronts(self) -> dict[Pair, Front]:
        context = self._context
        results: dict[Pair, dict[str, WarResult]] = defaultdict(dict)
        for key in context.countries:
            for result in (each for each in context.war_results(key) if not _says_nothing(each)):
                results[pair_of(key, result.enemy)][key] = result
        ruled = (pair_of(*each) for each in context.wars_ruled if len(each) > 1)
        return {
            pair: self._front(pair, results.get(pair, {}))
            for pair in sorted({*self._on_record, *results, *ruled})
            if self._is_open(pair)
        }

    def forces(self, country: str, orders: Orders, results: Sequence[Result]) -> Forces:
        return forces_of(self._context, country, orders, results)

    def _is_open(self, pair: Pair) -> bool:
        return pair[0] != pair[1] and all(map(self._context.present, countries_in([pair])))

    def _front(self, pair: Pair, results: Mapping[str, WarResult]) -> Front:
        said = (_fighting(each) for each in results.values())
        fighting = max(said, key=list(Fighting).index, default=Fighting.UNDECIDED)
        goes_on = self._context.wars_ruled.get(frozenset(pair))
        if goes_on is None and (pair in self._on_record or fighting is not Fighting.BATTLE):
            goes_on = pair in self._on_record
        losses = {key: self._losses(key, each) for key, each in results.items()}
        losses = {key: each for key, each in losses.items() if each != Losses()}
        return Front(fighting, goes_on, losses, any(e.names_nobody for e in results.values()))

    def _losses(self, country: str, result: WarResult) -> Losses:
        """What was typed and names nothing is kept as it is, for the GM to see and clear."""
        held = self._context.countries[country].provinces
        return Losses(
            self._units(result.losses),
            self._units(result.damaged),
            tuple(find(each, held) or each for each in listed(result.provinces, held)),
            tuple(each for each in TICKS if getattr(result, each)),
        )

    def _units(self, typed: str) -> dict[str, int]:
        try:
            return self._context.notation.count(typed)
        except NotationError:
            return {typed: 1}

    def rulings(
        self, fronts: Mapping[Pair, Front], attackers: Collection[str]
    ) -> tuple[list[Ruling], list[Ruling]]:
        gone: list[Ruling] = []
        new: list[Ruling] = []
        for country in countries_in(fronts):
            wanted = dict(self._results(country, fronts, country in attackers))
            withdrawn, added = self._replaced(country, wanted)
            gone, new = gone + withdrawn, new + added
        for pair, front in fronts.items():
            old = [e for e in self._now if e.kind == WAR.key and _about(e) == pair]
            state = self._state(pair, front)
            if state != self._context.wars_ruled.get(frozenset(pair)):
                gone += old
                if state is not None:
                    values = filled({"enemy": pair[1], "ended": not state})
                    new.append(self._made(WAR.key, pair[0], values))
        return gone, new

    def _state(self, pair: Pair, front: Front) -> bool | None:
        """Whether to rule that the war goes on, or none where that needs no ruling."""
        is_settled = front.fighting is Fighting.BATTLE and pair not in self._on_record
        differs = front.goes_on != (pair in self._on_record)
        return front.goes_on if NO_COUNTRY not in pair and (differs or is_settled) else None

    def _results(
        self, country: str, fronts: Mapping[Pair, Front], attacks: bool
    ) -> Iterator[tuple[str, dict[str, Value]]]:
        """By enemy. A country must not learn of war orders against it that came to nothing."""
        for pair, front in fronts.items():
            if country not in pair or front.fighting is Fighting.UNDECIDED:
                continue
            enemy, losses = pair[pair[0] == country], front.losses.get(country, Losses())
            fought = front.fighting is not Fighting.NONE
            at_war = front.goes_on or pair in self._on_record
            if fought or at_war or attacks or country in front.losses:
                values: dict[str, Value] = {
                    "fought": fought,
                    "enemy": enemy,
                    "rebels": enemy == NO_COUNTRY,
                    "losses": written(losses.units),
                    "damaged": written(losses.damaged),
                    "provinces": ", ".join(losses.provinces),
                    "skirmish": front.fighting is Fighting.SKIRMISH,
                    **dict.fromkeys(losses.ticks, True),
                }
                yield enemy, {key: each for key, each in values.items() if each}

    def _replaced(
        self, country: str, wanted: Mapping[str, dict[str, Value]]
    ) -> tuple[list[Ruling], list[Ruling]]:
        """A result that stays the same keeps its ruling, and one that changes keeps its reason."""
        made = [e for e in self._now if (e.kind, e.country) == (WAR_RESULT.key, country)]
        counting = {str(each.values.get("enemy") or ""): each for each in results_that_count(made)}
        kept = [e for e in counting.values() if not self._is_open(_about(e))]
        if not wanted:
            kept += [e for e in counting.values() if _says_nothing(WAR_RESULT.build(e.values))]
        new: list[Ruling] = []
        for enemy, values in wanted.items():
            old = counting.get(enemy)
            if old and {key: each for key, each in old.values.items() if each} == values:
                kept.append(old)
            else:
                ruling = self._made(WAR_RESULT.key, country, values)
                new.append(replace(ruling, reason=old.reason, secret=old.secret) if old else ruling)
        return [each for each in made if each not in kept], new

    def _made(self, kind: str, country: str, values: dict[str, Value]) -> Ruling:
        return Ruling(0, kind, country, values, self._context.year, self._context.year)


def _about(ruling: Ruling) -> Pair:
    return pair_of(ruling.country or "", str(ruling.values.get("enemy") or ""))


def _fighting(result: WarResult) -> Fighting:
    return (
        Fighting.BATTLE if result.is_war else Fighting.SKIRMISH if result.fought else Fighting.NONE
    )


def _says_nothing(result: WarResult) -> bool:
    """The desk's one-click answer, “Nobody fought”."""
    told = (result.fought, result.conditional, result.losses, result.damaged, result.provinces)
    return result.names_nobody and not any(told)
