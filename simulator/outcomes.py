"""What a batch of games comes to, whichever game was played."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Outcomes:
    numbers: NDArray[np.int64]
    games: NDArray[Any]  # a record for each game: `won`, `turns`, `final_influence` and counts
    influence: NDArray[np.int32]  # by game and turn; after a game's end, its final influence
