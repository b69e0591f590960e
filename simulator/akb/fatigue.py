"""A8 and steps 4 and 5 of A11: assignments, rest and the roll for injury."""

from cards.effects.terms import Moment
from simulator.akb import careers, dice, roster
from simulator.akb.breaches import within_limit
from simulator.akb.dice import Purpose
from simulator.akb.effects import groups, triggers
from simulator.akb.journal import Entry, note, note_each
from simulator.akb.state import Agency, Game
from simulator.compiling import kernel
from simulator.places import above, add, clear, highest


@kernel
def assign_team(game: Game) -> None:
    agency, rules = game.public.agency, game.public.box.rules
    add(agency.assignments, agency.team, 1)
    triggers.fire_for_each(game, Moment.IS_ASSIGNED, agency.team)
    if rules.fatigue_per_assignment > 0:
        tiring = above(agency.assignments, agency.team & agency.members, rules.free_assignments)
        tiring = triggers.fire_for_each(game, Moment.WOULD_TIRE, tiring)
        add(agency.fatigue, tiring, rules.fatigue_per_assignment)
        within_limit(highest(agency.fatigue, tiring))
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
    view, desk = game.public, game.desk
    key = dice.key_for(game, Purpose.INJURY)
    start = groups.push_places(view, desk, at_risk(view.agency))
    for position in range(start, desk.top):
        if roster.is_among(view, desk.people[position], at_risk(view.agency)):
            roll_for_injury(game, desk.people[position], key)
    desk.top = start


@kernel
def roll_for_injury(game: Game, person: int, key: int) -> None:
    view, rules = game.public, game.public.box.rules
    her_key = dice.luck_of(view, key, person)
    game.injury_roll = dice.roll(her_key, rules.injury_dice, rules.injury_die_sides)
    triggers.fire(game, Moment.ROLLS_FOR_INJURY, person)
    if roster.is_among(view, person, view.agency.members):
        fatigue = view.agency.fatigue[view.careers[person].place]
        note(game.journal, Entry.INJURY_ROLL, person, game.injury_roll, fatigue)
        if game.injury_roll <= fatigue:
            careers.injure(game, person)
