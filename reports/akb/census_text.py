"""What becomes of the jobs, in plain words, for the terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cards.messages import say
from reports.akb.obstacles import obstacle_in_words
from reports.statistics import Estimate
from reports.terminal import plain_table
from reports.wording import percent

if TYPE_CHECKING:
    from reports.akb.census import JobCensus, JobOffers, Offers

FEW_OFFERS = 30  # with fewer, a share is known to no better than about 17 points
_MOST_YEARS = 14


def body(census: JobCensus) -> list[RenderableType]:
    note = say(
        "From {games} games. A job is feasible if some team of those then available can do it.",
        games=f"{census.games:,}",
    )
    key = say("Blank: never offered then. A question mark: offered too seldom to tell.")
    caveat = say("Later years hold only the games not yet won, which are the weaker ones.")
    return [_stages(census), Text(note), _by_year(census), Text(f"{key}\n{caveat}")]


def span(turns: range) -> str:
    return str(turns[0]) if len(turns) == 1 else f"{turns[0]}-{turns[-1]}"


def feasible_in_short(offers: Offers | None) -> str:
    """A whole percentage, which is 0 or 100 only if that is exact."""
    if offers is None or offers.feasible is None:
        return ""
    if offers.offered < FEW_OFFERS:
        return "?"
    share = offers.feasible.estimate
    return str(round(100 * share) if share in (0, 1) else min(max(round(100 * share), 1), 99))


def _stages(census: JobCensus) -> Table:
    table = plain_table(
        say("When a job is offered"),
        say("Feasible"),
        say("Attempted"),
        say("Done"),
        say("+/- at most"),
        say("Most often lacking"),
    )
    for job in census.jobs:
        shares = [share for share in (job.feasible, job.attempted, job.done) if share]
        if shares:
            figures = (percent(share.estimate) for share in shares)
            table.add_row(job.name, *figures, percent(max(map(_reach, shares))), _lack(job))
        else:
            table.add_row(job.name, say("not seen"))
    return table


def _reach(share: Estimate) -> float:
    return max(share.high - share.estimate, share.estimate - share.low)


def _lack(job: JobOffers) -> str:
    return obstacle_in_words(job.main_obstacle) if job.main_obstacle else ""


def _by_year(census: JobCensus) -> Table:
    years = list(enumerate(census.turns_by_year))
    years = years[:: -(-len(years) // _MOST_YEARS)]
    table = plain_table(
        say("% feasible in the year that ends on turn"), *(str(turns[-1]) for _, turns in years)
    )
    for column in table.columns[1:]:
        column.no_wrap = True
    table.padding = (0, 0, 0, 1)
    for job in census.jobs:
        table.add_row(job.name, *(feasible_in_short(job.years.get(year)) for year, _ in years))
    return table
