"""What `review` says of one played game."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from cards.translation import phrase, say
from reports.akb.played.sitting import Ending
from reports.akb.played.words import ending_in_words
from reports.render.blocks import Block, Chart, Finding, Note, Page, Table
from reports.render.charts import BLUE, GREY, ORANGE, add_key, show_percentages, write
from reports.render.turns import mark_turns
from reports.result import Study
from reports.statistics import Estimate
from reports.wording import rate_in_words

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

LEAST_COST = 0.005  # of a mistake that is listed
_SLIGHT = 0.05
_MARKED = 5  # of the mistakes, in the chart


class Judged(NamedTuple):
    """One decision of the person's seat."""

    decision: int  # from 1
    turn: int
    kind: str
    before: float  # the chance of winning, with the master's answer
    after: float  # with the one that was given
    by: str  # the bot that played for the person, if one did

    @property
    def cost(self) -> float:
        return self.before - self.after


class Mistake(NamedTuple):
    decision: int
    turn: int
    cost: float
    question: str
    played: str
    better: str
    by: str


class BotsGame(NamedTuple):
    strategy: str
    won: bool
    turns: int
    final_influence: int
    opponents_influence: int | None
    win_rate: Estimate  # over other deals


class GameReview(Study, tag="review-game"):
    """`start` + `luck` + `play` is `result`. `strategy` is the master who judged."""

    TITLE: ClassVar[str] = phrase("Review of a game")

    game: int
    seat: int  # from 1
    opponent: str | None
    finished: bool
    won: bool
    turns: int
    final_influence: int
    opponents_influence: int | None
    start: float
    result: float  # 1, a half for a draw, or 0; in an unfinished game, the chance as it stands
    win_chance: list[Judged]
    mistakes: list[Mistake]
    bots: list[BotsGame]

    @property
    def play(self) -> float:
        return -sum(one.cost for one in self.win_chance)

    @property
    def luck(self) -> float:
        return self.result - self.start - self.play

    def findings(self) -> dict[str, Any]:
        return self._attributes(
            *("game", "seat", "opponent", "finished", "won", "turns", "final_influence"),
            *("opponents_influence", "start", "luck", "play", "result"),
            *("win_chance", "mistakes", "bots"),
        )

    def about(self) -> str:
        table = say("Solo")
        if self.opponent:
            table = say("Seat {seat}, against {name}", seat=self.seat, name=self.opponent)
        return say(
            "{table}. Game {game}. Seed: {seed}.", table=table, game=self.game, seed=self.seed
        )

    def body(self) -> list[Block]:
        return [*self._chance(), *self._mistakes(), *self._bots()]

    def page(self) -> Page:
        with self.speaking():
            ending, figures, *rest = self.body()
            return self._page([ending, *self._cautions(), figures, *self.charts(), *rest])

    @property
    def _ending(self) -> Ending:
        return Ending(self.won, self.turns, self.final_influence, self.opponents_influence)

    def _chance(self) -> list[Block]:
        ending = say("Unfinished, on turn {turn}.", turn=self.turns)
        if self.finished:
            ending = ending_in_words(self._ending)
        luck = phrase("Luck and the opponent's play") if self.opponent else phrase("Luck")
        figures = {
            say("Chance at the start"): _percent(self.start),
            say(luck): _points(self.luck),
            say("Your play, beside master's"): _points(self.play),
            say("Result" if self.finished else "Chance now"): _percent(self.result),
        }
        caution = say(
            "Chances are master's own estimates, for a player who goes on as well as it does. "
            "One decision may be misjudged by a few points, and a cost that master cannot see is "
            "counted as bad luck."
        )
        return [
            Finding(ending, self._verdict()),
            Table([say("Luck and play"), say("Chance of winning")], [*figures.items()]),
            Note(caution, tone="quiet"),
        ]

    def _verdict(self) -> str:
        sentence = phrase("Luck moved your chance of winning more than your decisions did.")
        if abs(self.play) > abs(self.luck):
            sentence = phrase("Your decisions moved your chance of winning more than luck did.")
        if max(abs(self.play), abs(self.luck)) < _SLIGHT:
            sentence = phrase("Neither luck nor your decisions moved your chance of winning much.")
        return say(sentence)

    def _mistakes(self) -> list[Block]:
        if not self.mistakes:
            return [Note(say("No decision cost as much as half a point of the chance of winning."))]
        headers = [say("Decision"), say("The move played"), say("A better move")]
        title = say("The costliest decisions")
        table = Table([*headers, say("Cost in points")], left=3, title=title, ruled=True)
        for rank, one in enumerate(self.mistakes, 1):
            question = say("Turn {turn}: {question}", turn=one.turn, question=one.question)
            played = f"{one.played} ({one.by})" if one.by else one.played
            table.add(f"{rank}. {question}", played, one.better, f"{100 * one.cost:.1f}")
        return [table]

    def _bots(self) -> list[Block]:
        headers = [say("Strategy"), say("Result"), say("Turn"), say("Influence")]
        title = say("The bots on the same deal")
        table = Table([*headers, say("Win rate on other deals")], left=2, title=title)
        if self.finished:
            table.add(say("You"), *_cells_of(self._ending))
        for one in self.bots:
            tone: Any = "good" if one.won else "plain"
            cells = _cells_of(Ending(*one[1:5]))
            table.add(one.strategy, *cells, rate_in_words(one.win_rate), tone=tone)
        note = say(
            "A deal fixes the shuffles and the dice. Other decisions lead to other draws, so one "
            "game says little about who is stronger."
        )
        return [table, Note(note, tone="quiet")]

    @property
    def table(self) -> pd.DataFrame:
        return self.frame(self.findings()["win_chance"], "decision")

    def charts(self) -> list[Chart]:
        return [Chart("chance-of-winning", self.plot)]

    def sketch(self, ax: Axes) -> None:
        """A turn's decisions are spread over the stretch that ends at its number."""
        times: dict[int, float] = {}
        for turn, run in groupby(self.win_chance, lambda one: one.turn):
            made = list(run)
            times |= {one.decision: max(turn, 1) - 1 + n / len(made) for n, one in enumerate(made)}
        steps = [(times[one.decision], y) for one in self.win_chance for y in one[3:5]]
        x, y = zip((0, self.start), *steps, (self.turns, self.result), strict=True)
        (line,) = ax.plot(x, y, color=BLUE, lw=1.6, clip_on=False)
        ax.fill_between(x, y, color=BLUE, alpha=0.08, lw=0)
        key = [(line, say("your chance of winning"))]
        for rank, mistake in enumerate(self.mistakes[:_MARKED], 1):
            one, at = self.win_chance[mistake.decision - 1], times[mistake.decision]
            (drop,) = ax.plot([at, at], one[3:5], "-v", color=ORANGE, lw=2.5, ms=5, markevery=[1])
            write(ax, str(rank), (at, one.after), (0, -11), ha="center", color=ORANGE)
            key[1:] = [(drop, say("the costliest decisions"))]
        ax.axhline(0.5, color=GREY, linestyle=":", linewidth=0.8)
        ax.set(
            title=say("The chance of winning through the game"),
            xlim=(0, max(self.turns, 1)),
            ylim=(0, 1),
        )
        show_percentages(ax.yaxis)
        add_key(ax, key)
        mark_turns(ax, self.spec.timeline._replace(last_turn=max(self.turns, 1)))


def _cells_of(ending: Ending) -> list[str]:
    outcome = {0: phrase("Lost"), 0.5: phrase("A draw"), 1: phrase("Won")}[ending.share]
    scores = (str(score) for score in ending[2:] if score is not None)
    return [say(outcome), str(ending.turns), " : ".join(scores)]


def _percent(chance: float) -> str:
    return f"{chance:.0%}"


def _points(change: float) -> str:
    return say("{value} points", value=f"{100 * change:+z.0f}")
