"""How strategies fare on the same deals, with the counts that say why."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from reports.metrics import FINAL_SCORE, MEAN_TURN, WIN_RATE, Count, Metric
from reports.result import as_json
from reports.scenario import Scenario
from reports.statistics import Estimate, Moments, discoveries
from reports.studies.common.summaries import Change, Summary
from simulator.outcomes import Outcomes
from simulator.runner import Numbers, Runner

_MEASURES = (WIN_RATE, MEAN_TURN, FINAL_SCORE)  # of who plays better, the weightiest first
_SELDOM = 0.1
Pair = tuple[int, int]  # the positions of an old and a new scenario


class _Means:
    """Of metrics for which the rules set no limits, or of their changes."""

    def __init__(self, metrics: Sequence[Metric]) -> None:
        self._metrics = metrics
        self.moments = {metric.name: Moments(0, 1) for metric in metrics}

    def add(self, new: Outcomes, old: Outcomes | None = None) -> None:
        for metric, moments in zip(self._metrics, self.moments.values(), strict=True):
            values = metric.read(new) - (metric.read(old) if old else 0)
            moments.add(values)
            # Allow for games with twice the most that was seen.
            moments.highest = max(moments.highest, 2 * int(np.abs(values).max()))
            if old or moments.lowest or values.min() < 0:
                moments.lowest = -moments.highest

    def means(self) -> dict[str, Estimate]:
        return {name: moments.mean() for name, moments in self.moments.items()}


class Record(NamedTuple):
    """How one strategy fared."""

    score: Summary
    final_influence: Estimate
    per_game: dict[str, Estimate]

    @property
    def rank(self) -> tuple[float, ...]:
        """A key that sorts the best first."""
        return -self.score.wins, self.score.turns.total, -self.final_influence.estimate

    def to_dict(self) -> dict[str, Any]:
        return self.score.to_dict() | {
            "final_influence": self.final_influence.to_dict(),
            "per_game": as_json(self.per_game),
        }


class Gap(NamedTuple):
    """One strategy minus another, deal by deal."""

    win_rate: Estimate
    mean_turn: Estimate
    final_influence: Estimate
    per_game: dict[str, Estimate]
    flipped: int
    p_values: tuple[float, ...]  # by measure
    is_nil: bool  # whether every game had the same end and the same counts
    seldom_won: bool  # by both. A win ends the game, so only then is more influence better.
    is_race: bool  # or else an earlier end is no better, and more influence always is
    trusted: tuple[str, ...] = _MEASURES  # those in which a clear difference is believed

    def __neg__(self) -> Gap:
        return self._replace(
            win_rate=-self.win_rate,
            mean_turn=-self.mean_turn,
            final_influence=-self.final_influence,
            per_game={name: -change for name, change in self.per_game.items()},
        )

    def lead(self) -> tuple[str, int] | None:
        """The first measure that clearly differs, with 1 if this side is the better, else -1."""
        influence = self.final_influence.sign if self.seldom_won or not self.is_race else 0
        sooner = -self.mean_turn.sign * self.is_race
        signs = zip(_MEASURES, (self.win_rate.sign, sooner, influence), strict=True)
        return next(((name, sign) for name, sign in signs if sign and name in self.trusted), None)

    def to_dict(self) -> dict[str, Any]:
        return {
            "win_rate_change": self.win_rate.to_dict(),
            "mean_turn_change": self.mean_turn.to_dict(),
            "final_influence_change": self.final_influence.to_dict(),
            "per_game_change": as_json(self.per_game),
            "flipped": self.flipped,
            "significant": WIN_RATE in self.trusted,
            "mean_turn_significant": MEAN_TURN in self.trusted,
        }


def play_out(
    scenarios: Sequence[Scenario],
    pairs: Sequence[Pair],
    numbers: Numbers,
    runner: Runner,
    counts: Sequence[Count] = (),
) -> tuple[list[Record], list[Gap]]:
    """Each scenario's record and each pair's gap."""
    metrics = scenarios[0].metrics
    others = [metrics.final_score, *counts]
    levels = [(Summary.of(scenario), _Means(others)) for scenario in scenarios]
    changes = [
        (Change.between(scenarios[old], scenarios[new]), _Means(others)) for old, new in pairs
    ]
    for played in runner.play_paired([scenario.variant for scenario in scenarios], numbers):
        measures = [metrics.measure(outcomes) for outcomes in played]
        for place, (summary, means) in enumerate(levels):
            summary.add(measures[place])
            means.add(played[place])
        for (change, means), (old, new) in zip(changes, pairs, strict=True):
            change.add(measures[old], measures[new])
            means.add(played[new], played[old])
    records = [_record(*each) for each in levels]
    gaps = [
        _gap(change, means, [records[side].score for side in pair])
        for (change, means), pair in zip(changes, pairs, strict=True)
    ]
    return records, gaps


def among_many(gaps: Sequence[Gap]) -> list[Gap]:
    """The same gaps, trusted only where luck is unlikely even though so many were looked at."""
    columns = zip(*(gap.p_values for gap in gaps), strict=True)
    real = zip(*map(discoveries, columns), strict=True)
    return [
        gap._replace(trusted=tuple(compress(_MEASURES, which)))
        for gap, which in zip(gaps, real, strict=True)
    ]


def _record(score: Summary, others: _Means) -> Record:
    means = others.means()
    return Record(score, means.pop(FINAL_SCORE), means)


def _gap(change: Change, others: _Means, sides: Sequence[Summary]) -> Gap:
    means = others.means()
    is_nil = change.is_nil and not any(moments.squares for moments in others.moments.values())
    return Gap(
        change.win_rate,
        change.mean_turn,
        means.pop(FINAL_SCORE),
        means,
        change.flipped,
        tuple(
            each.p_value() for each in (change.shares, change.turns, others.moments[FINAL_SCORE])
        ),
        is_nil,
        seldom_won=all(side.win_rate.estimate < _SELDOM for side in sides),
        is_race=not change.has_seats,
    )
