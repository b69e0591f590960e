"""Branch and bound over teams. Only this search may say that a job is impossible.

It settles whether a team exists, unless a large roster with skills uses up its steps: it then keeps
what the quick search finds, and is counted as cut short. Once it has a team, it looks for a cheaper
one for only a few steps, which a roster of the rulebook's size seldom uses up.
"""

from cards import limits
from simulator.akb import teams
from simulator.akb.box import NOBODY
from simulator.akb.state import AgentState, Search, SearchNode, View
from simulator.akb.teams import Needs
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, size_of
from simulator.jit.control import unlikely
from simulator.jit.lanes import (
    WIDTH,
    fill,
    lane,
    load,
    masked,
    max_across,
)
from simulator.places import (
    place_of,
    ranked,
    reaches,
    total,
)
from strategies.akb import gaps
from strategies.akb.quick_search import MAX_PREFERENCE, find_team, grow_team
from strategies.akb.search_bounds import (
    CROWD,
    can_close,
    could_do,
    dominated_by,
    fill_closing,
    is_promising,
    prospects_of,
)
from strategies.akb.subset_bound import NO_TEAM, is_small, least_price
from strategies.akb.surrogate_bound import could_complete
from strategies.akb.upper_bounds import set_upper_bounds

ANY_PRICE = 1 << 40
IMPROVING_STEPS = 120
ALL_LANES = (1 << WIDTH) - 1
# The surrogate bound is for a search that is stuck, and is given up if it does not help either.
STUCK_STEPS, HOPELESS_STEPS = 200, 100_000
REDUCED_STEPS = 2_000  # the budget for the rest of a game in which a search was cut short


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
    if price >= budget or slots < 0:
        return 0
    lack, root, others = gaps.of_team(needs, sums), search.nodes[size_of(core)], candidates & ~core
    gaps.put(lack, root.gaps)
    root.shortfall, root.price, root.slots = lane(gaps.missing(lack), 0), price, slots
    search.floor = price
    if (slots > 1) & is_small(search, others):
        search.floor = least_price(search, root, others, min(budget, NO_TEAM))
        if search.floor == min(budget, NO_TEAM):
            return 0
    elif budget == ANY_PRICE and not could_do(search.upper_bounds, needs, sums, candidates, slots):
        return 0
    if not try_team(view, agent, root, core) and slots:
        branch(view, agent, core, others, NOBODY)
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
        may_improve = node.price > search.floor
        search.steps_left = min(search.steps_left, IMPROVING_STEPS * may_improve)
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
    node = search.nodes[size]
    fill_closing(search, size, newest, others & places)
    prospects = prospects_of(search, node, node.closing, others & places)
    while is_promising(prospects, others) & (search.steps_left > 0):
        others &= prospects.eligible & places
        if not can_close(node, prospects, others):
            return
        crowded = size_of(others) > CROWD
        if unlikely(crowded or is_stuck(search)) and is_hopeless(view, agent, team, others):
            return
        place, best_price = most_promising(agent, node, others & places), search.price
        others ^= bit(place)
        try_with(view, agent, team, place, others & places)
        if unlikely(search.price != best_price):
            prospects = prospects_of(search, node, node.closing, others & places)
        if unlikely(crowded) and not search.has_skills:
            others &= ~dominated_by(view, agent, place, others)


@inlined
def try_with(view: View, agent: AgentState, team: int, place: int, others: int) -> None:
    search = agent.search
    node, child = search.nodes[size_of(team)], search.nodes[size_of(team) + 1]
    child.shortfall = node.shortfall - node.uncapped[place]
    child.price, child.slots = node.price + search.prices[place], node.slots - 1
    if try_team(view, agent, child, team | bit(place)) or child.slots == 0:
        return
    # Most children are dead ends, which their parent's `closing` often shows already.
    if is_promising(prospects_of(search, child, node.closing, others), others):
        branch(view, agent, team | bit(place), others, place)


@not_inlined
def is_hopeless(view: View, agent: AgentState, team: int, others: int) -> bool:
    """By the slower and tighter bounds."""
    search, needs = agent.search, teams.needs_of(view, agent.scratch)
    if size_of(others) > CROWD:
        sums = teams.sums_of(search.upper_bounds, team)
        if not could_do(search.upper_bounds, needs, sums, others, needs.head_limit - size_of(team)):
            return True
    return is_stuck(search) and not could_complete(view, agent, needs, team, others)


@kernel
def is_stuck(search: Search) -> bool:
    """False once a team is found, so that the surrogate bound never changes which is chosen."""
    return STUCK_STEPS < search.steps_taken < HOPELESS_STEPS and search.price == ANY_PRICE


@inlined
def most_promising(agent: AgentState, node: SearchNode, others: int) -> int:
    best = start = 0
    while reaches(others, start):
        preference = load(agent.preference, start)
        scores = load(node.closing, start) * preference + preference
        rank = max_across(masked(others >> start, ranked(scores, start)))
        best, start = max(best, rank) if start else rank, start + WIDTH
    return place_of(best)
