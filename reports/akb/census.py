"""What becomes of each job when it is offered: could it be done, was it tried, what was lacking?"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from numpy.typing import NDArray
from rich.console import RenderableType

from cards.akb.columns import JOBS
from cards.akb.pack import Pack
from cards.akb.rules import Rules
from cards.messages import phrase, say
from reports.akb import census_text
from reports.akb.contests import akb_pack
from reports.akb.names import name_of
from reports.akb.obstacles import OBSTACLES
from reports.pages.parts import Chart
from reports.progress import ProgressBar
from reports.statistics import Estimate
from reports.studies.contest import Contest
from reports.studies.impact.box import Census
from reports.studies.ratios import clustered_share
from simulator.akb.match import Match
from simulator.runner import Runner
from strategies.akb.census import Count, with_census

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

USUAL_GAMES, _BLOCKS = 2_000, 40


@dataclass(frozen=True)
class Offers:
    """Of one job, in one year or in all. Shares are None where there is nothing to share."""

    offered: int
    feasible: Estimate | None
    attempted: Estimate | None
    done: Estimate | None
    blocked_by: dict[str, Estimate]  # shares of the offers, for each need that ever blocked one

    @staticmethod
    def of(counts: NDArray[np.int64], games: int) -> Offers:
        """`counts` is by block and `Count`."""
        offered = counts[:, Count.OFFERED]
        stages = (Count.FEASIBLE, Count.ATTEMPTED, Count.DONE)
        shares = {count: clustered_share(counts[:, count], offered, games) for count in Count}
        feasible, attempted, done = (shares[stage] for stage in stages)
        needs = {need: shares[count] for need, count in OBSTACLES.items()}
        blocked_by = {need: share for need, share in needs.items() if share and share.estimate}
        return Offers(int(offered.sum()), feasible, attempted, done, blocked_by)

    @property
    def main_obstacle(self) -> str | None:
        return max(self.blocked_by, key=lambda need: self.blocked_by[need].estimate, default=None)

    def to_dict(self) -> dict[str, Any]:
        stages = {"feasible": self.feasible, "attempted": self.attempted, "done": self.done}
        return {
            "offered": self.offered,
            **{stage: share and share.to_dict() for stage, share in stages.items()},
            "blocked_by": {need: share.to_dict() for need, share in self.blocked_by.items()},
        }


@dataclass(frozen=True)
class JobOffers(Offers):
    card: str
    name: str
    years: dict[int, Offers]  # those in which it was offered

    def to_dict(self) -> dict[str, Any]:
        years = [{"year": year, **offers.to_dict()} for year, offers in self.years.items()]
        return {"card": self.card, "name": self.name, **super().to_dict(), "years": years}


@dataclass(frozen=True, repr=False, eq=False)
class JobCensus(Census):
    TITLE: ClassVar[str] = phrase("Which jobs can be done")

    pack: Pack
    jobs: list[JobOffers]  # roughly in the order in which they come into play

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each job and each year in which it was offered."""
        rows = (
            {"card": job.card, "year": year, "name": job.name, **offers.to_dict()}
            for job in self.jobs
            for year, offers in job.years.items()
        )
        table = self.frame(rows, "card", "year")
        return table.fillna({f"blocked_by_{obstacle}": 0 for obstacle in OBSTACLES})

    @property
    def turns_by_year(self) -> list[range]:
        return _years(self.pack.rules)

    def findings(self) -> dict[str, Any]:
        return {"jobs": [job.to_dict() for job in self.jobs]}

    def columns(self, card: str) -> dict[str, Any]:
        for job in self.jobs:
            if job.card == card:
                return Offers.to_dict(job) | {"blocked_by": job.main_obstacle}
        return {}

    def body(self) -> list[RenderableType]:
        return census_text.body(self)

    def sketch(self, ax: Axes) -> None:
        from reports.akb.census_figures import sketch_years

        sketch_years(ax, self)

    def plot_failures(self, ax: Axes | None = None) -> Axes:
        """Why jobs are not done: passed up, or out of reach for want of which need."""
        from reports.akb.census_figures import sketch_failures
        from reports.studies.charts import charted

        return charted(self, ax, lambda ax: sketch_failures(ax, self))

    def charts(self) -> list[Chart]:
        years = say("Later years hold only the games not yet won, which are the weaker ones.")
        failures = say("A colour is the need that no team of those then available could meet.")
        return [
            Chart("jobs-by-year", self.plot, years),
            Chart("why-jobs-fail", self.plot_failures, failures),
        ]


def take_census(
    contest: Contest, jobs: Collection[str], games: int, runner: Runner, bar: ProgressBar
) -> JobCensus:
    pack = akb_pack(contest.pack)
    match = with_census(Match(pack, contest.players[0]))
    bar.expect(games)
    blocks = replace(runner, block=-(-games // _BLOCKS)).play(match, contest.seed, range(games))
    counts = np.array([block.census for block in blocks])  # by block, job, year and count
    tallied = [
        JobOffers(
            **vars(Offers.of(counts[:, place].sum(axis=1), games)),
            card=f"{JOBS.name}.{job.id}",
            name=name_of(job),
            years={
                int(year): Offers.of(counts[:, place, year], games)
                for year in np.flatnonzero(counts[:, place, :, Count.OFFERED].sum(axis=0))
            },
        )
        for place, job in enumerate(pack.jobs)
        if job.id in jobs
    ]
    return JobCensus(pack, contest.strategy, contest.seed, games, sorted(tallied, key=_arrival))


def _arrival(job: JobOffers) -> float:
    """The year by which a twentieth of its offers have come."""
    so_far = 0
    for year, offers in job.years.items():
        so_far += offers.offered
        if 20 * so_far >= job.offered:
            return year
    return np.inf


def _years(rules: Rules) -> list[range]:
    """The turns of each. Turn 1 is a year to itself."""
    starts = range(2, rules.turns + 1, rules.turns_per_year)
    later = (range(start, min(start + rules.turns_per_year, rules.turns + 1)) for start in starts)
    return [range(1, 2), *later]
