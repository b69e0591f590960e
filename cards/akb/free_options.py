"""Finds the options of a choice that are empty, or can be, and so let the player off for free."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from cards.akb.effects import tree
from cards.akb.effects.terms import Command, Pool, Selection, Trait, Verb
from cards.akb.effects.tree import Block, Step, Who
from cards.akb.pack import Member
from cards.effects.tree import Operator, Relation, children, walk

_HARMFUL_VERBS = (Verb.GRADUATE, Verb.TRANSFER, Verb.INJURE, Verb.CHANGE_SIDES)
_OFTEN_EMPTY = (Pool.TRAINEES, Pool.GRADUATES)


def free_options(
    script: Sequence[object], numbers: Mapping[str, int], members: Sequence[Member]
) -> Iterator[tuple[int, bool]]:
    """Each one's number in its choice, and whether it is always empty or only with nobody to hit.

    Only a choice among evils counts: doing nothing is a fair alternative to a bargain.
    """
    for choice, present in _choices(script, _common_kinds(members)):
        acts = [[s for s in option if not _is_idle(s, numbers)] for option in choice.options]
        if not any(acts) or not all(_harms(step, numbers) for steps in acts for step in steps):
            continue
        for number, (option, steps) in enumerate(zip(choice.options, acts, strict=True), 1):
            if all(_may_hit_nobody(step, option, present) for step in steps):
                yield number, not steps


def _common_kinds(members: Sequence[Member]) -> tuple[Who, ...]:
    """A roster is seldom without a rarity that a third of the members have."""
    counts = Counter(member.rarity for member in members)
    return tuple(
        Who(tests=(tree.TraitTest(Trait.RARITY, Relation.EQUAL, tree.NamedNumber(rarity)),))
        for rarity, count in counts.items()
        if 3 * count >= len(members)
    )


def _choices(
    nodes: Sequence[object], present: tuple[Who, ...]
) -> Iterator[tuple[tree.Choose, tuple[Who, ...]]]:
    """With the people who can be taken to be there, as when a condition has counted them."""
    for node in nodes:
        if isinstance(node, tree.Choose):
            yield node, present
        tested = walk(node.condition) if isinstance(node, tree.If) else ()
        counted = tuple(one.who for one in tested if isinstance(one, tree.Count))
        yield from _choices(children(node), present + counted)


def _value(amount: tree.Amount, numbers: Mapping[str, int]) -> int | None:
    if isinstance(amount, tree.ColumnValue):
        return numbers.get(amount.name)
    return amount if isinstance(amount, int) else None


def _is_idle(step: Step, numbers: Mapping[str, int]) -> bool:
    match step:
        case tree.ChangeInfluence() | tree.ChangeTrait():
            adds = step.operator in (Operator.ADD, Operator.SUBTRACT)
            return adds and _value(step.amount, numbers) == 0
        case tree.Pay(amount):
            return _value(amount, numbers) == 0
    return isinstance(step, tree.Pick | tree.Remember | tree.CountCards) or step == tree.Do(
        Command.NOTHING
    )


def _harms(step: Step, numbers: Mapping[str, int]) -> bool:
    match step:
        case tree.ChangeInfluence() | tree.ChangeTrait() if step.operator is not Operator.SET:
            raises = step.operator in (Operator.ADD, Operator.MULTIPLY)
            raises ^= (_value(step.amount, numbers) or 0) < 0
            return raises == (isinstance(step, tree.ChangeTrait) and step.trait is Trait.FATIGUE)
        case tree.ApplyVerb(verb=verb):
            return verb in _HARMFUL_VERBS
    return isinstance(step, tree.Pay | tree.Bench)


def _may_hit_nobody(step: Step, option: Block, present: tuple[Who, ...]) -> bool:
    if not isinstance(step, tree.ChangeTrait | tree.ApplyVerb | tree.Bench):
        return False
    who = step.who
    if who == Who(pool=Pool.PICKED):
        who = next((one.who for one in option if isinstance(one, tree.Pick)), who)
    if who.selection is Selection.UP_TO:
        return True
    is_counted = any((one.pool, one.tests) == (who.pool, who.tests) for one in present)
    return (bool(who.tests) or who.pool in _OFTEN_EMPTY) and not is_counted
