"""What a simulation has at a table of any size."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from cards.differences import differences
from cards.translation import say
from reports.metrics import Count, Measures, shares_of
from reports.render.blocks import Block, Finding, Note, Table, lines
from reports.result import Study
from reports.statistics import Counts, Estimate, wilson
from reports.storing import Unstored
from reports.studies.common.cells import ChangedCell, cells_table
from reports.studies.common.summaries import Change, turn_quantiles
from reports.studies.simulate.recording import RecordedTable
from reports.studies.simulate.tally import Tally
from reports.wording import digits_of, labelled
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
    _change: Change | None = None  # from the last result, under `--watch`
    _cells: list[ChangedCell] = field(default_factory=list)
    _record: Unstored[dict[str, RecordedTable] | None] = None  # under `--record`

    @property
    def record(self) -> dict[str, Any] | None:
        return self._record and {name: table.to_dict() for name, table in self._record.items()}

    @cached_property
    def events(self) -> pd.DataFrame:
        return self._recorded("events")

    @cached_property
    def jobs(self) -> pd.DataFrame:
        return self._recorded("jobs")

    @cached_property
    def assignments(self) -> pd.DataFrame:
        return self._recorded("assignments")

    @cached_property
    def members(self) -> pd.DataFrame:
        return self._recorded("members")

    def _recorded(self, name: str) -> pd.DataFrame:
        with self.speaking():
            if self._record is None:
                raise AttributeError(say("Only a run with record=True has this table."))
            return self._marked(self._record[name].frame())

    @property
    def since_last(self) -> dict[str, Any] | None:
        if self._change is None:
            return None
        return self._change.to_dict() | {"changes": [cell.to_dict() for cell in self._cells]}

    def since(self, last: Simulated) -> Self:
        """With its difference from an earlier result, on the deals that both played."""
        if (last.pack.game, last.players) != (self.pack.game, self.players):
            return self
        deals, change = slice(min(self.games, last.games)), Change.between(last.spec, self.spec)
        change.add(last._measures().of(deals), self._measures().of(deals))
        return replace(
            self,
            _change=change,
            _cells=[ChangedCell(each, None) for each in differences(last.pack, self.pack)],
        )

    def to_dict(self) -> dict[str, Any]:
        extras = ["since_last"] * bool(self._change) + ["record"] * bool(self._record)
        return super().to_dict() | self._attributes(*extras)

    def blocks(self) -> list[Block]:
        """What changed comes last, where it stays on the screen."""
        if self._change is None:
            return super().blocks()
        with self.speaking():
            judged, length = self.metrics.judged, self.metrics.length
            changes = (
                labelled(each.title(), each.change(self._change.of(each).mean()))
                for each in (judged, length)
            )
            told = (
                say("Every game ended as before, and lasted as long.")
                if self._change.is_nil
                else lines(*changes)
            )
            cells = [cells_table(self._cells)] if self._cells else []
            return [
                *super().blocks(),
                *cells,
                Finding(say("Since the last save, on the same deals:"), told),
            ]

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
        return Counts.of(self.metrics.length.of(self._winners, self._tally.columns["turns"]))

    @property
    def _winners(self) -> NDArray[Any]:
        return self._tally.columns["won" if self.players == 1 else "winners"]

    def _measures(self) -> Measures:
        turns = self.metrics.length.of(self._winners, self._tally.columns["turns"])
        return Measures(shares_of(self._winners, self.players), turns)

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
