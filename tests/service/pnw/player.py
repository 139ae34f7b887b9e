"""A simple generated player: it feeds its people, builds, researches, spies, trades and fights.

It means to keep the rules, and sees nothing but the opening of the turn.
"""

from validators.pnw.engine.context import Context
from validators.pnw.engine.opening import as_ruled
from validators.pnw.engine.position import Position
from validators.pnw.military.manpower import maximum_manpower
from validators.pnw.model.notation import GENERATIONS, series, written
from validators.pnw.orders import SLOT_TABLES
from validators.pnw.rules import RULES
from validators.pnw.society.income import income
from validators.pnw.society.population import goods_need
from validators.pnw.society.prosperity import prosperity_points

POST = "https://forum.example/post/1"
TRIBUTE = 1  # each country sends this to the next one every turn, and expects it from the last


def play(turn, country, dice):
    """The country's rows for this `Turn`, by table, as `TurnWorkbooks.pages` takes them."""
    return _Player(turn, country, dice).rows()


class _Player:
    def __init__(self, turn, key, dice):
        context = Context(as_ruled(turn))
        self.key, self.dice, self.year, self.edition = key, dice, turn.number, context.edition
        self.country = country = context.countries[key]
        self.position = position = Position(context, key, country, turn.number)
        self.standing = RULES.standing_orders(turn, key)
        earned = income(position, context.embargoed_by.get(key, ()))
        self.purse = {e: country.stocks.get(e, 0) + each.value for e, each in earned.items()}
        self.recruits = maximum_manpower(position, position.effects).value - country.manpower_used
        self.slots = {t.key: int(t.slots(position, position.effects).value) for t in SLOT_TABLES}
        self.home = [n for n, e in country.provinces.items() if e.connected and not e.occupied]
        self.forbidden = self.edition.economies[country.economy].forbids
        seats = [each.key for each in RULES.seats(turn)]
        at = seats.index(key)
        self.others = seats[at + 1 :] + seats[:at]

    def rows(self):
        """In the order in which they get the money."""
        tables = (
            *(self.trade, self.industry, self.army_actions, self.research, self.intelligence),
            *(self.prosperity, self.colonise, self.routes, self.undertakings, self.decisions),
            *(self.skills, self.story, self.formations),
        )
        return {each.__name__: rows for each in tables if (rows := list(each()))}

    def pays(self, chance=1.0, **costs):
        if self.dice.random() >= chance or any(self.purse[e] < n for e, n in costs.items()):
            return False
        for stock, amount in costs.items():
            self.purse[stock] -= amount
        return True

    def trade(self):
        if not self.others:
            return
        self.purse["money"] -= TRIBUTE
        yield {"partner": self.others[0], "item": "money", "send": TRIBUTE, "standing": True}
        yield {"partner": self.others[-1], "item": "money", "expect": TRIBUTE, "standing": True}
        # Not while a war or a ruling may take the deposit away.
        mined = sorted(each.value for each, n in self.position.extraction().items() if n)
        if mined and not self.country.wars and self.dice.random() < 0.3:
            item, partner = self.dice.choice(mined), self.dice.choice(self.others)
            yield {"partner": partner, "item": item, "send": 1, "link": POST}

    def industry(self):
        need = goods_need(self.position, self.position.effects).value
        rows = [{"task": "supply"}]
        rows += [{"task": "goods"}] * int(need - self.position.resources["food"])
        flies = self.purse["fuel"] > 20  # enough to keep a squadron for years
        unit = self.dice.choice(["piech I", "art I", *["m I"] * flies])
        price = self.edition.prices.units[unit]
        if self.purse["supply"] > 2 * sum(self.country.army.values()) and self.pays(
            0.7, money=price.money
        ):
            manned = self.recruits >= price.recruits and self.dice.random() < 0.7
            self.recruits -= price.recruits * manned
            rows.insert(1, {"task": "military" if manned else "equipment", "build": unit})
        while len(rows) < self.slots["industry"]:
            province = self.dice.choice(self.home)
            barred = "industrialise" in self.forbidden
            rows.append(
                {"task": "supply"} if barred else {"task": "industrialise", "province": province}
            )
        for slot, row in enumerate(rows[: self.slots["industry"]], 1):
            yield {"slot": slot, **row}

    def army_actions(self):
        prices = self.edition.prices.units
        for unit in [each for each in self.country.equipment if each in prices][:1]:
            if self.recruits >= prices[unit].recruits and self.pays(money=2):
                yield {"action": "train", "units": f"1 {unit}"}

    def research(self):
        rows = list(self.standing.get("research", ()))
        busy = {series(row["technology"])[0] for row in rows}
        choices = [e for e in self._within_reach() if series(e)[0] not in busy]
        self.dice.shuffle(choices)
        free = self._free_slots("research", rows)
        return rows + [{"slot": s, "technology": e} for s, e in zip(free, choices, strict=False)]

    def _within_reach(self):
        tree, known = self.edition.prices.technologies, self.country.technologies
        levels = {e.field: e.level for name, e in tree.items() if e.basic and name in known}
        for name, each in tree.items():
            stem, generation = series(name)
            earlier = {f"{stem} {e}" for e in GENERATIONS[:generation]} & set(tree)
            reached = each.basic or each.level <= levels.get(each.field, 0)
            if reached and name not in known and {*earlier, *each.needs} <= set(known):
                yield name

    def intelligence(self):
        rows = list(self.standing.get("intelligence", ()))
        for slot in self._free_slots("intelligence", rows):
            order = {"operation": "counter_intelligence"}
            if self.others and slot <= 2:
                target = self.dice.choice(self.country.wars or self.others)
                operation = self.dice.choice(["rozwój siatki", "sabotaż"])
                order = {"operation": operation, "target": target, "range": 5}
            rows.append({"slot": slot, **order})
        return rows

    def _free_slots(self, table, rows):
        taken = {row["slot"] for row in rows}
        free = [each for each in range(1, self.slots[table] + 1) if each not in taken]
        return free[: self.slots[table] - len(rows)]

    def prosperity(self):
        fields = [e for e in ("stability", "wealth", "colonisation") if e not in self.forbidden]
        for field in fields[: int(prosperity_points(self.position).value)]:
            yield {"field": field, "level": 1}

    def colonise(self):
        name = next(iter(self.country.colonies), f"Kresy {self.year} ({self.country.name})")
        points = self.dice.randint(2, 4)
        ready = self.country.colonies.get(name, 0) + points >= 10
        yield {"province": name, "points": points, "borders": 4, "annex": ready, "link": POST}

    def routes(self):
        name, partner = f"Trakt {self.country.name}", next(iter(self.others), None)
        possible = partner and "Kolej" in self.country.technologies and not self.country.wars
        if possible and name not in self.position.context.turn.state.routes:  # noqa: SIM102
            if self.pays(0.2, money=30):
                course = {"provinces": 10, "value": 30, "link": POST}
                partners = self.position.context.name(partner)
                yield {"name": name, "kind": "economic_route", "partners": partners, **course}

    def undertakings(self):
        province = self.dice.choice(self.home)
        if "invest" not in self.forbidden and self.pays(money=16, political_capital=4):
            yield {"action": "invest", "province": province, "count": 2}
        if self.pays(0.2, money=15):
            yield {"action": "build", "province": province, "what": "monument"}
        if self.country.provinces[province].value > 2 and self.pays(0.1, political_capital=1):
            yield {"action": "loan", "province": province, "count": 1, "link": POST}

    def decisions(self):
        country = self.country
        for enemy in country.wars:
            yield {"decision": "embargo", "country": enemy, "link": POST}
        if country.wars and country.mobilisation < 4 and country.economy != "minarchism":
            yield {"decision": "mobilisation", "number": country.mobilisation + 1, "link": POST}
        elif not country.wars and country.mobilisation > 3:
            yield {"decision": "mobilisation", "number": 3}
        if self.edition.systems[country.system].elections and self.pays(0.2, political_capital=5):
            yield {"decision": "election", "number": 5, "link": POST}

    def skills(self):
        learners = [name for name, each in self.country.teams.items() if each.skill < 5]
        if learners and self.pays(culture=25 + 5 * self.country.skill_upgrades):
            yield {"name": self.dice.choice(learners), "link": POST}

    def story(self):
        if self.pays(0.5, money=3):
            yield {"stock": "money", "reason": "dożynki", "cost": 3}
        if self.dice.random() < 0.1:
            yield {"stock": "culture", "reason": "festiwal", "gain": 5, "link": POST}

    def formations(self):
        if self.country.army:
            stance = "war" if self.country.wars else "readiness"
            army = {"name": "1 Armia", "units": written(self.country.army), "stance": stance}
            yield {**army, "location": self.home[0], "link": POST}
