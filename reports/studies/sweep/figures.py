"""A sweep's chart: a curve for one value, and a heat map for more."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator

from cards.messages import say
from cards.tables.text import shortened
from reports.figures import BLUE, ORANGE
from reports.studies.sweep.result import Point
from reports.studies.varying import Knob

_MOST_LABELS = 16  # along one side


def draw_curve(ax: Axes, knob: Knob, points: Sequence[Point]) -> None:
    middle, low, high = 100 * np.array([point.score.win_rate for point in points]).T
    is_scale = not any(isinstance(value, str) for value in knob.values)
    across = np.array(knob.values if is_scale else range(len(points)))
    if is_scale:
        order = across.argsort()
        ax.plot(across[order], middle[order], color=BLUE, linewidth=1)
        ax.xaxis.set_major_locator(MaxNLocator(integer=across.dtype.kind == "i", min_n_ticks=1))
    else:
        ax.set_xticks(
            across, [shortened(str(value), 100 // len(points) + 4) for value in knob.values]
        )
        ax.set_xlim(-0.5, len(points) - 0.5)
    reach = (middle - low, high - middle)
    ax.errorbar(across, middle, reach, fmt="o", color=BLUE, markersize=4, capsize=3)
    if present := [place for place, point in enumerate(points) if point.is_present]:
        ring = (across[present], middle[present], "o")
        ax.plot(*ring, color=ORANGE, fillstyle="none", markersize=12, label=say("as it is"))
        ax.legend(frameon=False, fontsize=9)
    ax.yaxis.set_major_formatter(lambda percent, _: f"{percent:g}%")
    ax.set_title(say("Win rate, with 95% intervals"))
    ax.set(xlabel=shortened(knob.title, 70), ylabel=say("Win rate"))


def draw_heat_map(ax: Axes, knobs: Sequence[Knob], points: Sequence[Point]) -> None:
    """The last knob runs across, and every combination of the others runs up."""
    *others, last = knobs
    rows = [", ".join(map(str, values)) for values in product(*(knob.values for knob in others))]
    columns = list(map(str, last.values))
    rates = np.array([point.score.win_rate.estimate for point in points]).reshape(len(rows), -1)
    image = ax.imshow(100 * rates, cmap="Blues", vmin=0, vmax=100, aspect="auto", origin="lower")
    if max(rates.shape) <= _MOST_LABELS:
        for (row, column), rate in np.ndenumerate(rates):
            colour = "white" if rate > 0.6 else "black"
            ax.text(column, row, f"{rate:.0%}", ha="center", va="center", color=colour, size=9)
    else:
        ax.figure.colorbar(image, ax=ax, format="%g%%")
    for place, point in enumerate(points):
        if point.is_present:
            row, column = divmod(place, len(columns))
            ax.add_patch(Rectangle((column - 0.5, row - 0.5), 1, 1, fill=False, ec=ORANGE, lw=2))
    for axis, labels in ((ax.xaxis, columns), (ax.yaxis, rows)):
        every = -(-len(labels) // _MOST_LABELS)
        shown = [shortened(label, 20) for label in labels[::every]]
        axis.set_ticks(range(0, len(labels), every), shown)
    ax.grid(visible=False)
    reach = 100 * max(point.score.win_rate.half_width for point in points)
    title = say("Win rate, each to within {reach} points", reach=f"{reach:.2g}")
    framed = say("(framed: as it is)") if any(point.is_present for point in points) else ""
    ax.set_title(f"{title} {framed}".strip())
    ax.set_xlabel(shortened(last.title, 70))
    ax.set_ylabel("\n".join(shortened(knob.title, 40) for knob in others))
