"""Tells an order from the other things that people write in and around a section."""

import re
from collections.abc import Collection

from sheets.cells import is_dash, shown
from sheets.grid import Raw
from sheets.layout import Field, Kind
from sheets.strikes import is_struck
from sheets.words import fold

Entry = tuple[Field, Raw]  # a cell, with the field of its column

_TOTAL = re.compile(
    r"(?:razem|suma|lacznie|ogolem|celkem|soucet|dohromady|total|sum)(?P<more> \w.*)?[ :.]*"
)
# What may follow that word in a total's label, as in `Razem wydatki`. `Total war` is no label.
_SUMMED = re.compile(
    r"(?:\W+(?:(?:wydat|koszt|dochod|przychod|zysk|punkt|kwot|wszyst|vydaj|naklad|prijm|castk|cost"
    r"|spen[dt]|expen|income|gain|point|amount|total)\w*|bod[uy]|vse|all|of|sum|razem|celkem))*\W*"
)
_SHORT = 12  # characters: a longer text with a digit in it is a sentence, not an amount


def is_name(field: Field, raw: Raw) -> bool:
    return bool(field.choices and field.names.keys(shown(raw).strip()))


def belongs(field: Field, raw: Raw) -> bool:
    """Whether it is plainly what the column asks for: a listed name, or an amount."""
    if field.kind is Kind.TEXT:
        return is_name(field, raw)
    return len(shown(raw)) < _SHORT and any(map(str.isdigit, shown(raw)))


def is_order(entries: Collection[Entry]) -> bool:
    """Whether a row outside any section is plainly an order, and not a title."""
    checked = (each for each in entries if not _takes_any_text(each[0]))
    return (
        len(entries) > 1
        and all(belongs(*each) for each in checked if each[0].kind is not Kind.FLAG)
        and any(is_name(*each) for each in entries)
    )


def is_remark(entries: Collection[Entry]) -> bool:
    """Whether the row is a lone text that its column could never take."""
    return len(entries) == 1 and all(
        isinstance(raw, str) and not _takes_any_text(field) and not belongs(field, raw)
        for field, raw in entries
    )


def struck_entry(entries: Collection[Entry]) -> Entry | None:
    """Returns the row's first entry if the whole order is struck through, whatever its number."""
    first = None
    for field, raw in entries:
        if not (field.numbering or _is_nothing(raw)):
            if not is_struck(raw):
                return None
            first = first or (field, raw)
    return first


def is_blank(entries: Collection[Entry], fields: Collection[Field]) -> bool:
    """Whether the row holds only zeros where an order needs more, as unused formulas leave it.

    A slot's number that is struck through makes no order either.
    """
    for field, raw in entries:
        is_number = field.numbering and (is_struck(raw) or isinstance(raw, int | float))
        if not (is_number or raw == 0 or _is_nothing(raw)):
            return False
    zeros = {field.key for field, raw in entries if raw == 0 and raw is not False}
    needed = (each for each in fields if each.required)
    return not zeros or any(each.key not in zeros or each.kind is Kind.TEXT for each in needed)


def total_label(entries: Collection[Entry]) -> Entry | None:
    """Returns the cell that labels the row as a total, such as `Razem`, if there is one."""
    texts = [each for each in entries if isinstance(each[1], str) and not is_name(*each)]
    labels = [each for each in texts if not belongs(*each) and fold(shown(each[1])) != "-"]
    if len(labels) != 1 or not (label := _TOTAL.fullmatch(fold(shown(labels[0][1])))):
        return None
    others = [each for each in entries if each not in labels]
    if any(field.kind is Kind.FLAG and raw for field, raw in others):
        return None
    if more := label["more"]:
        is_free_text = _takes_any_text(labels[0][0]) and not _SUMMED.fullmatch(more)
        if is_free_text or any(is_name(*each) for each in others):
            return None  # an order whose name or reason begins with the word
    amounts = (each for each in others if each[0].kind is not Kind.TEXT and belongs(*each))
    return labels[0] if any(amounts) else None


def _takes_any_text(field: Field) -> bool:
    return field.kind is Kind.TEXT and (field.open or not field.choices)


def _is_nothing(raw: Raw) -> bool:
    return raw is False or (isinstance(raw, str) and is_dash(raw))
