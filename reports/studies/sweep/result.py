"""A sweep's figures, as JSON, a table and plain words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from cards.tables.text import shortened
from cards.translation import phrase, say
from reports.metrics import WIN_RATE, Metric
from reports.render.blocks import Block, Chart, Finding, Note, Table, lines
from reports.result import as_json
from reports.studies.common.summaries import PERCENTILES, Summary
from reports.studies.common.targets import Bands
from reports.studies.common.varying import Parameter, Value
from reports.studies.common.versions import Shift, StudyOfPack, shifts_table
from reports.studies.sweep.charts import Point, draw_curve, draw_heat_map
from reports.wording import mean_in_words

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


_ROOM_FOR_PATHS = 36  # columns of the terminal, so that the figures need not wrap


class Sweep(StudyOfPack, tag="sweep"):
    TITLE: ClassVar[str] = phrase("A range of values")

    _parameters: list[Parameter]
    _present: Summary
    _points: list[Point]
    _bands: Bands

    @property
    def score(self) -> Summary:
        return self._present

    @property
    def points(self) -> list[dict[str, Any]]:
        return [
            {
                "set": dict(zip(self._paths, point.values, strict=True)),
                **point.score.to_dict(),
                **point.change.to_dict(),
                "turn_quantiles": as_json(point.score.turn_quantiles),
                "turn_quantile_intervals": as_json(point.score.turn_quantile_ranges),
            }
            for point in self._points
        ]

    @property
    def scores(self) -> dict[tuple[Value, ...], Summary]:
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
        if self.players > 1 and any(parameter.of_strategy for parameter in self._parameters):
            return say("{about} Only seat 1's strategy is varied.", about=super().about())
        return super().about()

    def body(self) -> list[Block]:
        key = say(
            "In brackets: the 95% interval. A percentage over a column means the turn by "
            "which that share of all games is won; a dash, that so many never are. In the "
            "mean finishing turn, a loss counts as the turn after the last."
            if self.players == 1
            else "In brackets: the 95% interval. A percentage over a column means the length "
            "that so many of the games do not pass."
        )
        return [
            Finding(lines(self._as_it_is(), self._on_target())),
            *(self._seats() if self.players > 1 else [self._wins()]),
            self._turns(),
            Note(key),
        ]

    def sketch(self, ax: Axes) -> None:
        """With several seats, of the first one's advantage, unless the aim is its win rate."""
        self._sketch(ax, self.metrics.win_rate if WIN_RATE in self._bands else self.metrics.judged)

    def plot_turns(self, ax: Axes | None = None) -> Axes:
        """The mean finishing turn at each point."""
        return self._chart(ax, lambda ax: self._sketch(ax, self.metrics.length))

    def charts(self) -> list[Chart]:
        wins = say("Every value is played on the same deals.")
        if not self._bands:
            wins = say("Every value is played on the same deals. --target marks a band to aim for.")
        turns = say(self.metrics.length.NOTE)
        return [Chart("win-rate", self.plot, wins), Chart("finishing-turn", self.plot_turns, turns)]

    def _on_target(self) -> str:
        if not self._bands:
            return ""
        bands = [(self.metrics.named(name), band) for name, band in self._bands.items()]
        aim = ", ".join(f"{metric.title()} {metric.band(*band)}" for metric, band in bands)
        within = [
            point.label
            for point in self._points
            if all(band.holds(point.level(metric)) for metric, band in bands)
        ]
        if not within:
            return say("No value is surely within the target ({target}).", target=aim)
        values = shortened(", ".join(within))
        return say("Surely within the target ({target}): {values}.", target=aim, values=values)

    def _sketch(self, ax: Axes, metric: Metric) -> None:
        moving = [parameter for parameter in self._parameters if len(parameter.values) > 1]
        shown = self._points, metric, self._bands.get(metric.name)
        if len(moving) > 1:
            draw_heat_map(ax, moving, *shown)
        else:
            draw_curve(ax, (moving or self._parameters)[0], *shown)

    @property
    def _paths(self) -> list[str]:
        return [parameter.path for parameter in self._parameters]

    def _table(self, *headers: str) -> Table:
        titles = [parameter.title for parameter in self._parameters]
        return Table(
            [*titles, *headers], left=len(titles), label_width=_ROOM_FOR_PATHS // len(titles)
        )

    def _wins(self) -> Table:
        win_rate = self.metrics.win_rate
        table = self._table(win_rate.title(), say("Change"), "")
        for point in self._points:
            moved = win_rate.change(point.change.win_rate), _shift(point).in_words(self.metrics)
            words = ("", say("as it is")) if point.is_present else moved
            table.add(*map(str, point.values), win_rate.level(point.score.win_rate), *words)
        return table

    def _seats(self) -> list[Block]:
        title = shortened("/".join(each.title for each in self._parameters), _ROOM_FOR_PATHS)
        present = f" ({say('as it is')})"
        rows = [(point.label + present * point.is_present, point.score) for point in self._points]
        shifts = [_shift(point) for point in self._points if not point.is_present]
        return [
            *self._fairness(title, rows),
            *([shifts_table(title, shifts, self.metrics)] if shifts else []),
        ]

    def _turns(self) -> Table:
        """Shares of games that are won nowhere on the grid get no column."""
        most = 1 if self.players > 1 else max(each.score.win_rate.high for each in self._points)
        shown = [percent for percent in PERCENTILES if percent <= 100 * most]
        table = self._table(self.metrics.length.title(), *(f"{percent}%" for percent in shown))
        for values, score, *_ in self._points:
            turns, ends = score.turn_quantiles, score.turn_quantile_ranges
            quantiles = (_quantile_in_words(turns[percent], *ends[percent]) for percent in shown)
            table.add(*map(str, values), mean_in_words(score.mean_turn), *quantiles)
        return table


def _shift(point: Point) -> Shift:
    change = point.change
    return Shift(point.label, point.score, change, change.judged.mean().sign, change.mean_turn.sign)


def _quantile_in_words(turn: int | None, low: int | None, high: int | None) -> str:
    if low == high:
        return str(turn or "-")
    return f"{turn or '-'} ({low}-{high})" if high else f"{turn or '-'} ({low}+)"
