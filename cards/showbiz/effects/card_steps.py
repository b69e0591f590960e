"""Parses the steps that move cards, or cancel those that were played."""

from dataclasses import replace

from cards.effects import grammar
from cards.effects import vocabulary as common
from cards.effects.errors import EffectError
from cards.effects.scanner import END, SEPARATORS, Scanner
from cards.effects.tree import Operator
from cards.showbiz.effects import expressions, tree
from cards.showbiz.effects import vocabulary as words
from cards.showbiz.effects.terms import WEARABLE, Kind, Place, Selection, Trait, Transfer
from cards.showbiz.effects.tree import Amount, Cards, Stars, Step
from cards.translation import phrase, say

OPENINGS = (words.DRAWS, words.TRANSFERS, words.PAY, words.SWAPS, words.FROM, words.WITH)
Origin = Stars | Place | None


def starts_here(text: Scanner) -> bool:
    return text.sees_any(*OPENINGS) or text.sees(words.SELECTIONS, words.TRANSFERS)


def step_about(stars: Stars, text: Scanner) -> Step:
    if text.sees_any(words.SWAPS, words.WITH):
        return _swap(stars, text)
    if text.skip(words.DRAWS):
        return _draw(stars, text)
    if text.skip(words.PAY):
        return _payment(stars, text)
    return _move(stars, text)


def _count(text: Scanner) -> Amount:
    count = 1 if text.skip(common.ARTICLE) else grammar.amount(text)
    text.skip(words.MEASURE)
    return count


def _star_cards(text: Scanner) -> Amount:
    count, column = _count(text), text.column
    if text.take(words.KINDS) not in (None, Kind.CARD):
        raise EffectError(
            column,
            say("A card that is drawn can be of any kind."),
            say('For one kind, write "takes 1 random item from deck".'),
        )
    return count


def _draw(stars: Stars, text: Scanner) -> Step:
    count = _star_cards(text)
    if text.skip(words.KEEP):
        kept = _star_cards(text)
        return tree.DrawAndKeep(stars, count, kept, text.take(words.RESTS) or Transfer.DISCARD)
    return tree.Draw(stars, count)


def _payment(stars: Stars, text: Scanner) -> Step:
    """`pay 2 points` and `pay 1 item` are other words for losing and discarding them."""
    start = text.at
    if grammar.starts_with_literal(text):
        amount = _count(text)
        text.skip(common.POINTS)
        if (trait := text.take(words.TRAITS)) in (Trait.SCORE, Trait.MARKERS):
            return tree.Change(stars, Trait(trait), Operator.SUBTRACT, amount)
    text.at = start
    return _discard(stars, _cards(text, None)[0])


def _discard(stars: Stars, cards: Cards) -> Step:
    if cards == Cards(Kind.CARD, count=cards.count):
        return tree.Discard(stars, cards.count)
    return tree.Move(stars, Transfer.DISCARD, cards)


def _move(stars: Stars, text: Scanner) -> Step:
    """`takes 1 random card from target`, `从目标处随机拿取1张牌`, `交给目标1张道具`"""
    column, origin = text.column, _origin(text)
    in_hand = text.skip(words.HER_HAND)
    text.skip(words.THERE)
    selection = text.take(words.SELECTIONS)
    transfer = text.expect(words.TRANSFERS, phrase('"takes", "gives" or "discards"'))
    receiver = None
    if transfer is Transfer.GIVE and expressions.stars_start_here(text):
        receiver = expressions.stars(text)
    cards, says_how = _cards(text, selection)
    cards = replace(cards, place=Place.HAND) if in_hand else cards
    origin = origin or _origin(text)
    if transfer is Transfer.TAKE:
        return _take(stars, cards, origin, says_how, column)
    if origin is not None and transfer is not Transfer.GIVE and cards.kind < Kind.THIS_CARD:
        return replace(_take(stars, cards, origin, says_how, column), transfer=transfer)
    if origin is not None:
        raise EffectError(
            column,
            say("Those cards cannot come from there."),
            say('Name whose they are first, as in "target gives 1 item to self".'),
        )
    if transfer is Transfer.DISCARD:
        return _discard(stars, cards)
    if transfer is not Transfer.GIVE:
        return tree.Move(stars, transfer, cards)
    if receiver is None:
        text.expect(words.TO, phrase('"to", and who is given them'))
    return tree.Move(stars, transfer, cards, receiver or expressions.stars(text))


