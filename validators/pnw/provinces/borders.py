"""What the map says of a colony: its borders, its sea route, and whether it is a small island."""

from dataclasses import dataclass, replace

from validators.findings import Problem, Severity
from validators.geography.voyages import Coast, voyage
from validators.pnw.engine.budget import Budget
from validators.pnw.engine.problems import OVERRULED, heading
from validators.pnw.engine.survey import Survey
from validators.pnw.engine.table import LINK
from validators.pnw.military.deployment import commanded
from validators.pnw.military.sea_ways import fleets_for
from validators.pnw.model.names import FLEETS, Role
from validators.pnw.model.state import set_member
from validators.setup import cell_of, names_in
from validators.spelling import fold
from validators.tables import Record, Unit, Value, column
from validators.text import _, keyed

FRONTIER = "frontier"  # the list of what a country could colonise
NOT_ON_THE_MAP = Problem(
    "not-on-the-map",
    _("The map has no “{name}”, but it has “{alike}”."),
    _("Correct the name if you meant that one."),
    _("A name that is not on the map is taken as a new province, so a slip would start a colony."),
    Severity.WARNING,
    rule="COL-1",
)
_NO_NEIGHBOUR = replace(
    NOT_ON_THE_MAP,
    message=_("The map gives all the neighbours of your provinces, and “{name}” is not one."),
    fix=_("Correct the name, or ask the GM to add it to the map."),
)


@dataclass(frozen=True)
class ColonyOrder(Record):
    province: str = column(_("Neutral province"), options=FRONTIER, open=True)
    points: int = column(_("PK"), 0, minimum=0, unit=Unit(("PK",)))
    borders: int | None = column(_("Our provinces bordering it"), None, minimum=0)
    annex: bool = column(_("Annex"), False)
    fleets: int | None = column(_("By sea: FT on the route"), None, minimum=0, unit=FLEETS)
    island: bool = column(_("Small island"), False)
    link: str = column(LINK, "", link=True)
    which: str = column(_("Which of ours (if off the map)"), "", recent=True)


@dataclass(frozen=True)
class Site:
    """A neutral province that is on the map, as one country sees it."""

    borders: int  # own provinces that the map shows beside it
    most: int | None  # there cannot be more. None: the map sets no bound
    island: bool | None


def frontier(survey: Survey, key: str) -> list[str]:
    """The neutral provinces that the map shows beside a country, or that it has begun to settle."""
    if not (realm := survey.realms.get(key)):
        return []
    begun = map(fold, realm.country.colonies)
    return sorted(survey.names(survey.neutral & realm.neighbours.union(begun)))


def most_borders(budget: Budget) -> dict[str, int]:
    """Of each neutral neighbour for which the map sets a bound."""
    sites = {e: _site_of(budget, fold(e)) for e in frontier(budget.context.survey, budget.key)}
    return {name: e.most for name, e in sites.items() if e and e.borders and e.most}


def _site_of(budget: Budget, place: str) -> Site | None:
    survey = budget.context.survey
    atlas = survey.atlas
    if place not in atlas.land:
        return None
    realm, around = survey.realms[budget.key], atlas.land[place]
    borders = sum(each in realm.held and not realm.held[each].occupied for each in around)
    most = borders + len(realm.perhaps.intersection(around))
    is_bounded = place in atlas.listed
    if not is_bounded and realm.country.provinces and not realm.unmapped:
        own = {each for each, province in realm.held.items() if not province.occupied}
        is_bounded, most = True, most + len((own | realm.perhaps) - atlas.listed - {*around})
    return Site(borders, most if is_bounded else None, atlas.is_small_island(place))


def as_mapped(
    budget: Budget, name: str, rows: list[ColonyOrder], bonus: int
) -> tuple[list[ColonyOrder], bool]:
    """The rows for one province with the map's figures, and whether it settles all that they claim.

    `bonus` is what centres add to the cap by land.
    """
    rows = [_with_named_borders(budget, each) for each in rows]
    site = _site_of(budget, fold(name))
    if site is None:
        _warn_of_slip(budget, rows, name)
        return rows, False
    rows, settled = _with_island(budget, name, rows, site)
    points, borders = sum(each.points for each in rows), _borders(rows, site, bonus)
    if borders is None:
        return rows, False
    settled &= borders == site.borders
    has_fleets = budget.notation.having(commanded(budget.start), Role.SEA_TRANSPORT)
    mapped, survey = [], budget.context.survey
    for row in rows:
        if row.borders not in (None, borders) and borders == site.most:
            what, said = heading(row, "borders"), row.borders or 0
            note = OVERRULED.at(
                row.at("borders"), rule="COL-2", what=what, said=said, mapped=borders
            )
            budget.report.flag(note)
        fleets = row.fleets
        only_by_sea = not (borders or row.borders) and has_fleets
        if row.points and points > _cap(borders, bonus) and (fleets is not None or only_by_sea):
            way = voyage(survey.atlas, survey.realms[budget.key].coast, Coast([fold(name)]))
            if fleets is not None or way.zones:
                fleets, known = fleets_for(budget, row.at("fleets"), way, fleets, name, "COL-4")
                settled &= known
        mapped.append(replace(row, borders=borders, fleets=fleets))
    return mapped, settled


