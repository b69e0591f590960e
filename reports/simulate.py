"""How often is the game won, and when?"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from rich.console import RenderableType

from cards.akb.pack import Pack
from cards.messages import phrase, say
from reports import simulate_text
from reports.pages.parts import Chart
from reports.result import Finding
from reports.statistics import Counts, Estimate, trials_needed, wilson
from reports.tally import Ledger, Tally
from simulator.runner import Playable, Runner
from simulator.runs.manifest import Manifest, about_pack

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

    from reports.progress import ProgressBar
    from reports.studies.contest import Contest
    from simulator.runs.reading import SavedRun

PERCENTILES = (10, 25, 50, 75, 90)


@dataclass(frozen=True, repr=False, eq=False)
class Simulation(Finding):
    """Its attributes are named as the keys of its JSON."""

    TITLE: ClassVar[str] = phrase("How often the game is won, and when")

    pack: Pack
    strategy: str
    seed: int
    precision: float | None
    games_per_second: float
    _tally: Tally

    @property
    def games(self) -> int:
        return self._tally.games

    @property
    def wins(self) -> int:
        return self._tally.wins

    @property
    def digest(self) -> str:
        return self._tally.digest

    @property
    def win_rate(self) -> Estimate:
        return wilson(self.wins, self.games)

    @property
    def precision_reached(self) -> bool | None:
        return None if self.precision is None else self.win_rate.half_width <= self.precision

    @property
    def win_turns(self) -> dict[int, int]:
        """How many games were won on each turn."""
        finished = self._finishing_turns.to_dict()
        return {turn: games for turn, games in finished.items() if turn <= self.pack.rules.turns}

    @property
    def mean_turn(self) -> Estimate:
        """A loss counts as the turn after the last."""
        return self._finishing_turns.mean(1, self.pack.rules.turns + 1)

    @property
    def turn_quantiles(self) -> dict[int, int | None]:
        """The turn by which each percentage of all games is won; None if so many never are."""
        turns = {percent: self._finishing_turns.quantile(percent / 100) for percent in PERCENTILES}
        last = self.pack.rules.turns
        return {percent: turn if turn <= last else None for percent, turn in turns.items()}

    @cached_property
    def final_influence(self) -> Estimate:
        return self._mean_influence(self._tally.counts("final_influence"))

    @cached_property
    def per_game(self) -> dict[str, Estimate]:
        """The mean number of injuries, jobs done and so on."""
        return {name: self._tally.counts(name).open_mean() for name in simulate_text.COUNTED}

    @cached_property
    def decisions(self) -> int:
        return self._tally.counts("decisions").total

    @property
    def searches_cut_short(self) -> int:
        """Searches for a team that ran out of steps, and kept the best found."""
        return self._tally.searches_cut_short

    @property
    def inexact_games(self) -> int:
        """Games with a search that was cut short."""
        return self._tally.inexact_games

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each game."""
        return self._marked(self._tally.table())

    @cached_property
    def influence_by_turn(self) -> pd.DataFrame:
        """Influence as each turn ends. A game that is over stays at its final influence."""
        import pandas as pd

        return self._marked(pd.DataFrame(self._influence_rows()).set_index("turn"))

    def to_dict(self) -> dict[str, Any]:
        return {
            "pack": about_pack(self.pack),
            "strategy": self.strategy,
            "seed": self.seed,
            "games": self.games,
            "wins": self.wins,
            "win_rate": self.win_rate.to_dict(),
            "precision": self.precision,
            "precision_reached": self.precision_reached,
            "win_turns": {str(turn): games for turn, games in self.win_turns.items()},
            "turn_quantiles": {str(percent): turn for percent, turn in self.turn_quantiles.items()},
            "mean_turn": self.mean_turn.to_dict(),
            "final_influence": self.final_influence.to_dict(),
            "per_game": {name: mean.to_dict() for name, mean in self.per_game.items()},
            "influence_by_turn": self._influence_rows(),
            "decisions": self.decisions,
            "searches_cut_short": self.searches_cut_short,
            "inexact_games": self.inexact_games,
            "games_per_second": self.games_per_second,
            "digest": self.digest,
        }

    def blocks(self) -> list[RenderableType]:
        return simulate_text.summary(self, self._influence_rows(), self._tally.cut_short)

    def plot(self, ax: Axes | None = None) -> Axes:
        """The share of games won on each turn, and the share never won."""
        from reports.simulate_figures import plot_turns

        with self.speaking():
            return plot_turns(self, ax)

    def plot_influence(self, ax: Axes | None = None) -> Axes:
        """The median and the spread of influence, turn by turn."""
        from reports.simulate_figures import plot_influence

        with self.speaking():
            return plot_influence(self, ax)

    def about(self) -> str:
        return simulate_text.about_run(self)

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

    @cached_property
    def _finishing_turns(self) -> Counts:
        return self._tally.finishing_turns()

    def _mean_influence(self, counts: Counts) -> Estimate:
        rules = self.pack.rules
        floor = -rules.target if rules.influence_floor is None else rules.influence_floor
        overshoot = 1 + rules.target // 10  # a win may pass the target
        return counts.mean(floor, max(rules.target, counts.quantile(1)) + overshoot)

    def _influence_rows(self) -> list[dict[str, float]]:
        rows = []
        for turn, counts in enumerate(self._tally.influence.counts(), 1):
            mean, low, high = self._mean_influence(counts)
            spread = {f"p{percent}": counts.quantile(percent / 100) for percent in PERCENTILES}
            rows.append({"turn": turn, "mean": mean, "low": low, "high": high, **spread})
        return rows

    def _marked(self, table: pd.DataFrame) -> pd.DataFrame:
        table.attrs["pack"] = about_pack(self.pack)
        return table


def simulate_games(contest: Contest, run: Manifest, runner: Runner, bar: ProgressBar) -> Simulation:
    tally = Tally(contest.last_turn)
    return _result(run, tally, play_into(tally, contest.match, run, runner, bar))


def play_into(
    tally: Ledger, match: Playable, run: Manifest, runner: Runner, bar: ProgressBar
) -> float:
    """Play the games that the run asks for. Returns how many were played in a second."""
    most, precision = run.request["games"], run.request["precision"]
    runner.prepare(match)
    start = runner.clock()
    for outcomes in runner.play(match, run.seed, range(most)):
        tally.add(outcomes)
        if precision:
            win_rate = tally.loosest_rate
            if win_rate.half_width <= precision:
                break
            bar.total = min(most, trials_needed(precision, win_rate.estimate))
    return tally.games / (runner.clock() - start)


def load_simulation(contest: Contest, saved: SavedRun) -> Simulation:
    tally = Tally(contest.last_turn)
    for outcomes in saved.outcomes():
        tally.add(outcomes)
    return _result(saved.manifest, tally, saved.summary["games_per_second"])


def _result(run: Manifest, tally: Tally, speed: float) -> Simulation:
    strategy, precision = run.strategies[0].name, run.request["precision"]
    assert isinstance(run.pack, Pack)
    return Simulation(run.pack, strategy, run.seed, precision, speed, tally)
