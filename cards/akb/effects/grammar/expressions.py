"""Parses amounts, people and conditions, each of which may hold the others."""

from dataclasses import replace

from cards.akb.effects import time_words
from cards.akb.effects import vocabulary as words
from cards.akb.effects.grammar import keywords
from cards.akb.effects.terms import ERAS, RARITIES, Figure, Moment, Pool, Selection, Trait
from cards.akb.effects.tree import (
    Amount,
    Brought,
    CausedBy,
    Condition,
    Count,
    Counted,
    Counter,
    CounterTest,
    InElectionTurn,
    JobFigure,
    NamedNumber,
    OnSingle,
    ReadGauge,
    Sum,
    Tagged,
    TagTest,
    Test,
    Times,
    Total,
    TraitTest,
    Who,
    anyone_in,
    flag_test,
    is_one_person,
)
from cards.effects import grammar
from cards.effects import vocabulary as common
from cards.effects.characters import QUOTES
from cards.effects.errors import EffectError
from cards.effects.scanner import Scanner
from cards.effects.tree import Not, Relation
from cards.translation import phrase, say

OPENING_WORDS = (words.WHOLE_POOLS, words.SELECTIONS, keywords.TEAMMATES)
_A_STRETCH = phrase('when to count, such as "this turn", "this year" or "this game"')
_RANKINGS = (Selection.TOP, Selection.BOTTOM)


# Amounts


def own_amount(text: Scanner) -> Amount:
    if (name := text.take(words.NAMES)) is not None:
        return NamedNumber(name)
    if (flow := text.take(time_words.FLOWS)) is not None:
        return Total(flow, text.expect(time_words.STRETCHES, _A_STRETCH))
    if (gauge := text.take(words.GAUGES)) is not None:
        return ReadGauge(gauge)
    if text.skip(common.COUNT_OF):
        return Count(who(text, bare_pool=True))
    if not ranks_by_counter(text) and text.skip(keywords.COUNTER):
        name = counter_name(text)
        return Counter(name, who(text, bare_pool=True) if text.skip(common.OF) else None)
    if text.skip(keywords.COUNTED):
        return Counted(text.expect(words.TRAITS, phrase('a trait such as "popularity"')))
    if text.skip(keywords.BROUGHT):
        return Brought(text.expect(words.TRAITS, phrase('a trait such as "popularity"')))
    if text.sees_any(keywords.NUMBER_OF_TIMES, time_words.STRETCHES):
        return _times(text)
    if (card := card_named(text)) is not None:
        reading = JobFigure(figure(text))
        text.source.note(reading, card)
        return reading
    if text.sees(words.FLAGS, common.OF):
        raise EffectError(
            text.column,
            say("A flag is yes or no, so it cannot be added up or ranked."),
            say('Use it in a filter, as in "count of everyone [injured]".'),
        )
    if starts_with_who(text, bare_pool=True):
        return _possessive(text)
    if (trait := text.take(words.TRAITS)) is not None:
        return _sum(text, trait)
    known = (words.GAUGES, words.NAMES, words.TRAITS, common.COUNT_OF)
    raise text.unexpected(
        phrase("an amount"),
        *known,
        hint=phrase('Write a number, dice such as "d6", or a sum such as "popularity of her".'),
    )


def counter_name(text: Scanner) -> str:
    if not text.word[:1].isalnum() and text.word[:1] not in QUOTES:
        raise text.unexpected(phrase('the name of a counter, as in "counter funds"'))
    return grammar.tag(text)


def _times(text: Scanner) -> Times | Total:
    """`times job fails this turn`, `本回合外务失败的次数`"""
    if text.skip(keywords.NUMBER_OF_TIMES):
        moment, subject = moment_and_subject(text)
        return Times(moment, text.expect(time_words.STRETCHES, _A_STRETCH), subject)
    stretch = text.expect(time_words.STRETCHES, _A_STRETCH)
    if (flow := text.take(time_words.FLOWS)) is not None:
        return Total(flow, stretch)
    moment, subject = moment_and_subject(text)
    text.skip(keywords.OCCASIONS)
    return Times(moment, stretch, subject)


def _sum(text: Scanner, trait: Trait) -> Sum:
    if not text.skip(common.OF):
        raise EffectError(
            text.column,
            say("It does not say whose value this is."),
            say('Name someone, as in "popularity of her".'),
        )
    return Sum(trait, who(text, bare_pool=True))


def _possessive(text: Scanner) -> Amount:
    """`her popularity`, `她的人气`, `全体的人气之和`, `研究生的人数`"""
    column = text.column
    people = who(text, bare_pool=True)
    text.skip(common.POSSESSIVE)
    if text.skip(common.HEAD_COUNT):
        return Count(people)
    summed: Amount = (
        Counter(counter_name(text), people)
        if text.skip(keywords.COUNTER)
        else Sum(text.expect(words.TRAITS, phrase('a trait such as "popularity"')), people)
    )
    if not text.skip(common.ADDED_UP) and not is_one_person(people):
        raise EffectError(
            column,
            say("This could mean the value of each person, or of all added up."),
            say('Write "popularity of everyone" for the sum, or test each with a filter.'),
        )
    return summed


