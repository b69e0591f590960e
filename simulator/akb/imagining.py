"""Makes a whole game out of what a player sees, by dealing afresh all that she cannot."""

from cards.effects.terms import Deck
from simulator.akb import decks, turn
from simulator.akb.box import NO_CARD
from simulator.akb.decks import DECKS
from simulator.akb.state import Game, Pile, View
from simulator.chance import Source, fold
from simulator.jit import kernel
from simulator.jit.words import pop_first

SOURCES = len(Source)


@kernel
def imagine(view: View, game: Game, key: int) -> None:
    """Leave `game` as `view` is when its events are planned, with `key` deciding all chance."""
    copy_view(view, game.public)
    for source in range(SOURCES):
        game.keys[source] = fold(key, source)
    turn.clear_desk(game)
    turn.key_turn(game)
    decks.shuffle_all(game)
    deal_hand(game)


@kernel
def deal_hand(game: Game) -> None:
    view = game.public
    deck, piles = view.box.decks[Deck.EVENTS], view.piles[Deck.EVENTS].of
    decks.move_pile(view, Deck.EVENTS, Pile.IN_HAND, Pile.TO_DEAL)
    rest = view.unresolved
    while rest:
        position, rest = pop_first(rest)
        if view.hand[position] == NO_CARD:
            game.hand_copies[position] = decks.draw(game, Deck.EVENTS, Pile.UNSEEN)
            continue
        copy = 0
        while piles[copy] != Pile.TO_DEAL or deck.card[copy] != view.hand[position]:
            copy += 1
        game.hand_copies[position], piles[copy] = copy, Pile.IN_HAND


@kernel
def copy_view(view: View, to: View) -> None:
    """Only the part that is in use, since a `View` has room for the largest pack."""
    if to.box.stamp != view.box.stamp:
        to.box = view.box
        for deck in range(DECKS):
            to.piles[deck] = view.piles[deck]
    to.agency, to.players = view.agency, 1  # with an opponent, she imagines playing on alone
    to.box.rules = view.box.rules
    to.turn, to.seat, to.single, to.event = view.turn, view.seat, view.single, view.event
    to.tokyo_entered, to.national_entered = view.tokyo_entered, view.national_entered
    to.open_offers, to.events_left, to.plan_step = view.open_offers, view.events_left, 0
    to.unresolved, to.armed, to.sways = view.unresolved, view.armed, view.sways
    to.opening_plan, to.drafted = False, 0
    to.lasting_count, to.graduate_count = view.lasting_count, view.graduate_count
    for position in range(len(view.hand)):
        to.hand[position] = view.hand[position]
    for person in range(view.box.person_cards):
        to.careers[person] = view.careers[person]
    for number in range(view.graduate_count):
        to.graduates[number] = view.graduates[number]
    for index in range(view.lasting_count):
        to.lasting[index] = view.lasting[index]
    for deck in range(DECKS):
        for copy in range(view.box.decks[deck].size):
            to.piles[deck].of[copy] = view.piles[deck].of[copy]
