"""The terminal's texts and tables, made ready for the templates. So each is worded only once."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rich.console import Group
from rich.table import Table
from rich.text import Text

from reports import terminal
from reports.pages.parts import Browsable

_LONG_TABLE = 20  # rows, beyond which it can be sorted and filtered
_TONES = {"yellow": "caution", "red": "bad", "green": "good", "cyan": "good", "dim": "quiet"}


class Run(NamedTuple):
    text: str
    classes: str


class Paragraph(NamedTuple):
    lines: list[list[Run]]
    is_code: bool


class Cell(NamedTuple):
    text: str
    is_figure: bool
    bar: float | None = None  # its length, as a share of the room


class Grid(NamedTuple):
    name: str
    title: str
    headers: list[Cell]
    rows: list[list[Cell]]
    is_browsable: bool
    menus: dict[int, list[str]]  # by column


def readied(parts: Iterable[Any]) -> Iterator[Any]:
    """Parts of the page's own pass through."""
    for part in parts:
        if isinstance(part, Group):
            yield from readied(part.renderables)
        elif isinstance(part, Text):
            lines = [_runs(line) for line in part.split() if line.plain]
            yield Paragraph(lines, is_code=bool(part.no_wrap))
        elif isinstance(part, Table):
            yield _grid("", part, part.row_count > _LONG_TABLE, ())
        elif isinstance(part, Browsable):
            yield _grid(part.name, part.table, True, part.menus)
        else:
            yield part


def is_verdict(block: object) -> bool:
    """A result says its main finding in bold."""
    if not isinstance(block, Text):
        return False
    return any("bold" in str(style) for style in (block.style, *(s.style for s in block.spans)))


def _runs(line: Text) -> list[Run]:
    cuts = sorted({end for span in line.spans for end in span[:2]} - {0, len(line)})
    return [
        Run(piece.plain, _classes(piece.style, *(span.style for span in piece.spans)))
        for piece in line.divide(cuts)
    ]


def _classes(*styles: object) -> str:
    words = " ".join(map(str, styles)).split()
    names = ("strong" if word == "bold" else _TONES.get(word) for word in words)
    return " ".join(dict.fromkeys(filter(None, names)))


def _grid(name: str, table: Table, is_browsable: bool, menus: Sequence[int]) -> Grid:
    columns = [
        [_cell(content, column.justify == "right") for content in (column.header, *column.cells)]
        for column in table.columns
    ]
    headers, *rows = map(list, zip(*columns, strict=True))
    choices = {place: list(dict.fromkeys(row[place].text for row in rows)) for place in menus}
    return Grid(name, str(table.title or ""), headers, rows, is_browsable, choices)


def _cell(content: Any, is_figure: bool) -> Cell:
    if isinstance(content, terminal.Bar):
        return Cell("", False, content.share)
    text = str(content)
    return Cell(text.replace("+/-", "±") if is_figure else text, is_figure)
