"""The numbers that a user's function answers with."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from cards.messages import say
from simulator.jit import array, record
from simulator.jit.records import Longs
from simulator.places import PLACES

LONGEST_LIST = PLACES + 1  # a longer answer must repeat a number, and so is illegal anyway
PASSED = -1  # as the length of an answer: it is left to the base
_FAR = 1 << 40  # beyond any legal number


@record
class Numbers:
    count: int
    numbers: Longs = array(np.int64, LONGEST_LIST)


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
