"""Plays many variants of a scenario on the same deals, skipping the games that cannot differ."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reports.metrics import Measures
from reports.progress import ProgressBar
from reports.scenario import Scenario
from reports.studies.common.shortcut import Reach, reach_between
from reports.studies.common.summaries import Change, Summary
from reports.wording import games_in_all
from simulator.runner import BLOCK, Runner, Variant

_USUAL_TOTAL = 1_500_000
_MOST_BLOCKS_KEPT = 250
_MOST_BRANCHES = 16  # whose whole outcomes are held together


def merged(variants: Iterable[Scenario]) -> list[Scenario]:
    """Variants of one scenario, with those that play alike made one object, to be played once."""
    first: dict[Hashable, Scenario] = {}
    return [first.setdefault(variant.identity, variant) for variant in variants]


def how_many(scenarios: Iterable[Scenario]) -> int:
    """How many times, at most, `measured` plays each deal."""
    return len(set(map(id, scenarios)))


class SightedGames(NamedTuple):
    measures: Measures
    sightings: NDArray[np.int8]
    receivers: NDArray[np.int8]


class Baseline:
    """A scenario whose games stand in for those of its variants that an edit cannot touch."""

    def __init__(self, scenario: Scenario, *, is_reused: bool = False) -> None:
        self.scenario, self._is_reused = scenario, is_reused
        self._kept: dict[range, SightedGames] = {}

    def games(self, deals: range, runner: Runner) -> SightedGames:
        if deals not in self._kept:
            if not self._is_reused:
                self._kept.clear()
            scenario, measures, cards = self.scenario, [], []
            # A reused baseline is extra to what the progress bar expects.
            quiet = replace(runner, on_progress=lambda games: None) if self._is_reused else runner
            for outcomes in quiet.play(scenario.with_sightings, scenario.seed, deals):
                assert outcomes.sightings is not None and outcomes.receivers is not None
                measures.append(scenario.metrics.measure(outcomes))
                cards.append((outcomes.sightings, outcomes.receivers))
            self._kept[deals] = SightedGames(
                Measures.joined(measures), *map(np.concatenate, zip(*cards, strict=True))
            )
        return self._kept[deals]


def measured(
    scenarios: Sequence[Scenario],
    numbers: range,
    runner: Runner,
    baselines: Sequence[Baseline] = (),
) -> Iterator[list[Measures]]:
    """Every scenario on the same deals: for each block, the measures of each.

    A stretch of deals is played at a time, and only its measures are kept: whole outcomes are far
    larger.
    """
    distinct = list({id(scenario): scenario for scenario in scenarios}.values())
    shortcuts = {
        place: (baseline, reach)
        for baseline in baselines
        for place, scenario in enumerate(distinct)
        if (reach := reach_between(baseline.scenario, scenario)).columns is not None
    }
    stretch = runner.block * max(1, _MOST_BLOCKS_KEPT // len(distinct))
    for start in range(0, len(numbers), stretch):
        deals = numbers[start : start + stretch]
        whole = dict(
            zip(map(id, distinct), _stretch(distinct, shortcuts, deals, runner), strict=True)
        )
        for first in range(0, len(deals), runner.block):
            yield [whole[id(each)].of(slice(first, first + runner.block)) for each in scenarios]


def _stretch(
    scenarios: Sequence[Scenario],
    shortcuts: Mapping[int, tuple[Baseline, Reach]],
    deals: range,
    runner: Runner,
) -> list[Measures]:
    to_play, known = [np.ones(len(deals), np.bool_) for _ in scenarios], {}
    for place, (baseline, reach) in shortcuts.items():
        known[place], sightings, _ = baseline.games(deals, runner)
        to_play[place] = reach.among(sightings)
        if scenarios[place] is not baseline.scenario:  # the progress bar expects every game
            runner.on_progress(int(np.count_nonzero(~to_play[place])))
    played: list[list[Measures]] = [[] for _ in scenarios]
    numbers = np.array(deals, np.int64)
    alone = [*range(len(scenarios))]
    for places, branches in _branching(scenarios, shortcuts):
        alone = [place for place in alone if place not in places]
        for block in runner.play_paired(branches, numbers[to_play[places[0]]]):
            for place, outcomes in zip(places, block, strict=True):
                played[place].append(scenarios[place].metrics.measure(outcomes))
    orders = ((scenarios[place].variant, numbers[to_play[place]]) for place in alone)
    for order, outcomes in runner.play_each(orders):
        played[alone[order]].append(scenarios[alone[order]].metrics.measure(outcomes))
    for place, blocks in enumerate(played):
        if blocks:
            anew = Measures.joined(blocks)
            known[place] = known[place].with_games(to_play[place], anew) if place in known else anew
    return [known[place] for place in range(len(scenarios))]


def _branching(
    scenarios: Sequence[Scenario], shortcuts: Mapping[int, tuple[Baseline, Reach]]
) -> Iterator[tuple[list[int], list[Variant]]]:
    """Versions that edit the same cards share each game's turns before one of those comes up."""
    groups = defaultdict(list)
    for place, (baseline, reach) in shortcuts.items():
        if reach.columns:
            groups[baseline, tuple(reach.columns)].append(place)
    for (baseline, columns), group in groups.items():
        trunk = baseline.scenario
        for first in range(0, len(group), _MOST_BRANCHES):
            places = group[first : first + _MOST_BRANCHES]
            versions = [scenarios[place].match for place in places]
            branches = trunk.spec.branches(trunk.with_sightings, columns, versions)
            if branches and len(branches) > 1:
                yield places, [Variant(branch, trunk.seed) for branch in branches]


def against_first(
    scenarios: Sequence[Scenario], numbers: range, runner: Runner
) -> tuple[list[Summary], list[Change]]:
    """Each scenario's summary, and its change from the first."""
    summaries = [Summary.of(scenario) for scenario in scenarios]
    changes = [Change.between(scenarios[0], scenario) for scenario in scenarios]
    for block in measured(scenarios, numbers, runner, [Baseline(scenarios[0])]):
        for summary, change, measures in zip(summaries, changes, block, strict=True):
            summary.add(measures)
            change.add(block[0], measures)
    return summaries, changes


def affordable_games(variants: int, most: int) -> int:
    """The default number of deals: up to `most`, within what two cores play in a minute or so."""
    return min(most, max(1, _USUAL_TOTAL // variants // BLOCK) * BLOCK)


def announce(bar: ProgressBar, variants: int, games: int) -> None:
    bar.announce(games_in_all(variants, games))
    bar.expect(variants * games)
