"""How often a lone player wins, and when."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from cards.translation import phrase, say
from reports.metrics import FINAL_SCORE
from reports.render.blocks import Bar, Block, Chart, Finding, Table
from reports.render.charts import BLUE, ORANGE, add_key, show_percentages, swatch, write
from reports.render.turns import Milestones, mark_milestones, mark_turns
from reports.result import as_json
from reports.statistics import Counts, Estimate
from reports.studies.common.summaries import PERCENTILES
from reports.studies.simulate.result import Simulated, means_table
from reports.wording import labelled, mean_in_words, percent, percent_with_range

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes


_SCORE_COLUMNS = 7
_TALLEST_LOSSES = 1.4  # times the tallest bar of wins; beyond that, their bar is cut short


class Simulation(Simulated, tag="simulate"):
    TITLE: ClassVar[str] = phrase("How often the game is won, and when")

    @property
    def win_turns(self) -> dict[int, int]:
        """How many games were won on each turn."""
        finished = self._turns.to_dict()
        return {turn: games for turn, games in finished.items() if turn <= self.spec.last_turn}

    @cached_property
    def final_influence(self) -> Estimate:
        return self._mean_score(self._tally.counts(FINAL_SCORE))

    @cached_property
    def per_game(self) -> dict[str, Estimate]:
        """The mean number of injuries, jobs done and so on."""
        return self._means(self.spec.counts)

    @cached_property
    def influence_by_turn(self) -> pd.DataFrame:
        """Influence as each turn ends. A game that is over stays at its final influence."""
        return self.frame(self._scores_by_turn, "turn")

    def findings(self) -> dict[str, Any]:
        return {
            **self._attributes("wins", "win_rate", "precision", "precision_reached", "win_turns"),
            **self._attributes("turn_quantiles", "mean_turn", "final_influence", "per_game"),
            "influence_by_turn": as_json(self._scores_by_turn),
            **self._attributes("decisions", "games_per_second", "digest"),
        }

    def body(self) -> list[Block]:
        advice = say("The interval is how far luck may have moved it. More games narrow it.")
        finishing = say("Finishing turn (a loss counts as {turn})", turn=self.spec.last_turn + 1)
        means = {finishing: self.mean_turn, self.metrics.final_score.title(): self.final_influence}
        return [
            Finding(self._headline(), advice),
            *self._short_of_precision(),
            self._histogram(),
            self._quantiles(),
            self._scores_table(),
            means_table(means | self._titled(self.per_game)),
        ]

    def sketch(self, ax: Axes) -> None:
        """The share of games won on each turn, and the share never won."""
        shares = {turn: games / self.games for turn, games in self.win_turns.items()}
        ax.bar(list(shares), list(shares.values()), width=0.85, color=BLUE)
        self._draw_losses(ax, max(shares.values(), default=1))
        won = say("{target} {score} reached on that turn", **self._goal)
        add_key(ax, [(swatch(BLUE), won), (swatch(ORANGE), self._never())])
        show_percentages(ax.yaxis)
        ax.set(title=self._headline(), ylabel=say("Share of games"))
        mark_turns(ax, self.spec.timeline, self.spec.last_turn / ax.get_xlim()[1])

    def plot_influence(self, ax: Axes | None = None) -> Axes:
        """The median and the spread of influence, turn by turn."""
        return self._chart(ax, self._sketch_scores)

    def charts(self) -> list[Chart]:
        turns = say("A bar is the share of all games won on that turn. The last is those lost.")
        influence = say(
            "The darker band holds half of the games, and the paler one eight in ten. Dashed "
            "lines are levels; dotted ones are the turns after which an era is shuffled in. "
            "A game that is over stays at its final influence."
        )
        return [
            Chart("finishing-turn", self.plot, turns),
            Chart("influence-by-turn", self.plot_influence, influence),
        ]

    def halfway(self) -> str:
        """Where most games stand then, in a sentence."""
        row = self._scores_by_turn[(self.spec.last_turn - 1) // 2]
        low, high = row["p10"], row["p90"]
        return say(
            "With {strategy}, eight games in ten stand at {range} {score} after turn {turn}. "
            "The mean at the end is {final}, against a target of {target}.",
            strategy=self.strategy,
            range=low if low == high else say("{low} to {high}", low=low, high=high),
            turn=row["turn"],
            final=mean_in_words(self.final_influence),
            **self._goal,
        )

    @property
    def _milestones(self) -> Milestones:
        milestones = self.spec.milestones
        assert milestones, "A game for one player has a target."
        return milestones

    @property
    def _goal(self) -> dict[str, object]:
        return {"target": self._milestones.target, "score": self.spec.WORDS.score_noun}

    def _mean_score(self, counts: Counts) -> Estimate:
        target, floor, *_ = self._milestones
        overshoot = 1 + target // 10  # a win may pass the target
        return counts.mean(floor, max(target, counts.quantile(1)) + overshoot)

    @cached_property
    def _scores_by_turn(self) -> list[dict[str, float]]:
        assert self._tally.by_turn
        rows = []
        for turn, counts in enumerate(self._tally.by_turn.counts(), 1):
            mean, low, high = self._mean_score(counts)
            spread = {f"p{percent}": counts.quantile(percent / 100) for percent in PERCENTILES}
            rows.append({"turn": turn, "mean": mean, "low": low, "high": high, **spread})
        return rows

    def _headline(self) -> str:
        return labelled(self.metrics.win_rate.title(), percent_with_range(self.win_rate))

    def _never(self) -> str:
        return say("not by turn {turn}", turn=self.spec.last_turn)

    def _histogram(self) -> Table:
        rows = [*self._by_span(self.win_turns), (self._never(), self.games - int(self.wins))]
        tallest = max((games for _, games in rows[:-1]), default=self.games)
        tallest = max(tallest, min(rows[-1][1], 2 * tallest))  # losses must not flatten the wins
        title = say("When {target} {score} is reached", **self._goal)
        table = Table([title, say("Share of games"), ""])
        for label, games in rows:
            table.add(label, percent(games / self.games), Bar(games / tallest))
        return table

    def _quantiles(self) -> Table:
        table = Table([say("Of all games"), say("are won")])
        for share, turn in self.turn_quantiles.items():
            table.add(
                f"{share}%", self._never() if turn is None else say("by turn {turn}", turn=turn)
            )
        return table

    def _scores_table(self) -> Table:
        rows = self._scores_by_turn
        shown = rows[:: -max(1, -(-len(rows) // _SCORE_COLUMNS))][::-1]
        title = say("{score} after turn", score=say(self.spec.WORDS.score))
        table = Table([title, *(str(row["turn"]) for row in shown)])
        for key, label in (
            ("p90", say("a good game (top tenth)")),
            ("p50", say("a typical game (median)")),
            ("p10", say("a poor game (bottom tenth)")),
        ):
            table.add(label, *(str(row[key]) for row in shown))
        return table

    def _draw_losses(self, ax: Axes, tallest_win: float) -> None:
        last, lost = self.spec.last_turn, (self.games - self.wins) / self.games
        width = max(0.85, last / 25)
        place, height = last + 3 * width, min(lost, _TALLEST_LOSSES * tallest_win)
        ax.bar(place, height, width, color=ORANGE)
        if height < lost:
            across = [place - 0.7 * width, place + 0.7 * width]
            for level in (0.82, 0.87):
                ax.plot(
                    across, [level * height, (level + 0.04) * height], color="white", linewidth=3
                )
        write(ax, percent(lost), (place, height), (0, 3), ha="center", va="bottom")
        ax.set(xlim=(0, place + 2.5 * width), ylim=(0, 1.1 * max(height, min(tallest_win, 1))))

    def _sketch_scores(self, ax: Axes) -> None:
        table, score = self.influence_by_turn, say(self.spec.WORDS.score)
        dots = "o" if len(table) == 1 else ""
        (median,) = ax.plot(table.index, table["p50"], color=BLUE, linewidth=2, marker=dots)
        key: list[tuple[Artist, str]] = [(median, say("a typical game (median)"))]
        for low, high, alpha, label in (
            ("p25", "p75", 0.3, say("the middle half of games")),
            ("p10", "p90", 0.14, say("eight games in ten")),
        ):
            band = (table.index, table[low], table[high])
            key.append((ax.fill_between(*band, color=BLUE, alpha=alpha, linewidth=0), label))
        add_key(ax, key)
        mark_milestones(ax, self._milestones, self.spec.timeline)
        ax.set(title=say("{score} by turn", score=score), ylabel=score)
