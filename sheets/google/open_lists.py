"""Keeps Google from flagging what is typed under a dropdown whose list only suggests.

Google calls any entry that is not on a dropdown's list invalid, and cannot be told otherwise. So
such a list goes on with formulas that repeat whatever the player has typed under it.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from sheets.layout import Role
from sheets.page import Area, Cell, Look, Page

_SPARE_ROWS = 10  # that a player may add to a section before the next refresh
_STEP = 20  # so that a row more or less does not change the formulas
_ECHO = Look(colour="9AA5B1")


def with_own_entries(pages: Sequence[Page]) -> list[Page]:
    """Returns the pages with each open list made longer. Nothing may stand below a list.

    One that is itself typed in, as in a rules workbook, stays as it is: it would be read back.
    """
    inputs = {page.title for page in pages if page.role is Role.INPUT}
    cells = {page.title: dict(page.cells) for page in pages}
    longer: dict[Area, Area] = {}
    for each in (each for page in pages for each in page.dropdowns if each.open):
        if each.source.tab in inputs:
            continue
        area, source = each.area, longer.get(each.source, each.source)
        # From the header to the gap below, so that a row inserted anywhere is inside it.
        typed = area._replace(first_row=area.first_row - 1, last_row=area.last_row + 1).reference
        count = math.ceil((area.last_row - area.first_row + 1 + _SPARE_ROWS) / _STEP) * _STEP
        for at in range(1, count + 1):
            echo = Cell(_ECHO, formula=f'IFERROR(INDEX({typed},{at + 1})&"","")')
            cells[source.tab][source.last_row + at, source.column] = echo
        longer[each.source] = source._replace(last_row=source.last_row + count)
    return [
        replace(
            page,
            cells=cells[page.title],
            dropdowns=[
                replace(e, source=longer.get(e.source, e.source)) if e.open else e
                for e in page.dropdowns
            ],
        )
        for page in pages
    ]
