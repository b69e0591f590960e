"""Columns that are not read: notes and statistics are listed, and values are warned of."""

import re
from itertools import accumulate
from statistics import median
from typing import Any

from cards.errors import Diagnostics, Fault
from cards.tables import marks
from cards.tables.columns import probably_meant
from cards.tables.grid import Cell, Line
from cards.tables.headers import STATISTIC, Header
from cards.tables.kinds import IDENTIFIER, TEXT, YES_OR_NO, Choice, means_none, whole_number
from cards.tables.schema import Column, GameSchema, Table
from cards.tables.script_kinds import Script, Tags
from cards.tables.text import key, one_slip_apart
from cards.tables.titles import table_mentioned
from cards.translation import say

# Under these, even sentences are meant to be played.
_RULE_WORDS = re.compile(
    r"abilit|power|passive|trigger|condition|require|restrict|special|rule|keyword|trait|bonus"
    r"|能力|特效|特[殊性技]|被动|[触觸]发|条件|需求|要求|限制|规则|关键[词字]|加成"
)
# With these, a header such as "art bonus" or "source cost" may head values and not notes.
_VALUE_WORDS = re.compile(
    rf"{_RULE_WORDS.pattern}|effect|skill|cost|price|points|level|turn(?!ed)|value"
    r"|效果|技能|[费費]用|[点點][数數]|[分值]$|等[级級]|回合"
)
# A sentence with these in it may be a rule of its card.
_RULE_TEXT = re.compile(
    r"\b(?:gain|lose|draw|discard|influence)s?\b|(?<!\w)[+-][0-9]|[+][0-9]|影[响響]力|抽|[获獲]得|失去|[弃棄]掉"
)
_SUMMARY = re.compile(
    rf"(?:{STATISTIC.pattern}|grand|row|stats?|attributes?|score|rating|cards|number"
    r"|属性|[五三][维維围]|数值|[分值()])+"
)
_DATE = re.compile("[0-9]{4}[-/.年][0-9]{1,2}[-/.月][0-9]|[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2}")
_BARE_TOTAL = re.compile("total(?:cards|number)?|合计|总计|共计|总数")
_TICK = Column("tick", "", YES_OR_NO)
_MOST_COUNTS = 6  # that could all differ, in a column of copies
_LONGEST_WORD = 12  # bytes, so four Chinese characters


