"""SIMD vectors of sixteen floats. Each lane is rounded just as a lone float would be."""

import operator
from typing import TYPE_CHECKING, Any

import numpy as np
from llvmlite import ir

from simulator.jit import vectors
from simulator.jit.kernels import primitive
from simulator.jit.lanes import Lanes
from simulator.jit.records import Floats
from simulator.jit.vectors import INT, WIDTH

_REALS = vectors.VectorType(
    "Reals",
    ir.DoubleType(),
    {operator.add: "fadd", operator.sub: "fsub", operator.mul: "fmul", operator.truediv: "fdiv"},
)

if TYPE_CHECKING:
    Reals = Floats
else:

    class Reals(np.ndarray):
        """Supports `+`, `-`, `*` and `/` with another `Reals`."""

        numba_type = _REALS


@primitive(lambda _context, builder, _signature, numbers: vectors.splat(builder, numbers[0]))
def each(number: float) -> Reals:
    """The same number in every lane."""
    return np.full(WIDTH, number, np.float64)


@primitive(lambda _context, builder, _signature, lanes: builder.sitofp(lanes[0], _REALS.vector))
def of(lanes: Lanes) -> Reals:
    return lanes.astype(np.float64)


@primitive(lambda _c, builder, _s, reals: builder.fptosi(reals[0], ir.VectorType(INT, WIDTH)))
def whole(reals: Reals) -> Lanes:
    """Rounded towards zero. Every lane must fit in 32 bits."""
    return reals.astype(np.int32)


@primitive(vectors.emit_select)
def select(bits: int, if_set: Reals, if_clear: Reals) -> Reals:
    return np.where(int(bits) >> np.arange(WIDTH) & 1, if_set, if_clear)


@primitive(vectors.keeping("fcmp_ordered", "<"))
def minimum(left: Reals, right: Reals) -> Reals:
    return np.minimum(left, right)


@primitive(vectors.keeping("fcmp_ordered", ">"))
def maximum(left: Reals, right: Reals) -> Reals:
    return np.maximum(left, right)


def _emit_look_up(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    table = vectors.items_of(context, builder, signature.args[0], arguments[0])
    found = _REALS.vector(None)
    for lane in map(INT, range(WIDTH)):
        index = builder.zext(builder.extract_element(arguments[1], lane), vectors.WORD)
        found = builder.insert_element(found, builder.load(builder.gep(table, [index])), lane)
    return found


@primitive(_emit_look_up)
def look_up(table: Floats, indices: Lanes) -> Reals:
    """Every lane must hold an index of the table."""
    return table[indices]


@primitive(lambda _context, builder, _signature, sides: builder.extract_element(*sides))
def lane(reals: Reals, number: int) -> float:
    return float(reals[number])
