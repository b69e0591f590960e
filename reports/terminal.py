"""Shows a result's blocks in a terminal, or as plain text."""

import errno
import io
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TextIO

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.measure import Measurement
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from cards.messages import language

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_TEXT_WIDTH = 100
_BAR_CELLS = 36


def harmless(text: str) -> str:
    """Spell out the characters that a terminal would obey instead of showing."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def plain_table(title: str, *headers: str, left: int = 1) -> Table:
    """The first `left` columns hold words. The rest hold figures, unless they have no header."""
    table = Table(box=None, pad_edge=False)
    for place, header in enumerate((title, *headers)):
        holds_figures = header and place >= left
        table.add_column(header, justify="right" if holds_figures else "left", overflow="fold")
    return table


def show(blocks: Iterable[RenderableType]) -> None:
    _print(blocks, _Console(file=sys.stdout, width=None if sys.stdout.isatty() else _TEXT_WIDTH))


def as_text(blocks: Iterable[RenderableType]) -> str:
    return _recorded(blocks).export_text().rstrip("\n")


@dataclass(frozen=True)
class Bar:
    """A table's cell."""

    share: float  # of the room; a longer bar is shown broken

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        cell, room = "#" if options.ascii_only else "█", min(_BAR_CELLS, options.max_width)
        if self.share > 1:
            yield Text(f"{cell * (room - 6)} // {cell * 2}", "cyan")
        else:
            yield Text(cell * round(self.share * room), "cyan")

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(8, _BAR_CELLS)


class _Console(Console):
    def __init__(self, *, file: TextIO, width: int | None, record: bool = False) -> None:
        super().__init__(
            file=file,
            width=width,
            record=record,
            force_jupyter=False,
            markup=False,
            emoji=False,
            highlight=False,
        )

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError(errno.EPIPE, "Broken pipe")


def _recorded(blocks: Iterable[RenderableType]) -> Console:
    console = _Console(file=io.StringIO(), width=_TEXT_WIDTH, record=True)
    _print(blocks, console)
    return console


def _print(blocks: Iterable[RenderableType], console: Console) -> None:
    for number, block in enumerate(blocks):
        if number:
            console.line()
        options = console.options
        if isinstance(block, Text) and language() == "zh":
            # rich breaks lines at spaces. Chinese has few, so the terminal's own wrap is better.
            options = options.update(no_wrap=True, overflow="ignore")
        rendered = console.render(block, options)
        pieces = [Segment(harmless(piece.text), piece.style) for piece in rendered]
        console.print(Segments(pieces), crop=False)
