"""The cards' prices, as JSON, tables, plain words and a cost curve."""

from __future__ import annotations

from functools import cached_property
from itertools import cycle, groupby
from statistics import fmean
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from cards.games import schema_of
from cards.translation import phrase, say
from reports.metrics import MEAN_TURN
from reports.render.blocks import Block, Chart, Finding, Note, Table, lines
from reports.render.charts import BLUE, GREEN, GREY, ORANGE, PINK, add_key, round_ticks, write
from reports.render.lettering import drawable
from reports.result import Study, as_json
from reports.statistics import Estimate
from reports.storing import Nested
from reports.studies.impact.result import Impact
from reports.studies.price.curve import AttributeWorth, PricedCard
from reports.wording import change_in_figures, points_in_words, short_name

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class Price(Study, tag="price"):
    """Worth is in the win rate, or where nearly every game is won, in turns saved."""

    TITLE: ClassVar[str] = phrase("What each card is worth")

    measure: str
    cards: list[PricedCard]
    attributes: list[AttributeWorth]
    _impact: Nested[Impact]

    @property
    def rival(self) -> str | None:
        return self._impact.rival

    @property
    def table(self) -> pd.DataFrame:
        """A row for each card."""
        rows = (
            {key: value for key, value in row.items() if value is not None} for row in self._rows
        )
        return self.frame(rows, "card")

    @property
    def attribute_table(self) -> pd.DataFrame:
        return self.frame(as_json(self.attributes), "attribute")

    def findings(self) -> dict[str, Any]:
        return {**self._attributes("measure", "rival", "attributes"), "cards": self._rows}

    def about(self) -> str:
        return self._impact.about()

    def body(self) -> list[Block]:
        outliers = [card for card in self.cards if card.outlier]
        headline = say(
            "Cards priced: {cards}. Out of line with their peers: {outliers}.",
            cards=len(self.cards),
            outliers=len(outliers),
        )
        blocks: list[Block] = [Finding(headline, lines(*map(self.in_words, outliers)))]
        for title, cards in self._by_table().items():
            table = Table([title, self._heading(say("Worth")), self._heading(say("Expected")), ""])
            for card in cards:
                expected = self._figures(card.expected) if card.expected else say("too few peers")
                table.add(
                    card.name,
                    self._figures(card.worth),
                    expected,
                    self._verdict(card),
                    tone="caution" if card.outlier else "plain",
                )
            blocks.append(table)
        if self.attributes:
            labels = self.spec.price_list().attributes
            table = Table([say("One more point on one card"), self._heading(say("Worth"))])
            for name, worth in self.attributes:
                table.add(say(labels[name]), self._figures(worth))
            blocks.append(table)
        key = say(
            "A card's worth is against the rest of its deck, so a weak one is worth less than "
            "nothing. Its expected range is where 19 in 20 cards like it would lie."
        )
        return [*blocks, *map(Note, self._impact.disagreements()[:3]), Note(key)]

    def in_words(self, card: PricedCard) -> str:
        assert card.expected
        return say(
            "{card} is {verdict}: {worth}, where {expected} was expected.",
            card=card.name,
            verdict=self._verdict(card),
            worth=self._amount(card.worth),
            expected=self._amount(card.expected),
        )

    def sketch(self, ax: Axes) -> None:
        """Each card's worth against what was expected. A sound card lies near the diagonal."""
        scale, key = 1 if self.measure == MEAN_TURN else 100, []
        for (title, cards), colour, marker in zip(
            self._by_table().items(), cycle((BLUE, GREEN, PINK)), cycle("os^")
        ):
            if points := [(card.expected.estimate, *card.worth) for card in cards if card.expected]:
                across, middle, low, high = scale * np.array(points).T
                ax.vlines(across, low, high, colour, linewidth=0.8, alpha=0.6)
                key.append((ax.plot(across, middle, marker, color=colour, markersize=4)[0], title))
        for card in self.cards:
            if card.outlier and card.expected:
                at = scale * card.expected.estimate, scale * card.worth.estimate
                ax.plot(*at, "o", color=ORANGE, fillstyle="none", markersize=12)
                is_right = at[0] > fmean(ax.get_xlim())
                write(
                    ax,
                    drawable(short_name(card.name, 24), card.card),
                    at,
                    (-9 if is_right else 9, 0),
                    ha="right" if is_right else "left",
                )
        key.append(
            (
                ax.axline((0, 0), slope=1, color=GREY, linestyle="--", linewidth=0.8),
                say("as expected"),
            )
        )
        add_key(ax, key)
        ax.xaxis.set_major_locator(round_ticks(integer=False))
        ax.set(title=say(self.TITLE), ylabel=self._heading(say("Worth")).replace("\n", " "))
        ax.set_xlabel(self._heading(say("Expected")).replace("\n", " "))

    def charts(self) -> list[Chart]:
        caption = say(
            "Above the line, a card is worth more than its printed values suggest. Outliers are "
            "ringed."
        )
        return [Chart("cost-curve", self.plot, caption)]

    @cached_property
    def _rows(self) -> list[dict[str, Any]]:
        by_key = {card.card: card.to_dict() for card in self._impact.cards}
        return [
            as_json(vars(card)) | {key: by_key[card.card][key] for key in ("rival", "agreement")}
            for card in self.cards
        ]

    def _by_table(self) -> dict[str, list[PricedCard]]:
        titles = {table.name: table.title() for table in schema_of(self.pack).tables}
        by_name = groupby(self.cards, key=lambda card: card.card.partition(".")[0])
        return {titles[name]: list(cards) for name, cards in by_name}

    def _heading(self, title: str) -> str:
        return say(
            "{what}\n(turns saved)" if self.measure == MEAN_TURN else "{what}\n(points)", what=title
        )

    def _figures(self, worth: Estimate) -> str:
        return change_in_figures(worth, 1 if self.measure == MEAN_TURN else 100)

    def _amount(self, worth: Estimate) -> str:
        return (
            self.metrics.length.change(worth)
            if self.measure == MEAN_TURN
            else points_in_words(worth)
        )

    def _verdict(self, card: PricedCard) -> str:
        if not (card.outlier and card.expected):
            return ""
        return say("too strong" if card.worth.estimate > card.expected.estimate else "too weak")
