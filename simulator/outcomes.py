"""What a batch of games comes to, whichever game was played."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any

import numpy as np
from numpy.typing import NDArray


class Sighting(IntEnum):
    """How far a card came into one game."""

    NONE = 0  # the game is the same without it, unless the player counts cards
    NEAR = auto()  # it did not come up, but may have mattered
    SEEN = auto()
    OPENING = auto()  # seen, and at set-up


@dataclass(frozen=True)
class Outcomes:
    numbers: NDArray[np.int64]
    games: NDArray[Any]  # a record for each game: `won`, `turns`, `final_influence` and counts
    influence: NDArray[np.int32]  # by game and turn; after a game's end, its final influence
    # Only on request.
    sightings: NDArray[np.int8] | None = None  # by game and card
    census: NDArray[np.int64] | None = None  # a watcher's counts, summed over the games


def joined(parts: Sequence[Outcomes]) -> Outcomes:
    sightings = [part.sightings for part in parts if part.sightings is not None]
    counts = [part.census for part in parts if part.census is not None]
    return Outcomes(
        np.concatenate([part.numbers for part in parts]),
        np.concatenate([part.games for part in parts]),
        np.concatenate([part.influence for part in parts]),
        np.concatenate(sightings) if sightings else None,
        np.sum(counts, axis=0) if counts else None,
    )
