"""Copies what a player sees onto the notepad."""

from cards.effects.terms import Figure, Trait
from simulator.akb import calendar, roster, single
from simulator.akb.box import NO_CARD, NO_LIMIT, NO_NODE, NOBODY
from simulator.akb.effects import traits
from simulator.akb.state import Mind, Settling, Topic, View
from simulator.chance import LARGEST_KEY, fold
from simulator.compiling import inlined, kernel
from simulator.compiling.words import includes, pop_first
from simulator.places import PLACES
from strategies.akb import outlook
from strategies.akb.own.notepad import Job, Notepad, Person


@kernel
def show_all(view: View, mind: Mind, pad: Notepad) -> None:
    agency, rules = view.agency, view.box.rules
    pad.turn, pad.last_turn = view.turn, rules.turns
    pad.influence, pad.target = agency.influence, rules.target
    pad.election, pad.events_now = calendar.is_election(view), view.events_left
    pad.luck = (fold(mind.chance, view.question.number) >> 10) / ((LARGEST_KEY >> 10) + 1)
    pad.people_count, available = agency.size, roster.available(view)
    for place in range(agency.size):
        show_person(view, mind, pad.people[place], agency.person[place], available)
        pad.people[place].number = place
    show_jobs(view, mind, pad)
    show_events(view, pad)
    show_candidates(view, mind, pad, available)
    show_options(view, mind, pad)


@inlined
def show_person(view: View, mind: Mind, to: Person, person: int, available: int) -> None:
    agency, place = view.agency, view.careers[person].place
    to.card, to.upgraded, to.worth = person, view.careers[person].upgraded, 0.0
    to.sing = traits.trait_of(view, mind.desk, person, Trait.SING)
    to.dance = traits.trait_of(view, mind.desk, person, Trait.DANCE)
    to.act = traits.trait_of(view, mind.desk, person, Trait.ACT)
    to.variety = traits.trait_of(view, mind.desk, person, Trait.VARIETY)
    to.looks = traits.trait_of(view, mind.desk, person, Trait.LOOKS)
    to.popularity = traits.trait_of(view, mind.desk, person, Trait.POPULARITY)
    in_play = place != NOBODY
    to.fatigue = agency.fatigue[place] if in_play else 0
    to.assignments = agency.assignments[place] if in_play else 0
    to.injuries = agency.injuries[place] if in_play else 0
    to.member = in_play and includes(agency.members, place)
    to.available = in_play and includes(available, place)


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
    to.number, to.card = -1, card if settling == Settling.JOB else NO_CARD
    to.spotlight = view.box.jobs[card].spotlight if settling == Settling.JOB else NOBODY
    to.sing, to.dance = shown * figures[Figure.SING], shown * figures[Figure.DANCE]
    to.act, to.variety = shown * figures[Figure.ACT], shown * figures[Figure.VARIETY]
    to.looks, to.popularity = shown * figures[Figure.LOOKS], shown * figures[Figure.POPULARITY]
    to.reward, to.penalty = shown * figures[Figure.REWARD], shown * figures[Figure.PENALTY]
    to.limit = figures[Figure.LIMIT] if shown and figures[Figure.LIMIT] != NO_LIMIT else PLACES


@kernel
def show_events(view: View, pad: Notepad) -> None:
    pad.event_count, rest = 0, view.unresolved
    while rest:
        position, rest = pop_first(rest)
        event, card = pad.events[pad.event_count], view.hand[position]
        event.number, event.card = position, card
        event.jobs = 0.0 if card == NO_CARD else view.box.events[card].tenths_of_jobs / 10
        pad.event_count += 1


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
        show_person(view, mind, to, person, available)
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
