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
    # A record for each game, with `turns`, `decisions` and the game's own counts. It has `won`
    # and `final_influence` for one player, and for several `winners`: a bit for each such seat.
    games: NDArray[Any]
    # By game and turn, and with several players by seat. After a game's end, the final score.
    influence: NDArray[np.int32]
    # Only on request.
    sightings: NDArray[np.int8] | None = None  # by game and card
    census: NDArray[np.int64] | None = None  # a watcher's counts, summed over the games
    # Only with several players.
    seats: NDArray[Any] | None = None  # a record by game and seat: `score`, and counts
    receivers: NDArray[np.int8] | None = None  # with sightings: who first got each card, or -1
    # By game, where strategies search. It is no part of a game's record, or of a digest.
    searches_cut_short: NDArray[np.int64] | None = None


def joined(parts: Sequence[Outcomes]) -> Outcomes:
    whole: dict[str, Any] = {}
    for name, first in vars(parts[0]).items():
        if first is not None:
            pieces = [getattr(part, name) for part in parts]
            whole[name] = np.sum(pieces, axis=0) if name == "census" else np.concatenate(pieces)
    return Outcomes(**whole)


def rows_of(outcomes: Outcomes, rows: slice | NDArray[np.bool_]) -> Outcomes:
    """Some of the games, without the census of all."""
    by_game = {name: each for name, each in vars(outcomes).items() if name != "census"}
    return Outcomes(**{name: each[rows] for name, each in by_game.items() if each is not None})


def of_seat(seat: int, name: str) -> str:
    """The name of a seat's column in a table of games. Users count seats from 1."""
    return f"seat_{seat + 1}_{name}"


def columns_of(outcomes: Outcomes) -> dict[str, NDArray[Any]]:
    """The records of the games and of their seats, side by side."""
    columns = {name: outcomes.games[name] for name in outcomes.games.dtype.names or ()}
    for seat, records in enumerate(() if outcomes.seats is None else outcomes.seats.T):
        columns |= {of_seat(seat, name): records[name] for name in records.dtype.names}
    return columns


def as_records(**columns: NDArray[Any]) -> NDArray[Any]:
    """Columns of one shape, as records of whole numbers."""
    table = np.stack(list(columns.values()), axis=-1).astype(np.int64)
    return table.view([(name, np.int64) for name in columns])[..., 0]
