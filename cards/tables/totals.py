"""Tells a totals row from a card that happens to be called `total` or 统计."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal

from cards.tables.kinds import Whole, means_none, whole_number
from cards.tables.schema import Row, Table
from cards.tables.text import key

_LABEL = re.compile(
    r"\w{0,4}?(?:合计|总计|小计|共计)|统计|汇总|总和|总数|求和|平均[值数]?|均值|最[大小]值"
    r"|(?:grand|sub)?totals?|sum|average|avg|mean|count|max|min"
)
_MEAN = re.compile("平均|均值|average|avg|mean")
_MEAN_OR_EXTREME = re.compile(f"{_MEAN.pattern}|最[大小]|max|min")
_COUNT = re.compile(r"[(共]?[+-]?[0-9][0-9,%]*[张人种个]?(?:cards)?\)?")
_ORDINARY_ID = re.compile("[a-z][a-z0-9_-]*")

Verdict = Literal["card", "totals", "unsure"]


class ColumnSums:
    """The sums of some cards' columns."""

    def __init__(self, table: Table, cards: Iterable[Row] = ()) -> None:
        self.table = table
        self.cards = 0
        self.sums: Counter[str] = Counter()
        self.largest: Counter[str] = Counter()
        self.named: Counter[str] = Counter()  # how many have an id, and how many a name
        for card in cards:
            self.add(card)

    def add(self, card: Row) -> None:
        self.cards += 1
        self.named.update(name for name in self.table.named_by if card.text(name))
        for name, number in figures(card, self.table).items():
            self.sums[name] += number
            self.largest[name] = max(self.largest[name], number)

    def is_summed_up_by(self, row: Row) -> bool:
        is_mean = any(_MEAN.match(key(row.text(name))) for name in self.table.named_by)
        divisor = self.cards if is_mean else 1
        numbers = figures(row, self.table)
        return bool(self.cards and numbers) and all(
            number * divisor == self.sums[name] for name, number in numbers.items()
        )

    def shares_a_sum_with(self, row: Row) -> bool:
        numbers = figures(row, self.table)
        return any(n == self.sums[name] > self.largest[name] for name, n in numbers.items())

    def could_not_come_to(self, row: Row) -> bool:
        """Even a total that is out of date is more than any one of its parts."""
        if any(_MEAN_OR_EXTREME.match(key(row.text(name))) for name in self.table.named_by):
            return False
        numbers = figures(row, self.table)
        return all(number <= self.largest[name] for name, number in numbers.items())

    def has_a_name_missing_from(self, row: Row) -> bool:
        """Whether every card has an id, or every card a name, and the row has none."""
        everywhere = (name for name, count in self.named.items() if count == self.cards)
        return any(not _is_name(row, name) for name in everywhere)


def figures(row: Row, table: Table) -> dict[str, int]:
    names = (column.name for column in table.columns if isinstance(column.kind, Whole))
    numbers = ((name, whole_number(row.text(name))) for name in names)
    return {name: abs(number) for name, number in numbers if number is not None}


def is_totals_label(text: str) -> bool:
    """`合计`, `Total:` or `合计（60张）`, but not `total2`."""
    label = _LABEL.match(key(text))
    rest = key(text)[label.end() :] if label else ""
    return bool(label) and (not rest or (not rest.isdigit() and _is_count(rest)))


def might_be_totals(row: Row, table: Table) -> bool:
    """Whether the row has only figures, and a totals label or no name at all."""
    texts = (
        cell.text
        for name, cell in row.cells.items()
        if name in table.by_name and name not in (*table.named_by, "note")
        if not (cell.problem or cell.spilled or means_none(cell.text))
    )
    names = [row.text(name) for name in table.named_by if row.text(name)]
    return (not names or any(map(is_totals_label, names))) and all(
        _is_count(text) or is_totals_label(text) for text in texts
    )


def judge(row: Row, everything: ColumnSums, section: ColumnSums) -> Verdict:
    """`everything` tallies the rows that are surely cards, `section` those since the last break."""
    table = everything.table
    names = [name for name in table.named_by if _is_name(row, name)]
    summed = max(
        (one.cards for one in (everything, section) if one.is_summed_up_by(row)), default=0
    )
    has_ordinary_id = bool(_ORDINARY_ID.fullmatch(row.text("id")))
    if not names:
        is_labelled = any(is_totals_label(cell.text) for cell in row.cells.values())
        return "totals" if summed or is_labelled else "unsure"
    if len(names) > 1 or (row.text("id") and not is_totals_label(row.text("id"))):
        return "unsure" if summed > 1 and not has_ordinary_id else "card"
    if summed > 1 or not all(column.can_read(row.cell(column.name)) for column in table.columns):
        return "totals"
    is_odd_one_out = everything.has_a_name_missing_from(row)
    if has_ordinary_id and not is_odd_one_out:
        return "card"
    if summed or (is_odd_one_out and not has_ordinary_id):
        return "totals"
    if has_ordinary_id and not everything.shares_a_sum_with(row):
        return "card"
    return "card" if not everything.cards or everything.could_not_come_to(row) else "unsure"


def _is_name(row: Row, name: str) -> bool:
    """Beside a totals label, `60张` is a count and not a name."""
    cell = row.cell(name)
    is_count = name != "id" and _is_count(cell.text)
    return bool(cell.text) and not (cell.spilled or cell.problem or is_count)


def _is_count(text: str) -> bool:
    return bool(_COUNT.fullmatch(key(text)))
