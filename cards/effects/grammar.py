"""The recursive-descent grammar that every game shares.

Each function reads one construct from a `Scanner`, and leaves to its `Dialect` what is a game's
own. In a condition, `not` binds tightest, then `and`, then `or`.
"""

import re
from collections.abc import Callable
from typing import TypeVar

from cards import limits
from cards.effects import vocabulary as words
from cards.effects.characters import QUOTES, normal_tag
from cards.effects.errors import EffectError, too_large
from cards.effects.scanner import END, Scanner
from cards.effects.tree import (
    And,
    Arithmetic,
    ColumnValue,
    Compare,
    Dice,
    If,
    Node,
    Not,
    Operator,
    Or,
    Relation,
    Roll,
    RollRow,
)
from cards.translation import phrase, say

_JOINERS = ("-", "_", "·", "・")
# With no spaces, these could be part of a tag or the start of what follows it.
_CONNECTIVES = ("且", "或", "则", "那么", "的话")
_DICE = re.compile(r"(\d*)d(\d+)")
_ADDING = (Operator.ADD, Operator.SUBTRACT)
_MULTIPLYING = (Operator.MULTIPLY, Operator.DIVIDE)
Item = TypeVar("Item")


# Tags and column names, which are the designer's own words


def tag(text: Scanner) -> str:
    """A quoted tag, or else everything up to the next space or punctuation mark."""
    first, column = text.at, text.column
    if _is_quoted(text.word):
        text.at += 1
        return normal_tag(text.typed(first, first)[1:-1])
    if not text.word[:1].isalnum():
        raise text.unexpected(phrase("a tag"))
    text.at += 1
    while text.touches_previous() and (text.word[:1].isalnum() or text.word in _JOINERS):
        text.at += 1
    if any(word in "".join(text.words[first : text.at]) for word in _CONNECTIVES):
        raise EffectError(
            column,
            say("It is not clear where this tag ends."),
            say("Put the tag in quotation marks."),
        )
    return normal_tag(text.typed(first, text.at - 1))


def column_name(text: Scanner) -> str:
    """The name in `$bonus` or `$"bonus"`."""
    name = text.typed(text.at, text.at)[1:]
    if not name:
        raise EffectError(
            text.column, say('"$" needs the header of a column straight after it, as in "$bonus".')
        )
    quoted = _is_quoted(text.word[1:])
    text.at += 1
    return normal_tag(name[1:-1] if quoted else name)


def _is_quoted(word: str) -> bool:
    return len(word) > 1 and word[0] in QUOTES


# Amounts


def amount(text: Scanner) -> Node:
    """A whole sum. Only its first number may be negative without parentheses."""
    left = _continue_product(text, signed_number(text) if text.word == "-" else factor(text))
    while True:
        column = text.column
        if (operator := _operator(text, _ADDING)) is None:
            return left
        left = text.placed(Arithmetic(operator, left, product(text)), column)


def product(text: Scanner) -> Node:
    return _continue_product(text, factor(text))


def _continue_product(text: Scanner, left: Node) -> Node:
    while True:
        column = text.column
        if (operator := _operator(text, _MULTIPLYING)) is None:
            return left
        left = text.placed(Arithmetic(operator, left, factor(text)), column)


def _operator(text: Scanner, allowed: tuple[Operator, ...]) -> Operator | None:
    start = text.at
    if (operator := text.take(words.OPERATORS)) in allowed:
        return operator
    text.at = start
    return None


def factor(text: Scanner) -> Node:
    """An amount with no arithmetic outside parentheses."""
    column = text.column
    with text:
        if text.skip_mark("("):
            inner = amount(text)
            text.expect_mark(")")
            return inner
        if (simple := _literal(text)) is not None:
            return text.placed(simple, column)
        if (function := text.take(words.FUNCTIONS)) is not None:
            return text.placed(_arguments(text, function), column)
        own = text.dialect.amount(text)
        return text.placed(own, column)


def starts_with_literal(text: Scanner) -> bool:
    """Whether a number, dice, a column or a parenthesis comes next."""
    word = text.word
    return word.startswith(("(", "$")) or word[-1:].isdecimal() or text.sees(words.NUMBER_WORDS)


def _literal(text: Scanner) -> int | Dice | ColumnValue | None:
    if dice := _DICE.fullmatch(text.word):
        text.at += 1
        return Dice(int(dice[1] or 1), int(dice[2]))
    if text.word[:1].isdecimal():
        return _number(text)
    if text.word.startswith("$"):
        return ColumnValue(column_name(text))
    return text.take(words.NUMBER_WORDS)


def signed_number(text: Scanner) -> int:
    return -_number(text) if text.skip_mark("-") else _number(text)


def _number(text: Scanner) -> int:
    whole, _, fraction = text.word.partition(".")
    if not whole.isdecimal():
        raise text.unexpected(phrase("a number in digits"))
    if fraction.strip("0"):
        raise EffectError(
            text.column,
            say("Effects use whole numbers only."),
            say('For a half, divide: "/2" rounds down.'),
        )
    if int(whole) > limits.VALUE:
        raise too_large(text.column)
    text.at += 1
    return int(whole)


def _arguments(text: Scanner, function: Operator) -> Arithmetic:
    text.expect_mark("(")
    left = amount(text)
    text.expect_mark(",")
    right = amount(text)
    text.expect_mark(")")
    return Arithmetic(function, left, right)


# Conditions


def relation(text: Scanner) -> Relation:
    return text.expect(words.RELATIONS, phrase('a comparison such as "=" or ">="'))


def condition(text: Scanner) -> Node:
    column = text.column
    found = _conjunction(text)
    while text.skip(words.OR):
        found = text.placed(Or(found, _conjunction(text)), column)
    return found


