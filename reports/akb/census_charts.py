"""The two charts of what becomes of the jobs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from cards.akb.rules import Rules
from cards.translation import say
from reports.akb.calendar import turns_by_year, year_of
from reports.akb.offers import (
    FEW_OFFERS,
    OBSTACLES,
    JobOffers,
    feasible_in_short,
    obstacle_in_words,
)
from reports.render.charts import (
    AMBER,
    BLUE,
    GREEN,
    GREY,
    ORANGE,
    PINK,
    SKY,
    SMALL,
    YELLOW,
    add_key,
    name_rows,
    plot_room,
    show_percentages,
    swatch,
)
from reports.render.lettering import drawable, width_of
from reports.render.plots import paint, scale_of, write_cells

if TYPE_CHECKING:
    from matplotlib.axes import Axes


_MOST_JOBS = 40
_NEED_COLOURS = (  # Okabe and Ito's, and then Tol's wine and indigo
    *(BLUE, SKY, GREEN, YELLOW, PINK),
    *(ORANGE, AMBER, "#882255", "#332288"),
)


def sketch_years(ax: Axes, every: Sequence[JobOffers], rules: Rules) -> None:
    years, jobs = turns_by_year(rules), _shown(every)
    shares = np.full((len(jobs), len(years)), np.nan)
    for row, job in enumerate(jobs):
        for year, offers in job.years.items():
            if offers.feasible and offers.offered >= FEW_OFFERS:
                shares[row, year] = offers.feasible.estimate
    image = paint(ax, shares, 0, 1)
    _introduce(ax, say("How often a job can be done when offered (%)"), jobs, every)
    texts = [[feasible_in_short(job.years.get(year)) for year in range(len(years))] for job in jobs]
    if write_cells(ax, image, texts):
        ax.set_xlabel(say("Year and turns (blank: not offered; ?: too few offers to tell)"))
    else:
        ax.set_xlabel(say("Year and turns (blank: not offered, or too seldom to tell)"))
    add_key(ax, scale_of(image, "{:.0%}"))

    labels = [f"{year_of(rules, turns[0])}\n{_span(turns)}" for turns in years]
    widest = max(width_of(label, SMALL - 1) for label in labels) + 3
    step = -(-len(years) // max(1, int(plot_room(ax) / widest)))
    ax.set_xticks(range(0, len(years), step), labels[::step], size=SMALL - 1)


def sketch_failures(ax: Axes, every: Sequence[JobOffers]) -> None:
    jobs = _shown(every)
    parts = [
        (say("done"), "#E4E6EB", [_share_done(job) for job in jobs]),
        (say("feasible, but not done"), GREY, [_share_missed(job) for job in jobs]),
    ]
    for need, colour in zip(OBSTACLES, _NEED_COLOURS, strict=False):
        parts.append((obstacle_in_words(need), colour, [_blocked(job, need) for job in jobs]))
    left, key = np.zeros(len(jobs)), []
    for label, colour, shares in parts:
        if any(shares):
            rows = np.flatnonzero(shares)
            ax.barh(rows, np.take(shares, rows), 0.75, left[rows], color=colour)
            key.append((swatch(colour), label))
            left += shares
    add_key(ax, key)
    _introduce(ax, say("Why jobs are not done"), jobs, every)
    ax.set_xticks([0, 0.5, 1] if plot_room(ax) < 220 else [0, 0.25, 0.5, 0.75, 1])
    show_percentages(ax.xaxis)
    ax.set(xlim=(0, 1), xlabel=say("Share of offers (in colour: what was lacking)"))


def _shown(every: Sequence[JobOffers]) -> list[JobOffers]:
    """Of too many, those that are least often feasible, in their own order."""
    by_ease = sorted(every, key=lambda job: job.feasible.high if job.feasible else 2)
    kept = {job.card for job in by_ease[:_MOST_JOBS]}
    return [job for job in every if job.card in kept]


def _introduce(ax: Axes, title: str, jobs: Sequence[JobOffers], every: Sequence[JobOffers]) -> None:
    if len(jobs) < len(every):
        title += "\n" + say("the hardest {shown} of {jobs}", shown=len(jobs), jobs=len(every))
    ax.set_title(title)
    name_rows(ax, [drawable(job.name, job.card) for job in jobs], 18)


def _share_done(job: JobOffers) -> float:
    return job.done.estimate if job.done else 0


def _share_missed(job: JobOffers) -> float:
    return max(job.feasible.estimate - _share_done(job), 0) if job.feasible else 0


def _blocked(job: JobOffers, need: str) -> float:
    return job.blocked_by[need].estimate if need in job.blocked_by else 0


def _span(turns: range) -> str:
    return str(turns[0]) if len(turns) == 1 else f"{turns[0]}-{turns[-1]}"
