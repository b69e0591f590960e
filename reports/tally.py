"""Gathers a stream of outcomes into little memory, losing nothing that a summary needs."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from reports.statistics import Counts, CountsByColumn
from simulator.outcomes import Outcomes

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
    shared = {*(played.games.dtype.names or ())} & {*(kept.games.dtype.names or ())} - {"decisions"}
    same = [played.games[name] == kept.games[name] for name in shared]
    return np.asarray(np.all([*same, (played.influence == kept.influence).all(axis=1)], axis=0))


class Tally:
    """It comes to the same however the stream is cut into blocks."""

    def __init__(self, last_turn: int) -> None:
        self.games = self.wins = 0
        self.influence = CountsByColumn(last_turn)
        self._last_turn = last_turn
        self._columns: dict[str, list[NDArray[Any]]] = defaultdict(list)
        self._records, self._curves = hashlib.sha256(), hashlib.sha256()

    def add(self, outcomes: Outcomes) -> None:
        games = outcomes.games
        self.games += len(games)
        self.wins += int(games["won"].sum())
        self.influence.add(outcomes.influence)
        for name in games.dtype.names or ():
            self._columns[name].append(_narrowed(games[name]))
        self._records.update(games.tobytes())
        self._curves.update(outcomes.influence.tobytes())

    @property
    def digest(self) -> str:
        return hashlib.sha256(self._records.digest() + self._curves.digest()).hexdigest()[:16]

    def counts(self, name: str) -> Counts:
        return Counts.of(self._column(name))

    def finishing_turns(self) -> Counts:
        won, turns = self._column("won"), self._column("turns")
        return Counts.of(finishing_turns(won, turns, self._last_turn))

    def table(self) -> pd.DataFrame:
        """Numbers are widened again, so that a user's sums and products do not wrap round."""
        import pandas as pd

        columns = {
            name: self._column(name).astype(bool if name == "won" else np.int32)
            for name in self._columns
        }
        return pd.DataFrame(columns, pd.RangeIndex(self.games, name="game"), copy=False)

    def _column(self, name: str) -> NDArray[Any]:
        return np.concatenate(self._columns[name])


def _narrowed(values: NDArray[Any]) -> NDArray[Any]:
    """The smallest signed type that holds them."""
    return values.astype(np.min_scalar_type(-1 - int(np.abs(values).max())))
