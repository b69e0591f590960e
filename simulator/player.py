"""A strategy as an engine meets it. It is called by address, so no engine is compiled for it."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from cards.faults import Fault, InputError
from cards.messages import say
from simulator.jit import blank
from simulator.jit.control import address_of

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
    answerers: Mapping[Any, Answerer]  # by the game's `Topic`
    weights: tuple[float, ...] = ()
    parameters: Mapping[str, float] = field(default_factory=dict)  # the weights, as users name them
    links: Mapping[int, Linked] = field(default_factory=dict)  # by position in `Mind.links`
    settings: Mapping[str, int] = field(default_factory=dict)  # that differ for her seat alone
    base: str = ""  # the built-in strategy that has these parameters
    is_custom: bool = False  # whether a user's code takes some of its decisions
    counts_cards: bool = False  # whether a card that is never drawn can change her answers
    is_plain_python: bool = False
    game: str = "akb"

    def check_plays(self, game: str) -> None:
        if self.game != game:
            raise InputError(of_another_game(self.name, self.game, game))

    def furnish(self, mind: Any) -> None:
        mind.weights[: len(self.weights)] = self.weights
        for position, linked in self.links.items():
            mind.links[position] = linked.address


def of_another_game(strategy: str, plays: str, wanted: str) -> Fault:
    cause = say(
        "This strategy plays {plays}, and the pack is for {game}.", plays=plays, game=wanted
    )
    return Fault("--strategy", cause, found=strategy)
