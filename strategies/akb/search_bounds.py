"""The quick bounds by which the exact search prunes. None of them ever rules out a better team."""

from typing import NamedTuple

from cards.akb.effects.terms import Trait
from simulator.akb import teams
from simulator.akb.box import NOBODY
from simulator.akb.state import SUMMED_TRAITS, AgentState, Search, SearchNode, View
from simulator.akb.teams import Needs, Sums
from simulator.jit import inlined, not_inlined
from simulator.jit.bits import shift_up, size_of
from simulator.jit.control import either, unlikely
from simulator.jit.lanes import (
    WIDTH,
    Lanes,
    broadcast,
    greater_mask,
    lane,
    load,
    of_six,
    store,
)
from simulator.jit.records import IntGrid, Ints
from simulator.places import (
    PLACES,
    above,
    can_reach,
    highest,
    reaches,
    total,
    total_of_best,
)
from strategies.akb import gaps
from strategies.akb.gaps import MOST_THAT_COUNTS

MAX_PRICE = 10_000  # of a person; times MOST_THAT_COUNTS, it fits in 32 bits
CROWD = 12  # with more candidates than this, the slower and tighter bounds pay


class Prospects(NamedTuple):
    """Who could join a node's team. To qualify, it must gain someone able and someone thrifty."""

    eligible: int  # who are cheap enough and, for the last slot, finish the job
    able: int  # who close their share of the shortfall
    thrifty: int  # who close it at a rate at which the budget would pay for all of it
    finishers: int  # who close it all


@inlined
def fill_closing(search: Search, size: int, newest: int, others: int) -> None:
    node, start = search.nodes[size], 0
    if newest == NOBODY:
        lack = gaps.taken(node.gaps)
    else:
        lack = gaps.with_person(
            gaps.taken(search.nodes[size - 1].gaps), search.upper_bounds, newest
        )
        gaps.put(lack, node.gaps)
    while reaches(others, start):
        closing = gaps.closing(lack, search.upper_bounds, start)
        store(node.uncapped, start, closing)
        store(node.closing, start, gaps.capped(closing))
        start += WIDTH


@inlined
def prospects_of(search: Search, node: SearchNode, closing: Ints, others: int) -> Prospects:
    """`closing` may be an upper bound."""
    budget, missing = search.price - node.price, min(node.shortfall, MOST_THAT_COUNTS)
    money, almost = broadcast(min(budget, MAX_PRICE + 1)), broadcast(missing - 1)
    cheap = able = wasteful = finishers = start = 0
    while reaches(others, start):
        closes, prices = load(closing, start), load(search.prices, start)
        cheap |= shift_up(greater_mask(money, prices), start)
        able |= shift_up(greater_mask(closes * broadcast(node.slots), almost), start)
        wasteful |= shift_up(greater_mask(prices * broadcast(missing), closes * money), start)
        finishers |= shift_up(greater_mask(closes, almost), start)
        start += WIDTH
    cheap &= either(node.slots == 1, finishers, -1)
    return Prospects(cheap, able, either(budget > MAX_PRICE, -1, ~wasteful), finishers)


@inlined
def is_promising(prospects: Prospects, others: int) -> bool:
    others &= prospects.eligible
    return (others & prospects.able != 0) & (others & prospects.thrifty != 0)


@inlined
def can_close(node: SearchNode, prospects: Prospects, others: int) -> bool:
    """Whether those who close most would close the shortfall, if nothing overlapped."""
    if (others & prospects.finishers != 0) | (size_of(others & prospects.able) >= node.slots):
        return True
    missing = min(node.shortfall, MOST_THAT_COUNTS)
    if size_of(others) <= node.slots:
        return total(node.closing, others) >= missing
    return can_reach(node.closing, others, node.slots, missing)


@inlined
def could_do(traits: IntGrid, needs: Needs, sums: Sums, others: int, slots: int) -> bool:
    """By an upper bound on the sums: the free slots are filled afresh for each trait."""
    if unlikely(size_of(others) > CROWD):
        most = most_from(traits, others, slots)
    else:
        most = most_of_each(traits, others, PLACES)
    wild = max(sums.wild, highest(traits[Trait.LOOKS], others))
    return teams.needs_missed(needs, Sums(sums.traits + most, wild)) == 0


@not_inlined
def most_from(traits: IntGrid, others: int, slots: int) -> Lanes:
    return most_of_each(traits, others, slots)


@inlined
def most_of_each(traits: IntGrid, others: int, slots: int) -> Lanes:
    return of_six(
        total_of_best(traits[Trait.SING], others, slots),
        total_of_best(traits[Trait.DANCE], others, slots),
        total_of_best(traits[Trait.ACT], others, slots),
        total_of_best(traits[Trait.VARIETY], others, slots),
        total_of_best(traits[Trait.LOOKS], others, slots),
        total_of_best(traits[Trait.POPULARITY], others, slots),
    )


@not_inlined
def dominated_by(view: View, agent: AgentState, place: int, others: int) -> int:
    """Those who are no cheaper than her and no better: she does as well in any team of theirs."""
    search, needs = agent.search, teams.needs_of(view, agent.scratch)
    others = above(search.prices, others, search.prices[place] - 1)
    for trait in range(SUMMED_TRAITS):
        if lane(needs.traits, trait) or trait == Trait.LOOKS:
            others &= ~above(search.upper_bounds[trait], others, search.upper_bounds[trait, place])
    return others
