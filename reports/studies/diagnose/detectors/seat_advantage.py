"""`seat_advantage`: among equal players, one seat wins much more or less than the others."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from cards.translation import phrase
from reports.design import Edits
from reports.metrics import ADVANTAGE, WIN_RATE, advantage_of, shares_of
from reports.scenario import Scenario
from reports.statistics import Estimate, Moments
from reports.studies.common.targets import Band
from reports.studies.diagnose.examination import Examination, Stage
from reports.studies.diagnose.problems import (
    Case,
    Evidence,
    Symptom,
    problem_of,
    surely_above,
    surely_below,
)

FAIR = Band(-0.05, 0.05)  # where the user gives no band

(_UNFAIR,) = SYMPTOMS = (
    Symptom(
        "seat_advantage",
        "advantage",
        "points",
        phrase(
            "With {who} in every seat, the win rate of seat {subject} differs from the others' by "
            "{value}. The limit is {limit}."
        ),
        phrase("that seat's advantage"),
    ),
)


def applies(exam: Examination) -> bool:
    return exam.first.seats > 1


def find(exam: Examination) -> Iterator[Case]:
    """The user's band is for the first seat. Without one, the least fair seat is judged."""
    seats = exam.first.seats
    judged = [(bot, 0, band) for bot, bands in exam.goals for band in _bands(bands, seats)]
    for bot in () if judged else exam.bots:
        gaps = [_advantage(exam, bot, seat, bot, exam.deals(bot)) for seat in range(seats)]
        judged.append((bot, max(range(seats), key=lambda at: abs(gaps[at].estimate)), FAIR))
    for bot, seat, band in judged:
        gauge, deals = partial(_advantage, exam, bot, seat), exam.deals(bot)
        gap = gauge(exam.at(Stage.CONFIRMATION, bot), deals)
        if surely_above(gap, band.high, len(judged)) or surely_below(gap, band.low, len(judged)):
            limit = band.high if gap.estimate > band.high else band.low
            evidence = Evidence(gap, limit, deals, bot.strategy, (band.low + band.high) / 2)
            yield Case(problem_of(_UNFAIR, evidence, subject=seat + 1), other_rules(exam), gauge)
            return


def other_rules(exam: Examination) -> list[Edits]:
    """The other readings of the rulebook, and longer and shorter games."""
    design, goals = exam.design, (max(round(exam.design.goal * by), 1) for by in (1.5, 0.7, 2, 0.5))
    readings = [[reading.edit] for reading in exam.first.spec.readings]
    return [*readings[::-1], *([f"rules.{design.GOAL}={goal}"] for goal in goals)]


def _bands(bands: dict[str, Band], seats: int) -> Iterator[Band]:
    if ADVANTAGE in bands:
        yield bands[ADVANTAGE]
    if WIN_RATE in bands:  # as an advantage, in games that somebody wins
        yield Band(*((seats * end - 1) / (seats - 1) for end in bands[WIN_RATE]))


def _advantage(
    exam: Examination, bot: Scenario, seat: int, version: Scenario, deals: int
) -> Estimate:
    outcomes = exam.outcomes(version.with_players(bot.players), min(deals, exam.deals(bot)))
    advantage = Moments(*bot.metrics.advantage.bounds)
    advantage.add(advantage_of(shares_of(outcomes.games["winners"], bot.seats), seat))
    return advantage.mean()
