"""Pulls, marks or writes a game's spreadsheets side by side. One's fault stops no other."""

import logging
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from service.google import connection as google
from service.google import pace, pulling
from service.google.messages import explained
from service.google.spreadsheet import Sight, Spreadsheet
from service.google.status import Status, statuses
from service.google.waiting_room import briefly
from service.store import events, games, google_links
from service.turn.open_turn import OpenTurn
from service.turn.sources import grid_of
from sheets.google.errors import Cause, GoogleError
from sheets.grid import RefusedFileError
from templates.workbook.faults import refusal
from templates.workbook.report import marking, verdict
from templates.workbook.turn import ReadBudget, WrongWorkbookError
from validators.game import Report
from validators.text import Audience, Text, _

A = TypeVar("A")
T = TypeVar("T")
Step = Callable[[], None]  # called as each spreadsheet is done

_THREADS = 6
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Pull:
    changed_game: bool  # it raised the game's version by one
    sight: Sight | None = None  # none: it could not be read
    budget: ReadBudget | None = None
    problem: Text | None = None


def _no_step() -> None:
    """For callers that show no progress."""


def pull_all(
    current: OpenTurn, linked: Mapping[str, Status], step: Step = _no_step
) -> dict[str, Pull]:
    """Afterwards `current` is out of date: open the turn again."""

    def pull(status: Status) -> Pull:
        pulled = _pull(current, status)
        _note_problem(current, status, pulled.problem, cleared=False)
        return pulled

    _make_way(current, linked)
    return for_each(linked, pull, step)


def pull_once(current: OpenTurn, country: str) -> Text | None:
    """Before a sheet is unlinked. A fault stops nothing: its warning is logged and returned."""
    status = statuses(current).get(country)
    if status is None or (error := _pull_briefly(current, status)) is None:
        return None
    warning = _(
        "The spreadsheet could not be read a last time, so what was typed there since its last "
        "reading does not count. {cause}",
        cause=_explained(current, status, error),
    )
    with current.store.writing() as connection:
        events.log(connection, current.game, pulling.ACTOR, warning, country)
    return warning


def pull_before_file(current: OpenTurn, country: str) -> None:
    """So that what was typed before a file came does not later pass for the newer of the two.

    If Google is slow or failing, the job `reread` makes up for it.
    """
    status = statuses(current).get(country)
    if status is None:
        return
    if pulling.put_off_just_now(current):  # or a zip would wait once for each of its files
        error: GoogleError | None = GoogleError(Cause.NO_ANSWER)
    else:
        error = _pull_briefly(current, status)
    if error and error.passing:
        pulling.put_off(current, status.link, _explained(current, status, error))


def pull_again(current: OpenTurn, status: Status) -> Pull:
    """After a failure. Another one is not stored: a file may have come that it would fault."""
    return _pull(current, status, keep_failure=False)


def mark_all(
    current: OpenTurn,
    pulls: Mapping[str, Pull],
    reports: Mapping[str, Report],
    step: Step = _no_step,
) -> None:
    def mark(status: Status) -> None:
        pull = pulls[status.link.country]
        problem = pull.problem
        try:
            _mark(current, status, pull, reports[status.link.country])
        except GoogleError as error:
            problem = problem or _explained(current, status, error)
        _note_problem(current, status, problem)

    for_each({key: each for key, each in statuses(current).items() if key in pulls}, mark, step)


def issue_all(
    current: OpenTurn, linked: Mapping[str, Status], step: Step = _no_step, probe: bool = False
) -> dict[str, GoogleError]:
    """Brings the spreadsheets to the open turn. Returns the faults of those that stay behind."""

    def issue(status: Status) -> GoogleError | None:
        try:
            spreadsheet = Spreadsheet(current, status)
            spreadsheet.issue(probe)
        except GoogleError as error:
            _note_problem(current, status, _explained(current, status, error))
            return error
        # What was written into the tab counts from there on, so that a later file can oust it.
        problem = _pull(spreadsheet.current, status).problem if spreadsheet.filled_in else None
        _note_problem(current, status, problem)
        return None

    _make_way(current, linked)
    return {key: error for key, error in for_each(linked, issue, step).items() if error}


