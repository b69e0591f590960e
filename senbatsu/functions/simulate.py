"""`senbatsu.simulate`"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from cards.faults import Fault, InputError
from cards.loading import Source
from cards.messages import Language, say
from reports.simulate import Simulation, simulate_games
from reports.statistics import trials_needed
from reports.studies.contest import Contest
from reports.studies.rivalry import Rivalry
from senbatsu import __version__
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, PathLike, Paths
from senbatsu.functions.contests import contest_of
from senbatsu.functions.opening import Opening, opening
from senbatsu.functions.saving import Saving
from simulator.runner import Runner
from simulator.runs.manifest import describe_run

if TYPE_CHECKING:
    from reports.seats.result import SeatedSimulation

USUAL_GAMES = 10_000
MOST_GAMES = 1_000_000_000
_FINEST, _COARSEST = 0.0001, 0.25


def simulate(
    pack: Source = "akb",
    *,
    games: int | None = None,
    precision: float | None = None,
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
) -> Simulation | SeatedSimulation:
    """Play many games, and tell how often and when they are won.

    `games` defaults to 10,000. With `precision`, play stops once half the width of the win rate's
    interval is at most that, and `games` is the most to play. `save` is a folder to keep the
    run in, and `out` a table or figure to write. `set` holds edits such as "rules.target=90".
    With several `players`, `strategy` is one for all or a list by seat.
    """
    with arguments.common(lang, seed, threads):
        most = _most_games(games, precision)
        contest = contest_of(arguments.pack_of(pack, set, encoding), strategy, players, seed)
        request = {"games": most, "precision": precision and float(precision)}
        saving = Saving(save, "simulate", [contest], **request)
        with opening(threads, scheduler, saving, out, pack) as study:
            result: Simulation | SeatedSimulation = study.finished or _play(contest, request, study)
            return study.deliver(result)


def _play(contest: Contest, request: dict[str, Any], study: Opening) -> Any:
    run = describe_run(
        "simulate", contest.pack, contest.players, contest.seed, request, __version__
    )
    study.bar.expect(request["games"])
    if isinstance(contest, Rivalry):
        from reports.seats.result import simulate_seats

        return simulate_seats(contest, run, study.runner, study.bar)
    return simulate_games(contest, run, study.runner, study.bar)


def _most_games(games: int | None, precision: float | None) -> int:
    if precision is not None and not (
        arguments.is_number(precision) and _FINEST <= precision <= _COARSEST
    ):
        advice = say(
            "Give a fraction from {least} to {most}: 0.01 is one percentage point.",
            least=_FINEST,
            most=_COARSEST,
        )
        cause = say("This cannot be used.")
        raise InputError(Fault("--precision", cause, advice, found=str(precision)))
    if games is not None:
        return arguments.whole("--games", games, 1, MOST_GAMES)
    if precision is None:
        return USUAL_GAMES
    return -(-trials_needed(precision) // Runner.block) * Runner.block
