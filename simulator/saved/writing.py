"""Keeps a run as it is played. No file is changed once it has its name."""

import hashlib
import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from cards.faults import Fault, InputError
from cards.messages import say
from simulator.outcomes import Outcomes
from simulator.runner import joined
from simulator.saved.manifest import FINISHED, FORMAT, GAMES, MANIFEST, Manifest, sealed
from simulator.saved.parts import encode_part

_PART_SECONDS = 1.0
_PART_VALUES = 4_000_000  # bounds the memory of games that wait to be written


class RunWriter:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self._folder, self._manifest = folder, manifest
        self._waiting: list[Outcomes] = []
        self._parts: list[dict[str, Any]] = []
        self._due = 0.0

    def begin(self) -> None:
        with _writing(self._folder):
            if self._folder.exists() and (self._folder.is_file() or any(self._folder.iterdir())):
                raise FileExistsError
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / GAMES).mkdir()  # of two runs that start at once, only one can
            _put_json(self._folder / MANIFEST, self._manifest.document)

    def add(self, outcomes: Outcomes) -> None:
        if not self._waiting:
            self._due = time.monotonic() + _PART_SECONDS
        self._waiting.append(outcomes)
        values = sum(block.influence.size for block in self._waiting)
        if time.monotonic() >= self._due or values >= _PART_VALUES:
            self._write_part()

    def finish(self, summary: dict[str, Any]) -> None:
        """`summary` is the result as `--json` gives it."""
        if self._waiting:
            self._write_part()
        content = {
            "format": FORMAT,
            "run": self._manifest.document["checksum"],
            "summary": summary,
            "tables": {GAMES: self._parts},
        }
        with _writing(self._folder):
            _put_json(self._folder / FINISHED, sealed(content))

    def give_up(self) -> None:
        """A run that kept no game leaves the folder free for another try."""
        with suppress(OSError):
            (self._folder / GAMES).rmdir()
            (self._folder / MANIFEST).unlink()

    def _write_part(self) -> None:
        outcomes, self._waiting = joined(self._waiting), []
        run, stand_in = self._manifest.document["checksum"], self._manifest.pack.stand_in
        data = encode_part(outcomes, run, stand_in)
        first, rows = int(outcomes.numbers[0]), len(outcomes.numbers)
        name = f"part-{first:012}.parquet"
        with _writing(self._folder):
            _put(self._folder / GAMES / name, data)
        checksum = hashlib.sha256(data).hexdigest()
        self._parts.append({"file": name, "first": first, "rows": rows, "sha256": checksum})


@contextmanager
def saving(folder: Path | None, manifest: Manifest) -> Iterator[RunWriter | None]:
    if folder is None:
        yield None
        return
    writer = RunWriter(folder, manifest)
    writer.begin()
    try:
        yield writer
    except BaseException:
        writer.give_up()
        raise


def _put_json(file: Path, document: dict[str, Any]) -> None:
    text = json.dumps(document, indent=1, ensure_ascii=False, allow_nan=False) + "\n"
    _put(file, text.encode("utf-8", "backslashreplace"))


def _put(file: Path, data: bytes) -> None:
    unfinished = file.with_name(f".{file.name}.tmp")  # pandas passes over names with a dot first
    with unfinished.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    unfinished.replace(file)


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if isinstance(error, FileExistsError):
            cause = say("Something is already here, and a saved run never overwrites or joins it.")
        else:
            cause = say("It cannot be written: {reason}.", reason=error.strerror or error)
        raise InputError(Fault(str(folder), cause, say("Choose another name or place."))) from None
