"""Plays plans of edits, for no more games than it takes to place them against the targets."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.faults import InputError
from reports.statistics import Estimate
from reports.studies.contest import Contest
from reports.studies.tallies import Score, measured
from reports.studies.targets import WIN_RATE, Band, Goal, level_of
from reports.studies.tune.steps import Plan
from simulator.runner import BLOCK, Runner

Floats = NDArray[np.float64]

_NEAREST_TO_CERTAIN = 0.0005  # so that log-odds stay finite


class Reading(NamedTuple):
    """One target, and what was found for it."""

    strategy: str
    measure: str
    band: Band
    found: Estimate


@dataclass(frozen=True)
class Trial:
    plan: Plan
    goals: Sequence[Goal]  # with the plan's edits made
    scores: Sequence[Score]  # by goal

    @property
    def readings(self) -> list[Reading]:
        return [
            Reading(goal.contest.strategy, measure, band, level_of(score, measure))
            for goal, score in zip(self.goals, self.scores, strict=True)
            for measure, band in goal.bands.items()
        ]

    @property
    def is_inside(self) -> bool:
        return all(reading.band.holds(reading.found) for reading in self.readings)

    @property
    def is_outside(self) -> bool:
        return any(reading.band.excludes(reading.found) for reading in self.readings)

    @property
    def position(self) -> Floats:
        """For each target, -1 at the band's lower end and 1 at its upper.

        Win rates are taken as log-odds, in which the effects of edits come nearer to adding up.
        """
        places = []
        for _, measure, band, found in self.readings:
            values = np.array([*band, found.estimate])
            if measure == WIN_RATE:
                values = values.clip(_NEAREST_TO_CERTAIN, 1 - _NEAREST_TO_CERTAIN)
                values = np.log(values / (1 - values))
            low, high, value = values
            places.append((2 * value - low - high) / max(high - low, 1e-9))
        return np.array(places)

    def improves_on(self, other: "Trial") -> bool:
        """Whether it is surely inside where the other is not, or else seems nearer."""
        if self.is_inside or other.is_inside:
            return not other.is_inside
        mine, theirs = ((miss(at), np.abs(at).max()) for at in (self.position, other.position))
        return bool(mine < theirs)


def miss(position: Floats) -> float:
    """How far outside the bands it lies, in half-widths of theirs."""
    return float(np.maximum(np.abs(position) - 1, 0).sum())


def trial_of(plan: Plan, goals: Sequence[Goal], seed: int) -> Trial | None:
    """None if the edits together spoil the pack."""
    with suppress(InputError):
        pack = goals[0].contest.edited(step.edit for step in plan).pack
        edited = [Goal(replace(contest, pack=pack, seed=seed), bands) for contest, bands in goals]
        return Trial(plan, edited, [Score(goal.contest) for goal in edited])
    return None


def play(trials: Sequence[Trial], numbers: range, runner: Runner) -> None:
    contests: list[Contest] = [goal.contest for trial in trials for goal in trial.goals]
    scores = [score for trial in trials for score in trial.scores]
    for block in measured(contests, numbers, runner):
        for score, measures in zip(scores, block, strict=True):
            score.add(measures)


def race(trials: Sequence[Trial], most: int, runner: Runner) -> None:
    """Double the games of those that are not yet clearly outside a band, or inside them all."""
    for numbers in _doubling(most):
        if trials:
            play(trials, numbers, runner)
            trials = [trial for trial in trials if not (trial.is_inside or trial.is_outside)]


def _doubling(most: int) -> Iterator[range]:
    start, stop = 0, BLOCK
    while start < most:
        yield range(start, min(stop, most))
        start, stop = stop, 2 * stop
