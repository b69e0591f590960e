"""Writes a run's files atomically: each under a name that starts with a dot, and then renamed."""

import errno
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from cards.errors import Fault
from cards.translation import phrase, say
from simulator.runner import BreakdownError

SAVE_SECONDS = 1.0
_REASONS = {  # the system words them in English
    errno.ENOSPC: phrase("No space left on device"),
    errno.EACCES: phrase("Permission denied"),
}


def put_json(file: Path, document: dict[str, Any]) -> None:
    text = json.dumps(document, indent=1, ensure_ascii=False, allow_nan=False) + "\n"
    put(file, text.encode("utf-8", "backslashreplace"))


def put(file: Path, data: bytes) -> None:
    try:
        with draft_of(file).open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft_of(file).replace(file)
    except BaseException:
        with suppress(OSError):
            draft_of(file).unlink()
        raise


def draft_of(file: Path) -> Path:
    return file.with_name(f".{file.name}.tmp")  # pandas skips names that start with a dot


@contextmanager
def writing(folder: Path) -> Iterator[None]:
    """Turn an `OSError` into a `BreakdownError` that says how to resume."""
    try:
        yield
    except OSError as error:
        advice = say("Once that is mended, the same command goes on from what was saved.")
        raise BreakdownError(Fault(str(folder), unwritable(error), advice)) from None


def unwritable(error: OSError) -> str:
    known = _REASONS.get(error.errno or 0)
    reason = say(known) if known else error.strerror or error
    return say("It cannot be written: {reason}.", reason=reason)
