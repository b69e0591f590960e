"""From the text of a card to a checked tree, or an `EffectError`.

Steps and triggers are read here, since each may hold the other.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from cards.effects import grammar
from cards.effects import vocabulary as common
from cards.effects.errors import EffectError
from cards.effects.lexicon import Lexicon
from cards.effects.scanner import END, Dialect, Scanner, may_be_printed
from cards.showbiz.effects import card_steps, expressions, moments, tree
from cards.showbiz.effects import vocabulary as words
from cards.showbiz.effects.checking import check_text
from cards.showbiz.effects.expressions import A_TRAIT, stars, stars_start_here
from cards.showbiz.effects.standing import as_modifier, counted_for
from cards.showbiz.effects.terms import Carrier, Gauge, Moment, Selection, Span
from cards.showbiz.effects.tree import ANYONE, SELF, Block, Stars, Step, Trigger, Triggers
from cards.translation import phrase, say

_SHORT_FORM = "short form"


def parse_event(text: str) -> tree.Text:
    return _parse(text, Carrier.EVENT)


def parse_news(text: str) -> tree.Text:
    return _parse(text, Carrier.NEWS)


def parse_equipment(text: str) -> tree.Text:
    return _parse(text, Carrier.EQUIPMENT)


def parse_task(text: str) -> tree.Text:
    return _parse(text, Carrier.TASK)


def parse_house_rule(text: str) -> tree.Text:
    return _parse(text, Carrier.HOUSE_RULE)


class _Text(Scanner):
    """A scanner that knows who is meant where the text names nobody."""

    def __init__(self, text: str, carrier: Carrier) -> None:
        super().__init__(text, _DIALECT)
        self.carrier = carrier
        self.actor: Stars | None = None  # of a step

    @contextmanager
    def acting(self, actor: Stars) -> Iterator[None]:
        before, self.actor = self.actor, actor
        yield
        self.actor = before


def _parse(typed: str, carrier: Carrier) -> tree.Text:
    """The language's own grammar comes first, so that no new wording can change an old text."""
    text, parsed = _Text(typed, carrier), None
    try:
        check_text(parsed := _whole(text), text.source, carrier)
    except EffectError as refusal:
        if not may_be_printed(typed):
            raise
        from cards.showbiz.effects.printed.reading import reader_for  # slow to load

        parsed = reader_for(carrier).read(typed, refusal, is_grammatical=parsed is not None)
    return parsed


def _whole(text: _Text) -> tree.Text:
    parsed: tree.Text
    carrier = text.carrier
    if carrier is Carrier.NEWS or (carrier is Carrier.EVENT and not _starts_with_trigger(text)):
        parsed = grammar.block(text)
    elif _is_nothing(text):
        return ()
    else:
        parsed = _triggers(text, ANYONE if carrier in (Carrier.TASK, Carrier.EVENT) else SELF)
    grammar.expect_end(text)
    return parsed


def _is_nothing(text: Scanner) -> bool:
    found = text.skip(common.NOTHING)
    text.skip_separators()
    found = found and text.word == END
    text.at = 0
    return found


# Steps


def _step(text: Any) -> Step:
    if _starts_with_trigger(text):
        raise EffectError(
            text.column,
            say("This trigger does not say how long it lasts."),
            say('Put it inside "this turn" or "from now on", in braces.'),
        )
    if text.skip(words.REDIRECT):  # before the stars, since 目标改为 begins with 目标
        return tree.Redirect(stars(text))
    if stars_start_here(text):
        return _step_about(stars(text), text)
    if _needs_an_actor(text):
        if text.actor is None and not text.sees_any(words.MAY, words.CHOOSE):
            raise EffectError(
                text.column,
                say("It does not say to whom this happens."),
                say('Write, for example, "target", "everyone" or "top by score".'),
            )
        return _step_about(text.placed(Stars((text.actor or SELF).group), text.column), text)
    for opening, read_rest in _OPENINGS:
        if text.skip(opening):
            return read_rest(text)
    if (span := text.take(moments.SPANS)) is not None:
        return tree.Lasting(span, _braced_triggers(text, ANYONE if span is Span.TURNS else SELF))
    start = text.at
    if text.take(words.GAUGES) is Gauge.AMOUNT:
        return tree.ChangeAmount(*grammar.change(text))
    text.at = start
    raise text.unexpected(
        phrase("a step"),
        *(words.GROUPS, common.IF, common.ROLL, moments.SPANS, moments.WHEN),
        *(opening for opening, _ in _OPENINGS),
        hint=phrase('Write, for example, "target charm -2", "everyone draws 1" or "nothing".'),
    )


