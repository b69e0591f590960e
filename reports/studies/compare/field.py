"""What `compare` and `train` need to know of a game's strategies."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from reports.studies.contest import Contest
from reports.studies.train.space import Space
from simulator.player import Player


class Restriction(NamedTuple):
    """A kind of decision that can be taken from a strategy."""

    name: str
    label: str  # a phrase that follows the strategy's name

    def named(self, player: Player) -> Player:
        """For the message of a game that is stopped."""
        return replace(player, name=f"{player.name} --restrict {self.name}")


class Question(NamedTuple):
    """One that the rulebook asks, and the two built-in strategies that stand for its answers."""

    text: str  # a phrase
    one: str
    other: str = ""  # if none, the question is whether `one` dominates at a table of several


class Field(Protocol):
    @property
    def ladder(self) -> Sequence[str]:
        """Who plays if nobody is named. The rest are measured against the first."""

    @property
    def restricted_in_ladder(self) -> Sequence[str]: ...

    @property
    def nicknames(self) -> Mapping[str, str]:
        """A phrase of a word or two that tells how each built-in strategy plays."""

    @property
    def questions(self) -> Sequence[Question]: ...

    @property
    def counted(self) -> Mapping[str, str]:
        """The columns of the outcomes that explain a difference, each with its phrase."""

    @property
    def restrictions(self) -> Sequence[Restriction]: ...

    def restricted(self, contest: Contest, restriction: Restriction) -> Contest:
        """With that decision taken from the first seat."""

    def space(self, contest: Contest) -> Space:
        """What `train` may change. Raises InputError for a strategy that it cannot train."""

    def cost(self, contest: Contest) -> float:
        """The seconds that a game usually takes one core, judged by who plays alone."""
