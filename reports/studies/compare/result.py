"""The result of `compare`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rich.console import RenderableType

from cards.messages import say
from reports.studies.compare import text
from reports.studies.compare.findings import Findings
from reports.studies.study import Study

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


@dataclass(frozen=True, repr=False, eq=False)
class Comparison(Study):
    _found: Findings

    @property
    def baseline(self) -> str:
        return self._found.baseline

    @property
    def strategies(self) -> list[dict[str, Any]]:
        return [{"strategy": name, **one.to_dict()} for name, one in self._found.records.items()]

    @property
    def pairs(self) -> list[dict[str, Any]]:
        return [
            {"strategy": strategy, "against": against, **gap.to_dict()}
            for strategy, against, gap in self._found.matchups
        ]

    @property
    def restrictions(self) -> list[dict[str, Any]]:
        return [
            {"strategy": strategy, "restriction": rule.name, **record.to_dict(), **gap.to_dict()}
            for strategy, rule, record, gap in self._found.restricted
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
        return text.summary(self._found)

    def sketch(self, ax: Axes) -> None:
        from reports.studies.compare.figures import ladder

        ladder(ax, self._found)

    def plot_turns(self, ax: Axes | None = None) -> Axes:
        """The share of games that each strategy has won by each turn."""
        from reports.studies.charts import charted
        from reports.studies.compare.figures import turns

        return charted(self, ax, lambda ax: turns(ax, self._found))

    def plot_restrictions(self, ax: Axes | None = None) -> Axes:
        from reports.studies.charts import charted
        from reports.studies.compare.figures import restrictions

        return charted(self, ax, lambda ax: restrictions(ax, self._found))

    def draw(self, figure: Figure) -> None:
        from reports.studies.charts import stack

        restricted = [self.plot_restrictions] if self._found.restricted else []
        stack(figure, [self.plot, self.plot_turns, *restricted])
