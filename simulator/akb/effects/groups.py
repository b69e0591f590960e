"""Finds the people whom a WHO names.

A group is a list of people on a desk's stack, from the `start` that is returned up to the top.
Whoever asked for it puts the top back.
"""

from cards.effects.terms import Pool, Selection
from simulator import arithmetic
from simulator.akb import dice
from simulator.akb.box import NO_NODE, Kind
from simulator.akb.breaches import Limit, LimitPassed
from simulator.akb.effects import amounts, traits
from simulator.akb.state import LISTED_PEOPLE, Desk, View
from simulator.chance import LARGEST_KEY
from simulator.jit import kernel
from simulator.jit.words import pop_first, size_of

LUCK_BITS = 39  # what is left of a word beside the largest trait


@kernel
def make_room(desk: Desk, people: int) -> int:
    start = desk.top
    desk.top += people
    if desk.top > LISTED_PEOPLE:
        raise LimitPassed(Limit.STEPS_IN_TURN)
    return start


@kernel
def push(desk: Desk, person: int) -> None:
    desk.people[make_room(desk, 1)] = person


@kernel
def push_places(view: View, desk: Desk, places: int) -> int:
    start = make_room(desk, size_of(places))
    for position in range(start, desk.top):
        place, places = pop_first(places)
        desk.people[position] = view.agency.person[place]
    return start


@kernel
def gather(view: View, desk: Desk, who: int) -> int:
    """Those named. If the player is to choose, all whom she may choose from."""
    node = view.box.nodes[who]
    start = push_pool(view, desk, node.term)
    apply_tests(view, desk, start, node.body)
    selection = node.operator
    if selection == Selection.RANDOM or selection == Selection.TOP or selection == Selection.BOTTOM:
        keep_first(view, desk, start, who)
    return start


@kernel
def push_pool(view: View, desk: Desk, pool: int) -> int:
    agency = view.agency
    start = desk.top
    if pool == Pool.PICKED:
        for position in range(desk.picked_start, desk.picked_stop):
            push(desk, desk.people[position])
    elif pool == Pool.GRADUATES:
        for number in range(view.graduate_count):
            push(desk, view.graduates[number])
    elif pool == Pool.SELF:
        push(desk, desk.owner)
    elif pool == Pool.TEAM:
        push_places(view, desk, traits.team_in_question(view, desk))
    else:
        members = 0 if pool == Pool.TRAINEES else agency.members
        push_places(view, desk, members if pool == Pool.MEMBERS else members | agency.trainees)
    return start


@kernel
def apply_tests(view: View, desk: Desk, start: int, test: int) -> None:
    while test != NO_NODE:
        node = view.box.nodes[test]
        on_tag = node.kind == Kind.TAG_TEST
        wanted = 1 if on_tag else amounts.value(view, desk, node.amount)
        passing = arithmetic.outcomes_of(node.operator)
        kept = start
        for position in range(start, desk.top):
            person = desk.people[kept] = desk.people[position]
            if on_tag:
                found = int(traits.has_tag(view.box.people[person].tags, node.amount))
            else:
                found = traits.trait_of(view, desk, person, node.term)
            kept += arithmetic.compares_as(passing, found, wanted)
        desk.top = kept
        test = node.next


@kernel
def keep_first(view: View, desk: Desk, start: int, who: int) -> None:
    """`random`, `top` and `bottom`: rank by the trait, if any, and then by luck."""
    node = view.box.nodes[who]
    count = amounts.count(view, desk, node.amount)
    key = dice.next_effect_key(view, desk) if desk.has_dice else 0
    size = desk.top - start
    if count >= size:
        return
    sign = 1 if node.operator == Selection.BOTTOM else -1 if node.operator == Selection.TOP else 0
    for number in range(size):
        person = desk.people[start + number]
        luck = dice.luck_of(view, key, person) >> (63 - LUCK_BITS) if desk.has_dice else number
        standing = sign * int(traits.trait_of(view, desk, person, node.other))
        desk.ranks[number] = (standing << LUCK_BITS) + luck
    cut = -LARGEST_KEY
    for _ in range(count):
        lowest = LARGEST_KEY
        for number in range(size):
            lowest = min(lowest, desk.ranks[number] if desk.ranks[number] > cut else LARGEST_KEY)
        cut = lowest
    kept = start
    for number in range(size):
        desk.people[kept] = desk.people[start + number]
        kept += int(desk.ranks[number] <= cut)
    desk.top = start + count


@kernel
def select_nobody(desk: Desk, start: int) -> None:
    for position in range(start, desk.top):
        desk.selected[desk.people[position]] = False


@kernel
def offer_unselected(view: View, desk: Desk, start: int) -> int:
    """List them as the options of a question, and count them."""
    count = 0
    for position in range(start, desk.top):
        person = view.question.options[count] = desk.people[position]
        count += not desk.selected[person]
    return count


@kernel
def keep_selected(desk: Desk, start: int) -> None:
    kept = start
    for position in range(start, desk.top):
        person = desk.people[kept] = desk.people[position]
        kept += int(desk.selected[person])
    desk.top = kept
