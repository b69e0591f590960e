"""Lets compiled code call a Python function, and passes its exceptions up.

A ctypes callback would lose them, and with them any Ctrl-C that arrives while compiled code runs.
"""

import ctypes
from typing import Any

from numba.core import cgutils

from simulator.jit.kernels import primitive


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