def _take(stars: Stars, cards: Cards, origin: Origin, says_how: bool, column: int) -> tree.Move:
    if cards.kind >= Kind.THIS_CARD:
        return tree.Move(stars, Transfer.TAKE, cards)
    if origin is None:
        raise EffectError(
            column,
            say("It does not say where the cards come from."),
            say('Add, for example, "from target" or "from discards".'),
        )
    if isinstance(origin, Place):
        return tree.Move(stars, Transfer.TAKE, replace(cards, place=origin))
    if cards.place is Place.HAND and not says_how:
        raise EffectError(
            column,
            say("It is not clear whether she sees the hand that she takes from."),
            say('Write "1 random card" if she does not, or "1 chosen card" if she does.'),
        )
    return tree.Move(stars, Transfer.TAKE, cards, origin)


def _origin(text: Scanner) -> Origin:
    if not text.skip(words.FROM):
        return None
    return text.take(words.PILES) or expressions.stars(text)


def _cards(text: Scanner, selection: Selection | None) -> tuple[Cards, bool]:
    """Also whether it says how they are selected. Titles and items are those worn, unless said."""
    if (one := text.take(words.ONE_CARD)) is not None:
        return Cards(one), True
    selection = text.take(words.SELECTIONS) or selection
    is_bare_kind = text.sees(words.KINDS) and not text.sees(words.TRAITS)
    if is_bare_kind and selection is not Selection.ALL and not text.sees(words.GROUPS):
        advice = say('Write, for example, "1 item" or "all items".')
        raise EffectError(text.column, say("It does not say how many cards."), advice)
    count = 1 if selection is Selection.ALL else _count(text)
    if selection is None and (later := text.take(words.SELECTIONS)) is not None:
        if later is Selection.ALL:
            raise EffectError(text.column, say('Give a number or "all", and not both.'))
        selection = later
    in_hand = text.skip(words.IN_HAND)
    kind = text.take(words.KINDS)
    in_hand |= text.skip(words.IN_HAND)
    place = Place.WORN if kind in WEARABLE and not in_hand else Place.HAND
    cards = Cards(Kind.CARD if kind is None else kind, place, selection or Selection.CHOSEN, count)
    return cards, selection is not None


def _swap(stars: Stars, text: Scanner) -> Step:
    """`swaps outfits with target`, `与目标交换手牌`"""
    other = expressions.stars(text) if text.skip(words.WITH) else None
    text.expect(words.SWAPS, phrase('the word "swaps"'))
    kind = Kind.CARD if text.skip(words.HANDS) else text.expect(words.KINDS, expressions.A_KIND)
    if other is None:
        text.expect(words.WITH, phrase('"with", and the other star'))
    return tree.Swap(stars, kind, other or expressions.stars(text))


def cancel(text: Scanner) -> Step:
    """What follows `cancel`: nothing, `1 boost`, `all sabotage on self` or `针对自己的所有搞`."""
    if text.word in (END, "}", "|", *SEPARATORS):
        return tree.Cancel()
    start = text.at
    if text.take(words.ONE_CARD) is Kind.THE_EVENT:
        return _noted(text, tree.Cancel())
    text.at = start
    text.skip(words.THIS_TURNS)
    on = expressions.stars(text) if text.skip(words.ON) else None
    text.skip(common.POSSESSIVE)
    cards, _ = _cards(text, None)
    if on is None and text.skip(words.ON):
        on = expressions.stars(text)
    return tree.CancelPlayed(cards, on or tree.ANYONE)


def _noted(text: Scanner, step: Step) -> Step:
    """The checker holds `cancel the event` to the moments of an event."""
    text.source.note(step, "the event")
    return step
