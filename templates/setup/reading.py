"""Reads tabs of set-up tables, by the same path as a budget."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sheets.cells import fold
from sheets.grid import Address, Grid, Raw
from sheets.page import Marking
from templates.language import Language
from templates.setup.cells import filled_down, with_keys, with_text_amounts
from templates.setup.map_tabs import read_map_tab
from templates.setup.own_tabs import (
    beside,
    fills_tab,
    is_titled,
    not_in_a_patch,
    prepare_tab,
    unknown_tabs,
    usable_tabs,
)
from templates.setup.pasted import spread
from templates.workbook.reading import ReadTables, blocks_on, read_tables, tables_on
from templates.workbook.report import Locate, marking, not_reports
from templates.workbook.sections import Vocabulary, in_every_language
from validators.findings import Finding, Place, Severity
from validators.game import Report
from validators.geography.tables import MAP_TABS, map_findings
from validators.schemas import check_tables
from validators.setup import Setup, SetupTab, SetupTable, Tabbed, tables_of
from validators.tables import Draft, Options, Orders, Row, Rows, Table, Values
from validators.text import _

_ReadRows = dict[str, list[Row]]


def _cell(address: Address | None) -> str:
    return f"{address.tab}!{address.cell}" if address else ""


@dataclass(frozen=True)
class Checked:
    """What was found in a workbook, and where."""

    findings: list[Finding]
    locate: Locate

    @property
    def errors(self) -> list[Finding]:
        return [each for each in self.findings if each.severity is Severity.ERROR]

    def cell(self, finding: Finding) -> str:
        return _cell(self.locate(finding.place) if finding.place else None)

    def adding(self, findings: Sequence[Finding]) -> "Checked":
        """A cell that has an error already gets no other."""
        marked = {each.place for each in self.errors if each.place and each.place.row}
        fresh = [each for each in findings if each.place not in marked]
        return replace(self, findings=[*self.findings, *fresh])

    def marking(self, grid: Grid, spoken: Language) -> Marking:
        caption = spoken.say(_("What was found in this workbook"))
        report = Report(findings=self.findings)
        return marking(report, self.locate, caption, spoken, not_reports(grid, spoken))


@dataclass(frozen=True)
class ReadBook:
    draft: Draft
    options: Options
    locate: Locate
    repeated: set[Place]  # empty cells that were read as the one above
    tabs: Sequence[SetupTab]

    @property
    def rows(self) -> Rows:
        return {key: [row.values for row in rows] for key, rows in self.draft.rows.items()}

    def checked(self) -> Orders:
        tables = check_tables(tables_of(self.tabs), {"": self.draft}, {"": self.options})[""]
        tables.address = lambda place: _cell(self.locate(place))
        # A faulty name is marked where it was typed, not in every row below it.
        tables.findings = [each for each in tables.findings if each.place not in self.repeated]
        return tables


def read_declaring(
    grid: Grid, part: Tabbed, setup: Setup[Any, Any], vocabulary: Vocabulary
) -> ReadBook:
    """Reads the set-up or its `Patching`: the fixed tabs first, then those that they declare."""
    book = read_book(
        grid, _without_map(part.tabs), vocabulary, setup.options, setup.without_examples
    )
    rows = book.rows
    tabs, faults = usable_tabs(part.tabs_for(rows), setup.tabs_for(rows))
    if list(tabs) != list(part.tabs):

        def lists(read: Rows) -> Options:
            """Before any row is read, the declared tables need the lists that they pick from."""
            return setup.options(read if any(read.values()) else rows)

        book = read_book(grid, _without_map(tabs), vocabulary, lists, setup.without_examples)
    if MAP_TABS[0] in tabs:
        book = _with_map(book, grid)
    book.draft.findings.extend(faults)
    if setup.strict:
        unread = _unread(grid, setup.tabs_for(rows), tabs, vocabulary)
        since = setup.strict_since
        if part is setup and since and not any(is_titled(each, since) for each in grid.tabs):
            unread = [replace(each, severity=Severity.WARNING) for each in unread]
        book.draft.findings.extend(unread)
    return book


def _without_map(tabs: Sequence[SetupTab]) -> list[SetupTab]:
    return [each for each in tabs if each not in MAP_TABS]


def _with_map(book: ReadBook, grid: Grid) -> ReadBook:
    """The map's tabs have a reader of their own, for their lists may run across the columns."""
    addresses: dict[Place, Address] = {}
    for table in tables_of(MAP_TABS):
        name = next((each for each in grid.tabs if is_titled(each, table.title)), "")
        read = read_map_tab(name, grid.tabs.get(name, {}), table)
        book.draft.rows[table.key] = read.rows
        book.draft.findings.extend(read.findings)
        addresses |= read.addresses
    book.draft.findings.extend(map_findings(book.draft.rows))
    tabs = [*book.tabs, *MAP_TABS]
    return replace(book, tabs=tabs, locate=lambda at: addresses.get(at) or book.locate(at))


