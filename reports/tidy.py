"""What the games share in making the tables of `simulate --record` from a journal."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from simulator.journal import GAME_ENDS, Lines
from simulator.outcomes import Columns, Outcomes

RESULTS = ("done", "failed", "declined")
NONE = -1  # the code of a missing name


class Journal:
    def __init__(self, outcomes: Outcomes) -> None:
        self.lines, self._outcomes = Lines.of(outcomes.journal), outcomes
        self._rows = self.lines.row
        self._starts = np.append(0, self.lines.where(GAME_ENDS) + 1)

    def start_of_game(self, places: NDArray[np.intp]) -> NDArray[np.intp]:
        return np.asarray(self._starts[self._rows[places]])

    def when(self, places: NDArray[np.intp], seats: NDArray[Any] | None = None) -> Columns:
        """The columns that say when those lines were written, and by which seat if several play."""
        columns = {
            "game": self._outcomes.numbers[self._rows[places]].astype(np.int32),
            "turn": self.lines.turn[places],
        }
        if self._outcomes.players > 1:
            columns["seat"] = 1 + (self.lines.seat[places] if seats is None else seats)
        return columns

    def step(self, places: NDArray[np.intp]) -> NDArray[np.int32]:
        return (places - self.start_of_game(places)).astype(np.int32)


def named(codes: NDArray[Any], names: Sequence[str]) -> Any:
    return pd.Categorical.from_codes(codes, pd.Index(names, dtype="str"))  # type: ignore[arg-type]
