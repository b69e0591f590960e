"""A5 and A6: whether a team meets the needs of the job or single being settled.

Needs and sums have a lane for each trait, from sing to popularity.
"""

from typing import NamedTuple

from cards.akb.effects.terms import Figure, Trait
from simulator.akb.box import NO_LIMIT
from simulator.akb.card_features import ANY_TRAIT
from simulator.akb.effects import counting
from simulator.akb.state import SUMMED_TRAITS, Scratch, Settling, View
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import pop_first, size_of
from simulator.jit.control import either, unlikely
from simulator.jit.lanes import Lanes, broadcast, greater_mask, lane, load, masked, maximum, of_six
from simulator.jit.records import IntGrid, Ints
from simulator.places import PLACES, highest, total

ABILITIES = (1 << Trait.LOOKS) - 1  # sing, dance, act and variety, which wild looks may make up
NEEDS = (1 << Figure.LIMIT) - 1


class Sums(NamedTuple):
    traits: Lanes
    wild: int


class Needs(NamedTuple):
    traits: Lanes
    head_limit: int
    wild_looks: int  # 1 if the best looks make up a shortfall, else 0


@inlined
def needs_on(view: View, figures: Ints, settling: int) -> Needs:
    may_be_wild = (settling == Settling.JOB) | view.box.rules.single_wild_looks
    return Needs(
        masked(NEEDS, load(figures, 0)),
        either(figures[Figure.LIMIT] == NO_LIMIT, PLACES, figures[Figure.LIMIT]),
        either(may_be_wild & (figures[Figure.LOOKS] == 0), 1, 0),
    )


@inlined
def needs_of(view: View, scratch: Scratch) -> Needs:
    return needs_on(view, view.offers[scratch.offer].figures, scratch.settling)


@inlined
def traits_at(traits: IntGrid, place: int) -> Lanes:
    return of_six(
        traits[Trait.SING, place],
        traits[Trait.DANCE, place],
        traits[Trait.ACT, place],
        traits[Trait.VARIETY, place],
        traits[Trait.LOOKS, place],
        traits[Trait.POPULARITY, place],
    )


@inlined
def with_person(sums: Sums, traits: IntGrid, place: int) -> Sums:
    return Sums(sums.traits + traits_at(traits, place), max(sums.wild, traits[Trait.LOOKS, place]))


@inlined
def sums_of(traits: IntGrid, team: int) -> Sums:
    sums = Sums(broadcast(0), 0)
    while team:
        place, team = pop_first(team)
        sums = with_person(sums, traits, place)
    return sums


@inlined
def lacking(needs: Needs, sums: Sums) -> Lanes:
    return maximum(needs.traits - sums.traits, broadcast(0))


@inlined
def needs_missed(needs: Needs, sums: Sums) -> int:
    """The set of needs that are not met, once wild looks have made up what they can."""
    lack, missed = lacking(needs, sums), greater_mask(needs.traits, sums.traits)
    abilities = (
        lane(lack, Trait.SING)
        + lane(lack, Trait.DANCE)
        + lane(lack, Trait.ACT)
        + lane(lack, Trait.VARIETY)
    )
    return either(abilities > needs.wild_looks * sums.wild, missed, missed & ~ABILITIES)


@kernel
def skills_change_sums(view: View) -> bool:
    return view.affected_traits != 0


@inlined
def skills_could_matter(view: View, missed: int) -> bool:
    """Whether skills could change the result that the plain sums give."""
    helped = view.affected_traits
    if helped & missed & ABILITIES:  # help with one ability frees wild looks for the others
        helped |= ABILITIES
    return helped == ANY_TRAIT or (missed != 0 and missed & ~helped == 0)


@inlined
def meets(view: View, scratch: Scratch, needs: Needs, team: int, plain: Sums) -> bool:
    """Whether the team meets the needs, once skills and lasting rules change its `plain` sums."""
    missed = needs_missed(needs, plain)
    if unlikely(skills_change_sums(view) and skills_could_matter(view, missed)):
        missed = missed_with_skills(view, scratch, needs, team, missed)
    return missed == 0


@not_inlined
def missed_with_skills(view: View, scratch: Scratch, needs: Needs, team: int, plainly: int) -> int:
    if not counting.count_team(view, scratch, team):
        return plainly
    if scratch.unmet:
        return NEEDS
    looks = scratch.counted[Trait.LOOKS]
    wild = highest(looks, team & ~scratch.wild) + total(looks, scratch.wild)
    return needs_missed(needs, Sums(sums_of(scratch.counted, team).traits, wild))


@inlined
def qualifies(view: View, scratch: Scratch, team: int) -> bool:
    if not team:
        return False
    needs = needs_of(view, scratch)
    is_within_limit = size_of(team) <= needs.head_limit
    return is_within_limit and meets(view, scratch, needs, team, sums_of(view.agency.traits, team))


@not_inlined
def write_sums(view: View, scratch: Scratch, to: Ints, start: int) -> None:
    """The sums of the team that was sent, as skills and lasting rules change them."""
    team = view.agency.team
    has_skills = team != 0 and counting.count_team(view, scratch, team)
    values = scratch.counted if has_skills else view.agency.traits
    for trait in range(SUMMED_TRAITS):
        to[start + trait] = total(values[trait], team)
