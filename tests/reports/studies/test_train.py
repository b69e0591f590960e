"""`train`, on a small pack and from starting points that are known to be bad."""

import json
from pathlib import Path

import numpy as np
import pytest

import senbatsu
from reports.scenario import scenario_of
from reports.studies import train as training
from reports.studies.train.search import Space
from senbatsu.cli import run
from simulator.akb.match import Match
from strategies.akb.catalogue import BUILT_IN
from strategies.loading import load_strategy
from tests.small_packs import CLOCKWORK, LOTTERY, STORY

TIMID = "expert:fatigue=10,injury=100"  # it would rather pay any penalty than tire someone
FORMAT_1 = Path(__file__).parent / "trained_format_1.json"


@pytest.fixture(scope="module")
def trained():
    return senbatsu.train(STORY, strategy=TIMID, games=12_000, lang="en")


@pytest.fixture
def dealt(monkeypatch):
    """The number of each game that is played."""
    numbers, play = [], Match.play

    def noting(match, seeds, games, stop=None):
        numbers.extend(games.tolist())
        return play(match, seeds, games, stop)

    monkeypatch.setattr(Match, "play", noting)
    return numbers


def refusal(function, *arguments, **options):
    with pytest.raises(senbatsu.InputError) as caught:
        function(*arguments, **options)
    return str(caught.value)


def test_training_alone_leaves_its_play_against_another_as_it_was(trained):
    assert trained.parameters != trained.start_parameters
    for name in ("rivalry", "blocking"):
        assert trained.parameters[name] == trained.start_parameters[name]


def test_bad_parameters_are_mended(trained):
    assert trained.verdict == "better"
    assert trained.win_rate_change.low > 0.05
    assert trained.parameters["fatigue"] < 3
    assert "Training helped" in str(trained)
    assert "stand-in" in str(trained)


def test_the_gain_is_the_one_that_compare_measures(trained):
    compared = senbatsu.compare(
        STORY, strategy=[TIMID, trained], restrict="none", games=trained.games
    )
    assert compared.pairs[0]["win_rate_change"] == trained.win_rate_change.to_dict()
    assert compared.strategies[0]["win_rate"] == trained.start_win_rate.to_dict()


def test_a_pack_that_is_always_lost_is_trained_for_influence():
    result = senbatsu.train(STORY, strategy=TIMID, set="rules.target=900", games=6_000)
    assert (result.verdict, result.win_rate.estimate) == ("better", 0)
    assert result.final_influence_change.low > 0
    assert "Final influence is now higher" in str(result)


def test_a_pack_that_is_always_won_is_trained_for_speed():
    kind = [
        "rules.turns=200",
        "jobs.*.penalty=0",
        "singles.single.sing=1",
        "singles.single.dance=1",
    ]
    result = senbatsu.train(STORY, strategy=TIMID, set=kind, games=8_000)
    assert result.start_win_rate.estimate > 0.99
    assert result.mean_turn_change.high < 0
    assert "wins sooner" in str(result)


def test_threads_change_nothing_and_the_seed_does():
    def found(**options):
        return senbatsu.train(STORY, strategy=TIMID, games=4_000, **options).to_dict()

    one = found(threads=1)
    assert one["verdict"] == "better"
    assert one == found(threads=3)
    assert one["parameters"] != found(seed=2**63 - 1)["parameters"]


def test_the_stages_keep_to_the_budget_and_to_their_own_deals(dealt):
    result = senbatsu.train(STORY, strategy=TIMID, games=4_000, threads=1)
    assert 3_800 < len(dealt) <= 4_000
    numbers, times = np.unique(dealt, return_counts=True)
    assert set(times) == {2, 24}
    assert dealt[-2 * result.games :].count(0) == 2
    assert set(dealt[-2 * result.games :]) == set(numbers[: result.games]) == {*range(result.games)}


@pytest.mark.parametrize("pack", [LOTTERY, CLOCKWORK])
def test_where_no_choice_matters_the_start_is_saved(pack):
    result = senbatsu.train(pack, strategy="greedy:injury=7", games=2_000)
    assert result.verdict == "no_effect"
    assert result.parameters == result.start_parameters
    assert result.parameters["injury"] == 7
    assert result.win_rate_change == (0, 0, 0)
    assert "No gain" in str(result)


