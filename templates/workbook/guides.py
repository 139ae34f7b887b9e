"""Gives a budget that was redrawn from an .ods or .xls its dropdowns and live totals again.

They are laid over the player's cells as in a Google spreadsheet, so added rows are counted too.
"""

from collections.abc import Sequence
from dataclasses import replace

from sheets.google.errors import GoogleError
from sheets.google.fitting import fit
from sheets.layout import Role, Section
from sheets.page import Page, values_of

_LAST_ROW = 2_000  # or a stray cell far below would stretch the last section down to it


def with_guides(
    pages: Sequence[Page], issued: Sequence[Page], sections: Sequence[Section]
) -> Sequence[Page]:
    """Returns the pages with the guides of the `issued` ones, unless a section is damaged.

    The price tab, which holds the dropdowns' lists, is replaced by the issued one.
    """
    drawn, lists = (
        next(each for each in issued if each.role is role) for role in (Role.INPUT, Role.PRICES)
    )
    budget = next(each for each in pages if each.title == drawn.title)
    old_lists = next((each for each in pages if each.title.lower() == lists.title.lower()), None)
    if old_lists and values_of(old_lists).get(1) != values_of(lists).get(1):
        return pages  # the player's own tab has taken its name
    near = {row: line for row, line in values_of(budget).items() if row <= _LAST_ROW}
    try:
        fitted = fit(drawn, sections, near, as_typed=True)
    except GoogleError:
        return pages
    cells = dict(budget.cells)
    for at, cell in fitted.page.cells.items():
        own = cells.get(at, cell)
        if cell.formula:
            cells[at] = replace(own, formula=cell.formula, value=None)
        elif cell.look.as_text and at in cells:  # its row will grow with what is typed
            cells[at] = replace(own, look=own.look._replace(as_text=True))
    guided = replace(
        budget,
        cells=cells,
        dropdowns=fitted.page.dropdowns,
        alarms=fitted.page.alarms,
        red_rows=fitted.page.red_rows,
        frozen_rows=fitted.page.frozen_rows,
    )
    lists = fitted.references.followed(lists)
    kept = [guided if each is budget else lists if each is old_lists else each for each in pages]
    return kept if old_lists else [*kept, lists]