def _needs_an_actor(text: Scanner) -> bool:
    if text.sees_any(moments.SPANS) and not text.sees(words.FROM, words.PILES):  # 从此, 从此牌下
        return False
    return card_steps.starts_here(text) or text.sees_any(
        *(words.TRAITS, words.VERBS, words.MAY, words.CHOOSE, common.GAINS),
        *(moments.AMOUNTS, moments.IMMUNITIES, words.PLAYS_REVEALED),
    )


def _step_about(who: Stars, text: _Text) -> Step:
    text.skip(common.POSSESSIVE)
    text.skip(common.APIECE)
    if text.sees_any(moments.AMOUNTS, moments.IMMUNITIES):
        return _short_trigger(who, text)
    if (verb := text.take(words.VERBS)) is not None:
        return tree.ApplyVerb(who, verb)
    if text.skip(words.PLAYS_REVEALED):  # before the traits, one of which is "plays"
        return tree.PlayRevealed(who, stars(text))
    if text.skip(words.PICKS):
        return _pick_by(who, text)
    if text.skip(words.VOTES):
        return _vote(who, text)
    if (trait := text.take(words.TRAITS)) is not None:
        text.skip(common.APIECE)
        return tree.Change(who, trait, *grammar.change(text))
    if text.sees_any(words.MAY, words.CHOOSE) or text.sees(words.SECRETLY, words.CHOOSE):
        return _choice(who, text)
    if card_steps.starts_here(text):
        return card_steps.step_about(who, text)
    if (sign := grammar.gain_or_loss(text)) is not None:
        amount = grammar.amount(text)
        text.skip(common.POINTS)
        return tree.Change(who, text.expect(words.TRAITS, A_TRAIT), sign, amount)
    raise text.unexpected(
        phrase("what happens to them"),
        *(words.TRAITS, words.VERBS, words.MAY, words.CHOOSE, *card_steps.OPENINGS),
        *(moments.AMOUNTS, moments.IMMUNITIES, words.PICKS, words.VOTES, words.PLAYS_REVEALED),
        hint=phrase('Write, for example, "is benched", "charm -2" or "draws 1".'),
    )


def _short_trigger(who: Stars, text: Scanner) -> Step:
    """`target cannot be benched`, `self hand limit +2`. As a step, it lasts for this turn."""
    column = text.column
    step: Step = tree.Cancel()
    if (moment := text.take(moments.IMMUNITIES)) is None:
        moment = text.expect(moments.AMOUNTS, A_TRAIT)
        step = tree.ChangeAmount(*grammar.change(text))
    trigger = text.placed(Trigger(moment, (text.placed(step, column),), who), column)
    lasting = tree.Lasting(Span.TURNS, (trigger,))
    text.source.note(lasting, _SHORT_FORM)
    return lasting


def _choice(who: Stars, text: _Text) -> Step:
    with text.acting(tree.chooser_among(who)):
        if text.skip(words.MAY):
            return tree.Choose(who, (grammar.braced(text, grammar.block), (tree.DoNothing(),)))
        is_secret = text.skip(words.SECRETLY)
        text.skip(words.CHOOSE)
        return tree.Choose(who, grammar.braced(text, _options), is_secret)


