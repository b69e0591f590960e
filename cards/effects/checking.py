"""Checks the shared nodes, and an effect's size. `scope` is the game's own, and is passed along."""

from itertools import accumulate, pairwise
from typing import Any, NoReturn

from cards import limits
from cards.effects import tree
from cards.effects.characters import WORD, normal_tag, plain, quoted
from cards.effects.errors import TREE_DEPTH, EffectError, SourceMap, too_deep, too_large, too_long
from cards.effects.tree import Operator, children
from cards.effects.vocabulary import SIGNS
from cards.translation import phrase, say

_NESTING = dict.fromkeys("{[(", 1) | dict.fromkeys("}])", -1)


def looks_like_range(amount: tree.Arithmetic) -> bool:
    """Whoever types `draw 1-3 jobs` does not mean to draw -2."""
    match amount:
        case tree.Arithmetic(Operator.SUBTRACT, int(low), int(high)):
            return 0 <= low < high
    return False


def looks_like_fraction(amount: tree.Arithmetic) -> bool:
    """Whoever types `influence -1/2` does not mean to lose 0."""
    match amount:
        case tree.Arithmetic(Operator.DIVIDE, int(above), int(below)):
            return above % below != 0
    return False


class CommonChecker:
    """A plain number has no place of its own, so its errors are reported at its `owner`."""

    def __init__(self, source: SourceMap) -> None:
        self.source = source

    def refuse(self, node: object, cause: str, suggestion: str = "", **values: object) -> NoReturn:
        """`cause` and `suggestion` are phrases."""
        raise EffectError(
            self.source.column(node), say(cause, **values), suggestion and say(suggestion, **values)
        )

    def require_shape(self, node: object, holds: bool) -> None:
        """For errors that no text can have, but a tree built in Python might."""
        if not holds:
            self.refuse(node, phrase("This cannot be written as an effect: {part}"), part=node)

    def amount(self, amount: Any, scope: Any, owner: object) -> None:
        match amount:
            case int() if abs(amount) > limits.VALUE:
                raise too_large(self.source.column(owner))
            case tree.ColumnValue(name):
                self.name(name, amount)
            case tree.Dice():
                self.dice(amount)
            case tree.Arithmetic(operator, left, right):
                self.require_shape(amount, operator is not Operator.SET)
                self.amount(left, scope, amount)
                self.operand(operator, right, scope, amount)
                self.really_arithmetic(amount)

    def really_arithmetic(self, amount: tree.Arithmetic) -> None:
        if looks_like_range(amount):
            self.refuse(
                amount,
                phrase('"{left}-{right}" looks like a range, but would be a subtraction.'),
                phrase('For a number by chance, use dice, as in "d3". To test, use ">=" and "<=".'),
                left=amount.left,
                right=amount.right,
            )
        if looks_like_fraction(amount):
            self.refuse(
                amount,
                phrase('"{left}/{right}" looks like a fraction, but would be rounded down first.'),
                phrase('Divide last, as in "influence /2" or "influence = influence * 3 / 2".'),
                left=amount.left,
                right=amount.right,
            )

    def operand(self, operator: Operator, amount: Any, scope: Any, owner: object) -> None:
        if operator is Operator.DIVIDE and amount == 0:
            self.refuse(owner, phrase("This divides by 0."))
        self.amount(amount, scope, owner)

    def count(self, amount: Any, scope: Any, owner: object) -> None:
        if isinstance(amount, int) and amount < 0:
            self.refuse(owner, phrase("A count or a payment cannot be below 0."))
        self.amount(amount, scope, owner)

    def dice(self, dice: tree.Dice) -> None:
        if not (1 <= dice.count <= limits.DICE and 1 <= dice.sides <= limits.DIE_SIDES):
            self.refuse(
                dice,
                phrase("A roll has 1 to {dice} dice, of 1 to {sides} sides."),
                dice=limits.DICE,
                sides=limits.DIE_SIDES,
            )

    def name(self, name: str, node: object) -> None:
        if not name or name != normal_tag(name) or quoted(name) is None:
            self.refuse(
                node,
                phrase("This tag or column name is blank, or has characters that cannot be used."),
            )

    def condition(self, condition: Any, scope: Any) -> None:
        match condition:
            case tree.Compare(_, left, right):
                self.amount(left, scope, condition)
                self.amount(right, scope, condition)
            case tree.Not(inner):
                self.condition(inner, scope)
            case tree.And(left, right) | tree.Or(left, right):
                self.condition(left, scope)
                self.condition(right, scope)

    def block(self, block: tuple[Any, ...], scope: Any) -> None:
        self.require_shape(block, len(block) > 0)
        for step in block:
            self.step(step, scope)

    def step(self, step: Any, scope: Any) -> None:
        if isinstance(step, tree.If):
            self.if_else(step, scope)
        elif isinstance(step, tree.Roll):
            self.roll(step, scope, scope)

    def if_else(self, step: tree.If, scope: Any) -> None:
        self.condition(step.condition, scope)
        self.block(step.then, scope)
        if step.otherwise:
            self.block(step.otherwise, scope)

    def change(self, sign: Operator, amount: Any, scope: Any, step: object) -> None:
        self.require_shape(step, sign in SIGNS.terms)
        self.operand(sign, amount, scope, step)

    def roll(self, roll: tree.Roll, scope: Any, in_rows: Any) -> None:
        self.require_shape(roll, len(roll.rows) > 0)
        self.amount(roll.amount, scope, roll)
        for row in roll.rows:
            self.amount(row.low, scope, row)
            self.amount(row.high, scope, row)
            if row.low > row.high:
                self.refuse(
                    row, phrase("This row runs backwards."), phrase("Write the lower number first.")
                )
            self.block(row.block, in_rows)
        rows = sorted(roll.rows, key=lambda row: row.low)
        for earlier, row in pairwise(rows):
            if row.low <= earlier.high:
                self.refuse(row, phrase("Two rows hold {number}."), number=row.low)
        if isinstance(roll.amount, tree.Dice):
            self.covers_dice(roll, rows, roll.amount)

    def covers_dice(self, roll: tree.Roll, rows: list[tree.RollRow], dice: tree.Dice) -> None:
        lowest, highest = dice.count, dice.count * dice.sides
        for row in rows:
            if row.low < lowest or row.high > highest:
                self.refuse(
                    row,
                    phrase("These dice only roll {lowest} to {highest}."),
                    lowest=lowest,
                    highest=highest,
                )
        uncovered = lowest
        for row in rows:
            if row.low == uncovered:
                uncovered = row.high + 1
        if uncovered <= highest:
            self.refuse(
                roll,
                phrase("No row holds a roll of {number}."),
                phrase('If nothing happens then, add the row "{number}: nothing".'),
                number=uncovered,
            )


def check_depth(tree: tuple[object, ...], source: SourceMap) -> None:
    """Iterative, so that all later code can safely recurse over the tree."""
    level: list[object] = list(tree)
    for _ in range(TREE_DEPTH):
        level = [child for node in level for child in children(node)]
        if not level:
            return
    raise too_deep(source.column(level[0]))


def check_written_size(*texts: str) -> None:
    """Short forms grow when written in full, and whatever is written must be readable again."""
    for text in texts:
        if len(text) > limits.EFFECT_CHARACTERS:
            raise too_long(1)
        if sum(map(text.count, "{[(")) > limits.EFFECT_NESTING:
            nesting = accumulate(_NESTING.get(word, 0) for word in WORD.findall(plain(text)))
            if max(nesting) > limits.EFFECT_NESTING:
                raise too_deep(1)
