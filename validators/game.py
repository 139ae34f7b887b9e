"""What a game must provide. `E` is its edition (numbers and prices), `S` the state of its world."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from validators.agreements import Dealing, Register
from validators.figures import Result
from validators.findings import Finding, Severity
from validators.geography.atlas import Holdings
from validators.limits import Usage
from validators.news import News
from validators.rulings import APPROVE, DECLINE, WAIVE, Question, Reference, Ruling
from validators.tables import Draft, Offers, Options, Orders, R, Rows, Table
from validators.text import Audience, Text, _
from validators.wars import WarDesk

T = TypeVar("T")
E = TypeVar("E", bound=BaseModel)
S = TypeVar("S", bound=BaseModel)


@dataclass(frozen=True)
class Seat:
    """A country that fills in a sheet. Its key never changes; its name may."""

    key: str
    name: str
    former_names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Deadline:
    key: str
    label: Text
    closes: tuple[str, ...] = ()  # keys of tables; the last deadline closes all that is left


@dataclass(frozen=True)
class ReEdits:
    """Tables that a country whose report has `may_re_edit` can still change, with consent."""

    tables: tuple[str, ...]
    to_player: Text  # why it may
    to_gm: Text  # the same, and what to look out for
    holding: Text  # why an automatic turn waits, with `{countries}` in it


@dataclass(frozen=True)
class Structure:
    """What one edition of a game has for players and the GM to fill in, and when."""

    tables: Sequence[Table[Any]]  # the orders, as they stand down the budget tab
    forms: Sequence[Table[Any]]  # the game's own kinds of ruling
    headline: tuple[str, ...]  # keys of the results for standings and charts, the ranking one first
    comparable: tuple[str, ...] = field(default=(), kw_only=True)  # those the GM may make public
    # The service keeps the clock; the rules never see it.
    deadlines: tuple[Deadline, ...] = (Deadline("orders", _("Orders deadline")),)
    barred_when_absent: tuple[str, ...] = ()  # tables that a back-filled budget cannot change
    war_forms: tuple[str, ...] = ()  # the kinds of ruling that its war desk makes
    result_form: str = ""  # the one of them that is entered nowhere else
    re_edits: ReEdits | None = None
    retired: Sequence[Table[Any]] = ()  # switched off, but read where an older sheet has them
    grows: bool = False  # a patch can add a table, which the sheets issued before it lack
    # Titles by a question's code. Such an order counts unless declined, and a turn has dozens.
    routine: Mapping[str, Text] = field(default_factory=dict)
    disputes: tuple[str, ...] = ()  # codes of warnings whose rows a forced advance leaves out too
    posts: tuple[str, ...] = ()  # codes of the routine checks that a GM who trusts posts skips
    has_register: bool = False  # see `Rules.register`
    dealing: Dealing | None = None

    @property
    def re_editable(self) -> tuple[str, ...]:
        return self.re_edits.tables if self.re_edits else ()


@dataclass(frozen=True)
class Turn(Generic[E, S]):
    """All that a turn opens with, apart from the orders."""

    number: int
    edition: E
    state: S
    rulings: Sequence[Ruling] = ()  # those in force, oldest first
    forced: bool = field(default=False, kw_only=True)  # it is being closed, answered or not

    @cached_property
    def worked_out(self) -> dict[Hashable, Any]:
        """Threads share it. It holds all countries' secrets, as the state does."""
        return {}

    def once(self, key: Hashable, work: Callable[[], T]) -> T:
        """Does the work once a turn, and not for each sheet."""
        kept: dict[Hashable, T] = self.worked_out
        return kept[key] if key in kept else kept.setdefault(key, work())

    @cached_property
    def _rulings_by_kind(self) -> dict[tuple[str, str | None], list[Ruling]]:
        found = defaultdict(list)
        for ruling in self.rulings:
            found[ruling.kind, ruling.country].append(ruling)
        return dict(found)

    def ruled(self, form: Table[R], country: str | None) -> list[tuple[Ruling, R]]:
        rulings = self._rulings_by_kind.get((form.key, country), [])
        return [(ruling, form.build(ruling.values)) for ruling in rulings]

    def decisions(self, country: str, *forms: Table[Reference]) -> list[Ruling]:
        """The country's rulings of these kinds."""
        return [e for form in forms for e in self._rulings_by_kind.get((form.key, country), [])]

    def waiver(self, country: str, finding: Finding) -> Ruling | None:
        waivers = self.decisions(country, WAIVE) if finding.waivable else []
        return next(iter(self.about(finding, waivers)), None)

    def approved(self, country: str, question: Question) -> bool | None:
        """The GM's latest answer, or none while the question waits."""
        answers = self.about(question, self.decisions(country, APPROVE, DECLINE))
        return max(answers, key=lambda each: each.id).kind == APPROVE.key if answers else None

    def about(self, matter: Finding | Question, rulings: Sequence[Ruling]) -> list[Ruling]:
        """Those of the rulings that refer to this finding or question."""
        fingerprint = matter.fingerprint if rulings else ""
        return [each for each in rulings if fingerprint in each.fingerprints]


