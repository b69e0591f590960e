"""Packs of one turn, whose jobs are on the edge of what the roster can do."""

from dataclasses import replace

import numpy as np

from cards.akb.effects import tree
from cards.akb.effects.parsing import parse_effect
from cards.akb.effects.terms import Span
from cards.akb.pack import Attributes
from tests.small_packs.builders import event, fame, job, member, pack_of, trainee

JOBS = 8
BONUS = (("bonus", 2),)
BEFORE_THE_RULE = parse_effect(
    "everyone upgrades; draw 2 trainees; each all people { she popularity +d4 - 1 };"
    "random 2 fatigue +d3; random 1 graduates; all graduates guests; pick random 3;"
    "remember d3; influence +that; random 1 among them transfers"
)


def talents(rng):
    return dict(zip(Attributes._fields, rng.integers(0, [8, 8, 8, 8, 4]).tolist(), strict=True))


def close_job(rng, name, people, limit):
    """Its needs are about as much as so many could bring."""
    heads = min(limit or people, people)
    asked = rng.permutation(6)[: rng.integers(1, 5)]
    needs = np.isin(range(6), asked) * heads * rng.uniform(0.7, 1.6, 6) * [4, 4, 4, 4, 1.5, 1.5]
    names = [*Attributes._fields, "popularity"]
    return job(name, limit=limit, **dict(zip(names, map(int, needs), strict=True)))


def casting(seed, members, skills=(), rule=None, **settings):
    """One turn of jobs, for members, trainees and a guest."""
    rng = np.random.default_rng(seed)
    cards = [member(f"m{number:02}", rarity="gold", **talents(rng)) for number in range(members)]
    cards += [trainee(name, **talents(rng)) for name in "st"]
    for number, skill in enumerate(skills):
        cards.append(replace(fame(f"m{number:02}", **talents(rng)), skill=skill, numbers=BONUS))
    for number in range(JOBS):
        cards.append(close_job(rng, f"j{number}", members, [1, 2, 3, 4, 6, None][rng.integers(6)]))
    lasting = (tree.Lasting(Span.GAME, (rule,), 0),) if rule else ()
    effect = (*BEFORE_THE_RULE, *lasting, *parse_effect(f"draw {JOBS} jobs"))
    cards.append(replace(event("nothing"), effect=effect, numbers=BONUS))
    return pack_of(*cards, turns=1, starting_members=members, **settings)
