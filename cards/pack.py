"""What the cards and packs of every game have in common."""

from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, TypeVar

Numbers = tuple[tuple[str, int], ...]  # the columns that an effect names, sorted, with values


# Each game has a folder of that name in cards/. After its id come its printed titles.
GAMES = {"akb": ("因为有你在",), "showbiz": ("你顶我搞",)}
FORMAT = 2  # of a designer's files: see tables/formats.py


@dataclass(frozen=True, kw_only=True)
class Card:
    id: str
    name: str = ""
    note: str = ""


class ModeEdit(NamedTuple):
    """A row of the `modes` table."""

    mode: str
    edit: str = ""  # as `--set` takes it; blank for a mode that changes nothing
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class HouseRule(Card):
    """It is in force from set-up, for each player."""

    active: bool = True
    rule: tuple[Any, ...]  # triggers, in the game's own language
    numbers: Numbers = ()
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class AnyPack:
    """A checked box of cards and its settings. Each table is a field, sorted by id."""

    game: ClassVar[str]
    name: str = ""
    stand_in: bool = False
    modes: tuple[ModeEdit, ...] = ()  # in the table's order
    mode: str = ""  # the one whose edits have been applied

    @property
    def mode_names(self) -> list[str]:
        return list(dict.fromkeys(row.mode for row in self.modes))

    def copies_in_box(self, table: str) -> int:
        return sum(getattr(card, "copies", 1) for card in getattr(self, table))


SomePack = TypeVar("SomePack", bound=AnyPack)
