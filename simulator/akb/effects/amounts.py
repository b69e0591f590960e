"""Evaluates amounts and conditions. Nothing here changes the game."""

from cards.effects.terms import Deck, Gauge
from simulator.akb import calendar, dice
from simulator.akb.box import NO_CARD, Kind
from simulator.akb.effects import groups, traits
from simulator.akb.runtime_errors import within_limit
from simulator.akb.state import Scratch, Settling, View
from simulator.arithmetic import calculate, compares_as, orderings_of
from simulator.jit import inlined, kernel


@inlined
def value(view: View, scratch: Scratch, amount: int) -> int:
    node = view.box.nodes[amount]
    if node.kind == Kind.NUMBER:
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
    if node.kind == Kind.DICE:
        if not scratch.has_dice:
            return int(node.amount * (node.other + 1) // 2)
        return dice.roll(dice.next_effect_key(view, scratch), node.amount, node.other)
    if node.kind == Kind.READING:
        return reading(view, scratch, node.term)
    if node.kind == Kind.JOB_FIGURE:
        nothing_open = scratch.settling == Settling.NOTHING
        return 0 if nothing_open else int(view.offers[scratch.offer].figures[node.term])
    if node.kind == Kind.ARITHMETIC:
        left = value(view, scratch, node.amount)
        return calculate(node.operator, left, value(view, scratch, node.other))
    start = groups.gather(view, scratch, node.who)
    result = 0
    for position in range(start, scratch.top):
        person = scratch.people[position]
        result += (
            1 if node.kind == Kind.COUNT else traits.trait_of(view, scratch, person, node.term)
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
    if node.kind == Kind.COMPARISON:
        left = value(view, scratch, node.amount)
        return compares_as(orderings_of(node.operator), left, value(view, scratch, node.other))
    if node.kind == Kind.TAGGED:
        return is_tagged(view, scratch, node.term, node.amount)
    if node.kind == Kind.ON_SINGLE:
        return scratch.settling == Settling.SINGLE
    if node.kind == Kind.NOT:
        return not holds(view, scratch, node.amount)
    if node.kind == Kind.AND:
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
