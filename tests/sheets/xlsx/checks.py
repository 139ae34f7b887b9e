"""What the tests of written and marked files share."""

import io
import re
import tempfile
from pathlib import Path

from openpyxl import load_workbook
from openxml_audit import OpenXmlValidator

from sheets.grid import Address
from sheets.page import LEVEL_COLOURS
from sheets.xlsx.read import read_workbook
from templates.workbook.report import marking, not_reports
from tests.sheets import sample
from validators.game import Report


def schema_errors(content, since=None):
    """With `since`, only kinds of error that this earlier file did not have."""
    if since is not None:
        known = {re.sub(r"\d+", "", each) for each in schema_errors(since)}
        return [each for each in schema_errors(content) if re.sub(r"\d+", "", each) not in known]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "book.xlsx"
        path.write_bytes(content)
        return [str(each) for each in OpenXmlValidator().validate(path).errors]


def opened(content, **options):
    return load_workbook(io.BytesIO(content), **options)


def marking_of(content):
    tables = sample.read(content)
    report = Report(findings=tables.draft.findings)
    own_tabs = not_reports(read_workbook(content), sample.POLISH)
    return marking(report, tables.locate, "Litwa", sample.POLISH, own_tabs)


def marked_cells(content):
    """Each cell that has the colour or the note of a mark."""
    return {
        Address(sheet.title, cell.row, cell.column).cell
        for sheet in opened(content)
        for row in sheet.iter_rows()
        for cell in row
        if sheet.title != "Raport"
        and (
            str(cell.fill.fgColor.rgb)[2:] in LEVEL_COLOURS.values()
            or (cell.comment and "Turnsheet" in cell.comment.text)
        )
    }
