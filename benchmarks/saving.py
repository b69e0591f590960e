"""What `--save` costs in disk, time and memory. Run: python -m benchmarks.saving"""

import tempfile
import time
import tracemalloc
from collections import deque
from dataclasses import replace
from pathlib import Path

from cards.loading import load_pack
from simulator.akb.match import Match
from simulator.runner import Runner
from simulator.runs.game_table import GameTable
from simulator.runs.progress import Progress
from strategies.loading import load_strategy

GAMES = 10_000


def cost(match: Match, store: GameTable | Progress | None, games: int = GAMES) -> float:
    """Seconds of the processor, on all threads."""
    start = time.process_time()
    deque(Runner(1, store=store).play(match, 0, range(games)), maxlen=0)
    return time.process_time() - start


def peak_memory(match: Match, games: int) -> int:
    """Bytes, over a run that is saved and then recalled."""
    with tempfile.TemporaryDirectory() as folder:
        tracemalloc.start()
        for _sitting in range(2):
            cost(match, Progress(Path(folder)), games)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    return peak


def main() -> None:
    match = Match(load_pack("akb"), load_strategy("greedy"))
    kinds = {
        "simulate": (match, lambda folder: GameTable(folder, "run", stand_in=True)),
        "a study": (match, Progress),
        "a study that notes cards": (replace(match, sightings=True), Progress),
    }
    print(f"{'':26}{'MB a million':>14}{'saving':>9}{'recalling':>11}   (time, against playing)")
    for name, (played, store_in) in kinds.items():
        with tempfile.TemporaryDirectory() as warm, tempfile.TemporaryDirectory() as folder:
            cost(played, store_in(Path(warm)), 100)
            plain = cost(played, None)
            saving, recalling = (cost(played, store_in(Path(folder))) for _sitting in range(2))
            size = sum(file.stat().st_size for file in Path(folder).iterdir())
        print(f"{name:26}{size / GAMES:14.0f}{saving / plain:9.2f}{recalling / plain:11.2f}")
    small, large = (peak_memory(match, games) for games in (GAMES, 4 * GAMES))
    print(f"Peak memory with four times the games: {large / small:.2f} times {small / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
