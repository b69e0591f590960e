"""The effects that act on the opponent. In a solo game they do nothing."""

from cards.akb.effects.terms import Moment
from simulator.akb import calendar, careers, counters, roster
from simulator.akb.box import NOBODY
from simulator.akb.effects import lasting, scopes, steps, triggers
from simulator.akb.journal import Entry, note
from simulator.akb.state import SUMMED_TRAITS, Agency, Game, Pile
from simulator.akb.two_players import hand_over, is_duel, rival_of
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import bit, includes


@not_inlined
def run_as_opponent(game: Game, body: int) -> None:
    """Of the scope, the opponent gets only `that` and a skill's owner, who may borrow a skill."""
    if not is_duel(game):
        return
    scratch, rival = game.scratch, hand_over(game)
    outer = scopes.scope_of(rival.scratch)
    scopes.open_scope(rival.scratch, scratch.source, NOBODY)
    rival.scratch.owner, rival.scratch.remembered = scratch.owner, scratch.remembered
    steps.run_block(rival, body)
    scopes.restore(rival.scratch, outer)
    hand_over(rival)


@not_inlined
def lend_across(game: Game, skill: int) -> bool:
    """Lend a skill to the opponent's member or trainee whose own skill is running."""
    owner, rival = game.scratch.owner, rival_of(game)
    hers = rival.public.agency.members | rival.public.agency.trainees
    if not is_duel(game) or not roster.is_among(rival.public, owner, hers):
        return False
    lasting.begin_text(hand_over(game), skill, owner, calendar.this_turn(game.public))
    hand_over(rival)
    return True


@not_inlined
def change_sides(game: Game, person: int) -> None:
    """She joins the opponent with her card and markers. This is not a graduation."""
    view, rival = game.public, rival_of(game)
    if not is_duel(game) or not careers.is_let_go(game, person):
        return
    rival.public.careers[person].upgraded = view.careers[person].upgraded
    place = roster.give_place(rival.public, person)
    carry_markers(view.agency, view.careers[person].place, rival.public.agency, place)
    counters.carry_over(view, rival.public, person)
    careers.leave(game, person, Pile.IN_PLAY)
    lasting.end_skills(view, person)
    note(game.journal, Entry.CHANGED_SIDES, person, 0, 0)
    hand_over(game)
    lasting.begin_her_skill(rival, person)
    triggers.fire(rival, Moment.JOINS, person)
    careers.promote(rival)
    hand_over(rival)


@kernel
def carry_markers(agency: Agency, place: int, to: Agency, new_place: int) -> None:
    for trait in range(SUMMED_TRAITS):
        to.traits[trait, new_place] = agency.traits[trait, place]
    to.fatigue[new_place], to.injuries[new_place] = agency.fatigue[place], agency.injuries[place]
    to.assignments[new_place] = agency.assignments[place]
    to.injured_until[new_place] = agency.injured_until[place]
    to.benched_until[new_place] = agency.benched_until[place]
    to.members |= bit(new_place) if includes(agency.members, place) else 0
    to.trainees |= bit(new_place) if includes(agency.trainees, place) else 0
    to.injured |= bit(new_place) if includes(agency.injured, place) else 0
    to.benched |= bit(new_place) if includes(agency.benched, place) else 0
