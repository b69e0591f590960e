"""The effects that reach across the table. In a solo game they do nothing."""

from cards import limits
from cards.effects.terms import Moment
from simulator.akb import careers, roster
from simulator.akb.box import NOBODY
from simulator.akb.effects import lasting, scopes, steps, triggers
from simulator.akb.journal import Entry, note
from simulator.akb.seats import hand_over, rival_of
from simulator.akb.state import SUMMED_TRAITS, Agency, Game, Pile
from simulator.jit import kernel, rare
from simulator.jit.words import bit, includes


@rare
def run_as_opponent(game: Game, body: int) -> None:
    """Of the words in use, only `that` goes across; and a skill's owner, to be lent a skill."""
    if game.public.players == 1:
        return
    desk, rival = game.desk, hand_over(game)
    outer = scopes.scope_of(rival.desk)
    scopes.open_scope(rival.desk, desk.source, NOBODY)
    rival.desk.owner, rival.desk.remembered = desk.owner, desk.remembered
    steps.run_block(rival, body)
    scopes.restore(rival.desk, outer)
    hand_over(rival)


@rare
def lend_across(game: Game, person: int) -> bool:
    """Her skill, to the opponent's member whose own skill is running."""
    owner, rival = game.desk.owner, rival_of(game)
    if game.public.players == 1 or not roster.is_among(
        rival.public, owner, rival.public.agency.members
    ):
        return False
    lasting.begin_skill(hand_over(game), person, owner, game.public.turn)
    hand_over(rival)
    return True


@rare
def change_sides(game: Game, person: int) -> None:
    """She takes her card and markers with her, and joins anew. It is no graduation."""
    view, rival = game.public, rival_of(game)
    if view.players == 1 or not roster.is_among(
        view, person, view.agency.members | view.agency.trainees
    ):
        return
    upgraded = rival.public.careers[person].upgraded = view.careers[person].upgraded
    place = roster.give_place(rival.public, person)
    carry_markers(view.agency, view.careers[person].place, rival.public.agency, place)
    careers.leave(game, person, Pile.IN_PLAY)
    lasting.end_skills(view, person)
    note(game.journal, Entry.CHANGED_SIDES, person, 0, 0)
    hand_over(game)
    if upgraded:
        lasting.begin_skill(rival, person, person, limits.TURNS)
    triggers.fire(rival, Moment.JOINS, person)
    careers.promote(rival)
    hand_over(rival)


@kernel
def carry_markers(agency: Agency, place: int, to: Agency, her_place: int) -> None:
    for trait in range(SUMMED_TRAITS):
        to.traits[trait, her_place] = agency.traits[trait, place]
    to.fatigue[her_place], to.injuries[her_place] = agency.fatigue[place], agency.injuries[place]
    to.assignments[her_place] = agency.assignments[place]
    to.injured_until[her_place] = agency.injured_until[place]
    to.benched_until[her_place] = agency.benched_until[place]
    to.members |= bit(her_place) if includes(agency.members, place) else 0
    to.trainees |= bit(her_place) if includes(agency.trainees, place) else 0
    to.injured |= bit(her_place) if includes(agency.injured, place) else 0
    to.benched |= bit(her_place) if includes(agency.benched, place) else 0
