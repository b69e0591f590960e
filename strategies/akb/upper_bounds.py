"""Upper bounds on what skills can make of each person's traits, in any team.

Skills can depend on the whole team, so only the rules can say whether one qualifies. But a team
that falls short even with these bounds can be pruned without asking them.
"""

from enum import IntEnum, auto
from typing import NamedTuple

from cards import limits
from cards.akb.effects.terms import Gauge, Moment, Pool, Selection, Trait
from cards.effects.tree import Operator
from simulator.akb import roster
from simulator.akb.box import NO_NODE, NOBODY, NodeKind
from simulator.akb.effects import amounts, traits
from simulator.akb.state import AgentState, LastingRule, Scratch, View
from simulator.arithmetic import LESS, MORE, SAME
from simulator.jit import kernel
from simulator.jit.bits import bit, includes, pop_first, size_of
from simulator.jit.records import IntGrid
from simulator.places import copy_grid, highest

UNBOUNDED = limits.VALUE
DOUBLINGS = UNBOUNDED.bit_length()  # enough to take any trait but 0 beyond UNBOUNDED


class ChangeKind(IntEnum):
    """Changes are applied in this order. Loops can mix them in any other, but none gives more."""

    SETTING = 0
    ADDING = auto()
    MULTIPLYING = auto()


CHANGE_KINDS = len(ChangeKind)


class TeamSpace(NamedTuple):
    """The teams that the bounds must hold for."""

    people: int  # of whom they are made
    chosen: int  # who are in all of them
    is_tight: bool  # whether to take the time to read tests and conditions


@kernel
def set_upper_bounds(view: View, agent: AgentState, people: int) -> None:
    """Fill `upper_bounds` for any team that is made of `people`."""
    agent.search.has_skills = fill_upper_bounds(
        view, agent, TeamSpace(people, 0, False), agent.search.upper_bounds
    )


@kernel
def fill_upper_bounds(
    view: View, agent: AgentState, teams: TeamSpace, upper_bounds: IntGrid
) -> bool:
    """Fill the bounds for these teams. Returns whether any skill could count."""
    people = teams.people
    copy_grid(view.agency.traits, upper_bounds, people)
    has_skills, wild = False, 0
    for kind in range(CHANGE_KINDS if includes(view.active_moments, Moment.TEAM_IS_COUNTED) else 0):
        for index in range(view.lasting_count):
            rule = view.lasting[index]
            if rule.moment != Moment.TEAM_IS_COUNTED:
                continue
            if rule.bearer == NOBODY or roster.is_among(view, rule.bearer, people):
                has_skills = True
                wild |= bound_block(
                    view, agent, upper_bounds, rule, kind, rule.body, teams, 1, False
                )
    while wild:
        place, wild = pop_first(wild)
        for trait in range(Trait.LOOKS):
            upper_bounds[trait, place] += upper_bounds[Trait.LOOKS, place]
    return has_skills


@kernel
def bound_block(
    view: View,
    agent: AgentState,
    upper_bounds: IntGrid,
    rule: LastingRule,
    kind: int,
    step: int,
    teams: TeamSpace,
    times: int,
    in_each: bool,
) -> int:
    """Apply every branch that may be taken, `times` over. Returns those whose looks may be wild.

    `in_each` is true directly inside an `each`, where a change to `her` reaches each person once.
    """
    wild = 0
    while step != NO_NODE:
        node = view.box.nodes[step]
        pool = view.box.nodes[node.who].term
        rounds = min(times * largest_group(view, rule), UNBOUNDED) if in_each else times
        if node.kind == NodeKind.IF:
            for truth in (True, False):
                if not teams.is_tight or may_be(
                    view, agent.scratch, node.amount, truth, teams.chosen, teams.people
                ):
                    branch = node.body if truth else node.other
                    wild |= bound_block(
                        view, agent, upper_bounds, rule, kind, branch, teams, times, in_each
                    )
        elif node.kind == NodeKind.EACH:
            wild |= bound_block(
                view, agent, upper_bounds, rule, kind, node.body, teams, rounds, True
            )
        elif node.kind == NodeKind.PICK:
            times, in_each = rounds, False
        elif node.kind == NodeKind.CHANGE_TRAIT and kind_of(node.operator) == kind:
            reached = within_reach(view, agent, node.who, rule.owner, teams)
            bound_change(
                view,
                agent,
                upper_bounds,
                rule,
                step,
                reached,
                times if pool == Pool.PICKED else rounds,
            )
        elif node.kind == NodeKind.BEFALL:
            wild |= within_reach(view, agent, node.who, rule.owner, teams)
        step = node.next
    return wild


@kernel
def kind_of(operator: int) -> int:
    if operator == Operator.ADD or operator == Operator.SUBTRACT:
        return ChangeKind.ADDING
    return ChangeKind.MULTIPLYING if operator == Operator.MULTIPLY else ChangeKind.SETTING


@kernel
def largest_group(view: View, rule: LastingRule) -> int:
    """An upper bound on a group's size. Those whom the rule picked may since have left the game."""
    return max(view.agency.size + view.graduate_count, rule.picked_count)


@kernel
def within_reach(view: View, agent: AgentState, who: int, owner: int, teams: TeamSpace) -> int:
    node, people = view.box.nodes[who], teams.people
    if node.term == Pool.SELF:
        people = bit(view.careers[owner].place) if roster.is_among(view, owner, people) else 0
    if not teams.is_tight:
        return people
    if node.term == Pool.TRAINEES:
        people &= view.agency.trainees
    return passing_tests(view, agent.scratch, node.body, people, True)


