"""Naming a strategy: files, parameters, and saved runs."""

import json
import os
import shutil
import sys

import pytest

import senbatsu
from cards.loading import load_pack
from senbatsu.cli import run
from simulator.runs.manifest import SavedPlayer
from strategies.akb.agent_state import Weight
from strategies.akb.catalogue import BUILT_IN
from strategies.loading import as_it_played, load_strategy
from tests.simulator.akb.observing import played
from tests.small_packs import STORY
from tests.small_packs.builders import event, pack_of
from tests.strategies.akb.entrants import HERE

REWARDS = pack_of(event("choose { influence +1 | influence +2 | influence +3 }"), turns=1)
BOT = "import senbatsu\nbot = senbatsu.Strategy(pick_option=lambda view: {})\n"
DECLINING = "import senbatsu\nbot = senbatsu.Strategy(pick_team=lambda view: {})\n"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        file = tmp_path / name
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, encoding="utf-8")
        os.utime(file, (0, 0))  # so that only its text tells of an edit

    return write


def option_of(strategy):
    return played(REWARDS, strategy)[0]["final_influence"] - 1


def refusal_of(wanted):
    with pytest.raises(senbatsu.InputError) as refused:
        load_strategy(wanted)
    return str(refused.value)


def test_two_files_of_one_name_keep_apart_with_the_modules_beside_them(write):
    path = list(sys.path)
    for option, folder in enumerate("ab"):
        write(f"{folder}/taste.py", f"OPTION = {option}")
        write(f"{folder}/bot.py", "import taste\n" + BOT.format("taste.OPTION"))
    players = [load_strategy(f"{folder}/bot.py") for folder in "ab"]
    assert [option_of(player) for player in players] == [0, 1]
    assert sys.path == path


def test_an_edit_is_seen_in_the_file_and_beside_it(write):
    for own, beside in [(0, 0), (1, 0), (1, 1)]:
        write("tastes/__init__.py", "")
        write("tastes/mine.py", f"OPTION = {beside}")
        write("bot.py", "from tastes.mine import OPTION\n" + BOT.format(f"OPTION + {own}"))
        assert option_of("bot.py:bot") == own + beside


@pytest.mark.parametrize("ending", ["", ":bot", "：bot", ":bot:injury=2", ":injury=2"])
@pytest.mark.parametrize(
    "file", [r"C:\Users\设计 师\my.py bots\bot.py", r"\\server\share\BOT.PY", "C:bot.py"]
)
def test_a_windows_path_is_not_split_at_its_colon(file, ending, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "strategies.custom.files.read_strategy",
        lambda *place: asked.append(place) or senbatsu.Strategy(),
    )
    player = load_strategy(file + ending)
    assert asked == [(file, "bot" if "bot" in ending else None)]
    assert (player.parameters["injury"] == 2) == ("injury" in ending)


def test_a_file_saved_by_notepad_is_read(write):
    write("策略 一.py", "\ufeff# 注释\r\n" + BOT.format(1))
    assert option_of("策略 一.py") == 1


@pytest.mark.parametrize(
    ("text", "wanted", "words"),
    [
        ("", "other.py", "cannot be opened"),
        ("", "bot.py", "senbatsu.Strategy(...)"),
        (BOT + "rival = senbatsu.Strategy()", "bot.py", "rival"),
        (BOT, "bot.py:bto", "defines nothing of this name"),
        ("def bot(view): pass", "bot.py:bot", "This is not a strategy"),
        ("\ndef (", "bot.py", "line 2"),
        ("\n\n1 / 0", "bot.py", "line 3"),
        ("raise SystemExit", "bot.py", "SystemExit"),
        ("raise GeneratorExit", "bot.py", "GeneratorExit"),
        ("import senbatsu; senbatsu.Strategy(pick_teams=len)", "bot.py", "pick_teams"),
    ],
)
def test_a_faulty_file_is_explained(write, text, wanted, words):
    write("bot.py", text)
    assert words in refusal_of(wanted)


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_parameter_reaches_its_weight(name):
    for key, parameter in BUILT_IN[name].parameters.items():
        assert parameter.least <= parameter.default <= parameter.most
        player = load_strategy(f"{name}:{key}={parameter.most}")
        if key not in ("training", "retrain"):  # which are not read during a game
            assert player.weights[Weight[key.upper()]] == parameter.most


