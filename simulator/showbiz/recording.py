"""Plays games with their journals kept."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from simulator.journal import GAME_ENDS, LINE_WIDTH
from simulator.outcomes import Outcomes, joined
from simulator.player import thread_local_record
from simulator.runner import Longs, Seeds
from simulator.showbiz.journal import Entry
from simulator.showbiz.match import Match
from simulator.showbiz.state import Game


@dataclass(frozen=True)
class RecordedMatch(Match):
    """The same games, whose outcomes also have their `journal`. Set-up counts as round 1."""

    def play(self, seeds: Seeds, numbers: Longs, stop: Longs | None = None) -> Outcomes:
        game = self._seat_players(thread_local_record(Game, "recorded"))
        played = [self._play_at(game, seeds, numbers[:0], stop)]
        journals = [np.zeros((0, LINE_WIDTH), np.int32)]
        for number in numbers.tolist():
            if stop is not None and stop[0]:
                break
            outcomes, lines = self._recorded(game, seeds, number)
            played.append(outcomes)
            journals.append(_widened(lines))
        return replace(joined(played), journal=np.concatenate(journals))


def _widened(lines: NDArray[np.int32]) -> NDArray[np.int32]:
    """Every line is about a seat."""
    lines = np.vstack([lines, np.array([GAME_ENDS, 0, 0, 0], np.int32)])
    rounds = np.maximum(np.cumsum(lines[:, 0] == Entry.ROUND, dtype=np.int32), 1)
    return np.column_stack([lines, lines[:, 1], rounds])
