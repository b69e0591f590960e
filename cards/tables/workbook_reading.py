"""A workbook's sheets as grids."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any

from cards import limits
from cards.faults import Fault, InputError
from cards.messages import phrase, say
from cards.tables.csv_reading import SHOWS_AN_ERROR
from cards.tables.grid import SPREADSHEET_ERRORS, Cell, Grid, Sheet
from cards.tables.text import tidy

_IS_A_DATE = phrase("The spreadsheet has turned this into a date or time.")
_NEVER_CALCULATED = phrase(
    "This formula has no saved result. Saving the workbook in Excel or WPS gives it one."
)
_MERGE = re.compile(rb"<(?:\w+:)?mergeCell\s[^>]*?ref=[\"']([A-Z]+[0-9]+:[A-Z]+[0-9]+)")
_RECALCULATES = re.compile(rb"fullCalcOnLoad=[\"'](?:1|true)")


def workbook_sheets(data: bytes, name: str) -> list[Sheet]:
    with _refusing_damage(name):
        book = _Workbook(data, name)
        titles = [sheet.title for sheet in book.typed.worksheets]
    return [Sheet(title, title, partial(book.grid, title)) for title in titles]


class _Workbook:
    """One file, opened as typed and, if it has formulas, again for their results."""

    def __init__(self, data: bytes, name: str) -> None:
        self._data = data
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_unpacked_size(archive, name)
            parts = [part for part in archive.namelist() if part.endswith("workbook.xml")]
            self._recalculates = any(_RECALCULATES.search(archive.read(part)) for part in parts)
        self.typed = self._open(data_only=False)

    @cached_property
    def _calculated(self) -> Any:
        return self._open(data_only=True)

    def _open(self, *, data_only: bool) -> Any:
        from openpyxl import load_workbook

        file = io.BytesIO(self._data)
        return load_workbook(file, read_only=True, data_only=data_only, keep_links=False)

    def grid(self, title: str) -> Grid:
        grid = Grid(title)
        with _refusing_damage(title):
            formulas = []
            for row, sources in _rows(self.typed[title]):
                cells = {at: _cell(source, grid.place(row, at)) for at, source in sources.items()}
                grid.add(row, {at: cell for at, cell in cells.items() if cell.text})
                formulas += [(row, at) for at in sources if sources[at].data_type == "f"]
            if formulas:
                self._fill_in_results(grid, formulas)
            _fill_merged_cells(grid, self.typed[title])
        grid.lines = {row: line for row, line in sorted(grid.lines.items()) if line}
        return grid

    def _fill_in_results(self, grid: Grid, formulas: list[tuple[int, int]]) -> None:
        calculated = dict(_rows(self._calculated[grid.name]))
        results = {(row, at): calculated.get(row, {}).get(at) for row, at in formulas}
        # Programs that cannot calculate save 0 for every formula, and ask Excel to do it.
        are_dummies = self._recalculates and not any(
            result and result.value for result in results.values()
        )
        for (row, at), result in results.items():
            formula = grid.lines[row].pop(at)
            if result is None or (are_dummies and result.value == 0):
                grid.lines[row][at] = formula._replace(problem=_NEVER_CALCULATED)
            elif (cell := _cell(result, formula.place)).text:
                grid.lines[row][at] = cell


def _rows(sheet: Any) -> Iterator[tuple[int, dict[int, Any]]]:
    sheet.reset_dimensions()  # WPS may claim that a sheet ends at A1
    for row, cells in enumerate(sheet.iter_rows(), start=1):
        # The type "str" without a value is a formula whose result is the empty text.
        filled = {
            at: cell
            for at, cell in enumerate(cells)
            if cell.value is not None or cell.data_type == "str"
        }
        if filled:
            yield row, filled


def _cell(source: Any, place: str) -> Cell:
    value, problem = source.value, ""
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        text, problem = str(value).removesuffix(" 00:00:00"), _IS_A_DATE
    elif isinstance(value, bool):
        text = str(value).upper()
    elif isinstance(value, int | float):
        text = _as_shown(value, source.number_format)
    elif source.data_type == "f" and not isinstance(value, str):
        text = getattr(value, "text", None) or "="  # an array formula
    else:
        text = tidy(value or "")
    if source.data_type == "e" or text in SPREADSHEET_ERRORS:
        problem = SHOWS_AN_ERROR
    return Cell(text, place, problem=problem, struck=bool(source.font and source.font.strike))


def _as_shown(number: float, number_format: str) -> str:
    if number_format.endswith("%"):
        return f"{number * 100:.15g}%"
    text = f"{number:.15g}"  # all the digits that a spreadsheet keeps
    return text.zfill(len(number_format)) if set(number_format) == {"0"} else text


def _fill_merged_cells(grid: Grid, sheet: Any) -> None:
    from openpyxl.utils import range_boundaries

    # Read-only sheets, the only kind that is safe on a huge range, do not list their merges.
    with sheet._get_source() as source:
        ranges: list[Any] = [
            range_boundaries(ref.decode()) for ref in _MERGE.findall(source.read())
        ]
    filled_rows = sorted(grid.lines)
    for left, top, right, bottom in ranges:
        first = grid.lines.get(top, {}).get(left - 1)
        rows = range(top, bottom + 1) if bottom - top < len(filled_rows) else filled_rows
        for row in (row for row in rows if top <= row <= bottom and row in grid.lines):
            for at in range(left - 1, min(right, left + limits.COLUMNS_IN_SHEET)):
                if first is None:
                    grid.lines[row].pop(at, None)  # hidden under the merge
                elif (row, at) != (top, left - 1):
                    place = grid.place(row, at)
                    grid.lines[row][at] = first._replace(
                        place=place, merged=True, spilled=at >= left
                    )


def _check_unpacked_size(archive: zipfile.ZipFile, name: str) -> None:
    parts = (part for part in archive.infolist() if "/media/" not in part.filename)
    if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
        cause = say(
            "Unpacked, this workbook is over the limit of {megabytes} MB.",
            megabytes=limits.UNPACKED_BYTES // 10**6,
        )
        raise InputError(Fault(name, cause, say("Move what is not cards elsewhere.")))


@contextmanager
def _refusing_damage(place: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions, which are not read
            yield
    except InputError:
        raise
    except Exception as error:  # openpyxl meets a damaged file with errors of every kind
        cause = say("This cannot be read as a workbook: it is damaged, encrypted or an old format.")
        advice = say("Open it in Excel or WPS and save it as .xlsx, with no password.")
        raise InputError(Fault(place, cause, advice)) from error
