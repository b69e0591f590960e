"""Keeps the outcomes that a study has had so far in SQLite, so that a stopped study can go on.

A study is decided by its outcomes, so one that starts afresh asks for the same streams in the same
order. A chunk is loaded only for the very matches and games that it was played with.
"""

import errno
import json
import sqlite3
import time
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from simulator.identity import digest_of
from simulator.outcomes import Outcomes
from simulator.runner import Chunk
from simulator.runs.arrays import packed, unpacked
from simulator.runs.files import SAVE_SECONDS, writing

# With an exclusive lock, the write-ahead log needs no shared memory, which network drives lack.
_SET_UP = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS chunks (
    stream, request, variants, start, seconds, size, body, checksum,
    PRIMARY KEY (stream, request, variants, start)
);
"""
_SAVE = "INSERT OR REPLACE INTO chunks VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
_NEXT_TWO = """
SELECT start, seconds, size, body, checksum FROM chunks
WHERE stream = ? AND request = ? AND variants = ? AND start >= ? ORDER BY start LIMIT 2
"""
# Errors of the disk, by SQLite's primary code. Any other error means that the file is damaged.
_DISK_ERRORS = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_PERM: errno.EACCES,
    sqlite3.SQLITE_READONLY: errno.EACCES,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
    sqlite3.SQLITE_IOERR: errno.EIO,
    sqlite3.SQLITE_BUSY: errno.EBUSY,
}


class ProgressLog:
    """The `Store` of a study. Its file is made when the first chunk is saved."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.file = folder, folder / "chunks.sqlite"
        self.seconds_loaded = 0.0
        self._database: sqlite3.Connection | None = None
        self._was_begun = self.file.exists()
        self._streams, self._commit_due = 0, 0.0

    def next_log(self) -> "_StreamLog":
        self._streams += 1
        return _StreamLog(self, self._streams)

    def select(self, statement: str, *values: object) -> list[Any]:
        return self._execute(statement, values) if self._was_begun else []

    def insert(self, statement: str, *values: object) -> None:
        """A commit waits for the disk, so there is only one about every second."""
        is_due = time.monotonic() >= self._commit_due
        self._execute(statement, values, commit=is_due)
        if is_due:
            self._commit_due = time.monotonic() + SAVE_SECONDS

    def close(self) -> None:
        database, self._database = self._database, None
        if database:
            with suppress(sqlite3.Error):  # at worst, the last games are played again
                database.commit()
            database.close()

    def _execute(
        self, statement: str, values: tuple[object, ...], commit: bool = False
    ) -> list[Any]:
        """A damaged file is deleted, and its games are played again."""
        with writing(self.folder.parent):
            try:
                database = self._database or self._open()
                rows = database.execute(statement, values).fetchall()
                if commit:
                    database.commit()
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if number := _DISK_ERRORS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                    raise OSError(number, str(error)) from error
                self.close()
                self._delete("", "-wal")
                self._was_begun = False
                return []
        return rows

    def _open(self) -> sqlite3.Connection:
        # A rollback journal is not needed here, and a foreign one can name a file to delete.
        self._delete("-journal")
        self._database = sqlite3.connect(self.file, check_same_thread=False)
        self._database.executescript(_SET_UP)
        return self._database

    def _delete(self, *suffixes: str) -> None:
        for suffix in suffixes:
            Path(f"{self.file}{suffix}").unlink(missing_ok=True)


class _StreamLog:
    """The `ChunkLog` of one stream."""

    def __init__(self, progress: ProgressLog, stream: int) -> None:
        self._progress, self._stream = progress, stream
        self._digests: dict[int, str] = {}

    def load(self, wanted: Chunk) -> Chunk:
        key = self._key(wanted)
        rows = self._progress.select(_NEXT_TWO, *key, wanted.start)
        for start, seconds, size, body, checksum in rows:
            if checksum != _checksum((*key, start, seconds, size), body):
                continue
            if start > wanted.start:
                return wanted.first(start - wanted.start)
            saved = _decoded(size, body)
            games = len(saved[0].numbers)
            if np.array_equal(saved[0].numbers, wanted.numbers[:games]):
                self._progress.seconds_loaded += seconds
                return wanted.first(games, saved)
        return wanted

    def save(self, chunk: Chunk, outcomes: list[Outcomes], seconds: float) -> None:
        size, body = _encoded(outcomes)
        label = (*self._key(chunk), chunk.start, seconds, size)
        self._progress.insert(_SAVE, *label, body, _checksum(label, body))

    def close(self) -> None:
        """The database stays open for the study's next stream."""

    def _key(self, chunk: Chunk) -> tuple[int, int, str]:
        if chunk.request not in self._digests:
            self._digests[chunk.request] = digest_of(chunk.variants)
        return self._stream, chunk.request, self._digests[chunk.request]


def _checksum(label: tuple[object, ...], body: object) -> int:
    """SQLite checks the structure of its file, but not the values in it."""
    return zlib.crc32(body, zlib.crc32(ascii(label).encode())) if isinstance(body, bytes) else -1


def _encoded(variants: list[Outcomes]) -> tuple[int, bytes]:
    """The size before compression, and the compressed bytes."""
    import pyarrow as pa

    contents, pieces = [], []
    for outcomes in variants:
        steps = outcomes.scores.copy()  # which compress far better than their sums
        steps[:, 1:] -= outcomes.scores[:, :-1]
        fields = vars(replace(outcomes, scores=steps)).items()
        arrays = {name: packed(array) for name, array in fields if array is not None}
        contents.append({name: [layout, len(data)] for name, (layout, data) in arrays.items()})
        pieces += [data for _, data in arrays.values()]
    whole = b"".join([json.dumps(contents).encode(), b"\n", *pieces])
    return len(whole), pa.compress(whole, "zstd", asbytes=True)


def _decoded(size: int, body: bytes) -> list[Outcomes]:
    import pyarrow as pa

    whole = pa.decompress(body, size, "zstd", asbytes=True)
    variants, place = [], whole.index(b"\n") + 1
    for contents in json.loads(whole[:place]):
        arrays = {}
        for name, (layout, length) in contents.items():
            arrays[name] = unpacked(layout, whole[place : place + length])
            place += length
        np.cumsum(arrays["scores"], axis=1, out=arrays["scores"])
        variants.append(Outcomes(**arrays))
    return variants
