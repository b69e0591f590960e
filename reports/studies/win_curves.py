"""The share of games won by each turn, for several strategies. Import it inside `sketch`."""

from collections.abc import Mapping
from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from cards.messages import say
from reports.figures import BLUE, GREY, ORANGE
from reports.studies.tallies import Score
from reports.wording import percent

_COLOURS = (BLUE, ORANGE, "#009E73", "#CC79A7", "#E69F00", "#56B4E9", GREY)  # Okabe and Ito's
_DASHES = ("-", "--", ":")


def short_name(name: str, longest: int = 36) -> str:
    """Its middle is left out, since files and parameters differ at the end."""
    head = longest // 3
    return name if len(name) <= longest else f"{name[:head]}…{name[head + 1 - longest :]}"


def win_curves(ax: Axes, scores: Mapping[str, Score]) -> None:
    """Each curve ends at its win rate, and what is above it is lost."""
    lines = []
    for score, (dash, colour) in zip(scores.values(), product(_DASHES, _COLOURS), strict=False):
        turns, counts = np.arange(score.last_turn + 1), score.turns.to_dict()
        won = np.cumsum([counts.get(turn, 0) for turn in turns.tolist()]) / score.games
        lines += ax.step(turns, won, where="post", color=colour, linestyle=dash, clip_on=False)
    labels = [
        f"{short_name(name)}  {percent(score.win_rate.estimate)}" for name, score in scores.items()
    ]
    # Given outright, since matplotlib would leave out a name that starts with an underscore.
    ax.legend(lines, labels, loc="best", frameon=False, fontsize=9)
    ax.margins(x=0.01)
    ax.set(ylim=(0, 1), xlabel=say("Turn"), ylabel=say("Games won by then"))
    ax.yaxis.set_major_formatter(PercentFormatter(1))
