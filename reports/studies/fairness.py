"""What studies add for several seats: the first seat's advantage, and games that nobody won."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cards.messages import say
from reports.statistics import Estimate, wilson
from reports.studies.tallies import Change, Score
from reports.terminal import plain_table
from reports.wording import (
    change_in_figures,
    direction_in_words,
    mean_in_words,
    percent,
    points_in_words,
    rate_in_words,
)


class SeatFigures:
    """For a study with one main `score`. The first two are None for one player."""

    if TYPE_CHECKING:

        @property
        def score(self) -> Score: ...

    @property
    def first_seat_advantage(self) -> Estimate | None:
        return self.score.advantage if self.score.has_seats else None

    @property
    def draws(self) -> int | None:
        return self.score.draws if self.score.has_seats else None

    @property
    def mean_turn(self) -> Estimate:
        return self.score.mean_turn


def seat_name(seat: int) -> str:
    """Counting from 1."""
    return say("Seat {seat}", seat=seat)


def draws_in_words(draws: int, games: int) -> str:
    rate = rate_in_words(wilson(draws, games))
    return say("Draws: {count} games, or {rate}.", count=f"{draws:,}", rate=rate)


def fairness_lines(score: Score) -> list[RenderableType]:
    """Nothing for one player."""
    if not score.has_seats:
        return []
    advantage = say("Seat 1's advantage: {change}", change=points_in_words(score.advantage))
    return [Text(f"{advantage}\n{draws_in_words(score.draws, score.games)}")]


def as_it_is(score: Score) -> list[str]:
    if not score.has_seats:
        return [say("As it is, the win rate is {rate}.", rate=rate_in_words(score.win_rate))]
    return [
        say("As it is, seat 1's advantage is {change}.", change=points_in_words(score.advantage)),
        say("Mean length: {mean} turns", mean=mean_in_words(score.mean_turn)),
    ]


def about_advantage(score: Score) -> Text:
    note = Text(say("Seat 1's advantage is its win rate minus the mean of the others'."))
    if score.is_mixed:
        note.append("\n" + say("The seats have different strategies, so it mixes seat and skill."))
    return note


def fairness_table(title: str, rows: Sequence[tuple[str, Score]]) -> list[RenderableType]:
    """Nothing for one player."""
    if not rows[0][1].has_seats:
        return []
    table = plain_table(title, say("Seat 1's advantage (points)"), say("Win rate"), say("Draws"))
    for label, score in rows:
        figures = change_in_figures(score.advantage, 100), rate_in_words(score.win_rate)
        table.add_row(label, *figures, percent(score.draws / score.games))
    return [table, about_advantage(rows[0][1])]


class Shift(NamedTuple):
    """A version of a game for several, beside the pack as it is."""

    label: str
    score: Score
    change: Change
    sign: int  # of the change in the advantage, if that is clear
    turn_sign: int

    def in_words(self) -> str:
        """A line for each thing that is clear."""
        clear = [direction_in_words(self.sign)] if self.sign else []
        clear += [length_in_words(self.turn_sign)] if self.turn_sign else []
        lines = clear or [self.change.in_words(0)]
        return "\n".join(lines + [say("often no winner")] * self.score.is_often_undecided)


def length_in_words(sign: int) -> str:
    if sign == 0:
        return say("can't tell")
    return say("ends later") if sign > 0 else say("ends sooner")


def shifts_table(title: str, shifts: Iterable[Shift]) -> Table:
    headers = say("Change in seat 1's\nadvantage (points)"), say("Change in\nlength (turns)")
    table = plain_table(title, *headers, "")
    for shift in shifts:
        advantage, turns = shift.change.advantage, shift.change.mean_turn
        figures = change_in_figures(advantage, 100), change_in_figures(turns)
        table.add_row(shift.label, *figures, shift.in_words())
    return table
