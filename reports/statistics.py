"""Every statistic that the reports share. Intervals are 95%."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from reports.storing import WholeNumbers

Z = NormalDist().inv_cdf(0.975)
_LARGEST_Z = 37.0  # beyond it, a p-value is too small for a float
_NEAREST_TO_CERTAIN = 0.0005  # so that log-odds stay finite
_NO_SPREAD = 1e-7  # a standard error that is only rounding
_RIDGE, _NEWTON_STEPS = (
    0.1,
    15,
)  # the ridge keeps a fit finite where scores part the results cleanly


class Estimate(NamedTuple):
    estimate: float
    low: float
    high: float

    @property
    def half_width(self) -> float:
        return (self.high - self.low) / 2

    @property
    def error(self) -> float:
        """A standard error to match the interval's longer side."""
        return max(reach_of([self]) / Z, _NO_SPREAD)

    @property
    def sign(self) -> int:
        """Of a change: 1 if it is surely a rise, -1 if surely a fall, and 0 for "can't tell"."""
        return (self.low > 0) - (self.high < 0)

    def __neg__(self) -> Estimate:
        return Estimate(0.0 - self.estimate, 0.0 - self.high, 0.0 - self.low)

    def to_dict(self) -> dict[str, float]:
        return self._asdict()


def reach_of(estimates: Iterable[Estimate]) -> float:
    """What each is good to. An interval may lean, so half its width would claim too much."""
    return max(max(high - middle, middle - low) for middle, low, high in estimates)


def difference(new: Estimate, old: Estimate) -> Estimate:
    """Of two independent estimates, by Newcombe's method, which keeps their lopsidedness."""
    change = new.estimate - old.estimate
    low = change - math.hypot(new.estimate - new.low, old.high - old.estimate)
    return Estimate(
        change, low, change + math.hypot(new.high - new.estimate, old.estimate - old.low)
    )


def z_for(risk: float) -> float:
    """The `z` of an interval that misses with this chance, half on each side."""
    return -NormalDist().inv_cdf(risk / 2)


def upper_tail(z: float) -> float:
    """The chance that a standard normal value exceeds `z`."""
    return math.erfc(z / math.sqrt(2)) / 2


def log_odds(share: float) -> float:
    share = min(max(share, _NEAREST_TO_CERTAIN), 1 - _NEAREST_TO_CERTAIN)
    return math.log(share / (1 - share))


def wilson(successes: float, trials: int, z: float = Z) -> Estimate:
    """A share, with Wilson's score interval."""
    share, padded = successes / trials, trials + z**2
    centre = (successes + z**2 / 2) / padded
    reach = z * math.sqrt(trials * share * (1 - share) + z**2 / 4) / padded
    low = 0.0 if share == 0 else centre - reach
    high = 1.0 if share == 1 else centre + reach
    return Estimate(share, low, high)


def trials_needed(half_width: float, share: float = 0.5) -> int:
    """How many trials narrow Wilson's interval to `half_width`. A share of 0.5 needs the most."""
    spread, square = share * (1 - share), half_width**2
    root = math.sqrt(spread**2 + square * (1 - 4 * spread))
    return max(1, math.ceil(Z**2 * (spread - 2 * square + root) / (2 * square)))


def mean_of_sample(
    mean: float, variance: float, size: int, lowest: float, highest: float, z: float = Z
) -> Estimate:
    """A mean of values that can lie from `lowest` to `highest`.

    The usual interval has no width when all the values agree, though a rare one may simply not
    have come up. So each side also allows for the share that a sample of this size can miss,
    lying at that extreme. In a large sample the allowance fades away.
    """
    usual, missed = z * math.sqrt(variance / size), wilson(0, size, z).high
    low = mean - math.hypot(usual, missed * (mean - lowest))
    high = mean + math.hypot(usual, missed * (highest - mean))
    return Estimate(mean, float(max(low, lowest)), float(min(high, highest)))


