"""What has no one right reading is refused, with its place."""

import datetime

import pytest

from cards import limits
from cards.loading import load_pack, read_pack
from cards.translation import speaking
from tests.cards.messy import (
    CLEAN,
    SAMPLE,
    add_column,
    as_folder,
    as_workbook,
    drop_column,
    either_form,
    faults_of,
    only_fault,
    put,
    sample,
)


@either_form
@pytest.mark.parametrize(
    ("table", "card", "column", "typed", "cell"),
    [
        *(
            ("jobs", "drama", "reward", text, "M2")
            for text in [
                "？",
                "X",
                "5*费用",
                "#REF!",
                "1.5",
                "1.000",
                "2²",
                "3-5",
                "n/a",
                "1.2E+02",
                "-1",
                "10000",
            ]
        ),
        ("jobs", "drama", "copies", "1000000", "C2"),
        ("jobs", "drama", "copies", "无", "C2"),
        ("jobs", "drama", "limit", "0", "K2"),
        ("jobs", "drama", "enters", "2009", "D2"),
        ("jobs", "drama", "enters", "2009年夏（第16回合）", "D2"),
        ("jobs", "drama", "spotlight", "唱/舞", "L2"),
        ("jobs", "gala", "id", "drama", "A3"),
        ("members", "m2", "rarity", "glod", "D3"),
        ("events", "offer", "effect", "draw 2 jbos", "F4"),
        ("events", "offer", "once", "maybe", "E4"),
        ("events", "scoop", "bonus", "two", "G5"),
        ("hall_of_fame", "h4", "member", "m2", "B3"),
        ("hall_of_fame", "h4", "member", "m1", "B3"),
        ("hall_of_fame", "h4", "member", "m9", "B3"),
    ],
)
def test_a_bad_cell_is_named(tmp_path, save, table, card, column, typed, cell):
    fault = only_fault(save(put(sample(), table, card, column, typed), tmp_path))
    assert fault.place in (f"{table}!{cell}", f"{table}.csv!{cell}")
    assert (fault.header, fault.found) == (column, typed)
    assert fault.cause and fault.suggestion


@pytest.mark.parametrize(
    ("table", "card", "column", "place"),
    [
        ("members", "m2", "looks", "members!I3"),
        ("jobs", "gala", "penalty", "jobs!N3"),
        ("events", "glory", "effect", "events!F3"),
        ("events", "scoop", "bonus", "events!G5"),
        ("hall_of_fame", "h1", "skill", "hall_of_fame!H2"),
        ("rules", "level_tokyo", "value", "jobs!D2"),
    ],
)
def test_a_blank_that_cannot_be_filled_in(tmp_path, table, card, column, place):
    assert only_fault(as_workbook(put(sample(), table, card, column, ""), tmp_path)).place == place


@pytest.mark.parametrize(
    ("value", "word"), [(datetime.date(2024, 1, 2), "date"), ("=1", "formula")]
)
def test_dates_and_uncalculated_formulas(tmp_path, value, word):
    fault = only_fault(as_workbook(put(sample(), "jobs", "gala", "sing", value), tmp_path))
    assert fault.place == "jobs!E3"
    assert word in fault.cause


def test_every_fault_comes_at_once_and_in_chinese(tmp_path):
    tables = put(put(sample(), "jobs", "gala", "act", "?"), "rules", "turns", "value", "0")
    tables["外务"] = tables.pop("jobs")
    with speaking("zh"):
        faults = faults_of(as_workbook(tables, tmp_path), ["jobs.nope.reward=1"])
        assert len(faults) == 3
        assert "外务!G3 (act): 内容是“?”。 这不是整数。" in str(faults[-1])


@pytest.mark.parametrize(
    ("column", "typed", "meant"),
    [
        ("reward", "rewrad", "reward"),
        ("copies", "copeis", "copies"),
        ("copies", "number of copies", "copies"),
        ("dance", "dnace", "dance"),
        ("act", "atc", "act"),
        ("popularity", "pop", "popularity"),
        ("limit", "人数限止", "人数限制"),
        ("sing", "唱力", "唱"),
        ("sing", "唱总和", "唱"),
        ("dance", "舞（合計）", "舞"),
        ("dance", "Sum of dance", "dance"),
        ("copies", "Total copies", "copies"),
        ("copies", "總張數", "数量"),
    ],
)
def test_a_near_miss_of_a_column(tmp_path, column, typed, meant):
    fault = only_fault(as_folder(put(sample(), "jobs", "id", column, typed), tmp_path))
    assert fault.found == typed
    assert f'"{meant}"' in fault.suggestion


def test_a_misspelt_setting(tmp_path):
    fault = only_fault(as_folder(put(sample(), "rules", "target", "setting", "traget"), tmp_path))
    assert (fault.place, fault.suggestion) == ("rules.csv!A3", 'Did you mean "target"?')


@pytest.mark.parametrize(
    ("table", "row"),
    [
        ("rules", ["目标影响力", "40"]),
        ("rules", ["game", "showbiz"]),
        ("rules", ["", "40"]),
        ("members", ["m5"]),
        ("trainees", ["", "", "1", "1", "1", "1", "1"]),
        ("events", ["", "", "", "", "", "influence +1"]),
        ("events", ["", "", "", "", "", "", "", "之后再抽一张。"]),
        ("events", ["new", "新事件"]),
        ("singles", ["other", "歌", "1", "1", "1", "1"]),
    ],
)
def test_a_doubtful_last_row(tmp_path, table, row):
    tables = sample()
    tables[table].append(row)
    place = only_fault(as_folder(tables, tmp_path)).place
    assert place.startswith(table) and place.endswith(str(len(tables[table])))


