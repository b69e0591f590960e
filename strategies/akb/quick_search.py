"""Builds a team one person at a time, weighing sixteen candidates in each instruction."""

from typing import NamedTuple

from cards.effects.terms import Moment, Trait
from simulator.akb import roster, teams
from simulator.akb.box import NOBODY
from simulator.akb.effects.sways import ANYTHING
from simulator.akb.state import Mind, View
from simulator.akb.teams import Needs, Sums
from simulator.jit import inlined, kernel, rare
from simulator.jit.lanes import WIDTH, exceeding, load, spread
from simulator.jit.records import IntGrid, Ints
from simulator.jit.words import bit, first_of, includes, pop_first, shift_up, size_of
from simulator.places import PLACES, reaches
from strategies.akb import gaps
from strategies.akb.gaps import Gaps

KEENEST = 256


class Addition(NamedTuple):
    best: int  # a place; it means nothing if nobody is able
    able: int  # those who close their share of the shortfall, as someone in any team must
    finishers: int  # those who close it all


@inlined
def best_addition(
    traits: IntGrid, mind: Mind, lack: Gaps, candidates: int, seats: int, choosy: bool
) -> Addition:
    """Who closes most of the shortfall; if `choosy`, weighed by the player's keenness for her."""
    best = finishers = able = start = 0
    almost = gaps.missing(lack) - spread(1)
    while reaches(candidates, start):
        closing = gaps.closing(lack, traits, start)
        keenness = load(mind.keenness, start)
        finishers |= shift_up(exceeding(closing, almost), start)
        able |= shift_up(exceeding(closing * spread(seats), almost), start) & candidates
        scores = gaps.capped(closing) * (keenness if choosy else spread(KEENEST)) + keenness
        rank = gaps.ranked(scores, start, able)
        best = max(best, rank) if start else rank
        start += WIDTH
    return Addition(gaps.place_of(best), able, finishers)


@inlined
def grow_team(
    traits: IntGrid, mind: Mind, lack: Gaps, candidates: int, seats: int, choosy: bool
) -> int:
    """Up to `seats` people whose plain sums close the gaps, or 0."""
    team = 0
    while True:
        next_one = best_addition(traits, mind, lack, candidates & ~team, seats, choosy)
        if not next_one.able:
            return 0
        team |= bit(next_one.best)
        if includes(next_one.finishers, next_one.best):
            return team
        lack, seats = gaps.with_person(lack, traits, next_one.best), seats - 1


@kernel
def team_from_any_start(view: View, mind: Mind, needs: Needs, candidates: int, seats: int) -> int:
    """Whatever the player's keenness, starting in turn from each person who could lead one."""
    lack = gaps.gaps_of(needs, Sums(0, 0, 0, 0, 0, 0, 0))
    _, leaders, finishers = best_addition(view.agency.traits, mind, lack, candidates, seats, False)
    team = bit(first_of(finishers & candidates)) if finishers & candidates else 0
    while leaders and not team:
        place, leaders = pop_first(leaders)
        candidates ^= bit(place)
        rest = gaps.with_person(lack, view.agency.traits, place)
        others = grow_team(view.agency.traits, mind, rest, candidates, seats - 1, False)
        team = others | bit(place) if others else 0
    return team


@inlined
def beyond_reach(view: View, needs: Needs, candidates: int, seats: int) -> int:
    """The set of needs, of the two that nothing wild makes up, of which nobody has her share."""
    traits = view.agency.traits
    plain = not has_her_share(traits[Trait.LOOKS], candidates, needs.looks, seats)
    unknown = not has_her_share(traits[Trait.POPULARITY], candidates, needs.popularity, seats)
    return plain << Trait.LOOKS | unknown << Trait.POPULARITY


@inlined
def has_her_share(values: Ints, candidates: int, need: int, seats: int) -> bool:
    found = start = 0
    while reaches(candidates, start):
        found |= shift_up(exceeding(load(values, start) * spread(seats), spread(need - 1)), start)
        start += WIDTH
    return found & candidates != 0


@inlined
def find_team(view: View, mind: Mind, needs: Needs, candidates: int) -> int:
    """A team that qualifies, preferring those the player is keen to send; 0 if none is found."""
    seats = min(needs.head_limit, size_of(candidates))
    if beyond_reach(view, needs, candidates, seats) & ~view.sways:
        return 0
    lack = gaps.gaps_of(needs, Sums(0, 0, 0, 0, 0, 0, 0))
    team = grow_team(view.agency.traits, mind, lack, candidates, seats, True)
    if team and view.sways != ANYTHING:
        return team
    return try_harder(view, mind, needs, candidates, team)


@rare
def try_harder(view: View, mind: Mind, needs: Needs, candidates: int, team: int) -> int:
    seats = min(needs.head_limit, size_of(candidates))
    if not team and 1 < seats < size_of(candidates):
        team = team_from_any_start(view, mind, needs, candidates, seats)
    if not teams.skills_change_sums(view):
        return team
    sums = teams.sums_of(view.agency.traits, team, 0)
    if team and teams.meets(view, mind.desk, needs, team, sums):
        return team
    for index in range(view.lasting_count):
        rule = view.lasting[index]
        if rule.moment != Moment.TEAM_IS_COUNTED:
            continue
        if rule.bearer == NOBODY or roster.is_among(view, rule.bearer, candidates):
            first = NOBODY if rule.bearer == NOBODY else view.careers[rule.bearer].place
            team = team_with_skills(view, mind, needs, candidates, first)
            if team:
                return team
    return 0


@kernel
def team_with_skills(view: View, mind: Mind, needs: Needs, candidates: int, place: int) -> int:
    """Starting from `place` if it is given, and asking the rules after each person."""
    team, sums = 0, Sums(0, 0, 0, 0, 0, 0, 0)
    for _ in range(min(needs.head_limit, size_of(candidates))):
        if team or place == NOBODY:
            left = candidates & ~team
            next_one = best_addition(
                view.agency.traits, mind, gaps.gaps_of(needs, sums), left, PLACES, False
            )
            place = next_one.best if next_one.able else first_of(left)
        team |= bit(place)
        sums = teams.with_person(sums, view.agency.traits, place)
        if teams.meets(view, mind.desk, needs, team, sums):
            return team
    return 0
