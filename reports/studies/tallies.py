"""The figures of one variant and of a pair, gathered block by block in constant memory."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from reports.statistics import Counts, Estimate, Moments, wilson
from reports.studies.contest import Contest, Measures
from simulator.runner import Numbers, Runner

PERCENTILES = (10, 25, 50, 75, 90)


class Score:
    """How one variant fares."""

    def __init__(self, contest: Contest) -> None:
        self.last_turn = contest.last_turn
        self.games = 0
        self.wins = 0.0  # a shared win counts in part
        self.turns = Counts()

    def add(self, measures: Measures) -> None:
        self.games += len(measures.share)
        self.wins += float(measures.share.sum())
        self.turns += Counts.of(measures.turn)

    @property
    def win_rate(self) -> Estimate:
        return wilson(self.wins, self.games)

    @property
    def mean_turn(self) -> Estimate:
        return self.turns.mean(1, self.last_turn + 1)

    @property
    def turn_quantiles(self) -> dict[int, int | None]:
        """The turn by which each percentage of all games is won; None if so many never are."""
        turns = {percent: self.turns.quantile(percent / 100) for percent in PERCENTILES}
        return {part: turn if turn <= self.last_turn else None for part, turn in turns.items()}

    def to_dict(self) -> dict[str, Any]:
        return {"win_rate": self.win_rate.to_dict(), "mean_turn": self.mean_turn.to_dict()}


class Change:
    """New minus old, deal by deal. `shares` and `turns` give p-values and other levels."""

    def __init__(self, old: Contest, new: Contest) -> None:
        self.shares = Moments(-1, 1)
        self.turns = Moments(-old.last_turn, new.last_turn)
        self.gained = self.lost = 0  # games in which the first seat's share rose, and fell

    def add(self, old: Measures, new: Measures) -> None:
        shares = new.share - old.share
        self.shares.add(shares)
        self.turns.add(new.turn - old.turn)
        self.gained += int(np.count_nonzero(shares > 0))
        self.lost += int(np.count_nonzero(shares < 0))

    def add_unchanged(self, games: int) -> None:
        """Count games that are known to go alike, without playing them."""
        self.shares.size += games
        self.turns.size += games

    @property
    def games(self) -> int:
        return self.shares.size

    @property
    def flipped(self) -> int:
        return self.gained + self.lost

    @property
    def win_rate(self) -> Estimate:
        return self.shares.mean()

    @property
    def mean_turn(self) -> Estimate:
        return self.turns.mean()

    def to_dict(self) -> dict[str, Any]:
        return {
            "win_rate_change": self.win_rate.to_dict(),
            "mean_turn_change": self.mean_turn.to_dict(),
            "flipped": self.flipped,
        }


def measured(
    contests: Sequence[Contest], numbers: Numbers, runner: Runner
) -> Iterator[list[Measures]]:
    """Every contest on the same deals: for each block, the measures of each."""
    for block in runner.play_paired([contest.variant for contest in contests], numbers):
        yield [each.measure(outcomes) for each, outcomes in zip(contests, block, strict=True)]


def against_first(
    contests: Sequence[Contest], numbers: Numbers, runner: Runner
) -> tuple[list[Score], list[Change]]:
    """Each contest's score, and its change from the first."""
    scores = [Score(contest) for contest in contests]
    changes = [Change(contests[0], contest) for contest in contests]
    for block in measured(contests, numbers, runner):
        for score, change, measures in zip(scores, changes, block, strict=True):
            score.add(measures)
            change.add(block[0], measures)
    return scores, changes
