"""Runs the steps of an effect, and its control flow: conditions, rolls, choices and loops."""

from cards import limits
from cards.akb.effects.terms import Selection
from simulator.akb.box import NO_NODE, NOBODY, NodeKind
from simulator.akb.effects import actions, amounts, groups, opponent, scopes
from simulator.akb.journal import Entry, note
from simulator.akb.questions import ask_which
from simulator.akb.runtime_errors import Limit, LimitExceeded
from simulator.akb.state import Decision, Game, Scratch, View
from simulator.jit import inlined, kernel, not_inlined


@not_inlined
def run_block(game: Game, step: int) -> None:
    """Run steps, and then forget whom they picked and what they remembered."""
    outer = scopes.scope_of(game.scratch)
    run_steps(game, step)
    scopes.restore(game.scratch, outer)


@inlined
def run_steps(game: Game, step: int) -> None:
    while step != NO_NODE:
        game.steps += 1
        if game.steps > limits.STEPS_IN_TURN:
            raise LimitExceeded(Limit.STEPS_IN_TURN)
        game.actions += game.public.box.nodes[step].kind > NodeKind.NOTHING
        step = run_step(game, step)


@inlined
def run_step(game: Game, step: int) -> int:
    """Returns the step to go on to."""
    view, scratch = game.public, game.scratch
    node = view.box.nodes[step]
    kind = int(node.kind)
    if kind == NodeKind.IF:
        taken = node.body if amounts.holds(view, scratch, node.amount) else node.other
        return branch(game, taken, node.next)
    if kind == NodeKind.CHOOSE:
        return branch(game, choose(game, step), node.next)
    if kind == NodeKind.PICK:
        scopes.pick_from(scratch, select(game, step))
    elif kind == NodeKind.REMEMBER:
        scratch.remembered = amounts.value(view, scratch, node.amount)
    elif kind == NodeKind.ROLL:
        run_roll(game, amounts.value(view, scratch, node.amount), node.body)
    elif kind == NodeKind.EACH:
        run_for_each(game, step)
    elif kind == NodeKind.REPEAT:
        for _ in range(amounts.count(view, scratch, node.amount)):
            run_block(game, node.body)
    elif kind == NodeKind.OPPONENT:
        opponent.run_as_opponent(game, node.body)
    elif kind != NodeKind.NOTHING:
        actions.act(game, step, kind)
    return node.next


@inlined
def branch(game: Game, taken: int, following: int) -> int:
    """A branch is a jump, unless steps follow it that must not see whom it picks."""
    if following == NO_NODE:
        return taken
    run_block(game, taken)
    return following


@not_inlined
def run_for_each(game: Game, step: int) -> None:
    outer = scopes.scope_of(game.scratch)
    start = select(game, step)
    for position in range(start, game.scratch.top):
        scopes.pick_at(game.scratch, position)
        run_block(game, game.public.box.nodes[step].body)
    scopes.restore(game.scratch, outer)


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
    node = view.box.nodes[option]
    if node.amount != NO_NODE and not amounts.holds_without_dice(view, scratch, node.amount):
        return False
    first = view.box.nodes[node.body]
    if first.kind != NodeKind.PAY:
        return True
    return view.agency.influence >= amounts.count_without_dice(view, scratch, first.amount)


@not_inlined
def choose(game: Game, step: int) -> int:
    """The steps of the option that the player takes, if any can be afforded."""
    view, nodes = game.public, game.public.box.nodes
    count, option = 0, nodes[step].body
    while option != NO_NODE:
        if can_afford(view, game.scratch, option):
            view.question.options[count] = option
            count += 1
        option = nodes[option].next
    if count == 0:
        return NO_NODE
    share_context(game, step, 0)
    option = view.question.options[ask_which(game, Decision.OPTION, count)]
    note(game.journal, Entry.CHOSE, option, game.scratch.source, 0)
    return nodes[option].body


@kernel
def share_context(game: Game, step: int, taken: int) -> None:
    game.public.question.step, game.public.question.taken = step, taken
    scopes.share(game.scratch, game.agent.scratch)


@inlined
def select(game: Game, step: int) -> int:
    """Push the group that a step's WHO names, asking the player if it is a choice."""
    nodes = game.public.box.nodes
    start = amounts.gather(game.public, game.scratch, nodes[step].who)
    if is_a_choice(nodes[nodes[step].who].operator):
        keep_chosen(game, step, start)
    return start


@kernel
def is_a_choice(selection: int) -> bool:
    return selection == Selection.CHOSEN or selection == Selection.UP_TO


@not_inlined
def keep_chosen(game: Game, step: int, start: int) -> None:
    view, scratch = game.public, game.scratch
    who = view.box.nodes[view.box.nodes[step].who]
    wanted, may_stop = amounts.count(view, scratch, who.amount), who.operator == Selection.UP_TO
    if not may_stop and wanted >= scratch.top - start:
        return
    groups.select_nobody(scratch, start)
    for taken in range(min(wanted, scratch.top - start)):
        count = groups.offer_unselected(view, scratch, start)
        view.question.options[count] = NOBODY
        share_context(game, step, taken)
        person = view.question.options[ask_which(game, Decision.PERSON, count + may_stop)]
        if person == NOBODY:
            break
        scratch.selected[person] = True
    groups.keep_selected(scratch, start)
