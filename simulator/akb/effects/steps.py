"""Runs the steps of an effect, and its control flow: conditions, rolls, choices and loops."""

from cards import limits
from cards.akb.effects.terms import Selection
from simulator.akb.box import NO_NODE, NOBODY, NodeKind
from simulator.akb.effects import actions, amounts, groups, opponent, scopes
from simulator.akb.journal import Entry, note
from simulator.akb.questions import ask_which
from simulator.akb.runtime_errors import Limit, LimitExceeded
from simulator.akb.state import Decision, Game, Scratch, View
from simulator.jit import kernel, not_inlined


@kernel
def run_block(game: Game, step: int) -> None:
    outer = scopes.scope_of(game.scratch)
    while step != NO_NODE:
        game.steps += 1
        if game.steps > limits.STEPS_IN_TURN:
            raise LimitExceeded(Limit.STEPS_IN_TURN)
        node = game.public.box.nodes[step]
        if node.kind > NodeKind.NOTHING:
            game.actions += 1
            actions.act(game, step)
        else:
            run_control_step(game, step)
        step = node.next
    scopes.restore(game.scratch, outer)


@not_inlined
def run_control_step(game: Game, step: int) -> None:
    view, scratch = game.public, game.scratch
    node = view.box.nodes[step]
    if node.kind == NodeKind.PICK:
        scopes.pick_from(scratch, select(game, step))
    elif node.kind == NodeKind.REMEMBER:
        scratch.remembered = amounts.value(view, scratch, node.amount)
    elif node.kind == NodeKind.IF:
        run_block(game, node.body if amounts.holds(view, scratch, node.amount) else node.other)
    elif node.kind == NodeKind.ROLL:
        run_roll(game, amounts.value(view, scratch, node.amount), node.body)
    elif node.kind == NodeKind.CHOOSE:
        choose(game, step)
    elif node.kind == NodeKind.EACH:
        outer = scopes.scope_of(scratch)
        start = select(game, step)
        for position in range(start, scratch.top):
            scopes.pick_at(scratch, position)
            run_block(game, node.body)
        scopes.restore(scratch, outer)
    elif node.kind == NodeKind.REPEAT:
        for _ in range(amounts.count(view, scratch, node.amount)):
            run_block(game, node.body)
    elif node.kind == NodeKind.OPPONENT:
        opponent.run_as_opponent(game, node.body)


@kernel
def row_for(view: View, number: int, row: int) -> int:
    """The steps of the row that holds `number`, if any."""
    while row != NO_NODE:
        node = view.box.nodes[row]
        if node.amount <= number <= node.other:
            return node.body
        row = node.next
    return NO_NODE


@kernel
def run_roll(game: Game, number: int, rows: int) -> None:
    note(game.journal, Entry.ROLLED, number, 0, 0)
    remembered, game.scratch.remembered = game.scratch.remembered, number
    run_block(game, row_for(game.public, number, rows))
    game.scratch.remembered = remembered


@kernel
def can_afford(view: View, scratch: Scratch, option: int) -> bool:
    first = view.box.nodes[view.box.nodes[option].body]
    if first.kind != NodeKind.PAY:
        return True
    return view.agency.influence >= amounts.count_without_dice(view, scratch, first.amount)


@kernel
def choose(game: Game, step: int) -> None:
    view, nodes = game.public, game.public.box.nodes
    count, option = 0, nodes[step].body
    while option != NO_NODE:
        if can_afford(view, game.scratch, option):
            view.question.options[count] = option
            count += 1
        option = nodes[option].next
    if count > 0:
        share_context(game, step)
        option = view.question.options[ask_which(game, Decision.OPTION, count)]
        note(game.journal, Entry.CHOSE, option, game.scratch.source, 0)
        run_block(game, nodes[option].body)


@kernel
def share_context(game: Game, step: int) -> None:
    game.public.question.step = step
    scopes.share(game.scratch, game.agent.scratch)


@kernel
def select(game: Game, step: int) -> int:
    """Push the group that a step's WHO names, asking the player if it is a choice."""
    view, scratch = game.public, game.scratch
    who = view.box.nodes[view.box.nodes[step].who]
    start = amounts.gather(view, scratch, view.box.nodes[step].who)
    may_stop = who.operator == Selection.UP_TO
    if not may_stop and who.operator != Selection.CHOSEN:
        return start
    wanted = amounts.count(view, scratch, who.amount)
    if not may_stop and wanted >= scratch.top - start:
        return start
    groups.select_nobody(scratch, start)
    for _ in range(min(wanted, scratch.top - start)):
        count = groups.offer_unselected(view, scratch, start)
        view.question.options[count] = NOBODY
        share_context(game, step)
        person = view.question.options[ask_which(game, Decision.PERSON, count + may_stop)]
        if person == NOBODY:
            break
        scratch.selected[person] = True
    groups.keep_selected(scratch, start)
    return start