def card_named(text: Scanner) -> str | None:
    """Read the word "single" or "job", in either language."""
    if text.skip(keywords.SINGLE):
        return "single"
    return "job" if text.skip(keywords.JOB) else None


def figure(text: Scanner) -> Figure:
    found = text.expect(words.FIGURES, phrase('a need, "limit", "reward" or "penalty"'))
    text.skip(common.NEED)
    return found


def turns(text: Scanner) -> Amount:
    """`2 turns`"""
    count: Amount = grammar.amount(text)
    text.expect(keywords.TURNS, phrase('the word "turns"'))
    return count


# People


def starts_with_who(text: Scanner, bare_pool: bool = False) -> bool:
    return (
        text.sees_any(*OPENING_WORDS)
        or text.sees(words.TRAITS, words.SELECTIONS)
        or ranks_by_counter(text)
        or (text.sees(words.POOLS) if bare_pool else text.sees(words.POOLS, common.WITHIN))
    )


def ranks_by_counter(text: Scanner) -> bool:
    """`计数“传闻”最高1人`, where only quotation marks can end the name."""
    start = text.at
    is_named = text.skip(keywords.COUNTER) and text.word[:1] in QUOTES
    text.at += is_named
    found = is_named and not text.word.isascii() and text.take(words.SELECTIONS) in _RANKINGS
    text.at = start
    return found


def who(text: Scanner, bare_pool: bool = False) -> Who:
    """With `bare_pool`, as after `any`, a noun such as `trainee` is enough to mean all of them."""
    column = text.column
    found = _unfiltered(text, bare_pool)
    if tests := filters(text):
        found = replace(found, tests=found.tests + tests)
    return text.placed(found, column)


def _unfiltered(text: Scanner, bare_pool: bool) -> Who:
    if text.sees(words.POOLS, common.WITHIN) or text.sees(keywords.TEAMMATES, common.WITHIN):
        pool = _pool(text)
        text.skip(common.WITHIN)
        return _from(pool, _selection(text))
    if (whole := text.take(words.WHOLE_POOLS)) is not None:
        if text.skip(common.WITHIN):
            return _from(Who(pool=whole), _selection(text))
        return _pool(text) if whole is Pool.MEMBERS and text.skip(common.AMONG) else Who(pool=whole)
    if text.sees(keywords.TEAMMATES) or (bare_pool and text.sees(words.POOLS)):
        return _pool(text)
    selection = _selection(text)
    if text.skip(common.AMONG) or _noun_follows(text):
        return _from(_pool(text), selection)
    return selection


def _noun_follows(text: Scanner) -> bool:
    """As in `random 2 trainees`. In `random 2 graduates`, the last word is the verb."""
    is_noun = text.sees(words.POOLS) and not text.word.startswith("graduate")
    return is_noun or text.sees(keywords.TEAMMATES)


def _from(pool: Who, selection: Who) -> Who:
    return replace(selection, pool=pool.pool, tests=pool.tests)


def _pool(text: Scanner) -> Who:
    column = text.column
    if text.skip(keywords.TEAMMATES):
        return Who(pool=Pool.TEAM, tests=(text.placed(flag_test(Trait.SELF, False), column),))
    return Who(pool=text.expect(words.POOLS, phrase('a pool such as "trainees"')))


def _selection(text: Scanner) -> Who:
    """`random 2`, `top 1 by sing`, `唱最高1人`"""
    start = text.at
    by: Trait | str | None = text.take(words.TRAITS)
    if by is None and ranks_by_counter(text):
        text.skip(keywords.COUNTER)
        by = counter_name(text)
    selection = text.take(words.SELECTIONS)
    if selection is None or (by is not None and selection not in _RANKINGS):
        text.at = start
        raise text.unexpected(
            phrase("a choice of people"),
            *OPENING_WORDS,
            hint=phrase('Write, for example, "everyone", "random 1" or "top 1 by popularity".'),
        )
    count = _count(text)
    if selection in _RANKINGS and by is None:
        by = _ranked_by(text)
    return Who(selection, count, by)


def _count(text: Scanner) -> Amount:
    text.skip(common.POSSESSIVE)
    if text.word in ("member", "trainee"):  # a random member
        return 1
    column, noun_came_first = text.column, text.sees(words.POOLS)
    try:
        count: Amount = grammar.factor(text)
    except EffectError:
        if not noun_came_first:
            raise
        raise EffectError(
            column,
            say("It does not say how many people."),
            say('Write, for example, "everyone", "random 1" or "top 1 by popularity".'),
        ) from None
    if not text.skip(keywords.MEASURE) or not text.sees(words.TRAITS):
        text.skip(keywords.PERSONS)
    return count


