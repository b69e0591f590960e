"""What becomes of a job when it is offered: could it be done, was it tried, what was lacking?"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cards.akb.effects.terms import Trait
from cards.translation import say
from reports.statistics import Estimate, clustered_share
from strategies.akb.census import CensusColumn

OBSTACLES = {count.name.lower(): count for count in CensusColumn if count > CensusColumn.DONE}


def obstacle_in_words(obstacle: str) -> str:
    if OBSTACLES[obstacle] is CensusColumn.COMBINATION:
        return say("all needs at once")
    if OBSTACLES[obstacle] is CensusColumn.NOBODY:
        return say("anyone to send")
    from reports.akb.names import trait  # slow to load

    return trait(Trait[obstacle.upper()])


FEW_OFFERS = 30  # with fewer, a share is known to no better than about 17 points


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
        offered = counts[:, CensusColumn.OFFERED]
        stages = (CensusColumn.FEASIBLE, CensusColumn.ATTEMPTED, CensusColumn.DONE)
        shares = {
            count: clustered_share(counts[:, count], offered, games) for count in CensusColumn
        }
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

    @property
    def arrival(self) -> float:
        """The year by which a twentieth of its offers have come."""
        so_far = 0
        for year, offers in self.years.items():
            so_far += offers.offered
            if 20 * so_far >= self.offered:
                return year
        return math.inf

    def to_dict(self) -> dict[str, Any]:
        years = [{"year": year, **offers.to_dict()} for year, offers in self.years.items()]
        return {"card": self.card, "name": self.name, **super().to_dict(), "years": years}


def feasible_in_short(offers: Offers | None) -> str:
    """A whole percentage, which is 0 or 100 only if that is exact."""
    if offers is None or offers.feasible is None:
        return ""
    if offers.offered < FEW_OFFERS:
        return "?"
    share = offers.feasible.estimate
    return str(round(100 * share) if share in (0, 1) else min(max(round(100 * share), 1), 99))
