"""From a grid to rows of cards, listing whatever else it holds."""

import re
from typing import Any

from cards import limits
from cards.errors import Diagnostics, Fault
from cards.tables import marks, totals
from cards.tables.columns import settle_columns
from cards.tables.grid import Cell, Grid, Line
from cards.tables.headers import STATISTIC, Header, column_named, reads_as_card, repeats_header
from cards.tables.kinds import UnreadableError, Whole, means_none, whole_number
from cards.tables.played_rows import review_rows
from cards.tables.schema import RULES, GameSchema, Row, Table
from cards.tables.script_kinds import Script
from cards.tables.text import key
from cards.tables.unread_columns import UnreadColumns
from cards.tables.values import fault_at, numbers_used
from cards.translation import phrase, say

_FILLERS = ("", "0", "-", "—", "FALSE")  # a box that is not ticked shows FALSE
_HEADED_TWICE = phrase("Two columns have this header, and their values differ.")


def read_rows(
    grid: Grid, header: Header, table: Table, game: GameSchema[Any], diagnostics: Diagnostics
) -> list[Row]:
    settle_columns(header, grid, table, diagnostics)
    reader = _RowReader(grid, header, table, diagnostics)
    numbered = reader.rows()
    rows = list(numbered.values())
    if len(rows) > limits.CARDS_IN_TABLE:
        cause = say("A table may hold at most {limit} cards.", limit=limits.CARDS_IN_TABLE)
        diagnostics.errors.append(Fault(rows[limits.CARDS_IN_TABLE].place, cause))
        return []
    review_rows(numbered, grid, header, table, game, diagnostics)
    reader.report_other_columns(numbered, game)
    return rows


