"""Parses steps and triggers, each of which may hold the other."""

from collections.abc import Callable
from typing import Any

from cards.akb.effects import time_words
from cards.akb.effects import vocabulary as words
from cards.akb.effects.grammar import card_steps, expressions, keywords, simple_steps
from cards.akb.effects.terms import Command, Gauge, Moment, Pool, Selection, Span, Trait, Verb
from cards.akb.effects.tree import (
    ApplyVerb,
    Assign,
    Block,
    ChangeInfluence,
    ChangePending,
    ChangeTrait,
    ChangeVacancies,
    Choose,
    Count,
    Counter,
    Do,
    Each,
    Lasting,
    Later,
    Opponent,
    Pick,
    ReadGauge,
    Remember,
    Repeat,
    Require,
    Step,
    Sum,
    Times,
    Total,
    Trigger,
    Until,
    Uses,
    Who,
    in_next_turn,
)
from cards.effects import grammar
from cards.effects import vocabulary as common
from cards.effects.errors import EffectError
from cards.effects.lexicon import Lexicon
from cards.effects.scanner import END, Dialect, Scanner
from cards.effects.tree import walk
from cards.translation import phrase, say

_GAUGES_OF_ONE_PLAYER = (Gauge.INFLUENCE, Gauge.OPPONENTS_INFLUENCE, Gauge.VACANCIES, Gauge.LEVEL)
_USE_BRACES = phrase('Write "opponent {{ ... }}". All that is inside the braces is then hers.')


def own_step(text: Scanner) -> Step:
    if _starts_with_trigger(text):
        raise EffectError(
            text.column,
            say("This trigger does not say how long it lasts."),
            say('Put it inside "this turn", "this year", "from now on" or "keep", in braces.'),
        )
    # 指派次数最高 begins with 指派, as 计数“票”最高 does with 计数.
    is_a_ranking = text.sees(words.TRAITS, words.SELECTIONS) or expressions.ranks_by_counter(text)
    for opening, read_rest in () if is_a_ranking else _OPENINGS:
        if text.skip(opening):
            return read_rest(text)
    if (about_cards := card_steps.step(text)) is not None:
        return about_cards
    if (command := text.take(words.COMMANDS)) is not None:
        return Do(command)
    if _opens_braces(text, keywords.NEXT_TURN):
        return in_next_turn(grammar.braced(text, triggers))
    if expressions.starts_with_who(text):
        return simple_steps.step_about(expressions.who(text), text)
    if (sign := grammar.gain_or_loss(text)) is not None:
        return ChangeInfluence(sign, simple_steps.points_of_influence(text))
    if (card := expressions.card_named(text)) is not None:
        return simple_steps.job_or_single(text, card)
    if (span := text.take(time_words.SPANS)) is not None:
        return Lasting(span, grammar.braced(text, triggers), 1 if span is Span.TURNS else 0)
    if grammar.starts_with_literal(text):
        return _turns_first(text)
    raise _no_step(text)


def _opens_braces(text: Scanner, opening: Lexicon[bool]) -> bool:
    """Consume the keyword, but only if a brace follows."""
    start = text.at
    if text.skip(opening) and text.word == "{":
        return True
    text.at = start
    return False


def _no_step(text: Scanner) -> EffectError:
    if text.sees_any(words.TRAITS, words.VERBS):
        return EffectError(
            text.column,
            say("It does not say to whom this happens."),
            say('Write, for example, "everyone", "random 1" or "top 1 by popularity".'),
        )
    if text.sees(keywords.NEXT_TURN):  # or its near miss, "this turn", would be suggested
        return EffectError(
            text.column,
            say("It does not say when in the next turn this happens."),
            say(
                'For its end, write "in 1 turn {{ … }}". '
                'For a rule that lasts through it, write "next turn {{ … }}".'
            ),
        )
    known: list[Lexicon[Any]] = [opening for opening, _ in _OPENINGS]
    known += [
        keywords.PUT,
        keywords.LOOK_AT,
        common.IF,
        common.ROLL,
        *expressions.OPENING_WORDS,
        words.COMMANDS,
        time_words.SPANS,
    ]
    return text.unexpected(
        phrase("a step"),
        *known,
        hint=phrase('Write, for example, "influence +2", "draw 3 jobs" or "nothing".'),
    )


