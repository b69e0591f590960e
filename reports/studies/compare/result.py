"""The result of `compare`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from rich.console import RenderableType

from cards.messages import phrase, say
from reports.pages.parts import Chart
from reports.studies.compare import text
from reports.studies.compare.field import Question
from reports.studies.compare.findings import Findings
from reports.studies.study import Study

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False, eq=False)
class Comparison(Study):
    TITLE: ClassVar[str] = phrase("Strategies compared")

    found: Findings

    @property
    def baseline(self) -> str:
        return self.found.baseline

    @property
    def strategies(self) -> list[dict[str, Any]]:
        return [{"strategy": name, **one.to_dict()} for name, one in self.found.records.items()]

    @property
    def pairs(self) -> list[dict[str, Any]]:
        return [
            {"strategy": strategy, "against": against, **gap.to_dict()}
            for strategy, against, gap in self.found.matchups
        ]

    @property
    def restrictions(self) -> list[dict[str, Any]]:
        return [
            {"strategy": strategy, "restriction": rule.name, **record.to_dict(), **gap.to_dict()}
            for strategy, rule, record, gap in self.found.restricted
        ]

    @property
    def table(self) -> pd.DataFrame:
        """A row for each strategy."""
        return self.frame(self.strategies, "strategy")

    @property
    def pair_table(self) -> pd.DataFrame:
        return self.frame(self.pairs, "strategy", "against")

    @property
    def restriction_table(self) -> pd.DataFrame:
        return self.frame(self.restrictions, "strategy", "restriction")

    def findings(self) -> dict[str, Any]:
        return {
            name: getattr(self, name)
            for name in ("baseline", "strategies", "pairs", "restrictions")
        }

    def about(self) -> str:
        return say(
            "Games for each strategy: {games}, on the same deals. Seed: {seed}.",
            games=f"{self.games:,}",
            seed=self.seed,
        )

    def body(self) -> list[RenderableType]:
        return text.summary(self.found)

    def sketch(self, ax: Axes) -> None:
        from reports.studies.compare.figures import ladder

        ladder(ax, self.found)

    def plot_turns(self, ax: Axes | None = None) -> Axes:
        """The share of games that each strategy has won by each turn."""
        from reports.studies.charts import charted
        from reports.studies.compare.figures import turns

        return charted(self, ax, lambda ax: turns(ax, self.found))

    def plot_restrictions(self, ax: Axes | None = None) -> Axes:
        from reports.studies.charts import charted
        from reports.studies.compare.figures import restrictions

        return charted(self, ax, lambda ax: restrictions(ax, self.found))

    def plot_histograms(self, ax: Axes | None = None) -> Axes:
        """The share of games that each strategy wins on each turn, and the share that it loses."""
        from reports.studies.charts import charted
        from reports.studies.compare.figures import histograms

        return charted(self, ax, lambda ax: histograms(ax, self.found))

    def charts(self) -> list[Chart]:
        ladder = say("The black line at the end of a bar is its 95% interval.")
        histograms = say("The further left a hill lies, the sooner that strategy wins.")
        curves = say("A curve ends at the win rate. The gap above its end is the games lost.")
        charts = [
            Chart("ladder", self.plot, ladder),
            Chart("winning-turns", self.plot_histograms, histograms),
            Chart("won-by-turn", self.plot_turns, curves),
        ]
        if self.found.restricted:
            loss = say("The more a strategy loses, the more that decision matters to it.")
            charts.append(Chart("decisions", self.plot_restrictions, loss))
        return charts

    def chart_of(self, question: Question) -> Chart:
        from reports.studies.charts import charted
        from reports.studies.compare.figures import answer

        def plot(ax: Axes | None) -> Axes:
            return charted(self, ax, lambda ax: answer(ax, self.found, question))

        caption = say("All play the same deals. The higher curve wins more, or sooner.")
        return Chart(f"{question.one}-or-{question.other}", plot, caption)
