"""`senbatsu.View`"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.messages import say
from simulator.akb.seat import on_this_thread
from strategies.akb.own.asking import SERVE, Query
from strategies.akb.own.notepad import LONGEST_LIST, Notepad, Numbers

_FAR = 1 << 40  # beyond any legal number
Rows = np.recarray[Any, Any]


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
    events: Rows
    options: Rows
    handle: int  # for the two methods; not for use

    def qualifies(self, team: Iterable[int]) -> bool:
        """Whether these `people` would meet the needs of `job`, wild looks and skills included."""
        pad = on_this_thread(Notepad)
        write_numbers(pad.query, team)
        return bool(SERVE(pad, Query.QUALIFIES.value))

    def suggestion(self) -> NDArray[np.int64]:
        """The numbers that the base would answer with: just one, if one is to be picked."""
        pad = on_this_thread(Notepad)
        SERVE(pad, Query.SUGGESTION.value)
        return np.array(pad.query.numbers[: pad.query.count])


def write_numbers(to: Numbers, numbers: Iterable[int]) -> None:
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
