"""Takes in workbooks."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from service.desk.arrival import arriving
from service.desk.older_files import Upload, doubt_about, oldest_first
from service.errors import RefusedError
from service.google import syncing
from service.store import events, games, submissions
from service.store.submissions import Aside, Source
from service.turn import sources
from service.turn.open_turn import OpenTurn
from sheets.words import one_line
from sheets.xlsx.read import LARGEST_FILE
from templates.setup.opening import refuse_opening_sheet
from templates.workbook.turn import ReadBudget
from validators.text import Text, _, joined

_LONGEST_NAME = 200


@dataclass(frozen=True)
class Receipt:
    country: str
    doubt: Text | None  # why the file may not be meant to replace the budget before it

    @property
    def warning(self) -> Text | None:
        """For those who stored it without being asked."""
        cure = _("It now counts. To undo that, go back to another of the country's versions.")
        return self.doubt and joined([self.doubt, cure], " ")


def read_file(current: OpenTurn, content: bytes, only: str | None = None) -> ReadBudget:
    """Read a file as a budget of the open turn. With `only`, it must be that country's."""
    with sources.refusing():
        grid = sources.of_file(content)
        budget = current.workbooks.read(grid)
        refuse_opening_sheet(grid, budget, current.workbooks.vocabulary)
    if only is not None and budget.country != only:
        message = _("This workbook is for {other}, not for {country}.")
        raise RefusedError(
            message.fill(other=budget.stamp.country, country=current.seats[only].name)
        )
    return budget


def submit_file(
    current: OpenTurn,
    content: bytes,
    filename: str,
    actor: str,
    only: str | None = None,
    asks: bool = False,
) -> Receipt:
    """Store a file as its country's budget. A refused file is kept too, but does not count.

    Where the caller `asks` about a file that seems older or blank, that does not count yet either.
    """
    name = re.split(r"[/\\]", filename)[-1]
    return _submit(current, Upload(content, safe_name(name)), actor, only, asks)


def submit_together(current: OpenTurn, uploads: Iterable[Upload], actor: str) -> list[Receipt]:
    """The GM's files, so that each country's newest counts. The refused ones get no receipt."""
    receipts = []
    with arriving(current):  # for all of them: a deadline must not fall between two
        for upload in oldest_first(uploads):
            with suppress(RefusedError):
                named = replace(upload, filename=safe_name(upload.filename))
                receipts.append(_submit(current, named, actor, only=None, asks=True))
    return receipts


def _submit(current: OpenTurn, upload: Upload, actor: str, only: str | None, asks: bool) -> Receipt:
    game, content, filename = current.game, upload.content, upload.filename
    game.refuse_if_archived()
    try:
        with arriving(current):
            budget = read_file(current, content, only)
            country = budget.country
            current.keep_reading(content, budget)
            syncing.pull_before_file(current, country)
            doubt = doubt_about(current, upload, budget)
            with current.store.writing() as connection:
                add = partial(submissions.add, connection, game, country, content, filename)
                if doubt and asks:
                    add(Source.FILE, actor, doubt, current.read_at, Aside.DOUBTED)
                    deed = _("Sent {file}, which does not count yet.", file=filename)
                else:
                    games.change(connection, game)
                    add(Source.FILE, actor, at=current.read_at)
                    deed = _("Submitted {file}.", file=filename)
                events.log(
                    connection, game, actor, joined([deed, doubt], " ") if doubt else deed, country
                )
    except RefusedError as error:
        kept = content if len(content) <= LARGEST_FILE else b""
        with current.store.writing() as connection:
            submissions.add(connection, game, only, kept, filename, Source.FILE, actor, error.text)
        raise
    return Receipt(country, doubt)


def safe_name(filename: str) -> str:
    """Short and plain. PostgreSQL refuses a NUL, and JSON a lone surrogate."""
    return one_line(filename)[-_LONGEST_NAME:]
