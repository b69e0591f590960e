"""Kernels as machine code: compiled once, kept on disk, and callable from any thread."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import cache, cached_property
from typing import Any, cast

import numba
from numba.core.compiler_lock import global_compiler_lock

from simulator.jit.cache import fingerprint, load_program, save_program
from simulator.jit.kernels import Kernel
from simulator.jit.linking import linked

# Called when a program is not in the cache, so that the wait can be explained.
on_compile: ContextVar[Callable[[], None]] = ContextVar("on_compile", default=lambda: None)

# Kernels and records by address, for `NUMBA_DISABLE_JIT=1`.
interpreted: dict[int, Any] = {}


class Program:
    """A kernel of two arguments, with all that it calls. It runs without the interpreter lock.

    `lean` is what `control.is_lean` answers in it, so that a second copy can leave rare work out.
    """

    def __init__(self, kernel: Callable[..., Any], lean: bool = False) -> None:
        self.kernel, self.lean = cast(Kernel, kernel), lean

    def __call__(self, first: Any, second: Any) -> Any:
        return self.compiled()(first, second)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.kernel, self.lean)

    def compiled(self) -> Any:
        return self.kernel.function if numba.config.DISABLE_JIT else self._dispatcher

    @cached_property
    def address(self) -> int:
        """The address at which other compiled code calls it, without being recompiled itself."""
        if numba.config.DISABLE_JIT:
            interpreted[id(self.kernel)] = self.kernel
            return id(self.kernel)
        return entry_point(self._dispatcher)

    @cached_property
    def _dispatcher(self) -> Any:
        with global_compiler_lock:
            return _load_or_compile(self.kernel, self.lean, self.fingerprint)


def entry_point(dispatcher: Any) -> int:
    """The address of a numba function that has one signature."""
    (compiled,) = dispatcher.overloads.values()
    return int(compiled.library.get_pointer_to_function(compiled.fndesc.llvm_func_name))


@cache
def _load_or_compile(kernel: Kernel, lean: bool, version: str) -> Any:
    whole = linked(kernel, lean)

    def entry(first: Any, second: Any) -> Any:
        return whole(first, second)

    entry.__qualname__ = f"{kernel.function.__name__}_{version}"
    dispatcher = numba.njit(nogil=True, _nrt=False)(entry)  # numba's allocator is slow to start
    if compiled := load_program(version):
        dispatcher.add_overload(compiled)
    else:
        on_compile.get()()
        dispatcher.compile(kernel.signature)
        save_program(version, *dispatcher.overloads.values())
    dispatcher.disable_compile()
    return dispatcher
