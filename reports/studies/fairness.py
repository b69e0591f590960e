"""What studies add for several seats: the first seat's advantage, and games that nobody won."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.text import Text

from cards.messages import say
from reports.statistics import Estimate, wilson
from reports.studies.tallies import Change, Score
from reports.terminal import plain_table
from reports.wording import change_in_figures, percent, points_in_words, rate_in_words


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


def fairness_table(
    title: str, rows: Iterable[tuple[str, Score, Change | None]]
) -> list[RenderableType]:
    """Nothing for one player."""
    table = plain_table(title, say("Seat 1's advantage (points)"), say("Change"), say("Draws"))
    for label, score, change in rows:
        if not score.has_seats:
            return []
        moved = change_in_figures(change.advantage, 100) if change else ""
        level = change_in_figures(score.advantage, 100)
        table.add_row(label, level, moved, percent(score.draws / score.games))
    if not any(table.columns[2].cells):
        table.columns.pop(2)
    return [table, Text(say("Seat 1's advantage is its win rate minus the mean of the others'."))]
