"""Checks on the arguments of the public functions. An error is placed by its flag."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from numbers import Integral, Real
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError

from cards.errors import Fault, InputError, suggest
from cards.loading import Source
from cards.pack import AnyPack
from cards.tables.text import shortened
from cards.translation import say

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]
Edits = str | Iterable[str] | Mapping[str, object]
LARGEST_NUMBER = 2**63 - 1  # of a seed or a game
MOST_THREADS = 1_024
MOST_GAMES = 1_000_000_000
_COARSEST_PRECISION = 0.25


def _checked(flag: str, value: object, kind: Any, advice: str) -> Any:
    try:
        return TypeAdapter(Annotated[kind, BeforeValidator(_number)]).validate_python(value)
    except ValidationError:
        raise unusable(flag, value, advice) from None


def _number(value: object) -> int | float | None:
    """NumPy's numbers will do. Text and truth values, which pydantic would convert, will not."""
    if isinstance(value, bool) or not isinstance(value, Real):
        return None
    return int(value) if isinstance(value, Integral) else float(value)


def unusable(flag: str, value: object, advice: str) -> InputError:
    return InputError(Fault(flag, say("This cannot be used."), advice, found=shortened(str(value))))


def whole(flag: str, value: object, least: int, most: int) -> int:
    advice = say("Give a whole number from {least} to {most}.", least=least, most=f"{most:,}")
    return int(_checked(flag, value, Annotated[int, Field(ge=least, le=most)], advice))


def any_whole(flag: str, value: object) -> int:
    return int(_checked(flag, value, int, say("Give a whole number.")))


def games_if_given(games: object) -> int | None:
    return None if games is None else whole("--games", games, 1, MOST_GAMES)


def precision_if_given(precision: object, finest: float) -> float | None:
    if precision is None:
        return None
    advice = say(
        "Give a fraction from {least} to {most}: 0.01 is one percentage point.",
        least=finest,
        most=_COARSEST_PRECISION,
    )
    kind = Annotated[float, Field(ge=finest, le=_COARSEST_PRECISION)]
    return float(_checked("--precision", precision, kind, advice))


def switch(flag: str, value: object) -> bool:
    if value not in (True, False):
        raise unusable(flag, value, say("Give True or False."))
    return bool(value)


def check_language(lang: object) -> None:
    if lang not in (None, "en", "zh"):
        advice = suggest(str(lang), ["en", "zh"])
        raise InputError(
            Fault("--lang", say("There is no such language."), advice, found=str(lang))
        )


def path_of(flag: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike) or value == "" or "\0" in str(value):
        raise unusable(flag, value, say("Give the name of a file or folder."))
    return Path(os.path.expanduser(value))  # noqa: PTH111 (Path's own raises on ~$lock.xlsx)


def several(values: object) -> list[Any]:
    """An option that can be repeated takes none, one, or a list."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        return [] if values is None else [values]
    return list(values)


def paths_of(flag: str, values: Paths | None) -> list[Path]:
    return [path_of(flag, value) for value in several(values)]


def edits_of(edits: Edits | None) -> list[str]:
    if isinstance(edits, Mapping):
        return [f"{path}={value}" for path, value in edits.items()]
    return [str(edit) for edit in several(edits)]


def strategies_of(strategy: object) -> list[Any]:
    return list(strategy) if isinstance(strategy, list | tuple) else [strategy]


def folder_of(pack: Source) -> Path | None:
    """Where a pack's files are, if it is a folder."""
    path = None if isinstance(pack, AnyPack) else path_of("PACK", pack)
    return path if path and os.path.isdir(path) else None  # noqa: PTH112 (never raises)


@contextmanager
def pack_given_as(flag: str) -> Iterator[None]:
    """Where a command takes two packs, a fault says which has it."""
    try:
        yield
    except InputError as error:
        faults = (
            fault
            if fault.place.startswith((flag, "--"))
            else replace(fault, place=f"{flag} {fault.place}")
            for fault in error.blaming("PACK", flag).faults
        )
        raise InputError(*faults) from None
