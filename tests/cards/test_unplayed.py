"""Whatever holds values and is not played is warned of. Notes, and what is marked, are not."""

from dataclasses import replace

import pytest

from cards.loading import load_pack, read_pack
from cards.translation import speaking
from cards.writing import write_pack
from tests.cards.messy import (
    CLEAN,
    add_column,
    as_folder,
    as_workbook,
    cell_of,
    either_form,
    only_fault,
    put,
    sample,
    warnings_of,
)

WITHOUT_GALA = replace(CLEAN, jobs=tuple(job for job in CLEAN.jobs if job.id != "gala"))


def with_column(header, *values, table="jobs", at=99):
    tables = sample()
    texts = iter([header, *values])
    for row in tables[table]:
        row.insert(at, next(texts, ""))
    return tables


def rows_of(text):
    return [row.split(",") for row in text.split("/")]


@pytest.mark.parametrize("dest", ["cards.xlsx", "cards"])
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("source", ["akb", "showbiz"])
def test_what_new_writes_has_no_warnings(tmp_path, source, language, dest):
    pack = load_pack(source, warn=pytest.fail)
    write_pack(pack, tmp_path / dest, language)
    assert warnings_of(tmp_path / dest, pack) == []


@either_form
@pytest.mark.parametrize(
    "column",
    [
        ("Turn", "9", "TBD", "17"),
        ("回合", "待定", "?", "9"),
        ("售价", "30"),
        ("Total cost", "30", "41"),
        ("Colour", "red", "blue"),
        ("附加", "成功后再抽一张外务卡"),
        ("Condition", "only when it snows outside"),
        ("啟用", "是", "否"),
        ("Art bonus", "30", "41"),
        ("Ability text", "influence +2"),
        ("设计分", "30"),
    ],
)
def test_a_column_of_values(tmp_path, save, column):
    header, *values = column
    (warning,) = warnings_of(save(with_column(*column), tmp_path))
    assert (cell_of(warning), warning.found) == ("jobs!P1", header)
    assert warnings_of(save(with_column(f"#{header}", *values), tmp_path)) == []


@pytest.mark.parametrize(
    "column",
    [
        ("Designer notes", "too strong?", "3"),
        ("畫師", "小林", "小林"),
        ("Why", "it came up far too often in tests"),
        ("版本", "1", "2"),
        ("Date", "2024-01-02"),
        ("序号", "1", "2", "3", "4"),
        ("平均", "1.5", "2"),
    ],
)
def test_a_column_of_notes(tmp_path, column):
    assert warnings_of(as_folder(with_column(*column), tmp_path)) == []


@pytest.mark.parametrize("header", ["#", "Number", "Total", "总数", "# Qty"])
def test_copies_under_a_header_that_could_be_something_else(tmp_path, header):
    tables = put(sample(), "jobs", "id", "copies", header)
    (warning,) = read_pack(as_folder(tables, tmp_path)).diagnostics.warnings
    assert "copies" in warning.suggestion


@pytest.mark.parametrize(
    ("tables", "cell"),
    [
        (with_column("", "3", "4"), "jobs!P2"),
        (with_column("hard", "16", "40", table="rules"), "rules!C1"),
        (with_column("malus", "", "", "", "2", table="events"), "events!I1"),
        (sample() | {"jobs": [["每回合", "2"], *sample()["jobs"]]}, "jobs!A1"),
    ],
)
def test_values_with_no_place_in_the_table(tmp_path, tables, cell):
    assert list(map(cell_of, warnings_of(as_folder(tables, tmp_path)))) == [cell]


@either_form
@pytest.mark.parametrize(
    ("title", "rows"),
    [
        ("members middle", "name,rarity,sing,dance,act,variety,looks/Mio,gold,1,1,1,1,1"),
        ("次世代", "姓名,時代,稀有度,唱,舞,演,綜,顏/小美,蓝,金,1,1,1,1,1"),
        ("Sheet2", "fair,Town Fair,2,6"),
        ("more", "late,draw 1 job"),
        ("数值", "目标影响力,90"),
    ],
)
def test_a_sheet_of_values(tmp_path, save, title, rows):
    (warning,) = warnings_of(save(sample() | {title: rows_of(rows)}, tmp_path))
    assert cell_of(warning) == title
    assert warnings_of(save(sample() | {f"#{title}": rows_of(rows)}, tmp_path / "marked")) == []


