"""A simulation's two charts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from cards.akb.rules import Rules
from cards.messages import say
from reports.figures import BLUE, GREY, ORANGE, chart
from reports.simulate_text import about_run, headline, never
from reports.wording import percent

if TYPE_CHECKING:
    from reports.simulate import Simulation

_TALLEST_LOSSES = 1.4  # times the tallest bar of wins; beyond that, their bar is cut short


def plot_turns(result: Simulation, ax: Axes | None) -> Axes:
    rules = result.pack.rules
    shares = {turn: games / result.games for turn, games in result.win_turns.items()}
    with chart(ax, result.pack, lambda: about_run(result)) as ax:
        ax.bar(list(shares), list(shares.values()), width=0.85, color=BLUE)
        _draw_losses(ax, result, max(shares.values(), default=1))
        ticks = MaxNLocator(integer=True).tick_values(0, rules.turns)
        ax.set_xticks([1, *(t for t in ticks if 1 < t < 0.96 * rules.turns), rules.turns])
        ax.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
        ax.set_title(headline(result))
        ax.set_xlabel(say("When {target} influence is reached", target=rules.target))
        ax.set_ylabel(say("Share of games"))
    return ax


def _draw_losses(ax: Axes, result: Simulation, tallest_win: float) -> None:
    last, lost = result.pack.rules.turns, (result.games - result.wins) / result.games
    width = max(0.85, last / 25)
    place, height = last + 3 * width, min(lost, _TALLEST_LOSSES * tallest_win)
    ax.bar(place, height, width, color=ORANGE)
    if height < lost:
        across = [place - 0.7 * width, place + 0.7 * width]
        for level in (0.82, 0.87):
            ax.plot(across, [level * height, (level + 0.04) * height], color="white", linewidth=3)
    label = f"{never(result)}\n{percent(lost)}"
    ax.annotate(label, (place, height), (0, 4), textcoords="offset points", ha="center", size=9)
    ax.set(xlim=(0, place + 2.5 * width), ylim=(0, 1.2 * max(height, min(tallest_win, 1))))


def plot_influence(result: Simulation, ax: Axes | None) -> Axes:
    table = result.influence_by_turn
    with chart(ax, result.pack, lambda: about_run(result)) as ax:
        ax.plot(table.index, table["p50"], ".-", color=BLUE, label=say("a typical game (median)"))
        for low, high, alpha, label in (
            ("p25", "p75", 0.35, say("the middle half of games")),
            ("p10", "p90", 0.15, say("eight games in ten")),
        ):
            band = (table.index, table[low], table[high])
            ax.fill_between(*band, color=BLUE, alpha=alpha, linewidth=0, label=label)
        mark_influence_axes(ax, result.pack.rules)
        ax.legend(loc="best", frameon=False, fontsize=9)
        ax.set_title(say("Influence by turn"))
    return ax


def mark_influence_axes(ax: Axes, rules: Rules) -> None:
    ax.axhline(rules.target, color=GREY, linestyle="--", linewidth=1)
    ax.annotate(
        say("target {target}", target=rules.target),
        (0.01, rules.target),
        (0, 3),
        xycoords=("axes fraction", "data"),
        textcoords="offset points",
        color=GREY,
        size=9,
    )
    ax.margins(y=0.08)
    ax.set_xlabel(say("Turn"))
    ax.set_ylabel(say("Influence"))
