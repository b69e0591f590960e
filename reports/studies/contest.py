"""The one seam between studies and games. Each game fills it in `reports/<game>/contests`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from cards.edits import apply_edits
from cards.faults import Fault, InputError
from cards.messages import say
from cards.pack import AnyPack
from cards.readings import OtherReading, other_readings
from cards.storing import pack_hash
from reports.terms import Glossary, Terms
from simulator.outcomes import Outcomes
from simulator.runner import Playable, Variant
from strategies import loading


class Measures(NamedTuple):
    """What studies compare, for each game of a block."""

    share: NDArray[np.float64]  # the first seat's share of the win, from 0 to 1
    turn: NDArray[np.int64]  # the finishing turn; a loss counts as the turn after the last
    by_seat: NDArray[np.float64] | None = None  # with several players, each one's share

    @property
    def advantage(self) -> NDArray[np.float64]:
        assert self.by_seat is not None
        return advantage_of(self.by_seat)

    @property
    def draws(self) -> int:
        """How many of the games nobody won. A lone player's loss is no draw."""
        return 0 if self.by_seat is None else int(np.count_nonzero(~self.by_seat.any(axis=1)))

    def of(self, games: NDArray[np.bool_]) -> "Measures":
        by_seat = None if self.by_seat is None else self.by_seat[games]
        return Measures(self.share[games], self.turn[games], by_seat)

    def flipped_from(self, old: "Measures") -> NDArray[np.bool_]:
        """Whether the win went otherwise. Tables of two sizes have only seat 1 in common."""
        if self.by_seat is None or old.by_seat is None or self.by_seat.shape != old.by_seat.shape:
            return np.asarray(self.share != old.share)
        return np.asarray((self.by_seat != old.by_seat).any(axis=1))


def advantage_of(by_seat: NDArray[np.float64], seat: int = 0) -> NDArray[np.float64]:
    """For each game, a seat's share of the win minus the mean of the others'."""
    return np.asarray(by_seat[:, seat] - np.delete(by_seat, seat, axis=1).mean(axis=1))


def advantage_range(seats: int) -> tuple[float, float]:
    return -1 / max(seats - 1, 1), 1


class Calendar(NamedTuple):
    """What a game calls its turns, for the axes of charts."""

    turns_per_year: int
    date: Callable[[int], str]


@dataclass(frozen=True)
class Contest(ABC):
    """A pack, who plays it, and the seed. Variants made from it keep the seed, and so the deals."""

    IS_RACE: ClassVar[bool] = True  # whether a sooner end is better, and a loss comes after all
    GLOSSARY: ClassVar[Glossary] = {}

    pack: AnyPack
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

    def standing(self, outcomes: Outcomes) -> NDArray[Any]:
        """By game and turn, how well the first seat is doing."""
        return outcomes.influence

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def terms(self) -> Terms:
        return Terms(self.seats, self.GLOSSARY)

    @property
    def latest_finish(self) -> int:
        return self.last_turn + self.IS_RACE

    @property
    def readings(self) -> list[OtherReading]:
        """Of the rulings that this table meets."""
        return other_readings(self.pack)

    @property
    def calendar(self) -> Calendar | None:
        return None

    @property
    def parameters(self) -> Mapping[str, float]:
        """Those of the first seat's strategy."""
        return dict(self.players[0].parameters)

    @property
    def has_one_strategy(self) -> bool:
        return len({player.name for player in self.players}) == 1

    @property
    def strategy(self) -> str:
        """By seat, or one name if it sits in all."""
        names = [player.name for player in self.players]
        return ", ".join(names[:1] if self.has_one_strategy else names)

    @property
    def identity(self) -> Hashable:
        """Variants of one contest that have the same identity play the same games."""
        return pack_hash(self.pack), self.seats, tuple(self.parameters.items())

    @property
    def variant(self) -> Variant:
        """What a `Runner` plays."""
        return Variant(self.match, self.seed)

    def with_pack(self, pack: AnyPack) -> Self:
        if pack.game != self.pack.game:
            cause = say(
                "One pack is for {one}, and the other for {other}.",
                one=self.pack.game,
                other=pack.game,
            )
            raise InputError(Fault("PACK", cause, say("Give two packs of the same game.")))
        return replace(self, pack=pack)

    def with_players(self, players: Iterable[Any]) -> Self:
        return replace(self, players=tuple(players))

    def with_first(self, player: Any) -> Self:
        return self.with_players([player, *self.players[1:]])

    def with_seats(self, seats: int) -> Self:
        """With the first seat's strategy in all. Raises InputError unless the games compare."""
        if seats != self.seats:
            cause = say("This game is measured otherwise for each number of players.")
            raise InputError(
                Fault("--players", cause, say("Run the command once with each --players."))
            )
        return self

    def with_parameters(self, values: Mapping[str, float]) -> Self:
        """With the first seat's strategy set otherwise. Raises InputError for a bad setting."""
        return self.with_first(loading.with_parameters(self.players[0], values))

    def edited(self, edits: Iterable[str]) -> Self:
        """With `--set` texts applied to the pack. Raises InputError if they spoil it."""
        return self.with_pack(apply_edits(self.pack, list(edits)))
