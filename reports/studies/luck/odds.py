"""The chance of winning by how a game began or stood, and the games worth a replay."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from reports.game import OpeningHand
from reports.metrics import Measures
from reports.statistics import Counts, Estimate, discoveries, wilson
from simulator.outcomes import Outcomes, Sighting

_BANDS = 5


class Opener(NamedTuple):
    card: str
    name: str
    games: int
    win_rate: Estimate
    significant: bool  # against the games that did not open with it


class Stars(NamedTuple):
    stars: int
    games: int
    win_rate: Estimate


class Standing(NamedTuple):
    """Games that went on after a turn, with influence from `lowest` to `highest`."""

    turn: int
    lowest: int
    highest: int
    games: int
    win_rate: Estimate


class Example(NamedTuple):
    kind: str
    game: int
    won: bool
    turns: int
    final_influence: int


class WinsByValue:
    """Games and wins for each whole number that came up."""

    def __init__(self) -> None:
        self.games = Counts()
        self._wins: dict[int, float] = {}

    def add(self, values: NDArray[Any], shares: NDArray[np.float64]) -> None:
        self.games += Counts.of(values)
        distinct, places = np.unique(values, return_inverse=True)
        for value, wins in zip(distinct.tolist(), np.bincount(places, shares), strict=True):
            self._wins[value] = self._wins.get(value, 0.0) + float(wins)

    def among(self, values: Sequence[int]) -> tuple[int, Estimate]:
        """The number of such games, and their win rate."""
        games = int(self.games.times[np.isin(self.games.values, values)].sum())
        return games, wilson(sum(self._wins[value] for value in values), games)


class Openings:
    def __init__(self, hand: OpeningHand, columns: Sequence[str]) -> None:
        self._hand = hand
        self._columns = [list(columns).index(card) for card in hand.names]
        self._is_star = np.array([card in hand.stars for card in hand.names], bool)
        self._games = np.zeros(len(hand.names), np.int64)
        self._wins = np.zeros(len(hand.names))
        self._by_stars = WinsByValue()

    def add(self, measures: Measures, outcomes: Outcomes) -> None:
        assert outcomes.sightings is not None and outcomes.receivers is not None
        held = outcomes.sightings[:, self._columns] == Sighting.OPENING
        held &= outcomes.receivers[:, self._columns] == 0
        self._games += held.sum(axis=0)
        self._wins += (held * measures.share[:, None]).sum(axis=0)
        self._by_stars.add(held[:, self._is_star].sum(axis=1), measures.share)

    def by_card(self, games: int, wins: float) -> list[Opener]:
        """The best first. `games` and `wins` are those of the whole run."""
        counts = zip(self._hand.names, self._games.tolist(), self._wins.tolist(), strict=True)
        held = [(card, times, won) for card, times, won in counts if times]
        real = discoveries([_unlike_the_rest(times, won, games, wins) for _, times, won in held])
        openers = (
            Opener(card, self._hand.names[card], times, wilson(won, times), significant)
            for (card, times, won), significant in zip(held, real, strict=True)
        )
        return sorted(openers, key=lambda opener: -opener.win_rate.estimate)

    def by_stars(self) -> list[Stars]:
        counts = self._by_stars.games.values.tolist()
        return [Stars(stars, *self._by_stars.among([stars])) for stars in counts]


def _unlike_the_rest(times: int, won: float, games: int, wins: float) -> float:
    """The p-value of Fisher's exact test, as twice the smaller tail."""
    from scipy.stats import hypergeom

    by_chance = (games, round(wins), times)
    fewer = hypergeom.cdf(math.ceil(won), *by_chance)
    more = hypergeom.sf(math.floor(won) - 1, *by_chance)
    return min(1.0, 2 * float(min(fewer, more)))


class OddsByStanding:
    def __init__(self, turns: Sequence[int]) -> None:
        self._by_turn = {turn: WinsByValue() for turn in turns}

    def add(self, measures: Measures, standing: NDArray[Any]) -> None:
        for turn, tally in self._by_turn.items():
            going = measures.turn > turn
            tally.add(standing[going, turn - 1], measures.share[going])

    def bands(self) -> list[Standing]:
        """For each turn, fifths of the games by influence, as nearly as ties allow."""
        rows = []
        for turn, tally in self._by_turn.items():
            if not tally.games.size:
                continue
            tops = [tally.games.quantile(band / _BANDS) for band in range(1, _BANDS + 1)]
            bands = np.searchsorted(tops, tally.games.values)
            for band in np.unique(bands):
                values = tally.games.values[bands == band].tolist()
                rows.append(Standing(turn, values[0], values[-1], *tally.among(values)))
        return rows


class Examples:
    """Games rank by finishing turn, then by final influence. The first of equals stands for all."""

    def __init__(self, is_race: bool) -> None:
        self._is_race = is_race  # or else the turn does not count
        self._times: Counter[tuple[int, int]] = Counter()
        self._first: dict[tuple[int, int], Example] = {}

    def add(self, measures: Measures, outcomes: Outcomes, standing: NDArray[Any]) -> None:
        ranks = np.column_stack([measures.turn * self._is_race, -standing[:, -1]])
        distinct, rows, times = np.unique(ranks, axis=0, return_index=True, return_counts=True)
        for (turn, behind), row, count in zip(distinct.tolist(), rows, times.tolist(), strict=True):
            self._times[turn, behind] += count
            if (turn, behind) not in self._first:
                game, played = int(outcomes.numbers[row]), int(outcomes.games["turns"][row])
                won = bool(measures.share[row])
                self._first[turn, behind] = Example("", game, won, played, -behind)

    def chosen(self) -> list[Example]:
        ranks = sorted(self._times)
        so_far = list(accumulate(self._times[rank] for rank in ranks))
        median = ranks[int(np.searchsorted(so_far, so_far[-1] / 2))]
        picks = {"typical": median, "best": ranks[0], "worst": ranks[-1]}
        return [self._first[rank]._replace(kind=kind) for kind, rank in picks.items()]
