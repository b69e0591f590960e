"""The charts that studies share. Import it inside `sketch`, since matplotlib is slow to load."""

from collections.abc import Sequence
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from cards.messages import say
from cards.tables.text import shortened
from reports.figures import BLUE, GREY, ORANGE, can_draw
from reports.statistics import Estimate

_ROW_INCHES, _MARGIN_INCHES = 0.24, 1.7
_LONGEST_LABEL = 44


class Ranked(NamedTuple):
    label: str
    estimate: Estimate
    plain_label: str = ""  # shown when no font can draw `label`: a card's id, say
    sign: int | None = None  # as `Estimate.sign`, where a stricter rule has decided it


def ranked_intervals(ax: Axes, rows: Sequence[Ranked], scale: int = 100) -> None:
    """A dot and a bar for each row, from the top down, beside a line at no change.

    The axis is labelled for changes of the win rate. A hollow grey dot means "can't tell".
    """
    for place, row in enumerate(rows):
        sign = row.estimate.sign if row.sign is None else row.sign
        colour = {1: BLUE, -1: ORANGE, 0: GREY}[sign]
        middle, low, high = (scale * value for value in row.estimate)
        ax.plot([low, high], [place, place], color=colour, linewidth=2)
        ax.plot(middle, place, "o", color=colour, markerfacecolor=colour if sign else "white")
    labels = (row.label if can_draw(row.label) else row.plain_label or row.label for row in rows)
    ax.set_yticks(range(len(rows)), [shortened(label, _LONGEST_LABEL) for label in labels], size=9)
    ax.set_ylim(max(len(rows), 1) - 0.4, -0.6)
    ax.tick_params(axis="y", length=0)
    ax.axvline(0, color=GREY, linewidth=1, zorder=1)
    ax.xaxis.set_major_locator(MaxNLocator(steps=[1, 2, 5, 10], nbins=7))
    ax.grid(axis="x", alpha=0.25)
    ax.set_xlabel(say("Change in win rate, in points (hollow: can't tell)"))
    _make_room(ax, len(rows))


class Banded(NamedTuple):
    label: str
    figure: str  # the estimate in words
    estimate: Estimate
    band: tuple[float, float]


def intervals_in_bands(ax: Axes, rows: Sequence[Banded]) -> None:
    """Each row is drawn to its own scale, on which its band runs from 0 to 1."""
    ax.axvspan(0, 1, color=BLUE, alpha=0.12, linewidth=0)
    for place, (_, figure, estimate, (least, most)) in enumerate(rows):
        middle, low, high = ((value - least) / (most - least) for value in estimate)
        colour = BLUE if low >= 0 and high <= 1 else ORANGE if high < 0 or low > 1 else GREY
        ax.plot([low, high], [place, place], color=colour, linewidth=2)
        ax.plot(middle, place, "o", color=colour)
        ax.annotate(
            figure, (middle, place), (0, 7), textcoords="offset points", ha="center", size=9
        )
    ax.set_yticks(range(len(rows)), [row.label for row in rows], size=9)
    ax.set_ylim(len(rows) - 0.5, -0.6)
    ax.tick_params(length=0)
    ax.margins(x=0.3)
    ax.set_xticks([])
    ax.set_xlabel(say("Shaded: what is allowed"))
    _make_room(ax, 2 * len(rows))


def _make_room(ax: Axes, rows: int) -> None:
    """A chart that has its figure to itself grows with its rows."""
    figure = ax.figure
    if isinstance(figure, Figure) and len(figure.axes) == 1:
        figure.set_figheight(max(figure.get_figheight(), _MARGIN_INCHES + _ROW_INCHES * rows))
