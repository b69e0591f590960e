"""A5 and A6: whether a team meets the needs of the job or single being settled."""

from typing import NamedTuple

from cards.akb.effects.terms import Figure, Trait
from simulator.akb.box import NO_LIMIT
from simulator.akb.card_features import ANY_TRAIT
from simulator.akb.effects import counting
from simulator.akb.state import Scratch, Settling, View
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import size_of
from simulator.jit.records import IntGrid, Ints
from simulator.places import PLACES, highest, total


class Sums(NamedTuple):
    sing: int
    dance: int
    act: int
    variety: int
    looks: int
    popularity: int
    wild: int


class Needs(NamedTuple):
    sing: int
    dance: int
    act: int
    variety: int
    looks: int
    popularity: int
    head_limit: int
    wild_looks: int  # 1 if the best looks make up a shortfall, else 0


@kernel
def needs_on(view: View, figures: Ints, settling: int) -> Needs:
    may_be_wild = settling == Settling.JOB or view.box.rules.single_wild_looks
    # Adding 0 widens to 64 bits, as a tuple's fields must be.
    return Needs(
        figures[Figure.SING] + 0,
        figures[Figure.DANCE] + 0,
        figures[Figure.ACT] + 0,
        figures[Figure.VARIETY] + 0,
        figures[Figure.LOOKS] + 0,
        figures[Figure.POPULARITY] + 0,
        PLACES if figures[Figure.LIMIT] == NO_LIMIT else figures[Figure.LIMIT],
        1 if may_be_wild and figures[Figure.LOOKS] == 0 else 0,
    )


@kernel
def needs_of(view: View, scratch: Scratch) -> Needs:
    return needs_on(view, view.offers[scratch.offer].figures, scratch.settling)


@inlined
def sums_of(traits: IntGrid, team: int, wild_by_skill: int) -> Sums:
    looks = traits[Trait.LOOKS]
    return Sums(
        total(traits[Trait.SING], team),
        total(traits[Trait.DANCE], team),
        total(traits[Trait.ACT], team),
        total(traits[Trait.VARIETY], team),
        total(looks, team),
        total(traits[Trait.POPULARITY], team),
        highest(looks, team & ~wild_by_skill) + total(looks, wild_by_skill),
    )


@kernel
def with_person(sums: Sums, traits: IntGrid, place: int) -> Sums:
    return Sums(
        sums.sing + traits[Trait.SING, place],
        sums.dance + traits[Trait.DANCE, place],
        sums.act + traits[Trait.ACT, place],
        sums.variety + traits[Trait.VARIETY, place],
        sums.looks + traits[Trait.LOOKS, place],
        sums.popularity + traits[Trait.POPULARITY, place],
        max(sums.wild, traits[Trait.LOOKS, place]),
    )


@kernel
def missing_abilities(needs: Needs, sums: Sums) -> int:
    """The total shortfall in sing, dance, act and variety, which wild looks may make up."""
    return (
        max(needs.sing - sums.sing, 0)
        + max(needs.dance - sums.dance, 0)
        + max(needs.act - sums.act, 0)
        + max(needs.variety - sums.variety, 0)
    )


@kernel
def shortfall(needs: Needs, sums: Sums) -> int:
    """How far the sums fall short of the needs, after wild looks."""
    return (
        max(missing_abilities(needs, sums) - needs.wild_looks * sums.wild, 0)
        + max(needs.looks - sums.looks, 0)
        + max(needs.popularity - sums.popularity, 0)
    )


@kernel
def skills_change_sums(view: View) -> bool:
    return view.affected_traits != 0


@inlined
def needs_missed(needs: Needs, sums: Sums) -> tuple[int, int]:
    """The unmet needs, as two sets: abilities that wild looks cannot cover, and the other two."""
    abilities = (
        (sums.sing < needs.sing) << Trait.SING
        | (sums.dance < needs.dance) << Trait.DANCE
        | (sums.act < needs.act) << Trait.ACT
        | (sums.variety < needs.variety) << Trait.VARIETY
    )
    is_short = missing_abilities(needs, sums) > needs.wild_looks * sums.wild
    looks = (sums.looks < needs.looks) << Trait.LOOKS
    return abilities * is_short, looks | (sums.popularity < needs.popularity) << Trait.POPULARITY


@inlined
def skills_could_matter(view: View, needs: Needs, plain: Sums) -> bool:
    """Whether skills could change the result that the plain sums give."""
    abilities, others = needs_missed(needs, plain)
    can_help = (
        abilities == 0 or abilities & view.affected_traits != 0
    ) and others & ~view.affected_traits == 0
    return view.affected_traits == ANY_TRAIT or (abilities | others != 0 and can_help)


@inlined
def meets(view: View, scratch: Scratch, needs: Needs, team: int, plain: Sums) -> bool:
    """Whether the team meets the needs, once skills and lasting rules change its `plain` sums."""
    if skills_change_sums(view) and skills_could_matter(view, needs, plain):
        return shortfall(needs, counted_sums(view, scratch, team, plain)) == 0
    return shortfall(needs, plain) == 0


@not_inlined
def counted_sums(view: View, scratch: Scratch, team: int, plain: Sums) -> Sums:
    if counting.count_team(view, scratch, team):
        return sums_of(scratch.counted, team, scratch.wild)
    return plain


@kernel
def qualifies(view: View, scratch: Scratch, team: int) -> bool:
    needs = needs_of(view, scratch)
    if not 0 < size_of(team) <= needs.head_limit:
        return False
    return meets(view, scratch, needs, team, sums_of(view.agency.traits, team, 0))
