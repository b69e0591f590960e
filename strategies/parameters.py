"""A strategy's parameters: their ranges, and how users type them."""

import math
from collections.abc import Mapping
from numbers import Real
from typing import NamedTuple

from cards.errors import Fault, InputError, suggest
from cards.tables.text import plain, shortened
from cards.translation import say


class Parameter(NamedTuple):
    default: float
    least: float
    most: float
    whole: bool = False
    players: int = 1  # the fewest with whom it matters
    # Where older saved runs and trained files lack it: the value that plays as they did.
    if_absent: float | None = None
    is_trained: bool = True  # whether `train` searches over it


def as_stored(stored: Mapping[str, object], known: Mapping[str, Parameter]) -> dict[str, object]:
    absent = {name: one.if_absent for name, one in known.items() if one.if_absent is not None}
    return {**absent, **stored}


def parse(text: str, place: str) -> dict[str, object]:
    """Parse `injury=2,fatigue=0.1`. What is not a number is left for `checked` to refuse."""
    given: dict[str, object] = {}
    for part in plain(text).split(","):
        name, equals, value = (piece.strip() for piece in part.partition("="))
        if not equals or name in given:
            cause = say("Each parameter is given once, with its value.")
            advice = say("Write them as in expert:injury=2,fatigue=0.1.")
            raise InputError(Fault(place, cause, advice, found=shortened(part)))
        try:
            given[name] = float(value)
        except ValueError:
            given[name] = value
    return given


def checked(
    given: Mapping[str, object], known: Mapping[str, Parameter], place: str
) -> dict[str, float]:
    faults, values = [], {}
    for name, value in given.items():
        if name not in known:
            cause = say("This strategy has no such parameter.")
            faults.append(Fault(place, cause, suggest(name, known), found=shortened(name)))
        elif (number := _within(value, known[name])) is None:
            faults.append(_out_of_range(name, value, known[name], place))
        else:
            values[name] = number
    if faults:
        raise InputError(*faults)
    return values


def _within(value: object, parameter: Parameter) -> float | None:
    if not isinstance(value, Real) or isinstance(value, bool):
        return None
    if not parameter.least <= value <= parameter.most:  # type: ignore[operator]
        return None
    return None if parameter.whole and value != math.floor(value) else float(value)


def _out_of_range(name: str, value: object, parameter: Parameter, place: str) -> Fault:
    bounds = {"least": f"{parameter.least:g}", "most": f"{parameter.most:g}"}
    if parameter.whole:
        advice = say("Give a whole number from {least} to {most}.", **bounds)
    else:
        advice = say("Give a number from {least} to {most}.", **bounds)
    return Fault(place, say("This cannot be used."), advice, found=shortened(f"{name}={value}"))
