"""`when team is counted`: how skills change a team's sums.

It writes only to a `Scratch`, so a strategy can use it to try out any team.
"""

from cards.akb.effects.terms import Moment, Trait
from simulator import arithmetic
from simulator.akb import roster
from simulator.akb.box import NO_NODE, NOBODY, NodeKind
from simulator.akb.effects import amounts, scopes
from simulator.akb.runtime_errors import within_limit
from simulator.akb.state import Scratch, View
from simulator.jit import kernel
from simulator.jit.bits import bit
from simulator.places import copy_grid


@kernel
def count_team(view: View, scratch: Scratch, team: int) -> bool:
    """Whether any rule applies. If so, the result is in `counted`, `wild` and `unmet`."""
    outer, had_dice = scopes.scope_of(scratch), scratch.has_dice
    applied = False
    for index in range(view.lasting_count):
        rule = view.lasting[index]
        if rule.moment != Moment.TEAM_IS_COUNTED:
            continue
        if rule.bearer == NOBODY or roster.is_among(view, rule.bearer, team):
            if not applied:
                start_count(view, scratch, team)
                applied = True
            scopes.resume(scratch, rule)
            count_block(view, scratch, rule.body)
            scopes.restore(scratch, outer)
    scratch.team_counted, scratch.has_dice = 0, had_dice
    return applied


@kernel
def start_count(view: View, scratch: Scratch, team: int) -> None:
    scratch.team_counted, scratch.wild, scratch.has_dice = team, 0, False
    scratch.unmet = False
    copy_grid(view.agency.traits, scratch.counted, team)


@kernel
def count_block(view: View, scratch: Scratch, step: int) -> None:
    outer = scopes.scope_of(scratch)
    while step != NO_NODE:
        node = view.box.nodes[step]
        if node.kind == NodeKind.IF:
            count_block(
                view,
                scratch,
                node.body if amounts.holds(view, scratch, node.amount) else node.other,
            )
        elif node.kind == NodeKind.PICK:
            scopes.pick_from(scratch, amounts.gather(view, scratch, node.who))
        elif node.kind == NodeKind.REMEMBER:
            scratch.remembered = amounts.value(view, scratch, node.amount)
        elif node.kind == NodeKind.REQUIRE:
            scratch.unmet |= not amounts.holds(view, scratch, node.amount)
        elif node.kind != NodeKind.NOTHING:
            count_people(view, scratch, step)
        step = node.next
    scopes.restore(scratch, outer)


@kernel
def count_people(view: View, scratch: Scratch, step: int) -> None:
    """Run a step that names people: `each`, a change of a trait, or `has wild looks`."""
    node = view.box.nodes[step]
    outer = scopes.scope_of(scratch)
    start = amounts.gather(view, scratch, node.who)
    amount = amounts.value(view, scratch, node.amount) if node.kind == NodeKind.CHANGE_TRAIT else 0
    for position in range(start, scratch.top):
        person = scratch.people[position]
        place = view.careers[person].place
        if node.kind == NodeKind.EACH:
            scopes.pick_at(scratch, position)
            count_block(view, scratch, node.body)
        elif not roster.is_among(view, person, scratch.team_counted):
            continue
        elif node.kind == NodeKind.CHANGE_TRAIT:
            changed = arithmetic.calculate(node.operator, scratch.counted[node.term, place], amount)
            if node.term == Trait.POPULARITY:
                changed = min(changed, view.box.rules.popularity_cap)
            scratch.counted[node.term, place] = within_limit(max(changed, 0))
        else:
            scratch.wild |= bit(place)
    scopes.restore(scratch, outer)
