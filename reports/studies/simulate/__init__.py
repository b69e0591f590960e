"""How often is the game won, by whom, and when?"""

from __future__ import annotations

from functools import partial

from cards.loading import Source
from reports.arguments import games_if_given, precision_if_given
from reports.game import spec_class_of
from reports.progress import ProgressBar
from reports.scenario import Scenario, strategy_of
from reports.session import Session, command
from reports.statistics import trials_needed
from reports.studies.simulate.seated import SeatedSimulation
from reports.studies.simulate.solo import Simulation
from reports.studies.simulate.tally import Ledger
from simulator.runner import BLOCK, Runner
from simulator.runs.reading import SavedRun

USUAL_GAMES = 10_000
_FINEST_PRECISION = 0.0001


@command()
def simulate(
    session: Session,
    pack: Source = "akb",
    *,
    games: int | None = None,
    precision: float | None = None,
) -> Simulation | SeatedSimulation:
    """Play many games, and tell how often and when they are won.

    `games` defaults to 10,000. With `precision`, play stops once half the width of the win rate's
    interval is at most that, and `games` is the most to play. `save` is a folder to keep the
    run in, and `out` a table or figure to write. `set` holds edits such as "rules.target=90".
    With several `players`, `strategy` is one for all or a list by seat.
    """
    precision = precision_if_given(precision, _FINEST_PRECISION)
    usual = -(-trials_needed(precision) // BLOCK) * BLOCK if precision else USUAL_GAMES
    most, scenario = games_if_given(games) or usual, session.scenario(pack)
    play = partial(play_games, scenario, most, precision)
    return session.run(play, [scenario], reopen=reopen, games=most, precision=precision)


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