class _RowReader:
    def __init__(self, grid: Grid, header: Header, table: Table, diagnostics: Diagnostics) -> None:
        self.grid, self.header, self.table, self.diagnostics = grid, header, table, diagnostics
        self.fields = {at: column.name for at, column in header.columns.items()}
        self.others = {at: label for at, label in header.labels.items() if at not in self.fields}
        for at, label in self.others.items():
            is_switch = marks.LEAVE_OUT.is_properly(label.text)
            self.fields[at] = marks.LEAVE_OUT.name if is_switch else header.field_at(at)
        self.beside: list[Line] = []  # rows with nothing in the columns that are read

    def rows(self) -> dict[int, Row]:
        """By their numbers in the sheet."""
        body = {
            number: self._row(number, line)
            for number, line in self.grid.lines.items()
            if self._is_in_body(number, line)
        }
        return body if self.table is RULES else self._cards_among(self._without_spares(body))

    def _cards_among(self, numbered: dict[int, Row]) -> dict[int, Row]:
        body = list(numbered.values())
        ambiguous = [self._is_lone(row) or totals.might_be_totals(row, self.table) for row in body]
        cards = [row for row, skip in zip(body, ambiguous, strict=True) if not skip]
        id_shapes = {_shape(card.text("id")) for card in cards}
        everything, section = totals.ColumnSums(self.table, cards), totals.ColumnSums(self.table)
        rows: dict[int, Row] = {}
        for at, (number, row) in enumerate(numbered.items()):
            if ambiguous[at] and self._is_lone(row) and not self._is_figure(row):
                self._judge_label(row, body[at + 1 : at + 2], id_shapes)
            elif not ambiguous[at] or self._is_card(row, everything, section):
                self._check_not_a_sum(row, section)
                rows[number] = row
                section.add(row)
                continue
            section = totals.ColumnSums(self.table)
        return rows

    def _without_spares(self, body: dict[int, Row]) -> dict[int, Row]:
        """Rows may be numbered ahead of use. One id such as m5, alone, may be a card begun."""
        numbered = {number: row for number, row in body.items() if self._has_only_a_number(row)}
        spares = {number: row for number, row in numbered.items() if not self._is_whole(row)}
        if any(row.text("name") for row in body.values()):
            cause = say("This row has only a number and zeros, but it is played as a card.")
            self.diagnostics.warnings += [
                row.cell("id").fault(cause, marks.how_to_leave_out_a_row())
                for number, row in numbered.items()
                if number not in spares and not row.text(marks.LEAVE_OUT.name)
                if row.text("copies") != "0"
            ]
        if len(spares) == 1:
            spares = {number: row for number, row in spares.items() if row.text("id").isdigit()}
        for row in spares.values():
            self._skip(row.cell("id"), say("This row holds only its number."))
        return {number: row for number, row in body.items() if number not in spares}

    def _has_only_a_number(self, row: Row) -> bool:
        others = (
            cell
            for name, cell in row.cells.items()
            if name not in ("id", "note") and not marks.heads_row_numbers(cell.header or "")
            if name in self.table.by_name or not cell.calculated
            if (name, cell.text) != ("copies", "1")
        )
        is_numbered = row.text("id").rstrip(".")[-1:].isdigit()
        return is_numbered and all(cell.text in _FILLERS for cell in others)

    def _is_whole(self, row: Row) -> bool:
        return all(column.can_read(row.cell(column.name)) for column in self.table.columns)

    def _is_in_body(self, number: int, line: Line) -> bool:
        if number in self.header.rows or all(cell.merged for cell in line.values()):
            return False
        first = line[min(line)]
        if number < self.header.rows[0]:
            self._judge_title(line)
        elif self._overflows(number, line):
            cause = say("This row has more cells than the header.")
            advice = say("Put quotation marks round a cell that holds the separator.")
            self.diagnostics.errors.append(line[max(line)].fault(cause, advice))
        elif repeats_header(self.header, line, self.table):
            self._skip(first, say("This row repeats the header."))
            self._check_repeated_header(line)
        elif self._describes_columns(line):
            self._skip(first, say("This row describes the columns."))
        elif not any(at in line and not line[at].merged for at in self.header.columns):
            self._skip(first, say("This row has nothing in the columns that are read."))
            self.beside.append(line)
        elif self._is_left_out(line):
            self._skip(first, say("This row is marked as left out."))
        else:
            return True
        return False

    def _check_repeated_header(self, line: Line) -> None:
        for at, column in self.header.columns.items():
            label = self.header.labels[at].text
            is_changed = at in line and line[at].text != label and not column.prose
            if is_changed and column_named(line[at].text, self.table) is None:
                cause = say('The cells under this are read as "{name}".', name=label)
                advice = say("A sheet has one header. Give another table a sheet of its own.")
                self.diagnostics.warnings.append(line[at].fault(cause, advice))

    def _describes_columns(self, line: Line) -> bool:
        """Tables made for game engines have a row of types, and rows of comments after ##."""
        texts = [line[at].text for at in self.header.columns if at in line]
        if len(texts) < 2 or any(whole_number(text) is not None for text in texts):
            return False
        is_types = 3 * sum(map(marks.names_a_type, texts)) > 2 * len(texts)
        is_comment = line[min(line)].text == "##" and self.table is not RULES
        return (is_types or is_comment) and not reads_as_card(self.header, line, self.table)

    def _is_left_out(self, line: Line) -> bool:
        for at, name in self.fields.items():
            if name == marks.LEAVE_OUT.name and at in line:
                try:
                    return bool(marks.LEAVE_OUT.read(line[at]))
                except UnreadableError as error:
                    self.diagnostics.errors.append(fault_at(line[at], error))
        return False

    def _overflows(self, number: int, line: Line) -> bool:
        """In a CSV file, an unquoted separator pushes every later cell into the wrong column."""
        width = max(self.grid.widths.get(row, 0) for row in self.header.rows)
        return width > 0 and width in line and min(line) < width

    def _row(self, number: int, line: Line) -> Row:
        cells: dict[str, Cell] = {}
        for at, name in self.fields.items():
            cell = line.get(at) or Cell("", self.grid.place(number, at))
            cell = cell._replace(header=self.header.labels[at].text)
            if name in cells and cells[name].text != cell.text:
                cell = cell._replace(problem=_HEADED_TWICE)
            cells[name] = cell
        return Row(self.grid.place(number, min(self.header.columns)), cells)

    def _filled(self, row: Row) -> dict[str, Cell]:
        cells = {name: row.cells[name] for name in self.header.names}
        return {name: cell for name, cell in cells.items() if cell.text and not cell.spilled}

    def _is_lone(self, row: Row) -> bool:
        filled = self._filled(row)
        own = [name for name, cell in filled.items() if not cell.merged]
        is_blank_template = all(means_none(cell.text) for cell in filled.values())
        return (
            len(filled) == 1
            or is_blank_template
            or (len(own) == 1 and own[0] not in self.table.named_by)
        )

    def _is_figure(self, row: Row) -> bool:
        (name, cell), *others = self._filled(row).items()
        is_number = isinstance(self.table.by_name[name].kind, Whole)
        return is_number and not others and whole_number(cell.text) is not None

    def _judge_title(self, line: Line) -> None:
        first = line[min(line)]
        is_totals = any(totals.is_totals_label(cell.text) for cell in line.values())
        if reads_as_card(self.header, line, self.table) and not is_totals:
            cause = say("This row looks like a card, but it is above the header.")
            self.diagnostics.errors.append(first.fault(cause, say("Move it below, or delete it.")))
            return
        self._skip(first, say("This row is above the header."))
        figures = [cell for cell in line.values() if marks.is_typed_figure(cell)]
        is_remark = is_totals or any(
            marks.heads_notes(cell.text) or STATISTIC.search(key(cell.text))
            for cell in line.values()
        )
        numbers_columns = len(figures) > 2 and marks.counts_up(figures)
        if figures and len(line) > 1 and not (is_remark or numbers_columns):
            cause = say("This row holds values, but is above the header, so it is not played.")
            advice = say("If that is meant, start it with #.")
            self.diagnostics.warnings.append(first.fault(cause, advice))

    def _judge_label(self, row: Row, following: list[Row], id_shapes: set[str]) -> None:
        """A lone cell heads a group, unless it looks like the start or the rest of a card."""
        filled = self._filled(row)
        name, cell = min(filled.items(), key=lambda pair: (pair[1].merged, pair[1].place))
        column = self.table.by_name[name]
        is_id = name == "id" and _shape(cell.text) in id_shapes and _shape(cell.text) != cell.text
        is_wording = name == "text" or isinstance(column.kind, Script)
        is_effect = is_wording and (cell.place != row.place or column.can_read(cell))
        among = (self.fields[at] for at in self.others if at < max(self.header.columns))
        is_rest = any(other.merged for other in filled.values()) or any(
            row.text(other) not in ("", "0", cell.text) for other in among
        )
        is_harmless = means_none(cell.text) or totals.is_totals_label(cell.text)
        if (is_id or is_effect or is_rest) and not is_harmless:
            self._unsure(cell)
            return
        self._skip(cell, say("This row has one filled cell, so it is taken for a heading."))
        if name in self.table.named_by and cell.place != row.place and not is_harmless:
            cause = say("This row has a name and nothing else, so it was skipped.")
            self.diagnostics.warnings.append(cell.fault(cause, say("If it is a card, fill it in.")))
        for card in following:
            self._check_heading_is_not_a_value(cell, card)

    def _check_heading_is_not_a_value(self, heading: Cell, card: Row) -> None:
        for column in self.table.columns:
            is_left_blank = column.kind.choices("en") and not card.text(column.name)
            if is_left_blank and column.can_read(heading) and column.read(heading) != column.blank:
                cause = say("A heading does not apply to the cards under it.")
                advice = say('Write it in the "{name}" column of each.', name=column.title())
                self.diagnostics.warnings.append(heading.fault(cause, advice))

    def _is_card(self, row: Row, everything: totals.ColumnSums, section: totals.ColumnSums) -> bool:
        verdict = totals.judge(row, everything, section)
        first = next(cell for cell in row.cells.values() if cell.text)
        if verdict == "totals":
            self._skip(first, say("This row is taken for totals."))
        elif verdict == "unsure":
            self._unsure(first)
        return verdict == "card"

    def _check_not_a_sum(self, row: Row, section: totals.ColumnSums) -> None:
        """Totals may have a label that is not known here."""
        sums = sum(map(bool, totals.figures(row, self.table).values()))
        if section.cards > 2 and sums > 2 and section.is_summed_up_by(row):
            cause = say("This row is read as a card, but its numbers are the sums of those above.")
            advice = say('If it is totals, call it "total".')
            self.diagnostics.warnings.append(Fault(row.place, cause, advice))

    def _unsure(self, cell: Cell) -> None:
        cause = say("This row might be a card or might not.")
        advice = say("Give it an id, a name and its values, or delete it.")
        self.diagnostics.errors.append(cell.fault(cause, advice))

    def _skip(self, cell: Cell, cause: str) -> None:
        self.diagnostics.skipped.append(cell.fault(cause))

    def report_other_columns(self, rows: dict[int, Row], game: GameSchema[Any]) -> None:
        used = {name for row in rows.values() for name in numbers_used(row, self.table)}
        lines = [self.grid.lines[number] for number in rows] + self.beside
        unread = UnreadColumns(lines, self.header, self.table, game, self.diagnostics)
        for at in self.others:
            if self.fields[at] not in (*used, marks.LEAVE_OUT.name):
                unread.report(at)
        last = self.header.rows[-1]
        unread.report_unheaded([line for row, line in self.grid.lines.items() if row > last])


def _shape(identifier: str) -> str:
    """`m07` and `m13` have one shape."""
    return re.sub(r"\d+", "#", identifier)
