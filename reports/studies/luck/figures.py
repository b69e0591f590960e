"""The three charts of what decides games."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle, groupby
from typing import TYPE_CHECKING

from matplotlib.axes import Axes

from cards.messages import say
from reports.figures import BLUE, GREY, ORANGE, add_key, show_percentages
from reports.statistics import Estimate
from reports.studies.luck import text
from reports.studies.plots import Ranked, ranked_intervals, share_bars
from reports.wording import percent

if TYPE_CHECKING:
    from reports.studies.luck.result import Luck

_STYLES = ((GREY, "^"), (ORANGE, "s"), (BLUE, "o"))
_MOST_OPENERS = 20


def sketch_sources(ax: Axes, result: Luck, names: Sequence[str]) -> None:
    shares = [row.share for row in result.sources]
    rows = list(zip(names, shares, strict=True)) if result.outcome else []
    share_bars(ax, rows, pale=[len(rows) - 1])
    ax.set(title=text.title(result), xlabel=say("Share of the luck, with 95% intervals"))


def sketch_standings(ax: Axes, result: Luck) -> None:
    """A band is drawn as a step over the influence that it spans."""
    by_turn, key = groupby(result.standings, key=lambda row: row.turn), []
    for (turn, rows), (colour, marker) in zip(by_turn, cycle(_STYLES)):
        middles, chances = [], []
        for _, lowest, highest, _, (chance, low, high) in rows:
            across = [lowest - 0.5, highest + 0.5]
            ax.plot(across, [chance, chance], color=colour, linewidth=1.5)
            ax.fill_between(across, low, high, color=colour, alpha=0.25, linewidth=0)
            middles.append((lowest + highest) / 2)
            chances.append(chance)
        (dots,) = ax.plot(middles, chances, marker, color=colour)
        key.append((dots, say("after turn {turn}", turn=turn)))
    add_key(ax, key)
    ax.set(ylim=(-0.03, 1.03), ylabel=say("Chance of winning"))
    ax.set_xlabel(say("Influence by then (each step: about a fifth of the games)"))
    show_percentages(ax.yaxis)
    ax.set_title(say("How far a lead decides the game"))


def sketch_openers(ax: Axes, result: Luck, title: str) -> None:
    """The upright line is the win rate of all games."""
    usual, half = result.win_rate.estimate, _MOST_OPENERS // 2
    openers = result.openers
    if len(openers) > _MOST_OPENERS:
        openers = openers[:half] + openers[-half:]
        part = say("the best and the worst {count}", count=half)
        title = say("{name} ({note})", name=title, note=part)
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
    ax.set_xlabel(say("Points above the usual {rate}, with 95% intervals", rate=percent(usual)))
    ax.set_title(say("How the opening changes the chance of winning") + f"\n{title}")
