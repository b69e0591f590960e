"""The result of `compare` for several players. A deal counts once, as the mean of its seatings."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.translation import say
from reports.game import Question
from reports.metrics import Measures, Metrics, WinRate, advantage_of
from reports.render.blocks import Block, Chart, Finding, Note, Table, lines
from reports.render.charts import SMALL, add_key, name_rows, plot_room
from reports.render.lettering import drawable, width_of
from reports.render.plots import Ranked, paint, scale_of, write_cells
from reports.statistics import Estimate, Moments, reach_of
from reports.studies.compare.result import StrategiesCompared
from reports.wording import percent, points_in_words, rate_in_words, short_name, size_in_points

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


_MARKS = {1: "+", -1: "-", 0: " "}
_SHORT_RATE = "{:.0%}"


@dataclass
class Matchup:
    """One player against a table of another strategy."""

    shares: Moments
    turns: Moments
    advantages: Moments
    games: int = 0
    draws: int = 0
    significant: bool = False  # whether the advantage is believed, among so many

    @staticmethod
    def empty(metrics: Metrics) -> Matchup:
        win_rate, length, advantage, _ = (Moments(*metric.bounds) for metric in metrics)
        return Matchup(win_rate, length, advantage)

    def add(self, seatings: Sequence[Measures]) -> NDArray[np.float64]:
        """The same deals, by the lone player's seat. Returns its share of each deal."""
        tables = [each.by_seat for each in seatings]
        shares = np.mean([table[:, seat] for seat, table in enumerate(tables)], axis=0)
        advantages = np.mean([advantage_of(t, seat) for seat, t in enumerate(tables)], axis=0)
        self.shares.add(shares)
        self.advantages.add(advantages.round(12))
        self.turns.add(np.mean([each.turn for each in seatings], axis=0))
        self.games += sum(map(len, tables))
        self.draws += sum(each.draws for each in seatings)
        return np.asarray(shares)

    @property
    def win_rate(self) -> Estimate:
        return self.shares.mean()

    @property
    def advantage(self) -> Estimate:
        """Its win rate minus that of each of the others."""
        return self.advantages.mean()

    @property
    def sign(self) -> int:
        return self.advantage.sign * self.significant

    def to_dict(self) -> dict[str, Any]:
        return {
            "win_rate": self.win_rate.to_dict(),
            "advantage": self.advantage.to_dict(),
            "mean_turn": self.turns.mean().to_dict(),
            "games": self.games,
            "draws": self.draws,
        }


@dataclass
class RestrictedMatchup:
    """A restricted player against a table of the same strategy, unrestricted."""

    strategy: str
    restriction: str
    matchup: Matchup
    changes: Moments  # of its share, from when it is free too
    significant: bool = False

    @property
    def sign(self) -> int:
        return self.changes.mean().sign * self.significant


class Standings(NamedTuple):
    win_rates: dict[str, Estimate]  # against all the others, in the order given
    matchups: dict[str, dict[str, Matchup]]  # by the lone player, then by the table
    restricted: list[RestrictedMatchup]

    @property
    def ranking(self) -> list[str]:
        return sorted(self.win_rates, key=lambda name: -self.win_rates[name].estimate)

    @property
    def every_matchup(self) -> list[Matchup]:
        return [matchup for row in self.matchups.values() for matchup in row.values()]

    @property
    def costliest_first(self) -> list[RestrictedMatchup]:
        ranking = self.ranking
        return sorted(
            self.restricted, key=lambda one: (ranking.index(one.strategy), one.changes.total)
        )

    def dominates(self, one: str) -> bool | None:
        """Whether it beats every other table, and its own table beats every other player."""
        signs = [
            sign
            for other in self.win_rates
            if other != one
            for sign in (self.matchups[one][other].sign, -self.matchups[other][one].sign)
        ]
        if -1 in signs:
            return False
        return True if signs and 0 not in signs else None