@kernel
def bound_change(
    view: View,
    agent: AgentState,
    upper_bounds: IntGrid,
    rule: LastingRule,
    step: int,
    people: int,
    times: int,
) -> None:
    node = view.box.nodes[step]
    amount = view.box.nodes[node.amount]
    most = magnitude(view, agent, rule, node.amount)
    if amount.kind == NodeKind.NUMBER:
        most = max(int(-amount.amount if node.operator == Operator.SUBTRACT else amount.amount), 0)
    while people:
        place, people = pop_first(people)
        bound = int(upper_bounds[node.term, place])
        if node.operator == Operator.ADD or node.operator == Operator.SUBTRACT:
            bound += most * times
        elif node.operator == Operator.MULTIPLY and most > 1:
            for _ in range(min(times, DOUBLINGS)):
                bound = min(bound * most, UNBOUNDED)
        elif node.operator == Operator.SET or node.operator == Operator.MAX:
            bound = max(bound, most)
        upper_bounds[node.term, place] = min(bound, UNBOUNDED)


@kernel
def magnitude(view: View, agent: AgentState, rule: LastingRule, amount: int) -> int:
    """An upper bound on the amount's absolute value, whatever the team."""
    node = view.box.nodes[amount]
    if node.kind == NodeKind.ARITHMETIC:
        left = magnitude(view, agent, rule, node.amount)
        right = magnitude(view, agent, rule, node.other)
        if node.operator == Operator.MULTIPLY:
            return min(left * right, UNBOUNDED)
        return left if node.operator == Operator.DIVIDE else min(left + right, UNBOUNDED)
    if node.kind == NodeKind.COUNT:
        return largest_group(view, rule)
    if node.kind == NodeKind.SUM and view.box.nodes[node.who].term == Pool.SELF:
        return traits.trait_of(view, agent.scratch, rule.owner, node.term)
    if node.kind == NodeKind.SUM:
        return most_of_sum(view, node.term, view.box.nodes[node.who].term)
    if node.kind == NodeKind.DICE:
        return int(node.amount * node.other)
    if node.kind == NodeKind.READING and node.term == Gauge.REMEMBERED:
        return UNBOUNDED
    return abs(amounts.value(view, agent.scratch, amount))


@kernel
def most_of_sum(view: View, trait: int, pool: int) -> int:
    agency = view.agency
    if trait > Trait.FATIGUE or pool == Pool.GRADUATES or pool == Pool.PICKED:
        return UNBOUNDED
    everyone = agency.members | agency.trainees | agency.guests
    most = highest(agency.fatigue if trait == Trait.FATIGUE else agency.traits[trait], everyone)
    return min(most * size_of(everyone), UNBOUNDED)


# Tests and conditions, for any team that holds all of `team` and nobody outside `people`


@kernel
def passing_tests(view: View, scratch: Scratch, test: int, people: int, if_unknown: bool) -> int:
    """Those of `people` who pass. A test that may depend on the team comes out as `if_unknown`."""
    while test != NO_NODE:
        node = view.box.nodes[test]
        if node.kind == NodeKind.TAG_TEST or (
            node.term < Trait.IN_TEAM and view.box.nodes[node.amount].kind == NodeKind.NUMBER
        ):
            people = amounts.passing_test(view, scratch, people, test)
        elif not if_unknown:
            return 0
        test = node.next
    return people


@kernel
def may_be(
    view: View, scratch: Scratch, condition: int, truth: bool, team: int, people: int
) -> bool:
    """False only if the condition comes out the other way for every such team."""
    node = view.box.nodes[condition]
    if node.kind == NodeKind.NOT:
        return may_be(view, scratch, node.amount, not truth, team, people)
    if node.kind == NodeKind.AND or node.kind == NodeKind.OR:
        first = may_be(view, scratch, node.amount, truth, team, people)
        second = may_be(view, scratch, node.other, truth, team, people)
        return first and second if (node.kind == NodeKind.AND) == truth else first or second
    if node.kind != NodeKind.COMPARISON:  # it is about the job or the event
        return amounts.holds(view, scratch, condition) == truth
    low, high = range_of(view, scratch, node.amount, team, people)
    other_low, other_high = range_of(view, scratch, node.other, team, people)
    overlap = low <= other_high and other_low <= high
    possible = LESS * (low < other_high) | SAME * overlap | MORE * (high > other_low)
    accepted = node.operator
    return possible & (accepted if truth else ~accepted) != 0


@kernel
def range_of(view: View, scratch: Scratch, amount: int, team: int, people: int) -> tuple[int, int]:
    node = view.box.nodes[amount]
    who = view.box.nodes[node.who]
    if node.kind == NodeKind.COUNT and who.term == Pool.TEAM and who.operator == Selection.ALL:
        fewest = size_of(passing_tests(view, scratch, who.body, team, False))
        return fewest, size_of(passing_tests(view, scratch, who.body, people, True))
    is_gauge = node.kind == NodeKind.READING and node.term != Gauge.REMEMBERED
    if is_gauge or node.kind == NodeKind.NUMBER or node.kind == NodeKind.JOB_FIGURE:
        value = amounts.value(view, scratch, amount)
        return value, value
    return -limits.VALUE, limits.VALUE