def pending(current: OpenTurn) -> dict[str, Status]:
    return {country: each for country, each in statuses(current).items() if each.pending}


def _make_way(current: OpenTurn, linked: Mapping[str, Status]) -> None:
    """Polling waits for a job by itself, but the command line and the API run as none."""
    if len(linked) > _THREADS:
        pace.stand_back(current.store)


def _pull_briefly(current: OpenTurn, status: Status) -> GoogleError | None:
    country = status.link.country
    try:
        sight = briefly((current.game.id, country), Spreadsheet(current, status).look)
    except GoogleError as error:
        return error
    if sight:
        with suppress(WrongWorkbookError, RefusedFileError):
            budget = current.workbooks.read(sight.grid, country)
            pulling.keep_reading(current, status.link, sight, budget)
    return None


def _pull(current: OpenTurn, status: Status, keep_failure: bool = True) -> Pull:
    try:
        spreadsheet = Spreadsheet(current, status)
        sight, unwritten = spreadsheet.read()
        current = spreadsheet.current
        budget = current.workbooks.read(sight.grid, status.link.country)
    except GoogleError as error:
        cause = _explained(current, status, error)
    except WrongWorkbookError as error:
        cause = _(
            "The section that names the game and the turn was changed: undo that. {cause}",
            cause=error.text,
        )
    except RefusedFileError as error:
        cause = refusal(error)
    else:
        changed = pulling.keep_reading(current, status.link, sight, budget)
        return Pull(
            changed, sight, budget, _explained(current, status, unwritten) if unwritten else None
        )
    return Pull(keep_failure and pulling.keep_failure(current, status.link, cause), problem=cause)


def _mark(current: OpenTurn, status: Status, pull: Pull, report: Report) -> None:
    with current.store.reading() as connection:
        if pull.sight is None or pull.budget is None or not games.is_open(connection, current.game):
            return
    country, grid = status.link.country, pull.sight.grid
    if status.file is not None:
        notice = _(
            "The file “{file}” counts, not this sheet. Change an entry here and the sheet counts.",
            file=status.file,
        )
        if status.form:
            notice = _(
                "The form counts, not this sheet. Change an entry here and the sheet counts."
            )
        caption = current.language.say(notice)
        marks = marking(report, lambda place: None, caption, current.language, own_tabs=())
    else:
        if country in current.submissions:
            grid = grid_of(current.store, current.submissions[country])
        marks = current.workbooks.marking(current.budgets.get(country, pull.budget), report)
    judged = grid.tabs.get(pull.sight.inputs.title, {})
    said = verdict(report.seen_by(Audience.COUNTRY).findings, current.language)
    Spreadsheet(current, status).mark(pull.sight, judged, marks, said)


def for_each(linked: Mapping[str, A], task: Callable[[A], T], step: Step) -> dict[str, T]:
    """Runs the task for several spreadsheets side by side."""
    pool = ThreadPoolExecutor(_THREADS)
    try:
        futures = {country: pool.submit(task, each) for country, each in linked.items()}
        for _done in as_completed(futures.values()):
            step()
        return {country: each.result() for country, each in futures.items()}
    finally:
        pool.shutdown(cancel_futures=True)


def _explained(current: OpenTurn, status: Status, error: GoogleError) -> Text:
    _log.info("game %s: a Google spreadsheet failed: %s", current.game.slug, error.cause)
    made = status.link.made
    return explained(error, google.address(current.store.settings, made), made)


def _note_problem(
    current: OpenTurn, status: Status, problem: Text | None, cleared: bool = True
) -> None:
    """Without `cleared`, an earlier problem stays: a good read says nothing of writing."""
    if problem != status.problem and (problem or cleared):
        with current.store.writing() as connection:
            google_links.update(connection, status.link, problem=problem)
