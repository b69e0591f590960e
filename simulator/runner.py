"""Plays matches on game numbers and streams the outcomes. It knows no game.

A *stream* serves one or more *requests*, each a list of variants and the games to play them on.
Outcomes come in order, in *blocks* of a fixed size, so a study sees the same stream on any machine.
An *executor* (threads, or a cluster's workers) plays smaller *chunks*, whose size follows the speed
of play. A *store* saves the chunks, and loads them when a stopped run is resumed.
"""

import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from cards.errors import Fault
from simulator.cut_short import CutShort
from simulator.outcomes import Outcomes, joined

Longs = NDArray[np.int64]
Seeds = int | Longs  # one seed, or one for each source of chance
Numbers = range | Longs
T = TypeVar("T")

BLOCK = 1_000
FIRST_CHUNK = 2
_CHUNK_SECONDS = 0.05  # for each match
_MOST_MATCHES_TIMED = 8  # so that a chunk of many still takes well under a second
_CHUNKS_AHEAD = 4  # for each thread
_WAKE_SECONDS = 0.1  # on Windows, Ctrl-C does not break an endless wait


class Playable(Protocol):
    """A match. If it `is_plain_python`, it plays on the caller's thread, for a debugger's sake."""

    def prepare(self) -> None:
        """Compile or load what the games need."""

    def play(self, seeds: Seeds, numbers: Longs, stop: Longs, /) -> Outcomes:
        """Play in order, from any thread. Once `stop[0]` is set, the answer is not used."""


class Variant(NamedTuple):
    match: Playable
    seeds: Seeds


class Chunk(NamedTuple):
    request: int
    variants: Sequence[Variant]
    start: int  # how many of the request's games come before it
    numbers: Longs
    ends_block: bool = True
    saved: list[Outcomes] | None = None  # its outcomes, if the store already has them

    def first(self, games: int, saved: list[Outcomes] | None = None) -> "Chunk":
        ends_block = self.ends_block and games >= len(self.numbers)
        return self._replace(numbers=self.numbers[:games], ends_block=ends_block, saved=saved)


Played = tuple[Chunk, list[Outcomes]]


class BreakdownError(Exception):
    """The disk or the cluster failed. No study blames a card or a strategy for it."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class ChunkSizer:
    """How many games make a chunk. Each request has its own size, since speeds differ widely."""

    def __init__(self, fixed_size: int | None) -> None:
        self._fixed_size = fixed_size
        self._sizes: dict[int, int] = {}

    def chunk_size(self, request: int) -> int:
        return self._fixed_size or self._sizes.get(request) or self._guess(request)

    def note(self, chunk: Chunk, seconds: float) -> None:
        games = len(chunk.numbers) * min(len(chunk.variants), _MOST_MATCHES_TIMED)
        self._sizes[chunk.request] = 1 + int(_CHUNK_SECONDS * games / max(seconds, 1e-6))

    def _guess(self, request: int) -> int:
        """Until it has been timed, a request is taken to be somewhat slower than those before."""
        recent = (self._sizes.get(earlier, 0) for earlier in range(max(request - 16, 0), request))
        return max(FIRST_CHUNK, max(recent, default=0) // 4)


class Executor(Protocol):
    """Plays the chunks of one stream."""

    def prepare(self, matches: Iterable[Playable]) -> None: ...

    def play(self, chunks: Iterable[Chunk]) -> Iterator[Played]:
        """Yield each chunk with its outcomes, in order and once."""

    def cancel(self) -> None: ...


class ChunkLog(Protocol):
    """The saved chunks of one stream. Each method is called in the stream's order."""

    def load(self, wanted: Chunk) -> Chunk:
        """The longest first part of `wanted` that is either all saved or all missing."""

    def save(self, chunk: Chunk, outcomes: list[Outcomes], seconds: float) -> None: ...

    def close(self) -> None: ...


