"""The workbooks of one turn of one game: what to issue, and what a returned one says."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Generic

from sheets.cells import fold
from sheets.drawing import draw
from sheets.grid import Grid, RefusedFileError
from sheets.layout import Role, Section, Tab
from sheets.page import Marking, Page
from sheets.reader import Reading
from sheets.workings import INSERTED_ROWS
from sheets.xlsx.converted import xlsx_title
from sheets.xlsx.read import read_workbook
from templates.games import Game
from templates.language import Language
from templates.workbook.faults import refusal
from templates.workbook.guides import with_guides
from templates.workbook.news import news_lines, news_section
from templates.workbook.reading import ReadTables, loose_place, read_tables, tables_on
from templates.workbook.report import marking, not_reports, result_sections, unchecked_report
from templates.workbook.sections import Vocabulary, in_every_language
from templates.workbook.sheet import Sheet
from templates.workbook.stamp import STAMP, Stamp, stamp_section, stamped_tabs, without_stamp
from templates.workbook.state import changed_figures, seal
from validators.findings import Finding, Place, Problem, Severity
from validators.game import E, Report, S, Turn
from validators.news import News, own_news
from validators.resolve import Resolution, resolve
from validators.tables import Draft, Options, Rows
from validators.text import Audience, Text, _, joined

COPIED_TAB = Problem(
    "copied-tab",
    _("The tab “{copy}” is a copy of the budget with other entries. Only “{tab}” is read."),
    _("If the copy is just a draft, all is well. If not, move its entries to “{tab}”."),
    _("Of several tabs with this turn's budget, the one that keeps the issued name counts."),
    Severity.WARNING,
)
NEWER_TABLE = Problem(
    "newer-table",
    _("This sheet has no section “{table}”, so nothing is ordered in it."),
    _("To order there, download the sheet again."),
    _("The GM can add a table of orders after a sheet was issued."),
    Severity.WARNING,
)
_MOST_ROWS = 1_000  # filled ones in a budget tab
_STATE_TITLE = _("State {turn}")
_PRICES_TITLE = _("Prices")
_UNCOUNTED = _(
    "The totals miss some rows: a section was deleted, or has more than {most} added ones. "
    "Only the check is exact."
)
_FOLDED = _("Rare sections are folded. To open one, click the + left of its heading.")


def read_budget_file(content: bytes) -> Grid:
    """Without the price tab, which holds most of the cells and nothing that is read back."""
    return read_workbook(content, in_every_language(_PRICES_TITLE))


class WrongWorkbookError(Exception):
    """A readable workbook that is no budget for this game and turn."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.id)
        self.text = text


@dataclass(frozen=True)
class ReadBudget(ReadTables):
    country: str
    stamp: Stamp
    # Only of a form: its rows with unreadable text as it was typed, and their ids.
    written: Rows | None = None
    row_ids: Mapping[str, Sequence[str]] = field(default_factory=dict)
    own_tabs: Sequence[str] = ()  # see `Marking`


