"""The four decks. A deck has no stored order: its top card is the one whose key is lowest."""

from cards import limits
from cards.effects.terms import Deck
from simulator.akb.box import NO_CARD
from simulator.akb.state import Game, Pile, View
from simulator.chance import LARGEST_KEY, fold
from simulator.compiling import kernel, vectorised
from simulator.outcomes import Sighting

COPY_BITS = limits.CARDS_IN_DECK - 1  # a rank carries its copy, so one minimum finds both
NOT_IN_DECK = LARGEST_KEY
STRIDE = 32
DECKS = len(Deck)


@kernel
def padded_size(view: View, deck: int) -> int:
    """Rounded up so that loops over a deck leave no slow remainder after their vector steps."""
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
    order.ranked, order.last_drawn = True, -1


@vectorised
def top_rank(game: Game, deck: int) -> int:
    order = game.orders[deck]
    if not order.ranked:
        rank_cards(game, deck)
    ranks, last_drawn = order.ranks, order.last_drawn
    lowest = NOT_IN_DECK
    for copy in range(padded_size(game.public, deck)):
        lowest = min(lowest, ranks[copy] if ranks[copy] > last_drawn else NOT_IN_DECK)
    return lowest


@kernel
def is_empty(game: Game, deck: int) -> bool:
    return top_rank(game, deck) == NOT_IN_DECK


@kernel
def draw(game: Game, deck: int, to: int) -> int:
    """Move the top copy to a pile. An empty deck is refilled from its discards (A4)."""
    rank = top_rank(game, deck)
    if rank == NOT_IN_DECK:
        if not move_pile(game.public, deck, Pile.DISCARDS, Pile.UNSEEN):
            return NO_CARD
        shuffle(game, deck)
        rank = top_rank(game, deck)
    game.orders[deck].last_drawn = rank
    copy = rank & COPY_BITS
    game.public.piles[deck].of[copy] = to
    game.sightings[deck, copy] = Sighting.SEEN if game.public.turn else Sighting.OPENING
    return copy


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
    cards = view.box.decks[deck]
    for copy in range(cards.size):
        if cards.enters[copy] == arrival:
            view.piles[deck].of[copy] = Pile.UNSEEN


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
