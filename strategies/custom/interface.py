"""What a game supplies so that users can write strategies for it, and the parts that all share."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np

from cards.errors import suggest
from cards.translation import say
from simulator.chance import LARGEST_KEY, identity
from simulator.jit import Program, array, kernel, record
from simulator.jit.records import Longs
from simulator.places import PLACES
from simulator.player import Addressable, thread_local_record

LONGEST_LIST = PLACES + 1  # a longer answer must repeat a number, and so is illegal anyway
LEFT_TO_BASE = -1  # as the length of an answer
_FAR = 1 << 40  # beyond any legal number
Rows = np.recarray[Any, Any]
current_view: ContextVar[int] = ContextVar("view_in_use", default=0)  # its handle, or 0


@dataclass(frozen=True)
class Interface:
    decisions: Mapping[str, Any]  # the `Decision` that each field of the strategy takes
    picking_several: Container[Any]  # the decisions whose answer is a list
    buffer_type: type  # the record that a function is shown, with its `answer`
    asker: Program  # fills it, and calls the function
    links: Mapping[int, Addressable]  # what the asker needs
    # Where in `AgentState.links` the user's functions start, and the base's: one for each decision.
    first_callback: int
    first_base: int
    view_of: Callable[[Any, int], Any]  # makes a view from the buffer and a handle
    compiled_view_of: Callable[[], Any]  # imports the same for numba; the import is slow
    # If the user takes the key's decision, these policies replace the base's for other decisions.
    replaced_policies: Mapping[Any, Mapping[Any, Program]] = field(default_factory=dict)


# Answers


@record
class NumberList:
    count: int
    numbers: Longs = array(np.int64, LONGEST_LIST)


def write_numbers(to: NumberList, numbers: Iterable[int]) -> None:
    if not np.iterable(numbers):
        raise TypeError(
            say("Expected a list of numbers, and got {kind}.", kind=type(numbers).__name__)
        )
    listed = [whole_number(number) for number in numbers][:LONGEST_LIST]
    to.count = len(listed)
    to.numbers[: len(listed)] = listed


def whole_number(number: Any) -> int:
    """Refuses True and False: a mask such as `people.available` is not a list of numbers."""
    if isinstance(number, bool | np.bool_) or not isinstance(number, int | np.integer):
        raise TypeError(
            say("Expected a whole `number`, and got {kind}.", kind=type(number).__name__)
        )
    return max(-_FAR, min(int(number), _FAR))


# Views


def buffer_of(handle: int, kind: type) -> Any:
    if handle != current_view.get():
        raise RuntimeError(say("A view can be asked only until its decision is taken."))
    return thread_local_record(kind)


def card_number(name: str, tables: Sequence[str], example: str) -> int:
    table, _, card_id = name.partition(".")
    if table not in tables or not card_id:
        cause = say("Name a card by its table and id, as in {example}.", example=example)
        raise ValueError(f"{cause} {suggest(table, tables)}")
    return identity(table, card_id)


@kernel
def luck_of(key: int) -> float:
    """A key as a number from 0 up to, but not including, 1."""
    return (key >> 10) / ((LARGEST_KEY >> 10) + 1)


def rows_of(rows: Any) -> Any:
    """A copy as a record array. NumPy's own, field by field, is several times slower."""
    return np.frombuffer(bytearray(np.asarray(rows)), _as_records(rows.dtype)).view(np.recarray)


@cache
def _as_records(dtype: np.dtype[Any]) -> np.dtype[Any]:
    return np.dtype((np.record, dtype))