class TurnWorkbooks(Generic[E, S]):
    def __init__(
        self,
        game: Game[E, S],
        slug: str,
        turn: Turn[E, S],
        spoken: Language,
        revision: Callable[[str], int],
        last_news: Callable[[str], Sequence[News]] = lambda country: (),
    ) -> None:
        self.revision = revision  # of a country's sheet as it would be issued now
        self.last_news = last_news  # what a country may read of the turn before
        self.game = game
        self.structure = game.rules.structure(turn.edition)
        self.layout = game.layout(turn.edition)
        self.slug = slug
        self.turn = turn
        self.language = spoken
        self.vocabulary = turn.once((Vocabulary, spoken), lambda: Vocabulary(spoken))
        self.seats = {seat.key: seat for seat in game.rules.seats(turn)}

    @property
    def options(self) -> Mapping[str, Options]:
        return self.turn.once(self.vocabulary, self._spelt_options)

    def _spelt_options(self) -> Mapping[str, Options]:
        listed = self.game.rules.options(self.turn)
        return {country: self.vocabulary.spelt(each) for country, each in listed.items()}

    @property
    def _passive(self) -> Resolution[S]:
        return self.turn.once(Resolution, self._without_orders)

    def _without_orders(self) -> Resolution[S]:
        """So that an issued sheet cannot vary with another country's."""
        return resolve(self.game.rules, self.turn, dict.fromkeys(self.seats, Draft()))

    @property
    def _opening_reports(self) -> Mapping[str, Report]:
        return self._passive.reports

    def news_so_far(self, country: str) -> list[News]:
        """What the GM has ruled in this turn, as the country may read it."""
        return own_news(self._opening_reports[country].news)

    @property
    def budget_title(self) -> str:
        return self.language.say(self.layout.budget_title.fill(turn=str(self.turn.number)))

    def sheet(self, country: str, rows: Rows | None = None) -> Sheet[E, S]:
        """What the layout draws from. Without `rows`, it has the standing orders."""
        results = self._opening_reports[country].seen_by(Audience.COUNTRY).results
        if rows is None:
            rows = self.game.rules.standing_orders(self.turn, country)
        seat, options = self.seats[country], self.options[country]
        return Sheet(
            self.turn, seat, options, rows, results, self.vocabulary, self._passive.closing
        )

    def pages(
        self,
        country: str,
        rows: Rows | None = None,
        ready: bool = False,
        title: str = "",
        in_order: bool = False,
    ) -> list[Page]:
        """The workbook as issued, or with `rows` in its input cells and its budget tab renamed."""
        seat, layout, say = self.seats[country], self.layout, self.language.say
        sheet = replace(self.sheet(country, rows), in_order=in_order)
        stamp = Stamp(self.slug, seat.name, self.turn.number, self.revision(country), ready)
        inputs = [stamp_section(self.vocabulary, stamp), *layout.inputs(sheet)]
        opening = result_sections([each for each in sheet.results if each.opening], self.language)
        number = self.turn.number
        news = {number: self.news_so_far(country), number - 1: self.last_news(country)}
        opening[:0] = news_section(news, self.language)
        offers = self.game.rules.offers(self.turn, country)
        prices = [*layout.prices(sheet), self.vocabulary.lists(inputs, offers)]
        state_title = say(_STATE_TITLE.fill(turn=str(self.turn.number)))
        caption = self._caption(country)
        live = layout.bar(sheet), layout.outlook(sheet), layout.notice(sheet)
        hint = say(_FOLDED) if any(each.folded for each in inputs) else ""
        lines = news_lines(news, state_title, self.language)
        budget = Tab(title or self.budget_title, Role.INPUT, caption, inputs, *live, hint, lines)
        pages = draw(
            [
                replace(budget, uncounted=say(_UNCOUNTED.fill(most=INSERTED_ROWS))),
                Tab(state_title, Role.STATE, caption, [*opening, *layout.state(sheet)]),
                unchecked_report(self.language),
                Tab(say(_PRICES_TITLE), Role.PRICES, say(_PRICES_TITLE), prices),
            ]
        )
        seal(pages[1])
        return pages

    def read(self, grid: Grid, country: str | None = None) -> ReadBudget:
        """Give `country` only for a submission already accepted as that country's."""
        (tab, stamp), *copies = self._budget_tabs(grid)
        country = country or self.country_named(stamp.country)
        read = self._read_tab(grid, tab, country)
        for copy, _stamp in copies:
            other = self._read_tab(grid, copy, country)
            if other.draft.rows != read.draft.rows and (top := other.locate(Place(STAMP.key))):
                read.draft.findings.append(COPIED_TAB.at(loose_place(top), copy=copy, tab=tab))
        if stamp.revision == self.revision(country):
            read.draft.findings.extend(self._changed_state(grid, country))
        own_tabs = not_reports(grid, self.language)
        return ReadBudget(read.draft, read.reading, country, stamp, own_tabs=own_tabs)

    def entered(self, country: str, rows: Rows) -> ReadBudget:
        """Rows that came in no sheet, and so lie in no cells."""
        name, revision = self.seats[country].name, self.revision(country)
        stamp = Stamp(self.slug, name, self.turn.number, revision, ready=True)
        return ReadBudget(Draft.of(rows), Reading(), country, stamp)

    def redrawn(self, budget: ReadBudget) -> list[Page]:
        """The workbook as it would be issued now, with the budget's rows in it."""
        if budget.written is not None:
            return self.pages(budget.country, budget.written, budget.stamp.ready, in_order=True)
        rows = {key: [row.values for row in each] for key, each in budget.draft.rows.items()}
        return self.pages(budget.country, rows, budget.stamp.ready)

    def marking(self, budget: ReadBudget, report: Report) -> Marking:
        caption = self._caption(budget.country)
        made = marking(report, budget.locate, caption, self.language, budget.own_tabs)
        guides = partial(self._with_guides, budget)
        return replace(made, unread=in_every_language(_PRICES_TITLE), with_guides=guides)

    def sections(self, country: str) -> list[Section]:
        """The sections of the country's budget tab, without their rows."""
        tables = (self.vocabulary.section(e, self.options[country]) for e in self.structure.tables)
        return [stamp_section(self.vocabulary), *tables]

    def _with_guides(self, budget: ReadBudget, pages: Sequence[Page]) -> Sequence[Page]:
        title = xlsx_title(budget.reading.sections[STAMP.key].heading.tab)
        issued = self.pages(budget.country, title=title)
        return with_guides(pages, issued, self.sections(budget.country))

    def country_named(self, name: str) -> str:
        seats = self.seats.values()
        for matches in (
            [seat for seat in seats if seat.name == name],
            [seat for seat in seats if fold(seat.name) == fold(name)],
            [seat for seat in seats if fold(name) in map(fold, seat.former_names)],
        ):
            if len(matches) == 1:
                return matches[0].key
        raise WrongWorkbookError(_("This game has no country called “{name}”.", name=name))

    def _caption(self, country: str) -> str:
        return f"{self.seats[country].name} · {self.turn.number}"

    def _read_tab(self, grid: Grid, tab: str, country: str) -> ReadTables:
        if len(grid.tabs[tab]) > _MOST_ROWS:  # every one would be checked at every validation
            too_many = RefusedFileError("too-many-rows", tab=tab, limit=_MOST_ROWS)
            raise WrongWorkbookError(refusal(too_many))
        retired = tables_on(
            grid, tab, self.structure.retired, self.vocabulary, self.structure.tables
        )
        tables = {tab: (STAMP, *self.structure.tables, *retired)}
        read = read_tables(grid, tables, self.vocabulary, self.options[country])
        draft = without_stamp(read, grid, self.options[country])
        if self.structure.grows:
            draft = replace(draft, findings=[self._unless_newer(e, read) for e in draft.findings])
        return ReadTables(draft, read.reading)

    def _unless_newer(self, finding: Finding, read: ReadTables) -> Finding:
        """A table of which the sheet has no trace may be one that a patch added."""
        absent = (each for each in self.structure.tables if each.key not in read.reading.sections)
        table = next((each for each in absent if finding.place == Place(each.key)), None)
        return NEWER_TABLE.at(None, table=table.title) if table else finding

    def _changed_state(self, grid: Grid, country: str) -> list[Finding]:
        tab = self._titled(grid.tabs, _STATE_TITLE)
        if tab is None:
            return []
        return changed_figures(tab, grid.tabs[tab], lambda: self.pages(country)[1])

    def _titled(self, tabs: Iterable[str], title: Text) -> str | None:
        """The tab with this title, in the game's language for choice."""
        title = title.fill(turn=str(self.turn.number))
        by_name = {fold(each): each for each in tabs}
        names = map(fold, (self.language.say(title), *in_every_language(title)))
        return next((by_name[each] for each in names if each in by_name), None)

    def _budget_tabs(self, grid: Grid) -> list[tuple[str, Stamp]]:
        """The tab that counts, then any copies of it."""
        found = stamped_tabs(grid, self.vocabulary)
        stamps = {tab: stamp for tab, stamp in found.items() if stamp}
        issued = self._titled(grid.tabs, self.layout.budget_title)
        current = [
            tab
            for tab, stamp in stamps.items()
            if (fold(stamp.game), stamp.turn) == (fold(self.slug), self.turn.number)
        ]
        # A sound copy never stands in for the issued tab: it may be an old draft.
        if issued is not None and issued not in current:
            raise WrongWorkbookError(self._mismatch(issued, stamps.get(issued)))
        if not found:
            raise WrongWorkbookError(
                _("This workbook has no budget in it. Fill in the sheet issued for this turn.")
            )
        if not current:
            tab = max(found, key=lambda each: stamps[each].turn if each in stamps else math.inf)
            raise WrongWorkbookError(self._mismatch(tab, found[tab]))
        if issued is None and len(current) > 1:
            message = _("Several tabs hold a budget: {tabs}. Name the one that counts “{title}”.")
            raise WrongWorkbookError(message.fill(tabs=joined(current), title=self.budget_title))
        return [(tab, stamps[tab]) for tab in sorted(current, key=lambda each: each != issued)]

    def _mismatch(self, tab: str, stamp: Stamp | None) -> Text:
        if stamp is None:
            return _(
                "In the tab “{tab}”, the section “{section}” no longer names the game, the country "
                "and the turn. Copy it back from a freshly downloaded sheet.",
                tab=tab,
                section=STAMP.title,
            )
        if fold(stamp.game) != fold(self.slug):
            message = _("This workbook is from the game “{other}”, not “{game}”.")
            return message.fill(other=stamp.game, game=self.slug)
        message = _("This workbook is for turn {other}, but the open turn is {turn}.")
        return message.fill(other=str(stamp.turn), turn=str(self.turn.number))
