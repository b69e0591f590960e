"""A comparison of two packs, as JSON, a table, plain words and charts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from cards.translation import phrase, say
from reports.metrics import MEAN_TURN, Metric
from reports.render.blocks import Block, Chart, Finding, Note, Table, lines
from reports.render.plots import Ranked, ranked_intervals
from reports.result import Study
from reports.statistics import Estimate
from reports.storing import StoredPack
from reports.studies.common.cells import ChangedCell, cells_table, pattern_of, title_of
from reports.studies.common.summaries import Change, Summary
from reports.studies.common.versions import about_advantage
from reports.studies.diff.causes import Cause, Parting
from reports.wording import about_many_tests, pack_title, percent
from simulator.runs.manifest import about_pack

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


_ON_WINS = {
    1: phrase("The new pack is won more often."),
    -1: phrase("The new pack is won less often."),
    0: phrase("Can't tell whether the win rate has changed."),
}
_ON_SEATS = {
    1: phrase("The new pack is better for seat 1."),
    -1: phrase("The new pack is worse for seat 1."),
    0: phrase("Can't tell whether seat 1's advantage has changed."),
}
_ON_LENGTH = {
    1: phrase("Games are now longer."),
    -1: phrase("Games are now shorter."),
    0: phrase("Can't tell whether the length has changed."),
}


class Diff(Study, tag="diff"):
    """`pack` is the new one."""

    TITLE: ClassVar[str] = phrase("What the edits do")

    old_pack: StoredPack
    _cells: list[ChangedCell]
    _summaries: tuple[Summary, Summary]
    _whole: Change
    _causes: list[Cause]
    _parting: Parting | None

    @property
    def changes(self) -> list[dict[str, Any]]:
        return [cell.to_dict() for cell in self._cells]

    @property
    def old(self) -> dict[str, Any]:
        return self._summaries[0].to_dict()

    @property
    def new(self) -> dict[str, Any]:
        return self._summaries[1].to_dict()

    @property
    def win_rate_change(self) -> Estimate:
        return self._whole.win_rate

    @property
    def mean_turn_change(self) -> Estimate:
        return self._whole.mean_turn

    @property
    def first_seat_advantage_change(self) -> Estimate | None:
        return self._whole.advantage if self.players > 1 else None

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
        whole = {
            "path": "*",
            "cells": sum(len(cause.differences) for cause in self._causes),
            "alone": self._whole.to_dict(),
            "significant": bool(self._whole.judged.mean().sign),
            "mean_turn_significant": bool(self.mean_turn_change.sign),
        }
        rows = [{k: v for k, v in row.items() if v is not None} for row in (whole, *self.causes)]
        return self.frame(rows, "path")

    def findings(self) -> dict[str, Any]:
        found = {"old_pack": about_pack(self.old_pack), **self._whole.to_dict()}
        return found | self._attributes(
            "gained", "lost", "old", "new", "changes", "causes", "example"
        )

    def body(self) -> list[Block]:
        against = Note(say("Compared with: {pack}", pack=pack_title(self.old_pack)))
        cells = cells_table(self._cells) if self._cells else Note(say("No cell differs."))
        blocks: list[Block] = [against, cells, self._verdict(), *self._figures()]
        if len(self._causes) > 1:
            blocks += self._blame()
            blocks += self._blame_for_length() if self.players > 1 else []
        return [*blocks, *(_where_games_part(self._parting) if self._parting else [])]

    def sketch(self, ax: Axes) -> None:
        self._sketch(ax, self.metrics.judged)

    def plot_turns(self, ax: Axes | None = None) -> Axes:
        """What the edits do to the finishing turn."""
        return self._chart(ax, lambda ax: self._sketch(ax, self.metrics.length))

    def charts(self) -> list[Chart]:
        caption = say("The new pack minus the old, on the same deals.")
        lengths = [Chart("length", self.plot_turns, caption)] if self.players > 1 else []
        return [Chart("edits", self.plot, caption), *lengths]

    def _sketch(self, ax: Axes, metric: Metric) -> None:
        rows = [Ranked(say("All edits together"), self._whole.of(metric).mean())]
        for cause in self._causes if len(self._causes) > 1 else ():
            if cause.alone:
                change, edit = cause.alone.of(metric).mean(), cause.differences
                rows.append(
                    Ranked(
                        title_of(edit),
                        change,
                        pattern_of(edit),
                        change.sign * _is_clear(cause, metric),
                    )
                )
        ranked_intervals(ax, rows, metric)
        ax.set_title(say("What the edits do, together and alone"))

    def _verdict(self) -> Finding:
        whole, is_solo = self._whole, self.players == 1
        verdicts = [say((_ON_WINS if is_solo else _ON_SEATS)[whole.judged.mean().sign])]
        if not is_solo:
            verdicts.append(say(_ON_LENGTH[whole.mean_turn.sign]))
        if whole.is_nil:
            verdicts = [say("Every game ended as before, and lasted as long.")]
        if self._summaries[1].is_often_undecided:
            verdicts.append(say("With the new pack, over a tenth of games have no winner."))
        flips = say(
            "Games flipped: {flipped} of {games}. Now won: {gained}. Now lost: {lost}."
            if is_solo
            else "Games with another winner: {flipped} of {games}. Better for seat 1: {gained}. "
            "Worse: {lost}.",
            **{
                name: f"{getattr(whole, name):,}" for name in ("flipped", "games", "gained", "lost")
            },
        )
        return Finding(lines(*verdicts), flips)

    def _figures(self) -> list[Block]:
        win_rate, length, advantage, _ = self.metrics
        table = Table(["", say("Before"), say("After"), say("Change")])
        for metric in (win_rate, length) if self.players == 1 else (advantage, length, win_rate):
            # An advantage's unit stands once in its row, which is wide already.
            in_words = metric.figures if metric is advantage else metric.level
            levels = (in_words(summary.level(metric.name)) for summary in self._summaries)
            table.add(metric.title(), *levels, metric.change(self._whole.of(metric).mean()))
        if self.players == 1:
            return [table]
        table.add(
            say(self.spec.WORDS.draws),
            *(percent(each.draws / each.games) for each in self._summaries),
        )
        return [table, about_advantage(self._summaries[1])]

    def _blame(self) -> list[Block]:
        judged = self.metrics.judged
        note = say(
            "These are changes of {what}, in points. Alone: the old pack with only this "
            "edit. With the other edits: the new pack, against the new pack without it. Where the "
            "two differ, the edits act on each other.",
            what=judged.noun(),
        )
        return [
            _by_edit(self._causes, judged, judged.figures),
            Note(lines(note, about_many_tests())),
        ]

    def _blame_for_length(self) -> list[Block]:
        length = self.metrics.length
        if clear := [cause for cause in self._causes if cause.mean_turn_significant]:
            clear.sort(key=lambda cause: -max(abs(c.mean_turn.estimate) for c in cause.changes))
            return [
                Note(say("These edits clearly change the length:")),
                _by_edit(clear, length, length.change),
            ]
        return [Note(say("No one edit clearly changes the length."))]


def _is_clear(cause: Cause, metric: Metric) -> bool:
    return cause.mean_turn_significant if metric.name == MEAN_TURN else cause.significant


def _by_edit(causes: Sequence[Cause], metric: Metric, in_words: Callable[[Estimate], str]) -> Table:
    table = Table([say("Edit"), say("Alone"), say("With the other edits"), ""])
    for cause in causes:
        cells = (
            in_words(change.of(metric).mean()) if change else say("cannot be played")
            for change in (cause.alone, cause.with_others)
        )
        table.add(title_of(cause.differences), *cells, _meaning(cause, metric))
    return table


def _meaning(cause: Cause, metric: Metric) -> str:
    if cause.changes and all(change.is_nil for change in cause.changes):
        return say("no game changed")
    signs = {
        change.of(metric).mean().sign * _is_clear(cause, metric) for change in cause.changes
    } - {0}
    return say("either way") if len(signs) > 1 else metric.direction(sum(signs))


def _where_games_part(found: Parting) -> list[Block]:
    heading = say("Game {game} is one that flipped. Its versions part here:", game=found.game)
    table = Table([say("Before"), say("After")], left=2)
    table.add(*(lines(*map(str.strip, told)) for told in (found.old, found.new)))
    table.add("...", "...")
    table.add(found.old_ending, found.new_ending)
    return [Note(lines(*found.before), heading), table]
