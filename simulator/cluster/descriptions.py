"""A match as it travels to a worker, which compiles it for itself.

Senbatsu's own code goes by name, since every worker is known to have the same. A user's code goes
whole, with the helpers and values that it names, so a worker needs none of the user's files.
"""

import io
import marshal
import pickle
import sys
from contextlib import ExitStack
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache, lru_cache
from pkgutil import resolve_name
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle

from simulator.identity import is_ours, is_users, remembered, state_of
from simulator.jit import Program
from simulator.jit.kernels import Kernel
from simulator.player import Player

_REPEATABLE_MARSHAL = 2  # the bytes of later versions depend on reference counts


@remembered
def describe(value: object) -> bytes:
    stream = io.BytesIO()
    with ExitStack() as undoing:
        _Describer(stream, undoing).dump(value)
    return stream.getvalue()


@lru_cache(maxsize=512)  # `impact` comes back to a match for each card, over and over
def rebuild(description: bytes) -> Any:
    return pickle.loads(description)


@dataclass(frozen=True)
class _Shared:
    """Code that many matches have in common, and that a worker should compile only once."""

    code: object

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild_shared, (describe(self.code),)


@cache  # never dropped: machine code cannot be unloaded
def _rebuild_shared(description: bytes) -> Any:
    return pickle.loads(description)


class _Describer(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, stream: io.BytesIO, undoing: ExitStack) -> None:
        super().__init__(stream)
        self._undoing = undoing

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, ModuleType | type | FunctionType):
            if is_users(value):
                self._send_whole(value)
            return super().reducer_override(value)
        if isinstance(value, CodeType):  # cloudpickle drops the file's name, which errors need
            return marshal.loads, (marshal.dumps(value, _REPEATABLE_MARSHAL),)
        if isinstance(value, Kernel):
            if is_ours(value.name) and "<locals>" not in value.name:
                return resolve_name, (value.name,)
            return Kernel, (value.function, value.style, value.emit)
        if isinstance(value, Program):
            return Program, (value.kernel,)
        if isinstance(value, Player):
            value = replace(value, answerers=_shared(value.answerers), links=_shared(value.links))
        is_plain = hasattr(value, "__dict__") and not isinstance(value, Enum | tuple | _Shared)
        if is_plain and is_ours(type(value).__module__) and not hasattr(value, "__setstate__"):
            return object.__new__, (type(value),), state_of(value)
        return NotImplemented

    def _send_whole(self, value: ModuleType | type | FunctionType) -> None:
        name = value.__name__ if isinstance(value, ModuleType) else value.__module__
        if name in sys.modules and name not in cloudpickle.list_registry_pickle_by_value():
            cloudpickle.register_pickle_by_value(sys.modules[name])
            self._undoing.callback(cloudpickle.unregister_pickle_by_value, sys.modules[name])


def _shared(code: Any) -> Any:
    return {place: _Shared(each) for place, each in code.items()}
