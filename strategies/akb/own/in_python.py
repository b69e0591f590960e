"""Seats a plain Python function, as a callback that compiled code can call by address."""

import ctypes
from collections.abc import Callable
from typing import Any

import numba
import numpy as np

from simulator.akb import stoppages
from simulator.akb.seat import on_this_thread
from simulator.compiling.programs import interpreted
from strategies.akb.own.asking import Reply
from strategies.akb.own.notepad import Notepad
from strategies.akb.own.view import View, whole_number, write_numbers

# numba's calling convention: the result, room for an exception, and the arguments; 0 is success.
_CALLBACK = ctypes.CFUNCTYPE(
    ctypes.c_int32, ctypes.POINTER(ctypes.c_int64), ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int64
)


class PythonDecision:
    def __init__(self, function: Callable[[View], Any], picks_several: bool) -> None:
        self._function = function
        self._picks_several = picks_several
        self._callback = _CALLBACK(self._called_back)

    @property
    def address(self) -> int:
        address = ctypes.cast(self._callback, ctypes.c_void_p).value or 0
        if numba.config.DISABLE_JIT:
            interpreted[address] = lambda *_: self._decide()
        return address

    def _called_back(self, result: Any, *_: object) -> int:
        result[0] = self._decide()
        return 0

    def _decide(self) -> Reply:
        try:
            pad = on_this_thread(Notepad)
            answer = self._function(_view_of(pad))
            if answer is None:
                return Reply.PASSED
            write_numbers(pad.answer, answer if self._picks_several else [whole_number(answer)])
        except BaseException as error:  # ctypes would print it and go on
            stoppages.raised.set(error)
            return Reply.FAILED
        return Reply.ANSWERED


def _view_of(pad: Notepad) -> View:
    return View(
        int(pad.turn),
        int(pad.last_turn),
        int(pad.influence),
        int(pad.target),
        bool(pad.election),
        int(pad.events_now),
        bool(pad.may_stop),
        float(pad.luck),
        _rows(np.reshape(pad.job, 1))[0],  # type: ignore[call-overload]
        _rows(pad.people[: pad.people_count]),
        _rows(pad.candidates[: pad.candidate_count]),
        _rows(pad.jobs[: pad.job_count]),
        _rows(pad.events[: pad.event_count]),
        _rows(pad.options[: pad.option_count]),
        0,
    )


def _rows(rows: Any) -> Any:
    return rows.copy().view((np.record, rows.dtype), np.recarray)
