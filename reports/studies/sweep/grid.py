"""Plays every point of a grid on the same deals."""

import math
from collections.abc import Sequence
from itertools import product

from cards.faults import Fault, InputError
from cards.messages import say
from reports.progress import ProgressBar
from reports.studies.contest import Contest
from reports.studies.sweep.result import Point, Sweep
from reports.studies.tallies import affordable_games, against_first, how_many, merged
from reports.studies.targets import Bands
from reports.studies.varying import Knob, varied
from reports.wording import games_in_all
from simulator.runner import Runner

USUAL_GAMES = 20_000
MOST_POINTS = 1_000
MOST_IN_ALL = 10_000_000_000


def sweep_grid(
    contest: Contest,
    knobs: Sequence[Knob],
    bands: Bands,
    games: int | None,
    runner: Runner,
    bar: ProgressBar,
) -> Sweep:
    size = math.prod(len(knob.values) for knob in knobs)
    games = games or affordable_games(size, USUAL_GAMES)
    _refuse_absurd(size, games)
    grid = list(product(*(knob.values for knob in knobs)))
    contests = merged([contest, *(varied(contest, zip(knobs, at, strict=True)) for at in grid)])
    _refuse_idle_knobs(knobs, contests[1:])

    bar.announce(games_in_all(how_many(contests), games))
    bar.expect(how_many(contests) * games)
    scores, changes = against_first(contests, range(games), runner)
    points = [
        Point(at, score, change, is_present=variant is contest)
        for at, variant, score, change in zip(
            grid, contests[1:], scores[1:], changes[1:], strict=True
        )
    ]
    return Sweep(
        contest.pack,
        contest.strategy,
        contest.seed,
        games,
        knobs,
        scores[0],
        points,
        bands,
        terms=contest.terms,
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


def _refuse_idle_knobs(knobs: Sequence[Knob], contests: Sequence[Contest]) -> None:
    """A flat line would pass for a finding that the value does not matter."""
    stride = len(contests)
    for knob in knobs:
        count = len(knob.values)
        stride //= count
        moves = (
            contest is not contests[at - stride]
            for at, contest in enumerate(contests)
            if at // stride % count
        )
        if count > 1 and not any(moves):
            advice = say("Vary something that is used in play, and that no later --vary sets.")
            raise knob.refusal(say("All these values give the same game."), advice)
