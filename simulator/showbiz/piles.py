"""Piles of cards, and S3 and S8: drawing star cards, and discarding them."""

from simulator.chance import LARGEST_KEY, fold
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.control import unlikely
from simulator.showbiz.box import NO_CARD, Box
from simulator.showbiz.journal import Entry, note, note_sighting
from simulator.showbiz.questions import ask_for_card
from simulator.showbiz.state import Decision, Game, Pile

STAR_DECK, OPPORTUNITY_DECK = 0, 1  # as sources of chance


@kernel
def add(pile: Pile, card: int) -> None:
    pile.cards[pile.size] = card
    pile.size += 1


@kernel
def remove(pile: Pile, card: int) -> None:
    """Remove a card. The rest keep their order."""
    position = 0
    while pile.cards[position] != card:
        position += 1
    pile.size -= 1
    for later in range(position, pile.size):
        pile.cards[later] = pile.cards[later + 1]


@kernel
def contains(pile: Pile, card: int) -> bool:
    found = False
    for position in range(pile.size):
        found |= pile.cards[position] == card
    return found


@kernel
def remove_if_there(pile: Pile, card: int) -> None:
    if contains(pile, card):
        remove(pile, card)


@kernel
def move_all(source: Pile, to: Pile) -> None:
    for position in range(source.size):
        add(to, source.cards[position])
    source.size = 0


@kernel
def take_at_random(box: Box, deck: Pile, key: int) -> int:
    """Remove a random card from a deck that is not empty, and whose order means nothing."""
    chosen, lowest = 0, LARGEST_KEY
    for position in range(deck.size):
        place = fold(key, box.cards[deck.cards[position]].identity)
        if place < lowest:
            chosen, lowest = position, place
    card = int(deck.cards[chosen])
    deck.size -= 1
    deck.cards[chosen] = deck.cards[deck.size]
    return card


@kernel
def draw(game: Game, seat: int, count: int) -> None:
    for _ in range(count):
        card = take_top(game, seat)
        if card == NO_CARD:
            return
        give_to_hand(game, seat, card)
        note(game, Entry.DREW, seat, card, 0)
        note_sighting(game, card, seat)


@inlined
def take_top(game: Game, seat: int) -> int:
    """The star card that she would draw next, or NO_CARD."""
    view, deck = game.public, game.star_deck
    if deck.size + game.on_top.size + game.underneath.size == 0:
        if view.discards.size == 0:
            return NO_CARD
        move_all(view.discards, deck)
        note(game, Entry.RESHUFFLED, seat, 0, 0)
    if unlikely(game.on_top.size != 0 or deck.size == 0):
        card = take_from_an_end(game)
    else:
        key = fold(fold(game.keys[STAR_DECK], seat), game.cards_drawn[seat])
        card = take_at_random(view.box, deck, key)
    game.cards_drawn[seat] += 1
    return card


@not_inlined
def take_from_an_end(game: Game) -> int:
    """One of the cards that a text has put back."""
    pile = game.on_top if game.on_top.size else game.underneath
    card = int(pile.cards[pile.size - 1 if game.on_top.size else 0])
    remove(pile, card)
    return card


@kernel
def give_to_hand(game: Game, seat: int, card: int) -> None:
    add(game.agents[seat].hand, card)
    game.public.stars[seat].hand_size += 1
    game.received[card] = game.cards_received
    game.cards_received += 1


@kernel
def take_from_hand(game: Game, seat: int, card: int) -> None:
    remove(game.agents[seat].hand, card)
    game.public.stars[seat].hand_size -= 1


@kernel
def discard_down_to(game: Game, seat: int, limit: int) -> None:
    hand = game.agents[seat].hand
    while hand.size > max(limit, 0):
        discard(game, seat, ask_for_card(game, seat, Decision.DISCARD, hand, False))


@kernel
def discard(game: Game, seat: int, card: int) -> None:
    take_from_hand(game, seat, card)
    add(game.public.discards, card)
    note(game, Entry.DISCARDED, seat, card, 0)
