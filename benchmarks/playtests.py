"""How often `review` rejects a strategy on its own games. Run: python -m benchmarks.playtests

Exits 1 if that is clearly more often than one time in twenty.
"""

import sys

import numpy as np

from cards.loading import load_pack
from reports.akb.review.fit import RISK, Scale, fit
from reports.akb.review.playtests import GAMES
from reports.statistics import wilson
from reports.wording import rate_in_words
from simulator.akb.match import Match
from strategies.loading import load_strategy

STRATEGIES = ("greedy", "greedy:mistakes=0.2", "expert", "expert:mistakes=0.2", "random")
SIZES, TRIALS, STOCK = (5, 20, 100), 200, 20_000


def main() -> int:
    """Each trial draws its playtests and its simulated games from one stock, with none in both."""
    pack, random, rejected = load_pack(), np.random.default_rng(0), []
    for name in STRATEGIES:
        outcomes = Match(pack, [load_strategy(name)]).play(1, np.arange(STOCK))
        stocks = [Scale(influence).of_outcomes(outcomes, 0) for influence in (False, True)]
        for size in SIZES:
            draws = (random.choice(stocks[n % 2], size + GAMES, False) for n in range(TRIALS))
            rejected.append(sum(not fit(one[:size], one[size:]).holds for one in draws))
            print(f"{name:>20}, {size:>3} games: {rejected[-1] / TRIALS:.1%}", flush=True)
    overall = wilson(sum(rejected), len(rejected) * TRIALS)
    print(f"In all: {rate_in_words(overall)}")
    return int(overall.low > RISK)


if __name__ == "__main__":
    sys.exit(main())
