"""Whether an edit means the same to two strategies.

They disagree if it clearly matters to one, and clearly does under a third as much to the other, or
the opposite. A bot that wins nearly always has little room to move, so for one player this must
show both in the odds of winning and in the finishing turn, and never in points.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from reports.statistics import Estimate, discoveries, log_odds, upper_tail

Agreement = Literal["agree", "disagree", "unchecked"]

_MUCH_LESS = 1 / 3
_LOOKS = 4  # either strategy may be the one that is moved, and in either direction
_NEAR_CERTAIN = 0.005  # beyond it, odds cannot be measured


class Effect(NamedTuple):
    """Of one edit on one strategy."""

    wins: Estimate  # the change in the judged metric
    turns: Estimate
    old_win_rate: float

    @property
    def log_odds(self) -> Estimate | None:
        """The change in them. None if the game is as good as certain both ways."""
        old, new = self.old_win_rate, self.old_win_rate + self.wins.estimate
        if max(old, new) < _NEAR_CERTAIN or min(old, new) > 1 - _NEAR_CERTAIN:
            return None
        return Estimate(*(log_odds(old + end) - log_odds(old) for end in self.wins))


class Conflict(NamedTuple):
    metric: Literal["wins", "turns"]  # which shows it best
    matters_to: Literal["first", "rival", "both"]  # both: in opposite directions


class Opinion(NamedTuple):
    agreement: Agreement = "unchecked"
    conflict: Conflict | None = None


def opinions_of(pairs: Sequence[tuple[Effect, Effect]], is_race: bool) -> list[Opinion]:
    """Each pair is the first strategy's and the rival's. False disagreements are kept to 5%."""
    tests = [_likeliest_conflict(first, rival, is_race) for first, rival in pairs]
    real = discoveries([p_value for p_value, _ in tests])
    return [
        Opinion("disagree", conflict) if is_real else Opinion(_short_of_conflict(*pair))
        for pair, (_, conflict), is_real in zip(pairs, tests, real, strict=True)
    ]


def _likeliest_conflict(first: Effect, rival: Effect, is_race: bool) -> tuple[float, Conflict]:
    candidates: list[tuple[float, Conflict]] = []
    for moved, other in ((first, rival), (rival, first)):
        by_turns = _much_less(other.turns, moved.turns)
        if is_race:
            odds = other.log_odds, moved.log_odds
            by_odds = _much_less(odds[0], odds[1]) if odds[0] and odds[1] else 0
            p_values = {"wins" if moved.wins.sign else "turns": max(by_turns, by_odds)}
        else:  # the seats' balance and the length are two questions
            p_values = {"wins": 2 * _much_less(other.wins, moved.wins), "turns": 2 * by_turns}
        for metric, p_value in p_values.items():
            is_opposite = getattr(moved, metric).sign * getattr(other, metric).sign < 0
            who = "both" if is_opposite else "first" if moved is first else "rival"
            candidates.append((min(_LOOKS * p_value, 1), Conflict._make((metric, who))))
    return min(candidates)


def _much_less(small: Estimate, large: Estimate) -> float:
    """The p-value against: `large` is nil, or `small` goes at least a third as far its way.

    The two are taken as independent. Sharing deals only makes their difference surer than that.
    """
    if not large.estimate:
        return 1.0
    shortfall = _MUCH_LESS * abs(large.estimate) - math.copysign(1, large.estimate) * small.estimate
    error = math.hypot(_MUCH_LESS * large.error, small.error)
    return max(upper_tail(shortfall / error), upper_tail(abs(large.estimate) / large.error))


def _short_of_conflict(first: Effect, rival: Effect) -> Agreement:
    """Where only one of them shows an effect, the other had too few games to confirm or deny it."""
    signs = [(first.wins.sign, rival.wins.sign), (first.turns.sign, rival.turns.sign)]
    if any(one * other > 0 for one, other in signs) or not any(map(any, signs)):
        return "agree"
    return "unchecked"
