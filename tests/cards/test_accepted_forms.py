"""However the sample is typed or saved, it is the same pack."""

import csv
from dataclasses import replace

import pytest

from cards.akb.pack import Attributes, Job
from cards.akb.rules import Rules
from cards.loading import load_pack, read_pack
from cards.storing import pack_hash
from cards.writing import write_pack
from tests.cards.messy import (
    CLEAN,
    add_column,
    as_folder,
    as_workbook,
    drop_column,
    either_form,
    put,
    rewrite_sheets,
    sample,
)

TRADITIONAL = str.maketrans(
    "规则设员编号时综颜标签务数场机气属奖励惩罚称单铃岛遥电视剧会写选顶级约绯闻劳",
    "規則設員編號時綜顏標籤務數場機氣屬獎勵懲罰稱單鈴島遙電視劇會寫選頂級約緋聞勞",
)


def test_the_sample_means_what_it_says():
    assert CLEAN.rules == Rules(
        turns=20,
        target=30,
        level_tokyo=8,
        level_national=16,
        influence_floor=None,
        popularity_on_failure=False,
    )
    assert CLEAN.jobs[0] == Job(
        id="drama",
        name="电视剧",
        enters="tokyo",
        needs=Attributes(act=9),
        popularity=2,
        limit=2,
        spotlight="act",
        reward=3,
        penalty=2,
        tags=("tv",),
    )
    assert CLEAN.members[2].tags == ("captain", "新人")
    assert CLEAN.events[3].numbers == (("bonus", 2),)
    assert [event.once for event in CLEAN.events] == [False, True, False, False]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_encodings_and_separators(tmp_path, encoding, separator):
    assert load_pack(as_folder(sample(), tmp_path, encoding, delimiter=separator)) == CLEAN


@pytest.mark.parametrize("separator", ",;\t")
def test_an_encoding_that_is_not_unicode_is_named_and_can_be_given(tmp_path, separator):
    """A few Chinese words under English headers are too few to tell GB18030 from Big5."""
    folder = as_folder(sample(), tmp_path, "gb18030", delimiter=separator)
    guessed, given = read_pack(folder), read_pack(folder, encoding="gb18030")
    assert (given.pack, given.diagnostics.warnings) == (CLEAN, [])
    assert pack_hash(guessed.pack) == pack_hash(CLEAN)
    told = {fault.place: fault for fault in guessed.diagnostics.warnings}
    assert told.keys() == {one.name for one in folder.iterdir() if not one.read_bytes().isascii()}
    assert "gb18030" in told["jobs.csv"].cause
    assert told["jobs.csv"].found == "电视剧"


@pytest.mark.parametrize("source", ["akb", "showbiz"])
def test_a_chinese_pack_saved_by_excel_on_windows(tmp_path, source):
    write_pack(load_pack(source), tmp_path, "zh")
    for file in tmp_path.iterdir():
        file.write_bytes(file.read_text(encoding="utf-8-sig").encode("gb18030"))
    assert load_pack(tmp_path) == load_pack(source)


@pytest.mark.parametrize("encoding", ["big5", "gb18030"])
@pytest.mark.parametrize("header", ["名稱,唱,獎勵,懲罰", "name,sing,reward,penalty"])
def test_big5_is_told_from_gb18030(tmp_path, encoding, header):
    (tmp_path / "外務卡.csv").write_bytes(f"{header}\n電視劇,1,1,1\n".encode(encoding))
    assert load_pack(tmp_path).jobs[0].name == "電視劇"


def test_western_names_survive_excel(tmp_path):
    (tmp_path / "jobs.csv").write_bytes("name,reward,penalty\nSoirée,1,1\n".encode("cp1252"))
    assert load_pack(tmp_path).jobs[0].name == "Soirée"


def test_a_named_encoding_is_used(tmp_path):
    (tmp_path / "jobs.csv").write_bytes("name,reward,penalty\nラジオ,1,1\n".encode("shift_jis"))
    assert load_pack(tmp_path, encoding="shift_jis").jobs[0].name == "ラジオ"


def test_traditional_chinese_throughout(tmp_path):
    write_pack(CLEAN, tmp_path / "simplified", "zh")
    for file in (tmp_path / "simplified").iterdir():
        text = file.read_text(encoding="utf-8").translate(TRADITIONAL)
        (tmp_path / file.name.translate(TRADITIONAL)).write_text(text, encoding="utf-8")
    assert pack_hash(load_pack(tmp_path)) == pack_hash(CLEAN)


