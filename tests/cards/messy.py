"""The sample pack as lists of cells, to be spoilt in some way and saved again."""

import csv
import re
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from cards.errors import InputError
from cards.loading import load_pack, read_pack

SAMPLE = Path(__file__).parent / "sample"
CLEAN = load_pack(SAMPLE)


def sample():
    return {
        file.stem: list(csv.reader(file.read_text(encoding="utf-8").splitlines()))
        for file in sorted(SAMPLE.iterdir())
    }


def put(tables, table, card, column, text):
    rows = tables[table]
    next(row for row in rows if row[0] == card)[rows[0].index(column)] = text
    return tables


def add_column(rows, header, value=""):
    rows[0].append(header)
    for row in rows[1:]:
        row.append(value)


def drop_column(rows, header):
    at = rows[0].index(header)
    for row in rows:
        del row[at]


def as_folder(tables, parent, encoding="utf-8", **dialect):
    folder = parent / "我的 卡包"
    folder.mkdir(parents=True, exist_ok=True)
    for name, rows in tables.items():
        with (folder / f"{name}.csv").open("w", encoding=encoding, newline="") as file:
            csv.writer(file, **dialect).writerows(rows)
    return folder


def as_workbook(tables, parent, finish=None):
    book = Workbook()
    for name, rows in tables.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([int(cell) if str(cell).isdecimal() else cell or None for cell in row])
    if finish:
        finish(book)
    parent.mkdir(exist_ok=True)
    book.save(parent / "卡牌.xlsx")
    return parent / "卡牌.xlsx"


def rewrite_sheets(path, pattern, replacement):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(re.search(pattern, data) for data in parts.values())
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, re.sub(pattern, replacement, data))


either_form = pytest.mark.parametrize("save", [as_folder, as_workbook])


def faults_of(source, edits=(), **options):
    with pytest.raises(InputError) as refusal:
        load_pack(source, edits, **options)
    return refusal.value.faults


def only_fault(source, edits=(), **options):
    (fault,) = faults_of(source, edits, **options)
    return fault


def warnings_of(source, pack=CLEAN):
    """What is warned of, in files that still give `pack`."""
    reading = read_pack(source)
    assert reading.diagnostics.errors == []
    assert reading.pack == pack
    return reading.diagnostics.warnings


def cell_of(fault):
    """Its place, the same in a folder as in a workbook."""
    return fault.place.replace(".csv", "")
