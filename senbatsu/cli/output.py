"""What a command prints, and the status with which it exits."""

from __future__ import annotations

import errno
import io
import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from dataclasses import asdict
from enum import IntEnum
from typing import TYPE_CHECKING, Any, TypeVar

from cards.faults import InputError
from cards.messages import say

if TYPE_CHECKING:
    from reports.result import Result

Shown = TypeVar("Shown", bound="Result")


class Status(IntEnum):
    DONE = 0
    FAILED = 1
    BAD_INPUT = 2
    INCONCLUSIVE = 3
    INTERRUPTED = 130
    CLOSED_PIPE = 141


def answer(function: Callable[..., Shown], options: dict[str, Any]) -> Shown:
    """Call a public function with a command's options, and print its result."""
    from reports import terminal

    as_json = options.pop("json")
    given = {name: value for name, value in options.items() if value not in (None, ())}
    with redirect_stdout(sys.stderr):  # a user's strategy may print
        result = function(**given)
    if as_json:
        _print_json(result.to_dict())
    else:
        terminal.show(result.blocks())
    return result


def refuse(error: InputError, *, as_json: bool) -> None:
    from reports.terminal import harmless

    print(harmless(str(error)), file=sys.stderr)
    if as_json:
        _print_json({"errors": [asdict(fault) | {"message": str(fault)} for fault in error.faults]})


def give_up(error: OSError) -> Status:
    """For an error that nothing handled, usually in printing. Status 1 would pass for a verdict."""
    # Windows reports a closed pipe as EINVAL.
    if error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None:
        return Status.CLOSED_PIPE
    from reports.terminal import harmless
    from simulator.runs.files import unwritable

    if error.filename is None:
        message = f"{say('The output')}: {unwritable(error)}"
    else:
        message = f"{error.filename}: {error.strerror}"
    with suppress(OSError):
        print(harmless(message), file=sys.stderr)
    return Status.BAD_INPUT


def tolerate_any_text() -> None:
    """A character that the console lacks becomes a question mark."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _print_json(answer: dict[str, Any]) -> None:
    print(json.dumps(answer, indent=2, allow_nan=False))  # in ASCII, which every console passes on
