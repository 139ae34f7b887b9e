"""Finds where each section lies in a tab, also when a player has damaged some.

The header row is the anchor, since an order may well hold a word that is also a heading.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from sheets.grid import Raw, TabCells
from sheets.layout import Field, Section
from sheets.row_kinds import Entry, belongs
from sheets.words import fold, remembered

_LINES_ABOVE = 8  # how many filled rows may part a header from its heading


@dataclass
class Block:
    section: Section
    anchor: tuple[int, int]  # the row and column of the heading, or of what is left
    header: int | None = None
    columns: dict[str, int] = field(default_factory=dict)
    fields: dict[int, Field] = field(default_factory=dict)  # the same, by column
    doubles: dict[str, list[int]] = field(default_factory=dict)  # further columns of one header
    flaw: str = ""  # the cause of a fault in the section as a whole
    is_read: bool = True
    above: list[int] = field(default_factory=list)  # filled rows between heading and header
    body: list[int] = field(default_factory=list)  # and below the header

    def entries(self, row: Mapping[int, Raw]) -> dict[int, Entry]:
        """By column, what a row holds under the section's headers."""
        return {at: (each, row[at]) for at, each in self.fields.items() if at in row}


Match = dict[str, list[int]]  # field -> the columns that bear its header
# A section's key and headings, and each field's key, header and aliases.
_Wording = tuple[str, Sequence[str], Sequence[tuple[str, str, Sequence[str]]]]


def outline(cells: TabCells, sections: Sequence[Section]) -> list[Block]:
    """Returns where each section lies, from the top down."""
    return _Outline(cells, sections).blocks()


@remembered
def _name(text: str) -> str:
    return fold(text).rstrip(": ")


def _wording(section: Section) -> _Wording:
    fields = tuple((each.key, each.header, each.aliases) for each in section.fields)
    return section.key, (section.heading, *section.aliases), fields


@lru_cache(maxsize=32)  # the budgets of a game have the same sections
def _meanings(sections: Sequence[_Wording]) -> Mapping[str, Mapping[tuple[str, bool], str]]:
    """Name -> its section, and whether it is the heading -> the field that it heads."""
    meanings: dict[str, dict[tuple[str, bool], str]] = defaultdict(dict)
    for key, headings, fields in sections:
        for name in headings:
            meanings[_name(name)][key, True] = ""
        named = [(name, column) for column, _header, aliases in fields for name in aliases]
        for name, column in (*named, *((header, column) for column, header, _aliases in fields)):
            meanings[_name(name)][key, False] = column
    return dict(meanings)


