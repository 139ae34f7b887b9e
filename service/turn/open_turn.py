"""A game's open turn as it stands at one moment. Every use case starts from one."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from datetime import datetime
from functools import cached_property, partial
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached

from service import clock
from service.store import appeals, checks, deadlines, events, games, rulings, submissions
from service.store.database import Store
from service.store.deadlines import Frozen
from service.store.events import Event
from service.store.games import GameRow
from service.store.submissions import Source, Submission
from service.turn.freezing import Change, alike_tables, closed_tables, counted
from service.turn.late_findings import fingerprint_of, late_findings, with_re_edits
from service.turn.news import news_of
from service.turn.sources import budget_of
from templates.games import games as definitions
from templates.language import language
from templates.workbook.turn import ReadBudget, TurnWorkbooks
from validators import old_rulings
from validators.findings import Finding, Place, Problem, Severity
from validators.game import Report, Turn
from validators.news import News, own_news
from validators.resolve import Resolution, resolve, resolve_by_force, resolve_one
from validators.rulings import Ruling
from validators.tables import Draft
from validators.text import Text, _, joined

OLDER_SHEET = Problem(
    "older-sheet",
    _("Since this sheet was issued: {changes}"),
    _("Nothing is lost: your entries were checked against the game as it is now."),
    _("A workbook issued before a ruling or a patch is still accepted."),
    Severity.NOTE,
)

UNREADABLE_SHEET = Problem(
    "unreadable-sheet",
    _("The sheet could not be read. {cause}"),
    _("Until a check can read it, the figures are from the last good reading."),
    _("A sheet that could not be read is never taken for an empty or a valid one."),
    waivable=False,
)


def _rows(budget: ReadBudget) -> int:
    return 20 + len(budget.draft.findings) + sum(map(len, budget.draft.rows.values()))


read_budgets: LRUCache[object, ReadBudget] = LRUCache(40_000, _rows)
_reading = Lock()


def _read_key(current: "OpenTurn", country: str, digest: str) -> object:
    """All that the reading follows from: nothing in the cache is ever marked as stale."""
    return current.read_under, digest, country, current.revision(country)


turns: LRUCache[object, Turn[Any, Any]] = LRUCache(4)
_LAST_RESOLVED = "last resolved"  # in a turn's `worked_out`


@cached(turns, lambda current, *_texts: current.read_under, Lock())
def _parsed(current: "OpenTurn", edition_json: str, in_force: Sequence[Ruling]) -> Turn[Any, Any]:
    """Requests share it, with its lists as they are worded, so nothing may change it in place."""
    edition = current.rules.edition_type.model_validate_json(edition_json)
    state = current.rules.state_type.model_validate_json(current.game.state)
    return Turn(current.game.turn, edition, state, in_force)


def _notices_to(notices: Sequence[Event], country: str) -> list[Text]:
    return [each.notice for each in notices if each.notice and each.country in (None, country)]


def _revision(notices: Sequence[Event], country: str) -> int:
    return 1 + len(_notices_to(notices, country))


def _news(store: Store, game: GameRow, turn: int, country: str) -> list[News]:
    return own_news(news_of(store, game, definitions()[game.rules].rules, turn).get(country, []))


class OpenTurn:
    def __init__(self, store: Store, slug: str) -> None:
        self.store = store
        self.read_at = clock.now()  # a request opens the turn first, so this is when it arrived
        with store.reading() as connection:
            # The game comes first: whatever changes after this read also raises its version.
            self.game = game = games.get(connection, slug)
            edition_json = games.edition(connection, game.id, game.turn)
            in_force = rulings.in_force(connection, game.id, game.turn)
            self.received = submissions.of_turn(connection, game.id, game.turn)
            self._notices = events.notices(connection, game)
            self.frozen = deadlines.frozen(connection, game)
            self.appeals = appeals.latest(connection, game)
        self.definition = definitions()[game.rules]
        self.rules = self.definition.rules
        self.language = language(game.language)
        inputs = f"{game.slug} {game.language} {game.turn} {edition_json} {game.state} {in_force}"
        self.read_under: object = hashlib.sha256(f"{game.rules} {inputs}".encode()).digest()
        self._open(_parsed(self, edition_json, in_force))
        if any(map(old_rulings.is_unbound, in_force)) or any(
            old_rulings.is_old(each.fingerprint) for each in self.appeals.values()
        ):
            self._bind_old_rulings()

    def supposing(self, turn: Turn[Any, Any]) -> "OpenTurn":
        """The same submissions under another edition, state or rulings. Nothing is stored."""
        other = self._copy()
        other._open(turn)
        other.read_under = object()  # shared with no other
        return other

    def uploaded_by(self, moment: datetime, pulled_at: datetime | None = None) -> "OpenTurn":
        """Without what was handed in later. An online sheet can only be taken as it was pulled."""
        other, pulled_at = self._copy(), pulled_at or clock.now()
        other.received = [
            each
            for each in self.received
            if each.received_at <= (pulled_at if each.source is Source.GOOGLE else moment)
        ]
        return other

    def with_only(self, submission: Submission) -> "OpenTurn":
        """As if this were all that was handed in."""
        other = self._copy()
        other.received = [replace(submission, refusal=None)]
        return other

    def _copy(self) -> "OpenTurn":
        other = copy(self)
        for name in ("submissions", "budgets"):
            vars(other).pop(name, None)
        return other

    def _open(self, turn: Turn[Any, Any]) -> None:
        self.turn = turn
        # No bound methods: in a cycle, a request's turn would stay in memory long after it.
        self.workbooks = TurnWorkbooks(
            self.definition,
            self.game.slug,
            turn,
            self.language,
            partial(_revision, self._notices),
            partial(_news, self.store, self.game, turn.number - 1),
        )
        self.seats, self.structure = self.workbooks.seats, self.workbooks.structure
        self.names = {key: seat.name for key, seat in self.seats.items()}

    @cached_property
    def submissions(self) -> dict[str, Submission]:
        """The one that counts for each country: its latest that was not refused."""
        return {
            each.country: each
            for each in self.received
            if each.country is not None and each.country in self.seats and each.refusal is None
        }

    @cached_property
    def budgets(self) -> dict[str, ReadBudget]:
        return {country: self._read(country, each) for country, each in self.submissions.items()}

    def budget_in(self, submission: Submission) -> ReadBudget:
        """Of a version that need not be the one that counts."""
        return self._read(submission.country or "", submission)

    @cached(read_budgets, lambda self, key, each: _read_key(self, key, each.digest), _reading)
    def _read(self, country: str, submission: Submission) -> ReadBudget:
        return budget_of(self.store, submission, self.workbooks, country)

    def keep_reading(self, content: bytes, budget: ReadBudget) -> None:
        """Of a file that is about to be stored, so that its check need not read it again."""
        with _reading, suppress(ValueError):  # too large to keep
            read_budgets[_read_key(self, budget.country, submissions.digest_of(content))] = budget

    def changes(self, country: str, revision: int = 1) -> list[Text]:
        """What has changed the country's sheet since that revision, each thing once.

        A notice with a key takes the place of earlier ones with that key.
        """
        missed = _notices_to(self._notices, country)[max(revision - 1, 0) :]
        return list({each.key or repr(each): each for each in missed}.values())

    def revision(self, country: str) -> int:
        return _revision(self._notices, country)

    def news(self, turn: int, country: str) -> list[News]:
        """What happened to the country in that closed turn, as far as its player may know."""
        return _news(self.store, self.game, turn, country)

    def drafts(self, instead: Mapping[str, ReadBudget] | None = None) -> dict[str, Draft]:
        """The orders that count. `instead` tries other budgets in place of the stored ones."""
        drafts = {}
        for country, budget in {**self.budgets, **(instead or {})}.items():
            draft, changes = self.counting(budget)
            late = late_findings(changes, self.frozen[country].declined) if changes else []
            findings = [*draft.findings, *late, *self._outdated(budget)]
            drafts[country] = replace(draft, findings=findings)
        for country, cause in self.failed_pulls.items():
            if country not in (instead or {}):
                draft = drafts.get(country) or self.issued(country)
                failure = UNREADABLE_SHEET.at(None, cause=cause)
                drafts[country] = replace(draft, findings=[failure, *draft.findings])
        return drafts

    def counting(
        self, budget: ReadBudget, allowed: Collection[str] = ()
    ) -> tuple[Draft, list[Change]]:
        """What counts of a budget under the deadlines, and its changes that do not.

        `allowed` names closed tables to take as they are written.
        """
        frozen = self.frozen.get(budget.country)
        if frozen is None:
            return budget.draft, []
        closed = closed_tables(self.structure, frozen.passed) - set(allowed)
        earlier = self._renewed(frozen, budget)
        draft, changes = counted(
            self.structure.tables, earlier, budget.draft, closed, frozen.passed
        )
        unread = closed_tables(self.structure, frozen.unread)
        return draft, [
            replace(each, unread=each.table.key in unread)
            for each in changes
            if fingerprint_of([each]) not in frozen.settled
        ]

    def _renewed(self, frozen: Frozen, budget: ReadBudget) -> Draft:
        """The frozen orders, but for untouched tables that Turnsheet has since filled anew."""
        if frozen.draft is None:
            return self.issued(budget.country)
        same = alike_tables(self.structure.tables, frozen.draft, budget.draft)
        moved = [
            e for e in self.structure.tables if e.key in frozen.as_issued and e.key not in same
        ]
        if not moved:
            return frozen.draft
        # The new rows count even if the player has changed that table since.
        issued = self.issued(budget.country)
        renewed = alike_tables(moved, issued, budget.draft)
        rows = {
            e.key: (budget.draft if e.key in renewed else issued).rows.get(e.key, []) for e in moved
        }
        return replace(frozen.draft, rows=frozen.draft.rows | rows)

    def issued(self, country: str) -> Draft:
        """The orders that the country's sheet comes filled with."""
        return Draft.of(self.rules.standing_orders(self.turn, country))

    @property
    def failed_pulls(self) -> dict[str, Text]:
        """Why a country's online sheet could not be read at the latest try."""
        latest = {
            each.country: each
            for each in self.received
            if each.source is Source.GOOGLE or each.refusal is None
        }
        return {
            country: refusal
            for country in self.seats
            if country in latest and (refusal := latest[country].refusal)
        }

    def resolve(
        self, instead: Mapping[str, ReadBudget] | None = None, force: bool = False
    ) -> Resolution[Any]:
        if force or instead:
            play = resolve_by_force if force else resolve
            resolution = play(self.rules, self.turn, self.drafts(instead), self.workbooks.options)
        else:
            resolution = self._as_it_stands()
        reports = {
            key: with_re_edits(self.structure, self._undecided(key, instead), each)
            for key, each in resolution.reports.items()
        }
        return replace(resolution, reports=reports)

    def _as_it_stands(self) -> Resolution[Any]:
        """The turn keeps its last one: a GM validates, previews and closes the same orders."""
        kept, drafts = self.turn.worked_out, self.drafts()
        inputs = self.game.version, self.submissions, drafts
        last: tuple[object, Resolution[Any]] | None = kept.pop(_LAST_RESOLVED, None)
        if last is None or last[0] != inputs:
            del last  # before another takes as much memory
            last = inputs, resolve(self.rules, self.turn, drafts, self.workbooks.options)
        kept[_LAST_RESOLVED] = last
        return last[1]

    def report(self, country: str, instead: Mapping[str, ReadBudget] | None = None) -> Report:
        """The same as in `resolve`, and quicker where only one country's is wanted."""
        drafts, options = self.drafts(instead), self.workbooks.options
        report = resolve_one(self.rules, self.turn, drafts, country, options)
        return with_re_edits(self.structure, self._undecided(country, instead), report)

    def _undecided(self, country: str, instead: Mapping[str, ReadBudget] | None) -> list[Change]:
        """The country's late changes, unless the GM has declined them."""
        budget = (instead or {}).get(country) or self.budgets.get(country)
        changes = self.counting(budget)[1] if budget else []
        declined = changes and fingerprint_of(changes) == self.frozen[country].declined
        return [] if declined else changes

    def _bind_old_rulings(self) -> None:
        """Once after an upgrade, before anything can change the rows that they are bound to."""
        with self.store.reading() as connection:
            stored = [each.report for each in checks.latest(connection, self.game).values()]
        found = old_rulings.successors(self.rules, self.turn, self.drafts(), stored)
        in_force = old_rulings.bound(self.turn.rulings, found)
        with self.store.writing() as connection:
            rulings.bind(connection, in_force)
            for (_country, old), appeal in self.appeals.items():
                if old_rulings.is_old(old):
                    appeals.move(connection, appeal, [*found.get(old, ()), appeals.CLOSED][0])
            self.appeals = appeals.latest(connection, self.game)
        self._open(replace(self.turn, rulings=in_force))

    def _outdated(self, budget: ReadBudget) -> list[Finding]:
        missed = self.changes(budget.country, budget.stamp.revision)
        if not missed:
            return []
        changes = joined(missed, " ")
        return [OLDER_SHEET.at(Place("stamp", 1, "revision"), changes=changes)]