@pytest.mark.parametrize("lucky_in_its_trial", [False, True])
def test_worse_parameters_are_never_saved(lucky_in_its_trial, monkeypatch, tmp_path):
    monkeypatch.setattr(training, "search_parameters", lambda *_: {"fatigue": 10, "injury": 100})
    if lucky_in_its_trial:
        monkeypatch.setattr(training, "_wins_trial", lambda *_: True)
    result = senbatsu.train(STORY, games=8_000, out=tmp_path / "bot.json")
    assert result.verdict == "no_gain"
    assert result.win_rate == result.start_win_rate
    assert load_strategy(tmp_path / "bot.json").parameters == load_strategy("expert").parameters
    assert "The starting parameters are kept" in str(result)


def test_a_gain_that_fresh_deals_do_not_show_is_not_claimed(monkeypatch):
    monkeypatch.setattr(training, "search_parameters", lambda *_: {"injury": 7})
    monkeypatch.setattr(training, "_wins_trial", lambda *_: True)
    result = senbatsu.train(LOTTERY, games=1_000)
    assert (result.verdict, result.parameters["injury"]) == ("unconfirmed", 7)
    assert "Can't tell whether training helped" in str(result)


@pytest.mark.parametrize("name", [name for name, one in BUILT_IN.items() if one.parameters])
def test_every_point_of_the_search_is_a_legal_strategy(name):
    ranges = BUILT_IN[name].parameters
    space, scenario = Space(name, ranges), scenario_of(LOTTERY, name, 1, 0)
    assert space.values(space.point(scenario.parameters)) == pytest.approx(
        scenario.parameters, rel=0.005
    )
    least, most = space.bounds.T
    assert space.values(least) == {key: one.least for key, one in ranges.items()}
    for point in (most, (least + most) / 2):
        assert scenario.with_parameters(space.values(point)).parameters == space.values(point)


@pytest.mark.parametrize("start", ["stars", "cautious", "greedy:injury=0,job=10", FORMAT_1])
def test_the_smallest_budget_serves_any_start(start):
    result = senbatsu.train(STORY, strategy=start, games=100)
    assert set(result.parameters) == set(load_strategy(start).parameters)


def test_the_default_budget_follows_who_plays():
    costs = [scenario_of(LOTTERY, name, 1, 0).cost for name in ("expert", "stars")]
    assert list(map(training.usual_budget, costs)) == [600_000, 2_000_000]


@pytest.mark.parametrize("name", ["bot.json", "BOT.JSON", "bot", "我的 bot.txt", "new/bot.v2"])
def test_the_file_plays_as_the_result_does(name, trained, tmp_path):
    file = tmp_path / name
    trained.write(file)
    trained.write(file)  # an older trained file may be replaced
    saved = json.loads(file.read_text(encoding="ascii"))
    assert saved["parameters"] == trained.parameters
    assert set(saved["parameters"]) == set(BUILT_IN["expert"].parameters)
    assert saved["training"]["pack"]["stand_in"]
    played = [senbatsu.simulate(STORY, strategy=each, games=50) for each in (file, trained)]
    assert played[0].digest == played[1].digest


def test_the_result_can_be_a_base_and_be_saved_in_a_run(trained, tmp_path):
    own = senbatsu.Strategy(base=trained)
    saved = senbatsu.simulate(STORY, strategy=trained, games=50, save=tmp_path / "run")
    assert saved.strategy == "trained-expert"
    assert senbatsu.simulate(STORY, strategy=own, games=50).digest == saved.digest
    assert senbatsu.check(STORY, against=tmp_path / "run").verdict == "pass"


