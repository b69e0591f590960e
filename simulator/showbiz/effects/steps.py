"""The parts of a step that need only a `Stage`. The rules and the strategies' trials share them."""

from cards.showbiz.effects.terms import Kind, Moment, Verb
from simulator.jit import inlined, kernel
from simulator.jit.bits import bit
from simulator.showbiz import teams
from simulator.showbiz.box import NO_CARD, NO_NODE, NOBODY, CardKind, Node
from simulator.showbiz.effects import amounts
from simulator.showbiz.effects.encoding import NodeKind
from simulator.showbiz.state import CANCELLED, Source, Stage, View


@inlined
def set_source(source: Source, card: int, player: int, target: int) -> None:
    source.card, source.player, source.target = card, player, target
    source.picked, source.that, source.revealed = 0, 0, NO_CARD


@inlined
def saved(source: Source) -> tuple[int, int, int, int, int, int]:
    return source.card, source.player, source.target, source.picked, source.that, source.revealed


@inlined
def restore(source: Source, kept: tuple[int, int, int, int, int, int]) -> None:
    source.card, source.player, source.target, source.picked, source.that, source.revealed = kept


@kernel
def branch_of(view: View, stage: Stage, step: Node) -> int:
    """The block that an `if` or a `roll` leads to. A roll becomes `that`."""
    if step.kind == NodeKind.IF:
        return int(step.body if amounts.holds(view, stage, step.first, NOBODY) else step.second)
    rolled, number = amounts.amount_of(view, stage, step.first, NOBODY), int(step.body)
    stage.source.that = rolled
    while number != NO_NODE:
        row = view.box.nodes[number]
        if row.first <= rolled <= row.second:
            return int(row.body)
        number = int(row.next)
    return NO_NODE


@kernel
def change_need(view: View, stage: Stage, step: Node) -> None:
    amount = amounts.amount_of(view, stage, step.second, NOBODY)
    if stage.task != NO_CARD:
        stage.needs[step.term] = amounts.changed(stage.needs[step.term], step.operator, amount)


@kernel
def change_amount(view: View, stage: Stage, step: Node) -> None:
    amount = amounts.amount_of(view, stage, step.second, NOBODY)
    if stage.now.amount != CANCELLED:
        stage.now.amount = amounts.changed(stage.now.amount, step.operator, amount)


@kernel
def redirect(stage: Stage, seat: int) -> None:
    """The star who was the target answers the event no further."""
    if seat != stage.now.target and stage.now.moments & bit(Moment.IS_TARGETED):
        stage.now.stars = 0
    stage.now.target = seat


@kernel
def befall(stage: Stage, stars: int, verb: int) -> None:
    if verb == Verb.BENCH:
        stage.benched |= stars
    elif verb == Verb.UNBENCH:
        stage.benched &= ~stars
    elif verb == Verb.LOSE_TITLE:
        stage.untitled |= stars
    else:
        stage.marks |= teams.marks_for(verb, stars)


@inlined
def moments_of_losing(stat: int) -> int:
    return bit(Moment.WOULD_LOSE_STAT) | bit(Moment.WOULD_LOSE_CHARM) << stat


@kernel
def is_of_kind(view: View, card: int, kind: int) -> bool:
    printed = view.box.cards[card].kind
    if kind == Kind.ITEM:
        return CardKind.OUTFIT <= printed <= CardKind.ACCESSORY
    if kind == Kind.EVENT:
        return printed >= CardKind.BOOST
    return kind == Kind.CARD or kind == printed
