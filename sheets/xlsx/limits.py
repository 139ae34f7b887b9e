"""How much a file may hold. A real budget stays far below each of these."""

from sheets.grid import Grid, RefusedFileError
from sheets.visible import lines_within

MEGABYTE = 2**20
LARGEST_FILE = 10 * MEGABYTE
LARGEST_UNPACKED = 150 * MEGABYTE  # room for a million rows that were formatted by accident
LARGEST_XML = 30 * MEGABYTE  # of all that is parsed, once such rows are dropped
MOST_PARTS = 2_000
MOST_NODES_IN_A_PART = 600_000  # tags and attributes: this bounds the memory
MOST_NODES = 1_500_000  # and this the time
MOST_TABS = 200
MOST_ROWS = 10_000  # filled ones in a tab, wherever they lie
MOST_COLUMNS = 500
MOST_CELLS = 100_000
MOST_TEXT = 5_000_000  # characters: one long text can be repeated in every cell at no cost
MOST_MERGES = 10_000  # in a tab
MOST_RANGE_WORK = 500_000  # filled cells in the rows of each merge or link, summed over the file
MOST_FORMULAS = 5_000  # without a stored result
LAST_ROW, LAST_COLUMN = 1_048_576, 16_384  # of the format


def check_cell_count(count: int) -> None:
    if count > MOST_CELLS:
        raise RefusedFileError("too-many-cells", limit=MOST_CELLS)


def check_tab_count(count: int) -> None:
    if count > MOST_TABS:
        raise RefusedFileError("too-many-tabs", limit=MOST_TABS)


def check_grid(grid: Grid) -> None:
    check_tab_count(len(grid.tabs))
    _check_merges(grid)
    for tab, rows in grid.tabs.items():
        columns = set().union(*rows.values())
        if len(rows) > MOST_ROWS:
            raise RefusedFileError("too-many-rows", tab=tab, limit=MOST_ROWS)
        if len(columns) > MOST_COLUMNS:
            raise RefusedFileError("too-many-columns", tab=tab, limit=MOST_COLUMNS)
        if rows and (min(rows) < 1 or max(rows) > LAST_ROW or max(columns) > LAST_COLUMN):
            raise RefusedFileError("damaged")
    cells = [raw for rows in grid.tabs.values() for row in rows.values() for raw in row.values()]
    check_cell_count(len(cells))
    if sum(len(raw) for raw in cells if isinstance(raw, str)) > MOST_TEXT:
        raise RefusedFileError("too-complex")


def check_range_work(count: int) -> None:
    if count > MOST_RANGE_WORK:
        raise RefusedFileError("too-complex")


def _check_merges(grid: Grid) -> None:
    work = 0
    for tab, merges in grid.merged.items():
        if len(merges) > MOST_MERGES:
            raise RefusedFileError("too-complex")
        rows, lines = grid.tabs[tab], sorted(grid.tabs[tab])
        for merge in merges:
            left, top, bottom, width = merge
            if not (1 <= top <= bottom <= LAST_ROW and 1 <= left < left + width <= LAST_COLUMN + 1):
                raise RefusedFileError("damaged")
            for line in lines_within(lines, merge):
                work += len(rows[line])
            check_range_work(work)
