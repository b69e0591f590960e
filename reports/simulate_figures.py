"""A simulation's two charts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.patches import Patch

from cards.messages import say
from reports.akb.milestones import mark_milestones
from reports.akb.names import calendar_of
from reports.figures import BLUE, ORANGE, add_key, chart, show_percentages, write
from reports.simulate_text import about_run, headline, never
from reports.turn_axis import mark_turns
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
        won = say("{target} influence reached on that turn", target=rules.target)
        add_key(ax, [(Patch(color=BLUE), won), (Patch(color=ORANGE), never(result))])
        show_percentages(ax.yaxis)
        ax.set(title=headline(result), ylabel=say("Share of games"))
        mark_turns(ax, rules.turns, calendar_of(rules), rules.turns / ax.get_xlim()[1])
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
    write(ax, percent(lost), (place, height), (0, 3), ha="center", va="bottom")
    ax.set(xlim=(0, place + 2.5 * width), ylim=(0, 1.1 * max(height, min(tallest_win, 1))))


def plot_influence(result: Simulation, ax: Axes | None) -> Axes:
    table = result.influence_by_turn
    with chart(ax, result.pack, lambda: about_run(result)) as ax:
        dots = "o" if len(table) == 1 else ""
        (median,) = ax.plot(table.index, table["p50"], color=BLUE, linewidth=2, marker=dots)
        key: list[tuple[Artist, str]] = [(median, say("a typical game (median)"))]
        for low, high, alpha, label in (
            ("p25", "p75", 0.3, say("the middle half of games")),
            ("p10", "p90", 0.14, say("eight games in ten")),
        ):
            band = (table.index, table[low], table[high])
            key.append((ax.fill_between(*band, color=BLUE, alpha=alpha, linewidth=0), label))
        add_key(ax, key)
        mark_milestones(ax, result.pack.rules)
        ax.set_title(say("Influence by turn"))
    return ax
