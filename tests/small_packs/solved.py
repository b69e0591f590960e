"""Packs whose impacts and shares of luck are known exactly, and how often studies miss them."""

from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

import senbatsu
from tests.small_packs.builders import event, house_rule, job, member, pack_of, single

# Three of twelve events are drawn, each worth a d20 and its bonus. By symmetry half the games are
# won and the cards with a bonus of 8 change nothing, though leaving one out changes many games.
_BONUSES = dict(enumerate([0, 6, 7, 8, 8, 8, 8, 8, 8, 9, 10, 16]))
BONUS_DICE = pack_of(
    *(event(f"influence +d20; influence +{bonus}", f"e{n}") for n, bonus in _BONUSES.items()),
    turns=1,
    first_turn_events=3,
    target=56,
)


def _win_rate(bonuses):
    dice = np.array([sum(roll) for roll in product(range(1, 21), repeat=3)])
    return np.mean([np.mean(dice + sum(hand) >= 56) for hand in combinations(bonuses, 3)])


def true_impacts():
    rates = {n: _win_rate([b for m, b in _BONUSES.items() if m != n]) for n in _BONUSES}
    return {f"events.e{n}": round(0.5 - rate, 12) for n, rate in rates.items()}


# One member, one event with a die of its own, and one job add up to the score.
_SINGING, _GIFTS, _REWARDS = (0, 2, 5), (0, 3), (0, 1, 2, 4)
FOUR_LUCKS = pack_of(
    *(member(f"m{n}", rarity="gold" if n == 5 else "white", sing=n) for n in _SINGING),
    *(job(f"j{n}", reward=n) for n in _REWARDS),
    *(
        event(f"influence +sing of everyone; influence +d6; influence +{n}; draw 1 job", f"e{n}")
        for n in _GIFTS
    ),
    turns=1,
    first_turn_events=1,
    starting_members=1,
    target=9,
)


def four_lucks_won():
    """By member, event, job, and the pair of rolls that the two events would make."""
    rolls = list(product(range(1, 7), repeat=2))
    cases = product(_SINGING, enumerate(_GIFTS), _REWARDS, rolls)
    won = [sing + gift + reward + roll[drawn] >= 9 for sing, (drawn, gift), reward, roll in cases]
    return np.reshape(won, (3, 2, 4, len(rolls)))


def true_shares():
    won = four_lucks_won()
    shares = {
        source: won.mean(axis=tuple({0, 1, 2, 3} - {axis})).var() / won.var()
        for axis, source in enumerate(["members", "events", "jobs", "dice"])
    }
    return shares | {"interaction": 1 - sum(shares.values())}


def one_job(*rewards):
    """One job is done, and then a die adds 1 to 20: a point of reward wins 1 game in 20 more."""
    rows = " | ".join(f"{face}: influence +{face}" for face in range(1, 21))
    return pack_of(
        member("singer", sing=9),
        *(job(f"job{place}", reward=reward, sing=1) for place, reward in enumerate(rewards)),
        event(f"draw 1 job; roll 1d20 {{ {rows} }}"),
        turns=1,
        target=21,
        first_turn_events=1,
    )


def die_pack(target):
    return pack_of(event("influence +d20"), turns=1, first_turn_events=1, target=target)


# Half of the games reach the level on turn 1, and only those could have been won on turn 2.
LEVEL_TRAP = pack_of(
    house_rule("when game starts { if d2 = 2 { influence +5 } }", "start"),
    event("influence +5", "gift", enters=2),
    event("influence -9", "scandal", enters="tokyo"),
    turns=2,
    target=10,
    level_tokyo=5,
    win_check="turn_end",
)

# Half of the games can be won, but only by failing the audition for its spotlight.
FARM = pack_of(
    member("singer", sing=1),
    event("draw 1 job"),
    job("audition", sing=99, spotlight="sing"),
    replace(single(5, sing=1), popularity=1),
    house_rule("when game starts { influence +d2 }"),
    turns=1,
    first_turn_events=1,
    target=7,
)


class Calibration(NamedTuple):
    coverage: dict[str, float]  # by card or source
    false_discovery_rate: float | None = None


def covers(estimate, truth):
    return estimate.low <= truth <= estimate.high


def calibrate_impact(seeds, **options):
    truth = true_impacts()
    covered, false_shares = {card: [] for card in truth}, []
    for seed in seeds:
        cards = senbatsu.impact(BONUS_DICE, strategy="idle", seed=seed, **options).cards
        for card in cards:
            covered[card.card].append(covers(card.win_rate_change, truth[card.card]))
        false = [truth[card.card] == 0 for card in cards if card.significant]
        false_shares.append(np.mean(false or [0]))
    return Calibration(
        {card: np.mean(hits) for card, hits in covered.items()}, np.mean(false_shares)
    )


def calibrate_luck(seeds, games):
    truth = true_shares()
    covered = {source: [] for source in truth}
    for seed in seeds:
        for row in senbatsu.luck(FOUR_LUCKS, strategy="everyone", seed=seed, games=games).sources:
            covered[row.source].append(covers(row.share, truth[row.source]))
    return Calibration({source: np.mean(hits) for source, hits in covered.items()})
