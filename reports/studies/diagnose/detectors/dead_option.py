"""`dead_option`: no bot takes one side of a choice, and forcing it does not help them.

A game in which the option was taken goes otherwise without it, and one in which it was turned
down goes otherwise when it is forced.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from cards.translation import phrase
from reports.design import Option
from reports.game import GameSpec
from reports.scenario import Scenario
from reports.statistics import Estimate
from reports.studies.diagnose.detectors.dead_card import (
    ALIVE,
    CLOSE_LOOK,
    SURELY_UNDER,
    is_dead,
    looked_at,
)
from reports.studies.diagnose.examination import Examination, Observed, Stage, share_of
from reports.studies.diagnose.problems import Case, Evidence, Problem, Symptom, problem_of

MOST_HELP = 0.02  # of win rate, that forcing it may still bring


def _text(spec: GameSpec, problem: Problem) -> str:
    return spec.design.options()[int(problem.subject)].text


(_DEAD,) = SYMPTOMS = (
    Symptom(
        "dead_option",
        "taken",
        "share",
        phrase(
            'On {cards}, "{subject}" is no real choice. The bots take it in {value} of the games '
            "that offer it, and forcing them to does not help."
        ),
        phrase("the share of those games in which it is taken"),
        _text,
    ),
)


def applies(exam: Examination) -> bool:
    return bool(exam.options)


def find(exam: Examination) -> Iterator[Case]:
    for number, option in enumerate(exam.options):
        by_bot = looked_at(exam, partial(_taken, exam, option))
        if is_dead(by_bot, len(exam.options)) and not any(
            _may_help(exam, bot, option) for bot in exam.bots
        ):
            taken, bots = np.concatenate(by_bot), ", ".join(bot.strategy for bot in exam.bots)
            evidence = Evidence(share_of(taken), SURELY_UNDER, len(taken), bots, ALIVE)
            problem = problem_of(_DEAD, evidence, [option.card], number)
            yield Case(
                problem,
                option.remedies,
                partial(_taken_in, exam, number),
                last_resort=option.removal,
            )


def _taken(
    exam: Examination, option: Option, bot: Scenario, before: Observed, games: int
) -> NDArray[np.bool_]:
    """For each of the games that offer it."""
    numbers = np.flatnonzero(before.seen.get(option.card, ()))[:games]
    taken = exam.differs(bot, before, option.without, numbers)
    return np.asarray(taken[taken | exam.differs(bot, before, option.forced, numbers)])


def _taken_in(exam: Examination, number: int, version: Scenario, deals: int) -> Estimate:
    games = min(deals, CLOSE_LOOK)
    before, option = exam.observe(version, range(games)), version.spec.design.options()[number]
    return share_of(_taken(exam, option, version, before, games))


def _may_help(exam: Examination, bot: Scenario, option: Option) -> bool:
    """Then the bot may be wrong, and not the card. A lone player's turn shows it sooner."""
    forced = exam.version(option.card, option.forced)
    (free,) = exam.worths(exam.at(Stage.CONFIRMATION, bot), [forced], exam.deals(bot))
    gain = -free.benefit.mean() if option.is_own else free.benefit.mean()
    delay = -free.change.mean_turn.sign if bot.seats == 1 else 0
    return delay < 0 or gain.sign > 0 or (gain.high > MOST_HELP and not delay)
