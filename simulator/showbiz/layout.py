"""A pack laid out as the records of the box."""

from functools import cached_property
from typing import Any

import numpy as np

from cards.showbiz.columns import OPPORTUNITY_DECK, TABLES
from cards.showbiz.pack import DeckCard, Event, Item, News, Pack, Task, Title
from simulator.chance import identity
from simulator.jit.records import dtype_of
from simulator.showbiz.box import NO_NODE, Box, Card, Kind, Node, Settings
from simulator.showbiz.effects.encoding import Encoder


class Layout:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.rows: list[tuple[str, DeckCard]] = [
            (table.name, card) for table in TABLES for card in getattr(pack, table.name)
        ]
        self._title_rows = {title.id: row for row, title in enumerate(pack.titles)}
        encoder = Encoder(self._title_rows)
        copies = [pack.copies_in_play(card) for _, card in self.rows]
        faces = np.zeros(len(self.rows), dtype_of(Card))
        for row, (_, card) in enumerate(self.rows):
            self._print(faces[row], row, card, encoder)
        self._cards = np.repeat(faces, copies)
        self._cards["identity"] = [
            identity(table, card.id, copy)
            for (table, card), count in zip(self.rows, copies, strict=True)
            for copy in range(count)
        ]
        self._nodes = np.array(list(map(tuple, encoder.nodes)), dtype_of(Node))
        opportunities = sum(len(getattr(pack, table.name)) for table in OPPORTUNITY_DECK)
        self._star_cards = sum(copies[: len(copies) - opportunities])

    @cached_property
    def cards(self) -> list[str]:
        """Each row, as `--set` names it."""
        return [f"{table}.{card.id}" for table, card in self.rows]

    def printed(self, card: int) -> Any:
        """What a card in the box is a copy of."""
        return self.rows[self._cards["row"][card]][1]

    def _print(self, face: Any, row: int, card: DeckCard, encoder: Encoder) -> None:
        face.row, face.effect = row, NO_NODE
        if isinstance(card, Title | Item):
            face.kind = Kind[card.slot.upper()] if isinstance(card, Item) else Kind.TITLE
            face.stats = card.stats
        elif isinstance(card, Event | News):
            face.kind = Kind[card.kind.upper()] if isinstance(card, Event) else Kind.NEWS
            face.effect = encoder.effect(card.effect, dict(card.numbers))
        elif isinstance(card, Task):
            face.kind, face.stats = Kind[card.kind.upper()], card.needs
            face.points, face.cards, face.mandatory = card.points, card.cards, card.mandatory
            face.title_count = len(card.titles)
            face.titles[: len(card.titles)] = [self._title_rows[title] for title in card.titles]

    def fill(self, box: Box) -> None:
        rules = self.pack.rules
        for name, value in dict(rules).items():
            if name in Settings.__annotations__:
                setattr(box.rules, name, value)
        box.rules.room[:] = list(rules.room.values())
        box.rules.needs_by_role = rules.task_needs == "roles"
        box.rules.any_change_unseats = rules.helper_leaves_on == "any_change"
        box.rules.benched_leader_fails = rules.benched_leader == "fails"
        box.star_cards, box.size, box.rows = self._star_cards, len(self._cards), len(self.rows)
        box.cards[: len(self._cards)] = self._cards
        box.nodes[: len(self._nodes)] = self._nodes
