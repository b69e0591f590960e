"""Checks on the arguments that the public functions share. Faults are placed by their flag."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import Any

from cards.differences import Places
from cards.faults import Fault, InputError, suggest
from cards.loading import Source, bundled_packs, hides_bundled_pack, load_pack
from cards.messages import Language, say, speaking
from cards.pack import AnyPack
from cards.tables.text import shortened
from simulator.runs.manifest import is_saved_run, read_manifest

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]
Edits = str | Iterable[str] | Mapping[str, object]

LARGEST_NUMBER = 2**63 - 1  # of a seed or a game
MOST_THREADS = 1_024
MOST_GAMES = 1_000_000_000


@contextmanager
def common(lang: Language | None, seed: int | None, threads: int | None) -> Iterator[None]:
    """Check what every function takes, and speak its language within the block."""
    if lang not in (None, "en", "zh"):
        advice = suggest(str(lang), ["en", "zh"])
        raise InputError(Fault("--lang", say("There is no such language."), advice, found=lang))
    with speaking(lang):
        if seed is not None:
            whole("--seed", seed, 0, LARGEST_NUMBER)
        if threads is not None:
            whole("--threads", threads, 1, MOST_THREADS)
        yield


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def whole(flag: str, value: Any, least: int, most: int) -> int:
    if is_number(value) and least <= value <= most and value == int(value):
        return int(value)
    advice = say("Give a whole number from {least} to {most}.", least=least, most=f"{most:,}")
    raise InputError(Fault(flag, say("This cannot be used."), advice, found=shortened(str(value))))


def games_of(games: int | None, usual: int) -> int:
    return games_if_given(games) or usual


def games_if_given(games: int | None) -> int | None:
    return None if games is None else whole("--games", games, 1, MOST_GAMES)


def path_of(flag: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike) or value == "" or "\0" in str(value):
        advice = say("Give the name of a file or folder.")
        found = shortened(str(value))
        raise InputError(Fault(flag, say("This cannot be used."), advice, found=found))
    return Path(os.path.expanduser(value))  # noqa: PTH111 (Path's own raises on ~$lock.xlsx)


def paths_of(flag: str, values: Paths | None) -> list[Path]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        return [] if values is None else [path_of(flag, values)]
    return [path_of(flag, value) for value in values]


def edits_of(edits: Edits | None) -> list[str]:
    if isinstance(edits, Mapping):
        return [f"{path}={value}" for path, value in edits.items()]
    if isinstance(edits, str) or not isinstance(edits, Iterable):
        return [] if edits is None else [str(edits)]
    return [str(edit) for edit in edits]


def folder_of(pack: Source) -> Path | None:
    """Where a pack's files are, if it is a folder."""
    path = None if isinstance(pack, AnyPack) else path_of("PACK", pack)
    return path if path and os.path.isdir(path) else None  # noqa: PTH112 (never raises)


def source_of(pack: Source) -> Source:
    """A saved run stands for the pack that it holds."""
    folder = folder_of(pack)
    run = folder if folder and is_saved_run(folder) else None
    if hides_bundled_pack(pack) or (run and pack in bundled_packs()):
        _tell(say('Using your folder "{name}", not the bundled pack of that name.', name=pack))
    return read_manifest(run).pack if run else pack


def pack_of(pack: Source, edits: Edits | None, encoding: str | None) -> AnyPack:
    loaded: AnyPack = load_pack(source_of(pack), edits_of(edits), encoding=encoding, warn=_tell)
    return loaded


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


def _tell(notice: str) -> None:
    print(notice, file=sys.stderr, flush=True)


def places_of(pack: Source, encoding: str | None) -> Places:
    return Places(source_of(pack), encoding)
