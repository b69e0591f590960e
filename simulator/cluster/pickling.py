"""Pickles a match for a worker, which compiles it for itself.

Senbatsu's own code is pickled by name, since every worker is known to have the same. A user's code
is pickled by value, with the helpers and values that it names, so a worker needs none of the user's
files.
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

from simulator.identity import cached_by_identity, is_ours, is_user_code, state_of
from simulator.jit import Program
from simulator.jit.kernels import Kernel
from simulator.player import Player

_REPEATABLE_MARSHAL = 2  # the bytes of later versions depend on reference counts


@cached_by_identity
def pickled(value: object) -> bytes:
    stream = io.BytesIO()
    with ExitStack() as undoing:
        _Pickler(stream, undoing).dump(value)
    return stream.getvalue()


@lru_cache(maxsize=512)  # `impact` comes back to a match for each card, over and over
def unpickled(data: bytes) -> Any:
    return pickle.loads(data)


@dataclass(frozen=True)
class _Shared:
    """Code that many matches have in common, and that a worker should compile only once."""

    code: object

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_shared, (pickled(self.code),)


@cache  # never dropped: machine code cannot be unloaded
def _unpickle_shared(data: bytes) -> Any:
    return pickle.loads(data)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, stream: io.BytesIO, undoing: ExitStack) -> None:
        super().__init__(stream)
        self._undoing = undoing

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, ModuleType | type | FunctionType):
            if is_user_code(value):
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
            value = replace(value, policies=_shared(value.policies), links=_shared(value.links))
        is_plain = hasattr(value, "__dict__") and not isinstance(value, Enum | tuple)
        has_own_way = hasattr(value, "__setstate__") or "__reduce__" in vars(type(value))
        if is_plain and is_ours(type(value).__module__) and not has_own_way:
            return object.__new__, (type(value),), state_of(value)
        return NotImplemented

    def _send_whole(self, value: ModuleType | type | FunctionType) -> None:
        name = value.__name__ if isinstance(value, ModuleType) else value.__module__
        if name in sys.modules and name not in cloudpickle.list_registry_pickle_by_value():
            cloudpickle.register_pickle_by_value(sys.modules[name])
            self._undoing.callback(cloudpickle.unregister_pickle_by_value, sys.modules[name])


def _shared(code: Any) -> Any:
    return {place: _Shared(each) for place, each in code.items()}
