"""Shows blocks in a terminal, or as plain text."""

import errno
import io
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TextIO

from rich import box, table
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.measure import Measurement
from rich.segment import Segment, Segments
from rich.style import Style
from rich.text import Text

from cards.translation import language
from reports.render.blocks import Bar, Block, Command, Finding, Note, Story, Table
from reports.shell import harmless

_TEXT_WIDTH = 100
_BAR_CELLS = 36
_COLOURS = {"plain": "", "good": "cyan", "caution": "yellow", "bad": "red", "quiet": "dim"}


def show(blocks: Iterable[Block]) -> None:
    _print(blocks, _Console(file=sys.stdout, width=None if sys.stdout.isatty() else _TEXT_WIDTH))


def as_text(blocks: Iterable[Block]) -> str:
    return _recorded(blocks).export_text().rstrip("\n")


def _renderable(block: Block) -> RenderableType | None:
    """None for what only a page shows."""
    match block:
        case Finding(text, detail, tone):
            return Text.assemble((text, f"bold {_COLOURS[tone]}"), detail and f"\n{detail}")
        case Note(text, title, tone) if title:
            return Text.assemble((title, f"bold {_COLOURS[tone]}"), f"\n{text}")
        case Note(text, _, tone):
            return Text(text, _COLOURS[tone])
        case Command(text):
            return Text(text, overflow="ignore", no_wrap=True)
        case Story(told):  # lines are left whole, so that they can be searched and compared
            bold = Style(bold=True)
            return Segments(
                Segment(f"{line}\n", None if line[:1] == " " else bold) for line in told
            )
        case Table():
            return _table(block)
    return None


def _table(block: Table) -> table.Table:
    shown = table.Table(title=Text(block.title) or None, box=None, pad_edge=False)
    if block.ruled:
        shown.box, shown.show_lines, shown.pad_edge = box.HEAVY_HEAD, True, True
    elif block.dense:
        shown.padding = (0, 0, 0, 1)
    for place, header in enumerate(block.headers):
        shown.add_column(
            header,
            justify="right" if block.holds_figures(place) else "left",
            overflow="fold",
            no_wrap=block.dense and place > 0,
            max_width=block.label_width if place < block.left else None,
        )
    for place, row in enumerate(block.rows):
        cells: list[RenderableType] = [_Bar(c.share) if isinstance(c, Bar) else c for c in row]
        shown.add_row(*cells, style=_COLOURS[block.tones.get(place, "plain")])
    return shown


@dataclass(frozen=True)
class _Bar:
    share: float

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


def _recorded(blocks: Iterable[Block]) -> Console:
    console = _Console(file=io.StringIO(), width=_TEXT_WIDTH, record=True)
    _print(blocks, console)
    return console


def _print(blocks: Iterable[Block], console: Console) -> None:
    for number, block in enumerate(each for each in map(_renderable, blocks) if each is not None):
        if number:
            console.line()
        options = console.options
        if isinstance(block, Text) and language() == "zh":
            # rich breaks lines at spaces. Chinese has few, so the terminal's own wrap is better.
            options = options.update(no_wrap=True, overflow="ignore")
        rendered = console.render(block, options)
        pieces = [Segment(harmless(piece.text), piece.style) for piece in rendered]
        console.print(Segments(pieces), crop=False)
