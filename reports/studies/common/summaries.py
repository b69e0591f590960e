"""The figures of one variant and of a pair, gathered block by block in constant memory."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from reports.metrics import ADVANTAGE, MEAN_TURN, WIN_RATE, Measures, Metric
from reports.progress import ProgressBar
from reports.render.turns import WinsByTurn
from reports.scenario import Scenario
from reports.statistics import Counts, Estimate, Moments, discoveries, wilson
from reports.wording import games_in_all
from simulator.runner import BLOCK, Numbers, Runner

PERCENTILES = (10, 25, 50, 75, 90)
_USUAL_TOTAL = 1_500_000
_MOST_SIDE_BY_SIDE = 8
_MOST_BLOCKS_KEPT = 250


@dataclass
class Summary:
    """How one variant fares. Its figures are named as their metrics are."""

    last_turn: int
    has_seats: bool  # whether several play
    advantages: Moments
    is_mixed: bool = False  # whether the seats have different strategies
    games: int = 0
    draws: int = 0
    wins: float = 0.0  # of the first seat; a shared win counts in part
    turns: Counts = field(default_factory=Counts)

    @staticmethod
    def of(scenario: Scenario) -> Summary:
        advantages = Moments(*scenario.metrics.advantage.bounds)
        is_mixed = not scenario.has_one_strategy
        return Summary(scenario.spec.last_turn, scenario.seats > 1, advantages, is_mixed)

    def add(self, measures: Measures) -> None:
        self.games += len(measures.share)
        self.wins += float(measures.share.sum())
        self.turns += Counts.of(measures.turn)
        if self.has_seats:
            self.advantages.add(measures.advantage)
            self.draws += measures.draws

    def level(self, metric: str) -> Estimate:
        figures = {WIN_RATE: self.win_rate, MEAN_TURN: self.mean_turn, ADVANTAGE: self.advantage}
        return figures[metric]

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
    def wins_by_turn(self) -> WinsByTurn:
        counts = self.turns.to_dict()
        shares = [counts.get(turn, 0) / self.games for turn in range(self.last_turn + 1)]
        return WinsByTurn(np.array(shares), self.win_rate.estimate)

    @property
    def turn_quantiles(self) -> dict[int, int | None]:
        return turn_quantiles(self.turns, self.last_turn)

    @property
    def turn_quantile_ranges(self) -> dict[int, list[int | None]]:
        """The ends of each quantile's 95% interval."""
        last, ranges = self.last_turn, {}
        for percent in PERCENTILES:
            low, high = self.turns.quantile_range(percent / 100, 1, self._latest)
            ranges[percent] = [turn if turn <= last else None for turn in (low, high)]
        return ranges

    def to_dict(self) -> dict[str, Any]:
        figures = {WIN_RATE: self.win_rate.to_dict(), MEAN_TURN: self.mean_turn.to_dict()}
        seats = {ADVANTAGE: self.advantage.to_dict(), "draws": self.draws}
        return {**figures, **(seats if self.has_seats else {})}

    @property
    def _latest(self) -> int:
        return self.last_turn + (not self.has_seats)


@dataclass
class Change:
    """New minus old, deal by deal."""

    shares: Moments
    turns: Moments
    advantages: Moments
    has_seats: bool
    gained: int = 0  # games in which the first seat's share rose
    lost: int = 0
    flipped: int = 0  # games in which anyone's share changed

    @staticmethod
    def between(old: Scenario, new: Scenario) -> Change:
        shares, turns, advantages = (
            Moments(*new.metrics.named(name).change_bounds(old.metrics.named(name)))
            for name in (WIN_RATE, MEAN_TURN, ADVANTAGE)
        )
        return Change(shares, turns, advantages, new.seats > 1)

    def add(self, old: Measures, new: Measures) -> None:
        shares = new.share - old.share
        self.shares.add(shares)
        self.turns.add(new.turn - old.turn)
        self.gained += int(np.count_nonzero(shares > 0))
        self.lost += int(np.count_nonzero(shares < 0))
        self.flipped += int(np.count_nonzero(new.flipped_from(old)))
        if self.has_seats:
            self.advantages.add(new.advantage - old.advantage)

    def add_unchanged(self, games: int) -> None:
        """Count games that are known to go alike, without playing them."""
        self.shares.size += games
        self.turns.size += games
        self.advantages.size += games

    def of(self, metric: Metric) -> Moments:
        return {WIN_RATE: self.shares, MEAN_TURN: self.turns, ADVANTAGE: self.advantages}[
            metric.name
        ]

    @property
    def games(self) -> int:
        return self.shares.size

    @property
    def win_rate(self) -> Estimate:
        return self.shares.mean()

    @property
    def mean_turn(self) -> Estimate:
        return self.turns.mean()

    @property
    def advantage(self) -> Estimate:
        return self.advantages.mean()

    @property
    def judged(self) -> Moments:
        """Of `Metrics.judged`."""
        return self.advantages if self.has_seats else self.shares

    @property
    def rank(self) -> tuple[float, ...]:
        """A key that sorts the largest change first: in winning, and then in finishing turn."""
        return -abs(self.judged.mean().estimate), -abs(self.mean_turn.estimate), self.is_nil

    @property
    def is_nil(self) -> bool:
        """Whether every game ended as before, and on the same turn."""
        return not (self.flipped or self.turns.squares)

    def to_dict(self) -> dict[str, Any]:
        seats = {"first_seat_advantage_change": self.advantage.to_dict()} if self.has_seats else {}
        return {
            "win_rate_change": self.win_rate.to_dict(),
            "mean_turn_change": self.mean_turn.to_dict(),
            **seats,
            "flipped": self.flipped,
        }