def _options(text: Scanner) -> tuple[Block, ...]:
    options = [grammar.block(text)]
    while text.skip_mark("|"):
        options.append(grammar.block(text))
    return tuple(options)


def _each(text: _Text) -> Step:
    who = stars(text)
    with text.acting(tree.SHE):
        return tree.Each(who, grammar.braced(text, grammar.block))


def _repeat(text: Scanner) -> Step:
    times = grammar.amount(text)
    text.skip(moments.TIMES)
    return tree.Repeat(times, grammar.braced(text, grammar.block))


def _pick(text: Scanner) -> tree.Pick:
    """`top by score`, `chosen 1 among others`, `协助者中随机1人`"""
    who = stars(text) if stars_start_here(text) else None
    if who is not None and not text.sees(common.WITHIN, words.SELECTIONS):
        return tree.Pick(who)
    text.skip(common.WITHIN)
    if text.sees_any(words.SELECTIONS) and (how := text.take(words.SELECTIONS)) != Selection.ALL:
        count = grammar.factor(text)
        text.skip(words.PERSONS)
        if who is None and text.skip(common.AMONG):
            who = stars(text)
        return tree.Pick(who or ANYONE, how or Selection.CHOSEN, count)
    raise text.unexpected(
        phrase('stars, such as "target" or "everyone"'),
        hint=phrase('Write, for example, "pick chosen 1 among others" or "pick top by score".'),
    )


def _pick_by(picker: Stars, text: Scanner) -> Step:
    """`1 among others`, or as after `pick`."""
    if not grammar.starts_with_literal(text):
        return replace(_pick(text), picker=picker)
    count = grammar.factor(text)
    text.skip(words.PERSONS)
    return tree.Pick(
        stars(text) if text.skip(common.AMONG) else ANYONE, Selection.CHOSEN, count, picker
    )


def _vote(voters: Stars, text: Scanner) -> Step:
    """`for another among team`, `给他人从队伍中选出`"""
    is_for_another = text.skip(words.FOR_ANOTHER)
    among = stars(text) if text.skip(words.VOTED_AMONG) else ANYONE
    text.skip(words.ELECTED)
    return tree.Vote(voters, among, is_for_another)


def _for_turns(text: _Text) -> Step:
    turns = grammar.amount(text)
    text.expect(moments.TURNS, phrase('the word "turns"'))
    return tree.Lasting(Span.TURNS, _braced_triggers(text, ANYONE if turns == 1 else SELF), turns)


# Triggers. `subject` is whom a moment is about, if it names nobody.


def _braced_triggers(text: _Text, subject: Stars) -> Triggers:
    return grammar.braced(text, lambda _: _triggers(text, subject))


def _triggers(text: _Text, subject: Stars) -> Triggers:
    with text.acting(SELF):
        return grammar.listed(text, lambda _: _trigger(text, subject))


def _trigger(text: _Text, subject: Stars) -> Trigger:
    column = text.column
    with text:
        if text.skip(moments.ALWAYS):
            return text.placed(Trigger(Moment.ALWAYS, grammar.braced(text, grammar.block)), column)
        if not _starts_with_trigger(text):
            return text.placed(_short_form(text, subject), column)
        uses = _uses(text)
        text.skip_separators()
        if not _sees_active_player(text):
            text.skip(moments.WHEN)
        moment, subject = _moment(text, subject)
        text.skip(moments.AT_THAT_TIME)
        block = grammar.braced(text, grammar.block)
        return text.placed(Trigger(moment, block, subject, uses), column)


def _sees_active_player(text: Scanner) -> bool:
    """当前玩家 and 当回合玩家 begin with the word for "when"."""
    return text.sees(words.GROUPS)


