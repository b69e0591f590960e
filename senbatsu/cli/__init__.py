"""The `senbatsu` command."""

import gc
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NoReturn

import click

from cards.errors import InputError
from cards.translation import phrase, say, speaking
from reports import __version__
from reports.shell import Status, typed
from senbatsu.cli import output, usage
from senbatsu.commands import ENTRIES, Entry
from senbatsu.options import COMMON

_ABOUT_PACKS = phrase(
    "PACK is a workbook, a folder of CSV files, a saved run, or the bundled akb (the default)."
)


def _command(name: str, entry: Entry) -> click.Command:
    def answer(**given: Any) -> Status:
        if entry.prepare:
            entry.prepare(given)
        return output.answer(entry.function(), given)

    function: Callable[..., Any] = answer
    for option in reversed((*entry.options, *COMMON)):
        function = option(function)
    return click.command(name, usage.Command, help=entry.help, epilog=_ABOUT_PACKS)(function)


COMMANDS = usage.Group(
    "senbatsu",
    commands=[_command(name, entry) for name, entry in ENTRIES.items()],
    help=phrase("Monte Carlo balance analysis for board games."),
    context_settings={"help_option_names": ["-h", "--help"]},
)
click.version_option(__version__)(COMMANDS)
click.option(  # `usage.language_of` reads it
    "--lang",
    metavar="en|zh",
    expose_value=False,
    callback=usage.check_language,
    help=phrase("The default is the system's language."),
)(COMMANDS)


def main() -> NoReturn:
    _start_quickly()
    output.tolerate_any_text()
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except OSError as error:
        with speaking(usage.language_of(sys.argv[1:])):
            _exit_at_once(output.give_up(error))
    if status == Status.INTERRUPTED:
        _exit_at_once(status)
    gc.freeze()  # or the exit spends a third of a second collecting numba's objects
    sys.exit(status)


def _exit_at_once(status: int) -> NoReturn:
    """An orderly exit would wait for the compiler, or flush the broken stream again."""
    with suppress(OSError):
        sys.stderr.flush()
    os._exit(status)


def _start_quickly() -> None:
    """Settings for a process that is ours alone; the Python functions leave them be."""
    gc.set_threshold(500_000)  # importing numba makes very many objects, and little garbage
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its threads would only spin


def run(arguments: Sequence[str]) -> int:
    """Carry out a command line, and return its exit status."""
    arguments = usage.with_hyphens(arguments)
    with speaking(usage.language_of(arguments)), typed(arguments):
        try:
            return _invoke(arguments or ["--help"])
        except InputError as error:
            output.refuse(error, as_json="--json" in arguments)
            return Status.BAD_INPUT
        except KeyboardInterrupt:
            print(say("Stopped."), file=sys.stderr)
            if "--save" in usage.flags_in(arguments):
                print(say("The same command goes on from what was saved."), file=sys.stderr)
            return Status.INTERRUPTED


def _invoke(arguments: list[str]) -> int:
    try:
        with COMMANDS.make_context("senbatsu", arguments) as context:
            return COMMANDS.invoke(context) or Status.DONE
    except click.exceptions.Exit as request:
        return request.exit_code
    except click.UsageError as error:
        raise InputError(usage.fault_of(error)) from None
