"""`senbatsu.check`"""

from typing import Any

from cards.faults import Fault, InputError
from cards.loading import Source
from cards.messages import Language, say
from cards.storing import pack_to_tables
from reports.studies.check.result import Check
from reports.studies.check.testing import USUAL_GAMES, Baseline, check_pack
from reports.studies.targets import Given, fitting, margins_of, with_usual
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, PathLike, Paths
from senbatsu.functions.contests import contest_of, goals_in, saved_strategies
from senbatsu.functions.opening import opening
from senbatsu.functions.saving import Saving
from simulator.runs.manifest import is_saved_run
from simulator.runs.reading import SavedRun


def check(
    pack: Source = "akb",
    *,
    against: Source | None = None,
    targets: PathLike | None = None,
    margin: Given | float | None = None,
    games: int | None = None,
    strategy: Any = None,
    players: int | None = None,
    save: PathLike | None = None,
    out: Paths | None = None,
    set: Edits | None = None,
    seed: int | None = None,
    threads: int | None = None,
    scheduler: Any = None,
    encoding: str | None = None,
    lang: Language | None = None,
) -> Check:
    """Test that the game has not moved from an older pack or a saved run, or meets its targets.

    The result's `verdict` is "pass", "fail" or "inconclusive". `margin` is how far it may move:
    by default {"win_rate": 0.01, "mean_turn": 0.5}, and with several players a
    "first_seat_advantage" to match the win rate's. `games` is the most to play (500,000).
    `strategy` defaults to "greedy" and `seed` to 0, or to those of the saved run.
    """
    with arguments.common(lang, seed, threads):
        _refuse_idle_options(against, targets, margin, strategy)
        most, margins = arguments.games_of(games, USUAL_GAMES), margins_of(margin)
        with arguments.pack_given_as("--against"):
            saved = None if against is None else _saved_run(against, seed, players)
        if saved:
            players = len(saved.manifest.strategies)
            strategy = saved_strategies(saved.manifest) if strategy is None else strategy
        seed = saved.manifest.seed if saved else seed or 0
        chosen = "greedy" if strategy is None else strategy
        contest = contest_of(arguments.pack_of(pack, set, encoding), chosen, players, seed)
        goals = [] if targets is None else goals_in(targets, contest.pack, contest.seats, seed)
        margins = with_usual(fitting(margins, contest, "--margin"), contest.seats)
        baseline, sources = None, [pack]
        if against is not None:
            with arguments.pack_given_as("--against"):
                old = contest.with_pack(arguments.pack_of(against, None, encoding))
            baseline = Baseline(old, saved, margins, arguments.places_of(pack, encoding))
            sources.append(against)
        old_side = baseline and (pack_to_tables(baseline.old.pack), saved and saved.checksum)
        asked = {"against": old_side, "targets": goals or None, "margin": margins}
        saving = Saving(save, "check", [contest], games=most, **asked)
        with opening(threads, scheduler, saving, out, *sources, also=Check.DOCUMENTS) as study:
            result = study.finished or check_pack(
                contest, baseline, goals, most, study.runner, study.bar
            )
            return study.deliver(result)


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
    folder = arguments.folder_of(against)
    if folder is None or not is_saved_run(folder):
        return None
    saved = SavedRun(folder)
    if saved.manifest.kind != "simulate":
        raise InputError(
            Fault(str(folder), say("Only a run saved by simulate can be checked against."))
        )
    if seed not in (None, saved.manifest.seed):
        cause = say("The saved run was played with seed {seed}.", seed=saved.manifest.seed)
        raise InputError(Fault("--seed", cause, say("Leave this option out."), found=str(seed)))
    if players not in (None, seats := len(saved.manifest.strategies)):
        cause = say("The saved run was played with --players {count}.", count=seats)
        advice = say("Leave this option out.")
        raise InputError(Fault("--players", cause, advice, found=str(players)))
    return saved
