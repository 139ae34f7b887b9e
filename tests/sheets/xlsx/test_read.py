import io
import re
from datetime import date

import pytest
from openpyxl import load_workbook

from sheets.grid import Odd, Oddity, RefusedFileError
from sheets.layout import Role
from sheets.page import Cell, Look, Page
from sheets.xlsx import frame, limits
from sheets.xlsx.read import read_workbook
from sheets.xlsx.write import write_workbook
from templates.language import LANGUAGES, language
from templates.workbook.faults import refusal
from tests.sheets import sample
from tests.sheets.sample import AMOUNT, TAB, edited, findings_of, is_clean, read, rewritten, typed


def with_rows(xml):
    return rewritten(lambda sheet: sheet.replace("</sheetData>", f"{xml}</sheetData>"))


def amount(content):
    return read_workbook(content).tabs[TAB][20].get(3)


def without_addresses(sheet):
    dense = re.sub(r'<c r="[A-Z]+\d+"', "<c", sheet)
    return dense.replace('<row r="5"', "<row")


def prefixed(sheet):
    return re.sub(r"<(/?)(?=[a-z])", r"<\1x:", sheet).replace("xmlns=", "xmlns:x=")


@pytest.mark.parametrize(
    "change",
    [
        lambda sheet: re.sub("<dimension[^>]*>", "", sheet),
        lambda sheet: re.sub("<dimension[^>]*>", '<dimension ref="A1"/>', sheet),
        lambda sheet: re.sub("<dimension[^>]*>", '<dimension ref="A1:XFD1048576"/>', sheet),
        lambda sheet: sheet.replace("<row ", '<row hidden="1" '),
        lambda sheet: sheet.replace("><", ">\n  <"),
        without_addresses,
        prefixed,
    ],
)
def test_the_same_cells_in_other_xml(change):
    assert is_clean(read(rewritten(change)))


def test_inline_and_rich_text():
    runs = "<r><t>do</t></r><r><t>bra</t></r><rPh><t>x</t></rPh>"
    assert is_clean(read(rewritten(lambda xml: xml.replace("<t>dobra</t>", runs), typed({}))))


def test_a_stray_cell_far_away_is_harmless_or_named():
    def far(cell):
        return read(with_rows(f'<row r="1048576"><c r="{cell}"><v>1</v></c></row>'))

    assert is_clean(far("XFD1048576"))
    assert findings_of(far("A1048576")) == [("orphan-row", "A1048576")]


def test_a_million_empty_formatted_rows_are_passed_over():
    rows = "".join(f'<row r="{at}"><c r="A{at}" s="1"/></row>' for at in range(40, 1_048_577))
    assert is_clean(read(with_rows(rows)))


def test_errors_dates_and_percentages_are_not_taken_for_numbers():
    def percent(sheet):
        sheet[AMOUNT], sheet[AMOUNT].number_format = 0.07, "0.0%"

    def money(sheet):
        sheet[AMOUNT].number_format = '[Red]#,##0.00 "mld"\\ [$zł-415]'

    assert amount(typed({AMOUNT: "#REF!"})) == Odd(Oddity.ERROR, "#REF!")
    assert amount(typed({AMOUNT: date(2026, 5, 12)})) == Odd(Oddity.DATE, "2026-05-12")
    assert amount(edited(percent)) == "7%"
    assert amount(edited(money)) == 12.5


def test_formulas_without_a_result_are_worked_out():
    formulas = {"H1": 20, "H2": "=H1+5", AMOUNT: "=ROUND(H2/2,1)", "C22": '=IF(H1>99,1,"")'}
    assert is_clean(read(typed(formulas)))


def test_a_formula_that_gives_no_value_is_a_finding_on_its_cell():
    cells = {AMOUNT: "=1/0", "C21": "=C21+1", "C27": "=NO_SUCH(1)", "A14": "=1+(", "C7": "=SUM(H1)"}
    found = findings_of(read(typed({**cells, "H1": "#REF!"})))
    assert sorted(found) == sorted(("unreadable-cell", cell) for cell in cells)


def test_without_the_calculating_library_a_formula_with_no_result_is_a_finding(monkeypatch):
    for module in ("values", "results", "frame"):
        monkeypatch.setattr(f"sheets.xlsx.{module}.CAN_CALCULATE", False)
    monkeypatch.setattr(frame, "frame", frame.frame.__wrapped__)  # not a cached one
    assert is_clean(read(sample.workbook()))
    assert findings_of(read(typed({AMOUNT: "=25/2"}))) == [("unreadable-cell", AMOUNT)]


