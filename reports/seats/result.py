"""Who wins from which seat, how long it takes, and whether a lead holds."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from rich.console import RenderableType

from cards.messages import phrase, say
from reports.pages.parts import Chart
from reports.progress import ProgressBar
from reports.seats import text
from reports.seats.tally import SeatsTally
from reports.simulate import PERCENTILES, play_into
from reports.statistics import Counts, Estimate, wilson
from reports.studies.rivalry import Rivalry
from reports.studies.study import Study
from simulator.outcomes import of_seat
from simulator.runner import Runner
from simulator.runs.manifest import Manifest, about_pack

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

    from simulator.runs.reading import SavedRun


class Seat(NamedTuple):
    seat: int  # from 1
    strategy: str
    wins: float
    win_rate: Estimate
    final_influence: Estimate
    per_game: dict[str, Estimate]


class Lead(NamedTuple):
    """The games that went on after a turn with one player ahead, and how often she won."""

    turn: int
    games: int
    win_rate: Estimate


_KEYS = (
    *("wins", "win_rate", "seats", "draws", "draw_rate", "shared_wins", "first_seat_advantage"),
    *("precision", "precision_reached", "win_turns", "lengths", "turn_quantiles", "mean_turn"),
    *("final_influence", "margin", "lead_changes", "comebacks", "leader_gain", "leader_by_turn"),
    *("per_game", "decisions", "searches_cut_short", "inexact_games", "games_per_second", "digest"),
)


@dataclass(frozen=True, repr=False, eq=False)
class SeatedSimulation(Study):
    """`wins`, `win_rate`, `win_turns` and `final_influence` are the first seat's."""

    TITLE: ClassVar[str] = phrase("Who wins, and how games go")

    precision: float | None
    games_per_second: float
    _contest: Rivalry
    _tally: SeatsTally

    @cached_property
    def seats(self) -> list[Seat]:
        def mean(seat: int, name: str) -> Estimate:
            return self._tally.counts(of_seat(seat, name)).open_mean()

        seated = zip(self._contest.players, map(_whole, self._tally.wins), strict=True)
        return [
            Seat(
                seat + 1,
                player.name,
                wins,
                wilson(wins, self.games),
                mean(seat, "score"),
                {name: mean(seat, name) for name in self._contest.COUNTED_BY_SEAT},
            )
            for seat, (player, wins) in enumerate(seated)
        ]

    @property
    def wins(self) -> float:
        return self.seats[0].wins

    @property
    def win_rate(self) -> Estimate:
        return self.seats[0].win_rate

    @property
    def final_influence(self) -> Estimate:
        return self.seats[0].final_influence

    @property
    def win_turns(self) -> dict[int, float]:
        return {turn: _whole(won) for turn, won in self._tally.first_seats_wins_by_turn().items()}

    @property
    def draws(self) -> int:
        """Games that nobody won."""
        return self._tally.draws

    @property
    def draw_rate(self) -> Estimate:
        return wilson(self.draws, self.games)

    @property
    def shared_wins(self) -> int:
        return self._tally.shared_wins

    @property
    def first_seat_advantage(self) -> Estimate:
        """Its win rate, minus the mean of the other seats'."""
        return self._tally.advantage

    @property
    def precision_reached(self) -> bool | None:
        if self.precision is None:
            return None
        return self._tally.loosest_rate.half_width <= self.precision

    @property
    def lengths(self) -> dict[int, int]:
        """How many games ended on each turn."""
        return self._turns.to_dict()

    @property
    def turn_quantiles(self) -> dict[int, int]:
        return {percent: self._turns.quantile(percent / 100) for percent in PERCENTILES}

    @property
    def mean_turn(self) -> Estimate:
        return self._turns.mean(1, self._contest.last_turn)

    @property
    def margin(self) -> Estimate:
        """The highest final score minus the second."""
        return self._tally.leads.margins.open_mean()

    @property
    def lead_changes(self) -> Estimate:
        return self._tally.leads.changes.open_mean()

    @property
    def comebacks(self) -> Estimate | None:
        return self._tally.leads.comebacks

    @property
    def leader_gain(self) -> Estimate:
        return self._tally.leads.leader_gain

    @property
    def leader_by_turn(self) -> list[Lead]:
        return [Lead(*row) for row in self._tally.leads.by_turn]

    @cached_property
    def per_game(self) -> dict[str, Estimate]:
        counted = {name: self._tally.counts(name) for name in self._contest.COUNTED}
        shares = {name: wilson(counted[name].total, self.games) for name in self._contest.SHARES}
        return {name: counts.open_mean() for name, counts in counted.items()} | shares

    @cached_property
    def totals(self) -> dict[str, Any]:
        """The game's own keys of the JSON."""

        def added(columns: Any) -> dict[str, int]:
            return {key: self._tally.counts(column).total for key, column in columns.items()}

        parts = {each.name: added(each.columns) for each in self._contest.breakdowns}
        return added(self._contest.TOTALS) | parts

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_") and name != "totals" and name in self.totals:
            return self.totals[name]
        raise AttributeError(name)

    @property
    def decisions(self) -> int:
        return self._tally.counts("decisions").total

    @property
    def digest(self) -> str:
        return self._tally.digest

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
        table = self._tally.table()
        table.attrs["pack"] = about_pack(self.pack)
        return table

    @property
    def seat_table(self) -> pd.DataFrame:
        return self.frame(_plain(self.seats), "seat")

    def findings(self) -> dict[str, Any]:
        return {name: _plain(getattr(self, name)) for name in _KEYS} | self.totals

    def body(self) -> list[RenderableType]:
        return text.body(self, self._contest, self._tally.cut_short)

    def sketch(self, ax: Axes) -> None:
        from reports.seats.figures import sketch_seats

        sketch_seats(ax, self)

    def plot_turns(self, ax: Axes | None = None) -> Axes:
        """The share of games that end on each turn."""
        from reports.seats.figures import sketch_lengths

        return self._charted(ax, sketch_lengths)

    def plot_leader(self, ax: Axes | None = None) -> Axes:
        """How often whoever is ahead after each turn goes on to win."""
        from reports.seats.figures import sketch_leader

        return self._charted(ax, sketch_leader)

    def charts(self) -> list[Chart]:
        seats = say("The black line at the end of a bar is its 95% interval.")
        lengths = say("A bar is the share of all games that ended then.")
        leader = say("The sooner the curve nears the top, the sooner the game is decided.")
        return [
            Chart("seats", self.plot, seats),
            Chart("length", self.plot_turns, lengths),
            *([Chart("leader", self.plot_leader, leader)] if self.leader_by_turn else []),
        ]

    def _charted(
        self, ax: Axes | None, sketch: Callable[[Axes, SeatedSimulation, Rivalry], None]
    ) -> Axes:
        from reports.studies.charts import charted

        return charted(self, ax, lambda ax: sketch(ax, self, self._contest))

    @cached_property
    def _turns(self) -> Counts:
        return self._tally.counts("turns")


def simulate_seats(
    contest: Rivalry, run: Manifest, runner: Runner, bar: ProgressBar
) -> SeatedSimulation:
    tally = SeatsTally(contest.last_turn, contest.seats)
    speed = play_into(tally, contest.match, run, runner, bar)
    return _result(contest, run, tally, speed)


def load_seats(contest: Rivalry, saved: SavedRun) -> SeatedSimulation:
    tally = SeatsTally(contest.last_turn, contest.seats)
    for outcomes in saved.outcomes():
        tally.add(outcomes)
    return _result(contest, saved.manifest, tally, saved.summary["games_per_second"])


def _result(contest: Rivalry, run: Manifest, tally: SeatsTally, speed: float) -> SeatedSimulation:
    asked = contest.pack, contest.strategy, contest.seed, tally.games
    precision = run.request["precision"]
    return SeatedSimulation(*asked, precision, speed, contest, tally, terms=contest.terms)


def _whole(wins: float) -> float:
    """A count, unless wins were shared."""
    return round(wins) if abs(wins - round(wins)) < 1e-6 else wins


def _plain(value: Any) -> Any:
    """As JSON holds it."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    return [_plain(each) for each in value] if isinstance(value, list) else value
