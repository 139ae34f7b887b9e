"""The writing of one country's report. The phases add to it, and never read it."""

import difflib
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from validators.figures import Amount, Fact, Figure, Result, term
from validators.findings import Finding, Place
from validators.game import Report
from validators.limits import Usage
from validators.news import Topic, at_close
from validators.pnw.engine import problems
from validators.pnw.engine.context import PnwTurn
from validators.pnw.engine.problems import heading
from validators.pnw.model.edition import Price, ProsperityAction
from validators.pnw.model.forms import MAP
from validators.pnw.model.notation import find
from validators.pnw.model.parameters import Number
from validators.rulings import APPROVE, Answer, Question, approval
from validators.schemas import MISSING_VALUE, UNKNOWN_NAME
from validators.spelling import fold
from validators.tables import Record, Value
from validators.text import Audience, Filling, Text, _, joined


class Reporter:
    def __init__(self, turn: PnwTurn, key: str) -> None:
        self.written = Report()
        self.usages: list[Usage] = []
        self._turn, self._key = turn, key
        self._samples: dict[str, Text] = {}
        self._announcements: list[Text] = []
        self._seen: Counter[Any] = Counter()

    def hand_over_usages(self) -> list[Usage]:
        """They refer to the budget, and in such a cycle it would long outlive its turn."""
        usages, self.usages = self.usages, []
        return usages

    def flag(self, finding: Finding) -> bool:
        """Report a finding, and say whether the GM has waived it."""
        self.written.findings.append(finding)
        return self._turn.waiver(self._key, finding) is not None

    def unmet(self, place: Place, what: Text | str, why: Text, rule: str) -> bool:
        return self.flag(problems.CONDITION_UNMET.at(place, rule=rule, what=what, why=why))

    def wasted(self, place: Place, what: Text | str, why: Text, rule: str) -> None:
        self.flag(problems.NO_EFFECT.at(place, rule=rule, what=what, why=why))

    def out_of_bounds(
        self, place: Place, what: Text | str, value: Amount, allowed: Filling, rule: str
    ) -> bool:
        return self.flag(
            problems.OUT_OF_BOUNDS.at(place, rule=rule, what=what, value=value, allowed=allowed)
        )

    def missing(self, row: Record, column: str) -> None:
        self.flag(MISSING_VALUE.at(row.at(column), column=heading(row, column)))

    def find(
        self,
        row: Record,
        column: str,
        typed: str,
        names: Collection[str],
        advice: Text | None = None,
    ) -> str | None:
        """The name that was meant. If there is none, report it and suggest the nearest."""
        if (name := find(typed, names)) is not None:
            return name
        spellings = {fold(each): each for each in names}
        hint = advice or _("Check the name against the state tab.")
        if near := difflib.get_close_matches(fold(typed), spellings, n=1, cutoff=0.75):
            guess = _("Did you mean “{name}”?", name=spellings[near[0]])
            hint = Text("{guess} {advice}").fill(guess=guess, advice=advice) if advice else guess
        title = heading(row, column)
        self.flag(UNKNOWN_NAME.at(row.at(column), value=typed, column=title, suggestion=hint))
        return None

    def once(self, key: Any, place: Place, what: Text | str, rule: str) -> bool:
        """Whether to carry the row out: it is the first, or the GM has waived the repeat."""
        return self.count(key) == 1 or self.flag(
            problems.ONCE_PER_TURN.at(place, rule=rule, what=what)
        )

    def count(self, key: Any) -> int:
        """How many times it has come up in this turn, this one included."""
        self._seen[key] += 1
        return self._seen[key]

    def limit(self, usage: Usage) -> None:
        """State what is used and what is there, for the limit's schema to judge."""
        self.usages.append(usage)

    def ask(
        self,
        code: str,
        message: Text,
        rule: str,
        *answers: Answer,
        row: Record | None = None,
        blocking: bool = False,
    ) -> None:
        """Tell the GM of something to judge. It can always be closed with no ruling."""
        link, place = getattr(row, "link", ""), row.place if row else None
        question = Question(code, message, answers, rule, link, blocking, place=place)
        noted = Answer(_("No ruling needed"), APPROVE.key, {"fingerprint": question.fingerprint})
        self.put(replace(question, answers=(*answers, noted)))

    def put(self, question: Question) -> bool | None:
        """Put a question to the GM, and return the answer so far."""
        if self.count(question.fingerprint) == 1:
            self.written.questions.append(question)
        return self._turn.approved(self._key, question)

    def confirm(self, question: Question, place: Place | None = None) -> None:
        """Put a question about a row, which counts unless the GM declines it."""
        if self.put(question) is False:
            self.flag(
                problems.REFUSED.at(
                    place or question.place, rule=question.rule, what=question.message
                )
            )

    def declare(
        self,
        place: Place,
        claim: Text,
        rule: str,
        standing: bool = False,
        addition: Mapping[str, Value] | None = None,
    ) -> None:
        """Show the GM what the player says where the map is silent.

        `addition` fills the ruling that adds it to the map. With a province alone, the GM does.
        """
        message = _("Declared, and not checked against the map: {claim}.", claim=claim)
        about = replace(place, cells="") if standing else place  # it holds for later rows too
        question = approval("declared-geography", message, rule, "", standing, about)
        if addition:
            label, is_whole = _("Approve and add to the map"), len(addition) > 1
            adding = Answer(label, MAP.key, dict(addition), complete=is_whole, standing=True)
            question = replace(question, answers=(*question.answers, adding))
        self.confirm(question, place)

    def tell(self, topic: Topic, text: Text, public: bool = False) -> None:
        """Add news, which players read once the turn is closed."""
        self.written.news.append(at_close(topic, text, public))

    def announce(
        self, row: Any, what: Text, rule: str, public: bool = True, told: bool = False
    ) -> None:
        """Ask for the row's post. With `told`, the caller tells the news in words of its own."""
        if public:
            self._announcements.append(what)
        if public and not told:
            name = self._turn.state.countries[self._key].name
            text = _("{country} announced: {what}.", country=name, what=what)
            self.tell(Topic.ANNOUNCEMENT, text, public=True)
        if row.link:
            message = _("Check the post at {link}: {what}.", link=row.link, what=what)
            self.confirm(approval("announcement", message, rule, row.link, place=row.at("link")))
        else:
            is_deal = row.place.row is None  # it lies in no cells
            problem = problems.DEAL_NOT_ANNOUNCED if is_deal else problems.NOT_ANNOUNCED
            self.flag(problem.at(row.at("link"), rule=rule, what=what))

    def show(
        self, key: str, name: Text, group: Text, value: Figure | Fact | Amount, **more: Any
    ) -> None:
        """Add a result. `more` holds its `opening`, `wording` or `audience`."""
        if isinstance(value, bool | str | list):
            self.written.results.append(Result(key, name, group, fact=value, **more))
        else:
            figure = value if isinstance(value, Figure) else term(value)
            self.written.results.append(Result(key, name, group, figure, **more))

    def publish(self, key: str, name: Text, value: Figure | Fact | Amount, **more: Any) -> None:
        self.show(key, name, _("Public knowledge"), value, audience=Audience.ALL, **more)

    def publish_announcements(self) -> None:
        wording = joined(self._announcements, "; ") if self._announcements else None
        self.publish("announced", _("Announced in this turn"), bool(wording), wording=wording)

    def sampled(self, what: Text, *figures: Number | Price | ProsperityAction) -> Text:
        """Label something whose figure is made up, and list it in the note on samples."""
        if not any(each.sample for each in figures):
            return what
        self._samples[repr(what)] = what
        return _("{name} (sample price)", name=what)

    @property
    def has_samples(self) -> bool:
        return bool(self._samples)

    def note_samples(self) -> None:
        if self._samples:
            self.flag(problems.SAMPLE_PRICES.at(None, names=joined(self._samples.values())))
