"""Plain bytes by address, for copying parts of a record whatever their types."""

import ctypes
from typing import Any

from numba.core import cgutils

from simulator.jit.kernels import primitive
from simulator.jit.records import Bytes
from simulator.jit.vectors import WORD, items_of


@primitive(lambda _c, builder, _s, at: builder.load(builder.inttoptr(at[0], WORD.as_pointer())))
def word_at(address: int) -> int:
    return ctypes.c_int64.from_address(int(address)).value


def _emit_address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.ptrtoint(items_of(context, builder, signature.args[0], arguments[0]), WORD)


@primitive(_emit_address)
def address_of_bytes(values: Bytes) -> int:
    return int(values.ctypes.data)


def _emit_copy(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    origin, to = (builder.inttoptr(address, cgutils.voidptr_t) for address in arguments[:2])
    cgutils.raw_memcpy(builder, to, origin, arguments[2], 1)
    return context.get_dummy_value()


@primitive(_emit_copy)
def copy(origin: int, to: int, size: int) -> None:
    ctypes.memmove(int(to), int(origin), int(size))
