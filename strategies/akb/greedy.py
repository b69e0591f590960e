"""The default player: sensible about the move in front of her, and looking no further."""

from cards.effects.terms import Figure
from simulator.akb import roster, single, teams
from simulator.akb.box import NO_CARD
from simulator.akb.state import Mind, Topic, View
from simulator.compiling import kernel
from simulator.compiling.lanes import WIDTH, exceeding, greater, lesser, load, only, spread, store
from simulator.compiling.words import bit, pop_first, size_of
from simulator.places import above, reaches
from strategies.akb import choices, values
from strategies.akb.plain import list_in_order
from strategies.akb.quick_search import KEENEST, best_addition, find_team

PER_FATIGUE = 40  # keenness lost; twice that if an injury would retire her
TRAINEES_FIRST = 32
LEAST_KEEN = 16
FACE_DOWN_JOBS = 0.8  # a guess at what an unseen event brings


@kernel
def greedy(view: View, mind: Mind) -> int:
    """Does each job that she can with the freshest people, unless the risk outweighs the stakes."""
    topic = view.question.topic
    if topic == Topic.TEAM:
        prefer_the_fresh(view, mind)
        return team_if_worth_it(view, mind, roster.available(view))
    if topic == Topic.SINGLE:
        prefer_the_fresh(view, mind)
        return order_singers(view, mind)
    if topic == Topic.EVENT_ORDER:
        return share_out_jobs(view, mind)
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
def order_singers(view: View, mind: Mind) -> int:
    """Those who close the single's needs first, and then the rest."""
    traits, needs = view.agency.traits, teams.needs_of(view, mind.desk)
    sums = teams.sums_of(traits, view.agency.team, 0)
    left, named = single.candidates(view), 0
    while left and (named == 0 or teams.shortfall(needs, sums) > 0):
        place = mind.order[named] = best_addition(view, mind, needs, sums, left, True)
        sums = teams.with_person(sums, traits, place)
        left ^= bit(place)
        named += 1
    return list_in_order(mind, left, named)


@kernel
def share_out_jobs(view: View, mind: Mind) -> int:
    """Give both turns about as many jobs. In a turn, new strength comes before the jobs."""
    now, load_now, load_later = 0, 0.0, 0.0
    room_now = view.events_left
    room_later = size_of(view.unresolved) - room_now
    rest = view.unresolved
    if room_later <= 0:
        now, rest = rest, 0
    while rest:
        position = busiest(view, rest)
        rest ^= bit(position)
        card = view.hand[position]
        is_wanted = card != NO_CARD and view.box.events[card].strengthens
        if room_later == 0 or (room_now > 0 and (is_wanted or load_now <= load_later)):
            now, room_now, load_now = now | bit(position), room_now - 1, load_now + jobs(view, card)
        else:
            room_later, load_later = room_later - 1, load_later + jobs(view, card)
    return list_in_order(mind, view.unresolved & ~now, order_in_turn(view, mind, now))


@kernel
def jobs(view: View, card: int) -> float:
    return FACE_DOWN_JOBS if card == NO_CARD else view.box.events[card].jobs


@kernel
def busiest(view: View, positions: int) -> int:
    best, most = 0, -1.0
    while positions:
        position, positions = pop_first(positions)
        card = view.hand[position]
        if jobs(view, card) > most:
            best, most = position, jobs(view, card)
    return best


@kernel
def order_in_turn(view: View, mind: Mind, positions: int) -> int:
    early = working = 0
    rest = positions
    while rest:
        position, rest = pop_first(rest)
        card = view.hand[position]
        if card != NO_CARD and view.box.events[card].strengthens:
            early |= bit(position)
        elif jobs(view, card) > 0:
            working |= bit(position)
    length = list_in_order(mind, working, list_in_order(mind, early, 0))
    return list_in_order(mind, positions & ~early & ~working, length)
