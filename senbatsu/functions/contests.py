"""Each game as the studies see it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from cards.akb.pack import Pack
from cards.faults import InputError
from reports.akb.names import calendar_of
from reports.akb.narration import narrate
from reports.studies.contest import Calendar, Contest, Measures
from reports.studies.targets import Goal, read_targets
from reports.tally import finishing_turns
from senbatsu.functions import arguments
from senbatsu.functions.arguments import PathLike
from simulator.akb.solo import Match
from simulator.outcomes import Outcomes
from strategies import loading


@dataclass(frozen=True)
class Solo(Contest):
    @cached_property
    def match(self) -> Match:
        return Match(self.pack, self.players[0])

    @property
    def last_turn(self) -> int:
        return self.pack.rules.turns

    @property
    def calendar(self) -> Calendar:
        return calendar_of(self.pack.rules)

    def measure(self, outcomes: Outcomes) -> Measures:
        won, turns = outcomes.games["won"], outcomes.games["turns"]
        return Measures(won.astype(np.float64), finishing_turns(won, turns, self.last_turn))

    def story(self, number: int) -> list[str]:
        return narrate(self.match.replay(self.seed, number))

    def with_parameters(self, values: Mapping[str, float]) -> Self:
        return replace(self, players=(loading.with_parameters(self.players[0], values),))


def contest_of(pack: Pack, strategy: Any, players: int, seed: int) -> Contest:
    """Seat the players that `--strategy` and `--players` name."""
    player = loading.load_strategy(arguments.solo_strategy(strategy, players))
    return Solo(pack, (player,), int(seed))


def goals_in(file: PathLike, pack: Pack, players: int, seed: int) -> list[Goal]:
    """What a targets file asks of each strategy."""
    path, goals = arguments.path_of("--targets", file), []
    for strategy, bands in read_targets(path).items():
        try:
            goals.append(Goal(contest_of(pack, strategy, players, seed), bands))
        except InputError as error:
            raise error.blaming("--strategy", str(path)) from None
    return goals
