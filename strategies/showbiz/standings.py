"""The expert's one measure: her chance of winning, as the scores and the pool would stand."""

import math

from simulator.jit import kernel
from simulator.jit.words import includes, size_of
from simulator.showbiz.box import STATS
from simulator.showbiz.state import Mind, View
from strategies.showbiz.weights import Weight


@kernel
def prospect(view: View, mind: Mind, task: int, team: int, cards: float) -> float:
    """After `team` has done `task`, or with no team as things are. She gains `cards` besides."""
    rules, points = view.box.rules, view.box.cards[task].points if team else 0
    left = max(view.pool - points * size_of(team), 0) / view.players  # for each player
    to_come, highest = left / rules.points_per_player, -1e18
    for seat in range(view.players):
        star, standing = view.stars[seat], float(view.stars[seat].score)
        if includes(team, seat):
            standing += points + (rules.task_card_points if seat == view.active else 0)
        assets = mind.weights[Weight.CARD] * (star.hand_size + (cards if seat == mind.seat else 0))
        for stat in range(STATS):
            assets += mind.weights[Weight.GEAR] * star.base[stat]
        mind.standings[seat] = standing + to_come * assets
        highest = max(highest, mind.standings[seat])
    doubt, total = mind.weights[Weight.DOUBT] * (1 + math.sqrt(left)) if left else 0.0, 0.0
    for seat in range(view.players):
        total += odds_from_behind(highest - mind.standings[seat], doubt)
    return odds_from_behind(highest - mind.standings[mind.seat], doubt) / total


@kernel
def odds_from_behind(gap: float, doubt: float) -> float:
    """Near to exp(-gap / doubt), in plain arithmetic that every machine rounds alike."""
    if doubt == 0:
        return 1.0 if gap == 0 else 0.0
    ratio = gap / doubt
    return 1 / (1 + ratio * (1 + ratio * (1 / 2 + ratio / 6)))


@kernel
def as_things_are(view: View, mind: Mind, cards: float) -> float:
    return prospect(view, mind, 0, 0, cards)


@kernel
def survival(view: View, mind: Mind, team: int) -> float:
    """The chance that no outsider breaks the show."""
    chance = 1.0
    for seat in range(view.players):
        if not includes(team, seat) and seat != mind.seat:
            chance /= 1 + mind.weights[Weight.THREAT] * view.stars[seat].hand_size
    return chance
