"""How much of the outcome's variance each source of chance explains alone: Sobol's main effects.

A deal is played as it is (A), with all its luck dealt afresh (B), and for each source with that
source as in A and all else as in B (C). The source's share is how much nearer that brings the
game to A: 1 - mean (A - C)² / mean (A - B)².
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from reports.game import LuckSource
from reports.statistics import Counts, Estimate, Ratio, Z, wilson
from simulator.chance import RandomSource

OUTCOMES = ("won", "finishing_turn", "final_influence")  # the first that varies enough is used
_RAREST_VARIATION = 0.01  # of games that differ from the commonest outcome
_FEWEST_UNLIKE = 30  # pairs of A and B that differ; with fewer, the delta method is not to be had
_UNKNOWN = Estimate(0.0, 0.0, 1.0)


class SourceShare(NamedTuple):
    source: str
    share: Estimate
    changes: Estimate | None  # how often dealing it alone afresh changes the outcome


def mixed_seeds(seed: int, sources: Sequence[LuckSource]) -> list[NDArray[np.int64]]:
    """The seeds of B, and then of each source's C."""
    fresh = int(np.random.SeedSequence(seed).generate_state(1, np.uint64)[0]) >> 1
    kept = [(), *(source.seeds for source in sources)]
    return [np.array([seed if each in part else fresh for each in RandomSource]) for part in kept]


class Variance:
    """Of one outcome."""

    def __init__(self, sources: Sequence[LuckSource]) -> None:
        self._sources = sources
        self._shares = [Ratio() for _ in sources]
        self._remainder = Ratio()
        self._changed = [0] * len(sources)
        self._values = Counts()
        self._unlike = 0

    def add(
        self, real: NDArray[Any], own: NDArray[Any], fresh: NDArray[Any], *mixed: NDArray[Any]
    ) -> None:
        """`real` are the games that are reported, which decide whether this outcome varies."""
        self._values += Counts.of(np.ceil(real))  # a shared win counts as a win here
        own = own.astype(np.float64)
        apart = (own - fresh) ** 2
        gains = [apart - (own - each) ** 2 for each in mixed]
        for number, (gain, each) in enumerate(zip(gains, mixed, strict=True)):
            self._shares[number].add(gain, apart)
            self._changed[number] += int(np.count_nonzero(each != fresh))
        self._remainder.add(apart - sum(gains), apart)
        self._unlike += int(np.count_nonzero(apart))

    @property
    def variation(self) -> float:
        """The share of games that differ from the commonest outcome."""
        return 1 - int(self._values.times.max()) / self._values.size

    def shares(self) -> list[SourceShare]:
        """Each source's, and last their interaction, so that they add up to 1."""
        games = self._values.size
        rows = [
            SourceShare(source.name, self._estimate(ratio), wilson(changed, games))
            for source, ratio, changed in zip(
                self._sources, self._shares, self._changed, strict=True
            )
            if changed or not source.optional
        ]
        rest, low, high = self._estimate(self._remainder)
        if self._unlike:  # a share that came out below 0 was raised to it
            rest = max(1 - sum(row.share.estimate for row in rows), 0)
        remainder = Estimate(rest, min(low, rest), max(high, rest))
        return [*rows, SourceShare("interaction", remainder, None)]

    def _estimate(self, ratio: Ratio) -> Estimate:
        if not self._unlike:
            return _UNKNOWN
        if self._unlike < _FEWEST_UNLIKE:
            return _UNKNOWN._replace(estimate=_clipped(ratio.value))
        # As for a mean, allow for what is too rare to have come up.
        reach = math.hypot(Z * ratio.error, wilson(0, self._unlike).high)
        share = _clipped(ratio.value)
        low, high = min(ratio.value - reach, 1 - reach / 2), max(ratio.value + reach, reach / 2)
        return Estimate(share, _clipped(low), _clipped(high))


def telling(variances: Sequence[Variance]) -> int | None:
    """Which of OUTCOMES to explain: wins tell nothing if nearly every game is won, or lost."""
    varying = [place for place, each in enumerate(variances) if each.variation]
    enough = [place for place in varying if variances[place].variation >= _RAREST_VARIATION]
    return next(iter(enough or varying), None)


def _clipped(share: float) -> float:
    return min(max(share, 0.0), 1.0)
