"""The file of a trained strategy: plain JSON, holding a built-in's parameters or weights."""

import json
import os
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, NamedTuple

from cards import limits
from cards.errors import Fault, InputError
from cards.games import DEFAULT
from cards.translation import say

FORMAT = 2  # adds "learnt". A file without it is still written in format 1
KIND = "senbatsu strategy"


class Trained(NamedTuple):
    strategy: str
    parameters: dict[str, Any]
    training: dict[str, Any]  # how it was made; for people, and never read back
    game: str = DEFAULT
    learnt: dict[str, Any] | None = None

    def to_dict(self) -> dict[str, Any]:
        document = {"kind": KIND, "format": FORMAT if self.learnt else 1, **self._asdict()}
        if self.learnt is None:
            del document["learnt"]
        if self.game == DEFAULT:
            del document["game"]
        return document

    def to_text(self) -> str:
        """In ASCII, so that it survives whichever encoding an editor saves it in."""
        return json.dumps(self.to_dict(), indent=2, allow_nan=False) + "\n"


class HoldsTrained(ABC):
    """The result of training, which can be given as a strategy without a file."""

    @abstractmethod
    def as_trained(self) -> Trained: ...


def is_trained_file(file: str) -> bool:
    try:
        read_trained(file)
    except InputError:
        return False
    return True


def read_trained(file: str) -> Trained:
    try:
        with Path(os.path.expanduser(file)).open("rb") as stream:  # noqa: PTH111 (never raises)
            document = json.loads(stream.read(limits.FILE_BYTES), object_pairs_hook=_each_once)
    except OSError as error:
        cause = say("It cannot be opened: {reason}.", reason=error.strerror)
        raise InputError(Fault(file, cause)) from None
    except json.JSONDecodeError as error:
        raise _not_trained(f"{file}:{error.lineno}:{error.colno}") from None
    except (ValueError, RecursionError):
        raise _not_trained(file) from None
    if not isinstance(document, dict) or document.get("kind") != KIND:
        raise _not_trained(file)
    match document:
        case {"format": int(found)} if found > FORMAT:
            cause = say(
                "This strategy is saved in format {found}, and this version reads up to {known}.",
                found=found,
                known=FORMAT,
            )
            raise InputError(Fault(file, cause, say("Upgrade Senbatsu.")))
        case {"format": 1 | 2 as found, "strategy": str(strategy), "parameters": dict(parameters)}:
            game, learnt = str(document.get("game", DEFAULT)), document.get("learnt")
            if isinstance(learnt, dict) == (found == 2):
                return Trained(strategy, parameters, document.get("training", {}), game, learnt)
    raise _not_trained(file)


def _each_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return dict(pairs)


def _not_trained(place: str) -> InputError:
    cause = say("This is not the file of a trained strategy, or it is damaged.")
    return InputError(Fault(place, cause, say("Make one with senbatsu train.")))
