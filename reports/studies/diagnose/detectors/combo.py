"""`combo`: two cards are worth far more together than apart."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import numpy as np

from cards.translation import phrase
from reports.statistics import Moments
from reports.studies.diagnose.examination import Examination, Stage
from reports.studies.diagnose.problems import Case, Evidence, Symptom, problem_of, surely_above
from reports.studies.impact.pairs import CardPair, PairSearch, measure_pairs, pace_of, without_cards

LEAST_EXTRA = 0.04  # of win rate
_SEARCH = PairSearch(seconds=10, boxes=400, confirmed=10, only_combos=True)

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
    pairs = measure_pairs(bot, bot.spec.removals(), exam.deals(bot), exam.runner, exam.bar, _SEARCH)
    for pair in pairs:
        apart = [worth.estimate for worth in pair.apart]
        limit = max(LEAST_EXTRA, _gains(apart), LEAST_EXTRA - sum(apart))
        if surely_above(pair.interaction, limit, len(pairs)) and _shows_in_pace(exam, pair):
            evidence = Evidence(pair.interaction, limit, pair.games, bot.strategy, sum(apart))
            duller_first = [card for _, card in sorted(zip(apart, pair.cards, strict=True))]
            problem = problem_of(_COMBO, evidence, pair.cards)
            yield Case(problem, map(exam.design.without, duller_first))


def _shows_in_pace(exam: Examination, pair: CardPair) -> bool:
    """If a lone player cannot win without one card, every other seems to need it. Pace tells."""
    if exam.first.seats > 1:
        return True
    bot = exam.at(Stage.CONFIRMATION, exam.first)
    cards = [card for card in bot.spec.removals() if card.key in pair.cards]
    boxes = [bot, *(without_cards(bot, lacking) for lacking in (cards[:1], cards[1:], cards))]
    both, one, other, neither = (pace_of(exam.outcomes(box)) for box in boxes if box)
    extras = both - one - other + neither
    reach = 2 * float(np.abs(extras).max())
    extra = Moments(-reach, reach)
    extra.add(extras)
    return surely_above(extra.mean(), _gains([(one - neither).mean(), (other - neither).mean()]))


def _gains(worths: Iterable[float]) -> float:
    return sum(max(worth, 0) for worth in worths)
