"""Each card's impact in plain words, for the terminal."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cards.messages import phrase, say
from reports.pages.parts import Browsable
from reports.statistics import Estimate
from reports.studies.fairness import fairness_lines, length_in_words
from reports.studies.impact.box import Card
from reports.studies.study import reach_of
from reports.terminal import plain_table
from reports.wording import (
    direction_in_words,
    percent,
    percent_with_range,
    points_in_words,
    size_in_turns,
)

if TYPE_CHECKING:
    from reports.studies.impact.result import CardImpact, Impact, Worth

_LOPSIDED = 0.1  # a win rate this near to 0 or 1
_BY_PACE = {
    -1: phrase("Shortens the game most: {card}, by {change}"),
    1: phrase("Lengthens the game most: {card}, by {change}"),
}


def body(result: Impact, measured: Sequence[Card]) -> list[RenderableType]:
    tables = {card.key: card.table for card in measured}
    return [
        _introduction(result),
        *fairness_lines(result.score),
        *(
            _cards(table.title(), [card for card in result.cards if tables[card.card] is table])
            for table in dict.fromkeys(tables.values())
        ),
        legend(),
        *(result.census.body() if result.census else ()),
        *_skill(result),
        _conclusion(result),
    ]


def title(result: Impact) -> str:
    if result.contrast == "blank":
        return say("With each card's effect, minus with it blank")
    return say("With each card in the box, minus without it")


def labels(cards: Sequence[CardImpact]) -> dict[str, str]:
    """By key. Namesakes, such as a member and her hall-of-fame card, are told apart."""
    times = Counter(card.name for card in cards)
    return {
        card.card: card.name if times[card.name] == 1 else f"{card.name} ({card.card})"
        for card in cards
    }


def _introduction(result: Impact) -> Text:
    rate = say("Win rate: {rate}", rate=percent_with_range(result.win_rate))
    return Text.assemble(rate, "\n", (title(result), "bold"))


def every_card(result: Impact, measured: Sequence[Card]) -> Browsable:
    """The decks' tables as one."""
    decks = {card.key: card.table.title() for card in measured}
    table = _cards(say("Card"), result.cards, decks)
    return Browsable("every-card", table, menus=(len(table.columns) - 1, 1))


def _cards(
    heading: str, cards: Sequence[CardImpact], decks: Mapping[str, str] | None = None
) -> Table:
    table = plain_table(
        heading,
        say("With it"),
        say("Win rate,\nin points"),
        say("Finishing\nturn"),
        say("Seen in"),
        say("Won if seen\n(biased)"),
        left=2,
    )
    if decks:
        table.add_column(say("Deck"))
    for column in table.columns[1:]:
        column.no_wrap = True
    names = labels(cards)
    for card in cards:
        naive = card.biased_win_rate_when_seen
        table.add_row(
            names[card.card],
            _verdict(card),
            _points(card.win_rate_change),
            _give_or_take(card.mean_turn_change, places=2),
            percent(card.seen_rate.estimate),
            percent(naive.estimate) if naive else "",
            *([decks[card.card]] if decks else []),
            style={1: "cyan", -1: "yellow", 0: None}[card.sign],
        )
    return table


def _verdict(worth: Worth) -> str:
    if not worth.seen:
        return say("not seen")
    if worth.turn_sign and not worth.sign:
        return length_in_words(worth.turn_sign)
    return direction_in_words(worth.sign)


def _points(change: Estimate) -> str:
    return _give_or_take(Estimate(*(100 * value for value in change)), places=1)


def _give_or_take(change: Estimate, places: int) -> str:
    """Shorter than both ends, in a table that is wide already. The reach is rounded up."""
    reach = reach_of([change])
    places += reach < 10**-places
    shown = math.ceil(reach * 10**places) / 10**places
    return f"{change.estimate:+z.{places}f} +/-{shown:.{places}f}"


def legend() -> Text:
    sentences = (
        say("+/- is a 95% interval. On average, at most 1 in 20 of the clear verdicts is luck."),
        say("Among many cards a few intervals miss 0 by luck, so a verdict takes more than that."),
        say('"Can\'t tell" is not "no effect": the change may lie anywhere in its interval.'),
        say("A card that does nothing still matters, since it is drawn in place of another."),
        say(
            '"Won if seen" misleads: a late card is seen only in games that go well, or go on long.'
        ),
    )
    return Text("\n".join(sentences))


def _skill(result: Impact) -> list[RenderableType]:
    if result.rival is None or result.rival_win_rate is None:
        return []
    rate = percent_with_range(result.rival_win_rate)
    opening = say("Win rate of {strategy}: {rate}", strategy=result.rival, rate=rate)
    table = plain_table(
        say("Worth depends on skill (points)"), result.strategy, result.rival, say("Difference")
    )
    names = labels(result.cards)
    for card in result.cards:
        if card.depends_on_skill and card.rival and card.skill_gap:
            changes = (card.win_rate_change, card.rival.win_rate_change, card.skill_gap)
            table.add_row(names[card.card], *map(_points, changes))
    if not table.row_count:
        none = say("No card is clearly worth more to one strategy than to the other.")
        return [Text(f"{opening}\n{none}")]
    advice = say("A card that only the better strategy gains from is hard to use, not weak.")
    rates = (result.win_rate.estimate, result.rival_win_rate.estimate)
    if any(min(rate, 1 - rate) < _LOPSIDED for rate in rates):
        advice += "\n" + say("But few cards can move a strategy that nearly always wins, or loses.")
    return [Text(f"{opening}\n{advice}"), table]


def _conclusion(result: Impact) -> Text:
    helpful = [card for card in result.cards if card.sign > 0]
    harmful = [card for card in result.cards if card.sign < 0]
    count = say(
        "Cards measured: {cards}. Bringing more wins: {helpful}. Bringing fewer: {harmful}.",
        cards=len(result.cards),
        helpful=len(helpful),
        harmful=len(harmful),
    )
    lines = []
    if helpful:
        lines.append(say("Helps most: {card}, {change}", **_named(helpful[0], result)))
    if harmful:
        lines.append(say("Hurts most: {card}, {change}", **_named(harmful[-1], result)))
    if unseen := sum(not card.seen for card in result.cards):
        lines.append(say("Cards that never came up: {count}.", count=unseen))
    if result.terms.several:
        lines += lengths(result)
    elif result.win_rate.estimate == 1:
        lines.append(say("Every game is won, so compare the cards by the finishing turn."))
    elif result.win_rate.estimate == 0:
        lines.append(say("No game is won, so no card can be seen to help. Try a lower target."))
    conclusion = Text.assemble((count, "bold"), *(f"\n{line}" for line in lines))
    if result.precision_reached is False:
        warning = say("--games ran out before the precision asked for was reached.")
        conclusion.append(f"\n{warning}", "yellow")
    return conclusion


def lengths(result: Impact) -> Iterator[str]:
    by_pace, names = sorted(result.cards, key=lambda c: c.mean_turn_change), labels(result.cards)
    for sign, sentence in _BY_PACE.items():
        if card := next((card for card in by_pace[::-sign] if card.turn_sign == sign), None):
            yield say(sentence, card=names[card.card], change=size_in_turns(card.mean_turn_change))


def _named(card: CardImpact, result: Impact) -> dict[str, str]:
    return {
        "card": labels(result.cards)[card.card],
        "change": points_in_words(card.win_rate_change),
    }
