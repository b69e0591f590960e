"""Parses the steps that move cards or look at them."""

from dataclasses import replace

from cards.akb.effects import card_words
from cards.akb.effects import vocabulary as words
from cards.akb.effects.grammar import expressions, keywords
from cards.akb.effects.grammar.simple_steps import number_of_cards
from cards.akb.effects.terms import (
    PILES_WITH_A_DEPTH,
    CardAtHand,
    Deck,
    Figure,
    Selection,
    Trait,
    Verb,
    Zone,
)
from cards.akb.effects.tree import Amount, ApplyVerb, Cards, CountCards, Look, Put, Step
from cards.effects import grammar
from cards.effects import vocabulary as common
from cards.effects.errors import EffectError
from cards.effects.scanner import Scanner
from cards.translation import phrase, say

_VERBS = {
    Zone.TOP: Verb.GO_ON_TOP,
    Zone.BOTTOM: Verb.GO_TO_BOTTOM,
    Zone.DECK: Verb.SHUFFLE_BACK,
    Zone.OUT: Verb.TRANSFER,
}
_A_PLACE = phrase('a place such as "on top", "in the discards" or "out of the game"')


def step(text: Scanner) -> Step | None:
    if text.skip(keywords.REMOVE_THIS_CARD):
        return Put(CardAtHand.THIS_CARD, Zone.OUT)
    names_a_pile = text.sees(keywords.LOOK_AT, words.DECKS, card_words.PILES)
    if (names_a_pile or not text.sees(words.COMMANDS)) and text.skip(keywords.LOOK_AT):  # 查看事件
        return Look(_cards(text))
    if text.skip(keywords.COUNT):
        return _count(text)
    if text.skip(keywords.PUT):
        return _put(text) if _cards_follow(text) else _put_people(text)
    return None


def _count(text: Scanner) -> CountCards:
    """`reward of top 2 jobs`, `外务牌堆顶2张的奖励`"""
    if (measure := _measure(text)) is not None:
        text.expect(common.OF, phrase('the word "of", as in "reward of top 1 job"'))
    cards = _cards(text)
    if measure is None and text.skip(common.POSSESSIVE):
        if (measure := _measure(text)) is None:
            raise text.unexpected(phrase('a need, "limit", "reward" or "penalty"'))
        text.skip(common.ADDED_UP)
    if cards.deck is Deck.JOBS and measure is not None and measure <= Trait.POPULARITY:
        measure = Figure(measure)
    return CountCards(cards, measure)


def _measure(text: Scanner) -> Trait | Figure | None:
    trait = text.take(words.TRAITS)
    measure = text.take(words.FIGURES) if trait is None else trait
    text.skip(common.NEED)
    return measure


def _put(text: Scanner) -> Put:
    cards = text.take(card_words.CARDS_AT_HAND) or _cards(text)
    in_any_order = text.skip(keywords.IN_ANY_ORDER)
    to = text.expect(card_words.PLACES, _A_PLACE)
    return Put(cards, to, in_any_order or text.skip(keywords.IN_ANY_ORDER))


def _put_people(text: Scanner) -> ApplyVerb:
    """`put her on the bottom`"""
    who, column = expressions.who(text), text.column
    if (verb := _VERBS.get(text.expect(card_words.PLACES, _A_PLACE))) is None:
        raise EffectError(
            column,
            say("People have no hand and no discards."),
            say('Write "graduates", "transfers" or "is shuffled back".'),
        )
    return ApplyVerb(who, verb)


def _cards_follow(text: Scanner) -> bool:
    """People and cards can both start with `chosen 1` or `top 1`, and part only after it."""
    if text.sees(words.DECKS, card_words.PILES) or not expressions.starts_with_who(text):
        return True
    start, is_an_end = text.at, text.sees(card_words.ENDS)
    if text.skip(words.SELECTIONS) and not text.sees(words.DECKS):
        grammar.factor(text)
    is_ranking = text.sees(common.BY) or text.sees(words.POOLS, common.BY)
    found = not is_ranking if is_an_end else text.at > start and text.sees(common.OF)
    text.at = start
    return found


def _cards(text: Scanner) -> Cards:
    """English puts the selection before the pile, and Chinese after it."""
    column = text.column
    selection = None if text.sees(card_words.ENDS) else _selection(text)
    if selection:
        text.expect(common.OF, phrase('the word "of", as in "chosen 1 of top 3 events"'))
    cards = replace(_pile(text), tests=expressions.filters(text))
    if not selection and text.skip(common.WITHIN):
        selection = _selection(text)
    if selection:
        cards = replace(cards, selection=selection[0], count=selection[1])
    return text.placed(cards, column)


def _selection(text: Scanner) -> tuple[Selection, Amount] | None:
    if (selection := text.take(words.SELECTIONS)) is None:
        return None
    text.skip(common.POSSESSIVE)
    count = grammar.factor(text)
    text.skip(keywords.MEASURE)
    return selection, count


def _pile(text: Scanner) -> Cards:
    if (end := text.take(card_words.ENDS)) is not None:
        depth = 1 if text.sees(words.DECKS) else grammar.factor(text)
        return Cards(_deck(text), end, depth)
    deck = _deck(text)
    zone = text.expect(card_words.PILES, phrase('where they lie, such as "in the discards"'))
    if zone not in PILES_WITH_A_DEPTH:
        return Cards(deck, zone)
    text.skip(common.POSSESSIVE)
    return Cards(deck, zone, number_of_cards(text))


def _deck(text: Scanner) -> Deck:
    return text.expect(words.DECKS, phrase('cards such as "top 3 events" or "this card"'))
