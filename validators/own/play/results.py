"""One country's figures, each with its working. Their keys are the names that formulas use."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from validators.figures import SEALED_NOTICE, Figure, Operation, Result, term
from validators.formulas.values import Kind, as_text
from validators.formulas.workings import negated
from validators.own import words
from validators.own.play.rows import Owner, Row
from validators.own.program.definitions import Definition, Part, Shape
from validators.own.program.flows import SETS
from validators.own.program.secrecy import audience_of_value
from validators.text import Audience, Text, _, verbatim

LONGEST_TABLE = 50  # rows: a longer one is only counted here, and stands in full in the state tab
OPENING, NEXT, LEFT = "Opening.", "Next.", "Left."
_OPENS = _("As the turn opens")
_FIGURES = _("This turn")
_CLOSES = _("After the turn")
_LIMITS = _("Left under each limit")

# What is to be reported, and how to work it out. It may fail, or have to wait.
Pending = tuple[Definition, Callable[[], Result]]


def results(owner: Owner) -> Iterator[Pending]:
    program, world = owner.session.program, owner.session.world
    stats = program.all(Part.STAT)
    for stat in stats:
        yield (
            stat,
            partial(_result, world if stat.world else owner, stat, OPENING + stat.name, _OPENS),
        )
    for each in program.all(Part.INPUT, Part.FIGURE):
        if each.table is None:
            group = verbatim(each.rule.group) if getattr(each.rule, "group", "") else _FIGURES
            yield each, partial(_result, world if each.world else owner, each, each.name, group)
    for table in program.of_kind(words.ORDERS, words.HOLDING, words.WORLD_HOLDING):
        yield from _computed_cells(owner, table)
    for limit in (each for each in program.all(Part.CHECK) if "used" in each.formulas):
        rows = owner.subjects(limit)
        yield from (
            (limit, partial(_left, row, limit)) for row in rows if len(rows) <= LONGEST_TABLE
        )
    for stat in stats:
        assert stat.next
        group = verbatim(stat.rule.group) if stat.rule.group else _CLOSES
        yield stat.next, partial(_closing, world if stat.world else owner, stat.next, group)


def _shown_as(of: Definition, figure: Figure) -> Figure:
    return replace(figure, percent=True) if of.percent else figure


def _made(
    value: Any, of: Definition, key: str, label: Text, group: Text, opening: bool = False
) -> Result:
    figure = fact = None
    if of.kind is Kind.NUMBER:
        figure = _shown_as(of, value if isinstance(value, Figure) else term(value))
    else:
        fact = value if isinstance(value, bool) else as_text(value)
    return Result(key, label, group, figure, fact, None, audience_of_value(of), opening, of.sealed)


def _result(row: Row, of: Definition, key: str, group: Text, label: Text | None = None) -> Result:
    value = _working(row, of, term(row.get(of))) if of.kind is Kind.NUMBER else row.get(of)
    opening = row is row.owner and not (of.from_orders or of.sealed) and of.part is not Part.NEXT
    return _made(value, of, key, label or verbatim(of.name), group, opening)


def _closing(row: Row, following: Definition, group: Text) -> Result:
    label = verbatim(following.name)
    if group is not _CLOSES:
        label = _("{name} after the turn", name=following.name)
    return _result(row, following, following.name, group, label)


def _working(row: Row, of: Definition, plain: Figure) -> Figure:
    """A working shows each amount, so one that is made of a secret has none."""
    ruled, formula = row.session.ruled, of.formulas.get("formula") or of.formulas.get("next")
    if of.part is Part.STAT:
        return ruled.adjusted.get((row.key, of), plain)
    if formula is None or of.from_secret:
        return plain
    figure: Figure = row.run(formula, explain=True)
    if (row.key, of) in ruled.modifiers:
        figure = ruled.modified(row.key, of, figure)
    return figure if figure.value == plain.value else _rounded(figure, plain)


def _rounded(figure: Figure, plain: Figure) -> Figure:
    """What is kept between turns has twelve decimal places."""
    way = Operation.FLOOR if plain.value < figure.value else Operation.CEIL
    return Figure(plain.value, operation=way, parts=(figure,))


def _left(row: Row, limit: Definition) -> Result:
    used, available = limit.formulas["used"], limit.formulas["available"]
    figure = term(row.run(available) - row.run(used))
    if not limit.from_secret:
        figure = Figure.sum(row.run(available, explain=True), negated(row.run(used, explain=True)))
    names = [limit.name, row.name] if limit.table else [limit.name]
    label = verbatim(": ".join(names))
    return Result(LEFT + ".".join(names), label, _LIMITS, figure, audience=limit.audience)


def _computed_cells(owner: Owner, table: Shape) -> Iterator[Pending]:
    rows, group = owner.rows_of(table), verbatim(table.name)
    columns = [each for each in table.members.values() if each.part is not Part.CELL]
    for row in rows if len(rows) <= LONGEST_TABLE else ():
        title = _title(row)
        for column in columns:
            key, label = (
                f"{table.name}.{row.name}.{column.name}",
                verbatim(f"{title}: {column.name}"),
            )
            yield column, partial(_result, row, column, key, group, label)


def _title(row: Row) -> str:
    """A row that has only a number also gets the first name that stands in it."""
    if row.table.keys and row.table.kind != words.ORDERS:
        return row.name
    named = (
        e for e in row.table.cells if e.type and e.type.textual and e.audience is not Audience.GM
    )
    first = next(named, None)
    value = row.owner.value_of(first, row.cells.get(first.key)) if first else None
    return f"{row.name}. {as_text(value)}" if value else f"№ {row.name}"


def closing_rows(owner: Owner, table: Shape, waits: bool) -> list[Result]:
    """A holding after the turn: how many rows it has, and the cells that a turn can change."""
    view = table.views[Part.KEPT]
    rows: list[Row] = (owner.session.world if view.world else owner).get(view)
    key, group = NEXT + table.name, _("{name} after the turn", name=table.name)
    sealed = view.sealed or waits
    found = [Result(key, _("Rows"), group, term(len(rows)), audience=view.audience, sealed=sealed)]
    set_by_flows = {name for flow in table.flows for name in flow.formulas}
    changing = [each for each in table.cells if each.next or SETS + each.key in set_by_flows]
    columns = [each for each in changing if each not in table.keys] or table.keys[:1]
    for row in rows if len(rows) <= LONGEST_TABLE else ():
        title = _title(row)
        for column in columns:
            value = row.owner.value_of(column, row.cells.get(column.key, column.default))
            name, label = f"{key}.{row.name}.{column.name}", verbatim(f"{title}: {column.name}")
            made = _made(value, column, name, label, group)
            found.append(replace(made, sealed=True) if sealed else made)
    return found


def sealed_notice(listed: list[Result]) -> list[Result]:
    """Names the sealed stats and figures, but no rows: a row could tell of another's order."""
    sealed = (each for each in listed if each.sealed and each.audience is not Audience.GM)
    names = list(
        dict.fromkeys(
            each.key.removeprefix(NEXT).removeprefix(LEFT).partition(".")[0] for each in sealed
        )
    )
    label = _("Known only once the turn is closed")
    return [Result(SEALED_NOTICE, label, _CLOSES, fact=names)] if names else []
