"""`--save`: what makes a run this run, and how its result goes into a folder and comes back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cards.faults import Fault, InputError
from cards.messages import Language, language, say, speaking
from reports.result import Finding
from reports.studies.contest import Contest
from senbatsu import __version__
from senbatsu.functions import arguments
from senbatsu.functions.arguments import PathLike
from senbatsu.functions.contests import contest_in
from simulator.runs.manifest import RESULT, Manifest, describe_run, reading
from simulator.runs.reading import SavedRun

if TYPE_CHECKING:
    from simulator.runs.folder import RunFolder

STUDIES = ("compare", "sweep", "impact", "rulings", "luck", "diff", "check", "tune", "train")
KINDS = ("simulate", "report", *STUDIES)


class Saving:
    """The first of `contests` gives the pack and the seed.

    `options` are all else that decides the result, each named as its flag is.
    """

    def __init__(
        self, save: PathLike | None, kind: str, contests: Sequence[Contest], /, **options: Any
    ) -> None:
        self.folder = None if save is None else arguments.path_of("--save", save)
        self._kind, self._contests, self._options = kind, contests, options

    def spare(self, files: Sequence[Path]) -> None:
        """Refuse an `--out` that would take the place of the run, or of a part of it."""
        from reports.exporting import check_outputs

        for file in files:
            check_outputs([file], save=self.folder, also=[file.suffix.lower()])

    def finished(self) -> Finding | None:
        """The result, if the folder holds it whole. Raises InputError if it holds anything else."""
        if self.folder is not None:
            from simulator.runs.folder import holds

            if holds(self.folder, self._manifest):
                with suppress(InputError):
                    return result_in(SavedRun(self.folder), language())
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

        first = self._contests[0]
        request = {
            name: value if _is_plain(value) else digest_of(value)
            for name, value in self._options.items()
        }
        run = describe_run(self._kind, first.pack, first.players, first.seed, request, __version__)
        strategies = digest_of([contest.players for contest in self._contests])
        code = {"source": source_digest(), "strategies": strategies}
        return replace(run, versions=run.versions | code)


def put_result(result: Finding, folder: RunFolder) -> None:
    from reports.storing import result_to_bytes

    folder.finish(result.to_dict(), None if folder.keeps_games else result_to_bytes(result))


def result_in(saved: SavedRun, lang: Language | None) -> Finding:
    if (kind := saved.manifest.kind) not in KINDS:
        cause = say('This version cannot open a run of "{kind}".', kind=kind)
        raise InputError(Fault(str(saved.folder), cause, say("Upgrade Senbatsu.")))
    if kind == "simulate":
        with speaking(lang):
            return _simulation_in(saved)
    from reports.storing import result_from_bytes

    with reading(saved.folder / RESULT):
        return result_from_bytes(saved.result(), lang)


def _simulation_in(saved: SavedRun) -> Finding:
    from reports.seats.result import load_seats
    from reports.simulate import load_simulation
    from reports.studies.rivalry import Rivalry

    contest = contest_in(saved.manifest)
    if isinstance(contest, Rivalry):
        return load_seats(contest, saved)
    return load_simulation(contest, saved)


def _is_plain(value: object) -> bool:
    if isinstance(value, list):
        return all(type(each) is str for each in value)
    return value is None or type(value) in (bool, int, float, str)
