"""A9 and A10: the single, and the election."""

from cards.akb.effects.terms import Cause, Figure, Moment, Trait
from simulator.akb import calendar, counters, dice, extras, jobs, roster, teams
from simulator.akb.box import BROUGHT, NO_CARD, NOBODY
from simulator.akb.dice import Purpose
from simulator.akb.effects import changes, triggers
from simulator.akb.fatigue import assign_team
from simulator.akb.influence import check_for_win
from simulator.akb.journal import Entry, note
from simulator.akb.questions import ask
from simulator.akb.runtime_errors import AnswerRule, IllegalAnswer
from simulator.akb.state import Decision, Game, Settling, View
from simulator.akb.teams import Sums
from simulator.akb.two_players import is_duel, next_seat, players_of
from simulator.jit import inlined, kernel
from simulator.jit.bits import bit, first_of, includes, pop_first, size_of
from simulator.jit.control import is_lean
from simulator.places import PLACES, leaders

UNASKED = -1  # as the number of singers that the player has named


@kernel
def settle_singles(game: Game) -> None:
    """With two players, both singles are settled before the target is tested (D5)."""
    game.defers_win_check = is_duel(game)
    for _ in range(players_of(game)):
        single_phase(game)
        game = next_seat(game)
    if game.defers_win_check and game.public.box.rules.win_check_immediate:
        check_for_win(game)
    game.defers_win_check = False


@kernel
def single_phase(game: Game) -> None:
    view = game.public
    if view.single == view.box.single_cards:
        return
    election = calendar.is_election(view) and not triggers.fire(
        game, Moment.ELECTION_STARTS, NOBODY
    )
    game.scratch.settling, game.scratch.offer = Settling.SINGLE, 0
    jobs.lay_out(view.offers[0], view.box.singles[view.single], view.single, NO_CARD)
    note(game.journal, Entry.SINGLE, view.single, election, 0)
    if triggers.fire(game, Moment.SINGLE_IS_SET, NOBODY):
        game.scratch.settling = Settling.NOTHING
        roster.close_work(view.agency)
        return
    if extras.keeps_counts(view) and election and view.box.rank_counter != NOBODY:
        counters.rank_members(game)
    release(game, election, UNASKED)


@inlined
def release(game: Game, election: bool, named: int) -> None:
    view, agency = game.public, game.public.agency
    done = line_up(game, election, named)
    if extras.reads_sums(view):
        teams.write_sums(view, game.scratch, view.offers[0].figures, BROUGHT)
    note(game.journal, Entry.SINGLE_DONE if done else Entry.SINGLE_FAILED, view.single, 0, 0)
    assign_team(game, Cause.SINGLE)
    if done:
        changes.change_influence(game, view.offers[0].figures[Figure.REWARD], Cause.SINGLE)
    triggers.fire(game, Moment.SINGLE_SUCCEEDS if done else Moment.SINGLE_FAILS, NOBODY)
    triggers.fire(game, Moment.SINGLE_ENDS, NOBODY)
    game.scratch.settling = Settling.NOTHING
    roster.close_work(agency)
    if triggers.is_awaited(view, Moment.ELECTION_ENDS) and election:
        triggers.fire_rules(game, Moment.ELECTION_ENDS, NOBODY)


@kernel
def candidates(view: View) -> int:
    """Those who can still be added to the single: members, and any whom an effect lets in."""
    agency = view.agency
    eligible = agency.members if is_lean() else agency.members | agency.let_in
    return roster.available(view) & eligible & ~agency.team


@inlined
def line_up(game: Game, election: bool, named: int) -> bool:
    """Add members one by one until the needs are met. Returns whether they were."""
    view = game.public
    needs, sums = teams.needs_of(view, game.scratch), teams.sums_of(view.agency.traits, 0)
    required = candidates(view) & view.agency.must_sing
    while required:
        place, required = pop_first(required)
        sums = add_singer(game, sums, place)
    if view.agency.team and teams.meets(view, game.scratch, needs, view.agency.team, sums):
        return True
    left = candidates(view)
    ordered = not election and size_of(left) > 1
    if ordered and named == UNASKED:
        named = ask(game, Decision.SINGLE)
    for number in range(size_of(left)):
        if ordered:
            place = next_named(game, number, named, left)
        else:
            place = next_elected(game, left) if election else first_of(left)
        left ^= bit(place)
        sums = add_singer(game, sums, place)
        if teams.meets(view, game.scratch, needs, view.agency.team, sums):
            return True
    return False


@inlined
def add_singer(game: Game, sums: Sums, place: int) -> Sums:
    agency = game.public.agency
    agency.team |= bit(place)
    note(game.journal, Entry.SENT, agency.person[place], 0, 0)
    return teams.with_person(sums, agency.traits, place)


@kernel
def next_named(game: Game, number: int, named: int, left: int) -> int:
    if number >= named:
        raise IllegalAnswer(AnswerRule.SINGLE_IS_FILLED)
    place = int(game.agent.order[number])
    if not 0 <= place < PLACES or not includes(left, place):
        raise IllegalAnswer(AnswerRule.SINGER_IS_AVAILABLE)
    return place


@kernel
def next_elected(game: Game, left: int) -> int:
    most_popular = leaders(game.public.agency.traits[Trait.POPULARITY], left)
    if size_of(most_popular) == 1:
        return first_of(most_popular)
    return dice.pick_at_random(game.public, dice.key_for(game, Purpose.ELECTION), most_popular)
