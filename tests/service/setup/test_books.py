import io
from fractions import Fraction
from pathlib import Path

import pytest
from openpyxl import load_workbook

from service.desk.submitting import submit_file
from service.errors import RefusedError
from service.setup.workbooks import FaultyWorkbookError, start_game
from service.turn.open_turn import OpenTurn
from sheets.xlsx.write import write_workbook
from templates.language import language
from templates.setup.games import setups
from tests.helpers import filled_workbook, libreoffice
from tests.service.setup.editing import Book, english_template, figure


def started(store, book):
    try:
        start_game(store, "game", book.saved())
    except FaultyWorkbookError as error:
        pytest.fail(" ".join(language("en").say(each.message) for each in error.checked.errors))
    return OpenTurn(store, "game")


def faults(store, book):
    with pytest.raises(FaultyWorkbookError) as raised:
        start_game(store, "game", book.saved())
    checked = raised.value.checked
    return {(checked.cell(each), each.code) for each in checked.findings}


@pytest.mark.parametrize("rules", ["pnw", "investice"])
def test_the_template_starts_a_game_as_it_is(cli, store, tmp_path, rules):
    file = tmp_path / "setup.xlsx"
    assert cli("setup-template", file, "--rules", rules).exit_code == 0
    result = cli("new", "mine", file)
    assert result.exit_code == 0
    assert ("sample-prices" in result.output) == (rules == "pnw")
    turn, example = OpenTurn(store, "mine").turn, setups()[rules].example()
    assert (turn.edition, turn.state.countries) == (example.edition, example.state.countries)
    assert cli("validate", "mine").exit_code == 0

    assert cli("new", "mine", file).exit_code == 2
    assert "already exists" in cli("setup-template", file, "--rules", rules).output


def test_a_workbook_of_the_first_release_still_starts_its_game(store):
    """The file is that release's Polish template. Never write it anew: GMs keep theirs too."""
    start_game(store, "game", Path(__file__).with_name("first-release.xlsx").read_bytes())
    turn = OpenTurn(store, "game").turn
    apolia, edition = turn.state.countries["Apolia"], turn.edition
    assert (turn.number, apolia.connected_value, apolia.system) == (
        2501,
        32,
        "centralised_democracy",
    )
    assert apolia.army == {"piech I": 3, "m I": 1}
    assert [level for level, each in edition.mobilisation.items() if not each.at_peace] == [4, 5]
    assert (edition.prices.units["piech I"].money, edition.prices.units["piech I"].sample) == (
        2,
        True,
    )


def test_the_template_survives_libreoffice(store, tmp_path):
    (tmp_path / "setup.xlsx").write_bytes(english_template())
    (saved,) = libreoffice([tmp_path / "setup.xlsx"], "xlsx", tmp_path / "saved")
    start_game(store, "game", saved.read_bytes())
    turn, example = OpenTurn(store, "game").turn, setups()["pnw"].example()
    assert (turn.edition, turn.state) == (example.edition, example.state)


def test_faults_are_marked_in_their_cells_and_no_game_starts(cli, tmp_path):
    book = Book()
    cells = {
        book.table("People and government").set(["Apolia"], "Political system", "monarchy"),
        book.table("List of provinces").set(["Borea"], "WP", "many"),
        book.table("Prices of units").set(["m I"], "Price in $", -3),
    }
    (tmp_path / "setup.xlsx").write_bytes(book.saved())
    result = cli("new", "mine", tmp_path / "setup.xlsx", "--out", tmp_path / "marked.xlsx")
    assert result.exit_code == 1
    marked = load_workbook(tmp_path / "marked.xlsx")
    noted = {f"{s.title}!{c.coordinate}" for s in marked for row in s for c in row if c.comment}
    assert noted == cells
    assert all(each in result.output for each in cells)
    assert cli("validate", "mine").exit_code == 2


def test_the_marked_copy_keeps_a_tab_that_the_gm_calls_report(store):
    book = Book()
    book.table("List of provinces").set(["Borea"], "WP", "many")
    workbook, saved = load_workbook(io.BytesIO(book.saved())), io.BytesIO()
    workbook.create_sheet("Report")["A1"] = "My notes"
    workbook.save(saved)
    with pytest.raises(FaultyWorkbookError) as raised:
        start_game(store, "game", saved.getvalue())
    marked = load_workbook(io.BytesIO(raised.value.marked()))
    assert marked["Report"]["A1"].value == "My notes"
    assert len(marked.sheetnames) == len(workbook.sheetnames) + 1


