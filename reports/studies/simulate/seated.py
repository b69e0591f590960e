"""Who wins from which seat, how long it takes, and whether a lead holds."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import numpy as np

from cards.translation import phrase, say
from reports.metrics import advantage_of, shares_of
from reports.render.blocks import Bar, Block, Chart, Finding, Note, Table, lines
from reports.render.charts import BLUE, GREY, add_key, show_percentages
from reports.render.plots import share_bars
from reports.render.turns import mark_turns
from reports.result import as_json
from reports.statistics import Estimate, Moments, wilson
from reports.studies.simulate.leads import Leads
from reports.studies.simulate.result import Simulated, means_table
from reports.studies.simulate.tally import whole_if_unshared
from reports.wording import (
    change_in_figures,
    draws_in_words,
    labelled,
    mean_in_words,
    noted,
    percent,
    points_in_words,
    rate_in_words,
    seat_name,
    short_name,
    size_in_points,
)
from simulator.outcomes import of_seat

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


_RAREST_TURN = 0.02  # of the games at the commonest; fewer give too ragged a curve
_KEYS = (
    *("wins", "win_rate", "seats", "draws", "draw_rate", "shared_wins", "first_seat_advantage"),
    *("precision", "precision_reached", "win_turns", "lengths", "turn_quantiles", "mean_turn"),
    *("final_influence", "margin", "lead_changes", "comebacks", "leader_gain", "leader_by_turn"),
    *("per_game", "decisions", "games_per_second", "digest"),
)


class Seat(NamedTuple):
    seat: int  # from 1
    strategy: str
    wins: float
    win_rate: Estimate
    final_influence: Estimate
    per_game: dict[str, Estimate]


class Lead(NamedTuple):
    """The games that went on after a turn with one player ahead, and how often that player won."""

    turn: int
    games: int
    win_rate: Estimate


class SeatedSimulation(Simulated, tag="simulate_seats"):
    """`win_turns` and `final_influence` are the first seat's."""

    TITLE: ClassVar[str] = phrase("Who wins, and how games go")

    @cached_property
    def seats(self) -> list[Seat]:
        counts = [count for count in self.spec.counts if count.by_seat]
        return [
            Seat(
                seat + 1,
                name,
                wins,
                wilson(wins, self.games),
                self._tally.counts(of_seat(seat, "score")).open_mean(),
                self._means(counts, partial(of_seat, seat)),
            )
            for seat, (name, wins) in enumerate(
                zip(self._strategies, self._tally.wins, strict=True)
            )
        ]

    @property
    def final_influence(self) -> Estimate:
        return self.seats[0].final_influence

    @property
    def win_turns(self) -> dict[int, float]:
        columns = self._tally.columns
        wins = np.bincount(columns["turns"], shares_of(columns["winners"], self.players)[:, 0])
        return {turn: whole_if_unshared(won) for turn, won in enumerate(wins.tolist()) if won}

    @property
    def draws(self) -> int:
        """Games that nobody won."""
        return self._tally.winners.to_dict().get(0, 0)

    @property
    def draw_rate(self) -> Estimate:
        return wilson(self.draws, self.games)

    @property
    def shared_wins(self) -> int:
        by_winners = self._tally.winners.to_dict()
        return sum(games for bits, games in by_winners.items() if bits.bit_count() > 1)

    @property
    def first_seat_advantage(self) -> Estimate:
        """Its win rate, minus the mean of the other seats'."""
        winners = self._tally.winners
        values = advantage_of(shares_of(winners.values, self.players))
        sums = (math.fsum(values**power * winners.times) for power in (1, 2))
        return Moments(*self.metrics.advantage.bounds, self.games, *sums).mean()

    @property
    def lengths(self) -> dict[int, int]:
        """How many games ended on each turn."""
        return self._turns.to_dict()

    @property
    def margin(self) -> Estimate:
        """The highest final score minus the second."""
        return self._leads.margins.open_mean()

    @property
    def lead_changes(self) -> Estimate:
        return self._leads.changes.open_mean()

    @property
    def comebacks(self) -> Estimate | None:
        return self._leads.comebacks

    @property
    def leader_gain(self) -> Estimate:
        return self._leads.leader_gain

    @property
    def leader_by_turn(self) -> list[Lead]:
        return [Lead(*row) for row in self._leads.by_turn]

    @cached_property
    def per_game(self) -> dict[str, Estimate]:
        return self._means(count for count in self.spec.counts if not count.by_seat)

    @cached_property
    def totals(self) -> dict[str, Any]:
        """The game's own keys of the JSON."""

        def added(columns: Mapping[str, str]) -> dict[str, Any]:
            return {key: self._tally.counts(column).total for key, column in columns.items()}

        parts = {each.name: added(each.columns) for each in self.spec.breakdowns}
        return added(self.spec.TOTALS) | parts

    if not TYPE_CHECKING:  # or no misspelt attribute would be caught

        def __getattr__(self, name: str) -> Any:
            if not name.startswith("_") and name != "totals" and name in self.totals:
                return self.totals[name]
            return super().__getattribute__(name)  # which raises, and says why

    @property
    def seat_table(self) -> pd.DataFrame:
        return self.frame(as_json(self.seats), "seat")

    def findings(self) -> dict[str, Any]:
        return self._attributes(*_KEYS) | self.totals

    def body(self) -> list[Block]:
        means = {
            say("Margin of the first over the second"): self.margin,
            say("Lead changes"): self.lead_changes,
        }
        return [
            Finding(self.on_fairness(), lines(*self.on_no_sole_winner())),
            *self._short_of_precision(),
            self._wins_by_seat(),
            Note(self.on_length()),
            _shares(say("When games end"), say("Share of games"), self._by_span(self.lengths)),
            Note(lines(*self.on_leads())),
            means_table(means | self._titled(self.per_game)),
            *(
                _shares(say(title), say("Share"), list(self.totals[name].items()))
                for name, title, _ in self.spec.breakdowns
                if any(self.totals[name].values())
            ),
            self._counts_by_seat(),
            Note(say("In brackets: 95% intervals. More games narrow them.")),
        ]

    def on_fairness(self) -> str:
        advantage = self.first_seat_advantage
        change = points_in_words(advantage)
        if self._is_mixed:
            return say(
                "Seat 1's win rate minus the others' is {change}. The strategies differ, so that "
                "mixes seat and skill: compare tells them apart.",
                change=change,
            )
        if advantage.sign > 0:
            return say("Seat 1 has an advantage over the others: {change}.", change=change)
        if advantage.sign < 0:
            return say(
                "Seat 1 is at a disadvantage against the others, by {change}.",
                change=size_in_points(advantage),
            )
        return say("Can't tell whether seat 1 has an advantage: {change}.", change=change)

    def on_no_sole_winner(self) -> Iterator[str]:
        yield draws_in_words(say(self.spec.WORDS.draws), self.draws, self.games)
        if self.shared_wins:
            share = percent(self.shared_wins / self.games)
            yield say("In {share} of games the win is shared, and is split evenly.", share=share)

    def on_length(self) -> str:
        low, high = self.turn_quantiles[10], self.turn_quantiles[90]
        return say(
            "A game lasts {mean} on average. Most last {low}."
            if low == high
            else "A game lasts {mean} on average. Eight in ten last {low} to {high}.",
            mean=self.spec.WORDS.lasting(self.mean_turn),
            low=low,
            high=high,
        )

    def on_leads(self) -> Iterator[str]:
        if not self.leader_by_turn:
            yield say("Nobody was ever ahead alone before a game's end.")
            return
        verdict = {
            1: say("The leader tends to run away."),
            -1: say("The leader tends to be pulled back."),
            0: say("Can't tell whether the leader runs away or is pulled back."),
        }[self.leader_gain.sign]
        yield say(
            "{verdict} Over a game, the gains of whoever is ahead come to {gain} beside "
            "another player's.",
            verdict=verdict,
            gain=change_in_figures(self.leader_gain),
        )
        if self._is_mixed:
            yield say("A stronger strategy also looks like a leader who runs away.")
        if self.comebacks:
            yield say(
                "Comebacks: when one player leads at halfway, another wins {share} of the time.",
                share=rate_in_words(self.comebacks),
            )

    def sketch(self, ax: Axes) -> None:
        rows = [
            (noted(seat_name(one.seat), short_name(one.strategy)), one.win_rate)
            for one in self.seats
        ]
        share_bars(ax, [*rows, (say(self.spec.WORDS.draws), self.draw_rate)], pale=[len(rows)])
        advantage = self.metrics.advantage
        ax.set_title(labelled(advantage.title(), advantage.level(self.first_seat_advantage)))
        ax.set_xlabel(say("Win rate, with 95% intervals"))

    def plot_turns(self, ax: Axes | None = None) -> Axes:
        """The share of games that end on each turn."""
        return self._chart(ax, self._sketch_lengths)

    def plot_leader(self, ax: Axes | None = None) -> Axes:
        """How often whoever is ahead after each turn goes on to win."""
        return self._chart(ax, self._sketch_leader)

    def charts(self) -> list[Chart]:
        seats = say("The black line at the end of a bar is its 95% interval.")
        lengths = say("A bar is the share of all games that ended then.")
        leader = say("The sooner the curve nears the top, the sooner the game is decided.")
        return [
            Chart("seats", self.plot, seats),
            Chart("length", self.plot_turns, lengths),
            *([Chart("leader", self.plot_leader, leader)] if self.leader_by_turn else []),
        ]

    @property
    def _leads(self) -> Leads:
        assert self._tally.leads
        return self._tally.leads

    @property
    def _is_mixed(self) -> bool:
        return len(set(self._strategies)) > 1

    def _wins_by_seat(self) -> Table:
        headers = say("Strategy"), say("Win rate"), say(self.spec.WORDS.final_score)
        table, tallest = Table(["", *headers, ""], left=2), max(self._tally.wins) or 1
        for seat in self.seats:
            figures = rate_in_words(seat.win_rate), mean_in_words(seat.final_influence)
            table.add(seat_name(seat.seat), seat.strategy, *figures, Bar(seat.wins / tallest))
        return table

    def _counts_by_seat(self) -> Table:
        table = Table([say("Mean in one game, by seat"), *(str(seat.seat) for seat in self.seats)])
        by_seat = [self._titled(seat.per_game) for seat in self.seats]
        for title in by_seat[0]:
            table.add(title, *(f"{means[title].estimate:.1f}" for means in by_seat))
        return table

    def _sketch_lengths(self, ax: Axes) -> None:
        lengths, spec = self.lengths, self.spec
        ax.bar(list(lengths), [games / self.games for games in lengths.values()], 0.85, color=BLUE)
        show_percentages(ax.yaxis)
        ax.set(xlim=(0, max(lengths) + 1), ylabel=say("Share of games"))
        ax.set_title(say("Mean length: {mean}", mean=spec.WORDS.lasting(self.mean_turn)))
        mark_turns(ax, spec.timeline._replace(last_turn=max(lengths)))

    def _sketch_leader(self, ax: Axes) -> None:
        most = max((row.games for row in self.leader_by_turn), default=0)
        rows = [row for row in self.leader_by_turn if row.games >= _RAREST_TURN * most]
        turns = [row.turn for row in rows]
        middle, low, high = np.array([row.win_rate for row in rows]).reshape(-1, 3).T
        (line,) = ax.plot(turns, middle, ".-", color=BLUE, clip_on=False)
        ax.fill_between(turns, low, high, color=BLUE, alpha=0.2, linewidth=0)
        even = (1 - self.draw_rate.estimate) / self.players
        level = ax.axhline(even, color=GREY, linestyle="--", linewidth=0.9)
        leader = say("whoever is ahead then, with 95% intervals")
        add_key(ax, [(line, leader), (level, say("an even share"))])
        show_percentages(ax.yaxis)
        last = max(turns, default=1)
        ax.set(xlim=(0, last + 1), ylim=(0, 1), ylabel=say("Chance of winning"))
        ax.set_title(say("How far a lead decides the game"))
        mark_turns(ax, self.spec.timeline._replace(last_turn=last))


def _shares(title: str, header: str, rows: list[tuple[str, int]]) -> Table:
    table, counts = Table([title, header, ""]), [count for _, count in rows]
    for label, count in rows:
        table.add(label, percent(count / sum(counts)), Bar(count / max(counts)))
    return table
