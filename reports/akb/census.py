"""Which jobs can be done: the census that `impact` takes of the jobs that it measures."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, cast

import numpy as np

from cards.akb.columns import JOBS
from cards.akb.pack import Pack
from cards.translation import phrase, say
from reports.akb.calendar import turns_by_year
from reports.akb.census_charts import sketch_failures, sketch_years
from reports.akb.offers import (
    FEW_OFFERS,
    OBSTACLES,
    JobOffers,
    Offers,
    feasible_in_short,
    obstacle_in_words,
)
from reports.progress import ProgressBar
from reports.render.blocks import Block, Chart, Finding, Note, Section, Table, in_full, lines
from reports.result import Study
from reports.statistics import reach_of
from reports.wording import digits_of, name_of, percent, rate_in_words, some_of
from simulator.akb.match import Match
from simulator.runner import Runner
from strategies.akb.census import CensusColumn, with_census

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


_BLOCKS = 40
_MOST_YEARS = 14
_LATER_YEARS = phrase("Later years hold only the games not yet won, which are the weaker ones.")


class JobCensus(Study, tag="akb.job_census"):
    TITLE: ClassVar[str] = phrase("Which jobs can be done")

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
        return turns_by_year(cast(Pack, self.pack).rules)

    def findings(self) -> dict[str, Any]:
        return {"jobs": [job.to_dict() for job in self.jobs]}

    def columns(self, card: str) -> dict[str, Any]:
        for job in self.jobs:
            if job.card == card:
                return Offers.to_dict(job) | {"blocked_by": job.main_obstacle}
        return {}

    def body(self) -> list[Block]:
        note = say(
            "From {games} games. A job is feasible if some team of those then available can do it.",
            games=f"{self.games:,}",
        )
        key = say("Blank: never offered then. A question mark: offered too seldom to tell.")
        return [self._stages(), Note(note), self._by_year(), Note(lines(key, say(_LATER_YEARS)))]

    def sketch(self, ax: Axes) -> None:
        sketch_years(ax, self.jobs, cast(Pack, self.pack).rules)

    def plot_failures(self, ax: Axes | None = None) -> Axes:
        """Why jobs are not done: passed up, or out of reach for want of which need."""
        return self._chart(ax, lambda ax: sketch_failures(ax, self.jobs))

    def charts(self) -> list[Chart]:
        failures = say("A colour is the need that no team of those then available could meet.")
        return [
            Chart("jobs-by-year", self.plot, say(_LATER_YEARS)),
            Chart("why-jobs-fail", self.plot_failures, failures),
        ]

    def section(self) -> Section:
        years, failures = self.charts()
        blocks = [
            *map(Finding, _feasibility(self)),
            years,
            *map(Finding, _commonest_obstacle(self)),
            failures,
            in_full(self.body()),
        ]
        if not any(job.offered for job in self.jobs):
            blocks = [Finding(say("No job was offered in {games} games.", games=f"{self.games:,}"))]
        return Section("jobs", say(self.TITLE), cast(list[Block], blocks))

    def _stages(self) -> Table:
        stages = say("Feasible"), say("Attempted"), say("Done")
        table = Table(
            [say("When a job is offered"), *stages, say("+/- at most"), say("Most often lacking")]
        )
        for job in self.jobs:
            if shares := [share for share in (job.feasible, job.attempted, job.done) if share]:
                figures = (percent(share.estimate) for share in shares)
                lack = obstacle_in_words(job.main_obstacle) if job.main_obstacle else ""
                table.add(job.name, *figures, percent(reach_of(shares)), lack)
            else:
                table.add(job.name, say("not seen"))
        return table

    def _by_year(self) -> Table:
        years = list(enumerate(self.turns_by_year))
        years = years[:: -(-len(years) // _MOST_YEARS)]
        ends = (str(turns[-1]) for _, turns in years)
        table = Table([say("% feasible in the year that ends on turn"), *ends], dense=True)
        for job in self.jobs:
            table.add(job.name, *(feasible_in_short(job.years.get(year)) for year, _ in years))
        return table


def take_census(
    match: Match, seed: int, jobs: Collection[str], games: int, runner: Runner, bar: ProgressBar
) -> JobCensus:
    bar.expect(games)
    blocks = replace(runner, block=-(-games // _BLOCKS)).play(
        with_census(match), seed, range(games)
    )
    counts = np.array([block.census for block in blocks])  # by block, job, year and count
    tallied = [
        JobOffers(
            **vars(Offers.of(counts[:, place].sum(axis=1), games)),
            card=f"{JOBS.name}.{job.id}",
            name=name_of(job),
            years={
                int(year): Offers.of(counts[:, place, year], games)
                for year in np.flatnonzero(counts[:, place, :, CensusColumn.OFFERED].sum(axis=0))
            },
        )
        for place, job in enumerate(match.pack.jobs)
        if job.id in jobs
    ]
    tallied.sort(key=lambda job: job.arrival)
    return JobCensus(
        pack=match.pack, strategy=match.players[0].name, seed=seed, games=games, jobs=tallied
    )


def _feasibility(census: JobCensus) -> Iterator[str]:
    """A job that was seldom offered is not judged."""
    shares = [
        (job, job.feasible) for job in census.jobs if job.feasible and job.offered >= FEW_OFFERS
    ]
    shares.sort(key=lambda each: each[1].estimate)
    if never := [(job, share) for job, share in shares if not share.estimate]:
        loosest = max((share for _, share in never), key=lambda share: share.high)
        yield say(
            "Never feasible when offered, so at most {share} of the time: {jobs}.",
            share=digits_of(loosest, 100, "%")[2],
            jobs=some_of([job.name for job, _ in never]),
        )
    elif not shares:
        yield say("Jobs were offered too seldom to tell which can be done. Try more --games.")
    elif shares[0][1].estimate == 1:
        yield say("Every job that was offered often enough to tell could always be done.")
    else:
        yield say(
            "Every job that was offered often enough to tell could sometimes be done. The hardest "
            "is {job}, feasible {share} of the time.",
            job=shares[0][0].name,
            share=rate_in_words(shares[0][1]),
        )


def _commonest_obstacle(census: JobCensus) -> Iterator[str]:
    judged = [job for job in census.jobs if job.offered >= FEW_OFFERS]
    needs = Counter(job.main_obstacle for job in judged if job.main_obstacle)
    for need, count in needs.most_common(1):
        worst = max(
            (job for job in judged if job.main_obstacle == need),
            key=lambda job: job.blocked_by[need].estimate,
        )
        yield say(
            "The commonest lack is {need}: it is the main one for {count} of {jobs} jobs, and "
            "blocks {job} {share} of the time.",
            need=obstacle_in_words(need),
            count=count,
            jobs=len(judged),
            job=worst.name,
            share=rate_in_words(worst.blocked_by[need]),
        )
