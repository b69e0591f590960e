"""What a team still lacks, and how much of that each of sixteen people would close.

Each gap is held in every lane, so that a search never leaves the vector registers.
"""

from typing import NamedTuple

from cards.akb.effects.terms import Trait
from simulator.akb.teams import Needs, Sums
from simulator.jit import inlined
from simulator.jit.lanes import (
    Lanes,
    broadcast,
    lane_numbers,
    load,
    masked,
    max_across,
    maximum,
    minimum,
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
def reduced(gap: Lanes, amount: Lanes) -> Lanes:
    return maximum(gap - amount, broadcast(0))


@inlined
def gaps_of(needs: Needs, sums: Sums) -> Gaps:
    return Gaps(
        broadcast(max(needs.sing - sums.sing, 0)),
        broadcast(max(needs.dance - sums.dance, 0)),
        broadcast(max(needs.act - sums.act, 0)),
        broadcast(max(needs.variety - sums.variety, 0)),
        broadcast(max(needs.looks - sums.looks, 0)),
        broadcast(max(needs.popularity - sums.popularity, 0)),
        broadcast(sums.wild * needs.wild_looks),
        broadcast(needs.wild_looks << 30),
    )


@inlined
def with_person(gaps: Gaps, traits: IntGrid, place: int) -> Gaps:
    looks = broadcast(traits[Trait.LOOKS, place])
    return Gaps(
        reduced(gaps.sing, broadcast(traits[Trait.SING, place])),
        reduced(gaps.dance, broadcast(traits[Trait.DANCE, place])),
        reduced(gaps.act, broadcast(traits[Trait.ACT, place])),
        reduced(gaps.variety, broadcast(traits[Trait.VARIETY, place])),
        reduced(gaps.looks, looks),
        reduced(gaps.popularity, broadcast(traits[Trait.POPULARITY, place])),
        maximum(gaps.wild, minimum(looks, gaps.is_wild)),
        gaps.is_wild,
    )


@inlined
def missing_abilities(gaps: Gaps) -> Lanes:
    return reduced((gaps.sing + gaps.dance) + (gaps.act + gaps.variety), gaps.wild)


@inlined
def weighed(abilities: Lanes, looks: Lanes, popularity: Lanes) -> Lanes:
    return abilities + (looks + popularity * broadcast(POPULARITY_COUNTS))


@inlined
def missing(gaps: Gaps) -> Lanes:
    """The whole shortfall, on the scale of `closing`."""
    return weighed(missing_abilities(gaps), gaps.looks, gaps.popularity)


@inlined
def closing(gaps: Gaps, traits: IntGrid, start: int) -> Lanes:
    """How much of the shortfall each person closes alone. Together they close at most the sum."""
    looks = load(traits[Trait.LOOKS], start)
    sing = minimum(load(traits[Trait.SING], start), gaps.sing)
    dance = minimum(load(traits[Trait.DANCE], start), gaps.dance)
    act = minimum(load(traits[Trait.ACT], start), gaps.act)
    variety = minimum(load(traits[Trait.VARIETY], start), gaps.variety)
    wild = reduced(minimum(looks, gaps.is_wild), gaps.wild)
    abilities = minimum((sing + dance) + (act + variety) + wild, missing_abilities(gaps))
    popularity = minimum(load(traits[Trait.POPULARITY], start), gaps.popularity)
    return weighed(abilities, minimum(looks, gaps.looks), popularity)


@inlined
def capped(lanes: Lanes) -> Lanes:
    return minimum(lanes, broadcast(MOST_THAT_COUNTS))


@inlined
def ranked(scores: Lanes, start: int, candidates: int) -> int:
    """The best score, with its place in the low bits. Ties go to the first place."""
    ranks = scores * broadcast(PLACES) + (broadcast(PLACES - 1 - start) - lane_numbers())
    return max_across(masked(candidates >> start, ranks))


@inlined
def place_of(rank: int) -> int:
    return ~rank & (PLACES - 1)
