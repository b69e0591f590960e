"""The two charts of what becomes of the jobs."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import PercentFormatter

from cards.messages import say
from cards.tables.text import shortened
from reports.akb.census_text import FEW_OFFERS, feasible_in_short, span
from reports.akb.obstacles import OBSTACLES, obstacle_in_words
from reports.figures import GREY, can_draw

if TYPE_CHECKING:
    from reports.akb.census import JobCensus, JobOffers

_MOST_WRITTEN_YEARS = 16
_ROW_INCHES, _MARGIN_INCHES, _MOST_INCHES = 0.26, 2.0, 100
_NEED_COLOURS = (  # Okabe and Ito's, and then Tol's wine and indigo
    *("#0072B2", "#56B4E9", "#009E73", "#F0E442", "#CC79A7", "#D55E00", "#E69F00"),
    *("#882255", "#332288"),
)


def sketch_years(ax: Axes, census: JobCensus) -> None:
    years = census.turns_by_year
    shares = np.full((len(census.jobs), len(years)), np.nan)
    for row, job in enumerate(census.jobs):
        for year, offers in job.years.items():
            if offers.feasible and offers.offered >= FEW_OFFERS:
                shares[row, year] = offers.feasible.estimate
            if len(years) <= _MOST_WRITTEN_YEARS:
                ink = "white" if shares[row, year] < 0.5 else "black"
                text = feasible_in_short(offers)
                ax.text(year, row, text, ha="center", va="center", size=8, color=ink)
    ax.imshow(shares, cmap="cividis", vmin=0, vmax=1, aspect="auto", interpolation="nearest")
    labelled = range(0, len(years), -(-len(years) // _MOST_WRITTEN_YEARS))
    ax.set_xticks(labelled, [span(years[year]) for year in labelled], size=8, rotation=45)
    _name_rows(ax, census)
    ax.set_xlabel(say("Each year's turns (dark: seldom; blank: not offered; ?: too few offers)"))
    ax.set_title(say("How often a job can be done when offered (%)"))


def sketch_failures(ax: Axes, census: JobCensus) -> None:
    parts = [
        (say("done"), "#E4E4E4", [_share_done(job) for job in census.jobs]),
        (say("feasible, but not done"), GREY, [_share_missed(job) for job in census.jobs]),
    ]
    for need, colour in zip(OBSTACLES, _NEED_COLOURS, strict=False):
        parts.append(
            (obstacle_in_words(need), colour, [_blocked(job, need) for job in census.jobs])
        )
    left, legend = np.zeros(len(census.jobs)), []
    for label, colour, shares in parts:
        if any(shares):
            ax.barh(range(len(shares)), shares, 0.75, left, color=colour)
            legend.append(Patch(color=colour, label=label))
            left += shares
    if legend:
        ax.legend(handles=legend, loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    ax.set_xticks([0, 0.25, 0.5, 0.75, 1])
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    _name_rows(ax, census)
    ax.set(xlim=(0, 1), xlabel=say("Share of offers (in colour: what was lacking)"))
    ax.set_title(say("Why jobs are not done"))


def _share_done(job: JobOffers) -> float:
    return job.done.estimate if job.done else 0


def _share_missed(job: JobOffers) -> float:
    return max(job.feasible.estimate - _share_done(job), 0) if job.feasible else 0


def _blocked(job: JobOffers, need: str) -> float:
    return job.blocked_by[need].estimate if need in job.blocked_by else 0


def _name_rows(ax: Axes, census: JobCensus) -> None:
    names = [shortened(job.name if can_draw(job.name) else job.card, 36) for job in census.jobs]
    ax.set_yticks(range(len(names)), names, size=9)
    ax.set_ylim(len(names) - 0.5, -0.5)
    ax.tick_params(axis="y", length=0)
    ax.grid(False)
    if isinstance(ax.figure, Figure) and len(ax.figure.axes) == 1:
        needed = min(_MARGIN_INCHES + _ROW_INCHES * len(names), _MOST_INCHES)
        ax.figure.set_figheight(max(ax.figure.get_figheight(), needed))
