"""Reads sections from a tab by their headings and headers, never by address."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from sheets.cells import Parsed, parse, shown
from sheets.grid import Address, Grid, Raw, UnreadableCellError
from sheets.layout import Section
from sheets.outline import Block, outline
from sheets.row_kinds import (
    Entry,
    belongs,
    is_blank,
    is_order,
    is_remark,
    struck_entry,
    total_label,
)
from sheets.section_cells import SectionCells

WIDEST_GAP = 200  # blank rows; what lies beyond is a stray cell and no part of the section
_FOOTER_GAP = 2  # blank rows, beyond which a lone text under the last section is a remark
_MOST_ORPHANS = 10  # that are named, for each section


@dataclass(frozen=True)
class Fault:
    """Something that could not be read. `cause` names the message; `details` fill it."""

    cause: str
    section: str
    address: Address | None = None
    row: int | None = None  # among the section's filled rows, from 1
    column: str | None = None
    shown: str = ""
    details: Mapping[str, str] = field(default_factory=dict)


@dataclass
class ReadSection:
    heading: Address
    columns: dict[str, int]
    rows: list[dict[str, Parsed]] = field(default_factory=list)  # the filled ones
    lines: list[int] = field(default_factory=list)  # the tab's row that holds each
    unreadable: list[tuple[str, ...]] = field(default_factory=list)  # the columns of each
    cells: list[dict[int, Raw]] = field(default_factory=list)  # each as read, by the tab's column

    def address(self, row: int | None, column: str | None) -> Address:
        if row is None or not 1 <= row <= len(self.lines):
            return self.heading
        first = min(self.columns.values())
        return Address(self.heading.tab, self.lines[row - 1], self.columns.get(column or "", first))


@dataclass
class Reading:
    sections: dict[str, ReadSection] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)


def read_sections(grid: Grid, tab: str, sections: Sequence[Section]) -> Reading:
    """Reads a tab's sections. `sections` must be in the order in which they were issued."""
    blocks = outline(grid.tabs.get(tab, {}), sections)
    found = {block.section.key for block in blocks}
    keys = [each.key for each in sections if each.key in found or not each.newer]
    # Rows left over from a section that lost its heading and header would pass for the one above.
    before_missing = {key for key, after in pairwise(keys) if after not in found}
    reading = Reading(faults=_orders_on_top(grid, tab, blocks))
    for block in blocks:
        widest_gap = 0 if block.section.key in before_missing else WIDEST_GAP
        _BlockReader(grid, tab, block, reading).read(widest_gap, is_last=block is blocks[-1])
    reading.faults += [Fault("missing-section", key) for key in keys if key not in found]
    return reading


def first_row(grid: Grid, tab: str, section: Section) -> dict[str, Parsed] | None:
    """Empty if the section has only its header, and None if the tab lacks that too."""
    reading, blocks = Reading(), outline(grid.tabs[tab], [section])
    for block in blocks:  # the topmost may be a double, which is not read
        _BlockReader(grid, tab, block, reading).read(WIDEST_GAP, block is blocks[-1], most_rows=1)
    read = reading.sections.get(section.key)
    return next(iter(read.rows), {}) if read and read.columns else None


def _orders_on_top(grid: Grid, tab: str, blocks: Sequence[Block]) -> list[Fault]:
    """Reports orders above the first section, where the bar and titles are passed over."""
    faults = []
    for line, row in grid.tabs[tab].items() if blocks else ():
        if line < blocks[0].anchor[0] and len(row) > 1:
            for block in blocks:
                if is_order((entries := block.entries(row)).values()):
                    address, text = Address(tab, line, min(entries)), shown(row[min(entries)])
                    faults.append(Fault("orphan-row", block.section.key, address, shown=text))
                    break
    return faults[:_MOST_ORPHANS]


