"""What a command prints, and the status with which it exits."""

from __future__ import annotations

import errno
import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout, suppress
from typing import Any, NoReturn

from cards.errors import InputError
from cards.translation import say
from reports.shell import Status, fault_as_json, tell


def answer(function: Callable[..., Any], options: dict[str, Any]) -> Status:
    """Call a public function with a command's options, and print its result."""
    from reports.render import terminal  # slow to load

    as_json = options.pop("json")
    given = {name: value for name, value in options.items() if value not in (None, ())}
    with redirect_stdout(sys.stderr):  # a user's strategy may print
        result = function(**given)
    if hasattr(result, "until_stopped"):  # a server
        result = result.until_stopped()
    if isinstance(result, Iterator):
        _show_each(result, as_json=as_json)
    if as_json:
        _print_json(result.to_dict())
    else:
        terminal.show(result.blocks())
    return Status(result.exit_status)


def _show_each(results: Iterator[Any], *, as_json: bool) -> NoReturn:
    """Until Ctrl-C. As JSON, each result is one line."""
    from reports.render import terminal

    while True:
        with redirect_stdout(sys.stderr):
            result = next(results)
        if as_json:
            print(json.dumps(result.to_dict(), allow_nan=False))
        else:
            terminal.show(result.blocks())
        sys.stdout.flush()


def refuse(error: InputError, *, as_json: bool) -> None:
    tell(str(error))
    if as_json:
        _print_json({"errors": [fault_as_json(fault) for fault in error.faults]})


def give_up(error: OSError) -> Status:
    """For an error that nothing handled, usually in printing. Status 1 would pass for a verdict."""
    # Windows reports a closed pipe as EINVAL.
    if error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None:
        return Status.CLOSED_PIPE
    from simulator.runs.files import unwritable

    if error.filename is None:
        message = f"{say('The output')}: {unwritable(error)}"
    else:
        message = f"{error.filename}: {error.strerror}"
    with suppress(OSError):
        tell(message)
    return Status.BAD_INPUT


def tolerate_any_text() -> None:
    """A character that the console lacks becomes a question mark."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _print_json(answer: dict[str, Any]) -> None:
    print(json.dumps(answer, indent=2, allow_nan=False))  # in ASCII, which every console passes on
