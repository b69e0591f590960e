"""Judging a header's columns: repeated, beside the table, missing, misspelt or unknown."""

import re
from itertools import groupby
from typing import Any

from cards.faults import Fault
from cards.messages import say
from cards.tables.findings import Findings
from cards.tables.grid import Cell, Grid
from cards.tables.headers import STATISTIC, Header
from cards.tables.kinds import IDENTIFIER, TEXT, whole_number
from cards.tables.schema import Column, Game, Row, Table, number_field
from cards.tables.script_kinds import TAGS
from cards.tables.text import key, one_slip_apart, plain
from cards.tables.values import numbers_used

# One character from a column's name, but words in their own right.
_OTHER_WORDS = frozenset(
    {"数值", "数据", "重量", "质量", "功能", "时间", "结果", "成本", "标题", "标记", "song", "cat"}
)


def settle_columns(header: Header, grid: Grid, table: Table, findings: Findings) -> None:
    """Leave each column in the header at most once, and report those that are lacking."""
    _drop_side_tables(header, table, findings)
    _yield_to_numbers(header, grid, table)
    for column in table.columns:
        places = sorted(at for at, held in header.columns.items() if held is column)
        if len(places) > 1:
            _keep_one(header, places, grid, findings)
    place = grid.place(header.rows[-1], min(header.columns))
    needed = [column for column in table.required if column.name not in header.names]
    if not header.names & set(table.named_by):
        needed.insert(0, table.by_name[table.named_by[0]])
    unknown = (label for at, label in header.labels.items() if at not in header.columns)
    misspelt = {meant[1] for label in unknown if (meant := _probably_meant(label.text, table))}
    if max(grid.lines) > header.rows[-1]:
        findings.errors += [
            Fault(
                place,
                say('The column "{name}" is missing.', name=column.title()),
                say("Add it to the header row."),
            )
            for column in needed
            if column not in misspelt  # reported with the misspelling
        ]


def _drop_side_tables(header: Header, table: Table, findings: Findings) -> None:
    """Past an empty column, a block that repeats a header or counts things is not the cards'."""
    runs = groupby(enumerate(header.labels), key=lambda pair: pair[1] - pair[0])
    blocks = [[at for _, at in run] for _, run in runs]
    main = max(blocks, key=lambda block: len({header.columns.get(at) for at in block} - {None}))
    taken = {header.columns[at] for at in main if at in header.columns}
    for block in blocks:
        held = {header.columns[at] for at in block if at in header.columns}
        first = header.labels[block[0]]
        if block is main or not (held & taken or STATISTIC.search(key(first.text))):
            continue
        if held >= set(table.required) and any(column.name in table.named_by for column in held):
            cause = say("This looks like a second table of cards beside the first.")
            findings.errors.append(first.fault(cause, say("Move its rows under the first.")))
        for at in block:
            header.columns.pop(at, None)


def _yield_to_numbers(header: Header, grid: Grid, table: Table) -> None:
    """If an effect says `$count`, the column headed `count` is that number, and not the copies."""
    used: set[str] = set()
    for at, column in header.columns.items():
        if column is table.script:
            for text in _texts(header, grid, at).values():
                used |= numbers_used(Row("", {column.name: Cell(text, "")}), table)
    for at, label in header.labels.items():
        if number_field(label.text) in used:
            header.columns.pop(at, None)


def _keep_one(header: Header, places: list[int], grid: Grid, findings: Findings) -> None:
    """Of the labels for one column, the plainest wins: 编号 over 卡号, 奖励 over 奖励（旧）."""
    column = header.columns[places[0]]

    def looseness(at: int) -> int:
        label = header.labels[at].text
        return 0 if column.is_properly(label) else 2 - (key(label) in map(key, column.spellings))

    kept, *rivals = sorted(places, key=looseness)
    for at in rivals:
        del header.columns[at]
        if column.prose or _texts(header, grid, at) == _texts(header, grid, kept):
            continue
        cause = say("This column is also at {place}.", place=header.labels[kept].place)
        fault = header.labels[at].fault(cause, say("Rename or delete one."))
        is_outranked = looseness(at) > looseness(kept) and (
            looseness(at) == 2 or column.name == "id"
        )
        (findings.warnings if is_outranked else findings.errors).append(fault)


