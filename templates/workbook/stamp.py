"""The visible cells that say whose workbook this is."""

from dataclasses import dataclass, replace
from fractions import Fraction

from sheets.cells import fold, shown
from sheets.grid import Address, Grid
from sheets.layout import Section
from sheets.reader import Fault, first_row
from templates.workbook.reading import ReadTables, finding_of
from templates.workbook.sections import Vocabulary
from validators.tables import Draft, Options, Record, Table, column
from validators.text import _

_TOP = 20  # filled rows, among which the stamp stands unless the player has moved it


@dataclass(frozen=True)
class _StampRow(Record):
    game: str = column(_("Game"))
    country: str = column(_("Country"))
    turn: int = column(_("Turn"))
    revision: int = column(_("Revision"))
    ready: bool = column(_("Ready"), False)


STAMP = Table("stamp", _("This sheet"), _StampRow)


@dataclass(frozen=True)
class Stamp:
    game: str
    country: str  # its name when the sheet was issued
    turn: int
    revision: int
    ready: bool = False


def stamp_section(vocabulary: Vocabulary, stamp: Stamp | None = None) -> Section:
    hint = _("Type in the yellow cells; add rows as you need. Set “Ready” when you have finished.")
    section = vocabulary.section(STAMP, {}, [vars(stamp)] if stamp else [], hint)
    fields = [replace(each, editable=each.key == "ready") for each in section.fields]
    return replace(section, fields=fields)


def find_stamps(grid: Grid, vocabulary: Vocabulary) -> dict[str, Stamp]:
    """By tab. A spreadsheet that holds several turns has several."""
    return {tab: stamp for tab, stamp in stamped_tabs(grid, vocabulary).items() if stamp}


def stamped_tabs(grid: Grid, vocabulary: Vocabulary) -> dict[str, Stamp | None]:
    """Also those whose stamp is damaged, with none."""
    section = vocabulary.section(STAMP, {})
    tops = {tab: dict(sorted(rows.items())[:_TOP]) for tab, rows in grid.tabs.items()}
    return _stamps(Grid(tops), section) or _stamps(grid, section)


def _stamps(grid: Grid, section: Section) -> dict[str, Stamp | None]:
    found: dict[str, Stamp | None] = {}
    for tab in grid.tabs:
        if (row := first_row(grid, tab, section)) is None:
            continue
        match row:
            case {
                "game": str(game),
                "country": str(country),
                "turn": Fraction() as turn,
            } if turn.denominator == 1:
                revision = row.get("revision")
                number = int(revision) if isinstance(revision, Fraction) else 1
                found[tab] = Stamp(game, country, int(turn), number, bool(row.get("ready")))
            case _:
                found[tab] = None
    return found


def without_stamp(read: ReadTables, grid: Grid, options: Options) -> Draft:
    """The orders alone. Below the stamp's row, a lone text is a remark, unless it is an order."""
    rows = {key: each for key, each in read.draft.rows.items() if key != STAMP.key}
    findings = [
        each
        for each in read.draft.findings
        if not (each.place and each.place.table == STAMP.key and (each.place.row or 0) > 1)
    ]
    section = read.reading.sections.get(STAMP.key)
    for line in section.lines[1:] if section else []:
        tab = read.reading.sections[STAMP.key].heading.tab
        (column, first), *others = sorted(grid.tabs[tab][line].items())
        if others or not isinstance(first, str) or _is_listed(first, options):
            fault = Fault("orphan-row", STAMP.key, Address(tab, line, column), shown=shown(first))
            findings.append(finding_of(fault, STAMP))
    return Draft(rows, findings)


def _is_listed(text: str, options: Options) -> bool:
    names = (name for listed in options.values() for each in listed for name in each.synonyms)
    return fold(text) in map(fold, names)
