"""Which studies a report runs, and on how many deals. That depends on no clock."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import numpy as np

from cards.errors import InputError
from reports.progress import ProgressBar
from reports.result import Study
from reports.scenario import Scenario, scenario_of
from reports.studies.common.varying import Parameter
from reports.studies.compare.playing import Entrant, Schedule
from reports.studies.impact import CENSUS_GAMES, measure_impact
from reports.studies.luck import measure_luck
from reports.studies.luck.result import Luck
from reports.studies.replay import Replay, replay_game
from reports.studies.rulings import weigh_rulings
from reports.studies.simulate import play_games
from reports.studies.sweep import sweep_grid
from simulator.outcomes import Sighting
from simulator.runner import Runner

DEEP = 100  # times as many games, for intervals a tenth as wide
_SECONDS, _CARDS_SECONDS = 80, 110  # of one core, as `GameSpec.cost` reckons them
_FEWEST, _MOST = 20, 20_000
_TRIAL_GAMES = 20
_ROUND_ROBIN_SHARE = 0.5  # of the time for all studies but `impact`


class Budget(NamedTuple):
    games: int | None = None  # as the user fixed them
    deep: bool = False

    def deals(self, cost: float) -> int:
        """For the studies but `impact`, which between them take `cost` seconds over one deal."""
        return self._affordable(_SECONDS / cost)

    def deals_for_cards(self, cost: float, most: int) -> int:
        return min(self._affordable(_CARDS_SECONDS / cost), most)

    def _affordable(self, deals: float) -> int:
        usual = min(max(int(deals), _FEWEST), _MOST)
        return self.games or round(usual, 2 - len(str(usual))) * (DEEP if self.deep else 1)


class ReportStep(NamedTuple):
    name: str  # the command that runs it alone
    games: int  # about how many it plays, for the progress bar
    run: Callable[..., Study]  # given the results that it needs, the runner and the progress bar
    needs: Sequence[str] = ()  # earlier steps


def plan_steps(scenario: Scenario, budget: Budget, runner: Runner) -> tuple[int, list[ReportStep]]:
    """The deals for each version of the pack, and the steps. `scenario` plays all but `compare`."""
    spec, tables = scenario.spec, _other_tables(scenario)
    schedule, removals = Schedule(_entrants(scenario)), spec.removals()
    readings, mixes = (
        1 + len(spec.readings),
        2 + len(spec.random_sources.sources),
    )  # plays of a deal
    length = spec.relative_length if scenario.seats == 1 else 1
    cost = length * scenario.cost
    studies_cost = cost * (1 + readings + mixes) + sum(table.cost for table in tables)
    if scenario.seats == 1:
        games = compared = budget.deals(studies_cost + length * schedule.cost)
    else:  # a round robin has so many seatings that it gets fewer deals
        games = budget.deals(studies_cost / (1 - _ROUND_ROBIN_SHARE))
        compared = min(budget.deals(schedule.cost / _ROUND_ROBIN_SHARE), games)
    steps = [
        ReportStep("simulate", games, partial(play_games, scenario, games, None)),
        ReportStep("compare", compared * len(schedule.scenarios), partial(schedule.play, compared)),
        ReportStep("rulings", games * readings, partial(weigh_rulings, scenario, games)),
        ReportStep("luck", games * mixes, partial(measure_luck, scenario, games)),
    ]
    if len(tables) > 1:
        sizes = [Parameter("players", tuple(table.seats for table in tables))]
        steps.append(
            ReportStep(
                "sweep", games * len(tables), partial(sweep_grid, scenario, sizes, {}, games)
            )
        )
    if removals:
        plays = _plays_for_cards(scenario, len(removals), runner)
        most = budget.deals_for_cards(cost * plays, games)
        census = CENSUS_GAMES * (DEEP if budget.deep else 1)
        measure = partial(measure_impact, [scenario], removals, most=most, census_games=census)
        steps.append(ReportStep("impact", round(most * plays), measure))

    def typical_game(luck: Luck, runner: Runner, bar: ProgressBar) -> Replay:
        return replay_game(scenario, luck.examples[0].game)

    return games, [*steps, ReportStep("replay", 1, typical_game, ["luck"])]


def _plays_for_cards(scenario: Scenario, cards: int, runner: Runner) -> float:
    """Of a deal in `impact`: once with every card, and again without each one that came into it."""
    if any(player.counts_cards for player in scenario.players):
        return 1 + cards
    (trial,) = runner.play(scenario.with_sightings(), scenario.seed, range(_TRIAL_GAMES))
    assert trial.sightings is not None
    return 1 + int(np.count_nonzero(trial.sightings != Sighting.NONE)) / _TRIAL_GAMES


def _other_tables(scenario: Scenario) -> list[Scenario]:
    """Those that the pack has the cards for, if one strategy sits in all seats."""
    tables = []
    for size in scenario.spec.TABLE_SIZES if scenario.has_one_strategy else ():
        with suppress(InputError):
            tables.append(scenario.with_seats(size))
    return tables


def _entrants(scenario: Scenario) -> list[Entrant]:
    """The usual ladder, and the chosen strategies that are not on it."""
    known = scenario.spec.strategies
    chosen = {each.name: each for each in scenario.players if each.name not in known.ladder}
    return [
        Entrant(
            table, list(known.restrictions) if table.strategy in known.restricted_in_ladder else ()
        )
        for strategy in (*known.ladder, *chosen.values())
        for table in [scenario_of(scenario.pack, strategy, scenario.seats, scenario.seed)]
    ]
