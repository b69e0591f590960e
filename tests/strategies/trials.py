"""Puts one job to the exact search and to brute force. Compiled, since teams are so many."""

import numpy as np

from cards.effects.terms import Trait
from simulator.akb import roster, teams
from simulator.akb.effects import counting
from simulator.akb.state import SUMMED_TRAITS, Game, Mind, View
from simulator.chance import die, fold
from simulator.jit import Program, array, blank, kernel, record
from simulator.jit.records import IntGrid, Longs
from simulator.jit.words import includes, pop_first, size_of
from simulator.places import PLACES, total
from strategies.akb.exact_search import ANY_PRICE, any_team, cheapest_team
from strategies.akb.hopes import Teams, fill_hopes, raise_hopes
from strategies.akb.surrogate import could_complete

SHARPLY_TRIED = 40  # of the teams that qualify, and of all teams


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
    gave_up_haggling: bool
    found_qualify: bool
    # By brute force.
    able_teams: int
    least_price: int  # of those that hold the core
    hopes_passed: int  # teams in which somebody's trait came to more than was hoped
    wrongly_pruned: int  # teams that qualify, and that the surrogate bound rules out


@kernel
def try_every_team(game: Game, trial: Trial) -> None:
    view, mind = game.public, game.mind
    search_both_ways(view, mind, trial)
    trial.least_price, team = ANY_PRICE, trial.candidates if trial.by_force else 0
    while team:
        if teams.qualifies(view, mind.desk, team):
            trial.able_teams += 1
            if trial.able_teams <= SHARPLY_TRIED:
                trial.wrongly_pruned += is_pruned(view, mind, team, trial.candidates)
            if team & trial.core == trial.core:
                trial.least_price = min(trial.least_price, total(mind.search.prices, team))
        trial.hopes_passed += passes_hopes(view, mind, team, mind.search.hoped)
        if die(fold(0, team), 1 << size_of(trial.candidates)) <= SHARPLY_TRIED:
            sharp = mind.search.surrogate.traits
            fill_hopes(
                view,
                mind,
                Teams(team | some_of(trial.candidates, team), some_of(team, team), True),
                sharp,
            )
            trial.hopes_passed += passes_hopes(view, mind, team, sharp)
        team = (team - 1) & trial.candidates


@kernel
def search_both_ways(view: View, mind: Mind, trial: Trial) -> None:
    trial.any_team = any_team(view, mind, trial.candidates)
    trial.steps_left = mind.search.steps_left
    for place in range(PLACES):
        mind.search.prices[place] = trial.prices[place]
    raise_hopes(view, mind, trial.candidates)
    others = trial.candidates & ~trial.core
    trial.cheapest = cheapest_team(view, mind, trial.core, others, trial.budget)
    trial.gave_up_haggling = mind.search.steps_left <= 0
    trial.found_qualify = True
    for team in (trial.any_team, trial.cheapest):
        trial.found_qualify &= team == 0 or teams.qualifies(view, mind.desk, team)


@kernel
def some_of(people: int, key: int) -> int:
    return people & fold(key, people)


@kernel
def is_pruned(view: View, mind: Mind, team: int, candidates: int) -> bool:
    chosen, needs = some_of(team, 0), teams.needs_of(view, mind.desk)
    return not could_complete(
        view, mind, needs, chosen, (team | some_of(candidates, team)) & ~chosen
    )


@kernel
def passes_hopes(view: View, mind: Mind, team: int, hoped: IntGrid) -> bool:
    desk, passed = mind.desk, False
    rest = team if counting.count_team(view, desk, team) else 0
    while rest:
        place, rest = pop_first(rest)
        wild = desk.counted[Trait.LOOKS, place] if includes(desk.wild, place) else 0
        for trait in range(SUMMED_TRAITS):
            counted = desk.counted[trait, place] + (wild if trait < Trait.LOOKS else 0)
            passed |= counted > hoped[trait, place]
    return passed


TRY_EVERY_TEAM = Program(try_every_team)


def tried(game, prices=1, core=0, budget=ANY_PRICE, by_force=True):
    """The job that is being asked about, with all who are available."""
    trial = blank(Trial)
    trial.candidates, trial.core, trial.budget = roster.available(game.public), core, budget
    trial.prices[:], trial.by_force = prices, by_force
    TRY_EVERY_TEAM(game, trial)
    return trial
