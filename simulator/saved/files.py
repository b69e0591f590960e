"""How a run's files are written: under a name that starts with a dot, and then renamed."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from cards.faults import Fault
from cards.messages import say
from simulator.runner import BreakdownError

SAVE_SECONDS = 1.0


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
    return file.with_name(f".{file.name}.tmp")  # pandas passes over names with a dot first


@contextmanager
def writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = say("It cannot be written: {reason}.", reason=error.strerror or error)
        advice = say("Once that is mended, the same command goes on from what was saved.")
        raise BreakdownError(Fault(str(folder), cause, advice)) from None
