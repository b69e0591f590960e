"""The figures of one variant and of a pair, gathered block by block in constant memory."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from cards.messages import say
from reports.statistics import Counts, Estimate, Moments, discoveries, wilson
from reports.studies.contest import Contest, Measures, advantage_range
from reports.wording import direction_in_words
from simulator.runner import BLOCK, Numbers, Runner

PERCENTILES = (10, 25, 50, 75, 90)
_USUAL_TOTAL = 1_500_000
_MOST_SIDE_BY_SIDE = 8
_MOST_BLOCKS_KEPT = 250


class Score:
    """How one variant fares."""

    is_mixed = False  # whether the seats have different strategies

    def __init__(self, contest: Contest) -> None:
        self.last_turn, self.calendar = contest.last_turn, contest.calendar
        self.has_seats, self.is_mixed = contest.seats > 1, not contest.has_one_strategy
        self.games = self.draws = 0
        self.wins = 0.0  # a shared win counts in part
        self.turns = Counts()
        self._latest = contest.latest_finish
        self.advantages = Moments(*advantage_range(contest.seats))

    def add(self, measures: Measures) -> None:
        self.games += len(measures.share)
        self.wins += float(measures.share.sum())
        self.turns += Counts.of(measures.turn)
        if measures.by_seat is not None:
            self.advantages.add(measures.advantage)
            self.draws += measures.draws

    @property
    def win_rate(self) -> Estimate:
        return wilson(self.wins, self.games)

    @property
    def mean_turn(self) -> Estimate:
        return self.turns.mean(1, self._latest)

    @property
    def advantage(self) -> Estimate:
        """The first seat's, if there are several."""
        return self.advantages.mean()

    @property
    def is_often_undecided(self) -> bool:
        """A table at which nobody wins would otherwise look perfectly fair."""
        return 10 * self.draws > self.games

    @property
    def winning_turns(self) -> Counts:
        won = self.turns.values <= self.last_turn
        return Counts(self.turns.values[won], self.turns.times[won])

    @property
    def turn_quantiles(self) -> dict[int, int | None]:
        """The turn by which each percentage of all games is won; None if so many never are."""
        turns = {percent: self.turns.quantile(percent / 100) for percent in PERCENTILES}
        return {part: turn if turn <= self.last_turn else None for part, turn in turns.items()}

    @property
    def turn_quantile_ranges(self) -> dict[int, list[int | None]]:
        """The ends of each quantile's 95% interval."""
        last, ranges = self.last_turn, {}
        for percent in PERCENTILES:
            low, high = self.turns.quantile_range(percent / 100, 1, self._latest)
            ranges[percent] = [turn if turn <= last else None for turn in (low, high)]
        return ranges

    def to_dict(self) -> dict[str, Any]:
        figures = {"win_rate": self.win_rate.to_dict(), "mean_turn": self.mean_turn.to_dict()}
        seats = {"first_seat_advantage": self.advantage.to_dict(), "draws": self.draws}
        return {**figures, **(seats if self.has_seats else {})}


