"""Whom 她, 她们, 该成员 or a missing subject stands for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, is_dataclass, replace
from typing import Any, TypeVar

from cards.akb.effects import tree
from cards.akb.effects.printed.clauses import SHE, THAT_PERSON, THEY, UNSAID
from cards.akb.effects.terms import Pool, Selection, Trait
from cards.akb.effects.tree import Who, flag_test
from cards.effects.errors import EffectError
from cards.translation import say

Part = TypeVar("Part")
_FIXED_TRAITS = (Trait.ERA, Trait.RARITY, Trait.TRAINEE, Trait.SELF)
_OTHERS = flag_test(Trait.PICKED, False)


class NeedsPickError(Exception):
    """People who were named earlier are spoken of again, so they have to be picked."""

    def __init__(self, column: int) -> None:
        self.column = column


@dataclass(eq=False)
class Mention:
    """People whom the text has named."""

    column: int
    who: Who | None = None  # None if no step can reach them, as with a card just drawn
    several: bool = False
    in_focus: bool = False  # picked in so many words, so that a pronoun means nobody earlier
    fixed: bool = False  # naming them again gives the same people
    has_left: bool = False


def is_fixed(who: Who) -> bool:
    tests = (test for test in who.tests if isinstance(test, tree.TraitTest))
    return who.selection is Selection.ALL and all(test.trait in _FIXED_TRAITS for test in tests)


class Pronouns:
    def __init__(self, in_skill: bool, doubt: Callable[[], bool]) -> None:
        """`doubt` is called where there are two readings, and says whether to take the second."""
        self.owner = Mention(0, Who(pool=Pool.SELF)) if in_skill else None
        self.mentions = [self.owner] if self.owner else []
        self.picked = self.owner  # whom the effect language calls "she" here
        self.subject: Mention | None = None  # of the last clause of this sentence
        self._doubt = doubt

    @contextmanager
    def inside(self) -> Iterator[None]:
        """People who are named within a block cannot be reached after it."""
        count, picked, subject = len(self.mentions), self.picked, self.subject
        yield
        for mention in self.mentions[count:]:
            mention.in_focus, mention.who = False, mention.who if mention.fixed else None
        self.picked, self.subject = picked, subject

    def name(self, mention: Mention, picked: bool = False) -> None:
        self.mentions.append(mention)
        self.subject = mention if mention.who else self.subject
        self.picked = mention if picked else self.picked

    def as_subject(self, pronoun: Who, column: int, changed: bool = True) -> Who:
        if pronoun.pool is Pool.SELF:
            self.subject = self.owner
            return pronoun
        self.subject = self._meant(pronoun, column, changed and pronoun != THAT_PERSON)
        if self.subject is None:
            self.name(Mention(column, SHE), picked=True)
        return self._standing_for(pronoun, self.subject, column)

    def resolved(self, part: Part, column: int) -> Part:
        """`part`, with every pronoun in it replaced."""
        found: Any = part
        if isinstance(found, tuple):
            found = tuple(self.resolved(one, column) for one in found)
        elif isinstance(found, Who) and found.pool is Pool.PICKED:
            pronoun = found if found.selection is Selection.ALL else THEY
            found = self._standing_for(found, self._meant(pronoun, column), column)
        elif found == _OTHERS:
            meant = self._standing_for(SHE, self._meant(SHE, column), column)
            is_owner = meant.pool is Pool.SELF or (self.owner and self.picked is self.owner)
            if meant.pool not in (Pool.SELF, Pool.PICKED):
                raise unclear(column)
            found = flag_test(Trait.SELF, False) if is_owner else found
        elif is_dataclass(found) and not isinstance(found, type):
            parts = {name: self.resolved(one, column) for name, one in vars(found).items()}
            found = found if parts == vars(found) else replace(found, **parts)
        return found  # type: ignore[no-any-return]

    def _meant(self, pronoun: Who, column: int, changed: bool = False) -> Mention | None:
        if pronoun.count == UNSAID.count and self.subject:
            return self.subject
        known = [one for one in self.mentions if not (changed and one.has_left)]
        if pronoun.count == UNSAID.count and not known:
            advice = say('Write, for example, "everyone", "random 1" or "top 1 by popularity".')
            raise EffectError(column, say("It does not say to whom this happens."), advice)
        several = pronoun.count == THEY.count
        is_any = pronoun.count == UNSAID.count
        fitting = [one for one in known if one.several == several or one.in_focus or is_any]
        if not fitting:
            if known:
                raise unclear(column)
            return None  # the checker says that nobody is picked
        *earlier, last = fitting
        is_clear = last.in_focus or pronoun.count == THAT_PERSON.count or not earlier
        return last if is_clear or not self._doubt() else earlier[-1]

    def _standing_for(self, pronoun: Who, mention: Mention | None, column: int) -> Who:
        if pronoun.selection is Selection.ALL:
            pronoun = replace(pronoun, count=0)
        if mention is None or mention is self.picked:
            return pronoun
        if mention.who is None:
            raise unclear(column)
        if mention.fixed or mention is self.owner:
            return replace(pronoun, pool=mention.who.pool, tests=mention.who.tests + pronoun.tests)
        raise NeedsPickError(mention.column)


def unclear(column: int) -> EffectError:
    return EffectError(
        column,
        say("It is not clear whom this is about."),
        say('Name them again, or write "self" for the owner of a skill.'),
    )
