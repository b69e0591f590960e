"""Gathers a stream of outcomes into little memory, losing nothing that a summary needs."""

from __future__ import annotations

import hashlib
from abc import ABC, abstractmethod
from collections import defaultdict
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from reports.statistics import Counts, CountsByColumn, Estimate, wilson
from simulator.cut_short import CutShort, cut_short_in
from simulator.outcomes import Outcomes, columns_of

if TYPE_CHECKING:
    import pandas as pd


def finishing_turns(won: NDArray[Any], turns: NDArray[Any], last_turn: int) -> NDArray[np.int64]:
    """A loss counts as the turn after the last."""
    return np.where(won, turns, np.int64(last_turn + 1))


def alike(played: Outcomes, kept: Outcomes) -> NDArray[np.bool_]:
    """For each game, whether it went the same way both times, as far as its record shows.

    A later version may count other things, or skip a question that has only one answer.
    """
    if played.influence.shape != kept.influence.shape:
        return np.zeros(len(played.numbers), np.bool_)
    now, then = columns_of(played), columns_of(kept)
    same = [now[name] == then[name] for name in now.keys() & then.keys() - {"decisions"}]
    curves = (played.influence == kept.influence).reshape(len(played.numbers), -1)
    return np.asarray(np.all([*same, curves.all(axis=1)], axis=0))


class Ledger(ABC):
    """Every game's record. It comes to the same however the stream is cut into blocks."""

    # On the class, for the stored results that have neither.
    searches_cut_short = inexact_games = 0

    def __init__(self) -> None:
        self.games = 0
        self._columns: dict[str, list[NDArray[Any]]] = defaultdict(list)
        self._records, self._curves = hashlib.sha256(), hashlib.sha256()

    def add(self, outcomes: Outcomes) -> None:
        self.games += len(outcomes.games)
        searches, games = cut_short_in(outcomes)
        self.searches_cut_short += searches
        self.inexact_games += games
        columns = columns_of(outcomes)
        for name, values in columns.items():
            self._columns[name].append(_narrowed(values))
        self._records.update(np.column_stack(list(columns.values())).astype(np.int64).tobytes())
        self._curves.update(outcomes.influence.tobytes())

    @property
    @abstractmethod
    def loosest_rate(self) -> Estimate:
        """The win rate that is known least exactly."""

    @property
    def cut_short(self) -> CutShort:
        return CutShort(self.searches_cut_short, self.inexact_games, self.games)

    @property
    def digest(self) -> str:
        return hashlib.sha256(self._records.digest() + self._curves.digest()).hexdigest()[:16]

    def counts(self, name: str) -> Counts:
        return Counts.of(self._column(name))

    def table(self) -> pd.DataFrame:
        import pandas as pd

        games = pd.RangeIndex(self.games, name="game")
        table = pd.DataFrame(self._shown_columns(), games, copy=False)
        # A copy packs the columns together. pandas warns at each addition to 100 loose ones.
        return table.copy() if len(table.columns) > 80 else table

    def _shown_columns(self) -> dict[str, NDArray[Any]]:
        """Numbers are widened again, so that a user's sums and products do not wrap round."""
        return {
            name: self._column(name).astype(bool if name == "won" else np.int32)
            for name in self._columns
        }

    def _column(self, name: str) -> NDArray[Any]:
        return np.concatenate(self._columns[name])


class Tally(Ledger):
    """Of one player's games."""

    def __init__(self, last_turn: int) -> None:
        super().__init__()
        self.wins = 0
        self.influence = CountsByColumn(last_turn)
        self._last_turn = last_turn

    def add(self, outcomes: Outcomes) -> None:
        super().add(outcomes)
        self.wins += int(outcomes.games["won"].sum())
        self.influence.add(outcomes.influence)

    @property
    def loosest_rate(self) -> Estimate:
        return wilson(self.wins, self.games)

    def finishing_turns(self) -> Counts:
        won, turns = self._column("won"), self._column("turns")
        return Counts.of(finishing_turns(won, turns, self._last_turn))


def _narrowed(values: NDArray[Any]) -> NDArray[Any]:
    """The smallest signed type that holds them."""
    return values.astype(np.min_scalar_type(-1 - int(np.abs(values).max())))
