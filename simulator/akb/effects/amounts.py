"""Evaluates amounts, conditions and WHOs. Nothing here changes the game."""

from cards.akb.effects.terms import LEVELS, Deck, Gauge, Pool, Selection
from simulator.akb import calendar, dice
from simulator.akb.box import NO_CARD, NO_NODE, NodeKind
from simulator.akb.effects import groups, sets, traits
from simulator.akb.runtime_errors import within_limit
from simulator.akb.state import Scratch, Settling, View
from simulator.arithmetic import SAME, calculate, compares_as
from simulator.chance import LARGEST_KEY
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import size_of
from simulator.jit.control import unlikely

TOKYO, NATIONAL = LEVELS["tokyo"], LEVELS["national"]
TIE_BITS = 39  # the bits of a word that the largest trait leaves for a tie-break


@inlined
def value(view: View, scratch: Scratch, amount: int) -> int:
    node = view.box.nodes[amount]
    if node.kind == NodeKind.NUMBER:
        return int(node.amount)
    return within_limit(computed(view, scratch, amount))


@kernel
def count(view: View, scratch: Scratch, amount: int) -> int:
    return max(value(view, scratch, amount), 0)


@kernel
def count_without_dice(view: View, scratch: Scratch, amount: int) -> int:
    had_dice, scratch.has_dice = scratch.has_dice, False
    result = count(view, scratch, amount)
    scratch.has_dice = had_dice
    return result


