"""The expert's price for sending each person: the risk, and what the rest of the turn needs."""

from cards.effects.terms import Deck
from simulator.akb import calendar
from simulator.akb.box import NO_CARD
from simulator.akb.state import Mind, Pile, Settling, View
from simulator.jit import kernel
from simulator.jit.words import includes, pop_first, size_of
from strategies.akb import moods, values
from strategies.akb.exact_search import DEAREST
from strategies.akb.quick_search import KEENEST
from strategies.akb.weights import Weight

PER_POINT = 500  # prices are whole numbers, this many to a point of influence
SLIGHT_PRICE = 25  # at which she is half as keen to try someone first


@kernel
def price_people(view: View, mind: Mind, people: int) -> None:
    agency, weights = view.agency, mind.weights
    for_single = mind.desk.settling == Settling.SINGLE
    jobs = 0.0 if for_single else jobs_to_come(view, mind)
    single_to_come = not for_single and view.single < view.box.single_cards
    singers, singing = agency.must_sing if single_to_come else 0, 0.0
    if single_to_come and calendar.is_election(view):
        singers |= values.electable(view)
    elif single_to_come:
        singing = weights[Weight.SINGING]
    scale = PER_POINT * moods.care(mind)
    while people:
        place, people = pop_first(people)
        if includes(agency.members, place):
            care = importance(view, mind, place)
            needed = weights[Weight.BUSY] * jobs * care + singing
            needed = 1.0 if includes(singers, place) else min(needed, 1.0)
            cost = care * cost_of_assignment(view, mind, place, needed)
        else:
            cost = weights[Weight.TRAINEE_USE] * min(jobs, 1.0) * (1 + values.talent(view, place))
        price = mind.search.prices[place] = min(1 + int(scale * cost), DEAREST)
        mind.keenness[place] = max(KEENEST * SLIGHT_PRICE // (SLIGHT_PRICE + price), 1)


@kernel
def importance(view: View, mind: Mind, place: int) -> float:
    fame = mind.weights[Weight.STAR_CARE] * values.fame(view, place)
    return max(1 + fame + mind.weights[Weight.TALENT_CARE] * values.talent(view, place), 0.1)


@kernel
def cost_of_assignment(view: View, mind: Mind, place: int, needed_again: float) -> float:
    """If she works again this turn, it is that later assignment which this one makes dearer."""
    rules = view.box.rules
    before, after = values.fatigue_if_sent(view, place)
    tires_later = view.agency.assignments[place] + 1 >= rules.free_assignments
    later = after + (rules.fatigue_per_assignment if tires_later else 0)
    if_last = values.cost_of_fatigue(view, mind, place, before, after)
    if_not = values.cost_of_fatigue(view, mind, place, after, later)
    return if_last + needed_again * (if_not - if_last)


@kernel
def jobs_to_come(view: View, mind: Mind) -> float:
    """In this turn, after the one on the desk."""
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
    deck, piles = view.box.decks[Deck.EVENTS], view.piles[Deck.EVENTS].of
    tenths = cards = 0
    for copy in range(deck.size):
        is_unseen = piles[copy] == Pile.UNSEEN
        tenths += view.box.events[deck.card[copy]].tenths_of_jobs * is_unseen
        cards += is_unseen
    return tenths / (10 * max(cards, 1))
