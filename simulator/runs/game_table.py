"""Keeps the one stream of `simulate` as Parquet parts, which also serve to go on from."""

import hashlib
import re
import time
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import Any

from simulator.outcomes import Outcomes, joined, rows_of
from simulator.runner import BreakdownError, Chunk
from simulator.runs.files import SAVE_SECONDS, put, writing
from simulator.runs.parts import decode_part, encode_part, seconds_of

_NAME = re.compile(r"part-(\d{12})\.parquet")
_PART_VALUES = 4_000_000  # bounds the memory of games that wait to be written


class GameTable:
    """A store with one log, itself. A game's place in the stream is its number."""

    def __init__(self, folder: Path, run: str, stand_in: bool) -> None:
        self.folder, self._run, self._stand_in = folder, run, stand_in
        self.seconds_recalled = 0.0
        names = (_NAME.fullmatch(file.name) for file in folder.glob("*"))
        self._unread = deque(sorted(int(found[1]) for found in names if found))
        self._at_hand: Outcomes | None = None  # the rest of the part that is being given back
        self._parts: dict[int, dict[str, Any]] = {}
        self._waiting: list[Outcomes] = []
        self._seconds = self._due = 0.0

    def next_log(self) -> "GameTable":
        return self

    def recall(self, wanted: Chunk) -> Chunk:
        while self._at_hand is None and self._unread and self._unread[0] <= wanted.start:
            self._at_hand = self._read(self._unread.popleft(), wanted.start)
        if (part := self._at_hand) is None:
            return wanted.first(self._unread[0] - wanted.start) if self._unread else wanted
        games = min(len(wanted.numbers), len(part.numbers))
        self._at_hand = rows_of(part, slice(games, None)) if games < len(part.numbers) else None
        return wanted.first(games, [rows_of(part, slice(games))])

    def keep(self, chunk: Chunk, outcomes: list[Outcomes], seconds: float) -> None:
        if self._waiting and self._waiting[-1].numbers[-1] + 1 != chunk.start:
            self._write_part()
        if not self._waiting:
            self._due = time.monotonic() + SAVE_SECONDS - seconds
        self._waiting += outcomes
        self._seconds += seconds
        values = sum(each.scores.size for each in self._waiting)
        if time.monotonic() >= self._due or values >= _PART_VALUES:
            self._write_part()

    def close(self) -> None:
        with suppress(BreakdownError):  # `finish` tries again, and tells of it
            self._write_part()

    def finish(self) -> list[dict[str, Any]]:
        """The parts, as the closing file lists them."""
        self._write_part()
        with writing(self.folder.parent):
            for first in self._unread:
                self._file(first).unlink()
        return [self._parts[first] for first in sorted(self._parts)]

    def _read(self, first: int, wanted: int) -> Outcomes | None:
        """A part that is of no use is removed, or pandas would trip over it."""
        file = self._file(first)
        with writing(self.folder.parent):
            data = file.read_bytes()
            with suppress(Exception):  # pyarrow has many ways to say that a file is damaged
                part, seconds = decode_part(data, self._run), seconds_of(data)
                if part.numbers[0] == first == wanted:
                    self._list(part, data)
                    self.seconds_recalled += seconds
                    return part
            file.unlink()
        return None

    def _write_part(self) -> None:
        if self._waiting:
            part = joined(self._waiting)
            data = encode_part(part, self._run, self._stand_in, self._seconds)
            with writing(self.folder.parent):
                put(self._file(part.numbers[0]), data)
            self._list(part, data)
            self._waiting, self._seconds = [], 0.0

    def _list(self, part: Outcomes, data: bytes) -> None:
        first = int(part.numbers[0])
        self._parts[first] = {
            "file": self._file(first).name,
            "first": first,
            "rows": len(part.numbers),
            "sha256": hashlib.sha256(data).hexdigest(),
        }

    def _file(self, first: int) -> Path:
        return self.folder / f"part-{first:012}.parquet"
