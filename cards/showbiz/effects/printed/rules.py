"""Gives what a printed text says the shape of steps, or of a card's triggers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from cards.effects import tree as shared
from cards.effects.tree import walk
from cards.showbiz.effects import tree
from cards.showbiz.effects.standing import as_modifier
from cards.showbiz.effects.terms import Carrier, Flag, Group, Moment, Selection, Span
from cards.showbiz.effects.tree import ANYONE, SELF, SHE, Block, Stars, Trigger, Triggers, Uses

_IS_ACTIVE = tree.anyone_in(Stars(Group.SELF, (tree.Is(Flag.ACTIVE),)))


@dataclass(frozen=True)
class Rule:
    """A trigger that may not say whom it is about, or how long it lasts."""

    moment: Moment
    block: Block
    subject: Stars | None
    uses: Uses | None = None


class Shaper:
    def __init__(self, carrier: Carrier) -> None:
        self.carrier = carrier

    def steps(self, parts: Iterable[Any]) -> Block:
        return _without_idle_picks([self.for_this_turn(part) for part in parts])

    def for_this_turn(self, part: Any) -> Any:
        match part:
            case Rule():
                return tree.Lasting(Span.TURNS, self.triggers([part], ANYONE))
            case shared.If(condition, then, otherwise):
                return shared.If(condition, self.steps(then), self.steps(otherwise))
        return part

    def triggers(self, parts: Iterable[Any], unsaid: Stars) -> Triggers:
        """`unsaid` is whom a moment is about, if the words name nobody."""
        return tuple(trigger for part in parts for trigger in self._triggers(part, unsaid))

    def _triggers(self, part: Any, unsaid: Stars) -> Iterator[Trigger]:
        match part:
            case Rule(moment, block, subject, uses):
                yield Trigger(moment, block, subject or unsaid, uses)
            case shared.If(condition, then, otherwise) if _holds_a_rule(part):
                for test, branch in ((condition, then), (shared.Not(condition), otherwise)):
                    for trigger in self.triggers(branch, unsaid):
                        yield replace(trigger, block=(shared.If(test, trigger.block),))
            case _:
                yield as_modifier(part, unsaid, self.carrier)

    def house_rule(self, parts: Iterable[Any]) -> Triggers:
        """Every player has it, so what it says of nobody in particular is done by one of them."""
        triggers = []
        for part in parts:
            for trigger in self._triggers(part, SELF if speaks_to_you(part) else ANYONE):
                is_shared = not speaks_to_you(trigger)
                once = (shared.If(_IS_ACTIVE, trigger.block),)
                triggers.append(replace(trigger, block=once) if is_shared else trigger)
        return tuple(triggers)


def _holds_a_rule(part: object) -> bool:
    return any(isinstance(node, Rule) for node in walk(part))


def speaks_to_you(part: object) -> bool:
    yours = (Group.SELF, Group.OTHERS, Group.NEXT, Group.PREVIOUS)
    return any(isinstance(node, Stars) and node.group in yours for node in walk(part))


def _without_idle_picks(steps: list[Any]) -> Block:
    """Stars to whom just one step happens need not be picked."""
    for at in reversed(range(len(steps) - 1)):
        match steps[at : at + 2]:
            case [tree.Pick(who, Selection.ALL), step] if getattr(step, "stars", None) == SHE:
                uses = [node for node in walk(tuple(steps[at + 1 :])) if _is_she(node)]
                if len(uses) == 1:
                    steps[at : at + 2] = [replace(step, stars=who)]
    return tuple(steps)


def _is_she(node: object) -> bool:
    return node == tree.Is(Flag.PICKED) or (isinstance(node, Stars) and node.group is Group.PICKED)
