"""Triggers, their limits of use, and the short forms that stand for them."""

from cards.effects import timing_vocabulary as timing
from cards.effects.errors import EffectError
from cards.effects.grammar import amounts, changes, keywords, people, steps
from cards.effects.grammar.scanner import Scanner
from cards.effects.terms import Moment, Pool, Selection, Trait, Verb
from cards.effects.tree import Befall, ChangeTrait, Step, Trigger, Uses, Who
from cards.messages import phrase


def triggers(text: Scanner) -> tuple[Trigger, ...]:
    return steps.listed(text, _trigger)


def starts_here(text: Scanner) -> bool:
    return text.sees_any(keywords.WHEN, keywords.ONCE_OR_TWICE, timing.PERIODS, timing.MOMENTS)


def _trigger(text: Scanner) -> Trigger:
    column = text.column
    with text:
        if starts_here(text) or amounts.starts_with_literal(text):
            return text.placed(_full_form(text), column)
        return text.placed(_short_form(text), column)


def _full_form(text: Scanner) -> Trigger:
    uses = _uses(text)
    text.skip_separators()
    if not text.skip(keywords.WHEN) and not text.sees(timing.MOMENTS):
        raise text.unexpected(phrase('a trigger such as "when turn starts"'), keywords.WHEN)
    moment, subject = _moment(text)
    text.skip(keywords.AT_THAT_TIME)
    return Trigger(moment, steps.braced(text, steps.block), subject, uses)


def _uses(text: Scanner) -> Uses | None:
    """`once a year`, `3 times a game`, `每年1次`"""
    column = text.column
    if (period := text.take(timing.PERIODS)) is not None:
        text.skip(keywords.AT_MOST)
    elif not text.sees(keywords.ONCE_OR_TWICE) and not amounts.starts_with_literal(text):
        return None
    times = text.take(keywords.ONCE_OR_TWICE) or amounts.amount(text)
    text.skip(keywords.TIMES)
    if period is None:
        period = text.expect(timing.PERIODS, phrase('"a turn", "a year" or "a game"'))
    text.skip_mark(":")
    return text.placed(Uses(times, period), column)


def _moment(text: Scanner) -> tuple[Moment, Who | None]:
    text.skip(keywords.THE)
    if (moment := text.take(timing.MOMENTS)) is not None:
        return moment, None
    if (subject := _subject(text)) is None:
        raise text.unexpected(
            phrase("a moment"),
            timing.MOMENTS,
            timing.SUBJECTS,
            hint=phrase('Write, for example, "turn starts", "job succeeds" or "anyone graduates".'),
        )
    return text.expect(
        timing.PERSONAL_MOMENTS, phrase('a moment such as "joins" or "would graduate"')
    ), subject


def _subject(text: Scanner) -> Who | None:
    column = text.column
    if (pool := text.take(timing.SUBJECTS)) is None:
        return None
    return text.placed(Who(pool=pool, tests=people.filters(text)), column)


def _short_form(text: Scanner) -> Trigger:
    start, column = text.at, text.column
    if (single := amounts.card_named(text)) is not None:
        change = text.placed(changes.job_or_single(text, single), column)
        return Trigger(Moment.SINGLE_IS_SET if single else Moment.JOB_IS_DRAWN, (change,))
    who = people.who(text) if people.starts_here(text) else _subject(text)
    if who is not None:
        text.skip(keywords.POSSESSIVE)
        if text.skip(keywords.INJURY_ROLL):
            roll = text.placed(changes.injury_roll(text), column)
            return Trigger(Moment.ROLLS_FOR_INJURY, (roll,), text.placed(_as_subject(who), column))
        if _changes_sums(step := changes.what_befalls(who, text)):
            return Trigger(Moment.TEAM_IS_COUNTED, (text.placed(step, column),))
    text.at = start
    raise _no_trigger(text)


def _as_subject(who: Who) -> Who:
    """Only members roll for injury, so `everyone` is `anyone`."""
    if who.selection is Selection.ALL and who.pool is Pool.MEMBERS:
        return Who(pool=Pool.PEOPLE, tests=who.tests)
    return who


def _changes_sums(step: Step) -> bool:
    if isinstance(step, ChangeTrait):
        return step.trait <= Trait.LOOKS
    return isinstance(step, Befall) and step.verb is Verb.WILD_LOOKS


def _no_trigger(text: Scanner) -> EffectError:
    return text.unexpected(
        phrase('a trigger such as "when turn starts"'),
        keywords.WHEN,
        keywords.ONCE_OR_TWICE,
        hint=phrase("A skill or a lasting rule must say when its steps happen."),
    )
