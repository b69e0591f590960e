"""The people in play whom a WHO names, as a set of places. Each test is a few vector operations.

Graduates, and those who were picked and may have left, have no places: groups.py lists them.
"""

from cards import limits
from cards.akb.effects.terms import Pool
from simulator.akb import dice
from simulator.akb.effects import traits
from simulator.akb.state import Scratch, View
from simulator.arithmetic import LESS, MORE, SAME
from simulator.jit import inlined, not_inlined
from simulator.jit.bits import bit, pop_first, shift_up, size_of
from simulator.jit.lanes import WIDTH, broadcast, greater_mask, masked, store, sum_across
from simulator.places import first_few, leaders, reaches

ABOVE_ANY_TRAIT = 8 * limits.VALUE  # keeps a standing above 0, even by the total of five attributes


@inlined
def is_in_play(pool: int) -> bool:
    return pool <= Pool.PEOPLE or pool == Pool.TEAM


@inlined
def of_pool(view: View, scratch: Scratch, pool: int) -> int:
    agency = view.agency
    if pool == Pool.TEAM:
        return traits.team_in_question(view, scratch)
    return agency.members * (pool != Pool.TRAINEES) | agency.trainees * (pool != Pool.MEMBERS)


@inlined
def comparing(
    view: View, scratch: Scratch, people: int, trait: int, orderings: int, number: int
) -> int:
    """Those whose trait stands to `number` in one of the `orderings`."""
    less = more = start = 0
    while reaches(people, start):
        values = traits.at_places(view, scratch, trait, start)
        less |= shift_up(greater_mask(broadcast(number), values), start)
        more |= shift_up(greater_mask(values, broadcast(number)), start)
        start += WIDTH
    passing = less * (orderings & LESS != 0) | more * (orderings & MORE != 0)
    return people & (passing | ~(less | more) * (orderings & SAME != 0))


@not_inlined
def tagged(view: View, people: int, tag: int) -> int:
    found = 0
    while people:
        place, people = pop_first(people)
        if traits.has_tag(view.box.people[view.agency.person[place]].tags, tag):
            found |= bit(place)
    return found


@inlined
def total(view: View, scratch: Scratch, people: int, trait: int) -> int:
    result = start = 0
    while reaches(people, start):
        result += sum_across(masked(people >> start, traits.at_places(view, scratch, trait, start)))
        start += WIDTH
    return result


@inlined
def best_few(
    view: View, scratch: Scratch, people: int, count: int, trait: int, sign: int, key: int
) -> int:
    """The `count` whose trait, times `sign`, is highest. `key` breaks ties."""
    start = 0
    while reaches(people, start):
        values = traits.at_places(view, scratch, trait, start)
        store(scratch.standing, start, values * broadcast(sign) + broadcast(ABOVE_ANY_TRAIT))
        start += WIDTH
    best = 0
    while count > 0:
        tied = leaders(scratch.standing, people)
        if size_of(tied) > count:
            return best | by_lot(view, scratch, tied, count, key)
        best, people, count = best | tied, people ^ tied, count - size_of(tied)
    return best


@inlined
def by_lot(view: View, scratch: Scratch, tied: int, count: int, key: int) -> int:
    """`count` of those who tie. Without dice, the first of them."""
    if not scratch.has_dice:
        return first_few(tied, count)
    rest = tied
    for _ in range(count):
        rest ^= bit(dice.pick_at_random(view, key, rest))
    return tied ^ rest
