"""Runs a study on threads or on a cluster, and keeps it in the folder of `--save`."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import StrictInt, TypeAdapter

from cards.errors import Fault, InputError
from cards.translation import Language, language, say
from reports.game import spec_class_of
from reports.progress import ProgressBar, progress_bar
from reports.result import Study
from reports.scenario import Scenario
from reports.shell import versions
from reports.storing import compressed, decompressed, from_document, to_document
from simulator.runner import BreakdownError, ChunkSizer, Executor, Runner
from simulator.runs.manifest import (
    FINISHED,
    MANIFEST,
    RESULT,
    Manifest,
    SavedPlayer,
    damaged,
    reading,
)
from simulator.runs.reading import SavedRun
from strategies.learning import listener

if TYPE_CHECKING:
    from simulator.runs.folder import RunFolder


@dataclass(frozen=True)
class Checkpoint:
    """The folder of `--save`, if there is one, and what makes the run in it this run."""

    folder: Path | None
    command: str
    scenarios: Sequence[Scenario]
    request: Mapping[str, Any]
    reopen: Callable[[SavedRun], Study] | None

    def finished(self) -> Study | None:
        """The result, if the folder holds it whole. Raises InputError if it holds anything else."""
        if self.folder is None:
            return None
        from simulator.runs.folder import holds

        if holds(self.folder, self._manifest):
            with suppress(InputError):
                return result_in(SavedRun(self.folder), language(), self.reopen)
        return None

    @contextmanager
    def claimed(self) -> Iterator[RunFolder | None]:
        if self.folder is None:
            yield None
            return
        from simulator.runs.folder import claiming

        with claiming(self.folder, self._manifest) as folder:
            yield folder

    @cached_property
    def _manifest(self) -> Manifest:
        from simulator.identity import digest_of, source_digest

        first = self.scenarios[0]
        request = {
            name: value if _is_plain(value) else digest_of(value)
            for name, value in self.request.items()
        }
        code = {
            "engine": first.spec.engine,
            "source": source_digest(),
            "strategies": digest_of([scenario.players for scenario in self.scenarios]),
        }
        players = [SavedPlayer.of(one.taught(first.pack, first.seats)) for one in first.players]
        return Manifest(self.command, first.pack, players, first.seed, request, versions() | code)


def run_study(
    play: Callable[[Runner, ProgressBar], Study],
    checkpoint: Checkpoint,
    threads: int | None,
    scheduler: object,
    write_own: Callable[[Any], None],
) -> Any:
    if threads is not None and scheduler is not None:
        cause = say("On a cluster, each worker is started with its own number of threads.")
        raise InputError(Fault("--threads", cause, say("Leave this option out.")))
    try:
        with progress_bar(0, threads) as bar, ExitStack() as closing:
            if result := checkpoint.finished():
                bar.announce(say("{folder} holds this run already.", folder=checkpoint.folder))
                write_own(result)
                return result
            folder = closing.enter_context(checkpoint.claimed())
            if folder and folder.was_begun:
                bar.announce(say("Going on from what {folder} holds.", folder=checkpoint.folder))
            cluster = None if scheduler is None else closing.enter_context(_cluster(scheduler, bar))
            store = folder.store if folder else None
            runner = Runner(threads, bar.advance, executor=cluster, store=store)
            result = play(runner, bar)
            if runner.cut_short.searches:
                result = replace(result, _cut_short=runner.cut_short)
            if listener().has_lent:
                result = replace(result, _has_base_weights=True)
            bar.clear()
            write_own(result)
            if folder:
                kept = None if folder.keeps_games else compressed(to_document(result))
                folder.finish(result.to_dict(), kept)
            return result
    except BreakdownError as error:
        raise InputError(error.fault) from None


def open_run(folder: Path) -> SavedRun:
    """Checksums show damage, but anyone can mend them. So the manifest's types are checked too."""
    saved = SavedRun(folder)
    run = saved.manifest
    with reading(folder / MANIFEST):
        given = run.kind, run.seed, [vars(player) for player in run.strategies]
        TypeAdapter(tuple[str, StrictInt, list[SavedPlayer]]).validate_python(given)
    return saved


def result_in(
    saved: SavedRun, lang: Language | None, reopen: Callable[[SavedRun], Study] | None = None
) -> Study:
    """Of a finished run, by `reopen` if it kept games. The study's module must be imported."""
    spec_class_of(saved.manifest.pack)  # a game may have results of its own
    try:
        result = reopen(saved) if reopen else _stored_result(saved, lang)
        # Values that do not fit together are refused now, whichever error they come to.
        json.dumps(result.to_dict(), allow_nan=False), result.blocks()
    except (InputError, MemoryError):
        raise
    except Exception as error:
        raise damaged(saved.folder / (FINISHED if reopen else RESULT)) from error
    return result


def _stored_result(saved: SavedRun, lang: Language | None) -> Study:
    from reports.format1 import converted

    document = decompressed(saved.result())
    result: Study = from_document(converted(document) if saved.format == 1 else document, lang)
    return result


@contextmanager
def _cluster(scheduler: object, bar: ProgressBar) -> Iterator[Callable[[ChunkSizer], Executor]]:
    try:
        import distributed  # noqa: F401
    except ImportError:
        advice = say('Install Senbatsu with its extra "cluster": pip install ".[cluster]"')
        raise InputError(Fault("--scheduler", say("Dask is not installed."), advice)) from None
    from simulator.cluster.connection import connected
    from simulator.cluster.executor import Workers

    with connected(scheduler, bar.announce) as connection:
        yield partial(Workers, connection)


def _is_plain(value: object) -> bool:
    if isinstance(value, list):
        return all(type(each) is str for each in value)
    return value is None or type(value) in (bool, int, float, str)
