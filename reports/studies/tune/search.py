"""Looks for the cheapest plan: no edit, then one, then two, and among those the smallest first."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

import numpy as np

from reports.progress import ProgressBar
from reports.studies.common.targets import Goal
from reports.studies.tune.trials import Floats, Plan, Step, extended, miss, race, size_of, trial_of
from simulator.runner import BLOCK, Runner

_MOST_PLANS = 1_000  # of two edits or more
_FEWEST_OF_A_LENGTH = 10


class Search:
    """Where the plans of one length are too many, it plays those that promise most."""

    def __init__(
        self,
        goals: Sequence[Goal],
        steps: Sequence[Step],
        most: int,
        runner: Runner,
        bar: ProgressBar,
    ) -> None:
        self._goals, self._steps, self._most = goals, steps, most
        self._runner, self._bar = runner, bar
        self._values_by_parameter = Counter(step.parameter for step in steps)
        self.positions: dict[Plan, Floats] = {}  # of all that were played
        self._inside: set[Plan] = set()
        self.is_complete = True  # no cheaper plan has been passed over unplayed

    @property
    def possible(self) -> int:
        return math.prod(count + 1 for count in self._values_by_parameter.values())

    @property
    def closest(self) -> Plan:
        return min(self.positions, key=lambda plan: (miss(self.positions[plan]), _cost(plan)))

    def hits(self) -> Iterator[Plan]:
        """The plans that were found inside every band, cheapest first."""
        plans: list[Plan] = [()]
        for _ in range(len(self._values_by_parameter) + 1):
            plans = self._next_length(plans) if self.positions else plans
            left = len(plans)
            for _, same_size in groupby(sorted(plans, key=_cost), size_of):
                self._bar.expect(left * BLOCK * len(self._goals))
                tier = list(same_size)
                left -= len(tier)
                yield from map(self._trimmed, self._inside_among(tier))

    def _inside_among(self, plans: Sequence[Plan]) -> list[Plan]:
        """The cheapest first, and then the nearest to the middle of the bands."""
        seed = self._goals[0].scenario.seed
        unplayed = (plan for plan in plans if plan not in self.positions)
        trials = list(filter(None, (trial_of(plan, self._goals, seed) for plan in unplayed)))
        race(trials, self._goals, self._most, self._runner)
        self.positions |= {trial.plan: trial.position for trial in trials}
        self._inside |= {trial.plan for trial in trials if trial.is_inside}
        inside = (plan for plan in plans if plan in self._inside)
        return sorted(inside, key=lambda plan: (_cost(plan), np.abs(self.positions[plan]).max()))

    def _next_length(self, shorter: Iterable[Plan]) -> list[Plan]:
        """A plan is expected to lie where its shorter form does, moved by the added step."""
        if shorter == [()]:
            return [(step,) for step in self._steps]
        at = self.positions
        expected: dict[Plan, list[Floats]] = {}
        for plan in filter(at.__contains__, shorter):
            for step in self._steps:
                if all(step.parameter != taken.parameter for taken in plan):
                    guess = at[plan] + at[(step,)] - at[()]
                    expected.setdefault(extended(plan, step), []).append(guess)
        if self.possible <= _MOST_PLANS:
            return list(expected)
        room = max(_FEWEST_OF_A_LENGTH, _MOST_PLANS // max(len(self._values_by_parameter) - 1, 3))
        self.is_complete &= len(expected) <= room
        return sorted(expected, key=lambda plan: _promise(plan, expected[plan]))[:room]

    def _trimmed(self, plan: Plan) -> Plan:
        """Drop or shrink one step at a time while the targets hold, if plans were passed over."""
        while not self.is_complete and (cheaper := self._inside_among(self._cheaper_than(plan))):
            plan = cheaper[0]
        return plan

    def _cheaper_than(self, plan: Plan) -> list[Plan]:
        cheaper = []
        for step in plan:
            rest = tuple(other for other in plan if other != step)
            smaller = (
                s for s in self._steps if s.parameter == step.parameter and s.size < step.size
            )
            nearest = sorted(smaller, key=lambda s: -s.size)[:2]  # one on each side
            cheaper += [rest, *(extended(rest, other) for other in nearest)]
        return cheaper


def _cost(plan: Plan) -> tuple[int, int]:
    return len(plan), size_of(plan)


def _promise(plan: Plan, guesses: Sequence[Floats]) -> tuple[float, int]:
    """Among plans that miss alike, as when no game is won, the boldest may yet show a way."""
    distance = miss(sum(guesses[1:], guesses[0]) / len(guesses))
    return distance, -size_of(plan) if distance else size_of(plan)
