"""Results as plain data under a stable tag, and back.

A file names no module, class or function. Its tag picks one of the classes that were declared with
`tag=`, and pydantic checks every value against that class's fields.
"""

import base64
import gzip
import json
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar, cast, dataclass_transform

import numpy as np
from numpy.typing import NDArray
from pydantic import ConfigDict, PlainSerializer, PlainValidator, TypeAdapter, ValidationInfo

from cards.pack import AnyPack
from cards.storing import pack_from_tables, pack_to_tables
from cards.translation import Language
from simulator.runs.arrays import packed, unpacked

Document = dict[str, Any]
_BY_TAG: dict[str, type["Stored"]] = {}


@dataclass_transform(frozen_default=True, kw_only_default=True, eq_default=False)
class Stored:
    """A subclass is a frozen dataclass. Once released, its tag and its fields' names are fixed.

    A field that is added later needs a default, so that older files still open.
    """

    __pydantic_config__ = ConfigDict(alias_generator=lambda name: name.lstrip("_"))
    _tag: ClassVar[str]

    def __init_subclass__(cls, tag: str = "") -> None:
        super().__init_subclass__()
        dataclass(frozen=True, kw_only=True, repr=False, eq=False)(cls)
        if tag:
            cls._tag, _BY_TAG[tag] = tag, cls

    def __getstate__(self) -> dict[str, Any]:
        """A pickle holds the fields, and none of the tables and charts made from them."""
        return {
            name: vars(self)[name]
            for name in vars(type(self))["__dataclass_fields__"]
            if name in vars(self)
        }


def to_document(result: Stored) -> Document:
    data = _adapter(result._tag).dump_python(result, mode="json", by_alias=True, warnings="error")
    return {"tag": result._tag, **data}


def from_document(document: Document, language: Language | None = None) -> Any:
    """Without a `language`, the result keeps the one in which it was asked for."""
    if not isinstance(document, dict) or document.get("tag") not in _BY_TAG:
        raise ValueError("This is not a result.")
    data = document | {"language": language} if language else document
    return _adapter(document["tag"]).validate_python(data, context=language)


def compressed(document: Document) -> bytes:
    return gzip.compress(json.dumps(document, separators=(",", ":")).encode(), 6, mtime=0)


def decompressed(data: bytes) -> Any:
    return json.loads(gzip.decompress(data))


def array_to_data(array: NDArray[Any]) -> Document:
    layout, data = packed(array)
    return layout | {"data": base64.b64encode(data).decode()}


def array_from_data(stored: Document) -> NDArray[Any]:
    if np.dtype(stored["dtype"]).kind != "i":
        raise ValueError("Only arrays of whole numbers are stored.")
    return unpacked(stored, base64.b64decode(stored["data"]))


def _nested(document: Document, info: ValidationInfo) -> Any:
    return from_document(document, cast(Language | None, info.context))


@cache
def _adapter(tag: str) -> TypeAdapter[Any]:
    return TypeAdapter(_BY_TAG[tag])


_T = TypeVar("_T")
# The types of fields that pydantic cannot store by itself.
StoredPack = Annotated[AnyPack, PlainValidator(pack_from_tables), PlainSerializer(pack_to_tables)]
WholeNumbers = Annotated[
    NDArray[Any], PlainValidator(array_from_data), PlainSerializer(array_to_data)
]
Nested = Annotated[_T, PlainValidator(_nested), PlainSerializer(to_document)]  # another result
Unstored = Annotated[_T, PlainValidator(lambda _: None), PlainSerializer(lambda _: None)]
