"""Which strategies, at which rate of mistakes, play like the people at a table?"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.translation import say
from reports.akb.review.evidence import Evidence
from reports.akb.review.fit import Fit, Scale, fit, games_to_tell
from reports.akb.review.playtests_result import PlaytestReview, StrategyFit
from reports.progress import ProgressBar
from reports.scenario import Scenario
from reports.statistics import wilson
from simulator.player import Player
from simulator.runner import Runner
from strategies.loading import with_parameters

CANDIDATES = ("greedy", "expert", "master", "stars", "spread", "cautious", "reckless", "random")
GAMES = 2_000
MISTAKES = "mistakes"
_RATES = (0, 0.05, 0.1, 0.2, 0.4, 0.7, 1)
_HALVINGS = 3  # of the gap between a rate that is too strong and one that is too weak


class _Tried(NamedTuple):
    player: Player
    merits: NDArray[np.int64]
    fit: Fit


@dataclass(frozen=True)
class Fitting:
    evidence: Evidence
    scenario: Scenario  # with the opponent seated, if there was one
    candidates: Sequence[Player]
    games: int

    def __call__(self, runner: Runner, bar: ProgressBar) -> PlaytestReview:
        bar.expect(self.games * sum(len(_rates_of(player)) for player in self.candidates))
        tried = [one for player in self.candidates for one in self._family(player, runner)]
        best = max(tried, key=lambda one: one.fit.p_value)
        results, warnings = self.evidence.games, list(self.evidence.warnings)
        has_influence = any(not one.won and one.final_influence is not None for one in results)
        if has_influence and not self._scale.uses_influence:
            warnings.append(say("Some losses lack their final influence, so it is not used."))
        return PlaytestReview(
            **self.scenario.described(self.games, strategy=best.player.name),
            playtests=len(results),
            win_rate=wilson(sum(one.won for one in results), len(results)),
            strategies=[_row(one, best) for one in tried],
            warnings=warnings,
        )

    @property
    def _scale(self) -> Scale:
        return Scale.for_games(self.evidence.games)

    def _family(self, player: Player, runner: Runner) -> Iterator[_Tried]:
        """With many games, the rate that fits may lie between two of the usual ones."""
        tried = {rate: self._try(_erring(player, rate), runner) for rate in _rates_of(player)}
        for _ in range(_HALVINGS):
            pairs = pairwise(sorted(tried))
            around = [(a, b) for a, b in pairs if tried[a].fit.lead < 0 < tried[b].fit.lead]
            if not around or any(one.fit.holds for one in tried.values()):
                break
            rate = round(sum(around[0]) / 2, 3)
            tried[rate] = self._try(_erring(player, rate), runner)
        return (tried[rate] for rate in sorted(tried))

    def _try(self, player: Player, runner: Runner) -> _Tried:
        seat, scale = self.evidence.seat, self._scale
        seated = [player] * self.scenario.seats
        if self.evidence.opponent:
            seated[1 - seat] = self.scenario.players[1 - seat]
        match = self.scenario.with_players(seated).match
        blocks = runner.play(match, self.scenario.seed, range(self.games))
        merits = np.concatenate([scale.of_outcomes(block, seat) for block in blocks])
        return _Tried(player, merits, fit(scale.of_playtests(self.evidence.games), merits))


def _rates_of(player: Player) -> Sequence[float]:
    """A rate that the user has set stands. 0 is the player as it is."""
    return _RATES if MISTAKES in player.parameters and MISTAKES not in player.name else (0,)


def _erring(player: Player, rate: float) -> Player:
    """Named as `--strategy` takes it."""
    if not rate:
        return player
    name = f"{player.name}{',' if '=' in player.name else ':'}{MISTAKES}={rate:g}"
    return replace(with_parameters(player, {MISTAKES: rate}), name=name)


def _row(one: _Tried, best: _Tried) -> StrategyFit:
    return StrategyFit(
        strategy=one.player.name,
        mistakes=one.player.parameters.get(MISTAKES),
        fits=one.fit.holds,
        p_value=one.fit.p_value,
        players_lead=one.fit.lead,
        win_rate=wilson(int((one.merits > 0).sum()), len(one.merits)),
        games_to_tell=games_to_tell(best.merits, one.merits),
    )
