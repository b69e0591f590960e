"""Kernels as machine code: compiled once, kept on disk, and callable from any thread."""

import os
import shutil
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache, cached_property
from pathlib import Path
from typing import Any, cast

import numba
import platformdirs
from numba.core.compiler_lock import global_compiler_lock
from numba.core.event import Listener, install_listener

from simulator.compiling.fingerprints import fingerprint
from simulator.compiling.kernels import Kernel

# Called when a program is not in the cache, so that the wait can be explained.
on_compile: ContextVar[Callable[[], None]] = ContextVar("on_compile", default=lambda: None)

# Kernels and records by address, for `NUMBA_DISABLE_JIT=1`.
interpreted: dict[int, Any] = {}


class Program:
    """A kernel of two arguments, with all that it calls. It runs without the interpreter lock."""

    def __init__(self, kernel: Callable[..., Any]) -> None:
        self.kernel = cast(Kernel, kernel)

    def __call__(self, first: Any, second: Any) -> Any:
        return self.compiled()(first, second)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.kernel)

    def compiled(self) -> Any:
        return self.kernel.function if numba.config.DISABLE_JIT else self._dispatcher

    @cached_property
    def address(self) -> int:
        """Where other compiled code finds it, without being compiled again itself."""
        if numba.config.DISABLE_JIT:
            interpreted[id(self.kernel)] = self.kernel
            return id(self.kernel)
        return entry_point(self._dispatcher)

    @cached_property
    def _dispatcher(self) -> Any:
        with global_compiler_lock:
            return _load_or_compile(self.kernel, self.fingerprint)


def entry_point(dispatcher: Any) -> int:
    """The address of a numba function that has one signature."""
    (compiled,) = dispatcher.overloads.values()
    return int(compiled.library.get_pointer_to_function(compiled.fndesc.llvm_func_name))


def cache_folder() -> Path:
    chosen = os.environ.get("SENBATSU_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path("senbatsu")


@cache
def _load_or_compile(kernel: Kernel, version: str) -> Any:
    folder = cache_folder() / version
    try:
        return _compile(kernel, version, folder)
    except (numba.NumbaError, KeyboardInterrupt):
        raise
    except Exception:
        # A damaged or unwritable cache costs time, never the run.
        shutil.rmtree(folder, ignore_errors=True)
        return _compile(kernel, version, None)


def _compile(kernel: Kernel, version: str, folder: Path | None) -> Any:
    def entry(first: Any, second: Any) -> Any:
        return kernel(first, second)

    entry.__qualname__ = f"{kernel.function.__name__}_{version}"
    dispatcher = numba.njit(nogil=True)(entry)
    if folder is not None:
        _cache_in(folder, dispatcher)
    with install_listener("numba:compile", _Announcer()):
        dispatcher.compile(kernel.signature)
    dispatcher.disable_compile()
    return dispatcher


def _cache_in(folder: Path, dispatcher: Any) -> None:
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        dispatcher.enable_caching()
    finally:
        numba.config.CACHE_DIR = usual


class _Announcer(Listener):  # type: ignore[misc]
    def on_start(self, _event: Any) -> None:
        on_compile.get()()

    def on_end(self, _event: Any) -> None:
        pass
