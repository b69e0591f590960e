"""Puts clauses together as tables of dice and as choices."""

import operator
from collections.abc import Callable
from itertools import groupby
from typing import Any

from cards.akb.effects import tree
from cards.akb.effects.printed import clauses
from cards.akb.effects.printed.clauses import Mark
from cards.akb.effects.printed.sentences import NOTHING, StepBuilder, pays
from cards.akb.effects.tree import Block, Step
from cards.effects.errors import EffectError
from cards.effects.printed.splitting import MARKERS, Gap, Item, Link
from cards.translation import say

_COMPUTED: dict[Any, Callable[[int, int], int]] = {
    "EQUAL": operator.eq,
    "UNEQUAL": operator.ne,
    "BELOW": operator.lt,
    "AT_MOST": operator.le,
    "ABOVE": operator.gt,
    "AT_LEAST": operator.ge,
    "MULTIPLY": operator.mul,
    "DIVIDE": operator.floordiv,
}


class BranchBuilder(StepBuilder):
    def add(self, item: Item, steps: list[Step]) -> None:
        match item.clause:
            case clauses.Roll(dice):
                steps += self._roll(dice)
            case clauses.Choice(count):
                steps.append(self._choice(count, item))
            case Mark.MAY:
                steps.append(self._may())
            case _:
                super().add(item, steps)

    # Dice

    def _roll(self, dice: tree.Dice) -> Block:
        is_braced = self.skip(Mark.OPEN)
        if not isinstance(self.next.clause, clauses.Row):
            return (tree.Remember(dice),)
        faces = range(dice.count, dice.count * dice.sides + 1)
        if len(faces) > 1_000:
            return (tree.Roll(dice, ()),)  # for the checker to refuse
        blocks: dict[int, Block] = {}
        while isinstance(row := self.next.clause, clauses.Row):
            item = self.take()
            held = [face for face in faces if _computed(row.condition, face)]
            if not held or blocks.keys() & held:
                cause = say("The dice cannot roll this, or an earlier row holds it too.")
                raise EffectError(item.column, cause)
            blocks |= dict.fromkeys(held, self.body())
        otherwise = self.body() if self.takes_else() else NOTHING
        if is_braced:
            self.close()
        runs = groupby(faces, lambda face: blocks.get(face, otherwise))
        rows = (tree.RollRow(min(held := list(run)), max(held), block) for block, run in runs)
        return (tree.Roll(dice, tuple(rows)),)

    # Choices

    def _may(self) -> tree.Choose:
        def is_optional() -> bool:
            is_next_thing = self.next.link is Link.THEN and self.next.gap <= Gap.COMMA
            return self.forks.reach() if is_next_thing and not is_a_deal else self.in_reach()

        is_a_deal = pays(self.next)
        if self.next.clause is Mark.OPEN:
            return tree.Choose((self.body(), NOTHING))
        with self.people.inside():
            steps = self.block(is_optional)
            if self.skip(Mark.IF_DONE):
                steps += self.block(self.in_reach)
        return tree.Choose((steps, self.body() if self.takes_else() else NOTHING))

    def _choice(self, count: int | None, head: Item) -> tree.Choose:
        is_braced = self.skip(Mark.OPEN)
        later = self.rest_of_sentence()[1:]
        following = self.items[self.at + len(later) + 1 :][:1]
        marked = [item for item in later + following if item.link in MARKERS]
        divider = max((item.gap for item in marked or later), default=Gap.NONE)

        def in_option() -> bool:
            item = self.next
            if is_braced or item.gap < divider:
                return True
            if not marked or item.gap is Gap.STOP:
                return False
            is_last = not any(one.link in MARKERS for one in self.rest_of_sentence())
            return not is_last or self.forks.reach()

        def another() -> bool:
            if marked or is_braced:
                return self.next.link in MARKERS
            return self.next.gap is divider and not self.ends_every_block()

        self.open_choices += 1
        options = [self.body(in_option)]
        while another():
            options.append(self.body(in_option))
        self.open_choices -= 1
        if is_braced:
            self.close()
        is_told = marked or count or divider is Gap.SEMICOLON
        if count not in (None, len(options)) or not is_told:
            cause = say("It is not clear where each option of this choice ends.")
            raise EffectError(head.column, cause, say('Divide the options with "|".'))
        return tree.Choose(tuple(options))


def _computed(part: Any, face: int) -> int:
    """Of a condition or an amount that holds only numbers and the roll."""
    if isinstance(part, int | tree.ReadGauge):
        return part if isinstance(part, int) else face
    left, right = _computed(part.left, face), _computed(part.right, face)
    if isinstance(part, tree.And | tree.Or):
        return (left and right) if isinstance(part, tree.And) else (left or right)
    sign = part.relation if isinstance(part, tree.Compare) else part.operator
    return _COMPUTED[sign.name](left, right)
