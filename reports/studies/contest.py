"""The one seam between studies and games. Each game fills it in `senbatsu/functions/contests`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from cards.akb.pack import Pack
from cards.edits import apply_edits
from cards.storing import pack_hash
from simulator.outcomes import Outcomes
from simulator.runner import Playable, Variant


class Measures(NamedTuple):
    """What studies compare, for each game of a block."""

    share: NDArray[np.float64]  # the first seat's share of the win, from 0 to 1
    turn: NDArray[np.int64]  # the finishing turn; a loss counts as the turn after the last


class Calendar(NamedTuple):
    """What a game calls its turns, for the axes of charts."""

    turns_per_year: int
    date: Callable[[int], str]


@dataclass(frozen=True)
class Contest(ABC):
    """A pack, who plays it, and the seed. Variants made from it keep the seed, and so the deals."""

    pack: Pack
    players: tuple[Any, ...]  # by seat, as the game's own strategies
    seed: int

    @property
    @abstractmethod
    def match(self) -> Playable: ...

    @property
    @abstractmethod
    def last_turn(self) -> int: ...

    @abstractmethod
    def measure(self, outcomes: Outcomes) -> Measures: ...

    @abstractmethod
    def story(self, number: int) -> list[str]:
        """One game as `replay` tells it.

        A line that is not indented is a heading. What is printed on a card stands in brackets.
        """

    @abstractmethod
    def with_parameters(self, values: Mapping[str, float]) -> Self:
        """With the first seat's strategy set otherwise. Raises InputError for a bad setting."""

    @property
    def calendar(self) -> Calendar | None:
        return None

    @property
    def parameters(self) -> Mapping[str, float]:
        """Those of the first seat's strategy."""
        return dict(self.players[0].parameters)

    @property
    def strategy(self) -> str:
        return ", ".join(player.name for player in self.players)

    @property
    def identity(self) -> Hashable:
        """Variants of one contest that have the same identity play the same games."""
        return pack_hash(self.pack), tuple(self.parameters.items())

    @property
    def variant(self) -> Variant:
        """What a `Runner` plays."""
        return Variant(self.match, self.seed)

    def with_pack(self, pack: Pack) -> Self:
        return replace(self, pack=pack)

    def edited(self, edits: Iterable[str]) -> Self:
        """With `--set` texts applied to the pack. Raises InputError if they spoil it."""
        return self.with_pack(apply_edits(self.pack, list(edits)))
