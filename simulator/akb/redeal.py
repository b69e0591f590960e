"""Draws afresh all that one seat cannot know, in a game that stands at a question.

determinize.py makes a game for one out of a view. This changes the game itself, so play can go on
from the middle of any effect or draft, and with both players.
"""

from cards.akb.effects.terms import Deck
from simulator.akb import stacks, turn
from simulator.akb.box import NO_CARD
from simulator.akb.decks import DECKS
from simulator.akb.stacks import HIGHEST
from simulator.akb.state import HAND, Decision, Game
from simulator.akb.two_players import is_duel, players_of, rival_of
from simulator.chance import RANDOM_SOURCES, fold
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import includes, pop_first, size_of


@not_inlined
def redeal(game: Game, key: int) -> None:
    """`game` is the seat that is asked. `key` decides all chance from here on."""
    listed = game.moving.count if game.public.question.decision == Decision.CARD else 0
    list_by_position(game, listed)
    for _ in range(players_of(game)):
        forget_chance(game, key)
        game = rival_of(game)
    for deck in range(DECKS):
        for place in range(game.stacks[deck].count):
            if not includes(game.seen_by[deck, place], game.public.seat):
                game.stacks[deck].copies[place] = NO_CARD
    for position in range(HAND):
        game.rival_copies[position] = rival_of(game).hand_copies[position]
    deal_hands(game)
    deal_stacks(game)
    list_by_copy(game, listed)
    if is_duel(game):
        plan_as_drawn(rival_of(game))
        stacks.hand_over(game, rival_of(game))


@kernel
def forget_chance(game: Game, key: int) -> None:
    for source in range(RANDOM_SOURCES):
        game.keys[source] = fold(key, source)
    turn.set_turn_keys(game)
    for deck in range(DECKS):
        game.orders[deck].ranked = False
    for position in range(HAND):
        if is_face_down(game, position):
            game.hand_copies[position] = NO_CARD


@kernel
def is_face_down(game: Game, position: int) -> bool:
    return includes(game.public.unresolved, position) and game.public.hand[position] == NO_CARD


@kernel
def deal_hands(game: Game) -> None:
    rival = rival_of(game)
    for position in range(HAND):
        if is_face_down(game, position):
            game.hand_copies[position] = stacks.loose_card(game, Deck.EVENTS, HIGHEST)
        if is_duel(game) and is_face_down(rival, position):
            copy = stacks.loose_card(game, Deck.EVENTS, HIGHEST)
            rival.hand_copies[position] = game.rival_copies[position] = copy


@kernel
def deal_stacks(game: Game) -> None:
    for deck in range(DECKS):
        stack = game.stacks[deck]
        for place in range(stack.count):
            if stack.copies[place] == NO_CARD:
                stack.copies[place] = stacks.loose_card(game, deck, HIGHEST)


@kernel
def list_by_position(game: Game, listed: int) -> None:
    """A face-down card among those on offer is to follow its position in the hand, as ~position."""
    copies = game.moving.copies
    for number in range(listed):
        for position in range(0 if game.moving.seen_by[copies[number]] else HAND):
            if is_face_down(game, position) and game.hand_copies[position] == copies[number]:
                copies[number] = ~position


@kernel
def list_by_copy(game: Game, listed: int) -> None:
    copies = game.moving.copies
    for number in range(listed):
        if copies[number] < 0:
            copies[number] = game.hand_copies[~copies[number]]
            game.moving.seen_by[copies[number]] = 0


@kernel
def plan_as_drawn(game: Game) -> None:
    view, rest = game.public, game.public.unresolved
    for step in range(size_of(rest)):
        position, rest = pop_first(rest)
        view.plan[view.plan_step + step] = position