def _texts(header: Header, grid: Grid, at: int) -> dict[int, str]:
    below = (row for row in grid.lines if row > header.rows[-1])
    return {row: grid.lines[row][at].text for row in below if at in grid.lines[row]}


def report_unread_column(
    label: Cell, cells: list[Cell], header: Header, table: Table, game: Game[Any], found: Findings
) -> None:
    """List a column as skipped, unless skipping it might change the cards."""
    if meant := _probably_meant(label.text, table):
        spelling, column = meant
        advice = say('Did you mean "{name}"? If not, give it a different name.', name=spelling)
        fault = label.fault(say("This is close to the name of a column."), advice)
        if column.name not in header.names:
            found.errors.append(fault)
            return
        if one_slip_apart(key(label.text), key(spelling)) and not column.prose:
            found.warnings.append(fault)
    foreign = next(filter(None, (other.by_key.get(key(label.text)) for other in game.tables)), None)
    if foreign and not foreign.prose and cells and key(label.text) not in table.by_key:
        _report_foreign_column(label, cells, foreign, table, found)
    elif cells and not STATISTIC.search(key(label.text)) and key(label.text) not in table.by_key:
        _warn_if_lacking_column_fits(label, cells, header, table, found)
    found.skipped.append(label.fault(say("This column is not read.")))


def _warn_if_lacking_column_fits(
    label: Cell, cells: list[Cell], header: Header, table: Table, findings: Findings
) -> None:
    """回合 may be the designer's word for 登场时机, and every card would enter from the start."""
    fitting = [
        column.title()
        for column in table.columns
        if column.name not in header.names
        and column.kind not in (TEXT, IDENTIFIER, TAGS)  # these would fit anything
        and column not in table.required
        and all(map(column.can_read, cells))
    ]
    if fitting:
        cause = say("This column is not read, but could be one that the table lacks.")
        advice = say("If so, name it: {names}.", names=", ".join(fitting))
        findings.warnings.append(label.fault(cause, advice))


def _report_foreign_column(
    label: Cell, cells: list[Cell], column: Column, table: Table, findings: Findings
) -> None:
    cause = say("Cards in {table} have no such value, so it has no effect.", table=table.title())
    if column.name != "copies":
        findings.warnings.append(label.fault(cause))
    elif any(whole_number(cell.text) != 1 for cell in cells):
        advice = say("Give each card a row of its own, and delete this column.")
        findings.errors.append(label.fault(cause, advice))


def _probably_meant(label: str, table: Table) -> tuple[str, Column] | None:
    if STATISTIC.search(key(label)) or key(label) in {*table.by_key, *_OTHER_WORDS}:
        return None
    spellings = [(word, column) for column in table.columns for word in column.spellings]
    for resembles in (_is_slip_for, _contains):
        for word, column in spellings:
            if resembles(label, word, column):
                return column.title("en" if word.isascii() else "zh"), column
    return None


def _is_slip_for(label: str, word: str, column: Column) -> bool:
    typed, known = key(label), key(word)
    # Among short words, one changed character is usually just another word: art and act.
    is_proper = word in column.spellings[:2]
    is_long = len(known) >= (4 if known.isascii() else 2 if is_proper else 3)
    if not is_long and not (is_proper and len(typed) > 2):
        return False
    if column.prose or column.name == "id":
        return is_proper and one_slip_apart(typed, known, substitution=False)
    shuffled = len(known) > 4 and sorted(typed) == sorted(known)
    return shuffled or one_slip_apart(typed, known, substitution=is_long)


def _contains(label: str, word: str, column: Column) -> bool:
    if column.prose or column.name == "id" or not column.is_properly(word):
        return False
    if word.isascii():
        words = re.findall("[a-z]+", plain(label).lower())
        return word in words or (len(key(label)) > 2 and column.name.startswith(key(label)))
    return key(word) in key(label) and len(key(label)) <= 2 * len(word) + 1
