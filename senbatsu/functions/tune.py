"""`senbatsu.tune`"""

from typing import Any

from cards.faults import Fault, InputError
from cards.loading import Source
from cards.messages import Language, say
from cards.writing import check_destination
from reports.studies.targets import Given, Goal, bands_of, fitting
from reports.studies.tune.result import Tuning, is_copy
from reports.studies.tune.steps import steps_of
from reports.studies.tune.tuning import tune_pack
from reports.studies.varying import Varied, knobs_of
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, PathLike, Paths
from senbatsu.functions.contests import contest_of, goals_in
from senbatsu.functions.opening import opening
from senbatsu.functions.saving import Saving


def tune(
    pack: Source = "akb",
    *,
    vary: Varied | None = None,
    target: Given | None = None,
    targets: PathLike | None = None,
    games: int | None = None,
    strategy: Any = None,
    players: int | None = None,
    save: PathLike | None = None,
    out: Paths | None = None,
    set: Edits | None = None,
    seed: int = 0,
    threads: int | None = None,
    scheduler: Any = None,
    encoding: str | None = None,
    lang: Language | None = None,
) -> Tuning:
    """Find the fewest and smallest whole-number edits that bring the game to its targets.

    `vary` is as for `sweep`. `target` holds texts such as "win_rate=0.45..0.55" for `strategy`,
    which defaults to "greedy"; `targets` is a file of bands by strategy. `games` is how many
    confirm the edits. An `out` that ends in .xlsx, or has no ending, is an edited copy of the pack.
    """
    with arguments.common(lang, seed, threads):
        knobs, bands, deals = knobs_of(vary), bands_of(target), arguments.games_if_given(games)
        cards = arguments.pack_of(pack, set, encoding)
        contest = contest_of(cards, "greedy" if strategy is None else strategy, players, seed)
        goals = [] if targets is None else goals_in(targets, cards, contest.seats, seed)
        if bands:
            goals.insert(0, Goal(contest, fitting(bands, contest, "--target")))
        elif strategy is not None or not goals:
            advice = say("Write it like win_rate=0.45..0.55 or mean_turn=46..51.")
            raise InputError(Fault("--target", say("This must be given."), advice))
        steps, places = steps_of(goals[0].contest, knobs), arguments.places_of(pack, encoding)
        files = arguments.paths_of("--out", out)
        copies = [file for file in dict.fromkeys(files) if is_copy(file)]
        for copy in copies:
            check_destination(copy)

        others = [file for file in files if not is_copy(file)]
        contests = [goal.contest for goal in goals]
        wanted = [goal.bands for goal in goals]
        saving = Saving(save, "tune", contests, games=deals, vary=knobs, target=wanted)
        saving.spare(copies)
        with opening(threads, scheduler, saving, others, pack, also=[".xlsx"]) as study:
            result = study.finished or tune_pack(
                goals, steps, places, deals, study.runner, study.bar
            )
            if copies and result.verdict == "unreached":
                study.bar.announce(say("No edit was found, so no copy is written."))
            else:
                study.write(result, copies)
            return study.deliver(result)
