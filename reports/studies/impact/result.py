"""Each card's impact, as JSON, a table, plain words and a chart."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from cards.games import schema_of
from cards.translation import phrase, say
from reports.game import Census
from reports.metrics import WinRate
from reports.render.blocks import Bar, Block, Chart, Finding, Note, Table, Tone, lines
from reports.render.plots import Ranked, ranked_intervals
from reports.statistics import Estimate, reach_of
from reports.storing import Nested
from reports.studies.common.agreement import Opinion
from reports.studies.common.rivals import Checked, disagreements, opinion_blocks
from reports.studies.common.summaries import Summary
from reports.studies.common.versions import StudyOfPack
from reports.studies.impact.pairs import CardPair, pair_blocks, pair_label
from reports.studies.impact.worth import CardImpact, Worth
from reports.wording import labelled, noted, percent, percent_with_range, points_in_words

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


Contrast = Literal["remove", "blank"]
_MOST_PLOTTED = 30
_NAIVE = "biased_win_rate_when_seen"
NEARLY_ALWAYS = 0.95  # above this win rate, wins have too little room to tell cards apart
_BY_PACE = {
    -1: phrase("Shortens the game most: {card}, by {change}"),
    1: phrase("Lengthens the game most: {card}, by {change}"),
}


class ReceiverWinRate(WinRate):
    TITLE, NOUN = phrase("Receiver's win rate"), phrase("the win rate of whoever gets it")


class Impact(StudyOfPack, tag="impact"):
    TITLE: ClassVar[str] = phrase("Which cards matter")

    contrast: Contrast
    precision: float | None
    games_played: int
    rival: str | None
    rival_win_rate: Estimate | None
    cards: list[CardImpact]  # the most helpful first
    census: Nested[Census] | None
    pairs: list[CardPair] | None = None  # the strongest first
    _present: Summary
    _rival_is_full: bool = True  # whether it played every deal, and so to the same precision

    @property
    def score(self) -> Summary:
        return self._present

    @property
    def precision_reached(self) -> bool | None:
        if self.precision is None:
            return None
        received = (card for card in self.cards if card.received)
        worths = (
            worth
            for card in received
            for worth in (card, card.rival)[: 1 + self._rival_is_full]
            if worth
        )
        return all(worth.win_rate_change.half_width <= self.precision for worth in worths)

    @property
    def is_by_turn(self) -> bool:
        """Whether cards change when the game is won, and say little about whether it is."""
        is_certain = self.players == 1 and self.win_rate.estimate > NEARLY_ALWAYS
        says_little = is_certain or not any(card.flipped for card in self.cards)
        return says_little and any(card.mean_turn_change.estimate for card in self.cards)

    def extremes(self) -> tuple[list[CardImpact], list[CardImpact]]:
        """The clearly helpful cards and the clearly harmful, each the weightiest first."""
        by_weight = sorted(self.cards, key=lambda card: -card.weight)
        return [card for card in by_weight if card.sign > 0], [
            card for card in by_weight[::-1] if card.sign < 0
        ]

    def disagreements(self) -> list[str]:
        return disagreements(self, self.rival or "", self._checked(), self._benefit)

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each card."""
        rows = (
            card.to_dict() | (self.census.columns(card.card) if self.census else {})
            for card in self.cards
        )
        return self.frame(map(_without_blanks, rows), "card")

    @property
    def pair_table(self) -> pd.DataFrame:
        """A row for each pair that was measured."""
        rows = (
            {"card": pair.cards[0], "other": pair.cards[1], **pair.to_dict()}
            for pair in self.pairs or ()
        )
        return self.frame(
            ({k: v for k, v in row.items() if not isinstance(v, list)} for row in rows),
            "card",
            "other",
        )

    def plot_pairs(self, ax: Axes | None = None) -> Axes:
        """What each pair is worth together, beyond its two cards apart."""

        def sketch(ax: Axes) -> None:
            names = labels_of(self.cards)
            rows = [
                Ranked(
                    pair_label(pair, names),
                    pair.interaction,
                    " + ".join(pair.cards),
                    pair.interaction.sign * pair.significant,
                )
                for pair in self.pairs or ()
            ]
            ranked_intervals(ax, rows, self._benefit)
            ax.set_title(say("Two cards together, minus the two apart"))

        return self._chart(ax, sketch)

    def findings(self) -> dict[str, Any]:
        return {
            **self._attributes(
                "contrast", "precision", "precision_reached", "games_played", "win_rate"
            ),
            **(self.score.to_dict() if self.players > 1 else {}),
            **self._attributes("rival", "rival_win_rate"),
            "cards": [card.to_dict() for card in self.cards],
            "pairs": self.pairs and [pair.to_dict() for pair in self.pairs],
            "census": self.census and {"games": self.census.games, **self.census.findings()},
        }

    def about(self) -> str:
        least = min(card.games for card in self.cards)
        games = f"{least:,}" if least == self.games else f"{least:,}-{self.games:,}"
        return say(
            "Games for each card: {games}. Strategy: {strategy}. Seed: {seed}.",
            games=games,
            strategy=self.strategy,
            seed=self.seed,
        )

    def body(self) -> list[Block]:
        """The conclusion comes last, where it stays on the screen."""
        decks = {
            deck.title(): [card for card in self.cards if _deck_of(card) == deck.name]
            for deck in schema_of(self.pack).tables
        }
        return [
            self._rates(),
            Note(self._contrast_in_words()),
            *(self._cards(title, cards) for title, cards in decks.items() if cards),
            Note(self.legend()),
            *(self.census.body() if self.census else ()),
            *self._skill(),
            self._conclusion(),
            *(
                ()
                if self.pairs is None
                else pair_blocks(self.pairs, labels_of(self.cards), self.metrics)
            ),
            *self._short_of_precision(),
        ]

    def every_card(self) -> Table:
        """The decks' tables as one."""
        decks = {deck.name: deck.title() for deck in schema_of(self.pack).tables}
        table = self._cards(say("Card"), self.cards)
        rows: list[Sequence[str | Bar]] = [
            [*row, decks[_deck_of(card)]] for row, card in zip(table.rows, self.cards, strict=True)
        ]
        headers = [*table.headers, say("Deck")]
        return replace(
            table, headers=headers, rows=rows, name="every-card", menus=(len(headers) - 1, 1)
        )

    def legend(self) -> str:
        return lines(
            say(
                "+/- is a 95% interval. On average, at most 1 in 20 of the clear verdicts is luck."
            ),
            say(
                "Among many cards a few intervals miss 0 by luck, so a verdict takes more than "
                "that."
            ),
            say('"Can\'t tell" is not "no effect": the change may lie anywhere in its interval.'),
            say("A card that does nothing still matters, since it is drawn in place of another."),
            say(
                '"Won if seen" misleads: a late card is seen only in games that go well, or go '
                "on long."
                if self.players == 1
                else '"Won if got" misleads: whoever is ahead may draw more cards, or draw them '
                "sooner."
            ),
        )

    def on_length(self) -> Iterator[str]:
        by_pace, names = (
            sorted(self.cards, key=lambda card: card.mean_turn_change),
            labels_of(self.cards),
        )
        for sign, sentence in _BY_PACE.items():
            if card := next((card for card in by_pace[::-sign] if card.turn_sign == sign), None):
                change = self.metrics.length.size(card.mean_turn_change)
                yield say(sentence, card=names[card.card], change=change)

    def sketch(self, ax: Axes) -> None:
        """Where wins tell little, the chart is of the finishing turn."""
        names = labels_of(self.cards)
        # A card that nobody got could be worth anything, and its bar would dwarf the rest.
        cards = [card for card in self.cards if card.received] or self.cards
        rows = [
            Ranked(names[card.card], card.mean_turn_change, card.card, card.turn_sign)
            if self.is_by_turn
            else Ranked(names[card.card], card.win_rate_change, card.card, card.sign)
            for card in cards
        ]
        by_size = sorted(range(len(rows)), key=lambda place: -abs(rows[place].estimate.estimate))
        shown = [rows[place] for place in sorted(by_size[:_MOST_PLOTTED])]
        ranked_intervals(ax, shown, self.metrics.length if self.is_by_turn else self._benefit)
        part = say("the largest {shown} of {cards}", shown=len(shown), cards=len(rows))
        contrast = self._contrast_in_words()
        ax.set_title(
            lines(say(self.TITLE), noted(contrast, part) if len(shown) < len(rows) else contrast)
        )

    def charts(self) -> list[Chart]:
        caption = say(
            "The same deals are played both ways. A card that does nothing still matters, "
            "since it is drawn in place of another. Among so many cards some bars miss zero by "
            "luck, so a dot is filled only on stronger evidence."
        )
        return [
            Chart("card-impact", self.plot, caption),
            *([Chart("pairs", self.plot_pairs)] if self.pairs else ()),
            *(self.census.charts() if self.census else ()),
        ]

    @property
    def _benefit(self) -> WinRate:
        return WinRate() if self.players == 1 else ReceiverWinRate()

    def _contrast_in_words(self) -> str:
        contrast = say(
            "With each card's effect, minus with it blank"
            if self.contrast == "blank"
            else "With each card in the box, minus without it"
        )
        return contrast if self.players == 1 else labelled(say("For whoever gets it"), contrast)

    def _cards(self, heading: str, cards: Sequence[CardImpact]) -> Table:
        if self.players == 1:
            changes = say("Win rate,\nin points"), say("Finishing\nturn")
            naive = say("Won if seen\n(biased)")
        else:
            changes = say("Receiver's wins,\nin points"), say("Change in\nlength")
            naive = say("Won if got\n(biased)")
        table = Table(
            [heading, say("With it"), *changes, say("Seen in"), naive], left=2, dense=True
        )
        names, tones = labels_of(cards), dict[int, Tone]({1: "good", -1: "caution", 0: "plain"})
        for card in cards:
            when_seen = card.biased_win_rate_when_seen
            table.add(
                names[card.card],
                self._verdict(card),
                _points(card.win_rate_change),
                _give_or_take(card.mean_turn_change, places=2),
                percent(card.seen_rate.estimate),
                percent(when_seen.estimate) if when_seen else "",
                tone=tones[card.sign],
            )
        return table

    def _verdict(self, worth: Worth) -> str:
        if not worth.seen:
            return say("not seen")
        if worth.turn_sign and not worth.sign:
            return self.metrics.length.direction(worth.turn_sign)
        return self._benefit.direction(worth.sign)

    def _checked(self) -> list[Checked]:
        names = labels_of(self.cards)
        return [
            Checked(
                names[card.card],
                Opinion(card.agreement, card.conflict),
                (card.win_rate_change, card.rival.win_rate_change),
                (card.mean_turn_change, card.rival.mean_turn_change),
            )
            for card in self.cards
            if card.rival
        ]

    def _skill(self) -> list[Block]:
        if self.rival is None or self.rival_win_rate is None:
            return []
        rate = percent_with_range(self.rival_win_rate)
        blocks: list[Block] = [
            Note(say("Win rate of {strategy}: {rate}", strategy=self.rival, rate=rate))
        ]
        blocks += opinion_blocks(self, self.rival, self._checked(), self._benefit, len(self.cards))
        table = Table(
            [say("Worth depends on skill (points)"), self.strategy, self.rival, say("Difference")]
        )
        names = labels_of(self.cards)
        for card in self.cards:
            if card.depends_on_skill and card.rival and card.skill_gap:
                changes = (card.win_rate_change, card.rival.win_rate_change, card.skill_gap)
                table.add(names[card.card], *map(_points, changes))
        advice = say("A card that only the better strategy gains from is hard to use, not weak.")
        return [*blocks, table, Note(advice)] if table.rows else blocks

    def _conclusion(self) -> Finding:
        helpful, harmful = self.extremes()
        count = say(
            "Cards measured: {cards}. Bringing more wins: {helpful}. Bringing fewer: {harmful}."
            if self.players == 1
            else "Cards measured: {cards}. Clearly good for whoever gets it: {helpful}. Clearly "
            "bad: "
            "{harmful}.",
            cards=len(self.cards),
            helpful=len(helpful),
            harmful=len(harmful),
        )
        names = labels_of(self.cards)
        details = [
            say(
                sentence,
                card=names[cards[0].card],
                change=points_in_words(cards[0].win_rate_change),
            )
            for sentence, cards in (
                (phrase("Helps most: {card}, {change}"), helpful),
                (phrase("Hurts most: {card}, {change}"), harmful),
            )
            if cards
        ]
        if unseen := sum(not card.seen for card in self.cards):
            details.append(say("Cards that never came up: {count}.", count=unseen))
        if self.players > 1:
            details += self.on_length()
        elif self.win_rate.estimate == 1:
            details.append(say("Every game is won, so compare the cards by the finishing turn."))
        elif self.win_rate.estimate == 0:
            details.append(
                say("No game is won, so no card can be seen to help. Try a lower target.")
            )
        return Finding(count, lines(*details))

    def _short_of_precision(self) -> list[Block]:
        warning = say(
            "--games ran out before the precision asked for was reached."
            if self.players == 1
            else "Some cards came up too seldom for the precision asked for. Allow more --games."
        )
        return [Note(warning, tone="caution")] if self.precision_reached is False else []


