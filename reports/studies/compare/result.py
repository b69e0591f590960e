"""What a comparison has at a table of any size."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar

from cards.translation import phrase, say
from reports.metrics import WinRate
from reports.render.blocks import Chart
from reports.render.plots import Ranked, ranked_intervals
from reports.result import Study
from reports.wording import noted

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class StrategiesCompared(Study):
    TITLE: ClassVar[str] = phrase("Strategies compared")

    @property
    @abstractmethod
    def strategies(self) -> list[dict[str, Any]]: ...

    @property
    @abstractmethod
    def pairs(self) -> list[dict[str, Any]]: ...

    @property
    @abstractmethod
    def restrictions(self) -> list[dict[str, Any]]: ...

    @abstractmethod
    def _costs(self) -> list[Ranked]:
        """What each restriction does to the win rate."""

    def introduced(self, strategy: str) -> str:
        """With its nickname, for a chart or a sentence that has to stand alone."""
        nickname = self.spec.strategies.nicknames.get(strategy)
        if nickname is None or ":" in strategy:
            return self.briefly(strategy)
        return noted(strategy, say(nickname))

    def briefly(self, strategy: str) -> str:
        """A variant's parameters mean nothing to the reader, so its nickname stands for it."""
        nickname = self.spec.strategies.nicknames.get(strategy)
        return say(nickname) if nickname and ":" in strategy else strategy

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
        return self._attributes("strategies", "pairs", "restrictions")

    def restricted_name(self, strategy: str, restriction: str) -> str:
        return f"{strategy} {say(self.spec.strategies.restrictions[restriction])}"

    def plot_restrictions(self, ax: Axes | None = None) -> Axes:
        def sketch(ax: Axes) -> None:
            ranked_intervals(ax, self._costs(), WinRate())
            ax.set_title(say("With one kind of decision taken away"))

        return self._chart(ax, sketch)

    def _chart_of_decisions(self) -> list[Chart]:
        loss = say("The more a strategy loses, the more that decision matters to it.")
        return [Chart("decisions", self.plot_restrictions, loss)] if self.restrictions else []
