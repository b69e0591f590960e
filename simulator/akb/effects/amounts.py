"""Evaluates amounts, conditions and WHOs. Nothing here changes the game."""

from cards.akb.effects.terms import Deck, Gauge, Selection
from simulator.akb import calendar, dice
from simulator.akb.box import NO_CARD, NO_NODE, NodeKind
from simulator.akb.effects import groups, traits
from simulator.akb.runtime_errors import within_limit
from simulator.akb.state import Scratch, Settling, View
from simulator.arithmetic import calculate, compares_as, orderings_of
from simulator.chance import LARGEST_KEY
from simulator.jit import inlined, kernel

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


@kernel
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
    if node.kind == NodeKind.ARITHMETIC:
        left = value(view, scratch, node.amount)
        return calculate(node.operator, left, value(view, scratch, node.other))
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
    return scratch.remembered


@kernel
def holds(view: View, scratch: Scratch, condition: int) -> bool:
    node = view.box.nodes[condition]
    if node.kind == NodeKind.COMPARISON:
        left = value(view, scratch, node.amount)
        return compares_as(orderings_of(node.operator), left, value(view, scratch, node.other))
    if node.kind == NodeKind.TAGGED:
        return is_tagged(view, scratch, node.term, node.amount)
    if node.kind == NodeKind.ON_SINGLE:
        return scratch.settling == Settling.SINGLE
    if node.kind == NodeKind.NOT:
        return not holds(view, scratch, node.amount)
    if node.kind == NodeKind.AND:
        return holds(view, scratch, node.amount) and holds(view, scratch, node.other)
    return holds(view, scratch, node.amount) or holds(view, scratch, node.other)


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


@kernel
def gather(view: View, scratch: Scratch, who: int) -> int:
    """Push the people named. If the player is to choose, push all the candidates."""
    node = view.box.nodes[who]
    start = groups.push_pool(view, scratch, node.term)
    apply_tests(view, scratch, start, node.body)
    selection = node.operator
    if selection == Selection.RANDOM or selection == Selection.TOP or selection == Selection.BOTTOM:
        keep_first(view, scratch, start, who)
    return start


@kernel
def apply_tests(view: View, scratch: Scratch, start: int, test: int) -> None:
    while test != NO_NODE:
        node = view.box.nodes[test]
        on_tag = node.kind == NodeKind.TAG_TEST
        wanted = 1 if on_tag else value(view, scratch, node.amount)
        passing = orderings_of(node.operator)
        kept = start
        for position in range(start, scratch.top):
            person = scratch.people[kept] = scratch.people[position]
            if on_tag:
                found = int(traits.has_tag(view.box.people[person].tags, node.amount))
            else:
                found = traits.trait_of(view, scratch, person, node.term)
            kept += compares_as(passing, found, wanted)
        scratch.top = kept
        test = node.next


@kernel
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
