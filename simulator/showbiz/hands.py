"""S3 and S8: drawing star cards, and discarding them."""

from simulator.chance import LARGEST_KEY, fold
from simulator.jit import kernel
from simulator.showbiz import piles
from simulator.showbiz.box import Box
from simulator.showbiz.entries import Entry
from simulator.showbiz.noting import note, note_sighting
from simulator.showbiz.questions import ask_for_card
from simulator.showbiz.state import Game, Pile, Topic

STAR_DECK, OPPORTUNITY_DECK = 0, 1  # as sources of chance


@kernel
def take_at_random(box: Box, deck: Pile, key: int) -> int:
    """From a deck that is not empty, and whose order means nothing."""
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
    view, deck = game.public, game.star_deck
    for _ in range(count):
        if deck.size == 0:
            if view.discards.size == 0:
                return
            piles.move_all(view.discards, deck)
            note(game, Entry.RESHUFFLED, seat, 0, 0)
        key = fold(fold(game.keys[STAR_DECK], seat), game.cards_drawn[seat])
        card = take_at_random(view.box, deck, key)
        game.cards_drawn[seat] += 1
        give(game, seat, card)
        note(game, Entry.DREW, seat, card, 0)
        note_sighting(game, card, seat)


@kernel
def give(game: Game, seat: int, card: int) -> None:
    piles.add(game.minds[seat].hand, card)
    game.public.stars[seat].hand_size += 1


@kernel
def take(game: Game, seat: int, card: int) -> None:
    piles.remove(game.minds[seat].hand, card)
    game.public.stars[seat].hand_size -= 1


@kernel
def discard_down_to(game: Game, seat: int, limit: int) -> None:
    hand = game.minds[seat].hand
    while hand.size > max(limit, 0):
        card = ask_for_card(game, seat, Topic.DISCARD, hand, False)
        take(game, seat, card)
        piles.add(game.public.discards, card)
        note(game, Entry.DISCARDED, seat, card, 0)