def _unread(
    grid: Grid, whole: Sequence[SetupTab], read: Sequence[SetupTab], vocabulary: Vocabulary
) -> list[Finding]:
    """The tabs that are not the set-up's, and the cells beside the tables that share a tab."""
    shared = (each for each in whole if not fills_tab(each.tables[0][0]))
    names = {_tab_holding(grid, each, vocabulary): each for each in shared}
    renamed = [name for name, each in names.items() if not is_titled(name, each.title)]
    named = {name: cells for name, cells in grid.tabs.items() if name not in renamed}
    found = unknown_tabs(replace(grid, tabs=named), whole)
    if not any(is_titled(each, _("Countries")) for each in grid.tabs):  # else it is a whole export
        found += not_in_a_patch(grid, [each for each in whole if not _is_among(each, read)])
    for name, tab in names.items():
        for block in blocks_on(grid, name, tables_of([tab]), vocabulary) if tab in read else ():
            found += beside(grid, name, block)
    return found


def _is_among(tab: SetupTab, tabs: Sequence[SetupTab]) -> bool:
    return any(each.title == tab.title for each in tabs)


def read_book(
    grid: Grid,
    tabs: Sequence[SetupTab],
    vocabulary: Vocabulary,
    lists: Callable[[Rows], Options],
    without_examples: Callable[[_ReadRows], _ReadRows] = dict,
) -> ReadBook:
    """Read twice, for the lists that names are chosen from stand in the same workbook."""
    held: dict[str, list[Table[Any]]] = {}
    for tab in tabs:
        if fills_tab(table := tab.tables[0][0]):
            if name := next((each for each in grid.tabs if is_titled(each, tab.title)), ""):
                held[name] = [table]
            continue
        name, listed = _tab_holding(grid, tab, vocabulary), tables_of([tab])
        optional = [each for each in listed if isinstance(each, SetupTable) and each.optional]
        absent = set(optional) - set(tables_on(grid, name, optional, vocabulary, listed))
        held.setdefault(name, []).extend(each for each in listed if each not in absent)
    tables = [table for listed in held.values() for table in listed]
    grid = replace(grid, tabs={name: dict(grid.tabs.get(name, {})) for name in held})
    strays = [
        finding
        for name, listed in held.items()
        if listed and fills_tab(table := listed[0])
        for finding in prepare_tab(grid, name, table, vocabulary)
    ]
    options = lists({table.key: [] for table in tables_of(tabs)})
    first = read_tables(grid, held, vocabulary, options)
    if _restore_columns(grid, first, tables):
        first = read_tables(grid, held, vocabulary, options)
    if pasted := _spread_pastes(grid, first, tables):
        first = read_tables(grid, held, vocabulary, options)
    typed = {each.key: first.draft.rows.get(each.key, ()) for each in tables_of(tabs)}
    options = lists({key: [row.values for row in rows] for key, rows in typed.items()})
    read = read_tables(grid, held, vocabulary, options)

    def locate(place: Place) -> Address | None:
        address = read.locate(place)
        if address and address.row < 1:  # a heading that `prepare_tab` put in
            address = address._replace(row=1)
        return pasted.get(address, address) if address else None

    draft, spelt = with_text_amounts(grid, read, tables), vocabulary.spelt(options)
    special = [each for each in tables if isinstance(each, SetupTable) and each.key in draft.rows]
    for table in special:
        draft.rows[table.key] = [with_keys(table, row, spelt) for row in draft.rows[table.key]]
    draft = replace(draft, rows=without_examples(draft.rows))
    repeated: set[Place] = set()
    for table in special:
        draft.rows[table.key], filled = filled_down(table, draft.rows[table.key])
        repeated |= filled
    draft.findings.extend(strays)
    return ReadBook(draft, spelt, locate, repeated, tabs)


