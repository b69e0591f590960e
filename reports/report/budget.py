"""How many deals a report plays. It depends on the pack and the players, never on the clock."""

from typing import NamedTuple

import numpy as np

from reports.studies.contest import Contest
from reports.studies.impact.box import Box
from simulator.outcomes import Sighting
from simulator.runner import Runner

DEEP = 100  # times as many games, for intervals a tenth as wide
_SECONDS, _CARDS_SECONDS = 80, 110  # of one core, as `Field.cost` reckons them
_FEWEST, _MOST = 20, 20_000
_TRIAL_GAMES = 20


class Budget(NamedTuple):
    games: int | None = None  # as the user fixed them
    deep: bool = False

    def deals(self, cost: float) -> int:
        """For the studies but `impact`, which between them take `cost` seconds over one deal."""
        return self._affordable(_SECONDS / cost)

    def deals_for_cards(self, cost: float, most: int) -> int:
        return min(self._affordable(_CARDS_SECONDS / cost), most)

    def _affordable(self, deals: float) -> int:
        usual = min(max(int(deals), _FEWEST), _MOST)
        return self.games or round(usual, 2 - len(str(usual))) * (DEEP if self.deep else 1)


def plays_of_a_deal(contest: Contest, box: Box, cards: int, runner: Runner) -> float:
    """In `impact`: once with every card, and again without each one that came into it."""
    if any(player.counts_cards for player in contest.players):
        return 1 + cards
    (trial,) = runner.play(box.watched(contest), contest.seed, range(_TRIAL_GAMES))
    assert trial.sightings is not None
    return 1 + int(np.count_nonzero(trial.sightings != Sighting.NONE)) / _TRIAL_GAMES
