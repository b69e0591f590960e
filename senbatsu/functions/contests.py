"""Seats the players. A game's folder in reports/ is imported only when the game is played."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

from cards.faults import Fault, InputError
from cards.messages import say
from cards.pack import AnyPack
from cards.tables.text import shortened
from reports.studies.contest import Contest
from senbatsu.functions import arguments
from senbatsu.functions.arguments import PathLike
from strategies import loading

if TYPE_CHECKING:
    from reports.studies.kit import Kit
    from reports.studies.targets import Goal
    from simulator.runs.manifest import Manifest


def contest_of(pack: AnyPack, strategy: Any, players: int | None, seed: int) -> Contest:
    """Seat the players that `--strategy` and `--players` name: one for all, or one for each."""
    wanted = list(strategy) if isinstance(strategy, list | tuple) else [strategy]
    seats = seats_of(pack, players, len(wanted))
    kind = _contest_for(pack, seats)
    if len(wanted) not in (1, seats):
        raise InputError(Fault("--strategy", *_wrong_number(len(wanted), seats)))
    loaded = tuple(loading.load_strategy(each, pack.game) for each in wanted)
    return kind(pack, loaded * (seats // len(loaded)), int(seed))


def seats_of(pack: AnyPack, players: int | None, strategies: int = 1) -> int:
    if players is None:
        return int(_module(pack, "contests").usual_seats(strategies))
    if not arguments.is_number(players) or players % 1 != 0:
        advice, found = say("Give a whole number."), shortened(str(players))
        raise InputError(Fault("--players", say("This cannot be used."), advice, found=found))
    _contest_for(pack, int(players))
    return int(players)


def contest_in(run: Manifest) -> Contest:
    """To describe a saved run, and not to play: its players are only their names."""
    return _contest_for(run.pack, len(run.strategies))(run.pack, tuple(run.strategies), run.seed)


def saved_strategies(run: Manifest) -> Sequence[Any]:
    """By seat, or one if it sat in all."""
    alike = all(seat == run.strategies[0] for seat in run.strategies)
    seats = run.strategies[: 1 if alike else None]
    return [loading.load_saved(seat, run.pack.game) for seat in seats]


def kit_of(pack: AnyPack, seats: int) -> Kit:
    kit: Kit = _module(pack, "kit").kit_for(seats)
    return kit


def goals_in(file: PathLike, pack: AnyPack, players: int | None, seed: int) -> list[Goal]:
    """What a targets file asks of each strategy, which takes every seat."""
    from reports.studies.targets import Goal, fitting, read_targets

    path, goals = arguments.path_of("--targets", file), []
    for strategy, bands in read_targets(path).items():
        try:
            contest = contest_of(pack, strategy, players, seed)
        except InputError as error:
            raise error.blaming("--strategy", str(path)) from None
        goals.append(Goal(contest, fitting(bands, contest, str(path))))
    return goals


def _contest_for(pack: AnyPack, seats: int) -> type[Contest]:
    kind: type[Contest] = _module(pack, "contests").contest_for(pack, seats)
    return kind


def _module(pack: AnyPack, name: str) -> Any:
    return import_module(f"reports.{pack.game}.{name}")


def _wrong_number(count: int, seats: int) -> tuple[str, str]:
    if seats == 1:
        cause = say("{count} strategies were given for one seat.", count=count)
        return cause, say("Give exactly one, or say how many play with --players.")
    cause = say("{count} strategies were given for {seats} seats.", count=count, seats=seats)
    return cause, say("Give one for all the seats, or one for each.")
