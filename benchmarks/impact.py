"""What `impact` and `luck` cost, and how honest they are. Run: python -m benchmarks.impact

Exits 1 if the bundled pack takes too many games, memory grows with the games, intervals cover too
seldom or false discoveries are too many.
"""

import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import fmean, median

import senbatsu
from tests.small_packs import STORY, solved

MOST_GAMES = 3_000_000
SEEDS = range(1_000)
LEAST_COVERAGE = 0.925  # of the worst card: 95%, less 3.6 standard errors
MOST_GROWTH = 1.25  # of memory, for ten times the games


def bundled_pack() -> bool:
    senbatsu.impact(games=1)  # so that compiling is not timed
    start = time.process_time()
    result = senbatsu.impact()
    seconds, start = time.process_time() - start, time.process_time()
    plain_speed = senbatsu.simulate(games=100_000).games / (time.process_time() - start)
    cost = round(seconds * plain_speed)
    deals = [card.games for card in result.cards]
    widest = max(card.win_rate_change.half_width for card in result.cards)
    print(
        f"bundled pack: {len(deals)} cards, the widest to {100 * widest:.2f} points, "
        f"on {min(deals):,} to {max(deals):,} deals (median {median(deals):,.0f})"
    )
    print(f"  {result.games_played:,} games played, in the time of {cost:,} plain games")

    fixed = senbatsu.impact(games=1_000)
    replays = fixed.games_played - fixed.games - fixed.census.games
    print(f"  the shortcut spares {1 - replays / (1_000 * len(deals)):.0%} of the replays")
    rate = result.win_rate.estimate
    unpaired = sum(
        rate * (1 - rate) + (rate - change) * (1 - rate + change)
        for change in (card.win_rate_change.estimate for card in result.cards)
    )
    paired = sum(
        card.flipped / card.games - card.win_rate_change.estimate**2 for card in result.cards
    )
    print(f"  without pairing it would take {unpaired / paired:.1f} times the deals")
    return bool(result.precision_reached) and max(cost, result.games_played) <= MOST_GAMES


def peak_memory(study: Callable[[], object]) -> int:
    tracemalloc.start()
    study()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def memory(study: Callable[..., object]) -> bool:
    study(STORY, games=1)
    few, many = (
        peak_memory(partial(study, STORY, games=games, threads=1)) for games in (10_000, 100_000)
    )
    print(f"{study.__name__}: ten times the games take {many / few:.2f} times the memory")
    return many / few <= MOST_GROWTH


def honest(name: str, calibration: solved.Calibration) -> bool:
    coverage, false = calibration.coverage.values(), calibration.false_discovery_rate
    discoveries = "" if false is None else f"; {false:.1%} of discoveries are false"
    print(
        f"{name}: intervals cover {fmean(coverage):.1%} "
        f"({min(coverage):.1%} to {max(coverage):.1%}){discoveries}"
    )
    return min(coverage) >= LEAST_COVERAGE and (false or 0) <= 0.05


def main() -> int:
    passed = [
        bundled_pack(),
        memory(senbatsu.impact),
        memory(senbatsu.luck),
        honest("impact, 1,000 games", solved.calibrate_impact(SEEDS, games=1_000)),
        honest("impact, adaptive to 1 point", solved.calibrate_impact(SEEDS)),
        honest("luck, 2,000 games", solved.calibrate_luck(SEEDS, games=2_000)),
    ]
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
