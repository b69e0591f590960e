"""A small neural network that values a position, and its gradient.

One layer reads each person, sixteen at a time, and is summed over them, so that their number and
order do not matter. A second reads those sums, the game's own inputs, and a row of weights for each
card that is in force, planned or waiting. Both are rectified.
"""

import numpy as np

from cards import limits
from simulator.jit import array, floats, inlined, kernel, not_inlined, record
from simulator.jit.bits import bit, includes, pop_first
from simulator.jit.floats import Vector, each, load, store
from simulator.jit.lanes import WIDTH
from simulator.jit.records import Ints, ShortFloats
from simulator.places import PLACES

PERSON_INPUTS, GAME_INPUTS = 24, 48
CONTEXT = 16  # the first of the game's inputs, which the people's layer reads too
UNITS, HIDDEN = 32, 4 * WIDTH  # of the two layers
JOINED = GAME_INPUTS + UNITS
POOLING = 0.25  # keeps the sums over people near 1
ROWS, MOST_CARDS = 6 * limits.CARDS_IN_TABLE, 32


@record
class Weights:
    """Only floats, and the cards' rows last, so that the part in use is one flat array."""

    person: ShortFloats = array(np.float32, UNITS * PERSON_INPUTS)
    context: ShortFloats = array(np.float32, CONTEXT * UNITS)
    hidden: ShortFloats = array(np.float32, JOINED * HIDDEN)
    output: ShortFloats = array(np.float32, HIDDEN)
    direct: ShortFloats = array(np.float32, JOINED)  # past the second layer
    cards: ShortFloats = array(np.float32, ROWS * HIDDEN)


@record
class Gradient:
    weights: Weights
    person_lanes: ShortFloats = array(np.float32, UNITS * PERSON_INPUTS * WIDTH)  # not yet summed


@record
class People:
    """Both arrays hold a vector for each input or unit, for each sixteen places in turn."""

    inputs: ShortFloats = array(np.float32, PERSON_INPUTS * PLACES)
    units: ShortFloats = array(np.float32, UNITS * PLACES)


@record
class Position:
    """The network's inputs, and what it made of them."""

    present: int  # a set of places
    card_count: int
    value: float
    best_value: float  # of any move that was open, where this one was made to explore
    cards: Ints = array(np.int32, MOST_CARDS)
    joined: ShortFloats = array(np.float32, JOINED)  # the game's inputs, then the people's sums
    slopes: ShortFloats = array(np.float32, JOINED)  # of the value, by each of those
    biases: ShortFloats = array(np.float32, UNITS)
    hidden: ShortFloats = array(np.float32, HIDDEN)
    people: People


@record
class LastRead:
    """The positions of one decision differ in few of the people's inputs, so only those are read.

    It is forgotten before each decision, or its rounding would make a game depend on earlier ones.
    """

    starts: int  # a set: the first of each sixteen places that it holds
    inputs: ShortFloats = array(np.float32, PERSON_INPUTS * PLACES)
    sums: ShortFloats = array(np.float32, UNITS * PLACES)  # of the weighted inputs, by unit
    changes: ShortFloats = array(np.float32, PERSON_INPUTS * WIDTH)


@inlined
def rectified(sums: Vector) -> Vector:
    return floats.maximum(sums, each(0.0))


@inlined
def add_to(values: ShortFloats, start: int, more: Vector) -> None:
    store(values, start, load(values, start) + more)


@inlined
def has_people_from(position: Position, start: int) -> bool:
    return start < PLACES and position.present >> start != 0


