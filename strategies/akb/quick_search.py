"""A greedy search for a team: it adds one person at a time, scoring sixteen at once with SIMD."""

from typing import NamedTuple

from cards.akb.effects.terms import Moment, Trait
from simulator.akb import roster, teams
from simulator.akb.box import NOBODY
from simulator.akb.card_features import ANY_TRAIT
from simulator.akb.state import AgentState, View
from simulator.akb.teams import Needs, Sums
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, first_of, includes, pop_first, shift_up, size_of
from simulator.jit.lanes import WIDTH, broadcast, greater_mask, load
from simulator.jit.records import IntGrid, Ints
from simulator.places import PLACES, reaches
from strategies.akb import gaps
from strategies.akb.gaps import Gaps

MAX_PREFERENCE = 256


class Addition(NamedTuple):
    best: int  # a place; it means nothing if nobody is able
    able: int  # those who close their share of the shortfall, as someone in any team must
    finishers: int  # those who close it all


@inlined
def best_addition(
    traits: IntGrid,
    agent: AgentState,
    lack: Gaps,
    candidates: int,
    slots: int,
    use_preference: bool,
) -> Addition:
    """Who closes most of the shortfall, weighted by `preference` if `use_preference`."""
    best = finishers = able = start = 0
    almost = gaps.missing(lack) - broadcast(1)
    while reaches(candidates, start):
        closing = gaps.closing(lack, traits, start)
        preference = load(agent.preference, start)
        finishers |= shift_up(greater_mask(closing, almost), start)
        able |= shift_up(greater_mask(closing * broadcast(slots), almost), start) & candidates
        scores = (
            gaps.capped(closing) * (preference if use_preference else broadcast(MAX_PREFERENCE))
            + preference
        )
        rank = gaps.ranked(scores, start, able)
        best = max(best, rank) if start else rank
        start += WIDTH
    return Addition(gaps.place_of(best), able, finishers)


@inlined
def grow_team(
    traits: IntGrid,
    agent: AgentState,
    lack: Gaps,
    candidates: int,
    slots: int,
    use_preference: bool,
) -> int:
    """Up to `slots` people whose plain sums close the gaps, or 0."""
    team = 0
    while True:
        next_one = best_addition(traits, agent, lack, candidates & ~team, slots, use_preference)
        if not next_one.able:
            return 0
        team |= bit(next_one.best)
        if includes(next_one.finishers, next_one.best):
            return team
        lack, slots = gaps.with_person(lack, traits, next_one.best), slots - 1


@kernel
def team_from_any_start(
    view: View, agent: AgentState, needs: Needs, candidates: int, slots: int
) -> int:
    """Ignore the preferences, and try starting from each person who could be in a team."""
    lack = gaps.gaps_of(needs, Sums(0, 0, 0, 0, 0, 0, 0))
    _, leaders, finishers = best_addition(view.agency.traits, agent, lack, candidates, slots, False)
    team = bit(first_of(finishers & candidates)) if finishers & candidates else 0
    while leaders and not team:
        place, leaders = pop_first(leaders)
        candidates ^= bit(place)
        rest = gaps.with_person(lack, view.agency.traits, place)
        others = grow_team(view.agency.traits, agent, rest, candidates, slots - 1, False)
        team = others | bit(place) if others else 0
    return team


@inlined
def beyond_reach(view: View, needs: Needs, candidates: int, slots: int) -> int:
    """The needs for looks and popularity that cannot be met, as nobody has her share of them."""
    traits = view.agency.traits
    lacks_looks = not anyone_has_share(traits[Trait.LOOKS], candidates, needs.looks, slots)
    lacks_popularity = not anyone_has_share(
        traits[Trait.POPULARITY], candidates, needs.popularity, slots
    )
    return lacks_looks << Trait.LOOKS | lacks_popularity << Trait.POPULARITY


@inlined
def anyone_has_share(values: Ints, candidates: int, need: int, slots: int) -> bool:
    found = start = 0
    while reaches(candidates, start):
        found |= shift_up(
            greater_mask(load(values, start) * broadcast(slots), broadcast(need - 1)), start
        )
        start += WIDTH
    return found & candidates != 0


@inlined
def find_team(view: View, agent: AgentState, needs: Needs, candidates: int) -> int:
    """A team that qualifies, made of preferred people if possible; 0 if none is found."""
    slots = min(needs.head_limit, size_of(candidates))
    if beyond_reach(view, needs, candidates, slots) & ~view.affected_traits:
        return 0
    lack = gaps.gaps_of(needs, Sums(0, 0, 0, 0, 0, 0, 0))
    team = grow_team(view.agency.traits, agent, lack, candidates, slots, True)
    if team and view.affected_traits != ANY_TRAIT:
        return team
    return try_harder(view, agent, needs, candidates, team)


@not_inlined
def try_harder(view: View, agent: AgentState, needs: Needs, candidates: int, team: int) -> int:
    slots = min(needs.head_limit, size_of(candidates))
    if not team and 1 < slots < size_of(candidates):
        team = team_from_any_start(view, agent, needs, candidates, slots)
    if not teams.skills_change_sums(view):
        return team
    sums = teams.sums_of(view.agency.traits, team, 0)
    if team and teams.meets(view, agent.scratch, needs, team, sums):
        return team
    for index in range(view.lasting_count):
        rule = view.lasting[index]
        if rule.moment != Moment.TEAM_IS_COUNTED:
            continue
        if rule.bearer == NOBODY or roster.is_among(view, rule.bearer, candidates):
            first = NOBODY if rule.bearer == NOBODY else view.careers[rule.bearer].place
            team = team_with_skills(view, agent, needs, candidates, first)
            if team:
                return team
    return 0


@kernel
def team_with_skills(
    view: View, agent: AgentState, needs: Needs, candidates: int, place: int
) -> int:
    """Grow a team, from `place` if it is given, and ask the rules after each person."""
    team, sums = 0, Sums(0, 0, 0, 0, 0, 0, 0)
    for _ in range(min(needs.head_limit, size_of(candidates))):
        if team or place == NOBODY:
            left = candidates & ~team
            next_one = best_addition(
                view.agency.traits, agent, gaps.gaps_of(needs, sums), left, PLACES, False
            )
            place = next_one.best if next_one.able else first_of(left)
        team |= bit(place)
        sums = teams.with_person(sums, view.agency.traits, place)
        if teams.meets(view, agent.scratch, needs, team, sums):
            return team
    return 0
