"""Its training, its files, and its chances. test_contract.py holds it to what all bots promise."""

import json
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import senbatsu
from cards.errors import InputError
from cards.loading import apply_edits
from reports.statistics import wilson, z_for
from simulator.akb.match import Match
from simulator.jit import Program, blank, kernel
from strategies import learning
from strategies.akb.master import homework, network
from strategies.akb.master.learnt import SHARED, flat
from strategies.akb.master.network import Weights
from strategies.akb.master.thoughts import Thoughts
from strategies.akb.master.training import Desk, train
from strategies.learning import Course
from strategies.loading import load_strategy
from tests.simulator.akb.observing import played
from tests.small_packs.duo import Solution, duo

TURNS, TARGET = 4, 11
PACK = duo(TURNS, TARGET)
BRIEFLY, SOUNDLY = "master:training=0.001", "master:training=0.1"


@kernel
def evaluate_with_gradient(weights: Weights, thoughts: Thoughts) -> None:
    thoughts.last_read.starts = 0
    network.evaluate(weights, thoughts.present, thoughts.last_read)
    network.add_gradient(weights, thoughts.present, 1.0, thoughts.gradient)
    network.sum_lanes(thoughts.gradient)


def test_the_gradient_is_the_slope_of_the_value():
    rng, weights, thoughts = np.random.default_rng(0), blank(Weights), blank(Thoughts)
    numbers, work, position = flat(weights, 2), Program(evaluate_with_gradient), thoughts.present
    numbers[:] = rng.normal(0, 0.15, len(numbers))
    position.present, position.card_count, position.cards[0] = (1 << 19) - 1, 1, 1
    position.joined[:] = rng.normal(size=len(position.joined))
    position.people.inputs[:] = rng.normal(size=len(position.people.inputs))
    work(weights, thoughts)
    gradient = flat(thoughts.gradient.weights, 2).copy()
    for part in np.array_split(np.arange(SHARED + 2 * network.HIDDEN), 40):
        step, ends = rng.normal(0, 1e-4, len(part)).astype(np.float32), []
        for change in (step, -2 * step):
            numbers[part] += change
            work(weights, thoughts)
            ends.append(position.value)
        numbers[part] += step
        slope = gradient[part] @ step
        assert (ends[0] - ends[1]) / 2 == pytest.approx(slope, rel=0.05, abs=2e-5)


def test_it_comes_close_to_the_best_play_and_passes_the_expert():
    best, games = Solution(TURNS, TARGET).win_rate, 10_000
    expert, master = (
        wilson(played(PACK, name, games)["won"].sum(), games, z_for(0.001))
        for name in ("expert", SOUNDLY)
    )
    assert expert.high < master.low < best < master.estimate + 0.04


def test_its_chances_are_the_shares_that_it_wins():
    player = load_strategy(SOUNDLY)
    learnt, match = homework.learnt_by(player, PACK, 1), Match(PACK, [player])
    lesson = Desk(match, learnt.brain_for(match.layout)).play(1, range(6_000))
    values = lesson.values[:, -2]
    chances, wins = learnt.chances(values, 2), lesson.results / 2
    assert np.nanstd(chances) > 0.15
    for low in (0, 0.25, 0.5, 0.75):
        if (chosen := (low <= chances) & (chances <= low + 0.25)).sum() >= 500:
            assert wins[chosen].mean() == pytest.approx(chances[chosen].mean(), abs=0.07)


@pytest.mark.parametrize("seats", [1, 2])
def test_a_seed_gives_the_same_weights_on_any_number_of_threads(seats, monkeypatch):
    monkeypatch.setattr("strategies.akb.master.training.WORTH_THREADS", 0)
    match, expert = Match(PACK, [load_strategy("master")] * seats), load_strategy("expert")
    one, several, other_seed = (
        train(match, expert, Course(seed=seed, games=400), threads, lambda *_: None).document
        for seed, threads in [(0, 1), (0, 3), (1, 1)]
    )
    assert one == several
    assert one["weights"] != other_seed["weights"]


