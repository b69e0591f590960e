"""Puts one job to the exact search and to brute force. Compiled, since teams are so many."""

import numpy as np

from cards.akb.effects.terms import Trait
from simulator.akb import roster, teams
from simulator.akb.effects import counting
from simulator.akb.state import SUMMED_TRAITS, AgentState, Game, View
from simulator.chance import die, fold
from simulator.jit import Program, array, blank, kernel, record
from simulator.jit.bits import includes, pop_first, size_of
from simulator.jit.records import IntGrid, Longs
from simulator.places import PLACES, total
from strategies.akb.exact_search import ANY_PRICE, any_team, cheapest_team
from strategies.akb.surrogate_bound import could_complete
from strategies.akb.upper_bounds import TeamSpace, fill_upper_bounds, set_upper_bounds

TIGHT_TRIALS = 40  # of the teams that qualify, and of all teams


@record
class Trial:
    candidates: int
    core: int
    budget: int
    by_force: bool
    prices: Longs = array(np.int64, PLACES)
    # By the search.
    any_team: int
    steps_left: int
    cheapest: int
    stopped_improving: bool
    floor: int
    found_qualify: bool
    # By brute force.
    able_teams: int
    least_price: int  # of those that hold the core
    bounds_exceeded: int  # teams in which somebody's trait exceeded its upper bound
    wrongly_pruned: int  # teams that qualify, and that the surrogate bound rules out


@kernel
def try_every_team(game: Game, trial: Trial) -> None:
    view, agent = game.public, game.agent
    search_both_ways(view, agent, trial)
    trial.least_price, team = ANY_PRICE, trial.candidates if trial.by_force else 0
    while team:
        if teams.qualifies(view, agent.scratch, team):
            trial.able_teams += 1
            if trial.able_teams <= TIGHT_TRIALS:
                trial.wrongly_pruned += is_pruned(view, agent, team, trial.candidates)
            if team & trial.core == trial.core:
                trial.least_price = min(trial.least_price, total(agent.search.prices, team))
        trial.bounds_exceeded += exceeds_bounds(view, agent, team, agent.search.upper_bounds)
        if die(fold(0, team), 1 << size_of(trial.candidates)) <= TIGHT_TRIALS:
            tight = agent.search.surrogate.traits
            fill_upper_bounds(
                view,
                agent,
                TeamSpace(team | some_of(trial.candidates, team), some_of(team, team), True),
                tight,
            )
            trial.bounds_exceeded += exceeds_bounds(view, agent, team, tight)
        team = (team - 1) & trial.candidates


@kernel
def search_both_ways(view: View, agent: AgentState, trial: Trial) -> None:
    trial.any_team = any_team(view, agent, trial.candidates)
    trial.steps_left = agent.search.steps_left
    for place in range(PLACES):
        agent.search.prices[place] = trial.prices[place]
    set_upper_bounds(view, agent, trial.candidates)
    others = trial.candidates & ~trial.core
    trial.cheapest = cheapest_team(view, agent, trial.core, others, trial.budget)
    search = agent.search
    trial.stopped_improving = search.steps_left <= 0 and search.price > search.floor
    trial.floor = search.floor if trial.cheapest else 0
    trial.found_qualify = True
    for team in (trial.any_team, trial.cheapest):
        trial.found_qualify &= team == 0 or teams.qualifies(view, agent.scratch, team)


@kernel
def some_of(people: int, key: int) -> int:
    return people & fold(key, people)


@kernel
def is_pruned(view: View, agent: AgentState, team: int, candidates: int) -> bool:
    chosen, needs = some_of(team, 0), teams.needs_of(view, agent.scratch)
    return not could_complete(
        view, agent, needs, chosen, (team | some_of(candidates, team)) & ~chosen
    )


@kernel
def exceeds_bounds(view: View, agent: AgentState, team: int, upper_bounds: IntGrid) -> bool:
    scratch, passed = agent.scratch, False
    rest = team if counting.count_team(view, scratch, team) else 0
    while rest:
        place, rest = pop_first(rest)
        wild = scratch.counted[Trait.LOOKS, place] if includes(scratch.wild, place) else 0
        for trait in range(SUMMED_TRAITS):
            counted = scratch.counted[trait, place] + (wild if trait < Trait.LOOKS else 0)
            passed |= counted > upper_bounds[trait, place]
    return passed


TRY_EVERY_TEAM = Program(try_every_team)


def tried(game, prices=1, core=0, budget=ANY_PRICE, by_force=True):
    """The job that is being asked about, with all who are available."""
    trial = blank(Trial)
    trial.candidates, trial.core, trial.budget = roster.available(game.public), core, budget
    trial.prices[:], trial.by_force = prices, by_force
    TRY_EVERY_TEAM(game, trial)
    return trial