def _options(text: Scanner) -> tuple[Block, ...]:
    options = [grammar.block(text)]
    while text.skip_mark("|"):
        options.append(grammar.block(text))
    return tuple(options)


def _require(text: Scanner) -> Require:
    return Require(grammar.condition(text))


def _repeat(text: Scanner) -> Repeat:
    times = grammar.amount(text)
    text.skip(keywords.TIMES)
    return Repeat(times, grammar.braced(text, grammar.block))


def _in_turns(text: Scanner) -> Later:
    return Later(expressions.turns(text), grammar.braced(text, grammar.block))


def _for_turns(text: Scanner) -> Lasting:
    turns = expressions.turns(text)
    return Lasting(Span.TURNS, grammar.braced(text, triggers), turns)


def _until(text: Scanner) -> Until:
    moment, subject = expressions.moment_and_subject(text)
    return Until(moment, subject, grammar.braced(text, triggers))


def _turns_first(text: Scanner) -> Step:
    """`2回合后{...}` and `4回合内{...}`"""
    start = text.at
    turns = grammar.factor(text)
    if text.skip(keywords.TURNS):
        if text.skip(keywords.LATER):
            return Later(turns, grammar.braced(text, grammar.block))
        if text.skip(keywords.LONG):
            return Lasting(Span.TURNS, grammar.braced(text, triggers), turns)
    text.at = start
    raise _no_step(text)


def _opponent(text: Scanner) -> Opponent:
    """`opponent { ... }`, or its short form without braces."""
    start = text.at
    while text.skip_mark(":") or text.skip_mark("\n"):
        pass
    has_braces = text.word == "{"
    text.at = start
    if has_braces:
        return Opponent(grammar.braced(text, grammar.block))
    step = grammar.step(text)
    _refuse_unclear_amounts(text, step)
    _refuse_unclear_sequel(text)
    return Opponent((step,))


def _refuse_unclear_amounts(text: Scanner, step: Step) -> None:
    """`opponent influence -influence` could take away either player's."""
    for node in walk(step):
        is_gauge = isinstance(node, ReadGauge) and node.gauge in _GAUGES_OF_ONE_PLAYER
        if is_gauge or isinstance(node, Sum | Count | Counter | Times | Total):
            cause = say("It is not clear whether this number is yours or the opponent's.")
            raise EffectError(text.source.column(node), cause, say(_USE_BRACES))


def _refuse_unclear_sequel(text: Scanner) -> None:
    """After a comma, a sentence may well keep its subject."""
    start = text.at
    has_comma = text.word == "," and text.skip_separators()
    if has_comma and text.word not in (END, "}", "|") and not text.sees(keywords.OPPONENT):
        raise EffectError(
            text.column,
            say("It is not clear whether this step is yours or the opponent's."),
            say('Put ";" before it if it is yours, or else put her steps in braces.'),
        )
    text.at = start


# Triggers, their limits of use, and their short forms


def triggers(text: Scanner) -> tuple[Trigger, ...]:
    return grammar.listed(text, trigger)


def _starts_with_trigger(text: Scanner) -> bool:
    return text.sees_any(
        keywords.WHEN, keywords.ONCE_OR_TWICE, time_words.PERIODS, time_words.MOMENTS
    )


def trigger(text: Scanner) -> Trigger:
    column = text.column
    with text:
        if _starts_with_trigger(text) or grammar.starts_with_literal(text):
            return text.placed(_full_form(text), column)
        return text.placed(_short_form(text), column)


