"""Judges the steps of an effect by their consequences, without running them.

It reads the effect as printed, so it serves any pack. Dice count as their averages.
"""

from cards.effects.terms import Moment, Period, Selection, Span
from simulator.akb import calendar
from simulator.akb.box import NO_NODE, NOBODY, Kind
from simulator.akb.effects import amounts, groups, scopes, steps
from simulator.akb.state import Mind, View
from simulator.jit import kernel, rare
from strategies.akb import consequences

PATIENCE = 500  # steps thought through for one option; loops within loops could be endless
RARELY = 0.2  # times a turn, for a moment that does not come round regularly


@rare
def worth_of_option(view: View, mind: Mind, option: int) -> float:
    mind.patience = PATIENCE
    return worth_of_block(view, mind, view.box.nodes[option].body, view.moment)


@rare
def worth_of_naming(view: View, mind: Mind, person: int) -> float:
    """Of naming her for the step that asks. NOBODY stands for naming no more."""
    mind.patience = PATIENCE
    return worth_for_person(view, mind, view.question.step, person, view.moment)


@kernel
def worth_of_block(view: View, mind: Mind, step: int, moment: int) -> float:
    desk = mind.desk
    outer = scopes.scope_of(desk)
    worth = 0.0
    while step != NO_NODE and mind.patience > 0:
        mind.patience -= 1
        node = view.box.nodes[step]
        if node.kind == Kind.REMEMBER:
            desk.remembered = amounts.value(view, desk, node.amount)
        elif node.kind == Kind.PICK and not is_open(view, node.who):
            scopes.pick_from(desk, groups.gather(view, desk, node.who))
        elif node.who != NO_NODE:
            worth += worth_for_group(view, mind, step, moment)
            if node.kind == Kind.PICK:
                break  # the steps after it were judged for each person
        else:
            worth += worth_of_step(view, mind, step, moment)
        step = node.next
    scopes.restore(desk, outer)
    return worth


@kernel
def is_open(view: View, who: int) -> bool:
    """Whether chance or the player has yet to settle who is meant."""
    selection = view.box.nodes[who].operator
    return selection == Selection.RANDOM or is_a_choice(selection)


@kernel
def is_a_choice(selection: int) -> bool:
    return selection == Selection.CHOSEN or selection == Selection.UP_TO


@kernel
def worth_for_group(view: View, mind: Mind, step: int, moment: int) -> float:
    desk, who = mind.desk, view.box.nodes[step].who
    node = view.box.nodes[who]
    if is_open(view, who):
        start = groups.push_pool(view, desk, node.term)
        groups.apply_tests(view, desk, start, node.body)
    else:
        start = groups.gather(view, desk, who)
    size = desk.top - start
    for_nobody = worth_for_person(view, mind, step, NOBODY, moment)
    summed, best = 0.0, 0.0
    for position in range(start, start + size):
        worth = worth_for_person(view, mind, step, desk.people[position], moment) - for_nobody
        best = worth if position == start else max(best, worth)
        summed += worth
    desk.top = start
    if size == 0 or not is_open(view, who):
        return for_nobody + summed
    if node.operator == Selection.UP_TO:
        best = max(best, 0.0)
    each = best if is_a_choice(node.operator) else summed / size
    return for_nobody + each * min(amounts.count(view, desk, node.amount), size)


@kernel
def worth_for_person(view: View, mind: Mind, step: int, person: int, moment: int) -> float:
    desk, node = mind.desk, view.box.nodes[step]
    if person == NOBODY and node.kind != Kind.PICK:
        return 0.0
    if node.kind != Kind.PICK and node.kind != Kind.EACH:
        return consequences.for_person(view, mind, step, person)
    outer = scopes.scope_of(desk)
    scopes.pick_from(desk, desk.top)
    if person != NOBODY:
        scopes.pick_person(desk, person)
    worth = worth_of_block(view, mind, node.next if node.kind == Kind.PICK else node.body, moment)
    scopes.restore(desk, outer)
    return worth


