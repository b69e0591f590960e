"""The chapter on `impact`: which cards matter, and which are never seen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cards.translation import say
from reports.render.blocks import Block, Finding, Note
from reports.statistics import reach_of
from reports.studies.impact.result import Impact, labels_of
from reports.studies.impact.worth import CardImpact
from reports.wording import digits_of, points_in_words, rate_in_words, some_of


def cards_chapter(impact: Impact) -> list[Block]:
    moves = any(card.flipped or card.mean_turn_change.estimate for card in impact.cards)
    # With several players, the weightiest cards are chosen with no regard to the length.
    by_receiver = impact.players > 1 and any(card.sign for card in impact.cards)
    return [
        *map(Finding, _weightiest(impact) if moves else [_nothing_moves(impact)]),
        *impact.charts()[:moves],
        *map(Finding, impact.on_length() if by_receiver else ()),
        *map(Finding, _unseen(impact)),
        impact.every_card(),
        Note(impact.legend().replace("+/-", "±"), tone="quiet"),
    ]


def _weightiest(impact: Impact) -> Iterator[str]:
    """By the win rate, or where that tells nothing, by the finishing turn."""
    names = labels_of(impact.cards)

    def with_change(card: CardImpact) -> str:
        turns, points = (
            impact.metrics.length.change(card.mean_turn_change),
            points_in_words(card.win_rate_change),
        )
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
        yield say(
            "Raising the win rate most: {cards}."
            if impact.players == 1
            else "Best for whoever gets it: {cards}.",
            cards=named(helpful),
        )
    if harmful := [card for card in impact.cards[::-1] if card.sign < 0]:
        yield say(
            "Lowering the win rate most: {cards}."
            if impact.players == 1
            else "Worst for whoever gets it: {cards}.",
            cards=named(harmful),
        )


def _nothing_moves(impact: Impact) -> str:
    if not impact.win_rate.estimate and impact.players == 1:
        return say("No game is won, so no card can be seen to help. Try a lower target.")
    return say("In {games} deals, no one card changed how a game ended.", games=f"{impact.games:,}")


def _unseen(impact: Impact) -> Iterator[str]:
    names, games = labels_of(impact.cards), f"{impact.games:,}"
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
