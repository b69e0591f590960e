"""A cluster's workers as the executor of one stream."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from cards.errors import Fault
from cards.translation import say
from simulator.cluster.connection import Connection
from simulator.cluster.pickling import pickled
from simulator.cluster.working import WorkItem
from simulator.runner import FIRST_CHUNK, BreakdownError, Chunk, ChunkSizer, Playable, Played

_CHUNKS_IN_A_TASK = 5  # of one match: a task costs the scheduler a few milliseconds
_TASKS_AHEAD = 3  # for each thread


class Workers:
    def __init__(self, connection: Connection, sizer: ChunkSizer) -> None:
        self._connection, self._sizer = connection, sizer
        self._pending: deque[tuple[list[Chunk], Any]] = deque()

    def prepare(self, matches: Iterable[Playable]) -> None:
        """Check that the matches can be pickled. Each worker compiles for itself."""
        try:
            for match in matches:
                pickled(match)
        except Exception as error:  # copying a user's objects runs the user's code
            cause = say("It cannot be sent to the workers: {reason}.", reason=error)
            advice = say("Its functions may not name an open file, a lock or the like.")
            raise BreakdownError(Fault("--strategy", cause, advice)) from error

    def play(self, chunks: Iterable[Chunk]) -> Iterator[Played]:
        for task in self._tasks(chunks):
            items = [_work_item(chunk) for chunk in task if not chunk.saved]
            self._pending.append((task, self._connection.submit(items) if items else None))
            while len(self._pending) >= _TASKS_AHEAD * self._connection.threads:
                yield from self._collect()
        while self._pending:
            yield from self._collect()

    def cancel(self) -> None:
        self._pending.clear()  # Dask drops a task once its future is gone

    def _tasks(self, chunks: Iterable[Chunk]) -> Iterator[list[Chunk]]:
        task, work = [], 0.0
        for chunk in chunks:
            task.append(chunk)
            size = self._sizer.chunk_size(chunk.request)
            work += len(chunk.variants) * len(chunk.numbers) / size
            if work >= _CHUNKS_IN_A_TASK or size <= FIRST_CHUNK:  # untimed, or very slow
                yield task
                task, work = [], 0.0
        if task:
            yield task

    def _collect(self) -> Iterator[Played]:
        task, future = self._pending.popleft()
        reply = None if future is None else self._connection.reply(future)
        for chunk in task:
            if chunk.saved:
                yield chunk, chunk.saved
                continue
            assert reply is not None
            if reply.error and not reply.played:
                raise reply.error
            outcomes, seconds = reply.played.pop(0)
            self._sizer.note(chunk, seconds)
            yield chunk, outcomes


def _work_item(chunk: Chunk) -> WorkItem:
    return WorkItem([(pickled(match), seeds) for match, seeds in chunk.variants], chunk.numbers)
