"""The most that skills could make of each person's traits, in any team.

Skills can depend on the whole team, so only the rules can say whether one qualifies. But a team
that falls short even of these hopes need not be put to them.
"""

from enum import IntEnum, auto
from typing import NamedTuple

from cards import limits
from cards.effects.terms import Gauge, Moment, Operator, Pool, Trait
from simulator.akb import roster
from simulator.akb.box import NO_NODE, NOBODY, Kind
from simulator.akb.effects import amounts, traits
from simulator.akb.state import SUMMED_TRAITS, LastingRule, Mind, View
from simulator.jit import kernel
from simulator.jit.lanes import WIDTH, load, store
from simulator.jit.records import IntGrid
from simulator.jit.words import bit, includes, pop_first, size_of
from simulator.places import highest, reaches
from strategies.akb.certainties import may_be, passing_tests

ANYTHING = limits.VALUE
DOUBLINGS = ANYTHING.bit_length()  # that take any trait but 0 beyond it


class Stage(IntEnum):
    """Loops can mix changes in any order, and none makes more of a trait than this one."""

    SETTING = 0
    ADDING = auto()
    MULTIPLYING = auto()


STAGES = len(Stage)


class Teams(NamedTuple):
    """Those that the hopes must cover."""

    people: int  # of whom they are made
    chosen: int  # who are in all of them
    is_sharp: bool  # whether to take the time to read tests and conditions


@kernel
def raise_hopes(view: View, mind: Mind, people: int) -> None:
    """Fill `hoped` for any team that is made of `people`."""
    mind.search.has_hopes = fill_hopes(view, mind, Teams(people, 0, False), mind.search.hoped)


@kernel
def fill_hopes(view: View, mind: Mind, teams: Teams, hoped: IntGrid) -> bool:
    """Returns whether any skill could count."""
    people, start = teams.people, 0
    while reaches(people, start):
        for trait in range(SUMMED_TRAITS):
            store(hoped[trait], start, load(view.agency.traits[trait], start))
        start += WIDTH
    has_hopes, wild = False, 0
    for stage in range(STAGES if includes(view.armed, Moment.TEAM_IS_COUNTED) else 0):
        for index in range(view.lasting_count):
            rule = view.lasting[index]
            if rule.moment != Moment.TEAM_IS_COUNTED:
                continue
            if rule.bearer == NOBODY or roster.is_among(view, rule.bearer, people):
                has_hopes = True
                wild |= hope_for_block(view, mind, hoped, rule, stage, rule.body, teams, 1, False)
    while wild:
        place, wild = pop_first(wild)
        for trait in range(Trait.LOOKS):
            hoped[trait, place] += hoped[Trait.LOOKS, place]
    return has_hopes


@kernel
def hope_for_block(
    view: View,
    mind: Mind,
    hoped: IntGrid,
    rule: LastingRule,
    stage: int,
    step: int,
    teams: Teams,
    times: int,
    she_varies: bool,
) -> int:
    """Take every branch that may be taken, `times` over. Returns those whose looks may be wild.

    Directly inside an `each`, `she_varies`: what it does to `her` it does once to each person.
    """
    wild = 0
    while step != NO_NODE:
        node = view.box.nodes[step]
        pool = view.box.nodes[node.who].term
        rounds = min(times * largest_group(view, rule), ANYTHING) if she_varies else times
        if node.kind == Kind.IF:
            for truth in (True, False):
                if not teams.is_sharp or may_be(
                    view, mind.desk, node.amount, truth, teams.chosen, teams.people
                ):
                    branch = node.body if truth else node.other
                    wild |= hope_for_block(
                        view, mind, hoped, rule, stage, branch, teams, times, she_varies
                    )
        elif node.kind == Kind.EACH:
            wild |= hope_for_block(view, mind, hoped, rule, stage, node.body, teams, rounds, True)
        elif node.kind == Kind.PICK:
            times, she_varies = rounds, False
        elif node.kind == Kind.CHANGE_TRAIT and stage_of(node.operator) == stage:
            reached = within_reach(view, mind, node.who, rule.owner, teams)
            hope_for_change(
                view, mind, hoped, rule, step, reached, times if pool == Pool.PICKED else rounds
            )
        elif node.kind == Kind.BEFALL:
            wild |= within_reach(view, mind, node.who, rule.owner, teams)
        step = node.next
    return wild


