"""Shows a result's blocks in a terminal, as plain text, or in a notebook."""

import io
import re
import sys
from collections.abc import Iterable
from typing import TextIO

from rich.console import Console, RenderableType
from rich.segment import Segment, Segments
from rich.table import Table

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_TEXT_WIDTH = 100
_HTML = '<pre style="font-family:monospace;line-height:1.25;white-space:pre">{code}</pre>'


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


def as_html(blocks: Iterable[RenderableType]) -> str:
    return _recorded(blocks).export_html(inline_styles=True, code_format=_HTML)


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
        raise BrokenPipeError


def _recorded(blocks: Iterable[RenderableType]) -> Console:
    console = _Console(file=io.StringIO(), width=_TEXT_WIDTH, record=True)
    _print(blocks, console)
    return console


def _print(blocks: Iterable[RenderableType], console: Console) -> None:
    for number, block in enumerate(blocks):
        if number:
            console.line()
        pieces = [Segment(harmless(piece.text), piece.style) for piece in console.render(block)]
        console.print(Segments(pieces), crop=False)