def _starts_with_trigger(text: Scanner) -> bool:
    if text.sees(moments.WHEN) and not _sees_active_player(text):
        return True
    if text.sees_any(moments.AMOUNTS):  # 每回合抽牌 begins with 每回合
        return False
    start = text.at
    found = text.sees_any(moments.ONCE_OR_TWICE, moments.PERIODS, moments.PLAIN_MOMENTS)
    if not found and (text.word.isdecimal() or text.word.startswith("$")):
        text.at += 1
        found = text.sees(moments.TIMES)
    elif not found:  # Chinese may leave out 当, as in 你的回合开始时
        _subject(text)
        found = text.sees(moments.MOMENTS, moments.AT_THAT_TIME)
    text.at = start
    return found


def _uses(text: Scanner) -> tree.Uses | None:
    """`once a turn`, `3 times a game`, `每轮1次`"""
    column = text.column
    if text.sees_any(moments.PLAIN_MOMENTS):  # 每轮开始
        return None
    if (period := text.take(moments.PERIODS)) is not None:
        text.skip(moments.AT_MOST)
    elif not text.sees(moments.ONCE_OR_TWICE) and not grammar.starts_with_literal(text):
        return None
    times = text.take(moments.ONCE_OR_TWICE) or grammar.factor(text)
    text.skip(moments.TIMES)
    if period is None:
        period = text.expect(moments.PERIODS, phrase('"a turn", "a round" or "a game"'))
    text.skip_mark(":")
    return text.placed(tree.Uses(times, period), column)


def _subject(text: Scanner) -> Stars | None:
    column, found = text.column, None
    if text.skip(moments.ANYONE):
        found = text.placed(expressions.filtered(text, Stars()), column)
    elif stars_start_here(text):
        found = stars(text)
    text.skip(common.POSSESSIVE)
    return found


def _moment(text: _Text, subject: Stars) -> tuple[Moment, Stars]:
    start = text.at
    text.skip(moments.THE)
    if (moment := text.take(moments.PLAIN_MOMENTS)) is not None:
        return moment, ANYONE
    if text.skip(moments.EVENT_WOULD_RESOLVE):
        return Moment.PLAYS_EVENT, ANYONE
    if (moment := text.take(moments.SHORT_MOMENTS)) is not None:
        is_counted = moment is Moment.TEAM_IS_COUNTED
        return moment, counted_for(subject, text.carrier) if is_counted else subject
    text.at = start
    subject = _subject(text) or subject
    if (moment := text.take(moments.MOMENTS)) is None:
        raise text.unexpected(
            phrase("a moment"),
            *(moments.MOMENTS, moments.SHORT_MOMENTS, moments.PLAIN_MOMENTS),
            hint=phrase('Write, for example, "turn starts", "show fails" or "self is sabotaged".'),
        )
    return moment, subject


def _short_form(text: _Text, subject: Stars) -> Trigger:
    """A step with no `when` is a standing modifier."""
    step = grammar.step(text)
    if isinstance(step, tree.Lasting) and text.source.spelling(step) == _SHORT_FORM:
        return step.triggers[0]
    return as_modifier(step, subject, text.carrier)


# The keyword that opens a step, and what reads the rest of it.
_OPENINGS: tuple[tuple[Lexicon[bool], Callable[[Any], Step]], ...] = (
    (common.NOTHING, lambda text: tree.DoNothing()),
    (words.TASK, lambda text: tree.ChangeNeed(expressions.need(text), *grammar.change(text))),
    (words.CANCEL, card_steps.cancel),
    (words.BLANK, lambda text: tree.Blank()),
    (words.FAIL_SHOW, lambda text: tree.FailShow()),
    (words.REQUIRE, lambda text: tree.Require(grammar.condition(text))),
    (words.EACH, _each),
    (words.REPEAT, _repeat),
    (words.PICK, _pick),
    (words.REMEMBER, lambda text: tree.Remember(grammar.amount(text))),
    (moments.FOR, _for_turns),
)
_DIALECT = Dialect(_step, expressions.amount, expressions.clause)
