"""Builds a team one person at a time, weighing sixteen candidates in each instruction."""

from cards.effects.terms import Moment, Trait
from simulator.akb import roster, teams
from simulator.akb.box import NOBODY
from simulator.akb.state import Mind, View
from simulator.akb.teams import Needs, Sums
from simulator.compiling import inlined, kernel
from simulator.compiling.lanes import (
    WIDTH,
    Lanes,
    greater,
    lane_numbers,
    lesser,
    load,
    max_across,
    only,
    spread,
)
from simulator.compiling.records import IntGrid
from simulator.compiling.words import bit, size_of
from simulator.places import PLACES, highest, reaches

KEENEST = 256
POPULARITY_COUNTS = 3  # times an attribute point, since few people have any
MOST_THAT_COUNTS = 100_000  # keeps a rank within 32 bits


@kernel
def toward(traits: IntGrid, trait: int, start: int, gap: int) -> Lanes:
    return lesser(load(traits[trait], start), spread(max(gap, 0)))


@inlined
def contributions(traits: IntGrid, start: int, needs: Needs, sums: Sums) -> Lanes:
    """How much of the shortfall each person would close."""
    skills = (
        toward(traits, Trait.SING, start, needs.sing - sums.sing)
        + toward(traits, Trait.DANCE, start, needs.dance - sums.dance)
        + toward(traits, Trait.ACT, start, needs.act - sums.act)
        + toward(traits, Trait.VARIETY, start, needs.variety - sums.variety)
    )
    if needs.wild_looks:
        better_looks = greater(load(traits[Trait.LOOKS], start) - spread(sums.wild), spread(0))
        missing = max(teams.missing_skills(needs, sums) - sums.wild, 0)
        skills = lesser(skills + better_looks, spread(missing))
    else:
        skills = skills + toward(traits, Trait.LOOKS, start, needs.looks - sums.looks)
    popularity = toward(traits, Trait.POPULARITY, start, needs.popularity - sums.popularity)
    return lesser(skills + popularity * spread(POPULARITY_COUNTS), spread(MOST_THAT_COUNTS))


@inlined
def ranked(scores: Lanes, start: int, candidates: int) -> int:
    """A score carries its place, so that one maximum finds both. Ties go to the first."""
    ranks = scores * spread(PLACES) + spread(PLACES - 1 - start) - lane_numbers()
    return max_across(only(candidates >> start, ranks))


@kernel
def place_of(rank: int) -> int:
    return ~rank & (PLACES - 1)


@inlined
def best_addition(
    view: View, mind: Mind, needs: Needs, sums: Sums, candidates: int, choosy: bool
) -> int:
    """Who closes most of the shortfall; if `choosy`, weighed by the player's keenness for her."""
    best = start = 0
    while reaches(candidates, start):
        keenness = load(mind.keenness, start)
        scores = contributions(view.agency.traits, start, needs, sums)
        scores = scores * (keenness if choosy else spread(KEENEST)) + keenness
        best = max(best, ranked(scores, start, candidates))
        start += WIDTH
    return place_of(best)


@kernel
def grow_team(
    view: View, mind: Mind, needs: Needs, candidates: int, first: int, choosy: bool
) -> int:
    """A team that qualifies, or 0. `first` is a place to start with, or NOBODY."""
    team, plain = 0, Sums(0, 0, 0, 0, 0, 0, 0)
    counted = plain
    for number in range(min(needs.head_limit, size_of(candidates))):
        if number == 0 and first != NOBODY:
            place = first
        else:
            place = best_addition(view, mind, needs, counted, candidates & ~team, choosy)
        team |= bit(place)
        plain = teams.with_person(plain, view.agency.traits, place)
        counted = teams.counted_sums(view, mind.desk, team, plain)
        if teams.shortfall(needs, counted) == 0:
            return team
    return 0


@kernel
def is_hopeless(view: View, needs: Needs, candidates: int) -> bool:
    """Whether even the best in each trait, sent as often as the head limit allows, falls short."""
    traits, heads = view.agency.traits, min(needs.head_limit, size_of(candidates))
    best_looks = highest(traits[Trait.LOOKS], candidates)
    at_best = Sums(
        heads * highest(traits[Trait.SING], candidates),
        heads * highest(traits[Trait.DANCE], candidates),
        heads * highest(traits[Trait.ACT], candidates),
        heads * highest(traits[Trait.VARIETY], candidates),
        heads * best_looks,
        heads * highest(traits[Trait.POPULARITY], candidates),
        best_looks,
    )
    return teams.shortfall(needs, at_best) > 0 and not teams.skills_change_sums(view)


@kernel
def find_team(view: View, mind: Mind, needs: Needs, candidates: int) -> int:
    """A team that qualifies, preferring those the player is keen to send; 0 if none is found."""
    if is_hopeless(view, needs, candidates):
        return 0
    team = grow_team(view, mind, needs, candidates, NOBODY, True)
    if team == 0 and needs.head_limit < size_of(candidates):
        team = grow_team(view, mind, needs, candidates, NOBODY, False)
    if team == 0 and teams.skills_change_sums(view):
        team = team_around_a_skill(view, mind, needs, candidates)
    return team


@kernel
def team_around_a_skill(view: View, mind: Mind, needs: Needs, candidates: int) -> int:
    for index in range(view.lasting_count):
        rule = view.lasting[index]
        if rule.moment != Moment.TEAM_IS_COUNTED or rule.bearer == NOBODY:
            continue
        if roster.is_among(view, rule.bearer, candidates):
            team = grow_team(view, mind, needs, candidates, view.careers[rule.bearer].place, False)
            if team:
                return team
    return 0
