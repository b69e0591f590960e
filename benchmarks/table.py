"""How long a move at the table takes, through the server. Run: python -m benchmarks.table

Exits 1 if one move in twenty takes over a tenth of a second.
"""

import sys
import time
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np

import senbatsu
from cards.loading import load_pack
from reports.akb.play.coach import Coach
from tests.reports.akb.play.client import Client, played_by

MOST = 0.1


def main() -> int:
    slowest = 0.0
    for opponent in (None, "expert"):
        game, seconds = played_by("expert", load_pack(), opponent=opponent).game, []
        with (
            patch.object(Coach, "prepare"),  # or the master would train meanwhile
            TemporaryDirectory() as folder,
            senbatsu.play(save=folder, seed=0, no_browser=True) as server,
        ):
            client = Client(server.url)
            client.deal(opponent)
            for number in game.own_answers:
                start = time.perf_counter(), time.process_time()
                client.answer(*game.answers[number].picks)
                seconds.append((time.perf_counter() - start[0], time.process_time() - start[1]))
        waits, work = 1000 * np.percentile(seconds, [50, 95, 100], axis=0).T
        slowest = max(slowest, waits[1] / 1000)
        print(f"against {opponent or 'nobody'}, {len(seconds)} moves (median, 95%, longest):")
        print(f"  {waits.round()} ms by the clock, {work.round()} ms of the processor")
    return int(slowest > MOST)


if __name__ == "__main__":
    sys.exit(main())
