"""Arithmetic on a set of people at once.

People in play stand in numbered places. A set of places is a word with a bit for each, and
whatever each person has is an array of 64 non-negative values, read by place.
"""

from simulator.jit import kernel
from simulator.jit.control import seldom
from simulator.jit.lanes import (
    WIDTH,
    exceeding,
    load,
    max_across,
    only,
    spread,
    store,
    sum_across,
)
from simulator.jit.records import Ints
from simulator.jit.words import shift_up, size_of

PLACES = 64


@kernel
def reaches(places: int, start: int) -> bool:
    """Whether the lanes from `start` on are worth a look. Most rosters fit in the first ones."""
    return start == 0 or (start < PLACES and seldom(places >> start != 0))


@kernel
def total(values: Ints, places: int) -> int:
    result = start = 0
    while reaches(places, start):
        result += sum_across(only(places >> start, load(values, start)))
        start += WIDTH
    return result


@kernel
def highest(values: Ints, places: int) -> int:
    """0 for nobody."""
    result = start = 0
    while reaches(places, start):
        result = max(result, max_across(only(places >> start, load(values, start))))
        start += WIDTH
    return result


@kernel
def above(values: Ints, places: int, threshold: int) -> int:
    """Those of `places` whose value is more than `threshold`."""
    result = start = 0
    while reaches(places, start):
        result |= shift_up(exceeding(load(values, start), spread(threshold)), start)
        start += WIDTH
    return result & places


@kernel
def leaders(values: Ints, places: int) -> int:
    """Those of `places` who share the highest value."""
    return above(values, places, highest(values, places) - 1)


@kernel
def add(values: Ints, places: int, amount: int) -> None:
    start = 0
    while reaches(places, start):
        store(values, start, load(values, start) + only(places >> start, spread(amount)))
        start += WIDTH


@kernel
def clear(values: Ints, places: int) -> None:
    start = 0
    while reaches(places, start):
        store(values, start, only(~places >> start, load(values, start)))
        start += WIDTH


@kernel
def total_of_best(values: Ints, places: int, count: int) -> int:
    """The sum of the `count` highest values."""
    if count >= size_of(places):
        return total(values, places)
    result = 0
    while count > 0:
        best = highest(values, places)
        tied = above(values, places, best - 1)
        result += best * min(size_of(tied), count)
        places, count = places ^ tied, count - size_of(tied)
    return result
