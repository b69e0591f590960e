"""How well `master` learns. Run alone: python -m benchmarks.master [PART ...] [--share SHARE]

Exits 1 if it wins under 86% on the bundled pack, has under a fifth of the expert's speed there, or
trains for over three minutes; if it is over 4 points short of the best play on the solved pack; or
if it gains under 1.5 points on a trained expert on generated packs. A share below 1 shortens every
training, the expert's too.
"""

import argparse
import sys
import time
from dataclasses import replace
from itertools import count, islice
from statistics import median

import numpy as np

import senbatsu
from benchmarks._timing import games_per_second
from cards.akb.pack import Pack
from cards.loading import load_pack
from reports.scenario import scenario_of
from reports.statistics import Estimate, Moments, wilson
from reports.studies.train import usual_budget
from simulator.akb.match import Match
from simulator.outcomes import joined
from simulator.player import Player
from simulator.runner import Runner, usable_cores
from strategies.akb.master.training import Desk, train
from strategies.learning import Course
from strategies.loading import load_strategy
from tests.generated.seasons import season
from tests.small_packs.duo import Solution, duo

GAMES, GENERATED_PACKS, GAMES_ON_EACH = 20_000, 4, 5_000
SOLVED = 8, 22  # its turns and its target
MOST_SECONDS = 180
EXPERT = load_strategy("expert")


def taught(pack: Pack, share: float, seats: int = 1) -> tuple[Player, float]:
    """With the seconds that it took. The cache is left out."""
    master, threads = load_strategy("master"), usable_cores()
    match = Match(pack, [master] * seats)
    train(match, EXPERT, Course(games=20), threads, lambda *_: None)  # which may compile
    start = time.perf_counter()
    learnt = train(match, EXPERT, Course(share), threads, lambda *_: None)
    seconds = time.perf_counter() - start
    print(f"  trained with {learnt.games:,} games in {seconds:.0f} s, to a trust of {learnt.trust}")
    return replace(master, learnt=learnt), seconds


def wins(pack: Pack, games: int, *players: Player) -> np.ndarray:
    """Of the first seat, a draw counting half."""
    winners = joined(list(Runner().play(Match(pack, players), 0, range(games)))).games["winners"]
    return np.where(winners == 3, 0.5, winners & 1)


def mean_of(values: np.ndarray, lowest: int = -1) -> Estimate:
    moments = Moments(lowest, 1)
    moments.add(values)
    return moments.mean()


def in_points(estimate: Estimate) -> str:
    return f"{100 * estimate.estimate:.1f} ± {100 * estimate.half_width:.1f}"


def against(pack: Pack, games: int, master: Player, other: Player) -> tuple[float, np.ndarray]:
    """The master's win rate, and its gain on each deal."""
    own, others = wins(pack, games, master), wins(pack, games, other)
    rates = (in_points(wilson(each.sum(), games)) for each in (own, others))
    gain = in_points(mean_of(own - others))
    print(
        "  master {}%, {} {}%".format(next(rates), other.name, *rates), f"gain {gain}", flush=True
    )
    return own.mean(), own - others


def print_calibration(pack: Pack, master: Player) -> None:
    """One position of each game, so that they are independent."""
    match, turns = Match(pack, [master]), pack.rules.turns
    lesson = Desk(match, master.learnt.brain_for(match.layout)).play(1, range(GAMES))
    drawn = np.random.default_rng(0).integers(turns, size=GAMES)
    values = lesson.values[np.arange(GAMES), drawn]
    chances = np.full(GAMES, np.nan)
    for turn in range(turns):
        chances[drawn == turn] = master.learnt.chances(values[drawn == turn], turns - turn)
    print("\n| it says | positions | on average | won |\n|---|--:|--:|--:|")
    for low, high in [(0, 0.2), (0.2, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 0.95), (0.95, 1.001)]:
        chosen = (low <= chances) & (chances < high)
        won = in_points(wilson(lesson.results[chosen].sum() / 2, chosen.sum()))
        figures = f"{chosen.sum():,} | {chances[chosen].mean():.1%} | {won}%"
        print(f"| {low:.0%} to {high:.0%} | {figures} |")


def bundled(share: float) -> bool:
    pack = load_pack("akb")
    master, seconds = taught(pack, share)
    rate, _ = against(pack, GAMES, master, EXPERT)
    matches = Match(pack, [master]), Match(pack, [EXPERT])
    speed = median(games_per_second(matches[0]) / games_per_second(matches[1]) for _ in range(9))
    print(f"  {speed:.2f} of the expert's speed")
    print_calibration(pack, master)
    return rate >= 0.86 and speed >= 0.2 and seconds <= MOST_SECONDS


def solved(share: float) -> bool:
    pack, best = duo(*SOLVED), Solution(*SOLVED).win_rate
    print(f"  the best play wins {best:.1%}")
    return against(pack, 5 * GAMES, taught(pack, share)[0], EXPERT)[0] >= best - 0.04


def for_two(share: float) -> bool:
    pack = load_pack("akb")
    master, seconds = taught(pack, share, 2)
    first, second = (
        wins(pack, GAMES // 8, *table) for table in [(master, EXPERT), (EXPERT, master)]
    )
    rate = mean_of((first + 1 - second) / 2, 0)
    print(f"  master wins {in_points(rate)}% against expert, in either seat")
    return rate.high > 0.5 and seconds <= MOST_SECONDS


def generated(share: float) -> bool:
    """The first packs that the expert wins 20 to 80% of the time."""
    fair = (seed for seed in count() if 0.2 <= wins(season(seed), 1_000, EXPERT).mean() <= 0.8)
    gains = []
    for seed in islice(fair, GENERATED_PACKS):
        pack = season(seed)
        print(f"  pack {seed}: expert {wins(pack, GAMES_ON_EACH, EXPERT).mean():.1%}")
        budget = round(share * usual_budget(scenario_of(pack, EXPERT, 1, 0).cost))
        trained = load_strategy(senbatsu.train(pack, games=budget))
        gains.append(against(pack, GAMES_ON_EACH, taught(pack, share)[0], trained)[1])
    gain = mean_of(np.concatenate(gains))
    print(f"  on average it gains {in_points(gain)} points")
    return gain.estimate >= 0.015


def main(*arguments: str) -> int:
    parts = {part.__name__: part for part in (bundled, solved, for_two, generated)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--share", type=float, default=1.0)
    options, missed = parser.parse_args(arguments), []
    for name in options.parts or parts:
        print(name, flush=True)
        missed += [name] * (not parts[name](options.share))
    if missed:
        print(f"Short of the goal: {', '.join(missed)}.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
