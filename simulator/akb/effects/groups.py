"""Finds the people whom a WHO names.

A group is a list of people on a desk's stack, from the `start` that is returned up to the top.
Whoever asked for it puts the top back.
"""

from cards.effects.terms import Pool, Relation, Selection
from simulator.akb import dice
from simulator.akb.box import NO_NODE, NOBODY, Kind
from simulator.akb.breaches import Limit, LimitPassed
from simulator.akb.effects import amounts, traits
from simulator.akb.state import LISTED_PEOPLE, Desk, View
from simulator.compiling import kernel
from simulator.compiling.words import pop_first


@kernel
def push(desk: Desk, person: int) -> None:
    if desk.top == LISTED_PEOPLE:
        raise LimitPassed(Limit.STEPS_IN_TURN)
    desk.people[desk.top] = person
    desk.top += 1


@kernel
def push_places(view: View, desk: Desk, places: int) -> int:
    start = desk.top
    while places:
        place, places = pop_first(places)
        push(desk, view.agency.person[place])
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
        wanted = node.amount if on_tag else amounts.value(view, desk, node.amount)
        kept = start
        for position in range(start, desk.top):
            person = desk.people[kept] = desk.people[position]
            if on_tag:
                tagged = traits.has_tag(view.box.people[person].tags, wanted)
                kept += tagged == (node.operator == Relation.EQUAL)
            else:
                trait = traits.trait_of(view, desk, person, node.term)
                kept += amounts.compare(node.operator, trait, wanted)
        desk.top = kept
        test = node.next


@kernel
def keep_first(view: View, desk: Desk, start: int, who: int) -> None:
    """`random`, `top` and `bottom`: rank by the trait, if any, and then by luck."""
    node = view.box.nodes[who]
    count = amounts.count(view, desk, node.amount)
    key = dice.next_effect_key(view, desk) if desk.has_dice else 0
    if count >= desk.top - start:
        return
    sign = 1 if node.operator == Selection.BOTTOM else -1 if node.operator == Selection.TOP else 0
    select_nobody(desk, start)
    for _ in range(count):
        first, first_rank, first_luck = NOBODY, 0, 0
        for position in range(start, desk.top):
            person = desk.people[position]
            if desk.selected[person]:
                continue
            rank = sign * traits.trait_of(view, desk, person, node.other)
            luck = dice.luck_of(view, key, person) if desk.has_dice else 0
            if first == NOBODY or rank < first_rank or (rank == first_rank and luck < first_luck):
                first, first_rank, first_luck = person, rank, luck
        desk.selected[first] = True
    keep_selected(desk, start)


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
