"""The result of a round robin."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from rich.console import RenderableType

from cards.messages import phrase, say
from reports.pages.parts import Chart
from reports.studies.compare.field import Question
from reports.studies.round_robin import text
from reports.studies.round_robin.bouts import Standings
from reports.studies.study import Study

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False, eq=False)
class RoundRobin(Study):
    TITLE: ClassVar[str] = phrase("Strategies compared")

    found: Standings
    questions: Sequence[Question]

    @property
    def strategies(self) -> list[dict[str, Any]]:
        """A win rate is the mean of those against the others."""
        return [
            {"strategy": name, "win_rate": rate.to_dict(), "dominates": self.found.dominates(name)}
            for name, rate in self.found.win_rates.items()
        ]

    @property
    def pairs(self) -> list[dict[str, Any]]:
        """One player of `strategy`, at a table that is otherwise all `against`."""
        return [
            {"strategy": one, "against": other, **bout.to_dict(), "significant": bout.significant}
            for (one, other), bout in self.found.bouts.items()
        ]

    @property
    def restrictions(self) -> list[dict[str, Any]]:
        return [
            {
                "strategy": each.strategy,
                "restriction": each.restriction.name,
                **each.bout.to_dict(),
                "win_rate_change": each.changes.mean().to_dict(),
                "significant": each.significant,
            }
            for each in self.found.restricted
        ]

    @property
    def table(self) -> pd.DataFrame:
        """A row for each strategy."""
        return self.frame(self.strategies, "strategy")

    @property
    def pair_table(self) -> pd.DataFrame:
        return self.frame(self.pairs, "strategy", "against")

    @property
    def matrix(self) -> pd.DataFrame:
        """The win rate of one player of each row, against a table of each column."""
        ranking = self.found.ranking
        return self.pair_table["win_rate"].unstack().loc[ranking, ranking]

    @property
    def restriction_table(self) -> pd.DataFrame:
        return self.frame(self.restrictions, "strategy", "restriction")

    def findings(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("strategies", "pairs", "restrictions")}

    def about(self) -> str:
        return say(
            "Deals: {games}, each played from every seat. Seed: {seed}.",
            games=f"{self.games:,}",
            seed=self.seed,
        )

    def body(self) -> list[RenderableType]:
        return text.body(self)

    def sketch(self, ax: Axes) -> None:
        from reports.studies.round_robin.figures import sketch_matrix

        sketch_matrix(ax, self)

    def plot_restrictions(self, ax: Axes | None = None) -> Axes:
        from reports.studies.charts import charted
        from reports.studies.round_robin.figures import sketch_restrictions

        return charted(self, ax, lambda ax: sketch_restrictions(ax, self))

    def charts(self) -> list[Chart]:
        charts = [Chart("matrix", self.plot, text.how_to_read(self))]
        if self.found.restricted:
            loss = say("The more a strategy loses, the more that decision matters to it.")
            charts.append(Chart("decisions", self.plot_restrictions, loss))
        return charts
