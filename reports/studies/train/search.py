"""The search for better parameters: CMA-ES, each round's candidates on the same new deals.

A step multiplies a parameter, whatever its scale.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cards.errors import Fault, InputError
from cards.tables.text import shortened
from cards.translation import say
from reports.scenario import Scenario
from simulator.player import Player
from simulator.runner import Runner
from strategies import loading
from strategies.parameters import Parameter

Point = NDArray[np.float64]
_LIFT = 0.1  # of a parameter's default, added before the logarithm so that 0 can be reached
_DIGITS = 3
CANDIDATES = 24  # about twice CMA-ES's usual number, since their merits are noisy
_DEALS_BY_ROUNDS = 6  # a larger budget buys both more deals in a round and more rounds
_MOST_ROUNDS = 200
_FIRST_STEPS = (0.5, 1.0, 2.0, 4.0)  # in the logarithm; widened while no game notices


@dataclass(frozen=True)
class Space:
    base: str  # the built-in strategy that has these parameters
    ranges: Mapping[str, Parameter]

    @property
    def bounds(self) -> Point:
        """A row for each parameter."""
        least = self.point({name: one.least for name, one in self.ranges.items()})
        most = self.point({name: one.most for name, one in self.ranges.items()})
        return np.column_stack([least, most])

    def point(self, values: Mapping[str, float]) -> Point:
        return np.log([values[name] + _lift(one) for name, one in self.ranges.items()])

    def values(self, point: Point) -> dict[str, float]:
        """Rounded as they will be saved, so that what is saved is what was played."""
        lifted = zip(self.ranges.items(), np.exp(point).tolist(), strict=True)
        return {name: _rounded(value - _lift(one), one) for (name, one), value in lifted}


def space_of(player: Player, players: int) -> Space:
    """Raises InputError for a strategy that cannot be trained."""
    # One that plays no part at this table would only drift, and spoil its play at another.
    parameters = loading.parameters_of(player).items()
    ranges = {name: one for name, one in parameters if one.is_trained and one.players <= players}
    if player.is_custom:
        cause = say("Your own code cannot be saved in a trained file.")
        advice = say("Train its base, then give the file to it as base.")
    elif not ranges:
        cause = say("This strategy has no parameters to train.")
        advice = say("Start from expert, greedy, a play style or a trained file.")
    else:
        return Space(player.base, ranges)
    raise InputError(Fault(loading.FLAG, cause, advice, found=shortened(player.name)))


def _lift(parameter: Parameter) -> float:
    return _LIFT * (parameter.default or _LIFT * parameter.most)


def _rounded(value: float, parameter: Parameter) -> float:
    value = round(value) if parameter.whole else float(f"{round(value, 9):.{_DIGITS}g}")
    return float(min(max(parameter.least, value), parameter.most))


def search_parameters(
    scenario: Scenario, space: Space, games: int, first_deal: int, runner: Runner
) -> dict[str, float] | None:
    """The parameters that it arrives at within `games`, or None if no change altered a game."""
    from cmaes import CMA

    rounds = min(math.ceil(math.sqrt(games // CANDIDATES / _DEALS_BY_ROUNDS)), _MOST_ROUNDS)
    deals = games // CANDIDATES // rounds
    start, chance = space.point(scenario.parameters), np.random.default_rng(scenario.seed)
    beginnings = (
        CMA(start, step, space.bounds, seed=int(chance.integers(2**32)), population_size=CANDIDATES)
        for step in _FIRST_STEPS
    )
    searcher = next(beginnings)
    centres: list[Point] = []
    for first in range(first_deal, first_deal + rounds * deals, deals):
        points = [searcher.ask() for _ in range(CANDIDATES)]
        candidates = [scenario.with_parameters(space.values(point)) for point in points]
        merits = _merits(candidates, range(first, first + deals), runner)
        if np.ptp(merits):
            searcher.tell(list(zip(points, -merits, strict=True)))
            centres.append(searcher.mean.copy())
        elif not centres:
            searcher = next(beginnings, searcher)
    # Noise keeps the centre wandering, so the mean of its last places is better than the last.
    return space.values(np.mean(centres[len(centres) * 3 // 4 :], axis=0)) if centres else None


def _merits(candidates: Sequence[Scenario], numbers: range, runner: Runner) -> NDArray[np.float64]:
    """Each one's win rate, plus the mean standing of its games among all those of the round.

    An earlier win stands higher, and so does a loss with more influence. That tells candidates
    apart even where all win or all lose, and needs no scale of the pack's.
    """
    from scipy.stats import rankdata

    shares, progress = [], []
    for place, outcomes in runner.play_each((each.variant, numbers) for each in candidates):
        win_rate, length, _, final_score = candidates[place].metrics
        share = win_rate.read(outcomes)
        shares.append(share)
        is_won_race = (share > 0) & (outcomes.players == 1)
        progress.append(
            np.where(is_won_race, 2**40 - length.read(outcomes), final_score.read(outcomes))
        )
    standing = rankdata(np.concatenate(progress)) / (len(candidates) * len(numbers))
    merits = (np.concatenate(shares) + standing).reshape(len(candidates), -1).mean(axis=1)
    return np.asarray(merits, np.float64)
