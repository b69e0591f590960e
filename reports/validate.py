"""Did you read my cards correctly? Faults, counts, what was skipped, and effects in plain words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cards.akb.columns import TABLES
from cards.akb.doubts import RULEBOOK_COUNTS, card_counts, doubts_about
from cards.akb.pack import Pack
from cards.effects.explaining import explain_effect, explain_skill
from cards.faults import Fault
from cards.loading import Source, read_pack
from cards.messages import language, say
from cards.storing import pack_hash
from cards.tables.script_kinds import EFFECT, SKILL

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class ReadBack:
    """One effect or skill, as it was understood."""

    card: str  # such as events.scoop
    name: str
    text: str  # as printed
    effect: str  # in the effect language, written in full
    meaning: str


@dataclass(frozen=True)
class Validation:
    """With any error there is no pack, and so there are no counts and no effects."""

    pack: Pack | None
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
        if self.counts:
            blocks.append(_counts_table(self.counts))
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
    source: Source = "akb", edits: Iterable[str] = (), *, encoding: str | None = None
) -> Validation:
    """Check a pack. Faults are reported in the result, never raised."""
    reading = read_pack(source, edits, encoding=encoding)
    pack, found = reading.pack, reading.findings
    if pack is None:
        return Validation(None, found.errors, found.warnings, found.skipped, {}, [])
    warnings = found.warnings + doubts_about(pack, reading.draft)
    return Validation(pack, [], warnings, found.skipped, card_counts(pack), list(_read_back(pack)))


def _read_back(pack: Pack) -> Iterator[ReadBack]:
    for event in pack.events:
        effect = EFFECT.write(event.effect, language())
        meaning = explain_effect(event.effect, dict(event.numbers))
        yield ReadBack(f"events.{event.id}", event.name, event.text, effect, meaning)
    names = {member.id: member.name for member in pack.members}
    for card in pack.hall_of_fame:
        skill = SKILL.write(card.skill, language())
        meaning = explain_skill(card.skill, dict(card.numbers))
        name = card.name or names[card.member]
        yield ReadBack(f"hall_of_fame.{card.id}", name, card.text, skill, meaning)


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


def _counts_table(counts: dict[str, int]) -> Table:
    table = Table()
    table.add_column(Text(say("Deck")))
    table.add_column(Text(say("Cards read")), justify="right")
    table.add_column(Text(say("In the rulebook")), justify="right")
    for deck in TABLES:
        table.add_row(deck.title(), str(counts[deck.name]), str(RULEBOOK_COUNTS.get(deck, 1)))
    return table
