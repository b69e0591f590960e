"""Amounts: numbers, dice, readings, sums and arithmetic."""

import re

from cards import limits
from cards.effects import vocabulary as words
from cards.effects.errors import EffectError
from cards.effects.grammar import keywords, names, people
from cards.effects.grammar.scanner import Scanner
from cards.effects.sizes import too_large
from cards.effects.terms import Figure, Operator, Trait
from cards.effects.tree import (
    Amount,
    Arithmetic,
    Column,
    Count,
    Dice,
    JobFigure,
    Named,
    Reading,
    Sum,
)
from cards.effects.wording import is_one_person
from cards.messages import phrase, say

_DICE = re.compile(r"(\d*)d(\d+)")
_ADDING = (Operator.ADD, Operator.SUBTRACT)
_MULTIPLYING = (Operator.MULTIPLY, Operator.DIVIDE)


def amount(text: Scanner) -> Amount:
    """A whole sum. Only its first number may be negative without parentheses."""
    left = _continue_product(text, signed_number(text) if text.word == "-" else factor(text))
    while True:
        column = text.column
        if (operator := _operator(text, _ADDING)) is None:
            return left
        left = text.placed(Arithmetic(operator, left, product(text)), column)


def product(text: Scanner) -> Amount:
    return _continue_product(text, factor(text))


def _continue_product(text: Scanner, left: Amount) -> Amount:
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


def factor(text: Scanner) -> Amount:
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
        own: Amount = text.dialect.amount(text)
        return text.placed(own, column)


def starts_with_literal(text: Scanner) -> bool:
    """Whether a number, dice, a column or a parenthesis comes next."""
    word = text.word
    return word.startswith(("(", "$")) or word[-1:].isdecimal() or text.sees(keywords.NUMBER_WORDS)


def _literal(text: Scanner) -> Amount | None:
    if dice := _DICE.fullmatch(text.word):
        text.at += 1
        return Dice(int(dice[1] or 1), int(dice[2]))
    if text.word[:1].isdecimal():
        return _number(text)
    if text.word.startswith("$"):
        return Column(names.column_name(text))
    return text.take(keywords.NUMBER_WORDS)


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


def of_the_agency(text: Scanner) -> Amount:
    """The first game's own amounts."""
    if (name := text.take(words.NAMES)) is not None:
        return Named(name)
    if (gauge := text.take(words.GAUGES)) is not None:
        return Reading(gauge)
    if text.skip(keywords.COUNT_OF):
        return Count(people.who(text, bare_pool=True))
    if (single := card_named(text)) is not None:
        reading = JobFigure(figure(text))
        text.source.name_card(reading, single)
        return reading
    if text.sees(words.FLAGS, keywords.OF):
        raise EffectError(
            text.column,
            say("A flag is yes or no, so it cannot be added up or ranked."),
            say('Use it in a filter, as in "count of everyone [injured]".'),
        )
    if people.starts_here(text, bare_pool=True):
        return _possessive(text)
    if (trait := text.take(words.TRAITS)) is not None:
        return _sum(text, trait)
    known = (words.GAUGES, words.NAMES, words.TRAITS, keywords.COUNT_OF)
    raise text.unexpected(
        phrase("an amount"),
        *known,
        hint=phrase('Write a number, dice such as "d6", or a sum such as "popularity of her".'),
    )


def _arguments(text: Scanner, function: Operator) -> Arithmetic:
    text.expect_mark("(")
    left = amount(text)
    text.expect_mark(",")
    right = amount(text)
    text.expect_mark(")")
    return Arithmetic(function, left, right)


def _sum(text: Scanner, trait: Trait) -> Sum:
    if not text.skip(keywords.OF):
        raise EffectError(
            text.column,
            say("It does not say whose value this is."),
            say('Name someone, as in "popularity of her".'),
        )
    return Sum(trait, people.who(text, bare_pool=True))


def _possessive(text: Scanner) -> Amount:
    """`her popularity`, `她的人气`, `全体的人气之和`, `研究生的人数`"""
    column = text.column
    who = people.who(text, bare_pool=True)
    text.skip(keywords.POSSESSIVE)
    if text.skip(keywords.HEAD_COUNT):
        return Count(who)
    trait = text.expect(words.TRAITS, phrase('a trait such as "popularity"'))
    if not text.skip(keywords.ADDED_UP) and not is_one_person(who):
        raise EffectError(
            column,
            say("This could mean the value of each person, or of all added up."),
            say('Write "popularity of everyone" for the sum, or test each with a filter.'),
        )
    return Sum(trait, who)


def card_named(text: Scanner) -> bool | None:
    """Pass `single` (True) or `job` (False)."""
    if text.skip(keywords.SINGLE):
        return True
    return False if text.skip(keywords.JOB) else None


def figure(text: Scanner) -> Figure:
    found = text.expect(words.FIGURES, phrase('a need, "limit", "reward" or "penalty"'))
    text.skip(keywords.NEED)
    return found


def turns(text: Scanner) -> Amount:
    """`2 turns`"""
    count = amount(text)
    text.expect(keywords.TURNS, phrase('the word "turns"'))
    return count
