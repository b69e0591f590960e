"""A tuning's advice, as JSON, a table, plain words, a chart and an edited copy."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple

from cards.errors import Fault, InputError
from cards.pack import AnyPack
from cards.translation import phrase, say
from cards.writing import write_pack
from reports.render.blocks import Block, Chart, Command, Finding, Note, Table
from reports.render.plots import Banded, intervals_in_bands
from reports.shell import quoted
from reports.studies.common.cells import ChangedCell, cells_table
from reports.studies.common.summaries import Summary
from reports.studies.common.versions import StudyOfPack
from reports.studies.tune.trials import Trial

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


class Tuning(StudyOfPack, tag="tune"):
    """`pack` is the pack as it was, and `tuned_pack` has the `edits` made."""

    TITLE: ClassVar[str] = phrase("Tuning to the targets")

    _before: Trial
    _best: Trial
    _cells: list[ChangedCell]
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
        pack = self._advised.pack
        if not self.edits:
            return pack
        with self.speaking():
            return replace(pack, name=say("{name} (tuned)", name=pack.name).strip())

    @property
    def fresh_seed(self) -> int:
        return self._advised.seed

    @property
    def score(self) -> Summary:
        """Of the first strategy, with the edits made, on the fresh seed."""
        return self._advised.summaries[0]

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
            for before, after in zip(self._before.levels, self._advised.levels, strict=True)
        ]

    @property
    def closest(self) -> dict[str, Any] | None:
        """What came nearest, if nothing got there."""
        if self.verdict != "unreached":
            return None
        return {
            "edits": [step.edit for step in self._best.plan],
            **self._best.summaries[0].to_dict(),
        }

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
        return {name: getattr(self, name) for name in names} | self._advised.summaries[0].to_dict()

    def write(self, file: str | os.PathLike[str]) -> None:
        """As for any result; but a .xlsx file or a folder is a copy of the pack with the edits."""
        if not is_copy(Path(file)):
            return super().write(file)
        with self.speaking():
            if self.verdict == "unreached":
                raise InputError(Fault(str(file), say("No edit was found, so no copy is written.")))
            return write_pack(self.tuned_pack, Path(file), self.language)

    def body(self) -> list[Block]:
        blocks: list[Block] = [Finding(self._headline())]
        if self._best.plan:
            flags = " ".join(f"--set {quoted(step.edit)}" for step in self._best.plan)
            blocks += [cells_table(self._cells), Command(flags)]
        rows = [(when, trial.summaries[0]) for when, trial in self._shown.items()]
        return [
            *blocks,
            self._figures(),
            *self._fairness("", rows),
            Note("\n".join(self._remarks())),
        ]

    def sketch(self, ax: Axes) -> None:
        rows = []
        for levels in zip(*(trial.levels for trial in self._shown.values()), strict=True):
            for when, level in zip(self._shown, levels, strict=True):
                strategy, measure, band, found = level
                metric = self.metrics.named(measure)
                label = f"{metric.title()} ({strategy}): {when}\n{metric.band(*band)}"
                rows.append(Banded(label, metric.level(found), found, band))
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
        table = Table([say("What"), say("Target"), *self._shown])
        for levels in zip(*(trial.levels for trial in self._shown.values()), strict=True):
            strategy, measure, band, _ = levels[0]
            metric = self.metrics.named(measure)
            found = (metric.level(level.found) for level in levels)
            table.add(f"{metric.title()} ({strategy})", metric.band(*band), *found)
        return table

    def _remarks(self) -> list[str]:
        tried, possible, complete = self._effort
        remarks = [
            say(
                "The figures come from fresh deals (seed {seed}), not those of the search.",
                seed=self._best.seed,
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
