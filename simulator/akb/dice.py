"""The keys of all chance outside the decks. docs/order-of-play.md lists them."""

from enum import IntEnum, auto

from simulator.akb.box import FIRST_SKILL
from simulator.akb.state import Agency, Game, Scratch, View
from simulator.chance import LARGEST_KEY, RandomSource, die, fold, fold_salt
from simulator.jit import inlined, kernel, vectorised
from simulator.jit.bits import first_of, includes, size_of
from simulator.jit.lanes import WIDTH, fill
from simulator.places import PLACES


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
    return first_of(places) if size_of(places) == 1 else lowest_by_key(view.agency, key, places)


@vectorised
def lowest_by_key(agency: Agency, key: int, places: int) -> int:
    lowest = LARGEST_KEY
    for place in range(agency.size + WIDTH - 1 & -WIDTH):  # whole vectors, with no slow remainder
        rank = fold_salt(key, agency.salt[place]) & -PLACES | place
        lowest = min(lowest, rank if includes(places, place) else LARGEST_KEY)
    return lowest & PLACES - 1


@kernel
def roll(key: int, dice: int, sides: int) -> int:
    pips = 0
    for number in range(dice):
        pips += die(fold(key, number), sides)
    return pips


@kernel
def next_effect_key(view: View, scratch: Scratch) -> int:
    """Each card counts its own rolls, so that one card's rolls never move another's."""
    source = scratch.source
    scratch.has_rolled = True
    scratch.rolls[source] += 1
    return fold(fold(scratch.dice_key, view.box.source_identity[source]), scratch.rolls[source] - 1)


@kernel
def forget_rolls(view: View, scratch: Scratch) -> None:
    if scratch.has_rolled:
        scratch.has_rolled = False
        fill(scratch.rolls, 0, view.box.event_cards, 0)
        fill(scratch.rolls, FIRST_SKILL, FIRST_SKILL + view.box.member_cards, 0)
