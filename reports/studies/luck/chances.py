"""What `luck` needs to know of a game's chance."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from reports.studies.contest import Contest
from reports.studies.watched import Watched
from simulator.chance import RandomSource


class Chance(NamedTuple):
    """One source of luck, as the designer thinks of it."""

    name: str
    label: str  # a phrase
    seeds: Collection[RandomSource]
    optional: bool = False  # listed only if it changes some game


class Hand(NamedTuple):
    """The cards that a game can open with."""

    names: Mapping[str, str]  # by the card's key
    stars: Collection[str]  # the keys of those that count as the best kind
    label: str  # a phrase that heads the cards
    stars_label: str  # a phrase that heads the number of stars


class Chances(Protocol):
    @property
    def sources(self) -> Sequence[Chance]:
        """Between them they hold once every `Source` that the game uses."""

    def hand(self, pack: Any) -> Hand: ...

    def checkpoints(self, pack: Any) -> Sequence[int]:
        """The turns after which to compare standings. Each is before the last."""

    def watched(self, contest: Contest) -> Watched: ...
