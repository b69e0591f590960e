"""Is the game still what it was, and what it should be?

Blocks of games are played until every criterion passes, one fails, or the games run out.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from cards.differences import Places
from cards.errors import Fault, InputError
from cards.loading import Source
from cards.storing import pack_to_tables
from cards.translation import say
from reports.arguments import PathLike, games_if_given, pack_given_as
from reports.metrics import alike
from reports.progress import ProgressBar
from reports.result import marked_like
from reports.scenario import Scenario
from reports.session import Session, command, saved_run_at
from reports.statistics import ConfidenceSequence
from reports.studies.check.result import BesideOld, Check, Criterion, Draws, verdict_on
from reports.studies.common.cells import changed_cells
from reports.studies.common.targets import (
    Band,
    Given,
    Goal,
    fitting,
    goals_in,
    margins_of,
    with_usual,
)
from simulator.outcomes import Outcomes, joined, rows_of
from simulator.runner import Runner
from simulator.runs.reading import SavedRun

USUAL_GAMES = 500_000
RISK = 0.05  # that any interval of a check, at any look, misses the truth


@command(strategy=None, seed=None)
def check(
    session: Session,
    pack: Source = "akb",
    *,
    against: Source | None = None,
    targets: PathLike | None = None,
    margin: Given | float | None = None,
    games: int | None = None,
) -> Check:
    """Test that the game has not moved from an older pack or a saved run, or meets its targets.

    The result's `verdict` is "pass", "fail" or "inconclusive". `margin` is how far it may move:
    by default {"win_rate": 0.01, "mean_turn": 0.5}, and with several players a
    "first_seat_advantage" to match the win rate's. `games` is the most to play (500,000).
    `strategy` defaults to "greedy" and `seed` to 0, or to those of the saved run.
    """
    _refuse_idle_options(against, targets, margin, session.strategy)
    most, margins = games_if_given(games) or USUAL_GAMES, margins_of(margin)
    with pack_given_as("--against"):
        saved = None if against is None else _saved_run(against, session.seed, session.players)
    session.follow(saved)
    scenario = session.scenario(pack)
    goals = [] if targets is None else goals_in(targets, scenario)
    margins = with_usual(fitting(margins, scenario, "--margin"), scenario.seats)
    reference = None
    if against is not None:
        with pack_given_as("--against"):
            base = session.pack(against, edited=False)
            scenario = (scenario.as_saved(saved.manifest) if saved else scenario).at_home_in(base)
            old = scenario.with_pack(base)
        reference = Reference(old, saved, margins, session.places(pack))
    return session.run(
        partial(check_pack, scenario, reference, goals, most),
        [scenario],
        endings=Check.DOCUMENTS,
        games=most,
        against=reference and (pack_to_tables(reference.old.pack), saved and saved.checksum),
        targets=goals or None,
        margin=margins,
    )


@dataclass(frozen=True)
class Reference:
    """What the new pack is held against."""

    old: Scenario
    saved: SavedRun | None  # whose games stand for the old scenario's
    margins: Mapping[str, float]
    places: Places  # of the new pack's cells


class _Test:
    """A criterion, and the evidence for it so far."""

    def __init__(
        self, scenario: Scenario, metric: str, band: Band, risk: float, old: Scenario | None = None
    ) -> None:
        self.criterion = Criterion(scenario.strategy, metric, old is not None, band)
        self._new, self._old = scenario.metrics.named(metric), old and old.metrics.named(metric)
        bounds = self._new.change_bounds(self._old) if self._old else self._new.bounds
        self._evidence = ConfidenceSequence(*bounds, risk)

    def add(self, now: Outcomes, before: Outcomes | None) -> None:
        values = self._new.read(now) - (self._old.read(before) if self._old and before else 0)
        self._evidence.add(values)
        self.criterion.judge(self._evidence.mean(), len(values))


def check_pack(
    scenario: Scenario,
    reference: Reference | None,
    goals: Sequence[Goal],
    most: int,
    runner: Runner,
    bar: ProgressBar,
) -> Check:
    risk = RISK / (
        sum(len(goal.bands) for goal in goals) + (len(reference.margins) if reference else 0)
    )
    criteria: list[Criterion] = []
    beside, pack, draws = None, scenario.pack, Draws()
    if reference:
        bar.expect(2 * most)
        criteria, beside = _against(scenario, reference, most, risk, runner, draws)
        pack = marked_like(pack, reference.old.pack)
    for goal in goals:
        bar.expect(most)
        criteria += _towards(goal, most, risk, runner, draws)
    strategies = ", ".join(dict.fromkeys(criterion.strategy for criterion in criteria))
    games = max(criterion.games for criterion in criteria)
    asked = scenario.described(games, pack=pack, strategy=strategies)
    return Check(**asked, _criteria=criteria, _beside_old=beside, _draws=draws)


def _towards(goal: Goal, most: int, risk: float, runner: Runner, draws: Draws) -> list[Criterion]:
    scenario = goal.scenario
    tests = [_Test(scenario, metric, band, risk) for metric, band in goal.bands.items()]
    for outcomes in runner.play(*scenario.variant, range(most)):
        draws.add(scenario.metrics.measure(outcomes))
        if _settles(tests, outcomes):
            break
    return [test.criterion for test in tests]


def _against(
    new: Scenario, reference: Reference, most: int, risk: float, runner: Runner, draws: Draws
) -> tuple[list[Criterion], BesideOld]:
    old, saved = reference.old, reference.saved
    tests = [
        _Test(new, name, Band(-reach, reach), risk, old)
        for name, reach in reference.margins.items()
    ]
    cells = changed_cells(old.pack, new.pack, reference.places)
    beside = BesideOld(old.pack, cells, saved.summary["games"] if saved else None)
    pairs: Iterable[Sequence[Outcomes]] = ()  # the same cards under the same code need no games
    if saved:
        pairs = _beside_saved(new, saved, most, runner)
    elif not beside.same_cards:
        pairs = runner.play_paired([old.variant, new.variant], range(most))
    for before, after in pairs:
        was, now = old.metrics.measure(before), new.metrics.measure(after)
        beside.games += len(after.numbers)
        beside.differing += int(np.count_nonzero(~alike(after, before)))
        beside.flipped += int(np.count_nonzero(now.flipped_from(was)))
        draws.add(now)
        if _settles(tests, after, before):
            break
    if beside.same_cards and not beside.differing:
        for test in tests:
            test.criterion.verdict = "pass"
    return [test.criterion for test in tests], beside


def _settles(tests: Sequence[_Test], now: Outcomes, before: Outcomes | None = None) -> bool:
    for test in tests:
        test.add(now, before)
    return verdict_on(test.criterion for test in tests) != "inconclusive"


def _beside_saved(
    new: Scenario, saved: SavedRun, most: int, runner: Runner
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


def _refuse_idle_options(
    against: object, targets: object, margin: object, strategy: object
) -> None:
    if against is None and targets is None:
        advice = say("Give --against with an older pack or a saved run, or --targets with a file.")
        raise InputError(Fault("check", say("There is nothing to check against."), advice))
    for flag, value in (("--margin", margin), ("--strategy", strategy)):
        if against is None and value is not None:
            cause = say("The targets file gives the strategies and their bands.")
            raise InputError(Fault(flag, cause, say("Leave this option out.")))


def _saved_run(against: Source, seed: int | None, players: int | None) -> SavedRun | None:
    if (saved := saved_run_at(against)) is None:
        return None
    if saved.manifest.kind != "simulate":
        raise InputError(
            Fault(str(saved.folder), say("Only a run saved by simulate can be checked against."))
        )
    if seed not in (None, saved.manifest.seed):
        cause = say("The saved run was played with seed {seed}.", seed=saved.manifest.seed)
        raise InputError(Fault("--seed", cause, say("Leave this option out."), found=str(seed)))
    if players not in (None, seats := len(saved.manifest.strategies)):
        cause = say("The saved run was played with --players {count}.", count=seats)
        advice = say("Leave this option out.")
        raise InputError(Fault("--players", cause, advice, found=str(players)))
    return saved
