"""SIMD vectors of sixteen 32-bit floats, for a neural network.

Nothing is fused or reordered, so every processor gives the same bits.
"""

import operator
from typing import TYPE_CHECKING, Any

import numpy as np
from llvmlite import ir

from simulator.jit import vectors
from simulator.jit.kernels import primitive
from simulator.jit.lanes import Lanes
from simulator.jit.reals import Reals
from simulator.jit.records import ShortFloats
from simulator.jit.vectors import INT, WIDTH, address, bits_of

_FLOAT = ir.FloatType()
_VECTOR = vectors.VectorType(
    "Vector", _FLOAT, {operator.add: "fadd", operator.sub: "fsub", operator.mul: "fmul"}
)

if TYPE_CHECKING:
    Vector = ShortFloats
else:

    class Vector(np.ndarray):
        """Supports `+`, `-` and `*` with another `Vector`."""

        numba_type = _VECTOR


@primitive(lambda *call: call[1].load(address(*call), align=4))
def load(values: ShortFloats, start: int) -> Vector:
    return values[start : start + WIDTH].copy()


def _emit_store(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    builder.store(arguments[2], address(context, builder, signature, arguments), align=4)
    return context.get_dummy_value()


@primitive(_emit_store)
def store(values: ShortFloats, start: int, vector: Vector) -> None:
    values[start : start + WIDTH] = vector


@primitive(lambda _c, builder, _s, one: vectors.splat(builder, builder.fptrunc(one[0], _FLOAT)))
def each(number: float) -> Vector:
    """The same number in every lane."""
    return np.full(WIDTH, number, np.float32)


@primitive(lambda _c, builder, _s, lanes: builder.sitofp(lanes[0], _VECTOR.vector))
def of(lanes: Lanes) -> Vector:
    return lanes.astype(np.float32)


@primitive(lambda _c, builder, _s, reals: builder.fptrunc(reals[0], _VECTOR.vector))
def narrowed(reals: Reals) -> Vector:
    return reals.astype(np.float32)


@primitive(lambda _c, builder, _s, one: builder.fptosi(one[0], ir.VectorType(INT, WIDTH)))
def whole(vector: Vector) -> Lanes:
    """Rounded towards zero. Every lane must fit in 32 bits."""
    return vector.astype(np.int32)


@primitive(vectors.emit_select)
def select(bits: int, if_set: Vector, if_clear: Vector) -> Vector:
    return np.where(int(bits) >> np.arange(WIDTH) & 1, if_set, if_clear)


@primitive(vectors.keeping("fcmp_ordered", "<"))
def minimum(left: Vector, right: Vector) -> Vector:
    return np.minimum(left, right)


@primitive(vectors.keeping("fcmp_ordered", ">"))
def maximum(left: Vector, right: Vector) -> Vector:
    return np.maximum(left, right)


@primitive(lambda _c, builder, _s, sides: bits_of(builder, builder.fcmp_ordered(">", *sides)))
def greater_mask(left: Vector, right: Vector) -> int:
    return int((left > right) @ (1 << np.arange(WIDTH)))


@primitive(lambda _c, b, _s, one: bits_of(b, b.fcmp_ordered("!=", one[0], _VECTOR.vector(None))))
def nonzero_mask(vector: Vector) -> int:
    return int((vector != 0) @ (1 << np.arange(WIDTH)))


def _emit_sum(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    (vector,), width = arguments, WIDTH
    while width := width // 2:
        halves = (ir.VectorType(INT, width)([*range(at, at + width)]) for at in (0, width))
        vector = builder.fadd(*[builder.shuffle_vector(vector, vector, half) for half in halves])
    return builder.fpext(builder.extract_element(vector, INT(0)), ir.DoubleType())


@primitive(_emit_sum)
def sum_across(vector: Vector) -> float:
    """Half is added to half, until one number is left."""
    while len(vector) > 1:
        vector = np.add(*np.split(vector, 2))
    return float(vector[0])


def _emit_sums(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    first = address(context, builder, signature, arguments)
    rows = [builder.load(builder.gep(first, [INT(row)]), align=4) for row in range(WIDTH)]
    width = WIDTH
    while width := width // 2:  # each step packs what is left of two rows into one vector
        lower = [lane for lane in range(2 * WIDTH) if not lane & width]
        halves = [ir.VectorType(INT, WIDTH)([at + by for at in lower]) for by in (0, width)]
        rows = [
            builder.fadd(*[builder.shuffle_vector(*pair, half) for half in halves])
            for pair in zip(rows[::2], rows[1::2], strict=True)
        ]
    return rows[0]


@primitive(_emit_sums)
def sums_of_rows(values: ShortFloats, start: int) -> Vector:
    """`sum_across` for each of sixteen vectors in a row, in a third of the instructions."""
    rows = values[start : start + WIDTH * WIDTH].reshape(WIDTH, WIDTH)
    return np.array([sum_across(row) for row in rows], np.float32)
