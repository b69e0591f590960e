"""Explains the shared nodes in plain words."""

from collections.abc import Iterable, Mapping
from typing import Any

from cards.effects import tree
from cards.effects import vocabulary as words
from cards.effects.lexicon import Lexicon, Meaning
from cards.effects.tree import Operator
from cards.translation import language, say


def read_back(lexicon: Lexicon[Meaning], meaning: Meaning, **values: object) -> str:
    return say(lexicon.terms[meaning].read_back, **values)


def word(lexicon: Lexicon[Meaning], meaning: Meaning) -> str:
    return lexicon.spell(meaning, language())


def plural_number(amount: Any) -> int:
    """For `say_plural`. Dice, columns and sums take the plural, as 0 does."""
    return amount if isinstance(amount, int) else 0


def grouped(text: str) -> str:
    return f"（{text}）" if language() == "zh" else f"({text})"


def both(left: str, right: str) -> str:
    return say("{left} and {right}", left=left, right=right)


def sentences(clauses: Iterable[str]) -> str:
    if language() == "zh":
        return "".join(f"{clause}。" for clause in clauses)
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses)


def _listed(clauses: Iterable[str]) -> str:
    return ("；" if language() == "zh" else "; ").join(clauses)


def bracketed(clauses: Iterable[str]) -> str:
    """Brackets show where the steps of a condition, an option or a trigger end."""
    return f"【{_listed(clauses)}】" if language() == "zh" else f"[{_listed(clauses)}]"


class CommonExplainer:
    def __init__(self, numbers: Mapping[str, int]) -> None:
        self.numbers = numbers

    def amount(self, amount: Any) -> str:
        match amount:
            case tree.ColumnValue(name):
                return say(
                    '{value} (column "{name}")', value=self.numbers.get(name, "?"), name=name
                )
            case tree.Dice(1, sides):
                return say("a roll of one {sides}-sided die", sides=sides)
            case tree.Dice(count, sides):
                return say("a roll of {count} {sides}-sided dice", count=count, sides=sides)
            case tree.Arithmetic(operator, left, right):
                lexicon = words.OPERATORS if operator in words.OPERATORS.terms else words.FUNCTIONS
                return grouped(
                    read_back(lexicon, operator, left=self.amount(left), right=self.amount(right))
                )
        return str(amount)

    def count(self, amount: Any) -> str:
        """An amount that stands where a sentence expects a bare number."""
        stands_alone = isinstance(amount, int | tree.ColumnValue | tree.Arithmetic)
        return self.amount(amount) if stands_alone else grouped(self.amount(amount))

    def condition(self, condition: Any) -> str:
        match condition:
            case tree.Compare(relation, left, right):
                return read_back(
                    words.RELATIONS, relation, left=self.amount(left), right=self.amount(right)
                )
            case tree.Not(inner):
                return say("it is not so that ({condition})", condition=self.condition(inner))
            case tree.And(left, right):
                return both(self.clause(left), self.clause(right))
            case tree.Or(left, right):
                return say("{left} or {right}", left=self.clause(left), right=self.clause(right))
        raise TypeError(condition)

    def clause(self, condition: Any) -> str:
        text = self.condition(condition)
        return grouped(text) if isinstance(condition, tree.And | tree.Or) else text

    def steps(self, block: tuple[Any, ...]) -> list[str]:
        return list(map(self.step, block))

    def block(self, block: tuple[Any, ...]) -> str:
        return bracketed(self.steps(block))

    def step(self, step: Any) -> str:
        match step:
            case tree.If():
                return self.if_else(step)
            case tree.Roll(amount, rows):
                return say(
                    "by {amount}: {rows}",
                    amount=self.amount(amount),
                    rows=_listed(map(self.row, rows)),
                )
        raise TypeError(step)

    def change(self, what: str, sign: Operator, amount: Any) -> str:
        return read_back(words.SIGNS, sign, what=what, amount=self.amount(amount))

    def if_else(self, step: tree.If) -> str:
        text = say(
            "if {condition}, then {steps}",
            condition=self.condition(step.condition),
            steps=self.block(step.then),
        )
        if not step.otherwise:
            return text
        return say("{first}, otherwise {steps}", first=text, steps=self.block(step.otherwise))

    def row(self, row: tree.RollRow) -> str:
        steps = self.block(row.block)
        if row.low == row.high:
            return say("on {number} {steps}", number=row.low, steps=steps)
        return say("on {low} to {high} {steps}", low=row.low, high=row.high, steps=steps)
