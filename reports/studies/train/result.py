"""What training found."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cards.messages import phrase, say
from reports.exporting import replacing
from reports.pages.parts import Chart
from reports.statistics import Estimate
from reports.studies.glossaries import CHALLENGER
from reports.studies.records import Gap, Record
from reports.studies.study import Study
from reports.studies.train.files import check_place, is_for_strategy
from reports.terminal import plain_table
from reports.terms import Glossary
from reports.wording import (
    change_in_figures,
    mean_in_words,
    points_in_words,
    rate_in_words,
    size_in_turns,
)
from simulator.runs.manifest import about_pack
from strategies.trained import HoldsTrained, Trained

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

Verdict = Literal["better", "unconfirmed", "no_gain", "no_effect"]
_NO_CHANGE = Estimate(0.0, 0.0, 0.0)


@dataclass(frozen=True, repr=False, eq=False)
class Training(Study, HoldsTrained):
    """`strategy` is the starting point, and `games` the deals on which the gain was measured."""

    TITLE: ClassVar[str] = phrase("Training a strategy")
    FOR_SEVERAL: ClassVar[Glossary] = CHALLENGER

    budget: int
    verdict: Verdict
    parameters: dict[str, float]
    start_parameters: dict[str, float]
    opponent: str | None  # who sat in the other seats
    _base: str
    _before: Record
    _after: Record
    _gain: Gap | None  # None if the starting parameters were kept

    @property
    def win_rate(self) -> Estimate:
        return self._after.score.win_rate

    @property
    def mean_turn(self) -> Estimate:
        return self._after.score.mean_turn

    @property
    def start_win_rate(self) -> Estimate:
        return self._before.score.win_rate

    @property
    def start_mean_turn(self) -> Estimate:
        return self._before.score.mean_turn

    @property
    def win_rate_change(self) -> Estimate:
        return self._gain.win_rate if self._gain else _NO_CHANGE

    @property
    def mean_turn_change(self) -> Estimate:
        return self._gain.mean_turn if self._gain else _NO_CHANGE

    @property
    def final_influence_change(self) -> Estimate:
        return self._gain.final_influence if self._gain else _NO_CHANGE

    @property
    def table(self) -> pd.DataFrame:
        """A row for each parameter."""
        rows = (
            {"parameter": name, "start": start, "trained": self.parameters[name]}
            for name, start in self.start_parameters.items()
        )
        return self.frame(rows, "parameter")

    def findings(self) -> dict[str, Any]:
        figures = ("win_rate", "mean_turn", "start_win_rate", "start_mean_turn")
        changes = ("win_rate_change", "mean_turn_change", "final_influence_change")
        return {
            **({"opponent": self.opponent} if self.opponent else {}),
            "budget": self.budget,
            "verdict": self.verdict,
            **{name: getattr(self, name).to_dict() for name in figures + changes},
            "parameters": dict(self.parameters),
            "start_parameters": dict(self.start_parameters),
        }

    def as_trained(self) -> Trained:
        notes = {
            "pack": about_pack(self.pack),
            "start": self.strategy,
            "seed": self.seed,
            "budget": self.budget,
            "verdict": self.verdict,
            "win_rate": self.win_rate.to_dict(),
            "win_rate_change": self.win_rate_change.to_dict(),
        }
        return Trained(self._base, dict(self.parameters), notes, self.pack.game)

    def write(self, file: str | os.PathLike[str]) -> None:
        """Write the trained strategy, unless the ending asks for a page, a chart or a table."""
        path = Path(file)
        if not is_for_strategy(path):
            super().write(path)
            return
        with self.speaking():
            check_place(path, self.pack.game)
            with replacing(path) as unfinished:
                unfinished.write_text(self.as_trained().to_text(), encoding="utf-8")

    def about(self) -> str:
        return say(
            "Trained from {strategy} with up to {budget} games. Seed: {seed}.",
            strategy=self.strategy,
            budget=f"{self.budget:,}",
            seed=self.seed,
        )

    def body(self) -> list[RenderableType]:
        fresh = say(
            "Measured on {games} fresh deals, unseen in training. In brackets: 95% intervals.",
            games=f"{self.games:,}",
        )
        if self.opponent:
            seats = say("It took each seat in turn, against {opponent}.", opponent=self.opponent)
            fresh = f"{seats}\n{fresh}"
        blocks: list[RenderableType] = [self._headline(), self._figures(), Text(fresh)]
        if self._gain is None:
            return blocks
        caution = say(
            "A parameter that matters little drifts, so one change alone means little. "
            "Train again when the cards change much."
        )
        return [*blocks, self._parameters(), Text(caution)]

    def sketch(self, ax: Axes) -> None:
        from reports.studies.plots import share_bars
        from reports.studies.win_curves import win_curves

        curves = {say("Before training"): self._before.score}
        if self._gain is None:
            ax.set_title(say("Training found no gain"))
        else:
            curves = {say("After training"): self._after.score, **curves}
            change = points_in_words(self.win_rate_change)
            ax.set_title(say("Win rate after training: {change}", change=change))
        if self.opponent:
            share_bars(ax, [(label, score.win_rate) for label, score in curves.items()])
            ax.set_xlabel(say("Win rate, with 95% intervals"))
        else:
            win_curves(ax, curves)

    def charts(self) -> list[Chart]:
        caption = say("A curve ends at the win rate. The gap above its end is the games lost.")
        return [Chart("training", self.plot, caption)]

    def _headline(self) -> Text:
        kept = say("The starting parameters are kept.")
        if self.verdict == "no_effect":
            cause = say("No gain: no change that was tried altered how a game ends.")
            return Text.assemble((cause, "bold"), f"\n{kept}")
        if self._gain is None:
            cause = say("No gain: nothing was found that clearly plays better.")
            advice = say("They may be near their best, or more --games may find a gain.")
            return Text.assemble((cause, "bold"), f"\n{kept}\n{advice}")
        return Text(_gain_in_words(self._gain), "bold")

    def _figures(self) -> Table:
        before, after, gain = self._before, self._after, self._gain
        if gain is None:
            table = plain_table("", say("Before training"))
        else:
            table = plain_table("", say("Before training"), say("After training"), say("Change"))
        rows = {
            say("Win rate"): [rate_in_words(one.score.win_rate) for one in (before, after)],
            say("Finishing turn"): [mean_in_words(one.score.mean_turn) for one in (before, after)],
            say("Final influence"): [mean_in_words(one.final_influence) for one in (before, after)],
        }
        changes = (
            points_in_words(self.win_rate_change),
            change_in_figures(self.mean_turn_change),
            change_in_figures(self.final_influence_change),
        )
        for (label, figures), change in zip(rows.items(), changes, strict=True):
            table.add_row(*(label, *figures, change)[: len(table.columns)])
        return table

    def _parameters(self) -> Table:
        table = plain_table(say("Parameter"), say("Before training"), say("After training"))
        for name, start in self.start_parameters.items():
            table.add_row(name, f"{start:g}", f"{self.parameters[name]:g}")
        return table


def _gain_in_words(gain: Gap) -> str:
    match gain.lead():
        case ("win_rate", _):
            change = points_in_words(gain.win_rate)
            return say("Training helped: the win rate changed by {change}.", change=change)
        case ("mean_turn", _):
            return say(
                "Now it wins sooner, by {change}. Can't tell whether it wins more often.",
                change=size_in_turns(gain.mean_turn),
            )
        case ("final_influence", _):
            return say(
                "Final influence is now higher: {change}. Can't tell whether it wins more often.",
                change=change_in_figures(gain.final_influence),
            )
    return say(
        "Can't tell whether training helped. The new parameters won their trial and are kept, "
        "but fresh deals do not confirm the gain."
    )