@either_form
def test_sheets_of_help(tmp_path, save):
    others = {
        "說明": "步骤,内容/1,填表",
        "Changelog": "what,when/first,2024",
        "Ideas": "more idols",
    }
    tables = sample() | {title: rows_of(rows) for title, rows in others.items()}
    assert warnings_of(save(tables, tmp_path)) == []


@either_form
def test_a_sheet_for_each_era_is_told_to_become_one(tmp_path, save):
    tables = sample()
    header, *cards = tables.pop("members")
    tables |= {"初代": [header, *cards[:2]], "中生代": [header, *cards[2:]]}
    advice = only_fault(save(tables, tmp_path)).suggestion
    assert all(word in advice for word in ("初代", "中生代", "together", '"members"'))


@either_form
@pytest.mark.parametrize("kind", ["single", "單曲卡", "Events"])
def test_a_row_whose_type_is_another_table(tmp_path, save, kind):
    (warning,) = warnings_of(save(with_column("type", "job", kind, "外务", "job"), tmp_path))
    assert cell_of(warning) == "jobs!A3"
    assert kind in warning.cause


@pytest.mark.parametrize("heading", ["hall of fame", "【名人堂】", "二、以下是名人堂"])
def test_a_row_under_the_name_of_another_table(tmp_path, heading):
    tables = sample()
    tables["trainees"][2:2] = [[heading], tables["trainees"][0]]
    assert list(map(cell_of, warnings_of(as_folder(tables, tmp_path)))) == ["trainees!A5"]


def test_an_item_among_the_titles(tmp_path):
    tables = {"規則": "設置,值/遊戲,你頂我搞", "稱號": "名稱,魅力,分類/天后,2,稱號/墨鏡,1,道具"}
    folder = as_folder({title: rows_of(rows) for title, rows in tables.items()}, tmp_path)
    assert list(map(cell_of, read_pack(folder).diagnostics.warnings)) == ["稱號!A3"]


@pytest.mark.parametrize("name", ["**Gala**", "Kick-off", "#1 Fan"])
def test_a_name_that_is_no_mark(tmp_path, name):
    tables = put(sample(), "jobs", "gala", "name", name)
    assert read_pack(as_folder(tables, tmp_path)).diagnostics.warnings == []


@either_form
@pytest.mark.parametrize(
    "tables",
    [
        *(with_column("", "", mark, at=0) for mark in ["##", "#", "//", "废弃"]),
        *(put(sample(), "jobs", "gala", "name", name) for name in ["#晚会", "晚会（刪除）"]),
        put(sample(), "jobs", "gala", "name", "Gala - removed"),
        put(sample(), "jobs", "gala", "id", "＃gala"),
    ],
)
def test_a_row_that_looks_switched_off(tmp_path, save, tables):
    reading = read_pack(save(tables, tmp_path))
    (warning,) = reading.diagnostics.warnings
    assert len(reading.pack.jobs) == len(CLEAN.jobs)
    assert warning.place.endswith("3") and '"leave out"' in warning.suggestion


@either_form
@pytest.mark.parametrize(
    ("header", "yes", "no"), [("leave out", "yes", "no"), ("不使用", "✓", "否")]
)
def test_switching_a_row_off(tmp_path, save, header, yes, no):
    tables = put(with_column(header, no, yes), "jobs", "gala", "reward", "?")
    assert warnings_of(save(tables, tmp_path), WITHOUT_GALA) == []


def test_switching_a_setting_off(tmp_path):
    tables = with_column("leave out", table="rules")
    tables["rules"].append(["target", "99", "yes"])
    assert warnings_of(as_folder(tables, tmp_path)) == []


@pytest.mark.parametrize(
    "rows",
    [
        "id,copies,reward,penalty/a,1,1,1/#b,0,1,1",
        "id,reward,penalty,leave out/a,1,1,/#b,1,1,no",
        "id,reward,penalty/#1,1,1/#2,1,1",
        "name,reward,penalty/Fair,1,1/#1 Fan,1,1",
    ],
)
def test_marks_that_leave_no_doubt(tmp_path, rows):
    reading = read_pack(as_folder({"jobs": rows_of(rows)}, tmp_path))
    assert (len(reading.pack.jobs), reading.diagnostics.warnings) == (2, [])


