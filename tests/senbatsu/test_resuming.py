"""`--save`: whatever stops a run, the same command ends as if nothing had."""

import errno
import json
import os
import subprocess
import sys
import time

import pandas as pd
import pytest

import senbatsu
from cards.errors import InputError
from reports.progress import ProgressBar
from senbatsu.cli import run
from simulator import identity, runner
from simulator.runs import game_table, progress
from tests.senbatsu.long_commands import CASES, findings, play, timeless
from tests.senbatsu.promises import result_of
from tests.small_packs import STORY

PATIENCE = 120  # seconds; only a broken run is waited for this long
CHUNK = 15
SMALLER = {"report-showbiz": {"games": 2}, "report-duel": {"games": 5}}


class Games:
    """Counts the games that are really played, and can press Ctrl-C."""

    def __init__(self, monkeypatch):
        self.played, self._told, self._stop_at = [], 0, None
        play_variants = runner.play_variants

        def counted(variants, numbers, stop):
            self.played.append(len(variants) * len(numbers))
            return play_variants(variants, numbers, stop)

        monkeypatch.setattr(runner, "play_variants", counted)
        monkeypatch.setattr(runner, "_CHUNKS_AHEAD", 0)  # so that none is played in vain
        monkeypatch.setattr(runner.ChunkSizer, "chunk_size", lambda pace, order: CHUNK)
        monkeypatch.setattr(ProgressBar, "advance", lambda bar, games: self._tell(games))

    def _tell(self, games):
        self._told += games
        if self._stop_at is not None and self._told >= self._stop_at:
            raise KeyboardInterrupt

    def to_finish(self, case, **options):
        self.played, self._stop_at = [], None
        return play(case, **options), sum(self.played)

    def until_stopped(self, case, at, **options):
        self.played, self._told, self._stop_at = [], 0, at
        with pytest.raises(KeyboardInterrupt):
            play(case, **options)
        self._stop_at = None
        return sum(self.played)


