"""What a duel costs, in solo games of the same strategy. Run: python -m benchmarks.duel

Exits 1 if it is more than four.
"""

import sys
from statistics import median

from benchmarks._timing import games_per_second
from cards.loading import load_pack
from simulator.akb.match import Duel, Match
from strategies.loading import load_strategy

STRATEGIES = ("everyone", "random", "greedy", "expert")
ROUNDS, MOST = 5, 4


def main() -> int:
    pack, costs = load_pack(), []
    for name in STRATEGIES:
        player = load_strategy(name)
        solo, duel = Match(pack, player), Duel(pack, (player, player))
        # They take turns on one thread, so that a busy spell hits both.
        rounds = [(games_per_second(solo), games_per_second(duel)) for _ in range(ROUNDS)]
        costs.append(median(games / duels for games, duels in rounds))
        speed = median(duels for _, duels in rounds)
        print(
            f"{name:>9}: a duel costs {costs[-1]:.2f} solo games ({speed:,.0f} a second on a core)"
        )
    return int(max(costs) > MOST)


if __name__ == "__main__":
    sys.exit(main())