def test_hidden_rows_and_sheets_are_played_with_a_warning(tmp_path):
    def hide(book):
        book["jobs"].row_dimensions[3].hidden = True
        book["singles"].sheet_state = "hidden"

    warnings = warnings_of(as_workbook(sample(), tmp_path, hide))
    assert list(map(cell_of, warnings)) == ["jobs!A3", "singles"]


def test_an_x_beside_ticks_might_be_a_cross(tmp_path):
    reading = read_pack(as_folder(put(sample(), "events", "offer", "once", "x"), tmp_path))
    assert list(map(cell_of, reading.diagnostics.warnings)) == ["events!E4"]


@either_form
@pytest.mark.parametrize(
    "rows",
    [
        "5/6",
        "J05/J06",
        "5,,1/6,,1",
        "5,-,-,-/6,-,-,-",
        "string,string,int,int,int,int",
        "文本,文本,整數,整数,数值型,数值型",
        "<str>,<str>,i32,u8,int[],int?",
    ],
)
def test_spare_rows_and_rows_of_types_are_only_listed(tmp_path, save, rows):
    tables, extra = sample(), rows_of(rows)
    tables["jobs"][1:1] = extra
    reading = read_pack(save(tables, tmp_path))
    assert (reading.pack, reading.diagnostics.warnings) == (CLEAN, [])
    assert {row[0] for row in extra} <= {fault.found for fault in reading.diagnostics.skipped}


def test_a_spare_row_of_zeros_is_played_with_a_warning(tmp_path):
    rows = rows_of("id,name,reward,penalty/1,Fair,1,1/2,,0,0")
    (warning,) = read_pack(as_folder({"jobs": rows}, tmp_path)).diagnostics.warnings
    assert cell_of(warning) == "jobs!A3"


@either_form
@pytest.mark.parametrize("table", ["jobs", "trainees", "hall_of_fame", "singles"])
def test_a_table_with_no_cards(tmp_path, save, table):
    tables = sample()
    del tables[table][1:]
    (warning,) = warnings_of(save(tables, tmp_path), replace(CLEAN, **{table: ()}))
    assert cell_of(warning) == table


def test_a_table_with_no_cards_that_nothing_draws_from(tmp_path):
    tables = {"jobs": rows_of("id,reward,penalty"), "events": rows_of("id,effect/a,nothing")}
    assert read_pack(as_folder(tables, tmp_path)).diagnostics.warnings == []


@pytest.mark.parametrize(
    ("rows", "notes"),
    [
        ('a,1,1,"big/b,1,1,12"/c,1,1,', ['"big', '12"', ""]),
        ('a,1,1,"Big" night/b,1,1,', ['"Big" night', ""]),
        ('"a,1,1,12"/b,1,1,', ['12"', ""]),
        ('a,1,1,"two/lines"/b,1,1,"a ""hit"""', ["two\nlines", 'a "hit"']),
    ],
)
def test_quotation_marks_in_a_tsv_file(tmp_path, rows, notes):
    text = f"name,reward,penalty,note/{rows}".replace(",", "\t").replace("/", "\n")
    (tmp_path / "jobs.tsv").write_text(text, encoding="utf-8")
    assert [job.note for job in load_pack(tmp_path).jobs] == notes


@pytest.mark.parametrize("rows", ['a,1,1,"big\nb,1,1,12"', '"a,1,1,12"\nb,1,1,'])
def test_quotation_marks_that_swallow_a_card_in_a_csv_file(tmp_path, rows):
    (tmp_path / "jobs.csv").write_text(f"name,reward,penalty,note\n{rows}", encoding="utf-8")
    assert list(map(cell_of, read_pack(tmp_path).diagnostics.warnings)) == ["jobs!A2"]


def test_loading_tells_each_cause_once_with_all_its_places(tmp_path):
    tables = with_column("售价", "30")
    add_column(tables["members"], "身高", "160")
    told = []
    with speaking("zh"):
        load_pack(as_workbook(tables, tmp_path), warn=told.append)
    assert told == [
        '警告（卡牌.xlsx）：members!K1 "身高", jobs!P1 "售价": '
        "这一列有数据，但不会进入游戏。 如果有意如此，请在表头前加 #。"
    ]