class Counting(learning.Listener):
    trainings = 0

    def begin(self, player):
        self.trainings += 1


def test_it_trains_once_for_a_pack(tmp_path, monkeypatch):
    monkeypatch.setattr(homework.cache, "cache_folder", lambda: tmp_path)
    with learning.listening(listener := Counting()):
        for pack in (PACK, duo(TURNS, TARGET), duo(TURNS, TARGET + 1)):
            load_strategy("master").taught(pack, 1, Course(games=100))
    assert listener.trainings == 2


@pytest.mark.parametrize("retrains", [False, True])
def test_a_study_of_edits_says_whose_weights_it_used(retrains):
    strategy = f"{BRIEFLY},retrain={int(retrains)}"
    result = senbatsu.sweep(
        PACK, vary="rules.target=10,12", strategy=strategy, games=50, rival="none"
    )
    assert ("learnt of the base pack" in " ".join(str(result).split())) != retrains


def test_an_edit_is_played_with_the_base_packs_weights():
    edited = apply_edits(PACK, ["rules.target=12"])
    at_home = learning.at_home_in(load_strategy(BRIEFLY), PACK)
    base = homework.learnt_by(at_home, PACK, 1)
    assert homework.learnt_by(at_home, edited, 1).document == base.document
    assert homework.learnt_by(replace(at_home, home=None), edited, 1).document != base.document


@cache
def training():
    return senbatsu.train(PACK, strategy="master", games=8_000)


@pytest.fixture
def file(tmp_path):
    training().write(tmp_path / "master.json")
    return tmp_path / "master.json"


def test_a_kept_master_plays_as_it_was_measured(file):
    result = senbatsu.simulate(PACK, strategy=file, games=training().games)
    assert result.win_rate == training().win_rate
    assert (training().strategy, training().verdict) == ("expert", "better")


def test_a_saved_run_replays_without_the_file_or_any_training(file, tmp_path, monkeypatch):
    senbatsu.simulate(PACK, strategy=file, games=20, save=tmp_path / "run")
    told = senbatsu.replay(PACK, strategy=file, game=7).to_dict()["log"]
    file.unlink()
    monkeypatch.delattr(homework, "trained")
    assert senbatsu.replay(tmp_path / "run", game=7).to_dict()["log"] == told


@pytest.mark.parametrize(
    "damage",
    [
        lambda learnt: learnt.pop("scales"),
        lambda learnt: learnt.update(weights=learnt["weights"][:-16]),
        lambda learnt: learnt.update(weights="AAAA" + learnt["weights"][4:]),
        lambda learnt: learnt.update(weights="__import__('os')"),
        lambda learnt: learnt.update(trust=7),
        lambda learnt: learnt.update(cards=None),
    ],
)
def test_damaged_weights_are_refused(file, damage):
    document = json.loads(file.read_text())
    damage(document["learnt"])
    file.write_text(json.dumps(document))
    with pytest.raises(InputError, match="weights that it has learnt are damaged"):
        load_strategy(file)


def test_a_file_is_refused_at_another_table(file):
    with pytest.raises(InputError, match="plays akb, and the pack is for showbiz"):
        senbatsu.simulate("showbiz", strategy=file, games=1)
    with pytest.raises(InputError, match="trained for 1 player"):
        senbatsu.simulate(PACK, strategy=file, players=2, games=1)


def test_it_can_be_trained_for_two_and_kept(tmp_path):
    file = tmp_path / "duel.json"
    result = senbatsu.train(PACK, strategy="master", players=2, games=400, out=file)
    assert result.opponent == "expert"
    assert senbatsu.simulate(PACK, strategy=[file, "expert"], players=2, games=20).games == 20


def test_a_file_retrains_only_for_other_cards(file):
    player, kept = load_strategy(f"{file}:retrain=1"), load_strategy(file).learnt
    player = replace(player, parameters={**player.parameters, "training": 0.001})
    assert homework.learnt_by(player, PACK, 1).document == kept.document
    assert homework.learnt_by(player, duo(TURNS, TARGET + 1), 1).pack != kept.pack
