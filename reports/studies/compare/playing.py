"""Plays every strategy, free and restricted, on the same deals.

With several seats, one player of each meets a table of each other one. It takes every seat on the
same deals, so neither the seat nor the deal can pass for skill.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from itertools import chain, combinations, count, product
from typing import NamedTuple

import numpy as np

from reports.progress import ProgressBar
from reports.scenario import Scenario
from reports.statistics import Moments, discoveries
from reports.studies.common.records import Pair, among_many, play_out
from reports.studies.common.summaries import announce, measured
from reports.studies.compare.ladder import Comparison, Ladder, Pairing, RestrictedRecord
from reports.studies.compare.round_robin import Matchup, RestrictedMatchup, RoundRobin, Standings
from simulator.runner import Runner

_USUAL_SECONDS = 80  # of one core
_FEWEST_USUAL_GAMES, _MOST_USUAL_GAMES = 10, 50_000
Seating = tuple[int, ...]  # by seat, the places of its players in a schedule


class Entrant(NamedTuple):
    scenario: Scenario  # with its strategy in every seat
    restrictions: Sequence[str]


class Schedule:
    """The first entrant is the baseline. A seating that is needed twice is played once."""

    def __init__(self, entrants: Sequence[Entrant]) -> None:
        self._table = entrants[0].scenario
        self._names = told_apart(entrant.scenario.strategy for entrant in entrants)
        self._bound = [
            (who, rule) for who, each in enumerate(entrants) for rule in each.restrictions
        ]
        sides = [entrant.scenario for entrant in entrants]
        sides += [sides[who].restricted(rule) for who, rule in self._bound]
        # Each pair is a lone player and the table's.
        self._free_pairs: list[Pair] = list(product(range(len(entrants)), range(len(entrants))))
        self._bound_pairs = [(at, who) for at, (who, _) in enumerate(self._bound, len(entrants))]
        self.scenarios: dict[Seating, Scenario] = {
            seating: self._table.with_players(sides[who].players[0] for who in seating)
            for pair in self._free_pairs + self._bound_pairs
            for seating in self._seatings(pair)
        }
        self.cost = math.fsum(scenario.cost for scenario in self.scenarios.values())  # of a deal

    def play(self, games: int | None, runner: Runner, bar: ProgressBar) -> Comparison | RoundRobin:
        games = games or affordable(self.cost)
        announce(bar, len(self.scenarios), games)
        asked = self._table.described(games, strategy=", ".join(self._names))
        if self._table.seats == 1:
            return Comparison(**asked, found=self._alone(games, runner))
        return RoundRobin(**asked, found=self._round_robin(games, runner))

    def _seatings(self, pair: Pair) -> list[Seating]:
        """By the lone player's seat."""
        seats = range(self._table.seats)
        return [tuple(pair[seat != own] for seat in seats) for own in seats]

    def _alone(self, games: int, runner: Runner) -> Ladder:
        names = self._names
        rivals = list(combinations(range(len(names)), 2))
        with_itself = [(free, bound) for bound, free in self._bound_pairs]
        counts = [each for each in self._table.spec.counts if each.heading]
        scenarios = list(self.scenarios.values())
        records, gaps = play_out(scenarios, rivals + with_itself, range(games), runner, counts)
        between, within = among_many(gaps[: len(rivals)]), among_many(gaps[len(rivals) :])
        return Ladder(
            dict(zip(names, records, strict=False)),
            [
                Pairing(names[new], names[old], gap)
                for (old, new), gap in zip(rivals, between, strict=True)
            ],
            [
                RestrictedRecord(names[who], rule, record, gap)
                for (who, rule), record, gap in zip(
                    self._bound, records[len(names) :], within, strict=True
                )
            ],
        )

    def _round_robin(self, games: int, runner: Runner) -> Standings:
        names = self._names
        matchups = {
            pair: Matchup.empty(self._table.metrics)
            for pair in self._free_pairs + self._bound_pairs
        }
        overall = [Moments(0, 1) for _ in names]
        restricted = [
            RestrictedMatchup(names[who], rule, matchups[pair], Moments(-1, 1))
            for (who, rule), pair in zip(self._bound, self._bound_pairs, strict=True)
        ]
        for block in measured(list(self.scenarios.values()), range(games), runner):
            played = dict(zip(self.scenarios, block, strict=True))
            shares = {
                pair: matchup.add([played[seating] for seating in self._seatings(pair)])
                for pair, matchup in matchups.items()
            }
            for who, moments in enumerate(overall):
                others = [other for other in range(len(names)) if other != who] or [who]
                moments.add(np.mean([shares[who, other] for other in others], axis=0))
            for each, (bound, free) in zip(restricted, self._bound_pairs, strict=True):
                each.changes.add((shares[bound, free] - shares[free, free]).round(12))
        _judge(
            [matchups[one, other] for one, other in self._free_pairs if one != other], restricted
        )
        return Standings(
            {name: moments.mean() for name, moments in zip(names, overall, strict=True)},
            {
                name: {other: matchups[who, place] for place, other in enumerate(names)}
                for who, name in enumerate(names)
            },
            restricted,
        )


def _judge(matchups: Sequence[Matchup], restricted: Sequence[RestrictedMatchup]) -> None:
    real = discoveries([matchup.advantages.p_value() for matchup in matchups])
    real += discoveries([each.changes.p_value() for each in restricted])
    judged: list[Matchup | RestrictedMatchup] = [*matchups, *restricted]
    for each, is_real in zip(judged, real, strict=True):
        each.significant = is_real


def affordable(cost: float) -> int:
    """The default number of deals, if one takes `cost` seconds in all. It is a round number."""
    deals = min(max(int(_USUAL_SECONDS / cost), _FEWEST_USUAL_GAMES), _MOST_USUAL_GAMES)
    return round(deals, 1 - len(str(deals)))


def told_apart(names: Iterable[str]) -> list[str]:
    """A second strategy of one name becomes "name (2)"."""
    taken: list[str] = []
    for name in names:
        numbered = (f"{name} ({number})" for number in count(2))
        taken.append(next(label for label in chain([name], numbered) if label not in taken))
    return taken
