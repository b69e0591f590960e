"""How a strategy takes its seat. The engine calls it by address, so is never compiled for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from simulator.akb.state import Game, Topic


class Answerer(Protocol):
    """Machine code that takes a `View` and a `Mind` and returns an answer: usually a `Program`."""

    @property
    def address(self) -> int: ...

    @property
    def fingerprint(self) -> str: ...


@dataclass(frozen=True)
class Player:
    name: str
    answerers: Mapping[Topic, Answerer]
    weights: tuple[float, ...] = ()
    parameters: Mapping[str, float] = field(default_factory=dict)  # the weights, as users name them

    def sit_down(self, game: Game) -> None:
        game.answerers[:] = [self.answerers[topic].address for topic in Topic]
        game.mind.weights[: len(self.weights)] = self.weights
