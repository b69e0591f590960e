"""Lists of steps, and the steps that hold other steps."""

from collections.abc import Callable
from typing import Any, TypeVar

from cards import limits
from cards.effects import timing_vocabulary as timing
from cards.effects import vocabulary as words
from cards.effects.errors import EffectError
from cards.effects.grammar import amounts, changes, conditions, keywords, opponent, people, triggers
from cards.effects.grammar.scanner import END, Scanner
from cards.effects.lexicon import Lexicon
from cards.effects.terms import Command, Span
from cards.effects.tree import (
    Amount,
    Block,
    ChangeInfluence,
    Choose,
    Dice,
    Do,
    Each,
    If,
    Lasting,
    Later,
    Pick,
    Remember,
    Repeat,
    Roll,
    RollRow,
    Step,
)
from cards.messages import phrase, say

Item = TypeVar("Item")


def listed(text: Scanner, read_one: Callable[[Scanner], Item]) -> tuple[Item, ...]:
    """One or more steps or triggers, up to whatever closes the list."""
    text.skip_separators()
    items = [read_one(text)]
    while True:
        separated = text.skip_separators() or text.words[text.at - 1] == "}"
        if text.word in (END, "}", "|") or (separated and _row_starts_here(text)):
            return tuple(items)
        if not separated:
            raise text.unexpected(phrase('";" before the next step'))
        items.append(read_one(text))


def block(text: Scanner) -> Block:
    return listed(text, step)


def braced(text: Scanner, read_inside: Callable[[Scanner], Item]) -> Item:
    while (
        text.skip_mark(":")
        or text.skip_mark(",")
        or text.skip_mark("\n")
        or text.skip(keywords.THEN)
    ):
        pass
    if not text.skip_mark("{"):
        raise text.unexpected(
            phrase("an opening brace"), hint=phrase("Put the steps that belong to it in braces.")
        )
    inside = read_inside(text)
    text.expect_mark("}")
    return inside


def step(text: Scanner) -> Step:
    column = text.column
    with text:
        if text.skip(keywords.IF):
            return text.placed(_if(text), column)
        if text.skip(keywords.ROLL):
            return text.placed(_roll(text), column)
        own: Step = text.dialect.step(text)
        return text.placed(own, column)


def of_the_agency(text: Scanner) -> Step:
    """The first game's own steps."""
    if triggers.starts_here(text):
        raise EffectError(
            text.column,
            say("This trigger does not say how long it lasts."),
            say('Put it inside "this turn", "this year", "from now on" or "keep", in braces.'),
        )
    for opening, read_rest in _OPENINGS:
        if text.skip(opening):
            return read_rest(text)
    if (command := text.take(words.COMMANDS)) is not None:
        return Do(command)
    if people.starts_here(text):
        return changes.what_befalls(people.who(text), text)
    if (sign := changes.gain_or_loss(text)) is not None:
        return ChangeInfluence(sign, changes.points_of_influence(text))
    if (single := amounts.card_named(text)) is not None:
        return changes.job_or_single(text, single)
    if (span := text.take(timing.SPANS)) is not None:
        return Lasting(span, braced(text, triggers.triggers), 1 if span is Span.TURNS else 0)
    if amounts.starts_with_literal(text):
        return _turns_first(text)
    raise _no_step(text)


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
                'For a rule that lasts through it, write "in 0 turns {{ for 2 turns {{ … }} }}".'
            ),
        )
    known: list[Lexicon[Any]] = [opening for opening, _ in _OPENINGS]
    known += [keywords.IF, keywords.ROLL, *people.OPENING_WORDS, words.COMMANDS, timing.SPANS]
    return text.unexpected(
        phrase("a step"),
        *known,
        hint=phrase('Write, for example, "influence +2", "draw 3 jobs" or "nothing".'),
    )


def _if(text: Scanner) -> If:
    condition, then = conditions.condition(text), braced(text, block)
    end = text.at
    text.skip_separators()
    if not text.skip(keywords.ELSE):
        text.at = end
        return If(condition, then)
    return If(condition, then, (step(text),) if text.sees(keywords.IF) else braced(text, block))


def _roll(text: Scanner) -> Roll:
    amount = amounts.amount(text)
    return Roll(amount, braced(text, lambda text: _rows(text, amount)))


def _rows(text: Scanner, rolled: Amount) -> tuple[RollRow, ...]:
    rows = [_row(text, rolled)]
    while text.skip_mark("|") or _row_starts_here(text):
        rows.append(_row(text, rolled))
    return tuple(rows)


def _row_starts_here(text: Scanner) -> bool:
    return text.word.isdecimal() and text.ahead(1) in (":", "-", "~", "+", "to", "至", "到")


def _row(text: Scanner, rolled: Amount) -> RollRow:
    """`1-2: ...`, `6: ...`, `4+: ...`"""
    text.skip_separators()
    column = text.column
    low = high = amounts.signed_number(text)
    if text.skip(keywords.TO):
        high = amounts.signed_number(text)
    elif text.skip_mark("+"):
        high = max(low, rolled.count * rolled.sides) if isinstance(rolled, Dice) else limits.VALUE
    text.expect_mark(":")
    return text.placed(RollRow(low, high, block(text)), column)


def _options(text: Scanner) -> tuple[Block, ...]:
    options = [block(text)]
    while text.skip_mark("|"):
        options.append(block(text))
    return tuple(options)


def _repeat(text: Scanner) -> Repeat:
    times = amounts.amount(text)
    text.skip(keywords.TIMES)
    return Repeat(times, braced(text, block))


def _in_turns(text: Scanner) -> Later:
    return Later(amounts.turns(text), braced(text, block))


def _for_turns(text: Scanner) -> Lasting:
    turns = amounts.turns(text)
    return Lasting(Span.TURNS, braced(text, triggers.triggers), turns)


def _turns_first(text: Scanner) -> Step:
    """`2回合后{...}` and `4回合内{...}`"""
    start = text.at
    turns = amounts.factor(text)
    if text.skip(keywords.TURNS):
        if text.skip(keywords.LATER):
            return Later(turns, braced(text, block))
        if text.skip(keywords.LONG):
            return Lasting(Span.TURNS, braced(text, triggers.triggers), turns)
    text.at = start
    raise _no_step(text)


# The keyword that opens a step, and what reads the rest of it.
_OPENINGS: tuple[tuple[Lexicon[bool], Callable[[Scanner], Step]], ...] = (
    (keywords.DRAW, changes.draw),
    (keywords.INFLUENCE, changes.influence),
    (keywords.PAY, changes.pay),
    (keywords.INJURY_ROLL, changes.injury_roll),
    (keywords.PICK, lambda text: Pick(people.who(text))),
    (keywords.REMEMBER, lambda text: Remember(amounts.amount(text))),
    (keywords.CHOOSE, lambda text: Choose(braced(text, _options))),
    (keywords.MAY, lambda text: Choose((braced(text, block), (Do(Command.NOTHING),)))),
    (keywords.EACH, lambda text: Each(people.who(text, bare_pool=True), braced(text, block))),
    (keywords.REPEAT, _repeat),
    (keywords.IN, _in_turns),
    (keywords.FOR, _for_turns),
    (keywords.OPPONENT, lambda text: opponent.steps_of(text)),
)
