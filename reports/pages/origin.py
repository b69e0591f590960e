"""What is needed to make a page again."""

import platform
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from reports.shell import command_line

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


def versions() -> dict[str, str]:
    from importlib.metadata import version  # slow, and every command loads this file

    libraries = {name: version(name) for name in ("senbatsu", "numba", "numpy")}
    return libraries | {"python": platform.python_version()}
