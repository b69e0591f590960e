"""What `review` says of playtests."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from cards.translation import phrase, say
from reports.render.blocks import Block, Chart, Command, Finding, Note, Table
from reports.render.charts import AMBER, BLUE, GREY, add_key, name_rows, show_percentages, swatch
from reports.result import Study
from reports.shell import quoted
from reports.statistics import Estimate
from reports.wording import percent, rate_in_words, short_name

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

# Two strategies are worth telling apart from this gap in win rate, or in standard deviations.
_UNLIKE_RATE, _UNLIKE_LEAD = 0.1, 0.5
_CLEAR_LEAD = 0.1  # standard deviations


class StrategyFit(NamedTuple):
    strategy: str
    mistakes: float | None
    fits: bool
    p_value: float
    players_lead: float
    win_rate: Estimate
    games_to_tell: int | None  # from the best fit

    def gap_to(self, other: StrategyFit) -> float:
        """From 1 up, they play unlike. Where nearly all games are won, only their pace can tell."""
        by_rate = abs(self.win_rate.estimate - other.win_rate.estimate) / _UNLIKE_RATE
        return max(by_rate, abs(self.players_lead - other.players_lead) / _UNLIKE_LEAD)

    @property
    def verdict(self) -> str:
        if self.fits:
            return say("fits")
        if abs(self.players_lead) < _CLEAR_LEAD:
            return say("its games end differently")
        return say("too weak" if self.players_lead > 0 else "too strong")


class PlaytestReview(Study, tag="review-playtests"):
    """`strategy` is the nearest, whether or not it fits."""

    TITLE: ClassVar[str] = phrase("Which bot plays like your players?")

    playtests: int
    win_rate: Estimate
    strategies: list[StrategyFit]
    warnings: list[str]

    @property
    def best(self) -> str | None:
        return self.strategy if self._fitting else None

    @property
    def more_games(self) -> int | None:
        """Until those that fit, and yet play unlike the best, would be ruled out."""
        needed = max((one.games_to_tell or 0 for one in self._rivals), default=0)
        return max(_rounded_up(needed - self.playtests), 1) if needed else None

    @property
    def _fitting(self) -> list[StrategyFit]:
        return [one for one in self.strategies if one.fits]

    @property
    def _nearest(self) -> StrategyFit:
        return next(one for one in self.strategies if one.strategy == self.strategy)

    @property
    def _rivals(self) -> list[StrategyFit]:
        """If all that fit play alike, the easiest to tell."""
        others = [one for one in self._fitting if one.games_to_tell]
        unlike = [one for one in others if one.gap_to(self._nearest) >= 1]
        return unlike or sorted(others, key=lambda one: one.games_to_tell or 0)[:1]

    def findings(self) -> dict[str, Any]:
        keys = "playtests", "win_rate", "strategies", "best", "more_games", "warnings"
        return self._attributes(*keys)

    def about(self) -> str:
        return say(
            "Real games: {playtests}. Games of each bot: {games}. Seed: {seed}.",
            playtests=f"{self.playtests:,}",
            games=f"{self.games:,}",
            seed=self.seed,
        )

    def body(self) -> list[Block]:
        table = Table([say("Strategy"), say("Against the real games"), say("Win rate")], left=2)
        for one in self.strategies:
            tone: Any = "good" if one.fits else "quiet"
            table.add(one.strategy, one.verdict, rate_in_words(one.win_rate), tone=tone)
        method = say(
            "A strategy fits unless its wins, their turns and its losses' influence make the real "
            "games a one-in-twenty surprise. That it fits does not mean that it makes the same "
            "moves."
        )
        cautions = [Note(warning, tone="caution") for warning in self.warnings]
        verdict = self._some_fit() if self._fitting else self._none_fits()
        return [*verdict, *cautions, table, Note(method, tone="quiet")]

    def _their_wins(self) -> str:
        return say("Your players won {rate} of their games.", rate=rate_in_words(self.win_rate))

    def _some_fit(self) -> list[Block]:
        rates = [one.win_rate.estimate for one in self._fitting]
        text = say("{strategy} plays most like your players.", strategy=self.strategy)
        if max(one.gap_to(other) for one in self._fitting for other in self._fitting) >= 2:
            text = say(
                "With so few games many strategies fit: {count}, which win from {low} to {high}. "
                "The nearest is {strategy}.",
                count=len(rates),
                low=percent(min(rates)),
                high=percent(max(rates)),
                strategy=self.strategy,
            )
        blocks: list[Block] = [Finding(text, self._their_wins())]
        if self.more_games:
            hardest = max(self._rivals, key=lambda one: one.games_to_tell or 0)
            more = say(
                "About {count} more games would tell it from {other}, and from any that is less "
                "alike.",
                count=f"{self.more_games:,}",
                other=hardest.strategy,
            )
            blocks.append(Note(more))
        advice = Note(say("To study the game as they play it, add this to any command:"))
        return [*blocks, advice, Command(f"--strategy {quoted(self.strategy)}")]

    def _none_fits(self) -> list[Block]:
        verdicts = {one.players_lead > 0 for one in self.strategies}
        causes = [
            say(
                "The cards or a ruling may differ from the table's. See how the pack was read with "
                "senbatsu validate, which readings matter with senbatsu rulings, and play a game "
                "with senbatsu play."
            )
        ]
        if verdicts == {True}:
            causes.append(say("Or your players are better than every bot that was tried."))
        elif verdicts == {False}:
            causes.append(say("Or your players are weaker than every bot that was tried."))
        else:
            causes.append(say("Or the games mix players of very different skill."))
        text = say("No strategy fits these games.")
        return [Finding(text, self._their_wins(), "caution"), *map(Note, causes)]

    @property
    def table(self) -> pd.DataFrame:
        return self.frame(self.findings()["strategies"], "strategy")

    def charts(self) -> list[Chart]:
        return [Chart("strategies-that-fit", self.plot)]

    def sketch(self, ax: Axes) -> None:
        ax.axvspan(self.win_rate.low, self.win_rate.high, color=AMBER, alpha=0.2, lw=0)
        ax.axvline(self.win_rate.estimate, color=AMBER)
        for row, one in enumerate(self.strategies):
            (rate, low, high), colour = one.win_rate, BLUE if one.fits else GREY
            ax.hlines(row, low, high, colour)
            ax.plot(rate, row, "o" if one.fits else "x", color=colour, clip_on=False)
        name_rows(ax, [short_name(one.strategy) for one in self.strategies])
        dot, cross = (ax.plot([], mark, color=c)[0] for mark, c in (("o", BLUE), ("x", GREY)))
        people = swatch(AMBER, alpha=0.4), say("your players, with the 95% interval")
        add_key(ax, [people, (dot, say("fits")), (cross, say("does not fit"))])
        ax.set(title=say(self.TITLE), xlim=(0, 1), xlabel=say("Win rate"))
        ax.set_xticks([0, 0.25, 0.5, 0.75, 1])
        show_percentages(ax.xaxis)


def _rounded_up(count: int) -> int:
    """To two figures."""
    step: int = 10 ** max(len(str(abs(count))) - 2, 0)
    return -(-count // step) * step
