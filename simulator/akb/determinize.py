"""Makes a full game state from a player's view, by drawing all hidden information at random."""

from cards.akb.effects.terms import Deck
from simulator.akb import decks, stacks, turn
from simulator.akb.box import NO_CARD
from simulator.akb.decks import DECKS
from simulator.akb.stacks import HIGHEST
from simulator.akb.state import HAND, Career, Game, Pile, View
from simulator.akb.two_players import copy_agency, copy_lanes
from simulator.chance import RANDOM_SOURCES, fold
from simulator.jit import kernel, memory
from simulator.jit.bits import bit, pop_first
from simulator.jit.control import address_of, address_of_record
from simulator.jit.lanes import BYTE_WIDTH, WIDTH, copy_bytes
from simulator.jit.records import dtype_of

CAREER_BYTES = dtype_of(Career).itemsize


@address_of_record
def address_of_career(career: Career) -> int:
    return address_of(career)


@kernel
def determinize(view: View, game: Game, key: int) -> None:
    """Set `game` to `view`, as a game for one. `key` decides all chance."""
    without_hand(view, game, key)
    deal_hidden_cards(view, game)


@kernel
def without_hand(view: View, game: Game, key: int) -> None:
    """Enough for a move that touches no event in hand, in a pack that moves no cards."""
    copy_view(view, game.public)
    for source in range(RANDOM_SOURCES):
        game.keys[source] = fold(key, source)
    turn.clear_scratch(game)
    turn.set_turn_keys(game)
    decks.shuffle_all(game)
    game.public.moment = view.moment


@kernel
def deal_hidden_cards(view: View, game: Game) -> None:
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
    copy_agency(view.agency, to.agency)
    to.faces, to.box.rules, to.players = view.faces, view.box.rules, 1
    to.turn, to.seat, to.single, to.event = view.turn, view.seat, view.single, view.event
    to.tokyo_entered, to.national_entered = view.tokyo_entered, view.national_entered
    to.open_offers, to.events_left, to.plan_step = (
        view.open_offers,
        view.events_left,
        view.plan_step,
    )
    to.unresolved, to.active_moments, to.affected_traits = (
        view.unresolved,
        view.active_moments,
        view.affected_traits,
    )
    to.opening_plan, to.drafted = False, 0
    to.lasting_count, to.graduate_count = view.lasting_count, view.graduate_count
    to.change, to.cause = view.change, view.cause
    for start in range(0, HAND, WIDTH):
        copy_lanes(view.hand, to.hand, start)
        copy_lanes(view.plan, to.plan, start)
    for trait in range(len(view.counted)):
        to.counted[trait] = view.counted[trait]
    memory.copy(
        address_of_career(view.careers[0]),
        address_of_career(to.careers[0]),
        CAREER_BYTES * view.box.person_cards,
    )
    for number in range(view.graduate_count):
        to.graduates[number] = view.graduates[number]
    for index in range(view.box.counts_in_use):
        to.counts[index] = view.counts[index]
    for index in range(view.lasting_count):
        to.lasting[index] = view.lasting[index]
    for deck in range(DECKS):
        for start in range(0, view.box.decks[deck].padded_size, BYTE_WIDTH):
            copy_bytes(view.piles[deck].of, start, to.piles[deck].of)