@pytest.mark.parametrize("end", ["least", "most"])
@pytest.mark.parametrize("name", [name for name in BUILT_IN if name != "planner"])
def test_the_ends_of_every_range_can_be_played(name, end):
    given = [f"{key}={getattr(one, end)}" for key, one in BUILT_IN[name].parameters.items()]
    given = [one.replace("training=100", "training=0.001") for one in given]  # or it takes hours
    wanted = f"{name}:{','.join(given)}" if given else name
    assert (played(load_pack(STORY), wanted, games=20)["turns"] > 0).sum() == 20


@pytest.mark.parametrize(
    "wanted", ["Greedy: injury = 2, fatigue = .5", "greedy：injury＝２，fatigue=5e-1"]
)
def test_parameters_may_be_typed_loosely(wanted):
    assert load_strategy(wanted).weights == load_strategy("greedy:injury=2,fatigue=0.5").weights


def test_parameters_go_over_those_of_a_trained_file():
    shutil.copy(HERE / "trained.json", "bot.json")
    parameters = load_strategy("bot.json:fatigue=1").parameters
    assert (parameters["injury"], parameters["fatigue"]) == (7.5, 1)


@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        ("exprt", "expert"),
        ("expert:injry=2", "injury"),
        ("idle:injury=2", "no such parameter"),
        ("expert:", "with its value"),
        ("expert:injury", "with its value"),
        ("expert:injury=1,injury=2", "given once"),
        ("expert:injury=0,5", "with its value"),
        ("expert:injury=", "Give a number"),
        ("expert:injury=much", "Give a number"),
        ("expert:injury=nan", "Give a number"),
        ("expert:injury=inf", "Give a number"),
        ("expert:injury=-1", "Give a number"),
        ("stars:stars=2.5", "Give a whole number"),
        ("missing.json", "cannot be opened"),
    ],
)
def test_bad_parameters_end_the_command(wanted, words, capsys):
    assert run(["simulate", str(STORY), "--strategy", wanted]) == 2
    assert words in capsys.readouterr().err


def test_a_parameter_on_the_command_line_changes_the_games(capsys):
    def digest(strategy):
        assert run(["simulate", str(STORY), "--games=200", "--json", "--strategy", strategy]) == 0
        return json.loads(capsys.readouterr().out)["digest"]

    assert digest("reckless") == digest("reckless:ceiling=99") != digest("reckless:ceiling=1")


def test_a_saved_run_keeps_a_trained_strategy_without_its_file():
    shutil.copy(HERE / "trained.json", "bot.json")
    senbatsu.simulate(STORY, games=5, strategy="bot.json:fatigue=9", save="run")
    told = senbatsu.replay(STORY, game=3, strategy="bot.json:fatigue=9").log
    os.remove("bot.json")  # noqa: PTH107
    assert senbatsu.replay("run", game=3).log == told


def test_a_saved_run_never_runs_a_users_code_unasked(write):
    write("bot.py", DECLINING.format([]))
    result = senbatsu.simulate(STORY, games=5, strategy="bot.py:bot", save="run")
    with pytest.raises(senbatsu.InputError, match=r"own strategy bot\.py:bot"):
        senbatsu.replay("run", game=3)
    again = senbatsu.replay("run", game=3, strategy="bot.py:bot")
    assert again.final_influence == result.table.final_influence[3]
    assert senbatsu.load("run").digest == result.digest


@pytest.mark.parametrize(
    ("typed", "card_sense"),
    [("greedy:injury=3.0", 0), ("Greedy: card_sense = 1", 1), ("expert", 1)],
)
def test_a_bot_named_again_for_an_old_run_plays_as_it_did_then(typed, card_sense):
    seat = SavedPlayer("greedy", {"injury": 3.0}, {}, "greedy")
    assert as_it_played(load_strategy(typed), seat).parameters["card_sense"] == card_sense
