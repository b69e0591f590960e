"""`senbatsu.sweep`"""

from typing import Any

from cards.loading import Source
from cards.messages import Language
from reports.studies.sweep.grid import sweep_grid
from reports.studies.sweep.result import Sweep
from reports.studies.targets import Given, bands_of, fitting
from reports.studies.varying import Varied, knobs_of
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, PathLike, Paths
from senbatsu.functions.contests import contest_of
from senbatsu.functions.opening import opening
from senbatsu.functions.saving import Saving


def sweep(
    pack: Source = "akb",
    *,
    vary: Varied | None = None,
    target: Given | None = None,
    games: int | None = None,
    strategy: Any = "greedy",
    players: int | None = None,
    save: PathLike | None = None,
    out: Paths | None = None,
    set: Edits | None = None,
    seed: int = 0,
    threads: int | None = None,
    scheduler: Any = None,
    encoding: str | None = None,
    lang: Language | None = None,
) -> Sweep:
    """Play every combination of some values on the same deals.

    `vary` holds texts such as "jobs.radio.reward=1..4", or is a dictionary of path -> values.
    In a game for many, "players=2..6" varies their number.
    `target` holds bands to mark, such as "win_rate=0.45..0.55".
    `games` is for each point: 20,000 by default, and fewer on a large grid.
    """
    with arguments.common(lang, seed, threads):
        knobs, bands, deals = knobs_of(vary), bands_of(target), arguments.games_if_given(games)
        contest = contest_of(arguments.pack_of(pack, set, encoding), strategy, players, seed)
        bands = fitting(bands, contest, "--target")
        saving = Saving(save, "sweep", [contest], games=deals, vary=knobs, target=bands)
        with opening(threads, scheduler, saving, out, pack) as study:
            result = study.finished or sweep_grid(
                contest, knobs, bands, deals, study.runner, study.bar
            )
            return study.deliver(result)
