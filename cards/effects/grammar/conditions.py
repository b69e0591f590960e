"""Conditions. `not` binds tightest, then `and`, then `or`."""

from cards.effects import vocabulary as words
from cards.effects.grammar import amounts, keywords, names, people
from cards.effects.grammar.scanner import Scanner
from cards.effects.terms import Pool
from cards.effects.tree import And, Comparison, Condition, Not, OnSingle, Or, Tagged, Who
from cards.effects.wording import anyone_in


def condition(text: Scanner) -> Condition:
    column = text.column
    found = _conjunction(text)
    while text.skip(keywords.OR):
        found = text.placed(Or(found, _conjunction(text)), column)
    return found


def _conjunction(text: Scanner) -> Condition:
    column = text.column
    found = _clause(text)
    while text.skip(keywords.AND):
        found = text.placed(And(found, _clause(text)), column)
    return found


def _clause(text: Scanner) -> Condition:
    text.skip_mark("\n")
    column = text.column
    with text:
        return text.placed(_unplaced_clause(text), column)


def _unplaced_clause(text: Scanner) -> Condition:
    own: Condition | None = text.dialect.clause(text)
    if own is not None:
        return own
    if text.skip(keywords.NOT):
        return Not(_clause(text))
    if text.word == "(" and not _parenthesis_holds_amount(text):
        text.expect_mark("(")
        inner = condition(text)
        text.expect_mark(")")
        return inner
    return Comparison(
        left=amounts.amount(text), relation=people.relation(text), right=amounts.amount(text)
    )


def of_the_agency(text: Scanner) -> Condition | None:
    """The first game's own clauses."""
    if text.skip(keywords.NO):
        return Not(anyone_in(people.who(text, bare_pool=True)))
    if text.skip(keywords.ANY):
        return anyone_in(people.who(text, bare_pool=True))
    if text.skip(keywords.ON_SINGLE):
        return OnSingle()
    if (deck := text.take(keywords.TAGGED)) is not None:
        return Tagged(deck, names.tag(text))
    return _about_her(text)


def _parenthesis_holds_amount(text: Scanner) -> bool:
    """Tell `(a + b) > c` from `(A or B)` by what follows the closing parenthesis."""
    start, depth = text.at, 0
    while text.word and (depth or text.at == start):
        depth += (text.word == "(") - (text.word == ")")
        text.at += 1
    holds_amount = text.sees(words.OPERATORS) or text.sees(words.RELATIONS)
    text.at = start
    return holds_amount


def _about_her(text: Scanner) -> Condition | None:
    """`self is in team`, `she is not gold`"""
    start, column = text.at, text.column
    pool = text.take(words.WHOLE_POOLS)
    if pool in (Pool.SELF, Pool.PICKED) and (test := people.short_test(text)):
        return anyone_in(text.placed(Who(pool=pool, tests=(test,)), column))
    text.at = start
    return None
