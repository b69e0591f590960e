"""Which of the rulebook's open points matter most?"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cards.messages import Language, language, say
from cards.readings import OtherReading, other_readings
from reports.progress import ProgressBar
from reports.statistics import Estimate, discoveries
from reports.studies.contest import Contest
from reports.studies.study import Study
from reports.studies.tallies import Change, Score, against_first
from reports.terminal import plain_table
from reports.wording import (
    change_in_figures,
    games_in_all,
    rate_in_words,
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
        return self.change.win_rate.sign if self.significant else 0

    def label(self, language: Language) -> str:
        reading = self.reading
        return f"{reading.setting.title(language)} = {reading.written(reading.value, language)}"


@dataclass(frozen=True, repr=False, eq=False)
class Rulings(Study):
    _present: Score
    _ranked: Sequence[Ruling]

    @property
    def win_rate(self) -> Estimate:
        """Of the pack as it is."""
        return self._present.win_rate

    @property
    def mean_turn(self) -> Estimate:
        return self._present.mean_turn

    @property
    def rulings(self) -> list[dict[str, Any]]:
        return [
            {
                "setting": reading.setting.name,
                "value": reading.written(reading.value, "en"),
                "pack_value": reading.written(reading.present, "en"),
                **change.to_dict(),
                "significant": significant,
                **score.to_dict(),
            }
            for reading, score, change, significant in self._ranked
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
        return [self._headline(), self._effects(), Text(caution), self._meanings()]

    def sketch(self, ax: Axes) -> None:
        from reports.studies.plots import Ranked, ranked_intervals

        rows = [
            Ranked(ruling.label(language()), ruling.change.win_rate, sign=ruling.sign)
            for ruling in self._ranked
        ]
        ranked_intervals(ax, rows)
        ax.set_title(say("If the rulebook were read otherwise"))

    def _headline(self) -> Text:
        present = say("As it is, the win rate is {rate}.", rate=rate_in_words(self.win_rate))
        first = next((ruling for ruling in self._ranked if ruling.significant), None)
        advice = say("No other reading clearly changes the win rate.")
        if first:
            advice = say(
                "Settle {setting} first: read otherwise, it makes the win rate {rate}.",
                setting=first.reading.setting.title(),
                rate=rate_in_words(first.score.win_rate),
            )
        return Text.assemble(f"{present}\n", (advice, "bold"))

    def _effects(self) -> Table:
        table = plain_table(
            say("Other reading"), say("Win rate (points)"), say("Finishing turn"), ""
        )
        for ruling in self._ranked:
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
        for setting, reading in {r.reading.setting: r.reading for r in self._ranked}.items():
            present = str(reading.written(reading.present, language()))
            table.add_row(setting.title(), present, say(setting.meaning))
        return table


def weigh_rulings(contest: Contest, games: int, runner: Runner, bar: ProgressBar) -> Rulings:
    readings = other_readings(contest.pack)
    contests = [contest, *(contest.edited([reading.edit]) for reading in readings)]
    bar.announce(games_in_all(len(contests), games))
    bar.expect(len(contests) * games)
    (present, *scores), (_, *changes) = against_first(contests, range(games), runner)
    real = discoveries([change.shares.p_value() for change in changes])
    ranked = sorted(map(Ruling, readings, scores, changes, real), key=lambda r: r.change.rank)
    return Rulings(contest.pack, contest.strategy, contest.seed, games, present, ranked)
