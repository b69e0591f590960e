"""Games that need not be played.

An edit to a card cannot touch a game in which that card never came up, unless a strategy reads the
deck that it lay in. Such a game is taken from the pack as it is, and the figures stay exactly those
of playing it.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import fields
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.games import schema_of
from cards.pack import AnyPack, Card
from reports.scenario import Scenario
from simulator.outcomes import Sighting


class Reach(NamedTuple):
    """The games in which a variant may differ from its baseline."""

    columns: Sequence[int] | None  # of the sightings: one of these cards came up. None: any game

    def among(self, sightings: NDArray[np.int8]) -> NDArray[np.bool_]:
        if self.columns is None:
            return np.ones(len(sightings), np.bool_)
        return np.asarray((sightings[:, self.columns] != Sighting.NONE).any(axis=1))


def reach_between(baseline: Scenario, variant: Scenario) -> Reach:
    if (
        not _is_seated_alike(baseline, variant)
        or baseline.spec.pack.rules != variant.spec.pack.rules
    ):
        return Reach(None)
    counted = {
        table
        for player in baseline.players
        for pack in (baseline.pack, variant.pack)
        for table in player.counted_in(pack)
    }
    sighted, columns = baseline.with_sightings.cards, []
    for table, old, new in changed_cards(baseline.pack, variant.pack):
        key = old and f"{table}.{old.id}"
        if old is None or table in counted or key not in sighted:
            return Reach(None)
        if new is not None and not _is_dealt_alike(old, new, baseline.spec.PRINTED):
            return Reach(None)
        columns.append(sighted.index(key))
    return Reach(columns)


def _is_seated_alike(baseline: Scenario, variant: Scenario) -> bool:
    return (baseline.seed, [*map(id, baseline.players)]) == (
        variant.seed,
        [*map(id, variant.players)],
    )


def changed_cards(old: AnyPack, new: AnyPack) -> Iterator[tuple[str, Card | None, Card | None]]:
    for table in schema_of(old).tables:
        before, after = (
            {card.id: card for card in getattr(pack, table.name)} for pack in (old, new)
        )
        for card in before | after:
            if before.get(card) != after.get(card):
                yield table.name, before.get(card), after.get(card)


def _is_dealt_alike(old: Card, new: Card, printed: Collection[str]) -> bool:
    """Whether the new card can only come up where the old one did."""
    changed = {
        each.name for each in fields(old) if getattr(old, each.name) != getattr(new, each.name)
    }
    if getattr(new, "copies", 1) < getattr(old, "copies", 1):
        changed.remove("copies")
    return changed <= {"name", "note", "text", *printed}
