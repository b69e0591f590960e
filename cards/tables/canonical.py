"""A pack's values written as cells again, in their canonical forms."""

from typing import Any

from cards.messages import Language
from cards.tables.grid import Cell
from cards.tables.schema import Column, Contents, Draft, Game, Row, Table, Values


def card_cells(values: Values, table: Table, language: Language) -> dict[str, str | int]:
    """Every column by name, and then the numbers that the effect names, as "$name"."""
    cells = {
        column.name: _written(column, values[column.name], language) for column in table.columns
    }
    for name, number in values.items():
        if name.startswith("$"):
            cells.setdefault(table.field_for(name), number)
    return cells


def _written(column: Column, value: Any, language: Language) -> str | int:
    return "" if value is None else column.kind.write(value, language)


def draft_of(contents: Contents, game: Game[Any]) -> Draft:
    draft = Draft()
    for setting in game.settings:
        text = str(setting.kind.write(contents.settings[setting.name], "en"))
        draft.settings[setting.name] = Cell(text, f"rules.{setting.name}")
    for table in game.tables:
        cards = (card_cells(values, table, "en") for values in contents.cards[table.name])
        draft.rows[table.name] = [row_of(cells, table) for cells in cards]
    return draft


def row_of(cells: dict[str, Any], table: Table) -> Row:
    """A row with no file behind it, whose places are `--set` paths."""
    place = f"{table.name}.{cells.get('id', '')}"
    return Row(
        place,
        {name: Cell(str(text), f"{place}.{name.lstrip('$')}") for name, text in cells.items()},
    )