@not_inlined
def evaluate(weights: Weights, position: Position, last: LastRead) -> float:
    joined = position.joined
    for part in range(0, UNITS, WIDTH):
        biases = each(0.0)
        for one in range(CONTEXT):
            biases = biases + each(joined[one]) * load(weights.context, one * UNITS + part)
        store(position.biases, part, biases)
        store(joined, GAME_INPUTS + part, each(0.0))
    start = 0
    while has_people_from(position, start):
        read_people(weights, position, position.people, start, last)
        for part in range(0, UNITS, WIDTH):
            pooled = floats.sums_of_rows(position.people.units, start * UNITS + part * WIDTH)
            add_to(joined, GAME_INPUTS + part, each(POOLING) * pooled)
        start += WIDTH
    read_joined(weights, position)
    value = each(0.0)
    for part in range(0, HIDDEN, WIDTH):
        value = value + load(position.hidden, part) * load(weights.output, part)
    for part in range(0, JOINED, WIDTH):
        value = value + load(joined, part) * load(weights.direct, part)
    position.value = floats.sum_across(value)
    return position.value


@not_inlined
def read_people(
    weights: Weights, position: Position, people: People, start: int, last: LastRead
) -> None:
    """The first layer. Four units are done together, so that each change is loaded less often."""
    present, sums = position.present >> start, last.sums
    changed = note_changes(last, people, present, start)
    for unit in range(0, UNITS, 4):
        at, rest = start * UNITS + unit * WIDTH, changed
        first, second = load(sums, at), load(sums, at + WIDTH)
        third, fourth = load(sums, at + 2 * WIDTH), load(sums, at + 3 * WIDTH)
        while rest:
            one, rest = pop_first(rest)
            change, row = load(last.changes, one * WIDTH), one * UNITS + unit
            first = first + change * each(weights.person[row])
            second = second + change * each(weights.person[row + 1])
            third = third + change * each(weights.person[row + 2])
            fourth = fourth + change * each(weights.person[row + 3])
        set_unit(position, people, start, last, unit, first)
        set_unit(position, people, start, last, unit + 1, second)
        set_unit(position, people, start, last, unit + 2, third)
        set_unit(position, people, start, last, unit + 3, fourth)


@inlined
def note_changes(last: LastRead, people: People, present: int, start: int) -> int:
    """Returns the set of inputs that differ, for anyone, from those last read."""
    if not includes(last.starts, start):
        last.starts |= bit(start)
        for one in range(PERSON_INPUTS):
            store(last.inputs, start * PERSON_INPUTS + one * WIDTH, each(0.0))
        for unit in range(UNITS):
            store(last.sums, start * UNITS + unit * WIDTH, each(0.0))
    changed = 0
    for one in range(PERSON_INPUTS):
        at = start * PERSON_INPUTS + one * WIDTH
        inputs = floats.select(present, load(people.inputs, at), each(0.0))
        change = inputs - load(last.inputs, at)
        store(last.inputs, at, inputs)
        store(last.changes, one * WIDTH, change)
        changed |= int(floats.nonzero_mask(change) != 0) << one
    return changed


@inlined
def set_unit(
    position: Position, people: People, start: int, last: LastRead, unit: int, sums: Vector
) -> None:
    at, output = start * UNITS + unit * WIDTH, rectified(sums + each(position.biases[unit]))
    store(last.sums, at, sums)
    store(people.units, at, floats.select(position.present >> start, output, each(0.0)))


@inlined
def read_joined(weights: Weights, position: Position) -> None:
    """The second layer, which is four vectors wide. Many inputs are 0, and are passed over."""
    first = second = third = fourth = each(0.0)
    for start, stop in ((0, GAME_INPUTS), (GAME_INPUTS, JOINED)):
        rest = 0
        for part in range(start, stop, WIDTH):
            rest |= floats.nonzero_mask(load(position.joined, part)) << part - start
        while rest:
            one, rest = pop_first(rest)
            size, at = each(position.joined[start + one]), (start + one) * HIDDEN
            first = first + size * load(weights.hidden, at)
            second = second + size * load(weights.hidden, at + WIDTH)
            third = third + size * load(weights.hidden, at + 2 * WIDTH)
            fourth = fourth + size * load(weights.hidden, at + 3 * WIDTH)
    for number in range(position.card_count):
        at = position.cards[number] * HIDDEN
        first = first + load(weights.cards, at)
        second = second + load(weights.cards, at + WIDTH)
        third = third + load(weights.cards, at + 2 * WIDTH)
        fourth = fourth + load(weights.cards, at + 3 * WIDTH)
    store(position.hidden, 0, rectified(first))
    store(position.hidden, WIDTH, rectified(second))
    store(position.hidden, 2 * WIDTH, rectified(third))
    store(position.hidden, 3 * WIDTH, rectified(fourth))


