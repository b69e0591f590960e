"""SIMD vectors of 64 numbers from 0 to 255. Sums and differences stop at those ends."""

import operator
from typing import TYPE_CHECKING, Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils

from simulator.jit import vectors
from simulator.jit.kernels import primitive
from simulator.jit.lowering import Emitter
from simulator.jit.records import Bytes
from simulator.jit.vectors import address, bits_of

WIDTH, LARGEST = 64, 255

_OCTETS = vectors.VectorType("Octets", cgutils.int8_t, {operator.or_: "or_"}, WIDTH)

if TYPE_CHECKING:
    Octets = np.ndarray[tuple[int], np.dtype[np.uint8]]
else:

    class Octets(np.ndarray):
        """Supports `|` with another `Octets`."""

        numba_type = _OCTETS


def _emit_store(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    builder.store(arguments[2], address(context, builder, signature, arguments, WIDTH), align=1)
    return context.get_dummy_value()


@primitive(_emit_store)
def store(values: Bytes, start: int, octets: Octets) -> None:
    values[start : start + WIDTH] = octets.astype(np.int8)


@primitive(lambda _c, b, _s, one: vectors.splat(b, b.trunc(one[0], cgutils.int8_t), WIDTH))
def each(number: int) -> Octets:
    """Its low eight bits, in every lane."""
    return np.full(WIDTH, int(number) & LARGEST, np.uint8)


@primitive(vectors.emit_select)
def select(bits: int, if_set: Octets, if_clear: Octets) -> Octets:
    return np.where(int(bits) >> np.arange(WIDTH) & 1, if_set, if_clear)


def _intrinsic(name: str) -> Emitter:
    def emit(_context: Any, builder: Any, _signature: Any, sides: Any) -> Any:
        kind = ir.FunctionType(_OCTETS.vector, [_OCTETS.vector] * 2)
        function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{WIDTH}i8")
        return builder.call(function, sides)

    return emit


@primitive(_intrinsic("uadd.sat"))
def plus(left: Octets, right: Octets) -> Octets:
    return left + np.minimum(right, LARGEST - left)


@primitive(_intrinsic("usub.sat"))
def minus(left: Octets, right: Octets) -> Octets:
    return left - np.minimum(left, right)


@primitive(_intrinsic("umax"))
def maximum(left: Octets, right: Octets) -> Octets:
    return np.maximum(left, right)


@primitive(lambda _c, b, _s, one: bits_of(b, b.icmp_unsigned("==", one[0], _OCTETS.vector(None))))
def zero_mask(octets: Octets) -> int:
    """A bit for each lane that holds 0."""
    return int(np.packbits(octets == 0, bitorder="little").view("<i8")[0])