def test_a_stored_result_counts_unless_it_is_a_placeholder():
    def stored(formula, value):
        cell = f"<f>{formula}</f><v>{value}</v>"
        return rewritten(lambda xml: xml.replace("<v>12.5</v>", cell))

    def recalculate_on_load(xml):
        return xml.replace('fullCalcOnLoad="0"', 'fullCalcOnLoad="1"')

    assert amount(stored("GOOGLE_ONLY()", 12.5)) == 12.5
    assert amount(stored("25/2", 0)) == 0
    assert amount(rewritten(recalculate_on_load, stored("25/2", 0), "xl/workbook.xml")) == 12.5


def test_a_shared_formula_moves_with_its_cell():
    def share(xml):
        xml = xml.replace("<f>H20*2</f>", '<f t="shared" si="0" ref="C20:C21">H20*2</f>')
        return xml.replace("<f>0</f>", '<f t="shared" si="0"/>')

    content = typed({"H20": 6.25, "H21": 0.5, AMOUNT: "=H20*2", "C21": "=0"})
    assert is_clean(read(rewritten(share, content)))


def test_a_long_text_is_held_once_however_its_cells_spell_its_number():
    page = Page(TAB, Role.INPUT, [10])
    page.cells |= {(row, 1): Cell(Look(), "a" * 30_000) for row in (1, 2)}
    content = rewritten(lambda xml: xml.replace("<v>0<", "<v>00<", 1), write_workbook([page]))
    rows = read_workbook(content).tabs[TAB]
    assert rows[1][1] is rows[2][1]


def many_tabs():
    book = load_workbook(io.BytesIO(sample.workbook()))
    for number in range(limits.MOST_TABS):
        book.create_sheet(f"t{number}")
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def filled(rows, columns):
    return with_rows(f"<row>{'<c><v>1</v></c>' * columns}</row>" * rows)


def overlapping_merges():
    merges = '<mergeCell ref="A1:Z999"/>' * 100 + "</mergeCells>"
    return rewritten(lambda xml: xml.replace("</mergeCells>", merges), filled(100, 100))


def bomb():
    return sample.zipped({**sample.parts(sample.workbook()), "xl/a": bytes(151 * 2**20)})


COMPOUND = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(1000)
ENTITY = '<!DOCTYPE worksheet [<!ENTITY a "12">]>'


@pytest.mark.parametrize(
    ("cause", "make"),
    [
        ("empty", lambda: b""),
        ("text", lambda: "Państwo;Ile\nŁotwa;5\n".encode("cp1250")),
        ("pdf", lambda: b"%PDF-1.7\n\x00"),
        ("web-page", lambda: b"<!doctype html><title>Sign in</title>"),
        ("not-a-workbook", lambda: b"\x89PNG\r\n\x1a\n\x00\x00"),
        ("not-a-workbook", lambda: sample.zipped({"budget.xlsx": sample.workbook()})),
        ("password", lambda: COMPOUND + "EncryptedPackage".encode("utf-16-le")),
        ("unreadable-xls", lambda: COMPOUND),
        ("damaged", lambda: sample.workbook()[:-300]),
        ("damaged", lambda: rewritten(lambda xml: xml[:-200])),
        ("damaged", lambda: rewritten(lambda xml: ENTITY + xml[xml.index("<worksheet") :])),
        ("too-large", lambda: sample.workbook() + bytes(limits.LARGEST_FILE)),
        ("too-large-unpacked", bomb),
        ("too-many-tabs", many_tabs),
        ("too-many-rows", lambda: filled(limits.MOST_ROWS, 1)),
        ("too-many-columns", lambda: filled(1, limits.MOST_COLUMNS + 1)),
        ("too-many-cells", lambda: filled(1001, 100)),
        ("tab-too-large", lambda: with_rows(f"<row><c><v>1</v></c>{'<c/>' * 999}</row>" * 700)),
        ("too-complex", overlapping_merges),
        ("formula-work", lambda: with_rows("<row><c><f>1</f></c></row>" * 5001)),
        (
            "formula-work",
            lambda: typed({f"H{at}": "=SUM(SEQUENCE(3000,3000))" for at in range(3, 99)}),
        ),
    ],
)
def test_refusals_name_their_cause(cause, make):
    with pytest.raises(RefusedFileError) as raised:
        read_workbook(make())
    assert raised.value.cause == cause
    assert len({language(code).say(refusal(raised.value)) for code in LANGUAGES}) == len(LANGUAGES)
