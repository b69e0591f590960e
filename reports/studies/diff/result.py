"""A comparison of two packs, as JSON, a table, plain words and a chart."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from cards.messages import phrase, say
from cards.pack import AnyPack
from reports.pages.parts import Chart
from reports.result import pack_title
from reports.statistics import Estimate
from reports.studies.cells import ChangedCell, cells_table, path_of, title_of
from reports.studies.diff.causes import Cause
from reports.studies.diff.parting import Parting
from reports.studies.fairness import fairness_table
from reports.studies.glossaries import FIRST_SEAT
from reports.studies.study import Study
from reports.studies.tallies import Change, Score
from reports.terminal import plain_table
from reports.terms import Glossary
from reports.wording import (
    change_in_figures,
    direction_in_words,
    mean_in_words,
    points_in_words,
    rate_in_words,
    turns_in_words,
)
from simulator.saved.manifest import about_pack

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False, eq=False)
class Diff(Study):
    """`pack` is the new one."""

    TITLE: ClassVar[str] = phrase("What the edits do")
    FOR_SEVERAL: ClassVar[Glossary] = FIRST_SEAT

    old_pack: AnyPack
    _cells: Sequence[ChangedCell]
    _scores: tuple[Score, Score]
    _whole: Change
    _causes: Sequence[Cause]
    _parting: Parting | None

    @property
    def changes(self) -> list[dict[str, Any]]:
        return [cell.to_dict() for cell in self._cells]

    @property
    def old(self) -> dict[str, Any]:
        return self._scores[0].to_dict()

    @property
    def new(self) -> dict[str, Any]:
        return self._scores[1].to_dict()

    @property
    def win_rate_change(self) -> Estimate:
        return self._whole.win_rate

    @property
    def mean_turn_change(self) -> Estimate:
        return self._whole.mean_turn

    @property
    def first_seat_advantage_change(self) -> Estimate | None:
        return self._whole.advantage if self.terms.several else None

    @property
    def flipped(self) -> int:
        return self._whole.flipped

    @property
    def gained(self) -> int:
        return self._whole.gained

    @property
    def lost(self) -> int:
        return self._whole.lost

    @property
    def causes(self) -> list[dict[str, Any]]:
        return [cause.to_dict() for cause in self._causes]

    @property
    def example(self) -> dict[str, Any] | None:
        return self._parting._asdict() if self._parting else None

    @property
    def table(self) -> pd.DataFrame:
        """A row for all the edits together, and one for each."""
        whole = {"path": "*", "cells": sum(len(cause.differences) for cause in self._causes)}
        whole |= {"alone": self._whole.to_dict(), "significant": bool(self.win_rate_change.sign)}
        rows = [{k: v for k, v in row.items() if v is not None} for row in (whole, *self.causes)]
        return self.frame(rows, "path")

    def findings(self) -> dict[str, Any]:
        names = ("gained", "lost", "old", "new", "changes", "causes", "example")
        found = {"old_pack": about_pack(self.old_pack), **self._whole.to_dict()}
        return found | {name: getattr(self, name) for name in names}

    def body(self) -> list[RenderableType]:
        against = Text(say("Compared with: {pack}", pack=pack_title(self.old_pack)))
        cells = cells_table(self._cells) if self._cells else Text(say("No cell differs."))
        blocks: list[RenderableType] = [against, cells, self._verdict(), self._figures()]
        before, after = self._scores
        blocks += fairness_table(
            "", [(say("Before"), before, None), (say("After"), after, self._whole)]
        )
        if len(self._causes) > 1:
            blocks += self._blame()
        if self._parting:
            blocks.append(_parting_in_words(self._parting))
        return blocks

    def sketch(self, ax: Axes) -> None:
        from reports.studies.plots import Ranked, ranked_intervals

        rows = [Ranked(say("All edits together"), self.win_rate_change)]
        for cause in self._causes if len(self._causes) > 1 else ():
            if cause.alone:
                change, edit = cause.alone.win_rate, cause.differences
                sign = change.sign * cause.significant
                rows.append(Ranked(title_of(edit), change, path_of(edit), sign))
        ranked_intervals(ax, rows)
        ax.set_title(say("What the edits do, together and alone"))

    def charts(self) -> list[Chart]:
        caption = say("The new pack minus the old, on the same deals.")
        return [Chart("edits", self.plot, caption)]

    def _verdict(self) -> Text:
        verdict = {
            1: say("The new pack is won more often."),
            -1: say("The new pack is won less often."),
            0: say("Can't tell whether the win rate has changed."),
        }[self.win_rate_change.sign]
        if self._whole.is_nil:
            verdict = say("Every game ended as before, and on the same turn.")
        flips = say(
            "Games flipped: {flipped} of {games}. Now won: {gained}. Now lost: {lost}.",
            **{name: f"{getattr(self, name):,}" for name in ("flipped", "games", "gained", "lost")},
        )
        return Text.assemble((verdict, "bold"), f"\n{flips}")

    def _figures(self) -> Table:
        table = plain_table("", say("Before"), say("After"), say("Change"))
        rates = (rate_in_words(score.win_rate) for score in self._scores)
        turns = (mean_in_words(score.mean_turn) for score in self._scores)
        table.add_row(say("Win rate"), *rates, points_in_words(self.win_rate_change))
        table.add_row(say("Finishing turn"), *turns, turns_in_words(self.mean_turn_change))
        return table

    def _blame(self) -> list[RenderableType]:
        table = plain_table(say("Edit"), say("Alone"), say("With the other edits"), "")
        for cause in self._causes:
            figures = (
                change_in_figures(change.win_rate, 100) if change else say("cannot be played")
                for change in (cause.alone, cause.with_others)
            )
            table.add_row(title_of(cause.differences), *figures, _meaning(cause))
        note = say(
            "These are changes of the win rate, in points. Alone: the old pack with only this "
            "edit. With the other edits: the new pack, against the new pack without it. Where the "
            "two differ, the edits act on each other."
        )
        return [table, Text(note)]


def _meaning(cause: Cause) -> str:
    if cause.changes and all(change.is_nil for change in cause.changes):
        return say("no game changed")
    signs = {change.win_rate.sign * cause.significant for change in cause.changes} - {0}
    return say("either way") if len(signs) > 1 else direction_in_words(sum(signs))


def _parting_in_words(parting: Parting) -> Group:
    heading = say("Game {game} is one that flipped. Its versions part here:", game=parting.game)
    table = plain_table(say("Before"), say("After"), left=2)
    table.add_row(*("\n".join(map(str.strip, lines)) for lines in (parting.old, parting.new)))
    table.add_row("...", "...")
    table.add_row(parting.old_ending, parting.new_ending)
    return Group(Text(heading, "bold"), Text("\n".join(parting.before) + "\n"), table)
