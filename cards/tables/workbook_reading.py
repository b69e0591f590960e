"""A workbook's sheets as grids."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from cards import limits
from cards.errors import Fault, InputError
from cards.tables.grid import SHOWS_AN_ERROR, SPREADSHEET_ERRORS, Cell, Grid, Sheet, Strike
from cards.tables.text import tidy
from cards.tables.workbook_parts import Style, Tab, WorkbookParts, is_true, read_part, rich_text
from cards.translation import phrase, say

_IS_A_DATE = phrase("The spreadsheet has turned this into a date or time.")
_NEVER_CALCULATED = phrase(
    "This formula has no saved result. Saving the workbook in Excel or WPS gives it one."
)


def workbook_sheets(path: Path) -> list[Sheet]:
    with _opened(path, str(path)) as archive:
        parts = WorkbookParts(archive, str(path))
    return [Sheet(tab.title, tab.title, partial(_grid, path, parts, tab)) for tab in parts.tabs]


def _grid(path: Path, parts: WorkbookParts, tab: Tab) -> Grid:
    grid = Grid(tab.title)
    with _opened(path, tab.title) as archive:
        sheet = read_part(archive, tab.part, tab.title)
        _fill_cells(grid, sheet, parts)
        _fill_merged_cells(grid, sheet)
    if sheet.find(".//{*}filterColumn") is not None:
        grid.hidden.clear()  # a filter is a way of looking, and switches nothing off
    if tab.hidden:
        cause = say("This sheet is hidden, but it is played.")
        advice = say("Show it, or start its name with # to leave it out.")
        grid.warnings.append(Fault(tab.title, cause, advice))
    grid.lines = {row: line for row, line in sorted(grid.lines.items()) if line}
    return grid


def _fill_cells(grid: Grid, sheet: Element, parts: WorkbookParts) -> None:
    from openpyxl.utils import column_index_from_string

    # Programs that cannot calculate save 0 for every formula, and ask Excel to do it.
    results = (source.findtext("{*}v") for source in sheet.iterfind(".//{*}f/.."))
    has_dummies = parts.recalculates and all(one in (None, "", "0", "0.0") for one in results)
    row = 0
    for sources in sheet.iterfind("{*}sheetData/{*}row"):
        row, at, line = int(float(sources.get("r", row + 1))), -1, {}
        for source in sources.iterfind("{*}c"):
            letters = source.get("r", "").rstrip("0123456789")
            at = column_index_from_string(letters) - 1 if letters else at + 1
            if (cell := _cell(source, grid.place(row, at), parts, has_dummies)).text:
                line[at] = cell
        grid.add(row, grid.lines.get(row, {}) | line)
        if is_true(sources.get("hidden")) and sources.get("outlineLevel", "0") == "0":
            grid.hidden.add(row)


def _cell(source: Element, place: str, parts: WorkbookParts, has_dummies: bool) -> Cell:
    style = parts.styles.get(source.get("s", "0"), Style())
    kind, saved = source.get("t", "n"), source.findtext("{*}v", "")
    formula, string = source.findtext("{*}f"), source.find("{*}is")
    if kind == "s" and saved:
        string = parts.strings[int(saved)]
    text, problem = saved, ""
    struck: Strike = "all" if style.struck else ""
    if string is not None:
        text, struck = rich_text(string, style.struck)
    # The type "str" without a value is a formula whose result is the empty text.
    elif formula is not None and kind != "str" and (has_dummies or not saved):
        text, problem = f"={formula}", _NEVER_CALCULATED
    elif kind == "b" and saved:
        text = str(is_true(saved)).upper()
    elif kind == "d":
        problem = _IS_A_DATE
    elif kind == "n" and saved and style.is_date:
        text, problem = _as_date(float(saved), parts), _IS_A_DATE
    elif kind == "n" and saved:
        text = _as_shown(float(saved), style.number_format)
    if kind == "e" or tidy(text) in SPREADSHEET_ERRORS:
        problem = SHOWS_AN_ERROR
    return Cell(tidy(text), place, problem=problem, struck=struck, calculated=formula is not None)


def _as_date(days: float, parts: WorkbookParts) -> str:
    from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

    with suppress(OverflowError, ValueError):
        date = from_excel(days, MAC_EPOCH if parts.counts_from_1904 else WINDOWS_EPOCH)
        return str(date).removesuffix(" 00:00:00")
    return f"{days:.15g}"


def _as_shown(number: float, number_format: str) -> str:
    if number_format.endswith("%"):
        return f"{number * 100:.15g}%"
    text = f"{number:.15g}"  # all the digits that a spreadsheet keeps
    return text.zfill(len(number_format)) if set(number_format) == {"0"} else text


def _fill_merged_cells(grid: Grid, sheet: Element) -> None:
    from openpyxl.utils import range_boundaries

    refs = (merge.get("ref", "") for merge in sheet.iterfind("{*}mergeCells/{*}mergeCell"))
    ranges: list[Any] = [range_boundaries(ref) for ref in refs if ":" in ref]
    filled_rows = sorted(grid.lines)
    for left, top, right, bottom in filter(all, ranges):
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


@contextmanager
def _opened(path: Path, place: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except InputError:
        raise
    except Exception as error:  # a damaged file gives errors of every kind
        cause = say("This cannot be read as a workbook: it is damaged, encrypted or an old format.")
        advice = say("Open it in Excel or WPS and save it as .xlsx, with no password.")
        raise InputError(Fault(place, cause, advice)) from error
