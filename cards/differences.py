"""How two packs differ, cell by cell, and packs that take only some of the differences."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from cards.errors import Fault, InputError
from cards.games import DEFAULT, schema_named
from cards.loading import Source, read_pack
from cards.pack import AnyPack, SomePack
from cards.storing import pack_from_tables, pack_to_tables
from cards.tables.kinds import IDENTIFIER, UnreadableError
from cards.tables.schema import RULES, Column, Draft, Table
from cards.translation import language, say

Cells = dict[str, str]
Rows = dict[str, dict[str, Cells]]  # by table and id; the settings are one row, whose id is ""


@dataclass(frozen=True)
class Difference:
    """One changed cell, or with no `field` a whole card that was added or removed."""

    table: str
    card: str  # its id; "" for a setting
    field: str
    old: str | None  # canonical text. For a whole card its id, or None where it is missing
    new: str | None
    name: str = ""  # the card's
    game: str = DEFAULT

    @property
    def schema(self) -> Table:
        tables = (RULES, *schema_named(self.game).tables)
        return next(table for table in tables if table.name == self.table)

    @property
    def path(self) -> str:
        """As `--set` takes it."""
        card = f'"{self.card}"' if set(self.card) & set(".[=*") else self.card
        return ".".join(filter(None, (self.table, card, self.field)))

    @property
    def column(self) -> Column | None:
        """None for a whole card, or for a number that an effect names."""
        if self.table == RULES.name:
            settings = schema_named(self.game).settings
            return next(setting for setting in settings if setting.name == self.field)
        return self.schema.by_name.get(self.field)

    @property
    def affects_play(self) -> bool:
        return not (self.column and self.column.prose)

    @property
    def table_title(self) -> str:
        return self.schema.title()

    @property
    def field_title(self) -> str:
        return self.column.title() if self.column else self.field

    def in_words(self, text: str) -> str:
        """`old` or `new` as a sheet in the user's language has it."""
        if not text or self.column is None:
            return text
        try:
            return str(self.column.kind.write(self.column.kind.read(text), language()))
        except UnreadableError:
            return text


def differences(old: AnyPack, new: AnyPack) -> list[Difference]:
    """Cards are matched by id, so a card with a new id is one removed and one added."""
    if old.game != new.game:
        cause = say("One pack is for {old} and the other for {new}.", old=old.game, new=new.game)
        raise InputError(Fault("PACK", cause, say("Give two packs of one game.")))
    before, after = _rows_of(old), _rows_of(new)
    return [
        replace(difference, game=old.game)
        for table in before
        for card in sorted({*before[table], *after[table]})
        for difference in _of_row(table, card, before[table].get(card), after[table].get(card))
    ]


def _of_row(table: str, card: str, old: Cells | None, new: Cells | None) -> Iterator[Difference]:
    name = (new or old or {}).get("name", "") if card else ""
    if old is None or new is None:
        yield Difference(table, card, "", card if old else None, card if new else None, name)
        return
    for field in old | new:
        if old.get(field, "") != new.get(field, ""):
            yield Difference(table, card, field, old.get(field, ""), new.get(field, ""), name)


def partly_changed(old: SomePack, new: SomePack, chosen: Iterable[Difference]) -> SomePack:
    """`old`, with only some of its differences from `new`.

    Raises InputError if they need others, as a card needs the level at which it enters.
    """
    rows, after = _rows_of(old), _rows_of(new)
    for difference in chosen:
        table, card = rows[difference.table], difference.card
        if difference.new is None:
            del table[card]
        elif difference.old is None:
            table[card] = after[difference.table][card]
        else:
            table[card][difference.field] = difference.new
    settings = [{"setting": name, "value": text} for name, text in rows.pop(RULES.name)[""].items()]
    cards = {table: list(by_id.values()) for table, by_id in rows.items()}
    between: SomePack = pack_from_tables({RULES.name: settings, **cards})
    return between


def _rows_of(pack: AnyPack) -> Rows:
    tables = pack_to_tables(pack)
    settings = {row["setting"]: row["value"] for row in tables.pop(RULES.name)}
    cards = {table: {row["id"]: row for row in rows} for table, rows in tables.items()}
    return {RULES.name: {"": settings}, **cards}


class Places:
    """Where a pack's cells stand in the designer's own files, as in 外务!F12."""

    def __init__(self, source: Source | None = None, encoding: str | None = None) -> None:
        in_files = source is not None and not isinstance(source, AnyPack)
        self._draft = read_pack(source, encoding=encoding).draft if source and in_files else Draft()

    def of(self, difference: Difference) -> str | None:
        """None where the files have no such cell, as for a setting left at its default."""
        if difference.table == RULES.name:
            cell = self._draft.settings.get(difference.field)
            return cell.place if cell else None
        for row in self._draft.rows.get(difference.table, ()):
            if IDENTIFIER.read(row.text("id")) == difference.card:
                if not difference.field:
                    return row.place
                cell = row.cells.get(difference.schema.field_for(difference.field))
                return cell.place if cell else None
        return None
