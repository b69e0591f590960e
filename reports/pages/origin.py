"""What is needed to make a page again."""

import os
import platform
import shlex
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

_typed: ContextVar[str] = ContextVar("typed", default="")


@contextmanager
def typed(arguments: Sequence[str]) -> Iterator[None]:
    """Pages that are written within the block show this command line."""
    token = _typed.set(command_line(arguments))
    try:
        yield
    finally:
        _typed.reset(token)


def typed_command() -> str:
    return _typed.get()


def command_line(arguments: Sequence[str]) -> str:
    """Quoted for this system's shell."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["senbatsu", *arguments])


def versions() -> dict[str, str]:
    from importlib.metadata import version  # slow, and every command loads this file

    libraries = {name: version(name) for name in ("senbatsu", "numba", "numpy")}
    return libraries | {"python": platform.python_version()}
