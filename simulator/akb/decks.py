"""The four decks. A deck has no stored order: its top card is the one whose key is lowest.

A card's rank is the start of its key, with its copy in the low bits, so one minimum finds both.
"""

import numpy as np

from cards import limits
from cards.akb.effects.terms import Deck
from simulator.akb.box import NO_CARD
from simulator.akb.state import Game, Pile, View
from simulator.chance import LARGEST_KEY, fold, fold_salt
from simulator.jit import inlined, kernel, not_inlined, vectorised
from simulator.jit.bits import first_bits, shift_up
from simulator.jit.control import unlikely
from simulator.jit.lanes import (
    BYTE_WIDTH,
    WIDTH,
    broadcast,
    bytes_equal,
    equal_mask,
    greater_mask,
    load,
    min_across,
    minimum,
    select,
    set_bytes,
)

NOT_IN_DECK = (1 << 31) - 1
DROPPED_BITS = 33  # of a key, so that every rank is below NOT_IN_DECK
DECKS = len(Deck)


@inlined
def has_copies_from(view: View, deck: int, start: int) -> bool:
    """Whether a loop over a deck, 64 copies at a time, must go on. Most need only the first."""
    return start == 0 or unlikely(start < view.box.decks[deck].size)


@kernel
def shuffle(game: Game, deck: int) -> None:
    order = game.orders[deck]
    turn = game.public.turn
    order.shuffles = order.shuffles + 1 if order.shuffled_on == turn else 0
    order.shuffled_on = turn
    order.ranked = False


@kernel
def shuffle_all(game: Game) -> None:
    """The first shuffles of a game."""
    for deck in range(DECKS):
        game.orders[deck].shuffled_on = -1
        shuffle(game, deck)


@vectorised
def rank_cards(game: Game, deck: int) -> None:
    """Give each unseen card its rank for the current shuffle."""
    order, cards, pile = game.orders[deck], game.public.box.decks[deck], game.public.piles[deck].of
    key = order.key = fold(fold(game.keys[deck], order.shuffled_on), order.shuffles)
    key_bits, top = ~cards.copy_bits, np.int32(NOT_IN_DECK)
    for copy in range(cards.size + WIDTH - 1 & -WIDTH):  # whole vectors, with no slow remainder
        rank = fold_salt(key, cards.salt[copy]) >> DROPPED_BITS & key_bits | copy
        order.ranks[copy] = rank if pile[copy] == Pile.UNSEEN else NOT_IN_DECK
        top = min(top, order.ranks[copy])
    order.top, order.ranked, order.has_new_ranks = int(top), True, True


@inlined
def rank_after(game: Game, deck: int, rank: int) -> int:
    lowest, start = broadcast(NOT_IN_DECK), 0
    while start < game.public.box.decks[deck].size:
        ranks = load(game.orders[deck].ranks, start)
        lowest = select(greater_mask(ranks, broadcast(rank)), minimum(lowest, ranks), lowest)
        start += WIDTH
    return min_across(lowest)


@inlined
def is_empty(game: Game, deck: int) -> bool:
    if not game.orders[deck].ranked:
        rank_cards(game, deck)
    return game.orders[deck].top == NOT_IN_DECK


@inlined
def draw(game: Game, deck: int, to: int) -> int:
    """Move the top copy to a pile."""
    if unlikely(is_empty(game, deck)) and not refill(game, deck):
        return NO_CARD
    order, copy_bits = game.orders[deck], game.public.box.decks[deck].copy_bits
    drawn = int(order.top)
    order.top = rank_after(game, deck, drawn)
    copy = drawn & copy_bits
    if unlikely(order.top ^ drawn <= copy_bits):
        copy = break_tie(game, deck, drawn)
    game.public.piles[deck].of[copy] = to
    game.first_drawn[deck, copy] = min(game.first_drawn[deck, copy], game.clock)
    return copy


@not_inlined
def break_tie(game: Game, deck: int, top: int) -> int:
    """Take out the top card by whole keys, as the start of the next card's key is the same."""
    order, cards = game.orders[deck], game.public.box.decks[deck]
    winner, lowest = top & cards.copy_bits, LARGEST_KEY
    for copy in range(cards.size):
        key = fold_salt(order.key, cards.salt[copy]) & -limits.CARDS_IN_DECK
        if top <= order.ranks[copy] <= top | cards.copy_bits and key < lowest:
            winner, lowest = copy, key
    order.ranks[winner], order.has_new_ranks = NOT_IN_DECK, True
    order.top = rank_after(game, deck, top - 1)
    return winner


@not_inlined
def refill(game: Game, deck: int) -> bool:
    """An empty deck is refilled from its discards (A4)."""
    if not move_pile(game.public, deck, Pile.DISCARDS, Pile.UNSEEN):
        return False
    shuffle(game, deck)
    rank_cards(game, deck)
    return True


@inlined
def move_pile(view: View, deck: int, origin: int, to: int) -> bool:
    """Move a whole pile, and tell whether it held a card."""
    pile, moved, start = view.piles[deck].of, 0, 0
    while has_copies_from(view, deck, start):
        cards = bytes_equal(pile, start, origin)
        set_bytes(pile, start, cards, to)
        moved, start = moved | cards, start + BYTE_WIDTH
    return moved != 0


@kernel
def set_aside(view: View, deck: int) -> None:
    """Take every card out, to wait until it enters."""
    for start in range(0, view.box.decks[deck].size, BYTE_WIDTH):
        set_bytes(view.piles[deck].of, start, -1, Pile.WAITING)


@kernel
def admit(view: View, deck: int, arrival: int) -> None:
    """Add the cards that enter now to their deck, which then needs a shuffle."""
    cards, start = view.box.decks[deck], 0
    while start < cards.size:
        arriving = 0
        for part in range(0, BYTE_WIDTH, WIDTH):
            enters = load(cards.enters, start + part)
            arriving |= shift_up(equal_mask(enters, broadcast(arrival)), part)
        arriving &= first_bits(min(cards.size - start, BYTE_WIDTH))
        set_bytes(view.piles[deck].of, start, arriving, Pile.UNSEEN)
        start += BYTE_WIDTH


@kernel
def draw_person(game: Game, deck: int) -> int:
    copy = draw(game, deck, Pile.IN_PLAY)
    return NO_CARD if copy == NO_CARD else game.public.box.decks[deck].card[copy]


@kernel
def put_person(view: View, person: int, pile: int) -> None:
    if person < view.box.member_cards:
        view.piles[Deck.MEMBERS].of[person] = pile
    else:
        view.piles[Deck.TRAINEES].of[person - view.box.member_cards] = pile
