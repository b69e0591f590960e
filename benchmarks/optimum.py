"""How far each bot is from the best play, on a pack that is solved exactly.

Run: python -m benchmarks.optimum
Exits 1 if the engine and the solution disagree, or a bot beats the optimum.
"""

import sys

import senbatsu
from reports.statistics import wilson, z_for
from strategies.akb.catalogue import BUILT_IN
from tests.small_packs.duo import Solution, duo, playing

TURNS, TARGET = 8, 22
GAMES, SLOW_GAMES = 100_000, 10_000
SLOW = ("optimal", "planner")
STRICT = z_for(0.001)  # for the verdict; the intervals shown are 95%


def main() -> int:
    solution = Solution(TURNS, TARGET)
    best, sound = solution.win_rate, True
    print(f"two members, {TURNS} turns, target {TARGET}: the best play wins {best:.2%}")
    for decision in ("farming", "declining"):
        print(f"  without {decision}: {Solution(TURNS, TARGET, **{decision: False}).win_rate:.2%}")
    strategies = {"optimal": playing(solution), "trained": senbatsu.train(duo(TURNS, TARGET))}
    for name, strategy in (strategies | {name: name for name in BUILT_IN}).items():
        games = SLOW_GAMES if name in SLOW else GAMES
        result = senbatsu.simulate(duo(TURNS, TARGET), strategy=strategy, games=games)
        rate, low, high = result.win_rate
        print(
            f"{name:>9} {rate:6.1%}, {100 * (best - rate):5.1f} points short "
            f"({100 * (best - high):.1f} to {100 * (best - low):.1f}), in {games:,} games"
        )
        _, low, high = wilson(result.wins, games, STRICT)
        sound &= low <= best and (name != "optimal" or best <= high)
    return int(not sound)


if __name__ == "__main__":
    sys.exit(main())
