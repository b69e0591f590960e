"""What pairing saves, and what memory a sweep takes. Run: python -m benchmarks.studies

Exits 1 if pairing saves nothing, or if memory grows with the games.
"""

import sys
import tracemalloc

import senbatsu
from cards.loading import load_pack
from reports.scenario import scenario_of
from reports.studies.common.summaries import against_first
from simulator.runner import Runner
from tests.small_packs import LOTTERY

GAMES = 20_000
EDITS = (
    "rules.target=95",
    "jobs.radio.reward+=1",
    "jobs.radio.copies=0",
    "events.two_offers.copies+=1",
    "rules.first_year_end=no",
)
MOST_GROWTH = 1.25  # of memory, for ten times the games


def pairing() -> bool:
    """Without pairing, a difference has the variances of both its sides."""
    scenario = scenario_of(load_pack(), "greedy", 1, 0)
    variants = [scenario, *(scenario.edited([edit]) for edit in EDITS)]
    (old, *scores), (_, *changes) = against_first(variants, range(GAMES), Runner())
    gains = []
    for edit, new, change in zip(EDITS, scores, changes, strict=True):
        for name in ("win_rate", "mean_turn"):
            apart = sum(getattr(score, name).half_width ** 2 for score in (old, new))
            gains.append(apart / getattr(change, name).half_width ** 2)
        print(f"{edit}: as sure as {gains[-2]:.1f} times the games; for turns {gains[-1]:.1f}")
    return min(gains) > 1


def peak_of_sweep(points: int, games: int) -> float:
    tracemalloc.start()
    senbatsu.sweep(
        LOTTERY, vary={"rules.target": range(1, points + 1)}, games=games, strategy="idle"
    )
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def memory() -> bool:
    peak_of_sweep(2, 1)  # so that imports are not counted
    growths = []
    for points, games in ((4, 200_000), (100, 20_000)):
        few, many = (peak_of_sweep(points, count) for count in (games, 10 * games))
        print(
            f"{points} points: {few:.1f} MB for {games:,} games, {many:.1f} MB for ten times that"
        )
        growths.append(many / few)
    return max(growths) <= MOST_GROWTH


def main() -> int:
    return int(not all([pairing(), memory()]))


if __name__ == "__main__":
    sys.exit(main())
