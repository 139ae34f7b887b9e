from fractions import Fraction

from sheets.grid import Address
from sheets.page import LEVEL_COLOURS
from templates.language import language
from templates.workbook.report import marking
from validators.figures import Figure, Result, term
from validators.findings import Finding, Place, Severity
from validators.game import Report
from validators.text import Audience, verbatim


def finding(severity, row, *related, audience=Audience.COUNTRY):
    places = tuple(Place("t", each) for each in related)
    words = verbatim(f"A {severity}."), verbatim("Mend it.")
    return Finding("code", severity, *words, "R-1", Place("t", row), places, audience)


def marked(*findings, results=()):
    report = Report(list(results), list(findings))
    return marking(report, lambda place: Address("Tab", place.row, 2), "Litwa", language("en"), ())


def test_a_cell_takes_its_worst_colour_and_a_note_of_all_its_findings():
    (mark,) = marked(finding(Severity.WARNING, 5), finding(Severity.ERROR, 5, 3, 4, 5)).marks
    assert mark.level == "error"
    assert mark.note == "A warning.\nMend it.\n\nA error. See also B3, B4.\nMend it."


def test_what_only_the_gm_may_see_is_neither_marked_nor_counted():
    result = marked(finding(Severity.ERROR, 5, audience=Audience.GM))
    verdict = result.report.cells[2, 1]
    assert result.marks == []
    assert (verdict.value, verdict.look.fill) == ("No errors", LEVEL_COLOURS["clean"])


def test_a_figure_is_a_number_beside_its_working():
    figure = Figure.sum(term(50, verbatim("WP"), "INC-1"), term(Fraction(-5, 2), verbatim("tax")))
    result = Result("income", verbatim("Money"), verbatim("Income"), figure)
    values = [cell.value for cell in marked(results=[result]).report.cells.values()]
    assert {47.5, "50 WP − 2.5 tax", "INC-1"} <= set(values)
