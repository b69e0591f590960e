"""Writes the shared nodes as effect text."""

import re
from typing import Any

from cards.effects import tree
from cards.effects import vocabulary as words
from cards.effects.characters import quoted
from cards.effects.lexicon import Lexicon, Meaning
from cards.effects.tree import Operator
from cards.translation import Language

_SIMPLE_NAME = re.compile(r"[a-z][a-z0-9_]*")
_PRECEDENCE = {Operator.ADD: 1, Operator.SUBTRACT: 1, Operator.MULTIPLY: 2, Operator.DIVIDE: 2}
_TIGHTEST = 3


class CommonWriter:
    def __init__(self, language: Language) -> None:
        self.language = language

    def either(self, english: str, chinese: str, *parts: str) -> str:
        return (chinese if self.language == "zh" else english).format(*parts)

    def join(self, *parts: str) -> str:
        return ("" if self.language == "zh" else " ").join(parts)

    def spell(self, lexicon: Lexicon[Meaning], meaning: Meaning) -> str:
        return lexicon.spell(meaning, self.language)

    def name(self, name: str) -> str:
        return name if _SIMPLE_NAME.fullmatch(name) else self.quoted(name)

    def quoted(self, name: str) -> str:
        text = quoted(name) or name
        return f"“{name}”" if self.language == "zh" and text.startswith('"') else text

    # Amounts

    def amount(self, amount: Any) -> str:
        match amount:
            case tree.ColumnValue(name):
                return "$" + self.name(name)
            case tree.Dice(count, sides):
                return f"d{sides}" if count == 1 else f"{count}d{sides}"
            case tree.Arithmetic():
                return self.arithmetic(amount)
        return str(amount)

    def arithmetic(self, amount: tree.Arithmetic) -> str:
        if amount.operator in words.FUNCTIONS.terms:
            function = self.spell(words.FUNCTIONS, amount.operator)
            return self.either(
                "{}({}, {})",
                "{}({}，{})",
                function,
                self.amount(amount.left),
                self.amount(amount.right),
            )
        precedence = _PRECEDENCE[amount.operator]
        left, right = (
            self.factor(amount.left, precedence),
            self.factor(amount.right, precedence + 1),
        )
        return self.join(left, self.spell(words.OPERATORS, amount.operator), right)

    def factor(self, amount: Any, precedence: int = _TIGHTEST) -> str:
        """In parentheses if it would otherwise come apart next to an operator."""
        if isinstance(amount, tree.Arithmetic):
            loose = _PRECEDENCE.get(amount.operator, _TIGHTEST) < precedence
        else:
            loose = isinstance(amount, int) and amount < 0
        return f"({self.amount(amount)})" if loose else self.amount(amount)

    def count(self, amount: Any) -> str:
        """In parentheses if it holds words, which could run into those around it."""
        if isinstance(amount, int | tree.Dice | tree.ColumnValue):
            return self.factor(amount)
        return f"({self.amount(amount)})"

    # Conditions

    def condition(self, condition: Any) -> str:
        match condition:
            case tree.Compare(relation, left, right):
                return self.join(
                    self.amount(left), self.spell(words.RELATIONS, relation), self.amount(right)
                )
            case tree.Not(inner):
                return self.either("not {}", "并非{}", self.clause(inner))
            case tree.And(left, right) | tree.Or(left, right):
                first = self.condition(left) if type(left) is type(condition) else self.clause(left)
                word = (
                    self.either("and", "且")
                    if isinstance(condition, tree.And)
                    else self.either("or", "或")
                )
                return self.join(first, word, self.clause(right))
        raise TypeError(condition)

    def clause(self, condition: Any) -> str:
        text = self.condition(condition)
        return f"({text})" if isinstance(condition, tree.And | tree.Or) else text

    # Steps

    def block(self, block: tuple[Any, ...]) -> str:
        return self.either("; ", "；").join(map(self.step, block))

    def braces(self, *parts: str) -> str:
        return self.join("{", self.join("", "|", "").join(parts), "}")

    def braced(self, block: tuple[Any, ...]) -> str:
        return self.braces(self.block(block))

    def step(self, step: Any) -> str:
        match step:
            case tree.If():
                return self.if_else(step)
            case tree.Roll(amount, rows):
                return self.either(
                    "roll {} {}", "掷{}{}", self.amount(amount), self.braces(*map(self.row, rows))
                )
        raise TypeError(step)

    def change(self, sign: Operator, amount: Any) -> str:
        return self.spell(words.SIGNS, sign) + self.factor(amount)

    def if_else(self, step: tree.If) -> str:
        text = self.either(
            "if {} {}", "如果{}{}", self.condition(step.condition), self.braced(step.then)
        )
        match step.otherwise:
            case ():
                return text
            case (tree.If() as chained,):
                otherwise = self.if_else(chained)
            case _:
                otherwise = self.braced(step.otherwise)
        return self.either("{} else {}", "{}否则{}", text, otherwise)

    def row(self, row: tree.RollRow) -> str:
        numbers = str(row.low) if row.low == row.high else f"{row.low}-{row.high}"
        return self.either("{}: {}", "{}：{}", numbers, self.block(row.block))
