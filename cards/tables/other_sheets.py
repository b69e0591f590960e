"""Sheets that are none of a pack's tables: help and notes, or cards that would go unplayed."""

from collections import defaultdict
from typing import Any, NamedTuple

from cards.errors import Diagnostics, Fault, InputError
from cards.tables import marks
from cards.tables.grid import Grid, Sheet
from cards.tables.headers import find_header
from cards.tables.kinds import means_none
from cards.tables.schema import RULES, GameSchema, Table
from cards.tables.text import key
from cards.tables.titles import misspelt_table, table_titled
from cards.translation import say


class _Likeness(NamedTuple):
    table: Table
    is_sure: bool  # it could be read as that table, were it so named


def report_other_sheets(
    sheets: list[Sheet], chosen: dict[Table, Sheet], game: GameSchema[Any], diagnostics: Diagnostics
) -> None:
    misnamed = defaultdict(list)
    for sheet in sheets:
        diagnostics.skipped.append(Fault(sheet.place, say("This is not one of the pack's tables.")))
        if marks.is_left_out(sheet.title):
            continue
        grid = _grid_of(sheet)
        named = table_titled(sheet.title, game) or misspelt_table(sheet.title, game)
        like = _Likeness(named, True) if named else grid and _likeness(grid, chosen, game)
        if like and like.is_sure and like.table not in chosen:
            misnamed[like.table].append(sheet)
        elif marks.titles_help(sheet.title) and not (like and like.is_sure):
            continue
        elif like:
            diagnostics.warnings.append(_unread_table(sheet, like.table, chosen.get(like.table)))
        elif _holds_values(grid, game) if grid else not sheet.place.lower().endswith(".txt"):
            cause = say("This is not one of the pack's tables, so its values are not played.")
            advice = say("If that is meant, start its name with #.")
            diagnostics.warnings.append(Fault(sheet.place, cause, advice))
    for table, claimants in misnamed.items():
        diagnostics.errors.append(_misnamed_table(claimants, table))
        diagnostics.unread.add(table.name)


def _grid_of(sheet: Sheet) -> Grid | None:
    try:
        return sheet.read()
    except InputError:
        return None


def _likeness(grid: Grid, chosen: dict[Table, Sheet], game: GameSchema[Any]) -> _Likeness | None:
    fits = {}
    for table in (RULES, *game.tables):
        header = find_header(grid, table)
        if header is None or max(grid.lines) == header.rows[-1]:
            continue
        is_complete = header.names >= {column.name for column in table.required}
        if table is RULES:  # a sheet of statistics may have the same header
            words = (key(cell.text) for line in grid.lines.values() for cell in line.values())
            if not any(word in game.settings_by_key for word in words):
                continue
        if any(not column.prose and column.name != "id" for column in header.columns.values()):
            fits[table] = (len(header.names), table in chosen, is_complete)
    best = max(fits, key=fits.__getitem__, default=None)
    return _Likeness(best, fits[best][-1]) if best else None


def _holds_values(grid: Grid, game: GameSchema[Any]) -> bool:
    """A number that only starts a row may be that of a step in a list."""
    scripts = [table.script for table in game.tables if table.script]
    for line in grid.lines.values():
        first, *others = (line[at] for at in sorted(line))
        setting = game.settings_by_key.get(key(first.text))
        if setting and others and not setting.prose and setting.can_read(others[0]):
            return True
        if any(map(marks.is_typed_figure, others)) and not marks.heads_notes(first.text):
            return True
        worded = [cell for cell in others if not means_none(cell.text)]
        if any(script.can_read(cell) for cell in worded for script in scripts):
            return True
    turned = grid.transposed()
    return any(find_header(turned, table) for table in game.tables if table.script)


def _unread_table(sheet: Sheet, table: Table, read: Sheet | None) -> Fault:
    cause = say("This looks like a table of {table}, and is not read.", table=table.title())
    advice = say(
        'To play its rows, move them to "{place}". To leave it out, start its name with #.',
        place=read.place if read else table.title(),
    )
    return Fault(sheet.place, cause, advice)


def _misnamed_table(sheets: list[Sheet], table: Table) -> Fault:
    cause = say("This looks like a table of {table}, and is not read.", table=table.title())
    if len(sheets) == 1:
        advice = say('Name it "{table}", or start its name with #.', table=table.title())
    else:
        advice = say(
            'A table is one sheet: put the rows of {places} together in one named "{table}".',
            places=", ".join(sheet.place for sheet in sheets),
            table=table.title(),
        )
    return Fault(sheets[0].place, cause, advice)
