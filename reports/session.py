"""What every command shares: the common options, and a run's progress, saving and files.

@command()
def my_study(session: Session, pack: Source = "akb", *, games: int = 1000) -> MyResult:
    scenario = session.scenario(pack)
    return session.run(partial(measure, scenario, games), [scenario], games=games)
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property, partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from cards.differences import Places
from cards.loading import Source, bundled_packs, hides_bundled_pack, load_pack
from cards.pack import AnyPack
from cards.translation import Language, say, speaking
from reports.arguments import (
    LARGEST_NUMBER,
    MOST_THREADS,
    Edits,
    PathLike,
    Paths,
    check_language,
    edits_of,
    folder_of,
    mode_of,
    path_of,
    paths_of,
    whole,
)
from reports.render.export import check_outputs, check_result_files
from reports.result import Study
from reports.shell import tell
from simulator.runner import Runner
from simulator.runs.manifest import is_saved_run, read_manifest

if TYPE_CHECKING:
    from reports.progress import ProgressBar
    from reports.scenario import Scenario
    from simulator.runs.reading import SavedRun

Answer = TypeVar("Answer")  # a result, or the server of `play`
Found = TypeVar("Found", bound=Study)


@dataclass(kw_only=True)
class Session:
    """One call of a command. Its fields are keyword arguments of every public function."""

    strategy: Any = "greedy"
    players: int | None = None
    save: PathLike | None = None
    out: Paths | None = None
    mode: str | None = None
    set: Edits | None = None
    seed: int | None = 0
    threads: int | None = None
    scheduler: Any = None
    encoding: str | None = None
    lang: Language | None = None
    _command: str = ""
    _pack_folders: list[Path | None] = field(default_factory=list)  # which --out must spare

    def __post_init__(self) -> None:
        self.mode = mode_of(self.mode)
        if self.seed is not None:
            self.seed = whole("--seed", self.seed, 0, LARGEST_NUMBER)
        if self.threads is not None:
            self.threads = whole("--threads", self.threads, 1, MOST_THREADS)

    @cached_property
    def edits(self) -> list[str]:
        return edits_of(self.set)

    @cached_property
    def files(self) -> list[Path]:
        return paths_of("--out", self.out)

    @property
    def folder(self) -> Path | None:
        return None if self.save is None else path_of("--save", self.save)

    def source(self, pack: Source) -> Source:
        """A saved run stands for the pack that it holds."""
        folder = folder_of(pack)
        run = folder if folder and is_saved_run(folder) else None
        is_new = folder not in self._pack_folders
        if is_new and (hides_bundled_pack(pack) or (run and pack in bundled_packs())):
            tell(say('Using your folder "{name}", not the bundled pack of that name.', name=pack))
        self._pack_folders.append(folder)
        return read_manifest(run).pack if run else pack

    def pack(self, source: Source, *, edited: bool = True) -> AnyPack:
        """`edited` says whether `--mode` and `--set` apply to it."""
        edits, mode = (self.edits, self.mode) if edited else ([], None)
        found = self.source(source)
        pack: AnyPack = load_pack(found, edits, mode=mode, encoding=self.encoding, warn=tell)
        return pack

    def places(self, source: Source) -> Places:
        return Places(self.source(source), self.encoding)

    def scenario(self, source: Source, *, edited: bool = True) -> Scenario:
        scenario = self.seated(self.pack(source, edited=edited), self.strategy)
        if not (edited and scenario.pack.modes):
            return scenario
        found = self.source(source)
        if isinstance(found, AnyPack) and found.mode:
            return scenario
        load = partial(load_pack, found, self.edits, encoding=self.encoding)
        return replace(scenario, pack_in_mode=cache(lambda mode: load(mode=mode)))

    def seated(self, pack: AnyPack, strategy: Any) -> Scenario:
        from reports.scenario import scenario_of  # `new` and `validate` do without the engine

        return scenario_of(pack, strategy, self.players, self.seed or 0)

    def follow(self, saved: SavedRun | None) -> None:
        """Options that were left out are those of the saved run, or else the usual ones."""
        from reports.scenario import saved_strategies

        if self.strategy is None:
            self.strategy = saved_strategies(saved.manifest) if saved else "greedy"
        if saved and self.players is None:
            self.players = len(saved.manifest.strategies)
        if saved and self.seed is None:
            self.seed = saved.manifest.seed

    def check_files(self, files: Sequence[Path], endings: Iterable[str] = ()) -> None:
        """Before any game is played. `endings` are those that it writes besides the usual ones."""
        for folder in dict.fromkeys(self._pack_folders):
            check_result_files(files, pack=folder, save=self.folder, also=endings)

    def run(
        self,
        play: Callable[[Runner, ProgressBar], Found],
        scenarios: Sequence[Scenario],
        *,
        endings: Iterable[str] = (),
        reopen: Callable[[SavedRun], Found] | None = None,
        own_files: Sequence[Path] = (),
        write_own: Callable[[Found], None] = lambda result: None,
        **request: Any,
    ) -> Found:
        """Play, unless `--save` holds the result already, and write what `--out` asks for.

        The first scenario gives the pack and the seed. `request` holds all else that decides the
        result, each named as its flag is. `write_own` writes those of the files that are
        `own_files`. With `reopen`, the run keeps its games and no result.
        """
        from reports.running import Checkpoint, run_study

        files = [file for file in self.files if file not in own_files]
        self.check_files(files, endings)
        for file in own_files:
            check_outputs([file], save=self.folder, also=[file.suffix.lower()])
        checkpoint = Checkpoint(self.folder, self._command, scenarios, request, reopen)
        result: Found = run_study(play, checkpoint, self.threads, self.scheduler, write_own)
        self.write(result, files)
        return result

    def write(self, result: Study, files: Iterable[Path]) -> None:
        for file in files:
            result.write(file)
            tell(say("Wrote {path}.", path=file))


def command(
    without: Collection[str] = (), **defaults: Any
) -> Callable[[Callable[..., Answer]], Callable[..., Answer]]:
    """Make a public function, which takes the session's options in place of the session."""
    common = [
        inspect.Parameter(
            each.name,
            inspect.Parameter.KEYWORD_ONLY,
            default=defaults.get(each.name, each.default),
            annotation=each.type,
        )
        for each in fields(Session)
        if each.name not in without and not each.name.startswith("_")
    ]

    def publish(function: Callable[..., Answer]) -> Callable[..., Answer]:
        own = inspect.signature(function)
        _session, *parameters = own.parameters.values()

        @wraps(function)
        def public(*arguments: Any, **keywords: Any) -> Answer:
            options = {each.name: keywords.pop(each.name, each.default) for each in common}
            check_language(options["lang"])
            with speaking(options["lang"]):
                session = Session(**options, _command=function.__name__)
                return function(session, *arguments, **keywords)

        vars(public)["__signature__"] = own.replace(parameters=[*parameters, *common])
        return public

    return publish


def saved_run_at(source: Source) -> SavedRun | None:
    from reports.running import open_run

    folder = folder_of(source)
    return open_run(folder) if folder and is_saved_run(folder) else None
