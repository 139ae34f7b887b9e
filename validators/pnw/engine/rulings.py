"""The GM's rulings that change the state. Those that change a figure act in its own module."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from validators.figures import Amount, Figure, term
from validators.pnw.engine.context import PnwTurn
from validators.pnw.engine.grants import Grants, Subject, grant, grantable
from validators.pnw.engine.problems import NOT_HELD
from validators.pnw.engine.survey import atlas_in, lasting_place, unnumbered
from validators.pnw.model import forms, state
from validators.pnw.model.names import Resource, Stock
from validators.pnw.model.notation import Notation, NotationError, find, listed
from validators.pnw.model.state import Country, Province, Route, Status, add_counts, set_member
from validators.rulings import Ruling
from validators.spelling import fold
from validators.text import Audience, Text, _, keyed

# These change the state once, and it stays so. The others act while they are in force.
_LASTING = (
    *(forms.GRANT, forms.GOVERNMENT, forms.PROVINCE, forms.EDIT_PROVINCE),
    *(forms.WAR, forms.NPC, forms.ROUTE, forms.CARAVAN),
)
_REVERSED = {"cut_off": "restored", "partisans": "pacified", "occupied": "liberated"}


class Move(NamedTuple):
    """A province that changed hands."""

    province: str
    loser: str
    taker: str  # empty if it became neutral
    owner: str  # whose own it was, which differs from the loser while it is occupied
    occupied: bool = False
    listed_as: str = ""  # by the taker, if it has another province of that name


def _opposite(form: Any) -> Any:
    match form:
        case forms.ProvinceFate(change=change) if change in _REVERSED:
            return replace(form, change=_REVERSED[change])
        case forms.WarState(ended=False):
            return replace(form, ended=True)
        case forms.RouteRuling(broken=True):
            return replace(form, broken=False, joins=False, leaves=False)
        case forms.CaravanRuling(revoked=False):
            return replace(form, revoked=True)
    return None


class StateRulings:
    """Applies rulings to the given countries and routes, oldest first."""

    def __init__(
        self, turn: PnwTurn, countries: dict[str, Country], routes: dict[str, Route]
    ) -> None:
        self.turn = turn
        self.countries = countries
        self.routes = routes
        self.notation = Notation(turn.edition)
        self.unclear: list[tuple[str, Text]] = []  # by country: what could not be carried out
        self.value_changes: dict[str, list[Figure]] = defaultdict(list)  # of ΣWP, by country
        self.grants: dict[str, Grants] = defaultdict(dict)  # by country
        self.outlasting: list[Ruling] = []  # they end now, and what they did cannot be undone
        self.moves: list[Move] = []
        self.last_year = turn.state.last_year
        self._key = ""

    def due(self, at_start: bool) -> Iterator[tuple[Ruling, Any]]:
        """The rulings to apply as the turn opens, or as it ends."""
        now = [each for each in self.turn.rulings if each.first_turn == self.turn.number]
        for ruling in (e for e in now if e.country in self.countries and e.kind in _HANDLERS):
            if ruling.kind == forms.WAR_RESULT.key:
                results = [e for e in now if (e.kind, e.country) == (ruling.kind, ruling.country)]
                if ruling not in forms.results_that_count(results):
                    continue
            early = ruling.kind in (forms.GRANT.key, forms.ELECTION.key, forms.LOCATE.key)
            if (early or bool(ruling.values.get("at_once"))) == at_start:
                yield ruling, forms.BY_KEY[ruling.kind].build(ruling.values)

    def apply(self, at_start: bool) -> None:
        for ruling, form in self.due(at_start):
            self._carry_out(ruling, ruling.country or "", form)

    def undo_expired(self) -> None:
        """A ruling given for several turns is reversed as the last of them ends."""
        for ruling in self.turn.rulings:
            if not ruling.first_turn < self.turn.number == ruling.last_turn:
                continue
            if (
                ruling.country not in self.countries
                or forms.BY_KEY.get(ruling.kind) not in _LASTING
            ):
                continue
            key, form = ruling.country or "", forms.BY_KEY[ruling.kind].build(ruling.values)
            if isinstance(form, forms.ProvinceFate) and form.change == "occupied":
                key = form.other  # the occupier lists the province by now
            opposite = _opposite(form)
            if opposite is not None and key in self.countries and self._can(key, opposite):
                self._carry_out(ruling, key, opposite)
            else:
                self.outlasting.append(ruling)

    def _can(self, key: str, form: Any) -> bool:
        """A province may have changed hands, or its name, in the meantime."""
        if not isinstance(form, forms.ProvinceFate):
            return True
        province = self.countries[key].provinces.get(form.province)
        return province is not None and (province.occupied or form.change != "liberated")

    def _carry_out(self, ruling: Ruling, key: str, form: Any) -> None:
        self._key = key
        owners = (each.owner for each in self.countries[key].provinces.values())
        touched = {key, getattr(form, "other", ""), *owners} & self.countries.keys()
        before = {each: self.countries[each].connected_value for each in touched}
        held = grantable(self.countries[key])
        try:
            _HANDLERS[ruling.kind](self, self.countries[key], form)
        except NotationError as error:
            self._fail(_("“{text}” cannot be read as units.", text=error.piece))
        for each, value in before.items():
            # The reason is written for the country that the ruling is about, and for no other.
            audience = ruling.audience if each == ruling.country else Audience.GM
            change = self.countries[each].connected_value - value
            self.value_changes[each].append(term(change, ruling.source, "TURN-9", audience))
        self._name_grants(ruling, key, held)

    def _name_grants(self, ruling: Ruling, key: str, before: dict[Subject, Amount]) -> None:
        """Record what the ruling changed, which may be less than it asked for."""
        after = grantable(self.countries[key])
        for subject in before | after:
            if change := after.get(subject, 0) - before.get(subject, 0):
                granted = forms.as_term(ruling, change)
                self.grants[key].setdefault(subject, []).append(granted)

    def _fail(self, why: Text) -> None:
        self.unclear.append((self._key, why))

    def _lacks(self, name: str) -> None:
        self._fail(NOT_HELD.fill(name=name))

    def _government(self, country: Country, form: forms.Government) -> None:
        for name in ("wealth", "system", "economy", "ideology", "policy", "discarded_policy"):
            setattr(country, name, getattr(form, name) or getattr(country, name))
        if (form.ideology or form.discarded_policy) and not form.policy:
            self._review_policy(country)

    def _election(self, country: Country, form: forms.ElectionResult) -> None:
        """The winner's policy counts in the turn of the election (POL-7)."""
        country.ideology = form.ideology or country.ideology
        country.policy = form.policy or country.policy
        if form.ideology and not form.policy:
            self._review_policy(country)
        if form.power_changed:
            country.last_change_of_power = self.turn.number

    def _review_policy(self, country: Country) -> None:
        """End a policy that is discarded, or that the ideology does not offer (POL-3, POL-4)."""
        policy = self.turn.edition.prices.policies.get(country.policy)
        foreign = policy and policy.ideologies and country.ideology not in ("", *policy.ideologies)
        if foreign or country.policy == country.discarded_policy:
            country.policy = ""

    def _grant(self, country: Country, form: forms.Grant) -> None:
        if why := grant(country, form, self.turn.edition, self.notation):
            self._fail(why)
        country.forget_lost_damage()

    def _province(self, country: Country, form: forms.ProvinceFate) -> None:
        if form.province not in country.provinces:
            self._lacks(form.province)
            return
        province = country.edit_province(form.province)
        flags = {
            "cut_off": ("connected", False),
            "connected": ("connected", True),
            "restored": ("connected", True),  # as it was before the GM cut it off
            "partisans": ("partisans", True),
            "pacified": ("partisans", False),
            "offshore": ("offshore", True),
        }
        if form.change in flags:
            setattr(province, *flags[form.change])
            if flags[form.change][0] == "connected":  # the GM's word beats the map
                province.linked, province.isolated = form.change == "connected", False
        elif form.change == "capital":
            country.provinces = {form.province: province, **country.provinces}
        elif form.change == "decolonised":
            del country.provinces[form.province]
            self.moves.append(Move(form.province, self._key, "", self._key))
        else:
            taker = {"liberated": province.owner, "annexed": self._key}.get(form.change, form.other)
            self._move(form.province, taker, occupied=form.change == "occupied")

    def _move(self, name: str, taker: str, occupied: bool) -> None:
        """Hand a province over. Its centres are captured ones for all but their founder."""
        if taker not in self.countries:
            self._fail(_("It does not say who takes {province}.", province=name))
            return
        place = lasting_place(atlas_in(self.turn), self.countries, self._key, name)
        province = self.countries[self._key].provinces.pop(name).model_copy(deep=True)
        province.identity = place
        owner = province.owner if province.occupied else self._key
        occupied = occupied and taker != owner
        if taker != owner and not occupied:
            own, captured = province.centres, province.captured_centres
            if taker == province.founder:
                province.centres, province.captured_centres, province.founder = captured, own, ""
            else:
                province.centres, province.captured_centres = [], captured + own
            if own and not (captured and province.founder):
                province.founder = owner
        if taker != self._key:  # these held for the country that loses it
            province.connected, province.second_unit = True, False
            province.linked = province.isolated = False
        province.owner, province.partisans = owner if occupied else "", False
        province.occupied_since = self.turn.number if occupied else None
        own_name = unnumbered(name, place)
        wanted = name if taker == self._key else own_name
        held_as = self.countries[taker].add_province(wanted, province)
        listed_as = "" if held_as == wanted else held_as
        self.moves.append(Move(own_name, self._key, taker, owner, occupied, listed_as))

    def _edit_province(self, country: Country, form: forms.ProvinceEdit) -> None:
        name = find(form.province, country.provinces) or country.add_province(
            form.province, Province(value=0)
        )
        province = country.edit_province(name)
        province.value = max(0, province.value + form.value)
        changes: list[tuple[list[Any], Any]] = [
            (
                province.deposits,
                Resource(form.deposit) if form.deposit in list(Resource) else form.deposit,
            ),
            (province.centres, form.centre),
            (province.structures, form.structure),
        ]
        for held, item in changes:
            if item and form.remove and item in held:
                (province.remove_structure if held is province.structures else held.remove)(item)
            elif item and form.remove:
                self._lacks(str(item))
            elif item and not (held is province.centres and item in held):
                held.append(item)

    def _locate(self, country: Country, form: forms.Location) -> None:
        if form.province not in country.provinces:
            self._lacks(form.province)
        elif form.spot and fold(form.spot) not in atlas_in(self.turn).names:
            self._fail(_("The map has no “{name}”.", name=form.spot))
        else:  # square brackets make a name that is like none on the map
            country.edit_province(form.province).identity = (
                form.spot or f"{form.province} [{self._key}]"
            )

    def _rename(self, country: Country, form: forms.ProvinceName) -> None:
        """It stays the same place on the map."""
        if form.province not in country.provinces:
            self._lacks(form.province)
        elif find(form.name, country.provinces) not in (None, form.province):
            self._fail(_("The country already has a province “{name}”.", name=form.name))
        else:
            place = lasting_place(atlas_in(self.turn), self.countries, self._key, form.province)
            country.edit_province(form.province).identity = place or form.province
            country.rename_province(form.province, form.name)

    def _war(self, country: Country, form: forms.WarState) -> None:
        for one, other in ((self._key, form.enemy), (form.enemy, self._key)):
            if one in self.countries and one != other:
                set_member(self.countries[one].wars, other, not form.ended)
                if form.ended:
                    set_member(self.countries[one].valiant_against, other, False)

    def _war_result(self, country: Country, form: forms.WarResult) -> None:
        losses, damaged = self.notation.count(form.losses), self.notation.count(form.damaged)
        for name, count in losses.items():
            if count > country.army.get(name, 0):
                self._lacks(f"{count} {name}")
        add_counts(country.army, losses, -1)
        add_counts(country.damaged, damaged)
        country.forget_lost_damage()
        for typed in listed(form.provinces, country.provinces):
            if province := find(typed, country.provinces):
                self._move(province, form.enemy, occupied=True)
            else:
                self._lacks(typed)

    def _npc(self, country: Country, form: forms.NpcRuling) -> None:
        if country.status is not Status.NPC:
            self._fail(keyed("npc", _("The country is no NPC.")))
            return
        country.attitude = form.attitude or country.attitude
        country.overlord = "" if form.freed else form.overlord or country.overlord

    def _route(self, country: Country, form: forms.RouteRuling) -> None:
        """Break or restore a route, or change who is on it (RTE-2, RTE-4, RTE-6)."""
        if (name := find(form.name, self.routes)) is None:
            self._lacks(form.name)
            return
        route = self.routes[name] = self.routes[name].model_copy(deep=True)
        if form.broken or not (form.joins or form.leaves):  # who is on it mends no break
            route.working = not form.broken
        if form.joins or form.leaves:
            set_member(route.members, self._key, form.joins)

    def _caravan(self, country: Country, form: forms.CaravanRuling) -> None:
        """Grant or revoke the caravan to one partner (DLC-1)."""
        country.caravans = [each for each in country.caravans if each.partner != form.partner]
        if not form.revoked:
            country.caravans.append(state.Caravan(partner=form.partner, cost=form.cost))

    def _ambition(self, country: Country, form: forms.AmbitionRuling) -> None:
        name = find(form.name, [each.name for each in country.ambitions]) or form.name
        country.ambitions = [each for each in country.ambitions if each.name != name]
        country.ambitions.append(state.Ambition(name=name, rank=form.rank, achieved=form.achieved))

    def _ending(self, country: Country, form: forms.Ending) -> None:
        self.last_year = self.turn.number if form.confirmed else None

    def _adjust(self, country: Country, form: forms.Adjustment) -> None:
        """Adjust an NPC's stock. A player's adjustments go through its ledger."""
        if country.status is Status.PLAYING:
            return
        if form.item in list(Stock):
            country.stocks[Stock(form.item)] = country.stocks.get(Stock(form.item), 0) + form.amount
        elif form.item == "population":
            country.population += form.amount
        elif form.item in ("stability", "reputation", "manpower_used", "slaves"):
            setattr(country, form.item, getattr(country, form.item) + int(form.amount))


_HANDLERS: dict[str, Callable[[StateRulings, Country, Any], None]] = {
    forms.ADJUST.key: StateRulings._adjust,
    forms.GRANT.key: StateRulings._grant,
    forms.GOVERNMENT.key: StateRulings._government,
    forms.ELECTION.key: StateRulings._election,
    forms.PROVINCE.key: StateRulings._province,
    forms.EDIT_PROVINCE.key: StateRulings._edit_province,
    forms.LOCATE.key: StateRulings._locate,
    forms.RENAME.key: StateRulings._rename,
    forms.WAR.key: StateRulings._war,
    forms.WAR_RESULT.key: StateRulings._war_result,
    forms.NPC.key: StateRulings._npc,
    forms.ROUTE.key: StateRulings._route,
    forms.CARAVAN.key: StateRulings._caravan,
    forms.AMBITION.key: StateRulings._ambition,
    forms.ENDING.key: StateRulings._ending,
}
