"""`too_easy` and `too_hard`: a strategy's win rate, or its finishing turn, leaves its band."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from cards.translation import phrase
from reports.design import Edits
from reports.metrics import MEAN_TURN, WIN_RATE
from reports.scenario import Scenario
from reports.statistics import Estimate
from reports.studies.common.summaries import Summary
from reports.studies.common.targets import Band
from reports.studies.diagnose.examination import Examination
from reports.studies.diagnose.problems import (
    Case,
    Evidence,
    Gauge,
    Symptom,
    problem_of,
    surely_above,
    surely_below,
)

NOVICE_AT_MOST, SKILLED_AT_LEAST = 0.75, 0.30  # where the user gives no band
_NOVICE_AIM, _SKILLED_AIM = 0.5, 0.65
_SEARCH_DEALS = 500
_FARTHEST = 8  # times the pack's own goal

_RATE, _TURN = phrase("that bot's win rate"), phrase("that bot's mean length of game")
_WINS_OFTEN, _WINS_SELDOM, _ENDS_SOON, _ENDS_LATE = SYMPTOMS = (
    Symptom(
        "too_easy",
        WIN_RATE,
        "share",
        phrase("Played by {who}, {value} of games are won. It should be at most {limit}."),
        _RATE,
    ),
    Symptom(
        "too_hard",
        WIN_RATE,
        "share",
        phrase("Played by {who}, only {value} of games are won. It should be at least {limit}."),
        _RATE,
    ),
    Symptom(
        "too_easy",
        MEAN_TURN,
        "turns",
        phrase("Played by {who}, a game lasts only {value}. It should be at least {limit}."),
        _TURN,
    ),
    Symptom(
        "too_hard",
        MEAN_TURN,
        "turns",
        phrase("Played by {who}, a game lasts {value}. It should be at most {limit}."),
        _TURN,
    ),
)


def applies(exam: Examination) -> bool:
    return bool(_bands(exam))


def find(exam: Examination) -> Iterator[Case]:
    """Of each kind, the first band that is left."""
    bands, told = _bands(exam), set()
    for bot, measure, band, aim in bands:
        gauge = partial(_level, exam, bot, measure)
        value = gauge(bot, deals := exam.deals(bot))
        if surely_above(value, band.high, len(bands)):
            symptom, limit = _WINS_OFTEN if measure == WIN_RATE else _ENDS_LATE, band.high
        elif surely_below(value, band.low, len(bands)):
            symptom, limit = _WINS_SELDOM if measure == WIN_RATE else _ENDS_SOON, band.low
        else:
            continue
        if symptom.kind not in told:
            told.add(symptom.kind)
            problem = problem_of(symptom, Evidence(value, limit, deals, bot.strategy, aim))
            yield Case(problem, goals_near(exam, exam.first, gauge, aim, measure), gauge)


def goals_near(
    exam: Examination, scenario: Scenario, gauge: Gauge, aim: float, measure: str = WIN_RATE
) -> Iterator[Edits]:
    """The two settings of the goal between which the measure passes `aim`, found by halving."""
    path, deals = f"rules.{exam.design.GOAL}", min(exam.deals(scenario), _SEARCH_DEALS)
    low, high = 1, _FARTHEST * exam.design.goal
    while high - low > 1:
        middle = (low + high) // 2
        is_above = gauge(scenario.with_setting(exam.design.GOAL, middle), deals).estimate > aim
        low, high = (middle, high) if is_above == (measure == WIN_RATE) else (low, middle)
    yield from ([f"{path}={goal}"] for goal in (low, high))


def _bands(exam: Examination) -> list[tuple[Scenario, str, Band, float]]:
    """Each with who plays, its measure, and the value to aim at. Several players share the wins."""
    measures = (WIN_RATE, MEAN_TURN) if exam.first.seats == 1 else (MEAN_TURN,)
    given = [
        (bot, measure, band, (band.low + band.high) / 2)
        for bot, bands in exam.goals
        for measure, band in bands.items()
        if measure in measures
    ]
    if exam.first.seats > 1 or any(measure == WIN_RATE for _, measure, *_ in given):
        return given
    return [
        *given,
        (exam.novice, WIN_RATE, Band(0, NOVICE_AT_MOST), _NOVICE_AIM),
        (exam.skilled, WIN_RATE, Band(SKILLED_AT_LEAST, 1), _SKILLED_AIM),
    ]


def _level(
    exam: Examination, bot: Scenario, measure: str, version: Scenario, deals: int
) -> Estimate:
    played = version.with_players(bot.players)
    summary = Summary.of(played)
    summary.add(played.metrics.measure(exam.outcomes(played, min(deals, exam.deals(bot)))))
    return summary.level(measure)
