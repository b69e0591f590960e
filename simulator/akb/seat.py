"""How a strategy takes its seat. The engine calls it by address, so is never compiled for it."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from cards.akb.pack import Pack
from simulator.akb.state import Game, Mind, Topic
from simulator.compiling import blank
from simulator.compiling.control import address_of

_kept = threading.local()


def on_this_thread(kind: type, purpose: str = "") -> Any:
    """Records can be large, so each thread keeps one of a kind and uses it over and over."""
    records = vars(_kept)
    if (key := f"{kind.__module__}.{kind.__name__} {purpose}") not in records:
        records[key] = blank(kind)
    return records[key]


class Linked(Protocol):
    """Code or memory that compiled code reaches by its address."""

    @property
    def address(self) -> int: ...


class Answerer(Linked, Protocol):
    """Machine code that takes a `View` and a `Mind` and returns an answer: usually a `Program`."""

    @property
    def fingerprint(self) -> str: ...


@dataclass(frozen=True)
class Memory:
    """A record that a strategy needs beside its `Mind`. Nothing in it lasts between questions."""

    kind: type
    purpose: str = ""

    @property
    def address(self) -> int:
        return address_of(on_this_thread(self.kind, self.purpose))


@dataclass(frozen=True)
class Player:
    name: str
    answerers: Mapping[Topic, Answerer]
    weights: tuple[float, ...] = ()
    parameters: Mapping[str, float] = field(default_factory=dict)  # the weights, as users name them
    links: Mapping[int, Linked] = field(default_factory=dict)  # by position in `Mind.links`
    settings: Mapping[str, int] = field(default_factory=dict)  # that differ for her seat alone
    base: str = ""  # the built-in strategy that has these parameters
    is_own: bool = False  # whether a user's code takes some of its decisions
    counts_cards: bool = False  # whether a card that is never drawn can change her answers
    is_plain_python: bool = False

    def sit_down(self, game: Game) -> None:
        """Code for the draft is compiled only when there is one."""
        for topic in Topic:
            if topic is not Topic.PLACEMENT or game.public.players == 2:
                game.answerers[topic] = self.answerers[topic].address
        game.mind.team_answerer = game.answerers[Topic.TEAM]
        for setting, value in self.settings.items():
            setattr(game.public.box.rules, setting, value)
        self.furnish(game.mind)

    def furnish(self, mind: Mind) -> None:
        mind.weights[: len(self.weights)] = self.weights
        for position, linked in self.links.items():
            mind.links[position] = linked.address


class Watcher(Protocol):
    """Is shown every job once its team is sent, and keeps counts. It changes no game."""

    def start(self, games: Sequence[Game], pack: Pack) -> NDArray[np.int64]:
        """Take up its post, and give the counts that the games will add to."""
