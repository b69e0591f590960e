"""A comparison of two packs, as JSON, a table and charts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from rich.console import RenderableType
from rich.text import Text

from cards.messages import phrase, say
from cards.pack import AnyPack
from reports.pages.parts import Chart
from reports.result import pack_title
from reports.statistics import Estimate
from reports.studies.cells import ChangedCell, cells_table, path_of, title_of
from reports.studies.diff import text
from reports.studies.diff.causes import Cause
from reports.studies.diff.parting import Parting
from reports.studies.glossaries import FIRST_SEAT
from reports.studies.study import Study
from reports.studies.tallies import Change, Score
from reports.terms import Glossary
from simulator.runs.manifest import about_pack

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
        whole |= {
            "alone": self._whole.to_dict(),
            "significant": bool(self._whole.judged.mean().sign),
            "mean_turn_significant": bool(self.mean_turn_change.sign),
        }
        rows = [{k: v for k, v in row.items() if v is not None} for row in (whole, *self.causes)]
        return self.frame(rows, "path")

    def findings(self) -> dict[str, Any]:
        names = ("gained", "lost", "old", "new", "changes", "causes", "example")
        found = {"old_pack": about_pack(self.old_pack), **self._whole.to_dict()}
        return found | {name: getattr(self, name) for name in names}

    def body(self) -> list[RenderableType]:
        against = Text(say("Compared with: {pack}", pack=pack_title(self.old_pack)))
        cells = cells_table(self._cells) if self._cells else Text(say("No cell differs."))
        blocks = [against, cells, text.verdict(self._whole, self._scores[1])]
        found = text.figures(self._whole, self._scores)
        if len(self._causes) > 1:
            found += text.blame(self._causes)
            found += text.blame_for_length(self._causes) if self.terms.several else []
        return [*blocks, *found, *([text.parting(self._parting)] if self._parting else [])]

    def sketch(self, ax: Axes) -> None:
        self._sketch(ax, of_turns=False)

    def plot_turns(self, ax: Axes | None = None) -> Axes:
        """What the edits do to the finishing turn."""
        from reports.studies.charts import charted

        return charted(self, ax, lambda ax: self._sketch(ax, of_turns=True))

    def charts(self) -> list[Chart]:
        caption = say("The new pack minus the old, on the same deals.")
        lengths = [Chart("length", self.plot_turns, caption)] if self.terms.several else []
        return [Chart("edits", self.plot, caption), *lengths]

    def _sketch(self, ax: Axes, *, of_turns: bool) -> None:
        from reports.studies.plots import Ranked, ranked_intervals

        def moved(change: Change) -> Estimate:
            return change.mean_turn if of_turns else change.judged.mean()

        rows = [Ranked(say("All edits together"), moved(self._whole))]
        for cause in self._causes if len(self._causes) > 1 else ():
            if cause.alone:
                change, edit = moved(cause.alone), cause.differences
                is_real = cause.mean_turn_significant if of_turns else cause.significant
                rows.append(Ranked(title_of(edit), change, path_of(edit), change.sign * is_real))
        ranked_intervals(ax, rows, of_turns=of_turns)
        ax.set_title(say("What the edits do, together and alone"))
