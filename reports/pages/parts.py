"""What a page is made of. A part may also be any block that the terminal shows."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rich.table import Table

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True)
class Chart:
    name: str  # of its anchor and of its saved file, so it is unique on a page
    plot: Callable[[Axes | None], Axes]
    caption: str = ""  # how to read it


@dataclass(frozen=True)
class Point:
    """A finding in a plain sentence. The page opens with them all, each linked to its place.

    A chart or a browsable table that follows it is its figure.
    """

    text: str


@dataclass(frozen=True)
class Highlight:
    """One of the few figures that stand large at the top of the page."""

    label: str
    value: str
    detail: str


@dataclass(frozen=True)
class Browsable:
    """A table that the reader can sort and filter."""

    name: str  # of its anchor
    table: Table
    menus: Sequence[int] = ()  # columns with so few values that each gets a menu


@dataclass(frozen=True)
class Folded:
    title: str
    parts: Sequence[Any]


@dataclass(frozen=True)
class Story:
    """Indented lines, folded under those that are not."""

    lines: Sequence[str]


@dataclass(frozen=True)
class Section:
    name: str  # of its anchor
    title: str
    parts: Sequence[Any]

    def points(self) -> list[tuple[str, str]]:
        """Each finding, with the anchor of its figure, or else of the section."""
        found: list[tuple[str, str]] = []
        anchor = self.name
        for part in reversed(self.parts):
            if isinstance(part, Point):
                found.insert(0, (part.text, anchor))
            else:
                anchor = part.name if isinstance(part, Chart | Browsable) else self.name
        return found


@dataclass(frozen=True)
class Page:
    title: str
    subject: str  # the pack's name
    notice: str  # that the cards are a stand-in, if they are
    opening: Sequence[Any]
    sections: Sequence[Section]
    origin: Mapping[str, str]  # label -> text
    command: str  # that makes it again, if one is known
