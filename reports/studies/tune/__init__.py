"""Which few small edits bring the game to its targets?

It searches on one seed, and believes only what holds on another.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import count, islice

from cards.differences import Places
from cards.errors import Fault, InputError
from cards.loading import Source
from cards.translation import say
from cards.writing import check_destination
from reports.arguments import PathLike, games_if_given
from reports.metrics import ADVANTAGE, WIN_RATE
from reports.progress import ProgressBar
from reports.session import Session, command
from reports.shell import tell
from reports.statistics import trials_needed
from reports.studies.common.cells import changed_cells
from reports.studies.common.targets import Given, Goal, bands_of, fitting, goals_in
from reports.studies.common.varying import Varied, parameters_of
from reports.studies.tune.result import Effort, Tuning, is_copy
from reports.studies.tune.search import Search
from reports.studies.tune.trials import Plan, Step, Trial, play_trials, steps_of, trial_of
from simulator.chance import LARGEST_KEY
from simulator.runner import BLOCK, Runner

USUAL_GAMES, MOST_USUAL_GAMES = 20_000, 200_000
_MOST_CONFIRMATIONS = 8


@command(strategy=None)
def tune(
    session: Session,
    pack: Source = "akb",
    *,
    vary: Varied | None = None,
    target: Given | None = None,
    targets: PathLike | None = None,
    games: int | None = None,
) -> Tuning:
    """Find the fewest and smallest whole-number edits that bring the game to its targets.

    `vary` is as for `sweep`. `target` holds texts such as "win_rate=0.45..0.55" for `strategy`,
    which defaults to "greedy"; `targets` is a file of bands by strategy. `games` is how many
    confirm the edits. An `out` that ends in .xlsx, or has no ending, is an edited copy of the pack.
    """
    parameters, bands, deals = parameters_of(vary), bands_of(target), games_if_given(games)
    names_a_strategy = session.strategy is not None
    session.follow(None)
    scenario = session.scenario(pack)
    goals = [] if targets is None else goals_in(targets, scenario)
    if bands:
        goals.insert(0, Goal(scenario, fitting(bands, scenario, "--target")))
    elif names_a_strategy or not goals:
        advice = say("Write it like win_rate=0.45..0.55 or mean_turn=46..51.")
        raise InputError(Fault("--target", say("This must be given."), advice))
    steps = steps_of(goals[0].scenario, parameters)
    copies = [file for file in dict.fromkeys(session.files) if is_copy(file)]
    for copy in copies:
        check_destination(copy)

    def write_copies(result: Tuning) -> None:
        if copies and result.verdict == "unreached":
            tell(say("No edit was found, so no copy is written."))
        else:
            session.write(result, copies)

    return session.run(
        partial(tune_pack, goals, steps, session.places(pack), deals),
        [goal.scenario for goal in goals],
        endings=[".xlsx"],
        own_files=copies,
        write_own=write_copies,
        games=deals,
        vary=parameters,
        target=[goal.bands for goal in goals],
    )


def tune_pack(
    goals: Sequence[Goal],
    steps: Sequence[Step],
    places: Places,
    games: int | None,
    runner: Runner,
    bar: ProgressBar,
) -> Tuning:
    scenario, deals = goals[0].scenario, games or _games_for(goals)
    fresh_seeds = ((scenario.seed + number) & LARGEST_KEY for number in count(1))
    confirmed: dict[Plan, Trial] = {}

    def played(plan: Plan, seed: int) -> Trial:
        trial = trial_of(plan, goals, seed)
        assert trial  # it has been played before
        bar.expect(deals * len(goals))
        play_trials([trial], goals, range(deals), runner)
        return trial

    def confirm(plan: Plan) -> Trial:
        """Each on a seed of its own, so that one lucky set of deals cannot pass them all."""
        if plan not in confirmed:
            confirmed[plan] = played(plan, next(fresh_seeds))
        return confirmed[plan]

    search = Search(goals, steps, deals, runner, bar)
    tried = map(confirm, islice(search.hits(), _MOST_CONFIRMATIONS))
    best = next((trial for trial in tried if trial.is_inside), None) or confirm(search.closest)
    before = played((), best.seed) if best.plan else best
    best = best if best.improves_on(before) else before
    complete = search.is_complete and (best.is_inside or len(confirmed) < _MOST_CONFIRMATIONS)
    return Tuning(
        **scenario.described(deals, strategy=", ".join(goal.scenario.strategy for goal in goals)),
        _before=before,
        _best=best,
        _cells=changed_cells(scenario.pack, best.pack, places),
        _effort=Effort(len(search.positions), search.possible, complete),
    )


def _games_for(goals: Sequence[Goal]) -> int:
    """Enough for an interval a quarter as wide as the narrowest band of a win rate."""
    spans = {WIN_RATE: 1, ADVANTAGE: 2}  # an advantage varies up to twice as much
    bands = ((name, band) for goal in goals for name, band in goal.bands.items() if name in spans)
    widths = ((high - low) / spans[name] for name, (low, high) in bands)
    needed = max((trials_needed(max(width, 1e-4) / 8) for width in widths), default=0)
    return min(max(USUAL_GAMES, needed // BLOCK * BLOCK), MOST_USUAL_GAMES)
