"""The keys of all chance outside the decks. docs/order-of-play.md lists them."""

from enum import IntEnum, auto

from cards import limits
from simulator.akb import extras
from simulator.akb.box import FIRST_RULE, FIRST_SKILL
from simulator.akb.state import Game, Scratch, View
from simulator.chance import (
    LARGEST_KEY,
    LEADING_BITS,
    RandomSource,
    die,
    fold,
    fold_salt,
    leading_bits,
)
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import first_of, pop_first, size_of
from simulator.jit.control import unlikely
from simulator.jit.lanes import WIDTH, broadcast, equal_mask, fill, min_across, select


class Purpose(IntEnum):
    FACE_UP = 0
    ELECTION = auto()
    SPOTLIGHT = auto()
    INJURY = auto()
    EFFECT = auto()


@kernel
def key_for(game: Game, purpose: int) -> int:
    return fold(
        fold(fold(game.keys[RandomSource.DICE], purpose), game.public.turn), game.public.seat
    )


@kernel
def tie_key(view: View, key: int, person: int) -> int:
    """A person's own key under `key`. Among people who tie, the lowest comes first."""
    return fold(key, view.box.people[person].identity)


@inlined
def pick_at_random(view: View, key: int, places: int) -> int:
    """One of `places`, at random."""
    keys = select(places, leading_bits(key, view.faces.salt, 0), broadcast(1 << LEADING_BITS))
    lowest = equal_mask(keys, broadcast(min_across(keys)))
    if unlikely(size_of(lowest) > 1 or places >> WIDTH != 0):
        return pick_by_whole_keys(view, key, places)
    return first_of(lowest)


@not_inlined
def pick_by_whole_keys(view: View, key: int, places: int) -> int:
    winner, lowest = first_of(places), LARGEST_KEY
    while places:
        place, places = pop_first(places)
        tie = fold_salt(key, view.faces.salt[place])
        if tie < lowest:
            winner, lowest = place, tie
    return winner


@kernel
def roll(key: int, dice: int, sides: int) -> int:
    pips = 0
    for number in range(dice):
        pips += die(fold(key, number), sides)
    return pips


@kernel
def next_effect_key(view: View, scratch: Scratch) -> int:
    """Each card counts its own rolls, so that one card's rolls never move another's."""
    kind = int(scratch.source >= FIRST_SKILL) + int(scratch.source >= FIRST_RULE)
    rolls, card = scratch.rolls[kind], scratch.source - kind * limits.CARDS_IN_TABLE
    rolls[card] += 1
    return fold(fold(scratch.dice_key, view.box.source_identity[scratch.source]), rolls[card] - 1)


@inlined
def begin_rolls(game: Game) -> None:
    """Effects count their rolls from now on, under this turn's key."""
    forget_rolls(game.public, game.scratch)
    game.scratch.dice_key = key_for(game, Purpose.EFFECT)


@kernel
def forget_rolls(view: View, scratch: Scratch) -> None:
    fill(scratch.rolls[0], view.box.event_cards, 0)
    fill(scratch.rolls[1], view.box.member_cards, 0)
    if extras.has_texts(view):
        fill(scratch.rolls[2], view.box.text_count, 0)
