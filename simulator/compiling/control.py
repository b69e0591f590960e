"""Two kinds of control flow that numba lacks: stopping from any depth, and calls by address."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from numba.core import cgutils
from numba.core.typing import signature as signature_of

from simulator.compiling import linking
from simulator.compiling.kernels import Kernel, primitive

F = TypeVar("F", bound=Callable[..., Any])


class Halt(Exception):
    """What `halt` raises when kernels run as Python."""


def _emit_halt(context: Any, builder: Any, _signature: Any, _arguments: Any) -> Any:
    with builder.if_then(cgutils.true_bit):
        context.call_conv.return_stop_iteration(builder)
    return context.get_dummy_value()


@primitive(_emit_halt)
def halt() -> None:
    """Return at once to the nearest caller marked `stops_at_halt`."""
    raise Halt


class _StopsAtHalt(Kernel):
    def __call__(self, *arguments: Any) -> None:
        with suppress(Halt):
            self.function(*arguments)


def stops_at_halt(function: F) -> F:
    """Like `kernel`, for a function with no result: a `halt` inside it ends just this call."""
    return cast(F, _StopsAtHalt(function, linking.Style.STOPS_AT_HALT))


def _emit_call_by_address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    callee_signature = signature_of(signature.return_type, *signature.args[1:])
    pointer_type = linking.function_type(context, callee_signature).as_pointer()
    callee = builder.inttoptr(arguments[0], pointer_type)
    return linking.call(context, builder, callee, callee_signature, arguments[1:], False)


def call_by_address(prototype: F) -> F:
    """Make `prototype(address, ...)` call the `Program` at that address with the other arguments."""
    return primitive(_emit_call_by_address)(prototype)
