"""Parses `--set` edits, such as `jobs[enters=national].reward+=1`, and applies them to a draft."""

import operator
import re
from collections.abc import Iterable
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

from cards.errors import Diagnostics, Fault, suggest
from cards.tables.grid import Cell
from cards.tables.kinds import IDENTIFIER, UnreadableError, Whole, whole_number
from cards.tables.schema import RULES, Column, Draft, GameSchema, Labelled, Row, Table
from cards.tables.script_kinds import Tags
from cards.tables.sheets import suggest_setting
from cards.tables.text import halves, key, plain, shortened, tidy
from cards.tables.titles import table_titled
from cards.tables.values import NUMBER, numbers_used
from cards.translation import say

_TABLE = r"(?P<table>[^.\[=]+)"
_CARD = r'(?:\.\s*(?:"(?P<quoted>.+?)"|(?P<card>[^\[=]+)))?'
_FILTERS = r"(?P<filters>(?:\[[^\]]*\]\s*)*)"
_FIELD = r"\.(?P<field>[^.\[\]=]+?)"
_PATH = re.compile(rf"{_TABLE}{_CARD}{_FILTERS}{_FIELD}(?P<operator>[-+*]?)=", re.DOTALL)
_TEST = re.compile(r"([^<>=!]+)(?:(!=|<=|>=|==?|<|>)([^<>=!]*))?")
_LONGEST_PATH = 500
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Filter(NamedTuple):
    field: str  # a column; with no relation, a tag
    relation: str
    value: str


class Edit(NamedTuple):
    table: str
    card: str | None  # an id or a name
    every: bool  # the card is *
    tests: tuple[Filter, ...]
    field: str
    operator: str  # "", "+", "-" or "*"
    value: str


def parse_edit(typed: str) -> Edit:
    text = tidy(typed)
    # One for one, so that the value can be cut from the text as it was typed.
    head = "".join(_plain_character(character) for character in text[:_LONGEST_PATH])
    match = _PATH.match(head)
    if match is None:
        raise UnreadableError(
            say("This is not an edit."),
            say("Write it like rules.target=90, jobs.radio.reward=2 or jobs.*.penalty+=1."),
        )
    card = match["quoted"] or (match["card"] or "").strip()
    every = card == "*" and not match["quoted"]
    clauses = re.findall(r"\[([^\]]*)\]", match["filters"])
    return Edit(
        table=match["table"].strip(),
        card=card if card and not every else None,
        every=every,
        tests=tuple(_parse_test(test) for clause in clauses for test in clause.split(",")),
        field=match["field"].strip(),
        operator=match["operator"],
        value=tidy(text[match.end() :]),
    )


def _plain_character(character: str) -> str:
    return ordinary if len(ordinary := plain(character)) == 1 else character


def _parse_test(text: str) -> Filter:
    match = _TEST.fullmatch(plain(text))
    if match is None:
        raise UnreadableError(
            say('"{test}" is not a filter.', test=text),
            say("Write it like [enters=national], [reward>=2] or [tag=tv]."),
        )
    return Filter(match[1].strip(), (match[2] or "").replace("==", "="), (match[3] or "").strip())


def edit_draft(
    draft: Draft, edits: Iterable[str], game: GameSchema[Any], diagnostics: Diagnostics
) -> None:
    """Apply the edits in order."""
    numbers_set = []
    for text in [edits] if isinstance(edits, str) else edits:
        place = f"--set {shortened(text)}"
        try:
            edit = parse_edit(text)
            table = _table(edit.table, game)
            if table is RULES:
                _edit_setting(draft, edit, place, game)
            elif table.name not in diagnostics.unread:
                rows = _select(draft.rows.get(table.name, []), edit, table)
                if _edit_cards(rows, edit, place, table).startswith("$"):
                    numbers_set.append((place, edit.field, rows, table))
        except UnreadableError as error:
            diagnostics.errors.append(Fault(place, error.cause, error.suggestion))
    # Only now, since a later edit may bring the effect that uses the number.
    for place, name, rows, table in numbers_set:
        if not any(table.field_for(name) in numbers_used(row, table) for row in rows):
            unused = _no_such_column(name, table, rows)
            diagnostics.errors.append(Fault(place, unused.cause, unused.suggestion))


def _table(typed: str, game: GameSchema[Any]) -> Table:
    if table := table_titled(typed, game):
        return table
    advice = _suggest_among(typed, (RULES, *game.tables))
    raise UnreadableError(say('There is no table "{name}".', name=typed), advice)


def _edit_setting(draft: Draft, edit: Edit, place: str, game: GameSchema[Any]) -> None:
    setting = game.settings_by_key.get(key(edit.field))
    if setting is None or edit.card or edit.tests:
        raise UnreadableError(say("There is no such setting."), suggest_setting(edit.field, game))
    old = draft.settings.get(setting.name) or Cell("", place)
    new = _edited(old, setting, edit, place)
    if new is None:
        raise _nothing_to_change()
    draft.settings[setting.name] = new


def _edit_cards(rows: list[Row], edit: Edit, place: str, table: Table) -> str:
    """Returns the field that was changed."""
    field = _field(edit.field, rows, table)
    if field.startswith("$") and table.script is None:
        raise _no_such_column(edit.field, table, rows)
    if field == "id" and not edit.value:
        raise UnreadableError(say("This cell must not be blank."), say("Fill it in."))
    column = table.by_name.get(field, NUMBER)
    if column is NUMBER and edit.operator:
        rows = [row for row in rows if field in numbers_used(row, table)]
    changes = [(row, _edited(row.cell(field), column, edit, place)) for row in rows]
    if changes and not any(cell for _, cell in changes):
        raise _nothing_to_change()
    for row, cell in changes:
        row.cells[field] = cell or row.cell(field)
    return field


