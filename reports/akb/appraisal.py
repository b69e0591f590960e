"""The master looks on at any strategy's games, and values each seat's position between turns."""

import numpy as np
from numpy.typing import NDArray

from cards.akb.pack import Pack
from simulator.akb.match import Match
from strategies.akb.master.homework import learnt_by
from strategies.learning import Course, learns
from strategies.loading import load_strategy

# Of a whole training. Judging who is ahead is learnt far sooner than playing well.
USUAL_TRAINING, LEAST_TRAINING = 0.1, 0.004


def values_in(
    home: Pack, effort: float, match: Match, seed: int, numbers: range
) -> NDArray[np.float64]:
    """By game, turn and seat, and 0 once a game is over. A master that plays is its own judge."""
    from strategies.akb.master.training import Desk  # which most commands never need

    player, seats = match.players[0], len(match.players)
    course = Course(min(max(USUAL_TRAINING * effort, LEAST_TRAINING), 1))
    if learns(player):
        learnt = learnt_by(player, match.pack, seats)
    else:
        learnt = load_strategy("master").taught(home, seats, course).learnt
    values = Desk(match, learnt.brain_for(match.layout)).play(seed, numbers).values
    return np.nan_to_num(values).reshape(len(numbers), seats, -1).swapaxes(1, 2)
