"""A pack as plain text tables, the form in which saved runs keep it and diffs compare it."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any

from cards.errors import Diagnostics, Fault, InputError
from cards.games import DEFAULT, schema_named, schema_of
from cards.pack import AnyPack, ModeEdit
from cards.tables.conversion import draft_of, row_of
from cards.tables.grid import Cell
from cards.tables.modes import mode_row
from cards.tables.schema import MODES, RULES, Draft, Row, Table
from cards.tables.settings import game_called
from cards.tables.sheets import settings_from
from cards.tables.values import build
from cards.translation import say

Tables = dict[str, list[dict[str, str]]]
_APPLIED = "applied"


def pack_to_tables(pack: AnyPack) -> Tables:
    """Every setting is included, so that a later change of a default cannot alter the pack.

    Modes, and a sparse column, are there only if the pack uses them.
    """
    tables = cards_and_settings(pack)
    for table in schema_of(pack).tables:
        blanks = {
            (column.name, str(column.kind.write(column.blank, "en")))
            for column in table.columns
            if column.sparse
        }
        tables[table.name] = [
            dict(cell for cell in row.items() if cell not in blanks) for row in tables[table.name]
        ]
    if pack.modes:
        tables[MODES.name] = [
            row._asdict() | {_APPLIED: "yes" if row.mode == pack.mode else "no"}
            for row in pack.modes
        ]
    return tables


def cards_and_settings(pack: AnyPack) -> Tables:
    game = schema_of(pack)
    draft = draft_of(game.take_apart(pack), game)
    names = (setting.name for setting in game.settings if not setting.sparse)
    settings = [{"setting": name, "value": draft.settings[name].text} for name in names]
    return {RULES.name: settings} | {
        table: [{name.lstrip("$"): cell.text for name, cell in row.cells.items()} for row in rows]
        for table, rows in draft.rows.items()
    }


def pack_from_tables(tables: Mapping[str, Sequence[Mapping[str, str]]]) -> Any:
    """The pack is of the class that its game has."""
    named = (row.get("value") for row in tables.get(RULES.name, ()) if row.get("setting") == "game")
    game, diagnostics = schema_named(game_called(str(next(named, ""))) or DEFAULT), Diagnostics()
    for name in tables.keys() - {table.name for table in (RULES, *game.tables, MODES)}:
        diagnostics.errors.append(Fault(name, say('There is no table "{name}".', name=name)))
    settings = [_setting_row(row) for row in tables.get(RULES.name, ())]
    draft = Draft(settings_from(settings, game, diagnostics))
    for table in game.tables:
        draft.rows[table.name] = [_card_row(row, table) for row in tables.get(table.name, ())]
    for number, row in enumerate(tables.get(MODES.name, ()), 1):
        edit = ModeEdit(*(str(row.get(name, "")) for name in ModeEdit._fields))
        draft.modes.append(mode_row(edit, number))
        if row.get(_APPLIED) == "yes":
            draft.mode = edit.mode
    pack = build(draft, game, diagnostics)
    if pack is None:
        raise InputError(*diagnostics.errors)
    return pack


def _setting_row(stored: Mapping[str, str]) -> Row:
    place = f"{RULES.name}.{stored.get('setting')}"
    return Row(place, {name: Cell(str(text), place) for name, text in stored.items()})


def _card_row(stored: Mapping[str, str], table: Table) -> Row:
    cells = {table.field_for(name): text for name, text in stored.items()}
    return row_of(dict.fromkeys(table.by_name, "") | cells, table)


def pack_hash(pack: AnyPack) -> str:
    """Twelve hex digits of all that can change a game; names, notes and unapplied modes cannot."""
    game, tables = schema_of(pack), pack_to_tables(pack)
    prose = {setting.name for setting in game.settings if setting.prose}
    playable = {RULES.name: [row for row in tables[RULES.name] if row["setting"] not in prose]}
    for table in game.tables:
        if tables[table.name] or not table.sparse:
            rows = sorted(tables[table.name], key=lambda row: row["id"])
            playable[table.name] = [_playable(row, table) for row in rows]
    return hashlib.sha256(json.dumps(playable, sort_keys=True).encode()).hexdigest()[:12]


def _playable(row: dict[str, str], table: Table) -> dict[str, str]:
    left_out = {column.name for column in table.columns if column.prose}
    return {name: text for name, text in row.items() if name not in left_out}
