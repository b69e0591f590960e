"""The chapters that only a game of several players has."""

import math
from collections.abc import Iterator
from typing import Any

from rich.text import Text

from cards.messages import say
from reports.pages.parts import Highlight, Point, Story
from reports.replay import Replay
from reports.report.outline import charts_of, in_full
from reports.seats import text
from reports.seats.result import SeatedSimulation
from reports.statistics import Estimate, discoveries, wilson
from reports.studies.round_robin import text as league
from reports.studies.round_robin.result import RoundRobin
from reports.studies.sweep.result import Sweep
from reports.wording import digits_of, mean_in_words, points_in_words, rate_in_words, some_of


def fairness(result: SeatedSimulation) -> Iterator[Any]:
    yield _highlight(
        say("Seat 1's advantage (points)"), result.first_seat_advantage, 100, signed=True
    )
    yield _highlight(say("Length in turns"), result.mean_turn)
    yield _highlight(say("Draws"), result.draw_rate, 100, "%")
    yield from map(Point, (text.fairness(result), *text.no_sole_winner(result)))
    yield charts_of(result)["seats"]
    yield Text(say("All the players are bots. People may play better or worse."), "dim")
    yield in_full(result.body())


def length(result: SeatedSimulation) -> list[Any]:
    return [Point(text.length(result)), charts_of(result)["length"]]


def lead(result: SeatedSimulation) -> list[Any]:
    chart = [charts_of(result)["leader"]] if result.leader_by_turn else []
    return [*map(Point, text.leads(result)), *chart]


def table_sizes(sweep: Sweep) -> Iterator[Any]:
    scores = {values[0]: score for values, score in sweep.scores.items()}
    real = discoveries([score.advantages.p_value() for score in scores.values()])
    unfair = [
        say("{count} players, {change}", count=count, change=points_in_words(score.advantage))
        for (count, score), is_real in zip(scores.items(), real, strict=True)
        if is_real
    ]
    if unfair:
        yield Point(
            say("Seat 1 clearly differs from the others with {tables}.", tables=some_of(unfair, 3))
        )
    else:
        reach = max(abs(end) for score in scores.values() for end in score.advantage)
        sentence = say(
            "At no table is seat 1 clearly better or worse than the others, though a gap of up to "
            "{reach} points cannot be ruled out.",
            reach=math.ceil(100 * reach),
        )
        yield Point(sentence)
    yield charts_of(sweep)["win-rate"]
    (fewest, small), *_, (most, large) = scores.items()
    lengths = say(
        "A game lasts {small} turns with {fewest} players, and {large} with {most}.",
        small=mean_in_words(small.mean_turn),
        fewest=fewest,
        large=mean_in_words(large.mean_turn),
        most=most,
    )
    yield Point(lengths)
    yield charts_of(sweep)["finishing-turn"]
    count, worst = max(scores.items(), key=lambda each: each[1].draws)
    if worst.draws:
        share = rate_in_words(wilson(worst.draws, worst.games))
        yield Point(
            say("Draws are commonest with {count} players: {share}.", count=count, share=share)
        )
    yield in_full(sweep.body())


def styles(result: RoundRobin) -> Iterator[Any]:
    charts = charts_of(result)
    yield Point(league.headline(result.found))
    for asked, answer in league.answers(result):
        yield Point(say("{question} {answer}", question=asked, answer=answer))
    yield charts["matrix"]
    costly = (one for one in result.found.restricted if one.sign < 0)
    if costliest := min(costly, key=lambda one: one.changes.total, default=None):
        sentence = say(
            "The decision that matters most: if {restricted}, its win rate changes by {change}.",
            restricted=costliest.label,
            change=points_in_words(costliest.changes.mean()),
        )
        yield Point(sentence)
    if any(one.changes.squares for one in result.found.restricted):
        yield charts["decisions"]
    yield in_full(result.body())


def typical_game(game: Replay) -> list[Any]:
    choice = say(
        "Of all the games, ranked by seat 1's lead, game {game} is the middle one.", game=game.game
    )
    return [Text.assemble(choice, "\n", (game.log[-1], "bold")), *game.charts(), Story(game.log)]


def _highlight(
    label: str, mean: Estimate, scale: int = 1, unit: str = "", *, signed: bool = False
) -> Highlight:
    value, low, high = digits_of(mean, scale, unit, signed=signed)
    return Highlight(label, value, say("{low} to {high}", low=low, high=high))