def _conjunction(text: Scanner) -> Node:
    column = text.column
    found = _clause(text)
    while text.skip(words.AND):
        found = text.placed(And(found, _clause(text)), column)
    return found


def _clause(text: Scanner) -> Node:
    text.skip_mark("\n")
    column = text.column
    with text:
        return text.placed(_unplaced_clause(text), column)


def _unplaced_clause(text: Scanner) -> Node:
    own = text.dialect.clause(text)
    if own is not None:
        return own
    if text.skip(words.NOT):
        return Not(_clause(text))
    if text.word == "(" and not _parenthesis_holds_amount(text):
        text.expect_mark("(")
        inner = condition(text)
        text.expect_mark(")")
        return inner
    return Compare(left=amount(text), relation=relation(text), right=amount(text))


def _parenthesis_holds_amount(text: Scanner) -> bool:
    """Tell `(a + b) > c` from `(A or B)` by what follows the closing parenthesis."""
    start, depth = text.at, 0
    while text.word and (depth or text.at == start):
        depth += (text.word == "(") - (text.word == ")")
        text.at += 1
    holds_amount = text.sees(words.OPERATORS) or text.sees(words.RELATIONS)
    text.at = start
    return holds_amount


# Steps


def change(text: Scanner) -> tuple[Operator, Node]:
    """A sign and an amount: `+2`, `*2`, `=0`."""
    if (set_change := text.take(words.SET_CHANGES)) is not None:
        return set_change
    if (sign := text.take(words.SIGNS)) is None:
        raise text.unexpected(
            phrase("a sign"), hint=phrase('Write "+2" to add, "-2" to take away, or "=2" to set.')
        )
    operand = _amount_after(sign, text)
    if text.sees(words.OPERATORS):
        raise EffectError(
            text.column,
            say("It is not clear how much of this the first sign applies to."),
            say('Use parentheses, as in "-(d6+1)", or two steps.'),
        )
    text.skip(words.POINTS)
    return sign, operand


def _amount_after(sign: Operator, text: Scanner) -> Node:
    """Read only as far as has one meaning: `-1+2` could add 1 or take away 3."""
    if sign is Operator.SET:
        return amount(text)
    if text.word in ("+", "-"):
        raise EffectError(
            text.column,
            say("Two signs follow each other."),
            say('Keep one, or use parentheses, as in "*(-1)".'),
        )
    if sign is Operator.ADD:
        return amount(text)
    return product(text) if sign is Operator.SUBTRACT else factor(text)


def gain_or_loss(text: Scanner) -> Operator | None:
    """Consume `gains` or `loses`, and return its sign."""
    sign = text.take(words.GAINS)
    if sign is Operator.SUBTRACT and text.word == "-":
        raise EffectError(
            text.column,
            say("To lose a negative amount would be to gain."),
            say("Leave out the minus sign."),
        )
    return sign


def listed(text: Scanner, read_one: Callable[[Scanner], Item]) -> tuple[Item, ...]:
    """One or more steps or triggers, up to whatever closes the list."""
    text.skip_separators()
    items = [read_one(text)]
    while True:
        separated = text.skip_separators() or text.words[text.at - 1] == "}"
        if text.word in (END, "}", "|") or (separated and _row_starts_here(text)):
            return tuple(items)
        if not separated:
            raise text.unexpected(phrase('";" before the next step'))
        items.append(read_one(text))


def block(text: Scanner) -> tuple[Node, ...]:
    return listed(text, step)


def braced(text: Scanner, read_inside: Callable[[Scanner], Item]) -> Item:
    while (
        text.skip_mark(":") or text.skip_mark(",") or text.skip_mark("\n") or text.skip(words.THEN)
    ):
        pass
    if not text.skip_mark("{"):
        raise text.unexpected(
            phrase("an opening brace"), hint=phrase("Put the steps that belong to it in braces.")
        )
    inside = read_inside(text)
    text.expect_mark("}")
    return inside


def step(text: Scanner) -> Node:
    column = text.column
    with text:
        if text.skip(words.IF):
            return text.placed(_if(text), column)
        if text.skip(words.ROLL):
            return text.placed(_roll(text), column)
        own = text.dialect.step(text)
        return text.placed(own, column)


def _if(text: Scanner) -> If:
    test, then = condition(text), braced(text, block)
    end = text.at
    text.skip_separators()
    if not text.skip(words.ELSE):
        text.at = end
        return If(test, then)
    return If(test, then, (step(text),) if text.sees(words.IF) else braced(text, block))


def _roll(text: Scanner) -> Roll:
    rolled = amount(text)
    return Roll(rolled, braced(text, lambda text: _rows(text, rolled)))


def _rows(text: Scanner, rolled: Node) -> tuple[RollRow, ...]:
    rows = [_row(text, rolled)]
    while text.skip_mark("|") or _row_starts_here(text):
        rows.append(_row(text, rolled))
    return tuple(rows)


def _row_starts_here(text: Scanner) -> bool:
    return text.word.isdecimal() and text.ahead(1) in (":", "-", "~", "+", "to", "至", "到")


def _row(text: Scanner, rolled: Node) -> RollRow:
    """`1-2: ...`, `6: ...`, `4+: ...`"""
    text.skip_separators()
    column = text.column
    low = high = signed_number(text)
    if text.skip(words.TO):
        high = signed_number(text)
    elif text.skip_mark("+"):
        high = max(low, rolled.count * rolled.sides) if isinstance(rolled, Dice) else limits.VALUE
    text.expect_mark(":")
    return text.placed(RollRow(low, high, block(text)), column)


def expect_end(scanner: Scanner) -> None:
    if scanner.word != END:
        cause = say('"{mark}" belongs to no open "choose", "roll" or brace.', mark=scanner.word)
        raise EffectError(scanner.column, cause)
