"""Branch and bound over teams. Only this search may say that a job is impossible.

It settles whether a team exists, unless a large roster with skills uses up its steps: it then keeps
what the quick search finds, and is counted as cut short. Once it has a team, it looks for a cheaper
one for only a few steps, which a roster of the rulebook's size seldom uses up.
"""

from cards import limits
from cards.akb.effects.terms import Trait
from simulator.akb import teams
from simulator.akb.state import SUMMED_TRAITS, AgentState, Search, View
from simulator.akb.teams import Needs, Sums
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import bit, pop_first, shift_up, size_of
from simulator.jit.lanes import WIDTH, broadcast, greater_mask, load, store
from simulator.jit.records import IntGrid
from simulator.places import above, highest, reaches, total, total_of_best
from strategies.akb import gaps
from strategies.akb.gaps import MOST_THAT_COUNTS, POPULARITY_COUNTS, place_of, ranked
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
    agent.search.prices[:] = 0
    agent.preference[:] = MAX_PREFERENCE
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
        branch(view, agent, needs, core, sums, candidates & ~core, price)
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


@kernel
def branch(
    view: View, agent: AgentState, needs: Needs, team: int, sums: Sums, others: int, price: int
) -> None:
    """Try `team`, and then each way of adding `others` to it."""
    search = agent.search
    search.steps_left -= 1
    search.steps_taken += 1
    missing = min(weighted_shortfall(needs, sums), MOST_THAT_COUNTS)
    if (
        team
        and missing == 0
        and (not search.has_skills or teams.qualifies(view, agent.scratch, team))
    ):
        search.team, search.price = team, price
        search.steps_left = min(search.steps_left, IMPROVING_STEPS)
        return
    depth = size_of(team)
    slots, closing, start = needs.head_limit - depth, search.closing[depth], 0
    while slots and reaches(others, start):
        store(
            closing,
            start,
            gaps.capped(gaps.closing(gaps.gaps_of(needs, sums), search.upper_bounds, start)),
        )
        start += WIDTH
    if slots == 1:
        others = above(closing, others, missing - 1)
    while slots and others and search.steps_left > 0:
        if search.price - price <= MAX_PRICE:
            others &= ~above(search.prices, others, search.price - price - 1)
            if not any_within_budget(search, depth, others, missing, search.price - price):
                return
        crowded = size_of(others) > CROWD
        if crowded and not could_do(search.upper_bounds, needs, sums, others, slots):
            return
        if total_of_best(closing, others, slots) < missing:
            return
        if is_stuck(search) and not could_complete(view, agent, needs, team, others):
            return
        place = most_promising(agent, depth, others)
        others ^= bit(place)
        with_her = teams.with_person(sums, search.upper_bounds, place)
        branch(
            view, agent, needs, team | bit(place), with_her, others, price + search.prices[place]
        )
        if crowded and not search.has_skills:
            others &= ~dominated_by(search, needs, place, others)


@kernel
def is_stuck(search: Search) -> bool:
    """False once a team is found, so that the surrogate bound never changes which is chosen."""
    return STUCK_STEPS < search.steps_taken < HOPELESS_STEPS and search.price == ANY_PRICE


@kernel
def weighted_shortfall(needs: Needs, sums: Sums) -> int:
    """The shortfall, on the scale of `gaps.closing`."""
    unpopular = max(needs.popularity - sums.popularity, 0)
    return teams.shortfall(needs, sums) + (POPULARITY_COUNTS - 1) * unpopular


@kernel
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


@kernel
def could_do(traits: IntGrid, needs: Needs, sums: Sums, others: int, slots: int) -> bool:
    slots = slots if size_of(others) > CROWD else size_of(others)
    return teams.shortfall(needs, best_sums(traits, sums, others, slots)) == 0


@kernel
def any_within_budget(search: Search, depth: int, others: int, missing: int, budget: int) -> bool:
    """Whether anyone closes the shortfall at a rate that `budget` would pay for all of it."""
    affordable = start = 0
    while reaches(others, start):
        bought = load(search.closing[depth], start) * broadcast(budget) + broadcast(1)
        affordable |= shift_up(
            greater_mask(bought, load(search.prices, start) * broadcast(missing)), start
        )
        start += WIDTH
    return affordable & others != 0


@kernel
def most_promising(agent: AgentState, depth: int, others: int) -> int:
    best = start = 0
    while reaches(others, start):
        preference = load(agent.preference, start)
        scores = load(agent.search.closing[depth], start) * preference + preference
        best = max(best, ranked(scores, start, others))
        start += WIDTH
    return place_of(best)


@kernel
def dominated_by(search: Search, needs: Needs, place: int, others: int) -> int:
    """Those who are no cheaper than her and no better: she does as well in any team of theirs."""
    others = above(search.prices, others, search.prices[place] - 1)
    wanted = (needs.sing, needs.dance, needs.act, needs.variety, 1, needs.popularity)
    for trait in range(SUMMED_TRAITS):
        if wanted[trait]:
            others &= ~above(search.upper_bounds[trait], others, search.upper_bounds[trait, place])
    return others
