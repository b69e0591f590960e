"""When games are won, for one strategy or several. Import it inside `sketch`."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Patch
from numpy.typing import NDArray

from cards.messages import say
from reports import figures
from reports.figures import BLUE, ORANGE, PALE, add_key, name_rows, show_percentages, write
from reports.studies.tallies import Score
from reports.turn_axis import mark_turns
from reports.wording import percent

_COLOURS = (BLUE, ORANGE, figures.GREEN, figures.PINK, figures.AMBER, figures.SKY, figures.GREY)
_DASHES = ("-", (0, (4, 1.5)), (0, (1, 1)))  # so that colour is not all that tells lines apart
_SMOOTH = 25  # turns; in a shorter game, a slope would hide that wins come turn by turn
_ROW_POINTS, _ROW_FILLED = 36, 0.82
_LOSSES_START, _LOSSES_WIDTH = 1.08, 0.3  # in lengths of the game


def short_name(name: str, longest: int = 36) -> str:
    """Its middle is left out, since files and parameters differ at the end."""
    head = longest // 3
    return name if len(name) <= longest else f"{name[:head]}…{name[head + 1 - longest :]}"


def line_styles() -> Iterator[dict[str, Any]]:
    for lap, place in product(range(len(_DASHES)), range(len(_COLOURS))):
        yield {"color": _COLOURS[place], "linestyle": _DASHES[(lap + place // 2) % len(_DASHES)]}


def win_curves(ax: Axes, scores: Mapping[str, Score]) -> None:
    """Each curve ends at its win rate, and what is above it is lost."""
    key = []
    for (name, score), style in zip(scores.items(), line_styles(), strict=False):
        (line,) = ax.plot(_shares(score).cumsum(), **style, lw=2)
        line.set(clip_on=False, zorder=3)
        if score.last_turn < _SMOOTH:
            line.set_drawstyle("steps-post")
        won = score.win_rate.estimate
        ends = {"won": percent(won), "lost": percent(1 - won)}
        key.append((line, say("{name}: won {won}, lost {lost}", name=short_name(name), **ends)))
    add_key(ax, key)
    first = next(iter(scores.values()))
    ax.set(xlim=(0, first.last_turn), ylim=(0, 1), ylabel=say("Games won by then"))
    show_percentages(ax.yaxis)
    mark_turns(ax, first.last_turn, first.calendar)


def win_histograms(ax: Axes, scores: Mapping[str, Score]) -> None:
    """A row for each: its wins by turn, all to one scale, and beside them its losses."""
    first = next(iter(scores.values()))
    last, shares = first.last_turn, [_shares(score) for score in scores.values()]
    tallest = max(float(each.max()) for each in shares)
    start, width = _LOSSES_START * last + 0.5, _LOSSES_WIDTH * last
    for row, (score, each) in enumerate(zip(scores.values(), shares, strict=True)):
        floor, lost = row + 0.45, 1 - score.win_rate.estimate
        tops = floor - _ROW_FILLED * each[1:] / (tallest or 1)
        ax.stairs(tops, np.arange(last + 1) + 0.5, baseline=floor, fill=True, color=BLUE)
        ax.hlines(floor, 0.5, last + 0.5, PALE, linewidth=0.8)
        ax.barh(floor - 0.14, width, 0.28, start, color=PALE, alpha=0.4)
        ax.barh(floor - 0.14, width * lost, 0.28, start, color=ORANGE)
        write(ax, percent(lost), (start, floor - 0.28), (0, 2), va="bottom")
    won = say("won on that turn (the tallest is {share} of games)", share=percent(tallest))
    key = [(Patch(color=BLUE), won)] if tallest else []
    add_key(ax, [*key, (Patch(color=ORANGE), say("lost"))])
    name_rows(ax, [short_name(name) for name in scores], _ROW_POINTS)
    ax.set_xlim(0.5, start + width)
    ax.spines["bottom"].set_visible(False)
    mark_turns(ax, last, first.calendar, last / (start + width))


def _shares(score: Score) -> NDArray[np.float64]:
    """Of the games, those won on each turn from 0."""
    counts = score.turns.to_dict()
    return np.array([counts.get(turn, 0) / score.games for turn in range(score.last_turn + 1)])
