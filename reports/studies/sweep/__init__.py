"""How does the game change as values do? Every point of a grid is played on the same deals."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial
from itertools import product

from cards.errors import Fault, InputError
from cards.loading import Source
from cards.translation import say
from reports.arguments import games_if_given
from reports.progress import ProgressBar
from reports.scenario import Scenario
from reports.session import Session, command
from reports.studies.common.summaries import (
    affordable_games,
    against_first,
    announce,
    how_many,
    merged,
)
from reports.studies.common.targets import Bands, Given, bands_of, fitting
from reports.studies.common.varying import Parameter, Varied, parameters_of, varied
from reports.studies.sweep.charts import Point
from reports.studies.sweep.result import Sweep
from simulator.runner import Runner

USUAL_GAMES = 20_000
MOST_POINTS = 1_000
MOST_IN_ALL = 10_000_000_000


@command()
def sweep(
    session: Session,
    pack: Source = "akb",
    *,
    vary: Varied | None = None,
    target: Given | None = None,
    games: int | None = None,
) -> Sweep:
    """Play every combination of some values on the same deals.

    `vary` holds texts such as "jobs.radio.reward=1..4", or is a dictionary of path -> values.
    In a game for many, "players=2..6" varies their number.
    `target` holds bands to mark, such as "win_rate=0.45..0.55".
    `games` is for each point: 20,000 by default, and fewer on a large grid.
    """
    parameters, bands, deals = parameters_of(vary), bands_of(target), games_if_given(games)
    scenario = session.scenario(pack)
    play = partial(sweep_grid, scenario, parameters, fitting(bands, scenario, "--target"), deals)
    return session.run(play, [scenario], games=deals, vary=parameters, target=bands)


def sweep_grid(
    scenario: Scenario,
    parameters: list[Parameter],
    bands: Bands,
    games: int | None,
    runner: Runner,
    bar: ProgressBar,
) -> Sweep:
    size = math.prod(len(parameter.values) for parameter in parameters)
    games = games or affordable_games(size, USUAL_GAMES)
    _refuse_absurd(size, games)
    grid = list(product(*(parameter.values for parameter in parameters)))
    scenarios = merged(
        [scenario, *(varied(scenario, zip(parameters, at, strict=True)) for at in grid)]
    )
    _refuse_idle_parameters(parameters, scenarios[1:])
    announce(bar, how_many(scenarios), games)
    (present, *summaries), (_, *changes) = against_first(scenarios, range(games), runner)
    points = [
        Point(at, summary, change, is_present=variant is scenario)
        for at, variant, summary, change in zip(
            grid, scenarios[1:], summaries, changes, strict=True
        )
    ]
    return Sweep(
        **scenario.described(games),
        _parameters=parameters,
        _present=present,
        _points=points,
        _bands=bands,
    )


def _refuse_absurd(size: int, games: int) -> None:
    if size > MOST_POINTS or size * games > MOST_IN_ALL:
        cause = say(
            "This grid has {points} points, which would take {total} games.",
            points=f"{size:,}",
            total=f"{size * games:,}",
        )
        advice = say(
            "The most is {points} points and {total} games. Vary fewer things at once, "
            "or in larger steps, as in 80..120:10.",
            points=f"{MOST_POINTS:,}",
            total=f"{MOST_IN_ALL:,}",
        )
        raise InputError(Fault("--vary", cause, advice))


def _refuse_idle_parameters(parameters: Sequence[Parameter], scenarios: Sequence[Scenario]) -> None:
    """A flat line would pass for a finding that the value does not matter."""
    stride = len(scenarios)
    for parameter in parameters:
        count = len(parameter.values)
        stride //= count
        moves = (
            scenario is not scenarios[at - stride]
            for at, scenario in enumerate(scenarios)
            if at // stride % count
        )
        if count > 1 and not any(moves):
            advice = say("Vary something that is used in play, and that no later --vary sets.")
            raise parameter.refusal(say("All these values give the same game."), advice)
