"""Gradient descent for the network: Adam, along the axes in which each layer's gradient varies.

That is SOAP (Vyas and others, 2024). The inputs are correlated, and plain Adam needs many times
the games to learn a small effect, such as one member's fatigue, beside a large one.
"""

import math
from collections.abc import Sequence

import numpy as np

from simulator.jit.records import ShortFloats
from strategies.akb.master.network import CONTEXT, HIDDEN, JOINED, PERSON_INPUTS, UNITS

MOMENTUM, STEADINESS = 0.9, 0.995  # Adam's two decay rates
STEPS_ON_SAME_AXES = 40
# In the order of `Weights`. The cards' rows follow, and each is met too seldom to have axes.
_LAYERS = (PERSON_INPUTS + CONTEXT, UNITS), (JOINED, HIDDEN), (HIDDEN + JOINED, 1)


class Descent:
    def __init__(self, weights: ShortFloats) -> None:
        self._weights, self._steps = weights, 0
        self._ends = np.cumsum([rows * columns for rows, columns in _LAYERS])
        self._layers = [*map(_Layer, _LAYERS), _Adam((len(weights) - self._ends[-1],))]

    def step(self, gradients: Sequence[ShortFloats], size: float) -> None:
        """It takes the gradients, and leaves them at 0."""
        parts = np.split(np.sum(gradients, axis=0, dtype=np.float64), self._ends)
        for gradient in gradients:
            gradient[:] = 0
        moves = [one.move(part, self._steps) for one, part in zip(self._layers, parts, strict=True)]
        self._steps += 1
        self._weights -= size * math.sqrt(1 - STEADINESS**self._steps) * np.concatenate(moves)


class _Adam:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self._mean, self._square = np.zeros((2, *shape))

    def move(self, gradient: ShortFloats, steps: int) -> ShortFloats:
        self._mean += (1 - MOMENTUM) * (gradient - self._mean)
        self._square += (1 - STEADINESS) * (gradient * gradient - self._square)
        # The floors also keep the numbers clear of denormals, which are slow.
        self._square, self._mean = np.maximum(self._square, 1e-8), self._mean + 1e-12
        return self._mean / np.sqrt(self._square)


class _Layer(_Adam):
    def __init__(self, shape: tuple[int, int]) -> None:
        super().__init__(shape)
        self._spreads = [np.zeros((size, size)) for size in shape]  # of the rows and the columns
        self._axes = [np.eye(size) for size in shape]

    def move(self, gradient: ShortFloats, steps: int) -> ShortFloats:
        gradient = gradient.reshape(self._mean.shape)
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread += (1 - STEADINESS) * (side @ side.T - spread)
        if steps and steps % STEPS_ON_SAME_AXES == 0:
            self._turn()
        rows, columns = self._axes
        return (rows @ super().move(rows.T @ gradient @ columns, steps) @ columns.T).ravel()

    def _turn(self) -> None:
        axes = [np.linalg.eigh(spread).eigenvectors for spread in self._spreads]
        rows, columns = (new.T @ old for new, old in zip(axes, self._axes, strict=True))
        self._mean = rows @ self._mean @ columns.T
        self._square = rows**2 @ self._square @ columns.T**2
        self._axes = axes
