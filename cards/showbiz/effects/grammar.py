"""What events and news add to the common grammar: stars, and what is asked of and done to them."""

from dataclasses import replace
from typing import cast

from cards.effects import tree as shared
from cards.effects import vocabulary as shared_words
from cards.effects.errors import EffectError
from cards.effects.grammar import amounts, changes, conditions, keywords, names, people
from cards.effects.grammar.scanner import END, Dialect, Scanner
from cards.effects.terms import Command, Relation
from cards.messages import phrase, say
from cards.showbiz.effects import tree
from cards.showbiz.effects import vocabulary as words
from cards.showbiz.effects.tree import Amount, Condition, Flag, Group, Stars, Step, Trait

_A_TRAIT = phrase('a trait such as "charm"')
_ENDS_OF_A_CLAUSE = (END, ",", "]", ")", "{", "\n")

# Stars


def _stars_start_here(text: Scanner) -> bool:
    return text.sees_any(words.GROUPS, words.RANKS) or text.sees(words.TRAITS, words.RANKS)


def _stars(text: Scanner) -> Stars:
    column = text.column
    stars = _unfiltered(text)
    if text.skip_mark("["):
        tests = [conditions.condition(text)]
        while text.skip_mark(","):
            tests.append(conditions.condition(text))
        text.expect_mark("]")
        stars = replace(stars, tests=tuple(tests))
    return text.placed(stars, column)


def _unfiltered(text: Scanner) -> Stars:
    """`team`, `top by charm among team`, `队伍中魅力最高者`"""
    if (rank := text.take(words.RANKS)) is not None:
        if not text.skip(keywords.BY):
            raise text.unexpected(
                phrase('the word "by"'),
                hint=phrase('Write "top by score", with no number: all who tie are included.'),
            )
        by = text.expect(words.TRAITS, _A_TRAIT)
        return Stars(_group(text) if text.skip(keywords.AMONG) else Group.EVERYONE, (), rank, by)
    group = Group.EVERYONE
    if not text.sees(words.TRAITS, words.RANKS):
        group = _group(text)
        if not text.sees(keywords.WITHIN, words.TRAITS, words.RANKS):
            return Stars(group)
        text.skip(keywords.WITHIN)
    by = text.expect(words.TRAITS, _A_TRAIT)
    return Stars(group, (), text.take(words.RANKS), by)


def _group(text: Scanner) -> Group:
    return text.expect(words.GROUPS, phrase('stars, such as "target" or "everyone"'))


# Amounts


def _amount(text: Scanner) -> Amount:
    if (gauge := text.take(words.GAUGES)) is not None:
        return tree.Reading(gauge)
    if text.skip(keywords.COUNT_OF):
        return tree.Heads(_stars(text))
    if _stars_start_here(text):
        return _possessive(text)
    if (trait := text.take(words.TRAITS)) is not None:
        return tree.Total(trait, _stars(text)) if text.skip(keywords.OF) else tree.Own(trait)
    if text.skip(words.TASK):
        return tree.Need(_need(text))
    raise text.unexpected(
        phrase("an amount"),
        *(words.GAUGES, words.TRAITS, words.GROUPS, words.FLAGS, keywords.COUNT_OF),
        hint=phrase('Write a number, dice such as "d6", or a sum such as "charm of team".'),
    )


def _possessive(text: Scanner) -> Amount:
    """`target charm`, `目标的魅力`, `队伍的魅力之和`, `协助者的人数`"""
    column, stars = text.column, _stars(text)
    text.skip(keywords.POSSESSIVE)
    if text.skip(keywords.HEAD_COUNT):
        return tree.Heads(stars)
    trait = text.expect(words.TRAITS, _A_TRAIT)
    if not text.skip(keywords.ADDED_UP) and not stars.is_one:
        raise EffectError(
            column,
            say("This could mean the value of each person, or of all added up."),
            say('Write "charm of team" for the sum, or test each with a filter.'),
        )
    return tree.Total(trait, stars)


def _need(text: Scanner) -> Trait:
    stat = text.expect(words.TRAITS, _A_TRAIT)
    text.skip(keywords.NEED)
    return stat


# Conditions


