"""`senbatsu.replay`"""

from typing import Any

from cards.loading import Source
from cards.messages import Language
from reports.exporting import check_outputs
from reports.progress import explaining_compilation
from reports.replay import Replay, replay_game
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, Paths
from simulator.akb.solo import Match
from simulator.saved.manifest import is_saved_run
from simulator.saved.reading import SavedRun
from strategies.loading import load_saved, load_strategy


def replay(
    pack: Source = "akb",
    *,
    game: int = 0,
    strategy: Any = None,
    players: int = 1,
    out: Paths | None = None,
    set: Edits | None = None,
    seed: int | None = None,
    threads: int | None = None,
    encoding: str | None = None,
    lang: Language | None = None,
) -> Replay:
    """Tell one game, turn by turn: the one that `simulate` plays under that number.

    `strategy` defaults to "greedy" and `seed` to 0, or to those of the saved run given as `pack`.
    """
    with arguments.common(lang, seed, threads):
        number = arguments.whole("--game", game, 0, arguments.LARGEST_NUMBER)
        folder, files = arguments.folder_of(pack), arguments.paths_of("--out", out)
        saved = SavedRun(folder) if folder and is_saved_run(folder) else None
        as_saved = strategy is None and seed is None and not set
        if strategy is None:
            strategy = list(map(load_saved, saved.manifest.strategies)) if saved else "greedy"
        if seed is None:
            seed = saved.manifest.seed if saved else 0
        player = load_strategy(arguments.solo_strategy(strategy, players))
        match = Match(arguments.pack_of(pack, set, encoding), player)
        check_outputs(files, pack=folder)

        with explaining_compilation():
            result = replay_game(match, int(seed), number, saved if as_saved else None)
        for file in files:
            result.write(file)
        return result
