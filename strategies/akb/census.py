"""Counts, for each job and year, how often it could have been done, and what prevented it."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from cards.akb.effects.terms import Trait
from cards.akb.pack import Pack
from simulator.akb import calendar, roster, teams
from simulator.akb.match import Match
from simulator.akb.state import SUMMED_TRAITS, AgentState, Game, View
from simulator.jit import Program, array, kernel, record
from simulator.jit.bits import size_of
from simulator.jit.control import address_of, record_by_address
from simulator.jit.programs import interpreted
from simulator.jit.records import Longs, dtype_of
from simulator.places import highest, total_of_best
from strategies.akb.agent_state import Link
from strategies.akb.exact_search import any_team


class CensusColumn(IntEnum):
    """The last axis of a census. Each job that was not feasible has one of the causes."""

    OFFERED = 0
    FEASIBLE = auto()  # with the people who were then available
    ATTEMPTED = auto()  # anyone was sent
    DONE = auto()
    # The need that is missed by the greatest share, even by the best people for that need.
    SING = auto()
    DANCE = auto()
    ACT = auto()
    VARIETY = auto()
    LOOKS = auto()
    POPULARITY = auto()
    COMBINATION = auto()  # each need could be met, but no team met them all
    NOBODY = auto()  # nobody was available


COUNTS = len(CensusColumn)


@record
class JobYear:
    """The counts of one job in one year."""

    counts: Longs = array(np.int64, COUNTS)


JOB_YEAR_BYTES = 8 * COUNTS


@record_by_address
def job_year_at(address: int) -> JobYear:
    return interpreted[address]


@kernel
def count_job(view: View, agent: AgentState) -> int:
    team, available = view.agency.team, roster.available(view)
    card = view.offers[agent.scratch.offer].card
    years = calendar.year_of(view, view.box.rules.turns) + 1
    row = card * years + calendar.year_of(view, view.turn)
    counts = job_year_at(agent.links[Link.CENSUS] + row * JOB_YEAR_BYTES).counts
    done = teams.qualifies(view, agent.scratch, team)
    counts[CensusColumn.OFFERED] += 1
    counts[CensusColumn.ATTEMPTED] += team != 0
    counts[CensusColumn.DONE] += done
    if done or any_team(view, agent, available):
        counts[CensusColumn.FEASIBLE] += 1
    else:
        counts[obstacle(view, agent, available)] += 1
    return 0


@kernel
def obstacle(view: View, agent: AgentState, available: int) -> int:
    if size_of(available) == 0:
        return CensusColumn.NOBODY
    needs, traits = teams.needs_of(view, agent.scratch), view.agency.traits
    wild = needs.wild_looks * highest(traits[Trait.LOOKS], available)
    worst, worst_share = int(CensusColumn.COMBINATION), 0.0
    for trait in range(SUMMED_TRAITS):
        need = view.offers[agent.scratch.offer].figures[trait]
        best = total_of_best(traits[trait], available, needs.head_limit)
        share = (need - best - (wild if trait < Trait.LOOKS else 0)) / max(need, 1)
        if share > worst_share:
            worst, worst_share = CensusColumn.SING + trait, share
    return worst


COUNT_JOB = Program(count_job)


class JobCensus:
    def start(self, games: Sequence[Game], pack: Pack) -> NDArray[np.int64]:
        years = calendar.year_of(games[0].public, pack.rules.turns) + 1
        census = np.zeros((len(pack.jobs), years, COUNTS), np.int64)
        for game in games:
            game.watcher = COUNT_JOB.address
            game.watcher_agent.links[Link.CENSUS] = address_of(census.view(dtype_of(JobYear)))
        return census


def with_census(match: Match) -> Match:
    """The same match, with `Outcomes.census` by job, year and `CensusColumn`.

    With two players, a job is judged by its claimant's people, or else by the draft's opener's.
    """
    return replace(match, watcher=JobCensus())
