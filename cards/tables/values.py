"""From rows of text to values, with an error for every cell that cannot be read."""

from collections import Counter
from typing import Any

from cards import limits
from cards.errors import Diagnostics, Fault
from cards.pack import ModeEdit
from cards.tables.grid import Cell
from cards.tables.kinds import IDENTIFIER, UnreadableError, Whole
from cards.tables.modes import mode_key
from cards.tables.schema import (
    MODES,
    REQUIRED,
    Column,
    Contents,
    Draft,
    GameSchema,
    P,
    Record,
    Row,
    Table,
    Values,
)
from cards.tables.script_kinds import numbers_named
from cards.tables.text import slug
from cards.translation import say

NUMBER = Column("number", "数值", Whole(-limits.VALUE, limits.VALUE, dash_is_zero=True))


def build(draft: Draft, game: GameSchema[P], diagnostics: Diagnostics) -> P | None:
    """The pack, or None if `diagnostics` holds any error."""
    settings = _read_settings(draft, game, diagnostics)
    records = {
        table.name: _read_table(draft.rows.get(table.name, []), table, diagnostics)
        for table in game.tables
    }
    game.check(settings, records, diagnostics)
    modes = [_read_card(row, MODES, diagnostics) for row in draft.modes]
    if diagnostics.errors:
        return None
    cards = {
        name: sorted((record.values for record in table), key=lambda values: values["id"])
        for name, table in records.items()
    }
    return game.assemble(Contents(settings, cards, _mode_edits(modes), draft.mode))


def _mode_edits(rows: list[Values]) -> tuple[ModeEdit, ...]:
    """Each mode is spelt as in its first row."""
    names: dict[str, str] = {}
    return tuple(
        ModeEdit(names.setdefault(mode_key(row["mode"]), row["mode"]), row["edit"], row["note"])
        for row in rows
    )


def _read_settings(draft: Draft, game: GameSchema[Any], diagnostics: Diagnostics) -> Values:
    values: Values = {}
    for setting in game.settings:
        cell = draft.settings.get(setting.name) or Cell("", setting.name)
        _read_into(values, setting.name, setting, cell, diagnostics)
    return values


def _read_table(rows: list[Row], table: Table, diagnostics: Diagnostics) -> list[Record]:
    first_with: dict[str, Cell] = {}
    records = [Record(row, _read_card(row, table, diagnostics)) for row in rows]
    for record in records:
        cell = record.row.cell("id")
        if not (identifier := record.values.get("id")):
            if not cell.problem:
                cause = say("This card has neither an id nor a name.")
                diagnostics.errors.append(cell.fault(cause, say("Fill it in.")))
        elif (first := first_with.setdefault(identifier, cell)) is not cell:
            cause = say("The card at {place} has the same id.", place=first.place)
            diagnostics.errors.append(cell.fault(cause, say("Give each card an id of its own.")))
    return records


def _read_card(row: Row, table: Table, diagnostics: Diagnostics) -> Values:
    values: Values = {}
    for column in table.columns:
        if column.name in row.cells:
            _read_into(values, column.name, column, row.cells[column.name], diagnostics)
        elif column.blank is not REQUIRED:  # a missing column is reported once, at the header
            values[column.name] = column.blank
    if table.script is None:
        return values
    if values.get("text") and not row.text(table.script.name) and table.script.name in values:
        cause = say("The card has printed text, but this is blank, so it would do nothing.")
        advice = say('Write what the card does, or "nothing".')
        faults = diagnostics.warnings if table.script.sparse else diagnostics.errors
        faults.append(row.cell(table.script.name).fault(cause, advice))
    for name in numbers_named(values.get(table.script.name, ())):
        _read_number(values, name, row, table, diagnostics)
    return values


def _read_number(
    values: Values, name: str, row: Row, table: Table, diagnostics: Diagnostics
) -> None:
    field = table.field_for(name)
    if isinstance(values.get(field), int) and field in table.by_name:
        values["$" + name] = int(values[field])
    elif row.text(field):
        _read_into(values, "$" + name, NUMBER, row.cells[field], diagnostics)
    else:
        cause = say("This card uses ${name}, but has no number for it.", name=name)
        advice = say('Put one in a column headed "{name}".', name=name)
        assert table.script is not None
        cell = row.cells.get(field) or row.cell(table.script.name)
        diagnostics.errors.append(cell.fault(cause, advice))


def _read_into(
    values: Values, name: str, column: Column, cell: Cell, diagnostics: Diagnostics
) -> None:
    try:
        values[name] = column.read(cell)
    except UnreadableError as error:
        diagnostics.errors.append(fault_at(cell, error))


def fault_at(cell: Cell, error: UnreadableError) -> Fault:
    return cell.fault(error.cause, error.suggestion)


def numbers_used(row: Row, table: Table) -> set[str]:
    """The fields that a row's effect reads with `$`; none if the effect cannot be read."""
    try:
        tree = table.script.read(row.cell(table.script.name)) if table.script else ()
    except UnreadableError:
        return set()
    return {table.field_for(name) for name in numbers_named(tree)}


def give_ids(rows: list[Row], table: Table) -> None:
    """Make ids from names. Namesakes are numbered by their values, so that order cannot matter."""
    taken = {IDENTIFIER.read(row.text("id")) for row in rows}
    wanted = [(_id_from_name(row, table), row) for row in rows if not row.text("id")]
    namesakes = Counter(stem for stem, _ in wanted)
    wanted.sort(key=lambda pair: (pair[0], namesakes[pair[0]] > 1 and _content(pair[1], table)))
    numbers: Counter[str] = Counter()
    for stem, row in wanted:
        identifier = stem
        while stem and (identifier in taken or (identifier != stem and identifier in namesakes)):
            numbers[stem] += 1
            identifier = f"{stem}_{numbers[stem] + 1}"
        taken.add(identifier)
        source = next((row.cell(name) for name in table.named_by if row.text(name)), row.cell("id"))
        row.cells["id"] = source._replace(text=identifier)


def _id_from_name(row: Row, table: Table) -> str:
    name = IDENTIFIER.read(next(filter(None, map(row.text, table.named_by)), ""))
    return slug(name) or name


def _content(row: Row, table: Table) -> list[str]:
    values = _read_card(row, table, Diagnostics())
    prose = {column.name for column in table.columns if column.prose}
    return [repr(values[name]) for name in sorted(values, key=prose.__contains__)]
