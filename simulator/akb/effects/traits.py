"""Reads traits: of sixteen places at once, or of one person, in play or not."""

from cards.akb.effects.terms import UNRANKED, Trait
from simulator.akb import counters, roster
from simulator.akb.box import ATTRIBUTES, FIRST_COUNTER, NOBODY
from simulator.akb.state import Agency, Scratch, View
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import includes
from simulator.jit.control import unlikely
from simulator.jit.lanes import WIDTH, Lanes, broadcast, lane, load, masked
from simulator.jit.records import Longs
from simulator.places import above


@inlined
def at_places(view: View, scratch: Scratch, trait: int, start: int) -> Lanes:
    """The trait of those in play, from the place `start` on."""
    agency = view.agency
    if trait <= Trait.POPULARITY:
        return load(agency.traits[trait], start)
    if trait == Trait.FATIGUE:
        return load(agency.fatigue, start)
    if trait == Trait.TOTAL:
        return totals(agency, start)
    if trait == Trait.SENIORITY:
        return broadcast(view.turn) - load(agency.joined, start)
    if trait == Trait.ASSIGNMENTS:
        return load(agency.assignments, start)
    if trait == Trait.ERA:
        return load(view.faces.era, start)
    if trait == Trait.RARITY:
        return load(view.faces.rarity, start)
    if unlikely(is_kept_by_person(trait)):
        gather(view, scratch, trait)
        return load(scratch.gathered, start)
    return masked(flagged(view, scratch, trait) >> start, broadcast(1))


@kernel
def is_kept_by_person(trait: int) -> bool:
    return Trait.RANK <= trait <= Trait.PRINTED_TOTAL or trait >= FIRST_COUNTER


@not_inlined
def gather(view: View, scratch: Scratch, trait: int) -> None:
    for place in range(view.agency.size):
        scratch.gathered[place] = kept_by_person(view, view.agency.person[place], trait)


@not_inlined
def kept_by_person(view: View, person: int, trait: int) -> int:
    if trait >= FIRST_COUNTER:
        return int(view.counts[counters.index_of(view, person, trait - FIRST_COUNTER)])
    if trait == Trait.RANK:
        rank = int(view.counts[counters.index_of(view, person, view.box.rank_counter)])
        return rank if rank else UNRANKED
    result = 0
    for attribute in range(ATTRIBUTES):
        if trait == Trait.PRINTED_SING + attribute or trait == Trait.PRINTED_TOTAL:
            result += roster.printed(view, person, attribute)
    return result


@inlined
def totals(agency: Agency, start: int) -> Lanes:
    result = broadcast(0)
    for attribute in range(ATTRIBUTES):
        result = result + load(agency.traits[attribute], start)
    return result


@not_inlined
def flagged(view: View, scratch: Scratch, flag: int) -> int:
    """The places of those who have a trait that is either 1 or 0."""
    agency = view.agency
    if flag == Trait.INJURED:
        return agency.injured
    if flag == Trait.RECOVERED:
        return above(agency.injuries, agency.members & ~agency.injured, 0)
    if flag == Trait.AVAILABLE:
        return roster.available(view)
    if flag == Trait.TRAINEE:
        return agency.trainees
    if flag == Trait.IN_TEAM:
        return team_in_question(view, scratch)
    if flag == Trait.SELF:
        return 0 if scratch.owner == NOBODY else roster.place_set(view, scratch.owner)
    picked = 0
    for position in range(scratch.picked_start, scratch.picked_stop):
        picked |= roster.place_set(view, scratch.people[position])
    return picked


@inlined
def trait_of(view: View, scratch: Scratch, person: int, trait: int) -> int:
    place = view.careers[person].place
    if trait <= Trait.POPULARITY and place != NOBODY:
        return int(view.agency.traits[trait, place])
    return any_trait_of(view, scratch, person, trait)


@not_inlined
def any_trait_of(view: View, scratch: Scratch, person: int, trait: int) -> int:
    place = view.careers[person].place
    if place == NOBODY:
        return trait_out_of_play(view, scratch, person, trait)
    return lane(at_places(view, scratch, trait, place & -WIDTH), place & WIDTH - 1)


@kernel
def trait_out_of_play(view: View, scratch: Scratch, person: int, trait: int) -> int:
    if is_kept_by_person(trait):
        return kept_by_person(view, person, trait)
    if trait == Trait.POPULARITY:
        return view.careers[person].recorded_popularity
    if trait == Trait.ERA:
        return view.box.people[person].era
    if trait == Trait.RARITY:
        return roster.rarity_of(view, person)
    if trait == Trait.TRAINEE:
        return int(person >= view.box.member_cards)
    if trait == Trait.SELF:
        return int(person == scratch.owner)
    if trait == Trait.PICKED:
        return int(is_picked(scratch, person))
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
