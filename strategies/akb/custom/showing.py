"""Copies what a player sees onto the notepad."""

from cards.effects.terms import Deck, Figure, Trait
from simulator.akb import calendar, roster, single
from simulator.akb.box import NO_CARD, NO_LIMIT, NO_NODE, NOBODY
from simulator.akb.state import Mind, Settling, Topic, View
from simulator.chance import fold
from simulator.jit import inlined, kernel
from simulator.jit.words import includes, pop_first, size_of
from simulator.places import PLACES
from strategies.akb import outlook
from strategies.akb.custom.notepad import Event, Job, Notepad, Person
from strategies.custom.views import luck_of


@kernel
def show_all(view: View, mind: Mind, pad: Notepad) -> None:
    agency, rules = view.agency, view.box.rules
    pad.turn, pad.last_turn = view.turn, rules.turns
    pad.influence, pad.target = agency.influence, rules.target
    pad.election, pad.has_job = calendar.is_election(view), mind.desk.settling != Settling.NOTHING
    key = fold(mind.chance, view.question.number)
    if view.drafted and view.question.topic == Topic.TEAM:  # one placement may ask for several
        key = fold(key, mind.desk.offer)
    pad.luck = luck_of(key)
    pad.people_count, available = agency.size, roster.available(view)
    for place in range(agency.size):
        show_person(view, pad.people[place], place, available)
        pad.people[place].number = place
    show_jobs(view, mind, pad)
    show_events(view, pad)
    show_candidates(view, mind, pad, available)
    show_options(view, mind, pad)


@inlined
def show_person(view: View, to: Person, place: int, available: int) -> None:
    agency, person = view.agency, view.agency.person[place]
    to.card, to.upgraded = view.box.people[person].identity, view.careers[person].upgraded
    to.sing, to.dance = agency.traits[Trait.SING, place], agency.traits[Trait.DANCE, place]
    to.act, to.variety = agency.traits[Trait.ACT, place], agency.traits[Trait.VARIETY, place]
    to.looks = agency.traits[Trait.LOOKS, place]
    to.popularity = agency.traits[Trait.POPULARITY, place]
    to.fatigue, to.assignments = agency.fatigue[place], agency.assignments[place]
    to.injuries, to.worth = agency.injuries[place], 0.0
    to.member, to.available = includes(agency.members, place), includes(available, place)


@kernel
def show_outsider(view: View, to: Person, person: int) -> None:
    """Someone who has left, or has yet to join."""
    to.card, to.upgraded = view.box.people[person].identity, view.careers[person].upgraded
    to.sing = roster.printed(view, person, Trait.SING)
    to.dance = roster.printed(view, person, Trait.DANCE)
    to.act = roster.printed(view, person, Trait.ACT)
    to.variety = roster.printed(view, person, Trait.VARIETY)
    to.looks = roster.printed(view, person, Trait.LOOKS)
    to.popularity, to.worth = view.careers[person].recorded_popularity, 0.0
    to.fatigue = to.assignments = to.injuries = 0
    to.member = to.available = False


@kernel
def show_jobs(view: View, mind: Mind, pad: Notepad) -> None:
    pad.job_count = view.open_offers
    for number in range(view.open_offers):
        show_job(view, pad.jobs[number], view.waiting[number], Settling.JOB)
        pad.jobs[number].number = number
    show_job(view, pad.job, mind.desk.offer, mind.desk.settling)


@kernel
def show_job(view: View, to: Job, offer: int, settling: int) -> None:
    """With nothing being settled, a blank."""
    figures, card = view.offers[offer].figures, view.offers[offer].card
    shown = 0 if settling == Settling.NOTHING else 1
    to.number = -1
    to.card = job_identity(view, view.offers[offer].copy) if settling == Settling.JOB else NO_CARD
    to.spotlight = view.box.jobs[card].spotlight if settling == Settling.JOB else NOBODY
    to.sing, to.dance = shown * figures[Figure.SING], shown * figures[Figure.DANCE]
    to.act, to.variety = shown * figures[Figure.ACT], shown * figures[Figure.VARIETY]
    to.looks, to.popularity = shown * figures[Figure.LOOKS], shown * figures[Figure.POPULARITY]
    to.reward, to.penalty = shown * figures[Figure.REWARD], shown * figures[Figure.PENALTY]
    to.limit = figures[Figure.LIMIT] if shown and figures[Figure.LIMIT] != NO_LIMIT else PLACES
    to.claimant = to.placed = 0
    if view.drafted and settling == Settling.JOB and view.offers[offer].claimant != NOBODY:
        to.claimant, to.placed = view.offers[offer].claimant + 1, size_of(view.offers[offer].team)


@kernel
def job_identity(view: View, copy: int) -> int:
    """That of the card's first copy."""
    deck = view.box.decks[Deck.JOBS]
    while copy > 0 and deck.card[copy - 1] == deck.card[copy]:
        copy -= 1
    return deck.identity[copy]


@kernel
def show_events(view: View, pad: Notepad) -> None:
    """In the order planned; or as drawn, while that order is being asked for."""
    pad.event_count = size_of(view.unresolved)
    pad.events_now = min(view.events_left, pad.event_count)
    for number in range(pad.event_count):
        position = view.plan[view.plan_step + number]
        if view.question.topic == Topic.EVENT_ORDER:
            position = view.question.options[number]
        show_event(view, pad.events[number], position, view.hand[position])


@kernel
def show_event(view: View, to: Event, position: int, card: int) -> None:
    to.number, to.card, to.jobs = position, NO_CARD, 0.0
    if card != NO_CARD:
        to.card, to.jobs = view.box.source_identity[card], view.box.events[card].tenths_of_jobs / 10


@kernel
def is_about_people(topic: int) -> bool:
    return Topic.SPOTLIGHT <= topic <= Topic.PERSON


@kernel
def show_candidates(view: View, mind: Mind, pad: Notepad, available: int) -> None:
    question = view.question
    pad.candidate_count, pad.may_stop = 0, False
    singers = single.candidates(view) if question.topic == Topic.SINGLE else 0
    while singers:
        place, singers = pop_first(singers)
        pad.candidates[pad.candidate_count] = pad.people[place]
        pad.candidate_count += 1
    for number in range(question.count if is_about_people(question.topic) else 0):
        person, to = question.options[number], pad.candidates[number]
        if person == NOBODY:
            pad.may_stop = True
            break
        if view.careers[person].place == NOBODY:
            show_outsider(view, to, person)
        else:
            show_person(view, to, view.careers[person].place, available)
        to.number, pad.candidate_count = number, number + 1
        if question.topic == Topic.PERSON:
            to.worth = outlook.worth_of_naming(view, mind, person)
            to.worth -= outlook.worth_of_naming(view, mind, NOBODY)


@kernel
def show_options(view: View, mind: Mind, pad: Notepad) -> None:
    question, nodes = view.question, view.box.nodes
    pad.option_count = printed = 0
    option = nodes[question.step].body if question.topic == Topic.OPTION else NO_NODE
    while option != NO_NODE:
        if pad.option_count < question.count and option == question.options[pad.option_count]:
            to = pad.options[pad.option_count]
            to.number, to.worth = printed, outlook.worth_of_option(view, mind, option)
            pad.option_count += 1
        option, printed = nodes[option].next, printed + 1
