"""A strategy's parameters as a point to search around: a step multiplies, whatever the scale."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cards.faults import Fault, InputError
from cards.messages import say
from cards.tables.text import shortened
from simulator.player import Player
from strategies import loading
from strategies.parameters import Parameter

Point = NDArray[np.float64]

_LIFT = 0.1  # of a parameter's default, added before the logarithm so that 0 can be reached
_DIGITS = 3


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
    # One that plays no part at this table would only drift, and spoil her play at another.
    parameters = loading.parameters_of(player).items()
    ranges = {name: one for name, one in parameters if one.players <= players}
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
