"""SIMD vectors of sixteen 64-bit words, with what a hash needs."""

import operator
from typing import TYPE_CHECKING

import numpy as np
from llvmlite import ir

from simulator.jit import vectors
from simulator.jit.kernels import primitive
from simulator.jit.lanes import Lanes
from simulator.jit.records import Longs
from simulator.jit.vectors import INT, WIDTH, WORD

_WORDS = vectors.VectorType(
    "Words",
    WORD,
    {operator.xor: "xor", operator.and_: "and_", operator.rshift: "lshr", operator.mul: "mul"},
)

if TYPE_CHECKING:
    Words = Longs
else:

    class Words(np.ndarray):
        """Supports `^`, `&`, a `*` that wraps, and `>>` if no word is negative."""

        numba_type = _WORDS


@primitive(lambda *call: call[1].load(vectors.address(*call), align=8))
def load(values: Longs, start: int) -> Words:
    return values[start : start + WIDTH].copy()


@primitive(lambda _context, builder, _signature, numbers: vectors.splat(builder, numbers[0]))
def each(number: int) -> Words:
    return np.full(WIDTH, number, np.int64)


@primitive(lambda _c, builder, _s, words: builder.trunc(words[0], ir.VectorType(INT, WIDTH)))
def narrowed(words: Words) -> Lanes:
    """The low 32 bits of each."""
    return words.astype(np.int32)