def test_cells_that_do_not_fit_together_are_marked(store):
    book = Book()
    expected = {
        (
            book.table("Army and stores").set(["Apolia"], "Units in service", "3 smoki"),
            "setup-units",
        ),
        (
            book.table("List of provinces").set(["Borea"], "Its deposits", "oil, gold"),
            "unknown-name",
        ),
        (book.table("Research under way").set(["Apolia"], "Team", "Nikt"), "setup-no-such-row"),
        (book.table("People and government").set(["Borea"], "Stability (S)", 11), "setup-misfit"),
    }
    assert faults(store, book) == expected


def test_a_misspelt_country_is_marked_once_for_all_the_rows_below_it(store):
    book = Book()
    book.table("List of provinces").add(["Boreja", "Fiord", 1], [None, "Tundra", 1])
    cell = book.table("List of provinces").set(["Boreja"], "Country", "Boreja")
    assert faults(store, book) == {(cell, "unknown-name")}


def test_other_files_are_refused_in_words(store, game):
    with pytest.raises(RefusedError, match="no set-up workbook"):
        start_game(store, "other", filled_workbook(game(), "Apolia", {}))
    with pytest.raises(RefusedError):
        start_game(store, "other", b"not a workbook")


def test_countries_typed_over_the_example_inherit_nothing(store):
    book = Book()
    table = book.table("List of countries")
    for line, name in enumerate(("Zoria", "Ylam", "Xandria", "Welia"), table.first):
        table.sheet.cell(line, 1).value = name
    current = started(store, book)
    assert list(current.seats) == ["Zoria", "Ylam", "Xandria", "Welia"]
    assert not any(each.provinces for each in current.turn.state.countries.values())


def test_own_countries_and_pasted_lines(store):
    book = Book()
    book.table("List of countries").clear().add(["Zoria"], ["Ylam"])
    book.table("List of provinces").add(
        ["Zoria", "[*][b]Apolis[/b] - 5 WP (ropa)"],
        [None, "Sektor 7: 2"],
        ["Zoria; Góry; 3 WP; metale, uran"],
        [None, "Reszta", 20, None, None, None, "yes"],
    )
    book.table("Prices of units").add(["Piechota vi - $7,5"], ["panc IV; 15; 6000"])
    turn = started(store, book).turn

    assert list(turn.state.countries) == ["Zoria", "Ylam"]  # the example's rows were left there
    provinces = turn.state.countries["Zoria"].provinces
    assert {name: (each.value, each.deposits) for name, each in provinces.items()} == {
        "Apolis": (5, ["oil"]),
        "Sektor 7": (2, []),
        "Góry": (3, ["metals", "uranium"]),
        "Reszta": (20, []),
    }
    units = turn.edition.prices.units
    assert (units["piech VI"].money, units["panc IV"].recruits) == (Fraction(15, 2), 6000)


def test_a_sample_keeps_its_label_exactly_while_it_is_the_sample(store):
    book = Book()
    prices = book.table("Prices of units")
    prices.set(["piech V"], "Price in $", 9)  # and the label is left standing
    prices.set(["art I"], "Recruits", 4000)
    prices.set(["m I"], "Made-up sample", "no")
    prices.set(["srbm"], "Price in $", 7)
    book.table("Single numbers of the rules").set(["Money for an investment"], "Value", 10)
    book.table("List of policies: effects").set(["mecenat"], "Amount", 7)
    edition = started(store, book).turn.edition

    units, policies = edition.prices.units, edition.prices.policies
    labels = {name: units[name].sample for name in ("piech I", "piech V", "art I", "m I")}
    assert labels == {"piech I": True, "piech V": False, "art I": True, "m I": False}
    assert [units[name].source for name in ("piech V", "srbm")] == ["", ""]
    assert "1518" in units["icbm"].source
    assert not edition.numbers.investment_money.sample
    assert edition.numbers.investment_political_capital.sample
    assert (policies["mecenat"].sample, policies["oświata"].sample) == (False, True)


def remarks(current):
    found = setups()["pnw"].remarks(current.turn)
    return {each.code: language("en").say(each.message).split(": ")[1] for each in found}


