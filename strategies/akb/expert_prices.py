"""The expert's price for sending each person: the risk, and what the rest of the turn needs.

It prices sixteen places at once. values.py has the same costs for one person.
"""

from cards.akb.effects.terms import Deck, Trait
from simulator.akb import calendar, decks
from simulator.akb.box import NO_CARD
from simulator.akb.effects import traits
from simulator.akb.state import AgentState, Pile, Settling, View
from simulator.jit import inlined, kernel, not_inlined, reals
from simulator.jit.bits import size_of
from simulator.jit.lanes import (
    BYTE_WIDTH,
    WIDTH,
    Lanes,
    broadcast,
    bytes_equal,
    greater_mask,
    load,
    masked,
    maximum,
    minimum,
    store,
    sum_across,
)
from simulator.jit.reals import Reals, each
from simulator.places import reaches
from strategies.akb import values
from strategies.akb.agent_state import Weight, strain_factor
from strategies.akb.quick_search import MAX_PREFERENCE
from strategies.akb.search_bounds import MAX_PRICE

PER_POINT = 500  # prices are whole numbers, this many to a point of influence
SLIGHT_PRICE = 25  # the price at which the preference for a person has halved


@not_inlined
def price_people(view: View, agent: AgentState, people: int) -> None:
    """Set the price of sending each of them, and the preference that follows from it."""
    agency, weights = view.agency, agent.weights
    for_single = agent.scratch.settling == Settling.SINGLE
    jobs = 0.0 if for_single else jobs_to_come(view, agent)
    single_to_come = not for_single and view.single < view.box.single_cards
    singers, singing = agency.must_sing if single_to_come else 0, 0.0
    if single_to_come and calendar.is_election(view):
        singers |= values.electable(view)
    elif single_to_come:
        singing = weights[Weight.SINGING]
    values.set_price_scale(view, agent)
    start = 0
    while reaches(people, start):
        weight = importance(view, agent, start)
        needed = each(weights[Weight.BUSY] * jobs) * weight + each(singing)
        needed = reals.select(singers >> start, each(1.0), reals.minimum(needed, each(1.0)))
        of_members = weight * cost_of_assignment(view, agent, start, needed)
        trainee_use = weights[Weight.TRAINEE_USE] * min(jobs, 1.0)
        of_others = each(trainee_use) * (each(1.0) + talent(view, agent, start))
        set_prices(agent, start, reals.select(agency.members >> start, of_members, of_others))
        start += WIDTH


@inlined
def set_prices(agent: AgentState, start: int, costs: Reals) -> None:
    scaled = each(PER_POINT * strain_factor(agent)) * costs
    prices = broadcast(1) + reals.whole(reals.minimum(scaled, each(MAX_PRICE - 1.0)))
    preference = each(MAX_PREFERENCE * SLIGHT_PRICE) / reals.of(broadcast(SLIGHT_PRICE) + prices)
    store(agent.search.prices, start, prices)
    store(agent.preference, start, maximum(reals.whole(preference), broadcast(1)))


@inlined
def talent(view: View, agent: AgentState, start: int) -> Reals:
    return reals.of(traits.totals(view.agency, start)) / each(agent.usual_strength) - each(1.0)


@inlined
def importance(view: View, agent: AgentState, start: int) -> Reals:
    popularity = load(view.agency.traits[Trait.POPULARITY], start)
    relative = reals.of(popularity) / reals.of(popularity + broadcast(values.WELL_KNOWN))
    stardom = each(agent.weights[Weight.STAR_CARE]) * relative
    for_talent = each(agent.weights[Weight.TALENT_CARE]) * talent(view, agent, start)
    return reals.maximum(each(1.0) + stardom + for_talent, each(0.1))


@inlined
def cost_of_assignment(view: View, agent: AgentState, start: int, needed_again: Reals) -> Reals:
    """If she works again in this turn, this assignment's cost is what it adds to that one's."""
    agency, scale = view.agency, each(agent.price_scale)
    has_worked = greater_mask(load(agency.assignments, start), broadcast(0))
    before = masked(has_worked, load(agency.fatigue, start))
    after = load(agency.fatigue, start) + tiring(view, start, 0)
    later = after + tiring(view, start, 1)
    injury, lingering = (
        injury_price(view, agent, start) * scale,
        each(agent.weights[Weight.FATIGUE]),
    )
    odds = injury_odds(view, after)
    if_last = (odds - injury_odds(view, before)) * injury + lingering * reals.of(
        after - before
    ) * scale
    if_not = (injury_odds(view, later) - odds) * injury + lingering * reals.of(
        later - after
    ) * scale
    return if_last + needed_again * (if_not - if_last)


@inlined
def tiring(view: View, start: int, skipped: int) -> Lanes:
    """The fatigue from a member's next assignment, once `skipped` more have been taken."""
    rules, assignments = view.box.rules, load(view.agency.assignments, start)
    tires = greater_mask(assignments, broadcast(rules.free_assignments - 1 - skipped))
    return masked(tires, broadcast(rules.fatigue_per_assignment))


@inlined
def fragile(view: View, start: int) -> int:
    """The lanes of those whom one more injury would retire."""
    injuries = load(view.agency.injuries, start)
    return greater_mask(injuries, broadcast(view.box.rules.injuries_to_retire - 2))


@inlined
def injury_price(view: View, agent: AgentState, start: int) -> Reals:
    weights, popularity = agent.weights, load(view.agency.traits[Trait.POPULARITY], start)
    strength = each(agent.point_price) * reals.of(traits.totals(view.agency, start))
    losing_her = strength + each(weights[Weight.POPULARITY]) * reals.of(popularity)
    return reals.select(fragile(view, start), losing_her, each(weights[Weight.INJURY]))


@inlined
def injury_odds(view: View, fatigue: Lanes) -> Reals:
    certain = view.box.rules.injury_dice * view.box.rules.injury_die_sides
    return reals.look_up(view.box.injury_odds, minimum(fatigue, broadcast(certain)))


@kernel
def jobs_to_come(view: View, agent: AgentState) -> float:
    """The jobs expected in this turn, after the one in the scratch."""
    jobs, unseen = float(view.open_offers + 0), 0
    for step in range(min(view.events_left, size_of(view.unresolved))):
        card = view.hand[view.plan[view.plan_step + step]]
        if card == NO_CARD:
            unseen += 1
        else:
            jobs += view.box.events[card].tenths_of_jobs / 10
    return jobs + (unseen * jobs_in_unseen_event(view) if unseen else 0.0)


@kernel
def jobs_in_unseen_event(view: View) -> float:
    deck, tenths, cards, start = view.box.decks[Deck.EVENTS], broadcast(0), 0, 0
    while decks.has_copies_from(view, Deck.EVENTS, start):
        unseen = bytes_equal(view.piles[Deck.EVENTS].of, start, Pile.UNSEEN)
        for part in range(0, BYTE_WIDTH, WIDTH):
            tenths = tenths + masked(unseen >> part, load(deck.tenths_of_jobs, start + part))
        cards, start = cards + size_of(unseen), start + BYTE_WIDTH
    return sum_across(tenths) / (10 * max(cards, 1))
