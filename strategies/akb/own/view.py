"""`senbatsu.View`"""

from collections.abc import Iterable
from contextvars import ContextVar
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.faults import suggest
from cards.messages import say
from simulator.chance import identity
from simulator.seat import on_this_thread
from strategies.akb.own.asking import SERVE, THE_JOB, Query
from strategies.akb.own.notepad import LONGEST_LIST, Notepad, Numbers

_FAR = 1 << 40  # beyond any legal number
_TABLES = ("members", "trainees", "jobs", "events")
Rows = np.recarray[Any, Any]

view_in_use: ContextVar[int] = ContextVar("view_in_use", default=0)  # its handle


class View(NamedTuple):
    """All that a strategy sees when it is asked. It is a copy: changing it changes no game.

    Tables are NumPy record arrays, so `view.people[0].sing` and `view.people.sing` both work.
    docs/own-strategies.md lists their columns.
    """

    turn: int
    last_turn: int
    influence: int
    target: int
    election: bool  # whether this turn's single is one
    events_now: int  # how many of `events` will still resolve in this turn
    may_stop: bool
    luck: float  # from 0 to 1, for a random answer that is the same in every replay
    job: Any  # the job or single that is being settled
    people: Rows
    candidates: Rows
    jobs: Rows  # drawn, and waiting their turn
    events: Rows  # in hand, in the order planned
    options: Rows
    handle: int  # for the two methods; not for use

    def qualifies(self, team: Iterable[int], job: int = THE_JOB) -> bool:
        """Whether these `people` would meet the needs of `job`, wild looks and skills included.

        To ask about one of `jobs` instead, give its number.
        """
        pad, number = _notepad_of(self), whole_number(job)
        write_numbers(pad.query, team)
        if not (pad.has_job if number == THE_JOB else 0 <= number < pad.job_count):
            raise IndexError(no_such_job())
        pad.queried_job = number
        return bool(SERVE(pad, Query.QUALIFIES.value))

    def suggestion(self) -> NDArray[np.int64]:
        """The numbers that the base would answer with: just one, if one is to be picked."""
        pad = _notepad_of(self)
        SERVE(pad, Query.SUGGESTION.value)
        return np.array(pad.query.numbers[: pad.query.count])

    @staticmethod
    def card(name: str) -> int:
        """What the `card` column holds for a card such as "jobs.radio", in any pack."""
        table, _, card_id = name.partition(".")
        if table not in _TABLES or not card_id:
            cause = say("Name a card by its table and id, as in jobs.radio.")
            raise ValueError(f"{cause} {suggest(table, _TABLES)}")
        return identity(table, card_id)


def no_such_job() -> str:
    return say("There is no such job to ask about. Give the number of one of view.jobs.")


def _notepad_of(view: View) -> Notepad:
    if view.handle != view_in_use.get():
        raise RuntimeError(say("A view can be asked only until its decision is taken."))
    return on_this_thread(Notepad)


def write_numbers(to: Numbers, numbers: Iterable[int]) -> None:
    if not np.iterable(numbers):
        raise TypeError(
            say("Expected a list of numbers, and got {kind}.", kind=type(numbers).__name__)
        )
    listed = [whole_number(number) for number in numbers][:LONGEST_LIST]
    to.count = len(listed)
    to.numbers[: len(listed)] = listed


def whole_number(number: Any) -> int:
    """True is not taken for 1: a mask such as `people.available` is no list of numbers."""
    if isinstance(number, bool | np.bool_) or not isinstance(number, int | np.integer):
        raise TypeError(
            say("Expected a whole `number`, and got {kind}.", kind=type(number).__name__)
        )
    return max(-_FAR, min(int(number), _FAR))
