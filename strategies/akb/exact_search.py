"""Branch and bound over teams. Only this search may say that a job is impossible.

Whether a team exists is settled, unless a crowd with skills uses up the budget: the search then
keeps what the quick search finds, and is counted as cut short. Making a team cheaper stops after a
few steps, which a roster of the rulebook's size seldom uses up.
"""

from cards import limits
from cards.effects.terms import Trait
from simulator.akb import teams
from simulator.akb.state import SUMMED_TRAITS, Mind, Search, View
from simulator.akb.teams import Needs, Sums
from simulator.jit import kernel, rare
from simulator.jit.lanes import WIDTH, exceeding, load, spread, store
from simulator.jit.records import IntGrid
from simulator.jit.words import bit, pop_first, shift_up, size_of
from simulator.places import above, highest, reaches, total, total_of_best
from strategies.akb import gaps
from strategies.akb.gaps import MOST_THAT_COUNTS, POPULARITY_COUNTS, place_of, ranked
from strategies.akb.hopes import raise_hopes
from strategies.akb.quick_search import KEENEST, find_team
from strategies.akb.surrogate import HEAVIEST, could_complete

DEAREST = 10_000  # a person's price; with MOST_THAT_COUNTS it fits in 32 bits
ANY_PRICE = 1 << 40
HAGGLING_STEPS = 120
CROWD = 12  # with more candidates than this, the slower and sharper bounds pay
# The surrogate bound is for a search that is stuck, and is given up if it does not help either.
STUCK_STEPS, HOPELESS_STEPS = 200, 100_000
HURRIED_STEPS = 2_000  # the budget for the rest of a game in which a search was cut short


@kernel
def any_team(view: View, mind: Mind, candidates: int) -> int:
    """A team that qualifies for the job on the desk, or 0 if there is none."""
    mind.search.prices[:] = 0
    mind.keenness[:] = KEENEST
    raise_hopes(view, mind, candidates)
    return cheapest_team(view, mind, 0, candidates, ANY_PRICE)


@kernel
def cheapest_team(view: View, mind: Mind, core: int, candidates: int, budget: int) -> int:
    """`core` and some of `candidates`, who qualify and cost less than `budget` in all; or 0.

    The caller sets the prices, the keenness that says whom to try first, and the hopes.
    """
    search, needs = mind.search, teams.needs_of(view, mind.desk)
    search.team, search.price, search.steps_taken = 0, budget, 0
    steps = HURRIED_STEPS if search.cut_short else limits.SEARCH_STEPS
    search.steps_left = steps if budget == ANY_PRICE else HAGGLING_STEPS
    search.surrogate.weights[:] = HEAVIEST
    sums, price, rest = Sums(0, 0, 0, 0, 0, 0, 0), 0, core
    while rest:
        place, rest = pop_first(rest)
        sums, price = teams.with_person(sums, search.hoped, place), price + search.prices[place]
    seats = needs.head_limit - size_of(core)
    if price < budget and seats >= 0 and could_do(search.hoped, needs, sums, candidates, seats):
        branch(view, mind, needs, core, sums, candidates & ~core, price)
    if search.steps_left <= 0 and search.price == ANY_PRICE:
        cut_short(view, mind, needs, core, candidates)
    return search.team


@rare
def cut_short(view: View, mind: Mind, needs: Needs, core: int, candidates: int) -> None:
    search = mind.search
    search.cut_short += 1
    team = core | find_team(view, mind, needs, core | candidates)
    if teams.qualifies(view, mind.desk, team):
        search.team, search.price = team, total(search.prices, team)


