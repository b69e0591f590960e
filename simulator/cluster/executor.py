"""A cluster's workers as the executor of one stream."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from cards.faults import Fault
from cards.messages import say
from simulator.cluster.connection import Connection
from simulator.cluster.descriptions import describe
from simulator.cluster.working import Job
from simulator.runner import FIRST_CHUNK, BreakdownError, Chunk, ChunkSizer, Playable, Played

_CHUNKS_IN_A_TASK = 5  # of one match: a task costs the scheduler a few milliseconds
_TASKS_AHEAD = 3  # for each thread


class Workers:
    def __init__(self, connection: Connection, sizer: ChunkSizer) -> None:
        self._connection, self._sizer = connection, sizer
        self._begun: deque[tuple[list[Chunk], Any]] = deque()

    def prepare(self, matches: Iterable[Playable]) -> None:
        """Each worker compiles for itself."""
        try:
            for match in matches:
                describe(match)
        except Exception as error:  # copying a user's objects runs the user's code
            cause = say("It cannot be sent to the workers: {reason}.", reason=error)
            advice = say("Its functions may not name an open file, a lock or the like.")
            raise BreakdownError(Fault("--strategy", cause, advice)) from error

    def play(self, chunks: Iterable[Chunk]) -> Iterator[Played]:
        for task in self._tasks(chunks):
            jobs = [_job(chunk) for chunk in task if not chunk.kept]
            self._begun.append((task, self._connection.submit(jobs) if jobs else None))
            while len(self._begun) >= _TASKS_AHEAD * self._connection.threads:
                yield from self._collect()
        while self._begun:
            yield from self._collect()

    def call_off(self) -> None:
        self._begun.clear()  # Dask drops a task once its future is gone

    def _tasks(self, chunks: Iterable[Chunk]) -> Iterator[list[Chunk]]:
        task, load = [], 0.0
        for chunk in chunks:
            task.append(chunk)
            size = self._sizer.chunk_size(chunk.order)
            load += len(chunk.variants) * len(chunk.numbers) / size
            if load >= _CHUNKS_IN_A_TASK or size <= FIRST_CHUNK:  # untimed, or very slow
                yield task
                task, load = [], 0.0
        if task:
            yield task

    def _collect(self) -> Iterator[Played]:
        task, future = self._begun.popleft()
        answer = None if future is None else self._connection.answer(future)
        for chunk in task:
            if chunk.kept:
                yield chunk, chunk.kept
                continue
            assert answer is not None
            if answer.error and not answer.played:
                raise answer.error
            outcomes, seconds = answer.played.pop(0)
            self._sizer.note(chunk, seconds)
            yield chunk, outcomes


def _job(chunk: Chunk) -> Job:
    return Job([(describe(match), seeds) for match, seeds in chunk.variants], chunk.numbers)
