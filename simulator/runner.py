"""Plays matches on game numbers and streams the outcomes. It knows no game.

Outcomes come in order, in *blocks* of a fixed size, so a study sees the same stream on any
machine. An *executor* of threads, or of a cluster's workers, plays smaller *chunks*, whose size follows
the speed of play. A *store* keeps the chunks, and gives them back when a stopped run goes on.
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

from cards.faults import Fault
from simulator.cut_short import CutShort
from simulator.outcomes import Outcomes
from simulator.outcomes import joined as joined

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
    """One that `is_plain_python` plays on the caller's thread, where a debugger can follow it."""

    def prepare(self) -> None:
        """Compile or load what the games need."""

    def play(self, seeds: Seeds, numbers: Longs, stop: Longs, /) -> Outcomes:
        """Play in order, from any thread. Once `stop[0]` is set, the answer is not used."""


class Variant(NamedTuple):
    match: Playable
    seeds: Seeds


class Chunk(NamedTuple):
    order: int
    variants: Sequence[Variant]
    start: int  # how many of the order's games come before it
    numbers: Longs
    ends_block: bool = True
    kept: list[Outcomes] | None = None  # its outcomes, if an earlier sitting played it

    def first(self, games: int, kept: list[Outcomes] | None = None) -> "Chunk":
        ends_block = self.ends_block and games >= len(self.numbers)
        return self._replace(numbers=self.numbers[:games], ends_block=ends_block, kept=kept)


Played = tuple[Chunk, list[Outcomes]]


class BreakdownError(Exception):
    """The disk or the cluster failed. No study takes this for the fault of a card or a strategy."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class ChunkSizer:
    """How many games make a chunk. It goes by order, since strategies differ widely in speed."""

    def __init__(self, fixed_size: int | None) -> None:
        self._fixed_size = fixed_size
        self._sizes: dict[int, int] = {}

    def chunk_size(self, order: int) -> int:
        return self._fixed_size or self._sizes.get(order) or self._guess(order)

    def note(self, chunk: Chunk, seconds: float) -> None:
        games = len(chunk.numbers) * min(len(chunk.variants), _MOST_MATCHES_TIMED)
        self._sizes[chunk.order] = 1 + int(_CHUNK_SECONDS * games / max(seconds, 1e-6))

    def _guess(self, order: int) -> int:
        """Until it has been timed, an order is taken to be somewhat slower than those before."""
        recent = (self._sizes.get(earlier, 0) for earlier in range(max(order - 16, 0), order))
        return max(FIRST_CHUNK, max(recent, default=0) // 4)


class Executor(Protocol):
    """Plays the chunks of one stream."""

    def prepare(self, matches: Iterable[Playable]) -> None: ...

    def play(self, chunks: Iterable[Chunk]) -> Iterator[Played]:
        """In order, and each once."""

    def call_off(self) -> None: ...


class ChunkLog(Protocol):
    """Where the chunks of one stream are kept. Each method is called in the stream's order."""

    def recall(self, wanted: Chunk) -> Chunk:
        """The longest first part of `wanted` that is in one piece: either kept, or missing."""

    def keep(self, chunk: Chunk, outcomes: list[Outcomes], seconds: float) -> None: ...

    def close(self) -> None: ...


class Store(Protocol):
    seconds_recalled: float  # that earlier sittings spent on the chunks given back so far

    def next_log(self) -> ChunkLog: ...


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Runner:
    """Leaving a stream early calls off its games. Of several errors, the first game's is raised."""

    threads: int | None = None
    on_progress: Callable[[int], None] = lambda games: None  # told of each few games played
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
        """In seconds. Games that are recalled move it on by the time that they once took."""
        return time.perf_counter() + (self.store.seconds_recalled if self.store else 0)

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
        self, orders: Iterable[tuple[Variant, Numbers]]
    ) -> Iterator[tuple[int, Outcomes]]:
        """Each variant on games of its own: every block, with the position of its order."""
        for order, (outcomes,) in self._blocks(([one], numbers) for one, numbers in orders):
            yield order, outcomes

    def _blocks(
        self, orders: Iterable[tuple[Sequence[Variant], Numbers]]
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
            for chunk, outcomes in executor.play(self._chunks(orders, executor, sizer, log)):
                before, last = last, time.perf_counter()
                if log and chunk.kept is None:
                    log.keep(chunk, outcomes, last - before)
                pieces.append(outcomes)
                self.on_progress(len(chunk.numbers) * len(chunk.variants))
                if chunk.ends_block:
                    block = [joined(parts) for parts in zip(*pieces, strict=True)]
                    for of_variant in block:
                        self.cut_short.add(of_variant)
                    yield chunk.order, block
                    pieces = []
        finally:
            executor.call_off()
            if log:
                log.close()

    def _chunks(
        self,
        orders: Iterable[tuple[Sequence[Variant], Numbers]],
        executor: Executor,
        sizer: ChunkSizer,
        log: ChunkLog | None,
    ) -> Iterator[Chunk]:
        for order, (variants, numbers) in enumerate(orders):
            executor.prepare(variant.match for variant in variants)
            start = 0
            while start < len(numbers):
                rest_of_block = numbers[start : start - start % self.block + self.block]
                chunk = Chunk(order, variants, start, _as_array(rest_of_block))
                chunk = log.recall(chunk) if log else chunk
                chunk = chunk if chunk.kept else chunk.first(sizer.chunk_size(order))
                start += len(chunk.numbers)
                yield chunk


class _Threads:
    """The executor that needs nothing started."""

    def __init__(self, threads: int, sizer: ChunkSizer) -> None:
        self._pool = ThreadPoolExecutor(threads, "senbatsu")
        self._ahead, self._sizer = threads * _CHUNKS_AHEAD, sizer
        self._stop = np.zeros(1, np.int64)

    def prepare(self, matches: Iterable[Playable]) -> None:
        prepare(matches)

    def play(self, chunks: Iterable[Chunk]) -> Iterator[Played]:
        begun: deque[Future[Played]] = deque()
        for chunk in chunks:
            if any(getattr(match, "is_plain_python", False) for match, _ in chunk.variants):
                while begun:
                    yield _await(begun.popleft())
                yield self._play(chunk)
                continue
            # The context carries the language in which errors are worded.
            begun.append(self._pool.submit(copy_context().run, self._play, chunk))
            if len(begun) >= self._ahead:
                yield _await(begun.popleft())
        while begun:
            yield _await(begun.popleft())

    def call_off(self) -> None:
        self._stop[0] = 1
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _play(self, chunk: Chunk) -> Played:
        if chunk.kept:
            return chunk, chunk.kept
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
    """Compile on a thread of its own: the compiler is deaf to Ctrl-C for seconds at a time."""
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
