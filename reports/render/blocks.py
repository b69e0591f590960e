"""What a result says, by meaning. The terminal and the page each show these in their own way."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypeAlias

from cards.translation import say
from reports.statistics import Estimate
from reports.wording import digits_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes


Tone = Literal["plain", "good", "caution", "bad", "quiet"]


@dataclass(frozen=True)
class Finding:
    """An answer in a plain sentence. A report opens with them all, each linked to its place.

    A chart or a named table that follows it is its figure.
    """

    text: str
    detail: str = ""
    tone: Tone = "plain"


@dataclass(frozen=True)
class Note:
    text: str
    title: str = ""
    tone: Tone = "plain"


@dataclass(frozen=True)
class Command:
    """Text to paste into a command line, which is never broken across lines."""

    text: str


@dataclass(frozen=True)
class Bar:
    """A table's cell."""

    share: float  # of the room; a longer bar is shown broken


@dataclass
class Table:
    """The first `left` columns hold words. The rest hold figures, unless they have no header."""

    headers: Sequence[str]
    rows: list[Sequence[str | Bar]] = field(default_factory=list)
    left: int = 1
    title: str = ""
    name: str = ""  # of its anchor. With one, the reader of a page can sort and filter it
    menus: Sequence[int] = ()  # columns with so few values that each gets a menu
    tones: dict[int, Tone] = field(default_factory=dict)  # by row
    label_width: int | None = None  # the most that each column of words takes in the terminal
    dense: bool = False  # only the first column may wrap
    ruled: bool = False  # for cells of several lines

    def add(self, *cells: str | Bar, tone: Tone = "plain") -> None:
        self.tones[len(self.rows)] = tone
        self.rows.append([*cells, *[""] * (len(self.headers) - len(cells))])

    def holds_figures(self, column: int) -> bool:
        return column >= self.left and bool(self.headers[column])


@dataclass(frozen=True)
class Chart:
    name: str  # of its anchor and of its saved file, so it is unique on a page
    plot: Callable[[Axes | None], Axes]
    caption: str = ""  # how to read it


@dataclass(frozen=True)
class Highlight:
    """One of the few figures that stand large at the top of the page."""

    label: str
    value: str
    detail: str


@dataclass(frozen=True)
class Story:
    """Indented lines, folded under those that are not."""

    lines: Sequence[str]


@dataclass(frozen=True)
class Folded:
    title: str
    blocks: Sequence[Block]


Block: TypeAlias = Finding | Note | Command | Table | Chart | Highlight | Story | Folded


@dataclass(frozen=True)
class Section:
    name: str  # of its anchor
    title: str
    blocks: Sequence[Block]

    def points(self) -> list[tuple[str, str]]:
        """Each finding, with the anchor of its figure, or else of the section."""
        found: list[tuple[str, str]] = []
        anchor = self.name
        for block in reversed(self.blocks):
            if isinstance(block, Finding):
                found.insert(0, (block.text, anchor))
            else:
                anchor = (isinstance(block, Chart | Table) and block.name) or self.name
        return found


@dataclass(frozen=True)
class Page:
    title: str
    subject: str  # the pack's name
    notice: str  # that the cards are a stand-in, if they are
    opening: Sequence[Block]
    sections: Sequence[Section]
    origin: Mapping[str, str]  # label -> text
    command: str  # that makes it again, if one is known


def lines(*texts: str) -> str:
    """Those that are not empty."""
    return "\n".join(filter(None, texts))


def by_name(charts: Iterable[Chart]) -> dict[str, Chart]:
    return {chart.name: chart for chart in charts}


def in_full(blocks: Sequence[Block]) -> Folded:
    return Folded(say("The numbers in full"), blocks)


def highlight(
    label: str, mean: Estimate, scale: int = 1, unit: str = "", *, signed: bool = False
) -> Highlight:
    value, low, high = digits_of(mean, scale, unit, signed=signed)
    return Highlight(label, value, say("{low} to {high}", low=low, high=high))
