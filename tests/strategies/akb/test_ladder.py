"""The quick forms of benchmarks/ladder.py and benchmarks/optimum.py."""

from functools import cache

import numpy as np
import pytest

from reports.statistics import Moments, wilson, z_for
from tests.generated.seasons import season
from tests.simulator.akb.observing import played
from tests.small_packs.duo import Solution, duo, playing

STRICT = z_for(0.001)
TURNS, TARGET = 4, 11


def test_the_ladder_keeps_its_order_on_generated_packs():
    overall = Moments(-1, 1)
    for seed in range(8):
        pack = season(seed)
        random, greedy, expert = (
            played(pack, name, 300)["won"] for name in ("random", "greedy", "expert")
        )
        assert random.mean() + 0.2 < greedy.mean() < 0.7
        gain = Moments(-1, 1)
        for tally in (gain, overall):
            tally.add(np.subtract(expert, greedy, dtype=float))
        assert gain.mean().sign >= 0, f"expert is surely worse on pack {seed}"
    assert overall.mean().low > 0.05


@cache
def solved(**restriction):
    return Solution(TURNS, TARGET, **restriction)


def win_rate(strategy, games):
    return wilson(played(duo(TURNS, TARGET), strategy, games)["won"].sum(), games, STRICT)


def test_the_best_play_wins_on_the_engine_as_often_as_worked_out():
    _, low, high = win_rate(playing(solved()), 2_500)
    assert low < solved().win_rate < high


@pytest.mark.parametrize("decision", ["farming", "declining"])
def test_the_solved_pack_holds_real_decisions(decision):
    assert solved(**{decision: False}).win_rate < solved().win_rate - 0.02


def test_the_bots_come_closer_to_the_optimum_and_never_pass_it():
    random, greedy, expert = (win_rate(name, 10_000) for name in ("random", "greedy", "expert"))
    assert random.high < greedy.low and greedy.high < expert.low < solved().win_rate
    assert greedy.low < solved(farming=False).win_rate
