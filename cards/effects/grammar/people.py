"""WHO: a selection, a pool and a filter."""

from dataclasses import replace

from cards.effects import vocabulary as words
from cards.effects.errors import EffectError
from cards.effects.grammar import amounts, keywords, names
from cards.effects.grammar.scanner import Scanner
from cards.effects.terms import ERAS, RARITIES, Pool, Relation, Selection, Trait
from cards.effects.tree import Amount, Named, TagTest, TraitTest, Who
from cards.effects.wording import flag_test
from cards.messages import phrase, say

Test = TraitTest | TagTest

OPENING_WORDS = (words.WHOLE_POOLS, words.SELECTIONS, keywords.TEAMMATES)
_RANKINGS = (Selection.TOP, Selection.BOTTOM)


def starts_here(text: Scanner, bare_pool: bool = False) -> bool:
    return (
        text.sees_any(*OPENING_WORDS)
        or text.sees(words.TRAITS, words.SELECTIONS)
        or (text.sees(words.POOLS) if bare_pool else text.sees(words.POOLS, keywords.WITHIN))
    )


def who(text: Scanner, bare_pool: bool = False) -> Who:
    """With `bare_pool`, as after `any`, a noun such as `trainee` is enough to mean all of them."""
    column = text.column
    found = _unfiltered(text, bare_pool)
    if tests := filters(text):
        found = replace(found, tests=found.tests + tests)
    return text.placed(found, column)


def _unfiltered(text: Scanner, bare_pool: bool) -> Who:
    if text.sees(words.POOLS, keywords.WITHIN) or text.sees(keywords.TEAMMATES, keywords.WITHIN):
        pool = _pool(text)
        text.skip(keywords.WITHIN)
        return _from(pool, _selection(text))
    if (whole := text.take(words.WHOLE_POOLS)) is not None:
        if text.skip(keywords.WITHIN):
            return _from(Who(pool=whole), _selection(text))
        return (
            _pool(text) if whole is Pool.MEMBERS and text.skip(keywords.AMONG) else Who(pool=whole)
        )
    if text.sees(keywords.TEAMMATES) or (bare_pool and text.sees(words.POOLS)):
        return _pool(text)
    selection = _selection(text)
    if text.skip(keywords.AMONG) or _noun_follows(text):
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
    by = text.take(words.TRAITS)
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
    text.skip(keywords.POSSESSIVE)
    if text.word in ("member", "trainee"):  # a random member
        return 1
    column, noun_came_first = text.column, text.sees(words.POOLS)
    try:
        count = amounts.factor(text)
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


def _ranked_by(text: Scanner) -> Trait:
    text.expect(keywords.BY, phrase('what to rank by, as in "top 1 by popularity"'))
    if (flag := text.take(words.FLAGS)) is not None:
        return flag  # refused by the checker, which says why
    return text.expect(words.TRAITS, phrase('a trait such as "popularity"'))


def filters(text: Scanner) -> tuple[Test, ...]:
    tests: list[Test] = []
    while text.skip_mark("["):
        tests.append(test(text))
        while text.skip_mark(",") or text.skip(keywords.AND):
            tests.append(test(text))
        if text.sees(keywords.OR):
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
    if (trait := text.take(words.TRAITS)) is None:
        known = (words.TRAITS, words.FLAGS, words.NAMES, keywords.TAG)
        raise text.unexpected(
            phrase("a test"),
            *known,
            hint=phrase('Write, for example, "rarity=gold", "not injured" or "tag=captain".'),
        )
    return text.placed(TraitTest(trait, relation(text), amounts.amount(text)), column)


def short_test(text: Scanner) -> TraitTest | None:
    """A flag, an era or a rarity on its own: `injured`, `is not gold`."""
    start, column = text.at, text.column
    wanted = not text.skip(keywords.NOT)
    if wanted:
        text.skip(keywords.IS)
    if (flag := text.take(words.FLAGS)) is not None:
        return text.placed(flag_test(flag, wanted), column)
    name = text.take(words.NAMES)
    if name is not None and name in ERAS | RARITIES:
        trait = Trait.ERA if name in ERAS else Trait.RARITY
        return text.placed(
            TraitTest(trait, Relation.EQUAL if wanted else Relation.UNEQUAL, Named(name)), column
        )
    text.at = start
    return None


def _tag_test(text: Scanner) -> TagTest:
    column = text.column
    compared = relation(text)
    if compared not in (Relation.EQUAL, Relation.UNEQUAL):
        raise EffectError(column, say('A tag is tested with "=" or "!=".'))
    return TagTest(names.tag(text), compared is Relation.EQUAL)


def relation(text: Scanner) -> Relation:
    return text.expect(words.RELATIONS, phrase('a comparison such as "=" or ">="'))
