"""What a chart of influence marks: the target, the levels, the eras and the dates."""

import math
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from cards.akb.rules import Rules
from cards.messages import say
from reports.akb.names import calendar_of
from reports.figures import GREY, SMALL, plot_room, write
from reports.lettering import width_of
from reports.turn_axis import mark_turns

_ON_WHITE: dict[str, Any] = {
    "color": GREY,
    "bbox": {"fc": "white", "lw": 0, "alpha": 0.8, "pad": 1},
}
_SIDES = {"left": 0.01, "center": 0.5, "right": 0.99}
_LINE = 0.075  # of the plot's height: the room that a label takes
_HEADROOM = 1 + 3.4 * _LINE  # for the labels of the target and the two eras


def mark_milestones(ax: Axes, rules: Rules) -> None:
    """Call it once the influence is drawn."""
    bottom, top = min(ax.dataLim.ymin, 0), max(ax.dataLim.ymax, rules.target)
    ax.set(xlim=(0, rules.turns + 0.5), ylim=(bottom, bottom + _HEADROOM * (top - bottom)))
    ticks = MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]).tick_values(bottom, top)
    ax.set_yticks([tick for tick in ticks if bottom <= tick <= 1.02 * top])
    ax.set_ylabel(say("Influence"))
    ax.grid(visible=False)
    mark_turns(ax, rules.turns, calendar_of(rules))
    _mark_levels(ax, rules, _LINE * _HEADROOM * (top - bottom))
    _mark_eras(ax, rules)


def _mark_levels(ax: Axes, rules: Rules, line: float) -> None:
    """A label goes on the side that is further from the curve, unless another is in its way."""
    levels = {say("target {target}", target=rules.target): rules.target}
    if rules.level_national is not None and rules.level_national < rules.target:
        levels[say("national group {level}", level=rules.level_national)] = rules.level_national
    if rules.level_tokyo is not None and rules.level_tokyo < rules.target:
        levels[say("famous in Tokyo {level}", level=rules.level_tokyo)] = rules.level_tokyo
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


def _mark_eras(ax: Axes, rules: Rules) -> None:
    eras = {say("middle era"): rules.middle_era_turn, say("next era"): rules.next_era_turn}
    for row, (label, turn) in enumerate(sorted(eras.items(), key=lambda each: each[1])):
        if turn < rules.turns:
            height = 1 - row * 0.9 * _LINE
            ax.axvline(turn, 0, height, color=GREY, linestyle=":", linewidth=0.9, zorder=1)
            fits = width_of(label, SMALL) + 6 < (1 - turn / rules.turns) * plot_room(ax)
            placed = {"xycoords": ("data", "axes fraction"), "ha": "left" if fits else "right"}
            write(
                ax, label, (turn, height), (4 if fits else -4, 0), va="top", **placed, **_ON_WHITE
            )