class Change:
    """New minus old, deal by deal. `shares` and `turns` give p-values and other levels."""

    def __init__(self, old: Contest, new: Contest) -> None:
        self.shares = Moments(-1, 1)
        self.turns = Moments(-old.last_turn, new.last_turn)
        self.gained = self.lost = 0  # games in which the first seat's share rose, and fell
        self.flipped = 0  # those in which anyone's did
        self.advantages = Moments(*advantage_change_range(old, new))
        self._has_seats = new.seats > 1

    def add(self, old: Measures, new: Measures) -> None:
        shares = new.share - old.share
        self.shares.add(shares)
        self.turns.add(new.turn - old.turn)
        self.gained += int(np.count_nonzero(shares > 0))
        self.lost += int(np.count_nonzero(shares < 0))
        self.flipped += int(np.count_nonzero(new.flipped_from(old)))
        if self._has_seats:
            self.advantages.add(new.advantage - old.advantage)

    def add_unchanged(self, games: int) -> None:
        """Count games that are known to go alike, without playing them."""
        self.shares.size += games
        self.turns.size += games
        self.advantages.size += games

    @property
    def games(self) -> int:
        return self.shares.size

    @property
    def advantage(self) -> Estimate:
        return self.advantages.mean()

    @property
    def judged(self) -> Moments:
        """What verdicts on winning rest on: a lone player's wins, or the first seat's advantage.

        That seat's win rate also falls when more games are drawn, or more players sit down.
        """
        return self.advantages if self._has_seats else self.shares

    @property
    def rank(self) -> tuple[float, ...]:
        """A key that sorts the largest change first: in winning, and then in finishing turn."""
        return -abs(self.judged.mean().estimate), -abs(self.mean_turn.estimate), self.is_nil

    @property
    def is_nil(self) -> bool:
        """Whether every game ended as before, and on the same turn."""
        return not (self.flipped or self.turns.squares)

    @property
    def win_rate(self) -> Estimate:
        return self.shares.mean()

    @property
    def mean_turn(self) -> Estimate:
        return self.turns.mean()

    def in_words(self, sign: int) -> str:
        return say("no game changed") if self.is_nil else direction_in_words(sign)

    def to_dict(self) -> dict[str, Any]:
        seats = {"first_seat_advantage_change": self.advantage.to_dict()} if self._has_seats else {}
        return {
            "win_rate_change": self.win_rate.to_dict(),
            "mean_turn_change": self.mean_turn.to_dict(),
            **seats,
            "flipped": self.flipped,
        }


def clear_signs(changes: Sequence[Moments]) -> list[int]:
    """Each one's direction, or 0 where among so many it may be luck."""
    real = discoveries([change.p_value() for change in changes])
    return [change.mean().sign * is_real for change, is_real in zip(changes, real, strict=True)]


def about_many_tests() -> str:
    return say("Among many rows a few intervals miss 0 by luck, so a verdict takes more than that.")


def advantage_change_range(old: Contest, new: Contest) -> tuple[float, float]:
    return advantage_range(new.seats)[0] - 1, 1 - advantage_range(old.seats)[0]


def merged(variants: Iterable[Contest]) -> list[Contest]:
    """Variants of one contest, with those that play alike made one object, to be played once."""
    first: dict[Hashable, Contest] = {}
    return [first.setdefault(variant.identity, variant) for variant in variants]


def how_many(contests: Iterable[Contest]) -> int:
    """How many times `measured` plays each deal."""
    return len(set(map(id, contests)))


def measured(
    contests: Sequence[Contest], numbers: Numbers, runner: Runner
) -> Iterator[list[Measures]]:
    """Every contest on the same deals: for each block, the measures of each."""
    distinct = {id(contest): contest for contest in contests}
    play = _side_by_side if len(distinct) <= _MOST_SIDE_BY_SIDE else _in_turn
    for block in play(list(distinct.values()), numbers, runner):
        measures = dict(zip(distinct, block, strict=True))
        yield [measures[id(contest)] for contest in contests]


def _side_by_side(
    contests: list[Contest], numbers: Numbers, runner: Runner
) -> Iterator[Sequence[Measures]]:
    for block in runner.play_paired([contest.variant for contest in contests], numbers):
        yield [each.measure(outcomes) for each, outcomes in zip(contests, block, strict=True)]


def _in_turn(
    contests: list[Contest], numbers: Numbers, runner: Runner
) -> Iterator[Sequence[Measures]]:
    """A stretch of deals at a time, keeping only its measures: whole outcomes are far larger."""
    stretch = runner.block * max(1, _MOST_BLOCKS_KEPT // len(contests))
    for start in range(0, len(numbers), stretch):
        deals = numbers[start : start + stretch]
        kept: list[list[Measures]] = [[] for _ in contests]
        for place, outcomes in runner.play_each((each.variant, deals) for each in contests):
            kept[place].append(contests[place].measure(outcomes))
        yield from zip(*kept, strict=True)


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


def affordable_games(variants: int, most: int) -> int:
    """The default number of deals: up to `most`, within what two cores play in a minute or so."""
    return min(most, max(1, _USUAL_TOTAL // variants // BLOCK) * BLOCK)
