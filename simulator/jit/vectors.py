"""What the kinds of SIMD vector share. It is all generic LLVM, which lowers on any processor."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from simulator.jit.lowering import Emitter

WIDTH = 16
INT, WORD = ir.IntType(32), ir.IntType(64)


class VectorType(types.Type):  # type: ignore[misc]
    """numba's type for a vector. `operators` gives the LLVM instruction for each of Python's."""

    def __init__(self, name: str, item: Any, operators: dict[Any, str], width: int = WIDTH) -> None:
        super().__init__(name)
        self.vector = ir.VectorType(item, width)
        for function, instruction in operators.items():
            self._define(function, instruction)

    def _define(self, function: Any, instruction: str) -> None:
        type_callable(function)(lambda _: lambda one, other: self if one == other == self else None)
        lower_builtin(function, self, self)(
            lambda _context, builder, _signature, sides: getattr(builder, instruction)(*sides)
        )


register_model(VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.vector))


def items_of(context: Any, builder: Any, array_type: Any, array: Any) -> Any:
    return context.make_array(array_type)(context, builder, array).data


def address(context: Any, builder: Any, signature: Any, arguments: Any, width: int = WIDTH) -> Any:
    """Of a vector in the array that is the first argument, at the index that is the second."""
    items = items_of(context, builder, signature.args[0], arguments[0])
    vector = ir.VectorType(context.get_data_type(signature.args[0].dtype), width)
    return builder.bitcast(builder.gep(items, [arguments[1]], inbounds=True), vector.as_pointer())


def splat(builder: Any, value: Any, width: int = WIDTH) -> Any:
    first = builder.insert_element(ir.VectorType(value.type, width)(None), value, INT(0))
    return builder.shuffle_vector(first, first, ir.VectorType(INT, width)(None))


def bits_of(builder: Any, flags: Any) -> Any:
    return builder.zext(builder.bitcast(flags, ir.IntType(flags.type.count)), WORD)


def emit_select(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    width = arguments[1].type.count
    bits = builder.trunc(arguments[0], ir.IntType(width))
    flags = builder.bitcast(bits, ir.VectorType(cgutils.bool_t, width))
    return builder.select(flags, *arguments[1:])


def keeping(comparison: str, relation: str) -> Emitter:
    """Keeps the first side where the relation holds, and the second elsewhere."""
    return lambda _c, builder, _s, sides: builder.select(
        getattr(builder, comparison)(relation, *sides), *sides
    )