def test_a_list_pasted_below_the_samples_replaces_them(store):
    book = Book()
    book.table("Prices of units").add(
        ["[*][b]Piechota I[/b] - 3 mln $, 8 000 rekrutów"],
        ["2. kr i: 11$ / 900 ludzi / 4 lata"],
        ["panc II", 13],
        ["srbm - $6"],
        ["panc V - $30"],
    )
    book.table("The technology tree").add(["kolej: 22"])
    book.table("Prices of structures").set(["poligon"], "Structure", "bunkier - $7")
    book.table("Surcharges for specialisations").set(["ppanc"], "Specialisation", "plot: 4$")
    book.table("Difficulties of operations").set(["sabotaż"], "Operation", "dywersja")
    current = started(store, book)

    prices = current.turn.edition.prices
    rows = {name: (e.money, e.recruits, e.years, e.sample) for name, e in prices.units.items()}
    assert [rows[name] for name in ("piech I", "kr I", "panc II", "srbm", "piech II")] == [
        (3, 8000, 1, False),
        (11, 900, 4, False),
        (13, 5000, 1, False),
        (6, 0, 1, False),
        (3, 10000, 1, True),
    ]
    railway, bunker = prices.technologies["Kolej"], prices.structures["bunkier"]
    assert (railway.difficulty, railway.field, railway.sample) == (22, "industry", False)
    assert (bunker.money, bunker.relocation_money, bunker.sample) == (7, None, False)
    assert prices.specialisations["plot"].money == 4
    assert prices.operations["dywersja"].sample  # a new name leaves the figure made up
    assert remarks(current)["sample-details"] == "panc II, Kolej."
    assert remarks(current)["no-recruits"] == "panc V."


def test_what_would_be_misread_in_the_rules_is_marked(store):
    book = Book()
    prices, wealth = book.table("Prices of units"), book.table("List of wealth levels")
    prices.set(["piech II"], "Unit", "panc IV")  # two columns pasted over the samples
    prices.set(["panc IV"], "Price in $", 15)
    wealth.add(["nędza", 0])
    assert faults(store, book) == {
        (prices.set(["panc IV"], "Made-up sample", "yes"), "setup-mixed-row"),
        (wealth.set(["nędza"], "WP per million people", 0), "setup-misfit"),
    }


def test_what_would_be_misread_in_a_cell_is_marked(store):
    book = Book()
    prices = book.table("Prices of units").add(["art I"])
    people, effects = book.table("People and government"), book.table("List of policies: effects")
    provinces = book.table("List of provinces")
    header = provinces.sheet.cell(provinces.first - 1, provinces.columns["Its deposits"])
    header.value = None
    expected = {
        (f"Price list!B{list(prices.lines())[-1]}", "missing-value"),
        (people.set(["Apolia"], "Million people", 6000), "out-of-range"),
        (effects.set(["mecenat"], "Effect", "gain_money"), "unknown-name"),
        (f"Provinces!A{header.row}", "missing-column"),
    }
    assert faults(store, book) == expected


def test_a_workbook_may_have_side_notes_and_lack_what_nothing_needs(store):
    book = Book()
    for row in range(1, 20):
        book.book["Start here"].cell(row, 6).value = "a note"
    book.table("Classes of units").set(["milicja"], "Supply a turn", " 1/3\u00a0")
    book.table("Traits as effects").set(["Apolia"], "Amount", "5%")
    provinces = book.table("List of provinces")
    provinces.sheet.delete_cols(provinces.columns["A sea zone"])
    book.table("Single numbers of the rules").clear("Money for an investment")
    turn, example = started(store, book).turn, setups()["pnw"].example()
    assert (turn.edition, turn.state) == (example.edition, example.state)


def test_slips_in_a_country_are_pointed_out(store):
    book = Book()
    book.table("People and government").clear("Borea")
    book.table("Technologies and virtues").set(["Borea"], "Known technologies", "Nauka II, Laser")
    book.table("List of provinces").set(["Borea"], "Its structures", "lotniska")
    book.table("Army and stores").add(["Borea", "4 piech, 2 piech Ixyz, 1 art Izmot"])
    found = remarks(started(store, book))
    del found["sample-prices"]
    assert found == {
        "placeholder-government": "Borea.",
        "skipped-generation": "Borea (Nauka I).",
        "declared-unit": "piech, piech Ixyz.",
        "declared-technology": "Laser.",
        "declared-structure": "lotniska.",
    }


