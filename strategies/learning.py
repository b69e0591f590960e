"""Strategies that learn a pack: which pack that is, and who is told while they train."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import NamedTuple

from cards.pack import AnyPack
from simulator.player import Player


class Course(NamedTuple):
    """A training's length and its deals."""

    share: float = 1.0  # of the usual length
    seed: int = 0  # the same for all that the user has not asked for, so that one serves every run
    games: int | None = None  # in place of the share


@dataclass
class Listener:
    """What a caller hears of training. This one ignores it."""

    threads: int | None = None  # that training may use; all the cores by default
    has_lent: bool = False  # whether what was learnt of one pack was used on another

    def begin(self, player: Player) -> None:
        """Nothing was in the cache."""

    def advance(self, played: int, games: int) -> None: ...

    def end(self) -> None: ...


_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def listener() -> Listener:
    return _listener.get() or Listener()


@contextmanager
def listening(one: Listener) -> Iterator[None]:
    token = _listener.set(one)
    try:
        yield
    finally:
        _listener.reset(token)


def learns(player: Player) -> bool:
    return "training" in player.parameters


def at_home_in(player: Player, pack: AnyPack) -> Player:
    """It will learn `pack`, and play any edit of it with the same weights."""
    is_open = learns(player) and player.learnt is None and player.home is None
    return replace(player, home=pack) if is_open else player
