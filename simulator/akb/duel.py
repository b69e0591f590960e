"""The two-player game, from Python: a pack and two players in, outcomes out."""

from dataclasses import dataclass

import numpy as np

from simulator.akb.batch import NEVER, Batch
from simulator.akb.seat import Player
from simulator.akb.table import OUTCOME, Table
from simulator.outcomes import Outcomes, as_records
from simulator.runner import Longs

_SEATS_COUNTS = (
    "injuries",
    "retirements",
    "graduations",
    "jobs_done",
    "jobs_failed",
    "singles_done",
)


@dataclass(frozen=True)
class Duel(Table):
    players: tuple[Player, Player]

    @property
    def seated(self) -> tuple[Player, Player]:
        return self.players

    def outcomes_of(self, batch: Batch, census: Longs | None) -> Outcomes:
        count = len(batch.numbers)
        rows = batch.outcomes.view(OUTCOME).reshape(count, 2)
        first, second = rows["final_influence"].T
        games = as_records(
            winners=(first > second) | (second > first) << 1,
            turns=rows["turns"][:, 0],
            decisions=rows["decisions"].sum(axis=1),
            target_reached=rows["won"].max(axis=1),
            jobs_unclaimed=rows["jobs_declined"].max(axis=1),
        )
        seats = as_records(
            score=rows["final_influence"], **{name: rows[name] for name in _SEATS_COUNTS}
        )
        by_seat = batch.influence.reshape(count, 2, self.pack.rules.turns)
        influence = np.ascontiguousarray(by_seat.swapaxes(1, 2))
        sightings = receivers = None
        if self.sightings:
            sightings = batch.sightings.reshape(count, 2, len(self.cards)).max(axis=1)
            drawn = batch.first_drawn.reshape(count, 2, len(self.cards))
            receivers = np.where(drawn.min(axis=1) == NEVER, -1, drawn.argmin(axis=1)).astype(
                np.int8
            )
        return Outcomes(
            batch.numbers,
            games,
            influence,
            sightings,
            census,
            seats,
            receivers,
            batch.searches_cut_short,
        )
