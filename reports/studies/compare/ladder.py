"""The result of `compare` for one player."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from cards.translation import say
from reports.game import Question
from reports.metrics import MEAN_TURN, WIN_RATE
from reports.render.blocks import Block, Chart, Finding, Note, Table, lines
from reports.render.plots import Ranked, share_bars
from reports.render.turns import WinsByTurn, win_curves, win_histograms
from reports.statistics import reach_of
from reports.studies.common.records import Gap, Record
from reports.studies.compare.result import StrategiesCompared
from reports.wording import change_in_figures, points_in_words, short_name

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Pairing(NamedTuple):
    strategy: str
    against: str
    gap: Gap


class RestrictedRecord(NamedTuple):
    strategy: str
    restriction: str
    record: Record
    gap: Gap  # from the same strategy when it is free


@dataclass(frozen=True)
class Ladder:
    records: dict[str, Record]  # by strategy, in the order given
    matchups: list[Pairing]
    restricted: list[RestrictedRecord]

    @property
    def baseline(self) -> str:
        return next(iter(self.records))

    @property
    def ranking(self) -> list[str]:
        """The best first."""
        return sorted(self.records, key=lambda name: self.records[name].rank)

    @property
    def costliest_first(self) -> list[RestrictedRecord]:
        """Strategy by strategy."""
        ranking = self.ranking
        return sorted(
            self.restricted,
            key=lambda one: (ranking.index(one.strategy), [-part for part in one.record.rank]),
        )

    def gap(self, strategy: str, against: str) -> Gap:
        found = next(m for m in self.matchups if {m.strategy, m.against} == {strategy, against})
        return found.gap if found.strategy == strategy else -found.gap


class Comparison(StrategiesCompared, tag="compare"):
    found: Ladder

    @property
    def baseline(self) -> str:
        return self.found.baseline

    @property
    def strategies(self) -> list[dict[str, Any]]:
        return [{"strategy": name, **one.to_dict()} for name, one in self.found.records.items()]

    @property
    def pairs(self) -> list[dict[str, Any]]:
        return [
            {"strategy": strategy, "against": against, **gap.to_dict()}
            for strategy, against, gap in self.found.matchups
        ]

    @property
    def restrictions(self) -> list[dict[str, Any]]:
        return [
            {"strategy": strategy, "restriction": rule, **record.to_dict(), **gap.to_dict()}
            for strategy, rule, record, gap in self.found.restricted
        ]

    def findings(self) -> dict[str, Any]:
        return {"baseline": self.baseline, **super().findings()}

    def about(self) -> str:
        return say(
            "Games for each strategy: {games}, on the same deals. Seed: {seed}.",
            games=f"{self.games:,}",
            seed=self.seed,
        )

    def body(self) -> list[Block]:
        found = self.found
        blocks: list[Block] = [self._ladder()]
        if found.matchups:
            gaps = {
                self.briefly(name): found.gap(name, self.baseline)
                for name in found.ranking
                if name != self.baseline
            }
            title = say("Against {strategy}", strategy=self.baseline)
            blocks = [self._headline(), *blocks, self._gaps(title, gaps)]
            blocks += (
                Note(self.who_leads(one, other), say(question))
                for question, one, other in self.spec.strategies.questions
                if one in found.records and other in found.records
            )
        if found.restricted:
            blocks += self._restricted_play()
        notes = lines(
            say(
                "In brackets: 95% intervals. A loss counts as finishing on the turn after the last."
            ),
            say('"Can\'t tell" does not mean equal: more --games may tell them apart.'),
        )
        return [*blocks, *self._counts(), Note(notes)]

    def who_leads(self, one: str, other: str, name: Callable[[str], str] = str) -> str:
        gap = self.found.gap(one, other)
        metric, sign = gap.lead() or (None, 1)
        if sign < 0:
            one, other, gap = other, one, -gap
        names, change = {"one": name(one), "other": name(other)}, points_in_words(gap.win_rate)
        if gap.is_nil:
            return say("{one} and {other} ended every game alike.", **names)
        if metric == WIN_RATE:
            return say("{one} wins more often than {other}: {change}.", change=change, **names)
        if metric == MEAN_TURN:
            change = self.metrics.length.size(gap.mean_turn)
            return say("{one} wins sooner than {other}, by {change}.", change=change, **names)
        if metric:
            names |= {
                "score": self.spec.WORDS.score_noun,
                "change": change_in_figures(gap.final_influence),
            }
            return say("{one} ends with more {score} than {other}: {change}.", **names)
        return say("Can't tell {one} from {other}: {change}.", change=change, **names)

    def sketch(self, ax: Axes) -> None:
        records = self.found.records
        share_bars(
            ax,
            [
                (short_name(self.introduced(name)), records[name].score.win_rate)
                for name in self.found.ranking
            ],
        )
        ax.set(
            title=say("How often each strategy wins"), xlabel=say("Win rate, with 95% intervals")
        )

    def plot_turns(self, ax: Axes | None = None) -> Axes:
        """The share of games that each strategy has won by each turn."""

        def sketch(ax: Axes) -> None:
            win_curves(ax, self._curves(self.found.ranking), self.spec.timeline)
            ax.set_title(say("When each strategy wins"))

        return self._chart(ax, sketch)

    def plot_histograms(self, ax: Axes | None = None) -> Axes:
        """The share of games that each strategy wins on each turn, and the share that it loses."""

        def sketch(ax: Axes) -> None:
            win_histograms(ax, self._curves(self.found.ranking), self.spec.timeline)
            ax.set_title(say("The turn on which each strategy wins"))

        return self._chart(ax, sketch)

    def charts(self) -> list[Chart]:
        ladder = say("The black line at the end of a bar is its 95% interval.")
        histograms = say("The further left a hill lies, the sooner that strategy wins.")
        curves = say("A curve ends at the win rate. The gap above its end is the games lost.")
        return [
            Chart("ladder", self.plot, ladder),
            Chart("winning-turns", self.plot_histograms, histograms),
            Chart("won-by-turn", self.plot_turns, curves),
            *self._chart_of_decisions(),
        ]

    def chart_of(self, question: Question) -> Chart:
        text, one, other = question

        def sketch(ax: Axes) -> None:
            win_curves(ax, self._curves((one, other, self.baseline)), self.spec.timeline)
            ax.set_title(f"{say(text)}\n{self.who_leads(one, other, self.briefly)}")

        caption = say("All play the same deals. The higher curve wins more, or sooner.")
        return Chart(f"{one}-or-{other}", lambda ax: self._chart(ax, sketch), caption)

    def _costs(self) -> list[Ranked]:
        return [
            Ranked(
                self.restricted_name(short_name(strategy, 18), rule),
                gap.win_rate,
                sign=None if WIN_RATE in gap.trusted else 0,
            )
            for strategy, rule, _, gap in self.found.costliest_first
        ]

    def _curves(self, names: Iterable[str]) -> dict[str, WinsByTurn]:
        return {
            self.introduced(name): self.found.records[name].score.wins_by_turn for name in names
        }

    def _headline(self) -> Finding:
        best, second, *_ = self.found.ranking
        verdict = say("The top two: {verdict}", verdict=self.who_leads(best, second, self.briefly))
        if self.found.records[best].score.wins:
            return Finding(verdict)
        return Finding(verdict, say("No strategy won a game. Try a lower target with --set."))

    def _ladder(self) -> Table:
        win_rate, length, _, final_score = self.metrics
        table = Table([say("Strategy"), win_rate.title(), length.title(), final_score.title()])
        for name in self.found.ranking:
            summary, score, _ = self.found.records[name]
            table.add(
                self.briefly(name),
                win_rate.level(summary.win_rate),
                length.level(summary.mean_turn),
                final_score.level(score),
            )
        return table

    def _gaps(self, title: str, gaps: Mapping[str, Gap]) -> Table:
        win_rate, length, *_ = self.metrics
        table = Table([title, win_rate.change_heading(), length.change_heading(), ""])
        for label, gap in gaps.items():
            verdict = say("no game changed" if gap.is_nil else "can't tell")
            if lead := gap.lead():
                metric = self.metrics.named(lead[0])
                verdict = metric.direction(lead[1] * metric.BETTER)
            table.add(label, win_rate.figures(gap.win_rate), length.figures(gap.mean_turn), verdict)
        return table

    def _restricted_play(self) -> list[Block]:
        gaps = {self.restricted_name(*one[:2]): one.gap for one in self.found.costliest_first}
        notes = [say("The more a strategy loses, the more that decision matters to it.")]
        if any((lead := gap.lead()) and lead[1] > 0 for gap in gaps.values()):
            notes.append(say("Where it gains, it takes that decision badly when left to itself."))
        return [self._gaps(say("If"), gaps), Note(lines(*notes))]

    def _counts(self) -> list[Block]:
        rows = {self.briefly(name): self.found.records[name] for name in self.found.ranking}
        rows |= {self.restricted_name(*one[:2]): one.record for one in self.found.costliest_first}
        counted = self.found.records[self.baseline].per_game
        counts = [each for each in self.spec.counts if each.name in counted]
        if not counts:
            return []
        table = Table([say("In one game"), *(say(each.heading) for each in counts)])
        for label, record in rows.items():
            table.add(label, *(f"{record.per_game[each.name].estimate:.1f}" for each in counts))
        reach = reach_of(mean for record in rows.values() for mean in record.per_game.values())
        note = say(
            "These are means, good to within {reach}. A game won sooner has time for less of each.",
            reach=f"{math.ceil(10 * reach) / 10:.1f}",
        )
        return [table, Note(note)]
