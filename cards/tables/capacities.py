"""The limits that hold across the rows of a pack, whichever game it is for."""

from collections.abc import Iterator, Mapping

from cards import limits
from cards.errors import Fault
from cards.tables.schema import Record, Table
from cards.tables.script_kinds import Script, tags_asked
from cards.translation import say

Records = Mapping[str, list[Record]]


def oversized_deck(cards: list[Record]) -> Iterator[Fault]:
    total = sum(card.values.get("copies", 0) for card in cards)
    if total > limits.CARDS_IN_DECK:
        largest = max(cards, key=lambda card: card.values.get("copies", 0))
        cause = say(
            "The deck comes to {total} cards, over the limit of {limit}.",
            total=total,
            limit=limits.CARDS_IN_DECK,
        )
        yield largest.row.cell("copies").fault(cause, say("Use fewer copies."))


def oversized_effects(records: Records, *tables: Table) -> Iterator[Fault]:
    """Measured on canonical text, so that the verdict is the same once the pack is saved."""
    characters = 0
    tags: set[str] = set()
    for table in tables:
        assert table.script and isinstance(table.script.kind, Script)
        for card in records[table.name]:
            if tree := card.values.get(table.script.name):
                characters += len(str(table.script.kind.write(tree, "en")))
                tags |= tags_asked(table.script.kind, tree)
            if characters > limits.EFFECT_CHARACTERS_IN_PACK or len(tags) > limits.TAGS:
                cause = say(
                    "A pack's effects may come to {characters} characters and ask about {tags} "
                    "tags. Here they pass that.",
                    characters=limits.EFFECT_CHARACTERS_IN_PACK,
                    tags=limits.TAGS,
                )
                advice = say("Use copies for cards that are alike.")
                yield card.row.cell(table.script.name).fault(cause, advice)
                return
