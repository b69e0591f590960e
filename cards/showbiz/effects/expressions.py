"""Parses stars, amounts and conditions."""

from dataclasses import replace

from cards.effects import grammar
from cards.effects import tree as shared
from cards.effects import vocabulary as common
from cards.effects.errors import EffectError
from cards.effects.scanner import END, Scanner
from cards.effects.tree import Relation
from cards.showbiz.effects import tree
from cards.showbiz.effects import vocabulary as words
from cards.showbiz.effects.terms import Flag, Group, Trait
from cards.showbiz.effects.tree import Amount, Condition, Stars
from cards.translation import phrase, say

A_TRAIT = phrase('a trait such as "charm"')
A_KIND = phrase('a kind of card, such as "item" or "boost"')
_ENDS_OF_A_CLAUSE = (END, ",", "]", ")", "{", "\n", ";", "}")


# Stars


def stars_start_here(text: Scanner) -> bool:
    return text.sees_any(words.GROUPS, words.RANKS) or text.sees(words.TRAITS, words.RANKS)


def stars(text: Scanner) -> Stars:
    column = text.column
    return text.placed(filtered(text, _unfiltered(text)), column)


def filtered(text: Scanner, found: Stars) -> Stars:
    if text.skip_mark("["):
        tests = [grammar.condition(text)]
        while text.skip_mark(","):
            tests.append(grammar.condition(text))
        text.expect_mark("]")
        return replace(found, tests=tuple(tests))
    return found


def _unfiltered(text: Scanner) -> Stars:
    """`team`, `top by charm among team`, `队伍中魅力最高者`"""
    if (rank := text.take(words.RANKS)) is not None:
        if not text.skip(common.BY):
            raise text.unexpected(
                phrase('the word "by"'),
                hint=phrase('Write "top by score", with no number: all who tie are included.'),
            )
        by = text.expect(words.TRAITS, A_TRAIT)
        return Stars(_group(text) if text.skip(common.AMONG) else Group.EVERYONE, (), rank, by)
    group = Group.EVERYONE
    if not text.sees(words.TRAITS, words.RANKS):
        group = _group(text)
        if not text.sees(common.WITHIN, words.TRAITS, words.RANKS):
            return Stars(group)
        text.skip(common.WITHIN)
    by = text.expect(words.TRAITS, A_TRAIT)
    return Stars(group, (), text.take(words.RANKS), by)


def _group(text: Scanner) -> Group:
    return text.expect(words.GROUPS, phrase('stars, such as "target" or "everyone"'))


# Amounts


def amount(text: Scanner) -> Amount:
    if (gauge := text.take(words.GAUGES)) is not None:
        return tree.ReadGauge(gauge)
    if text.skip(common.COUNT_OF):
        return tree.HeadCount(stars(text))
    if stars_start_here(text):
        return _possessive(text)
    if text.skip(words.REVEALED):
        text.skip(common.POSSESSIVE)
        return tree.RevealedStat(text.expect(words.TRAITS, A_TRAIT))
    if (trait := text.take(words.TRAITS)) is not None:
        if text.sees(common.OF, words.REVEALED):
            text.skip(common.OF)
            text.skip(words.REVEALED)
            return tree.RevealedStat(trait)
        return tree.Total(trait, stars(text)) if text.skip(common.OF) else tree.Own(trait)
    if text.skip(words.TASK):
        return tree.Need(need(text))
    if text.skip(words.MISSING):
        return tree.Missing(need(text))
    raise text.unexpected(
        phrase("an amount"),
        *(words.GAUGES, words.TRAITS, words.GROUPS, words.FLAGS, common.COUNT_OF),
        hint=phrase('Write a number, dice such as "d6", or a sum such as "charm of team".'),
    )


def _possessive(text: Scanner) -> Amount:
    """`target charm`, `目标的魅力`, `队伍的魅力之和`, `协助者的人数`"""
    column, whose = text.column, stars(text)
    text.skip(common.POSSESSIVE)
    if text.skip(common.HEAD_COUNT):
        return tree.HeadCount(whose)
    trait = text.expect(words.TRAITS, A_TRAIT)
    if not text.skip(common.ADDED_UP) and not whose.is_one:
        raise EffectError(
            column,
            say("This could mean the value of each person, or of all added up."),
            say('Write "charm of team" for the sum, or test each with a filter.'),
        )
    return tree.Total(trait, whose)


def need(text: Scanner) -> Trait:
    stat = text.expect(words.TRAITS, A_TRAIT)
    text.skip(common.NEED)
    return stat


# Conditions


def clause(text: Scanner) -> Condition | None:
    if (genre := text.take(words.GENRES)) is not None:
        return tree.TaskIs(genre)
    if text.skip(words.MANDATORY):
        return tree.IsMandatory()
    if (kind := text.take(words.EVENT_KINDS)) is not None:
        return tree.EventIs(kind)
    if text.skip(words.CANCELLED):
        return tree.IsCancelled()
    if text.sees(words.REVEALED, common.IS):
        text.skip(words.REVEALED)
        text.skip(common.IS)
        text.skip(common.ARTICLE)
        return tree.RevealedIs(text.expect(words.KINDS, A_KIND))
    if (flag := _flag(text)) is not None:
        return flag
    if not text.sees(words.TRAITS) and text.skip(words.TITLE):  # "title slots" is a trait
        return _title(text)
    if text.skip(common.NO):
        return _denied(tree.anyone_in(stars(text)))
    if text.skip(common.ANY):
        return tree.anyone_in(stars(text))
    if text.sees(common.NOT) and stars_start_here(text):  # 未参与者 begins with a word for "not"
        return shared.Compare(
            left=grammar.amount(text), relation=grammar.relation(text), right=grammar.amount(text)
        )
    return _about_one_star(text)


def _flag(text: Scanner) -> Condition | None:
    start, column = text.at, text.column
    if text.skip(words.UNTITLED):
        return _denied(text.placed(tree.Is(Flag.TITLED), column))
    flag = text.take(words.FLAGS)
    ends = text.word in _ENDS_OF_A_CLAUSE or text.sees_any(common.AND, common.OR, common.THEN)
    if flag is not None and ends:  # or else `active` begins an amount
        return tree.Is(flag)
    text.at = start
    return None


def _title(text: Scanner) -> Condition:
    """`title=song_god`, `称号≠舞王`"""
    column, relation = text.column, grammar.relation(text)
    if relation not in (Relation.EQUAL, Relation.UNEQUAL):
        raise EffectError(
            column, say("Only numbers can be compared with < or >."), say("Use = or !=.")
        )
    holds = text.placed(tree.Holds(grammar.tag(text)), column)
    return holds if relation is Relation.EQUAL else _denied(holds)


def _about_one_star(text: Scanner) -> Condition | None:
    """`target is titled`, `目标不在队中`"""
    start, column = text.at, text.column
    group = text.take(words.GROUPS)
    if group is not None and Stars(group).is_one:
        for joiner in (None, common.NOT, common.IS):
            after_group = text.at
            if (joiner is None or text.skip(joiner)) and (test := _flag(text)) is not None:
                test = _denied(test) if joiner is common.NOT else test
                return tree.anyone_in(text.placed(Stars(group, (test,)), column))
            text.at = after_group
    text.at = start
    return None


def _denied(condition: Condition) -> Condition:
    return shared.Not(condition)
