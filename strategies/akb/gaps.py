"""What a team still lacks, and how much of that each of sixteen people would close.

Each gap is held in every lane, so that a search never leaves the vector registers.
"""

from typing import NamedTuple

from cards.akb.effects.terms import Trait
from simulator.akb import teams
from simulator.akb.teams import Needs, Sums
from simulator.jit import inlined
from simulator.jit.lanes import (
    WIDTH,
    Lanes,
    broadcast,
    lane,
    load,
    maximum,
    minimum,
    store,
)
from simulator.jit.records import IntGrid, Ints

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
def gaps_of(lacking: Lanes, wild: int, wild_looks: int) -> Gaps:
    return Gaps(
        broadcast(lane(lacking, Trait.SING)),
        broadcast(lane(lacking, Trait.DANCE)),
        broadcast(lane(lacking, Trait.ACT)),
        broadcast(lane(lacking, Trait.VARIETY)),
        broadcast(lane(lacking, Trait.LOOKS)),
        broadcast(lane(lacking, Trait.POPULARITY)),
        broadcast(wild * wild_looks),
        broadcast(wild_looks << 30),
    )


@inlined
def of_nobody(needs: Needs) -> Gaps:
    return gaps_of(needs.traits, 0, needs.wild_looks)


@inlined
def of_team(needs: Needs, sums: Sums) -> Gaps:
    return gaps_of(teams.lacking(needs, sums), sums.wild, needs.wild_looks)


@inlined
def put(gaps: Gaps, to: Ints) -> None:
    for number in range(len(gaps)):
        store(to, number * WIDTH, gaps[number])


@inlined
def taken(stored: Ints) -> Gaps:
    """The gaps that were `put` there."""
    return Gaps(
        load(stored, 0),
        load(stored, WIDTH),
        load(stored, 2 * WIDTH),
        load(stored, 3 * WIDTH),
        load(stored, 4 * WIDTH),
        load(stored, 5 * WIDTH),
        load(stored, 6 * WIDTH),
        load(stored, 7 * WIDTH),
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
