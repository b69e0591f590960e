"""The charts of a simulation of several seats."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from matplotlib.axes import Axes

from cards.messages import say
from reports.figures import BLUE, GREY, add_key, show_percentages
from reports.studies.fairness import seat_name
from reports.studies.plots import share_bars
from reports.studies.rivalry import Rivalry
from reports.studies.win_curves import short_name
from reports.turn_axis import mark_turns
from reports.wording import mean_in_words, points_in_words

if TYPE_CHECKING:
    from reports.seats.result import SeatedSimulation

_RAREST_TURN = 0.02  # of the games at the commonest; fewer give too ragged a curve


def sketch_seats(ax: Axes, result: SeatedSimulation) -> None:
    rows = [
        (
            say("{name} ({note})", name=seat_name(one.seat), note=short_name(one.strategy)),
            one.win_rate,
        )
        for one in result.seats
    ]
    share_bars(ax, [*rows, (say("Draws"), result.draw_rate)], pale=[len(rows)])
    change = points_in_words(result.first_seat_advantage)
    ax.set_title(say("Seat 1's advantage: {change}", change=change))
    ax.set_xlabel(say("Win rate, with 95% intervals"))


def sketch_lengths(ax: Axes, result: SeatedSimulation, contest: Rivalry) -> None:
    lengths = result.lengths
    ax.bar(list(lengths), [games / result.games for games in lengths.values()], 0.85, color=BLUE)
    show_percentages(ax.yaxis)
    ax.set(xlim=(0, max(lengths) + 1), ylabel=say("Share of games"))
    ax.set_title(say("Mean length: {mean} turns", mean=mean_in_words(result.mean_turn)))
    mark_turns(ax, max(lengths), contest.calendar)


def sketch_leader(ax: Axes, result: SeatedSimulation, contest: Rivalry) -> None:
    most = max((row.games for row in result.leader_by_turn), default=0)
    rows = [row for row in result.leader_by_turn if row.games >= _RAREST_TURN * most]
    turns = [row.turn for row in rows]
    middle, low, high = np.array([row.win_rate for row in rows]).reshape(-1, 3).T
    (line,) = ax.plot(turns, middle, ".-", color=BLUE, clip_on=False)
    ax.fill_between(turns, low, high, color=BLUE, alpha=0.2, linewidth=0)
    even = (1 - result.draw_rate.estimate) / contest.seats
    level = ax.axhline(even, color=GREY, linestyle="--", linewidth=0.9)
    leader = say("whoever is ahead then, with 95% intervals")
    add_key(ax, [(line, leader), (level, say("an even share"))])
    show_percentages(ax.yaxis)
    last = max(turns, default=1)
    ax.set(xlim=(0, last + 1), ylim=(0, 1), ylabel=say("Chance of winning"))
    ax.set_title(say("How far a lead decides the game"))
    mark_turns(ax, last, contest.calendar)
