"""The least that any team from a small roster can cost, by trying its subsets, 64 at once.

It has almost no branches, and so is quicker than the search at showing that nothing is cheaper.
The search still names the team, since it alone asks the rules about skills, and breaks ties.
"""

from typing import NamedTuple

import numpy as np

from cards.akb.effects.terms import Trait
from simulator.akb.state import SUMMED_TRAITS, Search, SearchNode
from simulator.jit import inlined, lanes, not_inlined, octets
from simulator.jit.bits import first_bits, first_of, pop_first, shift_up, size_of
from simulator.jit.lanes import WIDTH, Lanes, broadcast, greater_mask, lane, masked
from simulator.jit.octets import Octets, each, minus, plus
from simulator.jit.records import ByteGrid
from strategies.akb import gaps
from strategies.akb.gaps import Gaps

GROUP = 6  # people, whose subsets fill a vector
WHOLE_GROUP = octets.WIDTH - 1  # the subset that holds them all
NO_TEAM = 1 << 30  # as a price
# For each of a group, the set of the subsets that she is in.
SUBSETS_WITH = np.packbits(
    np.arange(octets.WIDTH) >> np.arange(GROUP)[:, None] & 1, bitorder="little"
).view("<i8")


class Sums(NamedTuple):
    """What each subset brings, or what a team still lacks with it."""

    sing: Octets
    dance: Octets
    act: Octets
    variety: Octets
    looks: Octets
    popularity: Octets
    wild: Octets
    heads: Octets


class Prices(NamedTuple):
    """Of each subset. They are too large for octets, and so take four vectors."""

    first: Lanes
    second: Lanes
    third: Lanes
    fourth: Lanes


@inlined
def is_small(search: Search, others: int) -> bool:
    """Whether they make at most two groups, and each of their traits fits in an octet."""
    most = broadcast(0)
    for trait in range(SUMMED_TRAITS):
        most = lanes.maximum(most, lanes.load(search.upper_bounds[trait], 0))
    unfit = greater_mask(most, broadcast(octets.LARGEST)) | -1 << WIDTH
    return (size_of(others) <= 2 * GROUP) & (others & unfit == 0)


@not_inlined
def least_price(search: Search, root: SearchNode, others: int, budget: int) -> int:
    """Of the root's team with some of `others`, by their upper bounds; or `budget` if that is less.

    Each subset of the second group is tried with all subsets of the first.
    """
    lack, table, slots = gaps.taken(root.gaps), search.subsets, each(root.slots)
    is_wild = lane(lack.is_wild, 0) != 0
    first, first_prices, second_group = subsets_of(search, others, is_wild)
    second, second_prices, _ = subsets_of(search, second_group, is_wild)
    left, cheap = left_by(first, lack), 0
    for part in range(len(second_prices)):
        lanes.store(table.prices, part * WIDTH, second_prices[part])
        affordable = greater_mask(broadcast(budget - root.price), second_prices[part])
        cheap |= shift_up(affordable, part * WIDTH)
    put(left, table.sums)
    useful = cheap & completed(one_of(table.sums, WHOLE_GROUP, False), second, slots)
    useful &= first_bits(1 << size_of(second_group))
    put(second, table.sums)
    least = all_at(NO_TEAM)
    while useful:
        subset, useful = first_of(useful), useful & useful - 1
        teams = completed(left, one_of(table.sums, subset, True), slots)
        least = at_most(least, teams, broadcast(table.prices[subset]))
    best = broadcast(NO_TEAM)
    for part in range(len(least)):
        best = lanes.minimum(best, least[part] + first_prices[part])
    return min(root.price + lanes.min_across(best), budget)


