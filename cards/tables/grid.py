"""What every file is first read into: cells of text that know where they came from."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cards import limits
from cards.errors import Fault, InputError
from cards.tables.text import shortened
from cards.translation import phrase, say

SPREADSHEET_ERRORS = frozenset(
    {"#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#N/A", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"}
)
Strike = Literal["", "part", "all"]  # how much of a cell is struck through
SHOWS_AN_ERROR = phrase("The spreadsheet shows an error here.")


class Cell(NamedTuple):
    text: str
    place: str
    header: str | None = None
    problem: str = ""  # a phrase: why no value can be read from it
    merged: bool = False  # it shows the value of the merged cell above or to its left
    spilled: bool = False  # merged, and not in the first column of the merge
    struck: Strike = ""
    calculated: bool = False  # it is a formula

    def fault(self, cause: str, suggestion: str = "") -> Fault:
        found = shortened(self.text) or None
        return Fault(self.place, cause, suggestion, self.header and shortened(self.header), found)


Line = dict[int, Cell]  # the filled cells of one row, by column from 0


@dataclass
class Grid:
    name: str
    lines: dict[int, Line] = field(default_factory=dict)  # by row from 1, in order; none is empty
    widths: dict[int, int] = field(default_factory=dict)  # in a CSV file, each row's length
    warnings: list[Fault] = field(default_factory=list)  # reported only if it is a table
    hidden: set[int] = field(default_factory=set)  # rows

    def place(self, row: int, column: int) -> str:
        return f"{self.name}!{column_letters(column)}{row}"

    def transposed(self) -> "Grid":
        lines: dict[int, Line] = {}
        for row, line in self.lines.items():
            for column, cell in line.items():
                lines.setdefault(column + 1, {})[row - 1] = cell
        return Grid(self.name, dict(sorted(lines.items())))

    def add(self, row: int, line: Line) -> None:
        if line:
            self.lines[row] = line
        if len(self.lines) > limits.ROWS_IN_SHEET or len(line) > limits.COLUMNS_IN_SHEET:
            cause = say(
                "A sheet may fill at most {rows} rows and {columns} columns.",
                rows=limits.ROWS_IN_SHEET,
                columns=limits.COLUMNS_IN_SHEET,
            )
            raise InputError(Fault(self.name, cause, say("Move what is not cards elsewhere.")))


class Sheet(NamedTuple):
    """A worksheet or CSV file that has not been read yet."""

    title: str  # without any file ending
    place: str
    read: Callable[[], Grid]


def column_letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
