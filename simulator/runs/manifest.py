"""What a run is: all that is needed to play it again. It is written once, before the first game."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cards.errors import Fault, InputError
from cards.pack import AnyPack
from cards.storing import pack_from_tables, pack_hash, pack_to_tables
from cards.translation import say

if TYPE_CHECKING:
    from simulator.player import Player

FORMAT = 2
MANIFEST = "manifest.json"
FINISHED = "finished.json"
GAMES = "games"  # of `simulate`: the folder of the table with a row for each game
PROGRESS = "progress"  # of a study: the folder of the outcomes so far
RESULT = "result.json.gz"  # of a study


@dataclass(frozen=True)
class SavedPlayer:
    name: str
    parameters: dict[str, float]
    fingerprints: dict[str, str]  # of the code that answers each kind of question
    built_in: str  # the strategy that has these parameters; "" for the user's own code
    learnt: dict[str, Any] | None = None  # by a strategy that learns the pack

    @staticmethod
    def of(player: "Player") -> "SavedPlayer":
        fingerprints = {kind.name.lower(): by.fingerprint for kind, by in player.policies.items()}
        parameters = {name: float(value) for name, value in player.parameters.items()}
        base, learnt = "" if player.is_custom else player.base, player.learnt
        return SavedPlayer(player.name, parameters, fingerprints, base, learnt and learnt.document)

    @staticmethod
    def read(seat: dict[str, Any]) -> "SavedPlayer":
        name, parameters, fingerprints = seat["name"], seat["parameters"], seat["fingerprints"]
        base = seat.get("built_in", name)
        return SavedPlayer(name, parameters, fingerprints, base, seat.get("learnt"))

    def to_dict(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if value is not None}


@dataclass(frozen=True)
class Manifest:
    kind: str  # the command
    pack: AnyPack
    strategies: list[SavedPlayer]
    seed: int
    request: dict[str, Any]  # the command's other options that decide its result
    versions: dict[str, str]

    @cached_property
    def document(self) -> dict[str, Any]:
        content = {
            "format": FORMAT,
            "kind": self.kind,
            "seed": self.seed,
            "request": self.request,
            "strategies": [seat.to_dict() for seat in self.strategies],
            "versions": self.versions,
            "pack": about_pack(self.pack) | {"tables": pack_to_tables(self.pack)},
        }
        return sealed(content)


def about_pack(pack: AnyPack) -> dict[str, Any]:
    about = {"name": pack.name, "hash": pack_hash(pack), "stand_in": pack.stand_in}
    return about | {"mode": pack.mode} if pack.mode else about


def sealed(content: dict[str, Any]) -> dict[str, Any]:
    """Add a checksum, which does not depend on spacing or line endings."""
    content = {key: value for key, value in content.items() if key != "checksum"}
    checksum = hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
    return content | {"checksum": checksum}


def is_saved_run(folder: Path) -> bool:
    """A pack's folder may hold some other manifest.json, but no other part of a run."""
    return os.path.isfile(folder / MANIFEST) and (  # noqa: PTH113 (Path's own can raise)
        any((folder / part).exists() for part in (GAMES, PROGRESS, RESULT, FINISHED))
        or not any(folder.glob("*.[cCtT][sS][vV]"))
    )


def read_document(file: Path) -> dict[str, Any]:
    with reading(file):
        document: dict[str, Any] = json.loads(file.read_text(encoding="utf-8-sig"))
        if document["format"] > FORMAT:
            cause = say(
                "This run is saved in format {found}, and this version reads up to {known}.",
                found=document["format"],
                known=FORMAT,
            )
            raise InputError(Fault(str(file), cause, say("Upgrade Senbatsu.")))
        if document != sealed(document):
            raise damaged(file)
        return document


def read_manifest(folder: Path) -> Manifest:
    document = read_document(folder / MANIFEST)
    with reading(folder / MANIFEST):
        seats = [SavedPlayer.read(seat) for seat in document["strategies"]]
        return Manifest(
            kind=document["kind"],
            pack=pack_from_tables(document["pack"]["tables"]),
            strategies=seats,
            seed=document["seed"],
            request=document["request"],
            versions=document["versions"],
        )


@contextmanager
def reading(file: Path) -> Iterator[None]:
    """Whatever goes wrong in reading a run's file becomes a refusal that names it."""
    try:
        yield
    except InputError:
        raise
    except PermissionError as error:
        cause = say("It cannot be opened: {reason}.", reason=error.strerror)
        raise InputError(Fault(str(file), cause)) from None
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise damaged(file) from None


def damaged(file: Path) -> InputError:
    cause = say("This file of the saved run is missing, damaged or from another run.")
    advice = say(
        "Give the same command again to play what is missing, or restore the file from a copy."
    )
    if file.name == MANIFEST:  # nothing else says what the run is
        advice = say("Restore it from a copy, or play the run again into a new folder.")
    return InputError(Fault(str(file), cause, advice))
