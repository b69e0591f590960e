"""What is already certain about a skill's tests and conditions, while a team is half chosen.

The finished team will hold all of `team`, and nobody outside `people`.
"""

from cards import limits
from cards.effects.terms import Gauge, Pool, Selection, Trait
from simulator.akb.box import NO_NODE, Kind
from simulator.akb.effects import amounts, traits
from simulator.akb.state import Desk, View
from simulator.arithmetic import LESS, MORE, SAME, compares_as, outcomes_of
from simulator.jit import kernel
from simulator.jit.words import bit, pop_first, size_of


@kernel
def passing_tests(view: View, desk: Desk, test: int, people: int, in_doubt: bool) -> int:
    """Those of `people` who pass. A test that may depend on the team comes out as `in_doubt`."""
    while test != NO_NODE:
        node = view.box.nodes[test]
        if node.kind == Kind.TAG_TEST or (
            node.term < Trait.IN_TEAM and view.box.nodes[node.amount].kind == Kind.NUMBER
        ):
            people = passing_fixed_test(view, desk, test, people)
        elif not in_doubt:
            return 0
        test = node.next
    return people


@kernel
def passing_fixed_test(view: View, desk: Desk, test: int, people: int) -> int:
    node, passing = view.box.nodes[test], 0
    while people:
        place, people = pop_first(people)
        person = view.agency.person[place]
        if node.kind == Kind.TAG_TEST:
            found, wanted = int(traits.has_tag(view.box.people[person].tags, node.amount)), 1
        else:
            found = traits.trait_of(view, desk, person, node.term)
            wanted = int(view.box.nodes[node.amount].amount)
        if compares_as(outcomes_of(node.operator), found, wanted):
            passing |= bit(place)
    return passing


@kernel
def may_be(view: View, desk: Desk, condition: int, truth: bool, team: int, people: int) -> bool:
    """False only if the condition comes out the other way for every such team."""
    node = view.box.nodes[condition]
    if node.kind == Kind.NOT:
        return may_be(view, desk, node.amount, not truth, team, people)
    if node.kind == Kind.AND or node.kind == Kind.OR:
        first = may_be(view, desk, node.amount, truth, team, people)
        second = may_be(view, desk, node.other, truth, team, people)
        return first and second if (node.kind == Kind.AND) == truth else first or second
    if node.kind != Kind.COMPARISON:  # it is about the job or the event
        return amounts.holds(view, desk, condition) == truth
    low, high = range_of(view, desk, node.amount, team, people)
    other_low, other_high = range_of(view, desk, node.other, team, people)
    overlap = low <= other_high and other_low <= high
    possible = LESS * (low < other_high) | SAME * overlap | MORE * (high > other_low)
    accepted = outcomes_of(node.operator)
    return possible & (accepted if truth else ~accepted) != 0


@kernel
def range_of(view: View, desk: Desk, amount: int, team: int, people: int) -> tuple[int, int]:
    node = view.box.nodes[amount]
    who = view.box.nodes[node.who]
    if node.kind == Kind.COUNT and who.term == Pool.TEAM and who.operator == Selection.ALL:
        fewest = size_of(passing_tests(view, desk, who.body, team, False))
        return fewest, size_of(passing_tests(view, desk, who.body, people, True))
    is_gauge = node.kind == Kind.READING and node.term != Gauge.REMEMBERED
    if is_gauge or node.kind == Kind.NUMBER or node.kind == Kind.JOB_FIGURE:
        value = amounts.value(view, desk, amount)
        return value, value
    return -limits.VALUE, limits.VALUE
