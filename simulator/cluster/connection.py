"""The connection to a Dask scheduler. Every wait on it has a timeout."""

import logging
import pickle
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import distributed

from cards.errors import Fault
from cards.tables.text import shortened
from cards.translation import language, say
from simulator.cluster.working import Reply, WorkItem, task_for
from simulator.runner import BreakdownError

FLAG = "--scheduler"
SCHEDULER_SECONDS = 15.0  # to answer
WORKER_SECONDS = 60.0  # for a first worker to join, or for a lost one to be replaced
_POLL_SECONDS = 0.5


class Connection:
    def __init__(self, client: Any, announce: Callable[[str], None]) -> None:
        self._client, self._announce = client, announce
        self._address = client.scheduler.address if client.scheduler else None
        self._threads: dict[str, int] = {}  # by worker
        self._polled = 0.0

    @property
    def threads(self) -> int:
        """The threads of all workers, polled anew since workers may come and go."""
        if time.monotonic() - self._polled >= _POLL_SECONDS:
            self._await_workers()
        return sum(self._threads.values())

    def check_workers(self) -> None:
        """Check versions before the first game. Workers who join later are checked by each task."""
        self._await_workers()
        probes = {
            worker: self.submit([], workers=[worker], allow_other_workers=True)
            for worker in self._threads
        }
        for worker, probe in probes.items():
            self.reply(probe, worker)

    def submit(self, items: list[WorkItem], **where: Any) -> Any:
        with self._translating_errors():
            return self._client.submit(
                pickle.loads, task_for(items, language()), pure=False, **where
            )

    def reply(self, future: Any, worker: str | None = None) -> Reply:
        """Wait for a task's reply. Dask may have run it twice, but a future has one result."""
        try:
            data = self._result(future)
        except ImportError:  # the worker could not even find the function to call
            data = None
        if data is None:
            cause = say("A worker lacks Senbatsu, or has another version of it or of Python.")
            advice = say("Install the same versions on every worker, and start them again.")
            raise BreakdownError(Fault(worker or FLAG, cause, advice))
        reply: Reply = pickle.loads(data)
        return reply

    def _result(self, future: Any) -> Any:
        with self._translating_errors():
            while future.status != "error":
                with suppress(TimeoutError):
                    return future.result(SCHEDULER_SECONDS if future.done() else _POLL_SECONDS)
                self._await_workers()
            return future.result(SCHEDULER_SECONDS)

    def _await_workers(self) -> None:
        deadline = time.monotonic() + WORKER_SECONDS
        self._poll()
        if self._threads:
            return
        self._announce(
            say("Waiting up to {seconds} s for a worker.", seconds=round(WORKER_SECONDS))
        )
        # An adaptive cluster starts a worker only for a task, which lasts as long as its future.
        _waiting_task = self.submit([])
        while not self._threads:
            if time.monotonic() >= deadline:
                advice = say("Start one with: dask worker {address}", address=self._address)
                raise BreakdownError(Fault(FLAG, say("The cluster has no workers."), advice))
            time.sleep(_POLL_SECONDS)
            self._poll()

    def _poll(self) -> None:
        with self._translating_errors():
            ask = self._client.scheduler.ncores_running  # not those paused for want of memory
            self._threads = self._client.sync(ask, callback_timeout=SCHEDULER_SECONDS)
        self._polled = time.monotonic()

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        try:
            if self._client.status != "running":
                raise ConnectionError
            yield
        except distributed.KilledWorker:
            cause = say("Several workers died, one after another, on the same games.")
            advice = say("Their logs may say why. They may have run out of memory.")
            raise BreakdownError(Fault(FLAG, cause, advice)) from None
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise _no_answer(self._address) from None
            raise


@contextmanager
def connected(scheduler: object, announce: Callable[[str], None]) -> Iterator[Connection]:
    """`scheduler` is an address, or a client of the user's, which is left open."""
    with ExitStack() as closing:
        if isinstance(scheduler, str) and scheduler.strip():
            client = closing.enter_context(_client_of(scheduler.strip()))
        elif isinstance(scheduler, distributed.Client) and not scheduler.asynchronous:
            client = scheduler
        else:
            raise _unusable(scheduler)
        connection = Connection(client, announce)
        connection.check_workers()
        yield connection


class _Client(distributed.Client):  # type: ignore[misc]
    """Dask's own timeout misses a port that accepts and never answers, as a frozen one does."""

    def start(self: Any, **options: Any) -> None:
        try:
            super().start(callback_timeout=SCHEDULER_SECONDS, **options)
        except OSError:
            _close(self)
            raise


@contextmanager
def _client_of(address: str) -> Iterator[Any]:
    with _quiet():
        try:
            client = _Client(address, timeout=SCHEDULER_SECONDS, set_as_default=False)
        except OSError:
            raise _no_answer(address) from None
        except (ValueError, TypeError, RuntimeError, OverflowError, AssertionError):
            raise _unusable(address) from None
        try:
            yield client
        finally:
            _close(client)


def _close(client: Any) -> None:
    with suppress(Exception):  # the result, or the first error, matters more
        client.close(timeout=2)


@contextmanager
def _quiet() -> Iterator[None]:
    """Silence the traceback that Dask logs for each error that is reported here."""
    logger = logging.getLogger("distributed.client")
    usual, logger.disabled = logger.disabled, True
    try:
        yield
    finally:
        logger.disabled = usual


def _no_answer(address: str | None) -> BreakdownError:
    advice = say('Check the address, and that "dask scheduler" is running there.')
    return BreakdownError(Fault(FLAG, say("No scheduler answers."), advice, found=address))


def _unusable(scheduler: object) -> BreakdownError:
    advice = say("Give an address such as tcp://127.0.0.1:8786, or in Python a Dask client.")
    found = shortened(str(scheduler))
    return BreakdownError(Fault(FLAG, say("This cannot be used."), advice, found=found))
