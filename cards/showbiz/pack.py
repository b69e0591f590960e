"""The cards of 你頂我搞, as plain immutable values."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from cards.pack import AnyPack, Card, Numbers
from cards.showbiz.effects.tree import Block, Genre
from cards.showbiz.rules import Rules


class Stats(NamedTuple):
    charm: int = 0
    energy: int = 0
    popularity: int = 0


@dataclass(frozen=True, kw_only=True)
class DeckCard(Card):
    copies: int = 1
    ex: bool = False


@dataclass(frozen=True, kw_only=True)
class Title(DeckCard):
    stats: Stats = field(default_factory=Stats)


@dataclass(frozen=True, kw_only=True)
class Item(DeckCard):
    slot: Literal["outfit", "shoes", "accessory"]
    stats: Stats = field(default_factory=Stats)


@dataclass(frozen=True, kw_only=True)
class Event(DeckCard):
    kind: Literal["boost", "sabotage"]
    effect: Block
    numbers: Numbers = ()
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Task(DeckCard):
    kind: Genre
    mandatory: bool = False
    needs: Stats = field(default_factory=Stats)
    titles: tuple[str, ...] = ()  # ids, sorted; someone in the team must hold each
    points: int  # for each of the team
    cards: int = 0  # star cards, to be shared


@dataclass(frozen=True, kw_only=True)
class News(DeckCard):
    effect: Block
    numbers: Numbers = ()
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Pack(AnyPack):
    game: ClassVar[str] = "showbiz"
    rules: Rules = field(default_factory=Rules)
    titles: tuple[Title, ...] = ()
    items: tuple[Item, ...] = ()
    events: tuple[Event, ...] = ()
    tasks: tuple[Task, ...] = ()
    news: tuple[News, ...] = ()

    def copies_in_play(self, card: DeckCard) -> int:
        return card.copies if self.rules.ex_cards or not card.ex else 0
