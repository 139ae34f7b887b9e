"""The set-up workbook: the template, a new game from a filled one, and a running game's export."""

from base64 import b64encode
from dataclasses import replace
from typing import Any

from service.desk.new_game import create_game
from service.errors import RefusedError
from service.store import rulings
from service.store.accounts import Account
from service.store.database import Store
from service.turn.open_turn import OpenTurn
from service.turn.sources import refusing
from sheets.page import Page
from sheets.xlsx.mark import mark_workbook
from sheets.xlsx.read import read_workbook
from sheets.xlsx.write import write_workbook
from templates.games import Game, games
from templates.language import language
from templates.setup.games import setups
from templates.setup.reading import Checked
from templates.setup.workbook import About, read_about, read_setup, setup_pages
from validators.findings import Finding
from validators.game import Turn
from validators.resolve import resolve
from validators.rulings import Ruling
from validators.setup import Setup
from validators.text import _, joined, plural

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class FaultyWorkbookError(RefusedError):
    """A workbook of the right kind with errors in its cells."""

    def __init__(self, content: bytes, checked: Checked, code: str) -> None:
        super().__init__(
            plural(
                "The workbook has {count} error, so nothing was changed.",
                "The workbook has {count} errors, so nothing was changed.",
                len(checked.errors),
            )
        )
        self.checked = checked
        self._content, self._language = content, code

    def marked(self) -> bytes:
        with refusing():
            marking = self.checked.marking(read_workbook(self._content), language(self._language))
            return mark_workbook(self._content, marking)

    def marked_address(self) -> str:
        """The marked copy inside a link: a workbook that starts no game is stored nowhere."""
        return f"data:{_XLSX};base64,{b64encode(self.marked()).decode()}"


def setup_of(rules: str) -> Setup[Any, Any]:
    if rules not in setups():
        message = _("There is no set-up workbook for “{rules}”. Choose from: {known}.")
        raise RefusedError(message.fill(rules=rules, known=joined(setups())))
    return setups()[rules]


def new_remarks(current: OpenTurn, turn: Turn[Any, Any]) -> list[Finding]:
    """What there would be to say of `turn` and is not yet of the open one."""
    setup = setup_of(current.rules.key)
    known = setup.remarks(current.turn)
    return [each for each in setup.remarks(turn) if each not in known]


def about(current: OpenTurn) -> About:
    return About(current.definition, current.game.language, current.game.title)


def template(rules: str, code: str | None = None, sample: str | None = None) -> bytes:
    return write_workbook(template_pages(rules, code, sample))


def template_pages(rules: str, code: str | None, sample: str | None) -> list[Page]:
    setup, game = setup_of(rules), games()[rules]
    if sample is not None and sample not in setup.samples:
        message = _("There is no example “{name}” for these rules. Choose from: {known}.")
        raise RefusedError(message.fill(name=sample, known=joined(setup.samples or ["–"])))
    example = setup.samples[sample]() if sample else setup.example()
    return setup_pages(About(game, sheet_language(game, code), ""), example)


def sheet_language(game: Game[Any, Any], code: str | None) -> str:
    if code is not None and code not in game.languages:
        message = _("The language of the sheets must be one of these: {languages}.")
        raise RefusedError(message.fill(languages=joined(game.languages)))
    return code or game.languages[0]


def read_start(content: bytes) -> tuple[About, Turn[Any, Any], Checked]:
    """The game that a workbook describes, with the warnings and notes."""
    with refusing():
        grid = read_workbook(content)
        stated = read_about(grid)
    turn, checked = read_setup(grid, stated)
    if turn is None:
        raise FaultyWorkbookError(content, checked, stated.language)
    return stated, turn, checked


def start_game(
    store: Store, slug: str, content: bytes, title: str = "", owner: Account | None = None
) -> Checked:
    """Returns the warnings and notes. With any error, no game starts."""
    stated, turn, checked = read_start(content)
    # A game that the rules fail on must not come into being.
    in_force = [each for each in turn.rulings if each.in_force(turn.number)]
    resolve(stated.game.rules, replace(turn, rulings=in_force), {})
    title = title.strip() or stated.title or slug
    create_game(store, slug, title, stated.game, turn, stated.language, owner)
    return checked


def export_game(current: OpenTurn) -> bytes:
    """The game as its open turn opened. It holds every country's secrets."""
    turn = replace(current.turn, rulings=lasting_rulings(current))
    return write_workbook(setup_pages(about(current), turn))


def lasting_rulings(current: OpenTurn) -> list[Ruling]:
    """Those in force, and those that are yet to start."""
    with current.store.reading() as connection:
        kept = rulings.of_game(connection, current.game.id)
    number = current.turn.number
    later = [e.ruling for e in kept if e.ruling.first_turn > number and not e.withdrawn_at]
    return sorted([*current.turn.rulings, *later], key=lambda each: each.id)
