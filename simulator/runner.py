"""Plays matches on game numbers and streams the outcomes. It knows no game.

Outcomes come in order, in *blocks* of a fixed size, so a study sees the same stream on any
machine. Threads work on smaller *chunks*, whose size follows the speed of play.
"""

import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from simulator.outcomes import Outcomes
from simulator.outcomes import joined as joined

Longs = NDArray[np.int64]
Seeds = int | Longs  # one seed, or one for each source of chance
Numbers = range | Longs
T = TypeVar("T")

BLOCK = 1_000
_FIRST_CHUNK = 4
_CHUNK_SECONDS = 0.05  # for each match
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


class _Chunk(NamedTuple):
    order: int
    variants: Sequence[Variant]
    numbers: Longs
    ends_block: bool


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
        threads = self.threads or usable_cores()
        crew = _Crew(threads, self.chunk)
        try:
            pieces = []
            for chunk, outcomes in crew.play(self._chunks(orders, crew), threads * _CHUNKS_AHEAD):
                pieces.append(outcomes)
                self.on_progress(len(chunk.numbers) * len(chunk.variants))
                if chunk.ends_block:
                    yield chunk.order, [joined(parts) for parts in zip(*pieces, strict=True)]
                    pieces = []
        finally:
            crew.call_off()

    def _chunks(
        self, orders: Iterable[tuple[Sequence[Variant], Numbers]], crew: "_Crew"
    ) -> Iterator[_Chunk]:
        for order, (variants, numbers) in enumerate(orders):
            prepare(variant.match for variant in variants)
            for start in range(0, len(numbers), self.block):
                rest = _as_array(numbers[start : start + self.block])
                while len(rest):
                    taken, rest = np.split(rest, [crew.chunk_size(order)])
                    yield _Chunk(order, variants, taken, ends_block=not len(rest))


class _Crew:
    """The threads of one stream."""

    def __init__(self, threads: int, chunk: int | None) -> None:
        self._pool = ThreadPoolExecutor(threads, "senbatsu")
        self._stop = np.zeros(1, np.int64)
        self._fixed_size = chunk
        self._sizes: dict[int, int] = {}  # by order, since strategies differ widely in speed

    def chunk_size(self, order: int) -> int:
        return self._fixed_size or self._sizes.get(order) or self._guess(order)

    def _guess(self, order: int) -> int:
        """Until it has been timed, an order is taken to be somewhat slower than those before."""
        recent = (self._sizes.get(earlier, 0) for earlier in range(max(order - 16, 0), order))
        return max(_FIRST_CHUNK, max(recent, default=0) // 4)

    def play(self, chunks: Iterable[_Chunk], ahead: int) -> Iterator[tuple[_Chunk, list[Outcomes]]]:
        begun: deque[Future[tuple[_Chunk, list[Outcomes]]]] = deque()
        for chunk in chunks:
            if any(getattr(match, "is_plain_python", False) for match, _ in chunk.variants):
                while begun:
                    yield _await(begun.popleft())
                yield self._play(chunk)
                continue
            # The context carries the language in which errors are worded.
            begun.append(self._pool.submit(copy_context().run, self._play, chunk))
            if len(begun) >= ahead:
                yield _await(begun.popleft())
        while begun:
            yield _await(begun.popleft())

    def call_off(self) -> None:
        self._stop[0] = 1
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _play(self, chunk: _Chunk) -> tuple[_Chunk, list[Outcomes]]:
        start = time.perf_counter()
        try:
            outcomes = self._play_all(chunk.variants, chunk.numbers)
        except Exception:
            if len(chunk.variants) > 1:  # a later variant may fail in an earlier game
                for one_game in chunk.numbers.reshape(-1, 1):
                    self._play_all(chunk.variants, one_game)
            raise
        games, seconds = len(chunk.numbers) * len(outcomes), time.perf_counter() - start
        self._sizes[chunk.order] = 1 + int(_CHUNK_SECONDS * games / max(seconds, 1e-6))
        return chunk, outcomes

    def _play_all(self, variants: Sequence[Variant], numbers: Longs) -> list[Outcomes]:
        return [match.play(seeds, numbers, self._stop) for match, seeds in variants]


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
