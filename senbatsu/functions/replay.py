"""`senbatsu.replay`"""

from typing import Any

from cards.loading import Source
from cards.messages import Language
from reports.exporting import check_outputs
from reports.progress import explaining_compilation
from reports.replay import Replay, replay_game
from reports.seats.replay import replay_seats
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, Paths
from senbatsu.functions.contests import contest_of, saved_strategies
from simulator.saved.manifest import is_saved_run
from simulator.saved.reading import SavedRun


def replay(
    pack: Source = "akb",
    *,
    game: int = 0,
    strategy: Any = None,
    players: int | None = None,
    out: Paths | None = None,
    set: Edits | None = None,
    seed: int | None = None,
    threads: int | None = None,
    encoding: str | None = None,
    lang: Language | None = None,
) -> Replay:
    """Tell one game, turn by turn: the one that `simulate` plays under that number.

    `strategy` defaults to "greedy" and `seed` to 0. A saved run given as `pack` supplies both, and
    `players` too.
    """
    with arguments.common(lang, seed, threads):
        number = arguments.whole("--game", game, 0, arguments.LARGEST_NUMBER)
        folder, files = arguments.folder_of(pack), arguments.paths_of("--out", out)
        saved = SavedRun(folder) if folder and is_saved_run(folder) else None
        as_saved = strategy is None and seed is None and not set
        if saved:
            seats = len(saved.manifest.strategies)
            players = seats if players is None else players
            as_saved &= players == seats
        if strategy is None:
            strategy = saved_strategies(saved.manifest) if saved else "greedy"
        if seed is None:
            seed = saved.manifest.seed if saved else 0
        contest = contest_of(arguments.pack_of(pack, set, encoding), strategy, players, seed)
        check_outputs(files, pack=folder)

        with explaining_compilation():
            tell = replay_game if contest.seats == 1 else replay_seats
            result = tell(contest, number, saved if as_saved else None)
        for file in files:
            result.write(file)
        return result