def test_the_command_writes_all_that_it_is_asked_for(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    files = ["--out", "bot.json", "--out", "gain.svg", "--out", "table.csv"]
    assert run(["train", str(STORY), "--games", "200", "--json", "--lang", "zh", *files]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["parameters"] == load_strategy("bot.json").parameters
    assert "已保存" in printed.err
    assert "<svg" in Path("gain.svg").read_text(encoding="utf-8")
    assert Path("table.csv").read_text(encoding="utf-8-sig").startswith("parameter,start,trained")


def test_the_command_needs_a_file(capsys):
    assert run(["train", str(STORY)]) == 2
    assert "--out: This must be given" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"strategy": "random"}, "no parameters to train"),
        ({"strategy": "planner"}, "too slow to train"),
        ({"strategy": senbatsu.Strategy(pick_team=lambda view: [])}, "Your own code"),
        ({"strategy": "exprt"}, 'Did you mean "expert"'),
        ({"strategy": ["expert", "greedy"]}, "2 strategies"),
        ({"games": 99}, "from 100 to"),
        ({"games": "many"}, "--games"),
        ({"players": 3}, "--players"),
        ({"set": "jobs.nothing.reward=1"}, "nothing"),
        ({"out": "bot.py"}, "Python code"),
        ({"out": "expert"}, "built-in strategy"),
        ({"out": "gain.png"}, "would be lost"),
        ({"out": "cards.xlsx"}, "will not be replaced"),
        ({"out": "cards.xlsx/bot.json"}, "cannot be written"),
        ({"out": "."}, "cannot be written"),
        ({"out": ""}, "--out"),
        ({"out": STORY / "bot.txt"}, "belongs to a pack"),
    ],
)
def test_bad_input_is_refused_before_any_game(options, reason, dealt, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cards.xlsx").write_bytes(b"a month's work")
    assert reason in refusal(senbatsu.train, STORY, **options)
    assert not dealt
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"a month's work"]


def test_format_1_still_opens():
    player, saved = load_strategy(FORMAT_1), json.loads(FORMAT_1.read_text(encoding="utf-8"))
    assert player.base == saved["strategy"]
    assert saved["parameters"].items() <= player.parameters.items()
    assert senbatsu.simulate(STORY, strategy=FORMAT_1, games=10).games == 10


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_file_survives_notepad(encoding, trained, tmp_path):
    text = trained.as_trained().to_text()
    (tmp_path / "bot.json").write_text(text, encoding=encoding, newline="\r\n")
    assert load_strategy(tmp_path / "bot.json").parameters == trained.parameters


def test_the_planner_takes_the_experts_file(trained, tmp_path):
    text = trained.as_trained()._replace(strategy="planner").to_text()
    (tmp_path / "bot.json").write_text(text, encoding="utf-8")
    player = load_strategy(tmp_path / "bot.json")
    assert player.base == "planner"
    assert trained.parameters.items() <= player.parameters.items()


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"parameters": {', '"parameters": ', "bot.json:"),
        ('"format": 1', '"format": 3', "Upgrade"),
        ('"format": 1', '"format": "1"', "damaged"),
        ("senbatsu strategy", "senbatsu run", "not the file of a trained strategy"),
        ('"strategy": "', '"strategy": "grand', "this version lacks"),
        ('"injury":', '"injurry":', 'Did you mean "injury"'),
        ('"injury":', '"injury": 1, "injury":', "damaged"),
        ('"injury": ', '"injury": -', "from 0 to"),
        ('"parameters": {', '"parameters": {"injury": NaN}, "old": {', "from 0 to"),
        ('"parameters": {', '"parameters": [], "old": {', "damaged"),
    ],
)
def test_a_damaged_file_is_refused(old, new, reason, tmp_path):
    text = FORMAT_1.read_text(encoding="utf-8")
    assert old in text
    (tmp_path / "bot.json").write_text(text.replace(old, new), encoding="utf-8")
    assert reason in refusal(senbatsu.train, STORY, strategy=tmp_path / "bot.json")


@pytest.mark.parametrize("content", [b"", b"[]", b"PK\x03\x04\xff", FORMAT_1.read_bytes()[:200]])
def test_another_kind_of_file_is_refused(content, tmp_path):
    (tmp_path / "bot").write_bytes(content)
    assert "senbatsu train" in refusal(load_strategy, tmp_path / "bot")
