"""Finds the people whom a WHO names.

A group is a list of people on the stack in a `Scratch`, from the `start` that is returned up to
`top`. The caller pops it by setting `top` back to `start`.
"""

from cards.effects.terms import Pool, Selection
from simulator import arithmetic
from simulator.akb import dice
from simulator.akb.box import NO_NODE, Kind
from simulator.akb.effects import amounts, traits
from simulator.akb.runtime_errors import Limit, LimitExceeded
from simulator.akb.state import LISTED_PEOPLE, Scratch, View
from simulator.chance import LARGEST_KEY
from simulator.jit import kernel
from simulator.jit.bits import pop_first, size_of

TIE_BITS = 39  # the bits of a word that the largest trait leaves for a tie-break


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
def gather(view: View, scratch: Scratch, who: int) -> int:
    """Push the people named. If the player is to choose, push all the candidates."""
    node = view.box.nodes[who]
    start = push_pool(view, scratch, node.term)
    apply_tests(view, scratch, start, node.body)
    selection = node.operator
    if selection == Selection.RANDOM or selection == Selection.TOP or selection == Selection.BOTTOM:
        keep_first(view, scratch, start, who)
    return start


@kernel
def push_pool(view: View, scratch: Scratch, pool: int) -> int:
    agency = view.agency
    start = scratch.top
    if pool == Pool.PICKED:
        for position in range(scratch.picked_start, scratch.picked_stop):
            push(scratch, scratch.people[position])
    elif pool == Pool.GRADUATES:
        for number in range(view.graduate_count):
            push(scratch, view.graduates[number])
    elif pool == Pool.SELF:
        push(scratch, scratch.owner)
    elif pool == Pool.TEAM:
        push_places(view, scratch, traits.team_in_question(view, scratch))
    else:
        members = 0 if pool == Pool.TRAINEES else agency.members
        push_places(view, scratch, members if pool == Pool.MEMBERS else members | agency.trainees)
    return start


@kernel
def apply_tests(view: View, scratch: Scratch, start: int, test: int) -> None:
    while test != NO_NODE:
        node = view.box.nodes[test]
        on_tag = node.kind == Kind.TAG_TEST
        wanted = 1 if on_tag else amounts.value(view, scratch, node.amount)
        passing = arithmetic.orderings_of(node.operator)
        kept = start
        for position in range(start, scratch.top):
            person = scratch.people[kept] = scratch.people[position]
            if on_tag:
                found = int(traits.has_tag(view.box.people[person].tags, node.amount))
            else:
                found = traits.trait_of(view, scratch, person, node.term)
            kept += arithmetic.compares_as(passing, found, wanted)
        scratch.top = kept
        test = node.next


@kernel
def keep_first(view: View, scratch: Scratch, start: int, who: int) -> None:
    """`random`, `top` and `bottom`: rank by the trait, if any, and break ties at random."""
    node = view.box.nodes[who]
    count = amounts.count(view, scratch, node.amount)
    key = dice.next_effect_key(view, scratch) if scratch.has_dice else 0
    size = scratch.top - start
    if count >= size:
        return
    sign = 1 if node.operator == Selection.BOTTOM else -1 if node.operator == Selection.TOP else 0
    for number in range(size):
        person = scratch.people[start + number]
        tie = dice.tie_key(view, key, person) >> (63 - TIE_BITS) if scratch.has_dice else number
        standing = sign * int(traits.trait_of(view, scratch, person, node.other))
        scratch.ranks[number] = (standing << TIE_BITS) + tie
    cut = -LARGEST_KEY
    for _ in range(count):
        lowest = LARGEST_KEY
        for number in range(size):
            lowest = min(
                lowest, scratch.ranks[number] if scratch.ranks[number] > cut else LARGEST_KEY
            )
        cut = lowest
    kept = start
    for number in range(size):
        scratch.people[kept] = scratch.people[start + number]
        kept += int(scratch.ranks[number] <= cut)
    scratch.top = start + count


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
