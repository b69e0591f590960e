"""A strategy as the engine takes it. It is called by address, so no engine is compiled for it."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from cards.errors import Fault, InputError
from cards.translation import say
from simulator.jit import blank
from simulator.jit.control import address_of

_local = threading.local()


def thread_local_record(kind: type, purpose: str = "") -> Any:
    """This thread's record of that kind. Records can be large, so each thread reuses its own."""
    records = vars(_local)
    if (key := f"{kind.__module__}.{kind.__name__} {purpose}") not in records:
        records[key] = blank(kind)
    return records[key]


class Addressable(Protocol):
    """Code or memory that compiled code reaches by its address."""

    @property
    def address(self) -> int: ...


class Policy(Addressable, Protocol):
    """Machine code that answers a question, given a `View` and an `AgentState`."""

    @property
    def fingerprint(self) -> str: ...


@dataclass(frozen=True)
class ThreadMemory:
    """A record that a strategy needs beside its `AgentState`. It lasts for one question."""

    kind: type
    purpose: str = ""

    @property
    def address(self) -> int:
        return address_of(thread_local_record(self.kind, self.purpose))


@dataclass(frozen=True)
class SharedMemory:
    """A record or an array that every thread reads, and none writes."""

    content: Any

    @property
    def address(self) -> int:
        return address_of(self.content)


class Homework(Protocol):
    """What a strategy works out about a pack before it plays it."""

    def links(self, player: "Player", match: Any) -> Mapping[int, Addressable]:
        """More of `AgentState.links`, for that match of the strategy's own game."""

    def counted_tables(self, player: "Player", pack: Any) -> frozenset[str]:
        """Those that this pack's cards make it read, besides `Player.counted_tables`."""

    def taught(self, player: "Player", pack: Any, seats: int, course: Any) -> "Player":
        """With all that it has to learn, so that it can be saved or sent elsewhere.

        With a `course`, it learns afresh by that.
        """

    def read(self, document: Any) -> Any:
        """A saved `Player.learnt`. Raises ValueError, LookupError or TypeError if it is damaged."""


@dataclass(frozen=True)
class Player:
    name: str
    policies: Mapping[Any, Policy]  # by the game's `Decision`
    weights: tuple[float, ...] = ()
    parameters: Mapping[str, float] = field(default_factory=dict)  # the weights, as users name them
    # By position in `AgentState.links`.
    links: Mapping[int, Addressable] = field(default_factory=dict)
    # Rules that differ for this seat alone.
    settings: Mapping[str, int] = field(default_factory=dict)
    base: str = ""  # the built-in strategy that has these parameters
    is_custom: bool = False  # whether a user's code takes some of its decisions
    # The pack's tables in which even a card that is never drawn can change its answers.
    counted_tables: frozenset[str] = frozenset()
    is_plain_python: bool = False
    game: str = "akb"
    homework: Homework | None = None
    # For a strategy that learns a pack: what it knows, or else the pack that it is to learn.
    learnt: Any = None
    home: Any = None

    def taught(self, pack: Any, seats: int, course: Any = None) -> "Player":
        return self.homework.taught(self, pack, seats, course) if self.homework else self

    def counted_in(self, pack: Any) -> frozenset[str]:
        more = self.homework.counted_tables(self, pack) if self.homework else frozenset()
        return self.counted_tables | more

    def check_plays(self, game: str) -> None:
        if self.game != game:
            raise InputError(of_another_game(self.name, self.game, game))

    def initialise(self, agent: Any) -> None:
        agent.weights[: len(self.weights)] = self.weights
        for position, target in self.links.items():
            agent.links[position] = target.address


def of_another_game(strategy: str, plays: str, wanted: str) -> Fault:
    cause = say(
        "This strategy plays {plays}, and the pack is for {game}.", plays=plays, game=wanted
    )
    return Fault("--strategy", cause, found=strategy)
