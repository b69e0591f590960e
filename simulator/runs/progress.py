"""Keeps the outcomes that a study has had so far, so that it can be given them again.

A study is decided by its outcomes, so one that starts afresh asks for the same streams in the same
order. Each sitting appends a stream's new chunks to a file of its own. A chunk is given back only
for the very matches and games that it was played with.
"""

import heapq
import json
import os
import re
import struct
import time
import zlib
from collections import defaultdict
from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np

from simulator.identity import digest_of
from simulator.outcomes import Outcomes
from simulator.runner import Chunk
from simulator.runs.arrays import packed, unpacked
from simulator.runs.files import SAVE_SECONDS, writing

_NAME = re.compile(r"(\d+)-(\d+)\.chunks")  # the stream, and the sitting
_MARK = b"\xf5SENBA\x00\x01"  # by which the next record is found after a damaged one
_FRAME = struct.Struct("<8sII")  # the mark, and the length and checksum of what follows
_LABEL = struct.Struct("<qq20sdq")
_SEARCH_BYTES = 1 << 16


class _Record(NamedTuple):
    order: int
    start: int
    variants: bytes  # their digest
    seconds: float
    size: int  # of `body`, once expanded
    body: bytes


class Progress:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.seconds_recalled = 0.0
        self._earlier: dict[int, dict[int, Path]] = defaultdict(dict)
        for file in folder.glob("*"):
            if found := _NAME.fullmatch(file.name):
                self._earlier[int(found[1])][int(found[2])] = file
        self._streams = 0
        self.open_shelves: set[_ChunkLog] = set()

    def next_log(self) -> "_ChunkLog":
        stream, self._streams = self._streams, self._streams + 1
        earlier = self._earlier.pop(stream, {})
        file = self.folder / f"{stream:06}-{max(earlier, default=0) + 1}.chunks"
        return _ChunkLog(self, file, list(earlier.values()))

    def close(self) -> None:
        for shelf in list(self.open_shelves):
            shelf.close()


class _ChunkLog:
    def __init__(self, progress: Progress, file: Path, earlier: list[Path]) -> None:
        self._progress, self._file = progress, file
        self._stream: BinaryIO | None = None
        self._synced = time.monotonic()
        self._readers = [_records_in(each) for each in earlier]
        self._records = heapq.merge(*self._readers)
        self._next = next(self._records, None)
        self._digests: dict[int, bytes] = {}
        progress.open_shelves.add(self)

    def recall(self, wanted: Chunk) -> Chunk:
        while (record := self._next) and record[:2] <= (wanted.order, wanted.start):
            self._next = next(self._records, None)
            if record[:3] == (wanted.order, wanted.start, self._digest(wanted)):
                kept = _outcomes_in(record)
                games = len(kept[0].numbers)
                if np.array_equal(kept[0].numbers, wanted.numbers[:games]):
                    self._progress.seconds_recalled += record.seconds
                    return wanted.first(games, kept)
        if record and record.order == wanted.order:
            return wanted.first(record.start - wanted.start)
        return wanted

    def keep(self, chunk: Chunk, outcomes: list[Outcomes], seconds: float) -> None:
        size, body = _body_of(outcomes)
        content = _LABEL.pack(chunk.order, chunk.start, self._digest(chunk), seconds, size) + body
        with writing(self._progress.folder.parent):
            self._stream = self._stream or self._file.open("xb")
            self._stream.write(_FRAME.pack(_MARK, len(content), zlib.crc32(content)) + content)
            self._stream.flush()  # enough to outlast the process; a power cut needs more
            if time.monotonic() - self._synced >= SAVE_SECONDS:
                os.fsync(self._stream.fileno())
                self._synced = time.monotonic()

    def close(self) -> None:
        self._progress.open_shelves.discard(self)
        for reader in self._readers:
            reader.close()
        stream, self._stream = self._stream, None
        if stream:
            with suppress(OSError), stream:  # at worst, its games are played again
                os.fsync(stream.fileno())

    def _digest(self, chunk: Chunk) -> bytes:
        if chunk.order not in self._digests:
            self._digests[chunk.order] = digest_of(chunk.variants).encode()
        return self._digests[chunk.order]


def _records_in(file: Path) -> Generator[_Record, None, None]:
    """Those that are whole."""
    with suppress(OSError), file.open("rb") as stream:
        end = os.fstat(stream.fileno()).st_size
        while (place := stream.tell()) + _FRAME.size <= end:
            mark, length, checksum = _FRAME.unpack(stream.read(_FRAME.size))
            fits = mark == _MARK and _LABEL.size <= length <= end - stream.tell()
            if fits and zlib.crc32(content := stream.read(length)) == checksum:
                yield _Record._make((*_LABEL.unpack_from(content), content[_LABEL.size :]))
            else:
                stream.seek(place + 1)
                found = stream.read(_SEARCH_BYTES).find(_MARK)
                stream.seek(place + 1 + (found if found >= 0 else _SEARCH_BYTES - len(_MARK)))


def _body_of(variants: list[Outcomes]) -> tuple[int, bytes]:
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


def _outcomes_in(record: _Record) -> list[Outcomes]:
    import pyarrow as pa

    whole = pa.decompress(record.body, record.size, "zstd", asbytes=True)
    variants, place = [], whole.index(b"\n") + 1
    for contents in json.loads(whole[:place]):
        arrays = {}
        for name, (layout, size) in contents.items():
            arrays[name] = unpacked(layout, whole[place : place + size])
            place += size
        np.cumsum(arrays["scores"], axis=1, out=arrays["scores"])
        variants.append(Outcomes(**arrays))
    return variants