class Store(Protocol):
    seconds_loaded: float  # that the chunks loaded so far once took to play

    def next_log(self) -> ChunkLog: ...


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Runner:
    """Leaving a stream early cancels its games. Of several errors, the first game's is raised."""

    threads: int | None = None
    on_progress: Callable[[int], None] = lambda games: None  # called with each chunk's games
    block: int = BLOCK
    chunk: int | None = None
    executor: Callable[[ChunkSizer], Executor] | None = None  # in place of threads
    store: Store | None = None
    cut_short: CutShort = field(default_factory=CutShort, compare=False)  # over all its streams

    def prepare(self, match: Playable) -> None:
        """Compile ahead of games that are to be timed, if they are played here."""
        if self.executor is None:
            prepare([match])

    def clock(self) -> float:
        """A time in seconds. Games that are loaded advance it by the time that they once took."""
        return time.perf_counter() + (self.store.seconds_loaded if self.store else 0)

    def play(self, match: Playable, seeds: Seeds, numbers: Numbers) -> Iterator[Outcomes]:
        for (outcomes,) in self.play_paired([Variant(match, seeds)], numbers):
            yield outcomes

    def play_paired(
        self, variants: Sequence[Variant], numbers: Numbers
    ) -> Iterator[list[Outcomes]]:
        """Every variant on the same games: for each block, the outcomes of each variant."""
        for _, outcomes in self._blocks([(variants, numbers)]):
            yield outcomes

    def play_each(
        self, requests: Iterable[tuple[Variant, Numbers]]
    ) -> Iterator[tuple[int, Outcomes]]:
        """Each variant on games of its own: every block, with the index of its request."""
        for request, (outcomes,) in self._blocks(([one], numbers) for one, numbers in requests):
            yield request, outcomes

    def _blocks(
        self, requests: Iterable[tuple[Sequence[Variant], Numbers]]
    ) -> Iterator[tuple[int, list[Outcomes]]]:
        sizer = ChunkSizer(self.chunk)
        executor = (
            self.executor(sizer)
            if self.executor
            else _Threads(self.threads or usable_cores(), sizer)
        )
        log = self.store.next_log() if self.store else None
        try:
            pieces, last = [], time.perf_counter()
            for chunk, outcomes in executor.play(self._chunks(requests, executor, sizer, log)):
                before, last = last, time.perf_counter()
                if log and chunk.saved is None:
                    log.save(chunk, outcomes, last - before)
                pieces.append(outcomes)
                self.on_progress(len(chunk.numbers) * len(chunk.variants))
                if chunk.ends_block:
                    block = [joined(parts) for parts in zip(*pieces, strict=True)]
                    for of_variant in block:
                        self.cut_short.add(of_variant)
                    yield chunk.request, block
                    pieces = []
        finally:
            executor.cancel()
            if log:
                log.close()

    def _chunks(
        self,
        requests: Iterable[tuple[Sequence[Variant], Numbers]],
        executor: Executor,
        sizer: ChunkSizer,
        log: ChunkLog | None,
    ) -> Iterator[Chunk]:
        for request, (variants, numbers) in enumerate(requests):
            executor.prepare(variant.match for variant in variants)
            start = 0
            while start < len(numbers):
                rest_of_block = numbers[start : start - start % self.block + self.block]
                chunk = Chunk(request, variants, start, _as_array(rest_of_block))
                chunk = log.load(chunk) if log else chunk
                chunk = chunk if chunk.saved else chunk.first(sizer.chunk_size(request))
                start += len(chunk.numbers)
                yield chunk


class _Threads:
    """The default executor: a pool of threads in this process."""

    def __init__(self, threads: int, sizer: ChunkSizer) -> None:
        self._pool = ThreadPoolExecutor(threads, "senbatsu")
        self._ahead, self._sizer = threads * _CHUNKS_AHEAD, sizer
        self._stop = np.zeros(1, np.int64)

    def prepare(self, matches: Iterable[Playable]) -> None:
        prepare(matches)

    def play(self, chunks: Iterable[Chunk]) -> Iterator[Played]:
        pending: deque[Future[Played]] = deque()
        for chunk in chunks:
            if any(getattr(match, "is_plain_python", False) for match, _ in chunk.variants):
                while pending:
                    yield _await(pending.popleft())
                yield self._play(chunk)
                continue
            # The context carries the language in which errors are worded.
            pending.append(self._pool.submit(copy_context().run, self._play, chunk))
            if len(pending) >= self._ahead:
                yield _await(pending.popleft())
        while pending:
            yield _await(pending.popleft())

    def cancel(self) -> None:
        self._stop[0] = 1
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _play(self, chunk: Chunk) -> Played:
        if chunk.saved:
            return chunk, chunk.saved
        start = time.perf_counter()
        outcomes = play_variants(chunk.variants, chunk.numbers, self._stop)
        self._sizer.note(chunk, time.perf_counter() - start)
        return chunk, outcomes


def play_variants(variants: Sequence[Variant], numbers: Longs, stop: Longs) -> list[Outcomes]:
    try:
        return [match.play(seeds, numbers, stop) for match, seeds in variants]
    except Exception:
        if len(variants) > 1 and len(numbers) > 1:  # a later variant may fail in an earlier game
            for one_game in numbers.reshape(-1, 1):
                play_variants(variants, one_game, stop)
        raise


def prepare(matches: Iterable[Playable]) -> None:
    """Compile on a thread of its own, since the compiler ignores Ctrl-C for seconds at a time."""
    done: Future[None] = Future()

    def prepare_all() -> None:
        try:
            for match in matches:
                match.prepare()
        except BaseException as error:
            done.set_exception(error)
        else:
            done.set_result(None)

    threading.Thread(target=copy_context().run, args=[prepare_all], daemon=True).start()
    _await(done)


def _await(future: Future[T]) -> T:
    while not future.done():
        wait([future], _WAKE_SECONDS)
    return future.result()


def _as_array(numbers: Numbers) -> Longs:
    if isinstance(numbers, range):
        return np.arange(numbers.start, numbers.stop, numbers.step, dtype=np.int64)
    return np.asarray(numbers, np.int64)
