"""Charts over the turns of a game: the axis, a score's milestones, and when games are won."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from itertools import count, product
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.translation import say
from reports.render.charts import (
    AMBER,
    BLUE,
    GREEN,
    GREY,
    ORANGE,
    PALE,
    PINK,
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
from reports.render.lettering import width_of
from reports.wording import percent, short_name

if TYPE_CHECKING:
    from matplotlib.axes import Axes


_COLOURS = (BLUE, ORANGE, GREEN, PINK, AMBER, SKY, GREY)
_DASHES = ("-", (0, (4, 1.5)), (0, (1, 1)))  # so that colour is not all that tells lines apart
_SMOOTH = 25  # turns; in a shorter game, a slope would hide that wins come turn by turn
_ROW_POINTS, _ROW_FILLED = 36, 0.82
_LOSSES_START, _LOSSES_WIDTH = 1.08, 0.3  # in lengths of the game
_ON_WHITE: dict[str, Any] = {
    "color": GREY,
    "bbox": {"fc": "white", "lw": 0, "alpha": 0.8, "pad": 1},
}
_SIDES = {"left": 0.01, "center": 0.5, "right": 0.99}
_LINE = 0.075  # of the plot's height: the room that a label takes
_HEADROOM = 1 + 3.4 * _LINE  # for the labels of the target and the two eras


class Calendar(NamedTuple):
    """What a game calls its turns, for the axes of charts."""

    turns_per_year: int
    date: Callable[[int], str]


class Timeline(NamedTuple):
    last_turn: int
    title: str  # a phrase
    calendar: Calendar | None


class Milestones(NamedTuple):
    """What a lone player's score is held against. The keys are labels."""

    target: int
    floor: int  # the least that the score is taken to reach
    levels: Mapping[str, int] = {}  # below the target
    eras: Mapping[str, int] = {}  # turns


class WinsByTurn(NamedTuple):
    shares: NDArray[np.float64]  # of all games, those won on each turn from 0
    win_rate: float


def mark_turns(ax: Axes, timeline: Timeline, share: float = 1) -> None:
    """Whole years are counted back from the last turn. The turns take `share` of the plot."""
    last, title, calendar = timeline

    def label(turn: int) -> str:
        return f"{turn}\n{calendar.date(turn)}".replace(" ", "\n") if calendar else str(turn)

    fit = max(1, int(share * plot_room(ax) / (width_of(label(last), SMALL) + 10)))
    year = calendar.turns_per_year if calendar else 5
    step = 1 if last <= fit else next(step for step in count(year, year) if last / step <= fit)
    turns = range(last, 0, -step)[::-1]
    ax.set_xticks(turns, map(label, turns))
    ax.set_xlabel(say(title))


def mark_milestones(ax: Axes, milestones: Milestones, timeline: Timeline) -> None:
    """Call it once the score is drawn."""
    target, last = milestones.target, timeline.last_turn
    bottom, top = min(ax.dataLim.ymin, 0), max(ax.dataLim.ymax, target)
    ax.set(xlim=(0, last + 0.5), ylim=(bottom, bottom + _HEADROOM * (top - bottom)))
    ticks = round_ticks(6).tick_values(bottom, top)
    ax.set_yticks([tick for tick in ticks if bottom <= tick <= 1.02 * top])
    ax.grid(visible=False)
    mark_turns(ax, timeline)
    levels = {say("target {target}", target=target): target, **milestones.levels}
    _mark_levels(ax, levels, _LINE * _HEADROOM * (top - bottom))
    _mark_eras(ax, milestones.eras, last)


