"""The verdict on each card."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from rich.console import RenderableType

from cards.messages import phrase, say
from reports.pages.parts import Browsable, Chart
from reports.progress import ProgressBar
from reports.statistics import Estimate, discoveries, wilson
from reports.studies.contest import Contest
from reports.studies.fairness import SeatFigures
from reports.studies.glossaries import RECEIVER
from reports.studies.impact import text
from reports.studies.impact.box import Box, Card, Census
from reports.studies.impact.sampling import CardTally, Sampler
from reports.studies.study import Study
from reports.studies.tallies import Score
from reports.terms import Glossary
from simulator.runner import Runner

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

Contrast = Literal["remove", "blank"]
_MOST_PLOTTED = 30
_NAIVE = "biased_win_rate_when_seen"


@dataclass(frozen=True)
class Worth:
    """With a card minus without it, to one strategy, or to whichever of several gets it."""

    win_rate_change: Estimate
    significant: bool
    mean_turn_change: Estimate
    mean_turn_significant: bool
    flipped: int
    seen: int
    biased_win_rate_when_seen: Estimate | None

    @property
    def sign(self) -> int:
        return self.win_rate_change.sign * self.significant

    @property
    def turn_sign(self) -> int:
        return self.mean_turn_change.sign * self.mean_turn_significant

    def to_dict(self) -> dict[str, Any]:
        return {
            name: value.to_dict() if isinstance(value, Estimate) else value
            for name, value in vars(self).items()
            if name in Worth.__annotations__
        }


@dataclass(frozen=True)
class CardImpact(Worth):
    """Its attributes are named as the keys of its JSON."""

    card: str
    name: str
    games: int
    seen_rate: Estimate
    rival: Worth | None
    skill_gap: Estimate | None  # the change for the rival, minus that for the first strategy
    depends_on_skill: bool | None
    received: int  # games in which someone got it; for one player, all
    first_seat_advantage_change: Estimate | None  # only with several players

    def to_dict(self) -> dict[str, Any]:
        advantage, seats = self.first_seat_advantage_change, {}
        if advantage:
            seats = {"received": self.received, "first_seat_advantage_change": advantage.to_dict()}
        return {
            "card": self.card,
            "name": self.name,
            "games": self.games,
            **super().to_dict(),
            "seen_rate": self.seen_rate.to_dict(),
            "rival": self.rival and self.rival.to_dict(),
            "skill_gap": self.skill_gap and self.skill_gap.to_dict(),
            "depends_on_skill": self.depends_on_skill,
            **seats,
        }


@dataclass(frozen=True, repr=False, eq=False)
class Impact(Study, SeatFigures):
    TITLE: ClassVar[str] = phrase("Which cards matter")
    FOR_SEVERAL: ClassVar[Glossary] = RECEIVER

    contrast: Contrast
    precision: float | None
    games_played: int
    win_rate: Estimate
    rival: str | None
    rival_win_rate: Estimate | None
    cards: list[CardImpact]  # the most helpful first
    census: Census | None
    score: Score  # of the whole pack
    _measured: Sequence[Card]

    @property
    def precision_reached(self) -> bool | None:
        if self.precision is None:
            return None
        received = (card for card in self.cards if card.received)
        worths = (worth for card in received for worth in (card, card.rival) if worth)
        return all(worth.win_rate_change.half_width <= self.precision for worth in worths)

    @property
    def is_by_turn(self) -> bool:
        """Whether no card changes who wins, but some change when."""
        return not any(card.flipped for card in self.cards) and any(
            card.mean_turn_change.estimate for card in self.cards
        )

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each card."""
        rows = (
            card.to_dict() | (self.census.columns(card.card) if self.census else {})
            for card in self.cards
        )
        return self.frame(map(_without_blanks, rows), "card")

    def findings(self) -> dict[str, Any]:
        return {
            "contrast": self.contrast,
            "precision": self.precision,
            "precision_reached": self.precision_reached,
            "games_played": self.games_played,
            "win_rate": self.win_rate.to_dict(),
            **(self.score.to_dict() if self.terms.several else {}),
            "rival": self.rival,
            "rival_win_rate": self.rival_win_rate and self.rival_win_rate.to_dict(),
            "cards": [card.to_dict() for card in self.cards],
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

    def body(self) -> list[RenderableType]:
        return text.body(self, self._measured)

    def every_card(self) -> Browsable:
        return text.every_card(self, self._measured)

    def sketch(self, ax: Axes) -> None:
        """Where no card changes who wins, the chart is of the finishing turn."""
        from reports.studies.plots import Ranked, ranked_intervals

        names = text.labels(self.cards)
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
        ranked_intervals(ax, shown, of_turns=self.is_by_turn)
        part = say("the largest {shown} of {cards}", shown=len(shown), cards=len(rows))
        contrast = text.title(self)
        if len(shown) < len(rows):
            contrast = say("{name} ({note})", name=contrast, note=part)
        ax.set_title(f"{say(self.TITLE)}\n{contrast}")

    def charts(self) -> list[Chart]:
        caption = say(
            "The same deals are played both ways. A card that does nothing still matters, "
            "since it is drawn in place of another. Among so many cards some bars miss zero by "
            "luck, so a dot is filled only on stronger evidence."
        )
        return [
            Chart("card-impact", self.plot, caption),
            *(self.census.charts() if self.census else ()),
        ]


def measure_impact(
    contests: Sequence[Contest],
    box: Box,
    cards: Sequence[Card],
    *,
    contrast: Contrast,
    most: int,
    precision: float | None,
    runner: Runner,
    bar: ProgressBar,
) -> Impact:
    """`contests` holds the pack as one strategy plays it, and perhaps as a rival does."""
    first, *rivals = contests
    sample = Sampler(contests, box, runner, bar).sample(cards, most, precision)
    census = box.census(first, cards, most, runner, bar)
    return Impact(
        first.pack,
        first.strategy,
        first.seed,
        sample.scores[0].games,
        contrast=contrast,
        precision=precision,
        games_played=sample.games_played + (census.games if census else 0),
        win_rate=sample.scores[0].win_rate,
        rival=rivals[0].strategy if rivals else None,
        rival_win_rate=sample.scores[1].win_rate if rivals else None,
        cards=sorted(_impacts(sample.tallies, bool(rivals), first.terms.several), key=_rank),
        census=census,
        score=sample.scores[0],
        _measured=cards,
        terms=first.terms,
    )


def _rank(card: CardImpact) -> tuple[float, float]:
    return -card.win_rate_change.estimate, card.mean_turn_change.estimate


def _impacts(tallies: Sequence[CardTally], has_rival: bool, several: bool) -> list[CardImpact]:
    rivals = _worths(tallies, 1) if has_rival else [None] * len(tallies)
    by_skill = discoveries([tally.skill_gap.p_value() for tally in tallies])
    return [
        CardImpact(
            **vars(worth),
            card=tally.card.key,
            name=tally.card.name,
            games=tally.games,
            seen_rate=wilson(worth.seen, tally.games),
            rival=rival,
            skill_gap=tally.skill_gap.mean() if has_rival else None,
            depends_on_skill=depends if has_rival else None,
            received=tally.evidence[0].benefit.size,
            first_seat_advantage_change=tally.evidence[0].change.advantage if several else None,
        )
        for tally, worth, rival, depends in zip(
            tallies, _worths(tallies, 0), rivals, by_skill, strict=True
        )
    ]


def _worths(tallies: Sequence[CardTally], strategy: int) -> list[Worth]:
    evidence = [tally.evidence[strategy] for tally in tallies]
    by_wins = discoveries([each.benefit.p_value() for each in evidence])
    by_turns = discoveries([each.change.turns.p_value() for each in evidence])
    return [
        Worth(
            each.benefit.mean(),
            moves_wins,
            each.change.mean_turn,
            moves_turns,
            each.change.flipped,
            each.seen,
            wilson(each.when_seen.total, each.when_seen.size) if each.when_seen.size else None,
        )
        for each, moves_wins, moves_turns in zip(evidence, by_wins, by_turns, strict=True)
    ]


def _without_blanks(row: dict[str, Any]) -> dict[str, Any]:
    """A null would stand as a column of its own beside the three of an estimate."""
    if row.get(_NAIVE, ()) is None:
        row = row | {_NAIVE: dict.fromkeys(Estimate._fields, math.nan)}
    return {
        name: _without_blanks(value) if isinstance(value, dict) else value
        for name, value in row.items()
        if value is not None
    }
