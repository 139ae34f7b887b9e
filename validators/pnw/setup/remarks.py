"""What a GM should know of a set-up that is sound."""

from collections.abc import Iterator

from validators.findings import Finding
from validators.pnw.engine.context import PnwTurn
from validators.pnw.engine.opening import rule_opening
from validators.pnw.model.edition import Edition, Prices, default_edition
from validators.pnw.model.notation import GENERATIONS, Notation, series
from validators.pnw.model.state import Country, Status, World
from validators.pnw.setup import problems
from validators.pnw.setup.country import has_placeholder_government
from validators.pnw.setup.labels import count_samples, figure_of
from validators.text import joined

_UNMANNED = "missiles"


def remarks(turn: PnwTurn) -> list[Finding]:
    edition, prices = turn.edition, turn.edition.prices
    countries = [each for each in turn.state.countries.values() if each.status is not Status.LEFT]
    playing = [each for each in countries if each.status is Status.PLAYING]
    provinces = [each for country in countries for each in country.provinces.values()]
    structures = [name for province in provinces for name in province.structures]
    technologies = [*(name for each in countries for name in each.technologies), *_needed(prices)]
    undescribed = [e for e in playing if e.provinces and has_placeholder_government(e, edition)]
    concerned = (
        (problems.OVERRULED, _overruled(turn)),
        (problems.ONE_SIDED_WARS, _one_sided_wars(turn.state)),
        (problems.NO_RECRUITS, _without_recruits(edition)),
        (problems.PLACEHOLDER_GOVERNMENT, (each.name for each in undescribed)),
        (problems.SKIPPED_GENERATIONS, (e for each in countries for e in _skipped(each, prices))),
        (problems.UNLISTED_UNITS, _unlisted_units(countries, edition)),
        (problems.SAMPLE_DETAILS, _with_sample_details(prices)),
        (problems.UNLISTED, (each for each in technologies if each not in prices.technologies)),
        (problems.UNLISTED_STRUCTURES, (e for e in structures if e not in prices.structures)),
        (problems.EMPTY_COUNTRIES, (each.name for each in playing if not each.provinces)),
    )
    samples = count_samples(edition)
    found = [problems.SAMPLES.at(None, count=samples)] if samples else []
    for problem, names in concerned:
        if distinct := list(dict.fromkeys(names)):
            found.append(problem.at(None, names=joined(distinct)))
    return found


def _needed(prices: Prices) -> Iterator[str]:
    for listed in (prices.units, prices.specialisations, prices.structures, prices.technologies):
        yield from (name for entry in listed.values() for name in entry.needs)


def _overruled(turn: PnwTurn) -> Iterator[str]:
    ruled = rule_opening(turn)[0].edition.prices
    for kind, listed in turn.edition.prices:
        for name, entry in listed.items():
            if figure_of(entry) != figure_of(getattr(ruled, kind)[name]):
                yield name


def _one_sided_wars(world: World) -> Iterator[str]:
    """Only against players: an NPC has no sheet on which to agree."""
    for key, country in world.countries.items():
        for enemy in (world.countries[each] for each in country.wars if each in world.countries):
            if enemy.status is Status.PLAYING and key not in enemy.wars:
                yield f"{country.name} → {enemy.name}"


def _without_recruits(edition: Edition) -> Iterator[str]:
    notation = Notation(edition)
    for name, price in edition.prices.units.items():
        category = notation.reads(name) and notation.class_of(name).category
        if not price.recruits and category != _UNMANNED:
            yield name


def _unlisted_units(countries: list[Country], edition: Edition) -> Iterator[str]:
    notation, prices = Notation(edition), edition.prices
    held = [name for each in countries for name in (*each.army, *each.equipment, *each.damaged)]
    held += [work.name for each in countries for work in each.works if work.kind != "structure"]
    for name in filter(notation.reads, held):
        unit = notation.unit(name)
        known = str(unit.plain) in prices.units and all(
            each in prices.specialisations or f"{unit.kind} {each}" in edition.unit_classes
            for each in unit.specialisations
        )
        if not known and name not in prices.units:
            yield name


def _with_sample_details(prices: Prices) -> Iterator[str]:
    """The GM's own prices that keep a sample's details. Effects with a source are real."""
    for kind, shipped in default_edition().prices:
        for name, entry in getattr(prices, kind).items():
            sample = shipped.get(name)
            if sample and sample.sample and not entry.sample:
                details = ("recruits",) if sample.source else ("recruits", "effects")
                if any(vars(sample).get(e) and vars(sample)[e] == vars(entry)[e] for e in details):
                    yield name


def _skipped(country: Country, prices: Prices) -> Iterator[str]:
    for name in country.technologies:
        stem, generation = series(name)
        for earlier in (f"{stem} {each}" for each in GENERATIONS[:generation]):
            if earlier in prices.technologies and earlier not in country.technologies:
                yield f"{country.name} ({earlier})"
