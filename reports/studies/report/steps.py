"""Which studies a report runs, and on how many deals. That depends on no clock."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cards.errors import InputError
from cards.tables.kinds import none_word
from cards.translation import language
from reports.game import Ablation
from reports.progress import ProgressBar
from reports.result import Study
from reports.scenario import Scenario, scenario_of
from reports.studies.common.rivals import Rival
from reports.studies.common.shortcut import reach_between
from reports.studies.common.targets import Goal
from reports.studies.common.varying import Parameter
from reports.studies.compare.playing import Entrant, Schedule
from reports.studies.diagnose import examine
from reports.studies.diagnose.examination import USUAL_DEALS
from reports.studies.impact import CENSUS_GAMES, measure_impact
from reports.studies.luck import measure_luck
from reports.studies.luck.result import Luck
from reports.studies.replay import Replay, replay_game
from reports.studies.rulings import weigh_rulings
from reports.studies.simulate import play_games
from reports.studies.sweep import sweep_grid
from simulator.runner import Runner

DEEP = 100  # times as many games, for intervals a tenth as wide
_SECONDS, _CARDS_SECONDS = 60, 70  # of one core, as `GameSpec.cost` reckons them
_FEWEST, _MOST = 20, 20_000
_TRIAL_GAMES = 20
_ROUND_ROBIN_SHARE = 0.5  # of the time for all studies but `impact`
_STYLES_SHARE = 0.15  # likewise, on top of it
_DEEP_DIAGNOSIS = 50_000  # deals, all of which it holds in memory
_DIAGNOSIS_PLAYS = 150  # of each deal, roughly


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
    name: str  # the command that runs it alone, or "modes" or "styles"
    games: int  # about how many it plays, for the progress bar
    run: Callable[..., Study]  # given the results that it needs, the runner and the progress bar
    needs: Sequence[str] = ()  # earlier steps


def plan_steps(
    scenario: Scenario,
    rival: Rival | None,
    budget: Budget,
    runner: Runner,
    goals: Sequence[Goal] = (),
) -> tuple[int, list[ReportStep]]:
    """The deals for each version of the pack, and the steps. `scenario` plays all but `compare`."""
    spec, tables = scenario.spec, _other_tables(scenario)
    schedule, removals = Schedule(_entrants(scenario)), spec.removals()
    readings, mixes = (
        1 + len(spec.readings),
        3 + len(spec.random_sources.sources),
    )  # plays of a deal
    length = spec.relative_length if scenario.seats == 1 else 1
    cost = length * scenario.cost
    studies_cost = cost * (1 + readings + mixes) + sum(table.cost for table in tables)
    modes = _modes(scenario)
    studies_cost += cost * len(modes)
    if scenario.seats == 1:
        games = compared = budget.deals(studies_cost + length * schedule.cost)
    else:  # a round robin has so many seatings that it gets fewer deals
        games = budget.deals(studies_cost / (1 - _ROUND_ROBIN_SHARE))
        compared = min(budget.deals(schedule.cost / _ROUND_ROBIN_SHARE), games)
    steps = [
        ReportStep("simulate", games, partial(play_games, scenario, games, None)),
        _diagnosis(scenario, rival, goals, budget),
        ReportStep("compare", compared * len(schedule.scenarios), partial(schedule.play, compared)),
        ReportStep("rulings", games * readings, partial(weigh_rulings, scenario, rival, games)),
        ReportStep("luck", games * mixes, partial(measure_luck, scenario, games)),
    ]
    if spec.strategies.styles:
        steps.append(_styles(scenario, budget))
    if len(tables) > 1:
        sizes = [Parameter("players", tuple(table.seats for table in tables))]
        steps.append(
            ReportStep(
                "sweep", games * len(tables), partial(sweep_grid, scenario, None, sizes, {}, games)
            )
        )
    if modes:
        by_mode = partial(sweep_grid, scenario, None, [Parameter("mode", modes)], {}, games)
        steps.append(ReportStep("modes", games * len(modes), by_mode))
    if removals:
        plays = _plays_for_cards(scenario, removals, runner)
        most = budget.deals_for_cards(cost * plays, games)
        census = CENSUS_GAMES * (DEEP if budget.deep else 1)
        measure = partial(
            measure_impact, [scenario], removals, most=most, rival=rival, census_games=census
        )
        steps.append(ReportStep("impact", round(most * plays), measure))

    def typical_game(luck: Luck, runner: Runner, bar: ProgressBar) -> Replay:
        return replay_game(scenario, luck.examples[0].game)

    return games, [*steps, ReportStep("replay", 1, typical_game, ["luck"])]


def _diagnosis(
    scenario: Scenario, rival: Rival | None, goals: Sequence[Goal], budget: Budget
) -> ReportStep:
    """The first strategy takes every seat."""
    alike = scenario.with_players(scenario.players[:1] * scenario.seats)
    games = budget.games or (_DEEP_DIAGNOSIS if budget.deep else None)
    play = partial(examine, alike, rival, goals, games)
    return ReportStep("diagnose", _DIAGNOSIS_PLAYS * (games or USUAL_DEALS), play)


def _styles(scenario: Scenario, budget: Budget) -> ReportStep:
    """A lone player's variants are set beside the strategy that they come from."""
    known = scenario.spec.strategies
    variants = [name for _, one, other in known.styles for name in (one, other)]
    schedule = Schedule(
        [
            Entrant(scenario_of(scenario.pack, name, scenario.seats, scenario.seed), ())
            for name in [known.skilled[0]] * (scenario.seats == 1) + variants
        ]
    )
    games = budget.deals(schedule.cost * scenario.spec.relative_length / _STYLES_SHARE)
    return ReportStep("styles", games * len(schedule.scenarios), partial(schedule.play, games))


def _plays_for_cards(scenario: Scenario, cards: Sequence[Ablation], runner: Runner) -> float:
    """Of a deal in `impact`: once with every card, and again without each that may touch it."""
    (trial,) = runner.play(scenario.with_sightings, scenario.seed, range(_TRIAL_GAMES))
    assert trial.sightings is not None
    replays = 0
    for card in cards:
        with suppress(InputError):  # `impact` itself tells of a card that the game cannot lack
            reach = reach_between(scenario, scenario.with_pack(card.absent))
            replays += int(reach.among(trial.sightings).sum())
    return 1 + replays / _TRIAL_GAMES


def _modes(scenario: Scenario) -> tuple[str, ...]:
    """With the pack in no mode, unless one is just that. Nothing if they are all one game."""
    if scenario.pack_in_mode is None:
        return ()
    games = {name: scenario.in_mode(name).identity for name in scenario.pack.mode_names}
    if (plain := scenario.in_mode(none := none_word(language())).identity) not in games.values():
        games = {none: plain} | games
    return tuple(games) if len(set(games.values())) > 1 else ()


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
