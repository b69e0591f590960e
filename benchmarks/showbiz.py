"""The cost of 你頂我搞, and how its players fare. Run: python -m benchmarks.showbiz

Exits 1 if a four-player game costs more than three solo games of akb, or if 1% of greedy's games
at 3 to 6 players stall.
"""

import sys
from statistics import median

import numpy as np

from benchmarks._timing import games_per_second
from cards.loading import load_pack
from simulator.akb.match import Match as Solo
from simulator.runner import Runner, joined
from simulator.showbiz.match import Match
from strategies.loading import load_strategy

GAMES, ROUNDS = 12_000, 5
TABLES = (2, 3, 4, 6)
RIVALS = ("expert", "saboteur", "inviter", "coalition", "refuser", "loner", "random")
PACK = load_pack("showbiz")


def table_of(*names: str) -> Match:
    return Match(PACK, [load_strategy(name, "showbiz") for name in names])


def cost_in_solo_games(name: str) -> float:
    table, solo = table_of(*[name] * 4), Solo(load_pack("akb"), load_strategy("greedy"))
    return median(games_per_second(solo) / games_per_second(table) for _ in range(ROUNDS))


def share_among_greedy(name: str, players: int) -> float:
    """Of the wins, sitting in each seat in turn."""
    shares = []
    for seat in range(players):
        match = table_of(*(name if other == seat else "greedy" for other in range(players)))
        winners = joined(list(Runner().play(match, 1, range(seat, GAMES, players)))).games[
            "winners"
        ]
        shares.append(((winners >> seat & 1) / np.maximum(np.bitwise_count(winners), 1)).mean())
    return float(np.mean(shares))


def stalls_of_greedy(players: int) -> int:
    blocks = Runner().play(table_of(*["greedy"] * players), 1, range(GAMES))
    return sum(int(block.games["stalled"].sum()) for block in blocks)


def main() -> int:
    costs = {name: cost_in_solo_games(name) for name in ("greedy", "expert")}
    for name, cost in costs.items():
        print(f"Four of {name}: {cost:.2f} solo games of akb")
    stalls = {players: stalls_of_greedy(players) for players in range(2, 11)}
    print(f"Stalls in {GAMES:,} games of greedy, by players: {stalls}")
    print("| one, among `greedy` |", *(f"{players} players |" for players in TABLES))
    for name in RIVALS:
        print(f"| `{name}` |", *(f"{share_among_greedy(name, count):.0%} |" for count in TABLES))
    too_many_stall = any(stalls[players] >= GAMES / 100 for players in range(3, 7))
    return int(costs["greedy"] > 3 or too_many_stall)


if __name__ == "__main__":
    sys.exit(main())
