"""Runs the working tree and another commit side by side, each in processes of its own."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parents[1]
ROUNDS = 31

# Through the public function alone, so that it runs on any commit. A line in is a number of games.
_PLAYER = """
import sys, time, senbatsu
table = {"strategy": sys.argv[1], "players": int(sys.argv[2])}
for seed, line in enumerate(sys.stdin):
    start = time.process_time()
    run = senbatsu.simulate(games=int(line), seed=seed, threads=1, **table)
    print(time.process_time() - start, run.digest, flush=True)
"""


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        yield Path(folder)


def _environment(tree: Path) -> dict[str, str]:
    return os.environ | {"PYTHONPATH": str(tree)}


class _Player:
    def __init__(self, tree: Path, strategy: str, players: int) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-c", _PLAYER, strategy, str(players)],
            cwd=tree,
            env=_environment(tree),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def play(self, games: int) -> tuple[float, str]:
        assert self.process.stdin and self.process.stdout
        print(games, file=self.process.stdin, flush=True)
        seconds, digest = self.process.stdout.readline().split()
        return float(seconds), digest

    def time_games(self, games: int) -> tuple[float, str]:
        """Processor time, less what a run of one game takes to read the pack and report."""
        overhead, _ = self.play(1)
        seconds, digest = self.play(games + 1)
        return seconds - overhead, digest


def gain_in_games(
    other: Path, theirs: str, ours: str, players: int, games: int
) -> tuple[float, bool]:
    """How many times as fast as `other` this tree plays, and whether every digest was the same."""
    old, new = _Player(other, theirs, players), _Player(ROOT, ours, players)
    with old.process, new.process:
        old.play(1), new.play(1)  # which may compile
        rounds = [(old.time_games(games), new.time_games(games)) for _ in range(ROUNDS)]
    gain = median(before / after for (before, _), (after, _) in rounds)
    return gain, all(before == after for (_, before), (_, after) in rounds)


def _seconds_for(tree: Path, arguments: Sequence[str]) -> float:
    """Processor time, or the clock's on Windows, which keeps none for a child."""
    command = [sys.executable, "-m", "senbatsu", *arguments, "--threads", "1", "--json"]
    start, before = time.perf_counter(), os.times()
    subprocess.run(command, cwd=tree, env=_environment(tree), capture_output=True, check=True)
    return sum(os.times()[2:4]) - sum(before[2:4]) or time.perf_counter() - start


def gain_in_command(
    other: Path, arguments: Sequence[str], rounds: int, ours: Sequence[str]
) -> float:
    """The strategies must have been compiled. Only this tree is given `ours` as well."""
    return median(
        _seconds_for(other, arguments) / _seconds_for(ROOT, [*arguments, *ours])
        for _ in range(rounds)
    )
