"""Keyed chance: every random outcome is a hash of what it decides.

Nothing is consumed from a stream, so changing one card leaves unrelated draws and dice as they
were. Keys are 63-bit, to stay non-negative in compiled and plain Python alike.
"""

from enum import IntEnum, auto
from hashlib import blake2b

from simulator.jit import inlined, kernel, words
from simulator.jit.bits import wrapping_product
from simulator.jit.lanes import Lanes, broadcast
from simulator.jit.records import Longs
from simulator.jit.words import each

LARGEST_KEY = (1 << 63) - 1
LEADING_BITS = 30
_FIRST_FACTOR, _SECOND_FACTOR = 0x3F58476D1CE4E5B9, 0x14D049BB133111EB


class RandomSource(IntEnum):
    """Where chance comes from. Each can be reseeded alone; the decks are numbered as `Deck` is."""

    MEMBERS = 0
    TRAINEES = auto()
    EVENTS = auto()
    JOBS = auto()
    DICE = auto()
    STRATEGY = auto()


RANDOM_SOURCES = len(RandomSource)


@kernel
def fold(key: int, value: int) -> int:
    """A new key, unrelated to `key` and to its fold with any other value."""
    return fold_salt(key, salt_of(value))


@kernel
def salt_of(value: int) -> int:
    """The part of `fold` that needs no key, and so can be done once for a card."""
    return _stirred(wrapping_product(value + 1, 0x1E3779B97F4A7C15))


@kernel
def _stirred(word: int) -> int:
    return int(word) ^ (int(word) >> 30)


@kernel
def fold_salt(key: int, salt: int) -> int:
    mixed = wrapping_product(_stirred(key) ^ int(salt), _FIRST_FACTOR)
    mixed = wrapping_product(mixed ^ (mixed >> 27), _SECOND_FACTOR)
    return mixed ^ (mixed >> 31)


@inlined
def leading_bits(key: int, salts: Longs, start: int) -> Lanes:
    """The start of `fold_salt` for sixteen salts, which nearly always settles their order."""
    mixed = (each(_stirred(key)) ^ words.load(salts, start)) * each(_FIRST_FACTOR)
    mixed = (mixed ^ ((mixed & each(LARGEST_KEY)) >> each(27))) * each(_SECOND_FACTOR)
    return words.narrowed(mixed >> each(63 - LEADING_BITS)) & broadcast((1 << LEADING_BITS) - 1)


@kernel
def die(key: int, sides: int) -> int:
    """A number from 1 to `sides`."""
    return 1 + ((key >> 31) * int(sides) >> 32)


def identity(table: str, card_id: str, copy: int = 0) -> int:
    """A stable number for one physical card, for use in keys. It does not depend on its row."""
    digest = blake2b(f"{table}/{copy}/{card_id}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big") >> 2
