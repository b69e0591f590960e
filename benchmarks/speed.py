"""Speed, start-up and memory. Run alone: python -m benchmarks.speed [--against COMMIT] [--quick]

The goals are ratios to the released commit, on one core. Rivals take turns, round after round, so
that a busy spell hits them alike. Exits 1 if a goal is missed, or if any game has changed.
OpenSpiel's C++ playing random Hearts is there as a yardstick.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from typing import NamedTuple

import numpy as np

from benchmarks._commits import checked_out, gain_in_command, gain_in_games
from benchmarks._timing import Plays, compiled, pace_of
from cards.loading import load_pack
from simulator.akb import snapshots
from simulator.akb.match import Match
from simulator.akb.state import Game
from simulator.jit import Program, blank, kernel
from simulator.jit.records import Bytes
from simulator.showbiz import match as showbiz
from strategies.akb.catalogue import BUILT_IN
from strategies.loading import load_strategy
from strategies.showbiz.catalogue import BUILT_IN as SHOWBIZ_BUILT_IN
from tests.reference import akb as reference

RELEASED, AS_RELEASED = "949f1f9", ":card_sense=0"
# A strategy, how many play, the games in a round, and the least gain.
GAME_GOALS = {
    "`simulate`, `greedy:card_sense=0`": (f"greedy{AS_RELEASED}", 1, 4_000, 1.5),
    "`simulate`, `expert:card_sense=0`": (f"expert{AS_RELEASED}", 1, 1_000, 2.0),
    "`simulate --players 2`, likewise": (f"greedy{AS_RELEASED}", 2, 1_500, 1.3),
    "`simulate`, `greedy`": ("greedy", 1, 4_000, 1.4),
    "`simulate`, `expert`": ("expert", 1, 1_000, 1.7),
}
COMMAND_GOALS = {
    "impact --strategy expert": 3.0,
    "sweep --vary members.next05.sing=1..6 --games 20000": 3.0,
}
MOST_SECONDS = {"first run, which compiles": 60.0, "warm start, 1,000 games": 1.0}
MOST_MEGABYTES, LEAST_GAIN_FROM_TWO_THREADS = 600, 1.8
MOST_SNAPSHOT_BYTES = 16_000
ROUNDS, SECONDS_IN_ROUND, COPIES = 7, 0.15, 200_000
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
    for name in [name for name in BUILT_IN if name != "master"]:  # which has its own benchmark
        found[f"akb, {name}"] = compiled(Match(akb, [load_strategy(name)]))
    found[PLAIN] = lambda numbers: sum(
        reference.play(akb, "random", 0, number).decisions for number in numbers
    )
    for name in ("greedy", "expert"):
        player = load_strategy(name)
        found[f"akb for two, {name}"] = compiled(Match(akb, [player] * 2))
    for name in SHOWBIZ_BUILT_IN:
        players = (load_strategy(name, "showbiz"),) * 4
        found[f"showbiz for four, {name}"] = compiled(showbiz.Match(second, players))
    return found


def print_paces() -> None:
    players = entrants()
    rounds = [
        {name: pace_of(play, SECONDS_IN_ROUND) for name, play in players.items()}
        for _ in range(ROUNDS)
    ]

    def ratio(name: str, other: str) -> float:
        return median(paces[name].games / paces[other].games for paces in rounds)

    print("\n| on one core | games a second | decisions a second | to Hearts | to akb's greedy |")
    print("|---|--:|--:|--:|--:|")
    for name in players:
        games, decisions = map(median, zip(*(paces[name] for paces in rounds), strict=True))
        ratios = f"{ratio(name, HEARTS):.2g} | {ratio(name, GREEDY):.2g}"
        print(f"| {name} | {games:,.0f} | {decisions:,.0f} | {ratios} |")
    print(f"\ngreedy plays {ratio(GREEDY, PLAIN):,.0f} times as fast as the plain-Python reading.")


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


def gains_from_two() -> tuple[float, float]:
    """Of two threads; and of two commands, which share nothing, and so show the machine's limit."""
    alone = simulate(40_000, 1).games_per_second
    with ThreadPoolExecutor() as pool:
        apart = sum(run.games_per_second for run in pool.map(simulate, [40_000] * 2, [1] * 2))
    return simulate(80_000, 2).games_per_second / alone, apart / alone