def labels_of(cards: Sequence[CardImpact]) -> dict[str, str]:
    """By key. Namesakes, such as a member and her hall-of-fame card, are told apart."""
    times = Counter(card.name for card in cards)
    return {
        card.card: card.name if times[card.name] == 1 else f"{card.name} ({card.card})"
        for card in cards
    }


def _points(change: Estimate) -> str:
    return _give_or_take(Estimate(*(100 * value for value in change)), places=1)


def _give_or_take(change: Estimate, places: int) -> str:
    """Shorter than both ends, in a table that is wide already. The reach is rounded up."""
    reach = reach_of([change])
    places += reach < 10**-places
    shown = math.ceil(reach * 10**places) / 10**places
    return f"{change.estimate:+z.{places}f} +/-{shown:.{places}f}"


def _deck_of(card: CardImpact) -> str:
    return card.card.partition(".")[0]


def _without_blanks(row: dict[str, Any]) -> dict[str, Any]:
    """A null would stand as a column of its own beside the three of an estimate."""
    if row.get(_NAIVE, ()) is None:
        row = row | {_NAIVE: dict.fromkeys(Estimate._fields, math.nan)}
    return {
        name: _without_blanks(value) if isinstance(value, dict) else value
        for name, value in row.items()
        if value is not None
    }
