"""The kinds of chart that studies share: intervals, bars and heat maps."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.translation import phrase, say
from reports.metrics import Metric
from reports.render.charts import (
    BLUE,
    GREY,
    INK,
    ORANGE,
    PALE,
    SKY,
    SMALL,
    add_key,
    name_rows,
    plot_room,
    round_ticks,
    show_percentages,
    swatch,
    write,
)
from reports.render.lettering import drawable, width_of
from reports.statistics import Estimate
from reports.wording import digits_of, percent

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes
    from matplotlib.image import AxesImage


_COLOURS = {1: BLUE, -1: ORANGE, 0: GREY}
_OF_BANDS = {1: phrase("inside"), -1: phrase("outside"), 0: phrase("can't tell")}
_SHADES = ("#E6F0F7", SKY, BLUE, "#06395B")
_CELL_TEXT = 8  # points


class Ranked(NamedTuple):
    label: str
    estimate: Estimate
    plain_label: str = ""  # shown when no font can draw `label`: a card's id, say
    sign: int | None = None  # as `Estimate.sign`, where a stricter rule has decided it


def ranked_intervals(ax: Axes, rows: Sequence[Ranked], metric: Metric) -> None:
    """A dot and a bar for each row's change of the metric."""
    scale, signs, labels = metric.SCALE, set(), []
    for place, row in enumerate(rows):
        sign = (row.estimate.sign if row.sign is None else row.sign) * metric.BETTER
        middle, low, high = (scale * value for value in row.estimate)
        _draw_interval(ax, place, middle, low, high, sign)
        signs.add(sign)
        labels.append(digits_of(row.estimate, scale, signed=True)[0])
    name_rows(ax, [drawable(row.label, row.plain_label) for row in rows], 17)
    add_key(
        ax,
        [
            (_dot(sign), metric.direction(sign * metric.BETTER))
            for sign in _COLOURS
            if sign in signs
        ],
    )
    ax.axvline(0, color=GREY, linewidth=0.8, zorder=1)
    ends = [scale * end for row in rows for end in row.estimate]
    _leave_room(ax, min([0, *ends]), max([0, *ends]), labels)
    least, most = ax.get_xlim()
    for place, (row, label) in enumerate(zip(rows, labels, strict=True)):
        high, width = scale * row.estimate.high, (width_of(label, SMALL) + 10) / plot_room(ax)
        straddles = -width * (most - least) < high < 0  # the line at no change
        write(ax, label, (0 if straddles else high, place), (6, 0), color=GREY)
    ax.xaxis.set_major_locator(round_ticks(max(4, int(plot_room(ax) / 45)), integer=False))
    ax.grid(axis="x")
    ax.set_xlabel(metric.change_axis())


def share_bars(ax: Axes, rows: Sequence[tuple[str, Estimate]], pale: Sequence[int] = ()) -> None:
    """A bar from 0 to each share, with its interval. `pale` holds the places of lesser rows."""
    for place, (_, (share, low, high)) in enumerate(rows):
        ax.barh(place, share, 0.62, color=PALE if place in pale else BLUE, alpha=0.85)
        ax.plot([low, high], [place, place], color=INK, linewidth=1.5, clip_on=False)
        write(ax, percent(share), (high, place), (5, 0))
    name_rows(ax, [name for name, _ in rows], 26)
    _leave_room(ax, 0, 1, ["100.0%"])
    ax.set_xlim(left=0)
    ax.set_xticks([0, 0.5, 1] if plot_room(ax) < 220 else [0, 0.25, 0.5, 0.75, 1])
    show_percentages(ax.xaxis)
    ax.grid(axis="x")


class Banded(NamedTuple):
    label: str
    figure: str  # the estimate in words
    estimate: Estimate
    band: tuple[float, float]


