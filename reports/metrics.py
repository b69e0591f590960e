"""The numbers that studies read from games. Each metric has its range and its own words."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from cards.translation import phrase, say
from reports.statistics import Estimate
from reports.wording import (
    change_in_figures,
    digits_of,
    mean_in_words,
    points_in_words,
    rate_in_words,
    with_range,
)
from simulator.outcomes import Outcomes, flattened

WIN_RATE, MEAN_TURN, ADVANTAGE = "win_rate", "mean_turn", "first_seat_advantage"
FINAL_SCORE = "final_influence"  # in the JSON of every game


class Vocabulary(NamedTuple):
    """What a game calls its turns, its score, and a game that nobody wins. Each is a phrase."""

    turn_title: str = phrase("Turn")
    turn: str = phrase("turn {turn}")
    on_turn: str = phrase("on turn {turn}")
    turns: str = phrase("turns {first}-{last}")
    duration: str = phrase("{value} turns")
    length: str = phrase("Length in turns")
    score: str = phrase("Influence")
    final_score: str = phrase("Final influence")
    draws: str = phrase("Draws")

    def at(self, turn: int) -> str:
        return say(self.turn, turn=turn)

    def span(self, first: int, last: int) -> str:
        return self.at(first) if first == last else say(self.turns, first=first, last=last)

    def lasting(self, turns: Estimate, *, signed: bool = False) -> str:
        """As in "49.1 turns (48.9 to 49.3)"."""
        value, low, high = digits_of(turns, signed=signed)
        return with_range(say(self.duration, value=value), low, high)

    @property
    def score_noun(self) -> str:
        return say(self.score).lower()


def shares_of(winners: NDArray[Any], seats: int) -> NDArray[np.float64]:
    """By game and seat. A shared win is split evenly, and a game that nobody won gives nothing."""
    return np.asarray(_shares_by_winners(seats)[winners])


@cache
def _shares_by_winners(seats: int) -> NDArray[np.float64]:
    won = (np.arange(2**seats)[:, None] >> np.arange(seats)) & 1
    return np.asarray(won / np.maximum(won.sum(axis=1, keepdims=True), 1), np.float64)


def advantage_of(by_seat: NDArray[np.float64], seat: int = 0) -> NDArray[np.float64]:
    """For each game, a seat's share of the win minus the mean of the others'."""
    return np.asarray(by_seat[:, seat] - np.delete(by_seat, seat, axis=1).mean(axis=1))


def standings_of(scores: NDArray[Any]) -> NDArray[Any]:
    """By game and turn: the first seat's score, minus the best of the others' if there are any."""
    if scores.shape[2] == 1:
        return scores[:, :, 0]
    return np.asarray(scores[:, :, 0] - scores[:, :, 1:].max(axis=2))


class Metric(ABC):
    """One number for each game. Unless a subclass says otherwise, it reads as a plain mean."""

    name: str  # its key in the JSON
    TITLE: ClassVar[str]  # a phrase that heads a row or a column
    NOUN: ClassVar[str]  # a phrase for the middle of a sentence
    RISE: ClassVar[str] = phrase("higher")
    FALL: ClassVar[str] = phrase("lower")
    BETTER: ClassVar[int] = 1  # the direction that charts show as the good one
    SCALE: ClassVar[int] = 1  # at which changes are shown

    @abstractmethod
    def read(self, outcomes: Outcomes) -> NDArray[Any]: ...

    @property
    def bounds(self) -> tuple[float, float]:
        return -math.inf, math.inf

    def change_bounds(self, old: Self) -> tuple[float, float]:
        return self.bounds[0] - old.bounds[1], self.bounds[1] - old.bounds[0]

    def title(self) -> str:
        return say(self.TITLE)

    def noun(self) -> str:
        return say(self.NOUN)

    def level(self, estimate: Estimate) -> str:
        return mean_in_words(estimate)

    def change(self, estimate: Estimate) -> str:
        return change_in_figures(estimate)

    def figures(self, change: Estimate) -> str:
        """For the column under `change_heading`."""
        return change_in_figures(change, self.SCALE)

    def band(self, low: float, high: float) -> str:
        return say("{low} to {high}", low=f"{low:g}", high=f"{high:g}")

    def margin(self, reach: float) -> str:
        return f"±{reach:g}"

    def direction(self, sign: int) -> str:
        """`sign` is as `Estimate.sign` gives it."""
        return say(self.RISE if sign > 0 else self.FALL) if sign else say("can't tell")

    def change_heading(self) -> str:
        return say("{what}\n(change)", what=self.title())

    def change_axis(self) -> str:
        return say("Change in {what}, with 95% intervals", what=self.noun())


class Share(Metric):
    """A metric whose changes are given in percentage points."""

    SCALE = 100

    def change(self, estimate: Estimate) -> str:
        return points_in_words(estimate)

    def margin(self, reach: float) -> str:
        return say("{value} points", value=f"±{100 * reach:.3g}")

    def change_heading(self) -> str:
        return say("{what}\n(change in points)", what=self.title())

    def change_axis(self) -> str:
        return say("Change in {what}, in points, with 95% intervals", what=self.noun())


class WinRate(Share):
    name = WIN_RATE
    TITLE, NOUN = phrase("Win rate"), phrase("the win rate")
    RISE, FALL = phrase("more wins"), phrase("fewer wins")
    CHANCE: ClassVar[str] = phrase("Chance of winning")

    def read(self, outcomes: Outcomes) -> NDArray[Any]:
        return shares_of(outcomes.games["winners"], outcomes.players)[:, 0]

    @property
    def bounds(self) -> tuple[float, float]:
        return 0, 1

    def level(self, estimate: Estimate) -> str:
        return rate_in_words(estimate)

    def band(self, low: float, high: float) -> str:
        return say("{low} to {high}", low=f"{100 * low:g}%", high=f"{100 * high:g}%")


class FirstSeatWinRate(WinRate):
    TITLE, NOUN = phrase("Seat 1's win rate"), phrase("seat 1's win rate")
    RISE, FALL = phrase("better for seat 1"), phrase("worse for seat 1")
    CHANCE = phrase("Seat 1's chance of winning")


@dataclass(frozen=True)
class Advantage(Share):
    """The first seat's share of the win, minus the mean of the others'."""

    seats: int

    name = ADVANTAGE
    TITLE, NOUN = phrase("Seat 1's advantage"), phrase("seat 1's advantage")
    RISE, FALL = FirstSeatWinRate.RISE, FirstSeatWinRate.FALL

    def read(self, outcomes: Outcomes) -> NDArray[Any]:
        return advantage_of(shares_of(outcomes.games["winners"], outcomes.players))

    @property
    def bounds(self) -> tuple[float, float]:
        return -1 / max(self.seats - 1, 1), 1

    def level(self, estimate: Estimate) -> str:
        return points_in_words(estimate)

    def band(self, low: float, high: float) -> str:
        ends = say("{low} to {high}", low=f"{100 * low:+g}", high=f"{100 * high:+g}")
        return say("{value} points", value=ends)


@dataclass(frozen=True)
class Length(Metric):
    """How many turns a game lasts, whoever wins it."""

    last_turn: int
    words: Vocabulary

    name = MEAN_TURN
    NOUN, RISE, FALL = phrase("the length"), phrase("ends later"), phrase("ends sooner")
    BETTER = -1
    NOTE: ClassVar[str] = phrase("Every game counts, whoever wins it.")

    def read(self, outcomes: Outcomes) -> NDArray[Any]:
        return self.of(outcomes.games["winners"], outcomes.games["turns"])

    def of(self, winners: NDArray[Any], turns: NDArray[Any]) -> NDArray[Any]:
        return turns.astype(np.int64)

    @property
    def bounds(self) -> tuple[int, int]:
        return 1, self.last_turn

    def change_bounds(self, old: Self) -> tuple[float, float]:
        return -old.last_turn, self.last_turn

    def title(self) -> str:
        return say(self.words.length)

    def change(self, estimate: Estimate) -> str:
        return self.words.lasting(estimate, signed=True)

    def size(self, change: Estimate) -> str:
        """For a sentence that gives the direction itself: "0.41 turns (0.36 to 0.46)"."""
        return self.words.lasting(-change if change.estimate < 0 else change)

    def margin(self, reach: float) -> str:
        return say(self.words.duration, value=f"±{reach:g}")


class FinishingTurn(Length):
    """The turn of a lone player's win. A loss counts as the turn after the last."""

    NOUN = phrase("the finishing turn")
    NOTE = phrase("A loss counts as finishing on the turn after the last.")

    def of(self, winners: NDArray[Any], turns: NDArray[Any]) -> NDArray[Any]:
        return np.where(winners, turns, np.int64(self.last_turn + 1))

    @property
    def bounds(self) -> tuple[int, int]:
        return 1, self.last_turn + 1

    def title(self) -> str:
        return say("Finishing turn")


