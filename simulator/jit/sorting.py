"""Sorting a handful of 64-bit numbers, by counting for each how many lie below it."""

from simulator.jit.kernels import inlined
from simulator.jit.lanes import LONG_WIDTH, longs_below
from simulator.jit.records import Longs
from simulator.jit.words import size_of


@inlined
def count_below(values: Longs, count: int, value: int) -> int:
    """Among the first `count` values. The array's length is a multiple of LONG_WIDTH."""
    below = start = 0
    while start < count:
        below += size_of(
            longs_below(values, start, value) & (1 << min(count - start, LONG_WIDTH)) - 1
        )
        start += LONG_WIDTH
    return below
