"""Branch and bound over teams. Only this search may say that a job is impossible.

It settles whether a team exists, unless a large roster with skills uses up its steps: it then keeps
what the quick search finds, and is counted as cut short. Once it has a team, it looks for a cheaper
one for only a few steps, which a roster of the rulebook's size seldom uses up.
"""

from cards import limits
from cards.effects.terms import Trait
from simulator.akb import teams
from simulator.akb.state import SUMMED_TRAITS, AgentState, Search, SearchNode, View
from simulator.akb.teams import Needs, Sums
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, pop_first, shift_up, size_of
from simulator.jit.control import unlikely
from simulator.jit.lanes import (
    WIDTH,
    broadcast,
    fill,
    greater_mask,
    load,
    masked,
    max_across,
    store,
)
from simulator.jit.records import IntGrid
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
from strategies.akb.gaps import MOST_THAT_COUNTS, POPULARITY_COUNTS, Gaps
from strategies.akb.quick_search import MAX_PREFERENCE, find_team
from strategies.akb.surrogate_bound import MAX_WEIGHT, could_complete
from strategies.akb.upper_bounds import set_upper_bounds

MAX_PRICE = 10_000  # of a person; times MOST_THAT_COUNTS, it fits in 32 bits
ANY_PRICE = 1 << 40
IMPROVING_STEPS = 120
CROWD = 12  # with more candidates than this, the slower and tighter bounds pay
# The surrogate bound is for a search that is stuck, and is given up if it does not help either.
STUCK_STEPS, HOPELESS_STEPS = 200, 100_000
REDUCED_STEPS = 2_000  # the budget for the rest of a game in which a search was cut short


@kernel
def any_team(view: View, agent: AgentState, candidates: int) -> int:
    """A team that qualifies for the job in the scratch, or 0 if there is none."""
    fill(agent.search.prices, 0, PLACES, 0)
    fill(agent.preference, 0, PLACES, MAX_PREFERENCE)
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
    search.surrogate.weights[:] = MAX_WEIGHT
    sums, price, rest = Sums(0, 0, 0, 0, 0, 0, 0), 0, core
    while rest:
        place, rest = pop_first(rest)
        sums, price = (
            teams.with_person(sums, search.upper_bounds, place),
            price + search.prices[place],
        )
    slots = needs.head_limit - size_of(core)
    if (
        price < budget
        and slots >= 0
        and could_do(search.upper_bounds, needs, sums, candidates, slots)
    ):
        start_node(search, needs, core)
        visit(view, agent, core, candidates & ~core, price, slots)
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
def visit(view: View, agent: AgentState, team: int, others: int, price: int, slots: int) -> None:
    """Try `team`, whose node has been filled in, and then the teams that hold it."""
    search = agent.search
    search.steps_left -= 1
    search.steps_taken += 1
    missing = missing_at(search.nodes[size_of(team)])
    if missing == 0 and team and (not search.has_skills or really_qualifies(view, agent, team)):
        search.team, search.price = team, price
        search.steps_left = min(search.steps_left, IMPROVING_STEPS)
    elif slots and others:
        branch(view, agent, team, others, price, slots, missing)


@not_inlined
def really_qualifies(view: View, agent: AgentState, team: int) -> bool:
    return teams.qualifies(view, agent.scratch, team)


@not_inlined
def branch(
    view: View, agent: AgentState, team: int, others: int, price: int, slots: int, missing: int
) -> None:
    """Try each way of adding `others` to `team`."""
    search = agent.search
    node, start = search.nodes[size_of(team)], 0
    while reaches(others, start):
        closing = gaps.closing(gaps_at(search, node), search.upper_bounds, start)
        store(node.closing, start, gaps.capped(closing))
        start += WIDTH
    others = above(node.closing, others, missing - 1 if slots == 1 else -1)
    while others and search.steps_left > 0:
        if search.price - price <= MAX_PRICE:
            others &= ~above(search.prices, others, search.price - price - 1)
            if not any_within_budget(search, node, others, missing, search.price - price):
                return
        if not can_reach(node.closing, others, slots, missing):
            return
        crowded = size_of(others) > CROWD
        if unlikely(crowded or is_stuck(search)) and is_hopeless(view, agent, team, others, slots):
            return
        place = most_promising(agent, node, others)
        others ^= bit(place)
        add_person(search, node, place, search.nodes[size_of(team) + 1])
        visit(view, agent, team | bit(place), others, price + search.prices[place], slots - 1)
        if unlikely(crowded) and not search.has_skills:
            others &= ~dominated_by(view, agent, place, others)


