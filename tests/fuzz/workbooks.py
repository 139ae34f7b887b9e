"""Feeds damaged workbooks to the reader and the marker: `python -m tests.fuzz.workbooks [SECONDS]`.

A file must be refused, or be read and marked; anything else is printed with the seed that makes it.
It is no part of `make test`. With LibreOffice installed it also damages .ods and .xls files.
"""

import logging
import random
import re
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font

from sheets.grid import Grid, RefusedFileError
from sheets.xlsx.mark import mark_workbook
from sheets.xlsx.read import read_workbook
from templates.workbook.faults import refusal
from templates.workbook.report import marking
from tests.helpers import libreoffice
from tests.sheets import sample
from validators.game import Report

ODD_VALUES = ["", "0", "-1", "1e400", "nan", "9" * 30, "A0", "XFE1", "A1:", "1048577", "../x", "ż"]
ODD_VALUES += [
    "s",
    "e",
    "b",
    "str",
    "_xD800_",
    "&#10;",
    "A1:XFD1048576",
    "1,200",
    "Ile",
    "Przemysł",
]
PIECES = [rb'(?<==")[^"]*(?=")', rb"(?<=>)[^<]+(?=<)"]  # an attribute's value, a text
REMOVABLE = [rb' [\w:-]+="[^"]*"', rb"<[^<>]*/>", rb"<([\w:-]+)[ >].*?</\1>"]


def seeds():
    def spoil(sheet):
        sheet[sample.AMOUNT], sheet["C27"].comment = "dużo", Comment("uwaga", "Gracz")
        sheet["A27"].hyperlink, sheet["B21"].font = "https://forum.example/1", Font(strike=True)
        sheet["H1"] = '=HYPERLINK("https://forum.example/"&C7,"post")'
        sheet["H2"] = CellRichText(TextBlock(InlineFont(strike=True), "1"), "5")
        sheet.merge_cells("A20:A21")

    faulty = sample.edited(spoil)
    files = [sample.workbook(), faulty, exercise(faulty)]
    if shutil.which("soffice"):
        with tempfile.TemporaryDirectory() as folder:
            (source := Path(folder) / "seed.xlsx").write_bytes(files[-1])
            for extension in ("ods", "xls"):
                files.append(libreoffice([source], extension, folder)[0].read_bytes())
    return files


def damaged(content, dice):
    if not content.startswith(b"PK") or dice.random() < 0.15:
        data = bytearray(content)
        for _ in range(dice.randint(1, 8)):
            data[dice.randrange(len(data))] = dice.randrange(256)
        return bytes(data)
    parts = sample.parts(content)
    names = [name for name in parts if "theme" not in name]
    for name in dice.choices(names, [len(parts[each]) ** 0.5 for each in names], k=3):
        pattern = dice.choice(PIECES + REMOVABLE)
        if found := list(re.finditer(pattern, parts[name])):
            match = dice.choice(found)
            new = (
                dice.choice(ODD_VALUES).encode()
                if pattern in PIECES
                else match[0] * dice.choice((0, 0, 2))
            )
            parts[name] = parts[name][: match.start()] + new + parts[name][match.end() :]
    if dice.random() < 0.1:
        del parts[dice.choice(names)]
    return sample.zipped(parts)


def shuffled(grid, dice):
    """Rows deleted, doubled and moved, as no careful player would."""
    rows = [dict(row) for row in grid.tabs.get(sample.TAB, {}).values()] or [{}]
    for _ in range(dice.randint(1, 6)):
        rows.insert(dice.randrange(len(rows)), dice.choice([{}, dice.choice(rows)]))
        del rows[dice.randrange(len(rows))]
    return Grid({sample.TAB: {line: row for line, row in enumerate(rows, 1) if row}}, grid.merged)


def exercise(content, dice=None):
    grid = read_workbook(content)
    if dice:
        sample.read_grid(shuffled(grid, dice))
    tables = sample.read_grid(grid)
    report = Report(findings=tables.draft.findings)
    return mark_workbook(content, marking(report, tables.locate, "Litwa", sample.POLISH, ()))


def main(seconds):
    logging.disable(logging.WARNING)
    files, outcomes, slowest = seeds(), Counter(), 0.0
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        dice = random.Random(seed := outcomes.total())
        content, start = damaged(dice.choice(files), dice), time.monotonic()
        try:
            try:
                read_workbook(content)
            except RefusedFileError as error:
                sample.POLISH.say(refusal(error))
                outcomes[error.cause] += 1
            else:
                exercise(content, dice)
                outcomes["read and marked"] += 1
        except Exception:
            outcomes["CRASHED"] += 1
            print(f"seed {seed}:", traceback.format_exc(limit=-2))
        slowest = max(slowest, time.monotonic() - start)
    print(dict(outcomes), f"slowest: {slowest:.1f} s")
    return 1 if outcomes["CRASHED"] else 0


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if sys.argv[1:] else 60))
