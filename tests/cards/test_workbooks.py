"""Formats that change what a cell says are heeded, and no others stop a read."""

import zipfile

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from cards import limits
from cards.loading import read_pack
from tests.cards.messy import (
    add_column,
    as_folder,
    as_workbook,
    only_fault,
    put,
    rewrite_sheets,
    sample,
    warnings_of,
)

CELLS = ["jobs!B3", "jobs!M2", "jobs!O2", "events!F2", "events!G5", "rules!B3", "rules!A3"]


def with_cell(tmp_path, place, tables=None, **changes):
    def change(book):
        title, cell = place.split("!")
        for name, value in changes.items():
            setattr(book[title][cell], name, value)

    return as_workbook(tables or sample(), tmp_path, change)


def partly_struck(struck, kept):
    return CellRichText(TextBlock(InlineFont(strike=True), struck), kept)


@pytest.mark.parametrize("place", [*CELLS, "jobs!E1", "events!G1"])
def test_a_struck_cell(tmp_path, place):
    fault = only_fault(with_cell(tmp_path, place, font=Font(strike=True)))
    assert fault.place == place and "struck" in fault.cause


@pytest.mark.parametrize(
    ("place", "struck", "kept"),
    [
        ("jobs!M2", "2", "3"),
        ("jobs!O2", "stage ", "tv"),
        ("events!F2", "influence +2; ", "draw 1 member"),
        ("events!G5", "1", "2"),
        ("rules!B3", "2", "30"),
    ],
)
def test_a_struck_part_of_a_cell(tmp_path, place, struck, kept):
    fault = only_fault(with_cell(tmp_path, place, value=partly_struck(struck, kept)))
    assert fault.place == place and "struck" in fault.cause


@pytest.mark.parametrize("tags", ["~~stage~~ tv", "a\u0336 tv"])
def test_a_strike_in_plain_text(tmp_path, tags):
    fault = only_fault(as_folder(put(sample(), "jobs", "gala", "tags", tags), tmp_path))
    assert "struck" in fault.cause


def test_strikes_that_change_no_game(tmp_path):
    renamed = read_pack(with_cell(tmp_path, "jobs!B3", value=partly_struck("晚会", "春晚")))
    assert renamed.pack and [fault.place for fault in renamed.diagnostics.warnings] == ["jobs!B3"]
    tables = sample()
    add_column(tables["jobs"], "feedback", "too easy")
    assert warnings_of(with_cell(tmp_path, "jobs!P2", tables, font=Font(strike=True))) == []


@pytest.mark.parametrize("place", ["events!G5", "jobs!M2", "rules!B3"])
@pytest.mark.parametrize("built_in", [27, 31, 36, 50, 58])
def test_east_asian_dates(tmp_path, place, built_in):
    path = with_cell(tmp_path, place, value=46024, number_format="mm-dd-yy")
    rewrite_sheets(path, rb'numFmtId="14"', b'numFmtId="%d"' % built_in)
    fault = only_fault(path)
    assert (fault.place, fault.found) == (place, "2026-01-02")


@pytest.mark.parametrize("code", ['m"月"d"日"', '[DBNum1][$-804]m"月"d"日";@', "[$-804]aaaa"])
def test_custom_dates(tmp_path, code):
    assert "date" in only_fault(with_cell(tmp_path, "events!G5", number_format=code)).cause


@pytest.mark.parametrize("code", ['0"人"', '0" days"', "+0;[Red]-0", "#,##0_);(#,##0)"])
def test_formats_that_are_not_dates(tmp_path, code):
    assert warnings_of(with_cell(tmp_path, "events!G5", number_format=code)) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (rb"</fills>", b"<fill/></fills>"),
        (rb'<family val="2"', b'<family val="34"'),
        (rb'<color theme="1"', b'<color rgb="#000"'),
        (rb"</font>", b'<strike val="0"/></font>'),
        (
            rb"<pageMargins",
            b'<dataValidations><dataValidation sqref="C:C"/></dataValidations>\\g<0>',
        ),
        (
            rb"<pageMargins",
            b'<conditionalFormatting><cfRule type="?"/></conditionalFormatting>\\g<0>',
        ),
        (rb"<pageMargins", b'<drawing id="gone"/>\\g<0>'),
    ],
)
def test_what_leaves_the_values_alone(tmp_path, old, new):
    path = as_workbook(sample(), tmp_path)
    rewrite_sheets(path, old, new)
    assert warnings_of(path) == []


def test_a_strict_workbook(tmp_path):
    path = as_workbook(sample(), tmp_path)
    pattern = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
    rewrite_sheets(path, pattern, rb"purl.oclc.org/ooxml/\1")
    assert warnings_of(path) == []


def test_pictures_and_empty_formatted_rows_do_not_count_towards_the_size(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 50_000)
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 50_000)
    path = as_workbook(sample(), tmp_path)
    row = b'<row r="%d" ht="20"><c r="A%d" s="0"/></row>'
    rows = b"".join(row % (number, number) for number in range(1_040_000, 1_048_577))
    rewrite_sheets(path, rb"</sheetData>", rows + b"</sheetData>")
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("xl/media/image1.png", bytes(100_000))
    assert warnings_of(path) == []
