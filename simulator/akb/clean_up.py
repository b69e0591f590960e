"""A11 and A12: clean-up, and the year end."""

from cards.effects.terms import Deck, Moment, Trait
from simulator.akb import careers, decks, fatigue, roster
from simulator.akb.box import NOBODY, Arrival
from simulator.akb.effects import triggers
from simulator.akb.journal import Entry, note, note_each
from simulator.akb.state import Game, Pile, View
from simulator.compiling import kernel
from simulator.compiling.words import pop_first, size_of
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
    fatigue.rest(game)
    fatigue.recover(game)
    fatigue.roll_for_injuries(game)
    if view.turn == rules.first_intake_turn:
        take_in_members(game, rules.first_intake_size)
    if view.turn == rules.second_intake_turn:
        take_in_members(game, rules.second_intake_size)
    if view.turn == rules.middle_era_turn:
        admit_era(game, Arrival.MIDDLE_ERA)
    if view.turn == rules.next_era_turn:
        admit_era(game, Arrival.NEXT_ERA)
    careers.promote(game)


@kernel
def admit_cards(game: Game, arrival: int) -> None:
    """Events, jobs and singles. Their decks are shuffled as the next turn starts."""
    view = game.public
    decks.admit(view, Deck.EVENTS, arrival)
    decks.admit(view, Deck.JOBS, arrival)
    for single in range(view.single):
        if view.box.singles[single].enters == arrival:
            view.single = single
            break
    note(game.journal, Entry.ARRIVED, arrival, 0, 0)


@kernel
def has_reached(view: View, level: int) -> bool:
    agency = view.agency
    return (agency.peak_influence if view.box.rules.level_basis_peak else agency.influence) >= level


@kernel
def admit_levels(game: Game) -> None:
    view, rules = game.public, game.public.box.rules
    if not view.tokyo_entered and has_reached(view, rules.level_tokyo):
        view.tokyo_entered = True
        admit_cards(game, Arrival.TOKYO)
    if not view.national_entered and has_reached(view, rules.level_national):
        view.national_entered = True
        admit_cards(game, Arrival.NATIONAL)


@kernel
def take_in_members(game: Game, size: int) -> None:
    while size_of(game.public.agency.members) < size:
        if careers.recruit(game, Deck.MEMBERS, 1) == 0:
            return


@kernel
def admit_era(game: Game, era: int) -> None:
    decks.admit(game.public, Deck.MEMBERS, era)
    decks.shuffle(game, Deck.MEMBERS)
    note(game.journal, Entry.ARRIVED, era, 0, 0)


@kernel
def end_year(game: Game) -> None:
    view = game.public
    note(game.journal, Entry.YEAR_END, 0, 0, 0)
    decks.move_pile(view, Deck.EVENTS, Pile.DISCARDS, Pile.UNSEEN)
    decks.move_pile(view, Deck.JOBS, Pile.DISCARDS, Pile.UNSEEN)
    if view.turn > 1 and view.box.rules.popularity_decay > 0:
        fade(game)
    triggers.fire(game, Moment.YEAR_ENDS, NOBODY)


@kernel
def fade(game: Game) -> None:
    view, agency = game.public, game.public.agency
    popularity = agency.traits[Trait.POPULARITY]
    popular = above(popularity, agency.members | agency.trainees, 0)
    fading = rest = triggers.fire_for_each(game, Moment.WOULD_FADE, popular)
    while rest:
        place, rest = pop_first(rest)
        roster.set_popularity(view, place, popularity[place] - view.box.rules.popularity_decay)
    note_each(game.journal, Entry.FADED, agency.person, fading, popularity)
