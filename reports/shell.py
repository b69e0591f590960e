"""The command line as results meet it: what was typed, commands to paste, and exit statuses.

Commands are quoted for PowerShell on Windows, and for sh elsewhere.
"""

import os
import platform
import re
import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict
from enum import IntEnum
from typing import Any

from cards.errors import Fault
from reports import __version__

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_BARE_IN_POWERSHELL = re.compile(r"[\w./\\:=+-]+")
# PowerShell takes curly quotation marks for straight ones.
_SINGLE_QUOTES = re.compile("['\u2018-\u201b]")
_LIVE_IN_DOUBLE_QUOTES = re.compile(r'[$`"!\u201c-\u201e]|\\\\|\\$')
_typed: ContextVar[str] = ContextVar("typed", default="")


class Status(IntEnum):
    DONE = 0
    FAILED = 1
    BAD_INPUT = 2
    INCONCLUSIVE = 3
    INTERRUPTED = 130
    CLOSED_PIPE = 141


def command_line(arguments: Sequence[str]) -> str:
    if os.name != "nt":
        return shlex.join(["senbatsu", *arguments])
    words = (word if _BARE_IN_POWERSHELL.fullmatch(word) else quoted(word) for word in arguments)
    return " ".join(["senbatsu", *words])


def quoted(word: object) -> str:
    """In double quotes, which every shell takes, unless it would expand something in them."""
    text = str(word)
    if not _LIVE_IN_DOUBLE_QUOTES.search(text):
        return f'"{text}"'
    if os.name == "nt":
        return "'" + _SINGLE_QUOTES.sub(r"\g<0>\g<0>", text) + "'"
    return shlex.quote(text)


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

    libraries = {name: version(name) for name in ("numba", "numpy")}
    return {"senbatsu": __version__} | libraries | {"python": platform.python_version()}


def fault_as_json(fault: Fault) -> dict[str, Any]:
    return asdict(fault) | {"message": str(fault)}


def tell(notice: str) -> None:
    """On standard error, so that `--json` stays clean."""
    print(harmless(notice), file=sys.stderr, flush=True)


def harmless(text: str) -> str:
    """Spell out the characters that a terminal would obey instead of showing."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)