def intervals_in_bands(ax: Axes, rows: Sequence[Banded]) -> None:
    """Each row is drawn to its own scale, on which its band runs from 0 to 1."""
    ax.axvspan(0, 1, color=BLUE, alpha=0.12, linewidth=0)
    name_rows(ax, [row.label for row in rows], 44)
    scaled = [
        [(x - row.band[0]) / (row.band[1] - row.band[0]) for x in row.estimate] for row in rows
    ]
    least, most = min(0, *map(min, scaled)), max(1, *map(max, scaled))
    span = 1.2 * (most - least)
    left, signs = least - span / 12, set()
    ax.set_xlim(left, left + span)
    for place, (row, (middle, low, high)) in enumerate(zip(rows, scaled, strict=True)):
        sign = 1 if low >= 0 and high <= 1 else -1 if high < 0 or low > 1 else 0
        _draw_interval(ax, place + 0.1, middle, low, high, sign)
        signs.add(sign)
        half = span * min(width_of(row.figure, SMALL) / plot_room(ax), 1) / 2
        over = min(max(middle, left + half), left + span - half)
        write(ax, row.figure, (over, place + 0.1), (0, 7), ha="center", va="bottom")
    key = [(_dot(sign), say(text)) for sign, text in _OF_BANDS.items() if sign in signs]
    add_key(ax, [(swatch(BLUE, alpha=0.12, linewidth=0), say("what is allowed")), *key])
    ax.set_xticks([])
    ax.spines["bottom"].set_visible(False)


def _draw_interval(ax: Axes, row: float, middle: float, low: float, high: float, sign: int) -> None:
    colour = _COLOURS[sign]
    # The ends stand taller than the dot, which may cover the whole of a narrow interval.
    ax.plot([low, high], [row, row], "|-", color=colour, linewidth=2, markersize=10)
    ax.plot(
        middle, row, "o", color=colour, markersize=5, markerfacecolor=colour if sign else "white"
    )


def _dot(sign: int) -> Artist:
    from matplotlib.lines import Line2D

    colour = _COLOURS[sign]
    return Line2D([], [], color=colour, marker="o", markerfacecolor=colour if sign else "white")


def _leave_room(ax: Axes, least: float, most: float, labels: Sequence[str]) -> None:
    """On the right of the rows, for their labels."""
    span = most - least or 1
    share = min(
        (max((width_of(text, SMALL) for text in labels), default=0) + 10) / plot_room(ax), 0.5
    )
    ax.set_xlim(least - 0.05 * span, most + 1.05 * span * share / (1 - share))


def paint(ax: Axes, values: NDArray[Any], least: float, most: float) -> AxesImage:
    """A heat map: the darker, the more. A cell that is not a number stays blank."""
    from matplotlib.colors import LinearSegmentedColormap

    shades = LinearSegmentedColormap.from_list("shades", _SHADES)
    ax.grid(visible=False)
    ax.spines[:].set_visible(False)
    return ax.imshow(values, shades, vmin=least, vmax=most, aspect="auto", interpolation="none")


def write_cells(ax: Axes, image: AxesImage, texts: Sequence[Sequence[str]]) -> bool:
    """Unless the cells are too narrow for their texts. Returns whether they were written."""
    widest = max(width_of(text, _CELL_TEXT) for row in texts for text in row)
    if (widest + 3) * len(texts[0]) > plot_room(ax):
        return False
    least, most = image.get_clim()
    is_dark = np.asarray(image.get_array()) > least + 0.55 * (most - least)
    for (row, column), dark in np.ndenumerate(is_dark):
        if text := texts[row][column]:
            place: dict[str, Any] = {"ha": "center", "va": "center_baseline", "in_layout": False}
            ax.text(column, row, text, size=_CELL_TEXT, color="white" if dark else INK, **place)
    return True


def scale_of(image: AxesImage, form: str) -> list[tuple[Artist, str]]:
    """Entries for a key, which tell what the shades mean."""
    least, most = image.get_clim()
    return [
        (swatch(image.get_cmap()(part)), form.format(least + part * (most - least)))
        for part in (0.0, 0.25, 0.5, 0.75, 1.0)
    ]
