"""Keyed chance: every random outcome is a hash of what it decides.

Nothing is consumed from a stream, so changing one card leaves unrelated draws and dice as they
were. Keys are 63-bit, to stay non-negative in compiled and plain Python alike.
"""

from enum import IntEnum, auto
from hashlib import blake2b

from simulator.jit import kernel
from simulator.jit.bits import wrapping_product

LARGEST_KEY = (1 << 63) - 1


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
    return wrapping_product(value + 1, 0x1E3779B97F4A7C15)


@kernel
def fold_salt(key: int, salt: int) -> int:
    mixed = int(key) ^ int(salt)
    mixed = wrapping_product(mixed ^ (mixed >> 30), 0x3F58476D1CE4E5B9)
    mixed = wrapping_product(mixed ^ (mixed >> 27), 0x14D049BB133111EB)
    return mixed ^ (mixed >> 31)


@kernel
def die(key: int, sides: int) -> int:
    """A number from 1 to `sides`."""
    return 1 + ((key >> 31) * int(sides) >> 32)


def identity(table: str, card_id: str, copy: int = 0) -> int:
    """A stable number for one physical card, for use in keys. It does not depend on its row."""
    digest = blake2b(f"{table}/{copy}/{card_id}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big") >> 2
