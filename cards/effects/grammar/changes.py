"""Steps that hold no braces: draws, changes of a number, and what befalls people."""

from cards.effects import vocabulary as words
from cards.effects.errors import EffectError
from cards.effects.grammar import amounts, keywords
from cards.effects.grammar.scanner import Scanner
from cards.effects.terms import Operator
from cards.effects.tree import (
    Amount,
    Befall,
    Bench,
    ChangeInfluence,
    ChangeJob,
    ChangeRoll,
    ChangeTrait,
    Draw,
    Pay,
    Step,
    Who,
)
from cards.messages import phrase, say


def draw(text: Scanner) -> Draw:
    """`draw 4 jobs keep 3`, `抽外务4留3`, `抽4张外务`"""
    if (deck := text.take(words.DECKS)) is not None:
        count = _cards(text)
    else:
        count = _cards(text)
        deck = text.expect(words.DECKS, phrase('"jobs", "trainees" or "members"'))
    return Draw(deck, count, _kept(text))


def _cards(text: Scanner) -> Amount:
    count = 1 if text.skip(keywords.ARTICLE) else amounts.amount(text)
    if not text.skip(keywords.MEASURE):
        text.skip(keywords.PERSONS)
    return count


def _kept(text: Scanner) -> Amount | None:
    start = text.at
    separated = text.skip_separators()
    # After a separator, `keep` may instead begin the step `keep { ... }`.
    if text.skip(keywords.KEEP) and (not separated or amounts.starts_with_literal(text)):
        return _cards(text)
    text.at = start
    return None


def change(text: Scanner) -> tuple[Operator, Amount]:
    """A sign and an amount: `+2`, `*2`, `=0`."""
    if (set_change := text.take(keywords.SET_CHANGES)) is not None:
        return set_change
    if (sign := text.take(words.SIGNS)) is None:
        raise text.unexpected(
            phrase("a sign"), hint=phrase('Write "+2" to add, "-2" to take away, or "=2" to set.')
        )
    amount = _amount_after(sign, text)
    if text.sees(words.OPERATORS):
        raise EffectError(
            text.column,
            say("It is not clear how much of this the first sign applies to."),
            say('Use parentheses, as in "-(d6+1)", or two steps.'),
        )
    text.skip(keywords.POINTS)
    return sign, amount


def _amount_after(sign: Operator, text: Scanner) -> Amount:
    """Read only as far as has one meaning: `-1+2` could add 1 or take away 3."""
    if sign is Operator.SET:
        return amounts.amount(text)
    if text.word in ("+", "-"):
        raise EffectError(
            text.column,
            say("Two signs follow each other."),
            say('Keep one, or use parentheses, as in "*(-1)".'),
        )
    if sign is Operator.ADD:
        return amounts.amount(text)
    return amounts.product(text) if sign is Operator.SUBTRACT else amounts.factor(text)


def gain_or_loss(text: Scanner) -> Operator | None:
    """Pass `gains` or `loses`, and give its sign."""
    sign = text.take(keywords.GAINS)
    if sign is Operator.SUBTRACT and text.word == "-":
        raise EffectError(
            text.column,
            say("To lose a negative amount would be to gain."),
            say("Leave out the minus sign."),
        )
    return sign


def influence(text: Scanner) -> ChangeInfluence:
    return ChangeInfluence(*change(text))


def injury_roll(text: Scanner) -> ChangeRoll:
    return ChangeRoll(*change(text))


def pay(text: Scanner) -> Pay:
    return Pay(points_of_influence(text))


def points_of_influence(text: Scanner) -> Amount:
    """`2 influence`"""
    amount = amounts.amount(text)
    text.skip(keywords.POINTS)
    text.expect(keywords.INFLUENCE, phrase('the word "influence"'))
    return amount


def job_or_single(text: Scanner, single: bool) -> ChangeJob:
    step = ChangeJob(amounts.figure(text), *change(text))
    text.source.name_card(step, single)
    return step


def what_befalls(who: Who, text: Scanner) -> Step:
    """The rest of a step that began with WHO."""
    text.skip(keywords.POSSESSIVE)
    text.skip(keywords.APIECE)
    if (verb := text.take(words.VERBS)) is not None:
        return Befall(who, verb)
    if (trait := text.take(words.TRAITS)) is not None:
        text.skip(keywords.APIECE)
        return ChangeTrait(who, trait, *change(text))
    if (sign := gain_or_loss(text)) is not None:
        amount = amounts.amount(text)
        text.skip(keywords.POINTS)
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
        return Bench(who, amounts.turns(text), True)
    next_turn = text.skip(keywords.NEXT_TURN)
    if next_turn or text.skip(keywords.THIS_TURN):
        _expect_benched(text, verb_came_first)
        return Bench(who, 1, next_turn)
    if not verb_came_first:
        return None
    if not text.skip(keywords.FOR) and not amounts.starts_with_literal(text):
        raise text.unexpected(phrase('how long, such as "next turn" or "for 2 turns"'))
    return Bench(who, amounts.turns(text), False)


def _expect_benched(text: Scanner, already_read: bool) -> None:
    if not already_read:
        text.expect(keywords.BENCHED, phrase('the words "is benched"'))