@dataclass
class Moments:
    """A running mean of values that can lie from `lowest` to `highest`, in constant memory."""

    lowest: float
    highest: float
    size: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, values: NDArray[Any]) -> None:
        values = values.astype(np.float64, copy=False)
        self.size += len(values)
        self.total += float(values.sum())
        self.squares += float((values * values).sum())

    @property
    def variance(self) -> float:
        return max(self.squares - self.total**2 / max(self.size, 1), 0) / max(self.size - 1, 1)

    def mean(self, z: float = Z) -> Estimate:
        if not self.size:
            return Estimate(
                (self.lowest + self.highest) / 2, float(self.lowest), float(self.highest)
            )
        mean = self.total / self.size
        return mean_of_sample(mean, self.variance, self.size, self.lowest, self.highest, z)

    def p_value(self) -> float:
        """Against a mean of 0, either way. It is under 0.05 just when `mean()` leaves 0 out."""
        holds, fails = 0.0, _LARGEST_Z
        for _ in range(50):
            z = (holds + fails) / 2
            holds, fails = (z, fails) if self.mean(z).sign else (holds, z)
        return 2 * upper_tail(holds)


def discoveries(p_values: Sequence[float], rate: float = 0.05) -> list[bool]:
    """Which effects to call real, so that on average at most `rate` of those called are not.

    This is Benjamini and Hochberg's rule.
    """
    from scipy.stats import false_discovery_control

    adjusted = false_discovery_control(np.array(p_values, np.float64)) if len(p_values) else ()
    return [bool(p <= rate) for p in adjusted]


def _no_numbers() -> NDArray[np.int64]:
    return np.zeros(0, np.int64)


@dataclass(frozen=True, eq=False)
class Counts:
    """How often each whole number came up. Being exact, counts add up the same in any order."""

    values: WholeNumbers = field(default_factory=_no_numbers)  # rising
    times: WholeNumbers = field(default_factory=_no_numbers)

    @staticmethod
    def of(sample: NDArray[Any]) -> Counts:
        sample = sample.astype(np.int64, copy=False).ravel()
        if not len(sample) or np.ptp(sample) > len(sample):
            return Counts(*np.unique(sample, return_counts=True))
        least = sample.min()
        times = np.bincount(sample - least)
        (seen,) = times.nonzero()
        return Counts(seen + least, times[seen])

    def __add__(self, other: Counts) -> Counts:
        both = np.sort(np.concatenate([self.values, other.values]), kind="stable")
        values = both[np.diff(both, prepend=both[:1] - 1) != 0]
        times = np.zeros(len(values), np.int64)
        for part in (self, other):
            times[values.searchsorted(part.values)] += part.times
        return Counts(values, times)

    @property
    def size(self) -> int:
        return int(self.times.sum())

    @property
    def total(self) -> int:
        return sum(value * times for value, times in self.to_dict().items())

    def mean(self, lowest: float, highest: float, z: float = Z) -> Estimate:
        """`lowest` and `highest` say what could have come up; they stretch to hold what did."""
        size = self.size
        mean = self.total / size
        variance = math.fsum((self.values - mean) ** 2 * self.times) / max(size - 1, 1)
        lowest, highest = min(lowest, int(self.values[0])), max(highest, int(self.values[-1]))
        return mean_of_sample(mean, variance, size, lowest, highest, z)

    def open_mean(self) -> Estimate:
        """Where the rules set no ceiling, allow for values up to twice the most that was seen."""
        return self.mean(0, max(2 * self.quantile(1), 1))

    def quantile(self, share: float) -> int:
        """The least value with at least this share of the sample at or below it."""
        rank = math.ceil(round(share * self.size, 6))  # 0.07 * 100 is a shade over 7
        return int(self.values[self.times.cumsum().searchsorted(rank)])

    def quantile_range(self, share: float, lowest: int, highest: int) -> tuple[int, int]:
        """A quantile's interval, between two ranks of the sample. It holds for any distribution."""
        from scipy.special import bdtr

        size = self.size
        ranks = range(size + 1)
        first, last = (
            bisect_left(ranks, tail, key=lambda rank: bdtr(rank, size, share))
            for tail in (0.025, 0.975)
        )
        low = self.quantile(first / size) if first else lowest
        return low, self.quantile((last + 1) / size) if last < size else highest

    def to_dict(self) -> dict[int, int]:
        return dict(zip(self.values.tolist(), self.times.tolist(), strict=True))


