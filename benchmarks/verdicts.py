"""Whether `diagnose`, `price`, `luck`, pairs, second opinions and `tune` are as sure as they say.

Run: python -m benchmarks.verdicts [RUNS]. It works as `benchmarks.calibration` does.
"""

import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stderr
from io import StringIO
from statistics import fmean
from typing import Any

import numpy as np

import senbatsu
from benchmarks.calibration import Figure, misses
from reports.statistics import Moments
from reports.studies.common.agreement import Effect, opinions_of
from reports.studies.price.curve import Peers, outliers_among
from tests.small_packs.builders import event, house_rule, job, member, pack_of, single
from tests.small_packs.solved import FARM, LEVEL_TRAP, die_pack, one_job

ALONE: dict[str, Any] = {"strategy": "everyone", "rival": "none", "threads": 1, "games": 500}


def figure(what: str, wrong: Iterable[float], claim: float = 0.05) -> Figure:
    cases = list(wrong)
    return Figure(what, fmean(cases), claim, len(cases))


def problems(pack: Any, kind: str, runs: int, players: int = 1) -> list[dict[str, Any]]:
    """The first of each run that found any."""
    asked = ALONE | {"kind": kind, "players": players}
    results = (senbatsu.diagnose(pack, seed=seed, **asked) for seed in range(runs))
    return [problem for result in results for problem in result.problems[:1]]


def difficulty(runs: int) -> Iterator[Figure]:
    found = problems(die_pack(3), "too_easy", runs)
    yield figure("too_easy's evidence missed", (misses(one["evidence"], 0.9) for one in found))
    rates = [(21 - int(one["try"][0].partition("=")[2])) / 20 for one in found]
    effects = [(one["effect"], rate) for one, rate in zip(found, rates, strict=True)]
    yield figure(
        "an edit's effect missed", (misses(e["win_rate_change"], r - 0.9) for e, r in effects)
    )
    yield figure(
        "the evidence after an edit missed", (misses(e["evidence"], r) for e, r in effects)
    )
    alarms = len(problems(die_pack(6), "too_easy", runs))
    yield Figure("a pack just on the limit was called too easy", alarms / runs, 0.005, runs)


def other_evidence(runs: int) -> Iterator[Figure]:
    """In `fate`, one of turns 1 to 4 settles a game of ten, so 75% of it is played for nothing."""
    fate = pack_of(
        house_rule("when game starts { counter due =d4 }", "start"),
        house_rule(
            "when turn ends { if turn = counter due "
            "{ roll d2 { 1: influence +1 | 2: influence -1 } }; "
            "if turn = 10 { influence +8 } }"
        ),
        turns=10,
        starting_influence=1,
        target=10,
    )
    rewards = (1, 2, 2, 3, 1, 2, 3, 18)
    for pack, kind, truth in (
        (LEVEL_TRAP, "level_trap", 0.5),
        (fate, "decided_early", 0.75),
        (one_job(*rewards), "mispriced", (fmean(rewards) - fmean(rewards[:-1])) / 20),
    ):
        found = problems(pack, kind, runs)
        yield figure(f"{kind}'s evidence missed", (misses(one["evidence"], truth) for one in found))


def shares(runs: int) -> Iterator[Figure]:
    """Of games: a turn wins 1 time in 2, a card comes up 1 in 400, and two dice tie 1 in 4."""
    coin = pack_of(house_rule("when turn ends { if d2 = 2 { influence +1 } }"), turns=20, target=1)
    found = problems(coin, "unused_calendar", runs)
    ends = [int(one["try"][0].partition("=")[2]) for one in found]
    yield figure(
        "unused_calendar's evidence missed",
        (misses(one["evidence"], 0.5**end) for one, end in zip(found, ends, strict=True)),
    )
    cards = event("influence +1", "rare"), event("nothing", "blank", copies=399)
    rare = pack_of(*cards, turns=1, first_turn_events=1, target=1)
    ties = pack_of(house_rule("when game starts { influence +d4 }"), turns=1)
    # On turn 2 the leader gains 1 more, and is passed only if the other alone rolls a 20.
    leads = pack_of(
        house_rule("when game starts { influence +d2 }", "start"),
        house_rule(
            "when turn starts { if turn = 2 and influence > opponent's influence { influence +1 } }"
        ),
        house_rule("when turn ends { if turn = 2 { if d20 = 20 { influence +10 } } }", "leap"),
        turns=2,
    )
    for pack, kind, players, truth in (
        (rare, "dead_card", 1, 1 / 400),
        (ties, "stalls", 2, 1 / 4),
        (leads, "runaway_leader", 2, 19 / 400),
    ):
        found = problems(pack, kind, runs, players=players)
        yield figure(f"{kind}'s evidence missed", (misses(one["evidence"], truth) for one in found))


def edges(runs: int) -> Iterator[Figure]:
    """A coin gives seat 1 the game or a draw. Another decides for an expert who may farm."""
    race = pack_of(
        house_rule(
            "when game starts "
            "{ if opponent's influence = 0 { influence +d2 } else { influence +1 } }"
        ),
        turns=1,
    )
    found = problems(race, "seat_advantage", runs, players=2)
    yield figure(
        "seat_advantage's evidence missed",
        (misses(one["evidence"], 0.5 if one["evidence"]["limit"] > 0 else -0.5) for one in found),
    )
    found = problems(FARM, "exploit", runs)
    yield figure("exploit's evidence missed", (misses(one["evidence"], 0.5) for one in found))


