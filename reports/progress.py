"""What is said on standard error while the user waits."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import cache
from time import monotonic

from rich.cells import cell_len

from cards.translation import say
from reports.shell import tell
from simulator.jit.programs import on_compile
from simulator.player import Player
from strategies.learning import Listener, listening

_REDRAW_SECONDS = 0.2
_BAR_CELLS = 20


class ProgressBar:
    """One line, redrawn in place: terminals and notebooks can both do that, with no widget."""

    def __init__(self, total: int) -> None:
        self.total = total  # may be revised as the run goes on
        self.later = 0  # games of further studies, which `expect` is not told of
        self._done = self._untimed = self._width = 0
        self._started = self._drawn = 0.0
        self._watched = sys.stderr.isatty() or "ipykernel" in sys.modules

    def expect(self, games: int) -> None:
        """So many more games are to come, as far as is known."""
        self.total = self._done + games + self.later

    def announce(self, notice: str) -> None:
        self.clear()
        tell(notice)

    def advance(self, games: int) -> None:
        now = monotonic()
        if not self._done:  # so that compiling is not counted in the speed
            self._started, self._drawn, self._untimed = now, now, games
        self._done += games
        if self._watched and now - self._drawn >= _REDRAW_SECONDS:
            self._drawn = now
            self._draw(self._line(now - self._started))

    def clear(self) -> None:
        if self._width:
            self._draw("")
            print("\r", end="", file=sys.stderr, flush=True)

    def _line(self, seconds: float) -> str:
        total = max(self.total, self._done)
        left = seconds * (total - self._done) / (self._done - self._untimed)
        bar = "#" * (_BAR_CELLS * self._done // total)
        return f"[{bar:.<{_BAR_CELLS}}] " + say(
            "{done} of {total} games, {time} left",
            done=f"{self._done:,}",
            total=f"{total:,}",
            time=timedelta(seconds=round(left)),
        )

    def _draw(self, line: str) -> None:
        self._width = max(self._width, cell_len(line))
        padding = " " * (self._width - cell_len(line))
        print(f"\r{line}{padding}", end="", file=sys.stderr, flush=True)


class TrainingProgress(Listener):
    """It has a bar of its own, while the study's waits."""

    def __init__(self, waiting: ProgressBar, threads: int | None) -> None:
        super().__init__(threads)
        self._waiting, self._bar, self._played = waiting, ProgressBar(0), 0

    def begin(self, player: Player) -> None:
        notice = say(
            "{strategy} is learning these cards, which takes up to three minutes. Later runs start "
            "at once.",
            strategy=player.name,
        )
        self._waiting.announce(notice)
        self._bar, self._played = ProgressBar(0), 0

    def advance(self, played: int, games: int) -> None:
        self._bar.total = games
        self._bar.advance(played - self._played)
        self._played = played

    def end(self) -> None:
        self._bar.clear()


@contextmanager
def progress_bar(total: int, threads: int | None = None) -> Iterator[ProgressBar]:
    bar = ProgressBar(total)
    try:
        with explaining_compilation(), listening(TrainingProgress(bar, threads)):
            yield bar
    finally:
        bar.clear()


@contextmanager
def explaining_compilation() -> Iterator[None]:
    @cache
    def explain_once() -> None:
        notice = say("First run: compiling, which takes up to a minute. Later runs start at once.")
        print(notice, file=sys.stderr, flush=True)

    token = on_compile.set(explain_once)
    try:
        yield
    finally:
        on_compile.reset(token)
