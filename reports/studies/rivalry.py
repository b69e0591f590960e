"""A contest of several seats: what any game for two or more fills in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from reports.studies.contest import Contest, Measures
from simulator.outcomes import Outcomes


class Breakdown(NamedTuple):
    """Counts of the outcomes that are the parts of one whole."""

    name: str  # its key in the JSON
    title: str  # a phrase
    columns: Mapping[str, str]  # by the part's label


@dataclass(frozen=True)
class Rivalry(Contest):
    # Columns of the outcomes' `games` and `seats` to report, each with its phrase.
    COUNTED: ClassVar[Mapping[str, str]] = {}
    COUNTED_BY_SEAT: ClassVar[Mapping[str, str]] = {}
    SHARES: ClassVar[tuple[str, ...]] = ()  # those of COUNTED that are 0 or 1
    TOTALS: ClassVar[Mapping[str, str]] = {}  # key of the JSON -> the column that it adds up
    IS_RACE: ClassVar[bool] = False

    @property
    def breakdowns(self) -> Sequence[Breakdown]:
        return ()

    def measure(self, outcomes: Outcomes) -> Measures:
        by_seat = shares_of(outcomes.games["winners"], self.seats)
        return Measures(by_seat[:, 0], outcomes.games["turns"].astype(np.int64), by_seat)

    def standing(self, outcomes: Outcomes) -> NDArray[Any]:
        return lead_of(0, outcomes.influence)


def shares_of(winners: NDArray[Any], seats: int) -> NDArray[np.float64]:
    """By game and seat. A shared win is split evenly, and a game that nobody won gives nothing."""
    won = (winners.astype(np.int64)[:, None] >> np.arange(seats)) & 1
    return np.asarray(won / np.maximum(won.sum(axis=1, keepdims=True), 1), np.float64)


def lead_of(seat: int, scores: NDArray[Any]) -> NDArray[Any]:
    """By game and turn: her score minus the best of the others'."""
    others = np.delete(scores, seat, axis=2)
    return np.asarray(scores[:, :, seat] - others.max(axis=2))
