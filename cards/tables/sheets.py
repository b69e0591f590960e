"""Matches sheets to tables, and reads them into a draft."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

from cards.errors import Diagnostics, Fault, InputError, suggest
from cards.tables import marks
from cards.tables.csv_files import check_encoding
from cards.tables.files import CSV_ENDINGS, WORKBOOK_ENDINGS, sheets_at
from cards.tables.grid import Cell, Grid, Sheet
from cards.tables.headers import find_header, is_on_its_side
from cards.tables.other_sheets import report_other_sheets
from cards.tables.rows import read_rows
from cards.tables.schema import RULES, Draft, GameSchema, Row, Table
from cards.tables.text import key, one_slip_apart, plain
from cards.tables.titles import has_exporters_suffix, table_titled
from cards.tables.totals import is_totals_label
from cards.tables.values import give_ids
from cards.translation import in_chinese, phrase, say

GUIDE_TITLE = phrase("effect language")


def open_sheets(path: Path, game: GameSchema[Any], encoding: str | None) -> list[Sheet]:
    if encoding is not None:
        check_encoding(encoding)
    return sheets_at(path, _known_words(game), encoding)


def settings_in(sheets: list[Sheet], game: GameSchema[Any]) -> dict[str, Cell]:
    """A first look at the rules table, which reports nothing."""
    sheet = _choose_sheets(sheets, game, Diagnostics()).get(RULES)
    rows = _read_sheet(sheet, RULES, game, Diagnostics()) if sheet else []
    return settings_from(rows, game, Diagnostics())


def read_draft(
    path: Path, sheets: list[Sheet], game: GameSchema[Any], diagnostics: Diagnostics
) -> Draft:
    """Raises InputError if there is no pack to read; other errors go into `diagnostics`."""
    chosen = _choose_sheets(sheets, game, diagnostics)
    others = [one for one in sheets if one not in chosen.values() and not _is_the_guide(one)]
    report_other_sheets(others, chosen, game, diagnostics)
    if not chosen:
        raise InputError(_no_tables(path, sheets, game), *diagnostics.errors)
    draft = Draft()
    for table in (RULES, *game.tables):
        rows = _read_sheet(chosen[table], table, game, diagnostics) if table in chosen else []
        if table is RULES:
            draft.settings = settings_from(rows, game, diagnostics)
        else:
            give_ids(rows, table)
            draft.rows[table.name] = rows
    return draft


def _choose_sheets(
    sheets: list[Sheet], game: GameSchema[Any], diagnostics: Diagnostics
) -> dict[Table, Sheet]:
    claims = defaultdict(list)
    for sheet in sorted(sheets, key=_indirectness):
        if table := table_titled(sheet.title, game):
            claims[table].append(sheet)
    for table, (first, *rivals) in claims.items():
        cause = say("{other} is also the {table} table.", other=first.place, table=table.title())
        advice = say("Put the cards in one of them, and delete the other or start its name with #.")
        diagnostics.errors += [
            Fault(rival.place, cause, advice)
            for rival in rivals
            if _indirectness(rival) == _indirectness(first)
        ]
    return {table: claimants[0] for table, claimants in claims.items()}


def _indirectness(sheet: Sheet) -> tuple[bool, bool, bool]:
    """jobs.csv comes before jobs.xlsx in the same folder, and 外务 before 外务（草稿）."""
    is_other_file = sheet.place != sheet.title and not sheet.place.lower().endswith(CSV_ENDINGS)
    is_exported = has_exporters_suffix(sheet.title)
    return is_other_file, is_exported, is_exported or bool(re.search("[(-]", plain(sheet.title)))


def _read_sheet(
    sheet: Sheet, table: Table, game: GameSchema[Any], diagnostics: Diagnostics
) -> list[Row]:
    try:
        grid = sheet.read()
    except InputError as error:
        diagnostics.errors += error.faults
        diagnostics.unread.add(table.name)
        return []
    diagnostics.warnings += grid.warnings
    header = find_header(grid, table)
    if is_on_its_side(grid, header, table) or (
        table is RULES and header is None and _has_settings_across(grid, game)
    ):
        cause = say("This table is on its side: its rows and columns are swapped.")
        advice = say("Copy it, and use Paste Special with Transpose.")
        diagnostics.errors.append(Fault(sheet.place, cause, advice))
        diagnostics.unread.add(table.name)
    elif header:
        rows = read_rows(grid, header, table, game, diagnostics)
        if not rows:
            diagnostics.empty[table.name] = sheet.place
        return rows
    elif grid.lines:
        line = next(iter(grid.lines.values()))
        names = ", ".join(column.title() for column in table.columns)
        advice = say("Add a row that names the columns: {names}.", names=names)
        diagnostics.errors.append(line[min(line)].fault(say("No header row was found."), advice))
        diagnostics.unread.add(table.name)
    else:
        diagnostics.warnings.append(
            Fault(sheet.place, say("This is empty, without even a header."))
        )
    return []


def _has_settings_across(grid: Grid, game: GameSchema[Any]) -> bool:
    rows = (line.values() for line in grid.lines.values())
    return any(sum(key(cell.text) in game.settings_by_key for cell in row) > 1 for row in rows)


def _is_the_guide(sheet: Sheet) -> bool:
    """`new` wrote it, so it is not listed as skipped."""
    return sheet.title in (GUIDE_TITLE, in_chinese(GUIDE_TITLE))


def settings_from(
    rows: list[Row], game: GameSchema[Any], diagnostics: Diagnostics
) -> dict[str, Cell]:
    settings: dict[str, Cell] = {}
    for row in rows:
        name, value = row.cell("setting"), row.cell("value")
        setting = game.settings_by_key.get(key(name.text))
        if setting is None:
            _report_unknown_setting(row, game, diagnostics)
        elif setting.name in settings:
            cause = say("This is also set at {place}.", place=settings[setting.name].place)
            diagnostics.errors.append(name.fault(cause, say("Delete one of the two rows.")))
        else:
            settings[setting.name] = value._replace(header=name.text)
    return settings


def _report_unknown_setting(row: Row, game: GameSchema[Any], diagnostics: Diagnostics) -> None:
    name, value = row.cell("setting"), row.cell("value")
    is_slip = any(one_slip_apart(key(name.text), known) for known in game.settings_by_key)
    if is_totals_label(name.text):
        diagnostics.skipped.append(name.fault(say("This row is taken for totals.")))
    elif (value.text and not value.spilled) or (is_slip and name.text.isascii() and name.text):
        is_marked = marks.is_marked_name(name.text)
        advice = marks.how_to_leave_out_a_row() if is_marked else suggest_setting(name.text, game)
        diagnostics.errors.append(name.fault(say("There is no such setting."), advice))
    else:
        heading = name if name.text else row.cell("note")
        cause = say("This row has one filled cell, so it is taken for a heading.")
        diagnostics.skipped.append(heading.fault(cause))


def suggest_setting(typed: str, game: GameSchema[Any]) -> str:
    names = (setting.title("en" if typed.isascii() else "zh") for setting in game.settings)
    return suggest(typed.lower(), names)


def _no_tables(path: Path, sheets: list[Sheet], game: GameSchema[Any]) -> Fault:
    workbooks = [sheet.place for sheet in sheets if sheet.place.lower().endswith(WORKBOOK_ENDINGS)]
    if workbooks:
        advice = say('Did you mean "{name}"?', name=path / workbooks[0])
    else:
        names = ", ".join(table.title() for table in (RULES, *game.tables))
        advice = say("Name its sheets or CSV files: {names}.", names=names)
    return Fault(str(path), say("None of a pack's tables is here."), advice)


@cache
def _known_words(game: GameSchema[Any]) -> frozenset[str]:
    """The keys of the headers and settings, which tell a right separator from a wrong one."""
    columns = (name for table in (RULES, *game.tables) for name in table.by_key)
    return frozenset((*columns, *game.settings_by_key))
