"""What the bots must manage on the bundled pack, which is tuned so that skill shows."""

import numpy as np

from cards.loading import load_pack
from simulator.akb.match import Match
from strategies.akb.census import Count, with_census
from strategies.loading import load_strategy

GAMES = np.arange(3_000)


def games_of(strategy):
    return Match(load_pack("akb"), load_strategy(strategy)).play(0, GAMES).games


def test_greedy_lets_under_one_feasible_job_in_a_hundred_go():
    """Those that she finds a team for, and declines as too risky, count as missed too."""
    match = with_census(Match(load_pack("akb"), load_strategy("greedy")))
    census = match.play(0, GAMES).census.sum(axis=(0, 1))
    assert 0.99 < census[Count.DONE] / census[Count.FEASIBLE] < 1


def test_skill_and_every_era_show():
    greedy = games_of("greedy")
    assert games_of("random")["won"].mean() < 0.1
    assert 0.4 < greedy["won"].mean() < 0.6
    assert np.median(greedy["turns"][greedy["won"] == 1]) > 36
    assert games_of("expert")["won"].mean() > greedy["won"].mean() + 0.1
