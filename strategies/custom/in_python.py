"""Seats a plain Python function."""

from collections.abc import Callable
from itertools import count
from typing import Any

from cards.messages import say
from simulator.player import on_this_thread
from strategies.custom.answers import PASSED, whole_number, write_numbers
from strategies.custom.interface import Interface
from strategies.custom.views import view_in_use

_handles = count(1)


class PythonDecision:
    def __init__(
        self, function: Callable[..., Any], picks_several: bool, interface: Interface
    ) -> None:
        self._function = function
        self._picks_several = picks_several
        self._interface = interface

    @property
    def address(self) -> int:
        """Negative, which tells `ask_user` that this is no machine code."""
        return -id(self)

    def __call__(self) -> None:
        if view_in_use.get():  # those games have just been played on this one's table
            raise RuntimeError(say("A decision cannot start games with a plain Python strategy."))
        pad, handle = on_this_thread(self._interface.notepad), next(_handles)
        before = view_in_use.set(handle)
        try:
            answer = self._function(self._interface.view_of(pad, handle))
            if answer is None:
                pad.answer.count = PASSED
            else:
                write_numbers(pad.answer, answer if self._picks_several else [whole_number(answer)])
        finally:
            view_in_use.reset(before)
