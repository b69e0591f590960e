"""What a simulation has at a table of any size."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from cards.translation import say
from reports.metrics import Count, shares_of
from reports.render.blocks import Block, Note, Table
from reports.result import Study
from reports.statistics import Counts, Estimate, wilson
from reports.studies.common.summaries import turn_quantiles
from reports.studies.simulate.tally import Tally
from reports.wording import digits_of
from simulator.outcomes import of_seat

if TYPE_CHECKING:
    import pandas as pd


_MOST_BARS = 14


class Simulated(Study):
    """`wins` and `win_rate` are the first seat's."""

    precision: float | None
    games_per_second: float
    _strategies: list[str]  # by seat
    _tally: Tally

    @property
    def wins(self) -> float:
        return self._tally.wins[0]

    @property
    def win_rate(self) -> Estimate:
        return wilson(self.wins, self.games)

    @property
    def precision_reached(self) -> bool | None:
        if self.precision is None:
            return None
        return self._tally.loosest_rate.half_width <= self.precision

    @property
    def mean_turn(self) -> Estimate:
        """A lone player's loss counts as the turn after the last."""
        return self._turns.mean(*self.metrics.length.bounds)

    @property
    def turn_quantiles(self) -> dict[int, int | None]:
        return turn_quantiles(self._turns, self.spec.last_turn)

    @property
    def decisions(self) -> int:
        return self._tally.counts("decisions").total

    @property
    def digest(self) -> str:
        return self._tally.digest

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each game."""
        import pandas as pd

        # Numbers are widened again, so that a user's sums and products do not wrap round.
        columns = {
            name: values.astype(bool if name == "won" else np.int32)
            for name, values in self._tally.columns.items()
        }
        if self.players > 1:
            shares = shares_of(columns.pop("winners"), self.players).T
            columns = {of_seat(seat, "share"): each for seat, each in enumerate(shares)} | columns
        table = pd.DataFrame(columns, pd.RangeIndex(self.games, name="game"), copy=False)
        # A copy packs the columns together. pandas warns at each addition to 100 loose ones.
        return self._marked(table.copy() if len(table.columns) > 80 else table)

    @cached_property
    def _turns(self) -> Counts:
        columns = self._tally.columns
        winners = columns["won" if self.players == 1 else "winners"]
        return Counts.of(self.metrics.length.of(winners, columns["turns"]))

    def _means(
        self, counts: Iterable[Count], column: Callable[[str], str] = str
    ) -> dict[str, Estimate]:
        """Of those that the run has: an older one may lack a count."""
        means = {}
        for count in counts:
            if column(count.name) in self._tally.columns:
                seen = self._tally.counts(column(count.name))
                means[count.name] = (
                    wilson(seen.total, self.games) if count.is_share else seen.open_mean()
                )
        return means

    def _titled(self, means: Mapping[str, Estimate]) -> dict[str, Estimate]:
        return {
            count.title(): means[count.name] for count in self.spec.counts if count.name in means
        }

    def _by_span(self, games: Mapping[int, int]) -> list[tuple[str, int]]:
        """Spans of turns of equal length, counted back from the last."""
        if not games:
            return []
        first, last = min(games), max(games)
        length = -(-(last - first + 1) // _MOST_BARS)
        ends = reversed(range(last, first - 1, -length))
        spans = (range(max(end - length + 1, 1), end + 1) for end in ends)
        return [
            (self.spec.WORDS.span(span[0], span[-1]), sum(games.get(turn, 0) for turn in span))
            for span in spans
        ]

    def _short_of_precision(self) -> list[Block]:
        warning = say("--games ran out before the precision asked for was reached.")
        return [Note(warning, tone="caution")] if self.precision_reached is False else []


def means_table(means: dict[str, Estimate]) -> Table:
    table = Table([say("In one game"), say("Mean"), say("95% interval")])
    for label, mean in means.items():
        value, low, high = digits_of(mean)
        table.add(label, value, say("{low} to {high}", low=low, high=high))
    return table
