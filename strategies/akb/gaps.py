"""What a team still lacks, and how much of that each of sixteen people would close.

Each gap is held in every lane, so that a search never leaves the vector registers.
"""

from typing import NamedTuple

from cards.effects.terms import Trait
from simulator.akb.teams import Needs, Sums
from simulator.jit import inlined
from simulator.jit.lanes import (
    Lanes,
    greater,
    lane_numbers,
    lesser,
    load,
    max_across,
    only,
    spread,
)
from simulator.jit.records import IntGrid
from simulator.places import PLACES

POPULARITY_COUNTS = 3  # times an attribute point, since few people have any
MOST_THAT_COUNTS = 100_000  # keeps a rank within 32 bits


class Gaps(NamedTuple):
    sing: Lanes
    dance: Lanes
    act: Lanes
    variety: Lanes
    looks: Lanes
    popularity: Lanes
    wild: Lanes  # the best looks so far
    is_wild: Lanes  # the most that looks may make up: nothing, or anything


@inlined
def less(gap: Lanes, amount: Lanes) -> Lanes:
    return greater(gap - amount, spread(0))


@inlined
def gaps_of(needs: Needs, sums: Sums) -> Gaps:
    return Gaps(
        spread(max(needs.sing - sums.sing, 0)),
        spread(max(needs.dance - sums.dance, 0)),
        spread(max(needs.act - sums.act, 0)),
        spread(max(needs.variety - sums.variety, 0)),
        spread(max(needs.looks - sums.looks, 0)),
        spread(max(needs.popularity - sums.popularity, 0)),
        spread(sums.wild * needs.wild_looks),
        spread(needs.wild_looks << 30),
    )


@inlined
def with_person(gaps: Gaps, traits: IntGrid, place: int) -> Gaps:
    looks = spread(traits[Trait.LOOKS, place])
    return Gaps(
        less(gaps.sing, spread(traits[Trait.SING, place])),
        less(gaps.dance, spread(traits[Trait.DANCE, place])),
        less(gaps.act, spread(traits[Trait.ACT, place])),
        less(gaps.variety, spread(traits[Trait.VARIETY, place])),
        less(gaps.looks, looks),
        less(gaps.popularity, spread(traits[Trait.POPULARITY, place])),
        greater(gaps.wild, lesser(looks, gaps.is_wild)),
        gaps.is_wild,
    )


@inlined
def skills_missing(gaps: Gaps) -> Lanes:
    return less((gaps.sing + gaps.dance) + (gaps.act + gaps.variety), gaps.wild)


@inlined
def weighed(skills: Lanes, looks: Lanes, popularity: Lanes) -> Lanes:
    return skills + (looks + popularity * spread(POPULARITY_COUNTS))


@inlined
def missing(gaps: Gaps) -> Lanes:
    """The whole shortfall, on the scale of `closing`."""
    return weighed(skills_missing(gaps), gaps.looks, gaps.popularity)


@inlined
def closing(gaps: Gaps, traits: IntGrid, start: int) -> Lanes:
    """For each person alone. Several together close no more than the sum of theirs."""
    looks = load(traits[Trait.LOOKS], start)
    sing = lesser(load(traits[Trait.SING], start), gaps.sing)
    dance = lesser(load(traits[Trait.DANCE], start), gaps.dance)
    act = lesser(load(traits[Trait.ACT], start), gaps.act)
    variety = lesser(load(traits[Trait.VARIETY], start), gaps.variety)
    wild = less(lesser(looks, gaps.is_wild), gaps.wild)
    skills = lesser((sing + dance) + (act + variety) + wild, skills_missing(gaps))
    popularity = lesser(load(traits[Trait.POPULARITY], start), gaps.popularity)
    return weighed(skills, lesser(looks, gaps.looks), popularity)


@inlined
def capped(lanes: Lanes) -> Lanes:
    return lesser(lanes, spread(MOST_THAT_COUNTS))


@inlined
def ranked(scores: Lanes, start: int, candidates: int) -> int:
    """A score carries its place, so that one maximum finds both. Ties go to the first."""
    ranks = scores * spread(PLACES) + (spread(PLACES - 1 - start) - lane_numbers())
    return max_across(only(candidates >> start, ranks))


@inlined
def place_of(rank: int) -> int:
    return ~rank & (PLACES - 1)
