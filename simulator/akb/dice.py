"""The keys of all chance outside the decks. docs/order-of-play.md lists them."""

from enum import IntEnum, auto

from simulator.akb.state import Desk, Game, View
from simulator.chance import LARGEST_KEY, Source, die, fold
from simulator.jit import kernel
from simulator.jit.words import first_of, pop_first


class Purpose(IntEnum):
    FACE_UP = 0
    ELECTION = auto()
    SPOTLIGHT = auto()
    INJURY = auto()
    EFFECT = auto()


@kernel
def key_for(game: Game, purpose: int) -> int:
    return fold(fold(fold(game.keys[Source.DICE], purpose), game.public.turn), game.public.seat)


@kernel
def luck_of(view: View, key: int, person: int) -> int:
    """Among people who tie, the lowest comes first."""
    return fold(key, view.box.people[person].identity)


@kernel
def luckiest(view: View, key: int, places: int) -> int:
    """One of `places`, at random."""
    winner, lowest = first_of(places), LARGEST_KEY
    while places:
        place, places = pop_first(places)
        luck = luck_of(view, key, view.agency.person[place])
        if luck < lowest:
            winner, lowest = place, luck
    return winner


@kernel
def roll(key: int, dice: int, sides: int) -> int:
    pips = 0
    for number in range(dice):
        pips += die(fold(key, number), sides)
    return pips


@kernel
def next_effect_key(view: View, desk: Desk) -> int:
    """Each card counts its own rolls, so that one card's rolls never move another's."""
    source = desk.source
    if desk.rolled_on[source] != desk.turns_played:
        desk.rolled_on[source] = desk.turns_played
        desk.rolls[source] = 0
    desk.rolls[source] += 1
    return fold(fold(desk.dice_key, view.box.source_identity[source]), desk.rolls[source] - 1)
