"""SIMD vectors of sixteen 32-bit numbers.

Loops this short are unrolled before LLVM would vectorise them, so the vectors are written out. In
plain Python a `Lanes` is a NumPy array.
"""

import operator
from typing import TYPE_CHECKING, Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from simulator.jit.bits import size_of
from simulator.jit.kernels import inlined, primitive
from simulator.jit.lowering import Emitter
from simulator.jit.records import Ints, Longs

WIDTH = 16
LONG_WIDTH = 8  # for 64-bit numbers
_NUMBER, _WORD, _BITS = ir.IntType(32), ir.IntType(64), ir.IntType(WIDTH)
_VECTOR, _FLAGS = ir.VectorType(_NUMBER, WIDTH), ir.VectorType(ir.IntType(1), WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)


class _LanesType(types.Type):  # type: ignore[misc]
    pass


_LANES = _LanesType("Lanes")


if TYPE_CHECKING:
    Lanes = Ints
else:

    class Lanes(np.ndarray):
        """Supports `+`, `-` and `*` with another `Lanes`. The caller rules out overflow."""

        numba_type = _LANES


register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _define_operator(function: Any, instruction: str) -> None:
    lanes = _LANES
    type_callable(function)(lambda _: lambda left, right: lanes if left == right == lanes else None)
    lower_builtin(function, lanes, lanes)(
        lambda _context, builder, _signature, sides: getattr(builder, instruction)(*sides)
    )


_define_operator(operator.add, "add")
_define_operator(operator.sub, "sub")
_define_operator(operator.mul, "mul")


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    values = context.make_array(signature.args[0])(context, builder, arguments[0])
    return builder.bitcast(builder.gep(values.data, [arguments[1]]), _VECTOR.as_pointer())


def _emit_load(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.load(_address(context, builder, signature, arguments), align=4)


def _emit_store(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    builder.store(arguments[2], _address(context, builder, signature, arguments), align=4)
    return context.get_dummy_value()


def _emit_broadcast(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    first = builder.insert_element(_ZEROS, builder.trunc(arguments[0], _NUMBER), _NUMBER(0))
    return builder.shuffle_vector(first, _ZEROS, _ZEROS)


def _emit_masked(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    flags = builder.bitcast(builder.trunc(arguments[0], _BITS), _FLAGS)
    return builder.select(flags, arguments[1], _ZEROS)


def _emit_greater_mask(_context: Any, builder: Any, _signature: Any, sides: Any) -> Any:
    return builder.zext(builder.bitcast(builder.icmp_signed(">", *sides), _BITS), _WORD)


def _emit_longs_below(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    longs = ir.VectorType(_WORD, LONG_WIDTH)
    address = builder.bitcast(_address(context, builder, signature, arguments), longs.as_pointer())
    first = builder.insert_element(ir.Constant(longs, None), arguments[2], _NUMBER(0))
    in_each = builder.shuffle_vector(first, first, ir.VectorType(_NUMBER, LONG_WIDTH)(None))
    flags = builder.icmp_signed("<", builder.load(address, align=8), in_each)
    return builder.zext(builder.bitcast(flags, ir.IntType(LONG_WIDTH)), _WORD)


def _selector(relation: str) -> Emitter:
    return lambda _c, builder, _s, sides: builder.select(
        builder.icmp_signed(relation, *sides), *sides
    )


def _reducer(operation: str) -> Emitter:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        name = f"llvm.vector.reduce.{operation}.v{WIDTH}i32"
        reduce = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(_NUMBER, [_VECTOR]), name
        )
        return builder.sext(builder.call(reduce, arguments), _WORD)

    return emit


@primitive(_emit_load)
def load(values: Ints, start: int) -> Lanes:
    return values[start : start + WIDTH].copy()


@primitive(_emit_store)
def store(values: Ints, start: int, lanes: Lanes) -> None:
    values[start : start + WIDTH] = lanes


@primitive(_emit_broadcast)
def broadcast(number: int) -> Lanes:
    """The same number in every lane."""
    return np.full(WIDTH, number, np.int32)


@primitive(lambda *_: ir.Constant(_VECTOR, list(range(WIDTH))))
def lane_numbers() -> Lanes:
    return np.arange(WIDTH, dtype=np.int32)


@primitive(_emit_masked)
def masked(bits: int, lanes: Lanes) -> Lanes:
    """Zero in each lane whose bit is not set."""
    return lanes * (int(bits) >> np.arange(WIDTH) & 1).astype(np.int32)


@primitive(_emit_greater_mask)
def greater_mask(left: Lanes, right: Lanes) -> int:
    """A bit for each lane in which `left` is the greater."""
    return int((left > right) @ (1 << np.arange(WIDTH)))


@primitive(_selector("<"))
def minimum(left: Lanes, right: Lanes) -> Lanes:
    return np.minimum(left, right)


@primitive(_selector(">"))
def maximum(left: Lanes, right: Lanes) -> Lanes:
    return np.maximum(left, right)


@primitive(_reducer("add"))
def sum_across(lanes: Lanes) -> int:
    return int(lanes.sum())


@primitive(_reducer("smax"))
def max_across(lanes: Lanes) -> int:
    return int(lanes.max())


@primitive(_emit_longs_below)
def longs_below(values: Longs, start: int, value: int) -> int:
    """A bit for each of eight values that is less than `value`."""
    return int((values[start : start + LONG_WIDTH] < value) @ (1 << np.arange(LONG_WIDTH)))


@inlined
def count_below(values: Longs, count: int, value: int) -> int:
    """How many of the first `count` values are below `value`, which is its rank in a sort.

    The array's length must be a multiple of LONG_WIDTH.
    """
    below = start = 0
    while start < count:
        below += size_of(
            longs_below(values, start, value) & (1 << min(count - start, LONG_WIDTH)) - 1
        )
        start += LONG_WIDTH
    return below