@kernel
def branch(
    view: View, mind: Mind, needs: Needs, team: int, sums: Sums, others: int, price: int
) -> None:
    """Try `team`, and then each way of adding `others` to it."""
    search = mind.search
    search.steps_left -= 1
    search.steps_taken += 1
    missing = min(weighted_shortfall(needs, sums), MOST_THAT_COUNTS)
    if team and missing == 0 and (not search.has_hopes or teams.qualifies(view, mind.desk, team)):
        search.team, search.price = team, price
        search.steps_left = min(search.steps_left, HAGGLING_STEPS)
        return
    depth = size_of(team)
    seats, closing, start = needs.head_limit - depth, search.closing[depth], 0
    while seats and reaches(others, start):
        store(
            closing,
            start,
            gaps.capped(gaps.closing(gaps.gaps_of(needs, sums), search.hoped, start)),
        )
        start += WIDTH
    if seats == 1:
        others = above(closing, others, missing - 1)
    while seats and others and search.steps_left > 0:
        if search.price - price <= DEAREST:
            others &= ~above(search.prices, others, search.price - price - 1)
            if not any_worth_her_price(search, depth, others, missing, search.price - price):
                return
        crowded = size_of(others) > CROWD
        if crowded and not could_do(search.hoped, needs, sums, others, seats):
            return
        if total_of_best(closing, others, seats) < missing:
            return
        if is_stuck(search) and not could_complete(view, mind, needs, team, others):
            return
        place = most_promising(mind, depth, others)
        others ^= bit(place)
        with_her = teams.with_person(sums, search.hoped, place)
        branch(view, mind, needs, team | bit(place), with_her, others, price + search.prices[place])
        if crowded and not search.has_hopes:
            others &= ~outdone_by(search, needs, place, others)


@kernel
def is_stuck(search: Search) -> bool:
    """Only until the first team, so that the surrogate bound never changes which is chosen."""
    return STUCK_STEPS < search.steps_taken < HOPELESS_STEPS and search.price == ANY_PRICE


@kernel
def weighted_shortfall(needs: Needs, sums: Sums) -> int:
    """On the scale of `gaps.closing`."""
    unpopular = max(needs.popularity - sums.popularity, 0)
    return teams.shortfall(needs, sums) + (POPULARITY_COUNTS - 1) * unpopular


@kernel
def best_sums(traits: IntGrid, sums: Sums, others: int, seats: int) -> Sums:
    """As if the seats were filled afresh for each trait."""
    return Sums(
        sums.sing + total_of_best(traits[Trait.SING], others, seats),
        sums.dance + total_of_best(traits[Trait.DANCE], others, seats),
        sums.act + total_of_best(traits[Trait.ACT], others, seats),
        sums.variety + total_of_best(traits[Trait.VARIETY], others, seats),
        sums.looks + total_of_best(traits[Trait.LOOKS], others, seats),
        sums.popularity + total_of_best(traits[Trait.POPULARITY], others, seats),
        max(sums.wild, highest(traits[Trait.LOOKS], others)),
    )


@kernel
def could_do(traits: IntGrid, needs: Needs, sums: Sums, others: int, seats: int) -> bool:
    seats = seats if size_of(others) > CROWD else size_of(others)
    return teams.shortfall(needs, best_sums(traits, sums, others, seats)) == 0


@kernel
def any_worth_her_price(search: Search, depth: int, others: int, missing: int, money: int) -> bool:
    """Whether anyone closes the shortfall at a rate that `money` would pay for all of it."""
    worthy = start = 0
    while reaches(others, start):
        bought = load(search.closing[depth], start) * spread(money) + spread(1)
        worthy |= shift_up(exceeding(bought, load(search.prices, start) * spread(missing)), start)
        start += WIDTH
    return worthy & others != 0


@kernel
def most_promising(mind: Mind, depth: int, others: int) -> int:
    best = start = 0
    while reaches(others, start):
        keenness = load(mind.keenness, start)
        scores = load(mind.search.closing[depth], start) * keenness + keenness
        best = max(best, ranked(scores, start, others))
        start += WIDTH
    return place_of(best)


@kernel
def outdone_by(search: Search, needs: Needs, place: int, others: int) -> int:
    """Those who are no cheaper than her and no better: any team of theirs was tried with her."""
    others = above(search.prices, others, search.prices[place] - 1)
    wanted = (needs.sing, needs.dance, needs.act, needs.variety, 1, needs.popularity)
    for trait in range(SUMMED_TRAITS):
        if wanted[trait]:
            others &= ~above(search.hoped[trait], others, search.hoped[trait, place])
    return others