def _field(typed: str, rows: list[Row], table: Table) -> str:
    """A number that the cards' effects name comes before an alias of a column."""
    field = table.field_for(typed)
    column = table.by_key.get(key(typed))
    if column is None or any(field in numbers_used(row, table) for row in rows if field[0] == "$"):
        return field
    return column.name


def _edited(old: Cell, column: Column, edit: Edit, place: str) -> Cell | None:
    """The new cell, or None where there is no number to change, as in a head limit of none."""
    if not edit.operator:
        if not edit.value and not isinstance(column.kind, Tags) and not column.prose:
            raise UnreadableError(say("The value is missing."), say('Write one, or "none".'))
        return Cell(edit.value, place)
    if not re.fullmatch(r"[+-]?[0-9]{1,9}(\.[0-9]{1,9})?", plain(edit.value)):
        raise UnreadableError(say("Only a number can follow +=, -= or *=."))
    if not column.can_read(old):
        return old  # the cell's own error will be reported
    value = column.read(old)
    if not isinstance(column.kind, Whole) or not isinstance(value, int):
        return None
    result = _ARITHMETIC[edit.operator](Fraction(value), Fraction(plain(edit.value)))
    if result.denominator != 1 or not column.kind.low <= result <= column.kind.high:
        raise UnreadableError(
            say("It would make {place} {result}.", place=old.place, result=f"{float(result):g}"),
            say(
                "The result must be a whole number from {low} to {high}.",
                low=column.kind.low,
                high=column.kind.high,
            ),
        )
    return Cell(str(result), old.place, old.header)


def _select(rows: list[Row], edit: Edit, table: Table) -> list[Row]:
    if edit.card is not None:
        rows = _cards_called(edit.card, rows, table)
    elif not edit.tests and not edit.every:
        example = f"{table.name}.*.{edit.field}"
        advice = say("Name a card, or write {example} for all of them.", example=example)
        raise UnreadableError(say("It does not say which card."), advice)
    for test in edit.tests:
        rows = _passing(rows, test, table)
    if not rows:
        cause = say("No card in {table} matches.", table=table.title())
        raise UnreadableError(cause, say("Check the filter against the cards."))
    return rows


def _cards_called(typed: str, rows: list[Row], table: Table) -> list[Row]:
    """By id; failing that, by id in any case; then by name; then by half of a bilingual name."""
    ids = [IDENTIFIER.read(row.text("id")) for row in rows]
    for labels in (ids, [plain(identifier) for identifier in ids]):
        if typed in labels:
            return [rows[labels.index(typed)]]
    for forms_of, name in product((_whole, halves), table.named_by):
        found = [row for row in rows if _loosely(typed) in forms_of(_loosely(row.text(name)))]
        if len(found) == 1:
            return found
        if found:
            choices = ", ".join(row.text("id") for row in found[:12])
            cause = say('More than one card is called "{name}".', name=typed)
            raise UnreadableError(cause, say("Choose from: {names}.", names=choices))
    names = (row.text(name) for name in table.named_by for row in rows)
    cause = say('There is no card "{name}" in {table}.', name=typed, table=table.title())
    raise UnreadableError(cause, suggest(typed, dict.fromkeys(filter(None, names))))


def _whole(name: str) -> tuple[str, ...]:
    return (name,)


def _loosely(text: str) -> str:
    return plain(text).casefold()


def _passing(rows: list[Row], test: Filter, table: Table) -> list[Row]:
    if not test.relation:
        test = Filter("tags", "=", test.field)
    field = _field(test.field, rows, table)
    column = table.by_name.get(field, NUMBER)
    if column is NUMBER:
        users = [row for row in rows if field in numbers_used(row, table)]
        if not users:
            raise _no_such_column(test.field, table, rows)
        rows = users
    wanted = _wanted(test, column)
    readable = (row for row in rows if column.can_read(row.cell(field)))
    return [row for row in readable if _holds(column.read(row.cell(field)), test, wanted, column)]


def _wanted(test: Filter, column: Column) -> Any:
    if test.relation not in _ORDER:
        return column.read(Cell(test.value, ""))
    if not isinstance(column.kind, Whole):
        raise UnreadableError(say("Only numbers can be compared with < or >."), say("Use = or !=."))
    number = whole_number(test.value)
    wanted = column.read(Cell(test.value, "")) if number is None else number
    if not isinstance(wanted, int):
        raise UnreadableError(say("Only numbers can be compared with < or >."), say("Use = or !=."))
    return abs(wanted) if column.kind.unsigned else wanted


def _holds(value: Any, test: Filter, wanted: Any, column: Column) -> bool:
    if test.relation in _ORDER:
        return isinstance(value, int) and _ORDER[test.relation](value, wanted)
    if isinstance(column.kind, Tags) and wanted:
        is_equal = set(wanted) <= set(value)
    elif isinstance(value, str) and isinstance(wanted, str):
        is_equal = _loosely(value) == _loosely(wanted)
    else:
        is_equal = value == wanted
    return is_equal == (test.relation == "=")


def _no_such_column(typed: str, table: Table, rows: list[Row]) -> UnreadableError:
    numbers = sorted({name.lstrip("$") for row in rows for name in numbers_used(row, table)})
    cause = say('There is no column "{name}" for these cards.', name=typed)
    return UnreadableError(cause, _suggest_among(typed, table.columns, numbers))


def _suggest_among(typed: str, known: Iterable[Labelled], others: Iterable[str] = ()) -> str:
    names = [named.title("en" if typed.isascii() else "zh") for named in known]
    return suggest(typed.lower(), [*others, *names])


def _nothing_to_change() -> UnreadableError:
    return UnreadableError(say("There is no number here to change."), say("Set it with = instead."))
