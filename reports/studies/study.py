"""What the result of every study has."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from rich.console import RenderableType
from rich.text import Text

from cards.messages import say
from cards.pack import AnyPack
from reports.result import Finding, pack_title, stand_in_blocks
from reports.statistics import Estimate
from simulator.runs.manifest import about_pack

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False, eq=False)
class Study(Finding):
    """A study gives `findings`, `body`, `table` and `sketch`, and gets the rest.

    Each key of its JSON is also an attribute.
    """

    strategy: str
    seed: int
    games: int  # deals, each of which may be played in several variants

    @abstractmethod
    def findings(self) -> dict[str, Any]:
        """Its own keys of the JSON."""

    @abstractmethod
    def body(self) -> list[RenderableType]:
        """What the terminal shows between the heading and the stand-in notice."""

    @abstractmethod
    def sketch(self, ax: Axes) -> None:
        """Draw the main chart. Word its texts here, since a missing font changes the language."""

    def about(self) -> str:
        return say(
            "Games: {games}. Strategy: {strategy}. Seed: {seed}.",
            games=f"{self.games:,}",
            strategy=self.strategy,
            seed=self.seed,
        )

    def to_dict(self) -> dict[str, Any]:
        asked = {"strategy": self.strategy, "seed": self.seed, "games": self.games}
        asked |= {"players": self.players} if self.terms.several else {}
        return {"pack": about_pack(self.pack), **asked, **self.findings()}

    def blocks(self) -> list[RenderableType]:
        with self.speaking():
            heading = Text(f"{pack_title(self.pack)}\n{self.played()}")
            return [heading, *self.body(), *stand_in_blocks(self.pack)]

    def plot(self, ax: Axes | None = None) -> Axes:
        from reports.figures import chart

        with self.speaking(), chart(ax, self.pack, self.played) as ax:
            self.sketch(ax)
        return ax

    def frame(self, rows: Iterable[Mapping[str, Any]], *index: str) -> pd.DataFrame:
        """A table from rows of the JSON. An estimate `x` becomes `x`, `x_low` and `x_high`."""
        import pandas as pd

        table = pd.DataFrame([_flattened(row) for row in rows])
        table = (table if len(table) else pd.DataFrame(columns=list(index))).set_index(list(index))
        table.attrs["pack"] = about_pack(self.pack)
        return table


def marked_like(pack: AnyPack, other: AnyPack) -> AnyPack:
    """What is measured against stand-in cards has to say so too."""
    return replace(pack, stand_in=True) if other.stand_in else pack


def reach_of(estimates: Iterable[Estimate]) -> float:
    """What each is good to. An interval may lean, so half its width would claim too much."""
    return max(max(high - middle, middle - low) for middle, low, high in estimates)


def _flattened(row: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in row.items():
        if isinstance(value, Mapping):
            flat |= _flattened(value, f"{prefix}{key}_")
        else:
            flat[prefix[:-1] if prefix and key == "estimate" else f"{prefix}{key}"] = value
    return flat
