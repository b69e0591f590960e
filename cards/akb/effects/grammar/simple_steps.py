"""Parses the steps that have no braces: draws, changes of a number, and steps about people."""

from cards.akb.effects import vocabulary as words
from cards.akb.effects.grammar import expressions, keywords
from cards.akb.effects.tree import (
    Amount,
    ApplyVerb,
    Bench,
    ChangeCounter,
    ChangeInfluence,
    ChangeJob,
    ChangeRoll,
    ChangeTrait,
    Counter,
    Draw,
    Pay,
    Step,
    Who,
)
from cards.effects import grammar
from cards.effects import vocabulary as common
from cards.effects.scanner import Scanner
from cards.translation import phrase


def draw(text: Scanner) -> Draw:
    """`draw 4 jobs keep 3`, `抽外务4留3`, `抽4张外务`"""
    if (deck := text.take(words.DECKS)) is not None:
        count = number_of_cards(text)
    else:
        count = number_of_cards(text)
        deck = text.expect(words.DECKS, phrase('"jobs", "trainees" or "members"'))
    return Draw(deck, count, _kept(text))


def number_of_cards(text: Scanner) -> Amount:
    count = 1 if text.skip(common.ARTICLE) else grammar.amount(text)
    if not text.skip(keywords.MEASURE):
        text.skip(keywords.PERSONS)
    return count


def _kept(text: Scanner) -> Amount | None:
    start = text.at
    separated = text.skip_separators()
    # After a separator, `keep` may instead begin the step `keep { ... }`.
    if text.skip(keywords.KEEP) and (not separated or grammar.starts_with_literal(text)):
        return number_of_cards(text)
    text.at = start
    return None


def influence(text: Scanner) -> ChangeInfluence:
    return ChangeInfluence(*grammar.change(text))


def injury_roll(text: Scanner) -> ChangeRoll:
    return ChangeRoll(*grammar.change(text))


def counter(text: Scanner, who: Who | None = None) -> ChangeCounter:
    column = text.column
    named = text.placed(Counter(expressions.counter_name(text), who), column)
    text.skip(common.APIECE)
    return ChangeCounter(named, *grammar.change(text))


def pay(text: Scanner) -> Pay:
    return Pay(points_of_influence(text))


def points_of_influence(text: Scanner) -> Amount:
    """`2 influence`"""
    amount: Amount = grammar.amount(text)
    text.skip(common.POINTS)
    text.expect(keywords.INFLUENCE, phrase('the word "influence"'))
    return amount


def job_or_single(text: Scanner, card: str) -> ChangeJob:
    step = ChangeJob(expressions.figure(text), *grammar.change(text))
    text.source.note(step, card)
    return step


def step_about(who: Who, text: Scanner) -> Step:
    """The rest of a step that began with WHO."""
    text.skip(common.POSSESSIVE)
    text.skip(common.APIECE)
    if (verb := text.take(words.VERBS)) is not None:
        return ApplyVerb(who, verb)
    if (trait := text.take(words.TRAITS)) is not None:
        text.skip(common.APIECE)
        return ChangeTrait(who, trait, *grammar.change(text))
    if text.skip(keywords.COUNTER):
        return counter(text, who)
    if (sign := grammar.gain_or_loss(text)) is not None:
        amount = grammar.amount(text)
        text.skip(common.POINTS)
        return ChangeTrait(
            who, text.expect(words.TRAITS, phrase('a trait such as "popularity"')), sign, amount
        )
    if bench := _bench(who, text):
        return bench
    known = (words.VERBS, words.TRAITS, keywords.BENCHED)
    raise text.unexpected(
        phrase("what happens to them"),
        *known,
        hint=phrase('Write, for example, "graduates" or "popularity +1".'),
    )


def _bench(who: Who, text: Scanner) -> Bench | None:
    """English says when after the verb, and Chinese before it."""
    verb_came_first = text.skip(keywords.BENCHED)
    if text.skip(keywords.FOR_THE_NEXT):
        _expect_benched(text, verb_came_first)
        return Bench(who, expressions.turns(text), True)
    next_turn = text.skip(keywords.NEXT_TURN)
    if next_turn or text.skip(keywords.THIS_TURN):
        _expect_benched(text, verb_came_first)
        return Bench(who, 1, next_turn)
    if not verb_came_first:
        return None
    if not text.skip(keywords.FOR) and not grammar.starts_with_literal(text):
        raise text.unexpected(phrase('how long, such as "next turn" or "for 2 turns"'))
    return Bench(who, expressions.turns(text), False)


def _expect_benched(text: Scanner, already_read: bool) -> None:
    if not already_read:
        text.expect(keywords.BENCHED, phrase('the words "is benched"'))
