"""One player against a fixed table, seen as a contest of her own."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from reports.studies.contest import Contest, Measures
from reports.studies.rivalry import lead_of, shares_of
from reports.terms import Terms
from simulator.outcomes import Outcomes, as_records
from simulator.runner import Longs, Playable, Seeds


@dataclass(frozen=True)
class Challenge(Contest):
    """In game n of a table of k, she has seat n mod k. Her `final_influence` is her lead."""

    IS_RACE: ClassVar[bool] = False

    table: Contest  # the others have all its seats but the first

    @classmethod
    def at(cls, table: Contest) -> Self:
        return cls(table.pack, table.players[:1], table.seed, table)

    @property
    def opponent(self) -> str:
        return ", ".join(dict.fromkeys(player.name for player in self.table.players[1:]))

    @cached_property
    def match(self) -> Playable:
        return _EachSeat([seating.match for seating in self._seatings])

    @property
    def last_turn(self) -> int:
        return self.table.last_turn

    @property
    def terms(self) -> Terms:
        return self.table.terms

    def measure(self, outcomes: Outcomes) -> Measures:
        seats = self.table.seats
        shares = shares_of(outcomes.games["winners"], seats)
        hers = shares[np.arange(len(shares)), outcomes.numbers % seats]
        return Measures(hers, outcomes.games["turns"])

    def story(self, number: int) -> list[str]:
        return self._seatings[number % self.table.seats].story(number)

    @cached_property
    def _seatings(self) -> list[Contest]:
        others = self.table.players[1:]
        orders = ((*others[:at], *self.players, *others[at:]) for at in range(self.table.seats))
        return [self.table.with_players(order) for order in orders]


@dataclass(frozen=True)
class _EachSeat:
    matches: list[Playable]  # by her seat

    @property
    def is_plain_python(self) -> bool:
        return any(getattr(match, "is_plain_python", False) for match in self.matches)

    def prepare(self) -> None:
        for match in self.matches:
            match.prepare()

    def play(self, seeds: Seeds, numbers: Longs, stop: Longs, /) -> Outcomes:
        winners, turns, leads = np.zeros((3, len(numbers)), np.int64)
        for seat, match in enumerate(self.matches):
            if (hers := numbers % len(self.matches) == seat).any():
                played = match.play(seeds, numbers[hers], stop)
                winners[hers], turns[hers] = played.games["winners"], played.games["turns"]
                leads[hers] = lead_of(seat, played.influence[:, -1:])[:, 0]
        games = as_records(winners=winners, turns=turns, final_influence=leads)
        return Outcomes(numbers, games, leads[:, None].astype(np.int32))
