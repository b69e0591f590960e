"""The cost of 你頂我搞, and how its players fare. Run: python -m benchmarks.showbiz [PART ...]

| part | exits 1 if |
|---|---|
| cost | a four-player game costs more than three solo games of akb |
| stalls | 1% of greedy's or expert's games at 3 to 6 players stall |
| ladder | a high `ask` takes 3 points over an even share among greedy |
| loners | expert does worse than a loner among loners |
| scan | a change to one parameter of expert gains more than 3 points among experts |
| mistakes | more mistakes win more often |
"""

import argparse
import sys
from statistics import median

import numpy as np
from numpy.typing import NDArray

from benchmarks._timing import games_per_second
from cards.loading import load_pack
from reports.statistics import Estimate, mean_of_sample
from simulator.akb.match import Match as Solo
from simulator.outcomes import joined
from simulator.runner import Runner
from simulator.showbiz.match import Match
from strategies.loading import load_strategy

GAMES, ROUNDS = 12_000, 5
SLOW_GAMES = 2_400  # of loners; half as many of large tables of experts
SEED, FRESH_SEED = 1, 2
TABLES = (2, 3, 4, 6)
HIGH_ASK = "greedy:ask=20"
RIVALS = ("expert", HIGH_ASK, "saboteur", "inviter", "coalition", "refuser", "loner", "random")
MOST_GAIN = 0.03
# Both ends of each parameter's range, and steps to either side of its default.
CHANGES = {
    "card": (0, 0.6, 2, 3, 5, 10),
    "gear": (0, 0.8, 2, 10),
    "doubt": (0.01, 0.7, 3, 20),
    "threat": (0, 0.02, 0.1, 2),
    "recovery": (0, 0.5, 0.9, 1),
    "rescue": (0, 0.5, 1),
    "hold_out": (0, 0.5, 1),
    "bluff": (0, 0.3, 0.7, 1),
    "weighs_offers": (0,),
    "mistakes": (0.05,),
}
SCANNED_GAMES, CONFIRMED, FRESH_GAMES = 1_200, 3, 6_000
MISTAKES = (0, 0.1, 0.25, 0.5, 1)
PACK = load_pack("showbiz")

Shares = NDArray[np.float64]


def table_of(*names: str) -> Match:
    return Match(PACK, [load_strategy(name, "showbiz") for name in names])


def wins_among(name: str, rivals: str, players: int, games: int, seed: int = SEED) -> Shares:
    """Its share of each game's win, sitting in each seat in turn."""
    shares = []
    for seat in range(players):
        match = table_of(*(name if other == seat else rivals for other in range(players)))
        outcomes = joined(list(Runner().play(match, seed, range(seat, games, players))))
        winners = outcomes.games["winners"]
        shares.append((winners >> seat & 1) / np.maximum(np.bitwise_count(winners), 1).astype(int))
    return np.concatenate(shares)


def gain_over(shares: Shares, usual: Shares) -> Estimate:
    """Both are of the same deals and seats, so the luck that they share cancels."""
    gains = shares - usual
    return mean_of_sample(float(gains.mean()), float(gains.var(ddof=1)), len(gains), -1, 1)


def in_points(gain: Estimate) -> str:
    return f"{100 * gain.estimate:+.1f} ({100 * gain.low:+.1f} to {100 * gain.high:+.1f})"


def cost_in_solo_games(name: str) -> float:
    table, solo = table_of(*[name] * 4), Solo(load_pack("akb"), [load_strategy("greedy")])
    return median(games_per_second(solo) / games_per_second(table) for _ in range(ROUNDS))


def cost() -> bool:
    costs = {name: cost_in_solo_games(name) for name in ("greedy", "expert")}
    for name, games in costs.items():
        print(f"Four of {name}: {games:.2f} solo games of akb")
    return costs["greedy"] <= 3


def stalls_of(name: str, players: int, games: int) -> int:
    blocks = Runner().play(table_of(*[name] * players), SEED, range(games))
    return sum(int(block.games["stalled"].sum()) for block in blocks)


def stalls() -> bool:
    are_few = True
    for name, games in (("greedy", GAMES), ("expert", SLOW_GAMES // 2)):
        counts = {players: stalls_of(name, players, games) for players in range(2, 11)}
        print(f"Stalls in {games:,} games of {name}, by players: {counts}")
        are_few &= all(counts[players] < games / 100 for players in range(3, 7))
    return are_few


def ladder() -> bool:
    print("| one, among `greedy` |", *(f"{players} players |" for players in TABLES))
    shares = {}
    for name in RIVALS:
        shares[name] = {n: wins_among(name, "greedy", n, GAMES).mean() for n in TABLES}
        print(f"| `{name}` |", *(f"{share:.0%} |" for share in shares[name].values()))
    return all(share <= 1 / players + MOST_GAIN for players, share in shares[HIGH_ASK].items())


def loners() -> bool:
    keeps_up = True
    for players in (2, 3, 4):  # six loners stall, so nobody wins
        expert, loner = (
            wins_among(name, "loner", players, SLOW_GAMES) for name in ("expert", "loner")
        )
        gain = gain_over(expert, loner)
        shares = f"expert {expert.mean():.1%}, loner {loner.mean():.1%}"
        print(f"Among loners, {players} players: {shares}, gain {in_points(gain)}")
        keeps_up &= gain.high >= 0
    return keeps_up


def gains_among_experts(
    names: list[str], players: int, games: int, seed: int
) -> dict[str, Estimate]:
    usual = wins_among("expert", "expert", players, games, seed)
    gains = {}
    for name in names:
        gains[name] = gain_over(wins_among(name, "expert", players, games, seed), usual)
        print(f"  {name}: {in_points(gains[name])}", flush=True)
    return gains


def scan_at(players: int) -> bool:
    """The best of many noisy gains is too high, so the best few are measured again."""
    names = [f"expert:{name}={value}" for name, values in CHANGES.items() for value in values]
    print(f"Points gained among experts, {players} players, {SCANNED_GAMES:,} games each:")
    scanned = gains_among_experts(names, players, SCANNED_GAMES, SEED)
    best = sorted(names, key=lambda name: -scanned[name].estimate)[:CONFIRMED]
    print(f"The best {CONFIRMED} on {FRESH_GAMES:,} fresh deals:")
    confirmed = gains_among_experts(best, players, FRESH_GAMES, FRESH_SEED)
    return all(gain.estimate <= MOST_GAIN for gain in confirmed.values())


def scan() -> bool:
    results = [scan_at(players) for players in TABLES]
    return all(results)


def mistakes() -> bool:
    print("| `mistakes`, among three that make none |", *(f"{rate} |" for rate in MISTAKES))
    falls = True
    for name in ("greedy", "expert"):
        shares = [wins_among(f"{name}:mistakes={rate}", name, 4, GAMES).mean() for rate in MISTAKES]
        print(f"| `{name}` |", *(f"{share:.0%} |" for share in shares))
        falls &= shares == sorted(shares, reverse=True)
    return falls


PARTS = {part.__name__: part for part in (cost, stalls, ladder, loners, scan, mistakes)}


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    wanted = parser.parse_args().parts or list(PARTS)
    if unknown := set(wanted) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    failed = [name for name in wanted if not PARTS[name]()]
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