@pytest.mark.parametrize(
    ("table", "card", "column", "typed"),
    [
        *(
            ("jobs", "drama", "reward", text)
            for text in ["3.0", "+3", "３", " 3\u200b ", "3点", "3.00E+00"]
        ),
        *(("jobs", "drama", "penalty", text) for text in ["-2", "−2", "－２", "2,0"]),
        *(("jobs", "drama", "limit", text) for text in ["2人", "≤2", "最多2人"]),
        *(("jobs", "radio", "limit", text) for text in ["-", "—", "无", "不限", "None", "/"]),
        *(("jobs", "radio", "dance", text) for text in ["", "-", "——", "無"]),
        *(("jobs", "radio", "enters", text) for text in ["-", "初始", "0"]),
        *(("jobs", "gala", "enters", text) for text in ["第15回合", "2009年夏", "Summer 2009"]),
        *(("members", "m1", "rarity", text) for text in ["金色", "傳奇", "GOLD", "金色（传奇）"]),
        *(("events", "glory", "once", text) for text in ["是", "TRUE", "Y", "√"]),
        ("jobs", "gala", "enters", "2009年夏（第15回合）"),
        *(("jobs", "radio", "sing", text) for text in ["≥8", "8+", "8＋", "8点以上", "at least 8"]),
        *(("events", "glory", "once", text) for text in ["✅", "✔️", "☑", "checked", "x"]),
        *(("events", "offer", "once", text) for text in ["☐", "×", "❌", "unchecked"]),
        ("jobs", "drama", "limit", "2人以内"),
        ("jobs", "radio", "copies", "×3"),
        ("jobs", "radio", "spotlight", "唱功"),
        ("jobs", "photo", "spotlight", "—"),
        ("jobs", "photo", "penalty", "无"),
        ("jobs", "drama", "enters", "驰名东京"),
        ("members", "m1", "era", "粉色"),
        ("members", "m1", "id", "ｍ１"),
        ("members", "m3", "tags", "新人、Captain"),
        ("members", "m3", "tags", "captain. 新人。"),
        ("hall_of_fame", "h1", "member", "星野铃"),
        ("hall_of_fame", "h4", "skill", "—"),
        ("events", "audition", "effect", "抽研究生１；\r\n抽成员1"),
        ("rules", "target", "setting", " Target "),
        ("rules", "level_tokyo", "setting", "驰名东京"),
    ],
)
def test_ways_of_typing_a_value(tmp_path, table, card, column, typed):
    assert load_pack(as_folder(put(sample(), table, card, column, typed), tmp_path)) == CLEAN


@pytest.mark.parametrize(
    ("column", "typed"),
    [
        ("copies", "Qty"),
        ("copies", "數　量"),
        ("name", "姓名"),
        *(("name", text) for text in ["外务名称", "牌名", "卡牌名稱", "外务卡名", "Card", "Job"]),
        ("id", "Job ID"),
        ("sing", "唱功"),
        ("sing", "唱\nSing"),
        ("sing", "唱功需求"),
        ("reward", "奖励（红色）"),
        ("reward", " REWARD* "),
        ("limit", "head_limit"),
    ],
)
def test_ways_of_heading_a_column(tmp_path, column, typed):
    assert load_pack(as_folder(put(sample(), "jobs", "id", column, typed), tmp_path)) == CLEAN


@either_form
@pytest.mark.parametrize(
    "title",
    [
        *("外务", "外務卡", "JOBS", "3. 外务卡（60张）", "cards - jobs", "卡-外务"),
        *("jobs-Table 1", "外務-表格 1", "jobs-Grid view", "jobs_2024-01-02"),
    ],
)
def test_ways_of_naming_a_table(tmp_path, save, title):
    tables = sample()
    tables[title] = tables.pop("jobs")
    assert load_pack(save(tables, tmp_path)) == CLEAN


@either_form
def test_order_of_rows_and_columns_does_not_matter(tmp_path, save):
    tables = {
        name: [row[::-1] for row in (header, *reversed(rows))]
        for name, (header, *rows) in sample().items()
    }
    assert load_pack(save(tables, tmp_path)) == CLEAN


