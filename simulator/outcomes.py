"""What a batch of games comes to, whichever game was played and however many played it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any

import numpy as np
from numpy.typing import NDArray

Columns = dict[str, NDArray[Any]]


class Sighting(IntEnum):
    """How far a card came into one game."""

    NONE = 0  # the game is the same without it, unless the player counts cards
    NEAR = auto()  # it did not come up, but may have mattered
    SEEN = auto()
    OPENING = auto()  # seen, and at set-up


@dataclass(frozen=True)
class Outcomes:
    numbers: NDArray[np.int64]
    # A record by game: `winners` (a bit for each such seat), `turns`, `decisions` and counts.
    games: NDArray[Any]
    seats: NDArray[Any]  # a record by game and seat: `score` and counts
    scores: NDArray[np.int32]  # by game, turn and seat; after a game's end, the final score
    # Only on request.
    sightings: NDArray[np.int8] | None = None  # by game and card
    receivers: NDArray[np.int8] | None = None  # with sightings: who first got each card, or -1
    census: NDArray[np.int64] | None = None  # a watcher's counts, summed over the games
    journal: NDArray[np.int32] | None = None  # every game's lines, as `simulator/journal.py` says
    # By game, where strategies search. It is no part of a game's record, or of a digest.
    searches_cut_short: NDArray[np.int64] | None = None

    @property
    def players(self) -> int:
        return int(self.seats.shape[1])

    def count(self, name: str) -> NDArray[Any]:
        """By game: a count of the whole table, or else of the first seat."""
        return self.games[name] if name in _names_of(self.games) else self.seats[name][:, 0]


def joined(parts: Sequence[Outcomes]) -> Outcomes:
    whole: dict[str, Any] = {}
    for name, first in vars(parts[0]).items():
        if first is not None:
            pieces = [getattr(part, name) for part in parts]
            whole[name] = np.sum(pieces, axis=0) if name == "census" else np.concatenate(pieces)
    return Outcomes(**whole)


def rows_of(outcomes: Outcomes, rows: slice | NDArray[np.bool_]) -> Outcomes:
    """Some of the games, without the census or the journal of all."""
    by_game = vars(outcomes) | {"census": None, "journal": None}
    return Outcomes(**{name: each[rows] for name, each in by_game.items() if each is not None})


def as_records(**columns: NDArray[Any]) -> NDArray[Any]:
    """Columns of one shape, as records of whole numbers."""
    table = np.stack(list(columns.values()), axis=-1).astype(np.int64)
    return table.view([(name, np.int64) for name in columns])[..., 0]


def of_seat(seat: int, name: str) -> str:
    """The name of a seat's column in a table of games. Users count seats from 1."""
    return f"seat_{seat + 1}_{name}"


def flattened(outcomes: Outcomes) -> Columns:
    """The records as users' tables have them. A lone player's columns name no seat."""
    games = {name: outcomes.games[name] for name in _names_of(outcomes.games)}
    seats = [{name: seat[name] for name in _names_of(seat)} for seat in outcomes.seats.T]
    if len(seats) > 1:
        by_seat = enumerate(seats)
        return games | {of_seat(at, name): seat[name] for at, seat in by_seat for name in seat}
    ending = {"won": games.pop("winners"), "turns": games.pop("turns")}
    return ending | {"final_influence": seats[0].pop("score")} | seats[0] | games


def unflattened(columns: Mapping[str, NDArray[Any]]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The records of the games and of their seats."""
    rest = dict(columns)
    if "won" in rest:
        games = {"winners": rest.pop("won"), "turns": rest.pop("turns")}
        games["decisions"] = rest.pop("decisions")
        return as_records(**games), as_records(score=rest.pop("final_influence"), **rest)[:, None]
    seats: list[NDArray[Any]] = []
    while of_seat(len(seats), "score") in rest:
        prefix = of_seat(len(seats), "")
        names = [name for name in rest if name.startswith(prefix)]
        seats.append(as_records(**{name.removeprefix(prefix): rest.pop(name) for name in names}))
    return as_records(**rest), np.stack(seats, axis=1)


def _names_of(records: NDArray[Any]) -> tuple[str, ...]:
    return records.dtype.names or ()
