"""Works out amounts and conditions. Nothing here changes the game."""

from cards.effects.terms import Deck, Gauge
from simulator.akb import calendar, dice
from simulator.akb.box import NO_CARD, Kind
from simulator.akb.breaches import within_limit
from simulator.akb.effects import groups, traits
from simulator.akb.state import Desk, Settling, View
from simulator.arithmetic import calculate, compares_as, outcomes_of
from simulator.jit import inlined, kernel


@inlined
def value(view: View, desk: Desk, amount: int) -> int:
    node = view.box.nodes[amount]
    if node.kind == Kind.NUMBER:
        return int(node.amount)
    return within_limit(computed(view, desk, amount))


@kernel
def count(view: View, desk: Desk, amount: int) -> int:
    return max(value(view, desk, amount), 0)


@kernel
def count_without_dice(view: View, desk: Desk, amount: int) -> int:
    had_dice, desk.has_dice = desk.has_dice, False
    result = count(view, desk, amount)
    desk.has_dice = had_dice
    return result


@kernel
def computed(view: View, desk: Desk, amount: int) -> int:
    node = view.box.nodes[amount]
    if node.kind == Kind.DICE:
        if not desk.has_dice:
            return int(node.amount * (node.other + 1) // 2)
        return dice.roll(dice.next_effect_key(view, desk), node.amount, node.other)
    if node.kind == Kind.READING:
        return reading(view, desk, node.term)
    if node.kind == Kind.JOB_FIGURE:
        nothing_open = desk.settling == Settling.NOTHING
        return 0 if nothing_open else int(view.offers[desk.offer].figures[node.term])
    if node.kind == Kind.ARITHMETIC:
        left = value(view, desk, node.amount)
        return calculate(node.operator, left, value(view, desk, node.other))
    start = groups.gather(view, desk, node.who)
    result = 0
    for position in range(start, desk.top):
        person = desk.people[position]
        result += 1 if node.kind == Kind.COUNT else traits.trait_of(view, desk, person, node.term)
    desk.top = start
    return result


@kernel
def reading(view: View, desk: Desk, gauge: int) -> int:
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
    return desk.remembered


@kernel
def holds(view: View, desk: Desk, condition: int) -> bool:
    node = view.box.nodes[condition]
    if node.kind == Kind.COMPARISON:
        left = value(view, desk, node.amount)
        return compares_as(outcomes_of(node.operator), left, value(view, desk, node.other))
    if node.kind == Kind.TAGGED:
        return is_tagged(view, desk, node.term, node.amount)
    if node.kind == Kind.ON_SINGLE:
        return desk.settling == Settling.SINGLE
    if node.kind == Kind.NOT:
        return not holds(view, desk, node.amount)
    if node.kind == Kind.AND:
        return holds(view, desk, node.amount) and holds(view, desk, node.other)
    return holds(view, desk, node.amount) or holds(view, desk, node.other)


@kernel
def is_tagged(view: View, desk: Desk, deck: int, tag: int) -> bool:
    box = view.box
    if deck == Deck.JOBS:
        is_open = desk.settling == Settling.JOB
        return is_open and traits.has_tag(box.jobs[view.offers[desk.offer].card].tags, tag)
    if view.event == NO_CARD:
        return False
    return traits.has_tag(box.events[box.decks[Deck.EVENTS].card[view.event]].tags, tag)