def test_the_nandan_edition_is_only_data(store):
    """No level 0; levels 1 to 5 cost 0, 5, 10, 20 and 40%; only 5 loses the peace PP; 20 − 2S."""
    book = Book()
    levels, effects = (book.table(f"List of mobilisation levels{end}") for end in ("", ": effects"))
    levels.set([4], "Loses the peace PP", None)
    for level, cost in enumerate((0, 5, 10, 20, 40), 1):
        effects.set([level, "income, %"], "Amount", -cost)
    levels.clear(0)
    effects.clear(0)
    systems = book.table("List of political systems: effects")
    systems.set(["hard authoritarianism", "KP a turn"], "Amount", 20)
    book.table("List of countries").clear().add(*([f"Level {n}"] for n in range(1, 6)), ["New"])
    regime = ["hard authoritarianism", "cartelisation", "very poor"]
    book.table("People and government").add(
        *([f"Level {n}", 5, 6, *regime, n] for n in range(1, 6))
    )
    book.table("List of provinces").add(*([f"Level {n}", "Capital", 100] for n in range(1, 6)))
    current = started(store, book)

    def by_level(key):
        return [figure(current, f"Level {n}", key) for n in range(1, 6)]

    assert by_level("income.money") == [100, 95, 90, 80, 60]
    assert by_level("income.political_capital") == [20 - 2 * 6] * 5
    assert by_level("prosperity") == [3, 3, 3, 3, 2]
    assert current.turn.state.countries["New"].mobilisation == 1


def test_an_edition_may_have_its_own_lists(store):
    book = Book()
    book.table("List of political systems").add(["teokracja"])
    book.table("List of political systems: effects").add(["teokracja", "KP a turn", 13])
    book.table("People and government").set(["Borea"], "Political system", "Teokracja")
    book.table("Classes of units").add(["smok", "heavy equipment", "4/3", 0])
    book.table("Army and stores").add(["Borea", "2 smok I"])
    book.table("What may be traded").clear("uranium")
    current = started(store, book)

    assert figure(current, "Borea", "income.political_capital") == 13
    assert current.turn.state.countries["Borea"].army["smok I"] == 2
    assert current.turn.edition.unit_classes["smok"].supply == Fraction(4, 3)
    assert "uranium" not in current.turn.edition.tradable


def test_an_edition_may_have_its_own_embargoes_trade_ranges_prosperity_and_levels(store):
    book = Book()
    numbers = book.table("Single numbers of the rules")
    numbers.set(["Income lost to any embargo, %"], "Value", 10)
    numbers.set(["Income lost per resource of the other side, %"], "Value", 5)
    book.table("Wars and embargoes").add(["Apolia", None, None, "Borea"])
    book.table("List of economic models").add(["feudalizm"])
    book.table("List of economic models: effects").add(["feudalizm", "income, %", -20])
    book.table("List of wealth levels").add(["raj", 20])
    book.table("List of wealth levels: effects").add(["raj", "income, %", 105])
    book.table("People and government").set(["Borea"], "Economic model", "feudalizm")
    book.table("People and government").set(["Borea"], "Wealth level", "raj")
    book.table("Actions for prosperity points").add(["religia", 1, 1])
    book.table("Actions for prosperity points: effects").add(["religia", 1, "gain_money", 7])
    book.table("Ranges of intelligence").add(["orbita", 40])
    book.table("What may be traded").clear("supply")
    started(store, book)
    orders = {
        "prosperity": [{"field": "religia", "level": 1}],
        "intelligence": [{"slot": 1, "operation": "sabotaż", "target": "Apolia", "range": 40}],
        "trade": [{"partner": "Apolia", "item": "supply", "send": 1}],
    }
    current = OpenTurn(store, "game")
    submit_file(current, write_workbook(current.workbooks.pages("Borea", orders)), "b.xlsx", "GM")
    current = OpenTurn(store, "game")

    # 22 WP × (100% − 10% conscription − 20% + 105% − (10% + 5% × Apolia's 3 deposits))
    assert figure(current, "Borea", "income.money") == 33
    resolution = current.resolve()
    assert resolution.closing.countries["Borea"].stocks["money"] == 12 + 33 + 7
    assert [each.place.table for each in resolution.reports["Borea"].errors] == ["trade"]


def test_dropdowns_offer_a_country_as_soon_as_it_is_listed():
    book = load_workbook(io.BytesIO(english_template()))
    sources = {each.formula1 for each in book["Provinces"].data_validations.dataValidation}
    assert any(each.startswith("'Countries'!$A$") for each in sources)
