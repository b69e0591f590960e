"""Records are laid out so that compiled code can use them, whatever the order of their fields."""

import numpy as np

from simulator.jit import Program, array, blank, kernel, record


@record
class Inner:
    number: int


@record
class Outer:
    flag: bool
    inner: Inner
    other_flag: bool
    lanes: np.ndarray = array(np.int32, 16)


@kernel
def add_to_inner(outer: Outer, amount: int) -> int:
    outer.inner.number += amount
    return outer.inner.number


def test_a_record_may_follow_a_flag():
    outer = blank(Outer)
    outer.inner.number = 4
    assert Program(add_to_inner)(outer, 3) == outer.inner.number == 7


def test_a_row_of_lanes_starts_on_a_cache_line():
    assert blank(Outer).lanes.ctypes.data % 64 == 0
