"""Finds what is left of the bundled stand-in after a designer has typed over its rows."""

from collections.abc import Iterator
from typing import NamedTuple

from cards.errors import Fault
from cards.games import schema_of
from cards.loading import BUNDLED, load_pack
from cards.pack import AnyPack
from cards.reviewing import Reviewer
from cards.tables.schema import Draft, Table, Values
from cards.translation import say

# A card's face is typed over. These are not on it, or not as plainly, and so are overlooked.
_OVERLOOKED = ("enters", "copies", "players", "once", "ex", "tags", "effect", "skill")
_MOST_NAMED = 5


class _Deck(NamedTuple):
    table: Table
    cards: list[Values]  # those in play
    stand_ins: list[Values]

    def own(self) -> list[Values]:
        names = {card["name"] for card in self.stand_ins}
        return [card for card in self.cards if card["name"] not in names]

    def left(self) -> list[Values]:
        """Those with a stand-in's name and values, whatever their ids and notes."""
        faces = list(map(self._face, self.stand_ins))
        return [card for card in self.cards if self._face(card) in faces]

    def inheriting(self, field: str) -> list[Values]:
        """The designer's cards that have a stand-in's id, and still its value in this column."""
        if not self._is_typed_over():
            return []
        blank = self.table.by_name[field].blank
        values = {card["id"]: card[field] for card in self.stand_ins if card[field] != blank}
        return [card for card in self.own() if (card["id"], card[field]) in values.items()]

    def _is_typed_over(self) -> bool:
        """An id such as `radio` may be the designer's own, but not half, or the top three."""
        ids = {card["id"] for card in self.cards}
        kept = [card["id"] in ids for card in self.stand_ins]
        return 2 * sum(kept) >= len(kept) or all(kept[:3])

    def _face(self, card: Values) -> Values:
        return {name: value for name, value in card.items() if name not in ("id", "note", "text")}


def leftovers(pack: AnyPack, draft: Draft) -> Iterator[Fault]:
    """Nothing while the pack is the stand-in with other values, and says that it is."""
    game, places = schema_of(pack), Reviewer(draft)
    cards, bundled = (game.take_apart(one).cards for one in (pack, load_pack(BUNDLED / pack.game)))
    decks = [
        _Deck(table, [c for c in cards[table.name] if c.get("copies", 1)], bundled[table.name])
        for table in game.tables
    ]
    if pack.stand_in and not any(deck.own() for deck in decks):
        return
    for deck in decks:
        if left := deck.left():
            cause = say(
                "Stand-in cards are still in play among your own ({count}): {cards}.",
                count=len(left),
                cards=_named(left),
            )
            advice = say("Delete their rows, or start from: senbatsu new DEST --empty")
            yield Fault(places.row(deck.table, left[0]["id"]).place, cause, advice)
        for field in (name for name in _OVERLOOKED if name in deck.table.by_name):
            if heirs := deck.inheriting(field):
                cause = say(
                    'These cards kept a stand-in card\'s id and its "{column}": {cards}.',
                    column=deck.table.by_name[field].title(),
                    cards=_named(heirs),
                )
                advice = say("Check that column. Then give them ids of your own, or blank ones.")
                yield places.row(deck.table, heirs[0]["id"]).cell(field).fault(cause, advice)


def _named(cards: list[Values]) -> str:
    names = [card["name"] or card["id"] for card in cards[:_MOST_NAMED]]
    return ", ".join(names + ["…"] * (len(cards) > _MOST_NAMED))
