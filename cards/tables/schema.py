"""How a game describes its tables, and the rows that pass between the readers and the game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from cards import limits
from cards.effects.characters import normal_tag
from cards.errors import Diagnostics
from cards.pack import ModeEdit
from cards.tables.grid import Cell
from cards.tables.kinds import IDENTIFIER, TEXT, Kind, UnreadableError
from cards.tables.script_kinds import Script
from cards.tables.text import key
from cards.translation import Language, language, say

P = TypeVar("P")  # a game's pack
Values = dict[str, Any]  # by column; a number that an effect names is under "$name"
REQUIRED: Any = object()


@dataclass(frozen=True, eq=False)
class Labelled:
    """A table, column or setting, with the names that it goes by."""

    name: str
    chinese: str
    aliases: tuple[str, ...] = field(default=(), kw_only=True)

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, self.chinese, *self.aliases)

    def is_properly(self, typed: str) -> bool:
        """Whether `typed` is its English or Chinese name, and not just an alias."""
        return key(typed) in (key(self.name), key(self.chinese))

    def title(self, chosen: Language | None = None) -> str:
        return self.chinese if (chosen or language()) == "zh" else self.name


@dataclass(frozen=True, eq=False)
class Column(Labelled):
    """A column of a table, or a setting."""

    kind: Kind = TEXT
    blank: Any = REQUIRED  # what a blank cell means
    prose: bool = False  # for people to read; it never changes a game
    meaning: str = ""  # a phrase
    # Format 1 lacks it, so it is stored and hashed only where it differs from a blank.
    sparse: bool = False

    def read(self, cell: Cell) -> Any:
        if cell.problem and not self.prose:
            raise UnreadableError(say(cell.problem), say("Type the value itself."))
        if len(cell.text) > limits.CELL_CHARACTERS:
            limit = limits.CELL_CHARACTERS
            raise UnreadableError(say("A cell may hold at most {limit} characters.", limit=limit))
        if cell.text:
            return self.kind.read(cell.text)
        if self.blank is not REQUIRED:
            return self.blank
        if isinstance(self.kind, Script):
            advice = say('Write what the card does, or "nothing".')
        elif choices := self.kind.choices(language()):
            advice = say("Choose from: {names}.", names=", ".join(choices))
        else:
            advice = say("Fill it in.")
        raise UnreadableError(say("This cell must not be blank."), advice)

    def can_read(self, cell: Cell) -> bool:
        try:
            self.read(cell)
        except UnreadableError:
            return False
        return True


@dataclass(frozen=True, eq=False)
class Table(Labelled):
    columns: tuple[Column, ...] = ()
    named_by: tuple[str, ...] = ("id", "name")  # a row's id comes from the first that is filled
    sparse: bool = False  # format 1 lacks it, so it is hashed only if it has rows

    @cached_property
    def by_name(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}

    @cached_property
    def by_key(self) -> dict[str, Column]:
        return {key(word): column for column in self.columns for word in column.spellings}

    @cached_property
    def script(self) -> Column | None:
        """The column that holds its effect or skill."""
        return next((column for column in self.columns if isinstance(column.kind, Script)), None)

    @cached_property
    def required(self) -> tuple[Column, ...]:
        return tuple(column for column in self.columns if column.blank is REQUIRED)

    def field_for(self, typed: str) -> str:
        """Where a row keeps what an effect calls `$typed`. `$count` is not `$copies`."""
        column = self.by_key.get(key(typed.removeprefix("$")))
        # Packs that lack a sparse column may use its Chinese name for a number of their own.
        is_free = column and column.sparse and not typed.isascii()
        if column and column.is_properly(typed.removeprefix("$")) and not is_free:
            return column.name
        return number_field(typed)


def number_field(label: str) -> str:
    """The field for a column that is not one of the table's own."""
    return "$" + "_".join(normal_tag(label).lstrip("$").split())


@dataclass
class Row:
    """One card, or one setting, as text."""

    place: str
    cells: dict[str, Cell]  # by column name, or "$name" for other columns

    def cell(self, name: str) -> Cell:
        return self.cells.get(name) or Cell("", self.place, name.removeprefix("$"))

    def text(self, name: str) -> str:
        return self.cells[name].text if name in self.cells else ""


@dataclass
class Draft:
    """A whole pack as text: read, perhaps edited, and not yet checked."""

    settings: dict[str, Cell] = field(default_factory=dict)
    rows: dict[str, list[Row]] = field(default_factory=dict)
    modes: list[Row] = field(default_factory=list)
    mode: str = ""  # the one whose edits have been applied


@dataclass
class Record:
    """A row and the values that could be read from it."""

    row: Row
    values: Values


@dataclass(frozen=True)
class Contents:
    """A checked pack as plain values."""

    settings: Values
    cards: Mapping[str, list[Values]]
    modes: tuple[ModeEdit, ...] = ()
    mode: str = ""


RULES = Table(
    "rules",
    "规则",
    aliases=("rule", "settings", "设置", "规则设置", "参数"),
    named_by=("setting",),
    columns=(
        Column("setting", "设置", aliases=("settings", "key", "设置项", "设定", "参数", "项目")),
        Column("value", "值", aliases=("values", "数值", "取值", "设置值", "参数值")),
        Column("note", "备注", blank="", prose=True, aliases=("notes", "meaning", "说明", "含义")),
    ),
)
MODES = Table(
    "modes",
    "模式",
    aliases=("mode", "游戏模式"),
    named_by=("mode",),
    columns=(
        Column("mode", "模式", IDENTIFIER, aliases=("modes", "name", "名称", "模式名", "难度")),
        Column("edit", "修改", blank="", aliases=("edits", "set", "改动", "编辑", "修改内容")),
        RULES.by_name["note"],
    ),
)


@dataclass(frozen=True, eq=False)
class GameSchema(Generic[P]):
    """A game's tables and settings, and the conversion between them and its pack."""

    settings: tuple[Column, ...]
    tables: tuple[Table, ...]
    # Checks across rows, given the settings that could be read. It may resolve references.
    check: Callable[[Values, Mapping[str, list[Record]], Diagnostics], None]
    assemble: Callable[[Contents], P]
    take_apart: Callable[[P], Contents]
    rulings: tuple[Column, ...]  # the settings for points that the rulebook leaves open
    numbers_to_try: Mapping[str, tuple[int | None, ...]]  # for those that are numbers
    drawn_from: Callable[[P], Iterable[Table]]  # the tables that a game with this pack needs
    has_modes: bool = True

    @cached_property
    def tables_by_key(self) -> dict[str, Table]:
        tables = (RULES, *self.tables, *[MODES] * self.has_modes)
        return {key(word): table for table in tables for word in table.spellings}

    @cached_property
    def settings_by_key(self) -> dict[str, Column]:
        return {key(word): setting for setting in self.settings for word in setting.spellings}
