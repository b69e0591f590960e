"""Reads a person's traits, whether she is in play or has left."""

from cards.akb.effects.terms import RARITIES, Trait
from simulator.akb import roster
from simulator.akb.box import ATTRIBUTES, NOBODY
from simulator.akb.state import Scratch, View
from simulator.jit import inlined, kernel
from simulator.jit.bits import includes
from simulator.jit.records import Longs

RED = RARITIES["red"]


@inlined
def trait_of(view: View, scratch: Scratch, person: int, trait: int) -> int:
    place = view.careers[person].place
    if trait <= Trait.POPULARITY and place != NOBODY:
        return int(view.agency.traits[trait, place])
    if trait == Trait.FATIGUE and place != NOBODY:
        return int(view.agency.fatigue[place])
    if trait == Trait.ERA:
        return view.box.people[person].era
    if trait == Trait.RARITY:
        return RED if view.careers[person].upgraded else view.box.people[person].rarity
    if trait == Trait.TRAINEE:
        return int(person >= view.box.member_cards)
    if trait == Trait.SELF:
        return int(person == scratch.owner)
    if trait == Trait.PICKED:
        return int(is_picked(scratch, person))
    if place == NOBODY:
        return trait_after_leaving(view, person, trait)
    return trait_in_play(view, scratch, place, trait)


@kernel
def trait_in_play(view: View, scratch: Scratch, place: int, trait: int) -> int:
    agency = view.agency
    if trait == Trait.TOTAL:
        return roster.attribute_total(agency, place)
    if trait == Trait.SENIORITY:
        return int(view.turn - agency.joined[place])
    if trait == Trait.ASSIGNMENTS:
        return int(agency.assignments[place])
    if trait == Trait.INJURED:
        return int(includes(agency.injured, place))
    if trait == Trait.RECOVERED:
        return int(agency.injuries[place] > 0 and not includes(agency.injured, place))
    if trait == Trait.AVAILABLE:
        return int(includes(roster.available(view), place))
    return int(includes(team_in_question(view, scratch), place))


@kernel
def trait_after_leaving(view: View, person: int, trait: int) -> int:
    if trait == Trait.POPULARITY:
        return view.careers[person].recorded_popularity
    result = 0
    for attribute in range(ATTRIBUTES):
        if trait == attribute or trait == Trait.TOTAL:
            result += roster.printed(view, person, attribute)
    return result


@kernel
def is_picked(scratch: Scratch, person: int) -> bool:
    found = False
    for position in range(scratch.picked_start, scratch.picked_stop):
        found |= scratch.people[position] == person
    return found


@kernel
def team_in_question(view: View, scratch: Scratch) -> int:
    """The team being counted, which a strategy may only be trying out; or else the one sent."""
    return scratch.team_counted or view.agency.team


@kernel
def has_tag(tags: Longs, tag: int) -> bool:
    return includes(tags[tag >> 6], tag & 63)