@pytest.mark.parametrize("last", [["合计", "7", "3"], ["合计", "6", "1"], ["平均", "3", "2"]])
def test_a_total_that_does_not_add_up_and_has_all_a_card_has(tmp_path, last):
    rows = [["名称", "奖励", "惩罚"], ["甲", "3", "1"], ["乙", "3", "2"], last]
    assert "might be a card" in only_fault(as_folder({"外务": rows}, tmp_path)).cause


def test_a_card_sorted_above_the_header(tmp_path):
    tables = sample()
    tables["jobs"][:2] = tables["jobs"][1::-1]
    assert only_fault(as_folder(tables, tmp_path)).found == "drama"


@either_form
@pytest.mark.parametrize("table", ["jobs", "events", "rules"])
@pytest.mark.parametrize("first", [0, 1], ids=["with the header", "without"])
def test_a_table_on_its_side(tmp_path, save, table, first):
    tables = sample()
    rows = tables[table][first:] if table == "rules" else [row[first:] for row in tables[table]]
    tables[table] = list(zip(*rows, strict=True))
    assert "on its side" in only_fault(save(tables, tmp_path)).cause


@pytest.mark.parametrize(("table", "header"), [("jobs", "唱功"), ("members", "数量")])
def test_a_column_that_cannot_be_ignored(tmp_path, table, header):
    tables = sample()
    add_column(tables[table], header, "2")
    assert only_fault(as_folder(tables, tmp_path)).found == header


def test_a_missing_column_is_one_fault(tmp_path):
    tables = sample()
    drop_column(tables["members"], "looks")
    assert '"looks" is missing' in only_fault(as_folder(tables, tmp_path)).cause


@either_form
@pytest.mark.parametrize("title", ["jbos", "Sheet7"])
def test_a_table_under_a_wrong_name(tmp_path, save, title):
    tables = sample()
    tables[title] = tables.pop("jobs")
    assert '"jobs"' in only_fault(save(tables, tmp_path)).suggestion


@either_form
def test_two_sheets_for_one_table(tmp_path, save):
    tables = sample()
    reading = read_pack(save(tables | {"外务（草稿）": tables["jobs"][:2]}, tmp_path))
    assert reading.pack == CLEAN
    assert reading.diagnostics.warnings[0].place.startswith("外务（草稿）")
    assert "also" in only_fault(save(tables | {"外务": tables["jobs"][:2]}, tmp_path)).cause


def test_a_heading_that_looks_like_an_entry_time_is_a_warning(tmp_path):
    tables = sample()
    tables["jobs"].insert(4, ["国民女团"])
    (warning,) = read_pack(as_folder(tables, tmp_path)).diagnostics.warnings
    assert warning.found == "国民女团"


@pytest.mark.parametrize(
    "data",
    [b'id,effect\na,"nothing\nb,nothing\n', b"PK\x03\x04", b"\x81\x8d\xff\x90", b"a,nothing\n"],
)
def test_a_broken_csv_file(tmp_path, data):
    (tmp_path / "events.csv").write_bytes(data)
    assert only_fault(tmp_path).place.startswith("events.csv")


@pytest.mark.parametrize("name", ["a.xls", "a.et", "a.ods", "a.csv", "a.xlsx", "~$a.xlsx"])
def test_a_file_that_is_no_pack(tmp_path, name):
    (tmp_path / name).write_bytes(b"id,effect")
    fault = only_fault(tmp_path / name)
    assert fault.place.endswith(name) and fault.suggestion


def test_places_that_hold_no_pack(tmp_path):
    assert "None of" in only_fault(tmp_path).cause
    path = as_workbook(sample(), tmp_path)
    assert path.name in only_fault(tmp_path).suggestion
    assert path.name in only_fault(path.with_suffix(".xslx")).suggestion
    assert "no such file" in only_fault("").cause
    assert only_fault(SAMPLE, encoding="rot13").place == "--encoding"


def jobs(count, copies=1):
    rows = [[f"j{n}", str(copies), "1", "1"] for n in range(count)]
    return {"jobs": [["id", "copies", "reward", "penalty"], *rows]}


def events(effects):
    return {"events": [["id", "effect"], *([f"e{n}", text] for n, text in enumerate(effects))]}


def tagged(count):
    return events(f"everyone [tag=t{n}] graduates" for n in range(count))


@pytest.mark.parametrize(
    ("within", "beyond"),
    [
        (jobs(limits.CARDS_IN_TABLE), jobs(limits.CARDS_IN_TABLE + 1)),
        (jobs(8, limits.CARDS_IN_DECK // 8), jobs(8, limits.CARDS_IN_DECK // 8 + 1)),
        (tagged(limits.TAGS), tagged(limits.TAGS + 1)),
        (events(["influence +1;" * 70] * 100), events(["influence +1;" * 70] * 103)),
    ],
    ids=["rows", "deck", "tags", "effects"],
)
def test_either_side_of_a_limit(tmp_path, within, beyond):
    pack = load_pack(as_folder(within, tmp_path))
    assert len(pack.jobs + pack.events) == sum(len(rows) - 1 for rows in within.values())
    assert only_fault(as_folder(beyond, tmp_path)).cause


def test_a_file_that_is_too_large(tmp_path, monkeypatch):
    path = as_workbook(sample(), tmp_path)
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1000)
    assert "Unpacked" in only_fault(path).cause
    assert "Delete the rows below" in only_fault(path).suggestion
    folder = as_folder(jobs(100), tmp_path)
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    assert "over the limit" in only_fault(folder).cause
