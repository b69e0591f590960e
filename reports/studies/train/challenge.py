"""One player against a fixed table, taking each seat in turn."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reports.scenario import Scenario
from simulator.outcomes import Outcomes, as_records
from simulator.runner import Longs, Playable, Seeds


@dataclass(frozen=True)
class Challenge(Scenario):
    """In game n at a table of k, the first player has seat n mod k.

    The outcomes still list that player first, so they read as those of any scenario.
    """

    @cached_property
    def match(self) -> Playable:
        orders = (_order(seat, self.seats) for seat in range(self.seats))
        return _EachSeat(
            [self.spec.match([self.players[who] for who in order]) for order in orders]
        )


def _order(seat: int, seats: int) -> list[int]:
    """Who sits in each seat, when the first player has this one."""
    return [*range(1, seat + 1), 0, *range(seat + 1, seats)]


@dataclass(frozen=True)
class _EachSeat:
    matches: list[Playable]  # by the first player's seat

    @property
    def is_plain_python(self) -> bool:
        return any(getattr(match, "is_plain_python", False) for match in self.matches)

    def prepare(self) -> None:
        for match in self.matches:
            match.prepare()

    def play(self, seeds: Seeds, numbers: Longs, stop: Longs, /) -> Outcomes:
        seats = len(self.matches)
        winners, turns, cut_short = np.zeros((3, len(numbers)), np.int64)
        final = np.zeros((len(numbers), seats), np.int32)
        for seat, match in enumerate(self.matches):
            if (rows := numbers % seats == seat).any():
                played, order = match.play(seeds, numbers[rows], stop), _order(seat, seats)
                won = played.games["winners"]
                winners[rows] = sum((won >> at & 1) << who for at, who in enumerate(order))
                turns[rows] = played.games["turns"]
                final[np.ix_(rows, order)] = played.scores[:, -1]
                if played.searches_cut_short is not None:
                    cut_short[rows] = played.searches_cut_short
        games, by_seat = as_records(winners=winners, turns=turns), as_records(score=final)
        return Outcomes(numbers, games, by_seat, final[:, None], searches_cut_short=cut_short)
