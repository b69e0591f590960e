"""Cards in order."""

from simulator.jit import kernel
from simulator.showbiz.state import Pile


@kernel
def add(pile: Pile, card: int) -> None:
    pile.cards[pile.size] = card
    pile.size += 1


@kernel
def remove(pile: Pile, card: int) -> None:
    """The rest keep their order."""
    position = 0
    while pile.cards[position] != card:
        position += 1
    pile.size -= 1
    for later in range(position, pile.size):
        pile.cards[later] = pile.cards[later + 1]


@kernel
def move_all(source: Pile, to: Pile) -> None:
    for position in range(source.size):
        add(to, source.cards[position])
    source.size = 0
