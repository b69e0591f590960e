"""Estimates what the steps of an effect are worth, without running them.

It reads the effect as printed, so it serves any pack. Dice count as their averages.
"""

from cards.akb.effects.terms import Command, Deck, Moment, Period, Selection, Span
from simulator.akb import calendar
from simulator.akb.box import NO_CARD, NO_NODE, NOBODY, NodeKind
from simulator.akb.effects import amounts, scopes, steps
from simulator.akb.state import AgentState, View
from simulator.jit import kernel, not_inlined
from strategies.akb import action_values, values

LOOKAHEAD_STEPS = 500  # evaluated for one option; nested loops could be endless
RARELY = 0.2  # times a turn, for a moment that does not come round regularly


@not_inlined
def worth_of_option(view: View, agent: AgentState, option: int) -> float:
    values.set_price_scale(view, agent)
    agent.lookahead_left = LOOKAHEAD_STEPS
    return worth_of_block(view, agent, view.box.nodes[option].body, view.moment)


@not_inlined
def worth_of_naming(view: View, agent: AgentState, person: int) -> float:
    """The worth of naming her for the step that asks. NOBODY stands for naming no more."""
    values.set_price_scale(view, agent)
    agent.lookahead_left = LOOKAHEAD_STEPS
    return worth_for_person(view, agent, view.question.step, person, view.moment)


@kernel
def worth_of_event(view: View, agent: AgentState, card: int) -> float:
    outer = scopes.scope_of(agent.scratch)
    scopes.open_scope(agent.scratch, card, NOBODY)
    worth = worth_of_block(view, agent, view.box.events[card].effect, Moment.TURN_STARTS)
    scopes.restore(agent.scratch, outer)
    return worth


@kernel
def worth_of_block(view: View, agent: AgentState, step: int, moment: int) -> float:
    scratch = agent.scratch
    outer = scopes.scope_of(scratch)
    worth = 0.0
    while step != NO_NODE and agent.lookahead_left > 0:
        agent.lookahead_left -= 1
        node = view.box.nodes[step]
        if node.kind == NodeKind.REMEMBER:
            scratch.remembered = amounts.value(view, scratch, node.amount)
        elif node.kind == NodeKind.PICK and not is_undecided(view, node.who):
            scopes.pick_from(scratch, amounts.gather(view, scratch, node.who))
        elif node.who != NO_NODE:
            worth += worth_for_group(view, agent, step, moment)
            if node.kind == NodeKind.PICK:
                break  # the steps after it were judged for each person
        else:
            worth += worth_of_step(view, agent, step, moment)
        step = node.next
    scopes.restore(scratch, outer)
    return worth


@kernel
def is_undecided(view: View, who: int) -> bool:
    """Whether chance or the player has yet to settle who is meant."""
    selection = view.box.nodes[who].operator
    return selection == Selection.RANDOM or steps.is_a_choice(selection)


@kernel
def worth_for_group(view: View, agent: AgentState, step: int, moment: int) -> float:
    scratch, who = agent.scratch, view.box.nodes[step].who
    node = view.box.nodes[who]
    if is_undecided(view, who):
        start = amounts.push_named(view, scratch, who, False)
    else:
        start = amounts.gather(view, scratch, who)
    size = scratch.top - start
    for_nobody = worth_for_person(view, agent, step, NOBODY, moment)
    summed, best = 0.0, 0.0
    for position in range(start, start + size):
        worth = worth_for_person(view, agent, step, scratch.people[position], moment) - for_nobody
        best = worth if position == start else max(best, worth)
        summed += worth
    scratch.top = start
    if size == 0 or not is_undecided(view, who):
        return for_nobody + summed
    if node.operator == Selection.UP_TO:
        best = max(best, 0.0)
    each = best if steps.is_a_choice(node.operator) else summed / size
    return for_nobody + each * min(amounts.count(view, scratch, node.amount), size)


@kernel
def worth_for_person(view: View, agent: AgentState, step: int, person: int, moment: int) -> float:
    scratch, node = agent.scratch, view.box.nodes[step]
    if person == NOBODY and node.kind != NodeKind.PICK:
        return 0.0
    if node.kind != NodeKind.PICK and node.kind != NodeKind.EACH:
        return action_values.for_person(view, agent, step, person)
    outer = scopes.scope_of(scratch)
    scopes.pick_from(scratch, scratch.top)
    if person != NOBODY:
        scopes.pick_person(scratch, person)
    worth = worth_of_block(
        view, agent, node.next if node.kind == NodeKind.PICK else node.body, moment
    )
    scopes.restore(scratch, outer)
    return worth


