"""A pack laid out as the sheets that a designer edits."""

from typing import Any

from cards.messages import Language, say
from cards.tables.canonical import card_cells
from cards.tables.headers import column_named
from cards.tables.kinds import Whole
from cards.tables.schema import RULES, Contents, Game, Table, Values
from cards.tables.workbook_writing import Page, whole_column


def pages_of(contents: Contents, game: Game[Any], language: Language) -> list[Page]:
    cards = (_card_page(contents.cards[table.name], table, language) for table in game.tables)
    return [_rules_page(contents.settings, game, language), *cards]


def _rules_page(settings: Values, game: Game[Any], language: Language) -> Page:
    header = [column.title(language) for column in RULES.columns]
    page = Page(RULES.title(language), [header], text_columns={0, 2})
    for setting in game.settings:
        meaning = say(setting.meaning)
        default = str(setting.kind.write(setting.blank, language))
        if default and setting.name != "game":
            meaning = say("{meaning} Default: {default}.", meaning=meaning, default=default)
        value = setting.kind.write(settings[setting.name], language)
        page.rows.append([setting.title(language), value, meaning])
        if choices := setting.kind.choices(language):
            page.choices[f"B{len(page.rows)}"] = choices
    return page


def _card_page(cards: list[Values], table: Table, language: Language) -> Page:
    rows = [card_cells(values, table, language) for values in cards]
    fields = [column.name for column in table.columns]
    if table.script:  # the numbers that effects name stand beside the effects
        after = fields.index(table.script.name) + 1
        fields[after:after] = sorted({name for row in rows for name in row} - set(fields))
    header = [_label(name, table, language) for name in fields]
    page = Page(table.title(language), [header], frozen="C2")
    page.rows += [[row.get(name, "") for name in fields] for row in rows]
    for column in table.columns:
        at = fields.index(column.name)
        if choices := column.kind.choices(language):
            page.choices[whole_column(at)] = choices
        elif not isinstance(column.kind, Whole):
            page.text_columns.add(at)
    return page


def _label(field: str, table: Table, language: Language) -> str:
    if field in table.by_name:
        return table.by_name[field].title(language)
    # A number called `count` keeps its $, or it might pass for the column of copies.
    return field if column_named(field[1:], table) else field[1:]
