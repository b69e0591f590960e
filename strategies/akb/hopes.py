"""The most that skills could make of each person's traits, in any team.

Skills can depend on the whole team, so only the rules can say whether one qualifies. But a team
that falls short even of these hopes need not be put to them.
"""

from cards import limits
from cards.effects.terms import Gauge, Moment, Operator, Pool, Trait
from simulator.akb import roster
from simulator.akb.box import NO_NODE, NOBODY, Kind
from simulator.akb.effects import amounts
from simulator.akb.state import SUMMED_TRAITS, Mind, View
from simulator.compiling import kernel
from simulator.compiling.lanes import WIDTH, load, store
from simulator.compiling.words import bit, pop_first, size_of
from simulator.places import highest, reaches

ANYTHING = limits.VALUE


@kernel
def raise_hopes(view: View, mind: Mind, people: int) -> None:
    """Fill `hoped` for any team that is made of `people`."""
    search, start = mind.search, 0
    while reaches(people, start):
        for trait in range(SUMMED_TRAITS):
            store(search.hoped[trait], start, load(view.agency.traits[trait], start))
        start += WIDTH
    search.has_hopes, wild = False, 0
    for index in range(view.lasting_count):
        rule = view.lasting[index]
        if rule.moment != Moment.TEAM_IS_COUNTED:
            continue
        if rule.bearer == NOBODY or roster.is_among(view, rule.bearer, people):
            search.has_hopes = True
            wild |= hope_for_block(view, mind, rule.body, rule.owner, people, 1, False)
    while wild:
        place, wild = pop_first(wild)
        for trait in range(Trait.LOOKS):
            search.hoped[trait, place] += search.hoped[Trait.LOOKS, place]


@kernel
def hope_for_block(
    view: View, mind: Mind, step: int, owner: int, people: int, times: int, she_varies: bool
) -> int:
    """Take every branch, `times` over. Returns those whose looks may be wild.

    Directly inside an `each`, `she_varies`: what it does to `her` it does once to each person.
    """
    wild = 0
    while step != NO_NODE:
        node = view.box.nodes[step]
        pool = view.box.nodes[node.who].term
        crowd = view.agency.size + view.graduate_count
        rounds = min(times * crowd, ANYTHING) if she_varies else times
        if node.kind == Kind.IF:
            wild |= hope_for_block(view, mind, node.body, owner, people, times, she_varies)
            wild |= hope_for_block(view, mind, node.other, owner, people, times, she_varies)
        elif node.kind == Kind.EACH:
            wild |= hope_for_block(view, mind, node.body, owner, people, rounds, True)
        elif node.kind == Kind.PICK:
            times, she_varies = rounds, False
        elif node.kind == Kind.CHANGE_TRAIT:
            repeats = times if pool == Pool.PICKED else rounds
            hope_for_change(view, mind, step, within_reach(view, pool, owner, people), repeats)
        elif node.kind == Kind.BEFALL:
            wild |= within_reach(view, pool, owner, people)
        step = node.next
    return wild


@kernel
def within_reach(view: View, pool: int, owner: int, people: int) -> int:
    if pool != Pool.SELF:
        return people
    return bit(view.careers[owner].place) if roster.is_among(view, owner, people) else 0


@kernel
def hope_for_change(view: View, mind: Mind, step: int, people: int, times: int) -> None:
    node = view.box.nodes[step]
    amount, hoped = view.box.nodes[node.amount], mind.search.hoped[node.term]
    most = magnitude(view, mind, node.amount)
    if amount.kind == Kind.NUMBER:
        most = max(-amount.amount if node.operator == Operator.SUBTRACT else amount.amount, 0)
    while people:
        place, people = pop_first(people)
        hope = hoped[place] + 0
        if node.operator == Operator.ADD or node.operator == Operator.SUBTRACT:
            hope += most * times
        elif node.operator == Operator.MULTIPLY and most > 1:
            hope = hope * most if times == 1 else ANYTHING
        elif node.operator == Operator.SET or node.operator == Operator.MAX:
            # Inside an `each`, earlier additions may come round again after this.
            hope = max(hope, most) if hope == view.agency.traits[node.term, place] else hope + most
        hoped[place] = min(hope, ANYTHING)


@kernel
def magnitude(view: View, mind: Mind, amount: int) -> int:
    """No less than the amount, and no less than minus the amount, whatever the team."""
    node = view.box.nodes[amount]
    if node.kind == Kind.ARITHMETIC:
        left, right = magnitude(view, mind, node.amount), magnitude(view, mind, node.other)
        if node.operator == Operator.MULTIPLY:
            return min(left * right, ANYTHING)
        return left if node.operator == Operator.DIVIDE else min(left + right, ANYTHING)
    if node.kind == Kind.COUNT:
        return view.agency.size + view.graduate_count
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
    return ANYTHING if pool == Pool.SELF else min(most * size_of(everyone), ANYTHING)