def print_commands(longest: int) -> list[str]:
    """Like the other tables, it returns the goals that were missed."""
    with tempfile.TemporaryDirectory() as cache:
        runs = {"first run, which compiles": simulate(1, 2, cache)}
    runs["warm start, 1,000 games"] = sorted(simulate(1_000, 2) for _ in range(5))[2]
    for games in sorted({1_000_000, longest}):
        runs[f"{games:,} games on two threads"] = simulate(games, 2)
    print("\n| `senbatsu simulate` | seconds | peak MB |\n|---|--:|--:|")
    for name, run in runs.items():
        print(f"| {name} | {run.seconds:.1f} | {run.megabytes:.0f} |")
    gains, ceilings = zip(*(gains_from_two() for _ in range(7)), strict=True)
    for what, each in (("threads", gains), ("separate commands", ceilings)):
        spread = f"{min(each):.1f} to {max(each):.1f}"
        print(f"\nTwo {what} play {median(each):.2f} times as fast as one ({spread}).")
    missed = [name for name, most in MOST_SECONDS.items() if runs[name].seconds > most]
    missed += [f"memory for {name}" for name, run in runs.items() if run.megabytes > MOST_MEGABYTES]
    return missed + ["two threads"] * (median(gains) < LEAST_GAIN_FROM_TWO_THREADS)


def print_gains(commit: str, command_rounds: int) -> list[str]:
    missed = []
    print(f"| on one core | times as fast as {commit} | goal |\n|---|--:|--:|")

    def judge(work: str, gain: float, goal: float) -> None:
        print(f"| {work} | {gain:.2f} | {goal:g} |", flush=True)
        missed.extend([work] * (gain < goal))

    alone = ["--rival", "none"] if commit == RELEASED else []  # it gave no second opinion
    with checked_out(commit) as other:
        for work, (strategy, players, games, goal) in GAME_GOALS.items():
            theirs = strategy.removesuffix(AS_RELEASED) if commit == RELEASED else strategy
            gain, is_same = gain_in_games(other, theirs, strategy, players, games)
            judge(work, gain, goal)
            should_be_same = commit != RELEASED or strategy.endswith(AS_RELEASED)
            missed += [f"the same games in {work}"] * (not is_same and should_be_same)
        for command, goal in COMMAND_GOALS.items():
            gain = gain_in_command(other, command.split(), command_rounds, alone)
            judge(f"`{command}`", gain, goal)
    return missed


@kernel
def take_and_restore(game: Game, snapshot: Bytes) -> None:
    for _ in range(COPIES):
        snapshots.take(game, snapshot)
        snapshots.restore(game, snapshot)


def print_snapshot() -> list[str]:
    match = Match(load_pack("akb"), [load_strategy("greedy")])
    largest = max((match.snapshot(0, number, 45).state for number in range(1_000)), key=len)
    (game,), state = match.seat_players([blank(Game)]), np.frombuffer(largest, np.int8).copy()
    snapshots.RESTORE(game, state)
    copying, start = Program(take_and_restore).compiled(), time.process_time()
    copying(game, state)
    microseconds = (time.process_time() - start) / (2 * COPIES) * 1e6
    print(
        f"\nThe largest snapshot has {len(state):,} bytes, and is copied in {microseconds:.2f} µs."
    )
    return ["the size of a snapshot"] * (len(state) > MOST_SNAPSHOT_BYTES)


def main(*arguments: str) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default=RELEASED, metavar="COMMIT")
    parser.add_argument("--quick", action="store_true", help="time each long command less")
    options = parser.parse_args(arguments)
    missed = print_gains(options.against, 1 if options.quick else 3)
    print_paces()
    missed += print_snapshot() + print_commands(1_000_000 if options.quick else 10_000_000)
    if missed:
        print(f"\nShort of the goal: {'; '.join(missed)}.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
