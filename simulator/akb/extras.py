"""Tests for the parts of the effect language that few packs use.

They would cost every game a few per cent, so the lean copy of the rules leaves them out, and a pack
that has any of them is played by the full copy: see `Layout.has_extras`.
"""

from cards.akb.effects.terms import Moment
from simulator.akb.state import Game, View
from simulator.jit import inlined
from simulator.jit.bits import includes
from simulator.jit.control import is_lean, unlikely

MOMENTS = sum(
    1 << moment
    for moment in Moment
    if Moment.TEAM_IS_COUNTED < moment < Moment.JOINS or moment > Moment.UPGRADES
)


@inlined
def is_left_out(moment: int) -> bool:
    return is_lean() and includes(MOMENTS, moment)


@inlined
def moves_cards(view: View) -> bool:
    return not is_lean() and unlikely(view.box.moves_cards)


@inlined
def keeps_counts(view: View) -> bool:
    return not is_lean() and unlikely(view.box.counter_count != 0)


@inlined
def has_texts(view: View) -> bool:
    return not is_lean() and unlikely(view.box.text_count != 0)


@inlined
def reads_sums(view: View) -> bool:
    return not is_lean() and unlikely(view.box.reads_sums)


@inlined
def is_steady(game: Game) -> bool:
    """Whether chance is keyed as at a real table, for `luck`. The odds are the same either way.

    A deck then keeps its order until it is really shuffled, and a card's rolls do not depend on the
    turn in which it makes them.
    """
    return not is_lean() and unlikely(game.is_steady)
