"""Rows that are read, but that the sheet shows may not be meant: struck, marked or misplaced."""

import re
from collections.abc import Iterator
from typing import Any

from cards.errors import Diagnostics, Fault
from cards.tables import marks
from cards.tables.grid import Cell, Grid
from cards.tables.headers import Header
from cards.tables.kinds import Choice, whole_number
from cards.tables.schema import RULES, GameSchema, Row, Table
from cards.tables.text import key, plain
from cards.tables.titles import table_mentioned
from cards.tables.values import numbers_used
from cards.translation import say

_NUMBERED = re.compile("#[A-Za-z]?[0-9]")


def review_rows(
    rows: dict[int, Row],
    grid: Grid,
    header: Header,
    table: Table,
    game: GameSchema[Any],
    diagnostics: Diagnostics,
) -> None:
    """`rows` are by their numbers in the sheet."""
    if table is RULES:
        rows = {number: row for number, row in rows.items() if row.text("value")}
    used = {name for row in rows.values() for name in numbers_used(row, table)}
    for at, label in header.labels.items():
        column = header.columns.get(at)
        is_read = not column.prose if column else header.field_at(at) in used
        if label.struck and is_read and rows:
            diagnostics.errors.append(_struck(label))
    for row in rows.values():
        _check_strikes(row, table, game, diagnostics)
    undecided = {
        number: row
        for number, row in rows.items()
        if not row.text(marks.LEAVE_OUT.name) and whole_number(row.text("copies")) != 0
    }
    diagnostics.warnings += _switched_off(undecided, grid, header, table)
    diagnostics.warnings += _ambiguous_crosses(list(rows.values()), table, game)
    if table is not RULES:
        diagnostics.warnings += _of_other_tables(undecided, grid, header, table, game)


def _check_strikes(row: Row, table: Table, game: GameSchema[Any], diagnostics: Diagnostics) -> None:
    read = {*table.by_name, *numbers_used(row, table)} - {"note"}
    struck = {name: cell for name, cell in row.cells.items() if cell.struck and name in read}
    setting = game.settings_by_key.get(key(row.text("setting")))
    for name, cell in struck.items():
        is_prose = name in table.by_name and table.by_name[name].prose
        gives_the_id = name == "name" and not row.text("id")
        is_harmless = is_prose and cell.struck == "part" and not gives_the_id
        if is_harmless or (setting and setting.prose):
            diagnostics.warnings.append(_struck(cell))
        else:
            diagnostics.errors.append(_struck(cell))
            return


def _struck(cell: Cell) -> Fault:
    if cell.struck == "part":
        cause = say("Part of this is struck through, so it might count or might not.")
    else:
        cause = say("This is struck through, so it might count or might not.")
    return cell.fault(cause, say("Delete it, or take the line off."))


def _switched_off(
    rows: dict[int, Row], grid: Grid, header: Header, table: Table
) -> Iterator[Fault]:
    advice = marks.how_to_leave_out_a_row()
    found = {number: _mark_on(row, number, grid, header, table) for number, row in rows.items()}
    # Where every id is like #07, that is how ids are written.
    is_style = all(cell and _NUMBERED.match(plain(cell.text)) for cell in found.values())
    for number, cell in found.items():
        if cell and not is_style:
            cause = say("This row is marked as if it were switched off, but it is played.")
            yield cell.fault(cause, advice)
        elif number in grid.hidden:
            yield Fault(rows[number].place, say("This row is hidden, but it is played."), advice)


def _mark_on(row: Row, number: int, grid: Grid, header: Header, table: Table) -> Cell | None:
    for name in table.named_by:
        is_numbered = name != "id" and _NUMBERED.match(plain(row.text(name)))  # #1 Fan
        if marks.is_marked_name(row.text(name)) and not is_numbered:
            return row.cell(name)
    for at, cell in grid.lines[number].items():
        if at not in header.columns or header.columns[at].name == "note":
            is_in_margin = at < min(header.columns) or at not in header.labels
            if marks.says_off(cell.text) or (is_in_margin and marks.is_mark(cell.text)):
                return cell
    return None


def _ambiguous_crosses(rows: list[Row], table: Table, game: GameSchema[Any]) -> Iterator[Fault]:
    """An x ticks a box in English, but beside ticks, or in Chinese, it may be a cross."""
    for column in table.columns:
        cells = [row.cell(column.name) for row in rows if row.text(column.name)]
        for row in (row for row in rows if key(row.text(column.name)) == "x"):
            cell, setting = row.cell(column.name), row.text("setting")
            held = game.settings_by_key.get(key(setting)) if column.name == "value" else column
            if not (held and isinstance(held.kind, Choice) and held.can_read(cell)):
                continue
            others = (one for one in cells if key(one.text) != "x" and held.can_read(one))
            if setting or not (cell.header or "").isascii() or any(map(held.read, others)):
                yield cell.fault(say("This is read as yes."), say('Write "yes" or "no".'))


def _of_other_tables(
    rows: dict[int, Row], grid: Grid, header: Header, table: Table, game: GameSchema[Any]
) -> Iterator[Fault]:
    """A cell of the row, or the heading above it, names another table."""
    heading: tuple[Cell, Table] | None = None
    has_cards = False
    for number, line in grid.lines.items():
        cells = {at: cell for at, cell in line.items() if not cell.spilled}
        if number in rows:
            has_cards = True
            labels = (
                (cell, other)
                for at, cell in cells.items()
                if at not in header.columns and (other := table_mentioned(cell.text, game))
                if at not in header.labels or not marks.heads_notes(header.labels[at].text)
            )
            label = next(labels, heading)
            if label and label[1] not in (table, RULES):
                cause = say(
                    'This row is played as one of the {table}, though {place} says "{label}".',
                    table=table.title(),
                    place=label[0].place,
                    label=label[0].text,
                )
                advice = say('If it is not one, move it to "{table}".', table=label[1].title())
                yield Fault(rows[number].place, cause, advice)
        elif len(cells) == 1:
            (cell,) = cells.values()
            other = table_mentioned(cell.text, game)
            if other or has_cards:  # a subheading does not end a section that has not begun
                heading, has_cards = (cell, other) if other else None, False
