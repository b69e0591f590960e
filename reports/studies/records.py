"""How strategies fare on the same deals, with the counts that say why."""

from collections.abc import Collection, Iterable, Sequence
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from reports.statistics import Estimate, Moments, discoveries
from reports.studies.contest import Contest, Measures
from reports.studies.tallies import Change, Score
from simulator.outcomes import Outcomes
from simulator.runner import Numbers, Runner

INFLUENCE = "final_influence"
MEASURES = ("win_rate", "mean_turn", INFLUENCE)  # of who plays better, the weightiest first
_SELDOM = 0.1
Pair = tuple[int, int]  # the positions of an old and a new contest


class _Block(NamedTuple):
    measures: Measures
    outcomes: Outcomes


class _Columns:
    """Means of the games' counts, or of their changes."""

    def __init__(self, names: Iterable[str]) -> None:
        self.moments = {name: Moments(0, 1) for name in (INFLUENCE, *names)}

    def add(self, new: Outcomes, old: Outcomes | None = None) -> None:
        for name, moments in self.moments.items():
            values = new.games[name] - (old.games[name] if old else 0)
            moments.add(values)
            # The rules set no limits, so allow for games with twice the most that was seen.
            moments.highest = max(moments.highest, 2 * int(np.abs(values).max()))
            if old or moments.lowest or values.min() < 0:
                moments.lowest = -moments.highest

    def means(self) -> dict[str, Estimate]:
        return {name: moments.mean() for name, moments in self.moments.items()}


class Record(NamedTuple):
    """How one strategy fared."""

    score: Score
    final_influence: Estimate
    per_game: dict[str, Estimate]

    @property
    def rank(self) -> tuple[float, ...]:
        """A key that sorts the best first."""
        return -self.score.wins, self.score.turns.total, -self.final_influence.estimate

    def to_dict(self) -> dict[str, Any]:
        return self.score.to_dict() | {
            "final_influence": self.final_influence.to_dict(),
            "per_game": _as_dicts(self.per_game),
        }


class Gap(NamedTuple):
    """One strategy minus another, deal by deal."""

    win_rate: Estimate
    mean_turn: Estimate
    final_influence: Estimate
    per_game: dict[str, Estimate]
    flipped: int
    p_values: tuple[float, ...]  # by measure
    is_nil: bool  # whether every game had the same end and the same counts
    seldom_won: bool  # by both. A win ends the game, so only then is more influence better.
    is_race: bool  # or else an earlier end is no better, and more influence always is
    trusted: Collection[str] = MEASURES  # those in which a clear difference is believed

    def __neg__(self) -> "Gap":
        return self._replace(
            win_rate=-self.win_rate,
            mean_turn=-self.mean_turn,
            final_influence=-self.final_influence,
            per_game={name: -change for name, change in self.per_game.items()},
        )

    def lead(self) -> tuple[str, int] | None:
        """The first measure that clearly differs, with 1 if this side is the better, else -1."""
        influence = self.final_influence.sign if self.seldom_won or not self.is_race else 0
        sooner = -self.mean_turn.sign * self.is_race
        signs = zip(MEASURES, (self.win_rate.sign, sooner, influence), strict=True)
        return next(((name, sign) for name, sign in signs if sign and name in self.trusted), None)

    def to_dict(self) -> dict[str, Any]:
        return {
            "win_rate_change": self.win_rate.to_dict(),
            "mean_turn_change": self.mean_turn.to_dict(),
            "final_influence_change": self.final_influence.to_dict(),
            "per_game_change": _as_dicts(self.per_game),
            "flipped": self.flipped,
            "significant": "win_rate" in self.trusted,
            "mean_turn_significant": "mean_turn" in self.trusted,
        }


def play_out(
    contests: Sequence[Contest],
    pairs: Sequence[Pair],
    numbers: Numbers,
    runner: Runner,
    counted: Collection[str] = (),
) -> tuple[list[Record], list[Gap]]:
    """Each contest's record and each pair's gap. `counted` names columns of the outcomes."""
    scores = [(Score(contest), _Columns(counted)) for contest in contests]
    changes = [(Change(contests[old], contests[new]), _Columns(counted)) for old, new in pairs]
    for played in runner.play_paired([contest.variant for contest in contests], numbers):
        blocks = [_Block(c.measure(o), o) for c, o in zip(contests, played, strict=True)]
        for (score, columns), block in zip(scores, blocks, strict=True):
            score.add(block.measures)
            columns.add(block.outcomes)
        for (change, columns), (old, new) in zip(changes, pairs, strict=True):
            change.add(blocks[old].measures, blocks[new].measures)
            columns.add(blocks[new].outcomes, blocks[old].outcomes)
    records = [_record(*each) for each in scores]
    gaps = [
        _gap(change, columns, [records[side].score for side in pair], contests[0].IS_RACE)
        for (change, columns), pair in zip(changes, pairs, strict=True)
    ]
    return records, gaps


def among_many(gaps: Sequence[Gap]) -> list[Gap]:
    """The same gaps, trusted only where luck is unlikely even though so many were looked at."""
    columns = zip(*(gap.p_values for gap in gaps), strict=True)
    real = zip(*map(discoveries, columns), strict=True)
    return [
        gap._replace(trusted=tuple(compress(MEASURES, which)))
        for gap, which in zip(gaps, real, strict=True)
    ]


def _record(score: Score, columns: _Columns) -> Record:
    means = columns.means()
    return Record(score, means.pop(INFLUENCE), means)


def _gap(change: Change, columns: _Columns, sides: Sequence[Score], is_race: bool) -> Gap:
    means = columns.means()
    is_nil = change.is_nil and not any(moments.squares for moments in columns.moments.values())
    return Gap(
        change.win_rate,
        change.mean_turn,
        means.pop(INFLUENCE),
        means,
        change.flipped,
        tuple(each.p_value() for each in (change.shares, change.turns, columns.moments[INFLUENCE])),
        is_nil,
        seldom_won=all(side.win_rate.estimate < _SELDOM for side in sides),
        is_race=is_race,
    )


def _as_dicts(estimates: dict[str, Estimate]) -> dict[str, dict[str, float]]:
    return {name: estimate.to_dict() for name, estimate in estimates.items()}
