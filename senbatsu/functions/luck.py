"""`senbatsu.luck`"""

from typing import Any

from cards.loading import Source
from cards.messages import Language
from reports.studies.luck.result import Luck, measure_luck
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, PathLike, Paths
from senbatsu.functions.contests import contest_of, kit_of
from senbatsu.functions.opening import opening
from senbatsu.functions.saving import Saving

USUAL_GAMES = 50_000


def luck(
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
) -> Luck:
    """Tell what decides games: each deck, the dice, the opening hand and an early lead.

    Each of `games` deals, 50,000 by default, is played seven times with different parts of its luck
    dealt afresh. The result also names a typical, a best and a worst game to `replay`.
    """
    with arguments.common(lang, seed, threads):
        deals = arguments.games_of(games, USUAL_GAMES)
        contest = contest_of(arguments.pack_of(pack, set, encoding), strategy, players, seed)
        chances = kit_of(contest.pack, contest.seats).chances
        saving = Saving(save, "luck", [contest], games=deals)
        with opening(threads, scheduler, saving, out, pack) as study:
            result = study.finished or measure_luck(
                contest, chances, deals, study.runner, study.bar
            )
            return study.deliver(result)
