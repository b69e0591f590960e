"""What reading, writing and explaining all need to know about a tree's wording."""

from cards.effects.terms import Gauge, Moment, Pool, Relation, Selection, Trait, Verb
from cards.effects.tree import (
    Befall,
    Comparison,
    Condition,
    Count,
    Opponent,
    Reading,
    TagTest,
    TraitTest,
    Who,
)
from cards.effects.walking import walk

SINGLE_MOMENTS = frozenset({Moment.SINGLE_IS_SET, Moment.SINGLE_SUCCEEDS, Moment.SINGLE_FAILS})
JOB_MOMENTS = frozenset(
    {
        Moment.JOB_IS_DRAWN,
        Moment.JOB_SUCCEEDS,
        Moment.JOB_FAILS,
        Moment.PENALTY_IS_DUE,
        Moment.TAKES_SPOTLIGHT,
    }
)


def is_flag(trait: Trait) -> bool:
    return trait >= Trait.INJURED


def is_personal(moment: Moment) -> bool:
    return moment >= Moment.JOINS


def is_pronoun(who: Who) -> bool:
    """Whether this is `self` or `she`, with or without a filter."""
    return who.selection is Selection.ALL and who.pool in (Pool.SELF, Pool.PICKED)


def is_one_person(who: Who) -> bool:
    return is_pronoun(who) or who.count == 1


def flag_test(flag: Trait, wanted: bool) -> TraitTest:
    return TraitTest(flag, Relation.EQUAL, int(wanted))


def tests_a_flag(test: TraitTest | TagTest) -> bool:
    return isinstance(test, TraitTest) and is_flag(test.trait)


def anyone_in(who: Who) -> Comparison:
    """`any WHO`"""
    return Comparison(Relation.ABOVE, Count(who), 0)


def asked_about(condition: Condition) -> Who | None:
    """The WHO of `any WHO`, if that is what the condition says."""
    match condition:
        case Comparison(Relation.ABOVE, Count(who), 0):
            return who
    return None


def names_the_opponent(script: object) -> bool:
    for node in walk(script):
        match node:
            case Opponent() | Reading(Gauge.OPPONENTS_INFLUENCE) | Befall(verb=Verb.CHANGE_SIDES):
                return True
    return False
