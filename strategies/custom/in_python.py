"""Lets compiled code call a user's plain Python function, and passes its exceptions up.

A ctypes callback would lose them, and with them any Ctrl-C that arrives while compiled code runs.
"""

import ctypes
from collections.abc import Callable
from itertools import count
from typing import Any

from numba.core import cgutils

from cards.translation import say
from simulator.jit.kernels import primitive
from simulator.player import thread_local_record
from strategies.custom.interface import (
    LEFT_TO_BASE,
    Interface,
    current_view,
    whole_number,
    write_numbers,
)

_handles = count(1)


def _emit_call(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    python = context.get_python_api(builder)
    lock = python.gil_ensure()
    result = python.call_function_objargs(builder.inttoptr(arguments[0], python.pyobj), [])
    python.decref(result)
    python.gil_release(lock)
    with cgutils.if_unlikely(builder, cgutils.is_null(builder, result)):
        context.call_conv.return_exc(builder)
    return context.get_dummy_value()


@primitive(_emit_call)
def call_python(function_id: int) -> None:
    """Call the object with this `id`, with no arguments. Its owner keeps it alive."""
    ctypes.cast(int(function_id), ctypes.py_object).value()


class PythonCallback:
    def __init__(
        self, function: Callable[..., Any], picks_several: bool, interface: Interface
    ) -> None:
        self._function = function
        self._picks_several = picks_several
        self._interface = interface

    @property
    def address(self) -> int:
        """Negative, which tells `ask_user` that this is not machine code."""
        return -id(self)

    def __call__(self) -> None:
        if current_view.get():  # the inner games have overwritten this thread's `Game`
            raise RuntimeError(say("A decision cannot start games with a plain Python strategy."))
        buffer, handle = thread_local_record(self._interface.buffer_type), next(_handles)
        before = current_view.set(handle)
        try:
            answer = self._function(self._interface.view_of(buffer, handle))
            if answer is None:
                buffer.answer.count = LEFT_TO_BASE
            else:
                write_numbers(
                    buffer.answer, answer if self._picks_several else [whole_number(answer)]
                )
        finally:
            current_view.reset(before)