def luck(runs: int) -> Iterator[Figure]:
    """On any of seven turns, the top job and a coin must both be good: each explains a third."""
    pack = pack_of(
        member("singer", sing=3),
        event("draw 1 job; influence +d2", "fate"),
        event("nothing", "calm", copies=6),
        *(job(name, reward, sing=1) for name, reward in (("good", 5), ("bad", 0))),
        **{"turns": 7, "turns_per_year": 8, "first_year_end": False},
        **{"events_per_turn": 1, "first_turn_events": 1, "target": 7},
    )
    results = (
        senbatsu.luck(pack, strategy="everyone", threads=1, games=500, seed=seed)
        for seed in range(runs)
    )
    shares = (row.share for one in results for row in one.sources if row.source in ("jobs", "dice"))
    yield figure("a share of luck missed, over seven turns", (misses(one, 1 / 3) for one in shares))


def pairs(runs: int) -> Iterator[Figure]:
    """Each rule adds to one die, so their worths add up exactly, and every interaction is 0."""
    rules = (house_rule("when game starts { influence +d2 }", f"rule{n}") for n in range(8))
    pack = pack_of(*rules, event("influence +d20"), turns=1, first_turn_events=1, target=20)
    asked = ALONE | {"card": "house_rules", "pairs": True}
    found = [senbatsu.impact(pack, seed=seed, **asked).pairs for seed in range(max(runs // 4, 1))]
    yield figure("an interaction missed", (misses(p.interaction, 0) for run in found for p in run))
    yield figure("any pair was called clear", (any(p.significant for p in run) for run in found))


def prices(runs: int) -> Iterator[Figure]:
    members = (member(f"m{sing}", sing=sing, dance=5 - sing) for sing in (1, 2, 3, 4))
    pack = pack_of(*members, single(sing=4), turns=1, target=1, starting_members=1)
    found = (senbatsu.price(pack, seed=seed, **ALONE) for seed in range(runs))
    yield figure(
        "a point's worth missed", (misses(dict(one.attributes)["sing"], 1 / 16) for one in found)
    )
    rng, tables = np.random.default_rng(0), []
    for _ in range(5 * runs):
        values, exposure = rng.integers(1, 9, (12, 2)).astype(float), rng.uniform(0.5, 1, 12)
        worths = exposure * (values @ [0.01, -0.004] - 0.03 + rng.normal(0, 0.013, 12))
        peers = Peers(values, exposure, worths, np.full(12, 0.005))
        tables.append(list(zip(worths, outliers_among(peers, 0.05 / 12, 0.01), strict=True)))
    yield figure(
        "a sound card left its expected range", (misses(t[0][1][0], t[0][0]) for t in tables)
    )
    yield figure(
        "a sound table got an outlier", (any(is_out for _, (_, is_out) in t) for t in tables)
    )


def second_opinions(runs: int) -> Iterator[Figure]:
    """The rival is moved exactly a third as far, which is just not a disagreement."""
    rng = np.random.default_rng(0)

    def effect(gain: float) -> Effect:
        wins, turns = Moments(-1, 1), Moments(-50, 50)
        wins.add(rng.choice([-1, 0, 1], 1000, p=[0.1, 0.8 - gain, 0.1 + gain]))
        turns.add(rng.normal(-15 * gain, 6, 1000))
        return Effect(wins.mean(), turns.mean(), 0.5)

    for is_race, who in ((True, "one player"), (False, "several")):
        verdicts = (opinions_of([(effect(0.15), effect(0.05))], is_race) for _ in range(5 * runs))
        yield figure(
            f"a false disagreement, {who}", (one.conflict is not None for (one,) in verdicts)
        )


def near_misses(runs: int) -> Iterator[Figure]:
    """Each start wins with another quarter of the rolls, which is always a hair too seldom."""
    effect = "influence +d100; if influence > 75 and influence <= 100 { influence +500 }"
    pack = pack_of(event(effect), turns=1, first_turn_events=1, target=500)
    asked = ALONE | {"vary": "rules.starting_influence=6..72:6", "games": 2_000}
    asked["target"] = {"win_rate": (0.2501, 0.45)}
    results = (senbatsu.tune(pack, seed=100 * seed, **asked) for seed in range(max(runs // 2, 10)))
    yield figure("tune passed one of 13 near misses", (one.verdict == "reached" for one in results))


TRIALS = (
    difficulty,
    other_evidence,
    shares,
    edges,
    luck,
    pairs,
    prices,
    second_opinions,
    near_misses,
)


def main(runs: int = 200) -> int:
    figures = []
    with redirect_stderr(StringIO()):
        for each in (one for trial in TRIALS for one in trial(runs)):
            print(
                f"{each.share:6.1%} of {each.runs} (at most {each.claim:.1%})  {each.what}",
                flush=True,
            )
            figures.append(each)
    return int(not all(each.holds for each in figures))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
