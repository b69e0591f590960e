"""How replays name cards and list things, in any game."""

from collections.abc import Iterable

from cards.messages import language
from cards.pack import Card


def listed(items: Iterable[str]) -> str:
    return ("、" if language() == "zh" else ", ").join(items)


def name_of(card: Card) -> str:
    return " ".join(card.name.split()) or card.id
