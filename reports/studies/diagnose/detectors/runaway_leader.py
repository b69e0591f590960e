"""`runaway_leader`: whoever is ahead goes on gaining faster, and is hardly ever caught."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import numpy as np

from cards.translation import phrase
from reports.scenario import Scenario
from reports.statistics import Estimate
from reports.studies.diagnose.detectors.seat_advantage import other_rules
from reports.studies.diagnose.examination import Examination
from reports.studies.diagnose.problems import Case, Evidence, Symptom, problem_of, surely_below
from reports.studies.simulate.leads import Leads

LEAST_OF_FAIR = 0.5  # of a fair race's comebacks
_RACES = 20_000

(_RUNAWAY,) = SYMPTOMS = (
    Symptom(
        "runaway_leader",
        "comebacks",
        "share",
        phrase(
            "With {who} in every seat, whoever leads at halfway is overtaken in only {value} of "
            "games. In an even race that is about {usual}."
        ),
        phrase("the share of comebacks"),
    ),
)


def applies(exam: Examination) -> bool:
    return exam.first.seats > 1


def find(exam: Examination) -> Iterator[Case]:
    fair = _comebacks_in_a_fair_race(exam.first.seats)
    for bot in exam.bots:
        deals, limit = exam.deals(bot), LEAST_OF_FAIR * fair
        leads = _leads(exam, bot, deals)
        comebacks = leads.comebacks
        if (
            comebacks
            and leads.leader_gain.sign > 0
            and surely_below(comebacks, limit, len(exam.bots))
        ):
            evidence = Evidence(comebacks, limit, deals, bot.strategy, fair)
            yield Case(
                problem_of(_RUNAWAY, evidence), other_rules(exam), partial(_gauge, exam, bot)
            )
            return


def _comebacks_in_a_fair_race(seats: int) -> float:
    """In which each half brings every player an independent, normal gain."""
    first, second = np.random.default_rng(0).normal(size=(2, _RACES, seats))
    return round(float(np.mean(first.argmax(axis=1) != (first + second).argmax(axis=1))), 2)


def _leads(exam: Examination, version: Scenario, deals: int) -> Leads:
    leads = Leads.empty(version.spec.last_turn, version.seats)
    leads.add(exam.outcomes(version, deals))
    return leads


def _gauge(exam: Examination, bot: Scenario, version: Scenario, deals: int) -> Estimate:
    leads = _leads(exam, version.with_players(bot.players), min(deals, exam.deals(bot)))
    return leads.comebacks or Estimate(0.0, 0.0, 1.0)
