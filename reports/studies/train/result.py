"""What training found, and where the trained strategy may be saved."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from cards.errors import Fault, InputError
from cards.translation import phrase, say
from reports.metrics import FINAL_SCORE, MEAN_TURN, WIN_RATE, Metrics
from reports.render.blocks import Block, Chart, Finding, Note, Table
from reports.render.export import check_outputs, replacing
from reports.render.plots import share_bars
from reports.render.turns import win_curves
from reports.result import Study
from reports.statistics import Estimate
from reports.studies.common.records import Gap, Record
from reports.wording import change_in_figures, mean_in_words, points_in_words, rate_in_words
from simulator.runs.manifest import about_pack
from strategies import loading
from strategies.trained import HoldsTrained, Trained, is_trained_file

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


Verdict = Literal["better", "unconfirmed", "no_gain", "no_effect"]
_NO_CHANGE = Estimate(0.0, 0.0, 0.0)
_FOR_READING = (".html", ".png", ".svg", ".csv", ".parquet")


class Training(Study, HoldsTrained, tag="train"):
    """`strategy` is the starting point, and `games` the deals on which the gain was measured."""

    TITLE: ClassVar[str] = phrase("Training a strategy")

    budget: int
    verdict: Verdict
    parameters: dict[str, float]
    start_parameters: dict[str, float]
    opponent: str | None  # who sat in the other seats
    _base: str
    _before: Record
    _after: Record
    _gain: Gap | None  # None if the starting parameters were kept
    _learnt: str | None = None  # the master's weights, as JSON

    def __post_init__(self) -> None:
        if self.parameters.keys() != self.start_parameters.keys():
            raise ValueError("Training adds no parameter, and drops none.")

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
            **self._attributes(*figures, *changes, "parameters", "start_parameters"),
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
        learnt = json.loads(self._learnt) if self._learnt else None
        return Trained(self._base, dict(self.parameters), notes, self.pack.game, learnt)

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

    def body(self) -> list[Block]:
        fresh = say(
            "Measured on {games} fresh deals, unseen in training. In brackets: 95% intervals.",
            games=f"{self.games:,}",
        )
        if self.opponent:
            seats = say("It took each seat in turn, against {opponent}.", opponent=self.opponent)
            fresh = f"{seats}\n{fresh}"
        blocks: list[Block] = [self._headline(), self._figures(), Note(fresh)]
        if self._gain is None or self._learnt:
            return blocks
        caution = say(
            "A parameter that matters little drifts, so one change alone means little. "
            "Train again when the cards change much."
        )
        return [*blocks, self._parameters(), Note(caution)]

    def sketch(self, ax: Axes) -> None:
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
            wins = {label: score.wins_by_turn for label, score in curves.items()}
            win_curves(ax, wins, self.spec.timeline)

    def charts(self) -> list[Chart]:
        caption = say(
            "The black line at the end of a bar is its 95% interval."
            if self.opponent
            else "A curve ends at the win rate. The gap above its end is the games lost."
        )
        return [Chart("training", self.plot, caption)]

    def _headline(self) -> Finding:
        if self._learnt and self.verdict != "better":
            cause = say(
                "It plays worse than {strategy} on these cards."
                if self.verdict == "no_gain"
                else "Can't tell whether it plays better than {strategy} on these cards.",
                strategy=self.strategy,
            )
            return Finding(cause, say("What it learnt is kept. More --games may teach it more."))
        kept = say("The starting parameters are kept.")
        if self.verdict == "no_effect":
            cause = say("No gain: no change that was tried altered how a game ends.")
            return Finding(cause, kept)
        if self._gain is None:
            cause = say("No gain: nothing was found that clearly plays better.")
            advice = say("They may be near their best, or more --games may find a gain.")
            return Finding(cause, f"{kept}\n{advice}")
        return Finding(_gain_in_words(self._gain, self.metrics))

    def _figures(self) -> Table:
        before, after, gain = self._before, self._after, self._gain
        if gain is None:
            table = Table(["", say("Before training")])
        else:
            table = Table(["", say("Before training"), say("After training"), say("Change")])
        _, length, _, final_score = self.metrics
        rows = {
            say("Win rate"): [rate_in_words(one.score.win_rate) for one in (before, after)],
            length.title(): [mean_in_words(one.score.mean_turn) for one in (before, after)],
            final_score.title(): [mean_in_words(one.final_influence) for one in (before, after)],
        }
        changes = (
            points_in_words(self.win_rate_change),
            change_in_figures(self.mean_turn_change),
            change_in_figures(self.final_influence_change),
        )
        for (label, figures), change in zip(rows.items(), changes, strict=True):
            table.add(*(label, *figures, change)[: len(table.headers)])
        return table

    def _parameters(self) -> Table:
        table = Table([say("Parameter"), say("Before training"), say("After training")])
        for name, start in self.start_parameters.items():
            table.add(name, f"{start:g}", f"{self.parameters[name]:g}")
        return table


def verdict_on(gap: Gap) -> Verdict:
    lead = gap.lead()
    if lead is None:
        return "unconfirmed"
    return "better" if lead[1] > 0 else "no_gain"


def _gain_in_words(gain: Gap, metrics: Metrics) -> str:
    metric, _ = gain.lead() or (None, 0)
    if metric == WIN_RATE:
        change = points_in_words(gain.win_rate)
        return say("Training helped: the win rate changed by {change}.", change=change)
    if metric == MEAN_TURN:
        return say(
            "Now it wins sooner, by {change}. Can't tell whether it wins more often.",
            change=metrics.length.size(gain.mean_turn),
        )
    if metric == FINAL_SCORE:
        return say(
            "{what} is now higher: {change}. Can't tell whether it wins more often.",
            what=metrics.final_score.title(),
            change=change_in_figures(gain.final_influence),
        )
    return say(
        "Can't tell whether training helped. The new parameters won their trial and are kept, "
        "but fresh deals do not confirm the gain."
    )


def is_for_strategy(file: Path) -> bool:
    return file.suffix.lower() not in _FOR_READING


def check_place(file: Path, game: str, pack: Path | None = None) -> None:
    check_outputs([file], pack=pack, also=[file.suffix.lower()])
    advice = say("Choose another name, such as trained.json.")
    if not loading.could_name_trained(str(file), game):
        cause = say("--strategy would take this name for Python code or a built-in strategy.")
        raise InputError(Fault(str(file), cause, advice))
    if file.exists() and not (file.is_file() and _is_replaceable(file)):
        cause = say("This file is not a trained strategy, so it will not be replaced.")
        raise InputError(Fault(str(file), cause, advice))


def _is_replaceable(file: Path) -> bool:
    return not file.stat().st_size or is_trained_file(str(file))
