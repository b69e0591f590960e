"""Seats every pair of strategies, and every restricted one against its free self."""

import math
from collections.abc import Sequence
from itertools import product

import numpy as np

from reports.progress import ProgressBar
from reports.statistics import Moments, discoveries
from reports.studies.compare.comparing import Entrant, affordable, told_apart
from reports.studies.compare.field import Field
from reports.studies.contest import Contest
from reports.studies.round_robin.bouts import Bout, Restricted, Standings
from reports.studies.round_robin.result import RoundRobin
from reports.studies.tallies import measured
from reports.wording import games_in_all
from simulator.runner import Runner

Pair = tuple[int, int]  # the lone player and the table's, by their places in a schedule
Seating = tuple[int, ...]


class Schedule:
    """A seating that is in two bouts is played once."""

    def __init__(self, entrants: Sequence[Entrant], field: Field) -> None:
        self.table = entrants[0].contest
        self.bound = [
            (who, rule) for who, each in enumerate(entrants) for rule in each.restrictions
        ]
        contests = [entrant.contest for entrant in entrants]
        contests += [field.restricted(contests[who], rule) for who, rule in self.bound]
        self.free_pairs: list[Pair] = list(product(range(len(entrants)), range(len(entrants))))
        self.bound_pairs = [(at, who) for at, (who, _) in enumerate(self.bound, len(entrants))]
        self.contests: dict[Seating, Contest] = {
            seating: self.table.with_players(contests[who].players[0] for who in seating)
            for pair in self.free_pairs + self.bound_pairs
            for seating in self.seatings(pair)
        }
        self.cost = math.fsum(map(field.cost, self.contests.values()))  # of a deal

    def seatings(self, pair: Pair) -> list[Seating]:
        """By the lone player's seat."""
        seats = range(self.table.seats)
        return [tuple(pair[seat != hers] for seat in seats) for hers in seats]


def play_round_robin(
    entrants: Sequence[Entrant], field: Field, games: int | None, runner: Runner, bar: ProgressBar
) -> RoundRobin:
    schedule = Schedule(entrants, field)
    table, contests = schedule.table, schedule.contests
    names = told_apart(entrant.contest.strategy for entrant in entrants)
    games = games or affordable(schedule.cost)
    bar.announce(games_in_all(len(contests), games))
    bar.expect(len(contests) * games)

    bouts = {pair: Bout(table) for pair in schedule.free_pairs + schedule.bound_pairs}
    overall = [Moments(0, 1) for _ in names]
    restricted = [
        Restricted(names[who], rule, bouts[pair], Moments(-1, 1))
        for (who, rule), pair in zip(schedule.bound, schedule.bound_pairs, strict=True)
    ]
    for block in measured(list(contests.values()), range(games), runner):
        played = dict(zip(contests, block, strict=True))
        shares = {
            pair: bout.add([played[seating] for seating in schedule.seatings(pair)])
            for pair, bout in bouts.items()
        }
        for who, moments in enumerate(overall):
            others = [other for other in range(len(names)) if other != who] or [who]
            moments.add(np.mean([shares[who, other] for other in others], axis=0))
        for each, (bound, free) in zip(restricted, schedule.bound_pairs, strict=True):
            each.changes.add((shares[bound, free] - shares[free, free]).round(12))

    _judge([bouts[one, other] for one, other in schedule.free_pairs if one != other], restricted)
    found = Standings(
        {name: moments.mean() for name, moments in zip(names, overall, strict=True)},
        {(names[one], names[other]): bouts[one, other] for one, other in schedule.free_pairs},
        restricted,
    )
    asked = table.pack, ", ".join(names), table.seed, games
    return RoundRobin(*asked, found, field.questions, terms=table.terms)


def _judge(bouts: Sequence[Bout], restricted: Sequence[Restricted]) -> None:
    real = discoveries([bout.advantages.p_value() for bout in bouts])
    real += discoveries([each.changes.p_value() for each in restricted])
    judged: list[Bout | Restricted] = [*bouts, *restricted]
    for each, is_real in zip(judged, real, strict=True):
        each.significant = is_real