@not_inlined
def computed(view: View, scratch: Scratch, amount: int) -> int:
    node = view.box.nodes[amount]
    if node.kind == NodeKind.DICE:
        if not scratch.has_dice:
            return int(node.amount * (node.other + 1) // 2)
        return dice.roll(dice.next_effect_key(view, scratch), node.amount, node.other)
    if node.kind == NodeKind.READING:
        return reading(view, scratch, node.term)
    if node.kind == NodeKind.JOB_FIGURE:
        nothing_open = scratch.settling == Settling.NOTHING
        return 0 if nothing_open else int(view.offers[scratch.offer].figures[node.term])
    if node.kind == NodeKind.COUNTER:
        return int(view.counts[node.term])
    if node.kind == NodeKind.COUNTED:
        return int(view.counted[node.term])
    if node.kind == NodeKind.ARITHMETIC:
        left = value(view, scratch, node.amount)
        return calculate(node.operator, left, value(view, scratch, node.other))
    if sets.is_in_play(view.box.nodes[node.who].term):
        people = places_named(view, scratch, node.who, True)
        is_count = node.kind == NodeKind.COUNT
        return size_of(people) if is_count else sets.total(view, scratch, people, node.term)
    start = gather(view, scratch, node.who)
    result = 0
    for position in range(start, scratch.top):
        person = scratch.people[position]
        result += (
            1 if node.kind == NodeKind.COUNT else traits.trait_of(view, scratch, person, node.term)
        )
    scratch.top = start
    return result


@kernel
def reading(view: View, scratch: Scratch, gauge: int) -> int:
    if gauge == Gauge.INFLUENCE:
        return view.agency.influence
    if gauge == Gauge.TURN:
        return view.turn
    if gauge == Gauge.SEASON:
        return calendar.season(view)
    if gauge == Gauge.VACANCIES:
        return view.agency.vacancies
    if gauge == Gauge.PLAYERS:
        return view.players
    if gauge == Gauge.OPPONENTS_INFLUENCE:
        return view.rival.influence if view.players == 2 else 0
    if gauge == Gauge.LEVEL:
        return NATIONAL if view.agency.at_national else TOKYO if view.agency.at_tokyo else 0
    if gauge == Gauge.CHANGE:
        return view.change
    return scratch.remembered


@kernel
def holds(view: View, scratch: Scratch, condition: int) -> bool:
    node = view.box.nodes[condition]
    if node.kind == NodeKind.COMPARISON:
        left = value(view, scratch, node.amount)
        return compares_as(node.operator, left, value(view, scratch, node.other))
    if node.kind == NodeKind.TAGGED:
        return is_tagged(view, scratch, node.term, node.amount)
    if node.kind == NodeKind.ON_SINGLE:
        return scratch.settling == Settling.SINGLE
    if node.kind == NodeKind.CAUSED_BY:
        return view.cause == node.term
    if node.kind == NodeKind.IN_ELECTION_TURN:
        return calendar.is_election(view)
    if node.kind == NodeKind.AT_HAND:
        return scratch.settling == node.term and view.offers[scratch.offer].card == node.amount
    if node.kind == NodeKind.NOT:
        return not holds(view, scratch, node.amount)
    if node.kind == NodeKind.AND:
        return holds(view, scratch, node.amount) and holds(view, scratch, node.other)
    return holds(view, scratch, node.amount) or holds(view, scratch, node.other)


@not_inlined
def holds_without_dice(view: View, scratch: Scratch, condition: int) -> bool:
    had_dice, scratch.has_dice = scratch.has_dice, False
    result = holds(view, scratch, condition)
    scratch.has_dice = had_dice
    return result


@kernel
def is_tagged(view: View, scratch: Scratch, deck: int, tag: int) -> bool:
    box = view.box
    if deck == Deck.JOBS:
        is_open = scratch.settling == Settling.JOB
        return is_open and traits.has_tag(box.jobs[view.offers[scratch.offer].card].tags, tag)
    if view.event == NO_CARD:
        return False
    return traits.has_tag(box.events[box.decks[Deck.EVENTS].card[view.event]].tags, tag)


# Finding the people whom a WHO names


@inlined
def gather(view: View, scratch: Scratch, who: int) -> int:
    """Push the people named. If the player is to choose, push all the candidates."""
    node = view.box.nodes[who]
    if node.term == Pool.PICKED and node.body == NO_NODE and node.operator == Selection.ALL:
        return groups.push_pool(view, scratch, Pool.PICKED)  # `she`, the commonest of all
    return push_named(view, scratch, who, True)


@not_inlined
def push_named(view: View, scratch: Scratch, who: int, narrowed: bool) -> int:
    """Unless `narrowed`, it leaves out `random`, `top` and `bottom`, and applies only the tests."""
    node = view.box.nodes[who]
    if sets.is_in_play(node.term):
        return groups.push_places(view, scratch, places_named(view, scratch, who, narrowed))
    start = groups.push_pool(view, scratch, node.term)
    if unlikely(node.body != NO_NODE):
        apply_tests(view, scratch, start, node.body)
    if unlikely(narrowed and is_ranked(node.operator)):
        keep_first(view, scratch, start, who)
    return start


@inlined
def is_ranked(selection: int) -> bool:
    return selection == Selection.RANDOM or selection >= Selection.TOP


@not_inlined
def places_named(view: View, scratch: Scratch, who: int, narrowed: bool) -> int:
    node = view.box.nodes[who]
    people = passing_tests(view, scratch, sets.of_pool(view, scratch, node.term), node.body)
    if not narrowed or not is_ranked(node.operator):
        return people
    wanted = count(view, scratch, node.amount)
    key = dice.next_effect_key(view, scratch) if scratch.has_dice else 0
    if wanted >= size_of(people):
        return people
    sign = int(node.operator == Selection.TOP) - int(node.operator == Selection.BOTTOM)
    return sets.best_few(view, scratch, people, wanted, node.other, sign, key)


@inlined
def passing_tests(view: View, scratch: Scratch, people: int, test: int) -> int:
    while test != NO_NODE:
        people = passing_test(view, scratch, people, test)
        test = view.box.nodes[test].next
    return people


@inlined
def passing_test(view: View, scratch: Scratch, people: int, test: int) -> int:
    node = view.box.nodes[test]
    if unlikely(node.kind == NodeKind.TAG_TEST):
        tagged = sets.tagged(view, people, node.amount)
        return tagged if node.operator & SAME else people ^ tagged
    number = value(view, scratch, node.amount)
    return sets.comparing(view, scratch, people, node.term, node.operator, number)


# The same for a list, which may hold people who are not in play


@kernel
def passes(view: View, scratch: Scratch, person: int, tests: int) -> bool:
    """For the rules' own scratch, and with no dice."""
    start = scratch.top
    groups.push(scratch, person)
    scratch.has_dice = False
    apply_tests(view, scratch, start, tests)
    passed, scratch.top, scratch.has_dice = scratch.top > start, start, True
    return passed


@not_inlined
def apply_tests(view: View, scratch: Scratch, start: int, test: int) -> None:
    while test != NO_NODE:
        node = view.box.nodes[test]
        on_tag = node.kind == NodeKind.TAG_TEST
        wanted = 1 if on_tag else value(view, scratch, node.amount)
        kept = start
        for position in range(start, scratch.top):
            person = scratch.people[kept] = scratch.people[position]
            if on_tag:
                found = int(traits.has_tag(view.box.people[person].tags, node.amount))
            else:
                found = traits.trait_of(view, scratch, person, node.term)
            kept += compares_as(node.operator, found, wanted)
        scratch.top = kept
        test = node.next


@not_inlined
def keep_first(view: View, scratch: Scratch, start: int, who: int) -> None:
    """`random`, `top` and `bottom`: rank by the trait, if any, and break ties at random."""
    node = view.box.nodes[who]
    wanted = count(view, scratch, node.amount)
    key = dice.next_effect_key(view, scratch) if scratch.has_dice else 0
    size = scratch.top - start
    if wanted >= size:
        return
    sign = 1 if node.operator == Selection.BOTTOM else -1 if node.operator == Selection.TOP else 0
    for number in range(size):
        person = scratch.people[start + number]
        tie = dice.tie_key(view, key, person) >> (63 - TIE_BITS) if scratch.has_dice else number
        standing = sign * int(traits.trait_of(view, scratch, person, node.other))
        scratch.ranks[number] = (standing << TIE_BITS) + tie
    cut = -LARGEST_KEY
    for _ in range(wanted):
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
    scratch.top = start + wanted
