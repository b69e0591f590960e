"""Branch and bound over teams. Only this search may say that a job is impossible.

It settles whether a team exists, unless a large roster with skills uses up its steps: it then keeps
what the quick search finds, and is counted as cut short. Once it has a team, it looks for a cheaper
one for only a few steps, which a roster of the rulebook's size seldom uses up.
"""

from typing import NamedTuple

from cards import limits
from cards.akb.effects.terms import Trait
from simulator.akb import teams
from simulator.akb.box import NOBODY
from simulator.akb.state import SUMMED_TRAITS, AgentState, Search, SearchNode, View
from simulator.akb.teams import Needs, Sums
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, shift_up, size_of
from simulator.jit.control import either, unlikely
from simulator.jit.lanes import (
    WIDTH,
    Lanes,
    broadcast,
    fill,
    greater_mask,
    lane,
    load,
    masked,
    max_across,
    of_six,
    store,
)
from simulator.jit.records import IntGrid, Ints
from simulator.places import (
    PLACES,
    above,
    can_reach,
    highest,
    place_of,
    ranked,
    reaches,
    total,
    total_of_best,
)
from strategies.akb import gaps
from strategies.akb.gaps import MOST_THAT_COUNTS
from strategies.akb.quick_search import MAX_PREFERENCE, find_team, grow_team
from strategies.akb.surrogate_bound import could_complete
from strategies.akb.upper_bounds import set_upper_bounds

MAX_PRICE = 10_000  # of a person; times MOST_THAT_COUNTS, it fits in 32 bits
ANY_PRICE = 1 << 40
IMPROVING_STEPS = 120
ALL_LANES = (1 << WIDTH) - 1
CROWD = 12  # with more candidates than this, the slower and tighter bounds pay
# The surrogate bound is for a search that is stuck, and is given up if it does not help either.
STUCK_STEPS, HOPELESS_STEPS = 200, 100_000
REDUCED_STEPS = 2_000  # the budget for the rest of a game in which a search was cut short


class Prospects(NamedTuple):
    """Who could join a node's team. To qualify, it must gain someone able and someone thrifty."""

    eligible: int  # who are cheap enough and, for the last slot, finish the job
    able: int  # who close their share of the shortfall
    thrifty: int  # who close it at a rate at which the budget would pay for all of it
    finishers: int  # who close it all


@kernel
def any_team(view: View, agent: AgentState, candidates: int) -> int:
    """A team that qualifies for the job in the scratch, or 0 if there is none."""
    fill(agent.preference, view.agency.size, MAX_PREFERENCE)
    if size_of(candidates) <= CROWD and not teams.skills_change_sums(view):
        needs = teams.needs_of(view, agent.scratch)
        slots = min(needs.head_limit, size_of(candidates))
        team = grow_team(view.agency.traits, agent, gaps.of_nobody(needs), candidates, slots, False)
        if team:
            return team
    fill(agent.search.prices, view.agency.size, 0)
    set_upper_bounds(view, agent, candidates)
    return cheapest_team(view, agent, 0, candidates, ANY_PRICE)


@kernel
def cheapest_team(view: View, agent: AgentState, core: int, candidates: int, budget: int) -> int:
    """`core` and some of `candidates`, who qualify and cost less than `budget` in all; or 0.

    The caller sets the prices, the preferences that say whom to try first, and the upper bounds.
    """
    search, needs = agent.search, teams.needs_of(view, agent.scratch)
    search.team, search.price, search.steps_taken = 0, budget, 0
    steps = REDUCED_STEPS if search.cut_short else limits.SEARCH_STEPS
    search.steps_left = steps if budget == ANY_PRICE else IMPROVING_STEPS
    search.surrogate.is_fresh = True
    sums, price = teams.sums_of(search.upper_bounds, core), total(search.prices, core)
    slots = needs.head_limit - size_of(core)
    if (
        price < budget
        and slots >= 0
        and (budget < ANY_PRICE or could_do(search.upper_bounds, needs, sums, candidates, slots))
    ):
        lack, root = gaps.of_team(needs, sums), search.nodes[size_of(core)]
        gaps.put(lack, root.gaps)
        root.shortfall, root.price, root.slots = lane(gaps.missing(lack), 0), price, slots
        if not try_team(view, agent, root, core) and slots:
            branch(view, agent, core, candidates & ~core, NOBODY)
    if search.steps_left <= 0 and search.price == ANY_PRICE:
        cut_short(view, agent, needs, core, candidates)
    return search.team