# Slopes, for a position that has been evaluated


@inlined
def hidden_slopes(weights: Weights, position: Position, part: int) -> Vector:
    active = floats.greater_mask(load(position.hidden, part), each(0.0))
    return floats.select(active, load(weights.output, part), each(0.0))


@not_inlined
def find_slopes(weights: Weights, position: Position, first: int) -> None:
    """Fill `slopes` from the input `first` on."""
    by_part = (
        hidden_slopes(weights, position, 0),
        hidden_slopes(weights, position, WIDTH),
        hidden_slopes(weights, position, 2 * WIDTH),
        hidden_slopes(weights, position, 3 * WIDTH),
    )
    for one in range(first, JOINED):
        slope = each(0.0)
        for part in range(len(by_part)):
            slope = slope + load(weights.hidden, one * HIDDEN + part * WIDTH) * by_part[part]
        position.slopes[one] = float(weights.direct[one]) + floats.sum_across(slope)


@inlined
def shares(position: Position, people: People, start: int) -> Vector:
    """What each of these people adds to the value, to first order."""
    share = each(0.0)
    for unit in range(UNITS):
        hers = load(people.units, start * UNITS + unit * WIDTH)
        share = share + hers * each(position.slopes[GAME_INPUTS + unit])
    return share * each(POOLING)


@not_inlined
def add_gradient(weights: Weights, position: Position, error: float, gradient: Gradient) -> None:
    """Of half the squared error."""
    to, joined = gradient.weights, position.joined
    for part in range(0, JOINED, WIDTH):
        add_to(to.direct, part, each(error) * load(joined, part))
    for part in range(0, HIDDEN, WIDTH):
        add_to(to.output, part, each(error) * load(position.hidden, part))
        errors = each(error) * hidden_slopes(weights, position, part)
        for one in range(JOINED):
            add_to(to.hidden, one * HIDDEN + part, each(joined[one]) * errors)
        for number in range(position.card_count):
            add_to(to.cards, position.cards[number] * HIDDEN + part, errors)
    find_slopes(weights, position, GAME_INPUTS)
    start = 0
    while has_people_from(position, start):
        add_for_people(position, start, error, gradient)
        start += WIDTH


@kernel
def add_for_people(position: Position, start: int, error: float, gradient: Gradient) -> None:
    people = position.people
    for unit in range(UNITS):
        active = floats.greater_mask(load(people.units, start * UNITS + unit * WIDTH), each(0.0))
        slope = error * POOLING * float(position.slopes[GAME_INPUTS + unit])
        errors = floats.select(active, each(slope), each(0.0))
        position.biases[unit] = floats.sum_across(errors)  # they are not needed again
        for one in range(PERSON_INPUTS if active & (1 << WIDTH) - 1 else 0):
            inputs = load(people.inputs, start * PERSON_INPUTS + one * WIDTH)
            add_to(gradient.person_lanes, (unit * PERSON_INPUTS + one) * WIDTH, errors * inputs)
    for one in range(CONTEXT):
        for part in range(0, UNITS, WIDTH):
            errors = each(position.joined[one]) * load(position.biases, part)
            add_to(gradient.weights.context, one * UNITS + part, errors)


@kernel
def sum_lanes(gradient: Gradient) -> None:
    """Finish the gradient of the people's layer."""
    for unit in range(UNITS):
        for one in range(PERSON_INPUTS):
            at = (unit * PERSON_INPUTS + one) * WIDTH
            total = floats.sum_across(load(gradient.person_lanes, at))
            gradient.weights.person[one * UNITS + unit] = total
            store(gradient.person_lanes, at, each(0.0))
