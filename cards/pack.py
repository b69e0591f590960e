"""What the cards and packs of every game have in common."""

from dataclasses import dataclass
from typing import ClassVar

Numbers = tuple[tuple[str, int], ...]  # the columns that an effect names, sorted, with values


@dataclass(frozen=True, kw_only=True)
class Card:
    id: str
    name: str = ""
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class AnyPack:
    """A checked box of cards and its settings. Each table is a field, sorted by id."""

    game: ClassVar[str]
    name: str = ""
    stand_in: bool = False
