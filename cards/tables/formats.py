"""Reads a pack by the names that its format has.

Format 2 gave a meaning to sheets and columns that format 1 ignored, such as 村规, or 效果 on a job.
An older pack may hold prose there, and some prose would parse, so no single cell can tell them
apart. `new` therefore writes the setting `format`. A pack without it is of format 1, unless it
shows otherwise.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from cards.effects.characters import plain
from cards.errors import Diagnostics, Fault, InputError
from cards.pack import FORMAT
from cards.tables.grid import Cell, Sheet
from cards.tables.kinds import means_none, whole_number
from cards.tables.schema import Column, Draft, GameSchema
from cards.tables.sheets import read_draft
from cards.tables.values import build
from cards.translation import say

_TRIGGER = re.compile(r"\bwhen [a-z].*\{.*\}|^当.*时\{.*\}$", re.DOTALL)
_EDIT = re.compile(r"[^\s=]+\.[^\s=]+\s*[-+*]?=")


def read_in_its_format(
    path: Path, sheets: list[Sheet], game: GameSchema[Any]
) -> tuple[Draft, Diagnostics]:
    draft = read_draft(path, sheets, game, found := Diagnostics())
    later = list(_later_columns(draft, game))
    stated = draft.settings.get("format")
    is_first = stated is not None and whole_number(stated.text) == 1
    if not is_first:
        is_the_same_in_both = not (later or draft.modes or found.errors or found.warnings)
        if (stated and stated.text) or is_the_same_in_both or _shows_format_2(draft, later):
            return draft, found
    try:
        older = read_draft(path, sheets, _format_1(game), before := Diagnostics())
    except InputError:
        return draft, found
    errors = _error_count(older, game, before)
    if not is_first and errors >= max(_error_count(draft, game, found), 1):
        return draft, found  # format 1 refuses it, so nobody has been playing it that way
    before.warnings[:0] = (_not_played(cells) for _, cells in later)
    older.rows = {table.name: older.rows.get(table.name, []) for table in game.tables}
    return older, before


@cache
def _format_1(game: GameSchema[Any]) -> GameSchema[Any]:
    tables = tuple(
        replace(table, columns=tuple(column for column in table.columns if not column.sparse))
        for table in game.tables
        if not table.sparse
    )
    return replace(game, tables=tables, has_modes=False)


def _later_columns(draft: Draft, game: GameSchema[Any]) -> Iterator[tuple[Column, list[Cell]]]:
    """The texts that format 1 would not play, by column."""
    for table in game.tables:
        if table.script and (table.sparse or table.script.sparse):
            cells = (row.cell(table.script.name) for row in draft.rows[table.name])
            if filled := [
                one for one in cells if not means_none(one.text) and one.text != "nothing"
            ]:
                yield table.script, filled


def _shows_format_2(draft: Draft, later: list[tuple[Column, list[Cell]]]) -> bool:
    """Nobody writes prose with the language's braces, or as `rules.target=80`."""
    return any(_EDIT.match(plain(row.text("edit"))) for row in draft.modes) or any(
        "{" in plain(cell.text) and (_TRIGGER.search(plain(cell.text)) or column.can_read(cell))
        for column, cells in later
        for cell in cells
    )


def _error_count(draft: Draft, game: GameSchema[Any], found: Diagnostics) -> int:
    build(draft, game, in_all := Diagnostics(errors=list(found.errors), unread=found.unread))
    return len(in_all.errors)


def _not_played(cells: list[Cell]) -> Fault:
    cause = say("This text is not played, since the pack is in a format that had none here.")
    advice = say(
        'To play it, add the setting "format" with the value {format} to the rules table. '
        "If it is only prose, start the name of its column or sheet with #.",
        format=FORMAT,
    )
    if len(cells) == 1:
        return cells[0].fault(cause, advice)
    return Fault(
        f"{cells[0].place}:{cells[-1].place.rpartition('!')[2]}", cause, advice, cells[0].header
    )
