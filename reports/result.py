"""What every result can do: show itself as blocks, and be written to a file."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from cards.pack import AnyPack
from cards.translation import Language, language, say, speaking
from reports.game import GameSpec, spec_class_of
from reports.metrics import Metrics
from reports.render.blocks import Block, Chart, Finding, Note, Page, Section
from reports.render.charts import chart
from reports.render.export import export
from reports.render.terminal import as_text
from reports.shell import Status, typed_command, versions
from reports.storing import Stored, StoredPack
from reports.wording import pack_title, stand_in_notice
from simulator.cut_short import CutShort
from simulator.runs.manifest import about_pack

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


Sketch = Callable[["Axes"], None]


class Result(Stored, ABC):
    """It keeps to the language in which it was asked for."""

    language: Language = field(default_factory=language)

    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""

    @abstractmethod
    def body(self) -> list[Block]: ...

    def blocks(self) -> list[Block]:
        """What the terminal and a notebook show."""
        with self.speaking():
            return self.body()

    def parts(self) -> list[Block]:
        """What a notebook shows."""
        return self.blocks()

    @property
    def exit_status(self) -> Status:
        return Status.DONE

    def speaking(self) -> AbstractContextManager[None]:
        """Its texts are worded within this block."""
        return speaking(self.language)

    def __repr__(self) -> str:
        with self.speaking():
            return as_text(self.blocks())

    def _repr_html_(self) -> str:
        from reports.render.html import blocks_as_html

        with self.speaking():
            return blocks_as_html(self.parts())


class Study(Result):
    """A result that comes from playing. It gives `findings`, `body`, `table` and `sketch`.

    Each key of its JSON is also an attribute.
    """

    TITLE: ClassVar[str]  # a phrase that heads its page
    # By file ending, the texts that this kind of result can write besides the usual files.
    DOCUMENTS: ClassVar[Mapping[str, Callable[[Any], str]]] = {}

    pack: StoredPack
    players: int = 1
    strategy: str
    seed: int
    games: int  # deals, each of which may be played in several variants
    _cut_short: CutShort = field(default_factory=CutShort)
    _has_base_weights: bool = False  # whether a master played a pack that it had not learnt

    @abstractmethod
    def findings(self) -> dict[str, Any]:
        """Its own keys of the JSON."""

    @property
    @abstractmethod
    def table(self) -> pd.DataFrame: ...

    @abstractmethod
    def sketch(self, ax: Axes) -> None:
        """Draw the main chart. Word its texts here, since a missing font changes the language."""

    @property
    def searches_cut_short(self) -> int:
        """Searches for a team that ran out of steps, and kept the best found."""
        return self._cut_short.searches

    @property
    def inexact_games(self) -> int:
        """Games with a search that was cut short."""
        return self._cut_short.games

    def to_dict(self) -> dict[str, Any]:
        asked = {"strategy": self.strategy, "seed": self.seed, "games": self.games}
        asked |= {"players": self.players} if self.players > 1 else {}
        inexact = (
            self._attributes("searches_cut_short", "inexact_games") if self.inexact_games else {}
        )
        return {"pack": about_pack(self.pack), **asked, **self.findings(), **inexact}

    def blocks(self) -> list[Block]:
        with self.speaking():
            heading = Note(f"{pack_title(self.pack)}\n{self.played()}")
            return [heading, *self.body(), *self._cautions(), *stand_in_blocks(self.pack)]

    def about(self) -> str:
        """The games, the strategy and the seed, in a line."""
        return say(
            "Games: {games}. Strategy: {strategy}. Seed: {seed}.",
            games=f"{self.games:,}",
            strategy=self.strategy,
            seed=self.seed,
        )

    def played(self) -> str:
        """`about`, with how many play if several do."""
        if self.players == 1:
            return self.about()
        return say("Players: {count}. {about}", count=self.players, about=self.about())

    def plot(self, ax: Axes | None = None) -> Axes:
        return self._chart(ax, self.sketch)

    def charts(self) -> list[Chart]:
        """Those of its page, and of its .png or .svg file."""
        return [Chart("chart", self.plot)]

    def page(self) -> Page:
        """The main finding, then the charts, and then the rest of what the terminal shows."""
        with self.speaking():
            body = self.body()
            verdict = [block for block in body if isinstance(block, Finding)][:1]
            rest = (block for block in body if block not in verdict)
            return self._page([*verdict, *self._cautions(), *self.charts(), *rest])

    def origin(self) -> dict[str, str]:
        return {
            say("Pack"): pack_title(self.pack),
            say("Played"): self.played(),
            say("Versions"): ", ".join(map(" ".join, versions().items())),
        }

    def write(self, file: str | os.PathLike[str]) -> None:
        """Write what `--out` would: a page, table, figure, JSON or text, by the ending."""
        with self.speaking():
            export(self, Path(file))

    def frame(self, rows: Iterable[Mapping[str, Any]], *index: str) -> pd.DataFrame:
        """A table from rows of the JSON. An estimate `x` becomes `x`, `x_low` and `x_high`."""
        import pandas as pd

        table = pd.DataFrame([_flattened(row) for row in rows])
        table = table.drop(
            columns="rival", errors="ignore"
        )  # null, where it has no columns of its own
        table = table if len(table) else pd.DataFrame(columns=list(index))
        return self._marked(table.set_index(list(index)))

    @cached_property
    def spec(self) -> GameSpec:
        return spec_class_of(self.pack)(self.pack, self.players)

    @property
    def metrics(self) -> Metrics:
        return self.spec.metrics

    def _attributes(self, *names: str) -> dict[str, Any]:
        """As keys of the JSON."""
        return {name: as_json(getattr(self, name)) for name in names}

    def _chart(self, ax: Axes | None, sketch: Sketch) -> Axes:
        with self.speaking(), chart(ax, self.pack, self.played) as ax:
            sketch(ax)
        return ax

    def _page(
        self, opening: Sequence[Block], sections: Sequence[Section] = (), command: str = ""
    ) -> Page:
        heading = say(self.TITLE), self.pack.name, stand_in_notice(self.pack)
        return Page(*heading, opening, sections, self.origin(), command or typed_command())

    def _marked(self, table: pd.DataFrame) -> pd.DataFrame:
        table.attrs["pack"] = about_pack(self.pack)
        return table

    def _cautions(self) -> list[Block]:
        notes = [self._cut_short.warning()] if self.inexact_games else []
        if self._has_base_weights:
            notes.append(
                say(
                    "master played with what it had learnt of the base pack, or of the pack that "
                    "its file was trained on. If these cards should be played otherwise, add "
                    ":retrain=1 to the strategy, which trains it for each version."
                )
            )
        return [Note(text, tone="caution") for text in notes]


def stand_in_blocks(pack: AnyPack) -> list[Block]:
    return [Note(stand_in_notice(pack), tone="caution")] if pack.stand_in else []


def marked_like(pack: AnyPack, other: AnyPack) -> AnyPack:
    """What is measured against stand-in cards has to say so too."""
    return replace(pack, stand_in=True) if other.stand_in else pack


def as_json(value: Any) -> Any:
    """Named tuples, such as estimates, become objects."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {str(key): as_json(each) for key, each in value.items()}
    return [as_json(each) for each in value] if isinstance(value, list) else value


def _flattened(row: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in row.items():
        if isinstance(value, Mapping):
            flat |= _flattened(value, f"{prefix}{key}_")
        else:
            flat[prefix[:-1] if prefix and key == "estimate" else f"{prefix}{key}"] = value
    return flat
