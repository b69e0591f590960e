"""Searches on one seed, and believes only what holds on another."""

from collections.abc import Sequence
from itertools import count, islice

from cards.differences import Places
from reports.progress import ProgressBar
from reports.statistics import trials_needed
from reports.studies.cells import changed_cells
from reports.studies.targets import ADVANTAGE, WIN_RATE, Goal
from reports.studies.tune.result import Effort, Tuning
from reports.studies.tune.search import Search
from reports.studies.tune.steps import Plan, Step
from reports.studies.tune.trials import Trial, play, trial_of
from simulator.chance import LARGEST_KEY
from simulator.runner import BLOCK, Runner

USUAL_GAMES, MOST_USUAL_GAMES = 20_000, 200_000
_MOST_CONFIRMATIONS = 8


def tune_pack(
    goals: Sequence[Goal],
    steps: Sequence[Step],
    places: Places,
    games: int | None,
    runner: Runner,
    bar: ProgressBar,
) -> Tuning:
    contest, deals = goals[0].contest, games or _games_for(goals)
    fresh_seeds = ((contest.seed + number) & LARGEST_KEY for number in count(1))
    confirmed: dict[Plan, Trial] = {}

    def played(plan: Plan, seed: int) -> Trial:
        trial = trial_of(plan, goals, seed)
        assert trial  # it has been played before
        bar.expect(deals * len(goals))
        play([trial], range(deals), runner)
        return trial

    def confirm(plan: Plan) -> Trial:
        """Each on a seed of its own, so that one lucky set of deals cannot pass them all."""
        if plan not in confirmed:
            confirmed[plan] = played(plan, next(fresh_seeds))
        return confirmed[plan]

    search = Search(goals, steps, deals, runner, bar)
    hits = search.hits()
    tried = map(confirm, islice(hits, _MOST_CONFIRMATIONS))
    best = next((trial for trial in tried if trial.is_inside), None) or confirm(search.closest)
    before = played((), best.goals[0].contest.seed) if best.plan else best
    best = best if best.improves_on(before) else before

    complete = search.is_complete and (best.is_inside or len(confirmed) < _MOST_CONFIRMATIONS)
    effort = Effort(len(search.positions), search.possible, complete)
    cells = changed_cells(contest.pack, best.goals[0].contest.pack, places)
    strategies = ", ".join(goal.contest.strategy for goal in goals)
    return Tuning(
        contest.pack,
        strategies,
        contest.seed,
        deals,
        before,
        best,
        cells,
        effort,
        terms=contest.terms,
    )


def _games_for(goals: Sequence[Goal]) -> int:
    """Enough for an interval a quarter as wide as the narrowest band of a win rate."""
    spans = {WIN_RATE: 1, ADVANTAGE: 2}  # an advantage varies up to twice as much
    bands = ((name, band) for goal in goals for name, band in goal.bands.items() if name in spans)
    widths = ((high - low) / spans[name] for name, (low, high) in bands)
    needed = max((trials_needed(max(width, 1e-4) / 8) for width in widths), default=0)
    return min(max(USUAL_GAMES, needed // BLOCK * BLOCK), MOST_USUAL_GAMES)
