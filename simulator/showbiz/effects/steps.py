"""Applies an effect to a `Stage`. Points and cards are only recorded there as owed."""

from cards.effects.tree import Operator
from cards.showbiz.effects.tree import Trait, Verb
from simulator.arithmetic import calculate
from simulator.jit import kernel
from simulator.jit.bits import includes
from simulator.showbiz.box import NO_NODE, NOBODY, SEATS, Node
from simulator.showbiz.effects.amounts import amount_of, clamped, holds, stars_of
from simulator.showbiz.effects.encoding import NodeKind
from simulator.showbiz.state import Stage, View
from simulator.showbiz.teams import in_turn_order


@kernel
def apply_effect(view: View, stage: Stage, card: int, player: int, target: int, dice: int) -> None:
    stage.player, stage.target, stage.dice, stage.rolls = player, target, dice, 0
    for seat in range(SEATS):
        stage.owed_points[seat] = stage.owed_cards[seat] = stage.owed_discards[seat] = 0
    do_block(view, stage, view.box.cards[card].effect)


@kernel
def do_block(view: View, stage: Stage, number: int) -> None:
    while number != NO_NODE:
        step = view.box.nodes[number]
        if step.kind == NodeKind.IF:
            do_block(
                view, stage, step.body if holds(view, stage, step.first, NOBODY) else step.second
            )
        elif step.kind == NodeKind.ROLL:
            do_row(view, stage, step.body, amount_of(view, stage, step.first, NOBODY))
        elif step.kind == NodeKind.CHANGE_NEED:
            amount = amount_of(view, stage, step.second, NOBODY)
            stage.needs[step.term] = changed(stage.needs[step.term], step.operator, amount)
        elif step.kind == NodeKind.BEFALL:
            befall(stage, stars_of(view, stage, step.first), step.term)
        elif step.kind != NodeKind.NOTHING:
            do_to_each(view, stage, step)
        number = int(step.next)


@kernel
def do_row(view: View, stage: Stage, number: int, rolled: int) -> None:
    while number != NO_NODE:
        row = view.box.nodes[number]
        if row.first <= rolled <= row.second:
            do_block(view, stage, row.body)
        number = int(row.next)


@kernel
def changed(value: int, operator: int, amount: int) -> int:
    return max(clamped(calculate(operator, int(value), amount)), 0)


@kernel
def befall(stage: Stage, stars: int, verb: int) -> None:
    if verb == Verb.BENCH:
        stage.benched |= stars
    elif verb == Verb.UNBENCH:
        stage.benched &= ~stars
    else:
        stage.untitled |= stars


@kernel
def do_to_each(view: View, stage: Stage, step: Node) -> None:
    stars = stars_of(view, stage, step.first)
    for steps in range(view.players):
        seat = in_turn_order(view, steps)
        if not includes(stars, seat):
            continue
        amount = amount_of(view, stage, step.second, seat)
        if step.kind == NodeKind.DRAW:
            stage.owed_cards[seat] += max(amount, 0)
        elif step.kind == NodeKind.DISCARD:
            stage.owed_discards[seat] += max(amount, 0)
        elif step.term == Trait.SCORE:
            stage.owed_points[seat] += max(amount, 0) * (1 if step.operator == Operator.ADD else -1)
        else:
            stage.stats[seat, step.term] = changed(
                stage.stats[seat, step.term], step.operator, amount
            )
