"""What is each card worth, beside what its printed values and its peers would predict?"""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from cards.errors import Fault, InputError
from cards.loading import Source
from cards.translation import say
from reports.arguments import games_if_given
from reports.game import PriceList
from reports.metrics import MEAN_TURN, WIN_RATE, Measures
from reports.progress import ProgressBar
from reports.scenario import Scenario
from reports.session import Session, command
from reports.statistics import Moments
from reports.studies.common.rivals import Rival, rival_of, with_rival
from reports.studies.common.variants import Baseline, measured
from reports.studies.impact import measure_impact
from reports.studies.price.curve import AttributeWorth, priced_cards
from reports.studies.price.result import Price
from simulator.runner import BLOCK, Runner

_PRECISION, _PRECISION_FOR_SEVERAL = 0.01, 0.025
_ATTRIBUTE_SECONDS = 40  # of one core
_FIRST_ATTRIBUTE_DEAL = 2**43


@command()
def price(
    session: Session, pack: Source = "akb", *, games: int | None = None, rival: Any = None
) -> Price:
    """Set each member, job and single against the cost curve of its peers, and name the outliers.

    It also tells what one point of each attribute is worth. `games` fixes the deals for each card,
    which by default is measured as `impact` does.
    `rival` is the strategy that gives a second opinion, or "none".
    """
    deals, scenario = games_if_given(games), session.scenario(pack)
    if not scenario.spec.price_list().cards:
        raise InputError(Fault("PACK", say("It has no card that can be measured this way.")))
    second = rival_of(scenario, rival)
    play = partial(measure_prices, scenario, second, deals)
    return session.run(play, **with_rival([scenario], second), games=deals)


def measure_prices(
    scenario: Scenario, rival: Rival | None, games: int | None, runner: Runner, bar: ProgressBar
) -> Price:
    listing = scenario.spec.price_list()
    precision = None if games else _PRECISION if scenario.seats == 1 else _PRECISION_FOR_SEVERAL
    cards = [card.removal for card in listing.cards]
    impact = measure_impact(
        [scenario],
        cards,
        runner,
        bar,
        most=games or 50_000,
        precision=precision,
        rival=rival,
    )
    attributes = attribute_worths(scenario, listing, games, impact.is_by_turn, runner, bar)
    return Price(
        **scenario.described(impact.games),
        measure=MEAN_TURN if impact.is_by_turn else WIN_RATE,
        cards=priced_cards(impact, scenario.spec.price_list(impact.census), attributes),
        attributes=attributes,
        _impact=impact,
    )


def attribute_worths(
    scenario: Scenario,
    listing: PriceList,
    games: int | None,
    by_turn: bool,
    runner: Runner,
    bar: ProgressBar,
) -> list[AttributeWorth]:
    """Each card in turn gets one more point of each attribute, on deals of its own."""
    if not listing.raised:
        return []
    plays = len(listing.raised) * (1 + len(listing.attributes))
    deals = max(min(games or 4 * BLOCK, int(_ATTRIBUTE_SECONDS / scenario.cost / plays)), 1)
    reach = scenario.spec.last_turn if by_turn else 1
    gains = {name: Moments(-reach, reach) for name in listing.attributes}
    bar.expect(plays * deals)
    for place, (key, packs) in enumerate(listing.raised.items()):
        numbers = range(
            _FIRST_ATTRIBUTE_DEAL + place * deals, _FIRST_ATTRIBUTE_DEAL + (place + 1) * deals
        )
        baseline = Baseline(scenario)
        blocks = measured([scenario, *map(scenario.with_pack, packs)], numbers, runner, [baseline])
        old, *raised = (Measures.joined(each) for each in zip(*blocks, strict=True))
        seats = baseline.games(numbers, runner).receivers[
            :, scenario.with_sightings.cards.index(key)
        ]
        (rows,) = np.nonzero(seats >= 0)
        for gain, new in zip(gains.values(), raised, strict=True):
            gain.add(
                old.turn - new.turn if by_turn else (new.by_seat - old.by_seat)[rows, seats[rows]]
            )
    return [AttributeWorth(name, gain.mean()) for name, gain in gains.items()]
