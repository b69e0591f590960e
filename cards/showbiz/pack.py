"""The cards of 你頂我搞, as plain immutable values."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from cards.pack import AnyPack, Card, HouseRule, Numbers
from cards.showbiz.effects.terms import EventKind, Genre
from cards.showbiz.effects.tree import Text
from cards.showbiz.rules import Rules


class Stats(NamedTuple):
    charm: int = 0
    energy: int = 0
    popularity: int = 0


@dataclass(frozen=True, kw_only=True)
class DeckCard(Card):
    copies: int = 1
    ex: bool = False
    effect: Text = ()
    numbers: Numbers = ()
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Title(DeckCard):
    stats: Stats = field(default_factory=Stats)


@dataclass(frozen=True, kw_only=True)
class Item(DeckCard):
    slot: Literal["outfit", "shoes", "accessory"]
    stats: Stats = field(default_factory=Stats)


@dataclass(frozen=True, kw_only=True)
class Event(DeckCard):
    kind: EventKind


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
    pass


@dataclass(frozen=True, kw_only=True)
class Pack(AnyPack):
    game: ClassVar[str] = "showbiz"
    rules: Rules = field(default_factory=Rules)
    titles: tuple[Title, ...] = ()
    items: tuple[Item, ...] = ()
    events: tuple[Event, ...] = ()
    tasks: tuple[Task, ...] = ()
    news: tuple[News, ...] = ()
    house_rules: tuple[HouseRule, ...] = ()

    def copies_in_play(self, card: DeckCard | HouseRule) -> int:
        if isinstance(card, HouseRule):
            return int(card.active)
        return card.copies if self.rules.ex_cards or not card.ex else 0


def text_of(card: DeckCard | HouseRule) -> Text:
    return card.rule if isinstance(card, HouseRule) else card.effect
