"""From the text of an event or news to a checked tree, or an `EffectError`.

To the shared grammar it adds stars, and what is asked of them and done to them.
"""

from dataclasses import replace

from cards.effects import grammar
from cards.effects import tree as shared
from cards.effects import vocabulary as common
from cards.effects.checking import check_depth, check_written_size
from cards.effects.errors import EffectError
from cards.effects.scanner import END, Dialect, Scanner
from cards.effects.tree import Relation
from cards.showbiz.effects import tree
from cards.showbiz.effects import vocabulary as words
from cards.showbiz.effects.checking import Checker, Scope
from cards.showbiz.effects.tree import Amount, Block, Condition, Flag, Group, Stars, Step, Trait
from cards.showbiz.effects.writing import write_effect
from cards.translation import phrase, say

_A_TRAIT = phrase('a trait such as "charm"')
_ENDS_OF_A_CLAUSE = (END, ",", "]", ")", "{", "\n")


def parse_event(text: str) -> Block:
    return _parse(text, Scope(in_event=True))


def parse_news(text: str) -> Block:
    return _parse(text, Scope(in_event=False))


def _parse(text: str, scope: Scope) -> Block:
    scanner = Scanner(text, _DIALECT)
    block = grammar.block(scanner)
    grammar.expect_end(scanner)
    check_depth(block, scanner.source)
    Checker(scanner.source).block(block, scope)
    check_written_size(write_effect(block, "en"), write_effect(block, "zh"))
    return block


# Stars


def _stars_start_here(text: Scanner) -> bool:
    return text.sees_any(words.GROUPS, words.RANKS) or text.sees(words.TRAITS, words.RANKS)


def _stars(text: Scanner) -> Stars:
    column = text.column
    stars = _unfiltered(text)
    if text.skip_mark("["):
        tests = [grammar.condition(text)]
        while text.skip_mark(","):
            tests.append(grammar.condition(text))
        text.expect_mark("]")
        stars = replace(stars, tests=tuple(tests))
    return text.placed(stars, column)


def _unfiltered(text: Scanner) -> Stars:
    """`team`, `top by charm among team`, `队伍中魅力最高者`"""
    if (rank := text.take(words.RANKS)) is not None:
        if not text.skip(common.BY):
            raise text.unexpected(
                phrase('the word "by"'),
                hint=phrase('Write "top by score", with no number: all who tie are included.'),
            )
        by = text.expect(words.TRAITS, _A_TRAIT)
        return Stars(_group(text) if text.skip(common.AMONG) else Group.EVERYONE, (), rank, by)
    group = Group.EVERYONE
    if not text.sees(words.TRAITS, words.RANKS):
        group = _group(text)
        if not text.sees(common.WITHIN, words.TRAITS, words.RANKS):
            return Stars(group)
        text.skip(common.WITHIN)
    by = text.expect(words.TRAITS, _A_TRAIT)
    return Stars(group, (), text.take(words.RANKS), by)


def _group(text: Scanner) -> Group:
    return text.expect(words.GROUPS, phrase('stars, such as "target" or "everyone"'))


# Amounts


def _amount(text: Scanner) -> Amount:
    if (gauge := text.take(words.GAUGES)) is not None:
        return tree.ReadGauge(gauge)
    if text.skip(common.COUNT_OF):
        return tree.HeadCount(_stars(text))
    if _stars_start_here(text):
        return _possessive(text)
    if (trait := text.take(words.TRAITS)) is not None:
        return tree.Total(trait, _stars(text)) if text.skip(common.OF) else tree.Own(trait)
    if text.skip(words.TASK):
        return tree.Need(_need(text))
    raise text.unexpected(
        phrase("an amount"),
        *(words.GAUGES, words.TRAITS, words.GROUPS, words.FLAGS, common.COUNT_OF),
        hint=phrase('Write a number, dice such as "d6", or a sum such as "charm of team".'),
    )


def _possessive(text: Scanner) -> Amount:
    """`target charm`, `目标的魅力`, `队伍的魅力之和`, `协助者的人数`"""
    column, stars = text.column, _stars(text)
    text.skip(common.POSSESSIVE)
    if text.skip(common.HEAD_COUNT):
        return tree.HeadCount(stars)
    trait = text.expect(words.TRAITS, _A_TRAIT)
    if not text.skip(common.ADDED_UP) and not stars.is_one:
        raise EffectError(
            column,
            say("This could mean the value of each person, or of all added up."),
            say('Write "charm of team" for the sum, or test each with a filter.'),
        )
    return tree.Total(trait, stars)


def _need(text: Scanner) -> Trait:
    stat = text.expect(words.TRAITS, _A_TRAIT)
    text.skip(common.NEED)
    return stat


# Conditions


def _clause(text: Scanner) -> Condition | None:
    if (genre := text.take(words.GENRES)) is not None:
        return tree.TaskIs(genre)
    if (flag := _flag(text)) is not None:
        return flag
    if text.skip(words.TITLE):
        return _title(text)
    if text.skip(common.NO):
        return _denied(_anyone_in(_stars(text)))
    if text.skip(common.ANY):
        return _anyone_in(_stars(text))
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
                return _anyone_in(text.placed(Stars(group, (test,)), column))
            text.at = after_group
    text.at = start
    return None


def _anyone_in(stars: Stars) -> Condition:
    return shared.Compare(Relation.ABOVE, tree.HeadCount(stars), 0)


def _denied(condition: Condition) -> Condition:
    return shared.Not(condition)


# Steps


def _step(text: Scanner) -> Step:
    if text.skip(common.NOTHING):
        return tree.DoNothing()
    if _stars_start_here(text):
        return _step_about(_stars(text), text)
    if text.sees_any(words.TRAITS, words.VERBS, words.DRAWS, words.DISCARDS, common.GAINS):
        raise EffectError(
            text.column,
            say("It does not say to whom this happens."),
            say('Write, for example, "target", "everyone" or "top by score".'),
        )
    if text.skip(words.TASK):
        return tree.ChangeNeed(_need(text), *grammar.change(text))
    raise text.unexpected(
        phrase("a step"),
        *(words.GROUPS, words.TASK, common.IF, common.ROLL),
        hint=phrase('Write, for example, "target charm -2", "everyone draws 1" or "nothing".'),
    )


def _step_about(stars: Stars, text: Scanner) -> Step:
    text.skip(common.POSSESSIVE)
    text.skip(common.APIECE)
    if (verb := text.take(words.VERBS)) is not None:
        return tree.ApplyVerb(stars, verb)
    if (trait := text.take(words.TRAITS)) is not None:
        text.skip(common.APIECE)
        return tree.Change(stars, trait, *grammar.change(text))
    if text.skip(words.DRAWS):
        return tree.Draw(stars, _cards(text))
    if text.skip(words.DISCARDS):
        return tree.Discard(stars, _cards(text))
    if (sign := grammar.gain_or_loss(text)) is not None:
        amount = grammar.amount(text)
        text.skip(common.POINTS)
        return tree.Change(stars, text.expect(words.TRAITS, _A_TRAIT), sign, amount)
    raise text.unexpected(
        phrase("what happens to them"),
        *(words.VERBS, words.TRAITS, words.DRAWS, words.DISCARDS),
        hint=phrase('Write, for example, "is benched", "charm -2" or "draws 1".'),
    )


def _cards(text: Scanner) -> Amount:
    count = 1 if text.skip(common.ARTICLE) else grammar.amount(text)
    text.skip(words.CARDS)
    return count


_DIALECT = Dialect(_step, _amount, _clause)
