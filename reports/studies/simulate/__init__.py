"""How often is the game won, by whom, and when?"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from cards.errors import Fault, InputError
from cards.loading import Source
from cards.pack import AnyPack
from cards.translation import Language, language, say, speaking
from reports.arguments import games_if_given, path_of, precision_if_given, switch
from reports.game import spec_class_of
from reports.progress import ProgressBar
from reports.scenario import Scenario, strategy_of
from reports.session import Session, command, saved_run_at
from reports.shell import tell
from reports.statistics import trials_needed
from reports.studies.simulate.recording import check_room, files_beside, record_games
from reports.studies.simulate.result import Simulated
from reports.studies.simulate.seated import SeatedSimulation
from reports.studies.simulate.solo import Simulation
from reports.studies.simulate.tally import Ledger
from reports.studies.simulate.watching import saves_of
from simulator.runner import BLOCK, Runner
from simulator.runs.reading import SavedRun

USUAL_GAMES = 10_000
_FINEST_PRECISION = 0.0001
_WATCH_SECONDS, _FEWEST_WATCHED = 2.0, 20  # of one core, as `GameSpec.cost` reckons them


@command()
def simulate(
    session: Session,
    pack: Source = "akb",
    *,
    games: int | None = None,
    precision: float | None = None,
    record: bool = False,
    watch: bool = False,
) -> Any:
    """Play many games, and tell how often and when they are won.

    `games` defaults to 10,000. With `precision`, play stops once half the width of the win rate's
    interval is at most that, and `games` is the most to play. `save` is a folder to keep the
    run in, and `out` a table or figure to write. `set` holds edits such as "rules.target=90".
    With several `players`, `strategy` is one for all or a list by seat.

    With `record` the result has the DataFrames `events`, `jobs`, `assignments` and `members`. An
    `out` that ends in .parquet also gets them, as four files beside it.

    With `watch` it gives an endless iterator: a result now, and another whenever the pack is saved.
    A slow strategy then plays fewer games by default, so that each result comes at once.
    """
    precision = precision_if_given(precision, _FINEST_PRECISION)
    usual = -(-trials_needed(precision) // BLOCK) * BLOCK if precision else USUAL_GAMES
    most = games_if_given(games) or usual
    play = partial(_record if switch("--record", record) else _simulate, session, precision)
    if switch("--watch", watch):
        _check_watchable(session, pack)
        return _watch(session, pack, play, most if games or precision else None, language())
    return play(most, session.scenario(pack))


def _simulate(
    session: Session, precision: float | None, most: int, scenario: Scenario
) -> Simulation | SeatedSimulation:
    play = partial(play_games, scenario, most, precision)
    return session.run(play, [scenario], reopen=reopen, games=most, precision=precision)


def _record(session: Session, precision: float | None, most: int, scenario: Scenario) -> Simulated:
    files = files_beside(session.files)
    check_room(most, files)
    session.check_files(list(files.values()))
    result = _simulate(session, precision, most, scenario)
    tables = record_games(scenario, result._tally, files, session.threads)
    for file in files.values():
        tell(say("Wrote {path}.", path=file))
    return replace(result, _record=tables)


def _check_watchable(session: Session, pack: Source) -> None:
    if session.save is not None:
        cause = say("A saved run is of one pack, so it cannot be given together with --watch.")
        raise InputError(Fault("--save", cause, say("Leave this option out.")))
    if isinstance(pack, AnyPack) or not path_of("PACK", pack).exists() or saved_run_at(pack):
        advice = say("Give your own workbook or folder. senbatsu new makes one.")
        raise InputError(Fault("--watch", say("There is no file here to watch."), advice))


def _watch(
    session: Session,
    pack: Source,
    play: Callable[[int, Scenario], Simulated],
    games: int | None,
    lang: Language,
) -> Iterator[Simulated]:
    """A faulty pack shows its errors and is waited out: it may only be half written."""
    last: Simulated | None = None
    home: AnyPack | None = None  # the first sound pack, so that no later save waits for training
    for _ in saves_of(path_of("PACK", pack)):
        with speaking(lang):
            try:
                scenario = session.seated(session.pack(pack), session.strategy)
                if home and home.game == scenario.pack.game:
                    scenario = scenario.at_home_in(home)
                result = play(games or _prompt_games(scenario), scenario)
            except InputError as error:
                if last is None and any(fault.place.startswith("--") for fault in error.faults):
                    raise  # no save can mend an option
                tell(str(error))
                tell(say("Waiting for the pack to be saved. Ctrl-C stops."))
                continue
            home = home or scenario.pack
            last = result.since(last) if last else result
        yield last
        with speaking(lang):
            tell(say("Waiting for the pack to be saved. Ctrl-C stops."))


def _prompt_games(scenario: Scenario) -> int:
    affordable = int(_WATCH_SECONDS / (scenario.cost * scenario.spec.relative_length))
    return min(max(round(affordable, 1 - len(str(affordable))), _FEWEST_WATCHED), USUAL_GAMES)


def play_games(
    scenario: Scenario, most: int, precision: float | None, runner: Runner, bar: ProgressBar
) -> Simulation | SeatedSimulation:
    ledger = Ledger(scenario.spec)
    bar.expect(most)
    runner.prepare(scenario.match)
    start = runner.clock()
    for outcomes in runner.play(scenario.match, scenario.seed, range(most)):
        ledger.add(outcomes)
        if precision:
            win_rate = ledger.tally.loosest_rate
            if win_rate.half_width <= precision:
                break
            bar.total = min(most, trials_needed(precision, win_rate.estimate))
    speed = ledger.tally.games / (runner.clock() - start)
    return _result(
        ledger, [each.name for each in scenario.players], scenario.seed, precision, speed
    )


def reopen(saved: SavedRun) -> Simulation | SeatedSimulation:
    """From the table of games that the run kept."""
    run = saved.manifest
    names = [player.name for player in run.strategies]
    ledger = Ledger(spec_class_of(run.pack)(run.pack, len(names)))
    for outcomes in saved.outcomes():
        ledger.add(outcomes)
    speed = float(saved.summary["games_per_second"])
    return _result(ledger, names, run.seed, run.request["precision"], speed)


def _result(
    ledger: Ledger, names: list[str], seed: int, precision: float | None, speed: float
) -> Simulation | SeatedSimulation:
    kind = Simulation if len(names) == 1 else SeatedSimulation
    return kind(
        pack=ledger.spec.pack,
        players=len(names),
        strategy=strategy_of(names),
        seed=seed,
        games=ledger.tally.games,
        precision=precision,
        games_per_second=speed,
        _strategies=names,
        _tally=ledger.closed(),
        _cut_short=ledger.cut_short,
    )
