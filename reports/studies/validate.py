"""Did you read my cards correctly? Errors, counts, what was skipped, and effects in plain words."""

from __future__ import annotations

from dataclasses import asdict, field, fields
from typing import TYPE_CHECKING, Any

from cards.errors import Fault, InputError
from cards.games import schema_of
from cards.loading import Source, read_pack
from cards.pack import AnyPack
from cards.reviewing import ReadBack, review_of
from cards.translation import say
from reports.render.blocks import Block, Finding, Note, Table, Tone, lines
from reports.render.charts import BLUE, INK, add_key, chart, name_rows
from reports.result import Result, stand_in_blocks
from reports.session import Session, command
from reports.shell import Status, fault_as_json
from simulator.runs.manifest import about_pack

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


@command(without=("strategy", "save", "out", "scheduler"))
def validate(session: Session, pack: Source = "akb") -> Validated:
    """List every fault in a pack, and show how it was read. Faults are returned, not raised."""
    reading = read_pack(session.source(pack), session.edits, encoding=session.encoding)
    cards, found, players = reading.pack, reading.diagnostics, session.players
    if cards is None:
        return Validated(errors=found.errors, warnings=found.warnings, skipped=found.skipped)
    review = review_of(cards)
    if isinstance(players, bool) or players not in (None, *review.player_counts):
        fewest, *_, most = review.player_counts
        cause = say("This game is for {fewest} to {most} players.", fewest=fewest, most=most)
        raise InputError(Fault("--players", cause, found=str(players)))
    warnings = found.warnings + review.warnings_about(cards, reading.draft)
    warnings += review.shortages(cards, players)
    return Validated(
        pack=cards,
        errors=[],
        warnings=warnings,
        skipped=found.skipped,
        counts={table.name: cards.copies_in_box(table.name) for table in schema_of(cards).tables},
        effects=list(review.read_backs(cards)),
    )


class Validated(Result):
    """With any error there is no pack, and so there are no counts and no effects."""

    pack: AnyPack | None = None
    errors: list[Fault]
    warnings: list[Fault]
    skipped: list[Fault]
    counts: dict[str, int] = field(default_factory=dict)
    effects: list[ReadBack] = field(default_factory=list)

    @property
    def exit_status(self) -> Status:
        return Status.BAD_INPUT if self.errors else Status.DONE

    @property
    def table(self) -> pd.DataFrame:
        """A row for each effect and skill."""
        import pandas as pd

        columns = [each.name for each in fields(ReadBack)]
        return pd.DataFrame([asdict(effect) for effect in self.effects], columns=columns)

    def to_dict(self) -> dict[str, Any]:
        faults = {"errors": self.errors, "warnings": self.warnings, "skipped": self.skipped}
        return {
            "pack": self.pack and about_pack(self.pack),
            "counts": self.counts,
            **{kind: [fault_as_json(fault) for fault in each] for kind, each in faults.items()},
            "effects": [asdict(effect) for effect in self.effects],
        }

    def body(self) -> list[Block]:
        """What matters most comes last, where it stays on the screen."""
        blocks: list[Block] = [_effects_table(self.effects)] if self.effects else []
        if self.pack:
            table = Table([say("Deck"), say("Cards read"), say("In the rulebook")])
            for title, read, printed in _deck_sizes(self.pack):
                table.add(title, str(read), str(printed))
            blocks.append(table)
        kinds: list[tuple[str, list[Fault], Tone]] = [
            (say("Skipped"), self.skipped, "plain"),
            (say("Warnings"), self.warnings, "caution"),
            (say("Errors"), self.errors, "bad"),
        ]
        blocks += (Note(lines(*map(str, each)), title, tone) for title, each, tone in kinds if each)
        if self.pack is None:
            verdict = say("The pack cannot be played yet. Errors: {count}.", count=len(self.errors))
            return [*blocks, Finding(verdict, tone="bad")]
        verdict = say("The pack can be played. Warnings: {count}.", count=len(self.warnings))
        return [*blocks, *stand_in_blocks(self.pack), Finding(verdict, tone="good")]

    def plot(self, ax: Axes | None = None) -> Axes:
        """The decks' sizes. A pack with errors has none, and raises them."""
        if self.pack is None:
            raise InputError(*self.errors)
        with self.speaking(), chart(ax, self.pack, about=str) as ax:
            titles, read, printed = zip(*_deck_sizes(self.pack), strict=True)
            bars = ax.barh(range(len(titles)), read, 0.6, color=BLUE)
            (marks,) = ax.plot(printed, range(len(titles)), "D", color=INK)
            name_rows(ax, titles, least_height=20)
            add_key(ax, [(bars[0], say("Cards read")), (marks, say("In the rulebook"))])
            ax.set_title(say("Cards in each deck"))
        return ax


def _deck_sizes(pack: AnyPack) -> list[tuple[str, int, int]]:
    """Each deck's title, the cards that were read, and the rulebook's count."""
    printed = review_of(pack).rulebook_counts
    return [
        (deck.title(), pack.copies_in_box(deck.name), printed[deck])
        for deck in schema_of(pack).tables
    ]


def _effects_table(effects: list[ReadBack]) -> Table:
    title = say("Effects and skills, as they were read")
    table = Table([say("Card"), say("What it does")], left=2, title=title, ruled=True)
    for effect in effects:
        printed = effect.text and say("Printed: {text}", text=effect.text)
        table.add(lines(effect.name, effect.card), lines(effect.meaning, printed))
    return table
