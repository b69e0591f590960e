"""Operations on 64-bit words. A word is also a set of up to 64 places, one bit each."""

from typing import Any

from llvmlite import ir

from simulator.jit.kernels import kernel, primitive

_LOW_63 = (1 << 63) - 1
_LOW_64 = (1 << 64) - 1
_WORD = ir.IntType(64)


def _emit_product(_context: Any, builder: Any, _signature: Any, factors: Any) -> Any:
    return builder.and_(builder.mul(*factors), _WORD(_LOW_63))


@primitive(_emit_product)
def wrapping_product(left: int, right: int) -> int:
    """The low 63 bits of the product. A plain `*` that overflows is undefined in numba."""
    return int(left) * int(right) & _LOW_63


@primitive(lambda _context, builder, _signature, words: builder.shl(*words))
def shift_up(word: int, steps: int) -> int:
    """`<<` that wraps into the sign bit in plain Python too."""
    return ((int(word) << int(steps)) + (1 << 63) & _LOW_64) - (1 << 63)


@primitive(lambda _context, builder, _signature, words: builder.ctpop(words[0]))
def size_of(places: int) -> int:
    return (int(places) & _LOW_64).bit_count()


@primitive(lambda _c, builder, _s, words: builder.cttz(words[0], ir.IntType(1)(0)))
def first_of(places: int) -> int:
    """The lowest place in a set that is not empty."""
    return (int(places) & -int(places)).bit_length() - 1


@kernel
def bit(place: int) -> int:
    """The set that holds only `place`."""
    return shift_up(1, place)


@kernel
def first_bits(count: int) -> int:
    """The set of the first `count` places, from none to all 64."""
    return ~shift_up(-1, count) if count < 64 else -1


@kernel
def includes(places: int, place: int) -> bool:
    return places & bit(place) != 0


@kernel
def pop_first(places: int) -> tuple[int, int]:
    """The lowest place in a set, and the rest of the set."""
    place = first_of(places)
    return place, places ^ bit(place)


@kernel
def close_gap(places: int, place: int) -> int:
    """The set without `place`, each later place moved down by one."""
    from_here = shift_up(-1, place)
    return (places & ~from_here) | ((places >> 1) & _LOW_63 & from_here)