@pytest.fixture
def games(monkeypatch):
    return Games(monkeypatch)


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("case", CASES)
def test_a_stopped_run_plays_only_what_is_missing_and_comes_back_whole(case, games, tmp_path):
    how = {"save": tmp_path} | SMALLER.get(case, {})
    unbroken, needed = games.to_finish(case, **how | {"save": None})
    before = sum(games.until_stopped(case, needed * n // 3, **how) for n in (1, 2))
    with pytest.raises(InputError, match="same command again"):
        senbatsu.load(tmp_path)
    result, after = games.to_finish(case, **how)
    assert findings(result) == findings(unbroken)
    assert before + after <= needed + 1  # a report tells its typical game anew
    assert not (tmp_path / "progress").exists()

    again, played = games.to_finish(case, **how)
    loaded = senbatsu.load(tmp_path)
    assert (played, sum(games.played)) == (0, 0)
    assert loaded.to_dict() == again.to_dict() == result.to_dict()
    assert (type(loaded), repr(loaded)) == (type(result), repr(result))
    pd.testing.assert_frame_equal(loaded.table, result.table)


def test_a_run_that_stops_at_a_precision_stops_at_the_same_game(games, tmp_path):
    options = {"games": None, "precision": 0.025}
    unbroken, _ = games.to_finish("simulate", **options)
    games.until_stopped("simulate", 500, save=tmp_path, **options)
    assert findings(play("simulate", save=tmp_path, **options)) == findings(unbroken)
    assert len(pd.read_parquet(tmp_path / "games")) == unbroken.games


def test_recalled_games_do_not_flatter_the_speed(games, tmp_path, monkeypatch):
    games.until_stopped("simulate", 50, save=tmp_path)
    monkeypatch.setattr(game_table, "seconds_of", lambda data: 1_000.0)
    assert play("simulate", save=tmp_path).games_per_second <= 60 / 1_000


def flip(data, place):
    return data[:place] + bytes([data[place] ^ 0x10]) + data[place + 1 :]


def test_a_damaged_chunk_is_played_again_and_no_other(games, tmp_path):
    unbroken, needed = games.to_finish("sweep")
    left = needed - games.until_stopped("sweep", 150, save=tmp_path)
    log = progress.ProgressLog(tmp_path / "progress")
    (body,), *_ = log.select("SELECT body FROM chunks")
    log.close()
    data = log.file.read_bytes()
    log.file.write_bytes(flip(data, data.index(body[:200]) + 100))
    result, played = games.to_finish("sweep", save=tmp_path)
    assert findings(result) == findings(unbroken)
    assert left < played <= left + CHUNK * needed // 60


def test_a_log_that_cannot_be_read_is_played_again_whole(games, tmp_path):
    unbroken, needed = games.to_finish("sweep")
    games.until_stopped("sweep", 150, save=tmp_path)
    (file,) = (tmp_path / "progress").iterdir()
    file.write_bytes(flip(file.read_bytes(), 0))
    result, played = games.to_finish("sweep", save=tmp_path)
    assert (findings(result), played) == (findings(unbroken), needed)


@pytest.mark.parametrize("case", ["sweep", "simulate"])
def test_another_runs_games_are_never_taken_for_its_own(case, games, tmp_path):
    mine, other = tmp_path / "mine", tmp_path / "other"
    games.until_stopped(case, 1, save=mine)
    games.until_stopped(case, 40, save=other, seed=2)
    for file in other.glob("*/*"):
        (mine / file.relative_to(other)).write_bytes(file.read_bytes())
    assert findings(play(case, save=mine)) == findings(play(case))


@pytest.mark.parametrize("damage", ["flip", "rename", "cut", "remove"])
def test_a_damaged_part_of_a_finished_run_is_played_again(damage, games, tmp_path, monkeypatch):
    monkeypatch.setattr(game_table, "SAVE_SECONDS", 0)
    first = play("simulate", save=tmp_path)
    part = sorted(tmp_path.glob("games/*"))[2]
    data = part.read_bytes()
    renamed = data.replace(b"injuries", b"injurias")
    part.write_bytes({"flip": flip(data, 60), "rename": renamed}.get(damage, data[:-9]))
    if damage == "remove":
        part.unlink()
    result, played = games.to_finish("simulate", save=tmp_path)
    assert (findings(result), played) == (findings(first), CHUNK)
    assert pd.read_parquet(tmp_path / "games").game.tolist() == list(range(60))
    assert senbatsu.load(tmp_path).digest == first.digest


@pytest.mark.parametrize("name", ["result.json.gz", "finished.json"])
def test_a_damaged_result_is_refused_by_load_and_made_again(name, tmp_path):
    first = play("luck", save=tmp_path)
    (tmp_path / name).write_bytes(flip((tmp_path / name).read_bytes(), 100))
    with pytest.raises(InputError, match=f"{name}: .*damaged"):
        senbatsu.load(tmp_path)
    play("luck", save=tmp_path)
    assert senbatsu.load(tmp_path).to_dict() == first.to_dict()


@pytest.mark.parametrize(("case", "syncs"), [("simulate", 2), ("luck", 1)])
def test_a_full_disk_stops_the_run_and_spoils_nothing(case, syncs, games, tmp_path, monkeypatch):
    """It fills while a part of the games, or the result, is written."""
    room = iter(range(syncs))

    def sync(descriptor):
        if next(room, None) is None:
            os.ftruncate(descriptor, os.fstat(descriptor).st_size - 5)
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", sync)
        patch.setattr(game_table, "SAVE_SECONDS", 0)
        with pytest.raises(InputError, match=r"No space left.*same command goes on"):
            play(case, save=tmp_path)
    assert findings(play(case, save=tmp_path)) == findings(play(case))


def test_a_report_does_not_take_a_full_disk_for_a_study_that_failed(tmp_path, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(progress, "_SET_UP", progress._SET_UP + "PRAGMA max_page_count = 6;")
        patch.setattr(progress, "SAVE_SECONDS", 0)
        with pytest.raises(InputError, match=r"No space left.*same command goes on"):
            play("report", save=tmp_path)
    assert "Step 2 of" in capsys.readouterr().err  # any failure of the first stops a report
    assert findings(play("report", save=tmp_path)) == findings(result_of("report"))


@pytest.mark.parametrize(
    ("case", "change", "named"),
    [
        ("simulate", {"seed": 2}, r"--seed \(1 before\)"),
        ("simulate", {"games": 61}, "--games"),
        ("simulate", {"precision": 0.2}, r"--precision \(not given before\)"),
        ("simulate", {"set": "jobs.radio.reward=4"}, "the pack"),
        ("simulate", {"strategy": "idle"}, "the strategies"),
        ("simulate-duel", {"players": 1}, "--players"),
        ("compare", {"strategy": ["random", "greedy:injury=1"]}, "the strategies"),
        ("compare", {"restrict": "none"}, "--restrict"),
        ("sweep", {"vary": "jobs.radio.reward=1..4"}, "--vary"),
        ("sweep", {"target": "win_rate=0.3..0.6"}, "--target"),
        ("impact", {"card": "jobs"}, "--card"),
        ("diff", {"new": STORY, "pack": "akb"}, "OLD"),
        ("check", {"margin": 0.05}, "--margin"),
        ("check", {"against": "akb"}, "--against"),
        ("tune", {"target": "win_rate=0.3..0.6"}, "--target"),
        ("train", {"games": 400}, "--games"),
        ("report", {"games": None, "deep": True}, "--deep"),
    ],
)
def test_a_different_run_is_refused_and_left_as_it_is(case, change, named, games, tmp_path):
    games.until_stopped(case, 1, save=tmp_path)
    before = contents(tmp_path)
    with pytest.raises(InputError, match=f"different run.*{named}"):
        play(case, save=tmp_path, **change)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("case", ["simulate", "sweep", "luck", "report"])
def test_a_run_whose_cards_were_edited_since_goes_on_as_the_refusal_advises(case, games, tmp_path):
    edit = "jobs.radio.penalty+=1"
    unbroken, needed = games.to_finish(case, set=edit)
    before = games.until_stopped(case, needed // 2, save=tmp_path, set=edit)
    with pytest.raises(InputError, match="as the pack, without --set"):
        play(case, save=tmp_path)
    result, after = games.to_finish(case, save=tmp_path, pack=tmp_path)
    assert findings(result) | {"command": ""} == findings(unbroken) | {"command": ""}
    assert before + after <= needed


@pytest.mark.parametrize("saves", [False, True])
def test_a_deep_report_says_whether_a_stop_loses_it(saves, tmp_path, monkeypatch, capsys):
    def press_ctrl_c(bar, games):
        raise KeyboardInterrupt

    monkeypatch.setattr(ProgressBar, "advance", press_ctrl_c)
    assert run(["report", str(STORY), "--deep", "--json", *[f"--save={tmp_path}"] * saves]) == 130
    said = capsys.readouterr().err
    assert ("same command goes on" in said, "loses all" in said) == (saves, not saves)


def test_another_command_or_other_rules_code_is_refused(tmp_path, monkeypatch):
    play("luck", save=tmp_path)
    with pytest.raises(InputError, match="differs: the command"):
        play("rulings", save=tmp_path)
    monkeypatch.setattr(identity, "source_digest", lambda: "edited")
    with pytest.raises(InputError, match="differs: the version"):
        play("luck", save=tmp_path)
    assert senbatsu.load(tmp_path).games == 60


BOT = """
import senbatsu
from helpers import Limits

print("the user's code ran")
KINDS = {"a", "b", "c", "d"}
asked = []

def is_fresh(person):
    return person.fatigue < Limits.FATIGUE and "a" in KINDS

def pick_team(view):
    asked.append(view.turn)
    return [person.number for person in view.people if person.available and is_fresh(person)][:1]

bot = senbatsu.Strategy(pick_team=pick_team)
"""


def test_a_users_strategy_goes_on_only_while_all_its_code_is_the_same(games, tmp_path, capsys):
    bot, helpers = tmp_path / "bot.py", tmp_path / "helpers.py"
    options = {"strategy": str(bot), "games": 20, "save": tmp_path / "run"}

    def write(code=BOT, limit=2):
        bot.write_text(code, encoding="utf-8")
        helpers.write_text(f"class Limits:\n    FATIGUE = {limit}\n", encoding="utf-8")

    write()
    before = games.until_stopped("tune", 1, **options)
    for edit in ({"limit": 3}, {"code": BOT.replace("<", "<=")}, {"code": BOT.replace('"d"', "1")}):
        write(**edit)
        with pytest.raises(InputError, match="their code"):
            play("tune", **options)
    write(f"# A remark changes nothing.\n{BOT}")
    result, after = games.to_finish("tune", **options)
    unbroken, needed = games.to_finish("tune", **options | {"save": None})
    assert (findings(result), before + after) == (findings(unbroken), needed)

    capsys.readouterr()
    assert repr(senbatsu.load(tmp_path / "run")) == repr(result)
    assert "code ran" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("case", "out"),
    [
        ("train", "manifest.json"),
        ("train", "result.json.gz"),
        ("tune", ""),
        ("luck", "progress/a.csv"),
    ],
)
def test_out_cannot_take_the_place_of_the_run(case, out, tmp_path):
    with pytest.raises(InputError, match="belongs to"):
        play(case, save=tmp_path / "run", out=tmp_path / "run" / out)


def test_a_table_may_lie_beside_the_run_which_still_stands_for_its_pack(tmp_path):
    result = play("luck", save=tmp_path, out=tmp_path / "luck.csv")
    assert senbatsu.simulate(tmp_path, games=1).pack == senbatsu.load(tmp_path).pack == result.pack


@pytest.mark.parametrize("command", [["simulate"], ["sweep", "--vary", "rules.target=20,21"]])
def test_the_lock_holds_while_a_process_lives_and_no_longer(command, tmp_path, capsys):
    """The first process stalls a few games after its first second, and is killed there."""
    bot = tmp_path / "bot.py"
    bot.write_text(STALLING_BOT, encoding="utf-8")
    command = [*command, str(STORY), "--games", "150", "--strategy", str(bot), "--json"]
    saving = [*command, "--save", str(tmp_path / "run")]
    stalled = tmp_path / "stalled"
    environment = os.environ | {"STALL": str(stalled), "PYTHONHASHSEED": "7"}
    process = subprocess.Popen([sys.executable, "-m", "senbatsu", *saving], env=environment)
    try:
        deadline = time.monotonic() + PATIENCE
        while not stalled.exists():
            assert process.poll() is None and time.monotonic() < deadline
            time.sleep(0.05)
        assert run(saving) == 2
        assert "Another process" in capsys.readouterr().err
    finally:
        process.kill()
        process.wait()
    assert run(saving) == 0
    resumed = capsys.readouterr()
    assert run(command) == 0
    unbroken = capsys.readouterr()
    assert timeless(json.loads(resumed.out)) == timeless(json.loads(unbroken.out))
    assert resumed.err.count("asked") < unbroken.err.count("asked")


STALLING_BOT = """
import os, pathlib, time
import senbatsu

def order_single(view):
    if "STALL" not in os.environ:
        print("asked")
    elif any(pathlib.Path(os.environ["STALL"]).parent.glob("run/*/[!.]*")):
        pathlib.Path(os.environ["STALL"]).touch()
        time.sleep(600)
    else:
        time.sleep(0.005)

bot = senbatsu.Strategy(order_single=order_single)
"""
