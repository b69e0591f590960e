"""The cost curve: what a card's peers say that its printed values are worth.

Each card is predicted from the others of its table, so an outlier cannot bend the curve towards
itself. Nor is the curve trusted far beyond the values that they have.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reports.game import PriceList
from reports.metrics import MEAN_TURN, WIN_RATE
from reports.statistics import Estimate
from reports.studies.impact.result import Impact

Floats = NDArray[np.float64]

_RISK = 0.05  # that a pack with no outlier is given one
_BEYOND = 0.25  # of the range of the peers' values, how far the curve is carried on
_PEERS_FOR_A_SLOPE = 2
_LEAST_SCATTER = 0.5  # of the mean card's, since chance scatters even a card that seldom comes up
_FEWEST_PEERS = 3
_LEAST_GAP = {WIN_RATE: 0.01, MEAN_TURN: 0.25}  # that is worth a designer's notice


class AttributeWorth(NamedTuple):
    attribute: str
    worth: Estimate  # of one more point on one card


@dataclass(frozen=True)
class PricedCard:
    card: str
    name: str
    worth: Estimate
    expected: Estimate | None  # None with too few peers. Its interval is where a sound card may lie
    outlier: bool


class Peers(NamedTuple):
    """The cards of one table."""

    values: Floats  # by card and printed value, the most telling first
    exposure: Floats  # how much each comes into play, which scales whatever it is worth
    worths: Floats
    errors: Floats


def priced_cards(
    impact: Impact, listing: PriceList, attributes: Sequence[AttributeWorth]
) -> list[PricedCard]:
    """By table, and the most worth first."""
    by_key = {card.card: card for card in impact.cards}
    weights = {name: max(worth.estimate, 0) for name, worth in attributes}
    weights = weights if any(weights.values()) else dict.fromkeys(weights, 1)
    least_gap, priced = _LEAST_GAP[MEAN_TURN if impact.is_by_turn else WIN_RATE], []
    for _, of_table in groupby(listing.cards, key=lambda card: card.removal.table):
        cards = list(of_table)
        found = [by_key[card.removal.key] for card in cards]
        worths = [
            -one.mean_turn_change if impact.is_by_turn else one.win_rate_change for one in found
        ]
        # With several players, a worth is already of the games in which the card came up.
        seen = [one.seen_rate.estimate if impact.players == 1 else 1 for one in found]
        sample = Peers(
            np.array([_values(card.printed, weights) for card in cards], np.float64),
            np.array(
                [
                    rate if card.exposure is None else card.exposure
                    for card, rate in zip(cards, seen, strict=True)
                ]
            ),
            np.array([worth.estimate for worth in worths]),
            np.array([worth.error for worth in worths]),
        )
        verdicts = outliers_among(sample, _RISK / len(listing.cards), least_gap)
        rows = [
            PricedCard(one.card, one.name, worth, *verdict)
            for one, worth, verdict in zip(found, worths, verdicts, strict=True)
        ]
        priced += sorted(rows, key=lambda row: -row.worth.estimate)
    return priced


def _values(printed: Mapping[str, float], weights: Mapping[str, float]) -> list[float]:
    """Attributes count as one value, each by what it was found to be worth."""
    strength = (
        [sum(printed[name] * weights[name] for name in weights)]
        if weights.keys() & printed.keys()
        else []
    )
    return [*strength, *(value for name, value in printed.items() if name not in weights)]


def outliers_among(
    sample: Peers, risk: float, least_gap: float
) -> list[tuple[Estimate | None, bool]]:
    """Each card's expected worth, and whether it is an outlier.

    The worst outlier is set aside before the next is looked for, so that it accuses no other card.
    """
    from scipy.special import stdtr, stdtrit

    cards = range(len(sample.worths))
    sound = [card for card in cards if sample.exposure[card]]
    outliers: set[int] = set()
    while True:
        predictions = [
            _predicted(sample, card, [peer for peer in sound if peer != card]) for card in cards
        ]
        p_values = {}
        for card in sound:
            if prediction := predictions[card]:
                expected, error, freedom = prediction
                gap = abs(sample.worths[card] - expected)
                if gap >= least_gap:
                    p_values[card] = 2 * float(
                        stdtr(freedom, -gap / math.hypot(error, sample.errors[card]))
                    )
        worst = min(p_values, key=p_values.__getitem__, default=None)
        if worst is None or p_values[worst] > risk:
            break
        outliers.add(worst)
        sound.remove(worst)

    def interval(expected: float, error: float, freedom: int) -> Estimate:
        reach = float(stdtrit(freedom, 0.975)) * error
        return Estimate(expected, expected - reach, expected + reach)

    return [
        (prediction and interval(*prediction), card in outliers)
        for card, prediction in enumerate(predictions)
    ]


def _predicted(sample: Peers, card: int, peers: list[int]) -> tuple[float, float, int] | None:
    """By least squares: the worth, a sound card's spread about it, and the degrees of freedom."""
    if len(peers) < _FEWEST_PEERS:
        return None
    least, most = sample.values[peers].min(axis=0), sample.values[peers].max(axis=0)
    used = np.flatnonzero(most > least)[: (len(peers) - 1) // _PEERS_FOR_A_SLOPE]
    span = most - least
    values = sample.values.clip(least - _BEYOND * span, most + _BEYOND * span)[:, used]
    design = np.column_stack([np.ones(len(values)), values / span[used]]) * sample.exposure[:, None]
    # A card that comes up more often also strays further from the curve.
    scatter = np.maximum(sample.exposure / sample.exposure[peers].mean(), _LEAST_SCATTER)
    rows, worths = design[peers] / scatter[peers, None], sample.worths[peers] / scatter[peers]
    inverse, freedom = np.linalg.pinv(rows), len(peers) - int(np.linalg.matrix_rank(rows))
    fit = inverse @ worths
    residuals = worths - rows @ fit
    noise = float(np.median(sample.errors[peers] / scatter[peers]))
    spread = max(math.sqrt(residuals @ residuals / freedom), noise)
    leverage = float(np.square(design[card] @ inverse).sum())
    return float(design[card] @ fit), spread * math.sqrt(scatter[card] ** 2 + leverage), freedom
