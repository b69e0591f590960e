"""Gathers a stream of outcomes into little memory, losing nothing that a summary needs.

All is counted in whole numbers, so it comes to the same however the stream is cut into blocks.
"""

from __future__ import annotations

import hashlib
import math
import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reports.game import GameSpec
from reports.metrics import shares_of
from reports.statistics import Counts, CountsByColumn, Estimate, wilson
from reports.storing import WholeNumbers
from reports.studies.simulate.leads import Leads
from simulator.cut_short import CutShort
from simulator.outcomes import Outcomes, flattened

_OF_A_SEAT = re.compile(r"seat_\d+_")


@dataclass
class Tally:
    seats: int
    winners: Counts = field(default_factory=Counts)  # of the bits of the seats that won
    by_turn: CountsByColumn | None = None  # a lone player's score
    leads: Leads | None = None  # with several players
    columns: dict[str, WholeNumbers] = field(default_factory=dict)  # every game's record
    digest: str = ""

    @property
    def games(self) -> int:
        return self.winners.size

    @property
    def wins(self) -> list[float]:
        """By seat."""
        parts = shares_of(self.winners.values, self.seats) * self.winners.times[:, None]
        return [whole_if_unshared(math.fsum(column)) for column in parts.T]

    @property
    def loosest_rate(self) -> Estimate:
        """The win rate that is known least exactly."""
        return max(
            (wilson(wins, self.games) for wins in self.wins), key=lambda rate: rate.half_width
        )

    def counts(self, column: str) -> Counts:
        return Counts.of(self.columns[column])


class Ledger:
    """Fills a tally."""

    def __init__(self, spec: GameSpec) -> None:
        self.spec, self.tally, self.cut_short = spec, Tally(spec.seats), CutShort()
        if spec.seats == 1:
            self.tally.by_turn = CountsByColumn(spec.last_turn)
        else:
            self.tally.leads = Leads.empty(spec.last_turn, spec.seats)
        self._pieces: dict[str, list[NDArray[Any]]] = defaultdict(list)
        self._records, self._curves = hashlib.sha256(), hashlib.sha256()

    def add(self, outcomes: Outcomes) -> None:
        tally, digested = self.tally, []
        tally.winners += Counts.of(outcomes.games["winners"])
        if tally.by_turn:
            tally.by_turn.add(outcomes.scores[:, :, 0])
        if tally.leads:
            tally.leads.add(outcomes)
        self.cut_short.add(outcomes)
        for name, values in flattened(outcomes).items():
            self._pieces[name].append(_narrowed(values))
            if _OF_A_SEAT.sub("", name) in self.spec.DIGESTED:
                digested.append(values)
        self._records.update(np.column_stack(digested).astype(np.int64).tobytes())
        self._curves.update(outcomes.scores.tobytes())

    def closed(self) -> Tally:
        columns = {name: np.concatenate(self._pieces.pop(name)) for name in list(self._pieces)}
        digest = hashlib.sha256(self._records.digest() + self._curves.digest()).hexdigest()[:16]
        return replace(self.tally, columns=columns, digest=digest)


def whole_if_unshared(wins: float) -> float:
    return round(wins) if abs(wins - round(wins)) < 1e-6 else wins


def _narrowed(values: NDArray[Any]) -> NDArray[Any]:
    """The smallest signed type that holds them."""
    return values.astype(np.min_scalar_type(-1 - int(np.abs(values).max())))