def find_row(grid: Grid, table: Table[Any], options: Options, vocabulary: Vocabulary) -> Row | None:
    """The first row of a table that may stand on any tab."""
    for tab in grid.tabs:
        if _has_heading(grid, tab, table, vocabulary):
            rows = read_tables(grid, {tab: [table]}, vocabulary, options).draft.rows
            return next(iter(rows.get(table.key, ())), None)
    return None


def _has_heading(grid: Grid, tab: str, table: Table[Any], vocabulary: Vocabulary) -> bool:
    return any(not each.flaw for each in blocks_on(grid, tab, [table], vocabulary))


def _tab_holding(grid: Grid, tab: SetupTab, vocabulary: Vocabulary) -> str:
    """By its title or, if it was renamed, by a heading. Else a name that the grid lacks."""
    titles = in_every_language(tab.title)
    named = (name for name in grid.tabs if fold(name) in map(fold, titles))
    first = tab.tables[0][0]
    headed = (name for name in grid.tabs if _has_heading(grid, name, first, vocabulary))
    return next(named, None) or next(headed, titles[0])


def _restore_columns(grid: Grid, read: ReadTables, tables: Sequence[Table[Any]]) -> bool:
    """A column that no row needs counts as empty if it was deleted, or is newer than the workbook.

    Changes the grid. Where the table has cells under no known header, the column may only have
    lost its header, so the error stays.
    """
    by_key, restored = {each.key: each for each in tables}, False
    headers = {
        each.section: each.address
        for each in read.reading.faults
        if each.cause == "missing-column" and each.address
    }
    for key, header in headers.items():
        section, cells = read.reading.sections[key], grid.tabs[header.tab]
        known = set(section.columns.values())
        lost = [each for each in by_key[key].columns if each.key not in section.columns]
        strays = any(cells[line].keys() - known for line in (header.row, *section.lines))
        if not strays and not any(each.required for each in lost):
            free = max(column for line in cells.values() for column in line) + 1
            names = (in_every_language(each.label)[0] for each in lost)
            cells[header.row] = {**cells[header.row], **dict(enumerate(names, free))}
            restored = True
    return restored


def _spread_pastes(
    grid: Grid, read: ReadTables, tables: Sequence[Table[Any]]
) -> Mapping[Address, Address]:
    """Changes the grid. Returns the pasted cell that each new one came from."""
    origins = {}
    for table in tables:
        section = read.reading.sections.get(table.key)
        if section is None or len(section.columns) < len(table.columns):
            continue
        tab, positions = section.heading.tab, [section.columns[c.key] for c in table.columns]
        for line, values in zip(section.lines, section.rows, strict=True):
            cells = grid.tabs[tab][line] = dict(grid.tabs[tab][line])
            row = [cells.get(each) for each in positions]
            if _pasted_on_a_sample(table, values, row[0]):
                row[1:] = [None] * len(positions[1:])
                cells = grid.tabs[tab][line] = {positions[0]: cells[positions[0]]}
            if found := spread(row, table.columns):
                start, parts = found
                for column, part in zip(positions[start:], parts, strict=False):
                    cells[column] = part
                    origins[Address(tab, line, column)] = Address(tab, line, positions[start])
    return origins


def _pasted_on_a_sample(table: Table[Any], values: Values, first: Raw | None) -> bool:
    """The line takes the whole row then: the made-up cells beside it were another item's."""
    if not (isinstance(table, SetupTable) and table.sample):
        return False
    if not values.get(table.sample) and "$" not in str(first):  # known prices bear no label
        return False
    return spread([first, *[None] * len(table.columns[1:])], table.columns) is not None
