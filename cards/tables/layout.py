"""A pack laid out as the sheets that a designer edits."""

from typing import Any

from cards.tables.conversion import card_cells
from cards.tables.headers import column_named
from cards.tables.kinds import Whole
from cards.tables.schema import RULES, Contents, GameSchema, Table, Values
from cards.tables.workbook_writing import SheetLayout, whole_column
from cards.translation import Language, say


def layouts_of(contents: Contents, game: GameSchema[Any], language: Language) -> list[SheetLayout]:
    cards = (_card_layout(contents.cards[table.name], table, language) for table in game.tables)
    return [_rules_layout(contents.settings, game, language), *cards]


def _rules_layout(settings: Values, game: GameSchema[Any], language: Language) -> SheetLayout:
    header = [column.title(language) for column in RULES.columns]
    layout = SheetLayout(RULES.title(language), [header], text_columns={0, 2})
    for setting in game.settings:
        meaning = say(setting.meaning)
        default = str(setting.kind.write(setting.blank, language))
        if default and setting.name != "game":
            meaning = say("{meaning} Default: {default}.", meaning=meaning, default=default)
        value = setting.kind.write(settings[setting.name], language)
        layout.rows.append([setting.title(language), value, meaning])
        if choices := setting.kind.choices(language):
            layout.choices[f"B{len(layout.rows)}"] = choices
    return layout


def _card_layout(cards: list[Values], table: Table, language: Language) -> SheetLayout:
    rows = [card_cells(values, table, language) for values in cards]
    fields = [column.name for column in table.columns]
    if table.script:  # the numbers that effects name stand beside the effects
        after = fields.index(table.script.name) + 1
        fields[after:after] = sorted({name for row in rows for name in row} - set(fields))
    header = [_label(name, table, language) for name in fields]
    layout = SheetLayout(table.title(language), [header], frozen="C2")
    layout.rows += [[row.get(name, "") for name in fields] for row in rows]
    for column in table.columns:
        at = fields.index(column.name)
        if choices := column.kind.choices(language):
            layout.choices[whole_column(at)] = choices
        elif not isinstance(column.kind, Whole):
            layout.text_columns.add(at)
    return layout


def _label(field: str, table: Table, language: Language) -> str:
    if field in table.by_name:
        return table.by_name[field].title(language)
    # A number called `count` keeps its $, or it might pass for the column of copies.
    return field if column_named(field[1:], table) else field[1:]