@dataclass
class Report:
    """What came of one country's turn."""

    results: list[Result] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    may_re_edit: bool = False  # see `ReEdits`
    news: list[News] = field(default_factory=list)

    @property
    def errors(self) -> list[Finding]:
        return [each for each in self.findings if each.severity is Severity.ERROR]

    def seen_by(self, viewer: Audience) -> "Report":
        return Report(
            [each for each in self.results if each.is_seen_by(viewer)],
            [each for each in self.findings if each.audience.includes(viewer)],
            self.questions if viewer is Audience.GM else [],
            self.may_re_edit,
            [each for each in self.news if each.is_seen_by(viewer)],
        )


@dataclass(frozen=True)
class Played(Generic[S]):
    closing: S
    reports: dict[str, Report]
    usages: dict[str, list[Usage]]


@dataclass(frozen=True)
class CountedOn:
    """What one country's orders take the others to order, such as their side of a trade."""

    orders: Mapping[str, Rows] = field(default_factory=dict)  # by country
    notes: Sequence[Finding] = ()  # that say so, at the rows which count on it


class Rules(ABC, Generic[E, S]):
    key: str
    edition_type: type[E]
    state_type: type[S]

    @abstractmethod
    def structure(self, edition: E) -> Structure: ...

    @abstractmethod
    def seats(self, turn: Turn[E, S]) -> list[Seat]: ...

    @abstractmethod
    def options(self, turn: Turn[E, S]) -> Mapping[str, Options]:
        """Each seat's lists. Give seats one and the same object for a list that they share."""

    @abstractmethod
    def standing_orders(self, turn: Turn[E, S], country: str) -> Rows:
        """What the issued sheet comes filled with: a passive turn."""

    @abstractmethod
    def play(self, turn: Turn[E, S], orders: Mapping[str, Orders]) -> Played[S]:
        """Carry out the orders. Only `validators.resolve` calls it.

        A row that breaks a rule gets a finding and is still carried out where it can be, so that
        the GM's waiver makes it legal.
        """

    def offers(self, turn: Turn[E, S], country: str) -> Offers:
        """What dropdowns and forms suggest, judged by what the country may see.

        A list that is left out is suggested whole. The check still knows all of `options`.
        """
        return {}

    def without_outdated(self, turn: Turn[E, S], draft: Draft) -> Draft:
        """The draft with warnings in place of rows that events have overtaken."""
        return draft

    def bearing_on(
        self, turn: Turn[E, S], country: str, drafts: Mapping[str, Draft]
    ) -> Collection[str]:
        """Whose orders can change this country's report. To name too many only costs time."""
        return drafts.keys()

    def register(self, turn: Turn[E, S], drafts: Mapping[str, Draft]) -> Register:
        """All offers and agreements between countries, secret ones too."""
        return Register()

    def said_to(
        self, turn: Turn[E, S], country: str, drafts: Mapping[str, Draft]
    ) -> Mapping[str, Draft]:
        """What the others' drafts offer or answer to this country, as its register shows."""
        return {}

    def counted_on(self, turn: Turn[E, S], country: str, draft: Draft) -> CountedOn:
        """For a check that may not read the others' orders. It must not depend on them."""
        return CountedOn()

    def is_secret(self, turn: Turn[E, S], ruling: Ruling) -> bool:
        """Whether the ruling is about something that only the GM sees. No player hears of it."""
        return False

    def unseated(self, turn: Turn[E, S]) -> dict[str, str]:
        """The names, by key, of countries that have no sheet. They need `options` too."""
        return {}

    def war_desk(self, turn: Turn[E, S]) -> WarDesk | None:
        """For a game whose wars the GM decides."""
        return None

    def opening_figures(self, report: Report) -> dict[str, Result]:
        """What the turn opened with, each under the key of the result that it closes as."""
        return {}

    def remaining(self, report: Report) -> list[Result]:
        """What the orders leave of each stock and limit. Below zero, too much is ordered."""
        return []

    def outlook(self, report: Report) -> list[Result]:
        """The results that tell what the next turn will bring."""
        return []

    def holdings(self, turn: Turn[E, S], viewer: Audience, country: str = "") -> Holdings | None:
        """The map as the turn opens, if there is one. A player gets only what `country` may see."""
        return None

    def finished(self, turn: Turn[E, S]) -> bool:
        """Whether the game ended before this turn."""
        return False
