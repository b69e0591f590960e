"""The solo game, from Python: a pack and a player in, outcomes out."""

from dataclasses import dataclass

import numpy as np

from cards.akb.pack import Pack
from simulator.akb.batch import Batch
from simulator.akb.seat import Player
from simulator.akb.state import Game
from simulator.akb.table import OUTCOME, Replayed, Table
from simulator.outcomes import Outcomes
from simulator.runner import Longs, Seeds


@dataclass(frozen=True)
class Match(Table):
    player: Player

    @property
    def seated(self) -> tuple[Player]:
        return (self.player,)

    def outcomes_of(self, batch: Batch, census: Longs | None) -> Outcomes:
        games, sightings = batch.outcomes.view(OUTCOME)[:, 0], batch.sightings
        return Outcomes(
            batch.numbers,
            games,
            batch.influence,
            sightings if self.sightings else None,
            census,
            searches_cut_short=batch.searches_cut_short,
        )

    def set_table(self, game: Game) -> Game:
        return self.seat_players([game])[0]

    def play_on(self, game: Game, seeds: Seeds, numbers: Longs) -> Outcomes:
        return self.play_at([game], seeds, numbers)


def play_games(pack: Pack, player: Player, seed: int, first: int, count: int) -> Outcomes:
    return Match(pack, player).play(seed, np.arange(first, first + count))


def replay_game(pack: Pack, player: Player, seed: int, number: int) -> Replayed:
    return Match(pack, player).replay(seed, number)
