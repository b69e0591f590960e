"""The chapters that only a game of several players has."""

from __future__ import annotations

import math
from collections.abc import Iterator

from cards.translation import say
from reports.render.blocks import Block, Finding, Note, by_name, highlight, in_full
from reports.statistics import discoveries, wilson
from reports.studies.compare.round_robin import RoundRobin
from reports.studies.simulate.seated import SeatedSimulation
from reports.studies.sweep.result import Sweep
from reports.wording import (
    capitalised,
    mean_in_words,
    points_in_words,
    rate_in_words,
    sentences,
    some_of,
)


def fairness(result: SeatedSimulation) -> Iterator[Block]:
    yield highlight(
        say("Seat 1's advantage (points)"), result.first_seat_advantage, 100, signed=True
    )
    yield highlight(result.metrics.length.title(), result.mean_turn)
    yield highlight(say(result.spec.WORDS.draws), result.draw_rate, 100, "%")
    yield from map(Finding, (result.on_fairness(), *result.on_no_sole_winner()))
    yield by_name(result.charts())["seats"]
    yield Note(say("All the players are bots. People may play better or worse."), tone="quiet")
    yield in_full(result.body())


def length(result: SeatedSimulation) -> list[Block]:
    return [Finding(result.on_length()), by_name(result.charts())["length"]]


def lead(result: SeatedSimulation) -> list[Block]:
    charts = [chart for chart in result.charts() if chart.name == "leader"]
    return [*map(Finding, result.on_leads()), *charts]


def table_sizes(sweep: Sweep) -> Iterator[Block]:
    scores = {values[0]: score for values, score in sweep.scores.items()}
    real = discoveries([score.advantages.p_value() for score in scores.values()])
    unfair = [
        say("{count} players, {change}", count=count, change=points_in_words(score.advantage))
        for (count, score), is_real in zip(scores.items(), real, strict=True)
        if is_real
    ]
    if unfair:
        yield Finding(
            say("Seat 1 clearly differs from the others with {tables}.", tables=some_of(unfair, 3))
        )
    else:
        reach = max(abs(end) for score in scores.values() for end in score.advantage)
        sentence = say(
            "At no table is seat 1 clearly better or worse than the others, though a gap of up to "
            "{reach} points cannot be ruled out.",
            reach=math.ceil(100 * reach),
        )
        yield Finding(sentence)
    yield by_name(sweep.charts())["win-rate"]
    (fewest, small), *_, (most, large) = scores.items()
    lengths = say(
        "A game lasts {small} with {fewest} players, and {large} with {most}.",
        small=sweep.spec.WORDS.lasting(small.mean_turn),
        fewest=fewest,
        large=mean_in_words(large.mean_turn),
        most=most,
    )
    yield Finding(lengths)
    yield by_name(sweep.charts())["finishing-turn"]
    count, worst = max(scores.items(), key=lambda each: each[1].draws)
    if worst.draws:
        share = rate_in_words(wilson(worst.draws, worst.games))
        yield Finding(
            say(
                "Games with no winner are commonest with {count} players: {share}.",
                count=count,
                share=share,
            )
        )
    yield in_full(sweep.body())


def questions(result: RoundRobin) -> Iterator[Block]:
    for text, one, other in result.spec.strategies.styles:
        yield Finding(sentences([say(text), capitalised(result.who_leads(one, other))]))
    yield in_full(result.body())


def styles(result: RoundRobin) -> Iterator[Block]:
    charts = by_name(result.charts())
    yield Finding(result.headline())
    for asked, answer in () if result.spec.strategies.styles else result.answers():
        yield Finding(say("{question} {answer}", question=asked, answer=answer))
    yield charts["matrix"]
    costly = (one for one in result.found.restricted if one.sign < 0)
    if costliest := min(costly, key=lambda one: one.changes.total, default=None):
        sentence = say(
            "The decision that matters most: if {restricted}, its win rate changes by {change}.",
            restricted=result.restricted_name(costliest.strategy, costliest.restriction),
            change=points_in_words(costliest.changes.mean()),
        )
        yield Finding(sentence)
    if any(one.changes.squares for one in result.found.restricted):
        yield charts["decisions"]
    yield in_full(result.body())
