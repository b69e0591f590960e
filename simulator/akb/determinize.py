"""Makes a full game state from a player's view, by drawing all hidden information at random."""

from cards.akb.effects.terms import Deck
from simulator.akb import decks, stacks, turn
from simulator.akb.box import NO_CARD
from simulator.akb.decks import DECKS
from simulator.akb.stacks import HIGHEST
from simulator.akb.state import Game, Pile, View
from simulator.chance import RANDOM_SOURCES, fold
from simulator.jit import kernel
from simulator.jit.bits import bit, pop_first


@kernel
def determinize(view: View, game: Game, key: int) -> None:
    """Set `game` to `view` at the point where events are planned. `key` decides all chance."""
    copy_view(view, game.public)
    for source in range(RANDOM_SOURCES):
        game.keys[source] = fold(key, source)
    turn.clear_scratch(game)
    turn.set_turn_keys(game)
    decks.shuffle_all(game)
    if view.box.moves_cards:
        deal_around_stacks(view, game)
    else:
        deal_hand(game)


@kernel
def deal_around_stacks(view: View, game: Game) -> None:
    """Cards that the player has seen keep their places, and loose cards fill the other places."""
    for deck in range(DECKS):
        known, stack = view.stacks[deck], game.stacks[deck]
        stack.count, stack.on_top = known.count, known.on_top
        for place in range(known.count):
            stack.copies[place] = known.copies[place]
            game.seen_by[deck, place] = 0 if known.copies[place] == NO_CARD else bit(view.seat)
        stacks.show(game, deck)
    game.hand_copies[:] = NO_CARD
    deal_hand(game)
    for deck in range(DECKS):
        stack = game.stacks[deck]
        for place in range(stack.count):
            if stack.copies[place] == NO_CARD:
                stack.copies[place] = stacks.loose_card(game, deck, HIGHEST)


@kernel
def deal_hand(game: Game) -> None:
    view = game.public
    deck, piles = view.box.decks[Deck.EVENTS], view.piles[Deck.EVENTS].of
    decks.move_pile(view, Deck.EVENTS, Pile.IN_HAND, Pile.TO_DEAL)
    rest = view.unresolved
    while rest:
        position, rest = pop_first(rest)
        if view.hand[position] == NO_CARD:
            game.hand_copies[position] = (
                stacks.loose_card(game, Deck.EVENTS, HIGHEST)
                if view.box.moves_cards
                else decks.draw(game, Deck.EVENTS, Pile.UNSEEN)
            )
            continue
        copy = 0
        while piles[copy] != Pile.TO_DEAL or deck.card[copy] != view.hand[position]:
            copy += 1
        game.hand_copies[position], piles[copy] = copy, Pile.IN_HAND


@kernel
def copy_view(view: View, to: View) -> None:
    """Copy only the part that is in use, since a `View` has room for the largest pack."""
    if to.box.layout_id != view.box.layout_id:
        to.box = view.box
        for deck in range(DECKS):
            to.piles[deck] = view.piles[deck]
    to.agency, to.players = view.agency, 1  # a rollout has no opponent
    to.faces, to.box.rules = view.faces, view.box.rules
    to.turn, to.seat, to.single, to.event = view.turn, view.seat, view.single, view.event
    to.tokyo_entered, to.national_entered = view.tokyo_entered, view.national_entered
    to.open_offers, to.events_left, to.plan_step = view.open_offers, view.events_left, 0
    to.unresolved, to.active_moments, to.affected_traits = (
        view.unresolved,
        view.active_moments,
        view.affected_traits,
    )
    to.opening_plan, to.drafted = False, 0
    to.lasting_count, to.graduate_count = view.lasting_count, view.graduate_count
    for position in range(len(view.hand)):
        to.hand[position] = view.hand[position]
    for person in range(view.box.person_cards):
        to.careers[person] = view.careers[person]
    for number in range(view.graduate_count):
        to.graduates[number] = view.graduates[number]
    for index in range(view.box.counts_in_use):
        to.counts[index] = view.counts[index]
    for index in range(view.lasting_count):
        to.lasting[index] = view.lasting[index]
    for deck in range(DECKS):
        for copy in range(view.box.decks[deck].size):
            to.piles[deck].of[copy] = view.piles[deck].of[copy]
