"""Ratios of two totals, whose terms come in independent pairs: one for each deal or block."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reports.statistics import Estimate, Z, wilson

_NO_SPREAD = 1e-7  # a standard error that is only rounding


@dataclass
class Ratio:
    """The total of the parts over the total of the wholes, in constant memory."""

    size: int = 0
    parts: float = 0.0
    wholes: float = 0.0
    _part_squares: float = 0.0
    _whole_squares: float = 0.0
    _products: float = 0.0

    def add(self, parts: NDArray[Any], wholes: NDArray[Any]) -> None:
        parts, wholes = parts.astype(np.float64), wholes.astype(np.float64)
        self.size += len(parts)
        self.parts += float(parts.sum())
        self.wholes += float(wholes.sum())
        self._part_squares += float((parts * parts).sum())
        self._whole_squares += float((wholes * wholes).sum())
        self._products += float((parts * wholes).sum())

    @property
    def value(self) -> float:
        return self.parts / self.wholes

    @property
    def error(self) -> float:
        """The standard error, by the delta method."""
        value = self.value
        residual = self._part_squares - 2 * value * self._products + value**2 * self._whole_squares
        return math.sqrt(max(residual, 0) * self.size / max(self.size - 1, 1)) / self.wholes


def clustered_share(parts: NDArray[Any], wholes: NDArray[Any], games: int) -> Estimate | None:
    """A share of trials that hang together within a game, from their counts in each block.

    It is Wilson's interval for as many independent trials as would vary as much as the blocks do.
    Where they show no spread, a game counts as one trial. None if there were no trials.
    """
    from scipy.special import stdtrit

    trials = int(wholes.sum())
    if not trials:
        return None
    ratio = Ratio()
    ratio.add(parts, wholes)
    share, z = ratio.value, Z
    if ratio.error > _NO_SPREAD:
        worth = math.ceil(share * (1 - share) / ratio.error**2)
        z = float(stdtrit(len(wholes) - 1, 0.975))
    else:
        worth = math.ceil(games * np.count_nonzero(wholes) / len(wholes))
    worth = min(worth, trials)
    return wilson(share * worth, worth, z)._replace(estimate=share)
