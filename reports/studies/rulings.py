"""Which of the rulebook's open points matter most?"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar

from cards.games import schema_of
from cards.loading import Source
from cards.rulings import OtherReading
from cards.translation import language, phrase, say
from reports.arguments import games_if_given
from reports.metrics import MEAN_TURN, Metric
from reports.progress import ProgressBar
from reports.render.blocks import Block, Chart, Finding, Note, Table, in_full, lines
from reports.render.plots import Ranked, ranked_intervals
from reports.scenario import Scenario
from reports.session import Session, command
from reports.statistics import discoveries
from reports.studies.common.summaries import Change, Summary, against_first, announce, clear_signs
from reports.studies.common.versions import Shift, StudyOfPack, shifts_table
from reports.wording import about_many_tests, some_of
from simulator.runner import Runner

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


USUAL_GAMES = 50_000


@command()
def rulings(session: Session, pack: Source = "akb", *, games: int | None = None) -> Rulings:
    """Read each open point of the rulebook the other way, and rank them by what that changes.

    `games` is for each reading, and defaults to 50,000.
    """
    deals, scenario = games_if_given(games) or USUAL_GAMES, session.scenario(pack)
    return session.run(partial(weigh_rulings, scenario, deals), [scenario], games=deals)


@dataclass(frozen=True)
class Ruling:
    """One open point, read otherwise than the pack does."""

    setting: str
    value: bool | int | str | None
    score: Summary
    change: Change
    significant: bool

    @property
    def sign(self) -> int:
        return self.change.judged.mean().sign * self.significant


class Rulings(StudyOfPack, tag="rulings"):
    TITLE: ClassVar[str] = phrase("Which rulings matter")

    ranked: list[Ruling]
    _present: Summary

    @property
    def score(self) -> Summary:
        return self._present

    @property
    def rulings(self) -> list[dict[str, Any]]:
        return [
            {
                "setting": ruling.setting,
                "value": reading.written(reading.value, "en"),
                "pack_value": reading.written(reading.present, "en"),
                **ruling.change.to_dict(),
                "significant": ruling.significant,
                "mean_turn_significant": bool(turn_sign),
                **ruling.score.to_dict(),
            }
            for ruling, reading, turn_sign in zip(
                self.ranked, self._readings, self.turn_signs, strict=True
            )
        ]

    @property
    def table(self) -> pd.DataFrame:
        """A row for each other reading, the weightiest first."""
        return self.frame(self.rulings, "setting", "value")

    @property
    def is_by_turn(self) -> bool:
        """Whether no reading changes who wins, but some change when."""
        changes = [ruling.change for ruling in self.ranked]
        return not any(c.flipped for c in changes) and not all(c.is_nil for c in changes)

    @cached_property
    def turn_signs(self) -> list[int]:
        """For each reading, whether games surely end later (1) or sooner (-1)."""
        return clear_signs([ruling.change.turns for ruling in self.ranked])

    def findings(self) -> dict[str, Any]:
        return self._present.to_dict() | {"rulings": self.rulings}

    def body(self) -> list[Block]:
        headline = Finding(lines(self._advice(), *self.on_length()), self._as_it_is())
        return [headline, self._effects(), *self._explanations()]

    def chapter(self) -> list[Block]:
        lengths = self.on_length() if any(ruling.sign for ruling in self.ranked) else []
        charts = [] if all(ruling.change.is_nil for ruling in self.ranked) else self.charts()
        findings = map(Finding, [self._weightiest(), *lengths])
        return [*findings, *charts, *self._explanations(), in_full([self._effects()])]

    def on_length(self) -> list[str]:
        """With several players, a reading may change the game much and yet favour no seat."""
        clear = [shift for shift in self._shifts() if shift.turn_sign and self.players > 1]
        if not clear:
            return []
        most = max(clear, key=lambda shift: abs(shift.change.mean_turn.estimate))
        change = self.metrics.length.change(most.change.mean_turn)
        return [
            say(
                "The length changes most with {reading}: {change}.",
                reading=most.label,
                change=change,
            )
        ]

    def sketch(self, ax: Axes) -> None:
        self._sketch(ax, self.metrics.length if self.is_by_turn else self.metrics.judged)

    def plot_turns(self, ax: Axes | None = None) -> Axes:
        """What each reading does to the finishing turn."""
        return self._chart(ax, lambda ax: self._sketch(ax, self.metrics.length))

    def charts(self) -> list[Chart]:
        caption = say("Each row reads one open point of the rulebook otherwise, on the same deals.")
        charts = [Chart("other-readings", self.plot, caption)]
        if self.players > 1 and not self.is_by_turn:
            charts.append(Chart("length-by-reading", self.plot_turns, caption))
        return charts

    @cached_property
    def _readings(self) -> list[OtherReading]:
        game = schema_of(self.pack)
        columns, present = (
            {each.name: each for each in game.settings},
            game.take_apart(self.pack).settings,
        )
        return [
            OtherReading(columns[each.setting], present[each.setting], each.value)
            for each in self.ranked
        ]

    def _shifts(self) -> list[Shift]:
        labels = (
            f"{one.setting.title()} = {one.written(one.value, language())}"
            for one in self._readings
        )
        return [
            Shift(label, ruling.score, ruling.change, ruling.sign, turn_sign)
            for label, ruling, turn_sign in zip(labels, self.ranked, self.turn_signs, strict=True)
        ]

    def _sketch(self, ax: Axes, metric: Metric) -> None:
        rows = [
            Ranked(
                label,
                change.of(metric).mean(),
                sign=turn_sign if metric.name == MEAN_TURN else sign,
            )
            for label, _, change, sign, turn_sign in self._shifts()
        ]
        ranked_intervals(ax, rows, metric)
        ax.set_title(say("If the rulebook were read otherwise"))

    def _advice(self) -> str:
        judged = self.metrics.judged
        for ruling, reading in zip(self.ranked, self._readings, strict=True):
            if ruling.significant:
                return say(
                    "Settle {setting} first: read otherwise, it makes {what} {level}.",
                    setting=reading.setting.title(),
                    what=judged.noun(),
                    level=judged.level(ruling.score.level(judged.name)),
                )
        return say("No other reading clearly changes {what}.", what=judged.noun())

    def _weightiest(self) -> str:
        judged, length, shifts = self.metrics.judged, self.metrics.length, self._shifts()
        words = {"what": judged.noun(), "length": length.noun()}

        def first_two(clear: Sequence[Shift], metric: Metric) -> str:
            changes = (
                (each.label, metric.change(each.change.of(metric).mean())) for each in clear[:2]
            )
            return some_of(
                [say("{name}, {change}", name=name, change=change) for name, change in changes]
            )

        if by_wins := [shift for shift in shifts if shift.sign]:
            return say(
                "Of {count} other readings of the rulebook, these move {what} most: {readings}.",
                count=len(shifts),
                readings=first_two(by_wins, judged),
                **words,
            )
        if by_turns := [shift for shift in shifts if shift.turn_sign]:
            return say(
                "No other reading clearly changes {what}, but these move {length}: {readings}.",
                readings=first_two(by_turns, length),
                **words,
            )
        return say(
            "In {games} deals, no other reading clearly changes {what} or {length}.",
            games=f"{self.games:,}",
            **words,
        )

    def _effects(self) -> Table:
        return shifts_table(say("Other reading"), self._shifts(), self.metrics)

    def _explanations(self) -> list[Block]:
        caution = say(
            "A reading can matter only if the strategy meets it or makes use of it. "
            "Try a stronger --strategy too."
        )
        meanings = Table([say("Open point"), say("Now"), say("What it decides")], left=3)
        for setting, reading in {each.setting: each for each in self._readings}.items():
            present = str(reading.written(reading.present, language()))
            meanings.add(setting.title(), present, say(setting.meaning))
        rows = [
            (say("as it is"), self._present),
            *((each.label, each.summary) for each in self._shifts()),
        ]
        notes = Note(lines(about_many_tests(), caution))
        return [*self._fairness(say("Other reading"), rows), notes, meanings]


def weigh_rulings(scenario: Scenario, games: int, runner: Runner, bar: ProgressBar) -> Rulings:
    readings = scenario.spec.readings
    scenarios = [scenario, *(scenario.edited([reading.edit]) for reading in readings)]
    announce(bar, len(scenarios), games)
    (present, *summaries), (_, *changes) = against_first(scenarios, range(games), runner)
    real = discoveries([change.judged.p_value() for change in changes])
    ranked = [
        Ruling(reading.setting.name, reading.value, summary, change, is_real)
        for reading, summary, change, is_real in zip(
            readings, summaries, changes, real, strict=True
        )
    ]
    ranked.sort(key=lambda ruling: ruling.change.rank)
    if scenario.seats > 1:
        ranked = _clear_ones_first(ranked)
    return Rulings(**scenario.described(games), ranked=ranked, _present=present)


def _clear_ones_first(ranked: Sequence[Ruling]) -> list[Ruling]:
    """A clear change of the length outranks a change of the advantage that may be luck."""
    signs = clear_signs([ruling.change.turns for ruling in ranked])

    def place(ruling: Ruling, turn_sign: int) -> float:
        return -math.inf if ruling.significant else -turn_sign * ruling.change.mean_turn.estimate

    return [pair[0] for pair in sorted(zip(ranked, signs, strict=True), key=lambda p: place(*p))]
