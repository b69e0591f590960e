"""A11 and A12: clean-up, and the year end."""

from cards.akb.effects.terms import Cause, Deck, Moment, Trait
from simulator.akb import careers, decks, extras, fatigue, roster, stacks
from simulator.akb.box import NOBODY, Arrival
from simulator.akb.effects import changes, triggers
from simulator.akb.journal import Entry, note, note_each
from simulator.akb.state import Game, Pile, View
from simulator.akb.two_players import next_seat, players_of, rival_of, seats_promoting
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, pop_first, size_of
from simulator.jit.control import unlikely
from simulator.places import above


@kernel
def clean_up(game: Game) -> None:
    view, rules = game.public, game.public.box.rules
    note(game.journal, Entry.CLEAN_UP, 0, 0, 0)
    decks.move_pile(view, Deck.EVENTS, Pile.IN_PLAY, Pile.DISCARDS)
    decks.move_pile(view, Deck.JOBS, Pile.IN_PLAY, Pile.DISCARDS)
    if view.box.cards_enter_on[view.turn + 1]:
        admit_cards(game, view.turn + 1)
    admit_levels(game)
    for _ in range(players_of(game)):
        if unlikely(game.public.new_levels != 0):
            announce_levels(game)
        if not triggers.fire(game, Moment.CLEAN_UP_STARTS, NOBODY):
            fatigue.rest(game)
            fatigue.recover(game)
            fatigue.roll_for_injuries(game)
        if view.turn == rules.first_intake_turn:
            take_in_members(game, rules.first_intake_size)
        if view.turn == rules.second_intake_turn:
            take_in_members(game, rules.second_intake_size)
        game = next_seat(game)
    if view.turn == rules.middle_era_turn:
        admit_era(game, Arrival.MIDDLE_ERA)
    if view.turn == rules.next_era_turn:
        admit_era(game, Arrival.NEXT_ERA)
    for _ in range(seats_promoting(game)):
        careers.promote(game)
        game = next_seat(game)


@kernel
def admit_cards(game: Game, arrival: int) -> None:
    """Add the events, jobs and singles that enter on this turn."""
    admit_to_decks(game, arrival)
    admit_single(game.public, arrival)
    admit_single(rival_of(game).public, arrival)


@not_inlined
def admit_to_decks(game: Game, arrival: int) -> None:
    """Add events and jobs to their decks, which are shuffled as the next turn starts."""
    if extras.moves_cards(game.public):
        stacks.make_way(game, Deck.EVENTS, arrival)
        stacks.make_way(game, Deck.JOBS, arrival)
    for deck in range(Deck.EVENTS, decks.DECKS):
        if decks.admit(game.public, deck, arrival) and extras.is_steady(game):
            decks.shuffle(game, deck)
    note(game.journal, Entry.ARRIVED, arrival, 0, 0)


@not_inlined
def admit_single(view: View, arrival: int) -> None:
    for single in range(view.single):
        if view.box.singles[single].enters == arrival:
            view.single = single
            break


@kernel
def admit_levels(game: Game) -> None:
    """Each player's own level sets its single. The shared decks follow `duel_levels` (D1)."""
    view, rival = game.public, rival_of(game).public
    update_level(view)
    update_level(rival)
    needed = 2 if view.box.rules.duel_levels_both else 1
    if not view.tokyo_entered and int(view.agency.at_tokyo) + int(rival.agency.at_tokyo) >= needed:
        view.tokyo_entered = True
        admit_to_decks(game, Arrival.TOKYO)
    at_national = int(view.agency.at_national) + int(rival.agency.at_national)
    if not view.national_entered and at_national >= needed:
        view.national_entered = True
        admit_to_decks(game, Arrival.NATIONAL)


@inlined
def update_level(view: View) -> None:
    agency, rules = view.agency, view.box.rules
    standing = agency.peak_influence if rules.level_basis_peak else agency.influence
    if not agency.at_tokyo and standing >= rules.level_tokyo:
        agency.at_tokyo = True
        view.new_levels |= bit(Moment.TOKYO_IS_REACHED)
        admit_single(view, Arrival.TOKYO)
    if not agency.at_national and standing >= rules.level_national:
        agency.at_national = True
        view.new_levels |= bit(Moment.NATIONAL_IS_REACHED)
        admit_single(view, Arrival.NATIONAL)


@not_inlined
def announce_levels(game: Game) -> None:
    while game.public.new_levels:
        moment, game.public.new_levels = pop_first(game.public.new_levels)
        triggers.fire(game, moment, NOBODY)


@kernel
def take_in_members(game: Game, size: int) -> None:
    if triggers.fire(game, Moment.INTAKE_STARTS, NOBODY):
        return
    while size_of(game.public.agency.members) < size:
        if careers.recruit(game, Deck.MEMBERS, 1) == 0:
            return


@kernel
def admit_era(game: Game, era: int) -> None:
    decks.admit(game.public, Deck.MEMBERS, era)
    decks.shuffle_in(game, Deck.MEMBERS)
    note(game.journal, Entry.ARRIVED, era, 0, 0)


@kernel
def end_year(game: Game) -> None:
    view = game.public
    note(game.journal, Entry.YEAR_END, 0, 0, 0)
    decks.move_pile(view, Deck.EVENTS, Pile.DISCARDS, Pile.UNSEEN)
    decks.move_pile(view, Deck.JOBS, Pile.DISCARDS, Pile.UNSEEN)
    if extras.moves_cards(view):
        stacks.release(game, Deck.EVENTS)
        stacks.release(game, Deck.JOBS)
    if extras.is_steady(game):
        decks.shuffle_afresh(game, Deck.EVENTS)
        decks.shuffle_afresh(game, Deck.JOBS)
    for _ in range(players_of(game)):
        is_spared = triggers.fire(game, Moment.YEAR_END_STARTS, NOBODY)
        if view.turn > 1 and view.box.rules.popularity_decay > 0 and not is_spared:
            fade(game)
        triggers.fire(game, Moment.YEAR_ENDS, NOBODY)
        game = next_seat(game)


@kernel
def fade(game: Game) -> None:
    """Lower everyone's popularity at the year end."""
    view, agency = game.public, game.public.agency
    popularity = agency.traits[Trait.POPULARITY]
    popular = above(popularity, agency.members | agency.trainees, 0)
    fading = rest = triggers.fire_for_each(game, Moment.WOULD_FADE, popular)
    if changes.are_awaited(view, changes.OF_POPULARITY):
        loss = -view.box.rules.popularity_decay
        changes.change_markers(game, fading, Trait.POPULARITY, loss, Cause.YEAR_END)
        return
    while rest:
        place, rest = pop_first(rest)
        roster.set_popularity(view, place, popularity[place] - view.box.rules.popularity_decay)
    note_each(game.journal, Entry.FADED, agency.person, fading, popularity)
