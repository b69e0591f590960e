"""Telling a totals row from a card that happens to be called `total` or 统计."""

import re
from typing import Literal

from cards.tables.kinds import Whole, means_none, whole_number
from cards.tables.schema import Row, Table
from cards.tables.text import key

_LABEL = re.compile(
    r"\w{0,4}?(?:合计|总计|小计|共计)|统计|汇总|总和|总数|求和|平均[值数]?|均值|最[大小]值"
    r"|(?:grand|sub)?totals?|sum|average|avg|mean|count|max|min"
)
_MEAN = re.compile("平均|均值|average|avg|mean")
_COUNT = re.compile(r"[(共]?[+-]?[0-9][0-9,%]*[张人种个]?(?:cards)?\)?")

Verdict = Literal["card", "totals", "unsure"]


def is_totals_label(text: str) -> bool:
    """`合计`, `Total:`, `合计（60张）`"""
    label = _LABEL.match(key(text))
    rest = key(text)[label.end() :] if label else ""
    # total2 is an id like any other.
    return bool(label) and (not rest or (not rest.isdigit() and bool(_COUNT.fullmatch(rest))))


def might_be_totals(row: Row, table: Table) -> bool:
    """Whether the row has nothing but figures, and a totals label or no name at all."""
    texts = [
        cell.text
        for name, cell in row.cells.items()
        if name in table.by_name and name != "note" and cell.text and not cell.spilled
        if not cell.problem and not means_none(cell.text)
    ]
    words = [text for text in texts if not _COUNT.fullmatch(key(text))]
    is_named = any(row.text(name) for name in table.named_by)
    return all(map(is_totals_label, words)) and (bool(words) or not is_named)


def judge(row: Row, cards: list[Row], section: list[Row], table: Table) -> Verdict:
    """`cards` are the rows that are surely cards; `section` is those since the last break."""
    names = [name for name in table.named_by if row.text(name) and not row.cell(name).spilled]
    adds_up = _adds_up(row, cards, table) or _adds_up(row, section, table)
    if not names:
        is_labelled = any(is_totals_label(cell.text) for cell in row.cells.values())
        return "totals" if adds_up or is_labelled else "unsure"
    has_id = "id" in names and not is_totals_label(row.text("id"))
    if has_id or (len(names) > 1 and not _COUNT.fullmatch(key(row.text(names[1])))):
        return "card"
    if adds_up or not all(column.can_read(row.cell(column.name)) for column in table.columns):
        return "totals"
    looks_like_an_id = names == ["id"] and re.fullmatch("[a-z]+", row.text("id"))
    if not looks_like_an_id and _lacks_what_cards_have(names, cards, table):
        return "totals"
    return "card" if _is_too_small(row, cards, table) else "unsure"


def _lacks_what_cards_have(names: list[str], cards: list[Row], table: Table) -> bool:
    lacking = (name for name in table.named_by if name not in names)
    return bool(cards) and any(all(card.text(name) for card in cards) for name in lacking)


def _figures(row: Row, cards: list[Row], table: Table) -> list[tuple[int, list[int]]]:
    """Each number in the row, with the cards' numbers in the same column."""
    names = [column.name for column in table.columns if isinstance(column.kind, Whole)]
    return [
        (abs(number), [abs(whole_number(card.text(name)) or 0) for card in cards])
        for name in names
        if (number := whole_number(row.text(name))) is not None
    ]


def _adds_up(row: Row, cards: list[Row], table: Table) -> bool:
    figures = _figures(row, cards, table)
    is_mean = any(_MEAN.match(key(row.text(name))) for name in table.named_by)
    divisor = len(cards) if is_mean else 1
    return bool(cards and figures) and all(
        number * divisor == sum(parts) for number, parts in figures
    )


def _is_too_small(row: Row, cards: list[Row], table: Table) -> bool:
    """Even a total that is out of date is more than any one of its parts."""
    return not cards or any(
        number <= max(parts) and number < sum(parts)
        for number, parts in _figures(row, cards, table)
    )
