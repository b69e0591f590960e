"""What a designer types on the first day, before reading the manual."""

import errno
import json
import re
from pathlib import Path

import pytest
from matplotlib import pyplot

import senbatsu
from cards.loading import apply_edits, load_pack
from cards.storing import pack_hash
from cards.translation import speaking
from reports.progress import ProgressBar
from reports.render.blocks import Note
from reports.render.terminal import as_text
from senbatsu.cli import COMMANDS, run
from senbatsu.options import number
from tests.small_packs import STORY

AKB = load_pack("akb")


def hash_after(*edits):
    return pack_hash(apply_edits(AKB, list(edits)))


@pytest.mark.parametrize("name", ["连续剧", "Drama Series", "连续剧 Drama Series"])
def test_either_half_of_a_bilingual_name_finds_the_card(name):
    assert hash_after(f"外务.{name}.奖励=9") == hash_after("jobs.drama.reward=9") != hash_after()


def test_a_whole_name_comes_before_half_of_another():
    renamed = "jobs.mall.name=电台"
    assert hash_after(renamed, "外务.电台.奖励=9") == hash_after(renamed, "jobs.mall.reward=9")


@pytest.mark.parametrize("edits", [["jobs.Series.reward=9"], ["jobs.mall.name=电台 FM"]])
def test_one_word_of_a_name_or_a_shared_half_is_refused(edits):
    assert senbatsu.validate(set=[*edits, "外务.电台.奖励=9"]).errors


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_nothing_in_a_new_workbook_is_called_skipped(lang, tmp_path):
    senbatsu.new(tmp_path / "cards.xlsx", lang=lang)
    assert senbatsu.validate(tmp_path / "cards.xlsx").skipped == []


@pytest.mark.parametrize("line", ["--lang zh", "--lang=zh --help", "--lang zh validate"])
def test_the_language_may_stand_before_the_command(line, capsys):
    assert run(line.split()) == 0
    assert "卡包" in capsys.readouterr().out


def test_an_unknown_command_gets_the_whole_list(capsys):
    assert run(["模拟"]) == 2
    said = capsys.readouterr().err
    assert all(name in said for name in COMMANDS.commands)


def test_numbers_may_be_typed_in_chinese_ways():
    typed = ["1万", "2.5万", "0.5％", "7%", "万", ""]
    assert list(map(number, typed)) == [10_000, 25_000, 0.005, 0.07, "万", ""]


def test_a_chinese_sentence_is_not_broken_at_its_only_space():
    sentence = "括号内为 95% " + "置信区间。" * 20
    with speaking("zh"):
        assert as_text([Note(sentence)]) == sentence


@pytest.mark.parametrize("others", [{}, {"rules.hand_limit": [5, 6]}], ids=["curve", "heat map"])
@pytest.mark.parametrize(("points", "stalls"), [([1, 2], False), ([1, 500], True)])
def test_a_sweep_does_not_draw_stalled_games_as_fair_ones(points, stalls, others):
    vary = {"rules.points_per_player": points, **others}
    result = senbatsu.sweep("showbiz", vary=vary, games=10)
    figure = result.plot().figure
    is_marked = any("no winner" in text.get_text() for text in figure.findobj(pyplot.Text))
    pyplot.close(figure)
    assert is_marked == (result.table.draws > 1).any() == stalls


def test_a_number_may_have_commas_between_its_thousands_and_nowhere_else():
    assert list(map(number, ["10,000", "1，000，000", "1亿"])) == [10**4, 10**6, 10**8]
    unclear = ["0,005", "1,5", "1,0000", ",100"]
    assert list(map(number, unclear)) == unclear


@pytest.mark.parametrize("dashes", ["——", "—", "\u2013", "－－"])
def test_long_dashes_are_taken_for_an_options_hyphens(dashes, capsys):
    edit = "rules.name=——json"
    assert run(["validate", str(STORY), f"{dashes}json", f"{dashes}set={edit}"]) == 0
    assert json.loads(capsys.readouterr().out)["pack"]["name"] == "——json"


@pytest.mark.parametrize("command", ["", *COMMANDS.commands])
def test_every_line_of_chinese_help_is_chinese(command, capsys):
    assert run([*command.split(), "--lang", "zh", "--help"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert not [line for line in lines if line.isascii() and re.search(r"Show|^\w", line)]


def test_a_table_that_excel_took_during_the_run_is_written_beside_it(tmp_path, monkeypatch):
    file, earlier = tmp_path / "games.csv", tmp_path / "games-2.csv"
    for each in (file, earlier):
        each.write_text("old", encoding="utf-8")
    usual = Path.open

    def held(path, *how, **more):
        if path == file:
            raise PermissionError(errno.EACCES, "Permission denied")
        return usual(path, *how, **more)

    with monkeypatch.context() as patch:
        patch.setattr(ProgressBar, "advance", lambda *_: patch.setattr(Path, "open", held))
        with pytest.raises(senbatsu.InputError, match=r"正被其他程序占用.*games-3\.csv"):
            senbatsu.simulate(STORY, games=5, out=file, lang="zh")
    assert file.read_bytes() == earlier.read_bytes() == b"old"
    assert len((tmp_path / "games-3.csv").read_bytes().splitlines()) == 6
