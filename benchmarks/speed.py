"""Speed, start-up and memory, in one table. Run alone: python -m benchmarks.speed [--quick]

The yardstick is OpenSpiel's C++ playing random Hearts. All players take turns on one thread, round
after round, so that a busy spell hits them alike. Exits 1 if `greedy` is under GOAL of it.
"""

import json
import os
import subprocess
import sys
import tempfile
from statistics import median
from typing import NamedTuple

from benchmarks._timing import Plays, compiled, pace_of
from cards.loading import load_pack
from simulator.akb.match import Duel, Match
from simulator.showbiz import match as showbiz
from strategies.akb.catalogue import BUILT_IN
from strategies.loading import load_strategy
from strategies.showbiz.catalogue import BUILT_IN as SHOWBIZ_BUILT_IN
from tests import reference

GOAL = 0.9
ROUNDS, SECONDS_IN_ROUND = 7, 0.15
HEARTS, GREEDY, PLAIN = "OpenSpiel, random Hearts", "akb, greedy", "akb, random, plain Python"


def hearts() -> Plays:
    import pyspiel

    game = pyspiel.load_game("hearts")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    sample = [game.new_initial_state() for _ in range(200)]
    for seed, state in enumerate(sample):
        pyspiel.evaluate_bots(state, bots, seed)
    moves = sum(move.player >= 0 for state in sample for move in state.full_history()) / len(sample)

    def play(numbers: range) -> int:
        for number in numbers:
            pyspiel.evaluate_bots(game.new_initial_state(), bots, number)
        return round(moves * len(numbers))

    return play


def entrants() -> dict[str, Plays]:
    akb, second = load_pack("akb"), load_pack("showbiz")
    found = {HEARTS: hearts()}
    for name in BUILT_IN:
        found[f"akb, {name}"] = compiled(Match(akb, load_strategy(name)))
    found[PLAIN] = lambda numbers: sum(
        reference.play(akb, "random", 0, number).decisions for number in numbers
    )
    for name in ("greedy", "expert"):
        player = load_strategy(name)
        found[f"akb for two, {name}"] = compiled(Duel(akb, (player, player)))
    for name in SHOWBIZ_BUILT_IN:
        players = (load_strategy(name, "showbiz"),) * 4
        found[f"showbiz for four, {name}"] = compiled(showbiz.Match(second, players))
    return found


def print_paces() -> float:
    players = entrants()
    rounds = [
        {name: pace_of(play, SECONDS_IN_ROUND) for name, play in players.items()}
        for _ in range(ROUNDS)
    ]

    def ratio(name: str, other: str) -> float:
        return median(paces[name].games / paces[other].games for paces in rounds)

    print("| on one core | games a second | decisions a second | to Hearts | to akb's greedy |")
    print("|---|--:|--:|--:|--:|")
    for name in players:
        games, decisions = map(median, zip(*(paces[name] for paces in rounds), strict=True))
        ratios = f"{ratio(name, HEARTS):.2g} | {ratio(name, GREEDY):.2g}"
        print(f"| {name} | {games:,.0f} | {decisions:,.0f} | {ratios} |")
    print(f"\ngreedy plays {ratio(GREEDY, PLAIN):,.0f} times as fast as the plain-Python reading.")
    return ratio(GREEDY, HEARTS)


class Run(NamedTuple):
    seconds: float
    megabytes: float  # at the peak; not known on Windows
    games_per_second: float


# A child's peak memory starts from its parent's, so a small process stands in between.
WATCH = """
import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stderr=subprocess.DEVNULL)
peak = os.wait4(child.pid, 0)[2].ru_maxrss if hasattr(os, "wait4") else child.wait() * float("nan")
megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
print(time.perf_counter() - start, megabytes, file=sys.stderr)
"""


def simulate(games: int, threads: int, cache: str | None = None) -> Run:
    command = [sys.executable, "-c", WATCH, sys.executable, "-m", "senbatsu", "simulate", "--json"]
    command += ["--games", str(games), "--threads", str(threads)]
    environment = os.environ | ({"SENBATSU_CACHE": cache} if cache else {})
    done = subprocess.run(command, capture_output=True, env=environment, check=True)
    return Run(*map(float, done.stderr.split()), json.loads(done.stdout)["games_per_second"])


def print_commands(longest: int) -> None:
    with tempfile.TemporaryDirectory() as cache:
        runs = {"first run, which compiles": simulate(1, 2, cache)}
    runs["warm start"] = sorted(simulate(1, 2) for _ in range(5))[2]
    for games in sorted({1_000_000, longest}):
        runs[f"{games:,} games on two threads"] = simulate(games, 2)
    print("\n| `senbatsu simulate` | seconds | peak MB |\n|---|--:|--:|")
    for name, run in runs.items():
        print(f"| {name} | {run.seconds:.1f} | {run.megabytes:.0f} |")
    gains = [
        simulate(80_000, 2).games_per_second / simulate(40_000, 1).games_per_second
        for _ in range(9)
    ]
    spread = f"{min(gains):.1f} to {max(gains):.1f}"
    print(f"\nTwo threads play {median(gains):.2f} times as fast as one ({spread}).")


def main(*options: str) -> int:
    to_hearts = print_paces()
    print_commands(1_000_000 if "--quick" in options else 10_000_000)
    if to_hearts < GOAL:
        print(f"greedy is at {to_hearts:.2f} of Hearts, short of the goal of {GOAL}.")
    return int(to_hearts < GOAL)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
