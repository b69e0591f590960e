"""The search for better parameters: CMA-ES, each round's candidates on the same new deals."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from reports.studies.contest import Contest
from reports.studies.records import INFLUENCE
from reports.studies.train.space import Point, Space
from simulator.runner import Runner

CANDIDATES = 24  # about twice CMA-ES's usual number, since their merits are noisy
_DEALS_BY_ROUNDS = 6  # a larger budget buys both more deals in a round and more rounds
_MOST_ROUNDS = 200
_FIRST_STEPS = (0.5, 1.0, 2.0, 4.0)  # in the logarithm; widened while no game notices


def search(
    contest: Contest, space: Space, games: int, first_deal: int, runner: Runner
) -> dict[str, float] | None:
    """The parameters that it arrives at within `games`, or None if no change altered a game."""
    from cmaes import CMA

    rounds = min(math.ceil(math.sqrt(games // CANDIDATES / _DEALS_BY_ROUNDS)), _MOST_ROUNDS)
    deals = games // CANDIDATES // rounds
    start, chance = space.point(contest.parameters), np.random.default_rng(contest.seed)
    beginnings = (
        CMA(start, step, space.bounds, seed=int(chance.integers(2**32)), population_size=CANDIDATES)
        for step in _FIRST_STEPS
    )
    searcher = next(beginnings)
    centres: list[Point] = []
    for first in range(first_deal, first_deal + rounds * deals, deals):
        points = [searcher.ask() for _ in range(CANDIDATES)]
        candidates = [contest.with_parameters(space.values(point)) for point in points]
        merits = _merits(candidates, range(first, first + deals), runner)
        if np.ptp(merits):
            searcher.tell(list(zip(points, -merits, strict=True)))
            centres.append(searcher.mean.copy())
        elif not centres:
            searcher = next(beginnings, searcher)
    # Noise keeps the centre wandering, so the mean of its last places is better than the last.
    return space.values(np.mean(centres[len(centres) * 3 // 4 :], axis=0)) if centres else None


def _merits(candidates: Sequence[Contest], numbers: range, runner: Runner) -> NDArray[np.float64]:
    """Each one's win rate, plus the mean standing of its games among all those of the round.

    An earlier win stands higher, and so does a loss with more influence. That tells candidates
    apart even where all win or all lose, and needs no scale of the pack's.
    """
    from scipy.stats import rankdata

    shares, progress = [], []
    for place, outcomes in runner.play_each((each.variant, numbers) for each in candidates):
        share, turn, _ = candidates[place].measure(outcomes)
        shares.append(share)
        is_won_race = (share > 0) & candidates[place].IS_RACE
        progress.append(np.where(is_won_race, 2**40 - turn, outcomes.games[INFLUENCE]))
    standing = rankdata(np.concatenate(progress)) / (len(candidates) * len(numbers))
    merits = (np.concatenate(shares) + standing).reshape(len(candidates), -1).mean(axis=1)
    return np.asarray(merits, np.float64)
