"""Which of the rulebook's open points matter most?"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cards.messages import Language, language, phrase, say
from cards.readings import OtherReading
from reports.pages.parts import Chart
from reports.progress import ProgressBar
from reports.statistics import Estimate, discoveries
from reports.studies.contest import Contest
from reports.studies.fairness import SeatFigures, Shift, as_it_is, fairness_table, shifts_table
from reports.studies.glossaries import FIRST_SEAT
from reports.studies.study import Study
from reports.studies.tallies import Change, Score, about_many_tests, against_first, clear_signs
from reports.terminal import plain_table
from reports.terms import Glossary
from reports.wording import (
    change_in_figures,
    games_in_all,
    points_in_words,
    rate_in_words,
    turns_in_words,
)
from simulator.runner import Runner

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

USUAL_GAMES = 50_000


class Ruling(NamedTuple):
    reading: OtherReading
    score: Score
    change: Change
    significant: bool

    @property
    def sign(self) -> int:
        return self.change.judged.mean().sign if self.significant else 0

    def label(self, language: Language) -> str:
        reading = self.reading
        return f"{reading.setting.title(language)} = {reading.written(reading.value, language)}"


@dataclass(frozen=True, repr=False, eq=False)
class Rulings(Study, SeatFigures):
    TITLE: ClassVar[str] = phrase("Which rulings matter")
    FOR_SEVERAL: ClassVar[Glossary] = FIRST_SEAT

    _present: Score
    ranked: Sequence[Ruling]

    @property
    def win_rate(self) -> Estimate:
        """Of the pack as it is."""
        return self._present.win_rate

    @property
    def score(self) -> Score:
        return self._present

    @property
    def rulings(self) -> list[dict[str, Any]]:
        return [
            {
                "setting": reading.setting.name,
                "value": reading.written(reading.value, "en"),
                "pack_value": reading.written(reading.present, "en"),
                **change.to_dict(),
                "significant": significant,
                "mean_turn_significant": bool(turn_sign),
                **score.to_dict(),
            }
            for (reading, score, change, significant), turn_sign in self._with_turn_signs
        ]

    @property
    def table(self) -> pd.DataFrame:
        """A row for each other reading, the weightiest first."""
        return self.frame(self.rulings, "setting", "value")

    def findings(self) -> dict[str, Any]:
        return self._present.to_dict() | {"rulings": self.rulings}

    def body(self) -> list[RenderableType]:
        caution = say(
            "A reading can matter only if the strategy meets it or makes use of it. "
            "Try a stronger --strategy too."
        )
        rows = [(each.label(language()), each.score) for each in self.ranked]
        seats = fairness_table(say("Other reading"), [(say("as it is"), self._present), *rows])
        notes = Text(f"{about_many_tests()}\n{caution}")
        return [self._headline(), self._effects(), *seats, notes, self._meanings()]

    def sketch(self, ax: Axes) -> None:
        self._sketch(ax, of_turns=self.is_by_turn)

    def plot_turns(self, ax: Axes | None = None) -> Axes:
        """What each reading does to the finishing turn."""
        from reports.studies.charts import charted

        return charted(self, ax, lambda ax: self._sketch(ax, of_turns=True))

    def charts(self) -> list[Chart]:
        caption = say("Each row reads one open point of the rulebook otherwise, on the same deals.")
        charts = [Chart("other-readings", self.plot, caption)]
        if self.terms.several and not self.is_by_turn:
            charts.append(Chart("length-by-reading", self.plot_turns, caption))
        return charts

    def _sketch(self, ax: Axes, *, of_turns: bool) -> None:
        from reports.studies.plots import Ranked, ranked_intervals

        rows = [
            Ranked(ruling.label(language()), ruling.change.mean_turn, sign=sign)
            if of_turns
            else Ranked(ruling.label(language()), ruling.change.judged.mean(), sign=ruling.sign)
            for ruling, sign in self._with_turn_signs
        ]
        ranked_intervals(ax, rows, of_turns=of_turns)
        ax.set_title(say("If the rulebook were read otherwise"))

    @property
    def is_by_turn(self) -> bool:
        """Whether no reading changes who wins, but some change when."""
        changes = [ruling.change for ruling in self.ranked]
        return not any(c.flipped for c in changes) and not all(c.is_nil for c in changes)

    @cached_property
    def turn_signs(self) -> list[int]:
        """For each reading, whether games surely end later (1) or sooner (-1)."""
        return clear_signs([ruling.change.turns for ruling in self.ranked])

    @property
    def _with_turn_signs(self) -> list[tuple[Ruling, int]]:
        return list(zip(self.ranked, self.turn_signs, strict=True))

    def on_length(self) -> list[str]:
        """With several players, a reading may change the game much and yet favour no seat."""
        clear = [ruling for ruling, sign in self._with_turn_signs if sign and self.terms.several]
        if not clear:
            return []
        most = max(clear, key=lambda ruling: abs(ruling.change.mean_turn.estimate))
        words = {"reading": most.label(language()), "change": turns_in_words(most.change.mean_turn)}
        return [say("The length changes most with {reading}: {change}.", **words)]

    def _headline(self) -> Text:
        present = "\n".join(as_it_is(self._present))
        return Text.assemble(
            f"{present}\n", ("\n".join([self._advice(), *self.on_length()]), "bold")
        )

    def _advice(self) -> str:
        first = next((ruling for ruling in self.ranked if ruling.significant), None)
        if first is None:
            return say("No other reading clearly changes the win rate.")
        if self.terms.several:
            return say(
                "Settle {setting} first: read otherwise, it makes seat 1's advantage {change}.",
                setting=first.reading.setting.title(),
                change=points_in_words(first.score.advantage),
            )
        return say(
            "Settle {setting} first: read otherwise, it makes the win rate {rate}.",
            setting=first.reading.setting.title(),
            rate=rate_in_words(first.score.win_rate),
        )

    def _effects(self) -> Table:
        if self.terms.several:
            shifts = (
                Shift(ruling.label(language()), ruling.score, ruling.change, ruling.sign, turn_sign)
                for ruling, turn_sign in self._with_turn_signs
            )
            return shifts_table(say("Other reading"), shifts)
        table = plain_table(
            say("Other reading"), say("Win rate (points)"), say("Finishing turn"), ""
        )
        for ruling in self.ranked:
            change = ruling.change
            table.add_row(
                ruling.label(language()),
                change_in_figures(change.win_rate, 100),
                change_in_figures(change.mean_turn),
                change.in_words(ruling.sign),
            )
        return table

    def _meanings(self) -> Table:
        table = plain_table(say("Open point"), say("Now"), say("What it decides"), left=3)
        for setting, reading in {r.reading.setting: r.reading for r in self.ranked}.items():
            present = str(reading.written(reading.present, language()))
            table.add_row(setting.title(), present, say(setting.meaning))
        return table


def weigh_rulings(contest: Contest, games: int, runner: Runner, bar: ProgressBar) -> Rulings:
    readings = contest.readings
    contests = [contest, *(contest.edited([reading.edit]) for reading in readings)]
    bar.announce(games_in_all(len(contests), games))
    bar.expect(len(contests) * games)
    (present, *scores), (_, *changes) = against_first(contests, range(games), runner)
    real = discoveries([change.judged.p_value() for change in changes])
    ranked = sorted(map(Ruling, readings, scores, changes, real), key=lambda r: r.change.rank)
    if contest.seats > 1:
        ranked = _clear_ones_first(ranked)
    return Rulings(
        contest.pack, contest.strategy, contest.seed, games, present, ranked, terms=contest.terms
    )


def _clear_ones_first(ranked: Sequence[Ruling]) -> list[Ruling]:
    """A clear change of the length outranks a change of the advantage that may be luck."""
    signs = clear_signs([ruling.change.turns for ruling in ranked])

    def place(ruling: Ruling, turn_sign: int) -> float:
        return -math.inf if ruling.significant else -turn_sign * ruling.change.mean_turn.estimate

    return [pair[0] for pair in sorted(zip(ranked, signs, strict=True), key=lambda p: place(*p))]