class _Outline:
    def __init__(self, cells: TabCells, sections: Sequence[Section]) -> None:
        self._cells, self._lines = cells, sorted(line for line, row in cells.items() if row)
        self._sections = {each.key: each for each in sections}
        self._headings: dict[int, dict[str, int]] = {}  # line -> section -> column
        self._headers: dict[int, dict[str, Match]] = {}  # line -> section -> its headers there
        self._found: dict[int, Block] = {}  # by the first line of each
        self._taken: set[int] = set()  # lines that are no orders
        self._present: set[str] = set()
        self._scan()

    def _scan(self) -> None:
        """Indexes the cells that match a heading or header, preferring the workbook's language."""
        meanings = _meanings(tuple(map(_wording, self._sections.values())))
        for line in self._lines:
            for at, raw in sorted(self._cells[line].items()):
                if not isinstance(raw, str) or len(raw) > 200:
                    continue
                for (key, is_heading), column in meanings.get(_name(raw), {}).items():
                    if is_heading:
                        self._headings.setdefault(line, {}).setdefault(key, at)
                    else:
                        match = self._headers.setdefault(line, {}).setdefault(key, {})
                        match.setdefault(column, []).append(at)

    def blocks(self) -> list[Block]:
        self._pair_headings_with_headers()
        self._find_lone_headers()
        self._find_lone_headings()
        current = None
        for line in self._lines:
            current = self._found.get(line, current)
            if current and current.header is not None and line not in self._taken:
                (current.body if line > current.header else current.above).append(line)
        return [self._found[line] for line in sorted(self._found)]

    def _candidates(self, line: int) -> list[str]:
        """The sections whose header the line may be: those that it matches best."""
        matches = self._headers.get(line, {})
        most = max(map(len, matches.values()), default=0)
        return [
            key
            for key, match in matches.items()
            if len(match) == most and 2 * most >= len(self._sections[key].lacking(()))
        ]

    def _is_whole(self, line: int, key: str) -> bool:
        return not self._sections[key].lacking(self._headers[line][key])

    def _add(self, block: Block, start: int) -> None:
        key = block.section.key
        if block.header is not None:
            match = self._headers[block.header][key]
            block.columns = {name: columns[0] for name, columns in match.items()}
            present = (each for each in block.section.fields if each.key in match)
            block.fields = {block.columns[each.key]: each for each in present}
            block.doubles = {name: rest for name, (_first, *rest) in match.items() if rest}
            self._taken.add(block.header)
        if key in self._present:
            block.flaw, block.is_read = "doubled-section", False
        self._present.add(key)
        self._found[start] = block
        self._taken.add(start)

    def _pair_headings_with_headers(self) -> None:
        floor, previous = 0, None
        for index, line in enumerate(self._lines):
            if line not in self._headers:
                continue
            whole = [key for key in self._headers[line] if self._is_whole(line, key)]
            candidates = [*self._candidates(line), *whole]
            pairs = [
                Block(self._sections[key], (above, at), line)
                for above in reversed(self._lines[max(floor, index - _LINES_ABOVE) : index])
                for key in candidates
                if (at := self._headings.get(above, {}).get(key))
                and not self._is_order(above, at, previous)
            ]
            if pairs:
                previous = min(pairs, key=self._stands_aside)
                self._add(previous, previous.anchor[0])
                floor = index + 1

    def _is_order(self, line: int, heading: int, block: Block | None) -> bool:
        """Whether a row with a heading's word is really an order, such as `przemysł | 1`."""
        entries = block.entries(self._cells[line]) if block else {}
        return any(belongs(*each) for at, each in entries.items() if at != heading)

    def _stands_aside(self, block: Block) -> bool:
        """Whether the heading lies outside its header's columns, as a side remark would."""
        match = self._headers[block.header or 0][block.section.key]
        columns = [each[0] for each in match.values()]
        return not min(columns) <= block.anchor[1] <= max(columns)

    def _find_lone_headers(self) -> None:
        """Adds the sections that have lost their heading. Each ends the section above it."""
        current = None
        for index, line in enumerate(self._lines):
            current = self._found.get(line, current)
            if line in self._taken or (current and line < (current.header or 0)):
                continue
            candidates = [key for key in self._candidates(line) if self._stands_alone(line, key)]
            absent = [key for key in candidates if key not in self._present]
            if current and not absent and self._is_side_table(line, candidates, current):
                continue
            if current and not absent and self._repeats(line, current):
                self._taken.add(line)
            elif candidates:
                key = max(absent or candidates, key=lambda each: self._is_whole(line, each))
                anchor = (line, min(min(each) for each in self._headers[line][key].values()))
                # Of several lost sections with the same headers, it could be any.
                certain = sum(self._is_whole(line, each) for each in absent) <= 1
                current = Block(
                    self._sections[key], anchor, line, flaw="missing-heading", is_read=certain
                )
                self._add(current, self._start_of_remains(index))

    def _stands_alone(self, line: int, key: str) -> bool:
        """Whether the line has enough of the section's headers not to be an order."""
        words, whole = len(self._headers[line][key]), self._is_whole(line, key)
        if key in self._present:
            return words > 2 or (whole and words == 2)
        return words > 1 or (whole and len(self._cells[line]) == 1)

    def _is_side_table(self, line: int, keys: Sequence[str], block: Block) -> bool:
        """Whether the headers belong to the player's own table, right of the section."""
        columns = [each[0] for key in keys for each in self._headers[line][key].values()]
        return bool(columns and block.columns) and min(columns) > max(block.columns.values())

    def _repeats(self, line: int, block: Block) -> bool:
        match = self._headers.get(line, {}).get(block.section.key, {})
        return bool(match) and {key: each[0] for key, each in match.items()} == block.columns

    def _start_of_remains(self, index: int) -> int:
        """Returns the first line of a section whose heading is gone, with any hint."""
        start = self._lines[index]
        for line in reversed(self._lines[max(0, index - 2) : index]):
            texts = list(self._cells[line].values())
            if (
                line != start - 1
                or line in self._taken
                or len(texts) > 1
                or not isinstance(texts[0], str)
            ):
                break
            start = line
        return start

    def _find_lone_headings(self) -> None:
        for key, section in self._sections.items():
            if key in self._present:
                continue
            lines = [
                line
                for line, headings in self._headings.items()
                if key in headings and line not in self._taken and len(self._cells[line]) == 1
            ]
            # An order that holds the same word follows another filled row; a heading, a gap.
            if lines:
                line = max(lines, key=lambda each: (each - 1 not in self._cells, each))
                anchor = (line, self._headings[line][key])
                self._add(Block(section, anchor, flaw="missing-header"), line)
