"""Whom a clause is about, where it says 他 or 一位明星, or names nobody."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import is_dataclass, replace
from typing import Any, TypeVar

from cards.effects.errors import EffectError
from cards.effects.printed.readings import Forks
from cards.effects.printed.splitting import Gap, Item
from cards.effects.tree import Not, Operator, walk
from cards.showbiz.effects import tree
from cards.showbiz.effects.printed.clauses import Act, Someone, Subject
from cards.showbiz.effects.terms import Carrier, Flag, Group, Selection, Trait, Transfer
from cards.showbiz.effects.tree import SELF, SHE, Block, Condition, Stars, anyone_in
from cards.translation import say

Part = TypeVar("Part")
TARGET = Stars(Group.TARGET)
_IN_TEAM = tree.Is(Flag.IN_TEAM)
_TESTS_OF_GROUPS: dict[Group, tuple[Condition, ...]] = {
    Group.EVERYONE: (),
    Group.OTHERS: (Not(tree.Is(Flag.SELF)),),
    Group.TEAM: (_IN_TEAM,),
    Group.HELPERS: (_IN_TEAM, Not(tree.Is(Flag.ACTIVE))),
    Group.OUTSIDERS: (Not(_IN_TEAM),),
}


class Subjects:
    def __init__(self, carrier: Carrier, forks: Forks) -> None:
        self.carrier, self.forks = carrier, forks
        self.has_a_target = False  # that the text has yet to name
        self.terms: list[Condition] = []  # on which the event can be played
        self.may_pick = True  # which a standing modifier cannot
        self.named: Stars | None = None  # whom 他 stands for
        self.is_one = True  # whether that is one star
        self.subject: Stars | None = None  # of the clause before, in this sentence
        self.last_act: Act | None = None  # of that subject
        self.chooser: Stars | None = None

    @contextmanager
    def inside(self) -> Iterator[None]:
        """Stars who are picked within a block cannot be reached after it."""
        named, is_one, chooser = self.named, self.is_one, self.chooser
        yield
        if self.named is not named and self.named == SHE:
            self.named = self.subject = None
        elif self.named is named:
            self.is_one = is_one
        self.chooser = chooser

    def resolved(self, part: Part, column: int) -> Part:
        """`part`, with every 他 in it replaced."""
        found: Any = part
        if isinstance(found, tuple):
            found = tuple(self.resolved(one, column) for one in found)
        elif is_dataclass(found) and not isinstance(found, type):
            parts = {name: self.resolved(one, column) for name, one in vars(found).items()}
            found = replace(found, **parts)
            if isinstance(found, Stars) and found.group is Group.PICKED:
                if self.named is None or not self.is_one:
                    raise unclear(column)
                found = replace(self.named, tests=self.named.tests + found.tests)
        return found  # type: ignore[no-any-return]

    def tested(self, condition: Condition, column: int) -> Condition:
        """The one star whom a condition is about is the subject of what follows."""
        condition = self.resolved(condition, column)
        groups = (Stars(node.group) for node in walk(condition) if isinstance(node, Stars))
        if named := [who for who in dict.fromkeys(groups) if who.is_one]:
            others = [who for who in named if who != SELF]
            for who in (*others, named[0]):
                self.speak_of(who)
            self.named, self.last_act = None if others[1:] else self.named, Act(())
        return condition

    def speak_of(self, who: Stars, is_one: bool | None = None) -> None:
        if who != SELF and who != self.named:
            self.named, self.is_one = who, who.is_one if is_one is None else is_one
        self.subject, self.last_act = who, None

    def name(self, who: Stars | Someone, column: int) -> tuple[Block, Stars]:
        """Any step that picks them, and the way to name them after it."""
        if isinstance(who, Someone):
            return self._someone(who, column)
        if who == SHE:
            if self.named is None:
                raise unclear(column)
            self.speak_of(self.named)
            return (), self.named
        who = self._apart_from_the_named(self.resolved(who, column), column)
        if self.may_pick and (who.tests or who.rank):  # a step could change who they are
            return self._picked(tree.Pick(who), is_one=False)
        self.has_a_target &= who != TARGET
        self.speak_of(who)
        return (), who

    def _apart_from_the_named(self, who: Stars, column: int) -> Stars:
        """After someone has been named, 其他明星 may be all but her, and not all but you."""
        is_you = self.named == Stars(Group.ACTIVE) and self.carrier in (Carrier.TASK, Carrier.NEWS)
        if not self.named or is_you or not is_relative(who):
            return who
        if (self.carrier, self.named, who.group) != (Carrier.NEWS, SHE, Group.OTHERS):
            raise unclear(column)
        return replace(who, group=Group.EVERYONE, tests=(Not(tree.Is(Flag.PICKED)), *who.tests))

    def _someone(self, someone: Someone, column: int) -> tuple[Block, Stars]:
        among = self._apart_from_the_named(self.resolved(someone.among, column), column)
        if self.has_a_target and someone.count == 1 and someone.selection is not Selection.RANDOM:
            if tests := _TESTS_OF_GROUPS[among.group] + among.tests:
                self.terms.append(anyone_in(replace(TARGET, tests=tests)))
            return self.name(TARGET, column)
        how = someone.selection or (Selection.RANDOM if self.forks.doubt() else Selection.CHOSEN)
        return self._picked(tree.Pick(among, how, someone.count), someone.count == 1)

    def _picked(self, pick: tree.Pick, is_one: bool) -> tuple[Block, Stars]:
        self.named = None  # so that `inside` can tell the new "she" from the old
        self.speak_of(replace(SHE), is_one)
        return (pick,), SHE

    def of_act(self, act: Act, item: Item) -> tuple[Block, Stars]:
        if act.subject is not None:
            picks, who = self.name(act.subject, item.column)
        else:
            picks, who = (), self.unsaid(act, item)
            self.subject = who
        self.last_act = act
        return picks, who

    def unsaid(self, act: Act, item: Item) -> Stars:
        """The subject goes on through its sentence, but a card's own player is never far."""
        before, is_worn = self.subject, self.carrier in (Carrier.EQUIPMENT, Carrier.HOUSE_RULE)
        if self.chooser and before in (None, self.chooser):
            return self.chooser
        if before == SELF or (self.named and act.other is None and _names_another(act)):
            return SELF
        if before is not None:
            goes_on = item.gap <= Gap.COMMA and self.last_act is not None
            if goes_on and self.last_act and _is_gain(act):
                goes_on = not _changes_a_star(self.last_act)
            return before if _changes_a_star(act) or goes_on or not self.forks.doubt() else SELF
        if self.named and (_changes_a_star(act) or not _is_gain(act)):
            is_targets = self.named == TARGET and _changes_a_star(act)
            return self.named if is_targets or not self.forks.doubt() else SELF
        if is_worn or (self.carrier is Carrier.EVENT and not _changes_a_star(act)):
            return SELF
        if self.carrier is Carrier.TASK:
            return Stars(Group.TEAM if self.forks.doubt() else Group.ACTIVE)
        advice = say('Write, for example, "target", "everyone" or "top by score".')
        raise EffectError(item.column, say("It does not say to whom this happens."), advice)

    def of_choice(self, who: Subject, item: Item) -> tuple[Block, Stars]:
        if isinstance(who, Stars) and not who.is_one:  # each is "she" in turn, so needs no pick
            return (), self.resolved(who, item.column)
        return self.of_act(Act((), who), item)

    def choosing(self, who: Stars) -> None:
        self.chooser = tree.chooser_among(who)
        if self.chooser == SHE:
            self.named = None
        self.speak_of(replace(self.chooser), is_one=True)
        self.last_act = Act(())


def is_relative(who: Stars) -> bool:
    """Whether the language reckons them from the card's own player, as the words may not."""
    is_beside = who.group in (Group.OTHERS, Group.NEXT, Group.PREVIOUS)
    return is_beside or Not(tree.Is(Flag.SELF)) in who.tests


def _changes_a_star(act: Act) -> bool:
    """As an event does to its target, and unlike cards and points, which its player may get."""
    match act.steps:
        case (tree.Change(trait=trait), *_):
            return trait is not Trait.SCORE
        case (tree.ApplyVerb(), *_):
            return True
    return act.at is not None


def _is_gain(act: Act) -> bool:
    match act.steps:
        case (tree.Change(operator=Operator.SUBTRACT) | tree.Discard(), *_):
            return False
        case (tree.Move(transfer=transfer), *_):
            return transfer is Transfer.TAKE
    return True


def _names_another(act: Act) -> bool:
    return any(getattr(step, "other", None) == SHE for step in act.steps)


def unclear(column: int) -> EffectError:
    return EffectError(column, say("It is not clear whom this is about."), say("Name them again."))
