"""Whether some games could have come from a strategy: a rank test. See docs/methods.md."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri

from cards import limits
from cards.akb.playtests import Playtest
from simulator.outcomes import Outcomes

RISK = 0.05
_DRAWS = 1_999
_ROUNDING = 1e-6
# At which a chi-squared test with two degrees of freedom rejects four times in five.
_NONCENTRALITY = 9.63
_INFLUENCE_SPAN = 2 * limits.VALUE + 1


class Scale(NamedTuple):
    """Puts games in order, from a quick or heavy loss up to the quickest win."""

    uses_influence: bool  # to order the losses of one length

    @staticmethod
    def for_games(games: Sequence[Playtest]) -> "Scale":
        """Influence counts only if every loss has it, since the gaps may not fall at random."""
        return Scale(all(game.won or game.final_influence is not None for game in games))

    def of_playtests(self, games: Sequence[Playtest]) -> NDArray[np.int64]:
        rows = [(won, turns, influence or 0) for won, turns, influence in games]
        return self._merit(*np.array(rows, np.int64).T)

    def of_outcomes(self, outcomes: Outcomes, seat: int) -> NDArray[np.int64]:
        won = outcomes.games["winners"] >> seat & 1
        return self._merit(won, outcomes.games["turns"], outcomes.seats["score"][:, seat])

    def _merit(self, won: Any, turns: Any, influence: Any) -> NDArray[np.int64]:
        """Above 0 for a win."""
        spare = (limits.TURNS + 1 - turns) * _INFLUENCE_SPAN
        return np.asarray(np.where(won, spare, influence * self.uses_influence - spare))


class Fit(NamedTuple):
    p_value: float
    lead: float  # of the games over the strategy's, in standard deviations of one game

    @property
    def holds(self) -> bool:
        return self.p_value > RISK


def fit(games: NDArray[np.int64], simulated: NDArray[np.int64]) -> Fit:
    """Do the games rank, among all, as that many drawn at random would? Both are merits."""
    values, shares, scores = _scores(np.concatenate([games, simulated]))
    times = np.rint(shares * (len(games) + len(simulated))).astype(np.int64)
    dealt = np.random.default_rng(0).multivariate_hypergeometric(times, len(games), _DRAWS)
    found = scores[values.searchsorted(games)].sum(axis=0)
    as_far = ((dealt @ scores) ** 2).sum(axis=1) >= (found**2).sum() - _ROUNDING
    return Fit((int(as_far.sum()) + 1) / (_DRAWS + 1), float(found[0]) / len(games))


def games_to_tell(true: NDArray[np.int64], other: NDArray[np.int64]) -> int | None:
    """How many games of `true` reject `other` four times in five. None if they look alike."""
    values, _, scores = _scores(np.concatenate([true, other]))
    first, second = (scores[values.searchsorted(one)].mean(axis=0) for one in (true, other))
    noise = scores.shape[1] * (1 / len(true) + 1 / len(other))
    distance = float(((first - second) ** 2).sum()) - noise
    return math.ceil(_NONCENTRALITY / distance) if distance > 3 * noise else None


def _scores(merits: NDArray[np.int64]) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """Each merit that occurs, its share, and two scores: how high it ranks, and how far out.

    The scores have a mean of 0 and a variance of 1, and are uncorrelated.
    """
    values, times = np.unique(merits, return_counts=True)
    shares = times / len(merits)
    height = ndtri(shares.cumsum() - shares / 2)
    scores = np.zeros((len(values), 2))
    for column in range(min(2, len(values) - 1)):
        score = height ** (column + 1) - shares @ height ** (column + 1)
        score -= scores[:, 0] * (shares @ (score * scores[:, 0]))
        scores[:, column] = score / math.sqrt(shares @ score**2)
    return values, shares, scores
