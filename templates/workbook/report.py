"""The report tab, and the marks on the cells at fault."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from sheets.drawing import draw
from sheets.grid import Address, Grid, TabCells
from sheets.layout import Content, Field, Kind, Link, Role, Section, Tab, Tinted
from sheets.page import Mark, Marking
from sheets.words import capitalised
from templates.language import Language
from templates.workbook.sections import in_every_language
from validators.figures import Result
from validators.findings import Finding, Place, Severity
from validators.game import Report
from validators.text import Audience, _, joined, plural

Locate = Callable[[Place], Address | None]

_LONGEST_VALUE = 22
_MOST_RELATED = 8
_MOST_MARKS = 500  # the report lists every finding all the same
REPORT_TITLE = _("Report")
_UNCHECKED = _("Not checked yet. The verdict and every figure will appear here.")
_MESSAGE, _FIX = _("What is wrong"), _("How to fix it")
SEVERITIES = {
    Severity.ERROR: _("Error"),
    Severity.WARNING: _("Warning"),
    Severity.NOTE: _("Note"),
}


def marking(
    report: Report, locate: Locate, caption: str, spoken: Language, own_tabs: Sequence[str]
) -> Marking:
    """The file goes to the player, so it holds only what the country may see.

    `own_tabs` are the file's `not_reports`.
    """
    report = report.seen_by(Audience.COUNTRY)
    sections = [
        _findings_section(report.findings, locate, spoken),
        *result_sections(report.results, spoken),
    ]
    tab = Tab(spoken.say(REPORT_TITLE), Role.REPORT, caption, sections)
    return Marking(_marks(report.findings, locate, spoken), draw([tab])[0], own_tabs)


def not_reports(grid: Grid, spoken: Language) -> list[str]:
    """The player's own tabs whose titles a report could want."""
    title = spoken.say(REPORT_TITLE).lower()
    named = (each for each in grid.tabs if each.lower().startswith(title))
    return [each for each in named if not _is_report(grid.tabs[each])]


def _is_report(cells: TabCells) -> bool:
    """Whether the tab is empty, as issued, or has the headers of a report's findings."""
    rows = [set(row.values()) for row in cells.values()]
    headers = [set(in_every_language(each)) for each in (_MESSAGE, _FIX)]
    return set().union(*rows) <= set(in_every_language(_UNCHECKED)) or any(
        all(row & words for words in headers) for row in rows
    )


def unchecked_report(spoken: Language) -> Tab:
    return Tab(spoken.say(REPORT_TITLE), Role.REPORT, spoken.say(_UNCHECKED), [])


def verdict(findings: Sequence[Finding], spoken: Language) -> str:
    errors = sum(each.severity is Severity.ERROR for each in findings)
    warnings = sum(each.severity is Severity.WARNING for each in findings)
    parts = [plural("{count} error", "{count} errors", errors) if errors else _("No errors")]
    if warnings:
        parts.append(plural("{count} warning", "{count} warnings", warnings))
    return spoken.say(joined(parts))


def result_sections(results: Sequence[Result], spoken: Language) -> list[Section]:
    say = spoken.say
    fields = [
        Field("name", say(_("Figure")), width=30),
        Field("value", say(_("Value")), Kind.NUMBER, width=26, bold=True),
        Field("working", say(_("Working")), width=100, span=4),
        Field("rules", say(_("Rules")), width=18),
    ]
    groups: dict[str, list[dict[str, Content]]] = {}
    for each in results:
        groups.setdefault(say(each.group), []).append(_result_row(each, spoken))
    return [
        Section(f"results{index}", heading, fields, rows)
        for index, (heading, rows) in enumerate(groups.items())
    ]


def _result_row(result: Result, spoken: Language) -> dict[str, Content]:
    name, value = capitalised(spoken.say(result.label)), spoken.value(result)
    row: dict[str, Content] = {"name": name, "value": value}
    if figure := result.figure:
        if not figure.percent and 10**6 % figure.value.denominator == 0:
            row["value"] = figure.value  # a real number, which a player's own formula can use
        if (working := spoken.working(figure)) != value:
            row["working"] = working
        row["rules"] = ", ".join(dict.fromkeys(each.rule for each in figure.terms() if each.rule))
    elif len(value) > _LONGEST_VALUE:
        row["working"] = row.pop("value")  # a list needs the wide column
    return row


def _findings_section(findings: Sequence[Finding], locate: Locate, spoken: Language) -> Section:
    say = spoken.say
    fields = [
        Field("severity", say(_("Kind"))),
        Field("cell", say(_("Cell"))),
        Field("message", say(_MESSAGE), span=2),
        Field("fix", say(_FIX), span=2),
        Field("rule", say(_("Rules"))),
    ]
    rows: list[dict[str, Content]] = []
    addresses = [locate(each.place) if each.place else None for each in findings]
    several_tabs = len({each.tab for each in addresses if each}) > 1
    for finding, address in zip(findings, addresses, strict=True):
        tab = f"{address.tab}: " if address and several_tabs else ""
        rows.append(
            {
                "severity": Tinted(say(SEVERITIES[finding.severity]), finding.severity),
                "cell": Link(tab + address.cell, address) if address else None,
                "message": _message(finding, locate, spoken),
                "fix": say(finding.fix),
                "rule": f"{finding.rule} {finding.code}".strip(),
            }
        )
    rows = rows or [{"severity": Tinted(say(_("No errors")), "clean")}]
    worst = _worst(findings) if findings else Severity.NOTE
    level = "clean" if worst is Severity.NOTE else worst
    return Section("findings", verdict(findings, spoken), fields, rows, level=level)


def _worst(findings: Sequence[Finding]) -> Severity:
    return min((each.severity for each in findings), key=list(Severity).index)


def _message(finding: Finding, locate: Locate, spoken: Language) -> str:
    own = locate(finding.place) if finding.place else None
    others = sorted({address for each in finding.related if (address := locate(each))} - {own})
    cells = [each.cell for each in others if own is None or each.tab == own.tab][:_MOST_RELATED]
    see_also = [_("See also {cells}.", cells=", ".join(cells))] if cells else []
    return spoken.say(joined([finding.message, *see_also], " "))


def _marks(findings: Sequence[Finding], locate: Locate, spoken: Language) -> list[Mark]:
    by_cell = defaultdict(list)
    for finding in findings:
        if finding.place and (address := locate(finding.place)):
            by_cell[address].append(finding)
    return [
        Mark(
            address,
            _worst(listed),
            "\n\n".join(
                f"{_message(each, locate, spoken)}\n{spoken.say(each.fix)}" for each in listed
            ),
        )
        for address, listed in list(by_cell.items())[:_MOST_MARKS]
    ]
