"""What studies of several versions of a pack say alike: the pack as it is, and each change."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cards.translation import say
from reports.metrics import Metrics
from reports.render.blocks import Block, Note, Table, lines
from reports.result import Study
from reports.statistics import Estimate
from reports.studies.common.summaries import Change, Summary
from reports.wording import (
    change_in_figures,
    draws_in_words,
    labelled,
    percent,
    percent_with_range,
    rate_in_words,
)


class StudyOfPack(Study):
    """A study with one main summary. What is about seats is None for one player."""

    @property
    @abstractmethod
    def score(self) -> Summary:
        """Of the pack as it is, or as the study leaves it."""

    @property
    def win_rate(self) -> Estimate:
        return self.score.win_rate

    @property
    def mean_turn(self) -> Estimate:
        return self.score.mean_turn

    @property
    def first_seat_advantage(self) -> Estimate | None:
        return self.score.advantage if self.players > 1 else None

    @property
    def draws(self) -> int | None:
        return self.score.draws if self.players > 1 else None

    def _as_it_is(self) -> str:
        judged, length = self.metrics.judged, self.metrics.length
        level = judged.level(self.score.level(judged.name))
        sentence = say("As it is, {what} is {level}.", what=judged.noun(), level=level)
        if self.players == 1:
            return sentence
        return lines(
            sentence, say("Mean length: {mean}", mean=length.words.lasting(self.mean_turn))
        )

    def _rates(self) -> Note:
        """The win rate, and with several players the first seat's advantage and the draws."""
        win_rate, _, advantage, _ = self.metrics
        rate = labelled(win_rate.title(), percent_with_range(self.win_rate))
        if self.players == 1:
            return Note(rate)
        draws = draws_in_words(say(self.spec.WORDS.draws), self.score.draws, self.score.games)
        return Note(
            lines(rate, labelled(advantage.title(), advantage.level(self.score.advantage)), draws)
        )

    def _fairness(self, title: str, rows: Sequence[tuple[str, Summary]]) -> list[Block]:
        """Nothing for one player."""
        if self.players == 1:
            return []
        headers = say("Seat 1's advantage (points)"), self.metrics.win_rate.title()
        table = Table([title, *headers, say(self.spec.WORDS.draws)])
        for label, summary in rows:
            figures = change_in_figures(summary.advantage, 100), rate_in_words(summary.win_rate)
            table.add(label, *figures, percent(summary.draws / summary.games))
        return [table, about_advantage(rows[0][1])]


class Shift(NamedTuple):
    """A version of the pack, beside the pack as it is."""

    label: str
    summary: Summary
    change: Change
    sign: int  # of the change in the judged metric, if that is clear
    turn_sign: int

    def in_words(self, metrics: Metrics) -> str:
        """A line for each thing that is clear. A lone player who wins more also ends sooner."""
        clear = [metrics.judged.direction(self.sign)] if self.sign else []
        if self.turn_sign and (self.summary.has_seats or not clear):
            clear.append(metrics.length.direction(self.turn_sign))
        unclear = say("no game changed" if self.change.is_nil else "can't tell")
        return lines(
            *(clear or [unclear]), say("often no winner") * self.summary.is_often_undecided
        )


def shifts_table(title: str, shifts: Iterable[Shift], metrics: Metrics) -> Table:
    shown = metrics.judged, metrics.length
    table = Table([title, *(metric.change_heading() for metric in shown), ""])
    for shift in shifts:
        figures = (metric.figures(shift.change.of(metric).mean()) for metric in shown)
        table.add(shift.label, *figures, shift.in_words(metrics))
    return table


def about_advantage(summary: Summary) -> Note:
    meaning = say("Seat 1's advantage is its win rate minus the mean of the others'.")
    mixed = say("The seats have different strategies, so it mixes seat and skill.")
    return Note(lines(meaning, mixed * summary.is_mixed))
