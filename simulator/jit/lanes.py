"""SIMD vectors of sixteen 32-bit numbers.

Loops this short are unrolled before LLVM would vectorise them, so the vectors are written out. In
plain Python a `Lanes` is a NumPy array. A set of lanes is a word with a bit for each.
"""

import operator
from typing import TYPE_CHECKING, Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils

from simulator.jit import vectors
from simulator.jit.bits import first_bits, shift_up, size_of
from simulator.jit.control import unlikely
from simulator.jit.kernels import inlined, primitive
from simulator.jit.lowering import Emitter
from simulator.jit.records import Bytes, Ints, Longs
from simulator.jit.vectors import INT, WORD, address, bits_of, splat

WIDTH = vectors.WIDTH
LONG_WIDTH = 8  # for 64-bit numbers
BYTE_WIDTH = 64

_LANES = vectors.VectorType(
    "Lanes",
    INT,
    {operator.add: "add", operator.sub: "sub", operator.mul: "mul", operator.and_: "and_"},
)

if TYPE_CHECKING:
    Lanes = Ints
else:

    class Lanes(np.ndarray):
        """Supports `+`, `-`, `*` and `&` with another `Lanes`. They wrap on overflow."""

        numba_type = _LANES


def _as_bits(flags: Any) -> int:
    return int(flags @ (1 << np.arange(len(flags))))


# Memory


@primitive(lambda *call: call[1].load(address(*call), align=4))
def load(values: Ints, start: int) -> Lanes:
    return values[start : start + WIDTH].copy()


def _emit_store(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    builder.store(arguments[2], address(context, builder, signature, arguments), align=4)
    return context.get_dummy_value()


@primitive(_emit_store)
def store(values: Ints, start: int, lanes: Lanes) -> None:
    values[start : start + WIDTH] = lanes


@inlined
def fill(values: Ints, count: int, number: int) -> None:
    """Set the first `count` values, and the rest of the last vector."""
    start = 0
    while start < count:
        store(values, start, broadcast(number))
        start += WIDTH


# Lane by lane


@primitive(lambda _c, builder, _s, numbers: splat(builder, builder.trunc(numbers[0], INT)))
def broadcast(number: int) -> Lanes:
    """The same number in every lane."""
    return np.full(WIDTH, number, np.int32)


@primitive(lambda *_: _LANES.vector(list(range(WIDTH))))
def lane_numbers() -> Lanes:
    return np.arange(WIDTH, dtype=np.int32)


def _emit_six(_context: Any, builder: Any, _signature: Any, numbers: Any) -> Any:
    lanes = _LANES.vector(None)
    for position, number in enumerate(numbers):
        lanes = builder.insert_element(lanes, builder.trunc(number, INT), INT(position))
    return lanes


@primitive(_emit_six)
def of_six(first: int, second: int, third: int, fourth: int, fifth: int, sixth: int) -> Lanes:
    """The other lanes hold 0."""
    return np.array([first, second, third, fourth, fifth, sixth, *[0] * (WIDTH - 6)], np.int32)


@primitive(vectors.emit_select)
def select(bits: int, if_set: Lanes, if_clear: Lanes) -> Lanes:
    return np.where(int(bits) >> np.arange(WIDTH) & 1, if_set, if_clear)


@inlined
def masked(bits: int, lanes: Lanes) -> Lanes:
    """Zero in each lane whose bit is not set."""
    return select(bits, lanes, broadcast(0))


@primitive(vectors.keeping("icmp_signed", "<"))
def minimum(left: Lanes, right: Lanes) -> Lanes:
    return np.minimum(left, right)


@primitive(vectors.keeping("icmp_signed", ">"))
def maximum(left: Lanes, right: Lanes) -> Lanes:
    return np.maximum(left, right)


def _comparer(relation: str) -> Emitter:
    return lambda _c, builder, _s, sides: bits_of(builder, builder.icmp_signed(relation, *sides))


@primitive(_comparer(">"))
def greater_mask(left: Lanes, right: Lanes) -> int:
    """A bit for each lane in which `left` is the greater."""
    return _as_bits(left > right)


@primitive(_comparer("=="))
def equal_mask(left: Lanes, right: Lanes) -> int:
    return _as_bits(left == right)


# Across the lanes


def _reducer(operation: str) -> Emitter:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        name, kind = f"llvm.vector.reduce.{operation}.v{WIDTH}i32", [_LANES.vector]
        reduce = cgutils.get_or_insert_function(builder.module, ir.FunctionType(INT, kind), name)
        return builder.sext(builder.call(reduce, arguments), WORD)

    return emit


@primitive(_reducer("add"))
def sum_across(lanes: Lanes) -> int:
    return int(lanes.sum())


@primitive(_reducer("smax"))
def max_across(lanes: Lanes) -> int:
    return int(lanes.max())


@primitive(_reducer("smin"))
def min_across(lanes: Lanes) -> int:
    return int(lanes.min())


@primitive(lambda _c, builder, _s, sides: builder.sext(builder.extract_element(*sides), WORD))
def lane(lanes: Lanes, number: int) -> int:
    return int(lanes[number])


# Other sizes of number


def _comparer_with(relation: str, item: Any, width: int) -> Emitter:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values = builder.load(address(context, builder, signature, arguments, width), align=1)
        value = splat(builder, builder.trunc(arguments[2], item), width)
        return bits_of(builder, builder.icmp_signed(relation, values, value))

    return emit


@primitive(_comparer_with("==", cgutils.int8_t, BYTE_WIDTH))
def bytes_equal(values: Bytes, start: int, value: int) -> int:
    """A bit for each of 64 bytes that is `value`."""
    return _as_bits(values[start : start + BYTE_WIDTH] == value)


def _emit_set(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    target = address(context, builder, signature, arguments, BYTE_WIDTH)
    flags = builder.bitcast(arguments[2], ir.VectorType(cgutils.bool_t, BYTE_WIDTH))
    value = splat(builder, builder.trunc(arguments[3], cgutils.int8_t), BYTE_WIDTH)
    builder.store(builder.select(flags, value, builder.load(target, align=1)), target, align=1)
    return context.get_dummy_value()


@primitive(_emit_set)
def set_bytes(values: Bytes, start: int, bits: int, value: int) -> None:
    """Of 64 bytes, set those that `bits` names."""
    values[start : start + BYTE_WIDTH][int(bits) >> np.arange(BYTE_WIDTH) & 1 == 1] = value


def _emit_copy(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    values, start, to = arguments
    origin = address(context, builder, signature, [values, start], BYTE_WIDTH)
    target = address(context, builder, signature, [to, start], BYTE_WIDTH)
    builder.store(builder.load(origin, align=1), target, align=1)
    return context.get_dummy_value()


@primitive(_emit_copy)
def copy_bytes(values: Bytes, start: int, to: Bytes) -> None:
    to[start : start + BYTE_WIDTH] = values[start : start + BYTE_WIDTH]


@primitive(_comparer_with("<", WORD, LONG_WIDTH))
def longs_below(values: Longs, start: int, value: int) -> int:
    """A bit for each of eight values that is less than `value`."""
    return _as_bits(values[start : start + LONG_WIDTH] < value)


@inlined
def count_below(values: Longs, count: int, value: int) -> int:
    """How many of the first `count` values are below `value`, which is its rank in a sort.

    `count` is from 1 to 64, and the array's length is a multiple of LONG_WIDTH.
    """
    below, start = longs_below(values, 0, value), LONG_WIDTH
    while unlikely(start < count):
        below |= shift_up(longs_below(values, start, value), start)
        start += LONG_WIDTH
    return size_of(below & first_bits(count))
