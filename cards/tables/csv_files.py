"""Reads CSV files in any encoding and with any separator, and writes them for Excel and WPS."""

import csv
import io
import re
from collections.abc import Container, Iterable, Iterator
from itertools import islice
from math import inf
from pathlib import Path
from typing import NamedTuple

from cards.errors import Fault, InputError
from cards.tables.grid import SHOWS_AN_ERROR, SPREADSHEET_ERRORS, Cell, Grid
from cards.tables.text import key, tidy
from cards.translation import say

_SEPARATORS = (",", "\t", ";", "|", "，", "；")
_LINES_SEARCHED = 100
_STRUCK = re.compile(r"~~[^\s~][^~]*~~|[\u0335\u0336]")  # as Markdown and plain text do it
# With ASCII among them, the library settles on a plausible UTF-8 before it tries the rest.
_UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_ENCODINGS = [*_UNICODE, "gb18030", "cp950", "cp1252"]
# Apostrophes already there are counted in, so that the guard can always be taken off again.
_FORMULA_START = re.compile(r"'*[=+\-@\t\r]")


def read_csv(data: bytes, name: str, known: Container[str], encoding: str | None) -> Grid:
    """`known` holds the keys of the words that the tables use."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        cause = say("This is a workbook, though its name says CSV.")
        raise InputError(Fault(name, cause, say('Use "Save As" to make a real CSV file.')))
    text, guess = decode(data, name, encoding)
    grid = Grid(name)
    if guess:
        cause = say("Its encoding was guessed to be {encoding}.", encoding=guess)
        advice = say('If its text looks wrong, save it as "CSV UTF-8", or use --encoding.')
        sample = re.search(r"[^\x00-\x7f]{1,8}", text)
        grid.warnings.append(Fault(name, cause, advice, found=sample and tidy(sample[0])))
    # Excel neither shows nor counts a first line that names the separator.
    text = re.sub(r'\A"?sep=."?[^\S\r\n]*(\r\n|\r|\n)', "", text.lstrip("\ufeff"))
    for row, fields in _records(text, _separator(text, known), grid):
        cells = {
            column: _cell(typed, grid.place(row, column))
            for column, field in enumerate(fields)
            if field and (typed := tidy(unguarded(field)))
        }
        if cells:
            grid.add(row, cells)
            grid.widths[row] = len(fields)
    return grid


def _cell(text: str, place: str) -> Cell:
    # ="007" is how some programs keep Excel from turning text into a number.
    if quoted := re.fullmatch(r'="([0-9]+)"', text):
        text = quoted[1]
    problem = SHOWS_AN_ERROR if text in SPREADSHEET_ERRORS else ""
    return Cell(text, place, problem=problem, struck="part" if _STRUCK.search(text) else "")


def _separator(text: str, known: Container[str]) -> str:
    """The one that cuts some line into the most known words."""
    lines = [line[:2000] for line in islice(io.StringIO(text, newline=""), _LINES_SEARCHED)]

    def most_words(separator: str) -> int:
        rows = (line.split(separator) for line in lines if separator in line)
        return max((sum(key(field) in known for field in row) for row in rows), default=0)

    return max(_SEPARATORS, key=most_words)


def _records(text: str, separator: str, grid: Grid) -> Iterator[tuple[int, list[str]]]:
    """Some programs quote the cells of a TSV file and some never do, so each row is judged."""
    lines = list(io.StringIO(text, newline=""))
    start = row = width = 0
    while start < len(lines):
        row += 1
        rest = (lines[at] for at in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            fields = next(reader)
        except csv.Error:
            fields = None
        if fields is None or reader.line_num > 1:
            is_ambiguous = fields is None or _swallows_rows(fields, separator)
        else:  # a mark in one cell may pair with a mark in another
            is_ambiguous = 0 < len(fields) < width == lines[start].count(separator) + 1
        if is_ambiguous and separator == "\t":
            yield row, lines[start].split(separator)
            start += 1
            continue
        advice = say("Put a whole cell inside quotation marks, and double any within it.")
        if fields is None:
            cause = say("A quotation mark in this row is not closed, or a cell is far too long.")
            raise InputError(Fault(grid.place(row, 0), cause, advice))
        if is_ambiguous:
            cause = say("A quotation mark in this row makes one cell of what look like several.")
            grid.warnings.append(Fault(grid.place(row, 0), cause, advice))
        yield row, fields
        width = max(width, len(fields))
        start += reader.line_num


def _swallows_rows(fields: list[str], separator: str) -> bool:
    """Whether a cell of several lines has one that is laid out as a row is."""
    for field in fields:
        lines = [line.split(separator) for line in field.splitlines()]
        for parts in lines if len(lines) > 1 else ():
            has_values = separator == "\t" or any(part.isdigit() for part in parts)
            is_unspaced = not any(part.startswith(" ") for part in parts)
            if (len(parts) > 2 and has_values) or (len(parts) == len(fields) > 1 and is_unspaced):
                return True
    return False


class Decoded(NamedTuple):
    text: str
    guess: str = ""  # the encoding, if it was not stated and is not Unicode


def check_encoding(encoding: str) -> None:
    try:
        "test".encode(encoding)
    except (LookupError, ValueError):
        cause, advice = say("There is no such encoding."), say("Try utf-8, gb18030 or big5.")
        raise InputError(Fault("--encoding", cause, advice, found=encoding)) from None


def decode(data: bytes, place: str, encoding: str | None) -> Decoded:
    """A byte-order mark outranks `encoding`."""
    from charset_normalizer import from_bytes

    # A table is not prose: its symbols rule no encoding out, and its headers show no language.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, language_threshold=inf).best()
    if encoding and not (match and match.bom):
        try:
            return Decoded(data.decode(encoding))
        except ValueError:
            cause = say("This file is not in {encoding}.", encoding=encoding)
    elif match is None:
        cause = say("The encoding of this file could not be worked out.")
    else:
        is_sure = match.bom or match.encoding in _UNICODE
        return Decoded(str(match), "" if is_sure else match.encoding)
    advice = say('Save it as "CSV UTF-8", or name its encoding with --encoding.')
    raise InputError(Fault(place, cause, advice))


def write_csv(path: Path, rows: Iterable[Iterable[object]]) -> None:
    """Write rows, the header first. Pass numbers as numbers: text is kept from being a formula."""
    # Without the byte-order mark, Excel reads UTF-8 in the system's own encoding.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(
            [guarded(value) if isinstance(value, str) else value for value in row] for row in rows
        )


def guarded(text: str) -> str:
    return "'" + text if _FORMULA_START.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA_START.match(text) else text
