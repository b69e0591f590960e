"""Resolves a header's columns: repeated, beside the table, missing or misspelt."""

import re
from itertools import groupby

from cards.errors import Diagnostics, Fault
from cards.tables.grid import Cell, Grid
from cards.tables.headers import STATISTIC, Header, column_named
from cards.tables.kinds import Whole
from cards.tables.marks import is_left_out
from cards.tables.schema import Column, Row, Table, number_field
from cards.tables.text import key, one_slip_apart, plain
from cards.tables.values import numbers_used
from cards.translation import say

# One character from a column's name, but words in their own right.
_OTHER_WORDS = frozenset(
    {"数值", "数据", "重量", "质量", "功能", "时间", "结果", "成本", "标题", "标记", "song", "cat"}
)
_NAME_WORDS = ("card", "卡", "牌", "卡牌", "卡片", "艺名", "人名", "中文名")
_SUM_WORDS = (
    *("total", "totalof", "totalnumberof", "intotal", "teamtotal", "sum", "sumof", "combined"),
    *("总", "总和", "总值", "总数", "总计", "总分", "总量", "合计", "共计", "小计", "之和", "加总"),
)


def settle_columns(header: Header, grid: Grid, table: Table, diagnostics: Diagnostics) -> None:
    """Leave each column in the header at most once, and report those that are lacking."""
    _drop_side_tables(header, table, diagnostics)
    _yield_to_numbers(header, grid, table)
    _find_names(header, table)
    for column in table.columns:
        places = sorted(at for at, held in header.columns.items() if held is column)
        if len(places) > 1:
            _keep_one(header, places, grid, diagnostics)
    place = grid.place(header.rows[-1], min(header.columns))
    needed = [column for column in table.required if column.name not in header.names]
    if not header.names & set(table.named_by):
        needed.insert(0, table.by_name[table.named_by[0]])
    unknown = (label for at, label in header.labels.items() if at not in header.columns)
    misspelt = {meant[1] for label in unknown if (meant := probably_meant(label.text, table))}
    if max(grid.lines) > header.rows[-1]:
        diagnostics.errors += [
            Fault(
                place,
                say('The column "{name}" is missing.', name=column.title()),
                say("Add it to the header row."),
            )
            for column in needed
            if column not in misspelt  # reported with the misspelling
        ]


def _drop_side_tables(header: Header, table: Table, diagnostics: Diagnostics) -> None:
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
            diagnostics.errors.append(first.fault(cause, say("Move its rows under the first.")))
        header.aside.update(block)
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


def _find_names(header: Header, table: Table) -> None:
    """Where nothing else names the cards, a column headed `Card` or `Job` does."""
    if "name" not in table.named_by or header.names & (set(table.named_by) - {"id"}):
        return
    words = {*_NAME_WORDS, *map(key, table.spellings)}
    for at, label in header.labels.items():
        if key(label.text) in words and at not in header.columns and at not in header.aside:
            header.columns[at] = table.by_name["name"]
            return


def _keep_one(header: Header, places: list[int], grid: Grid, diagnostics: Diagnostics) -> None:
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
        (diagnostics.warnings if is_outranked else diagnostics.errors).append(fault)


def _texts(header: Header, grid: Grid, at: int) -> dict[int, str]:
    below = (row for row in grid.lines if row > header.rows[-1])
    return {row: grid.lines[row][at].text for row in below if at in grid.lines[row]}


def probably_meant(label: str, table: Table) -> tuple[str, Column] | None:
    if key(label) in {*table.by_key, *_OTHER_WORDS} or is_left_out(label):
        return None
    for word in _SUM_WORDS:  # a need is a team's total, so 唱总和 may well be 唱
        rest = re.sub(r"[()\[\]/]", "", key(label).replace(word, ""))
        column = column_named(rest, table) if word in key(label) else None
        if column and isinstance(column.kind, Whole):
            return column.title("en" if label.isascii() else "zh"), column
    if STATISTIC.search(key(label)):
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