@kernel
def stage_of(operator: int) -> int:
    if operator == Operator.ADD or operator == Operator.SUBTRACT:
        return Stage.ADDING
    return Stage.MULTIPLYING if operator == Operator.MULTIPLY else Stage.SETTING


@kernel
def largest_group(view: View, rule: LastingRule) -> int:
    """Those whom the rule picked may since have left the game."""
    return max(view.agency.size + view.graduate_count, rule.picked_count)


@kernel
def within_reach(view: View, mind: Mind, who: int, owner: int, teams: Teams) -> int:
    node, people = view.box.nodes[who], teams.people
    if node.term == Pool.SELF:
        people = bit(view.careers[owner].place) if roster.is_among(view, owner, people) else 0
    if not teams.is_sharp:
        return people
    if node.term == Pool.TRAINEES:
        people &= view.agency.trainees
    return passing_tests(view, mind.desk, node.body, people, True)


@kernel
def hope_for_change(
    view: View, mind: Mind, hoped: IntGrid, rule: LastingRule, step: int, people: int, times: int
) -> None:
    node = view.box.nodes[step]
    amount = view.box.nodes[node.amount]
    most = magnitude(view, mind, rule, node.amount)
    if amount.kind == Kind.NUMBER:
        most = max(int(-amount.amount if node.operator == Operator.SUBTRACT else amount.amount), 0)
    while people:
        place, people = pop_first(people)
        hope = int(hoped[node.term, place])
        if node.operator == Operator.ADD or node.operator == Operator.SUBTRACT:
            hope += most * times
        elif node.operator == Operator.MULTIPLY and most > 1:
            for _ in range(min(times, DOUBLINGS)):
                hope = min(hope * most, ANYTHING)
        elif node.operator == Operator.SET or node.operator == Operator.MAX:
            hope = max(hope, most)
        hoped[node.term, place] = min(hope, ANYTHING)


@kernel
def magnitude(view: View, mind: Mind, rule: LastingRule, amount: int) -> int:
    """No less than the amount, and no less than minus the amount, whatever the team."""
    node = view.box.nodes[amount]
    if node.kind == Kind.ARITHMETIC:
        left = magnitude(view, mind, rule, node.amount)
        right = magnitude(view, mind, rule, node.other)
        if node.operator == Operator.MULTIPLY:
            return min(left * right, ANYTHING)
        return left if node.operator == Operator.DIVIDE else min(left + right, ANYTHING)
    if node.kind == Kind.COUNT:
        return largest_group(view, rule)
    if node.kind == Kind.SUM and view.box.nodes[node.who].term == Pool.SELF:
        return traits.trait_of(view, mind.desk, rule.owner, node.term)
    if node.kind == Kind.SUM:
        return most_of_sum(view, node.term, view.box.nodes[node.who].term)
    if node.kind == Kind.DICE:
        return int(node.amount * node.other)
    if node.kind == Kind.READING and node.term == Gauge.REMEMBERED:
        return ANYTHING
    return abs(amounts.value(view, mind.desk, amount))


@kernel
def most_of_sum(view: View, trait: int, pool: int) -> int:
    agency = view.agency
    if trait > Trait.FATIGUE or pool == Pool.GRADUATES or pool == Pool.PICKED:
        return ANYTHING
    everyone = agency.members | agency.trainees | agency.guests
    most = highest(agency.fatigue if trait == Trait.FATIGUE else agency.traits[trait], everyone)
    return min(most * size_of(everyone), ANYTHING)
