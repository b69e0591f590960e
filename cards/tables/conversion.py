"""Converts a pack to plain values and back, and plain values to cells in canonical form."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from cards.pack import FORMAT, Card
from cards.tables.grid import Cell
from cards.tables.modes import mode_row
from cards.tables.schema import Column, Contents, Draft, GameSchema, Row, Table, Values
from cards.translation import Language


@dataclass(frozen=True)
class Assembly:
    pack_type: Any
    rules_type: Any
    card_types: Mapping[str, Any]  # by table
    group_type: Any  # a named tuple of columns, such as the five attributes
    group_fields: tuple[str, ...]  # what cards call it

    def assemble(self, contents: Contents) -> Any:
        settings = contents.settings
        tables = {
            name: tuple(self._card(card_type, values) for values in contents.cards[name])
            for name, card_type in self.card_types.items()
        }
        rules = self.rules_type(**{name: settings[name] for name in self.rules_type.model_fields})
        return self.pack_type(
            name=settings["name"],
            stand_in=settings["stand_in"],
            modes=contents.modes,
            mode=contents.mode,
            rules=rules,
            **tables,
        )

    def _card(self, card_type: Any, values: Values) -> Any:
        group = self.group_type(*(values.get(name, 0) for name in self.group_type._fields))
        numbers = sorted((name[1:], value) for name, value in values.items() if name[0] == "$")
        values = values | dict.fromkeys(self.group_fields, group) | {"numbers": tuple(numbers)}
        return card_type(**{field.name: values[field.name] for field in fields(card_type)})

    def take_apart(self, pack: Any) -> Contents:
        about = {"game": pack.game, "name": pack.name, "stand_in": pack.stand_in, "format": FORMAT}
        cards = {name: list(map(self._values, getattr(pack, name))) for name in self.card_types}
        return Contents(about | dict(pack.rules), cards, pack.modes, pack.mode)

    def _values(self, card: Card) -> Values:
        values = dict(vars(card))
        for name in values.keys() & self.group_fields:
            values |= values.pop(name)._asdict()
        return values | {"$" + name: number for name, number in values.pop("numbers", ())}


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


def draft_of(contents: Contents, game: GameSchema[Any]) -> Draft:
    modes = [mode_row(edit, number) for number, edit in enumerate(contents.modes, 1)]
    draft = Draft(modes=modes, mode=contents.mode)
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
