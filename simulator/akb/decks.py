"""The four decks. A deck has no stored order: its top card is the one whose key is lowest.

A card's rank is the start of its key, with its copy in the low bits, so one minimum finds both.
"""

from cards import limits
from cards.akb.effects.terms import Deck
from simulator.akb import extras, stacks
from simulator.akb.box import NO_CARD, Arrival
from simulator.akb.state import Game, Pile, View
from simulator.chance import LARGEST_KEY, fold, fold_salt, leading_bits
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import first_bits, shift_up
from simulator.jit.control import unlikely
from simulator.jit.lanes import (
    BYTE_WIDTH,
    WIDTH,
    Lanes,
    broadcast,
    bytes_equal,
    equal_mask,
    lane_numbers,
    load,
    min_across,
    minimum,
    select,
    set_bytes,
    store,
)
from simulator.jit.records import Ints

NOT_IN_DECK = (1 << 31) - 1
DECKS = len(Deck)


@inlined
def has_copies_from(view: View, deck: int, start: int) -> bool:
    """Whether a loop over a deck, 64 copies at a time, must go on. Most need only the first."""
    return start == 0 or unlikely(start < view.box.decks[deck].size)


@kernel
def shuffle(game: Game, deck: int) -> None:
    order = game.orders[deck]
    if order.shuffled_on == game.public.turn or extras.is_steady(game):
        order.shuffles, order.ranked = order.shuffles + 1, False
    else:
        shuffle_afresh(game, deck)


@inlined
def shuffle_afresh(game: Game, deck: int) -> None:
    """With a key that does not depend on the shuffles before it."""
    order = game.orders[deck]
    order.shuffled_on, order.shuffles, order.ranked = game.public.turn, 0, False


@kernel
def shuffle_in(game: Game, deck: int) -> None:
    """For cards that have gone back. Unlike each turn's shuffle, it spares no card's place."""
    shuffle(game, deck)
    if extras.moves_cards(game.public):
        stacks.release(game, deck)


@kernel
def shuffle_all(game: Game) -> None:
    """The first shuffles of a game."""
    for deck in range(DECKS):
        shuffle_afresh(game, deck)
        stacks.release(game, deck)


@not_inlined
def rank_cards(game: Game, deck: int) -> None:
    """Give each unseen card its rank for the current shuffle."""
    order, cards, pile = game.orders[deck], game.public.box.decks[deck], game.public.piles[deck].of
    key = order.key = fold(fold(game.keys[deck], order.shuffled_on), order.shuffles)
    key_bits, top, start = broadcast(~cards.copy_bits), broadcast(NOT_IN_DECK), 0
    while has_copies_from(game.public, deck, start):
        unseen = bytes_equal(pile, start, Pile.UNSEEN)
        for part in range(0, BYTE_WIDTH, WIDTH):
            copies = broadcast(start + part) + lane_numbers()
            ranks = (leading_bits(key, cards.salt, start + part) & key_bits) + copies
            ranks = select(unseen >> part, ranks, broadcast(NOT_IN_DECK))
            store(order.ranks, start + part, ranks)
            top = minimum(top, ranks)
        start += BYTE_WIDTH
    order.top, order.ranked, order.has_new_ranks = min_across(top), True, True


@inlined
def rank_after(game: Game, deck: int, rank: int) -> int:
    """The shift makes `rank + 1` the lowest 32-bit number. All ranks below it wrap to the top."""
    shift = broadcast(rank - NOT_IN_DECK)
    lowest, start = lowest_of_64(game.orders[deck].ranks, 0, shift), BYTE_WIDTH
    while has_copies_from(game.public, deck, start):
        lowest = minimum(lowest, lowest_of_64(game.orders[deck].ranks, start, shift))
        start += BYTE_WIDTH
    return min(min_across(lowest) + rank + NOT_IN_DECK + 2, NOT_IN_DECK)


@inlined
def lowest_of_64(ranks: Ints, start: int, shift: Lanes) -> Lanes:
    first = minimum(load(ranks, start) - shift, load(ranks, start + WIDTH) - shift)
    second = minimum(load(ranks, start + 2 * WIDTH) - shift, load(ranks, start + 3 * WIDTH) - shift)
    return minimum(first, second)


@inlined
def is_empty(game: Game, deck: int) -> bool:
    if extras.moves_cards(game.public):
        return stacks.is_empty(game, deck)
    return has_run_out(game, deck)


@inlined
def has_run_out(game: Game, deck: int) -> bool:
    if not game.orders[deck].ranked:
        rank_cards(game, deck)
    return game.orders[deck].top == NOT_IN_DECK


@inlined
def draw(game: Game, deck: int, to: int) -> int:
    """Move the top copy to a pile."""
    if extras.moves_cards(game.public):
        return draw_with_stack(game, deck, to)
    if unlikely(has_run_out(game, deck)) and not refill(game, deck):
        return NO_CARD
    order, copy_bits = game.orders[deck], game.public.box.decks[deck].copy_bits
    drawn = int(order.top)
    order.top = rank_after(game, deck, drawn)
    copy = drawn & copy_bits
    if unlikely(order.top ^ drawn <= copy_bits):
        copy = break_tie(game, deck, drawn)
    game.public.piles[deck].of[copy] = to
    stacks.sight(game, deck, copy)
    return copy


@not_inlined
def draw_with_stack(game: Game, deck: int, to: int) -> int:
    """Cards can go back at any time, so no ranks are kept."""
    if stacks.is_empty(game, deck) and not refill(game, deck):
        return NO_CARD
    copy = stacks.take_top(game, deck)
    game.public.piles[deck].of[copy] = to
    stacks.sight(game, deck, copy)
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
    for start in range(0, view.box.decks[deck].padded_size, BYTE_WIDTH):
        set_bytes(view.piles[deck].of, start, -1, Pile.WAITING)


@kernel
def admit(view: View, deck: int, arrival: int) -> bool:
    """Add the cards that enter now to their deck, which needs a shuffle if there were any."""
    cards, start, admitted = view.box.decks[deck], 0, 0
    while start < cards.size:
        arriving = 0
        for part in range(0, BYTE_WIDTH, WIDTH):
            enters = load(cards.enters, start + part)
            arriving |= shift_up(equal_mask(enters, broadcast(arrival)), part)
        arriving &= first_bits(min(cards.size - start, BYTE_WIDTH))
        set_bytes(view.piles[deck].of, start, arriving, Pile.UNSEEN)
        admitted, start = admitted | arriving, start + BYTE_WIDTH
    return admitted != 0


@kernel
def withhold(game: Game, deck: int) -> None:
    """Take the withheld copies out of a deck that a snapshot has brought, sparing its order."""
    cards, order = game.public.box.decks[deck], game.orders[deck]
    for copy in range(cards.size):
        if cards.enters[copy] == Arrival.WITHHELD:
            rank, order.ranks[copy] = int(order.ranks[copy]), NOT_IN_DECK
            game.public.piles[deck].of[copy] = Pile.WAITING
            if rank == order.top != NOT_IN_DECK:
                order.top = rank_after(game, deck, rank)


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