@either_form
def test_what_surrounds_the_cards_is_skipped_and_listed(tmp_path, save):
    tables = sample()
    header, *cards = tables["jobs"]
    tables["jobs"] = [
        ["外务一览"],
        [],
        [*header, "画师", "", "登场时机", "数量"],
        ["电视"],
        [*cards[0], "甲", "", "tokyo", "9"],
        [],
        header,
        *cards[1:],
        ["合计", "", "7", "", "20", "10", "9", "8", "4", "2", "", "", "10", "4"],
    ]
    tables["点子"] = [["以后再说"]]
    reading = read_pack(save(tables, tmp_path))
    assert reading.pack == CLEAN
    assert {fault.found for fault in reading.diagnostics.skipped} >= {
        *("外务一览", "电视", "id", "合计", "画师", "登场时机", "数量")
    }
    assert any(fault.place.startswith("点子") for fault in reading.diagnostics.skipped)


@either_form
@pytest.mark.parametrize(
    "row",
    [
        ["合计", "", "3", "3", "1", "3", "1"],
        ["", "Total:", "3", "3", "1", "3", "1"],
        ["total", "", "3", "3", "1", "3", "1"],
        ["总计", "2人", "99", "99", "99", "99", "99"],
        ["", "平均", "1.5", "1.5", "0.5", "1.5", "0.5"],
        ["统计", "", "3"],
        ["", "", "3", "3", "1", "3", "1"],
    ],
)
def test_totals_rows(tmp_path, save, row):
    tables = sample()
    tables["trainees"].append(row)
    assert load_pack(save(tables, tmp_path)) == CLEAN


@either_form
@pytest.mark.parametrize(
    "header",
    [
        [["", "", "属性"], ["编号", "姓名", "唱", "舞", "演", "综", "颜"]],
        [["编号", "姓名", "属性"], ["", "", "唱", "舞", "演", "综", "颜"]],
        [
            ["id", "name", "sing", "dance", "act", "variety", "looks"],
            ["编号", "姓名", "唱", "舞", "演", "综", "颜"],
        ],
    ],
)
def test_headers_of_two_rows(tmp_path, save, header):
    tables = sample()
    tables["trainees"][:1] = [row + [""] * (7 - len(row)) for row in header]
    assert load_pack(save(tables, tmp_path)) == CLEAN


@either_form
def test_a_lower_tier_completes_the_upper(tmp_path, save):
    tables = sample()
    tables["jobs"][:1] = [
        "编号,名称,数量,登场时机,需求,,,,,人气,人数限制,人气,奖励,惩罚,标签".split(","),  # noqa: SIM905
        ["", "", "", "", "唱", "舞", "演", "综", "颜", "需求", "", "属性"],
    ]
    assert load_pack(save(tables, tmp_path)) == CLEAN


def test_merged_cells(tmp_path):
    tables = sample()
    header, *cards = tables["members"]
    tables["members"] = [["成员"], [*header[:4], "属性"], [""] * 4 + header[4:], ["一期"], *cards]

    def merge(book):
        for cells in ("A1:J1", "A2:A3", "B2:B3", "C2:C3", "D2:D3", "E2:I2", "A4:J4", "C5:C6"):
            book["members"].merge_cells(cells)

    assert load_pack(as_workbook(tables, tmp_path, merge)) == CLEAN


def test_a_formula_is_read_by_its_saved_result(tmp_path):
    path = as_workbook(put(sample(), "jobs", "drama", "reward", "=1+2"), tmp_path)
    rewrite_sheets(path, rb"</f><v ?(/>|></v>)", b"</f><v>3</v>")
    assert load_pack(path) == CLEAN


def test_a_formula_may_give_a_blank(tmp_path):
    path = as_workbook(put(sample(), "jobs", "radio", "limit", '=""'), tmp_path)
    rewrite_sheets(path, rb"><f>", b' t="str"><f>')
    assert load_pack(path) == CLEAN


def test_the_zero_saved_by_a_program_that_cannot_calculate_is_not_believed(tmp_path):
    path = as_workbook(put(sample(), "jobs", "drama", "reward", "=1+2"), tmp_path)
    rewrite_sheets(path, rb"</f><v ?(/>|></v>)", b"</f><v>0</v>")
    assert [fault.place for fault in read_pack(path).diagnostics.errors] == ["jobs!M2"]


