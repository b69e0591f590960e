"""A pack that is stored or written comes back the same."""

import csv
import json
import os
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from openpyxl import load_workbook

from cards.akb.pack import Pack
from cards.akb.rules import Rules
from cards.errors import InputError
from cards.loading import apply_edits, load_pack
from cards.storing import pack_from_tables, pack_hash, pack_to_tables
from cards.tables.csv_files import write_csv
from cards.writing import write_pack
from tests.cards.messy import CLEAN
from tests.generated import packs as generated

AWKWARD = apply_edits(
    CLEAN,
    [
        "rules.name==1+1",
        "rules.stand_in=yes",
        "rules.starting_influence=-3",
        'members.m1.name==HYPERLINK("x")',
        "members.m2.name=+1",
        "members.m3.name='@quoted",
        'members.m4.tags="team a", -b',
        "trainees.t1.id=007",
        "trainees.t2.id=total",
        "jobs.radio.name=#N/A",
        'jobs.gala.note=- one,\n"two"; （三）',
        "events.offer.name=合计",
        "events.offer.effect=draw $count jobs; influence +$copies",
        "events.offer.count=2",
        "events.offer.players=2",
        "jobs.radio.players=1",
        "hall_of_fame.h4.text=没有技能。",
    ],
)
packs = pytest.mark.parametrize(
    "pack", [Pack(), AWKWARD, load_pack("akb")], ids=["empty", "awkward", "bundled"]
)


@packs
def test_stored_tables(pack):
    assert pack_from_tables(json.loads(json.dumps(pack_to_tables(pack)))) == pack


@settings(max_examples=25, derandomize=True, database=None, deadline=None)
@given(generated.packs())
def test_stored_tables_of_generated_packs(pack):
    # The generator offers every card a $bonus; a loaded pack keeps only those that are used.
    pack = replace(
        pack,
        events=tuple(replace(card, numbers=()) for card in pack.events),
        hall_of_fame=tuple(replace(card, numbers=()) for card in pack.hall_of_fame),
    )
    assert pack_from_tables(pack_to_tables(pack)) == pack


def test_the_stored_form_is_canonical_text():
    tables = pack_to_tables(CLEAN)
    assert {row["setting"] for row in tables["rules"]} >= set(Rules.model_fields)
    assert {"setting": "influence_floor", "value": "none"} in tables["rules"]
    assert tables["events"][2] == {
        "id": "offer",
        "name": "邀约",
        "copies": "8",
        "enters": "",
        "players": "",
        "once": "no",
        "tags": "",
        "effect": "draw 2 jobs",
        "text": "",
        "note": "",
    }
    assert tables["events"][3]["bonus"] == "2"


def test_stored_tables_are_checked():
    with pytest.raises(InputError, match=r"jobs\.a\.penalty"):
        pack_from_tables({"jobs": [{"id": "a", "reward": "1"}]})


def test_the_hash_follows_what_can_change_a_game():
    same = ["jobs.radio.name=广播", "jobs.*.note=x", "rules.name=x"]
    assert pack_hash(apply_edits(CLEAN, same)) == pack_hash(CLEAN)
    assert pack_hash(replace(CLEAN, jobs=CLEAN.jobs[::-1])) == pack_hash(CLEAN)
    other = ["jobs.radio.id=r", "rules.turns=21", "events.scoop.bonus=3", "members.m1.sing=5"]
    assert len({pack_hash(CLEAN), *(pack_hash(apply_edits(CLEAN, [e])) for e in other)}) == 5


@packs
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", ["卡牌.xlsx", "卡牌"])
def test_written_packs(tmp_path, pack, language, name):
    write_pack(pack, tmp_path / name, language)
    assert load_pack(tmp_path / name) == pack


@pytest.mark.parametrize("name", ["cards.xlsx", "cards"])
def test_nothing_is_overwritten(tmp_path, name):
    write_pack(CLEAN, tmp_path / name, "en")
    with pytest.raises(InputError, match="already exists"):
        write_pack(Pack(), tmp_path / name, "en")
    assert load_pack(tmp_path / name) == CLEAN


def test_the_workbook_is_made_for_editing(tmp_path):
    write_pack(AWKWARD, tmp_path / "a.xlsx", "zh")
    book = load_workbook(tmp_path / "a.xlsx")
    assert book.sheetnames[-1] == "效果语言"
    assert not any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)
    offered = [rule.formula1 for rule in book["成员"].data_validations.dataValidation]
    assert '"白色,紫色,金色"' in offered
    offered = [rule.formula1 for rule in book["事件"].data_validations.dataValidation]
    assert '"单人,双人,不限"' in offered
    assert book["事件"]["H1"].value == "效果"
    assert book["事件"]["H2"].number_format == "@"
    assert book["事件"].column_dimensions["H"].number_format == "@"
    assert all(meaning.value for meaning in book["规则"]["C"])


def test_text_in_a_csv_file_is_never_a_formula(tmp_path):
    write_csv(tmp_path / "a.csv", [["=1", "+1", "-a", "@a", "电台", -1, 0.5, None]])
    text = (tmp_path / "a.csv").read_bytes().decode("utf-8")
    assert text.startswith("\ufeff")
    assert next(csv.reader([text[1:]])) == ["'=1", "'+1", "'-a", "'@a", "电台", "-1", "0.5", ""]


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a file's name is text, not bytes.")
def test_file_names_in_gbk_as_a_zip_from_windows_leaves_them(tmp_path):
    folder = tmp_path / "cards"
    write_pack(CLEAN, folder, "zh")
    for file in list(folder.iterdir()):
        file.rename(folder / os.fsdecode(file.name.encode("gbk")))
    assert load_pack(folder) == CLEAN
