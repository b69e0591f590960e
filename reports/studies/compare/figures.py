"""The charts of `compare`."""

from collections.abc import Iterable

from matplotlib.axes import Axes

from cards.messages import say
from reports.studies.compare import text
from reports.studies.compare.field import Question
from reports.studies.compare.findings import Findings
from reports.studies.plots import Ranked, ranked_intervals, share_bars
from reports.studies.tallies import Score
from reports.studies.win_curves import short_name, win_curves, win_histograms


def ladder(ax: Axes, found: Findings) -> None:
    scores = _scores(found, found.ranking)
    share_bars(ax, [(short_name(name), score.win_rate) for name, score in scores.items()])
    ax.set(title=say("How often each strategy wins"), xlabel=say("Win rate, with 95% intervals"))


def turns(ax: Axes, found: Findings) -> None:
    win_curves(ax, _scores(found, found.ranking))
    ax.set_title(say("When each strategy wins"))


def histograms(ax: Axes, found: Findings) -> None:
    win_histograms(ax, _scores(found, found.ranking))
    ax.set_title(say("The turn on which each strategy wins"))


def answer(ax: Axes, found: Findings, question: Question) -> None:
    win_curves(ax, _scores(found, (question.one, question.other, found.baseline)))
    ax.set_title(f"{say(question.text)}\n{text.who_leads(found, question.one, question.other)}")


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


def _scores(found: Findings, names: Iterable[str]) -> dict[str, Score]:
    return {found.introduced(name): found.records[name].score for name in names}
