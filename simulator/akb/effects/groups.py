"""Groups of people, as effects list them.

A group is a list of people on the stack in a `Scratch`, from the `start` that is returned up to
`top`. The caller pops it by setting `top` back to `start`.
"""

from cards.akb.effects.terms import Pool
from simulator.akb import roster
from simulator.akb.runtime_errors import Limit, LimitExceeded
from simulator.akb.state import LISTED_PEOPLE, Scratch, View
from simulator.jit import inlined, kernel
from simulator.jit.bits import pop_first, size_of


@kernel
def make_room(scratch: Scratch, people: int) -> int:
    start = scratch.top
    scratch.top += people
    if scratch.top > LISTED_PEOPLE:
        raise LimitExceeded(Limit.STEPS_IN_TURN)
    return start


@kernel
def push(scratch: Scratch, person: int) -> None:
    scratch.people[make_room(scratch, 1)] = person


@kernel
def push_places(view: View, scratch: Scratch, places: int) -> int:
    start = make_room(scratch, size_of(places))
    for position in range(start, scratch.top):
        place, places = pop_first(places)
        scratch.people[position] = view.agency.person[place]
    return start


@kernel
def pop_places(view: View, scratch: Scratch, start: int) -> int:
    """The places of those of a group who are in play."""
    places = 0
    for position in range(start, scratch.top):
        places |= roster.place_set(view, scratch.people[position])
    scratch.top = start
    return places


@inlined
def push_pool(view: View, scratch: Scratch, pool: int) -> int:
    """Push a pool that may hold people who are not in play."""
    start = scratch.top
    if pool == Pool.PICKED:
        for position in range(scratch.picked_start, scratch.picked_stop):
            push(scratch, scratch.people[position])
    elif pool == Pool.SELF:
        push(scratch, scratch.owner)
    else:
        for number in range(view.graduate_count):
            push(scratch, view.graduates[number])
    return start


@kernel
def select_nobody(scratch: Scratch, start: int) -> None:
    for position in range(start, scratch.top):
        scratch.selected[scratch.people[position]] = False


@kernel
def offer_unselected(view: View, scratch: Scratch, start: int) -> int:
    """List the group's unselected people as the options of a question. Returns how many."""
    count = 0
    for position in range(start, scratch.top):
        person = view.question.options[count] = scratch.people[position]
        count += not scratch.selected[person]
    return count


@kernel
def keep_selected(scratch: Scratch, start: int) -> None:
    kept = start
    for position in range(start, scratch.top):
        person = scratch.people[kept] = scratch.people[position]
        kept += int(scratch.selected[person])
    scratch.top = kept
