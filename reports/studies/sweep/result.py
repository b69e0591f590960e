"""A sweep's figures, as JSON, a table and plain words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cards.messages import phrase, say
from cards.tables.text import shortened
from reports.pages.parts import Chart
from reports.statistics import Estimate
from reports.studies.fairness import SeatFigures, Shift, as_it_is, fairness_table, shifts_table
from reports.studies.glossaries import FIRST_SEAT
from reports.studies.study import Study
from reports.studies.tallies import PERCENTILES, Change, Score
from reports.studies.targets import (
    ADVANTAGE,
    MEAN_TURN,
    TITLES,
    WIN_RATE,
    Bands,
    band_in_words,
    level_of,
)
from reports.studies.varying import Knob, Value
from reports.terminal import plain_table
from reports.terms import Glossary
from reports.wording import mean_in_words, points_in_words, rate_in_words

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


_ROOM_FOR_PATHS = 36  # columns of the terminal, so that the figures need not wrap


class Point(NamedTuple):
    values: tuple[Value, ...]  # by knob
    score: Score
    change: Change  # from the pack as it is
    is_present: bool  # it is the pack as it is

    @property
    def label(self) -> str:
        return "/".join(map(str, self.values))

    def level(self, measure: str) -> Estimate:
        return level_of(self.score, measure)


@dataclass(frozen=True, repr=False, eq=False)
class Sweep(Study, SeatFigures):
    TITLE: ClassVar[str] = phrase("A range of values")
    FOR_SEVERAL: ClassVar[Glossary] = FIRST_SEAT

    _knobs: Sequence[Knob]
    _present: Score
    _points: Sequence[Point]
    _bands: Bands

    @property
    def win_rate(self) -> Estimate:
        """Of the pack as it is."""
        return self._present.win_rate

    @property
    def score(self) -> Score:
        return self._present

    @property
    def points(self) -> list[dict[str, Any]]:
        return [
            {
                "set": dict(zip(self._paths, point.values, strict=True)),
                **point.score.to_dict(),
                **point.change.to_dict(),
                "turn_quantiles": _by_text(point.score.turn_quantiles),
                "turn_quantile_intervals": _by_text(point.score.turn_quantile_ranges),
            }
            for point in self._points
        ]

    @property
    def scores(self) -> dict[tuple[Value, ...], Score]:
        return {point.values: point.score for point in self._points}

    @property
    def table(self) -> pd.DataFrame:
        """A row for each point, indexed by its values."""
        rows = []
        for point in self._points:
            row: dict[str, Any] = dict(zip(self._paths, point.values, strict=True))
            row |= point.score.to_dict() | point.change.to_dict()
            for percent, (low, high) in point.score.turn_quantile_ranges.items():
                turn = point.score.turn_quantiles[percent]
                row[f"turn_p{percent}"] = {"estimate": turn, "low": low, "high": high}
            rows.append(row)
        table = self.frame(rows, *self._paths)
        return table.astype({name: "Int64" for name in table if str(name).startswith("turn_p")})

    def findings(self) -> dict[str, Any]:
        return self._present.to_dict() | {"points": self.points}

    def about(self) -> str:
        if self.terms.several and any(knob.parameter for knob in self._knobs):
            return say("{about} Only seat 1's strategy is varied.", about=super().about())
        return super().about()

    def body(self) -> list[RenderableType]:
        return [
            Text("\n".join([*as_it_is(self._present), *self._on_target()]), "bold"),
            *(self._fairness() if self.terms.several else [self._wins()]),
            self._turns(),
            Text(
                say(
                    "In brackets: the 95% interval. A percentage over a column means the turn by "
                    "which that share of all games is won; a dash, that so many never are. In the "
                    "mean finishing turn, a loss counts as the turn after the last."
                )
            ),
        ]

    def sketch(self, ax: Axes) -> None:
        """With several seats, of the first one's advantage, unless the aim is its win rate."""
        by_advantage = self.terms.several and WIN_RATE not in self._bands
        self._sketch(ax, ADVANTAGE if by_advantage else WIN_RATE)

    def plot_turns(self, ax: Axes | None = None) -> Axes:
        """The mean finishing turn at each point."""
        from reports.studies.charts import charted

        return charted(self, ax, lambda ax: self._sketch(ax, MEAN_TURN))

    def charts(self) -> list[Chart]:
        wins = say("Every value is played on the same deals.")
        if not self._bands:
            wins = say("Every value is played on the same deals. --target marks a band to aim for.")
        turns = say("A loss counts as finishing on the turn after the last.")
        return [Chart("win-rate", self.plot, wins), Chart("finishing-turn", self.plot_turns, turns)]

    def _on_target(self) -> list[str]:
        if not self._bands:
            return []
        bands = self._bands.items()
        aim = ", ".join(f"{say(TITLES[name])} {band_in_words(name, band)}" for name, band in bands)
        within = [
            point.label
            for point in self._points
            if all(band.holds(point.level(name)) for name, band in bands)
        ]
        if not within:
            return [say("No value is surely within the target ({target}).", target=aim)]
        values = shortened(", ".join(within))
        return [say("Surely within the target ({target}): {values}.", target=aim, values=values)]

    def _sketch(self, ax: Axes, measure: str) -> None:
        from reports.studies.sweep.figures import draw_curve, draw_heat_map

        moving = [place for place, knob in enumerate(self._knobs) if len(knob.values) > 1]
        shown = self._points, measure, self._bands.get(measure)
        if len(moving) > 1:
            draw_heat_map(ax, [self._knobs[place] for place in moving], *shown)
        else:
            draw_curve(ax, self._knobs[moving[0] if moving else 0], *shown)

    @property
    def _paths(self) -> list[str]:
        return [knob.path for knob in self._knobs]

    def _table(self, *headers: str) -> Table:
        titles = [knob.title for knob in self._knobs]
        table = plain_table(*titles, *headers, left=len(titles))
        for column in table.columns[: len(titles)]:
            column.max_width = _ROOM_FOR_PATHS // len(titles)
        return table

    def _wins(self) -> Table:
        table = self._table(say("Win rate"), say("Change"), "")
        for values, score, change, is_present in self._points:
            moved = points_in_words(change.win_rate), change.in_words(change.win_rate.sign)
            words = ("", say("as it is")) if is_present else moved
            table.add_row(*map(str, values), rate_in_words(score.win_rate), *words)
        return table

    def _fairness(self) -> list[RenderableType]:
        title = shortened("/".join(knob.title for knob in self._knobs), _ROOM_FOR_PATHS)
        present = f" ({say('as it is')})"
        rows = [(point.label + present * point.is_present, point.score) for point in self._points]
        levels = fairness_table(title, rows)
        shifts = [
            Shift(p.label, p.score, p.change, p.change.advantage.sign, p.change.mean_turn.sign)
            for p in self._points
            if not p.is_present
        ]
        return [*levels, shifts_table(title, shifts)] if shifts else levels

    def _turns(self) -> Table:
        """Shares of games that are won nowhere on the grid get no column."""
        most = 1 if self.terms.several else max(each.score.win_rate.high for each in self._points)
        shown = [percent for percent in PERCENTILES if percent <= 100 * most]
        table = self._table(say("Finishing turn"), *(f"{percent}%" for percent in shown))
        for values, score, *_ in self._points:
            turns, ends = score.turn_quantiles, score.turn_quantile_ranges
            quantiles = (_quantile_in_words(turns[percent], *ends[percent]) for percent in shown)
            table.add_row(*map(str, values), mean_in_words(score.mean_turn), *quantiles)
        return table


def _by_text(by_percent: dict[int, Any]) -> dict[str, Any]:
    return {str(percent): value for percent, value in by_percent.items()}


def _quantile_in_words(turn: int | None, low: int | None, high: int | None) -> str:
    if low == high:
        return str(turn or "-")
    return f"{turn or '-'} ({low}-{high})" if high else f"{turn or '-'} ({low}+)"
