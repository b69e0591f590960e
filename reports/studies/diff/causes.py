"""Why two packs play differently: the edits, one at a time, and where one game parts."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from cards.differences import Difference, partly_changed
from cards.errors import InputError
from reports.scenario import Scenario
from reports.studies.common.cells import pattern_of
from reports.studies.common.summaries import Change

_BRACKETED = re.compile(r"[(（][^()（）]*[)）]")
_LINES_AFTER = 3
MOST_CAUSES = 36


def _by_cell(difference: Difference) -> Hashable:
    return difference


def _by_card(difference: Difference) -> Hashable:
    return difference.table, difference.card or difference.field


def _by_column(difference: Difference) -> Hashable:
    return difference.table, difference.field


def _by_table(difference: Difference) -> Hashable:
    return difference.table


@dataclass
class Cause:
    """A change is None where the pack would be faulty with only some of the edits."""

    differences: list[Difference]
    alone: Change | None  # the old pack with this edit, minus the old pack
    with_others: Change | None  # the new pack, minus the new pack without this edit
    significant: bool = False
    mean_turn_significant: bool = False

    @property
    def changes(self) -> list[Change]:
        return [change for change in (self.alone, self.with_others) if change]

    def to_dict(self) -> dict[str, Any]:
        return {
            "path": pattern_of(self.differences),
            "cells": len(self.differences),
            "alone": self.alone and self.alone.to_dict(),
            "with_others": self.with_others and self.with_others.to_dict(),
            "significant": self.significant,
            "mean_turn_significant": self.mean_turn_significant,
        }


def edits_among(differences: Sequence[Difference]) -> list[list[Difference]]:
    """A cell each if they are few enough; else a card, a column or a table each."""
    for key in (_by_cell, _by_card, _by_column):
        if len(groups := _grouped(differences, key)) <= MOST_CAUSES:
            return groups
    return _grouped(differences, _by_table)


def _grouped(
    differences: Iterable[Difference], key: Callable[[Difference], Hashable]
) -> list[list[Difference]]:
    groups = defaultdict(list)
    for difference in differences:
        groups[key(difference)].append(difference)
    return list(groups.values())


def between(old: Scenario, new: Scenario, chosen: Iterable[Difference]) -> Scenario | None:
    with suppress(InputError):
        return old.with_pack(partly_changed(old.pack, new.pack, chosen))
    return None


class Parting(NamedTuple):
    game: int
    before: list[str]  # the last line that both versions share, under its headings
    old: list[str]  # the next few lines
    new: list[str]
    old_ending: str
    new_ending: str


def parting_of(old: Scenario, new: Scenario, game: int) -> Parting:
    """A card that only reads differently is not yet a parting: something else has to happen."""
    first, second = old.story(game), new.story(game)
    pairs = enumerate(zip(first, second, strict=False))
    at = next((at for at, (one, other) in pairs if _bare(one) != _bare(other)), len(first) - 1)
    after = slice(at, at + _LINES_AFTER)
    before = _last_under_headings(first[:at])
    return Parting(game, before, first[after], second[after], first[-1], second[-1])


def _bare(line: str) -> str:
    """Without what is printed on its cards."""
    shorter = _BRACKETED.sub("", line)
    return line if shorter == line else _bare(shorter)


def _last_under_headings(lines: Sequence[str]) -> list[str]:
    kept: list[str] = []
    for line in reversed(lines):
        if not kept or _depth(line) < _depth(kept[0]):
            kept.insert(0, line)
    return kept


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
