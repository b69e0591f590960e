"""A sweep's charts: a curve for one value, and a heat map for more."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.patches import Patch, Rectangle
from matplotlib.ticker import MaxNLocator

from cards.messages import phrase, say
from cards.tables.text import shortened
from reports.figures import (
    BLUE,
    GREEN,
    INK,
    ORANGE,
    SMALL,
    add_key,
    name_rows,
    plot_room,
    show_percentages,
)
from reports.heat_maps import paint, scale_of, write_cells
from reports.lettering import drawable, width_of
from reports.studies.study import reach_of
from reports.studies.sweep.result import Point
from reports.studies.targets import ADVANTAGE, MEAN_TURN, TITLES, WIN_RATE, Band, band_in_words
from reports.studies.varying import Knob

_MOST_ROW_LABELS = 24
_UNDECIDED = phrase("over a tenth of games have no winner")
_HEAT_TITLES = {
    WIN_RATE: phrase("Win rate, each to within {reach} points"),
    MEAN_TURN: phrase("Mean finishing turn, each to within {reach}"),
    ADVANTAGE: phrase("Seat 1's advantage in points, each to within {reach}"),
}


def draw_curve(
    ax: Axes, knob: Knob, points: Sequence[Point], measure: str, band: Band | None
) -> None:
    middle, low, high = np.array([point.level(measure) for point in points]).T
    is_scale = not any(isinstance(value, str) for value in knob.values)
    across = np.array(knob.values if is_scale else range(len(points)))
    reach, key = (middle - low, high - middle), list[tuple[Artist, str]]()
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
            (ax.axhspan(*band, color=GREEN, alpha=0.16, linewidth=0), _target(measure, band))
        )
    add_key(ax, key)
    ax.set(xlabel=shortened(knob.title, 70), ylabel=say(TITLES[measure]))
    if measure == WIN_RATE:
        show_percentages(ax.yaxis)
        ax.set_title(say("Win rate, with 95% intervals"))
    elif measure == ADVANTAGE:
        ax.axhline(0, color=INK, linewidth=0.8, zorder=1)
        ax.yaxis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):+zg}")
        ax.set_title(say("Seat 1's advantage in points, with 95% intervals"))
    else:
        ax.set_title(say("Mean finishing turn, with 95% intervals"))
    if is_scale:
        order = across.argsort()
        ax.plot(across[order], middle[order], color=BLUE, linewidth=1)
        whole = across.dtype.kind == "i"
        ax.xaxis.set_major_locator(
            MaxNLocator("auto", integer=whole, min_n_ticks=1, steps=[1, 2, 5, 10])
        )
    else:
        _name_columns(ax, knob)


def draw_heat_map(
    ax: Axes, knobs: Sequence[Knob], points: Sequence[Point], measure: str, band: Band | None
) -> None:
    """The last knob runs across, and every combination of the others runs down."""
    *others, last = knobs
    rows = [", ".join(map(str, values)) for values in product(*(knob.values for knob in others))]
    levels = np.array([point.level(measure).estimate for point in points]).reshape(len(rows), -1)
    is_rate, scale = measure == WIN_RATE, 100 if measure == ADVANTAGE else 1
    levels = scale * levels
    image = paint(ax, levels, *((0, 1) if is_rate else (levels.min() - 0.5, levels.max() + 0.5)))
    every = -(-len(rows) // _MOST_ROW_LABELS)
    name_rows(ax, [shortened(row, 20) for row in rows[::every]], max(20, 200 / len(rows)))
    ax.set_yticks(range(0, len(rows), every), [text.get_text() for text in ax.get_yticklabels()])
    ax.set_ylim(len(rows) - 0.5, -0.5)
    ax.set_xlabel(shortened(last.title, 70))
    ax.set_ylabel("\n".join(shortened(knob.title, 40) for knob in others))
    _name_columns(ax, last)

    form = "{:.0%}" if is_rate else "{:.1f}"
    written = every == 1 and write_cells(ax, image, [[*map(form.format, row)] for row in levels])
    key = [] if written else scale_of(image, form)
    marks = [(ORANGE, say("as it is"), 0.48, [point.is_present for point in points])]
    marks.append((GREEN, say(_UNDECIDED), 0.36, _often_undecided(points)))
    if band:
        within = [band.holds(point.level(measure)) for point in points]
        marks.append(
            (INK, say("surely within {band}", band=band_in_words(measure, band)), 0.42, within)
        )
    for colour, label, half, marked in marks:
        for row, column in (divmod(place, levels.shape[1]) for place in np.flatnonzero(marked)):
            corner = (column - half, row - half)
            ax.add_patch(Rectangle(corner, 2 * half, 2 * half, fill=False, ec=colour, lw=1.8))
        if any(marked):
            key.append((Patch(fill=False, ec=colour, lw=1.8), label))
    add_key(ax, key)
    reach = reach_of(point.level(measure) for point in points)
    ax.set_title(say(_HEAT_TITLES[measure], reach=f"{(100 if is_rate else scale) * reach:.2g}"))


def _often_undecided(points: Sequence[Point]) -> list[bool]:
    return [point.score.is_often_undecided for point in points]


def _target(measure: str, band: Band) -> str:
    return say("target {target}", target=band_in_words(measure, band))


def _name_columns(ax: Axes, knob: Knob) -> None:
    """As many as have room."""
    labels = [drawable(shortened(str(value), 20)) for value in knob.values]
    widest = max(width_of(label, SMALL) for label in labels) + 6
    every = -(-len(labels) // max(1, int(plot_room(ax) / widest)))
    ax.set_xticks(range(0, len(labels), every), labels[::every])
    ax.set_xlim(-0.5, len(labels) - 0.5)