@not_inlined
def is_hopeless(view: View, agent: AgentState, team: int, others: int, slots: int) -> bool:
    """By the slower and tighter bounds."""
    search, needs = agent.search, teams.needs_of(view, agent.scratch)
    if size_of(others) > CROWD:
        sums = teams.sums_of(search.upper_bounds, team, 0)
        if not could_do(search.upper_bounds, needs, sums, others, slots):
            return True
    return is_stuck(search) and not could_complete(view, agent, needs, team, others)


@kernel
def is_stuck(search: Search) -> bool:
    """False once a team is found, so that the surrogate bound never changes which is chosen."""
    return STUCK_STEPS < search.steps_taken < HOPELESS_STEPS and search.price == ANY_PRICE


@inlined
def start_node(search: Search, needs: Needs, core: int) -> None:
    node, search.wild_looks = search.nodes[0], needs.wild_looks
    wanted = (needs.sing, needs.dance, needs.act, needs.variety, needs.looks, needs.popularity)
    for trait in range(SUMMED_TRAITS):
        node.lacking[trait] = wanted[trait]
    node.wild = 0
    for size in range(size_of(core)):
        place, core = pop_first(core)
        add_person(search, search.nodes[size], place, search.nodes[size + 1])


@inlined
def add_person(search: Search, node: SearchNode, place: int, to: SearchNode) -> None:
    for trait in range(SUMMED_TRAITS):
        to.lacking[trait] = max(node.lacking[trait] - search.upper_bounds[trait, place], 0)
    to.wild = max(node.wild, search.upper_bounds[Trait.LOOKS, place] * search.wild_looks)


@inlined
def gaps_at(search: Search, node: SearchNode) -> Gaps:
    return Gaps(
        broadcast(node.lacking[Trait.SING]),
        broadcast(node.lacking[Trait.DANCE]),
        broadcast(node.lacking[Trait.ACT]),
        broadcast(node.lacking[Trait.VARIETY]),
        broadcast(node.lacking[Trait.LOOKS]),
        broadcast(node.lacking[Trait.POPULARITY]),
        broadcast(node.wild),
        broadcast(search.wild_looks << 30),
    )


@inlined
def missing_at(node: SearchNode) -> int:
    """The shortfall, on the scale of `gaps.closing`."""
    abilities = -int(node.wild)
    for trait in range(Trait.LOOKS):
        abilities += node.lacking[trait]
    others = node.lacking[Trait.LOOKS] + POPULARITY_COUNTS * int(node.lacking[Trait.POPULARITY])
    return min(max(abilities, 0) + others, MOST_THAT_COUNTS)


@not_inlined
def best_sums(traits: IntGrid, sums: Sums, others: int, slots: int) -> Sums:
    """An upper bound on the sums: the free slots are filled afresh for each trait."""
    return Sums(
        sums.sing + total_of_best(traits[Trait.SING], others, slots),
        sums.dance + total_of_best(traits[Trait.DANCE], others, slots),
        sums.act + total_of_best(traits[Trait.ACT], others, slots),
        sums.variety + total_of_best(traits[Trait.VARIETY], others, slots),
        sums.looks + total_of_best(traits[Trait.LOOKS], others, slots),
        sums.popularity + total_of_best(traits[Trait.POPULARITY], others, slots),
        max(sums.wild, highest(traits[Trait.LOOKS], others)),
    )


@inlined
def could_do(traits: IntGrid, needs: Needs, sums: Sums, others: int, slots: int) -> bool:
    if unlikely(size_of(others) > CROWD):
        return teams.shortfall(needs, best_sums(traits, sums, others, slots)) == 0
    return teams.shortfall(needs, teams.joined(sums, teams.sums_of(traits, others, 0))) == 0


@inlined
def any_within_budget(
    search: Search, node: SearchNode, others: int, missing: int, budget: int
) -> bool:
    """Whether anyone closes the shortfall at a rate that `budget` would pay for all of it."""
    affordable = start = 0
    while reaches(others, start):
        bought = load(node.closing, start) * broadcast(budget) + broadcast(1)
        affordable |= shift_up(
            greater_mask(bought, load(search.prices, start) * broadcast(missing)), start
        )
        start += WIDTH
    return affordable & others != 0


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
    wanted = (needs.sing, needs.dance, needs.act, needs.variety, 1, needs.popularity)
    for trait in range(SUMMED_TRAITS):
        if wanted[trait]:
            others &= ~above(search.upper_bounds[trait], others, search.upper_bounds[trait, place])
    return others
