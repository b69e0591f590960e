"""Playable packs that differ from the bundled one and from each other, made from a seed."""

from dataclasses import replace

import numpy as np

from cards import limits
from cards.akb.pack import Attributes
from tests.simulator.observing import match_of
from tests.small_packs.builders import event, fame, job, member, pack_of, single, trainee

EVENTS = [
    "influence +2",
    "influence -2",
    "random 1 graduates",
    "top 1 by popularity popularity -2",
    "chosen 1 popularity +2",
    "random 2 fatigue +2",
    "chosen 2 fatigue =0",
    "chosen 1 [rarity=gold] upgrades",
    "if count of all trainees < 3 { draw 2 trainees keep 1 }",
    "choose { pay 1 influence; chosen 1 sing +2 | chosen 1 popularity +1 }",
    "may { everyone fatigue +1; influence +2 }",
    "top 1 by total is benched this turn",
    "this turn { job reward +1 }",
    "draw 3 jobs keep 2",
]
SKILLS = [
    "team dance +1",
    "self has wild looks",
    "self injury roll +3",
    "when team is counted { if count of team <= 2 { self sing +4 } }",
    "once a year when penalty is due { may { cancel } }",
]


def season(seed):
    """The target is what `greedy` reaches in about half of her games."""
    pack = _with_target(_cards_and_settings(np.random.default_rng(seed)), limits.VALUE)
    peaks = match_of(pack, "greedy").play(1, np.arange(300)).influence.max(axis=1)
    return _with_target(pack, max(int(np.median(peaks)), 1))


def _with_target(pack, target):
    return replace(pack, rules=pack.rules.model_copy(update={"target": target}))


def _cards_and_settings(rng):
    def one_of(*values):
        return values[rng.integers(len(values))]

    best, size, turns = one_of(4, 7, 12), one_of(5, 7, 9, 12), one_of(16, 24, 40)
    hardness, fame_needed = rng.uniform(0.9, 1.4), one_of(0, 0.3, 0.6)

    def talents(share=1.0):
        most = np.ceil(share * np.array([best] * 4 + [best / 3])).astype(int)
        return dict(zip(Attributes._fields, rng.integers(0, most + 1).tolist(), strict=True))

    def needs(heads):
        asked = rng.permutation(Attributes._fields[:4])[: one_of(1, 2, 2, 3)]
        return {
            str(name): round(heads * best / 2 * hardness * rng.uniform(0.8, 1.3)) for name in asked
        }

    def a_job(number):
        heads = one_of(1, 2, 2, 3, 4)
        popularity = int(rng.integers(1, 4)) * heads if rng.random() < fame_needed else 0
        return job(
            f"j{number:02}",
            reward=one_of(1, 1, 2, 3) + bool(popularity),
            penalty=one_of(0, 1, 1, 2),
            copies=2,
            limit=one_of(heads, heads, heads + 1, None),
            popularity=popularity,
            spotlight=one_of(*Attributes._fields),
            **needs(heads),
        )

    cards = [
        member(f"m{n:02}", rarity="gold" if n < 5 else "white", **talents()) for n in range(30)
    ]
    cards += [fame(f"m{n:02}", skill, **talents(1.5)) for n, skill in enumerate(SKILLS)]
    cards += [trainee(f"t{number}", **talents(0.6)) for number in range(6)]
    cards += [*map(a_job, range(15)), single(one_of(1, 2), **needs(one_of(2, 3)))]
    cards += [event(f"draw {n} jobs", f"offers{n}", copies=one_of(2, 4, 6)) for n in (1, 2)]
    cards += [event(text, f"e{n:02}", copies=one_of(0, 1, 2)) for n, text in enumerate(EVENTS)]
    return pack_of(
        *cards,
        turns=turns,
        starting_members=min(size, 6),
        first_intake_size=min(size, 7),
        second_intake_size=size,
        events_per_turn=one_of(3, 4, 4),
        fatigue_per_assignment=one_of(1, 1, 2),
        first_election=one_of(3, 15),
        influence_floor=one_of(0, 0, None),
        popularity_on_failure=one_of(True, True, False),
        spotlight_tie=one_of("chosen", "all", "random"),
        jobs_revealed=one_of("together", "together", "one_by_one"),
    )
