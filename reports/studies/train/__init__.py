"""How well can this pack be played, once a strategy's parameters are fitted to it?

It searches, chooses and measures, each on deals of its own.
"""

from __future__ import annotations

from functools import partial
from pathlib import Path

from cards.errors import Fault, InputError
from cards.loading import Source
from cards.pack import AnyPack
from cards.translation import say
from reports.arguments import MOST_GAMES, folder_of, strategies_of, whole
from reports.progress import ProgressBar
from reports.scenario import Scenario, seats_of
from reports.session import Session, command
from reports.shell import quoted, tell
from reports.studies.common.records import Gap as Gap
from reports.studies.common.records import play_out
from reports.studies.train.challenge import Challenge
from reports.studies.train.learning import before_learning, teach_master
from reports.studies.train.result import Training, check_place, is_for_strategy, verdict_on
from reports.studies.train.search import Space, search_parameters, space_of
from simulator.runner import BLOCK, Runner
from strategies.learning import learns
from strategies.loading import trained_file

FEWEST_GAMES = 100
_USUAL_SECONDS, _MOST_USUAL_GAMES = 200, 2_000_000  # of one core
_TRIAL_SHARE, _MEASURED_SHARE = 0.04, 0.05  # of the budget, in deals that are played twice
# The gain is measured on the deals from 0, which `compare` and `simulate` play. No run of theirs
# reaches these.
_FIRST_SEARCH_DEAL, _FIRST_TRIAL_DEAL = 2**40, 2**41


@command(strategy="expert")
def train(session: Session, pack: Source = "akb", *, games: int | None = None) -> Training:
    """Fit a strategy's parameters to a pack, and measure the gain on fresh deals.

    `strategy` is the starting point, and `games` the most to play in all: by default, about two
    minutes' worth. Both the result and the file `out` can be given wherever a strategy is wanted.
    `master` learns the pack afresh, and is measured against the expert that it starts as.
    With several `players`, a second strategy is the opponent; by default it is the starting point.
    """
    if games is not None:
        games = whole("--games", games, FEWEST_GAMES, MOST_GAMES)
    table = _table(session, session.pack(pack))
    table.spec.check_trainable(table.players[0])
    start = table if table.seats == 1 else Challenge(table.pack, table.players, table.seed)
    if learns(table.players[0]) and not table.players[0].is_custom:
        start, budget = before_learning(start), games
        play = partial(teach_master, start, table.players[0], games)
    else:
        space, budget = space_of(table.players[0], table.seats), games or usual_budget(table.cost)
        play = partial(train_strategy, start, space, budget)
    files = [file for file in session.files if is_for_strategy(file)]
    if session.files and not files:
        cause = say("These hold a chart or a table, so the strategy would be lost.")
        advice = say("Name a file for the strategy, as in --out trained.json.")
        raise InputError(Fault("--out", cause, advice))
    for file in files:
        check_place(file, table.pack.game, folder_of(pack))
        _spare_opponents(file, table)

    def write_strategy(result: Training) -> None:
        for file in files:
            result.write(file)
            tell(say("Saved. Play it with --strategy {file}", file=quoted(file)))

    seated = table.with_players(start.players)
    return session.run(play, [seated], own_files=files, write_own=write_strategy, games=budget)


def usual_budget(cost: float) -> int:
    """For a strategy whose game takes one core `cost` seconds."""
    return min(round(_USUAL_SECONDS / cost / BLOCK) * BLOCK, _MOST_USUAL_GAMES)


def train_strategy(
    start: Scenario, space: Space, budget: int, runner: Runner, bar: ProgressBar
) -> Training:
    trials, deals = int(_TRIAL_SHARE * budget), int(_MEASURED_SHARE * budget)
    bar.announce(say("Training with up to {games} games.", games=f"{budget:,}"))
    bar.expect(budget)
    found = search_parameters(
        start, space, budget - 2 * (trials + deals), _FIRST_SEARCH_DEAL, runner
    )
    trained = start if found is None else start.with_parameters(found)
    is_chosen = found is not None and _wins_trial(start, trained, trials, runner)

    scenarios = [start, trained] if is_chosen else [start]
    bar.expect(len(scenarios) * deals)
    records, (gap,) = play_out(scenarios, [(0, len(scenarios) - 1)], range(deals), runner)
    verdict = verdict_on(gap) if is_chosen else "no_gain" if found else "no_effect"
    is_kept = verdict in ("better", "unconfirmed")
    return Training(
        **start.described(deals, strategy=start.players[0].name),
        budget=budget,
        verdict=verdict,
        parameters=dict((trained if is_kept else start).parameters),
        start_parameters=dict(start.parameters),
        _base=space.base,
        _before=records[0],
        _after=records[-1 if is_kept else 0],
        _gain=gap if is_kept else None,
        opponent=", ".join(dict.fromkeys(player.name for player in start.players[1:])) or None,
    )


def _wins_trial(start: Scenario, trained: Scenario, deals: int, runner: Runner) -> bool:
    """Were the choice made on the deals that are reported, luck would pass for gain."""
    numbers = range(_FIRST_TRIAL_DEAL, _FIRST_TRIAL_DEAL + deals)
    _, (gap,) = play_out([start, trained], [(0, 1)], numbers, runner)
    return verdict_on(gap) == "better"


def _table(session: Session, pack: AnyPack) -> Scenario:
    """The second of two strategies sits in all the other seats."""
    wanted = strategies_of(session.strategy)
    if len(wanted) == 2:
        wanted += wanted[1:] * (seats_of(pack, session.players) - 2)
    return session.seated(pack, wanted)


def _spare_opponents(file: Path, table: Scenario) -> None:
    """The starting strategy may be trained in place, but an opponent's file would be lost."""
    start, *opponents = (trained_file(player) for player in table.players)
    if file.resolve() in opponents and file.resolve() != start:
        cause = say("This file is a trained strategy, so it will not be replaced.")
        raise InputError(Fault(str(file), cause, say("Choose another name or place.")))
