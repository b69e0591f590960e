"""Counts, for each job and year, how often it could have been done, and what was in the way."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from cards.akb.pack import Pack
from cards.effects.terms import Trait
from simulator.akb import calendar, roster, teams
from simulator.akb.match import Match
from simulator.akb.state import SUMMED_TRAITS, Game, Mind, View
from simulator.jit import Program, array, kernel, record
from simulator.jit.control import address_of, record_by_address
from simulator.jit.programs import interpreted
from simulator.jit.records import Longs, dtype_of
from simulator.jit.words import size_of
from simulator.places import highest, total_of_best
from strategies.akb.exact_search import any_team
from strategies.akb.links import Link


class Count(IntEnum):
    """The last axis of a census. Each job that was not feasible has one of the causes."""

    OFFERED = 0
    FEASIBLE = auto()  # with the people who were then available
    ATTEMPTED = auto()  # anyone was sent
    DONE = auto()
    # The need that the best people for it alone would miss by the greatest share.
    SING = auto()
    DANCE = auto()
    ACT = auto()
    VARIETY = auto()
    LOOKS = auto()
    POPULARITY = auto()
    COMBINATION = auto()  # each need could be met, but no team met them all
    NOBODY = auto()  # was available


COUNTS = len(Count)


@record
class Slot:
    """The counts of one job in one year."""

    counts: Longs = array(np.int64, COUNTS)


SLOT_BYTES = 8 * COUNTS


@record_by_address
def slot_at(address: int) -> Slot:
    return interpreted[address]


@kernel
def count_job(view: View, mind: Mind) -> int:
    team, available = view.agency.team, roster.available(view)
    card = view.offers[mind.desk.offer].card
    years = calendar.year_of(view, view.box.rules.turns) + 1
    slot = card * years + calendar.year_of(view, view.turn)
    counts = slot_at(mind.links[Link.CENSUS] + slot * SLOT_BYTES).counts
    done = teams.qualifies(view, mind.desk, team)
    counts[Count.OFFERED] += 1
    counts[Count.ATTEMPTED] += team != 0
    counts[Count.DONE] += done
    if done or any_team(view, mind, available):
        counts[Count.FEASIBLE] += 1
    else:
        counts[obstacle(view, mind, available)] += 1
    return 0


@kernel
def obstacle(view: View, mind: Mind, available: int) -> int:
    if size_of(available) == 0:
        return Count.NOBODY
    needs, traits = teams.needs_of(view, mind.desk), view.agency.traits
    wild = needs.wild_looks * highest(traits[Trait.LOOKS], available)
    worst, worst_share = int(Count.COMBINATION), 0.0
    for trait in range(SUMMED_TRAITS):
        need = view.offers[mind.desk.offer].figures[trait]
        best = total_of_best(traits[trait], available, needs.head_limit)
        share = (need - best - (wild if trait < Trait.LOOKS else 0)) / max(need, 1)
        if share > worst_share:
            worst, worst_share = Count.SING + trait, share
    return worst


COUNT_JOB = Program(count_job)


class JobCensus:
    def start(self, games: Sequence[Game], pack: Pack) -> NDArray[np.int64]:
        years = calendar.year_of(games[0].public, pack.rules.turns) + 1
        census = np.zeros((len(pack.jobs), years, COUNTS), np.int64)
        for game in games:
            game.watcher = COUNT_JOB.address
            game.watchers_mind.links[Link.CENSUS] = address_of(census.view(dtype_of(Slot)))
        return census


def with_census(match: Match) -> Match:
    """The same games, with `Outcomes.census` by job, year and `Count`.

    Of two players it goes by the claimant's people, or else by those of the first to draft.
    """
    return replace(match, watcher=JobCensus())