def _ranked_by(text: Scanner) -> Trait | str:
    text.expect(common.BY, phrase('what to rank by, as in "top 1 by popularity"'))
    if text.skip(keywords.COUNTER):
        return counter_name(text)
    if (flag := text.take(words.FLAGS)) is not None:
        return flag  # refused by the checker, which says why
    return text.expect(words.TRAITS, phrase('a trait such as "popularity"'))


def filters(text: Scanner) -> tuple[Test, ...]:
    tests: list[Test] = []
    while text.skip_mark("["):
        tests.append(test(text))
        while text.skip_mark(",") or text.skip(common.AND):
            tests.append(test(text))
        if text.sees(common.OR):
            raise EffectError(
                text.column,
                say('Every test of a filter must hold, so it has no "or".'),
                say('Compare instead, as in "[rarity>=purple]", or use two steps.'),
            )
        text.expect_mark("]")
    return tuple(tests)


def test(text: Scanner) -> Test:
    column = text.column
    if (short := short_test(text)) is not None:
        return short
    if text.skip(keywords.TAG):
        return text.placed(_tag_test(text), column)
    if text.skip(keywords.COUNTER):
        found = CounterTest(counter_name(text), grammar.relation(text), grammar.amount(text))
        return text.placed(found, column)
    if (trait := text.take(words.TRAITS)) is None:
        known = (words.TRAITS, words.FLAGS, words.NAMES, keywords.TAG)
        raise text.unexpected(
            phrase("a test"),
            *known,
            hint=phrase('Write, for example, "rarity=gold", "not injured" or "tag=captain".'),
        )
    return text.placed(TraitTest(trait, grammar.relation(text), grammar.amount(text)), column)


def short_test(text: Scanner) -> TraitTest | None:
    """A flag, an era or a rarity on its own: `injured`, `is not gold`."""
    start, column = text.at, text.column
    wanted = not text.skip(common.NOT)
    if wanted:
        text.skip(common.IS)
    if (flag := text.take(words.FLAGS)) is not None:
        return text.placed(flag_test(flag, wanted), column)
    name = text.take(words.NAMES)
    if name is not None and name in ERAS | RARITIES:
        trait = Trait.ERA if name in ERAS else Trait.RARITY
        return text.placed(
            TraitTest(trait, Relation.EQUAL if wanted else Relation.UNEQUAL, NamedNumber(name)),
            column,
        )
    text.at = start
    return None


def _tag_test(text: Scanner) -> TagTest:
    column = text.column
    compared = grammar.relation(text)
    if compared not in (Relation.EQUAL, Relation.UNEQUAL):
        raise EffectError(column, say('A tag is tested with "=" or "!=".'))
    return TagTest(grammar.tag(text), compared is Relation.EQUAL)


# Conditions


def own_clause(text: Scanner) -> Condition | None:
    if text.skip(common.NO):
        return Not(anyone_in(who(text, bare_pool=True)))
    if text.skip(common.ANY):
        return anyone_in(who(text, bare_pool=True))
    if text.skip(keywords.ON_SINGLE):
        return OnSingle()
    if (deck := text.take(keywords.TAGGED)) is not None:
        return Tagged(deck, grammar.tag(text))
    if text.skip(keywords.IN_ELECTION_TURN):
        return InElectionTurn()
    if text.skip(keywords.CAUSED_BY):
        return CausedBy(
            text.expect(time_words.CAUSES, phrase('a cause such as "an event" or "a job"'))
        )
    return _about_one_person(text)


def _about_one_person(text: Scanner) -> Condition | None:
    """`self is in team`, `she is not gold`"""
    start, column = text.at, text.column
    pool = text.take(words.WHOLE_POOLS)
    if pool in (Pool.SELF, Pool.PICKED) and (test := short_test(text)):
        return anyone_in(text.placed(Who(pool=pool, tests=(test,)), column))
    text.at = start
    return None


# Moments


def moment_and_subject(text: Scanner) -> tuple[Moment, Who | None]:
    text.skip(keywords.THE)
    if (moment := text.take(time_words.MOMENTS)) is not None:
        return moment, None
    if (subject := subject_of_moment(text)) is None:
        raise text.unexpected(
            phrase("a moment"),
            time_words.MOMENTS,
            time_words.SUBJECTS,
            hint=phrase('Write, for example, "turn starts", "job succeeds" or "anyone graduates".'),
        )
    return text.expect(
        time_words.PERSONAL_MOMENTS, phrase('a moment such as "joins" or "would graduate"')
    ), subject


def subject_of_moment(text: Scanner) -> Who | None:
    column = text.column
    if (pool := text.take(time_words.SUBJECTS)) is None:
        return None
    return text.placed(Who(pool=pool, tests=filters(text)), column)
