"""The problems and their edits, as JSON, a table and plain words."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from cards.differences import differences
from cards.loading import apply_edits
from cards.translation import phrase, say
from reports.metrics import Metric
from reports.render.blocks import Block, Chart, Command, Finding, Note, Page, Table, lines
from reports.render.plots import share_bars
from reports.shell import quoted
from reports.statistics import Estimate
from reports.studies.common.cells import ChangedCell, cells_table, change_in_words
from reports.studies.common.rivals import RivalledStudy
from reports.studies.common.summaries import Change, Summary
from reports.studies.diagnose.examination import USUAL_DEALS
from reports.studies.diagnose.kinds import SYMPTOMS, TITLES
from reports.studies.diagnose.problems import Problem, Remedy
from reports.wording import (
    labelled,
    listed,
    name_of,
    points_in_words,
    rate_in_words,
    sentences,
    size_in_points,
    some_of,
)

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

_MOST_NAMED, _MOST_CELLS_TOLD = 5, 3
_SIGNED = ("advantage", "worth_above", "worth_below")  # in other sentences, words give the sign


class Diagnosis(RivalledStudy, tag="diagnose"):
    TITLE: ClassVar[str] = phrase("What is wrong, and what to try")

    checked: list[str]  # the kinds that were looked for
    stopped: dict[str, str]  # by kind, why it could not be
    _problems: list[Problem]  # the gravest first
    _present: Summary  # on the deals on which the edits were tried

    @property
    def win_rate(self) -> Estimate:
        return self._present.win_rate

    @cached_property
    def problems(self) -> list[dict[str, Any]]:
        with self.speaking():
            return [
                {
                    "kind": problem.kind,
                    "cards": problem.cards,
                    "text": self._text(problem),
                    "evidence": _evidence(problem),
                    "try": problem.remedy and problem.remedy.edits,
                    "effect": problem.remedy and _effect(problem.remedy),
                    **self._rival_keys(place),
                }
                for place, problem in enumerate(self._problems)
            ]

    @property
    def table(self) -> pd.DataFrame:
        """A row for each problem."""
        rows = (
            {key: value for key, value in row.items() if value is not None}
            | {"cards": " ".join(row["cards"]), "try": _as_options(row["try"] or [])}
            | {"effect": {key: value for key, value in (row["effect"] or {}).items() if value}}
            for row in self.problems
        )
        return self.frame(rows, "kind")

    def findings(self) -> dict[str, Any]:
        keys = ("win_rate", "rival", "rival_win_rate", "problems", "checked", "stopped")
        return self._attributes(*keys)

    def body(self) -> list[Block]:
        blocks: list[Block] = [Finding(self._headline())]
        for place, problem in enumerate(self._problems):
            blocks += self._told(place, problem)
        return [*blocks, *self._limits()]

    def chapter(self) -> list[Block]:
        """The report's summary has each finding, so there the edit is part of it."""
        blocks: list[Block] = [] if self._problems else [Finding(self._headline())]
        for place, problem in enumerate(self._problems):
            heading, *rest = self._told(place, problem)
            assert isinstance(heading, Finding)
            advice = [self._advice(problem.remedy)] if problem.remedy else []
            text = sentences([labelled(heading.text, heading.detail), *advice])
            blocks += [Finding(text), *rest[len(advice) :]]
        return [*blocks, *self._limits()]

    def page(self) -> Page:
        """The problems come before the chart."""
        with self.speaking():
            return self._page([*self.body(), *self._cautions(), *self.charts()])

    def charts(self) -> list[Chart]:
        caption = say("Each edit was tried alone. The black line is the 95% interval.")
        return [Chart("edits", self.plot, caption)] * any(one.remedy for one in self._problems)

    def sketch(self, ax: Axes) -> None:
        rows = [
            (self._title(place, problem), problem.remedy.summary.win_rate)
            for place, problem in enumerate(self._problems)
            if problem.remedy
        ]
        share_bars(ax, [(say("As it is"), self.win_rate), *rows], pale=[0])
        ax.set(title=say("With the edit for each problem"), xlabel=self.metrics.win_rate.title())

    def _headline(self) -> str:
        if not self._problems:
            return sentences([say("No problem was found."), *self._roughness()])
        return say("Problems found: {count}. The gravest comes first.", count=len(self._problems))

    def _roughness(self) -> list[str]:
        is_rough = 4 * self.games < USUAL_DEALS
        return [say("With so few games, only glaring problems show.")] * is_rough

    def _title(self, place: int, problem: Problem) -> str:
        return f"{place + 1}. {say(TITLES[problem.kind])}"

    def _told(self, place: int, problem: Problem) -> Iterator[Block]:
        yield Finding(self._title(place, problem), self._text(problem), "caution")
        if (remedy := problem.remedy) is None:
            yield Note(say("No simple edit was found that mends this."), tone="quiet")
            return
        yield Note(self._advice(remedy))
        if len(cells := self._cells(remedy)) > _MOST_CELLS_TOLD:
            yield cells_table(cells)
        yield self._trial(place, remedy)
        if remedy.evidence:
            noun = say(SYMPTOMS[problem.kind, problem.measure].noun)
            after = self._figure(problem, remedy.evidence, signed=problem.kind == "level_trap")
            yield Note(say("With this edit, {what} becomes {value}.", what=noun, value=after))
        yield Command(_as_options(remedy.edits))

    def _text(self, problem: Problem) -> str:
        symptom, evidence = SYMPTOMS[problem.kind, problem.measure], problem.evidence
        design = self.spec.design
        return say(
            symptom.sentence,
            who=self._who(evidence.strategy),
            value=self._figure(problem, evidence.value),
            limit=self._round_figure(problem, evidence.limit),
            usual=self._round_figure(problem, evidence.usual),
            cards=some_of([name_of(design.card(card)) for card in problem.cards], _MOST_NAMED),
            subject=symptom.subject_in_words(self.spec, problem),
        )

    def _figure(self, problem: Problem, value: Estimate, *, signed: bool = False) -> str:
        unit = SYMPTOMS[problem.kind, problem.measure].unit
        if unit == "points":
            is_signed = signed or problem.measure in _SIGNED
            return points_in_words(value) if is_signed else size_in_points(value)
        return rate_in_words(value) if unit == "share" else self.spec.WORDS.lasting(value)

    def _round_figure(self, problem: Problem, value: float) -> str:
        unit = SYMPTOMS[problem.kind, problem.measure].unit
        if unit == "points":
            sign = "+" if problem.measure in _SIGNED else ""
            return say("{value} points", value=f"{100 * value:{sign}z.1f}")
        if unit == "share":
            return f"{100 * value:.3g}%"
        return say(self.spec.WORDS.duration, value=f"{value:z.1f}")

    def _who(self, strategy: str) -> str:
        known = self.spec.strategies
        roles = {known.novice: say("the novice bot"), known.skilled[0]: say("the expert bot")}
        return roles.get(strategy, strategy)

    def _cells(self, remedy: Remedy) -> list[ChangedCell]:
        edited = apply_edits(self.pack, remedy.edits)
        return [ChangedCell(each, None) for each in differences(self.pack, edited)]

    def _advice(self, remedy: Remedy) -> str:
        changes = [change_in_words(cell.difference) for cell in self._cells(remedy)]
        return say("Try: {edits}.", edits=some_of(changes, _MOST_CELLS_TOLD))

    def _trial(self, place: int, remedy: Remedy) -> Table:
        metrics: tuple[Metric, Metric] = self.metrics.judged, self.metrics.length
        table = Table([say("Tried on fresh deals by"), *(one.change_heading() for one in metrics)])
        changes: list[tuple[str, Change]] = [(self.strategy, remedy.change)]
        if (row := self._rival_row(place)) and self.rival:
            changes.append((self.rival, row.change))
        for who, change in changes:
            table.add(self._who(who), *(one.figures(change.of(one).mean()) for one in metrics))
        return table

    def _limits(self) -> Iterator[Block]:
        found = {problem.kind for problem in self._problems}
        clear = [say(TITLES[kind]) for kind in self.checked if kind not in found]
        for kind, reason in self.stopped.items():
            title = labelled(say(TITLES[kind]), say("Not measured, since a game was stopped."))
            yield Note(reason, title, "bad")
        notes = lines(
            labelled(say("Looked for, and not found"), listed(clear)) if clear else "",
            say(
                "Only what is clear is reported, and as bots play it. Try one edit at a time, "
                "since mending one problem often changes the others."
            ),
            *(self._roughness() if self._problems else ()),
        )
        yield Note(notes, tone="quiet")


def _evidence(problem: Problem) -> dict[str, Any]:
    value, limit, games, strategy, _ = problem.evidence
    about = {"measure": problem.measure, "limit": limit, "games": games, "strategy": strategy}
    return value.to_dict() | about


def _effect(remedy: Remedy) -> dict[str, Any]:
    return {
        "games": remedy.summary.games,
        **remedy.change.to_dict(),
        **remedy.summary.to_dict(),
        "evidence": remedy.evidence and remedy.evidence.to_dict(),
    }


def _as_options(edits: list[str]) -> str:
    return " ".join(f"--set {quoted(edit)}" for edit in edits)
