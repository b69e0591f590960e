"""`combo`: two cards are worth far more together than apart."""

from __future__ import annotations

from collections.abc import Iterator

from cards.translation import phrase
from reports.studies.diagnose.examination import Examination
from reports.studies.diagnose.problems import Case, Evidence, Symptom, problem_of, surely_above
from reports.studies.impact.pairs import PairSearch, measure_pairs
from reports.studies.impact.result import NEARLY_ALWAYS

LEAST_EXTRA = 0.04  # of win rate
_SEARCH = PairSearch(seconds=12, boxes=400, confirmed=10, only_combos=True)

(_COMBO,) = SYMPTOMS = (
    Symptom(
        "combo",
        "interaction",
        "points",
        phrase(
            "Two cards are worth far more together than apart: {cards}. Apart they add up to "
            "{usual} of win rate, and together they bring {value} more."
        ),
    ),
)


def applies(exam: Examination) -> bool:
    return len(exam.first.spec.removals()) > 1


def find(exam: Examination) -> Iterator[Case]:
    """Together they must be worth over twice as much as apart, and something in all."""
    bot = exam.first
    by_turn = bot.seats == 1 and exam.outcomes(bot).games["winners"].mean() > NEARLY_ALWAYS
    pairs = measure_pairs(
        bot, bot.spec.removals(), exam.deals(bot), by_turn, exam.runner, exam.bar, _SEARCH
    )
    for pair in pairs:
        apart = [worth.estimate for worth in pair.apart]
        limit = max(LEAST_EXTRA, sum(max(worth, 0) for worth in apart), LEAST_EXTRA - sum(apart))
        if surely_above(pair.interaction, limit, len(pairs)):
            evidence = Evidence(pair.interaction, limit, pair.games, bot.strategy, sum(apart))
            duller_first = [card for _, card in sorted(zip(apart, pair.cards, strict=True))]
            yield Case(
                problem_of(_COMBO, evidence, pair.cards), map(exam.design.without, duller_first)
            )