def _mark_levels(ax: Axes, levels: Mapping[str, int], line: float) -> None:
    """A label goes on the side that is further from the curve, unless another is in its way."""
    taken = dict.fromkeys(_SIDES, math.inf)
    thirds = np.array_split(np.repeat(np.asarray(ax.lines[0].get_ydata()), 3), 3)
    curve = {side: third.mean() for side, third in zip(_SIDES, thirds, strict=True)}
    for label, level in sorted(levels.items(), key=lambda each: -each[1]):
        free = [side for side, above in taken.items() if above - level >= line]
        side = max(free, key=lambda side: (side != "center", abs(curve[side] - level)))
        taken[side] = level
        ax.axhline(level, color=GREY, linestyle="--", linewidth=0.8, zorder=1)
        at = (_SIDES[side], level)
        placed = {"xycoords": ("axes fraction", "data"), "ha": side, "va": "bottom"}
        write(ax, label, at, (0, 3), **placed, **_ON_WHITE)


def _mark_eras(ax: Axes, eras: Mapping[str, int], last: int) -> None:
    for row, (label, turn) in enumerate(sorted(eras.items(), key=lambda each: each[1])):
        if turn < last:
            height = 1 - row * 0.9 * _LINE
            ax.axvline(turn, 0, height, color=GREY, linestyle=":", linewidth=0.9, zorder=1)
            fits = width_of(label, SMALL) + 6 < (1 - turn / last) * plot_room(ax)
            placed = {"xycoords": ("data", "axes fraction"), "ha": "left" if fits else "right"}
            write(
                ax, label, (turn, height), (4 if fits else -4, 0), va="top", **placed, **_ON_WHITE
            )


def line_styles() -> Iterator[dict[str, Any]]:
    for lap, place in product(range(len(_DASHES)), range(len(_COLOURS))):
        yield {"color": _COLOURS[place], "linestyle": _DASHES[(lap + place // 2) % len(_DASHES)]}


def win_curves(ax: Axes, curves: Mapping[str, WinsByTurn], timeline: Timeline) -> None:
    """Each curve ends at its win rate, and what is above it is lost."""
    key = []
    for (name, (shares, won)), style in zip(curves.items(), line_styles(), strict=False):
        (line,) = ax.plot(shares.cumsum(), **style, lw=2)
        line.set(clip_on=False, zorder=3)
        if timeline.last_turn < _SMOOTH:
            line.set_drawstyle("steps-post")
        ends = {"won": percent(won), "lost": percent(1 - won)}
        key.append((line, say("{name}: won {won}, lost {lost}", name=short_name(name), **ends)))
    add_key(ax, key)
    ax.set(xlim=(0, timeline.last_turn), ylim=(0, 1), ylabel=say("Games won by then"))
    show_percentages(ax.yaxis)
    mark_turns(ax, timeline)


def win_histograms(ax: Axes, curves: Mapping[str, WinsByTurn], timeline: Timeline) -> None:
    """A row for each: its wins by turn, all to one scale, and beside them its losses."""
    last = timeline.last_turn
    tallest = max(float(curve.shares.max()) for curve in curves.values())
    start, width = _LOSSES_START * last + 0.5, _LOSSES_WIDTH * last
    for row, (shares, win_rate) in enumerate(curves.values()):
        floor, lost = row + 0.45, 1 - win_rate
        tops = floor - _ROW_FILLED * shares[1:] / (tallest or 1)
        ax.stairs(tops, np.arange(last + 1) + 0.5, baseline=floor, fill=True, color=BLUE)
        ax.hlines(floor, 0.5, last + 0.5, PALE, linewidth=0.8)
        ax.barh(floor - 0.14, width, 0.28, start, color=PALE, alpha=0.4)
        ax.barh(floor - 0.14, width * lost, 0.28, start, color=ORANGE)
        write(ax, percent(lost), (start, floor - 0.28), (0, 2), va="bottom")
    won = say("won on that turn (the tallest is {share} of games)", share=percent(tallest))
    key = [(swatch(BLUE), won)] if tallest else []
    add_key(ax, [*key, (swatch(ORANGE), say("lost"))])
    name_rows(ax, [short_name(name) for name in curves], _ROW_POINTS)
    ax.set_xlim(0.5, start + width)
    ax.spines["bottom"].set_visible(False)
    mark_turns(ax, timeline, last / (start + width))
