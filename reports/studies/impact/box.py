"""What `impact` needs to know of a game's cards."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Protocol

from cards.faults import Fault, InputError, suggest
from cards.messages import say
from cards.pack import AnyPack, SomePack
from cards.tables.schema import Named
from cards.tables.text import key, plain, shortened
from reports.progress import ProgressBar
from reports.studies.contest import Contest
from reports.studies.study import Study
from reports.studies.watched import Watched
from simulator.runner import Runner


class Card(NamedTuple):
    table: Named
    id: str
    name: str  # its id, if it has none
    absent: AnyPack  # the pack without it, or with its text blanked

    @property
    def key(self) -> str:
        return f"{self.table.name}.{self.id}"


@dataclass(frozen=True, repr=False, eq=False)
class Census(Study):
    """What became of some of the cards in play, in the game's own terms."""

    @abstractmethod
    def columns(self, card: str) -> dict[str, Any]:
        """What it adds to one card's row of the table."""


class Box(Protocol):
    def removals(self, pack: Any) -> list[Card]:
        """Every card that can be taken out of the box."""

    def blanks(self, pack: Any) -> list[Card]:
        """Every card with a text that can be struck out."""

    def watched(self, contest: Contest) -> Watched: ...

    def census(
        self, contest: Contest, cards: Sequence[Card], most: int, runner: Runner, bar: ProgressBar
    ) -> Census | None:
        """From at most `most` games. None if there is nothing to tell of these cards."""


def swapped(pack: SomePack, table: Named, old: object, new: object | None) -> SomePack:
    """With one card of a table replaced, or taken out."""
    cards = (new if card is old else card for card in getattr(pack, table.name))
    changed: dict[str, Any] = {table.name: tuple(filter(None, cards))}
    return replace(pack, **changed)


def chosen_cards(cards: Sequence[Card], wishes: Sequence[str]) -> list[Card]:
    """Those that `--card` names, or all."""
    if not cards:
        raise InputError(Fault("PACK", say("It has no card that can be measured this way.")))
    wanted = {card.key for wish in wishes for card in _called(wish, cards)}
    return [card for card in cards if card.key in wanted or not wishes]


def _called(wish: str, cards: Sequence[Card]) -> list[Card]:
    table, dot, label = wish.partition(".")  # an id may hold dots, but no table's name does
    found = [card for card in cards if key(table) in map(key, card.table.spellings)]
    if dot:
        found = [card for card in found if card.id == label] or [
            card for card in found if label == "*" or _is_labelled(card, label)
        ]
    if not found:
        known = {card.table.name: None for card in cards} | {card.key: None for card in cards}
        near = next((card.key for card in cards if _is_labelled(card, wish)), wish)
        cause = say("No such card or table can be measured this way.")
        raise InputError(Fault("--card", cause, suggest(near, known), found=shortened(wish)))
    return found


def _is_labelled(card: Card, label: str) -> bool:
    return plain(label).casefold() in (plain(card.id).casefold(), plain(card.name).casefold())