@kernel
def worth_of_step(view: View, agent: AgentState, step: int, moment: int) -> float:
    scratch, node = agent.scratch, view.box.nodes[step]
    if node.kind == NodeKind.IF:
        taken = node.body if amounts.holds(view, scratch, node.amount) else node.other
        return worth_of_block(view, agent, taken, moment)
    if node.kind == NodeKind.ROLL:
        return worth_of_roll(view, agent, step, moment)
    if node.kind == NodeKind.CHOOSE:
        return worth_of_best_option(view, agent, node.body, moment)
    if node.kind == NodeKind.REPEAT:
        times = amounts.count(view, scratch, node.amount)
        return times * worth_of_block(view, agent, node.body, moment)
    if node.kind == NodeKind.LATER:
        in_time = view.turn + amounts.count(view, scratch, node.amount) <= view.box.rules.turns
        return worth_of_block(view, agent, node.body, Moment.TURN_ENDS) if in_time else 0.0
    if node.kind == NodeKind.OPPONENT:
        return worth_for_opponent(view, agent, node.body)
    if node.kind == NodeKind.LASTING:
        return worth_of_lasting(view, agent, step)
    if node.kind == NodeKind.DO and node.term == Command.CANCEL and is_event_pending(view, moment):
        return -worth_of_event(view, agent, view.box.decks[Deck.EVENTS].card[view.event])
    return action_values.for_the_group(view, agent, step, moment)


@kernel
def is_event_pending(view: View, moment: int) -> bool:
    return moment == Moment.EVENT_WOULD_RESOLVE and moment == view.moment and view.event != NO_CARD


@kernel
def worth_for_opponent(view: View, agent: AgentState, body: int) -> float:
    """Assumes that the steps are worth as much to the opponent as they would be to this player."""
    if view.players == 1:
        return 0.0
    outer = scopes.scope_of(agent.scratch)
    scopes.pick_from(agent.scratch, agent.scratch.top)
    worth = worth_of_block(view, agent, body, Moment.TURN_STARTS)
    scopes.restore(agent.scratch, outer)
    return -worth


@kernel
def worth_of_roll(view: View, agent: AgentState, step: int, moment: int) -> float:
    scratch, nodes = agent.scratch, view.box.nodes
    remembered = scratch.remembered
    amount, row = nodes[step].amount, nodes[step].body
    worth, width = 0.0, 0
    if nodes[amount].kind != NodeKind.DICE:
        scratch.remembered = amounts.value(view, scratch, amount)
        worth = worth_of_block(view, agent, steps.row_for(view, scratch.remembered, row), moment)
        row = NO_NODE
    while row != NO_NODE:
        faces = nodes[row].other - nodes[row].amount + 1
        scratch.remembered = (nodes[row].amount + nodes[row].other) // 2
        worth += faces * worth_of_block(view, agent, nodes[row].body, moment)
        width += faces
        row = nodes[row].next
    scratch.remembered = remembered
    return worth / max(width, 1)


@kernel
def worth_of_best_option(view: View, agent: AgentState, option: int, moment: int) -> float:
    best, found = 0.0, False
    while option != NO_NODE:
        if steps.can_afford(view, agent.scratch, option):
            worth = worth_of_block(view, agent, view.box.nodes[option].body, moment)
            best, found = (max(best, worth) if found else worth), True
        option = view.box.nodes[option].next
    return best


@kernel
def worth_of_lasting(view: View, agent: AgentState, step: int) -> float:
    scratch, nodes = agent.scratch, view.box.nodes
    turns = view.box.rules.turns - view.turn + 1
    if nodes[step].term == Span.TURNS:
        turns = min(turns, amounts.count(view, scratch, nodes[step].amount))
    elif nodes[step].term == Span.YEAR:
        turns = min(turns, calendar.last_turn_of_year(view) - view.turn + 1)
    worth, trigger = 0.0, nodes[step].body
    while trigger != NO_NODE:
        times = times_used(view, agent, trigger, turns)
        times = min(times, 1.0) if nodes[step].term == Span.KEPT else times
        worth += times * worth_of_block(view, agent, nodes[trigger].body, nodes[trigger].term)
        trigger = nodes[trigger].next
    return worth


@kernel
def times_used(view: View, agent: AgentState, trigger: int, turns: int) -> float:
    node = view.box.nodes[trigger]
    years = turns / view.box.rules.turns_per_year
    if node.term == Moment.YEAR_ENDS or node.term == Moment.WOULD_FADE:
        times = years
    elif node.term == Moment.TEAM_IS_COUNTED or node.term >= Moment.WOULD_BE_INJURED:
        times = turns * RARELY
    else:
        times = float(turns)
    if node.amount == NO_NODE:
        return times
    periods = (
        turns if node.operator == Period.TURN else years if node.operator == Period.YEAR else 1
    )
    return min(times, amounts.count(view, agent.scratch, node.amount) * max(periods, 1.0))
