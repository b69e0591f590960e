"""Packs that are sound by construction, made from a seed, for all three games.

Members follow their rarity, rewards follow difficulty, every card can come up and be used, and
every option is sometimes the best. Nothing here is tuned by what `diagnose` says.
"""

from dataclasses import replace

import numpy as np

from cards import limits
from cards.akb.pack import Attributes
from cards.showbiz import pack as showbiz
from cards.showbiz.effects.parsing import parse_event
from cards.showbiz.rules import Rules as ShowbizRules
from reports.scenario import scenario_of
from tests.small_packs.builders import event, job, member, pack_of, single

TALENTS = Attributes._fields[:4]
POINTS = {"white": 12, "purple": 14, "gold": 16}
EVENTS = [
    "influence +1",
    "influence -1",
    "influence +d4",
    "random 1 fatigue +1",
    "top 1 by fatigue fatigue =0",
    "this turn { job reward +1 }",
    "if d6 >= 4 { influence +2 }",
    "choose { influence +2 | influence +season }",
    "nothing",
]


def solo_pack(seed):
    """The target is what `greedy` reaches in about half of its games."""
    return with_fair_target(_akb_cards(np.random.default_rng(seed)))


def duel_pack(seed):
    """Whoever is first to the target wins, after some two thirds of the calendar or more."""
    pack = _akb_cards(np.random.default_rng(seed))
    return _with_target(pack, int(np.quantile(_peaks(pack, 2), 0.35)))


def with_fair_target(pack):
    return _with_target(pack, max(int(np.median(_peaks(pack, 1))), 1))


def _peaks(pack, players):
    scenario = scenario_of(_with_target(pack, limits.VALUE), "greedy", players, 0)
    return scenario.match.play(1, np.arange(300)).scores.max(axis=(1, 2))


def _with_target(pack, target):
    return replace(pack, rules=pack.rules.model_copy(update={"target": target}))


def _akb_cards(rng):
    def a_member(number):
        rarity = str(rng.choice(list(POINTS), p=[0.5, 0.3, 0.2]))
        points = 2 + rng.multinomial(POINTS[rarity] - 8, [0.25] * 4)
        talents = dict(zip(TALENTS, points.tolist(), strict=True))
        return member(f"m{number:02}", rarity=rarity, **talents)

    def a_job(number):
        heads = int(rng.integers(2, 5))
        needs = {
            str(name): round(heads * rng.uniform(3, 3.8)) for name in rng.permutation(TALENTS)[:2]
        }
        return job(f"j{number:02}", heads - 1, penalty=1, copies=2, limit=heads + 1, **needs)

    cards = [*map(a_member, range(rng.integers(14, 25))), *map(a_job, range(rng.integers(6, 13)))]
    cards += [event("draw 1 job", "offer", copies=int(rng.integers(6, 10))), single(sing=8)]
    cards += [
        event(text, f"e{number}", copies=int(rng.integers(1, 3)))
        for number, text in enumerate(EVENTS)
        if rng.random() < 0.8
    ]
    return pack_of(*cards, turns=int(rng.choice([16, 20, 24])), second_intake_size=8)


def showbiz_pack(seed):
    """For three players or more, in games long enough to wear the first seat's start away."""
    rng = np.random.default_rng(seed)

    def stats(points):
        return showbiz.Stats(*rng.multinomial(points, [1 / 3] * 3).tolist())

    def a_task(number):
        points = int(rng.integers(1, 4))
        return showbiz.Task(
            id=f"task{number}",
            kind="film",
            copies=8,
            needs=stats(3 * points),
            points=points,
            cards=2,
        )

    slots = ("outfit", "shoes", "accessory")
    return showbiz.Pack(
        rules=ShowbizRules(points_per_player=int(rng.integers(28, 40)), round_limit=30),
        titles=tuple(showbiz.Title(id=f"title{n}", copies=3, stats=stats(3)) for n in range(4)),
        items=tuple(
            showbiz.Item(id=f"item{n}", slot=slots[n % 3], copies=4, stats=stats(2))
            for n in range(9)
        ),
        events=tuple(
            showbiz.Event(
                id=f"{kind}_{stat}",
                kind=kind,
                copies=3,
                effect=parse_event(f"target {stat} {change}"),
            )
            for stat in showbiz.Stats._fields
            for kind, change in (("boost", "+2"), ("sabotage", "-2"))
        ),
        tasks=tuple(map(a_task, range(rng.integers(8, 11)))),
    )
