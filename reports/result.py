"""What every result can do: show itself, and be written to a file."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from rich.console import RenderableType
from rich.text import Text

from cards.messages import Language, language, rewording, say, speaking
from cards.pack import AnyPack
from cards.storing import pack_hash
from reports import terminal
from reports.pages.parts import Chart, Page
from reports.terms import Glossary, Terms

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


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

    @contextmanager
    def speaking(self) -> Iterator[None]:
        """Its texts are worded within this block."""
        with speaking(self.language), rewording(*self._glossaries()):
            yield

    def _glossaries(self) -> list[Glossary]:
        return []

    def __repr__(self) -> str:
        with self.speaking():
            return terminal.as_text(self.blocks())

    def parts(self) -> list[Any]:
        """What a notebook shows."""
        return list(self.blocks())

    def _repr_html_(self) -> str:
        from reports.pages.rendering import parts_as_html

        with self.speaking():
            return parts_as_html(self.parts())


@dataclass(frozen=True, repr=False, eq=False)
class Finding(Result):
    """A result that comes from playing a pack, and so has a table and a figure."""

    TITLE: ClassVar[str]  # a phrase that heads its page
    # By file ending, the texts that this kind of result can write besides the usual files.
    DOCUMENTS: ClassVar[Mapping[str, Callable[[Any], str]]] = {}
    FOR_SEVERAL: ClassVar[Glossary] = {}  # how its sentences change for several players

    pack: AnyPack
    terms: Terms = field(default_factory=Terms, kw_only=True)

    @property
    def players(self) -> int:
        return self.terms.players

    def played(self) -> str:
        """`about`, with how many play if several do."""
        if not self.terms.several:
            return self.about()
        return say("Players: {count}. {about}", count=self.players, about=self.about())

    def _glossaries(self) -> list[Glossary]:
        return [self.FOR_SEVERAL, self.terms.glossary] if self.terms.several else []

    @property
    @abstractmethod
    def table(self) -> pd.DataFrame: ...

    @abstractmethod
    def plot(self, ax: Axes | None = None) -> Axes: ...

    def charts(self) -> list[Chart]:
        """Those of its page, and of its .png or .svg file."""
        return [Chart("chart", self.plot)]

    def page(self) -> Page:
        """The verdict, then the charts, and then the rest of what a notebook shows."""
        from reports.pages.blocks import is_verdict
        from reports.pages.origin import typed_command

        _heading, *parts = (part for part in self.parts() if part not in stand_in_blocks(self.pack))
        verdict = [part for part in parts if is_verdict(part)][:1]
        return Page(
            title=say(self.TITLE),
            subject=self.pack.name,
            notice=stand_in_notice(self.pack),
            opening=[*verdict, *self.charts(), *(part for part in parts if part not in verdict)],
            sections=[],
            origin=self.origin(),
            command=typed_command(),
        )

    @abstractmethod
    def about(self) -> str:
        """The games, the strategy and the seed, in a line."""

    def origin(self) -> dict[str, str]:
        from reports.pages.origin import versions

        return {
            say("Pack"): pack_title(self.pack),
            say("Played"): self.played(),
            say("Versions"): ", ".join(map(" ".join, versions().items())),
        }

    def write(self, file: str | os.PathLike[str]) -> None:
        """Write what `--out` would: a page, table, figure, JSON or text, by the ending."""
        from reports.exporting import export

        with self.speaking():
            export(self, Path(file))


def pack_title(pack: AnyPack) -> str:
    return f"{pack.name} [{pack_hash(pack)}]".strip()


def stand_in_notice(pack: AnyPack) -> str:
    if not pack.stand_in:
        return ""
    return say("These cards are an invented stand-in, not those of the printed game.")


def stand_in_blocks(pack: AnyPack) -> list[Text]:
    return [Text(stand_in_notice(pack), "yellow")] if pack.stand_in else []
