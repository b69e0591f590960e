"""The charts of a round robin."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from matplotlib.axes import Axes

from cards.messages import say
from reports.figures import SMALL, add_key, name_rows, plot_room
from reports.heat_maps import paint, scale_of, write_cells
from reports.lettering import drawable, width_of
from reports.studies.plots import Ranked, ranked_intervals
from reports.studies.round_robin.text import costliest_first
from reports.studies.study import reach_of
from reports.studies.win_curves import short_name

if TYPE_CHECKING:
    from reports.studies.round_robin.result import RoundRobin

_FORM = "{:.0%}"


def sketch_matrix(ax: Axes, result: RoundRobin) -> None:
    ranking, bouts = result.found.ranking, result.found.bouts
    rates = np.array([[bouts[one, other].win_rate[0] for other in ranking] for one in ranking])
    image = paint(ax, rates, 0, max(2 / result.players, rates.max()))
    names = [drawable(short_name(name, 20)) for name in ranking]
    name_rows(ax, names, 28)
    fits = max(width_of(name, SMALL) + 6 for name in names) * len(names) < plot_room(ax)
    ax.set_xticks(range(len(names)), names, rotation=0 if fits else 90)
    if not write_cells(ax, image, [[*map(_FORM.format, row)] for row in rates]):
        add_key(ax, scale_of(image, _FORM))
    reach = 100 * reach_of(bout.win_rate for bout in bouts.values())
    ax.set(xlabel=say("The rest of the table"), ylabel=say("One player"))
    ax.set_title(say("Win rate, each to within {reach} points", reach=f"{reach:.2g}"))


def sketch_restrictions(ax: Axes, result: RoundRobin) -> None:
    rows = [
        Ranked(one.label, one.changes.mean(), sign=one.sign)
        for one in costliest_first(result.found)
    ]
    ranked_intervals(ax, rows)
    ax.set_title(say("With one kind of decision taken away"))
