"""The order of the bots, and their speeds. Run: python -m benchmarks.ladder [SHARE OF THE GAMES]

Exits 1 if the ladder is out of order on the bundled pack, if a rung is surely below the one
before it on a generated pack, or if `expert` has less than a tenth of `greedy`'s speed.
"""

import sys
from itertools import pairwise
from statistics import median

import numpy as np

from benchmarks._timing import games_per_second
from cards.akb.pack import Pack
from cards.loading import load_pack
from reports.statistics import Estimate, Moments, wilson
from senbatsu import Strategy, View
from simulator.akb.match import Match
from simulator.runner import Runner, joined
from strategies.loading import load_strategy
from tests.generated.seasons import season

LADDER = {"random": 20_000, "greedy": 20_000, "expert": 20_000, "planner": 2_000}  # games
GENERATED_PACKS, SHARE_ON_EACH = 12, 0.2
ROUNDS = 5


def freshest_team(view: View) -> list[int]:
    team = []
    for number in np.argsort(view.people.fatigue + view.people.assignments, kind="mergesort"):
        if view.people[number].available:
            team.append(number)
            if view.qualifies(team):
                return team
    return []


def climb(pack: Pack, share: float) -> list[tuple[str, Estimate, Estimate | None]]:
    """Each bot's win rate, and its gain over the one before on the deals that both played."""
    won = {}
    for name, games in LADDER.items():
        blocks = Runner().play(Match(pack, load_strategy(name)), 0, range(round(games * share)))
        won[name] = joined(list(blocks)).games["won"]
    gains = {}
    for lower, higher in pairwise(LADDER):
        gains[higher] = Moments(-1, 1)
        gains[higher].add((won[higher] - won[lower][: len(won[higher])]).astype(float))
    return [
        (name, wilson(wins.sum(), len(wins)), gains[name].mean() if name in gains else None)
        for name, wins in won.items()
    ]


def in_words(name: str, rate: Estimate, gain: Estimate | None) -> str:
    step = f" ({100 * gain.estimate:+.1f} ± {100 * gain.half_width:.1f})" if gain else ""
    return f"{name} {rate.estimate:.1%}{step}"


def speeds(pack: Pack) -> dict[str, float]:
    """As ratios to greedy's, on one thread. They take turns, so that a busy spell hits all."""
    strategies = {name: name for name in LADDER} | {
        "own, compiled": Strategy(pick_team=freshest_team, compiled=True),
        "own, plain": Strategy(pick_team=freshest_team),
    }
    matches = {name: Match(pack, load_strategy(one)) for name, one in strategies.items()}
    rounds = [
        {name: games_per_second(match) for name, match in matches.items()} for _ in range(ROUNDS)
    ]
    print(f"greedy plays {median(one['greedy'] for one in rounds):,.0f} games a second on a core")
    return {name: median(one[name] / one["greedy"] for one in rounds) for name in matches}


def main(share: float = 1.0) -> int:
    rungs = climb(load_pack(), share)
    print("bundled pack:", ", ".join(in_words(*rung) for rung in rungs))
    _, greedy, expert, planner = (gain and gain.sign for *_, gain in rungs)
    in_order = greedy == expert == 1 and planner != -1
    ratios = speeds(load_pack())
    for name, ratio in ratios.items():
        print(f"  {name}: {ratio:.3g} of that speed")
    for seed in range(GENERATED_PACKS):
        rungs = climb(season(seed), share * SHARE_ON_EACH)
        print(f"generated pack {seed}:", ", ".join(in_words(*rung) for rung in rungs))
        in_order &= all(gain.sign >= 0 for *_, gain in rungs if gain)
    return int(not in_order or ratios["expert"] < 0.1)


if __name__ == "__main__":
    sys.exit(main(*map(float, sys.argv[1:])))
