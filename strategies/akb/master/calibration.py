"""Finds the table that turns the master's values into chances of winning."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from simulator.jit.records import ShortFloats
from strategies.akb.master.learnt import KNOTS, STAGES, stage_of
from strategies.akb.master.lessons import Lesson


def calibration_from(lessons: Sequence[Lesson]) -> ShortFloats:
    """For each stage: positions are put in bins by value, and each bin's share of wins is found."""
    values = np.concatenate([lesson.values for lesson in lessons])
    wins = np.concatenate([lesson.results for lesson in lessons]) / 2
    turns, table = values.shape[1], np.zeros((STAGES, 2, KNOTS), np.float32)
    stages = stage_of(turns - np.arange(turns), turns)
    reached = np.unique(stages[~np.isnan(values).all(axis=0)])
    for stage in range(STAGES):
        chosen = values[:, stages == reached[abs(reached - stage).argmin()]]
        is_played = ~np.isnan(chosen)
        table[stage] = _bins(chosen[is_played], wins[np.nonzero(is_played)[0]])
    doubt = 0.5 / (len(wins) + 1)  # so few games cannot show that anything is certain
    table[:, 1] = np.clip(table[:, 1], doubt, 1 - doubt)
    return table.ravel()


def _bins(values: NDArray[Any], wins: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The bins are narrower at the ends, where chances are near 0 or 1."""
    from scipy.optimize import isotonic_regression

    shares = np.linspace(0, 1, KNOTS + 1)[1:-1]
    edges = np.quantile(values, shares * shares * (3 - 2 * shares))
    _, bins = np.unique(np.searchsorted(edges, values), return_inverse=True)
    counts = np.bincount(bins)
    chances = isotonic_regression(np.bincount(bins, wins) / counts, weights=counts).x
    rest = 0, KNOTS - len(counts)
    return np.pad(np.bincount(bins, values) / counts, rest, "edge"), np.pad(chances, rest, "edge")
