"""Finds a pack's game and that game's schema. A game's modules are imported on first use."""

from importlib import import_module
from typing import Any

from cards.errors import Fault, InputError
from cards.pack import GAMES, AnyPack
from cards.tables.grid import Sheet
from cards.tables.schema import RULES, GameSchema
from cards.tables.settings import game_called
from cards.tables.sheets import settings_in
from cards.tables.titles import table_titled
from cards.translation import say

DEFAULT = "akb"
_TELLING_TABLES = 2  # one sheet of ideas may well be called items or jobs


def game_module(package: str, game: str, name: str) -> Any:
    """The one place where an import is computed, and only ever from the list of games."""
    if game not in GAMES:
        raise LookupError(f"There is no game called {game!r}.")
    return import_module(f"{package}.{game}.{name}")


def schema_named(name: str) -> GameSchema[Any]:
    game: GameSchema[Any] = game_module("cards", name, "schema").GAME
    return game


def schema_of(pack: AnyPack) -> GameSchema[Any]:
    return schema_named(pack.game)


def game_in(sheets: list[Sheet]) -> str:
    """The setting `game` decides. Raises InputError if the sheets are plainly another game's."""
    cell = settings_in(sheets, schema_named(DEFAULT)).get("game")
    declared = game_called(cell.text) if cell and cell.text else DEFAULT
    own = _tables_in(sheets, declared or DEFAULT)
    if len(own) >= _TELLING_TABLES:
        return declared or DEFAULT
    likeliest = max(GAMES, key=lambda name: len(_tables_in(sheets, name)))
    if declared is None or len(_tables_in(sheets, likeliest) - own) < _TELLING_TABLES:
        return declared or likeliest  # a game that does not exist is reported with the rest
    cause = say("The pack's tables are those of {game}.", game=likeliest)
    advice = say("In the rules table, set game to {game}.", game=likeliest)
    raise InputError(cell.fault(cause, advice) if cell else Fault(RULES.title(), cause, advice))


def _tables_in(sheets: list[Sheet], name: str) -> set[str]:
    tables = (table_titled(sheet.title, schema_named(name)) for sheet in sheets)
    return {table.name for table in tables if table and table is not RULES}
