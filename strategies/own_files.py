"""Runs a user's Python file, and takes a strategy from it."""

import os
import sys
from hashlib import sha256
from pathlib import Path
from types import ModuleType

from cards.faults import Fault, InputError, suggest
from cards.messages import say
from simulator.akb.stoppages import users_traceback


def read_own(file: str, name: str | None) -> object:
    """The name may be left out if the file holds just one strategy."""
    from strategies.akb.own.strategy import Strategy

    names = vars(_run(file))
    found = [key for key, value in names.items() if isinstance(value, Strategy)]
    name = name.strip() if name else found[0] if len(found) == 1 else ""
    if name in names:
        return names[name]
    advice = suggest(name, found) or say("Make one with my_bot = senbatsu.Strategy(...).")
    if not name:
        raise InputError(Fault(file, say("Name a strategy in it, as in my_bot.py:name."), advice))
    raise InputError(Fault(file, say("It defines nothing of this name."), advice, found=name))


def _run(file: str) -> ModuleType:
    path = Path(os.path.expanduser(file)).absolute()  # noqa: PTH111 (Path's own can raise)
    try:
        source = path.read_bytes()
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise InputError(
            Fault(file, say("It cannot be opened: {reason}.", reason=reason))
        ) from None
    # Named by path and content, so that neither a namesake nor an older text is ever run for it.
    name = f"senbatsu_own_{sha256(os.fsencode(path) + source).hexdigest()[:16]}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # for the modules beside it
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        cause = f"{say('It stopped with an error:')}\n{users_traceback(error)}"
        raise InputError(Fault(file, cause)) from error
    return module
