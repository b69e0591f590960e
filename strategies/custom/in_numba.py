"""Compiles a user's function with a thin wrapper. The engine and the base are not recompiled."""

import re
from collections.abc import Callable
from functools import cached_property
from types import FunctionType
from typing import Any

import numba
from numba import types
from numba.extending import is_jitted, overload_method

from cards.errors import Fault, InputError
from cards.translation import say
from simulator.identity import names_in
from simulator.jit.kernels import numba_type
from simulator.jit.programs import entry_point
from strategies.custom.interface import LEFT_TO_BASE, LONGEST_LIST, Interface
from strategies.custom.recursion import checking_recursion, mark_stack
from strategies.custom.returns import ReturningLists, whole_number

# Noise in numba's errors: its own passes, and a view's layout, which is thousands of letters long.
_PASSES = re.compile(r"^(Failed in nopython mode|During:).*\n?", re.MULTILINE)
_LAYOUTS = re.compile(r"(?<=Record)\([^()]*\)|(?<=View)\(.*, int64\)")
_WRONG_ANSWER = re.compile(r">>> whole_number\(.*?TypingError: ([^\n]*)", re.DOTALL)


class CompiledCallback:
    def __init__(
        self, function: Callable[..., Any], picks_several: bool, interface: Interface, place: str
    ) -> None:
        self._function = function
        self._picks_several = picks_several
        self._interface = interface
        self._place = place

    @property
    def address(self) -> int:
        return entry_point(self._dispatcher)

    @cached_property
    def _dispatcher(self) -> Any:
        decide = _with_its_helpers(self._function, {})
        if self._picks_several:
            decide = numba.njit(decide.py_func, boundscheck=True, pipeline_class=ReturningLists)
        write = write_several if self._picks_several else _write_one
        view_of = self._interface.compiled_view_of()
        buffer_type = numba_type(self._interface.buffer_type)

        def wrapper(buffer: Any, _request: int) -> int:
            mark_stack()
            write(buffer.answer, decide(view_of(buffer)))
            return 0

        try:
            with checking_recursion():
                return numba.njit(types.int64(buffer_type, types.int64))(wrapper)
        except Exception as error:  # numba lets plain errors through as well as its own
            cause = say("numba cannot compile it:")
            advice = say("With compiled=False it runs as plain Python, which allows anything.")
            raise InputError(Fault(self._place, f"{cause}\n{_gist(error)}\n", advice)) from None


def _gist(error: Exception) -> str:
    """numba's error and the user's lines, once each, without the wrapper's."""
    if isinstance(error, KeyError):
        return say("The view's tables have no column {name}.", name=error)
    text = _LAYOUTS.sub("", _PASSES.sub("", str(error)))
    if wrong_answer := _WRONG_ANSWER.search(text):
        return wrong_answer[1]
    paragraphs = dict.fromkeys(paragraph.strip() for paragraph in text.split("\n\n"))
    return "\n".join(part for part in paragraphs if part and "def wrapper(buffer" not in part)


def _with_its_helpers(function: Any, done: dict[Any, Any]) -> Any:
    """Compile it, and the plain functions that it calls, with every index checked."""
    function = function.py_func if is_jitted(function) else function
    if function not in done:
        names = dict(function.__globals__)
        copy = FunctionType(
            function.__code__, names, function.__name__, function.__defaults__, function.__closure__
        )
        done[function] = numba.njit(copy, boundscheck=True)
        for name in names_in(function.__code__) & names.keys():
            helper = names[name].py_func if is_jitted(names[name]) else names[name]
            if isinstance(helper, FunctionType) and helper.__globals__ is function.__globals__:
                names[name] = _with_its_helpers(helper, done)
    return done[function]


@numba.njit  # type: ignore[untyped-decorator]
def _write_one(to: Any, number: Any) -> None:
    if number is None:
        to.count = LEFT_TO_BASE
        return
    to.count, to.numbers[0] = 1, whole_number(number)


@numba.njit  # type: ignore[untyped-decorator]
def write_several(to: Any, numbers: Any) -> None:
    if numbers is None:
        to.count = LEFT_TO_BASE
        return
    to.count = 0
    for number in numbers:
        if to.count < LONGEST_LIST:
            to.numbers[to.count] = whole_number(number)
            to.count += 1


@overload_method(types.BaseNamedTuple, "card", prefer_literal=True)  # type: ignore[untyped-decorator]
def _card(view: Any, name: Any) -> Any:
    if not hasattr(view.instance_class, "card") or not isinstance(name, types.StringLiteral):
        return None
    try:
        number = view.instance_class.card(name.literal_value)
    except ValueError as error:
        raise numba.TypingError(str(error)) from None

    def card(view: Any, name: Any) -> Any:
        return number

    return card
