"""The default player: sensible about the move in front of her, and looking no further."""

from cards.effects.terms import Figure
from simulator.akb import roster, single, teams
from simulator.akb.box import NO_CARD
from simulator.akb.state import HAND, Mind, Topic, View
from simulator.akb.teams import Sums
from simulator.jit import kernel
from simulator.jit.lanes import (
    WIDTH,
    exceeding,
    greater,
    lesser,
    load,
    only,
    spread,
    store,
)
from simulator.jit.sorting import count_below
from simulator.jit.words import bit, includes
from simulator.places import PLACES, above, reaches
from strategies.akb import choices, gaps, values
from strategies.akb.plain import list_in_order
from strategies.akb.quick_search import KEENEST, best_addition, find_team

PER_FATIGUE = 40  # keenness lost; twice that if an injury would retire her
TRAINEES_FIRST = 32
LEAST_KEEN = 16
FACE_DOWN_TENTHS_OF_JOBS = 7  # a guess at what an unseen event brings
STRENGTH_FIRST = 1000


@kernel
def greedy(view: View, mind: Mind) -> int:
    """Does each job that she can with the freshest people, unless the risk outweighs the stakes."""
    if view.question.topic == Topic.TEAM or view.question.topic == Topic.SINGLE:
        prefer_the_fresh(view, mind)
    return as_keen(view, mind)


@kernel
def as_keen(view: View, mind: Mind) -> int:
    """Her answer, once her keenness to send each person is set."""
    topic = view.question.topic
    if topic == Topic.TEAM:
        return team_if_worth_it(view, mind, roster.available(view))
    if topic == Topic.SINGLE:
        return order_singers(view, mind, single.candidates(view))
    if topic == Topic.EVENT_ORDER:
        for number in range(view.question.count):
            mind.ranks[number] = urgency(view, view.hand[view.question.options[number]])
        return share_out_events(view, mind)
    return choices.best_option(view, mind)


@kernel
def prefer_the_fresh(view: View, mind: Mind) -> None:
    agency, rules = view.agency, view.box.rules
    start = 0
    while reaches(agency.members | agency.trainees | agency.guests, start):
        tires = exceeding(load(agency.assignments, start), spread(rules.free_assignments - 1))
        fatigue = load(agency.fatigue, start) + only(tires, spread(rules.fatigue_per_assignment))
        strain = lesser(fatigue, spread(KEENEST)) * spread(PER_FATIGUE)
        fragile = exceeding(load(agency.injuries, start), spread(rules.injuries_to_retire - 2))
        reluctance = strain + only(fragile, strain) + spread(TRAINEES_FIRST)
        keenness = spread(KEENEST) - only(agency.members >> start, reluctance)
        store(mind.keenness, start, greater(keenness, spread(LEAST_KEEN)))
        start += WIDTH


@kernel
def team_if_worth_it(view: View, mind: Mind, candidates: int) -> int:
    team = find_team(view, mind, teams.needs_of(view, mind.desk), candidates)
    if not above(view.agency.fatigue, team, 1):
        return team
    figures = view.offers[mind.desk.offer].figures
    gain = values.worth_of_influence(view, figures[Figure.REWARD])
    loss = values.worth_of_influence(view, -figures[Figure.PENALTY])
    return team if values.cost_of_sending(view, mind, team) <= gain - loss else 0


@kernel
def order_singers(view: View, mind: Mind, left: int) -> int:
    """Those who close the single's needs first, and then the rest."""
    traits, needs = view.agency.traits, teams.needs_of(view, mind.desk)
    bound = view.agency.team
    lack = gaps.gaps_of(
        needs, teams.sums_of(traits, bound, 0) if bound else Sums(0, 0, 0, 0, 0, 0, 0)
    )
    named = 0
    while left:
        place, able, finishers = best_addition(traits, mind, lack, left, PLACES, True)
        if not able:
            break
        mind.order[named], named, left = place, named + 1, left ^ bit(place)
        if includes(finishers, place):
            break
        lack = gaps.with_person(lack, traits, place)
    return list_in_order(mind, left, named)


@kernel
def share_out_events(view: View, mind: Mind) -> int:
    """Line the events up by their `ranks`, and deal them to the two turns like a draft."""
    question, count = view.question, view.question.count
    now, later = 0, min(view.events_left, count)
    now_end = later
    for number in range(count):
        mind.ranks[number] = number - mind.ranks[number] * HAND
    for number in range(count):
        mind.line[count_below(mind.ranks, count, mind.ranks[number])] = question.options[number]
    for rank in range(count):
        is_first_pick = (rank + 1) & 2 == 0  # now, later, later, now, now...
        goes_now = later == count or (now < now_end and is_first_pick)
        mind.order[now if goes_now else later] = mind.line[rank]
        now, later = now + goes_now, later + (not goes_now)
    return count


@kernel
def urgency(view: View, card: int) -> int:
    """New strength comes before the jobs, and what may do harm comes after them."""
    event = view.box.events[max(card, 0)]
    known = event.tenths_of_jobs + STRENGTH_FIRST * event.strengthens
    return FACE_DOWN_TENTHS_OF_JOBS if card == NO_CARD else known
