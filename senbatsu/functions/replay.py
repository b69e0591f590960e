"""`senbatsu.replay`"""

import re
import sys
from collections.abc import Sequence
from typing import Any

from cards.loading import Source
from cards.messages import Language, say
from reports.exporting import check_result_files
from reports.progress import explaining_compilation
from reports.replay import Replay, replay_game
from reports.seats.replay import replay_seats
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, Paths
from senbatsu.functions.contests import contest_of, saved_strategies
from simulator.player import Player
from simulator.runs.manifest import Manifest, Seat, is_saved_run
from simulator.runs.reading import SavedRun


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
        as_saved = seed is None and not set
        if saved and players is None:
            players = len(saved.manifest.strategies)
        if strategy is None:
            strategy = saved_strategies(saved.manifest) if saved else "greedy"
        if seed is None:
            seed = saved.manifest.seed if saved else 0
        contest = contest_of(arguments.pack_of(pack, set, encoding), strategy, players, seed)
        check_result_files(files, pack=folder)
        if saved and as_saved and not _is_seated_as_in(saved.manifest, contest.players):
            as_saved = False
            notice = say("The saved run had other players, so this is not one of its games.")
            print(notice, file=sys.stderr)

        with explaining_compilation():
            tell = replay_game if contest.seats == 1 else replay_seats
            result = tell(contest, number, saved if as_saved else None)
        for file in files:
            result.write(file)
        return result


def _is_seated_as_in(run: Manifest, players: Sequence[Player]) -> bool:
    seats = run.strategies
    return len(players) == len(seats) and all(map(_could_be, players, seats))


def _could_be(player: Player, seat: Seat) -> bool:
    """A user's own goes by its file's name, since the file may have been moved or edited."""
    if not player.is_custom:
        return (player.base, dict(player.parameters)) == (seat.built_in, seat.parameters)
    given, kept = (re.split(r"[/\\]", name)[-1].split(":") for name in (player.name, seat.name))
    return not seat.built_in and all(map(str.__eq__, given, kept))  # bot.py is bot.py:name too
