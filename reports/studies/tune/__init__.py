"""Which few small edits bring the game to its targets?

It searches on one seed, and believes only what holds on another.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count, islice
from typing import Any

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
from reports.statistics import Z, trials_needed, z_for
from reports.studies.common.cells import changed_cells
from reports.studies.common.rivals import Edit, Rival, rival_of, second_opinion, with_rival
from reports.studies.common.targets import Given, Goal, bands_of, fitting, goals_in
from reports.studies.common.variants import against_first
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
    rival: Any = None,
) -> Tuning:
    """Find the fewest and smallest whole-number edits that bring the game to its targets.

    `vary` is as for `sweep`. `target` holds texts such as "win_rate=0.45..0.55" for `strategy`,
    which defaults to "greedy"; `targets` is a file of bands by strategy. `games` is how many
    confirm the edits. An `out` that ends in .xlsx, or has no ending, is an edited copy of the pack.
    `rival` is the strategy that gives a second opinion, or "none".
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
    second = rival_of(goals[0].scenario, rival)
    copies = [file for file in dict.fromkeys(session.files) if is_copy(file)]
    for copy in copies:
        check_destination(copy)

    def write_copies(result: Tuning) -> None:
        if copies and result.verdict == "unreached":
            tell(say("No edit was found, so no copy is written."))
        else:
            session.write(result, copies)

    return session.run(
        partial(tune_pack, goals, second, steps, session.places(pack), deals),
        **with_rival([goal.scenario for goal in goals], second),
        endings=[".xlsx"],
        own_files=copies,
        write_own=write_copies,
        games=deals,
        vary=parameters,
        target=[goal.bands for goal in goals],
    )


def tune_pack(
    goals: Sequence[Goal],
    rival: Rival | None,
    steps: Sequence[Step],
    places: Places,
    games: int | None,
    runner: Runner,
    bar: ProgressBar,
) -> Tuning:
    scenario, deals = goals[0].scenario, games or _games_for(goals)
    fresh_seeds = ((scenario.seed + number) & LARGEST_KEY for number in count(1))
    confirmed: dict[Plan, Trial] = {}

    def confirm(plan: Plan) -> Trial:
        """Each on a seed of its own, so that one lucky set of deals cannot pass them all."""
        if plan not in confirmed:
            trial, z = trial_of(plan, goals, next(fresh_seeds)), confirmation_z(len(confirmed))
            assert trial  # it has been played before
            numbers = range(round(deals * (z / Z) ** 2))  # so that its intervals are no wider
            bar.expect(len(numbers) * len(goals))
            play_trials([trial], goals, numbers, runner)
            confirmed[plan] = replace(trial, z=z)
        return confirmed[plan]

    start, search = runner.games_played, Search(goals, steps, deals, runner, bar)
    tried = map(confirm, islice(search.hits(), _MOST_CONFIRMATIONS))
    best = next((trial for trial in tried if trial.is_inside), None) or confirm(search.closest)
    before, change, second = best, None, None
    if best.plan:
        before, edit = _beside_the_pack(best, goals, runner, bar)
        before = replace(before, z=confirmation_z(len(confirmed)))
        if best.improves_on(before):
            change, old = edit.change, edit.variant.with_pack(scenario.pack)
            played, present = runner.games_played - start, before.summaries[0]
            second = (
                second_opinion(rival, old, present, [edit], played, runner, bar) if rival else None
            )
        else:
            best = before
    complete = search.is_complete and (best.is_inside or len(confirmed) < _MOST_CONFIRMATIONS)
    fresh = best.summaries[0].games
    return Tuning(
        **scenario.described(fresh, strategy=", ".join(goal.scenario.strategy for goal in goals)),
        _before=before,
        _best=best,
        _cells=changed_cells(scenario.pack, best.pack, places),
        _effort=Effort(len(search.positions), search.possible, complete),
        _change=change,
        _second=second,
    )


def _beside_the_pack(
    best: Trial, goals: Sequence[Goal], runner: Runner, bar: ProgressBar
) -> tuple[Trial, Edit]:
    """The pack as it is on the same fresh deals, and what the plan does to the first strategy."""
    numbers, summaries, edits = range(best.summaries[0].games), [], []
    bar.expect(2 * len(numbers) * len(goals))
    for goal in goals:
        old = replace(goal.scenario, seed=best.seed)
        new = old.with_pack(best.pack)
        (present, _), (_, change) = against_first([old, new], numbers, runner)
        summaries.append(present)
        edits.append(Edit(new, change))
    return replace(best, plan=(), pack=goals[0].scenario.pack, summaries=summaries), edits[0]


def confirmation_z(earlier: int) -> float:
    """A near miss gets a chance with every confirmation, so they share a risk of 5%.

    The first has half of it, as any 95% interval does on one side. The later ones, the closest plan
    and the pack as it is share the other half.
    """
    return z_for(0.05 / (_MOST_CONFIRMATIONS + 1)) if earlier else Z


def _games_for(goals: Sequence[Goal]) -> int:
    """Enough for an interval a quarter as wide as the narrowest band of a win rate."""
    spans = {WIN_RATE: 1, ADVANTAGE: 2}  # an advantage varies up to twice as much
    bands = ((name, band) for goal in goals for name, band in goal.bands.items() if name in spans)
    widths = ((high - low) / spans[name] for name, (low, high) in bands)
    needed = max((trials_needed(max(width, 1e-4) / 8) for width in widths), default=0)
    return min(max(USUAL_GAMES, needed // BLOCK * BLOCK), MOST_USUAL_GAMES)