def _full_form(text: Scanner) -> Trigger:
    uses = _uses(text)
    text.skip_separators()
    if not text.skip(keywords.WHEN) and not text.sees(time_words.MOMENTS):
        raise text.unexpected(phrase('a trigger such as "when turn starts"'), keywords.WHEN)
    moment, subject = expressions.moment_and_subject(text)
    text.skip(keywords.AT_THAT_TIME)
    return Trigger(moment, grammar.braced(text, grammar.block), subject, uses)


def _uses(text: Scanner) -> Uses | None:
    """`once a year`, `3 times a game`, `每年1次`"""
    column = text.column
    if (period := text.take(time_words.PERIODS)) is not None:
        text.skip(keywords.AT_MOST)
    elif not text.sees(keywords.ONCE_OR_TWICE) and not grammar.starts_with_literal(text):
        return None
    times = text.take(keywords.ONCE_OR_TWICE) or grammar.amount(text)
    text.skip(keywords.TIMES)
    if period is None:
        period = text.expect(time_words.PERIODS, phrase('"a turn", "a year" or "a game"'))
    text.skip_mark(":")
    return text.placed(Uses(times, period), column)


def _short_form(text: Scanner) -> Trigger:
    start, column = text.at, text.column
    if text.skip(keywords.REQUIRE):
        return Trigger(Moment.TEAM_IS_COUNTED, (text.placed(_require(text), column),))
    if (card := expressions.card_named(text)) is not None:
        change = text.placed(simple_steps.job_or_single(text, card), column)
        return Trigger(Moment.SINGLE_IS_SET if card == "single" else Moment.JOB_IS_DRAWN, (change,))
    who = (
        expressions.who(text)
        if expressions.starts_with_who(text)
        else expressions.subject_of_moment(text)
    )
    if who is not None:
        text.skip(common.POSSESSIVE)
        if text.skip(keywords.INJURY_ROLL):
            roll = text.placed(simple_steps.injury_roll(text), column)
            return Trigger(Moment.ROLLS_FOR_INJURY, (roll,), text.placed(_as_subject(who), column))
        if _changes_sums(step := simple_steps.step_about(who, text)):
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
    return isinstance(step, ApplyVerb) and step.verb is Verb.WILD_LOOKS


def _no_trigger(text: Scanner) -> EffectError:
    return text.unexpected(
        phrase('a trigger such as "when turn starts"'),
        keywords.WHEN,
        keywords.ONCE_OR_TWICE,
        hint=phrase("A skill or a lasting rule must say when its steps happen."),
    )


# The keyword that opens a step, and what reads the rest of it.
_OPENINGS: tuple[tuple[Lexicon[bool], Callable[[Scanner], Step]], ...] = (
    (keywords.DRAW, simple_steps.draw),
    (keywords.INFLUENCE, simple_steps.influence),
    (keywords.PAY, simple_steps.pay),
    (keywords.REQUIRE, _require),
    (keywords.VACANCIES, lambda text: ChangeVacancies(*grammar.change(text))),
    (keywords.INJURY_ROLL, simple_steps.injury_roll),
    (keywords.PICK, lambda text: Pick(expressions.who(text))),
    (keywords.REMEMBER, lambda text: Remember(grammar.amount(text))),
    (keywords.CHOOSE, lambda text: Choose(grammar.braced(text, _options))),
    (
        keywords.MAY,
        lambda text: Choose((grammar.braced(text, grammar.block), (Do(Command.NOTHING),))),
    ),
    (
        keywords.EACH,
        lambda text: Each(
            expressions.who(text, bare_pool=True), grammar.braced(text, grammar.block)
        ),
    ),
    (keywords.REPEAT, _repeat),
    (keywords.IN, _in_turns),
    (keywords.FOR, _for_turns),
    (keywords.OPPONENT, _opponent),
    (keywords.UNTIL, _until),
    (keywords.CHANGE, lambda text: ChangePending(*grammar.change(text))),
    (keywords.COUNTER, simple_steps.counter),
    (keywords.ASSIGN, lambda text: Assign(expressions.who(text))),
)
DIALECT = Dialect(own_step, expressions.own_amount, expressions.own_clause)
