"""From a grid to rows of cards, listing whatever else it holds."""

import re
from typing import Any

from cards import limits
from cards.faults import Fault
from cards.messages import phrase, say
from cards.tables import totals
from cards.tables.columns import report_unread_column, settle_columns
from cards.tables.findings import Findings
from cards.tables.grid import Cell, Grid, Line
from cards.tables.headers import Header, reads_as_card, repeats_header
from cards.tables.kinds import Whole, means_none, whole_number
from cards.tables.schema import RULES, Game, Row, Table, number_field
from cards.tables.script_kinds import Script
from cards.tables.values import numbers_used

_HEADED_TWICE = phrase("Two columns have this header, and their values differ.")


def read_rows(
    grid: Grid, header: Header, table: Table, game: Game[Any], findings: Findings
) -> list[Row]:
    settle_columns(header, grid, table, findings)
    reader = _RowReader(grid, header, table, findings)
    rows = reader.rows()
    reader.report_other_columns(rows, game)
    if len(rows) > limits.CARDS_IN_TABLE:
        cause = say("A table may hold at most {limit} cards.", limit=limits.CARDS_IN_TABLE)
        findings.errors.append(Fault(rows[limits.CARDS_IN_TABLE].place, cause))
        return []
    return rows


class _RowReader:
    def __init__(self, grid: Grid, header: Header, table: Table, findings: Findings) -> None:
        self.grid, self.header, self.table, self.findings = grid, header, table, findings
        self.fields = {at: column.name for at, column in header.columns.items()}
        self.others = {at: label for at, label in header.labels.items() if at not in self.fields}
        for at, label in self.others.items():
            self.fields.setdefault(at, number_field(label.text))

    def rows(self) -> list[Row]:
        body = [
            self._row(number, line)
            for number, line in self.grid.lines.items()
            if self._is_in_body(number, line)
        ]
        if self.table is RULES:
            return body
        doubtful = [self._is_lone(row) or totals.might_be_totals(row, self.table) for row in body]
        cards = [row for row, doubt in zip(body, doubtful, strict=True) if not doubt]
        id_shapes = {_shape(card.text("id")) for card in cards}
        everything, section = totals.Tally(self.table, cards), totals.Tally(self.table)
        rows: list[Row] = []
        for at, row in enumerate(body):
            if doubtful[at] and self._is_lone(row) and not self._is_figure(row):
                self._judge_label(row, body[at + 1 : at + 2], id_shapes)
            elif not doubtful[at] or self._is_card(row, everything, section):
                self._check_not_struck(row)
                self._check_not_a_sum(row, section)
                rows.append(row)
                section.add(row)
                continue
            section = totals.Tally(self.table)
        return rows

    def _is_in_body(self, number: int, line: Line) -> bool:
        if number in self.header.rows or all(cell.merged for cell in line.values()):
            return False
        first = line[min(line)]
        if number < self.header.rows[0]:
            self._judge_title(line)
        elif self._overflows(number, line):
            cause = say("This row has more cells than the header.")
            advice = say("Put quotation marks round a cell that holds the separator.")
            self.findings.errors.append(line[max(line)].fault(cause, advice))
        elif repeats_header(self.header, line, self.table):
            self._skip(first, say("This row repeats the header."))
        elif not any(at in line and not line[at].merged for at in self.header.columns):
            self._skip(first, say("This row has nothing in the columns that are read."))
        else:
            return True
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
            self.findings.errors.append(first.fault(cause, say("Move it below, or delete it.")))
        else:
            self._skip(first, say("This row is above the header."))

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
        is_innocent = means_none(cell.text) or totals.is_totals_label(cell.text)
        if (is_id or is_effect or is_rest) and not is_innocent:
            self._unsure(cell)
            return
        self._skip(cell, say("This row has one filled cell, so it is taken for a heading."))
        if name in self.table.named_by and cell.place != row.place and not is_innocent:
            cause = say("This row has a name and nothing else, so it was skipped.")
            self.findings.warnings.append(cell.fault(cause, say("If it is a card, fill it in.")))
        for card in following:
            self._check_heading_is_not_a_value(cell, card)

    def _check_heading_is_not_a_value(self, heading: Cell, card: Row) -> None:
        for column in self.table.columns:
            is_left_blank = column.kind.choices("en") and not card.text(column.name)
            if is_left_blank and column.can_read(heading) and column.read(heading) != column.blank:
                cause = say("A heading does not apply to the cards under it.")
                advice = say('Write it in the "{name}" column of each.', name=column.title())
                self.findings.warnings.append(heading.fault(cause, advice))

    def _is_card(self, row: Row, everything: totals.Tally, section: totals.Tally) -> bool:
        verdict = totals.judge(row, everything, section)
        first = next(cell for cell in row.cells.values() if cell.text)
        if verdict == "totals":
            self._skip(first, say("This row is taken for totals."))
        elif verdict == "unsure":
            self._unsure(first)
        return verdict == "card"

    def _check_not_a_sum(self, row: Row, section: totals.Tally) -> None:
        """Totals may have a label that is not known here."""
        sums = sum(map(bool, totals.figures(row, self.table).values()))
        if section.cards > 2 and sums > 2 and section.is_summed_up_by(row):
            cause = say("This row is read as a card, but its numbers are the sums of those above.")
            advice = say('If it is totals, call it "total".')
            self.findings.warnings.append(Fault(row.place, cause, advice))

    def _check_not_struck(self, row: Row) -> None:
        for cell in self._filled(row).values():
            if cell.struck and cell is not row.cells.get("note"):
                cause = say("This is struck through, so it might count or might not.")
                advice = say("Delete it, or take the line off.")
                self.findings.errors.append(cell.fault(cause, advice))
                return

    def _unsure(self, cell: Cell) -> None:
        cause = say("This row might be a card or might not.")
        advice = say("Give it an id, a name and its values, or delete it.")
        self.findings.errors.append(cell.fault(cause, advice))

    def _skip(self, cell: Cell, cause: str) -> None:
        self.findings.skipped.append(cell.fault(cause))

    def report_other_columns(self, rows: list[Row], game: Game[Any]) -> None:
        used = {name for row in rows for name in numbers_used(row, self.table)}
        for at, label in self.others.items():
            if self.fields[at] not in used:
                cells = [row.cell(self.fields[at]) for row in rows if row.text(self.fields[at])]
                report_unread_column(label, cells, self.header, self.table, game, self.findings)
        unheaded: dict[int, Cell] = {}
        for number, line in self.grid.lines.items():
            if number > self.header.rows[-1]:
                unheaded = {at: line[at] for at in line if at not in self.fields} | unheaded
        for at, cell in sorted(unheaded.items()):
            fault = cell.fault(say("This column has no header, so it is not read."))
            is_inside = min(self.header.columns) < at < max(self.header.columns)
            (self.findings.warnings if is_inside else self.findings.skipped).append(fault)


def _shape(identifier: str) -> str:
    """`m07` and `m13` have one shape."""
    return re.sub(r"\d+", "#", identifier)
