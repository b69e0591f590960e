"""A pack for two members that is small enough to solve, and its best play by expectimax.

The rules are written afresh here, for this pack alone. A chance of winning is an array with an
entry for each influence below the target, so influence need not be part of the state.
"""

from functools import cache
from itertools import combinations, permutations, product
from math import prod
from typing import NamedTuple

import numpy as np

from senbatsu import Strategy, View
from tests.small_packs.builders import event, job, member, pack_of, single

MEMBERS = (member("ace", sing=5, dance=3), member("rookie", sing=3, dance=2))
JOBS = (
    job("advert", sing=3, popularity=2, limit=1, reward=3),
    job("duet", sing=7, spotlight="sing", reward=2, penalty=1),
    job("musical", dance=9, spotlight="dance"),  # hopeless, and good only for popularity
    job("solo", sing=5, limit=1, reward=1, penalty=1),
)
SINGLE = single(sing=3)
FATIGUE, FAMOUS = 3, 2  # for each assignment after the first; the most popularity
INJURY_ODDS = np.cumsum(np.convolve([0] + [1] * 6, [0] + [1] * 6)) / 36


def duo(turns, target):
    """Each turn brings two of the four jobs, and then all four are shuffled."""
    return pack_of(
        *MEMBERS,
        *JOBS,
        SINGLE,
        event("draw 2 jobs", copies=2),
        turns=turns,
        target=target,
        turns_per_year=1,
        first_turn_events=1,
        events_per_turn=1,
        fatigue_per_assignment=FATIGUE,
        popularity_cap=FAMOUS,
        popularity_decay=0,
    )


class Markers(NamedTuple):
    popularity: int = 0
    fatigue: int = 0
    worked: bool = False
    injuries: int = 0
    out: bool = False


RETIRED = Markers(injuries=2, out=True)


def changed(cast, who, **markers):
    return tuple(one._replace(**markers) if n == who else one for n, one in enumerate(cast))


def sent(cast, team):
    for who in team:
        tired = min(cast[who].fatigue + FATIGUE * cast[who].worked, len(INJURY_ODDS) - 1)
        cast = changed(cast, who, worked=True, fatigue=tired)
    return cast


def can_do(cast, team, card):
    sums = np.sum([MEMBERS[who].attributes for who in team] or [[0] * 5], axis=0)
    popularity = sum(cast[who].popularity for who in team)
    fits = 0 < len(team) <= (getattr(card, "limit", None) or len(MEMBERS))
    return fits and all(sums >= card.needs) and popularity >= card.popularity


def after_clean_up(one):
    """Each way that it can go for one member, with its chance."""
    if one == RETIRED:
        return [(1, one)]
    fit = one._replace(fatigue=one.fatigue * one.worked, worked=False, out=False)
    hurt = RETIRED if one.injuries else fit._replace(fatigue=0, injuries=1, out=True)
    odds = INJURY_ODDS[fit.fatigue]
    return [(chance, then) for chance, then in [(1 - odds, fit), (odds, hurt)] if chance]


class Solution:
    """Without `farming` nobody is sent to fail; without `declining` every possible job is done."""

    def __init__(self, turns, target, farming=True, declining=True):
        self.turns, self.target, self.farming, self.declining = turns, target, farming, declining
        self.from_turn, self.from_jobs = cache(self._from_turn), cache(self._from_jobs)
        self._after_single = cache(self._from_clean_up)
        self._teams = cache(self._teams_for)
        self.win_rate = float(self.from_turn(1, (Markers(),) * len(MEMBERS))[0])

    def _from_turn(self, turn, cast):
        if turn > self.turns:
            return np.zeros(self.target)
        deals = list(combinations(range(len(JOBS)), 2))
        return sum(self.from_jobs(turn, cast, deal) for deal in deals) / len(deals)

    def _from_jobs(self, turn, cast, waiting):
        moves = self.by_job(turn, cast, waiting) if waiting else self.by_order(turn, cast)
        return np.maximum.reduce(list(moves.values()))

    def by_job(self, turn, cast, waiting):
        return {
            first: np.maximum.reduce(
                list(
                    self.by_team(
                        turn, cast, first, tuple(n for n in waiting if n != first)
                    ).values()
                )
            )
            for first in waiting
        }

    def by_team(self, turn, cast, first, waiting):
        return {
            team: self._with_change(change, self.from_jobs(turn, then, waiting))
            for team, change, then in self._teams(cast, first)
        }

    def _teams_for(self, cast, number):
        """Each team that may be sent, the change in influence, and the markers after it."""
        card, able = JOBS[number], [who for who, one in enumerate(cast) if not one.out]
        teams = [team for size in range(len(able) + 1) for team in combinations(able, size)]
        succeeding = [team for team in teams if can_do(cast, team, card)]
        if succeeding and not self.declining:
            teams = succeeding
        elif not self.farming:
            teams = [(), *succeeding]
        moves = []
        for team in teams:
            then = sent(cast, team)
            if team and card.spotlight:
                star = max(team, key=lambda who: getattr(MEMBERS[who].attributes, card.spotlight))
                then = changed(then, star, popularity=min(then[star].popularity + 1, FAMOUS))
            moves.append((team, card.reward if team in succeeding else -card.penalty, then))
        return moves

    def by_order(self, turn, cast):
        """Either member can sing the single alone, so only the first named is sent."""
        return {
            order: self._with_change(
                SINGLE.reward * bool(order), self._after_single(turn, sent(cast, order[:1]))
            )
            for order in permutations(who for who, one in enumerate(cast) if not one.out)
        }

    def _from_clean_up(self, turn, cast):
        ways = (zip(*way, strict=True) for way in product(*map(after_clean_up, cast)))
        return sum(prod(chances) * self.from_turn(turn + 1, then) for chances, then in ways)

    def _with_change(self, change, chances):
        """The chances before a change of influence, from those after it."""
        if change >= 0:
            return np.concatenate([chances[change:], np.ones(min(change, self.target))])
        return chances[np.maximum(np.arange(self.target) + change, 0)]


def playing(solution):
    """The best play, as a strategy for the engine."""

    def situation(view):
        cast, numbers = [RETIRED] * len(MEMBERS), {}
        for row in view.people.tolist():
            one = dict(zip(view.people.dtype.names, row, strict=True))
            who, able = members.index(one["card"]), one["available"]
            fatigue = min(one["fatigue"], len(INJURY_ODDS) - 1) * able
            worked = one["assignments"] > 0
            cast[who] = Markers(one["popularity"], fatigue, worked, one["injuries"], not able)
            numbers[who] = one["number"]
        return tuple(cast), numbers, [jobs_by_card.index(card) for card in view.jobs["card"]]

    def best(moves, view):
        return max(moves, key=lambda move: moves[move][view.influence])

    def next_job(view):
        cast, _, waiting = situation(view)
        return waiting.index(best(solution.by_job(view.turn, cast, tuple(waiting)), view))

    def pick_team(view):
        cast, numbers, waiting = situation(view)
        moves = solution.by_team(view.turn, cast, jobs_by_card.index(view.job.card), tuple(waiting))
        return [numbers[who] for who in best(moves, view)]

    def order_single(view):
        cast, numbers, _ = situation(view)
        return [numbers[who] for who in best(solution.by_order(view.turn, cast), view)]

    members = [View.card(f"members.{card.id}") for card in MEMBERS]
    jobs_by_card = [View.card(f"jobs.{card.id}") for card in JOBS]
    return Strategy(
        name="optimal", next_job=next_job, pick_team=pick_team, order_single=order_single
    )
