"""A pack as plain text tables, the form in which saved runs keep it and diffs compare it."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any

from cards.errors import Diagnostics, Fault, InputError
from cards.games import DEFAULT, schema_named, schema_of
from cards.pack import AnyPack
from cards.tables.conversion import draft_of, row_of
from cards.tables.grid import Cell
from cards.tables.schema import RULES, Draft, Row, Table
from cards.tables.settings import game_called
from cards.tables.sheets import settings_from
from cards.tables.values import build
from cards.translation import say

Tables = dict[str, list[dict[str, str]]]


def pack_to_tables(pack: AnyPack) -> Tables:
    """Every setting is included, so that a later change of a default cannot alter the pack."""
    game = schema_of(pack)
    draft = draft_of(game.take_apart(pack), game)
    settings = [{"setting": name, "value": cell.text} for name, cell in draft.settings.items()]
    return {RULES.name: settings} | {
        table: [{name.lstrip("$"): cell.text for name, cell in row.cells.items()} for row in rows]
        for table, rows in draft.rows.items()
    }


def pack_from_tables(tables: Mapping[str, Sequence[Mapping[str, str]]]) -> Any:
    """The pack is of the class that its game has."""
    named = (row.get("value") for row in tables.get(RULES.name, ()) if row.get("setting") == "game")
    game, diagnostics = schema_named(game_called(str(next(named, ""))) or DEFAULT), Diagnostics()
    for name in tables.keys() - {table.name for table in (RULES, *game.tables)}:
        diagnostics.errors.append(Fault(name, say('There is no table "{name}".', name=name)))
    settings = [_setting_row(row) for row in tables.get(RULES.name, ())]
    draft = Draft(settings_from(settings, game, diagnostics))
    for table in game.tables:
        draft.rows[table.name] = [_card_row(row, table) for row in tables.get(table.name, ())]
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
    """Twelve hex digits of all that can change a game; names, notes and printed text cannot."""
    game, tables = schema_of(pack), pack_to_tables(pack)
    prose = {setting.name for setting in game.settings if setting.prose}
    playable = {RULES.name: [row for row in tables[RULES.name] if row["setting"] not in prose]}
    for table in game.tables:
        prose = {column.name for column in table.columns if column.prose}
        playable[table.name] = [
            {name: text for name, text in row.items() if name not in prose}
            for row in sorted(tables[table.name], key=lambda row: row["id"])
        ]
    return hashlib.sha256(json.dumps(playable, sort_keys=True).encode()).hexdigest()[:12]
