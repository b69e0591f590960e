"""What the views of all games have in common."""

from collections.abc import Sequence
from contextvars import ContextVar
from functools import cache
from typing import Any

import numpy as np

from cards.faults import suggest
from cards.messages import say
from simulator.chance import LARGEST_KEY, identity
from simulator.jit import kernel
from simulator.player import on_this_thread

Rows = np.recarray[Any, Any]

view_in_use: ContextVar[int] = ContextVar("view_in_use", default=0)  # its handle


def notepad_of(handle: int, kind: type) -> Any:
    if handle != view_in_use.get():
        raise RuntimeError(say("A view can be asked only until its decision is taken."))
    return on_this_thread(kind)


def card_number(name: str, tables: Sequence[str], example: str) -> int:
    table, _, card_id = name.partition(".")
    if table not in tables or not card_id:
        cause = say("Name a card by its table and id, as in {example}.", example=example)
        raise ValueError(f"{cause} {suggest(table, tables)}")
    return identity(table, card_id)


@kernel
def luck_of(key: int) -> float:
    """From 0, up to but not including 1."""
    return (key >> 10) / ((LARGEST_KEY >> 10) + 1)


def rows_of(rows: Any) -> Any:
    """A copy. NumPy would make it field by field, which is several times slower."""
    return np.frombuffer(bytearray(np.asarray(rows)), _as_records(rows.dtype)).view(np.recarray)


@cache
def _as_records(dtype: np.dtype[Any]) -> np.dtype[Any]:
    return np.dtype((np.record, dtype))
