"""The opening that the studies' public functions share.

with arguments.common(lang, seed, threads):
    contest = contest_of(arguments.pack_of(pack, set, encoding), strategy, players, seed)
    with opening(threads, out, pack) as study:
        return study.deliver(the_study(contest, study.runner, study.bar))
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from cards.loading import Source
from reports.exporting import check_outputs
from reports.progress import ProgressBar, progress_bar
from reports.result import Finding
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Paths
from simulator.runner import Runner

Found = TypeVar("Found", bound=Finding)


@dataclass(frozen=True)
class Opening:
    runner: Runner
    bar: ProgressBar  # the study tells it how many games to `expect`
    files: list[Path]

    def deliver(self, result: Found) -> Found:
        """Write what `--out` asked for."""
        self.bar.clear()
        for file in self.files:
            result.write(file)
        return result


@contextmanager
def opening(
    threads: int | None, out: Paths | None, *packs: Source, also: Iterable[str] = ()
) -> Iterator[Opening]:
    """Check `--out`, which must spare the files of `packs`, and get ready to play.

    `also` holds the endings that the study writes besides the usual ones.
    """
    files = arguments.paths_of("--out", out)
    for pack in packs:
        check_outputs(files, pack=arguments.folder_of(pack), also=also)
    with progress_bar(0) as bar:
        yield Opening(Runner(threads and int(threads), bar.advance), bar, files)
