"""The three charts of what decides games."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle, groupby
from typing import TYPE_CHECKING

from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from cards.messages import say
from reports.figures import BLUE, GREY, ORANGE
from reports.statistics import Estimate
from reports.studies.luck import text
from reports.studies.plots import Ranked, ranked_intervals
from reports.wording import percent

if TYPE_CHECKING:
    from reports.studies.luck.result import Luck

_STYLES = ((GREY, "^"), (ORANGE, "s"), (BLUE, "o"))
_MOST_OPENERS = 30


def sketch_sources(ax: Axes, result: Luck, names: Sequence[str]) -> None:
    for place, (_, (share, low, high), changes) in enumerate(result.sources):
        if result.outcome is None:
            break
        ax.barh(place, share, 0.6, color=BLUE if changes else "#BBBBBB")
        ax.plot([low, high], [place, place], color="black", linewidth=1.2)
        ax.annotate(percent(share), (high, place), (5, 0), textcoords="offset points", va="center")
    ax.set_yticks(range(len(names)), names)
    ax.tick_params(axis="y", length=0)
    ax.set(xlim=(0, 1.12), ylim=(len(names) - 0.4, -0.6), title=text.title(result))
    ax.set_xticks([0, 0.25, 0.5, 0.75, 1])
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    ax.grid(False, axis="y")
    ax.set_xlabel(say("Share of the luck"))


def sketch_standings(ax: Axes, result: Luck) -> None:
    """A band is drawn as a step over the influence that it spans."""
    by_turn = groupby(result.standings, key=lambda row: row.turn)
    for (turn, rows), (colour, marker) in zip(by_turn, cycle(_STYLES)):
        middles, chances = [], []
        for _, lowest, highest, _, (chance, low, high) in rows:
            across = [lowest - 0.5, highest + 0.5]
            ax.plot(across, [chance, chance], color=colour, linewidth=1.5)
            ax.fill_between(across, low, high, color=colour, alpha=0.25, linewidth=0)
            middles.append((lowest + highest) / 2)
            chances.append(chance)
        ax.plot(middles, chances, marker, color=colour, label=say("after turn {turn}", turn=turn))
    if result.standings:
        ax.legend(loc="best", frameon=False, fontsize=9)
    ax.set(ylim=(-0.03, 1.03), xlabel=say("Influence"), ylabel=say("Chance of winning"))
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.set_title(say("How far a lead decides the game"))


def sketch_openers(ax: Axes, result: Luck, title: str) -> None:
    """The upright line is the win rate of all games."""
    usual, half = result.win_rate.estimate, _MOST_OPENERS // 2
    openers = result.openers
    if len(openers) > _MOST_OPENERS:
        openers = openers[:half] + openers[-half:]
        title += "\n" + say("the best and the worst {count}", count=half)
    rows = [
        Ranked(
            row.name,
            Estimate(*(rate - usual for rate in row.win_rate)),
            row.card,
            text.opener_sign(result, row.win_rate.estimate) * row.significant,
        )
        for row in openers
    ]
    ranked_intervals(ax, rows)
    ax.set_xlabel(say("Points above the usual {rate} (hollow: can't tell)", rate=percent(usual)))
    ax.set_title(title)
