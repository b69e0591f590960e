"""A pack laid out as the records of the box."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cards.effects.tree import walk
from cards.pack import HouseRule
from cards.showbiz.columns import STAR_DECK, TABLES
from cards.showbiz.effects import tree
from cards.showbiz.pack import DeckCard, Event, Item, News, Pack, Task, Title, text_of
from simulator.chance import identity
from simulator.jit.records import dtype_of
from simulator.showbiz.box import Box, Card, CardKind, Node, Settings
from simulator.showbiz.effects.encoding import Encoder, is_simple


class Layout:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.rows: list[tuple[str, DeckCard | HouseRule]] = [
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
        star_rows = sum(len(getattr(pack, table.name)) for table in STAR_DECK)
        self._star_cards = sum(copies[:star_rows])
        self._has_text = not faces["is_simple"].all()
        self._cancels_played, self._moments = encoder.cancels_played, encoder.moments
        self._blanks_cards = encoder.blanks_cards

    @cached_property
    def cards(self) -> list[str]:
        """Each row, as `--set` names it."""
        return [f"{table}.{card.id}" for table, card in self.rows]

    def printed(self, card: int) -> Any:
        """What a card in the box is a copy of."""
        return self.rows[self._cards["row"][card]][1]

    def rows_of(self, cards: NDArray[Any]) -> NDArray[Any]:
        """Of cards in the box."""
        return np.asarray(self._cards["row"][cards])

    def name_of(self, card: int) -> str:
        """Of a card in the box, as `--set` names it."""
        return self.cards[int(self._cards["row"][card])]

    def _print(self, face: Any, row: int, card: DeckCard | HouseRule, encoder: Encoder) -> None:
        text = text_of(card)
        condition, steps = tree.terms_of_play(text)
        face.row, face.effect = row, encoder.effect(steps, dict(card.numbers))
        face.requirement = encoder.requirement(condition)
        face.is_simple = is_simple(text, isinstance(card, News))
        if not face.is_simple:
            face.is_reaction = isinstance(card, Event) and tree.is_triggers(text)
            choices = (node for node in walk(text) if isinstance(node, tree.Choose))
            face.branches = max((len(choice.options) for choice in choices), default=0)
        if isinstance(card, Title | Item):
            face.kind = CardKind[card.slot.upper()] if isinstance(card, Item) else CardKind.TITLE
            face.stats = card.stats
        elif isinstance(card, Event | News):
            face.kind = CardKind[card.kind.upper()] if isinstance(card, Event) else CardKind.NEWS
        elif isinstance(card, Task):
            face.kind, face.stats = CardKind[card.kind.upper()], card.needs
            face.points, face.cards, face.mandatory = card.points, card.cards, card.mandatory
            face.title_count = len(card.titles)
            face.titles[: len(card.titles)] = [self._title_rows[title] for title in card.titles]
        else:
            face.kind = CardKind.HOUSE_RULE

    def fill(self, box: Box) -> None:
        rules = self.pack.rules
        for name, value in dict(rules).items():
            if name in Settings.__annotations__:
                setattr(box.rules, name, value)
        box.rules.room[:] = list(rules.room.values())
        box.rules.needs_by_role = rules.task_needs == "roles"
        box.rules.any_change_unseats = rules.helper_leaves_on == "any_change"
        box.rules.benched_leader_fails = rules.benched_leader == "fails"
        box.house_rules = sum(rule.active for rule in self.pack.house_rules)
        box.star_cards, box.size = self._star_cards, len(self._cards) - box.house_rules
        box.rows, box.first_house_row = len(self.rows), len(self.rows) - len(self.pack.house_rules)
        box.has_text, box.cancels_played = self._has_text, self._cancels_played
        box.moments, box.blanks_cards = self._moments, self._blanks_cards
        box.cards[: len(self._cards)] = self._cards
        box.nodes[: len(self._nodes)] = self._nodes
