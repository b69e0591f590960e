"""Turns endless recursion in a user's compiled code into a RecursionError.

Machine code has no recursion limit, and the system ends a process whose stack overflows. So a
decision notes where its thread's stack stands, and each recursive call checks how far it has grown.
"""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from llvmlite import ir
from numba.core import cgutils
from numba.core.compiler_lock import global_compiler_lock
from numba.core.lowering import Lower

from cards.translation import say
from simulator.jit.kernels import primitive

STACK_BYTES = 1 << 20  # about half of the smallest stack that Python gives a thread


def _thread_local_slot() -> int:
    """Python's thread-specific storage, which can be used without the interpreter lock."""
    slot = ctypes.PYFUNCTYPE(ctypes.c_void_p)(("PyThread_tss_alloc", ctypes.pythonapi))()
    if not slot or ctypes.pythonapi.PyThread_tss_create(ctypes.c_void_p(slot)):
        raise MemoryError
    return int(slot)


_STACK_START = _thread_local_slot()


def _on_slot(context: Any, builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    slot = context.add_dynamic_addr(builder, _STACK_START, info="start of the stack")
    kind = ir.FunctionType(result, [cgutils.voidptr_t] * (1 + len(arguments)))
    function = cgutils.get_or_insert_function(builder.module, kind, name)
    return builder.call(function, [slot, *arguments])


def _emit_mark(context: Any, builder: Any, _signature: Any, _arguments: Any) -> Any:
    here = cgutils.alloca_once(builder, cgutils.int8_t)
    _on_slot(context, builder, "PyThread_tss_set", cgutils.int32_t, here)
    return context.get_dummy_value()


@primitive(_emit_mark)
def mark_stack() -> None:
    """Note where this thread's stack stands. Python has a recursion limit of its own."""


def _emit_check(context: Any, builder: Any, function: str) -> None:
    start = _on_slot(context, builder, "PyThread_tss_get", cgutils.voidptr_t)
    here = cgutils.alloca_once(builder, cgutils.int8_t)
    # Stacks grow downwards. On a thread with no mark, this is negative.
    grown = builder.sub(*(builder.ptrtoint(place, cgutils.intp_t) for place in (start, here)))
    with cgutils.if_unlikely(builder, builder.icmp_signed(">", grown, grown.type(STACK_BYTES))):
        cause = say(
            'The function "{name}" calls itself too many times over, perhaps without end.',
            name=function,
        )
        context.call_conv.return_user_exc(builder, RecursionError, (cause,))


@contextmanager
def checking_recursion() -> Iterator[None]:
    """Covers all that numba compiles meanwhile, whichever module it comes from."""

    def checked(lower: Any, *call: Any) -> Any:
        _emit_check(lower.context, lower.builder, lower.fndesc.qualname)
        return usual(lower, *call)

    with global_compiler_lock:
        usual, Lower._lower_call_RecursiveCall = Lower._lower_call_RecursiveCall, checked
        try:
            yield
        finally:
            Lower._lower_call_RecursiveCall = usual
