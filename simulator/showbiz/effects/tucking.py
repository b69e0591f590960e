"""Star cards that lie face down under another card. Only how many there are is public."""

from simulator.jit import kernel, not_inlined
from simulator.showbiz import piles
from simulator.showbiz.box import NOBODY, SEATS
from simulator.showbiz.effects import amounts, moving
from simulator.showbiz.journal import Entry, note
from simulator.showbiz.state import Game


@kernel
def tuck(game: Game, card: int) -> None:
    view, source = game.public, game.public.stage.source
    view.keepers[view.tucked_count] = amounts.keeper_of(view, source)
    view.tucked_count += 1
    piles.add(game.tucked, card)
    note(game, Entry.TUCKED, source.player, card, source.card)


@kernel
def untuck(game: Game, card: int) -> None:
    view, position = game.public, 0
    while game.tucked.cards[position] != card:
        position += 1
    view.tucked_count -= 1
    for later in range(position, view.tucked_count):
        view.keepers[later] = view.keepers[later + 1]
    piles.remove(game.tucked, card)


@not_inlined
def discard_all_under(game: Game, holder: int) -> None:
    """Of a task that is put under the deck, or of a card that is taken off."""
    view, position = game.public, 0
    while position < view.tucked_count:
        if view.keepers[position] == holder * SEATS:
            card = int(game.tucked.cards[position])
            untuck(game, card)
            moving.deliver(game, card, NOBODY, NOBODY)
        else:
            position += 1
