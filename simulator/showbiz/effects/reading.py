"""Amounts, conditions and stars. `subject` is the seat that is being tested or changed."""

from cards import limits
from cards.showbiz.effects.tree import Flag, Gauge, Group, Rank, Trait
from simulator.arithmetic import calculate, compares_as, outcomes_of
from simulator.chance import die, fold
from simulator.jit import kernel
from simulator.jit.words import bit, includes, pop_first, size_of
from simulator.showbiz.box import NO_NODE, Kind, Node
from simulator.showbiz.effects.encoding import Op
from simulator.showbiz.stars import everyone, in_turn_order, wearers_of
from simulator.showbiz.state import Stage, View


@kernel
def held_in_range(value: int) -> int:
    return max(-limits.VALUE, min(value, limits.VALUE))


@kernel
def amount_of(view: View, stage: Stage, number: int, subject: int) -> int:
    node = view.box.nodes[number]
    if node.op == Op.NUMBER:
        return int(node.first)
    if node.op == Op.DICE:
        return roll(stage, node.first, node.second)
    if node.op == Op.ARITHMETIC:
        left = amount_of(view, stage, node.first, subject)
        right = amount_of(view, stage, node.second, subject)
        return held_in_range(calculate(node.operator, left, right))
    if node.op == Op.OWN:
        return trait_of(view, stage, subject, node.term)
    if node.op == Op.NEED:
        return int(stage.needs[node.term])
    if node.op == Op.READING:
        if node.term == Gauge.ROUND:
            return view.round
        return view.pool if node.term == Gauge.POOL else view.players
    total, stars = 0, stars_of(view, stage, node.first)
    if node.op == Op.HEADS:
        return size_of(stars)
    while stars:
        seat, stars = pop_first(stars)
        total += trait_of(view, stage, seat, node.term)
    return held_in_range(total)


@kernel
def roll(stage: Stage, dice: int, sides: int) -> int:
    key, total = fold(stage.dice, stage.rolls), 0
    for number in range(dice):
        total += die(fold(key, number), sides)
    stage.rolls, stage.last_roll = stage.rolls + 1, total
    return total


@kernel
def trait_of(view: View, stage: Stage, seat: int, trait: int) -> int:
    star = view.stars[seat]
    if trait < Trait.SCORE:
        return int(stage.stats[seat, trait])
    if trait == Trait.SCORE:
        return star.score
    if trait == Trait.HAND:
        return star.hand_size
    if trait == Trait.ITEMS:
        return star.worn.size - int(star.filled[Kind.TITLE])
    if trait == Trait.TASKS:
        return star.films + star.songs
    return star.films if trait == Trait.FILMS else star.songs


@kernel
def holds(view: View, stage: Stage, number: int, subject: int) -> bool:
    node = view.box.nodes[number]
    if node.op == Op.COMPARISON:
        left = amount_of(view, stage, node.first, subject)
        return compares_as(
            outcomes_of(node.operator), left, amount_of(view, stage, node.second, subject)
        )
    if node.op == Op.IS:
        return has_flag(view, stage, subject, node.term)
    if node.op == Op.HOLDS:
        return includes(wearers_of(view, node.first) & ~stage.untitled, subject)
    if node.op == Op.TASK_IS:
        return view.box.cards[stage.task].kind == int(node.term)
    first = holds(view, stage, node.first, subject)
    if node.op == Op.NOT:
        return not first
    if node.op == Op.AND:
        return first and holds(view, stage, node.second, subject)
    return first or holds(view, stage, node.second, subject)


@kernel
def has_flag(view: View, stage: Stage, seat: int, flag: int) -> bool:
    if flag == Flag.TITLED:
        return view.stars[seat].filled[Kind.TITLE] > 0 and not includes(stage.untitled, seat)
    if flag == Flag.ACTIVE:
        return seat == view.active
    return includes(stage.benched if flag == Flag.BENCHED else stage.team, seat)


@kernel
def stars_of(view: View, stage: Stage, number: int) -> int:
    node = view.box.nodes[number]
    stars = group_of(view, stage, node.term)
    if node.body != NO_NODE:
        for steps in range(view.players):
            seat = in_turn_order(view, steps)
            if includes(stars, seat) and not passes(view, stage, node.body, seat):
                stars ^= bit(seat)
    return ranked(view, stage, node, stars) if node.operator else stars


@kernel
def group_of(view: View, stage: Stage, group: int) -> int:
    if group == Group.TARGET:
        return bit(stage.target)
    if group == Group.SELF:
        return bit(stage.player)
    if group == Group.ACTIVE:
        return bit(view.active)
    if group == Group.TEAM:
        return stage.team
    if group == Group.HELPERS:
        return stage.team & ~bit(view.active)
    return everyone(view) if group == Group.EVERYONE else everyone(view) & ~bit(stage.player)


@kernel
def passes(view: View, stage: Stage, test: int, seat: int) -> bool:
    while test != NO_NODE:
        if not holds(view, stage, test, seat):
            return False
        test = int(view.box.nodes[test].next)
    return True


@kernel
def ranked(view: View, stage: Stage, node: Node, stars: int) -> int:
    found = best = 0
    while stars:
        seat, stars = pop_first(stars)
        value = trait_of(view, stage, seat, node.first) * (1 if node.operator == Rank.TOP else -1)
        if not found or value > best:
            found, best = 0, value
        if value == best:
            found |= bit(seat)
    return found
