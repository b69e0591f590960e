"""A8 and steps 4 and 5 of A11: assignments, rest and the roll for injury."""

from cards import limits
from cards.akb.effects.terms import Moment
from simulator.akb import careers, dice, roster
from simulator.akb.dice import Purpose
from simulator.akb.effects import groups, triggers
from simulator.akb.journal import Entry, note, note_each
from simulator.akb.runtime_errors import Limit, LimitExceeded
from simulator.akb.state import Agency, Game, View
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import includes, pop_first
from simulator.places import above, add, clear


@inlined
def assign_team(game: Game) -> None:
    agency, rules = game.public.agency, game.public.box.rules
    add(agency.assignments, agency.team, 1)
    triggers.fire_for_each(game, Moment.IS_ASSIGNED, agency.team)
    if rules.fatigue_per_assignment > 0:
        tiring = above(agency.assignments, agency.team & agency.members, rules.free_assignments)
        tiring = triggers.fire_for_each(game, Moment.WOULD_TIRE, tiring)
        add(agency.fatigue, tiring, rules.fatigue_per_assignment)
        if above(agency.fatigue, agency.members, limits.VALUE):
            raise LimitExceeded(Limit.VALUE)
        note_each(game.journal, Entry.TIRED, agency.person, tiring, agency.fatigue)


@kernel
def rest(game: Game) -> None:
    agency = game.public.agency
    resting = above(agency.fatigue, agency.members, 0) & ~above(
        agency.assignments, agency.members, 0
    )
    clear(agency.fatigue, resting)
    note_each(game.journal, Entry.RESTED, agency.person, resting, agency.fatigue)


@kernel
def recover(game: Game) -> None:
    agency = game.public.agency
    still_injured = above(agency.injured_until, agency.injured, game.public.turn)
    recovered = agency.injured & ~still_injured
    agency.injured = still_injured
    note_each(game.journal, Entry.RECOVERED, agency.person, recovered, agency.fatigue)


@kernel
def at_risk(agency: Agency) -> int:
    return above(agency.fatigue, agency.members & ~agency.injured, 0)


@kernel
def roll_for_injuries(game: Game) -> None:
    view, scratch = game.public, game.scratch
    key, rolling = dice.key_for(game, Purpose.INJURY), at_risk(view.agency)
    if not game.journal.recording and not could_matter(view, key, rolling):
        return
    start = groups.push_places(view, scratch, rolling)
    for position in range(start, scratch.top):
        if roster.is_among(view, scratch.people[position], at_risk(view.agency)):
            roll_for_injury(game, scratch.people[position], key)
    scratch.top = start


@kernel
def could_matter(view: View, key: int, rolling: int) -> bool:
    """A quick test of whether any roll injures or fires a trigger. In most turns none does."""
    agency, found = view.agency, includes(view.active_moments, Moment.ROLLS_FOR_INJURY)
    rolling = above(agency.fatigue, rolling, view.box.rules.injury_dice - 1)
    while rolling:
        place, rolling = pop_first(rolling)
        found |= dice_of(view, key, agency.person[place]) <= agency.fatigue[place]
    return found


@kernel
def dice_of(view: View, key: int, person: int) -> int:
    rules = view.box.rules
    return dice.roll(dice.tie_key(view, key, person), rules.injury_dice, rules.injury_die_sides)


@not_inlined
def roll_for_injury(game: Game, person: int, key: int) -> None:
    view = game.public
    game.injury_roll = dice_of(view, key, person)
    triggers.fire(game, Moment.ROLLS_FOR_INJURY, person)
    if roster.is_among(view, person, view.agency.members):
        fatigue = view.agency.fatigue[view.careers[person].place]
        note(game.journal, Entry.INJURY_ROLL, person, game.injury_roll, fatigue)
        if game.injury_roll <= fatigue:
            careers.injure(game, person)
