"""The charts of `compare`."""

from matplotlib.axes import Axes
from matplotlib.ticker import MultipleLocator, PercentFormatter

from cards.messages import say
from reports.figures import BLUE, GREY
from reports.studies.compare.findings import Findings
from reports.studies.plots import Ranked, ranked_intervals
from reports.studies.win_curves import short_name, win_curves
from reports.wording import percent


def ladder(ax: Axes, found: Findings) -> None:
    names = found.ranking
    for place, name in enumerate(names):
        rate, low, high = found.records[name].score.win_rate
        ax.barh(place, rate, height=0.6, color=BLUE, alpha=0.75)
        ax.plot([low, high], [place, place], color="black", linewidth=1.5, clip_on=False)
        ax.annotate(
            percent(rate), (high, place), (5, 0), textcoords="offset points", va="center", size=9
        )
    ax.set_yticks(range(len(names)), map(short_name, names), size=9)
    ax.set(xlim=(0, 1.1), ylim=(len(names) - 0.3, -0.7), title=say("How often each strategy wins"))
    ax.xaxis.set(major_locator=MultipleLocator(0.2), major_formatter=PercentFormatter(1))
    ax.set_xlabel(say("Win rate, with 95% intervals"))
    ax.tick_params(axis="y", length=0)
    ax.grid(axis="y", visible=False)
    ax.grid(axis="x", color=GREY, alpha=0.15)


def turns(ax: Axes, found: Findings) -> None:
    win_curves(ax, {name: found.records[name].score for name in found.ranking})
    ax.set_title(say("When each strategy wins"))


def restrictions(ax: Axes, found: Findings) -> None:
    rows = [
        Ranked(
            f"{short_name(one.strategy, 18)} {say(one.restriction.label)}",
            one.gap.win_rate,
            sign=None if "win_rate" in one.gap.trusted else 0,
        )
        for one in found.costliest_first
    ]
    ranked_intervals(ax, rows)
    ax.set_title(say("With one kind of decision taken away"))
