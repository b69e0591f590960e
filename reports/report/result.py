"""Runs a game's outline, and holds what came of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from rich.console import RenderableType
from rich.text import Text

from cards.faults import InputError
from cards.messages import phrase, say
from reports.pages.parts import Chart, Page, Point, Section
from reports.progress import ProgressBar
from reports.report.outline import Chapter, Outline
from reports.result import Finding
from reports.studies.contest import Contest
from reports.studies.study import Study

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False, eq=False)
class Report(Study):
    TITLE: ClassVar[str] = phrase("Balance report")

    studies: Mapping[str, Finding]  # by command
    stopped: Mapping[str, str]  # by command, why it could not be finished
    command: str
    _chapters: Sequence[Chapter]

    @property
    def summary(self) -> list[dict[str, str]]:
        return [
            {"section": section.name, "text": text}
            for section in self._sections
            for text, _ in section.points()
        ]

    @property
    def table(self) -> pd.DataFrame:
        """A row for each finding."""
        return self.frame(self.summary, "section")

    def findings(self) -> dict[str, Any]:
        return {
            "summary": self.summary,
            "studies": {name: study.to_dict() for name, study in self.studies.items()},
            "stopped": dict(self.stopped),
            "command": self.command,
        }

    def body(self) -> list[RenderableType]:
        return [
            Text.assemble((section.title, "bold"), *(f"\n{text}" for text, _ in section.points()))
            for section in self._sections
            if section.points()
        ]

    def plot(self, ax: Axes | None = None) -> Axes:
        """The page's first chart."""
        return self.charts()[0].plot(ax)

    def sketch(self, ax: Axes) -> None:
        self.plot(ax)

    def charts(self) -> list[Chart]:
        return [part for each in self._sections for part in each.parts if isinstance(part, Chart)]

    def page(self) -> Page:
        return replace(super().page(), opening=[], sections=self._sections, command=self.command)

    def origin(self) -> dict[str, str]:
        return super().origin() | {name: study.played() for name, study in self.studies.items()}

    @cached_property
    def _sections(self) -> list[Section]:
        with self.speaking():
            written = ((chapter, self._parts_of(chapter)) for chapter in self._chapters)
            return [Section(each.name, say(each.title), parts) for each, parts in written if parts]

    def _parts_of(self, chapter: Chapter) -> list[Any]:
        if reasons := [self.stopped[name] for name in chapter.needs if name in self.stopped]:
            return [Point(say("Not measured, since a game was stopped.")), Text(reasons[0], "red")]
        if all(name in self.studies for name in chapter.needs):
            with self.studies[chapter.needs[0]].speaking():
                return list(chapter.write(*(self.studies[name] for name in chapter.needs)))
        return []


def make_report(contest: Contest, outline: Outline, command: str, bar: ProgressBar) -> Report:
    studies: dict[str, Finding] = {}
    stopped: dict[str, str] = {}
    for number, step in enumerate(outline.steps, 1):
        if reasons := [stopped[name] for name in step.needs if name in stopped]:
            stopped[step.name] = reasons[0]
            continue
        steps = len(outline.steps)
        bar.announce(
            say("Step {step} of {steps}: {name}", step=number, steps=steps, name=step.name)
        )
        bar.later = sum(later.games for later in outline.steps[number:])
        bar.expect(step.games)
        try:
            studies[step.name] = step.run(*(studies[name] for name in step.needs))
        except InputError as error:
            if not studies:
                raise
            stopped[step.name] = str(error)
            bar.announce(str(error))
    asked = contest.pack, contest.strategy, contest.seed, outline.games
    return Report(*asked, studies, stopped, command, outline.chapters, terms=contest.terms)
