"""`senbatsu.train`"""

from pathlib import Path
from typing import Any

from cards.faults import Fault, InputError
from cards.loading import Source
from cards.messages import Language, say
from cards.pack import AnyPack
from reports.shell import quoted
from reports.studies.contest import Contest
from reports.studies.train.challenge import Challenge
from reports.studies.train.files import check_place, is_for_strategy
from reports.studies.train.result import Training
from reports.studies.train.training import FEWEST_GAMES, train_strategy, usual_budget
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, PathLike, Paths
from senbatsu.functions.contests import contest_of, kit_of, seats_of
from senbatsu.functions.opening import opening
from senbatsu.functions.saving import Saving
from strategies.loading import trained_file


def train(
    pack: Source = "akb",
    *,
    save: PathLike | None = None,
    out: Paths | None = None,
    games: int | None = None,
    strategy: Any = "expert",
    players: int | None = None,
    set: Edits | None = None,
    seed: int = 0,
    threads: int | None = None,
    scheduler: Any = None,
    encoding: str | None = None,
    lang: Language | None = None,
) -> Training:
    """Fit a strategy's parameters to a pack, and measure the gain on fresh deals.

    `strategy` is the starting point, and `games` the most to play in all: by default, about two
    minutes' worth. Both the result and the file `out` can be given wherever a strategy is wanted.
    With several `players`, a second strategy is the opponent; by default it is the starting point.
    """
    with arguments.common(lang, seed, threads):
        if games is not None:
            games = arguments.whole("--games", games, FEWEST_GAMES, arguments.MOST_GAMES)
        table = _table(arguments.pack_of(pack, set, encoding), strategy, players, seed)
        field = kit_of(table.pack, table.seats).field
        space, budget = field.space(table), games or usual_budget(field.cost(table))
        start = table if table.seats == 1 else Challenge.at(table)
        files = arguments.paths_of("--out", out)
        saved = [file for file in files if is_for_strategy(file)]
        if files and not saved:
            cause = say("These hold a chart or a table, so the strategy would be lost.")
            advice = say("Name a file for the strategy, as in --out trained.json.")
            raise InputError(Fault("--out", cause, advice))
        for file in saved:
            check_place(file, table.pack.game, arguments.folder_of(pack))
            _spare_opponents(file, table)

        saving = Saving(save, "train", [table], games=budget)
        saving.spare(saved)
        others = [file for file in files if file not in saved]
        with opening(threads, scheduler, saving, others, pack) as study:
            result = study.finished or train_strategy(start, space, budget, study.runner, study.bar)
            for file in saved:
                result.write(file)
                study.bar.announce(say("Saved. Play it with --strategy {file}", file=quoted(file)))
            return study.deliver(result)


def _spare_opponents(file: Path, table: Contest) -> None:
    """The starting strategy may be trained in place, but an opponent's file would be lost."""
    start, *opponents = (trained_file(player) for player in table.players)
    if file.resolve() in opponents and file.resolve() != start:
        cause = say("This file is a trained strategy, so it will not be replaced.")
        raise InputError(Fault(str(file), cause, say("Choose another name or place.")))


def _table(pack: AnyPack, strategy: Any, players: int | None, seed: int) -> Contest:
    """The second of two strategies sits in all the other seats."""
    if isinstance(strategy, list | tuple) and len(strategy) == 2:
        trained, opponent = strategy
        strategy = [trained, *[opponent] * max(seats_of(pack, players) - 1, 1)]
    return contest_of(pack, strategy, players, seed)
