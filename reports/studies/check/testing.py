"""Plays block after block until every criterion passes, one fails, or the games run out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter

import numpy as np

from cards.differences import Places
from reports.progress import ProgressBar
from reports.statistics import WatchedMean
from reports.studies.cells import changed_cells
from reports.studies.check.criteria import RISK, Criterion, verdict_on
from reports.studies.check.result import Check, Comparison, Draws
from reports.studies.contest import Contest, Measures, advantage_range
from reports.studies.study import marked_like
from reports.studies.tallies import advantage_change_range, measured
from reports.studies.targets import ADVANTAGE, MEAN_TURN, WIN_RATE, Band, Goal
from reports.tally import alike
from simulator.outcomes import Outcomes, rows_of
from simulator.runner import Runner, joined
from simulator.runs.reading import SavedRun

USUAL_GAMES = 500_000
_VALUES = {
    WIN_RATE: attrgetter("share"),
    MEAN_TURN: attrgetter("turn"),
    ADVANTAGE: attrgetter("advantage"),
}


@dataclass(frozen=True)
class Baseline:
    """What the new pack is held against."""

    old: Contest
    saved: SavedRun | None  # whose games stand for the old contest's
    margins: Mapping[str, float]
    places: Places  # of the new pack's cells


def check_pack(
    contest: Contest,
    baseline: Baseline | None,
    goals: Sequence[Goal],
    most: int,
    runner: Runner,
    bar: ProgressBar,
) -> Check:
    risk = RISK / (
        sum(len(goal.bands) for goal in goals) + (len(baseline.margins) if baseline else 0)
    )
    criteria: list[Criterion] = []
    comparison, pack, draws = None, contest.pack, Draws()
    if baseline:
        bar.expect(2 * most)
        criteria, comparison = _against(contest, baseline, most, risk, runner, draws)
        pack = marked_like(pack, baseline.old.pack)
    for goal in goals:
        bar.expect(most)
        criteria += _towards(goal, most, risk, runner, draws)
    strategies = ", ".join(dict.fromkeys(criterion.strategy for criterion in criteria))
    games = max(criterion.games for criterion in criteria)
    return Check(
        pack, strategies, contest.seed, games, criteria, comparison, draws, terms=contest.terms
    )


def _towards(goal: Goal, most: int, risk: float, runner: Runner, draws: Draws) -> list[Criterion]:
    contest = goal.contest
    ranges = {
        WIN_RATE: (0, 1),
        MEAN_TURN: (1, contest.latest_finish),
        ADVANTAGE: advantage_range(contest.seats),
    }
    criteria = [
        Criterion(contest.strategy, measure, False, band, WatchedMean(*ranges[measure], risk))
        for measure, band in goal.bands.items()
    ]
    for (measures,) in measured([contest], range(most), runner):
        draws.add(measures)
        if _settles(criteria, measures):
            break
    return criteria


def _against(
    new: Contest, baseline: Baseline, most: int, risk: float, runner: Runner, draws: Draws
) -> tuple[list[Criterion], Comparison]:
    old, saved = baseline.old, baseline.saved
    ranges = {
        WIN_RATE: (-1, 1),
        MEAN_TURN: (-old.last_turn, new.last_turn),
        ADVANTAGE: advantage_change_range(old, new),
    }
    criteria = [
        Criterion(new.strategy, name, True, Band(-reach, reach), WatchedMean(*ranges[name], risk))
        for name, reach in baseline.margins.items()
    ]
    cells = changed_cells(old.pack, new.pack, baseline.places)
    comparison = Comparison(old.pack, cells, saved.summary["games"] if saved else None)

    pairs: Iterable[Sequence[Outcomes]] = ()  # the same cards under the same code need no games
    if saved:
        pairs = _beside_saved(new, saved, most, runner)
    elif not comparison.same_cards:
        pairs = runner.play_paired([old.variant, new.variant], range(most))
    for before, after in pairs:
        was, now = old.measure(before), new.measure(after)
        comparison.games += len(after.numbers)
        comparison.differing += int(np.count_nonzero(~alike(after, before)))
        comparison.flipped += int(np.count_nonzero(now.flipped_from(was)))
        draws.add(now)
        if _settles(criteria, now, was):
            break
    if comparison.same_cards and not comparison.differing:
        for criterion in criteria:
            criterion.verdict = "pass"
    return criteria, comparison


def _settles(criteria: Sequence[Criterion], now: Measures, was: Measures | None = None) -> bool:
    for criterion in criteria:
        values = _VALUES[criterion.measure]
        criterion.add(values(now) if was is None else values(now) - values(was))
    return verdict_on(criteria) != "inconclusive"


def _beside_saved(
    new: Contest, saved: SavedRun, most: int, runner: Runner
) -> Iterator[tuple[Outcomes, Outcomes]]:
    """The saved games, cut to match each block as it is played."""
    parts = saved.outcomes()
    kept = next(parts)
    for played in runner.play(*new.variant, range(min(most, saved.summary["games"]))):
        size = len(played.numbers)
        while len(kept.numbers) < size:
            kept = joined([kept, next(parts)])
        yield rows_of(kept, slice(size)), played
        kept = rows_of(kept, slice(size, None))
