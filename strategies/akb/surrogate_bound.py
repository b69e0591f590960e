"""A slow, tight bound for the exact search: a surrogate relaxation, with all needs in one.

A team that meets every need meets any weighted sum of them, and the best team for one sum is just
the people who score highest. If even they fall short, no team qualifies. The weights move towards
the needs that those people miss. All of it is in integers, so every computer prunes alike.
"""

from cards import limits
from cards.akb.effects.terms import Trait
from simulator.akb.state import SUMMED_TRAITS, AgentState, Surrogate, View
from simulator.akb.teams import Needs
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import bit, first_of, size_of
from simulator.jit.lanes import WIDTH, broadcast, lane, load, minimum, store
from simulator.places import highest, leaders, reaches, total
from strategies.akb.upper_bounds import TeamSpace, fill_upper_bounds

MAX_WEIGHT = 256  # six needs of `limits.VALUE` then fit in 32 bits
ROUNDS = 6
FIRST_STEP = 48  # the most that a weight moves in the first round


@not_inlined
def could_complete(view: View, agent: AgentState, needs: Needs, team: int, others: int) -> bool:
    """False only if no way of adding `others` to `team` qualifies."""
    bound, people = agent.search.surrogate, team | others
    if bound.is_fresh:
        bound.weights[:], bound.is_fresh = MAX_WEIGHT, False
    fill_upper_bounds(view, agent, TeamSpace(people, team, True), bound.traits)
    wild = needs.wild_looks * highest(bound.traits[Trait.LOOKS], people)
    set_gaps(bound, needs, team, others)
    for attempt in range(ROUNDS):
        best = best_by_weight(bound, others, needs.head_limit - size_of(team))
        if weighted_surplus(bound, best, wild) < 0:
            return False
        if not shift_weights(bound, FIRST_STEP // (attempt + 1)):
            break
    return True


@kernel
def set_gaps(bound: Surrogate, needs: Needs, team: int, others: int) -> None:
    """Record what `team` lacks of each trait, and cap everyone's trait at that."""
    for trait in range(SUMMED_TRAITS):
        values, start = bound.traits[trait], 0
        gap = bound.gaps[trait] = min(
            max(lane(needs.traits, trait) - total(values, team), 0), limits.VALUE
        )
        while reaches(others, start):
            store(values, start, minimum(load(values, start), broadcast(gap)))
            start += WIDTH


@kernel
def best_by_weight(bound: Surrogate, others: int, slots: int) -> int:
    start = 0
    while reaches(others, start):
        scores = broadcast(0)
        for trait in range(SUMMED_TRAITS):
            scores = scores + load(bound.traits[trait], start) * broadcast(bound.weights[trait])
        store(bound.scores, start, scores)
        start += WIDTH
    best = 0
    for _ in range(min(slots, size_of(others))):
        best |= bit(first_of(leaders(bound.scores, others & ~best)))
    return best


@kernel
def weighted_surplus(bound: Surrogate, people: int, wild: int) -> int:
    """It also fills `surpluses`, need by need. Wild looks go to the need that weighs most."""
    helped = heaviest_gap(bound, Trait.LOOKS)
    result = 0
    for trait in range(SUMMED_TRAITS):
        surplus = total(bound.traits[trait], people) - bound.gaps[trait]
        if trait == helped:
            surplus += wild
        bound.surpluses[trait] = surplus
        result += surplus * bound.weights[trait]
    return result


@kernel
def heaviest_gap(bound: Surrogate, traits: int) -> int:
    """The unmet need that weighs most, among the first `traits`; or -1 if all are met."""
    found = -1
    for trait in range(traits):
        if bound.gaps[trait] and (found < 0 or bound.weights[trait] > bound.weights[found]):
            found = trait
    return found


@kernel
def shift_weights(bound: Surrogate, step: int) -> bool:
    """Move weight to the needs missed. False if none is, since no weights could then prune."""
    least = widest = 0
    for trait in range(SUMMED_TRAITS):
        least = min(least, bound.surpluses[trait])
        widest = max(widest, abs(bound.surpluses[trait]))
    if least == 0:
        return False
    for trait in range(SUMMED_TRAITS):
        moved = bound.weights[trait] - step * bound.surpluses[trait] // widest
        bound.weights[trait] = max(moved, 0)
    heaviest = max(bound.weights[heaviest_gap(bound, SUMMED_TRAITS)], 1)
    for trait in range(SUMMED_TRAITS):
        bound.weights[trait] = min(bound.weights[trait] * MAX_WEIGHT // heaviest, MAX_WEIGHT)
    return True