@inlined
def subsets_of(search: Search, people: int, is_wild: bool) -> tuple[Sums, Prices, int]:
    """Of the first group among `people`. It also returns the rest of them."""
    traits, none, prices = search.upper_bounds, each(0), all_at(0)
    sums = Sums(none, none, none, none, none, none, none, none)
    for number in range(min(size_of(people), GROUP)):
        place, people = pop_first(people)
        hers = SUBSETS_WITH[number]
        looks = traits[Trait.LOOKS, place]
        sums = Sums(
            plus(sums.sing, only_in(hers, traits[Trait.SING, place])),
            plus(sums.dance, only_in(hers, traits[Trait.DANCE, place])),
            plus(sums.act, only_in(hers, traits[Trait.ACT, place])),
            plus(sums.variety, only_in(hers, traits[Trait.VARIETY, place])),
            plus(sums.looks, only_in(hers, looks)),
            plus(sums.popularity, only_in(hers, traits[Trait.POPULARITY, place])),
            octets.maximum(sums.wild, only_in(hers, looks * is_wild)),
            plus(sums.heads, only_in(hers, 1)),
        )
        prices = raised(prices, hers, broadcast(search.prices[place]))
    return sums, prices, people


@inlined
def only_in(subsets: int, number: int) -> Octets:
    return octets.select(subsets, each(number), each(0))


@inlined
def left_by(sums: Sums, lack: Gaps) -> Sums:
    return Sums(
        minus(capped(lack.sing), sums.sing),
        minus(capped(lack.dance), sums.dance),
        minus(capped(lack.act), sums.act),
        minus(capped(lack.variety), sums.variety),
        minus(capped(lack.looks), sums.looks),
        minus(capped(lack.popularity), sums.popularity),
        octets.maximum(capped(lack.wild), sums.wild),
        sums.heads,
    )


@inlined
def capped(gap: Lanes) -> Octets:
    """A smaller gap lets more teams pass, so the price is still a lower bound."""
    return each(min(lane(gap, 0), octets.LARGEST))


@inlined
def completed(left: Sums, more: Sums, slots: Octets) -> int:
    """The lanes in which `more` leaves nothing missing, within the head limit."""
    abilities = plus(
        plus(minus(left.sing, more.sing), minus(left.dance, more.dance)),
        plus(minus(left.act, more.act), minus(left.variety, more.variety)),
    )
    return octets.zero_mask(
        minus(abilities, octets.maximum(left.wild, more.wild))
        | minus(left.looks, more.looks)
        | minus(left.popularity, more.popularity)
        | minus(plus(left.heads, more.heads), slots)
    )


@inlined
def put(sums: Sums, table: ByteGrid) -> None:
    for row in range(len(sums)):
        octets.store(table[row], 0, sums[row])


@inlined
def one_of(table: ByteGrid, subset: int, takes_slots: bool) -> Sums:
    """That subset of those that were `put` there, in every lane."""
    return Sums(
        each(table[0, subset]),
        each(table[1, subset]),
        each(table[2, subset]),
        each(table[3, subset]),
        each(table[4, subset]),
        each(table[5, subset]),
        each(table[6, subset]),
        each(table[7, subset] if takes_slots else 0),
    )


@inlined
def all_at(price: int) -> Prices:
    return Prices(broadcast(price), broadcast(price), broadcast(price), broadcast(price))


@inlined
def raised(prices: Prices, subsets: int, by: Lanes) -> Prices:
    return Prices(
        prices.first + masked(subsets, by),
        prices.second + masked(subsets >> WIDTH, by),
        prices.third + masked(subsets >> 2 * WIDTH, by),
        prices.fourth + masked(subsets >> 3 * WIDTH, by),
    )


@inlined
def at_most(prices: Prices, subsets: int, most: Lanes) -> Prices:
    return Prices(
        lanes.select(subsets, lanes.minimum(prices.first, most), prices.first),
        lanes.select(subsets >> WIDTH, lanes.minimum(prices.second, most), prices.second),
        lanes.select(subsets >> 2 * WIDTH, lanes.minimum(prices.third, most), prices.third),
        lanes.select(subsets >> 3 * WIDTH, lanes.minimum(prices.fourth, most), prices.fourth),
    )
