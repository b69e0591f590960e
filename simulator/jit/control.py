"""What numba lacks: stopping from any depth, and reaching code and records by address."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite.ir import FunctionType
from numba.core import cgutils
from numba.core.typing import signature as signature_of

from simulator.jit import lowering
from simulator.jit.kernels import Kernel, primitive
from simulator.jit.linking import emit_is_lean
from simulator.jit.programs import interpreted

F = TypeVar("F", bound=Callable[..., Any])


class Halt(Exception):
    """What `halt` raises when kernels run as Python."""


def _emit_halt(context: Any, builder: Any, _signature: Any, _arguments: Any) -> Any:
    with builder.if_then(cgutils.true_bit):
        context.call_conv.return_stop_iteration(builder)
    return context.get_dummy_value()


@primitive(_emit_halt)
def halt() -> None:
    """Return at once to the nearest caller marked `catches_halt`."""
    raise Halt


def _emit_unlikely(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    flag = arguments[0].type
    expect = builder.module.declare_intrinsic("llvm.expect", [flag], FunctionType(flag, [flag] * 2))
    return builder.call(expect, [arguments[0], flag(0)])


@primitive(_emit_unlikely)
def unlikely(condition: bool) -> bool:
    """Returns the condition, and tells the compiler that it is usually false."""
    return condition


def _emit_either(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    chosen = builder.select(*arguments)
    chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
    return chosen


@primitive(_emit_either)
def either(condition: bool, if_true: int, if_false: int) -> int:
    """A conditional expression with no branch, for a condition that no processor can guess."""
    return if_true if condition else if_false


@primitive(emit_is_lean)
def is_lean() -> bool:
    """Whether this `Program` was made with `lean=True`. It is a constant, so it costs nothing."""
    return False


class _CatchesHalt(Kernel):
    def __call__(self, *arguments: Any) -> None:
        with suppress(Halt):
            self.function(*arguments)


def catches_halt(function: F) -> F:
    """Like `kernel`, for a function with no result: a `halt` inside it ends just this call."""
    return cast(F, _CatchesHalt(function, lowering.CallStyle.CATCHES_HALT))


def _emit_call_by_address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    callee_signature = signature_of(signature.return_type, *signature.args[1:])
    pointer_type = lowering.function_type(context, callee_signature).as_pointer()
    callee = builder.inttoptr(arguments[0], pointer_type)
    return lowering.call(context, builder, callee, callee_signature, arguments[1:], False)


def call_by_address(prototype: F) -> F:
    """Make `prototype(address, ...)` call the `Program` there with the other arguments."""
    return primitive(_emit_call_by_address)(prototype)


def record_by_address(prototype: F) -> F:
    """Make `prototype(address)` give the record that lies there, as the type that it returns."""
    return primitive(
        lambda context, builder, signature, arguments: builder.inttoptr(
            arguments[0], context.get_value_type(signature.return_type)
        )
    )(prototype)


def address_of_record(prototype: F) -> F:
    """Make `prototype(record)` do in compiled code what `address_of` does."""
    return primitive(
        lambda context, builder, signature, arguments: builder.ptrtoint(
            arguments[0], context.get_value_type(signature.return_type)
        )
    )(prototype)


def address_of(records: Any) -> int:
    """The address of a record, or of an array of them. The caller keeps it alive."""
    row = np.asarray(records).reshape(-1)
    address = int(row.ctypes.data)
    if numba.config.DISABLE_JIT:
        interpreted.update((address + number * row.itemsize, one) for number, one in enumerate(row))
    return address
