"""Splits a pack's differences into edits whose effects can be measured one at a time."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cards.differences import Difference, partly_changed
from cards.faults import InputError
from reports.studies.cells import path_of
from reports.studies.contest import Contest
from reports.studies.tallies import Change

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
            "path": path_of(self.differences),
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


def between(old: Contest, new: Contest, chosen: Iterable[Difference]) -> Contest | None:
    with suppress(InputError):
        return old.with_pack(partly_changed(old.pack, new.pack, chosen))
    return None
