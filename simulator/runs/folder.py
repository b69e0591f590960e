"""The folder of a run that is being played: claiming it, going on with it, and closing it."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from cards.errors import Fault, InputError
from cards.translation import say
from simulator.runs.files import draft_of, put, put_json, writing
from simulator.runs.game_table import GameTable
from simulator.runs.manifest import (
    FINISHED,
    FORMAT,
    GAMES,
    MANIFEST,
    PROGRESS,
    RESULT,
    Manifest,
    is_saved_run,
    read_document,
    sealed,
)
from simulator.runs.progress import ProgressLog

_LOCK = ".lock"
_LITTER = {_LOCK, draft_of(Path(MANIFEST)).name, ".DS_Store", "Thumbs.db", "desktop.ini"}


class RunFolder:
    """Only the process that holds the lock makes one."""

    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self._folder = folder
        self.was_begun = holds(folder, manifest)
        if not self.was_begun:
            put_json(folder / MANIFEST, manifest.document)
        self._run = read_document(folder / MANIFEST)["checksum"]
        self.keeps_games = manifest.kind == "simulate"
        self.store: GameTable | ProgressLog
        if self.keeps_games:
            self.store = GameTable(folder / GAMES, self._run, manifest.pack.stand_in)
        else:
            self.store = ProgressLog(folder / PROGRESS)
        self.store.folder.mkdir(exist_ok=True)

    def finish(self, summary: dict[str, Any], result: bytes | None) -> None:
        """`summary` is the result as `--json` gives it. A table of games needs no `result`."""
        content = {"format": FORMAT, "run": self._run, "summary": summary}
        self.store.close()
        with writing(self._folder):
            if isinstance(self.store, GameTable):
                content["tables"] = {GAMES: self.store.finish()}
            if result is not None:
                put(self._folder / RESULT, result)
                content["result"] = {"file": RESULT, "sha256": hashlib.sha256(result).hexdigest()}
            put_json(self._folder / FINISHED, sealed(content))
        shutil.rmtree(self._folder / PROGRESS, ignore_errors=True)

    def give_up(self) -> None:
        """A run that kept no game leaves the folder free for another."""
        self.store.close()
        if not self.was_begun:
            with suppress(OSError):
                self.store.folder.rmdir()
                (self._folder / MANIFEST).unlink()


@contextmanager
def claiming(folder: Path, manifest: Manifest) -> Iterator[RunFolder]:
    """The system lets go of the lock when its process ends, however that happens."""
    holds(folder, manifest)  # not even the lock's file goes into another's folder
    lock = FileLock(folder / _LOCK, blocking=False)
    try:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            _refuse_links(folder)
            _take(lock, folder)
            _remove_drafts(folder)
            run = RunFolder(folder, manifest)
        try:
            yield run
        except BaseException:
            run.give_up()
            raise
    finally:
        lock.release()


def _refuse_links(folder: Path) -> None:
    """Through these, a run would write elsewhere. Its other files are replaced, never rewritten."""
    for path in (folder / _LOCK, folder / GAMES, folder / PROGRESS, *(folder / PROGRESS).glob("*")):
        if _is_link(path):
            cause = say("This is a link, and a saved run writes nothing outside its own folder.")
            advice = say("Delete the link, or put a real copy in its place.")
            raise InputError(Fault(str(path), cause, advice))


def _is_link(path: Path) -> bool:
    """Symbolic, hard, or a junction, which only its real path gives away."""
    if path.is_symlink() or (path.is_file() and path.stat().st_nlink > 1):
        return True
    return Path(os.path.realpath(path)) != Path(os.path.realpath(path.parent), path.name)


def _remove_drafts(folder: Path) -> None:
    """One that an earlier process seems to have left may be a link."""
    for place in (folder, folder / GAMES):
        for name in _names_in(place) if place.is_dir() else ():
            if fnmatch(name, draft_of(Path("*")).name):
                (place / name).unlink()


def _take(lock: Any, folder: Path) -> None:
    try:
        lock.acquire()
    except Timeout:
        cause = say("Another process is saving a run here.")
        advice = say("Wait for it to end, or choose another folder.")
        raise InputError(Fault(str(folder), cause, advice)) from None


def holds(folder: Path, manifest: Manifest) -> bool:
    """Whether it holds this run, or else nothing. Raises InputError if it holds anything else."""
    with writing(folder):
        if not folder.exists() or (folder.is_dir() and _names_in(folder) <= _LITTER):
            return False
    if not is_saved_run(folder):
        cause = say("Something is already here, and a saved run never overwrites or joins it.")
        raise InputError(Fault(str(folder), cause, say("Choose another name or place.")))
    saved = read_document(folder / MANIFEST)
    if differing := _differences(saved, manifest.document):
        cause = say(
            "It holds a different run, which is left as it is. What differs: {things}.",
            things=", ".join(differing),
        )
        advice = say("Give the same command as before, or choose another folder.")
        if say("the version of Senbatsu") in differing and (folder / FINISHED).exists():
            advice = say("senbatsu.load still opens it. To play again, choose another folder.")
        elif say("the version of Senbatsu") in differing:
            advice = say(
                "Only the version that saved it can go on with it. "
                "Use that version, or choose another folder."
            )
        elif differing == [say("the pack")]:
            advice = say(
                "To go on with the cards as they were, give {folder} as the pack, without --set. "
                "For the new cards, choose another folder.",
                folder=folder,
            )
        raise InputError(Fault(str(folder), cause, advice))
    return True


def _names_in(folder: Path) -> set[str]:
    return {file.name for file in folder.iterdir()}


def _differences(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    before, now = _what_decides(old), _what_decides(new)
    if old.get("kind") != new["kind"]:
        return [say("the command")]
    differing = [name for name in before | now if before.get(name) != now.get(name)]
    if say("the version of Senbatsu") in differing:  # its digests cannot be compared with ours
        return [say("the version of Senbatsu")]
    return [_as_it_was(name, before.get(name)) for name in differing]


def _as_it_was(name: str, value: object) -> str:
    """By morning, the command of the night before may be forgotten. Texts may be mere digests."""
    if value is None or value is False:
        return say("{option} (not given before)", option=name)
    if value is True:
        return say("{option} (given before)", option=name)
    if isinstance(value, int | float):
        return say("{option} ({value} before)", option=name, value=value)
    return name


def _what_decides(manifest: dict[str, Any]) -> dict[str, Any]:
    versions = manifest.get("versions", {})
    return {
        say("the pack"): manifest.get("pack"),
        "--seed": manifest.get("seed"),
        "--players": len(manifest.get("strategies", ())),
        say("the strategies or their code"): versions.get("strategies"),
        **{_flag(name): value for name, value in manifest.get("request", {}).items()},
        say("the version of Senbatsu"): (versions.get("senbatsu"), versions.get("source")),
    }


def _flag(option: str) -> str:
    return option if option.isupper() else f"--{option}"
