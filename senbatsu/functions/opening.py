"""The opening that the long commands' public functions share.

with arguments.common(lang, seed, threads):
    contest = contest_of(arguments.pack_of(pack, set, encoding), strategy, players, seed)
    saving = Saving(save, "the command", [contest], games=games)
    with opening(threads, scheduler, saving, out, pack) as study:
        return study.deliver(study.finished or the_study(contest, study.runner, study.bar))
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from cards.faults import Fault, InputError
from cards.loading import Source
from cards.messages import say
from reports.exporting import check_result_files
from reports.progress import ProgressBar, progress_bar
from reports.result import Finding
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Paths
from senbatsu.functions.saving import Saving, put_result
from simulator.runner import BreakdownError, ChunkSizer, Executor, Runner

if TYPE_CHECKING:
    from simulator.runs.folder import RunFolder

Found = TypeVar("Found", bound=Finding)


@dataclass(frozen=True)
class Opening:
    runner: Runner
    bar: ProgressBar  # the study tells it how many games to `expect`
    files: list[Path]
    finished: Any = None  # the result, if `--save` already holds it
    folder: RunFolder | None = None

    def deliver(self, result: Found) -> Found:
        """Write what `--save` and `--out` asked for."""
        self.bar.clear()
        if self.folder:
            put_result(result, self.folder)
        self.write(result, self.files)
        return result

    def write(self, result: Finding, files: Iterable[Path]) -> None:
        for file in files:
            result.write(file)
            self.bar.announce(say("Wrote {path}.", path=file))


@contextmanager
def opening(
    threads: int | None,
    scheduler: object,
    saving: Saving,
    out: Paths | None,
    *packs: Source,
    also: Iterable[str] = (),
) -> Iterator[Opening]:
    """Check `--out`, which must spare the files of `packs`, and get ready to play.

    `also` holds the endings that the study writes besides the usual ones.
    """
    files = arguments.paths_of("--out", out)
    for pack in packs:
        check_result_files(files, pack=arguments.folder_of(pack), save=saving.folder, also=also)
    if threads is not None and scheduler is not None:
        cause = say("On a cluster, each worker is started with its own number of threads.")
        raise InputError(Fault("--threads", cause, say("Leave this option out.")))
    try:
        with progress_bar(0) as bar, ExitStack() as closing:
            if finished := saving.finished():
                bar.announce(say("{folder} holds this run already.", folder=saving.folder))
                yield Opening(Runner(), bar, files, finished)
                return
            folder = closing.enter_context(saving.claimed())
            if folder and folder.was_begun:
                bar.announce(say("Going on from what {folder} holds.", folder=saving.folder))
            crew = None if scheduler is None else closing.enter_context(_cluster(scheduler, bar))
            store = folder.store if folder else None
            runner = Runner(threads and int(threads), bar.advance, crew=crew, store=store)
            yield Opening(runner, bar, files, folder=folder)
    except BreakdownError as error:
        raise InputError(error.fault) from None


@contextmanager
def _cluster(scheduler: object, bar: ProgressBar) -> Iterator[Callable[[ChunkSizer], Executor]]:
    try:
        import_module("distributed")
    except ImportError:
        advice = say('Install Senbatsu with its extra "cluster": pip install ".[cluster]"')
        raise InputError(Fault("--scheduler", say("Dask is not installed."), advice)) from None
    from simulator.cluster.connection import connected
    from simulator.cluster.executor import Workers

    with connected(scheduler, bar.announce) as connection:
        yield partial(Workers, connection)
