"""Writes a workbook that is easy to edit, and in which text stays text."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from cards import limits
from cards.tables.csv_files import guarded
from cards.tables.grid import column_letters

_TEXT_FORMAT = "@"
_NARROWEST, _WIDEST = 8, 60  # characters
_LINE_HEIGHT = 16  # points


@dataclass
class SheetLayout:
    """One sheet, or one CSV file."""

    title: str
    rows: list[Sequence[str | int]]  # the header first
    text_columns: set[int] = field(default_factory=set)  # which Excel must never convert
    choices: dict[str, list[str]] = field(default_factory=dict)  # drop-downs, by range
    frozen: str = "A2"  # the first cell that scrolls


def whole_column(at: int) -> str:
    return f"{column_letters(at)}2:{column_letters(at)}{limits.CARDS_IN_TABLE + 1}"


def workbook_bytes(layouts: Iterable[SheetLayout]) -> bytes:
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.worksheets[0])
    for layout in layouts:
        sheet = book.create_sheet(layout.title)
        _fill(sheet, layout)
        _lay_out(sheet, layout)
        _add_drop_downs(sheet, layout)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fill(sheet: Any, layout: SheetLayout) -> None:
    from openpyxl.styles import Alignment, Font, PatternFill

    wrapped = Alignment(vertical="center", wrap_text=True)
    centred = Alignment(horizontal="center", vertical="center")
    for row, values in enumerate(layout.rows, start=1):
        for at, value in enumerate(values):
            cell = sheet.cell(row, at + 1, None if value == "" else value)
            cell.alignment = wrapped if at in layout.text_columns else centred
            if at in layout.text_columns:
                cell.number_format = _TEXT_FORMAT
            if isinstance(value, str) and value:
                cell.data_type = "s"  # openpyxl would take =... for a formula
                cell.quotePrefix = guarded(value) != value
    for cell in sheet[1]:
        cell.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", start_color="A8326E")


def _lay_out(sheet: Any, layout: SheetLayout) -> None:
    sheet.freeze_panes = layout.frozen
    widths = [
        min(_WIDEST, max(_NARROWEST, *(_width(value) + 3 for value in column)))
        for column in zip(*layout.rows, strict=True)
    ]
    for at, width in enumerate(widths):
        column = sheet.column_dimensions[column_letters(at)]
        column.width = width
        if at in layout.text_columns:
            column.number_format = _TEXT_FORMAT  # for the rows that the designer adds
    # Not every program fits a row to its wrapped text on opening.
    for row, values in enumerate(layout.rows, start=1):
        lines = max(
            1 + _width(value) // (width - 2) for value, width in zip(values, widths, strict=True)
        )
        sheet.row_dimensions[row].height = min(lines, 25) * _LINE_HEIGHT + 2


def _width(value: str | int) -> int:
    from rich.cells import cell_len

    return cell_len(str(value))


def _add_drop_downs(sheet: Any, layout: SheetLayout) -> None:
    from openpyxl.worksheet.datavalidation import DataValidation

    for cells, choices in layout.choices.items():
        # It offers and does not insist: an entry time may also be a turn, and 金色 may be 传奇.
        drop_down = DataValidation(type="list", formula1=f'"{",".join(choices)}"', allow_blank=True)
        drop_down.add(cells)
        sheet.add_data_validation(drop_down)