@dataclass(frozen=True)
class FinalScore(Metric):
    words: Vocabulary

    name = FINAL_SCORE

    def read(self, outcomes: Outcomes) -> NDArray[Any]:
        return standings_of(outcomes.scores[:, -1:])[:, 0]

    def title(self) -> str:
        return say(self.words.final_score)

    def noun(self) -> str:
        return say("the final {score}", score=self.words.score_noun)

    def direction(self, sign: int) -> str:
        if not sign:
            return super().direction(sign)
        return say("more {score}" if sign > 0 else "less {score}", score=self.words.score_noun)

    def so_far(self) -> str:
        """Its title before the game's end."""
        return say(self.words.score)


class FinalLead(FinalScore):
    """The first seat's score minus the best of the others'."""

    def title(self) -> str:
        return say("Final lead over the best opponent")

    def noun(self) -> str:
        return say("seat 1's final lead")

    def so_far(self) -> str:
        return say("Seat 1's lead")


@dataclass(frozen=True)
class Count(Metric):
    """How often something happens in a game. `name` is its column in the outcomes."""

    name: str
    label: str  # a phrase
    heading: str = ""  # a phrase of short lines. With one, `compare` shows the count too
    by_seat: bool = False
    is_share: bool = False  # it is 0 or 1

    def read(self, outcomes: Outcomes) -> NDArray[Any]:
        return outcomes.count(self.name)

    def title(self) -> str:
        return say(self.label)


