"""What the master has learnt of a pack: plain numbers, which can be laid out for an edited pack."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from simulator.akb.layout import Layout
from simulator.jit import blank
from simulator.jit.records import ShortFloats, dtype_of
from simulator.runs.manifest import sealed
from strategies.akb.master.inputs import Scales
from strategies.akb.master.network import HIDDEN, Weights
from strategies.akb.master.thoughts import Brain

SCALES = dtype_of(Scales).names or ()
SHARED = dtype_of(Weights).fields["cards"][1] // 4  # type: ignore[index]
STAGES, KNOTS = 16, 24  # of the table that turns values into chances
_EVENT_ROWS = ("in force", "this turn", "next turn")


def flat(weights: Weights, rows: int) -> ShortFloats:
    """The weights that are in use, as one array that shares their memory."""
    return np.asarray(weights).reshape(1).view(np.float32)[: SHARED + rows * HIDDEN]


def row_names(layout: Layout) -> list[str]:
    """In the order of `inputs.list_cards`."""
    pack = layout.pack
    return [
        *(f"events.{card.id} {row}" for card in pack.events for row in _EVENT_ROWS),
        *(f"members.{card.id}" for card in pack.members),
        *(f"{text.table}.{text.card.id} text" for text in layout.texts),
        *(f"jobs.{card.id}" for card in pack.jobs),
    ]


class Course(NamedTuple):
    """A training's length and its deals."""

    share: float = 1.0  # of the usual length
    seed: int = 0  # the same for all that the user has not asked for, so that one serves every run
    games: int | None = None  # in place of the share


@dataclass(frozen=True, eq=False)
class Learnt:
    pack: str  # its hash
    players: int
    scales: Mapping[str, float]
    cards: list[str]  # the name of each row of weights
    weights: ShortFloats
    # For each stage of the game, rising values and then the chance of winning at each.
    calibration: ShortFloats
    trust: float
    games: int  # that it was trained with

    def brain_for(self, layout: Layout) -> Brain:
        """A card that it has never met counts for nothing, beyond what the rules make of it."""
        brain, names = blank(Brain), row_names(layout)
        brain.scales = tuple(self.scales[name] for name in SCALES)  # type: ignore[assignment]
        brain.trust = self.trust
        weights = flat(brain.weights, len(names))
        weights[:SHARED] = self.weights[:SHARED]
        known = dict(zip(self.cards, self.weights[SHARED:].reshape(-1, HIDDEN), strict=True))
        for row, name in zip(weights[SHARED:].reshape(-1, HIDDEN), names, strict=True):
            row[:] = known.get(name, 0)
        return brain

    def chances(self, values: NDArray[Any], turns_left: int) -> NDArray[np.float64]:
        """Of winning, a draw counting half. `turns_left` counts any turn that has begun."""
        stage = stage_of(np.array(turns_left), self.scales["turns"])
        return np.asarray(np.interp(values, *self.calibration.reshape(STAGES, 2, KNOTS)[stage]))

    @cached_property
    def document(self) -> dict[str, Any]:
        arrays = {name: getattr(self, name) for name in ("weights", "calibration")}
        texts = {name: b64encode(one.astype("<f4")).decode() for name, one in arrays.items()}
        about = {"pack": self.pack, "players": self.players, "trust": self.trust}
        about |= {"games": self.games}
        return sealed(about | {"scales": dict(self.scales), "cards": self.cards} | texts)

    @classmethod
    def read(cls, document: Any) -> Self:
        """Raises ValueError, LookupError or TypeError if it is damaged."""
        weights, calibration = (
            np.frombuffer(b64decode(document[name], validate=True), "<f4")
            for name in ("weights", "calibration")
        )
        scales = {name: float(document["scales"][name]) for name in SCALES}
        pack, players = str(document["pack"]), int(document["players"])
        cards, trust = [*map(str, document["cards"])], float(document["trust"])
        learnt = cls(
            pack, players, scales, cards, weights, calibration, trust, int(document["games"])
        )
        sizes = SHARED + HIDDEN * len(learnt.cards), STAGES * 2 * KNOTS
        is_sound = (
            (len(weights), len(calibration)) == sizes
            and 0 <= trust <= 1
            and all(1e-3 <= scale <= 1e9 for scale in scales.values())
            and bool((abs(np.concatenate([weights, calibration])) < 1e4).all())
        )
        if not is_sound or learnt.document != document:
            raise ValueError("damaged")
        return learnt


def stage_of(turns_left: NDArray[Any], turns: float) -> NDArray[np.int64]:
    """The last turns each have a stage, since chances sharpen fastest there."""
    share = np.clip((turns_left - 1) / turns, 0, 1)
    return np.asarray(np.minimum(STAGES * np.sqrt(share), STAGES - 1).astype(np.int64))
