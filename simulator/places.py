"""Arithmetic on a set of people at once.

People in play stand in numbered places. A set of places is a word with a bit for each, and
whatever each person has is an array of 64 non-negative values, read by place.
"""

from simulator.jit import inlined, kernel
from simulator.jit.bits import bit, pop_first, shift_up, size_of
from simulator.jit.control import unlikely
from simulator.jit.lanes import (
    WIDTH,
    Lanes,
    broadcast,
    greater_mask,
    lane_numbers,
    load,
    masked,
    max_across,
    store,
    sum_across,
)
from simulator.jit.records import IntGrid, Ints

PLACES = 64


@inlined
def reaches(places: int, start: int) -> bool:
    """Whether a loop over `places` must go on to the lanes at `start`. Most need only the first."""
    return start == 0 or (start < PLACES and unlikely(places >> start != 0))


@inlined
def total(values: Ints, places: int) -> int:
    result = start = 0
    while reaches(places, start):
        result += sum_across(masked(places >> start, load(values, start)))
        start += WIDTH
    return result


@inlined
def highest(values: Ints, places: int) -> int:
    """The highest value, or 0 for nobody."""
    result, start = max_across(masked(places, load(values, 0))), WIDTH
    while reaches(places, start):
        result = max(result, max_across(masked(places >> start, load(values, start))))
        start += WIDTH
    return result


@inlined
def above(values: Ints, places: int, threshold: int) -> int:
    """Those of `places` whose value is more than `threshold`."""
    result = start = 0
    while reaches(places, start):
        result |= shift_up(greater_mask(load(values, start), broadcast(threshold)), start)
        start += WIDTH
    return result & places


@inlined
def leaders(values: Ints, places: int) -> int:
    """Those of `places` who share the highest value."""
    return above(values, places, highest(values, places) - 1)


@inlined
def add(values: Ints, places: int, amount: int) -> None:
    start = 0
    while reaches(places, start):
        store(values, start, load(values, start) + masked(places >> start, broadcast(amount)))
        start += WIDTH


@inlined
def clear(values: Ints, places: int) -> None:
    start = 0
    while reaches(places, start):
        store(values, start, masked(~places >> start, load(values, start)))
        start += WIDTH


@inlined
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


@inlined
def ranked(values: Lanes, start: int) -> Lanes:
    """Each value with its place in the low bits, so that one maximum finds both.

    Of equal values, the first place ranks highest.
    """
    return values * broadcast(PLACES) + (broadcast(PLACES - 1 - start) - lane_numbers())


@inlined
def place_of(rank: int) -> int:
    return ~rank & PLACES - 1


@inlined
def best_of(values: Ints, places: int) -> tuple[int, int]:
    """The highest value, and the first place that has it. For nobody, the value is 0."""
    best, start = max_across(masked(places, ranked(load(values, 0), 0))), WIDTH
    while reaches(places, start):
        best = max(best, max_across(masked(places >> start, ranked(load(values, start), start))))
        start += WIDTH
    return best // PLACES, place_of(best)


@inlined
def can_reach(values: Ints, places: int, count: int, goal: int) -> bool:
    """Whether the `count` highest values add up to `goal`. It stops as soon as that is settled."""
    while True:
        best, place = best_of(values, places)
        if (best >= goal) | (best * count < goal):
            return best >= goal
        places, count, goal = places ^ bit(place), count - 1, goal - best
