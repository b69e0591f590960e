"""A tuning's advice, as JSON, a table, plain words, a chart and an edited copy."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cards.faults import Fault, InputError
from cards.messages import phrase, say
from cards.pack import AnyPack
from cards.writing import write_pack
from reports.pages.parts import Chart
from reports.shell import quoted
from reports.statistics import Estimate
from reports.studies.cells import ChangedCell, cells_table
from reports.studies.fairness import SeatFigures, fairness_table
from reports.studies.glossaries import FIRST_SEAT
from reports.studies.study import Study
from reports.studies.tallies import Score
from reports.studies.targets import TITLES, band_in_words, level_in_words
from reports.studies.tune.trials import Reading, Trial
from reports.terminal import plain_table
from reports.terms import Glossary

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class Effort(NamedTuple):
    tried: int
    possible: int
    complete: bool  # no cheaper plan was passed over


def is_copy(file: Path) -> bool:
    """Whether `--out` names an edited copy of the pack: a workbook, or a folder."""
    return file.suffix.lower() in (".xlsx", "")


@dataclass(frozen=True, repr=False, eq=False)
class Tuning(Study, SeatFigures):
    """`pack` is the pack as it was, and `tuned_pack` has the `edits` made."""

    TITLE: ClassVar[str] = phrase("Tuning to the targets")
    FOR_SEVERAL: ClassVar[Glossary] = FIRST_SEAT

    _before: Trial
    _best: Trial
    _cells: Sequence[ChangedCell]
    _effort: Effort

    @property
    def verdict(self) -> Literal["reached", "inconclusive", "unreached"]:
        if self._best.is_inside:
            return "reached"
        return "unreached" if self._best.is_outside else "inconclusive"

    @property
    def edits(self) -> list[str]:
        return [step.edit for step in self._advised.plan]

    @property
    def changes(self) -> list[dict[str, Any]]:
        return [cell.to_dict() for cell in self._cells] if self.edits else []

    @property
    def tuned_pack(self) -> AnyPack:
        """It is renamed, so that its results are not taken for those of the old pack."""
        pack = self._advised.goals[0].contest.pack
        if not self.edits:
            return pack
        with self.speaking():
            return replace(pack, name=say("{name} (tuned)", name=pack.name).strip())

    @property
    def fresh_seed(self) -> int:
        return self._advised.goals[0].contest.seed

    @property
    def win_rate(self) -> Estimate:
        """Of the first strategy, with the edits made, on the fresh seed."""
        return self._advised.scores[0].win_rate

    @property
    def score(self) -> Score:
        return self._advised.scores[0]

    @property
    def targets(self) -> list[dict[str, Any]]:
        return [
            {
                "strategy": after.strategy,
                "measure": after.measure,
                "band": after.band._asdict(),
                "before": before.found.to_dict(),
                "after": after.found.to_dict(),
            }
            for before, after in zip(self._before.readings, self._advised.readings, strict=True)
        ]

    @property
    def closest(self) -> dict[str, Any] | None:
        """What came nearest, if nothing got there."""
        if self.verdict != "unreached":
            return None
        return {"edits": [step.edit for step in self._best.plan], **self._best.scores[0].to_dict()}

    @property
    def search(self) -> dict[str, Any]:
        return self._effort._asdict()

    @property
    def table(self) -> pd.DataFrame:
        """A row for each target."""
        rows = (row | {"edits": "; ".join(self.edits)} for row in self.targets)
        return self.frame(rows, "strategy", "measure")

    def findings(self) -> dict[str, Any]:
        names = ("verdict", "edits", "changes", "fresh_seed", "targets", "closest", "search")
        return {name: getattr(self, name) for name in names} | self._advised.scores[0].to_dict()

    def write(self, file: str | os.PathLike[str]) -> None:
        """As for any result; but a .xlsx file or a folder is a copy of the pack with the edits."""
        if not is_copy(Path(file)):
            return super().write(file)
        with self.speaking():
            if self.verdict == "unreached":
                raise InputError(Fault(str(file), say("No edit was found, so no copy is written.")))
            return write_pack(self.tuned_pack, Path(file), self.language)

    def body(self) -> list[RenderableType]:
        blocks: list[RenderableType] = [Text(self._headline(), "bold")]
        if self._best.plan:
            flags = " ".join(f"--set {quoted(step.edit)}" for step in self._best.plan)
            blocks += [cells_table(self._cells), Text(flags, overflow="ignore", no_wrap=True)]
        rows = [(when, trial.scores[0]) for when, trial in self._shown.items()]
        return [
            *blocks,
            self._figures(),
            *fairness_table("", rows),
            Text("\n".join(self._remarks())),
        ]

    def sketch(self, ax: Axes) -> None:
        from reports.studies.plots import Banded, intervals_in_bands

        rows = []
        for readings in zip(*(trial.readings for trial in self._shown.values()), strict=True):
            for when, reading in zip(self._shown, readings, strict=True):
                _, measure, band, found = reading
                label = f"{_title(reading)}: {when}\n{band_in_words(measure, band)}"
                rows.append(Banded(label, level_in_words(measure, found), found, band))
        intervals_in_bands(ax, rows)
        ax.set_title(say("The targets, on fresh deals"))

    def charts(self) -> list[Chart]:
        caption = say("A row passes if its whole interval lies in the shaded band.")
        return [Chart("targets", self.plot, caption)]

    @property
    def _advised(self) -> Trial:
        return self._before if self.verdict == "unreached" else self._best

    @property
    def _shown(self) -> dict[str, Trial]:
        if not self._best.plan:
            return {say("Now"): self._before}
        after = say("Closest") if self.verdict == "unreached" else say("After")
        return {say("Before"): self._before, after: self._best}

    def _headline(self) -> str:
        edited = bool(self._best.plan)
        if self.verdict == "reached":
            return say(
                "These edits meet the targets." if edited else "The targets are met with no edit."
            )
        if self.verdict == "inconclusive":
            return say(
                "Can't tell: these edits come closest, but may or may not meet the targets."
                if edited
                else "Can't tell: the pack may meet the targets, and no edit surely does."
            )
        failure = say(
            "No edit within these ranges meets the targets."
            if self._effort.complete
            else "None of the edits that were tried meets the targets."
        )
        return f"{failure} {say('These come closest.')}" if edited else failure

    def _figures(self) -> Table:
        table = plain_table(say("What"), say("Target"), *self._shown)
        for readings in zip(*(trial.readings for trial in self._shown.values()), strict=True):
            _, measure, band, _ = readings[0]
            found = (level_in_words(measure, reading.found) for reading in readings)
            table.add_row(_title(readings[0]), band_in_words(measure, band), *found)
        return table

    def _remarks(self) -> list[str]:
        tried, possible, complete = self._effort
        remarks = [
            say(
                "The figures come from fresh deals (seed {seed}), not those of the search.",
                seed=self._best.goals[0].contest.seed,
            ),
            say("Combinations tried: {tried} of {all}.", tried=f"{tried:,}", all=f"{possible:,}"),
        ]
        if self.edits and not self._before.is_outside:
            remarks.append(say("The pack as it is may already meet the targets: try more --games."))
        if self.verdict == "reached" and not complete:
            remarks.append(say("They were too many to try all, so a smaller edit may exist."))
        if self.verdict == "inconclusive":
            remarks.append(say("Allow more --games, or a wider margin or band."))
        if self.verdict == "unreached":
            remarks.append(say("Widen the ranges of --vary, or vary something else."))
        return remarks


def _title(reading: Reading) -> str:
    return f"{say(TITLES[reading.measure])} ({reading.strategy})"
