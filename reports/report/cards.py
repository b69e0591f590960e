"""The chapter on `impact`: which cards matter, and which are never seen."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.text import Text

from cards.messages import say
from reports.pages.parts import Point
from reports.report.outline import charts_of
from reports.studies.impact import text
from reports.studies.impact.result import CardImpact, Impact
from reports.studies.study import reach_of
from reports.wording import digits_of, points_in_words, rate_in_words, some_of, turns_in_words


def cards(impact: Impact) -> list[Any]:
    moves = any(card.flipped or card.mean_turn_change.estimate for card in impact.cards)
    chart = [charts_of(impact)["card-impact"]] if moves else []
    return [
        *map(Point, _weightiest(impact) if moves else [_nothing_moves(impact)]),
        *chart,
        *map(Point, text.lengths(impact) if _is_by_receiver(impact) else ()),
        *map(Point, _unseen(impact)),
        impact.every_card(),
        Text(text.legend().plain.replace("+/-", "±"), "dim"),
    ]


def _weightiest(impact: Impact) -> Iterator[str]:
    """By the win rate, or where that tells nothing, by the finishing turn."""
    names = text.labels(impact.cards)

    def with_change(card: CardImpact) -> str:
        turns, points = turns_in_words(card.mean_turn_change), points_in_words(card.win_rate_change)
        return say("{name}, {change}", name=names[card.card], change=turns if by_turn else points)

    def named(chosen: Sequence[CardImpact]) -> str:
        return some_of([with_change(card) for card in chosen[:2]])

    by_turn = not any(card.sign for card in impact.cards)
    if by_turn:
        reach = 100 * reach_of(card.win_rate_change for card in impact.cards)
        yield say(
            "No card clearly changes the win rate; each is measured to within {reach} points.",
            reach=f"{reach:.2g}" if reach < 10 else f"{reach:.0f}",
        )
    by_pace = sorted(impact.cards, key=lambda card: card.mean_turn_change.estimate)
    if sooner := [card for card in by_pace if by_turn and card.turn_sign < 0]:
        yield say("Speeding the game up most: {cards}.", cards=named(sooner))
    if later := [card for card in by_pace[::-1] if by_turn and card.turn_sign > 0]:
        yield say("Slowing the game down most: {cards}.", cards=named(later))
    if helpful := [card for card in impact.cards if card.sign > 0]:
        yield say("Raising the win rate most: {cards}.", cards=named(helpful))
    if harmful := [card for card in impact.cards[::-1] if card.sign < 0]:
        yield say("Lowering the win rate most: {cards}.", cards=named(harmful))


def _is_by_receiver(impact: Impact) -> bool:
    """Whether the weightiest cards were chosen with no regard to the length."""
    return impact.terms.several and any(card.sign for card in impact.cards)


def _nothing_moves(impact: Impact) -> str:
    if not impact.win_rate.estimate and not impact.terms.several:
        return say("No game is won, so no card can be seen to help. Try a lower target.")
    return say("In {games} deals, no one card changed how a game ended.", games=f"{impact.games:,}")


def _unseen(impact: Impact) -> Iterator[str]:
    names, games = text.labels(impact.cards), f"{impact.games:,}"
    by_rarity = sorted(impact.cards, key=lambda card: card.seen_rate.estimate)
    if never := [card for card in by_rarity if not card.seen]:
        yield say(
            "Never seen in {games} games, so in at most {share} of all: {cards}.",
            games=games,
            share=digits_of(never[0].seen_rate, 100, "%")[2],
            cards=some_of([names[card.card] for card in never]),
        )
    elif by_rarity[0].seen == impact.games:
        yield say("Every card came up in every one of {games} games.", games=games)
    else:
        yield say(
            "Every card came up. The rarest is {card}, seen in {share} of games.",
            card=names[by_rarity[0].card],
            share=rate_in_words(by_rarity[0].seen_rate),
        )
