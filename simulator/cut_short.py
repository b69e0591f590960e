"""Counts the searches for a team that ran out of steps, so that the user can be told."""

from dataclasses import dataclass

import numpy as np

from cards.translation import say
from simulator.outcomes import Outcomes


def cut_short_in(outcomes: Outcomes) -> tuple[int, int]:
    """How many searches, and in how many games."""
    if (by_game := outcomes.searches_cut_short) is None:
        return 0, 0
    return int(by_game.sum()), int(np.count_nonzero(by_game))


@dataclass
class CutShort:
    searches: int = 0
    games: int = 0  # with such a search
    games_played: int = 0

    def add(self, outcomes: Outcomes) -> None:
        searches, games = cut_short_in(outcomes)
        self.searches += searches
        self.games += games
        self.games_played += len(outcomes.games)

    def warning(self) -> str:
        """Empty if every search was finished."""
        if not self.searches:
            return ""
        return say(
            "In {games} of {played} games there were too many possible teams to try them all "
            "(searches cut short: {searches}). The best team found was used, so a job that "
            "could be done may have been taken for impossible.",
            games=f"{self.games:,}",
            played=f"{self.games_played:,}",
            searches=f"{self.searches:,}",
        )