class _BlockReader:
    def __init__(self, grid: Grid, tab: str, block: Block, reading: Reading) -> None:
        seen = SectionCells(grid, tab, block)
        self._tab, self._cells = tab, seen.own
        self._inherited, self._doubles = seen.inherited, seen.doubles
        self._block, self._reading = block, reading
        self._read = ReadSection(Address(tab, *block.anchor), block.columns)
        # A field's unit may depend on a choice in its row, so such fields are read last.
        self._fields = sorted(block.fields.values(), key=lambda each: each.measured_by is not None)
        self._missing = block.section.lacking(block.columns)

    def read(self, widest_gap: int, is_last: bool, most_rows: int | None = None) -> None:
        block = self._block
        if block.flaw:
            self._fault(block.flaw, self._read.heading)
        if block.flaw != "doubled-section":
            self._reading.sections[block.section.key] = self._read
        if block.header is None or not block.is_read:
            return
        self._check_header(block.header)
        self._orphans(line for line in block.above if self._looks_like_a_row(line))
        previous = last_order = block.header
        for index, line in enumerate(block.body):
            if line - previous - 1 > widest_gap:
                self._orphans(block.body[index:])
                break
            entries = self._entries(line)
            if struck := struck_entry(entries.values()):
                self._stray("struck-row", line, struck)
                last_order = line
            elif is_last and line - last_order - 1 > _FOOTER_GAP and is_remark(entries.values()):
                self._stray("remark", line, *entries.values())
            elif label := total_label(entries.values()):
                if not self._adds_up(line, label):
                    self._stray("false-total", line, label)
            elif entries or self._doubles:
                self._row(line, entries.values())
                last_order = line
            if len(self._read.rows) == most_rows:
                break
            previous = line

    def _fault(
        self, cause: str, address: Address, column: str | None = None, text: str = ""
    ) -> None:
        self._reading.faults.append(
            Fault(cause, self._block.section.key, address, None, column, text)
        )

    def _check_header(self, line: int) -> None:
        for key in self._missing:
            self._fault(
                "missing-column", Address(self._tab, line, min(self._block.columns.values())), key
            )
        for key, columns in self._doubles.items():
            self._fault("doubled-column", Address(self._tab, line, columns[0]), key)

    def _entries(self, line: int) -> dict[int, Entry]:
        return self._block.entries(self._cells[line])

    def _stray(self, cause: str, line: int, entry: Entry) -> None:
        address = Address(self._tab, line, self._block.columns[entry[0].key])
        self._fault(cause, address, text=shown(entry[1]))

    def _adds_up(self, line: int, label: Entry) -> bool:
        """Whether the row holds nothing but sums of the rows above, so that nothing is lost."""
        values, faults = self._parsed(line, self._cells[line])
        if any(each.column != label[0].key for each in faults):
            return False
        for key, value in values.items():
            above = (each for row in self._read.rows if isinstance(each := row.get(key), Fraction))
            if key != label[0].key and value and value != sum(above):
                return False
        return True

    def _looks_like_a_row(self, line: int) -> bool:
        """Whether a row between a heading and its header is an order, not a hint or remark."""
        entries = self._entries(line).values()
        return len(entries) > 1 or any(belongs(*each) for each in entries)

    def _orphans(self, lines: Iterable[int]) -> None:
        named = 0
        for line in lines:
            typed = {
                at: raw for at, (each, raw) in self._entries(line).items() if not each.numbering
            }
            if typed and (named := named + 1) <= _MOST_ORPHANS:
                self._fault(
                    "orphan-row",
                    Address(self._tab, line, min(typed)),
                    text=shown(typed[min(typed)]),
                )

    def _row(self, line: int, entries: Collection[Entry]) -> None:
        cells = self._cells[line]
        doubled = tuple(key for key, columns in self._doubles.items() if cells.keys() & columns)
        if not doubled and is_blank(entries, self._fields):
            return
        values, faults = self._parsed(line, cells)
        typed = (values.get(each.key) for each in self._fields if not each.numbering)
        if not (faults or doubled or any(each is not None and each is not False for each in typed)):
            return
        if line in self._inherited:
            cells = self._inherited[line] | cells
            values, faults = self._parsed(line, cells)
        unreadable = (*(each.column for each in faults if each.column), *doubled, *self._missing)
        self._read.rows.append({key: each for key, each in values.items() if key not in doubled})
        self._read.lines.append(line)
        self._read.cells.append(cells)
        self._read.unreadable.append(unreadable)
        self._reading.faults += [each for each in faults if not self._follows_on(each, cells)]

    def _follows_on(self, fault: Fault, cells: Mapping[int, Raw]) -> bool:
        """Whether the fault only follows from a misspelt name, which gets its own finding."""
        entries = {each.key: (each, raw) for each, raw in self._block.entries(cells).values()}
        if fault.cause != "unknown-unit" or fault.column not in entries:
            return False
        choice = entries.get(entries[fault.column][0].measured_by or "")
        return choice is not None and is_remark([choice])

    def _parsed(self, line: int, cells: Mapping[int, Raw]) -> tuple[dict[str, Parsed], list[Fault]]:
        values: dict[str, Parsed] = {}
        faults = []
        for each in self._fields:
            column = self._block.columns[each.key]
            if (raw := cells.get(column)) is None:
                continue
            try:
                values[each.key] = parse(raw, each, values)
            except UnreadableCellError as error:
                place = (Address(self._tab, line, column), len(self._read.rows) + 1, each.key)
                faults.append(
                    Fault(error.cause, self._block.section.key, *place, shown(raw), error.details)
                )
        return values, faults
