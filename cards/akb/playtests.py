"""A sheet of real games' results, read with the tolerance of a pack's tables."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from cards import limits
from cards.akb.calendar import Turn
from cards.akb.rules import Rules
from cards.errors import Diagnostics, Fault, InputError
from cards.tables import marks
from cards.tables.columns import probably_meant, settle_columns
from cards.tables.csv_files import check_encoding
from cards.tables.files import CSV_ENDINGS, WORKBOOK_ENDINGS, sheet_in, sheets_at
from cards.tables.grid import Cell, Grid, Line, Sheet
from cards.tables.headers import Header, find_header, is_on_its_side, repeats_header
from cards.tables.kinds import YES_OR_NO, Choice, UnreadableError, Whole, means_none
from cards.tables.schema import Column, Table
from cards.tables.text import key
from cards.tables.totals import is_totals_label
from cards.tables.values import fault_at
from cards.translation import say


class Playtest(NamedTuple):
    won: bool
    turns: int
    final_influence: int | None


_YES, _NO = ([word for word in YES_OR_NO.spellings[one] if word != "x"] for one in (True, False))
_RESULTS = Choice(
    {
        True: (
            *("won", "胜", "win", "w", "victory", "success", "胜利", "获胜", "赢", "赢了"),
            *("勝", "勝利", "獲勝", "贏", "贏了", "成功", "通关", *_YES),
        ),
        False: (
            *("lost", "负", "loss", "lose", "l", "defeat", "fail", "failed", "败", "失败", "输"),
            *("輸", "输了", "輸了", "負", "未通关", "draw", "tie", "平", "平局"),
            *(word for word in _NO if word != "none"),  # a dash is a game with no result
        ),
    }
)
WON = Column(
    "won",
    "胜负",
    _RESULTS,
    aliases=(
        *("won?", "win", "win?", "result", "outcome", "win/loss", "won/lost", "w/l", "勝負"),
        *("结果", "输赢", "輸贏", "胜/负", "是否获胜", "是否胜利", "获胜", "胜利", "是否通关"),
    ),
)
TURNS = Column(
    "turns",
    "回合数",
    Turn(),
    aliases=("turn", "rounds", "last turn", "final turn", "回合", "结束回合", "总回合数", "轮数"),
)
INFLUENCE = Column(
    "final_influence",
    "最终影响力",
    Whole(-limits.VALUE, limits.VALUE),
    blank=None,
    aliases=("influence", "score", "final score", "影响力", "得分", "分数", "最终得分"),
)
PLAYTESTS = Table(
    "playtests",
    "试玩记录",
    aliases=("playtest", "试玩", "試玩", "試玩記錄", "测试记录", "对局记录"),
    columns=(WON, TURNS, INFLUENCE),
    named_by=(WON.name,),
)
_RATE_LABELS = ("winrate", "胜率")


def read_playtests(
    path: Path, rules: Rules, players: int, encoding: str | None = None
) -> tuple[list[Playtest], list[Fault]]:
    """With the warnings. Raises InputError with every error."""
    grid, header = _table_at(path, encoding)
    reader = _Reader(grid, header, rules, players)
    games = list(reader.games())
    if reader.diagnostics.errors:
        raise InputError(*reader.diagnostics.errors)
    if not games:
        raise InputError(Fault(grid.name, say("It has a header, but no games.")))
    return games, [*grid.warnings, *reader.diagnostics.warnings]


def _sheets_at(path: Path, encoding: str | None) -> list[Sheet]:
    if encoding is not None:
        check_encoding(encoding)
    if path.is_dir() or path.suffix.lower() in WORKBOOK_ENDINGS:
        return sheets_at(path, PLAYTESTS.by_key, encoding)
    if path.suffix.lower() in (*CSV_ENDINGS, ".txt"):
        return [sheet_in(path, PLAYTESTS.by_key, encoding)]
    cause = say(
        "Playtests are read from an .xlsx workbook, a CSV file or a folder of played games."
    )
    advice = say("Open it in Excel or WPS and save it as .xlsx, with no password.")
    raise InputError(Fault(str(path), cause, advice))


def _table_at(path: Path, encoding: str | None) -> tuple[Grid, Header]:
    """The sheet that is named for playtests, or else the only one with their columns."""
    sheets = [one for one in _sheets_at(path, encoding) if not marks.is_left_out(one.title)]
    titled = [one for one in sheets if key(one.title) in map(key, PLAYTESTS.spellings)]
    found = []
    for sheet in titled or sheets:
        grid = sheet.read()
        if is_on_its_side(grid, header := find_header(grid, PLAYTESTS), PLAYTESTS):
            grid = grid.transposed()
            header = find_header(grid, PLAYTESTS)
        if header:
            found.append((grid, header))
    if not found:
        names = ", ".join(column.title() for column in PLAYTESTS.columns)
        advice = say("Add a row that names the columns: {names}.", names=names)
        raise InputError(Fault(str(path), say("No table of playtests was found."), advice))
    if len(found) > 1:
        cause = say("{other} also holds playtests.", other=found[0][0].name)
        advice = say("Put the games in one sheet, or start the other's name with #.")
        raise InputError(Fault(found[1][0].name, cause, advice))
    return found[0]


class _Reader:
    def __init__(self, grid: Grid, header: Header, rules: Rules, players: int) -> None:
        self.grid, self.header, self.rules, self.is_solo = grid, header, rules, players == 1
        self.diagnostics = Diagnostics()
        settle_columns(header, grid, PLAYTESTS, self.diagnostics)
        self.columns = dict(header.columns)
        for at, label in header.labels.items():
            if marks.LEAVE_OUT.is_properly(label.text):
                self.columns[at] = marks.LEAVE_OUT
            elif at not in header.columns and (meant := probably_meant(label.text, PLAYTESTS)):
                self._report_misspelling(label, *meant)

    def games(self) -> Iterator[Playtest]:
        if self.diagnostics.errors:
            return
        for number, line in self.grid.lines.items():
            cells = self._cells(number, line)
            if number <= self.header.rows[-1]:
                if WON.can_read(cells[WON]) and TURNS.can_read(cells[TURNS]):
                    self._warn(
                        cells[WON], say("This row is above the header."), say("It is left out.")
                    )
            elif self._is_a_game(line, cells) and (game := self._game(cells)):
                if number in self.grid.hidden:
                    self._warn(cells[WON], say("This row is hidden, but it is counted."))
                yield game

    def _report_misspelling(self, label: Cell, spelling: str, column: Column) -> None:
        if column.name not in self.header.names:
            advice = say('Did you mean "{name}"? If not, start its header with #.', name=spelling)
            faults = self.diagnostics.warnings if column is INFLUENCE else self.diagnostics.errors
            faults.append(label.fault(say("This is close to the name of a column."), advice))

    def _cells(self, number: int, line: Line) -> dict[Column, Cell]:
        cells = dict.fromkeys((INFLUENCE, marks.LEAVE_OUT), Cell("", ""))
        for at, column in self.columns.items():
            cell = line.get(at) or Cell("", self.grid.place(number, at))
            text = "" if means_none(cell.text) else cell.text
            cells[column] = cell._replace(text=text, header=self.header.labels[at].text)
        return cells

    def _is_a_game(self, line: Line, cells: dict[Column, Cell]) -> bool:
        """Not a row numbered ahead of use, a header again, a row of totals or a heading."""
        first, read = line[min(line)], (cells[column] for column in PLAYTESTS.columns)
        filled = [cell.place for cell in read if (cell.text or cell.problem) and not cell.spilled]
        if not filled or repeats_header(self.header, line, PLAYTESTS):
            return False
        if is_totals_label(first.text) or key(first.text) in _RATE_LABELS:
            return self._is_game_despite(first, cells)
        is_alone = filled == [first.place] and sum(not one.spilled for one in line.values()) == 1
        if is_alone and not any(column.can_read(cells[column]) for column in (WON, TURNS)):
            self._warn(first, say("This row has one filled cell, so it is taken for a heading."))
            return False
        return not self._read(marks.LEAVE_OUT, cells)

    def _is_game_despite(self, label: Cell, cells: dict[Column, Cell]) -> bool:
        """A player may be called Max. A sum of results is a number, and never a word."""
        won, turns = cells[WON], cells[TURNS]
        if not WON.can_read(won):
            return False
        if won.text.isdigit():
            if TURNS.can_read(turns) and TURNS.read(turns) > self.rules.turns:
                return False
            advice = say("If it holds totals, delete it.")
            self._warn(label, say("This row is counted as a game."), advice)
        return not self._read(marks.LEAVE_OUT, cells)

    def _game(self, cells: dict[Column, Cell]) -> Playtest | None:
        errors, last = len(self.diagnostics.errors), self.rules.turns
        won, influence = self._read(WON, cells), self._read(INFLUENCE, cells)
        ran_out = self.is_solo and not won and not (cells[TURNS].text or cells[TURNS].problem)
        turns = last if ran_out else self._read(TURNS, cells)
        if len(self.diagnostics.errors) > errors:
            return None
        if turns > last:
            cause = say("The pack's game ends with turn {turn}.", turn=last)
            advice = say("Correct it, or give the pack that the table played.")
            self.diagnostics.errors.append(cells[TURNS].fault(cause, advice))
        elif self.is_solo and not won and turns < last:
            cause = say("A solo game is lost only when turn {turn} ends.", turn=last)
            self._warn(cells[TURNS], cause, say("It counts as a loss that was given up early."))
            return Playtest(False, last, None)
        elif self.is_solo and influence is not None and won != (influence >= self.rules.target):
            cause = say(
                "The result disagrees with the target of {target}.", target=self.rules.target
            )
            self._warn(cells[INFLUENCE], cause, say("The result counts as it is written."))
        return Playtest(won, turns, influence)

    def _read(self, column: Column, cells: dict[Column, Cell]) -> Any:
        cell = cells[column]
        try:
            if cell.struck:
                cause = say("This is struck through, so it might count or might not.")
                raise UnreadableError(cause, say("Delete it, or take the line off."))
            return column.read(cell)
        except UnreadableError as error:
            self.diagnostics.errors.append(fault_at(cell, error))
            return None

    def _warn(self, cell: Cell, cause: str, advice: str = "") -> None:
        self.diagnostics.warnings.append(cell.fault(cause, advice))
