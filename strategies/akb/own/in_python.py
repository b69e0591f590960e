"""Seats a plain Python function."""

from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Any

import numpy as np

from cards.messages import say
from simulator.seat import on_this_thread
from strategies.akb.own.notepad import PASSED, Notepad
from strategies.akb.own.view import View, view_in_use, whole_number, write_numbers

_handles = count(1)


class PythonDecision:
    def __init__(self, function: Callable[[View], Any], picks_several: bool) -> None:
        self._function = function
        self._picks_several = picks_several

    @property
    def address(self) -> int:
        """Negative, which tells `ask_user` that this is no machine code."""
        return -id(self)

    def __call__(self) -> None:
        if view_in_use.get():  # those games have just been played on this one's table
            raise RuntimeError(say("A decision cannot start games with a plain Python strategy."))
        pad, handle = on_this_thread(Notepad), next(_handles)
        before = view_in_use.set(handle)
        try:
            answer = self._function(_view_of(pad, handle))
            if answer is None:
                pad.answer.count = PASSED
            else:
                write_numbers(pad.answer, answer if self._picks_several else [whole_number(answer)])
        finally:
            view_in_use.reset(before)


def _view_of(pad: Notepad, handle: int) -> View:
    return View(
        int(pad.turn),
        int(pad.last_turn),
        int(pad.influence),
        int(pad.target),
        bool(pad.election),
        int(pad.events_now),
        bool(pad.may_stop),
        float(pad.luck),
        _rows(pad.job)[0],
        _rows(pad.people[: pad.people_count]),
        _rows(pad.candidates[: pad.candidate_count]),
        _rows(pad.jobs[: pad.job_count]),
        _rows(pad.events[: pad.event_count]),
        _rows(pad.options[: pad.option_count]),
        handle,
    )


def _rows(rows: Any) -> Any:
    """A copy. NumPy would make it field by field, which is several times slower."""
    return np.frombuffer(bytearray(np.asarray(rows)), _as_records(rows.dtype)).view(np.recarray)


@cache
def _as_records(dtype: np.dtype[Any]) -> np.dtype[Any]:
    return np.dtype((np.record, dtype))