class UnreadColumns:
    def __init__(
        self,
        lines: list[Line],
        header: Header,
        table: Table,
        game: GameSchema[Any],
        diagnostics: Diagnostics,
    ) -> None:
        """`lines` are the rows of cards, and those that have cells only beside the table."""
        self.lines, self.header, self.table = lines, header, table
        self.game, self.diagnostics = game, diagnostics

    def report(self, at: int) -> None:
        label = self.header.labels[at]
        if not (marks.is_left_out(label.text) or label.struck == "all"):
            self._judge(at, label)
        self.diagnostics.skipped.append(label.fault(say("This column is not read.")))

    def report_unheaded(self, below: list[Line]) -> None:
        """`below` holds every row under the header."""
        first: dict[int, Cell] = {}
        for line in reversed(below):
            first |= {at: cell for at, cell in line.items() if at not in self.header.labels}
        for at, cell in sorted(first.items()):
            cause = say("This column has no header, so it is not read.")
            cells = [line[at] for line in self.lines if at in line and not _is_captioned(line, at)]
            is_inside = min(self.header.columns) < at < max(self.header.columns)
            is_row_number = at < min(self.header.columns) and marks.counts_up(cells)
            if is_inside or (self._are_values(cells) and not is_row_number):
                advice = say("Give it a header, which starts with # if it is to be left out.")
                self.diagnostics.warnings.append((cells or [cell])[0].fault(cause, advice))
            else:
                self.diagnostics.skipped.append(cell.fault(cause))

    def _judge(self, at: int, label: Cell) -> None:
        word = key(label.text)
        cells = [line[at] for line in self.lines if at in line and not line[at].spilled]
        if meant := probably_meant(label.text, self.table):
            spelling, column = meant
            advice = say('Did you mean "{name}"? If not, start its header with #.', name=spelling)
            fault = label.fault(say("This is close to the name of a column."), advice)
            if column.name not in self.header.names:
                is_aside = at in self.header.aside and STATISTIC.search(word)
                (self.diagnostics.warnings if is_aside else self.diagnostics.errors).append(fault)
                return
            if one_slip_apart(word, key(spelling)) and not column.prose:
                self.diagnostics.warnings.append(fault)
                return
        if not cells or (word in self.table.by_key and at not in self.header.aside):
            return  # a column that is there twice has been reported
        foreign = next((one.by_key[word] for one in self.game.tables if word in one.by_key), None)
        if all(table_mentioned(cell.text, self.game) for cell in cells):
            return  # it says which table each row is of, and that is checked row by row
        if foreign and not foreign.prose and word not in self.table.by_key:
            self._report_foreign(label, cells, foreign)
        elif not self._is_for_people(at, label, cells):
            self.diagnostics.warnings += self._unplayed(label, cells)

    def _is_for_people(self, at: int, label: Cell, cells: list[Cell]) -> bool:
        word = key(label.text)
        lacks_copies = "copies" in self.table.by_name.keys() - self.header.names
        if marks.heads_notes(label.text):
            return not (_VALUE_WORDS.search(word) and self._are_values(cells))
        if all(_DATE.match(cell.text) for cell in cells):
            return True
        if marks.heads_row_numbers(label.text):  # "#" and "number" may also head the copies
            numbers = [whole_number(cell.text) or 0 for cell in cells]
            is_shuffled = len(numbers) > _MOST_COUNTS or not lacks_copies
            is_serial = len(set(numbers)) == len(numbers) and (
                is_shuffled or marks.counts_up(cells) or min(numbers) > _MOST_COUNTS
            )
            return is_serial or not any(numbers)
        if not STATISTIC.search(word):
            return at in self.header.aside and not any(map(marks.is_typed_figure, cells))
        could_be_copies = lacks_copies and _BARE_TOTAL.fullmatch(word)
        if at in self.header.aside or (_SUMMARY.fullmatch(word) and not could_be_copies):
            return True
        return all(_is_row_sum(line, at) for line in self.lines)

    def _unplayed(self, label: Cell, cells: list[Cell]) -> list[Fault]:
        if marks.heads_a_switch(label.text):
            cause = say("This column is not read, so every row is played.")
            return [label.fault(cause, marks.how_to_leave_out_a_row())]
        # 回合 may be the designer's word for 登场时机, and every card would enter from the start.
        fitting = [
            column.title()
            for column in self.table.columns
            if column.name not in self.header.names and column not in self.table.required
            if column.kind not in (TEXT, IDENTIFIER) and not isinstance(column.kind, Tags)
            if 2 * sum(map(column.can_read, cells)) >= len(cells)
        ]
        if fitting:
            cause = say("This column is not read, but could be one that the table lacks.")
            advice = say(
                "If so, name it: {names}. If not, start its header with #.",
                names=", ".join(fitting),
            )
            return [label.fault(cause, advice)]
        ruled = sum(bool(_RULE_TEXT.search(cell.text.casefold())) for cell in cells)
        are_rules = _RULE_WORDS.search(key(label.text)) or 2 * ruled >= len(cells)
        if are_rules or _are_words(cells) or self._are_values(cells):
            cause = say("This column holds values, but is not played.")
            return [label.fault(cause, say("If that is meant, start its header with #."))]
        return []

    def _are_values(self, cells: list[Cell]) -> bool:
        """Whether a third or more are numbers, ticks, the game's own words or effects."""
        columns = (column for table in self.game.tables for column in table.columns)
        worded = [_TICK, *(one for one in columns if isinstance(one.kind, Choice | Script))]
        cells = [cell for cell in cells if not (cell.calculated or means_none(cell.text))]
        values = sum(
            marks.is_typed_figure(cell) or any(column.can_read(cell) for column in worded)
            for cell in cells
        )
        return values > 0 and 3 * values >= len(cells)

    def _report_foreign(self, label: Cell, cells: list[Cell], column: Column) -> None:
        title = self.table.title()
        cause = say("Cards in {table} have no such value, so it has no effect.", table=title)
        if column.name != "copies":
            advice = say("If that is meant, start its header with #.")
            self.diagnostics.warnings.append(label.fault(cause, advice))
        elif any(whole_number(cell.text) != 1 for cell in cells):
            advice = say("Give each card a row of its own, and delete this column.")
            self.diagnostics.errors.append(label.fault(cause, advice))


def _are_words(cells: list[Cell]) -> bool:
    """Short words sort cards into kinds. Remarks are longer."""
    texts = [cell.text for cell in cells if not (cell.calculated or cell.problem)]
    texts = [text for text in texts if not means_none(text)]
    return bool(texts) and median(len(text.encode()) for text in texts) <= _LONGEST_WORD


def _is_captioned(line: Line, at: int) -> bool:
    """Whether the cell to its left says that it is a statistic."""
    return at - 1 in line and bool(STATISTIC.search(key(line[at - 1].text)))


def _is_row_sum(line: Line, at: int) -> bool:
    if at not in line or line[at].calculated:
        return True
    numbers = (whole_number(line[other].text) for other in sorted(line) if other != at)
    sums = list(accumulate((number for number in numbers if number is not None), initial=0))
    runs = {last - first for start, first in enumerate(sums) for last in sums[start + 2 :]}
    return whole_number(line[at].text) in runs