def test_a_sheet_that_claims_to_end_at_a1(tmp_path):
    path = as_workbook(sample(), tmp_path)
    rewrite_sheets(path, rb'<dimension ref="[^"]*"', b'<dimension ref="A1"')
    assert load_pack(path) == CLEAN


def test_lock_files_and_separator_lines(tmp_path):
    folder = as_folder(sample(), tmp_path, delimiter=";", quoting=csv.QUOTE_ALL)
    (folder / "~$jobs.csv").write_bytes(b"\x05owner")
    (folder / "jobs.csv").write_bytes(b"sep=;\r\n" + (folder / "jobs.csv").read_bytes())
    assert load_pack(folder) == CLEAN


@either_form
@pytest.mark.parametrize(
    ("table", "rows", "ids"),
    [
        ("events", "id,effect/total,nothing/b,nothing", ["b", "total"]),
        ("events", "名称,效果/统计,无/合计,无", ["合计", "统计"]),
        ("events", "id,name,effect/id,name,nothing", ["id"]),
        ("jobs", "id,reward,penalty/a,1,1/total,1,1", ["a", "total"]),
        ("jobs", "id,reward,penalty/a,1,1/b,1,1/total,5,3", ["a", "b", "total"]),
        ("jobs", "id,name,reward,penalty/a,a,1,1/b,b,1,1/total,total,2,2", ["a", "b", "total"]),
        ("jobs", "id,name,reward,penalty/1,甲,1,1/2,统计,1,1", ["1", "2"]),
        ("jobs", "id,name,reward,penalty/a,a,1,1/b,b,1,1/total,,5,3", ["a", "b", "total"]),
        ("jobs", "name,reward,penalty/甲,2,2/统计,1,1", ["甲", "统计"]),
        ("jobs", "name,copies,reward,penalty/Radio Show!,0,0,0/48,1,1,1", ["48", "radio_show"]),
        ("jobs", "序号,名称,reward,惩罚,art/7,电台,1,1,x", ["电台"]),
    ],
)
def test_cards_that_only_look_like_something_else(tmp_path, save, table, rows, ids):
    tables = {table: [row.split(",") for row in rows.split("/")]}
    assert [card.id for card in getattr(load_pack(save(tables, tmp_path)), table)] == ids


def test_ordinary_extra_columns_are_only_skipped(tmp_path):
    extras = [
        "art",
        "cost",
        "type",
        "flavor text",
        "word count",
        "数值",
        "综合评分",
        "画师",
        "sing%",
    ]
    rows = [["id", "reward", "penalty", *extras], ["a", "1", "1", *"123456789", "", "aside"]]
    reading = read_pack(as_folder({"jobs": rows}, tmp_path))
    assert reading.pack.jobs == (Job(id="a", reward=1, penalty=1),)
    assert [fault.found for fault in reading.diagnostics.skipped] == [*extras, "aside"]


def test_namesakes_get_the_same_ids_in_any_order(tmp_path):
    header = ["name", "reward", "penalty"]
    rows = [["电台", "2", "1"], ["电台", "1", "1"], ["电台_2", "3", "1"]]
    one = load_pack(as_folder({"jobs": [header, *rows]}, tmp_path))
    other = load_pack(as_folder({"jobs": [header, *rows[::-1]]}, tmp_path))
    assert one == other
    assert [(job.id, job.reward) for job in one.jobs] == [("电台", 1), ("电台_2", 3), ("电台_3", 2)]


def test_names_may_be_missing_and_notes_are_kept(tmp_path):
    tables = sample()
    drop_column(tables["jobs"], "name")
    add_column(tables["jobs"], "备注", "第一行\r\n第二行")
    jobs = tuple(replace(job, name="", note="第一行\n第二行") for job in CLEAN.jobs)
    assert load_pack(as_folder(tables, tmp_path)).jobs == jobs


def test_a_number_called_count_is_not_the_copies(tmp_path):
    tables = {"events": [["id", "count", "effect"], ["offer", "3", "draw $count jobs"]]}
    (event,) = load_pack(as_folder(tables, tmp_path), ["events.offer.count+=1"]).events
    assert (event.copies, event.numbers) == (1, (("count", 4),))


def test_a_folder_of_the_designers_comes_before_a_bundled_name(tmp_path, monkeypatch):
    as_folder(sample(), tmp_path).rename(tmp_path / "akb")
    monkeypatch.chdir(tmp_path)
    assert load_pack("akb") == CLEAN
