"""What decides games, as JSON, tables, plain words and charts."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import cycle, groupby
from typing import TYPE_CHECKING, Any, ClassVar

from cards.translation import phrase, say
from reports.render.blocks import Block, Chart, Finding, Note, Table, in_full, lines
from reports.render.charts import BLUE, GREY, ORANGE, add_key, show_percentages
from reports.render.plots import Ranked, ranked_intervals, share_bars
from reports.result import as_json
from reports.statistics import Estimate
from reports.studies.common.summaries import Summary
from reports.studies.common.versions import StudyOfPack
from reports.studies.luck.odds import Example, Opener, Standing, Stars
from reports.studies.luck.shares import SourceShare
from reports.wording import noted, percent, rate_in_words

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


_STYLES = ((GREY, "^"), (ORANGE, "s"), (BLUE, "o"))
_MOST_OPENERS = 20


class Luck(StudyOfPack, tag="luck"):
    TITLE: ClassVar[str] = phrase("What decides games")

    outcome: str | None  # what the shares are of; None if all games end alike
    sources: list[SourceShare]
    openers: list[Opener]
    opening_stars: list[Stars]
    standings: list[Standing]
    examples: list[Example]
    _present: Summary

    @property
    def score(self) -> Summary:
        return self._present

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each source of chance."""
        rows = as_json(self.sources)
        return self.frame(({k: v for k, v in row.items() if v} for row in rows), "source")

    @cached_property
    def opening_table(self) -> pd.DataFrame:
        """A row for each card that a game opened with."""
        return self.frame(as_json(self.openers), "card")

    @cached_property
    def standing_table(self) -> pd.DataFrame:
        """A row for each band of influence after each turn."""
        return self.frame(as_json(self.standings), "turn")

    def findings(self) -> dict[str, Any]:
        return {
            "win_rate": self.win_rate.to_dict(),
            **(self.score.to_dict() if self.players > 1 else {}),
            **self._attributes(
                "outcome", "sources", "openers", "opening_stars", "standings", "examples"
            ),
        }

    def source_names(self) -> list[str]:
        labels = {source.name: source.label for source in self.spec.random_sources.sources}
        labels["interaction"] = phrase("How they fall together")
        return [say(labels[row.source]) for row in self.sources]

    def body(self) -> list[Block]:
        shares: list[Block] = (
            [self._shares(), self._reading()] if self.outcome else [Finding(self._question())]
        )
        tables = (self._stars(), self._openers(), self._standings(), self._examples())
        advice = say(
            "To read one, give `senbatsu replay` the same pack and options, and its --game."
        )
        return [self._rates(), *shares, *(table for table in tables if table.rows), Note(advice)]

    def chapter(self) -> list[Block]:
        if self.outcome is None:
            sentence = say(
                "All {games} games ended alike, so luck was never seen to matter.",
                games=f"{self.games:,}",
            )
            return [Finding(sentence)]
        first, is_clear = self._largest()
        largest = say(
            "{question}: the largest single source is {source}, with {share} of the luck."
            if is_clear
            else "{question}: no source is clearly the largest. The leader is {source}, with "
            "{share} "
            "of the luck.",
            question=self._question(),
            source=self.source_names()[first].lower(),
            share=rate_in_words(self.sources[first].share),
        )
        blocks: list[Block] = [Finding(largest)]
        for chart in self.charts():
            blocks += [*(self._lead() if chart.name == "early-lead" else ()), chart]
        return [*blocks, in_full(self.body())]

    def sketch(self, ax: Axes) -> None:
        shares = [row.share for row in self.sources]
        rows = list(zip(self.source_names(), shares, strict=True)) if self.outcome else []
        share_bars(ax, rows, pale=[len(rows) - 1])
        ax.set(title=self._question(), xlabel=say("Share of the luck, with 95% intervals"))

    def plot_standings(self, ax: Axes | None = None) -> Axes:
        """The chance of winning by influence, after each of a few turns."""
        return self._chart(ax, self._sketch_standings)

    def plot_openings(self, ax: Axes | None = None) -> Axes:
        """The chance of winning with each card in the opening hand."""
        return self._chart(ax, self._sketch_openers)

    def charts(self) -> list[Chart]:
        if self.outcome is None:
            return []
        shares = say("A share is how much of the result you could foretell from that source alone.")
        charts = [Chart("sources-of-luck", self.plot, shares)]
        if self.outcome != "won":  # the others show the chance of winning, which hardly varies
            return charts
        if self.standings:
            lead = say("The steeper the steps, the more a lead by then decides the game.")
            charts.append(Chart("early-lead", self.plot_standings, lead))
        if self.openers:
            opening = say("Games that open with each card, against all games.")
            charts.append(Chart("opening", self.plot_openings, opening))
        return charts

    def _question(self) -> str:
        if self.outcome is None:
            return say("These games all ended alike, so they show no luck")
        if self.outcome == "won":
            return say(
                "What decides winning or losing"
                if self.players == 1
                else "What decides whether seat 1 wins"
            )
        metric = (
            self.metrics.length if self.outcome == "finishing_turn" else self.metrics.final_score
        )
        return say("What decides {what}", what=metric.noun())

    def _largest(self) -> tuple[int, bool]:
        """The place of the largest single source, and whether it is clearly so."""
        shares = [row.share for row in self.sources[:-1]]
        first = max(range(len(shares)), key=lambda place: shares[place].estimate)
        others = shares[:first] + shares[first + 1 :]
        return first, all(shares[first].low > other.high for other in others)

    def _sign_of(self, opener: Opener) -> int:
        return (1 if opener.win_rate.estimate > self.win_rate.estimate else -1) * opener.significant

    def _shares(self) -> Table:
        table = Table([self._question(), say("Share of the luck"), say("Redone alone, it changes")])
        for name, row in zip(self.source_names(), self.sources, strict=True):
            table.add(
                name, rate_in_words(row.share), rate_in_words(row.changes) if row.changes else ""
            )
        return table

    def _reading(self) -> Finding:
        first, is_clear = self._largest()
        verdict = say(
            "The largest single source of luck: {source}."
            if is_clear
            else "Can't tell which single source of luck is the largest.",
            source=self.source_names()[first],
        )
        lopsided = say(
            "Nearly every game is won, or nearly every one lost, so wins tell little."
            if self.players == 1
            else "Seat 1 wins nearly always, or nearly never, so wins tell little."
        )
        key = lines(
            say("A share is how much of the result you could foretell from that source alone."),
            say("The rest lies in combinations, such as the right roll for the right card."),
            say(
                "The last column is how often the result changes if only that source falls "
                "otherwise."
            ),
            lopsided * (self.outcome != "won"),
        )
        return Finding(verdict, key)

    def _lead(self) -> Iterator[Finding]:
        """At the middle one of the turns that were looked at."""
        turns = sorted({row.turn for row in self.standings})
        bands = [row for row in self.standings if row.turn == turns[len(turns) // 2]]
        if len(bands) > 1:
            behind, ahead = bands[0], bands[-1]
            sentence = say(
                "After {turn}, games at {high} {score} or more go on to win {ahead} of the "
                "time, and those at {low} or less {behind}."
                if self.players == 1
                else "After {turn}, seat 1 goes on to win {ahead} of the time from a lead of "
                "{high} or "
                "more, and {behind} from one of {low} or less.",
                turn=self.spec.WORDS.at(ahead.turn),
                score=self.spec.WORDS.score_noun,
                high=ahead.lowest,
                ahead=rate_in_words(ahead.win_rate),
                low=behind.highest,
                behind=rate_in_words(behind.win_rate),
            )
            yield Finding(sentence)

    @property
    def _odds_headers(self) -> tuple[str, str]:
        return say("Games"), say(self.metrics.win_rate.CHANCE)

    def _stars(self) -> Table:
        table = Table([say(self.spec.random_sources.hand.stars_label), *self._odds_headers])
        for row in self.opening_stars if len(self.opening_stars) > 1 else ():
            table.add(str(row.stars), f"{row.games:,}", rate_in_words(row.win_rate))
        return table

    def _openers(self) -> Table:
        table = Table([say(self.spec.random_sources.hand.label), *self._odds_headers, ""])
        for row in self.openers:
            verdict = self.metrics.win_rate.direction(self._sign_of(row))
            table.add(row.name, f"{row.games:,}", rate_in_words(row.win_rate), verdict)
        return table

    def _standings(self) -> Table:
        table = Table(
            [say("Still playing after"), self.metrics.final_score.so_far(), *self._odds_headers]
        )
        for turn, rows in groupby(self.standings, key=lambda row: row.turn):
            for place, (_, low, high, games, win_rate) in enumerate(rows):
                band = str(low) if low == high else say("{low} to {high}", low=low, high=high)
                table.add(
                    "" if place else self.spec.WORDS.at(turn),
                    band,
                    f"{games:,}",
                    rate_in_words(win_rate),
                )
        return table

    def _examples(self) -> Table:
        table, is_solo, words = (
            Table([say("Games to replay"), "", ""]),
            self.players == 1,
            self.spec.WORDS,
        )
        titles = {
            "typical": say("A typical game"),
            "best": say("The best game" if is_solo else "Seat 1's best game"),
            "worst": say("The worst game" if is_solo else "Seat 1's worst game"),
        }
        for kind, game, won, turns, final in self.examples:
            if won:
                ending = say(
                    "won {when}" if is_solo else "seat 1 won {when}",
                    when=say(words.on_turn, turn=turns),
                )
            elif is_solo:
                ending = say("lost with {final} {score}", final=final, score=words.score_noun)
            else:
                ending = say("seat 1 did not win; its lead was {influence}", influence=final)
            table.add(titles[kind], f"--game {game}", ending)
        return table

    def _sketch_standings(self, ax: Axes) -> None:
        """A band is drawn as a step over the scores that it spans."""
        by_turn, key = groupby(self.standings, key=lambda row: row.turn), []
        for (turn, rows), (colour, marker) in zip(by_turn, cycle(_STYLES)):
            middles, chances = [], []
            for _, lowest, highest, _, (chance, low, high) in rows:
                across = [lowest - 0.5, highest + 0.5]
                ax.plot(across, [chance, chance], color=colour, linewidth=1.5)
                ax.fill_between(across, low, high, color=colour, alpha=0.25, linewidth=0)
                middles.append((lowest + highest) / 2)
                chances.append(chance)
            (dots,) = ax.plot(middles, chances, marker, color=colour)
            key.append((dots, say("after {turn}", turn=self.spec.WORDS.at(turn))))
        add_key(ax, key)
        ax.set(ylim=(-0.03, 1.03), ylabel=say(self.metrics.win_rate.CHANCE))
        standing = self.metrics.final_score.so_far()
        ax.set_xlabel(
            say("{standing} by then (each step: about a fifth of the games)", standing=standing)
        )
        show_percentages(ax.yaxis)
        ax.set_title(say("How far a lead decides the game"))

    def _sketch_openers(self, ax: Axes) -> None:
        """The upright line is the win rate of all games."""
        usual, half = self.win_rate.estimate, _MOST_OPENERS // 2
        openers, title = self.openers, say(self.spec.random_sources.hand.label)
        if len(openers) > _MOST_OPENERS:
            openers = openers[:half] + openers[-half:]
            title = noted(title, say("the best and the worst {count}", count=half))
        rows = [
            Ranked(
                row.name,
                Estimate(*(rate - usual for rate in row.win_rate)),
                row.card,
                self._sign_of(row),
            )
            for row in openers
        ]
        ranked_intervals(ax, rows, self.metrics.win_rate)
        ax.set_xlabel(say("Points above the usual {rate}, with 95% intervals", rate=percent(usual)))
        ax.set_title(lines(say("How the opening changes the chance of winning"), title))
