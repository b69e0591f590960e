"""A8 and steps 4 and 5 of A11: assignments, rest and the roll for injury."""

from cards import limits
from cards.akb.effects.terms import Cause, Moment, Trait
from simulator.akb import careers, dice, roster, teams
from simulator.akb.dice import Purpose
from simulator.akb.effects import changes, groups, traits, triggers
from simulator.akb.journal import Entry, is_recording, note, note_each
from simulator.akb.runtime_errors import Limit, LimitExceeded
from simulator.akb.state import Agency, Game, View
from simulator.chance import fold_salt
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import pop_first
from simulator.jit.control import unlikely
from simulator.places import above, add, clear


@inlined
def assign_team(game: Game, cause: int) -> None:
    agency, rules = game.public.agency, game.public.box.rules
    add(agency.assignments, agency.team, 1)
    triggers.fire_for_each(game, Moment.IS_ASSIGNED, agency.team)
    tiring = above(agency.assignments, agency.team & agency.members, rules.free_assignments)
    if rules.fatigue_per_assignment > 0:
        tiring = triggers.fire_for_each(game, Moment.WOULD_TIRE, tiring)
        if changes.are_awaited(game.public, changes.OF_FATIGUE):
            changes.change_markers(game, tiring, Trait.FATIGUE, rules.fatigue_per_assignment, cause)
            return
        add(agency.fatigue, tiring, rules.fatigue_per_assignment)
        if above(agency.fatigue, tiring, limits.VALUE):
            raise LimitExceeded(Limit.VALUE)
        note_each(game.journal, Entry.TIRED, agency.person, tiring, agency.fatigue)


@not_inlined
def assign_picked(game: Game) -> None:
    """An effect's `assign`. As for a job, the sums are counted before anyone tires."""
    view, scratch = game.public, game.scratch
    team = view.agency.team = traits.flagged(view, scratch, Trait.PICKED)
    note_each(game.journal, Entry.SENT, view.agency.person, team, view.agency.fatigue)
    teams.write_sums(view, scratch, view.counted, 0)
    assign_team(game, changes.cause_of_effect(view, scratch))
    view.agency.team = 0


@kernel
def rest(game: Game) -> None:
    agency = game.public.agency
    resting = above(agency.fatigue, agency.members, 0) & ~above(
        agency.assignments, agency.members, 0
    )
    if changes.are_awaited(game.public, changes.OF_FATIGUE):
        changes.change_markers(game, resting, Trait.FATIGUE, 0, Cause.REST)
        return
    clear(agency.fatigue, resting)
    note_each(game.journal, Entry.RESTED, agency.person, resting, agency.fatigue)


@kernel
def recover(game: Game) -> None:
    agency = game.public.agency
    due = agency.injured & ~above(agency.injured_until, agency.injured, game.public.turn)
    recovered = triggers.fire_for_each(game, Moment.WOULD_RECOVER, due)
    agency.injured &= ~recovered
    note_each(game.journal, Entry.RECOVERED, agency.person, recovered, agency.fatigue)


@kernel
def at_risk(agency: Agency) -> int:
    return above(agency.fatigue, agency.members & ~agency.injured, 0)


@kernel
def roll_for_injuries(game: Game) -> None:
    view, scratch = game.public, game.scratch
    if not unlikely(is_recording(game.journal) or could_matter(game)):
        return
    start = groups.push_places(view, scratch, at_risk(view.agency))
    for position in range(start, scratch.top):
        if roster.is_among(view, scratch.people[position], at_risk(view.agency)):
            roll_for_injury(game, scratch.people[position])
    scratch.top = start


@kernel
def could_matter(game: Game) -> bool:
    """A quick test of whether any roll injures or fires a trigger. In most turns none does."""
    view, agency = game.public, game.public.agency
    rolling = at_risk(agency)
    if rolling & triggers.listeners(view, Moment.ROLLS_FOR_INJURY):
        return True
    rolling = above(agency.fatigue, rolling, view.box.rules.injury_dice - 1)
    key, found = dice.key_for(game, Purpose.INJURY) if rolling else 0, False
    while rolling:
        place, rolling = pop_first(rolling)
        found |= dice_of(view, key, place) <= agency.fatigue[place]
    return found


@kernel
def dice_of(view: View, key: int, place: int) -> int:
    rules = view.box.rules
    return dice.roll(
        fold_salt(key, view.faces.salt[place]), rules.injury_dice, rules.injury_die_sides
    )


@not_inlined
def roll_for_injury(game: Game, person: int) -> None:
    view, key = game.public, dice.key_for(game, Purpose.INJURY)
    game.injury_roll = dice_of(view, key, view.careers[person].place)
    is_spared = triggers.fire(game, Moment.ROLLS_FOR_INJURY, person)
    if not is_spared and roster.is_among(view, person, view.agency.members):
        fatigue = view.agency.fatigue[view.careers[person].place]
        note(game.journal, Entry.INJURY_ROLL, person, game.injury_roll, fatigue)
        if game.injury_roll <= fatigue:
            careers.injure(game, person)
