"""`stalls`: with several players, many games end with no winner."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from cards.translation import phrase
from reports.scenario import Scenario
from reports.statistics import Estimate
from reports.studies.diagnose.detectors.seat_advantage import other_rules
from reports.studies.diagnose.examination import Examination, share_of
from reports.studies.diagnose.problems import Case, Evidence, Symptom, problem_of, surely_above

MOST_STALLED = 0.05

(_STALLS,) = SYMPTOMS = (
    Symptom(
        "stalls",
        "no_winner",
        "share",
        phrase("With {who} in every seat, {value} of games end with no winner."),
        phrase("the share of games with no winner"),
    ),
)


def applies(exam: Examination) -> bool:
    return exam.first.seats > 1


def find(exam: Examination) -> Iterator[Case]:
    for bot in exam.bots:
        gauge, deals = partial(_stalled, exam, bot), exam.deals(bot)
        if surely_above(stalled := gauge(bot, deals), MOST_STALLED, len(exam.bots)):
            problem = problem_of(_STALLS, Evidence(stalled, MOST_STALLED, deals, bot.strategy))
            yield Case(problem, [*other_rules(exam), *exam.design.against_stalls()], gauge)
            return


def _stalled(exam: Examination, bot: Scenario, version: Scenario, deals: int) -> Estimate:
    outcomes = exam.outcomes(version.with_players(bot.players), min(deals, exam.deals(bot)))
    return share_of(outcomes.games["winners"] == 0)