class Metrics(NamedTuple):
    """Those that every game has, as they read at a table of one size."""

    win_rate: WinRate
    length: Length
    advantage: Advantage
    final_score: FinalScore

    @staticmethod
    def of(seats: int, last_turn: int, words: Vocabulary = Vocabulary()) -> Metrics:  # noqa: B008
        if seats == 1:
            return Metrics(
                WinRate(), FinishingTurn(last_turn, words), Advantage(1), FinalScore(words)
            )
        return Metrics(
            FirstSeatWinRate(), Length(last_turn, words), Advantage(seats), FinalLead(words)
        )

    @property
    def judged(self) -> Metric:
        """What verdicts on winning rest on: a lone player's wins, or the first seat's advantage.

        That seat's win rate also falls when more games are drawn, or more players sit down.
        """
        return self.advantage if self.advantage.seats > 1 else self.win_rate

    def named(self, name: str) -> Metric:
        return {metric.name: metric for metric in self}[name]

    def measure(self, outcomes: Outcomes) -> Measures:
        shares = shares_of(outcomes.games["winners"], outcomes.players)
        return Measures(shares, self.length.read(outcomes))


class Measures(NamedTuple):
    """What studies of many variants keep of a block of games. Whole outcomes are far larger."""

    by_seat: NDArray[np.float64]  # by game, each seat's share of the win
    turn: NDArray[np.int64]

    @property
    def share(self) -> NDArray[np.float64]:
        return self.by_seat[:, 0]

    @property
    def advantage(self) -> NDArray[np.float64]:
        return advantage_of(self.by_seat)

    @property
    def draws(self) -> int:
        """How many of the games nobody won. A lone player's loss is no draw."""
        return int(np.count_nonzero(~self.by_seat.any(axis=1))) if self.by_seat.shape[1] > 1 else 0

    def of(self, games: NDArray[np.bool_]) -> Measures:
        return Measures(self.by_seat[games], self.turn[games])

    def flipped_from(self, old: Measures) -> NDArray[np.bool_]:
        """Whether the win went otherwise. Tables of two sizes have only seat 1 in common."""
        if self.by_seat.shape != old.by_seat.shape:
            return np.asarray(self.share != old.share)
        return np.asarray((self.by_seat != old.by_seat).any(axis=1))


def alike(played: Outcomes, kept: Outcomes) -> NDArray[np.bool_]:
    """For each game, whether it went the same way both times, as far as its record shows.

    A later version may count other things, or skip a question that has only one answer.
    """
    if played.scores.shape != kept.scores.shape:
        return np.zeros(len(played.numbers), np.bool_)
    now, then = flattened(played), flattened(kept)
    same = [now[name] == then[name] for name in now.keys() & then.keys() - {"decisions"}]
    curves = (played.scores == kept.scores).reshape(len(played.numbers), -1)
    return np.asarray(np.all([*same, curves.all(axis=1)], axis=0))
