"""Arithmetic on a set of people at once.

People in play stand in numbered places. A set of places is a word with a bit for each, and
whatever each person has is an array of 64 non-negative values, read by place.
"""

from simulator.jit import inlined, kernel
from simulator.jit.bits import pop_first, shift_up, size_of
from simulator.jit.control import unlikely
from simulator.jit.lanes import (
    WIDTH,
    broadcast,
    greater_mask,
    load,
    masked,
    max_across,
    store,
    sum_across,
)
from simulator.jit.records import IntGrid, Ints

PLACES = 64


@kernel
def reaches(places: int, start: int) -> bool:
    """Whether a loop over `places` must go on to the lanes at `start`. Most need only the first."""
    return start == 0 or (start < PLACES and unlikely(places >> start != 0))


@kernel
def total(values: Ints, places: int) -> int:
    result = start = 0
    while reaches(places, start):
        result += sum_across(masked(places >> start, load(values, start)))
        start += WIDTH
    return result


@kernel
def highest(values: Ints, places: int) -> int:
    """The highest value, or 0 for nobody."""
    result = start = 0
    while reaches(places, start):
        result = max(result, max_across(masked(places >> start, load(values, start))))
        start += WIDTH
    return result


@kernel
def above(values: Ints, places: int, threshold: int) -> int:
    """Those of `places` whose value is more than `threshold`."""
    result = start = 0
    while reaches(places, start):
        result |= shift_up(greater_mask(load(values, start), broadcast(threshold)), start)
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
        store(values, start, load(values, start) + masked(places >> start, broadcast(amount)))
        start += WIDTH


@kernel
def clear(values: Ints, places: int) -> None:
    start = 0
    while reaches(places, start):
        store(values, start, masked(~places >> start, load(values, start)))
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


@kernel
def first_few(places: int, count: int) -> int:
    rest = places
    for _ in range(min(count, size_of(places))):
        _, rest = pop_first(rest)
    return places ^ rest


@inlined
def copy_grid(rows: IntGrid, to: IntGrid, places: int) -> None:
    """Copy each row's values for these places, and perhaps for others."""
    start = 0
    while reaches(places, start):
        for row in range(len(rows)):
            store(to[row], start, load(rows[row], start))
        start += WIDTH
