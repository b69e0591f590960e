"""Whether the studies are as sure as they say. Run: python -m benchmarks.calibration

Each figure is a share of many runs, on other seeds, with packs whose answers are known exactly.
Exits 1 if one is worse than its claim by more than chance allows. The tests run a short form.
"""

import math
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from io import StringIO
from statistics import fmean
from typing import Any, NamedTuple

import senbatsu
from cards.loading import apply_edits
from reports.scenario import scenario_of
from reports.statistics import discoveries
from reports.studies.common.summaries import against_first
from simulator.runner import Runner
from tests.small_packs import LOTTERY

IDLE: dict[str, Any] = {"strategy": "idle", "threads": 1}


class Figure(NamedTuple):
    """How often something went wrong, and how often it may."""

    what: str
    share: float
    claim: float
    runs: int

    @property
    def holds(self) -> bool:
        return self.share <= self.claim + 3 * math.sqrt(self.claim * (1 - self.claim) / self.runs)


def chance_of_winning(blanks: int, prizes: int = 1) -> float:
    """Four events are drawn, and any prize among them wins."""
    return 1 - math.comb(blanks, 4) / math.comb(blanks + prizes, 4)


def misses(estimate: Any, truth: float) -> bool:
    low, high = (estimate["low"], estimate["high"]) if isinstance(estimate, dict) else estimate[1:]
    return not low <= truth <= high


def intervals(runs: int) -> Iterator[Figure]:
    """One blank more flips one game in 68, so 200 games see three such; 45 more flip many."""
    for games in (200, 2_000):
        vary = {"events.blank.copies": [16, 60]}
        sweeps = [
            senbatsu.sweep(LOTTERY, vary=vary, games=games, seed=s, **IDLE) for s in range(runs)
        ]
        for place, blanks in enumerate((16, 60)):
            rate = chance_of_winning(blanks)
            truths = {"win_rate": rate, "win_rate_change": rate - 1 / 4, "mean_turn": 2 - rate}
            for key, truth in truths.items():
                share = fmean(misses(sweep.points[place][key], truth) for sweep in sweeps)
                yield Figure(f"{key} missed, {blanks} blanks, {games} games", share, 0.05, runs)


def precision(runs: int) -> Iterator[Figure]:
    results = (senbatsu.simulate(LOTTERY, precision=0.0155, seed=s, **IDLE) for s in range(runs))
    share = fmean(misses(result.win_rate, 1 / 4) for result in results)
    yield Figure("win_rate missed under --precision", share, 0.05, runs)


def false_discoveries(runs: int) -> Iterator[Figure]:
    """A prize under another id is dealt to other games, but just as often: a change of 0."""
    idle = [apply_edits(LOTTERY, [f"events.prize.id=prize{n}"]) for n in range(9)]
    real = [apply_edits(LOTTERY, [f"events.blank.copies={n}"]) for n in (12, 14, 18)]
    for name, packs in (("9 idle edits", idle), ("9 idle and 3 real edits", idle + real)):
        shares = []
        for seed in range(runs):
            old = scenario_of(LOTTERY, "idle", 1, seed)
            _, changes = against_first([old, *map(old.with_pack, packs)], range(1_000), Runner(1))
            called = discoveries([change.shares.p_value() for change in changes[1:]])
            shares.append(sum(called[: len(idle)]) / max(sum(called), 1))
        yield Figure(f"false discoveries among {name}", fmean(shares), 0.05, runs)


def checks(runs: int, most: int = 30_000) -> Iterator[Figure]:
    """With the truth on the very edge, passing and failing are both wrong."""
    blanks = "events.blank.copies=14"
    edge = chance_of_winning(14) - 1 / 4
    for name, edits, margin in (
        ("win_rate, few flips", [blanks], {"win_rate": edge}),
        ("win_rate, many flips", [blanks, "events.prize.id=other"], {"win_rate": edge}),
        ("mean_turn", [blanks], {"win_rate": 0.5, "mean_turn": edge}),
    ):
        asked = {"against": LOTTERY, "margin": margin, "games": most, **IDLE}
        new = apply_edits(LOTTERY, edits)
        verdicts = [senbatsu.check(new, seed=seed, **asked).verdict for seed in range(runs)]
        share = fmean(verdict != "inconclusive" for verdict in verdicts)
        yield Figure(f"check gave a verdict at the edge: {name}", share, 0.05, runs)


def tunings(runs: int) -> Iterator[Figure]:
    """The nearer of two edits lies a hair outside the band, and the farther well inside."""
    band = (chance_of_winning(12) + 1e-4, 0.45)
    asked = {"vary": "events.blank.copies=12,9", "target": {"win_rate": band}, **IDLE}
    results = [senbatsu.tune(LOTTERY, games=4_000, seed=10 * s, **asked) for s in range(runs)]
    share = fmean(result.edits != ["events.blank.copies=9"] for result in results)
    yield Figure("tune chose an edit just outside the band", share, 0.05, runs)
    share = fmean(misses(result.win_rate, chance_of_winning(9)) for result in results)
    yield Figure("tune's fresh win_rate missed", share, 0.05, runs)


def main() -> int:
    figures = []
    trials = (
        intervals(1_000),
        precision(1_000),
        false_discoveries(1_000),
        checks(300),
        tunings(300),
    )
    for trial in trials:
        with redirect_stderr(StringIO()):
            for figure in trial:
                print(
                    f"{figure.share:6.1%} (at most {figure.claim:.0%})  {figure.what}", flush=True
                )
                figures.append(figure)
    return int(not all(figure.holds for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
