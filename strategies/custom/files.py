"""Runs a user's Python file, and takes a strategy from it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from importlib import invalidate_caches
from pathlib import Path
from types import ModuleType

from cards.errors import Fault, InputError, suggest
from cards.translation import say
from simulator.identity import is_ours
from simulator.runtime_errors import users_traceback
from strategies.custom.strategy import CustomStrategy


def read_strategy(file: str, name: str | None) -> object:
    """The name may be left out if the file holds just one strategy."""
    names = vars(_run(file))
    found = [key for key, value in names.items() if isinstance(value, CustomStrategy)]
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
    # Named by path and content, so that no other file or older text is ever taken for it.
    name = f"senbatsu_own_{sha256(os.fsencode(path) + source).hexdigest()[:16]}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    try:
        with _importing_from(path.parent):
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException as error:  # it may call sys.exit
        cause = f"{say('It stopped with an error:')}\n{users_traceback(error)}"
        raise InputError(Fault(file, cause)) from error
    return module


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """Modules beside the file are forgotten afterwards, so they too are always read afresh."""
    known, place = set(sys.modules), str(folder)
    sys.path.insert(0, place)
    # Cached bytecode would hide an edit made within the same second.
    usual, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    invalidate_caches()
    try:
        yield
    finally:
        sys.dont_write_bytecode = usual
        sys.path.remove(place)
        new = {name: name.partition(".")[0] for name in sys.modules.keys() - known}
        beside = {top for top in new.values() if top in new and _lies_in(folder, top)}
        for name in (name for name, top in new.items() if top in beside):
            del sys.modules[name]


def _lies_in(folder: Path, name: str) -> bool:
    module = sys.modules[name]
    places = [getattr(module, "__file__", None), *getattr(module, "__path__", ())]
    is_beside = str(folder / f"{name}.py") in places or str(folder / name) in places
    return is_beside and not is_ours(name)