class RoundRobin(StrategiesCompared, tag="round_robin"):
    found: Standings

    @property
    def questions(self) -> Sequence[Question]:
        return self.spec.strategies.questions

    @property
    def strategies(self) -> list[dict[str, Any]]:
        """A win rate is the mean of those against the others."""
        return [
            {"strategy": name, "win_rate": rate.to_dict(), "dominates": self.found.dominates(name)}
            for name, rate in self.found.win_rates.items()
        ]

    @property
    def pairs(self) -> list[dict[str, Any]]:
        """One player of `strategy`, at a table that is otherwise all `against`."""
        return [
            {"strategy": one, "against": other, **each.to_dict(), "significant": each.significant}
            for one, row in self.found.matchups.items()
            for other, each in row.items()
        ]

    @property
    def restrictions(self) -> list[dict[str, Any]]:
        return [
            {
                "strategy": each.strategy,
                "restriction": each.restriction,
                **each.matchup.to_dict(),
                "win_rate_change": each.changes.mean().to_dict(),
                "significant": each.significant,
            }
            for each in self.found.restricted
        ]

    @property
    def matrix(self) -> pd.DataFrame:
        """The win rate of one player of each row, against a table of each column."""
        ranking = self.found.ranking
        return self.pair_table["win_rate"].unstack().loc[ranking, ranking]

    def about(self) -> str:
        return say(
            "Deals: {games}, each played from every seat. Seed: {seed}.",
            games=f"{self.games:,}",
            seed=self.seed,
        )

    def body(self) -> list[Block]:
        found = self.found
        ladder = Table([say("Strategy"), say("Win rate against the others")])
        for name in found.ranking:
            ladder.add(self.briefly(name), rate_in_words(found.win_rates[name]))
        marks = say(
            "Each is good to within {reach} points. + or -: clearly better or worse than the "
            "table.",
            reach=f"{math.ceil(1000 * self._reach) / 10:.1f}",
        )
        blocks: list[Block] = [
            Finding(self.headline()),
            ladder,
            self._matrix(
                say("Win rate against"), lambda m: percent(m.win_rate[0]) + _MARKS[m.sign]
            ),
            Note(lines(self._how_to_read(), marks)),
        ]
        if any(matchup.draws for matchup in found.every_matchup):
            blocks.append(
                self._matrix(say(self.spec.WORDS.draws), lambda m: percent(m.draws / m.games))
            )
        blocks += (Note(answer, question) for question, answer in self.answers())
        return [*blocks, *(self._restricted_play() if found.restricted else ())]

    def headline(self) -> str:
        found, best = self.found, self.found.ranking[0]
        if len(found.ranking) == 1:
            return say("{strategy} plays against itself.", strategy=best)
        if dominant := next((name for name in found.ranking if found.dominates(name)), None):
            return _dominates(self.briefly(dominant))
        return say(
            "No strategy clearly beats all the others. {strategy} has the best record: {rate}.",
            strategy=self.briefly(best),
            rate=rate_in_words(found.win_rates[best]),
        )

    def who_leads(self, one: str, other: str) -> str:
        return _who_leads(self.found, one, other, self.briefly)

    def answers(self) -> Iterator[tuple[str, str]]:
        played = self.found.win_rates
        for question, one, other in self.questions:
            if one in played and other in played:
                yield say(question), _who_leads(self.found, one, other)
            elif not other and one in played and len(played) > 1:
                yield say(question), _dominance(self.found, one)

    def sketch(self, ax: Axes) -> None:
        ranking, matchups = self.found.ranking, self.found.matchups
        rates = np.array(
            [[matchups[one][other].win_rate[0] for other in ranking] for one in ranking]
        )
        image = paint(ax, rates, 0, max(2 / self.players, rates.max()))
        names = [drawable(short_name(name, 20)) for name in ranking]
        name_rows(ax, names, 28)
        fits = max(width_of(name, SMALL) + 6 for name in names) * len(names) < plot_room(ax)
        ax.set_xticks(range(len(names)), names, rotation=0 if fits else 90)
        if not write_cells(ax, image, [[*map(_SHORT_RATE.format, row)] for row in rates]):
            add_key(ax, scale_of(image, _SHORT_RATE))
        ax.set(xlabel=say("The rest of the table"), ylabel=say("One player"))
        ax.set_title(
            say("Win rate, each to within {reach} points", reach=f"{100 * self._reach:.2g}")
        )

    def charts(self) -> list[Chart]:
        return [Chart("matrix", self.plot, self._how_to_read()), *self._chart_of_decisions()]

    @property
    def _reach(self) -> float:
        return reach_of(matchup.win_rate for matchup in self.found.every_matchup)

    def _costs(self) -> list[Ranked]:
        return [
            Ranked(
                self.restricted_name(one.strategy, one.restriction),
                one.changes.mean(),
                sign=one.sign,
            )
            for one in self.found.costliest_first
        ]

    def _how_to_read(self) -> str:
        return say(
            "One player follows the row's strategy and takes each seat in turn; the rest follow "
            "the "
            "column's. An even share is at most {share}.",
            share=percent(1 / self.players),
        )

    def _matrix(self, title: str, cell: Callable[[Matchup], str]) -> Table:
        ranking = self.found.ranking
        table = Table([title, *map(self.briefly, ranking)])
        for one in ranking:
            cells = (cell(self.found.matchups[one][other]) for other in ranking)
            table.add(self.briefly(one), *cells)
        return table

    def _restricted_play(self) -> list[Block]:
        metric = WinRate()
        table = Table([say("If"), metric.change_heading(), ""])
        for one, row in zip(self.found.costliest_first, self._costs(), strict=True):
            verdict = metric.direction(one.sign) if one.changes.squares else say("no game changed")
            table.add(row.label, metric.figures(row.estimate), verdict)
        note = say(
            "One restricted player meets a table of the same strategy, unrestricted. The more "
            "it loses, the more that decision is worth."
        )
        return [table, Note(note)]


