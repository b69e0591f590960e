"""The players round the table."""

from simulator.jit import inlined, kernel
from simulator.jit.words import bit
from simulator.showbiz.state import View


@inlined
def in_turn_order(view: View, steps: int) -> int:
    """The seat that many places after the active player's, within one lap."""
    seat = view.active + steps
    return seat if seat < view.players else seat - view.players


@kernel
def everyone(view: View) -> int:
    return bit(view.players) - 1


@kernel
def leaders(view: View) -> int:
    """Those who share the highest score."""
    found, best = 0, -1
    for seat in range(view.players):
        if view.stars[seat].score > best:
            found, best = 0, view.stars[seat].score
        if view.stars[seat].score == best:
            found |= bit(seat)
    return found


@kernel
def wearers_of(view: View, title: int) -> int:
    """`title` is a row."""
    found = 0
    for seat in range(view.players):
        worn = view.stars[seat].worn
        for position in range(worn.size):
            if view.box.cards[worn.cards[position]].row == title:
                found |= bit(seat)
    return found
