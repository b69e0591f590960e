"""Tells whether two processes play the same thing: the same source, packs and strategies.

Nothing here depends on machine code or on addresses, so it holds from one machine to another.
"""

import hashlib
import site
import sys
import sysconfig
import weakref
from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from functools import cache, cached_property
from pathlib import Path
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any, TypeVar

import numpy as np
from numba.extending import is_jitted

from cards.pack import AnyPack
from cards.storing import pack_hash
from simulator.jit.kernels import Kernel
from simulator.player import Player

T = TypeVar("T")

_OUR_PACKAGES = ("senbatsu", "reports", "strategies", "simulator", "cards")
_PLAYING_PACKAGES = ("cards", "simulator", "strategies")
_HOME = Path(__file__).parents[1]


@cache
def source_digest() -> str:
    """Of the code that decides how a game goes, whatever its line endings."""
    files = (file for name in _PLAYING_PACKAGES for file in (_HOME / name).rglob("*.py"))
    digest = hashlib.sha256()
    for name in sorted(file.relative_to(_HOME).as_posix() for file in files):
        if not any(part.startswith(".") for part in name.split("/")):  # an editor's copies
            digest.update(name.encode() + (_HOME / name).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:20]


def remembered(function: Callable[[Any], T]) -> Callable[[Any], T]:
    """A cache by the argument's identity, whose entries last as long as the argument does."""
    answers: dict[int, T] = {}

    def answer(argument: Any) -> T:
        if id(argument) not in answers:
            answers[id(argument)] = function(argument)
            weakref.finalize(argument, answers.pop, id(argument), None).atexit = False
        return answers[id(argument)]

    return answer


def state_of(value: object) -> dict[str, Any]:
    """Its attributes, without those that it works out for itself."""
    return {
        name: part
        for name, part in vars(value).items()
        if not isinstance(getattr(type(value), name, None), cached_property)
    }


def is_ours(module: str) -> bool:
    return module.partition(".")[0] in _OUR_PACKAGES


def is_users(value: ModuleType | type | FunctionType) -> bool:
    """Whether it comes from a user's file or notebook, and not from an installed library."""
    name = value.__name__ if isinstance(value, ModuleType) else value.__module__ or ""
    module = value if isinstance(value, ModuleType) else sys.modules.get(name)
    if module is None or name == "__main__":
        return True
    file = getattr(module, "__file__", None) or ""
    return not is_ours(name) and file.lower().endswith(".py") and not _is_installed(file)


@cache
def _is_installed(file: str) -> bool:
    libraries = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    return any(Path(file).resolve().is_relative_to(Path(each).resolve()) for each in libraries)


def digest_of(value: object) -> str:
    """Of a user's function, it covers the helpers and the values that the function names."""
    digest = hashlib.sha256()
    for word in _words(value, {}):
        digest.update(word.encode("utf-8", "backslashreplace") + b"\0")
    return digest.hexdigest()[:20]


# What a strategy notes down while it plays does not make it another strategy.
_first_digest = remembered(digest_of)
_hash_of_pack = remembered(pack_hash)


def _words(value: Any, met: dict[int, tuple[int, Any]]) -> Iterator[str]:
    if isinstance(value, Enum):
        yield f"{type(value).__name__}.{value.name}"
    elif value is None or isinstance(value, int | float | complex | str | bytes | np.generic):
        yield repr(value)
    elif isinstance(value, set | frozenset):  # whose order differs from process to process
        yield repr(sorted(map(digest_of, value)))
    elif id(value) in met:
        yield f"as {met[id(value)][0]}"
    else:
        if not isinstance(value, tuple):
            met[id(value)] = len(met), value  # held, so that no other takes its id
        yield f"{type(value).__name__}("
        for part in _parts(value):
            yield from _words(part, met)
        yield ")"


def _parts(value: Any) -> list[Any]:
    match value:
        case AnyPack():
            return [_hash_of_pack(value)]
        case Player():
            code = [*value.answerers.values(), *value.links.values()]
            plain = state_of(value) | {"answerers": [*value.answerers], "links": [*value.links]}
            return [*plain.items(), *map(_first_digest, code)]
        case Kernel():
            return [value.name]
        case np.ndarray() if not value.dtype.hasobject:
            return [str(value.dtype), value.shape, hashlib.sha256(value.tobytes()).digest()]
        case Mapping():
            return list(value.items())
        case list() | tuple():
            return list(value)
        case CodeType():
            return [value.co_code, value.co_names, value.co_consts]
        case ModuleType() | type() | FunctionType():
            return _definition(value) if is_users(value) else [value.__name__]
        case staticmethod() | classmethod():
            return [value.__func__]
        case property():
            return [value.fget]
    if is_jitted(value):
        return [value.py_func]
    if isinstance(wrapped := getattr(value, "__wrapped__", None), FunctionType):
        return [wrapped]
    if is_ours(type(value).__module__):
        return list(state_of(value).items())
    return [type(value), *_as_copied(value)]


def _definition(value: ModuleType | type | FunctionType) -> list[Any]:
    if not isinstance(value, FunctionType):
        named = [
            (name, part)
            for name, part in vars(value).items()
            if not name.startswith("__") or isinstance(part, FunctionType)
        ]
        return [*named, *getattr(value, "__bases__", ())]
    scope, cells = value.__globals__, value.__closure__ or ()
    named = [(name, scope[name]) for name in sorted(names_in(value.__code__) & scope.keys())]
    enclosed = [cell.cell_contents for cell in cells if cell != CellType()]  # unless empty
    return [value.__code__, value.__defaults__, value.__kwdefaults__, *enclosed, *named]


def names_in(code: CodeType) -> set[str]:
    inner = (names_in(part) for part in code.co_consts if isinstance(part, CodeType))
    return set(code.co_names).union(*inner)


def _as_copied(value: Any) -> list[Any]:
    """What `copy` would rebuild it from. An open file or a lock has nothing of the kind."""
    try:
        recipe = value.__reduce_ex__(4)
    except Exception:
        return []
    if isinstance(recipe, str):
        return [recipe]
    return [list(part) if isinstance(part, Iterator) else part for part in recipe[1:]]
