"""`mispriced`: each time that it comes up, a card is worth far more or less than its peers.

A member's peers are those of her rarity. Jobs whose rewards fit their difficulty are all worth much
the same, so a job's peers are all the others.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median

import numpy as np

from cards.translation import phrase
from reports.design import STRONGER, WEAKER
from reports.game import Priceable
from reports.scenario import Scenario
from reports.statistics import Estimate
from reports.studies.diagnose.examination import Examination, Stage
from reports.studies.diagnose.problems import Case, Evidence, Symptom, problem_of, surely_above
from reports.studies.impact import sampling
from reports.studies.impact.result import NEARLY_ALWAYS
from reports.studies.price.curve import Peers, outliers_among

LEAST_POINTS, LEAST_OF_LENGTH = 0.02, 0.02  # by which a card must stand out
_RISK = 0.005  # shared by all the cards
_RISK_IF_PRINTED = 0.01  # for one card whose printed numbers point the same way
_SECONDS = 15

_NOUN = phrase("the card's worth")
SYMPTOMS = (
    Symptom(
        "mispriced",
        "worth_above",
        "points",
        phrase("{cards} is too strong: it is worth {value} of win rate, and its like {usual}."),
        _NOUN,
    ),
    Symptom(
        "mispriced",
        "worth_below",
        "points",
        phrase("{cards} is too weak: it is worth {value} of win rate, and its like {usual}."),
        _NOUN,
    ),
    Symptom(
        "mispriced",
        "turns_saved_above",
        "turns",
        phrase("{cards} is too strong: it shortens a game by {value}, and its like by {usual}."),
        _NOUN,
    ),
    Symptom(
        "mispriced",
        "turns_saved_below",
        "turns",
        phrase("{cards} is too weak: it shortens a game by {value}, and its like by {usual}."),
        _NOUN,
    ),
)


def applies(exam: Examination) -> bool:
    return bool(exam.first.spec.price_list().cards)


def find(exam: Examination) -> Iterator[Case]:
    bot, cards = exam.first, exam.first.spec.price_list().cards
    deals = exam.deals(bot, len(cards), _SECONDS)
    found = exam.worths(bot, [card.removal for card in cards], deals)
    groups: dict[tuple[str, int | None], dict[int, Priceable]] = defaultdict(dict)
    for place, card in enumerate(cards):
        groups[card.removal.table.name, exam.design.grade(card.removal.key)][place] = card
    for group in groups.values():
        keys = [card.removal.key for card in group.values()]
        by_turn = _is_by_turn(exam, keys[0])
        least = (
            LEAST_OF_LENGTH * exam.outcomes(bot).games["turns"].mean() if by_turn else LEAST_POINTS
        )
        worths = [_worth(found[place], by_turn) for place in group]
        peers = Peers(
            np.zeros((len(keys), 0)),
            np.array([_exposure(exam, key) for key in keys]),
            np.array([worth.estimate for worth in worths]),
            np.array([worth.error for worth in worths]),
        )
        strict = outliers_among(peers, _RISK / len(cards), least)
        lenient = outliers_among(peers, _RISK_IF_PRINTED, least)
        for key, worth, (usual, is_outlier), (rough, may_be) in zip(
            keys, worths, strict, lenient, strict=True
        ):
            if usual and is_outlier:
                yield from _confirmed(exam, key, by_turn, worth, usual.estimate, least)
            elif rough and may_be and _looks_so(exam, cards, keys, key, worth > rough):
                yield from _confirmed(exam, key, by_turn, worth, rough.estimate, least)


def _is_by_turn(exam: Examination, card: str) -> bool:
    """Wins say little if nearly all games are won, or of work that several players share."""
    if exam.first.seats > 1:
        use = exam.observed[0].uses.get(card)
        return use is not None and use.verb == "done"
    return bool(exam.outcomes(exam.first).games["winners"].mean() > NEARLY_ALWAYS)


def _worth(found: sampling.Evidence, by_turn: bool) -> Estimate:
    return -found.change.mean_turn if by_turn else found.benefit.mean()


def _exposure(exam: Examination, card: str) -> float:
    """With several players, a worth in wins is already of the games in which the card came up."""
    seen, uses = exam.observed[0].seen[card], exam.observed[0].uses
    if card in uses:
        return float(uses[card].offered.mean())
    return float(seen.mean() if exam.first.seats == 1 else seen.any())


def _looks_so(
    exam: Examination, cards: Sequence[Priceable], peers: list[str], card: str, is_strong: bool
) -> bool:
    """Whether it pays best of all for its needs, and twice the usual; or worst, and half."""
    if (own := exam.design.pay_rate(card)) is None:
        return _looks_like_another_grade(exam, cards, card, is_strong)
    rates = [exam.design.pay_rate(peer) or 0 for peer in peers if peer != card]
    if is_strong:
        return own > max(*rates, 2 * median(rates))
    return own < min(*rates, median(rates) / 2)


def _looks_like_another_grade(
    exam: Examination, cards: Sequence[Priceable], card: str, is_strong: bool
) -> bool:
    """Whether its printed values reach the middle of the next rarity's, up or down."""
    grade, sign = exam.design.grade(card), 1 if is_strong else -1
    totals: dict[int, dict[str, float]] = defaultdict(dict)
    for each in cards:
        if (own := exam.design.grade(each.removal.key)) is not None:
            totals[sign * own][each.removal.key] = sign * sum(each.printed.values())
    if grade is None or not (beyond := [other for other in totals if other > sign * grade]):
        return False
    peers, others = totals[sign * grade], totals[min(beyond)]
    return peers[card] >= median(others.values()) > median(peers.values())


def _confirmed(
    exam: Examination, card: str, by_turn: bool, rough: Estimate, usual: float, least: float
) -> Iterator[Case]:
    def gauge(version: Scenario, deals: int) -> Estimate:
        listed = (each.removal for each in version.spec.price_list().cards)
        (found,) = exam.worths(version, [one for one in listed if one.key == card], deals)
        return _worth(found, by_turn)

    deals, sign = exam.deals(exam.first), 1 if rough.estimate > usual else -1
    worth, limit = gauge(exam.at(Stage.CONFIRMATION, exam.first), deals), usual + sign * least / 2
    if surely_above(worth if sign > 0 else -worth, sign * limit):
        symptom = SYMPTOMS[2 * by_turn + (sign < 0)]
        evidence = Evidence(worth, limit, deals, exam.first.strategy, usual)
        candidates = exam.design.repriced(card, WEAKER if sign > 0 else STRONGER)
        yield Case(problem_of(symptom, evidence, [card]), candidates, gauge)
