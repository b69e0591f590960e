"""`when team is counted`: how skills change a team's sums.

It works on a desk and leaves the game alone, so a player can try out any team with it.
"""

from cards.effects.terms import Moment, Trait
from simulator import arithmetic
from simulator.akb import roster
from simulator.akb.box import NO_NODE, NOBODY, Kind
from simulator.akb.breaches import within_limit
from simulator.akb.effects import amounts, groups, scopes
from simulator.akb.state import SUMMED_TRAITS, Desk, View
from simulator.jit import kernel
from simulator.jit.words import bit, pop_first


@kernel
def count_team(view: View, desk: Desk, team: int) -> bool:
    """Whether any rule applies. If so, `desk.counted` and `desk.wild` hold the result."""
    outer, had_dice = scopes.scope_of(desk), desk.has_dice
    applied = False
    for index in range(view.lasting_count):
        rule = view.lasting[index]
        if rule.moment != Moment.TEAM_IS_COUNTED:
            continue
        if rule.bearer == NOBODY or roster.is_among(view, rule.bearer, team):
            if not applied:
                start_count(view, desk, team)
                applied = True
            scopes.resume(desk, rule)
            count_block(view, desk, rule.body)
            scopes.restore(desk, outer)
    desk.team_counted, desk.has_dice = 0, had_dice
    return applied


@kernel
def start_count(view: View, desk: Desk, team: int) -> None:
    desk.team_counted, desk.wild, desk.has_dice = team, 0, False
    while team:
        place, team = pop_first(team)
        for trait in range(SUMMED_TRAITS):
            desk.counted[trait, place] = view.agency.traits[trait, place]


@kernel
def count_block(view: View, desk: Desk, step: int) -> None:
    outer = scopes.scope_of(desk)
    while step != NO_NODE:
        node = view.box.nodes[step]
        if node.kind == Kind.IF:
            count_block(
                view, desk, node.body if amounts.holds(view, desk, node.amount) else node.other
            )
        elif node.kind == Kind.PICK:
            scopes.pick_from(desk, groups.gather(view, desk, node.who))
        elif node.kind == Kind.REMEMBER:
            desk.remembered = amounts.value(view, desk, node.amount)
        elif node.kind != Kind.NOTHING:
            count_people(view, desk, step)
        step = node.next
    scopes.restore(desk, outer)


@kernel
def count_people(view: View, desk: Desk, step: int) -> None:
    """`each`, a change of a trait, or `has wild looks`."""
    node = view.box.nodes[step]
    outer = scopes.scope_of(desk)
    start = groups.gather(view, desk, node.who)
    amount = amounts.value(view, desk, node.amount) if node.kind == Kind.CHANGE_TRAIT else 0
    for position in range(start, desk.top):
        person = desk.people[position]
        place = view.careers[person].place
        if node.kind == Kind.EACH:
            scopes.pick_at(desk, position)
            count_block(view, desk, node.body)
        elif not roster.is_among(view, person, desk.team_counted):
            continue
        elif node.kind == Kind.CHANGE_TRAIT:
            changed = arithmetic.calculate(node.operator, desk.counted[node.term, place], amount)
            if node.term == Trait.POPULARITY:
                changed = min(changed, view.box.rules.popularity_cap)
            desk.counted[node.term, place] = within_limit(max(changed, 0))
        else:
            desk.wild |= bit(place)
    scopes.restore(desk, outer)
