"""Did you read my cards correctly? Faults, counts, what was skipped, and effects in plain words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cards.akb.pack import Pack
from cards.faults import Fault, InputError
from cards.games import game_of
from cards.loading import Source, read_pack
from cards.messages import say
from cards.pack import AnyPack
from cards.reviewing import ReadBack, review_of
from cards.storing import pack_hash
from reports.akb.thin_decks import has_cards_for_two, shortages_for_two

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Validation:
    """With any error there is no pack, and so there are no counts and no effects."""

    pack: AnyPack | None
    errors: list[Fault]
    warnings: list[Fault]
    skipped: list[Fault]
    counts: dict[str, int]
    effects: list[ReadBack]

    @property
    def table(self) -> pd.DataFrame:
        """A row for each effect and skill."""
        import pandas as pd

        columns = list(ReadBack.__dataclass_fields__)
        return pd.DataFrame([asdict(effect) for effect in self.effects], columns=columns)

    def to_dict(self) -> dict[str, Any]:
        pack = self.pack
        return {
            "pack": pack
            and {"name": pack.name, "hash": pack_hash(pack), "stand_in": pack.stand_in},
            "counts": self.counts,
            "errors": [_fault_as_dict(fault) for fault in self.errors],
            "warnings": [_fault_as_dict(fault) for fault in self.warnings],
            "skipped": [_fault_as_dict(fault) for fault in self.skipped],
            "effects": [asdict(effect) for effect in self.effects],
        }

    def blocks(self) -> list[RenderableType]:
        """For the terminal. What matters most comes last, where it stays on the screen."""
        blocks: list[RenderableType] = []
        if self.effects:
            blocks.append(_effects_table(self.effects))
        if self.pack:
            blocks.append(_counts_table(self.pack, self.counts))
        for title, faults, style in (
            (say("Skipped"), self.skipped, "bold"),
            (say("Warnings"), self.warnings, "bold yellow"),
            (say("Errors"), self.errors, "bold red"),
        ):
            if faults:
                blocks.append(Text.assemble((title, style), *(f"\n{fault}" for fault in faults)))
        return [*blocks, *self._verdict()]

    def _verdict(self) -> Iterator[Text]:
        if self.pack is None:
            verdict = say("The pack cannot be played yet. Errors: {count}.", count=len(self.errors))
            yield Text(verdict, "bold red")
            return
        if self.pack.stand_in:
            notice = say("These cards are an invented stand-in, not those of the printed game.")
            yield Text(notice, "yellow")
        verdict = say("The pack can be played. Warnings: {count}.", count=len(self.warnings))
        yield Text(verdict, "bold green")


def validate_pack(
    source: Source = "akb",
    edits: Iterable[str] = (),
    *,
    encoding: str | None = None,
    players: int | None = None,
) -> Validation:
    """Check a pack. Its faults are reported in the result, never raised."""
    reading = read_pack(source, edits, encoding=encoding)
    pack, found = reading.pack, reading.findings
    if pack is None:
        return Validation(None, found.errors, found.warnings, found.skipped, {}, [])
    review = review_of(pack)
    warnings = found.warnings + review.doubts_about(pack, reading.draft)
    if isinstance(players, bool) or players not in (None, *review.player_counts):
        fewest, *_, most = review.player_counts
        cause = say("This game is for {fewest} to {most} players.", fewest=fewest, most=most)
        raise InputError(Fault("--players", cause, found=str(players)))
    if isinstance(pack, Pack) and (players == 2 or has_cards_for_two(pack)):
        warnings += shortages_for_two(pack)
    counts = {table.name: pack.copies_in_box(table.name) for table in game_of(pack).tables}
    return Validation(pack, [], warnings, found.skipped, counts, list(review.read_backs(pack)))


def _fault_as_dict(fault: Fault) -> dict[str, Any]:
    return asdict(fault) | {"message": str(fault)}


def _effects_table(effects: list[ReadBack]) -> Table:
    table = Table(title=Text(say("Effects and skills, as they were read")), show_lines=True)
    table.add_column(Text(say("Card")), overflow="fold")
    table.add_column(Text(say("What it does")), overflow="fold")
    for effect in effects:
        card = Text("\n").join(filter(None, (Text(effect.name), Text(effect.card, "dim"))))
        printed = say("Printed: {text}", text=effect.text) if effect.text else ""
        meaning = Text("\n").join(filter(None, (Text(effect.meaning), Text(printed, "dim"))))
        table.add_row(card, meaning)
    return table


def _counts_table(pack: AnyPack, counts: dict[str, int]) -> Table:
    table = Table()
    table.add_column(Text(say("Deck")))
    table.add_column(Text(say("Cards read")), justify="right")
    table.add_column(Text(say("In the rulebook")), justify="right")
    printed = review_of(pack).rulebook_counts
    for deck in game_of(pack).tables:
        table.add_row(deck.title(), str(counts[deck.name]), str(printed[deck]))
    return table
