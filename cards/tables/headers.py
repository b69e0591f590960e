"""Finding a table's header among titles, and what each of its columns holds."""

import re
from dataclasses import dataclass, field
from itertools import islice

from cards.tables.grid import Cell, Grid, Line
from cards.tables.kinds import IDENTIFIER, TEXT, whole_number
from cards.tables.schema import Column, Table, number_field
from cards.tables.text import key, plain

_ROWS_SEARCHED = 200
_PARTS = re.compile(r"[()\[\]/|\n]|(?<=[a-z])\s*(?=[^\x00-\x7f])|(?<=[^\x00-\x7f])\s*(?=[a-z])")
_NAME = re.compile("(?:卡牌|卡片|卡|牌面?|歌曲?|曲|工作)?的?名[称字]?")
STATISTIC = re.compile(
    r"合计|总计|小计|统计|共计|汇总|总和|总数|总值|总分|平均|均值|综合|评分|占比|比例|%"
    r"|total|^sum(?!m[eo])|sum$|average|avg|^mean$|^stat(?!us|e)|ratio(?!n)|percent"
)


@dataclass
class Header:
    rows: list[int]  # the rows it takes up
    labels: Line  # what heads each column
    columns: dict[int, Column] = field(default_factory=dict)  # the labels that are understood
    aside: set[int] = field(default_factory=set)  # columns of another table, beside this one

    @property
    def names(self) -> set[str]:
        return {column.name for column in self.columns.values()}

    def field_at(self, at: int) -> str:
        """Where a row keeps its cell from a column that has a label."""
        return self.columns[at].name if at in self.columns else number_field(self.labels[at].text)


def find_header(grid: Grid, table: Table) -> Header | None:
    """The row that names the most columns, with any rows beside it that complete it."""
    scores = {
        row: len({column_named(cell.text, table) for cell in line.values()} - {None})
        for row, line in islice(grid.lines.items(), _ROWS_SEARCHED)
    }
    best = max(scores, key=scores.__getitem__, default=None)
    if best is None or scores[best] < 2:
        return None
    header = Header([best], {})
    _add_tier(header, grid.lines[best], table)
    while (below := header.rows[-1] + 1) in grid.lines:
        if not _continues(header, grid.lines[below], table):
            break
        header.rows.append(below)
        _add_tier(header, grid.lines[below], table)
    _complete_from_above(header, grid, table)
    header.labels = dict(sorted(header.labels.items()))
    return header


def column_named(label: str, table: Table) -> Column | None:
    """The column that a label such as `Qty`, `外务名称`, `唱 Sing` or `奖励（红色）` names."""
    if len(label) > 60 or label.isdigit():
        return None
    if column := table.by_key.get(key(label)):
        return column
    if STATISTIC.search(key(label)):
        return None
    for owner in ("card", "卡牌", *table.spellings):
        if column := table.by_key.get(key(label).removeprefix(key(owner))):
            return column
        if _NAME.fullmatch(key(label).removeprefix(key(owner))):
            return table.by_name.get("name")
    first, *others = (table.by_key.get(key(part)) for part in _PARTS.split(plain(label).lower()))
    is_remark = plain(label).endswith((")", "]"))
    if first and all(other is first or (other is None and is_remark) for other in others):
        return first
    return None


def is_on_its_side(grid: Grid, header: Header | None, table: Table) -> bool:
    """Whether the columns' names run down the sheet. `header` is the best row that was found."""
    if header and header.names >= {column.name for column in table.required}:
        return False
    turned = find_header(grid.transposed(), table)
    return turned is not None and len(turned.names) > (len(header.names) if header else 0)


def repeats_header(header: Header, line: Line, table: Table) -> bool:
    """Whether a row names the same columns again, perhaps in another language."""
    cells = {at: line[at] for at in header.columns if at in line}
    named = {at: column_named(cell.text, table) for at, cell in cells.items()}
    agreeing = sum(column is header.columns[at] for at, column in named.items())
    return (
        agreeing >= 2
        and 2 * agreeing > len(cells)
        and all(column in (None, header.columns[at]) for at, column in named.items())
        and not reads_as_card(header, line, table)
    )


def reads_as_card(header: Header, line: Line, table: Table) -> bool:
    cells = {column.name: line[at] for at, column in header.columns.items() if at in line}
    return (
        any(name in cells for name in table.named_by)
        and all(column.name in cells for column in table.required)
        and all(table.by_name[name].can_read(cell) for name, cell in cells.items())
        and any(table.by_name[name].kind not in (TEXT, IDENTIFIER) for name in cells)
    )


def _add_tier(header: Header, line: Line, table: Table) -> None:
    upper = dict(header.labels)
    for at, cell in line.items():
        joined = _joined(upper, at, cell, table)
        if cell.spilled and at in header.labels:
            continue
        column = None if cell.spilled else joined or column_named(cell.text, table)
        if column:
            header.columns[at] = column
        if column or at not in header.columns:
            header.labels[at] = cell


def _joined(upper: Line, at: int, cell: Cell, table: Table) -> Column | None:
    """人气 over 需求. In a CSV file, a label that spans two columns is only in the first."""
    label = upper.get(at) or upper.get(at - 1)
    return table.by_key.get(key(label.text + cell.text)) if label else None


def _continues(header: Header, line: Line, table: Table) -> bool:
    """Whether the row below a header is its second tier: 唱 and 舞 under 属性."""
    if repeats_header(header, line, table):
        return True
    own = {at: cell for at, cell in line.items() if not cell.merged}
    names_a_card = any(
        column.name in table.named_by and at in own for at, column in header.columns.items()
    )
    if names_a_card or any(whole_number(cell.text) is not None for cell in own.values()):
        return False
    trial = Header([], dict(header.labels), dict(header.columns))
    _add_tier(trial, own, table)
    return len(own) > 1 and bool(trial.names - header.names)


def _complete_from_above(header: Header, grid: Grid, table: Table) -> None:
    """Take labels from the upper tier, where they span both rows: 姓名 beside 属性."""
    above = header.rows[0] - 1
    line = grid.lines.get(above, {})
    if sum(not cell.spilled for cell in line.values()) < 2 or reads_as_card(header, line, table):
        return  # a title, or a card out of place
    upper = Header([above], {})
    _add_tier(upper, line, table)
    for at, cell in header.labels.items():
        if joined := _joined(upper.labels, at, cell, table):
            header.columns[at] = joined
    for at, cell in upper.labels.items():
        if at not in header.labels:
            header.labels[at] = cell
            if at in upper.columns:
                header.columns[at] = upper.columns[at]
    if upper.columns:
        header.rows.insert(0, above)
