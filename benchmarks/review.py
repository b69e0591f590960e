"""Does `review` lay a loss at the right door? Run: python -m benchmarks.review [MASTER]

Luck is 0 on average. So over a bot's games, `start` + `play` should come to that bot's win rate.
It has no goal, since the gap is the error of the master's network.
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import senbatsu
from cards.loading import load_pack
from reports.akb.played.file import as_bytes
from strategies.loading import load_strategy
from tests.reports.akb.play.client import played_by

STRATEGIES, GAMES = ("expert", "greedy"), 16


def main(master: str = "master") -> None:
    pack = load_pack()
    judge = load_strategy(master).taught(pack, 1)
    for name in STRATEGIES:
        rate = senbatsu.simulate(pack, strategy=name, games=4_000).win_rate.estimate
        figures = []
        for number in range(GAMES):
            with TemporaryDirectory() as folder:
                file = Path(folder) / "game.json"
                file.write_bytes(as_bytes(played_by(name, pack, number=number).game))
                start = time.process_time()
                result = senbatsu.review(file, strategy=judge, games=20)
            figures.append((result.start + result.play, result.play, time.process_time() - start))
        judged, play, seconds = np.array(figures).T
        error = 1.96 * judged.std(ddof=1) / np.sqrt(GAMES)
        print(f"{name} wins {rate:.0%}. start + play: {judged.mean():.0%} ± {error:.0%}.")
        print(f"  play: {play.mean():+.0%}. A review: {np.median(seconds):.1f} s of the processor.")


if __name__ == "__main__":
    main(*sys.argv[1:])
