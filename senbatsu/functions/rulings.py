"""`senbatsu.rulings`"""

from typing import Any

from cards.loading import Source
from cards.messages import Language
from reports.studies.rulings import USUAL_GAMES, Rulings, weigh_rulings
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, PathLike, Paths
from senbatsu.functions.contests import contest_of
from senbatsu.functions.opening import opening
from senbatsu.functions.saving import Saving


def rulings(
    pack: Source = "akb",
    *,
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
) -> Rulings:
    """Read each open point of the rulebook the other way, and rank them by what that changes.

    `games` is for each reading, and defaults to 50,000.
    """
    with arguments.common(lang, seed, threads):
        deals = arguments.games_of(games, USUAL_GAMES)
        contest = contest_of(arguments.pack_of(pack, set, encoding), strategy, players, seed)
        saving = Saving(save, "rulings", [contest], games=deals)
        with opening(threads, scheduler, saving, out, pack) as study:
            result = study.finished or weigh_rulings(contest, deals, study.runner, study.bar)
            return study.deliver(result)
