"""A study's result as plain data, and back. Opening one runs nothing that the file brings along.

An object is stored as its class's name and its attributes. So when a class that results hold is
moved or reshaped, `_Reader` must be taught the old form: the runs kept in the tests see to that.
"""

import base64
import gzip
import hashlib
import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass, replace
from enum import Enum
from functools import partial
from importlib import import_module
from types import FunctionType, MethodType
from typing import Any

import numpy as np

from cards.games import game_of
from cards.messages import Language
from cards.pack import AnyPack
from cards.storing import pack_from_tables, pack_to_tables
from cards.tables.schema import Table
from reports.result import Finding, Result
from simulator.identity import state_of
from simulator.player import Player
from simulator.runs.arrays import packed, unpacked
from simulator.runs.manifest import Seat

# A file may name only these: classes that hold data, and functions that only put it into words.
_CLASSES = re.compile(r"(reports|cards)(\.\w+)+:\w+|simulator\.saved\.manifest:Seat")
_WORDING = re.compile(
    r"reports\.(report\.(cards|chance|players|seats)|\w+\.(report_chapters|names)):\w+"
)
_COLLECTIONS = {kind.__name__: kind for kind in (tuple, set, frozenset)}
_HASH = type(hashlib.sha256())


def result_to_bytes(result: Finding) -> bytes:
    writer = _Writer(result.pack)
    document = {"result": writer.write(result), "objects": writer.objects}
    return gzip.compress(json.dumps(document, separators=(",", ":")).encode(), 6, mtime=0)


def result_from_bytes(data: bytes, language: Language | None = None) -> Finding:
    """Without a `language`, it keeps to the one in which it was asked for."""
    document = json.loads(gzip.decompress(data))
    reader = _Reader(language)
    for stored in document["objects"]:
        reader.objects.append(reader.read(stored))
    result = reader.read(document["result"])
    if not isinstance(result, Finding):
        raise TypeError("This is not a result.")
    return result


@dataclass(frozen=True)
class _Hashed:
    """A running hash, once nothing more is added to it."""

    text: str

    def digest(self) -> bytes:
        return bytes.fromhex(self.text)


class _Writer:
    """Each object is written once, after those that it holds. The first is the result's pack."""

    def __init__(self, pack: AnyPack) -> None:
        self._pack = pack
        self.objects: list[Any] = [{"pack": pack_to_tables(pack)}]
        self._places: dict[int, tuple[int, object]] = {id(pack): (0, pack)}

    def write(self, value: Any) -> Any:
        if value is None or type(value) in (bool, int, float, str):
            return value
        if isinstance(value, np.generic):
            return {"scalar": [value.dtype.str, value.item()]}
        if type(value) is list:
            return [self.write(each) for each in value]
        if type(value) in _COLLECTIONS.values():
            return {type(value).__name__: self.write(list(value))}
        if isinstance(value, Mapping):
            pairs = [[self.write(key), self.write(each)] for key, each in value.items()]
            return {"counter" if isinstance(value, Counter) else "dict": pairs}
        if id(value) not in self._places:
            self.objects.append(self._whole(value))
            self._places[id(value)] = len(self.objects) - 1, value
        return {"object": self._places[id(value)][0]}

    def _whole(self, value: Any) -> Any:
        match value:
            case AnyPack():
                return self._cards_taken_out(value) or {"pack": pack_to_tables(value)}
            case Table():
                return {"table": value.name}
            case Player():  # only what describes it
                built_in = "" if value.is_custom else value.base
                return self._whole(Seat(value.name, dict(value.parameters), {}, built_in))
            case np.ndarray():
                layout, data = packed(value)
                return {"array": [layout, base64.b64encode(data).decode()]}
            case range():
                return {"range": [value.start, value.stop, value.step]}
            case partial():
                function = self._whole(value.func)
                return function and {
                    "partial": [function, *self.write([value.args, value.keywords])]
                }
            case FunctionType() | MethodType():  # any other is for playing, which is over
                return (
                    {"function": _name_of(value)} if _WORDING.fullmatch(_name_of(value)) else None
                )
        if isinstance(value, _HASH):
            return self._whole(_Hashed(value.hexdigest()))
        if not _CLASSES.fullmatch(name := _name_of(type(value))):
            raise TypeError(f"A result that holds a {name} cannot be saved.")
        if isinstance(value, Enum):
            return {"member": [name, value.name]}
        state = value._asdict() if hasattr(value, "_asdict") else state_of(value)
        return {"instance": [name, {key: self.write(each) for key, each in state.items()}]}

    def _cards_taken_out(self, pack: AnyPack) -> dict[str, Any] | None:
        """`impact` holds such a pack for each card."""
        if pack.game != self._pack.game:
            return None
        missing = {}
        for table in game_of(pack).tables:
            left = {card.id for card in getattr(pack, table.name)}
            if ids := [card.id for card in getattr(self._pack, table.name) if card.id not in left]:
                missing[table.name] = ids
        return {"pack_without": missing} if pack == _without(self._pack, missing) else None


