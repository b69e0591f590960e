"""`check`"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest

import senbatsu
from senbatsu.clashes import PACKAGES
from senbatsu.cli import run
from strategies.akb.master import homework
from tests.senbatsu.kept_runs import kept_run
from tests.small_packs import CLOCKWORK, LOTTERY

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def beside_a_pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    senbatsu.new("lottery", LOTTERY)


def check(*edits, against=LOTTERY, **options):
    return senbatsu.check(LOTTERY, against=against, set=edits, strategy="idle", **options)


def targets(text):
    Path("targets.toml").write_text(text, encoding="utf-8-sig")
    return "targets.toml"


def test_the_same_cards_need_no_games():
    result = check("events.prize.name=Jackpot")
    assert (result.verdict, result.games, len(result.changes)) == ("pass", 0, 1)


def test_identical_games_pass_in_one_block():
    result = senbatsu.check(
        CLOCKWORK, against=CLOCKWORK, set="rules.injury_dice=1", strategy="idle"
    )
    assert (result.verdict, result.games, result.differing) == ("pass", 1_000, 0)


def test_a_few_identical_games_prove_nothing_of_another_pack():
    assert check("rules.injury_dice=1", games=20).verdict == "inconclusive"


def test_other_games_pass_once_they_are_surely_within_the_margin():
    result = check("events.prize.id=other", margin="3%", threads=3)
    assert result.verdict == "pass"
    assert result.flipped > 0
    assert result.games % 1_000 == 0
    assert -0.03 <= result.win_rate_change.low < 0 < result.win_rate_change.high <= 0.03
    assert result.to_dict() == check("events.prize.id=other", margin=0.03, threads=1).to_dict()


def test_a_change_of_pace_alone_fails():
    asked = {"against": CLOCKWORK, "set": "rules.target=96", "strategy": "idle"}
    assert senbatsu.check(CLOCKWORK, **asked).table["verdict"].tolist() == ["pass", "fail"]
    assert senbatsu.check(CLOCKWORK, margin={"mean_turn": 2}, **asked).verdict == "pass"


@pytest.mark.parametrize(
    ("options", "status", "tag"),
    [
        ("--set rules.injury_dice=1", 0, None),
        ("--set events.prize.copies=2", 1, "failure"),
        ("--set events.prize.id=other --games 1000", 3, "error"),
    ],
)
def test_the_verdict_is_the_status_and_is_written_down(options, status, tag):
    line = f"check lottery --against lottery --strategy idle {options} --out a.xml --out a.md"
    assert run([*line.split(), "--set", "rules.name=<b>a|b</b> & *c*"]) == status
    suite = ElementTree.parse("a.xml").find("testsuite")
    problems = [part.tag for part in suite.iterfind("testcase/*") if part.tag != "system-out"]
    assert problems == ([tag] if tag else [])
    assert int(suite.get("failures")) + int(suite.get("errors")) == len(problems)
    assert "<b>a|b</b> & *c*" in suite.findtext("system-out")
    assert r"\<b\>a\|b\</b\> \& \*c\*" in Path("a.md").read_text(encoding="utf-8")


def test_a_saved_run_lends_its_seed_and_strategy_and_its_games_run_out():
    senbatsu.simulate(LOTTERY, games=2_500, seed=7, strategy="idle", save="run")
    same = senbatsu.check(LOTTERY, against="run")
    assert (same.verdict, same.games, same.seed, same.strategy) == ("pass", 1_000, 7, "idle")
    other = senbatsu.check(LOTTERY, against="run", set="events.prize.id=other")
    assert (other.verdict, other.games) == ("inconclusive", 2_500)
    assert other.criteria == check("events.prize.id=other", games=2_500, seed=7).criteria
    assert "too short" in str(other)
    with pytest.raises(senbatsu.InputError, match="seed 7"):
        senbatsu.check(LOTTERY, against="run", seed=0)


def test_a_saved_run_catches_an_edit_to_the_rule_code():
    senbatsu.simulate(LOTTERY, games=150, strategy="idle", save="run")
    assert senbatsu.check(LOTTERY, against="run").verdict == "pass"
    for package in (*PACKAGES, "senbatsu"):
        shutil.copytree(ROOT / package, package)
    rule = Path("simulator/akb/influence.py")
    code = rule.read_text(encoding="utf-8")
    assert code.count(">= view") == 1
    rule.write_text(code.replace(">= view", "> view"), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "senbatsu", "check", "lottery", "--against", "run", "--json"],
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},  # which spares compiling the edited engine
        capture_output=True,
    )
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["verdict"], answer["changes"]) == (1, "fail", [])


def test_each_strategy_is_held_to_its_own_targets():
    file = targets(
        '[idle]\nwin_rate = [0.2, 0.3]\nmean_turn = [1, 2]\n[everyone]\n"胜率" = [0.5, 1]'
    )
    result = senbatsu.check(LOTTERY, targets=file)
    assert result.verdict == "fail"
    assert result.table["verdict"].to_dict() == {
        ("idle", "win_rate"): "pass",
        ("idle", "mean_turn"): "pass",
        ("everyone", "win_rate"): "fail",
    }
    both = check(targets=targets("[idle]\nwin_rate = [0, 0.5]"))
    assert (both.verdict, len(both.criteria)) == ("pass", 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "must have a band"),
        ("[idle]", "must have a band"),
        ("win_rate = [0.2, 0.3]", "under a strategy"),
        ("[idle", "not TOML"),
        ("[trained.json]\nwin_rate = [0.2, 0.3]", "quotation marks"),
        ("[idel]\nwin_rate = [0.2, 0.3]", 'targets.toml.*Did you mean "idle"'),
        ("[idle]\nwin_rat = [0.2, 0.3]", 'Did you mean "win_rate"'),
        ("[idle]\nwin_rate = [20, 30]", "0.45 or 45%"),
        ("[idle]\nwin_rate = [0.3, 0.2]", "less than"),
        ("[idle]\nwin_rate = 0.3", "both ends"),
        ("[idle]\nwin_rate = [nan, 1]", "not a number"),
        ("[idle]\nwin_rate = [false, true]", "not a number"),
    ],
)
def test_a_bad_targets_file_is_refused(text, cause):
    with pytest.raises(senbatsu.InputError, match=cause):
        senbatsu.check(LOTTERY, targets=targets(text))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "nothing to check"),
        ({"targets": "missing.toml"}, "cannot be opened"),
        ({"targets": "missing.toml", "strategy": "idle"}, "--strategy"),
        ({"against": LOTTERY, "margin": "win_rate=1"}, "one point"),
        ({"against": LOTTERY, "margin": "mean_turn=0"}, "one point"),
        ({"against": "lottery", "out": "lottery/check.csv"}, "belongs to a pack"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(senbatsu.InputError, match=cause):
        senbatsu.check(LOTTERY, **options)


@pytest.mark.parametrize("flag", ["--against", "--targets"])
def test_a_second_thing_to_check_against_is_not_dropped(flag, capsys):
    value = "lottery" if flag == "--against" else targets("[idle]\nwin_rate = [0, 1]")
    assert run(["check", "lottery", flag, value, f"{flag}={value}", "--lang", "en"]) == 2
    assert f"{flag}: This is given twice." in capsys.readouterr().err


def test_a_run_of_the_release_meets_its_bot_as_it_played_then():
    run = kept_run(1, "simulate-showbiz")
    for strategy in (None, "greedy"):
        result = senbatsu.check(run, against=run, strategy=strategy)
        assert (result.verdict, result.differing) == ("pass", 0)
    assert senbatsu.check(run, against=run, strategy="greedy:weighs_offers=1").differing


def test_a_master_plays_both_packs_with_what_it_learnt_of_the_old(monkeypatch):
    asked = {"set": "events.prize.copies=2", "strategy": "master:training=0.001", "games": 20}
    senbatsu.simulate(LOTTERY, strategy=asked["strategy"], games=20, save="run")
    monkeypatch.setattr(homework, "trained", Mock(wraps=homework.trained))
    for result in (
        senbatsu.check(LOTTERY, against=LOTTERY, **asked),
        senbatsu.diff(LOTTERY, **asked),
    ):
        assert ":retrain=1" in str(result)
    assert all(call.args[0] == LOTTERY for call in homework.trained.call_args_list)
    monkeypatch.setattr(homework, "trained", None)  # a saved run has its weights
    assert senbatsu.check(LOTTERY, against="run", **asked).games == 20