@kernel
def worth_of_step(view: View, mind: Mind, step: int, moment: int) -> float:
    desk, node = mind.desk, view.box.nodes[step]
    if node.kind == Kind.IF:
        taken = node.body if amounts.holds(view, desk, node.amount) else node.other
        return worth_of_block(view, mind, taken, moment)
    if node.kind == Kind.ROLL:
        return worth_of_table(view, mind, step, moment)
    if node.kind == Kind.CHOOSE:
        return worth_of_best_option(view, mind, node.body, moment)
    if node.kind == Kind.REPEAT:
        times = amounts.count(view, desk, node.amount)
        return times * worth_of_block(view, mind, node.body, moment)
    if node.kind == Kind.LATER:
        in_time = view.turn + amounts.count(view, desk, node.amount) <= view.box.rules.turns
        return worth_of_block(view, mind, node.body, Moment.TURN_ENDS) if in_time else 0.0
    if node.kind == Kind.OPPONENT:
        return worth_across(view, mind, node.body)
    if node.kind == Kind.LASTING:
        return worth_of_lasting(view, mind, step)
    return consequences.for_the_group(view, mind, step, moment)


@kernel
def worth_across(view: View, mind: Mind, body: int) -> float:
    """What the steps would be worth to herself, she takes them to be worth to the opponent."""
    if view.players == 1:
        return 0.0
    outer = scopes.scope_of(mind.desk)
    scopes.pick_from(mind.desk, mind.desk.top)
    worth = worth_of_block(view, mind, body, Moment.TURN_STARTS)
    scopes.restore(mind.desk, outer)
    return -worth


@kernel
def worth_of_table(view: View, mind: Mind, step: int, moment: int) -> float:
    desk, nodes = mind.desk, view.box.nodes
    remembered = desk.remembered
    amount, row = nodes[step].amount, nodes[step].body
    worth, width = 0.0, 0
    if nodes[amount].kind != Kind.DICE:
        desk.remembered = amounts.value(view, desk, amount)
        worth = worth_of_block(view, mind, steps.row_for(view, desk.remembered, row), moment)
        row = NO_NODE
    while row != NO_NODE:
        faces = nodes[row].other - nodes[row].amount + 1
        desk.remembered = (nodes[row].amount + nodes[row].other) // 2
        worth += faces * worth_of_block(view, mind, nodes[row].body, moment)
        width += faces
        row = nodes[row].next
    desk.remembered = remembered
    return worth / max(width, 1)


@kernel
def worth_of_best_option(view: View, mind: Mind, option: int, moment: int) -> float:
    best, found = 0.0, False
    while option != NO_NODE:
        if steps.can_afford(view, mind.desk, option):
            worth = worth_of_block(view, mind, view.box.nodes[option].body, moment)
            best, found = (max(best, worth) if found else worth), True
        option = view.box.nodes[option].next
    return best


@kernel
def worth_of_lasting(view: View, mind: Mind, step: int) -> float:
    desk, nodes = mind.desk, view.box.nodes
    turns = view.box.rules.turns - view.turn + 1
    if nodes[step].term == Span.TURNS:
        turns = min(turns, amounts.count(view, desk, nodes[step].amount))
    elif nodes[step].term == Span.YEAR:
        turns = min(turns, calendar.last_turn_of_year(view) - view.turn + 1)
    worth, trigger = 0.0, nodes[step].body
    while trigger != NO_NODE:
        times = times_used(view, mind, trigger, turns)
        times = min(times, 1.0) if nodes[step].term == Span.KEPT else times
        worth += times * worth_of_block(view, mind, nodes[trigger].body, nodes[trigger].term)
        trigger = nodes[trigger].next
    return worth


@kernel
def times_used(view: View, mind: Mind, trigger: int, turns: int) -> float:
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
    return min(times, amounts.count(view, mind.desk, node.amount) * max(periods, 1.0))