class ConfidenceSequence:
    """A mean whose interval may be looked at after every block, and play stopped at any look.

    A value is ruled out once bets against it would have multiplied their stake 2 / `risk` times.
    Were it the true mean the bets would be fair, and by Ville's inequality the chance of ever
    winning so much is at most `risk` / 2 on each side. That holds for any values in range.
    """

    _STAKES = 0.9 / 2 ** np.arange(14)  # the most that each bettor can lose on one game

    def __init__(self, lowest: float, highest: float, risk: float) -> None:
        self._lowest, self._highest = lowest, highest
        self._log_goal = math.log(2 / risk * len(self._STAKES))
        self._times: Counter[float] = Counter()  # outcomes take few values, so this stays small

    def add(self, values: NDArray[Any]) -> None:
        seen, times = np.unique(values, return_counts=True)
        self._times.update(dict(zip(seen.tolist(), times.tolist(), strict=True)))

    def mean(self) -> Estimate:
        values, times = np.array(sorted(self._times.items()), np.float64).T
        low = self._lowest + self._least_mean(values - self._lowest, times)
        high = self._highest - self._least_mean(self._highest - values, times)
        mean = math.fsum(values * times) / float(times.sum())
        return Estimate(mean, min(low, mean), max(high, mean))

    def _least_mean(self, values: NDArray[Any], times: NDArray[Any]) -> float:
        """Of values that are never negative."""
        ruled_out, possible = 0.0, float(values.max())
        for _ in range(32 if possible else 0):
            mean = (ruled_out + possible) / 2
            gains = (np.log1p(np.outer(self._STAKES, values / mean - 1)) * times).sum(axis=1)
            is_out = np.logaddexp.reduce(gains) >= self._log_goal
            ruled_out, possible = (mean, possible) if is_out else (ruled_out, mean)
        return ruled_out


@dataclass
class CountsByColumn:
    """`Counts` for each column of a stream of tables, gathered in one pass over each table."""

    columns: int
    _cells: Counts = field(default_factory=Counts)  # of value * columns + column

    def add(self, table: NDArray[Any]) -> None:
        self._cells += Counts.of(table.astype(np.int64) * self.columns + np.arange(self.columns))

    def counts(self) -> list[Counts]:
        values, columns = np.divmod(self._cells.values, self.columns)
        masks = (columns == column for column in range(self.columns))
        return [Counts(values[mask], self._cells.times[mask]) for mask in masks]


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


def logistic_curves(
    scores: NDArray[Any], results: NDArray[Any], counted: NDArray[np.bool_]
) -> Callable[[NDArray[Any]], NDArray[np.float64]]:
    """Fits the chance of a result to its score, for each row apart, from the cases that count.

    The function that it gives takes scores whose last axis is the row.
    """
    from scipy.special import expit

    size = np.maximum(counted.sum(axis=1), 1)
    centre = (scores * counted).sum(axis=1) / size
    spread = np.sqrt(((scores - centre[:, None]) ** 2 * counted).sum(axis=1) / size) + _NO_SPREAD
    scaled = (scores - centre[:, None]) / spread[:, None]
    design = np.stack([counted, scaled * counted], axis=1)  # by row, term and case
    fit = np.zeros((len(scores), 2, 1))
    for _ in range(_NEWTON_STEPS):
        chances = expit((design * fit).sum(axis=1))
        slope = design @ (results - chances)[:, :, None] - _RIDGE * fit
        curvature = (design * (chances * (1 - chances))[:, None]) @ design.swapaxes(1, 2)
        fit += np.linalg.solve(curvature + _RIDGE * np.eye(2), slope)
    return lambda new: np.asarray(expit(fit[:, 0, 0] + fit[:, 1, 0] * (new - centre) / spread))
