"""Runs the steps of an effect, and those that steer it: conditions, rolls, choices and loops."""

from cards import limits
from cards.effects.terms import Selection
from simulator.akb.box import NO_NODE, NOBODY, Kind
from simulator.akb.breaches import Limit, LimitPassed
from simulator.akb.effects import actions, amounts, groups, opponent, scopes
from simulator.akb.journal import Entry, note
from simulator.akb.questions import ask_which
from simulator.akb.state import Desk, Game, Topic, View
from simulator.jit import kernel, rare


@kernel
def run_block(game: Game, step: int) -> None:
    outer = scopes.scope_of(game.desk)
    while step != NO_NODE:
        game.steps += 1
        if game.steps > limits.STEPS_IN_TURN:
            raise LimitPassed(Limit.STEPS_IN_TURN)
        node = game.public.box.nodes[step]
        if node.kind > Kind.NOTHING:
            game.actions += 1
            actions.act(game, step)
        else:
            steer(game, step)
        step = node.next
    scopes.restore(game.desk, outer)


@rare
def steer(game: Game, step: int) -> None:
    view, desk = game.public, game.desk
    node = view.box.nodes[step]
    if node.kind == Kind.PICK:
        scopes.pick_from(desk, select(game, step))
    elif node.kind == Kind.REMEMBER:
        desk.remembered = amounts.value(view, desk, node.amount)
    elif node.kind == Kind.IF:
        run_block(game, node.body if amounts.holds(view, desk, node.amount) else node.other)
    elif node.kind == Kind.ROLL:
        roll_on_table(game, amounts.value(view, desk, node.amount), node.body)
    elif node.kind == Kind.CHOOSE:
        choose(game, step)
    elif node.kind == Kind.EACH:
        outer = scopes.scope_of(desk)
        start = select(game, step)
        for position in range(start, desk.top):
            scopes.pick_at(desk, position)
            run_block(game, node.body)
        scopes.restore(desk, outer)
    elif node.kind == Kind.REPEAT:
        for _ in range(amounts.count(view, desk, node.amount)):
            run_block(game, node.body)
    elif node.kind == Kind.OPPONENT:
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
def roll_on_table(game: Game, number: int, rows: int) -> None:
    note(game.journal, Entry.ROLLED, number, 0, 0)
    remembered, game.desk.remembered = game.desk.remembered, number
    run_block(game, row_for(game.public, number, rows))
    game.desk.remembered = remembered


@kernel
def can_afford(view: View, desk: Desk, option: int) -> bool:
    first = view.box.nodes[view.box.nodes[option].body]
    if first.kind != Kind.PAY:
        return True
    return view.agency.influence >= amounts.count_without_dice(view, desk, first.amount)


@kernel
def choose(game: Game, step: int) -> None:
    view, nodes = game.public, game.public.box.nodes
    count, option = 0, nodes[step].body
    while option != NO_NODE:
        if can_afford(view, game.desk, option):
            view.question.options[count] = option
            count += 1
        option = nodes[option].next
    if count > 0:
        explain_question(game, step)
        option = view.question.options[ask_which(game, Topic.OPTION, count)]
        note(game.journal, Entry.CHOSE, option, game.desk.source, 0)
        run_block(game, nodes[option].body)


@kernel
def explain_question(game: Game, step: int) -> None:
    game.public.question.step = step
    scopes.share(game.desk, game.mind.desk)


@kernel
def select(game: Game, step: int) -> int:
    """The group that a step's WHO names, asking the player where it is her choice."""
    view, desk = game.public, game.desk
    who = view.box.nodes[view.box.nodes[step].who]
    start = groups.gather(view, desk, view.box.nodes[step].who)
    may_stop = who.operator == Selection.UP_TO
    if not may_stop and who.operator != Selection.CHOSEN:
        return start
    wanted = amounts.count(view, desk, who.amount)
    if not may_stop and wanted >= desk.top - start:
        return start
    groups.select_nobody(desk, start)
    for _ in range(min(wanted, desk.top - start)):
        count = groups.offer_unselected(view, desk, start)
        view.question.options[count] = NOBODY
        explain_question(game, step)
        person = view.question.options[ask_which(game, Topic.PERSON, count + may_stop)]
        if person == NOBODY:
            break
        desk.selected[person] = True
    groups.keep_selected(desk, start)
    return start
