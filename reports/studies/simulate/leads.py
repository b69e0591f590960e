"""Who is ahead as each turn ends, and what comes of it."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reports.metrics import shares_of
from reports.statistics import Counts, Estimate, wilson
from reports.storing import WholeNumbers
from simulator.outcomes import Outcomes

NOBODY = -1


@dataclass
class Leads:
    _seats: int
    _led: WholeNumbers  # by turn, the games that went on with one player ahead
    _held: WholeNumbers  # and the parts of a win that went to that player
    margins: Counts = field(default_factory=Counts)
    changes: Counts = field(default_factory=Counts)
    _gains: Counts = field(default_factory=Counts)
    _led_halfway: int = 0
    _held_from_halfway: int = 0

    @staticmethod
    def empty(last_turn: int, seats: int) -> Leads:
        return Leads(seats, np.zeros(last_turn, np.int64), np.zeros(last_turn, np.int64))

    @property
    def _parts(self) -> int:
        """Of a win, so that any share of one is a whole number."""
        return math.lcm(*range(1, self._seats + 1))

    def add(self, outcomes: Outcomes) -> None:
        games = outcomes.games
        turns = games["turns"].astype(np.int64)
        scores = outcomes.scores[:, : max(turns.max(), 1)].astype(np.int64)
        leaders = _leaders(scores)
        second, first = np.sort(scores[:, -1], axis=1)[:, -2:].T
        self.margins += Counts.of(first - second)
        is_counted = "lead_changes" in (games.dtype.names or ())  # more finely, by the game itself
        self.changes += Counts.of(games["lead_changes"] if is_counted else _changes(leaders))
        self._gains += Counts.of(self._gains_while_ahead(scores, leaders))

        parts = np.rint(shares_of(games["winners"], self._seats) * self._parts).astype(np.int64)
        is_open = (leaders != NOBODY) & (np.arange(1, scores.shape[1] + 1) < turns[:, None])
        held = np.take_along_axis(parts, leaders, axis=1) * is_open
        self._led[: scores.shape[1]] += is_open.sum(axis=0)
        self._held[: scores.shape[1]] += held.sum(axis=0)
        (rows,) = np.nonzero((turns > 1) & (games["winners"] != 0))
        halfway = rows, turns[rows] // 2 - 1
        self._led_halfway += int(is_open[halfway].sum())
        self._held_from_halfway += int(held[halfway].sum())

    @property
    def comebacks(self) -> Estimate | None:
        """Of the games that one player led halfway and somebody won, the share won by another."""
        games = self._led_halfway
        return wilson(games - self._held_from_halfway / self._parts, games) if games else None

    @property
    def leader_gain(self) -> Estimate:
        """What the leader gains in the next turn beyond the others' mean, summed over a game.

        Who leads is known before that turn is played. So its mean is 0 if a lead neither helps
        nor hinders, however games end.
        """
        reach = max(2 * int(np.abs(self._gains.values).max()), self._seats - 1)
        return Estimate(*(end / (self._seats - 1) for end in self._gains.mean(-reach, reach)))

    @property
    def by_turn(self) -> list[tuple[int, int, Estimate]]:
        """The turn, the games that went on with one player ahead, and that player's win rate."""
        counts = zip(self._led.tolist(), self._held.tolist(), strict=True)
        return [
            (turn, games, wilson(held / self._parts, games))
            for turn, (games, held) in enumerate(counts, 1)
            if games
        ]

    def _gains_while_ahead(self, scores: NDArray[Any], leaders: NDArray[Any]) -> NDArray[Any]:
        """Times the number of the others."""
        gains, before = np.diff(scores, axis=1), leaders[:, :-1]
        own = np.take_along_axis(gains, before[:, :, None], axis=2)[:, :, 0]
        beyond = self._seats * own - gains.sum(axis=2)
        return np.asarray((beyond * (before != NOBODY)).sum(axis=1))


def _leaders(scores: NDArray[Any]) -> NDArray[Any]:
    """By game and turn, the seat that is ahead alone."""
    is_top = scores == scores.max(axis=2, keepdims=True)
    return np.where(is_top.sum(axis=2) == 1, is_top.argmax(axis=2), NOBODY)


def _changes(leaders: NDArray[Any]) -> NDArray[Any]:
    """A tie changes nothing until another player gets ahead."""
    places = np.where(leaders != NOBODY, np.arange(leaders.shape[1]), 0)
    latest = np.take_along_axis(leaders, np.maximum.accumulate(places, axis=1), axis=1)
    return np.asarray(((latest[:, 1:] != latest[:, :-1]) & (latest[:, :-1] != NOBODY)).sum(axis=1))
