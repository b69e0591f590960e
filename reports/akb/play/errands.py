"""Slow work in the background, which the page asks after until it is done."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from time import monotonic
from typing import Generic, TypeVar

from cards.translation import say
from reports.wording import percent
from simulator.player import Player
from strategies.learning import Listener, listening

T = TypeVar("T")
_PATIENCE = 1.5  # seconds from its start, in which a request waits for it


class WaitingError(Exception):
    """Its text says what for."""


class Errand(Listener, Generic[T]):
    def __init__(self, work: Callable[[], T], threads: int | None) -> None:
        super().__init__(threads)
        self.is_asked_for = False
        self._outcome: Future[T] = Future()
        self._learnt: float | None = None  # the share, while a master trains
        self._is_dropped, self._started = False, monotonic()
        self._is_slow_or_done = threading.Event()
        threading.Thread(target=copy_context().run, args=(self._do, work), daemon=True).start()

    @property
    def is_done(self) -> bool:
        return self._outcome.done()

    def result(self, doing: str) -> T:
        """Raises what the work raised, or WaitingError, which may say that it is `doing` it."""
        self.is_asked_for = True
        self._is_slow_or_done.wait(max(self._started + _PATIENCE - monotonic(), 0))
        if self.is_done:
            return self._outcome.result()
        if (share := self._learnt) is not None:
            doing = say("master is learning these cards: {share} done.", share=percent(share))
        raise WaitingError(doing)

    def drop(self) -> None:
        """A training stops, and frees the processor."""
        self._is_dropped = True

    def _do(self, work: Callable[[], T]) -> None:
        try:
            with listening(self):
                self._outcome.set_result(work())
        except Exception as error:
            self._outcome.set_exception(error)
        self._is_slow_or_done.set()

    def begin(self, player: Player) -> None:
        self.advance(0, 1)
        self._is_slow_or_done.set()

    def advance(self, played: int, games: int) -> None:
        if self._is_dropped:
            raise WaitingError(say("master is getting ready."))
        self._learnt = played / games

    def end(self) -> None:
        self._learnt = None