def _who_leads(found: Standings, one: str, other: str, name: Callable[[str], str] = str) -> str:
    if found.matchups[one][other].sign < 0 < found.matchups[other][one].sign:
        one, other = other, one
    matchup = found.matchups[one][other]
    words = {"one": name(one), "other": name(other), "change": points_in_words(matchup.advantage)}
    if matchup.sign > 0:
        return say("{one} wins more often than {other}: {change}.", **words)
    if matchup.sign < 0:
        words["change"] = size_in_points(matchup.advantage)
        return say("{one} wins less often than {other}, by {change}.", **words)
    return say("Can't tell {one} from {other}: {change}.", **words)


def _dominates(name: str) -> str:
    return say("{strategy} dominates: it beats every other strategy that played.", strategy=name)


def _dominance(found: Standings, one: str) -> str:
    verdict = found.dominates(one)
    if verdict:
        return _dominates(one)
    if verdict is None:
        return say(
            "Nothing clearly beats {strategy}, but it does not clearly beat all.", strategy=one
        )
    others = [other for other in found.ranking if other != one]
    if invaders := [other for other in others if found.matchups[other][one].sign > 0]:
        return _not_dominant(found, one, (invaders[0], one))
    better = next(other for other in others if found.matchups[one][other].sign < 0)
    answer = _not_dominant(found, one, (one, better))
    if all(found.matchups[other][one].sign < 0 for other in others):
        return say(
            "{answer} But at a whole table of {strategy}, whoever plays otherwise does worse.",
            answer=answer,
            strategy=one,
        )
    return answer


def _not_dominant(found: Standings, one: str, pair: tuple[str, str]) -> str:
    return say(
        "{strategy} does not dominate. At a table of {table}, one {lone} stands at {change} "
        "beside each of them.",
        strategy=one,
        lone=pair[0],
        table=pair[1],
        change=points_in_words(found.matchups[pair[0]][pair[1]].advantage),
    )