def turn_quantiles(turns: Counts, last_turn: int) -> dict[int, int | None]:
    """The turn by which each percentage of all games is won; None if so many never are."""
    quantiles = {percent: turns.quantile(percent / 100) for percent in PERCENTILES}
    return {percent: turn if turn <= last_turn else None for percent, turn in quantiles.items()}


def clear_signs(changes: Sequence[Moments]) -> list[int]:
    """Each one's direction, or 0 where among so many it may be luck."""
    real = discoveries([change.p_value() for change in changes])
    return [change.mean().sign * is_real for change, is_real in zip(changes, real, strict=True)]


def merged(variants: Iterable[Scenario]) -> list[Scenario]:
    """Variants of one scenario, with those that play alike made one object, to be played once."""
    first: dict[Hashable, Scenario] = {}
    return [first.setdefault(variant.identity, variant) for variant in variants]


def how_many(scenarios: Iterable[Scenario]) -> int:
    """How many times `measured` plays each deal."""
    return len(set(map(id, scenarios)))


def measured(
    scenarios: Sequence[Scenario], numbers: Numbers, runner: Runner
) -> Iterator[list[Measures]]:
    """Every scenario on the same deals: for each block, the measures of each."""
    distinct = {id(scenario): scenario for scenario in scenarios}
    play = _side_by_side if len(distinct) <= _MOST_SIDE_BY_SIDE else _in_turn
    for block in play(list(distinct.values()), numbers, runner):
        measures = dict(zip(distinct, block, strict=True))
        yield [measures[id(scenario)] for scenario in scenarios]


def _side_by_side(
    scenarios: list[Scenario], numbers: Numbers, runner: Runner
) -> Iterator[Sequence[Measures]]:
    for block in runner.play_paired([scenario.variant for scenario in scenarios], numbers):
        yield [
            each.metrics.measure(outcomes) for each, outcomes in zip(scenarios, block, strict=True)
        ]


def _in_turn(
    scenarios: list[Scenario], numbers: Numbers, runner: Runner
) -> Iterator[Sequence[Measures]]:
    """A stretch of deals at a time, keeping only its measures: whole outcomes are far larger."""
    stretch = runner.block * max(1, _MOST_BLOCKS_KEPT // len(scenarios))
    for start in range(0, len(numbers), stretch):
        deals = numbers[start : start + stretch]
        kept: list[list[Measures]] = [[] for _ in scenarios]
        for place, outcomes in runner.play_each((each.variant, deals) for each in scenarios):
            kept[place].append(scenarios[place].metrics.measure(outcomes))
        yield from zip(*kept, strict=True)


def against_first(
    scenarios: Sequence[Scenario], numbers: Numbers, runner: Runner
) -> tuple[list[Summary], list[Change]]:
    """Each scenario's summary, and its change from the first."""
    summaries = [Summary.of(scenario) for scenario in scenarios]
    changes = [Change.between(scenarios[0], scenario) for scenario in scenarios]
    for block in measured(scenarios, numbers, runner):
        for summary, change, measures in zip(summaries, changes, block, strict=True):
            summary.add(measures)
            change.add(block[0], measures)
    return summaries, changes


def affordable_games(variants: int, most: int) -> int:
    """The default number of deals: up to `most`, within what two cores play in a minute or so."""
    return min(most, max(1, _USUAL_TOTAL // variants // BLOCK) * BLOCK)


def announce(bar: ProgressBar, variants: int, games: int) -> None:
    bar.announce(games_in_all(variants, games))
    bar.expect(variants * games)
