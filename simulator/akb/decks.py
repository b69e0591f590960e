"""The four decks. A deck has no stored order: its top card is the one whose key is lowest."""

from cards import limits
from cards.akb.effects.terms import Deck
from simulator.akb.box import NO_CARD
from simulator.akb.state import Game, Pile, View
from simulator.chance import LARGEST_KEY, fold
from simulator.jit import inlined, kernel, not_inlined, vectorised
from simulator.jit.bits import bit, pop_first
from simulator.jit.lanes import WIDTH, broadcast, greater_mask, load

COPY_BITS = limits.CARDS_IN_DECK - 1  # a rank's low bits hold its copy, so one minimum finds both
NOT_IN_DECK = LARGEST_KEY
STRIDE = 32
DECKS = len(Deck)


@kernel
def padded_size(view: View, deck: int) -> int:
    """The deck's size, rounded up so that vectorised loops over it have no slow remainder."""
    return (view.box.decks[deck].size + STRIDE - 1) & -STRIDE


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
    """Give each unseen card its sort key for the current shuffle."""
    order = game.orders[deck]
    key = fold(fold(game.keys[deck], order.shuffled_on), order.shuffles)
    identity, pile, ranks = (
        game.public.box.decks[deck].identity,
        game.public.piles[deck].of,
        order.ranks,
    )
    for copy in range(padded_size(game.public, deck)):
        rank = fold(key, identity[copy]) & ~COPY_BITS | copy
        ranks[copy] = rank if pile[copy] == Pile.UNSEEN else NOT_IN_DECK
    order.ranked, order.top = True, rank_after(game, deck, -1)


@vectorised
def rank_after(game: Game, deck: int, rank: int) -> int:
    ranks, lowest = game.orders[deck].ranks, NOT_IN_DECK
    for copy in range(padded_size(game.public, deck)):
        lowest = min(lowest, ranks[copy] if ranks[copy] > rank else NOT_IN_DECK)
    return lowest


@inlined
def top_rank(game: Game, deck: int) -> int:
    if not game.orders[deck].ranked:
        rank_cards(game, deck)
    return game.orders[deck].top


@kernel
def is_empty(game: Game, deck: int) -> bool:
    return top_rank(game, deck) == NOT_IN_DECK


@inlined
def draw(game: Game, deck: int, to: int) -> int:
    """Move the top copy to a pile."""
    if is_empty(game, deck) and not refill(game, deck):
        return NO_CARD
    order = game.orders[deck]
    copy = order.top & COPY_BITS
    game.public.piles[deck].of[copy] = to
    game.first_drawn[deck, copy] = min(game.first_drawn[deck, copy], game.clock)
    # Computed early, so that the next draw does not stall on it.
    order.top = rank_after(game, deck, order.top)
    return copy


@not_inlined
def refill(game: Game, deck: int) -> bool:
    """An empty deck is refilled from its discards (A4)."""
    if not move_pile(game.public, deck, Pile.DISCARDS, Pile.UNSEEN):
        return False
    shuffle(game, deck)
    rank_cards(game, deck)
    return True


@vectorised
def move_pile(view: View, deck: int, origin: int, to: int) -> bool:
    """Move a whole pile, and tell whether it held a card."""
    pile = view.piles[deck].of
    moved = False
    for copy in range(padded_size(view, deck)):
        is_there = pile[copy] == origin
        moved |= is_there
        pile[copy] = to if is_there else pile[copy]
    return moved


@kernel
def admit(view: View, deck: int, arrival: int) -> None:
    """Add the cards that enter now to their deck, which then needs a shuffle."""
    cards, pile = view.box.decks[deck], view.piles[deck].of
    for start in range(0, cards.size, WIDTH):
        enters = load(cards.enters, start)
        arriving = greater_mask(enters, broadcast(arrival - 1)) & ~greater_mask(
            enters, broadcast(arrival)
        )
        arriving &= bit(min(cards.size - start, WIDTH)) - 1
        while arriving:
            lane, arriving = pop_first(arriving)
            pile[start + lane] = Pile.UNSEEN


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
