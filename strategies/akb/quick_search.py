"""A greedy search for a team: it adds one person at a time, scoring sixteen at once with SIMD."""

from typing import NamedTuple

from cards.akb.effects.terms import Moment, Trait
from simulator.akb import roster, teams
from simulator.akb.box import NOBODY
from simulator.akb.card_features import ANY_TRAIT
from simulator.akb.state import AgentState, View
from simulator.akb.teams import Needs
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, first_of, includes, pop_first, shift_up, size_of
from simulator.jit.lanes import (
    WIDTH,
    broadcast,
    greater_mask,
    lane,
    load,
    masked,
    max_across,
)
from simulator.jit.records import IntGrid, Ints
from simulator.places import PLACES, place_of, ranked, reaches
from strategies.akb import gaps
from strategies.akb.gaps import Gaps

MAX_PREFERENCE = 256


class Addition(NamedTuple):
    rank: int  # of the best person: her score and her place; 0 if nobody is able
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
    best, start = best_from(traits, agent, lack, candidates, slots, use_preference, 0), WIDTH
    while reaches(candidates, start):
        more = best_from(traits, agent, lack, candidates, slots, use_preference, start)
        best = Addition(
            max(best.rank, more.rank), best.able | more.able, best.finishers | more.finishers
        )
        start += WIDTH
    return best


@inlined
def best_from(
    traits: IntGrid,
    agent: AgentState,
    lack: Gaps,
    candidates: int,
    slots: int,
    use_preference: bool,
    start: int,
) -> Addition:
    closing, almost = gaps.closing(lack, traits, start), gaps.missing(lack) - broadcast(1)
    able = greater_mask(closing * broadcast(slots), almost)
    preference = load(agent.preference, start)
    weight = (preference if use_preference else broadcast(MAX_PREFERENCE)) * broadcast(PLACES)
    ranks = gaps.capped(closing) * masked(candidates >> start, weight) + masked(
        candidates >> start, ranked(preference, start)
    )
    return Addition(
        max_across(masked(able, ranks)),
        shift_up(able, start) & candidates,
        shift_up(greater_mask(closing, almost), start),
    )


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
        if not next_one.rank:
            return 0
        place = place_of(next_one.rank)
        team |= bit(place)
        if includes(next_one.finishers, place):
            return team
        lack, slots = gaps.with_person(lack, traits, place), slots - 1


@kernel
def team_from_any_start(
    view: View, agent: AgentState, needs: Needs, candidates: int, slots: int
) -> int:
    """Ignore the preferences, and try starting from each person who could be in a team."""
    lack = gaps.of_nobody(needs)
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
    lacks_looks = not anyone_has_share(
        traits[Trait.LOOKS], candidates, lane(needs.traits, Trait.LOOKS), slots
    )
    lacks_popularity = not anyone_has_share(
        traits[Trait.POPULARITY], candidates, lane(needs.traits, Trait.POPULARITY), slots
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
    lack = gaps.of_nobody(needs)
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
    sums = teams.sums_of(view.agency.traits, team)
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


@not_inlined
def team_with_skills(
    view: View, agent: AgentState, needs: Needs, candidates: int, place: int
) -> int:
    """Grow a team, from `place` if it is given, and ask the rules after each person."""
    team, sums = 0, teams.sums_of(view.agency.traits, 0)
    for _ in range(min(needs.head_limit, size_of(candidates))):
        if team or place == NOBODY:
            left = candidates & ~team
            next_one = best_addition(
                view.agency.traits, agent, gaps.of_team(needs, sums), left, PLACES, False
            )
            place = place_of(next_one.rank) if next_one.rank else first_of(left)
        team |= bit(place)
        sums = teams.with_person(sums, view.agency.traits, place)
        if teams.meets(view, agent.scratch, needs, team, sums):
            return team
    return 0
