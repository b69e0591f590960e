"""Plans of edits, each played for no more games than it takes to place it against the targets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.differences import Difference, differences
from cards.errors import Fault, InputError
from cards.tables.kinds import whole_number
from cards.translation import say
from reports.metrics import WIN_RATE
from reports.scenario import Scenario
from reports.statistics import Estimate
from reports.storing import StoredPack
from reports.studies.common.summaries import Summary, measured
from reports.studies.common.targets import Band, Bands, Goal
from reports.studies.common.varying import Parameter, varied
from simulator.runner import BLOCK, Runner

MOST_STEPS = 400
Floats = NDArray[np.float64]
_NEAREST_TO_CERTAIN = 0.0005  # so that log-odds stay finite


class Step(NamedTuple):
    """One parameter at one value. Steps sort in the order in which they are applied."""

    parameter: int
    edit: str
    size: int  # how far it moves its cells, all told


Plan = tuple[Step, ...]  # sorted, with at most one step for each parameter


def size_of(plan: Plan) -> int:
    return sum(step.size for step in plan)


def extended(plan: Plan, step: Step) -> Plan:
    return tuple(sorted((*plan, step)))


def steps_of(scenario: Scenario, parameters: Sequence[Parameter]) -> list[Step]:
    """A value that is there already is no step."""
    _refuse_unfit(parameters)
    steps = []
    for place, parameter in enumerate(parameters):
        for value in parameter.values:
            changed = differences(scenario.pack, varied(scenario, [(parameter, value)]).pack)
            if size := sum(_distance(cell) for cell in changed if cell.affects_play):
                steps.append(Step(place, parameter.edit(value), size))
    return steps


def _distance(cell: Difference) -> int:
    """From a word, such as a head limit of none, any number is one step away."""
    old, new = whole_number(cell.old or ""), whole_number(cell.new or "")
    return 1 if old is None or new is None else abs(new - old)


def _refuse_unfit(parameters: Sequence[Parameter]) -> None:
    for parameter in parameters:
        is_whole = all(isinstance(value, int) for value in parameter.values)
        if parameter.of_strategy is not None or parameter.is_players or not is_whole:
            cause = say("Only whole numbers of the pack can be tuned.")
            raise parameter.refusal(cause, say("Try other values with sweep."))
    count = sum(len(parameter.values) for parameter in parameters)
    if count > MOST_STEPS:
        cause = say(
            "These ranges hold {count} values, and the most is {most}.",
            count=f"{count:,}",
            most=MOST_STEPS,
        )
        raise InputError(
            Fault("--vary", cause, say("Narrow them, or take steps, as in 80..120:5."))
        )


class TargetLevel(NamedTuple):
    """One target, and what was found for it."""

    strategy: str
    measure: str
    band: Band
    found: Estimate


@dataclass(frozen=True)
class Trial:
    plan: Plan
    pack: StoredPack  # with the plan's edits made
    seed: int
    goals: list[tuple[str, Bands]]  # each strategy with its bands
    summaries: list[Summary]  # by goal

    @property
    def levels(self) -> list[TargetLevel]:
        return [
            TargetLevel(strategy, measure, band, summary.level(measure))
            for (strategy, bands), summary in zip(self.goals, self.summaries, strict=True)
            for measure, band in bands.items()
        ]

    @property
    def is_inside(self) -> bool:
        return all(level.band.holds(level.found) for level in self.levels)

    @property
    def is_outside(self) -> bool:
        return any(level.band.excludes(level.found) for level in self.levels)

    @property
    def position(self) -> Floats:
        """For each target, -1 at the band's lower end and 1 at its upper.

        Win rates are taken as log-odds, in which the effects of edits come nearer to adding up.
        """
        places = []
        for _, measure, band, found in self.levels:
            values = np.array([*band, found.estimate])
            if measure == WIN_RATE:
                values = values.clip(_NEAREST_TO_CERTAIN, 1 - _NEAREST_TO_CERTAIN)
                values = np.log(values / (1 - values))
            low, high, value = values
            places.append((2 * value - low - high) / max(high - low, 1e-9))
        return np.array(places)

    def improves_on(self, other: Trial) -> bool:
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
        pack = goals[0].scenario.edited(step.edit for step in plan).pack
        summaries = [Summary.of(scenario.with_pack(pack)) for scenario, _ in goals]
        return Trial(
            plan, pack, seed, [(scenario.strategy, bands) for scenario, bands in goals], summaries
        )
    return None


def play_trials(
    trials: Sequence[Trial], goals: Sequence[Goal], numbers: range, runner: Runner
) -> None:
    scenarios = [
        replace(goal.scenario, pack=trial.pack, seed=trial.seed)
        for trial in trials
        for goal in goals
    ]
    summaries = [summary for trial in trials for summary in trial.summaries]
    for block in measured(scenarios, numbers, runner):
        for summary, measures in zip(summaries, block, strict=True):
            summary.add(measures)


def race(trials: Sequence[Trial], goals: Sequence[Goal], most: int, runner: Runner) -> None:
    """Double the games of those that are not yet clearly outside a band, or inside them all."""
    for numbers in _doubling(most):
        if trials:
            play_trials(trials, goals, numbers, runner)
            trials = [trial for trial in trials if not (trial.is_inside or trial.is_outside)]


def _doubling(most: int) -> Iterator[range]:
    start, stop = 0, BLOCK
    while start < most:
        yield range(start, min(stop, most))
        start, stop = stop, 2 * stop
