"""Gathers the outcomes of games with several seats."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reports.seats.leads import Leads
from reports.statistics import Counts, Estimate, Moments, wilson
from reports.studies.contest import advantage_of, advantage_range
from reports.studies.rivalry import shares_of
from reports.tally import Ledger
from simulator.outcomes import Outcomes, of_seat


class SeatsTally(Ledger):
    def __init__(self, last_turn: int, seats: int) -> None:
        super().__init__()
        self.leads = Leads(last_turn, seats)
        self._seats = seats
        self._winners = Counts()

    def add(self, outcomes: Outcomes) -> None:
        super().add(outcomes)
        self._winners += Counts.of(outcomes.games["winners"])
        self.leads.add(outcomes)

    @property
    def wins(self) -> list[float]:
        """By seat."""
        parts = shares_of(self._winners.values, self._seats) * self._winners.times[:, None]
        return [math.fsum(column) for column in parts.T]

    @property
    def loosest_rate(self) -> Estimate:
        rates = (wilson(wins, self.games) for wins in self.wins)
        return max(rates, key=lambda rate: rate.half_width)

    @property
    def draws(self) -> int:
        return self._winners.to_dict().get(0, 0)

    @property
    def shared_wins(self) -> int:
        return sum(games for bits, games in self._winners.to_dict().items() if bits.bit_count() > 1)

    @property
    def advantage(self) -> Estimate:
        values = advantage_of(shares_of(self._winners.values, self._seats))
        sums = (math.fsum(values**power * self._winners.times) for power in (1, 2))
        return Moments(*advantage_range(self._seats), self.games, *sums).mean()

    def first_seats_wins_by_turn(self) -> dict[int, float]:
        wins = np.bincount(
            self._column("turns"), shares_of(self._column("winners"), self._seats)[:, 0]
        )
        return {turn: won for turn, won in enumerate(wins.tolist()) if won}

    def _shown_columns(self) -> dict[str, NDArray[Any]]:
        columns = super()._shown_columns()
        shares = shares_of(columns.pop("winners"), self._seats)
        return {of_seat(seat, "share"): shares[:, seat] for seat in range(self._seats)} | columns
