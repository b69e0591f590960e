"""What decides games."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from rich.console import RenderableType

from cards.messages import phrase, say
from reports.pages.parts import Chart
from reports.progress import ProgressBar
from reports.statistics import Estimate
from reports.studies.contest import Contest
from reports.studies.fairness import SeatFigures
from reports.studies.glossaries import FIRST_SEATS_LUCK
from reports.studies.luck import odds, shares, text
from reports.studies.luck.chances import Chances, Hand
from reports.studies.study import Study
from reports.studies.tallies import Score
from reports.terms import Glossary
from simulator.runner import Runner, Variant

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False, eq=False)
class Luck(Study, SeatFigures):
    TITLE: ClassVar[str] = phrase("What decides games")
    FOR_SEVERAL: ClassVar[Glossary] = FIRST_SEATS_LUCK

    win_rate: Estimate
    outcome: str | None  # what the shares are of; None if all games end alike
    sources: list[shares.SourceShare]
    openers: list[odds.Opener]
    opening_stars: list[odds.Stars]
    standings: list[odds.Standing]
    examples: list[odds.Example]
    score: Score
    _labels: dict[str, str]
    _hand: Hand

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each source of chance."""
        rows = _rows(self.sources)
        return self.frame(({k: v for k, v in row.items() if v} for row in rows), "source")

    @cached_property
    def opening_table(self) -> pd.DataFrame:
        """A row for each card that a game opened with."""
        return self.frame(_rows(self.openers), "card")

    @cached_property
    def standing_table(self) -> pd.DataFrame:
        """A row for each band of influence after each turn."""
        return self.frame(_rows(self.standings), "turn")

    def findings(self) -> dict[str, Any]:
        return {
            "win_rate": self.win_rate.to_dict(),
            **(self.score.to_dict() if self.terms.several else {}),
            "outcome": self.outcome,
            "sources": _rows(self.sources),
            "openers": _rows(self.openers),
            "opening_stars": _rows(self.opening_stars),
            "standings": _rows(self.standings),
            "examples": _rows(self.examples),
        }

    def body(self) -> list[RenderableType]:
        return text.body(self, self.source_names(), self._hand)

    def sketch(self, ax: Axes) -> None:
        from reports.studies.luck.figures import sketch_sources

        sketch_sources(ax, self, self.source_names())

    def plot_standings(self, ax: Axes | None = None) -> Axes:
        """The chance of winning by influence, after each of a few turns."""
        from reports.studies.charts import charted
        from reports.studies.luck.figures import sketch_standings

        return charted(self, ax, lambda ax: sketch_standings(ax, self))

    def plot_openings(self, ax: Axes | None = None) -> Axes:
        """The chance of winning with each card in the opening hand."""
        from reports.studies.charts import charted
        from reports.studies.luck.figures import sketch_openers

        return charted(self, ax, lambda ax: sketch_openers(ax, self, say(self._hand.label)))

    def charts(self) -> list[Chart]:
        if self.outcome is None:
            return []
        shares = say("A share is how much of the result you could foretell from that source alone.")
        charts = [Chart("sources-of-luck", self.plot, shares)]
        if self.outcome != "won":  # the others show the chance of winning, which hardly varies
            return charts
        if self.standings:
            lead = say("The steeper the steps, the more a lead by that turn decides the game.")
            charts.append(Chart("early-lead", self.plot_standings, lead))
        if self.openers:
            opening = say("Games that open with each card, against all games.")
            charts.append(Chart("opening", self.plot_openings, opening))
        return charts

    def source_names(self) -> list[str]:
        return [say(self._labels[row.source]) for row in self.sources]


def measure_luck(
    contest: Contest, chances: Chances, games: int, runner: Runner, bar: ProgressBar
) -> Luck:
    watched, sources, hand = chances.watched(contest), chances.sources, chances.hand(contest.pack)
    variants = [Variant(watched, contest.seed)]
    variants += [Variant(contest.match, mix) for mix in shares.mixed_seeds(contest.seed, sources)]
    variances = [shares.Variance(sources) for _ in shares.OUTCOMES]
    score, openings = Score(contest), odds.Openings(hand, watched.cards)
    standings, examples = (
        odds.Standings(chances.checkpoints(contest.pack)),
        odds.Examples(contest.IS_RACE),
    )

    bar.expect(games * len(variants))
    for block in runner.play_paired(variants, range(games)):
        measures = [contest.measure(outcomes) for outcomes in block]
        standing = [contest.standing(outcomes) for outcomes in block]
        by_outcome = zip(*map(shares.outcomes_of, measures, standing), strict=True)
        for variance, values in zip(variances, by_outcome, strict=True):
            variance.add(*values)
        score.add(measures[0])
        openings.add(measures[0], block[0])
        standings.add(measures[0], standing[0])
        examples.add(measures[0], block[0], standing[0])

    explained = shares.telling(variances)
    labels = {source.name: source.label for source in sources}
    return Luck(
        contest.pack,
        contest.strategy,
        contest.seed,
        games,
        win_rate=score.win_rate,
        outcome=None if explained is None else shares.OUTCOMES[explained],
        sources=variances[explained or 0].shares(),
        openers=openings.by_card(games, score.wins),
        opening_stars=openings.by_stars(),
        standings=standings.bands(),
        examples=examples.chosen(),
        _labels=labels | {"interaction": phrase("How they fall together")},
        _hand=hand,
        score=score,
        terms=contest.terms,
    )


def _rows(records: Iterable[NamedTuple]) -> list[dict[str, Any]]:
    return [
        {
            name: value.to_dict() if isinstance(value, Estimate) else value
            for name, value in record._asdict().items()
        }
        for record in records
    ]
