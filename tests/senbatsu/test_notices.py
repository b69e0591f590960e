"""A command says so on standard error when its pack may not be the one that was meant."""

import json
import shutil

import pytest

from reports.progress import ProgressBar
from senbatsu.cli import run
from tests.small_packs import STORY

PLAYING = ["simulate --games 2 --strategy idle", "replay --strategy idle"]


@pytest.fixture
def call(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def call(line):
        assert run([*line.split(), "--json"]) == 0
        out, err = capsys.readouterr()
        notices = [notice for notice in err.splitlines() if "compiling" not in notice]
        return json.loads(out), notices

    return call


@pytest.mark.parametrize("command", [*PLAYING, "new copy"])
def test_warnings_from_reading_are_told_by_every_command(call, command, tmp_path):
    story = shutil.copytree(STORY, tmp_path / "story")
    assert call(f"{command} story")[1] == []
    shutil.rmtree("copy", ignore_errors=True)

    (story / "trainees.csv").write_bytes(b"")
    (notice,) = call(f"{command} story")[1]
    assert notice.startswith("Warning (story): trainees.csv: This is empty")
    assert any("empty" in warning["message"] for warning in call("validate story")[0]["warnings"])


@pytest.mark.parametrize("command", [*PLAYING, "validate", "new copy"])
@pytest.mark.parametrize("saved", [False, True], ids=["tables", "saved run"])
def test_a_folder_never_takes_the_place_of_the_default_in_silence(call, command, saved):
    if saved:
        shutil.copytree(STORY, "story")
        call("simulate story --games 2 --strategy idle --save akb")
    else:
        shutil.copytree(STORY, "akb")
    result, notices = call(command)
    assert result["pack"]["name"] == "Story"
    assert notices == ['Using your folder "akb", not the bundled pack of that name.']


def test_a_path_to_that_folder_needs_no_notice(call):
    shutil.copytree(STORY, "akb")
    assert call("validate ./akb")[1] == []


def test_a_folder_that_holds_no_pack_hides_nothing(call, tmp_path):
    (tmp_path / "akb").mkdir()
    result, notices = call("validate")
    assert (result["pack"]["stand_in"], notices) == (True, [])


def test_a_notice_spells_out_what_a_terminal_would_obey(capsys):
    ProgressBar(0).announce("Wrote 卡\x1b[2J.csv.")
    assert capsys.readouterr().err == "Wrote 卡\\x1b[2J.csv.\n"
