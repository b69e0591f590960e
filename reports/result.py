"""What every result can do: show itself, and be written to a file."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from rich.console import RenderableType
from rich.text import Text

from cards.akb.pack import Pack
from cards.messages import Language, language, say, speaking
from cards.storing import pack_hash
from reports import terminal

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


@dataclass(frozen=True, repr=False, eq=False)
class Result(ABC):
    """It keeps to the language in which it was asked for."""

    language: Language = field(default_factory=language, kw_only=True)

    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""

    @abstractmethod
    def blocks(self) -> list[RenderableType]:
        """What the terminal shows."""

    def __repr__(self) -> str:
        with speaking(self.language):
            return terminal.as_text(self.blocks())

    def _repr_html_(self) -> str:
        with speaking(self.language):
            return terminal.as_html(self.blocks())


@dataclass(frozen=True, repr=False, eq=False)
class Finding(Result):
    """A result that comes from playing a pack, and so has a table and a figure."""

    # By file ending, the texts that this kind of result can write besides the usual files.
    DOCUMENTS: ClassVar[Mapping[str, Callable[[Any], str]]] = {}

    pack: Pack

    @property
    @abstractmethod
    def table(self) -> pd.DataFrame: ...

    @abstractmethod
    def plot(self, ax: Axes | None = None) -> Axes: ...

    def draw(self, figure: Figure) -> None:
        """Fill the figure of a .png or .svg file."""
        self.plot(figure.subplots())

    def write(self, file: str | os.PathLike[str]) -> None:
        """Write what `--out` would: a table, a figure, the JSON or the text, by the ending."""
        from reports.exporting import export

        with speaking(self.language):
            export(self, Path(file))


def pack_title(pack: Pack) -> str:
    return f"{pack.name} [{pack_hash(pack)}]".strip()


def stand_in_notice(pack: Pack) -> str:
    if not pack.stand_in:
        return ""
    return say("These cards are an invented stand-in, not those of the printed game.")


def stand_in_blocks(pack: Pack) -> list[Text]:
    return [Text(stand_in_notice(pack), "yellow")] if pack.stand_in else []