def _cap(borders: int, bonus: int) -> int:
    return borders and borders + bonus


def _by_sea(rows: list[ColonyOrder]) -> bool:
    return any(each.fleets is not None for each in rows)


def _borders(rows: list[ColonyOrder], site: Site, bonus: int) -> int | None:
    """The player's word counts only for what the map neither shows nor rules out."""
    points = sum(each.points for each in rows)
    declared = max((each.borders for each in rows if each.borders is not None), default=None)
    if site.most == site.borders or points <= _cap(site.borders, bonus):
        return site.borders
    if declared is not None:
        return max(site.borders, declared if site.most is None else min(declared, site.most))
    if _by_sea(rows) or any(each.island for each in rows):
        return site.borders
    return site.most if site.most is not None and points > _cap(site.most, bonus) else None


def _with_island(
    budget: Budget, name: str, rows: list[ColonyOrder], site: Site
) -> tuple[list[ColonyOrder], bool]:
    """What the map says counts, whatever the colony was begun as (COL-5)."""
    if site.island is None:
        return rows, not any(each.island for each in rows)
    why = _("on the map it has a land neighbour, or lies in no deep zone")
    ticked = [each for each in rows if each.island and not site.island]
    waived = [budget.report.unmet(each.at("island"), name, why, "COL-5") for each in ticked]
    island = site.island or (bool(waived) and all(waived))
    set_member(budget.closing.islands, name, False)
    set_member(budget.closing.mainland, name, False)
    return [replace(each, island=island) for each in rows], True


def _with_named_borders(budget: Budget, row: ColonyOrder) -> ColonyOrder:
    """The provinces that a row names are its borders, whatever number it gives."""
    if not row.which:
        return row
    own = [name for name, each in budget.opening.provinces.items() if not each.occupied]
    found = (budget.report.find(row, "which", each, own) for each in names_in(row.which))
    names = list(dict.fromkeys(filter(None, found)))
    if row.borders not in (None, len(names)) and len(names) == len(names_in(row.which)):
        why = _("it names {count} provinces, and they count", count=len(names))
        budget.report.wasted(row.at("borders"), row.province, why, "COL-2")
    return replace(row, borders=len(names), which=cell_of(names))


def declare(budget: Budget, row: ColonyOrder, name: str, borders: int) -> None:
    """Put the row's claim to the GM, who can add it to the map."""
    claim = _(
        "{province} borders {borders} own provinces; FT on the sea route: {fleets}; "
        "small island: {island}"
    )
    island = keyed("island", _("yes")) if row.island else _("no")
    claim = claim.fill(province=name, borders=borders, fleets=row.fleets or 0, island=island)
    addition: dict[str, Value] = {"province": name}
    if row.island:
        addition["island"] = True
    elif row.which:
        claim = _("{claim}; they are: {names}", claim=claim, names=row.which)
        named = (budget.context.survey.name_for(budget.key, e) for e in names_in(row.which))
        addition["neighbours"] = cell_of(named)
    budget.report.declare(row.at("borders"), claim, "COL-2", standing=True, addition=addition)


def _warn_of_slip(budget: Budget, rows: list[ColonyOrder], name: str) -> None:
    survey, place = budget.context.survey, rows[0].at("province")
    if not survey or name in budget.opening.colonies:
        return
    if alike := survey.names(each for each in survey.atlas.alike(name) if each in survey.neutral):
        budget.report.flag(NOT_ON_THE_MAP.at(place, name=name, alike=alike[0]))
    elif any(each.borders for each in rows) and not survey.realms[budget.key].is_open:
        budget.report.flag(_NO_NEIGHBOUR.at(place, name=name))
