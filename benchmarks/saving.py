"""What `--save` costs in disk, time and memory. Run: python -m benchmarks.saving"""

import tempfile
import time
import tracemalloc
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median

from cards.loading import load_pack
from simulator.akb.match import Match
from simulator.runner import Runner
from simulator.runs.game_table import GameTable
from simulator.runs.progress import ProgressLog
from strategies.loading import load_strategy

GAMES, ROUNDS = 20_000, 7


def cost(match: Match, store: GameTable | ProgressLog | None, games: int = GAMES) -> float:
    """Seconds of the processor, on all threads."""
    start = time.process_time()
    deque(Runner(1, store=store).play(match, 0, range(games)), maxlen=0)
    if store:
        store.close()
    return time.process_time() - start


def one_round(match: Match, store_in: Callable[[Path], GameTable | ProgressLog]) -> list[float]:
    """Bytes a game, and the times of saving and of loading as ratios to that of playing."""
    with tempfile.TemporaryDirectory() as folder:
        plain = cost(match, None)
        saving, loading = (cost(match, store_in(Path(folder))) for _ in range(2))
        size = sum(file.stat().st_size for file in Path(folder).iterdir())
    return [size / GAMES, saving / plain, loading / plain]


def peak_memory(match: Match, games: int) -> int:
    """Bytes, over a run that is saved and then loaded."""
    with tempfile.TemporaryDirectory() as folder:
        tracemalloc.start()
        for _ in range(2):
            cost(match, ProgressLog(Path(folder)), games)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    return peak


def main() -> None:
    match = Match(load_pack("akb"), [load_strategy("greedy")])
    kinds = {
        "simulate": (match, lambda folder: GameTable(folder, "run", stand_in=True)),
        "a study": (match, ProgressLog),
        "a study that notes cards": (replace(match, sightings=True), ProgressLog),
    }
    print(f"{'':26}{'MB a million':>14}{'saving':>9}{'loading':>11}   (time, against playing)")
    for name, (played, store_in) in kinds.items():
        rounds = [one_round(played, store_in) for _ in range(ROUNDS)]
        size, saving, loading = map(median, zip(*rounds, strict=True))
        print(f"{name:26}{size:14.0f}{saving:9.2f}{loading:11.2f}")
    small, large = (peak_memory(match, games) for games in (GAMES, 4 * GAMES))
    print(f"Peak memory with four times the games: {large / small:.2f} times {small / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
