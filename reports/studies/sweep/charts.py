"""A sweep's points, and their charts: a curve for one value, and a heat map for more."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from cards.tables.text import shortened
from cards.translation import phrase, say
from reports.metrics import ADVANTAGE, WIN_RATE, Metric
from reports.render.charts import (
    BLUE,
    GREEN,
    INK,
    ORANGE,
    SMALL,
    add_key,
    name_rows,
    plot_room,
    round_ticks,
    show_percentages,
)
from reports.render.lettering import drawable, width_of
from reports.render.plots import paint, scale_of, write_cells
from reports.statistics import Estimate, reach_of
from reports.studies.common.summaries import Change, Summary
from reports.studies.common.targets import Band
from reports.studies.common.varying import Parameter, Value

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes


_MOST_ROW_LABELS = 24
_UNDECIDED = phrase("over a tenth of games have no winner")


class Point(NamedTuple):
    values: tuple[Value, ...]  # by parameter
    score: Summary
    change: Change  # from the pack as it is
    is_present: bool  # it is the pack as it is

    @property
    def label(self) -> str:
        return "/".join(map(str, self.values))

    def level(self, metric: Metric) -> Estimate:
        return self.score.level(metric.name)


def draw_curve(
    ax: Axes, parameter: Parameter, points: Sequence[Point], metric: Metric, band: Band | None
) -> None:
    middle, low, high = np.array([point.level(metric) for point in points]).T
    is_scale = not any(isinstance(value, str) for value in parameter.values)
    across = np.array(parameter.values if is_scale else range(len(points)))
    reach = (middle - low, high - middle)
    key: list[tuple[Artist, str]] = []
    ax.errorbar(across, middle, reach, fmt="o", color=BLUE, markersize=4, capsize=3)
    if present := [place for place, point in enumerate(points) if point.is_present]:
        ring = (across[present], middle[present], "o")
        (drawn,) = ax.plot(*ring, color=ORANGE, fillstyle="none", markersize=12, clip_on=False)
        key.append((drawn, say("as it is")))
    if any(undecided := _often_undecided(points)):
        cross = (across[undecided], middle[undecided], "x")
        (drawn,) = ax.plot(*cross, color=INK, markersize=11, clip_on=False, zorder=3)
        key.append((drawn, say(_UNDECIDED)))
    if band:
        key.append(
            (
                ax.axhspan(*band, color=GREEN, alpha=0.16, linewidth=0),
                say("target {target}", target=metric.band(*band)),
            )
        )
    add_key(ax, key)
    ax.set(xlabel=shortened(parameter.title, 70), ylabel=metric.title())
    ax.set_title(say("{what}, with 95% intervals", what=_heading(metric)))
    if metric.name == WIN_RATE:
        show_percentages(ax.yaxis)
    elif metric.name == ADVANTAGE:
        ax.axhline(0, color=INK, linewidth=0.8, zorder=1)
        ax.yaxis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):+zg}")
    if is_scale:
        order = across.argsort()
        ax.plot(across[order], middle[order], color=BLUE, linewidth=1)
        whole = across.dtype.kind == "i"
        ax.xaxis.set_major_locator(round_ticks(integer=whole, min_n_ticks=1))
    else:
        _name_columns(ax, parameter)


def draw_heat_map(
    ax: Axes,
    parameters: Sequence[Parameter],
    points: Sequence[Point],
    metric: Metric,
    band: Band | None,
) -> None:
    """The last parameter runs across, and every combination of the others runs down."""
    from matplotlib.patches import Patch, Rectangle

    *others, last = parameters
    rows = [
        ", ".join(map(str, values))
        for values in product(*(parameter.values for parameter in others))
    ]
    levels = np.array([point.level(metric).estimate for point in points]).reshape(len(rows), -1)
    is_rate, scale = metric.name == WIN_RATE, 100 if metric.name == ADVANTAGE else 1
    levels = scale * levels
    image = paint(ax, levels, *((0, 1) if is_rate else (levels.min() - 0.5, levels.max() + 0.5)))
    every = -(-len(rows) // _MOST_ROW_LABELS)
    name_rows(ax, [shortened(row, 20) for row in rows[::every]], max(20, 200 / len(rows)))
    ax.set_yticks(range(0, len(rows), every), [text.get_text() for text in ax.get_yticklabels()])
    ax.set_ylim(len(rows) - 0.5, -0.5)
    ax.set_xlabel(shortened(last.title, 70))
    ax.set_ylabel("\n".join(shortened(parameter.title, 40) for parameter in others))
    _name_columns(ax, last)

    form = "{:.0%}" if is_rate else "{:.1f}"
    written = every == 1 and write_cells(ax, image, [[*map(form.format, row)] for row in levels])
    key = [] if written else scale_of(image, form)
    marks = [(ORANGE, say("as it is"), 0.48, [point.is_present for point in points])]
    marks.append((GREEN, say(_UNDECIDED), 0.36, _often_undecided(points)))
    if band:
        inside = [band.holds(point.level(metric)) for point in points]
        marks.append((INK, say("surely within {band}", band=metric.band(*band)), 0.42, inside))
    for colour, label, half, marked in marks:
        for row, column in (divmod(place, levels.shape[1]) for place in np.flatnonzero(marked)):
            corner = (column - half, row - half)
            ax.add_patch(Rectangle(corner, 2 * half, 2 * half, fill=False, ec=colour, lw=1.8))
        if any(marked):
            key.append((Patch(fill=False, ec=colour, lw=1.8), label))
    add_key(ax, key)
    reach = reach_of(point.level(metric) for point in points)
    within = f"{metric.SCALE * reach:.2g}"
    within = say("{value} points", value=within) if is_rate else within
    ax.set_title(say("{what}, each to within {reach}", what=_heading(metric), reach=within))


def _often_undecided(points: Sequence[Point]) -> list[bool]:
    return [point.score.is_often_undecided for point in points]


def _name_columns(ax: Axes, parameter: Parameter) -> None:
    """As many as have room."""
    labels = [drawable(shortened(str(value), 20)) for value in parameter.values]
    widest = max(width_of(label, SMALL) for label in labels) + 6
    every = -(-len(labels) // max(1, int(plot_room(ax) / widest)))
    ax.set_xticks(range(0, len(labels), every), labels[::every])
    ax.set_xlim(-0.5, len(labels) - 0.5)


def _heading(metric: Metric) -> str:
    return say("Seat 1's advantage in points") if metric.name == ADVANTAGE else metric.title()
