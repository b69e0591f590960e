"""Gains and losses that a trigger can alter or cancel: of influence, popularity and fatigue."""

from cards.akb.effects.terms import Cause, Flow, Moment, Trait
from simulator.akb import counters, roster
from simulator.akb.box import FIRST_RULE, FIRST_SKILL, NOBODY
from simulator.akb.effects import groups, triggers
from simulator.akb.influence import gain_influence
from simulator.akb.journal import Entry, note
from simulator.akb.runtime_errors import within_limit
from simulator.akb.state import Game, Scratch, View
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.control import is_lean, unlikely

OF_INFLUENCE = 1 << Moment.INFLUENCE_WOULD_RISE | 1 << Moment.INFLUENCE_WOULD_FALL
OF_INFLUENCE |= 1 << Flow.GAINED | 1 << Flow.LOST
OF_POPULARITY = 1 << Moment.WOULD_GAIN_POPULARITY | 1 << Moment.WOULD_LOSE_POPULARITY
OF_FATIGUE = 1 << Moment.WOULD_GAIN_FATIGUE | 1 << Moment.WOULD_LOSE_FATIGUE


@inlined
def are_awaited(view: View, moments: int) -> bool:
    return not is_lean() and unlikely(view.active_moments & moments != 0)


@kernel
def cause_of_effect(view: View, scratch: Scratch) -> int:
    if scratch.source < FIRST_SKILL:
        return Cause.EVENT
    if is_lean() or scratch.source < FIRST_RULE:
        return Cause.SKILL
    return view.box.texts[scratch.source - FIRST_RULE].cause


@not_inlined
def altered(game: Game, moment: int, person: int, size: int, cause: int) -> int:
    """The size of a gain or loss once its triggers have fired."""
    view = game.public
    outer_change, outer_cause = view.change, view.cause
    view.change, view.cause = size, cause
    size = 0 if triggers.fire(game, moment, person) else view.change
    view.change, view.cause = outer_change, outer_cause
    return size


@inlined
def change_influence(game: Game, amount: int, cause: int) -> None:
    if are_awaited(game.public, OF_INFLUENCE):
        amount = altered_influence(game, amount, cause)
    gain_influence(game, amount)


@not_inlined
def altered_influence(game: Game, amount: int, cause: int) -> int:
    """What is left of it, which is counted here."""
    view, floor = game.public, game.public.box.rules.influence_floor
    if amount > 0:
        amount = altered(game, Moment.INFLUENCE_WOULD_RISE, NOBODY, amount, cause)
        counters.add(view, Flow.GAINED, NOBODY, amount)
    elif amount < 0 and view.agency.influence > floor:
        amount = -altered(game, Moment.INFLUENCE_WOULD_FALL, NOBODY, -amount, cause)
        counters.add(view, Flow.LOST, NOBODY, min(-amount, view.agency.influence - floor))
    return amount


@kernel
def can_have(view: View, person: int, trait: int) -> bool:
    return roster.is_among(view, person, view.agency.members if trait == Trait.FATIGUE else -1)


@kernel
def marker_of(view: View, person: int, trait: int) -> int:
    agency, place = view.agency, view.careers[person].place
    return int(agency.fatigue[place] if trait == Trait.FATIGUE else agency.traits[trait, place])


@not_inlined
def change_marker(game: Game, person: int, trait: int, amount: int, cause: int) -> None:
    """Her popularity or fatigue. No trigger fires for a change that could not move it."""
    view, is_fatigue = game.public, trait == Trait.FATIGUE
    before = marker_of(view, person, trait)
    if amount > 0 and (is_fatigue or before < view.box.rules.popularity_cap):
        moment = Moment.WOULD_GAIN_FATIGUE if is_fatigue else Moment.WOULD_GAIN_POPULARITY
        amount = altered(game, moment, person, amount, cause)
    elif amount < 0 and before > 0:
        moment = Moment.WOULD_LOSE_FATIGUE if is_fatigue else Moment.WOULD_LOSE_POPULARITY
        amount = -altered(game, moment, person, -amount, cause)
    if not can_have(view, person, trait):
        return
    place, after = view.careers[person].place, marker_of(view, person, trait) + amount
    if is_fatigue:
        view.agency.fatigue[place] = within_limit(max(after, 0))
    else:
        roster.set_popularity(view, place, after)
    note(game.journal, Entry.TRAIT_CHANGED, person, trait, marker_of(view, person, trait))


@not_inlined
def change_markers(game: Game, places: int, trait: int, amount: int, cause: int) -> int:
    """For each in turn; rest takes all her fatigue. Returns the places that they then have."""
    view, scratch = game.public, game.scratch
    start = groups.push_places(view, scratch, places)
    for position in range(start, scratch.top):
        person = scratch.people[position]
        if can_have(view, person, trait):
            hers = -marker_of(view, person, trait) if cause == Cause.REST else amount
            change_marker(game, person, trait, hers, cause)
    return groups.pop_places(view, scratch, start)
