"""How strategies fare on the same deals, with the counts that say why."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from reports.statistics import Counts, Estimate
from reports.studies.contest import Contest, Measures
from reports.studies.tallies import Change, Score
from simulator.outcomes import Outcomes
from simulator.runner import Numbers, Runner

INFLUENCE = "final_influence"
MEASURES = ("win_rate", "mean_turn", INFLUENCE)  # of who plays better, the weightiest first
Pair = tuple[int, int]  # the positions of an old and a new contest


class _Block(NamedTuple):
    measures: Measures
    outcomes: Outcomes


class _Columns:
    """Means of the games' counts, or of their changes. The rules set these no limits."""

    def __init__(self, names: Iterable[str]) -> None:
        self._counts = {name: Counts() for name in (INFLUENCE, *names)}

    def add(self, new: Outcomes, old: Outcomes | None = None) -> None:
        for name in self._counts:
            self._counts[name] += Counts.of(new.games[name] - (old.games[name] if old else 0))

    def means(self, *, signed: bool) -> dict[str, Estimate]:
        means = {}
        for name, seen in self._counts.items():
            reach = max(2 * int(np.abs(seen.values).max()), 1)
            means[name] = seen.mean(-reach if signed else 0, reach)
        return means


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
    p_values: tuple[float, float]  # of the win rate and the finishing turn
    is_nil: bool  # whether every game had the same end and the same counts
    mostly_lost: bool  # by both. A win ends the game, so only then is more influence better.

    def __neg__(self) -> "Gap":
        return self._replace(
            win_rate=-self.win_rate,
            mean_turn=-self.mean_turn,
            final_influence=-self.final_influence,
            per_game={name: -change for name, change in self.per_game.items()},
        )

    def lead(self, trusted: Collection[str] = MEASURES) -> tuple[str, int] | None:
        """The first measure that clearly differs, with 1 if this side is the better, else -1."""
        influence = self.final_influence.sign if self.mostly_lost else 0
        signs = zip(MEASURES, (self.win_rate.sign, -self.mean_turn.sign, influence), strict=True)
        return next(((name, sign) for name, sign in signs if sign and name in trusted), None)

    def to_dict(self) -> dict[str, Any]:
        return {
            "win_rate_change": self.win_rate.to_dict(),
            "mean_turn_change": self.mean_turn.to_dict(),
            "final_influence_change": self.final_influence.to_dict(),
            "per_game_change": _as_dicts(self.per_game),
            "flipped": self.flipped,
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
        _gap(change, columns, [records[side].score for side in pair])
        for (change, columns), pair in zip(changes, pairs, strict=True)
    ]
    return records, gaps


def _record(score: Score, columns: _Columns) -> Record:
    means = columns.means(signed=False)
    return Record(score, means.pop(INFLUENCE), means)


def _gap(change: Change, columns: _Columns, sides: Sequence[Score]) -> Gap:
    means = columns.means(signed=True)
    is_nil = change.is_nil and not any(mean.estimate for mean in means.values())
    return Gap(
        change.win_rate,
        change.mean_turn,
        means.pop(INFLUENCE),
        means,
        change.flipped,
        (change.shares.p_value(), change.turns.p_value()),
        is_nil,
        mostly_lost=all(side.win_rate.estimate < 0.5 for side in sides),
    )


def _as_dicts(estimates: dict[str, Estimate]) -> dict[str, dict[str, float]]:
    return {name: estimate.to_dict() for name, estimate in estimates.items()}
