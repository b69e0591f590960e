"""`unused_calendar`: games seldom reach the last turns, or the cards that enter on them."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from cards.translation import phrase
from reports.game import GameSpec
from reports.studies.diagnose.examination import Examination, Stage, share_of
from reports.studies.diagnose.problems import (
    Case,
    Evidence,
    Problem,
    Symptom,
    problem_of,
    surely_below,
)

SELDOM = 0.10  # of games
_SOUGHT = 0.05  # the turn that is named is the first that fewer games reach
_LEAST_UNUSED = 0.25  # of the calendar, if no card waits for that part


def _turn(spec: GameSpec, problem: Problem) -> str:
    return spec.WORDS.span(int(problem.subject), spec.last_turn)


_TURNS, _CARDS = SYMPTOMS = (
    Symptom(
        "unused_calendar",
        "turns_reached",
        "share",
        phrase("Played by {who}, only {value} of games go on into {subject}."),
        subject_in_words=_turn,
    ),
    Symptom(
        "unused_calendar",
        "cards_reached",
        "share",
        phrase(
            "Played by {who}, only {value} of games go on into {subject}, so these cards are "
            "seldom met: {cards}."
        ),
        subject_in_words=_turn,
    ),
)


def applies(exam: Examination) -> bool:
    return exam.design.CALENDAR is not None


def find(exam: Examination) -> Iterator[Case]:
    """It goes by the bot whose games last longest."""
    ends = [int(np.quantile(exam.outcomes(bot).games["turns"], 1 - _SOUGHT)) for bot in exam.bots]
    end, last = max(ends), exam.first.spec.last_turn
    arrivals = [each for each in exam.design.arrivals() if each.turn <= last]
    cards = [card for each in arrivals if each.turn > end for card in each.cards]
    if not cards and last - end < _LEAST_UNUSED * last:
        return
    bot = exam.at(Stage.CONFIRMATION, exam.bots[ends.index(end)])
    reached = share_of(exam.outcomes(bot).games["turns"] > end)
    if surely_below(reached, SELDOM):
        evidence = Evidence(reached, SELDOM, exam.deals(bot), bot.strategy)
        squeezed = [f"rules.{exam.design.CALENDAR}={end}"]
        squeezed += (
            f"{each.path}={sooner}"
            for each in (arrivals if cards else ())
            if (sooner := max(each.turn * end // last, 1)) < each.turn
        )
        yield Case(problem_of(_CARDS if cards else _TURNS, evidence, cards, end + 1), [squeezed])