def _clause(text: Scanner) -> Condition | None:
    if (genre := text.take(words.GENRES)) is not None:
        return tree.TaskIs(genre)
    if (flag := _flag(text)) is not None:
        return flag
    if text.skip(words.TITLE):
        return _title(text)
    if text.skip(keywords.NO):
        return _denied(_anyone_in(_stars(text)))
    if text.skip(keywords.ANY):
        return _anyone_in(_stars(text))
    return _about_one_star(text)


def _flag(text: Scanner) -> Condition | None:
    start, column = text.at, text.column
    if text.skip(words.UNTITLED):
        return _denied(text.placed(tree.Is(Flag.TITLED), column))
    flag = text.take(words.FLAGS)
    ends = text.word in _ENDS_OF_A_CLAUSE or text.sees_any(keywords.AND, keywords.OR, keywords.THEN)
    if flag is not None and ends:  # or else `active` begins an amount
        return tree.Is(flag)
    text.at = start
    return None


def _title(text: Scanner) -> Condition:
    """`title=song_god`, `称号≠舞王`"""
    column, relation = text.column, people.relation(text)
    if relation not in (Relation.EQUAL, Relation.UNEQUAL):
        raise EffectError(
            column, say("Only numbers can be compared with < or >."), say("Use = or !=.")
        )
    holds = text.placed(tree.Holds(names.tag(text)), column)
    return holds if relation is Relation.EQUAL else _denied(holds)


def _about_one_star(text: Scanner) -> Condition | None:
    """`target is titled`, `目标不在队中`"""
    start, column = text.at, text.column
    group = text.take(words.GROUPS)
    if group is not None and Stars(group).is_one:
        for joiner in (None, keywords.NOT, keywords.IS):
            after_group = text.at
            if (joiner is None or text.skip(joiner)) and (test := _flag(text)) is not None:
                test = _denied(test) if joiner is keywords.NOT else test
                return _anyone_in(text.placed(Stars(group, (test,)), column))
            text.at = after_group
    text.at = start
    return None


def _anyone_in(stars: Stars) -> Condition:
    return shared.Comparison(Relation.ABOVE, cast(shared.Amount, tree.Heads(stars)), 0)


def _denied(condition: Condition) -> Condition:
    return shared.Not(cast(shared.Condition, condition))


# Steps


def _step(text: Scanner) -> Step:
    start = text.at
    if text.take(shared_words.COMMANDS) is Command.NOTHING:
        return shared.Do(Command.NOTHING)
    text.at = start
    if _stars_start_here(text):
        return _what_befalls(_stars(text), text)
    if text.sees_any(words.TRAITS, words.VERBS, words.DRAWS, words.DISCARDS, keywords.GAINS):
        raise EffectError(
            text.column,
            say("It does not say to whom this happens."),
            say('Write, for example, "target", "everyone" or "top by score".'),
        )
    if text.skip(words.TASK):
        return tree.ChangeNeed(_need(text), *changes.change(text))
    raise text.unexpected(
        phrase("a step"),
        *(words.GROUPS, words.TASK, keywords.IF, keywords.ROLL),
        hint=phrase('Write, for example, "target charm -2", "everyone draws 1" or "nothing".'),
    )


def _what_befalls(stars: Stars, text: Scanner) -> Step:
    text.skip(keywords.POSSESSIVE)
    text.skip(keywords.APIECE)
    if (verb := text.take(words.VERBS)) is not None:
        return tree.Befall(stars, verb)
    if (trait := text.take(words.TRAITS)) is not None:
        text.skip(keywords.APIECE)
        return tree.Change(stars, trait, *changes.change(text))
    if text.skip(words.DRAWS):
        return tree.Draw(stars, _cards(text))
    if text.skip(words.DISCARDS):
        return tree.Discard(stars, _cards(text))
    if (sign := changes.gain_or_loss(text)) is not None:
        amount = amounts.amount(text)
        text.skip(keywords.POINTS)
        return tree.Change(stars, text.expect(words.TRAITS, _A_TRAIT), sign, amount)
    raise text.unexpected(
        phrase("what happens to them"),
        *(words.VERBS, words.TRAITS, words.DRAWS, words.DISCARDS),
        hint=phrase('Write, for example, "is benched", "charm -2" or "draws 1".'),
    )


def _cards(text: Scanner) -> Amount:
    count = 1 if text.skip(keywords.ARTICLE) else amounts.amount(text)
    text.skip(words.CARDS)
    return count


DIALECT = Dialect(_step, _amount, _clause)
