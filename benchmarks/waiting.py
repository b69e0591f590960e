"""How long the designer waits for the long commands. Run: python -m benchmarks.waiting [NAME ...]

Each is timed on the bundled pack, by the clock and on two threads, so leave the machine alone.
`master` starts untrained, and the engine compiled. Exits 1 if a goal is missed.
"""

import os
import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import senbatsu
from simulator.jit.cache import cache_folder

RIVALLED = (
    "rulings",
    "impact",
    "price",
    "diff akb --set jobs.radio.reward=3 --set rules.target=95",
    "sweep --vary jobs.radio.reward=0..4",
    "tune --vary rules.target=80..110 --target win_rate=0.6..0.7",
    "diagnose",
    "report",
)
RECORDING = """import senbatsu
result = senbatsu.simulate(games=100_000, record=True, threads=2)
result.events, result.jobs, result.assignments, result.members
"""


class Figure(NamedTuple):
    what: str
    found: float
    goal: float
    unit: str = "s"


def python(*arguments: str) -> tuple[float, resource.struct_rusage]:
    """In a folder and a cache of its own, which has only the compiled code."""
    with TemporaryDirectory() as folder:
        cache = Path(folder, "cache")
        shutil.copytree(cache_folder(), cache, ignore=shutil.ignore_patterns("master"))
        root = str(Path(__file__).parents[1])
        env = os.environ | {"SENBATSU_CACHE": str(cache), "PYTHONPATH": root}
        quiet, start = subprocess.DEVNULL, time.perf_counter()
        child = subprocess.Popen(
            [sys.executable, *arguments], cwd=folder, env=env, stdout=quiet, stderr=quiet
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = status
        assert status == 0, arguments
        return time.perf_counter() - start, usage


def seconds(line: str) -> float:
    clock, usage = python("-m", "senbatsu", *line.split(), "--threads", "2")
    print(f"  {line}: {clock:.1f} s, {usage.ru_utime + usage.ru_stime:.1f} s of processor time")
    return clock


def waits(line: str, goal: float) -> Iterator[Figure]:
    yield Figure(line, seconds(line), goal)


def diagnose() -> Iterator[Figure]:
    """The goal leaves training out, and these figures have it in."""
    for table in ("akb", "akb --players 2", "showbiz"):
        yield from waits(f"diagnose {table}", 120)


def rivals() -> Iterator[Figure]:
    for line in RIVALLED:
        ratio = seconds(line) / seconds(f"{line} --rival none")
        yield Figure(f"{line.split()[0]}, with its rival", ratio, 2, "times")


def watch() -> Iterator[Figure]:
    for strategy in ("greedy", "expert", "master:training=0.02"):
        with TemporaryDirectory() as folder:
            workbook = senbatsu.new(Path(folder, "cards.xlsx")).path
            edited = senbatsu.new(Path(folder, "new.xlsx"), set="jobs.radio.reward=3").path
            results = senbatsu.simulate(workbook, watch=True, strategy=strategy, threads=2)
            next(results)
            start = time.perf_counter()
            shutil.copyfile(edited, workbook)
            str(next(results))
            yield Figure(f"--watch with {strategy}", time.perf_counter() - start, 3)


def record() -> Iterator[Figure]:
    _, usage = python("-c", RECORDING)
    yield Figure("100,000 recorded games, as DataFrames", usage.ru_maxrss / 1e6, 2, "GB")


MEASURES: dict[str, Callable[[], Iterator[Figure]]] = {
    "diagnose": diagnose,
    "pairs": partial(waits, "impact --pairs", 180),
    "report": partial(waits, "report", 300),
    "rough": partial(waits, "report --games 200", 60),
    "watch": watch,
    "record": record,
    "rivals": rivals,
}


def main(*names: str) -> int:
    for pack, players in (("akb", 1), ("akb", 2), ("showbiz", 4)):  # compiles all that is timed
        senbatsu.report(pack, players=players, games=2)
    senbatsu.simulate(games=1, record=True)
    figures = []
    for each in (figure for name in names or MEASURES for figure in MEASURES[name]()):
        print(f"{each.found:6.1f} {each.unit} (at most {each.goal:g})  {each.what}", flush=True)
        figures.append(each)
    return int(any(each.found > each.goal for each in figures))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
