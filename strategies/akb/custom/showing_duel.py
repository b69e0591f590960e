"""Copies the other side of the table, and the draft, onto the notepad."""

from cards.effects.terms import Trait
from simulator.akb import draft, roster
from simulator.akb.state import Topic, View
from simulator.jit import kernel
from simulator.jit.words import includes, pop_first, size_of
from strategies.akb.custom.notepad import Notepad, Placement
from strategies.akb.custom.showing import show_event


@kernel
def show_duel(view: View, pad: Notepad) -> None:
    """In a solo game, blanks."""
    pad.seat, pad.players = view.seat + 1, view.players
    pad.opponent_influence = pad.rival_count = pad.rival_event_count = 0
    pad.placement_count = pad.opening_count = 0
    is_drafting = view.drafted > 0 and view.open_offers > 0
    pad.opponent_passed = is_drafting and view.rival_has_passed
    if view.players == 2:
        pad.opponent_influence = view.rival.influence
        show_rivals(view, pad)
        show_rival_events(view, pad)
    for offer in range(view.drafted if is_drafting else 0):
        show_placements(view, pad, offer)


@kernel
def show_rivals(view: View, pad: Notepad) -> None:
    rival, traits = view.rival, view.rival.traits
    pad.rival_count, available = rival.size, roster.available_in(view, rival)
    for place in range(rival.size):
        to = pad.rivals[place]
        to.number, to.card = place, view.box.people[rival.person[place]].identity
        to.sing, to.dance = traits[Trait.SING, place], traits[Trait.DANCE, place]
        to.act, to.variety = traits[Trait.ACT, place], traits[Trait.VARIETY, place]
        to.looks, to.popularity = traits[Trait.LOOKS, place], traits[Trait.POPULARITY, place]
        to.fatigue, to.assignments = rival.fatigue[place], rival.assignments[place]
        to.injuries = rival.injuries[place]
        to.member, to.available = includes(rival.members, place), includes(available, place)


@kernel
def show_rival_events(view: View, pad: Notepad) -> None:
    pad.rival_event_count, rest = size_of(view.rival_unresolved), view.rival_unresolved
    for number in range(pad.rival_event_count):
        position, rest = pop_first(rest)
        show_event(view, pad.rival_events[number], position, view.rival_hand[position])


@kernel
def show_placements(view: View, pad: Notepad, offer: int) -> None:
    placed = view.offers[offer].team
    while placed:
        place, placed = pop_first(placed)
        write(pad.placements[pad.placement_count], offer, place, view.offers[offer].claimant)
        pad.placement_count += 1
    free = draft.can_join(view, offer) if view.question.topic == Topic.PLACEMENT else 0
    while free:
        place, free = pop_first(free)
        write(pad.openings[pad.opening_count], offer, place, view.seat)
        pad.opening_count += 1


@kernel
def write(to: Placement, offer: int, place: int, seat: int) -> None:
    to.job, to.person, to.seat = offer, place, seat + 1
