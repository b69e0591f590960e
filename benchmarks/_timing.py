"""How fast games are played, on one thread and by the processor's clock."""

import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from simulator.runner import Playable

Plays = Callable[[range], int]  # plays those games, and counts their decisions


class ChunkSizer(NamedTuple):
    games: float  # a second
    decisions: float


def compiled(match: Playable) -> Plays:
    match.prepare()
    stop = np.zeros(1, np.int64)
    return lambda numbers: int(match.play(0, np.array(numbers), stop).games["decisions"].sum())


def pace_of(play: Plays, least_seconds: float) -> ChunkSizer:
    games, decisions, size, start = 0, 0, 1, time.process_time()
    while (seconds := time.process_time() - start) < least_seconds:
        decisions += play(range(games, games + size))
        games, size = games + size, min(4 * size, 512)
    return ChunkSizer(games / seconds, decisions / seconds)


def games_per_second(match: Playable) -> float:
    return pace_of(compiled(match), 0.3).games