@not_inlined
def cut_short(view: View, agent: AgentState, needs: Needs, core: int, candidates: int) -> None:
    search = agent.search
    search.cut_short += 1
    team = core | find_team(view, agent, needs, core | candidates)
    if teams.qualifies(view, agent.scratch, team):
        search.team, search.price = team, total(search.prices, team)


@inlined
def try_team(view: View, agent: AgentState, node: SearchNode, team: int) -> bool:
    """Take a step, and keep the team if it qualifies."""
    search = agent.search
    search.steps_left -= 1
    search.steps_taken += 1
    if node.shortfall == 0 and team and (not search.has_skills or qualifies(view, agent, team)):
        search.team, search.price = team, node.price
        search.steps_left = min(search.steps_left, IMPROVING_STEPS)
        return True
    return False


@not_inlined
def qualifies(view: View, agent: AgentState, team: int) -> bool:
    return teams.qualifies(view, agent.scratch, team)


@inlined
def branch(view: View, agent: AgentState, team: int, others: int, newest: int) -> None:
    """Try each way of adding `others` to `team`, whose gaps follow from its `newest` person."""
    if unlikely(others >> WIDTH != 0):
        branch_among_many(view, agent, team, others, newest)
    else:
        branch_among_few(view, agent, team, others, newest)


@not_inlined
def branch_among_few(view: View, agent: AgentState, team: int, others: int, newest: int) -> None:
    """A copy for places that fit in one vector, from which LLVM drops all loops over vectors."""
    branch_within(view, agent, team, others, newest, ALL_LANES)


@not_inlined
def branch_among_many(view: View, agent: AgentState, team: int, others: int, newest: int) -> None:
    branch_within(view, agent, team, others, newest, -1)


@inlined
def branch_within(
    view: View, agent: AgentState, team: int, others: int, newest: int, places: int
) -> None:
    search, size = agent.search, size_of(team)
    node, child = search.nodes[size], search.nodes[size + 1]
    fill_closing(search, size, newest, others & places)
    prospects, best_price = prospects_of(search, node, node.closing, others & places), search.price
    while is_promising(prospects, others) & (search.steps_left > 0):
        others &= prospects.eligible & places
        if not can_close(node, prospects, others):
            return
        crowded = size_of(others) > CROWD
        if unlikely(crowded or is_stuck(search)) and is_hopeless(
            view, agent, team, others, node.slots
        ):
            return
        place = most_promising(agent, node, others & places)
        others ^= bit(place)
        child.shortfall = node.shortfall - node.uncapped[place]
        child.price, child.slots = node.price + search.prices[place], node.slots - 1
        # Most children are dead ends, which this node's `closing` often shows already.
        is_done = try_team(view, agent, child, team | bit(place)) or child.slots == 0
        if not is_done and is_promising(
            prospects_of(search, child, node.closing, others & places), others
        ):
            branch(view, agent, team | bit(place), others & places, place)
        if search.price != best_price:
            prospects, best_price = (
                prospects_of(search, node, node.closing, others & places),
                search.price,
            )
        if unlikely(crowded) and not search.has_skills:
            others &= ~dominated_by(view, agent, place, others)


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


@not_inlined
def is_hopeless(view: View, agent: AgentState, team: int, others: int, slots: int) -> bool:
    """By the slower and tighter bounds."""
    search, needs = agent.search, teams.needs_of(view, agent.scratch)
    if size_of(others) > CROWD:
        sums = teams.sums_of(search.upper_bounds, team)
        if not could_do(search.upper_bounds, needs, sums, others, slots):
            return True
    return is_stuck(search) and not could_complete(view, agent, needs, team, others)


@kernel
def is_stuck(search: Search) -> bool:
    """False once a team is found, so that the surrogate bound never changes which is chosen."""
    return STUCK_STEPS < search.steps_taken < HOPELESS_STEPS and search.price == ANY_PRICE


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


@inlined
def most_promising(agent: AgentState, node: SearchNode, others: int) -> int:
    best = start = 0
    while reaches(others, start):
        preference = load(agent.preference, start)
        scores = load(node.closing, start) * preference + preference
        rank = max_across(masked(others >> start, ranked(scores, start)))
        best, start = max(best, rank) if start else rank, start + WIDTH
    return place_of(best)


@not_inlined
def dominated_by(view: View, agent: AgentState, place: int, others: int) -> int:
    """Those who are no cheaper than her and no better: she does as well in any team of theirs."""
    search, needs = agent.search, teams.needs_of(view, agent.scratch)
    others = above(search.prices, others, search.prices[place] - 1)
    for trait in range(SUMMED_TRAITS):
        if lane(needs.traits, trait) or trait == Trait.LOOKS:
            others &= ~above(search.upper_bounds[trait], others, search.upper_bounds[trait, place])
    return others
