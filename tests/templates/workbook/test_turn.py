"""Which tab counts, and what is said of the others."""

import io

import pytest
from openpyxl import load_workbook

from sheets.grid import Grid
from sheets.xlsx.mark import mark_workbook
from sheets.xlsx.read import read_workbook
from sheets.xlsx.write import write_workbook
from templates.games import games
from templates.language import language
from templates.workbook.turn import TurnWorkbooks, WrongWorkbookError
from tests.helpers import libreoffice
from tests.sheets.xlsx.checks import marked_cells, schema_errors
from validators.game import Report

ENGLISH = language("en")


class Issued:
    """A demo country's filled workbook, as cells to change."""

    def __init__(self, game):
        demo = game.demo(3, True)
        self.revision = 1
        spoken = language(game.languages[0])
        self.workbooks = TurnWorkbooks(game, "gra", demo.turn, spoken, lambda _key: self.revision)
        self.country = next(iter(demo.orders))
        self.content = write_workbook(self.workbooks.pages(self.country, demo.orders[self.country]))
        self.tabs = read_workbook(self.content).tabs
        self.budget, self.state = list(self.tabs)[:2]
        self.clean = self.read()
        self.stamp_line = self.clean.reading.sections["stamp"].lines[0]

    def read(self):
        return self.workbooks.read(Grid(self.tabs))

    def codes(self):
        return [each.code for each in self.read().draft.findings]

    def refusal(self):
        with pytest.raises(WrongWorkbookError) as raised:
            self.read()
        return ENGLISH.say(raised.value.text)

    def copy(self, title):
        self.tabs = {
            title: {at: dict(row) for at, row in self.tabs[self.budget].items()},
            **self.tabs,
        }
        return self.tabs[title]

    def first_figure(self):
        cells = self.tabs[self.state]
        return next((at, c) for at, row in cells.items() for c in row if type(row[c]) is float)


@pytest.fixture
def issued():
    return Issued(games()["investice"])


@pytest.mark.parametrize("game", sorted(games()))
def test_each_games_issued_and_marked_workbooks_are_valid(game):
    issued = Issued(games()[game])
    assert issued.codes() == []
    assert issued.clean.country == issued.country
    assert schema_errors(issued.content) == []
    results = issued.workbooks._opening_reports[issued.country].results
    marking = issued.workbooks.marking(issued.clean, Report(results))
    assert schema_errors(mark_workbook(issued.content, marking)) == []


def test_tabs_may_be_renamed_reordered_added_and_deleted(issued):
    issued.tabs = {"Moje": {1: {1: "plan"}}, "Inna nazwa": issued.tabs[issued.budget]}
    assert issued.read().draft == issued.clean.draft


def test_a_copy_of_the_budget_is_not_read_and_is_named_once_it_differs(issued):
    copy = issued.copy("Kopia")
    assert issued.read().draft == issued.clean.draft
    del copy[issued.clean.reading.sections["decisions"].lines[0]]
    budget = issued.read()
    assert budget.draft.rows == issued.clean.draft.rows
    assert issued.codes() == ["copied-tab"]
    assert budget.locate(budget.draft.findings[0].place).tab == "Kopia"


def test_two_budgets_under_other_names_are_not_guessed_between(issued):
    issued.copy("Kopia")
    issued.tabs["Druga"] = issued.tabs.pop(issued.budget)
    assert "Kopia, Druga" in issued.refusal()


def test_a_side_table_with_the_stamps_headers_does_not_hide_the_stamp(issued):
    issued.copy("Kopia")
    tab = issued.tabs[issued.budget]
    tab[1] |= {20 + at: tab[issued.stamp_line - 1][at] for at in (1, 2, 3)}
    assert issued.codes() == ["doubled-section"]
    issued.tabs["Druga"] = issued.tabs.pop(issued.budget)
    assert "Kopia, Druga" in issued.refusal()


def test_an_earlier_turns_tab_is_passed_over(issued):
    issued.copy("Stara")[issued.stamp_line][3] -= 1
    assert issued.read().draft == issued.clean.draft


def test_a_damaged_stamp_is_refused_even_beside_a_sound_copy(issued):
    issued.copy("Kopia")
    del issued.tabs[issued.budget][issued.stamp_line][2]
    assert "no longer names the game" in issued.refusal()


def test_below_the_stamp_a_remark_is_free_and_an_order_is_an_orphan(issued):
    issued.tabs[issued.budget][issued.stamp_line + 1] = {3: "jeszcze do przemyślenia"}
    assert issued.codes() == []
    issued.tabs[issued.budget][issued.stamp_line + 1] = {1: "továrna", 2: 5.0}
    assert issued.codes() == ["orphan-row"]


def test_a_budget_of_thousands_of_rows_is_refused(issued):
    issued.tabs[issued.budget] |= {line: {1: "x"} for line in range(50, 1050)}
    assert "more than 1000 filled rows" in issued.refusal()


def test_a_changed_figure_in_the_state_tab_gets_a_warning_on_its_cell(issued):
    row, column = issued.first_figure()
    book = load_workbook(io.BytesIO(issued.content))
    sheet = book[issued.state]
    sheet.cell(row, column, 9999)
    sheet.cell(row + 1, 15, "moja uwaga")
    sheet.merged_cells.ranges.clear()
    sheet.insert_rows(1)
    book.save(buffer := io.BytesIO())

    budget = issued.workbooks.read(read_workbook(buffer.getvalue()))
    (finding,) = budget.draft.findings
    assert (finding.code, finding.severity) == ("changed-state", "warning")
    assert budget.draft.rows == issued.clean.draft.rows
    marking = issued.workbooks.marking(budget, Report(findings=[finding]))
    assert [each.address.tab for each in marking.marks] == [issued.state]
    cell = sheet.cell(row + 1, column).coordinate
    assert cell in marked_cells(mark_workbook(buffer.getvalue(), marking))


def test_an_older_sheets_state_is_not_compared(issued):
    row, column = issued.first_figure()
    issued.tabs[issued.state][row][column] = 9999.0
    issued.revision = 2
    assert issued.codes() == []


@pytest.mark.parametrize("game", sorted(games()))
def test_an_ordinary_budget_is_read_without_redrawing_or_a_second_process(game, monkeypatch):
    issued = Issued(games()[game])
    load_workbook(io.BytesIO(issued.content)).save(without_results := io.BytesIO())
    monkeypatch.delattr(TurnWorkbooks, "pages")
    monkeypatch.delattr("sheets.xlsx.values.run_in_subprocess")
    for content in (issued.content, without_results.getvalue()):
        assert issued.workbooks.read(read_workbook(content)).draft == issued.clean.draft


@pytest.mark.parametrize("extension", ["xlsx", "ods", "xls"])
def test_each_games_budget_is_the_same_after_libreoffice(extension, tmp_path):
    issued = {key: Issued(game) for key, game in games().items()}
    for key, each in issued.items():
        (tmp_path / f"{key}.xlsx").write_bytes(each.content)
    for path in libreoffice(sorted(tmp_path.iterdir()), extension, tmp_path / "saved"):
        original = issued[path.stem]
        assert (
            original.workbooks.read(read_workbook(path.read_bytes())).draft == original.clean.draft
        )
