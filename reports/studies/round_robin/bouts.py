"""The figures of a round robin. A deal counts once, as the mean of its seatings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.messages import say
from reports.statistics import Estimate, Moments
from reports.studies.compare.field import Restriction
from reports.studies.contest import Contest, Measures, advantage_of, advantage_range


class Bout:
    """One player against a table of another strategy."""

    def __init__(self, contest: Contest) -> None:
        self.shares, self.turns = Moments(0, 1), Moments(1, contest.last_turn)
        self.advantages = Moments(*advantage_range(contest.seats))
        self.games = self.draws = 0
        self.significant = False  # whether the advantage is believed, among so many

    def add(self, seatings: Sequence[Measures]) -> NDArray[np.float64]:
        """The same deals, by her seat. Returns her share of each deal."""
        tables = [each.by_seat for each in seatings if each.by_seat is not None]
        shares = np.mean([table[:, seat] for seat, table in enumerate(tables)], axis=0)
        advantages = np.mean([advantage_of(t, seat) for seat, t in enumerate(tables)], axis=0)
        self.shares.add(shares)
        self.advantages.add(advantages.round(12))
        self.turns.add(np.mean([each.turn for each in seatings], axis=0))
        self.games += sum(map(len, tables))
        self.draws += sum(each.draws for each in seatings)
        return np.asarray(shares)

    @property
    def win_rate(self) -> Estimate:
        return self.shares.mean()

    @property
    def advantage(self) -> Estimate:
        """Her win rate minus that of each of the others."""
        return self.advantages.mean()

    @property
    def sign(self) -> int:
        return self.advantage.sign * self.significant

    def to_dict(self) -> dict[str, Any]:
        return {
            "win_rate": self.win_rate.to_dict(),
            "advantage": self.advantage.to_dict(),
            "mean_turn": self.turns.mean().to_dict(),
            "games": self.games,
            "draws": self.draws,
        }


@dataclass
class Restricted:
    """A restricted player against a table of her free self."""

    strategy: str
    restriction: Restriction
    bout: Bout
    changes: Moments  # of her share, from when she is free too
    significant: bool = False

    @property
    def label(self) -> str:
        return f"{self.strategy} {say(self.restriction.label)}"

    @property
    def sign(self) -> int:
        return self.changes.mean().sign * self.significant


class Standings(NamedTuple):
    win_rates: dict[str, Estimate]  # against all the others, in the order given
    bouts: dict[tuple[str, str], Bout]  # by the lone player and the table
    restricted: list[Restricted]

    @property
    def ranking(self) -> list[str]:
        return sorted(self.win_rates, key=lambda name: -self.win_rates[name].estimate)

    def dominates(self, one: str) -> bool | None:
        """Whether she beats every other table, and her own beats every other player."""
        signs = [
            sign
            for other in self.win_rates
            if other != one
            for sign in (self.bouts[one, other].sign, -self.bouts[other, one].sign)
        ]
        if -1 in signs:
            return False
        return True if signs and 0 not in signs else None
