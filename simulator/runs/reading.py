"""Opens a saved run, checking every file as it is read."""

import hashlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from cards.errors import Fault, InputError
from cards.translation import say
from simulator.outcomes import Outcomes, rows_of
from simulator.runs import manifest
from simulator.runs.manifest import (
    FINISHED,
    GAMES,
    MANIFEST,
    RESULT,
    damaged,
    read_document,
    reading,
)
from simulator.runs.parts import decode_part


class SavedRun:
    def __init__(self, folder: Path) -> None:
        if not manifest.is_saved_run(folder):
            advice = say("Give the folder that --save made, which holds manifest.json.")
            raise InputError(Fault(str(folder), say("There is no saved run here."), advice))
        self.folder = folder
        self.manifest = manifest.read_manifest(folder)
        document = read_document(folder / MANIFEST)
        self.checksum, self.format = document["checksum"], document["format"]

    @property
    def summary(self) -> dict[str, Any]:
        with reading(self.folder / FINISHED):
            return dict(self._finished["summary"])

    def result(self) -> bytes:
        """Of a finished study."""
        with reading(self.folder / RESULT):
            checksum, data = self._finished["result"]["sha256"], (self.folder / RESULT).read_bytes()
        if hashlib.sha256(data).hexdigest() != checksum:
            raise damaged(self.folder / RESULT)
        return data

    def outcomes(self) -> Iterator[Outcomes]:
        """Every game of a finished run, in order, a part at a time."""
        with reading(self.folder / FINISHED):
            parts = [(part["file"], part["sha256"]) for part in self._finished["tables"][GAMES]]
        for name, checksum in parts:
            yield self._read_part(self.folder / GAMES / Path(name).name, checksum)

    def game(self, number: int) -> Outcomes | None:
        """One game, if the run got as far as keeping it."""
        its_name = f"part-{number:012}.parquet"
        earlier = [f for f in (self.folder / GAMES).glob("part-*.parquet") if f.name <= its_name]
        if not earlier:
            return None
        part = self._read_part(max(earlier))
        row = part.numbers == number
        return rows_of(part, row) if row.any() else None

    @cached_property
    def _finished(self) -> dict[str, Any]:
        file = self.folder / FINISHED
        if not file.exists():
            cause = say("This run is still being played, or was stopped before its end.")
            advice = say("Give the same command again to go on with it, or wait for it to end.")
            raise InputError(Fault(str(self.folder), cause, advice))
        document = read_document(file)
        if document.get("run") != self.checksum:
            raise damaged(file)
        return document

    def _read_part(self, file: Path, checksum: str | None = None) -> Outcomes:
        with reading(file):
            data = file.read_bytes()
            if checksum not in (None, hashlib.sha256(data).hexdigest()):
                raise damaged(file)
            return decode_part(data, self.checksum)