class _Reader:
    def __init__(self, language: Language | None) -> None:
        self._language = language
        self.objects: list[Any] = []

    def read(self, stored: Any) -> Any:
        if isinstance(stored, list):
            return [self.read(each) for each in stored]
        if not isinstance(stored, dict):
            return stored
        ((tag, content),) = stored.items()
        match tag, content:
            case "object", int(place):
                return self.objects[place]
            case "instance", [name, state]:
                state = {key: self.read(each) for key, each in state.items()}
                return self._instance(_named(name, _CLASSES, type), state)
            case "dict", pairs:
                return dict(self.read(pairs))
            case "counter", pairs:
                return Counter(dict(self.read(pairs)))
            case "scalar", [dtype, value]:
                return np.dtype(dtype).type(value)
            case "array", [layout, data]:
                return unpacked(layout, base64.b64decode(data))
            case "range", bounds:
                return range(*bounds)
            case "member", [name, member]:
                return _named(name, _CLASSES, type(Enum))[member]
            case "pack", tables:
                return pack_from_tables(tables)
            case "pack_without", missing:
                return _without(self.objects[0], missing)
            case "table", name:
                return {table.name: table for table in game_of(self.objects[0]).tables}[name]
            case "function", name:
                return _named(name, _WORDING, FunctionType)
            case "partial", parts:
                function, arguments, keywords = self.read(parts)
                return partial(function, *arguments, **keywords)
        return _COLLECTIONS[tag](self.read(content))

    def _instance(self, kind: Any, state: dict[str, Any]) -> Any:
        """A field that has been added since takes its default."""
        if issubclass(kind, tuple):
            return kind(**{name: state[name] for name in kind._fields if name in state})
        if self._language and issubclass(kind, Result):
            state["language"] = self._language
        for field in fields(kind) if is_dataclass(kind) else ():
            if field.name not in state and field.default_factory is not MISSING:
                state[field.name] = field.default_factory()
        instance = object.__new__(kind)
        vars(instance).update(state)
        return instance


def _without(pack: AnyPack, missing: Mapping[str, list[str]]) -> AnyPack:
    tables: dict[str, Any] = {
        table: tuple(card for card in getattr(pack, table) if card.id not in ids)
        for table, ids in missing.items()
    }
    return replace(pack, **tables)


def _name_of(definition: Any) -> str:
    return f"{definition.__module__}:{definition.__qualname__}"


def _named(name: str, allowed: re.Pattern[str], kind: type) -> Any:
    """Only what that module itself defines, and not what it imports."""
    if allowed.fullmatch(name):
        module, _, attribute = name.partition(":")
        found = getattr(import_module(module), attribute)
        if isinstance(found, kind) and _name_of(found) == name:
            return found
    raise ValueError(f"{name} has no place in a saved result.")
