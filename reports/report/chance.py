"""Chapters on what the player does not decide: the reading of the rules, and luck."""

from collections.abc import Iterator
from typing import Any

from cards.messages import language, say
from reports.pages.parts import Point
from reports.report.outline import charts_of, in_full
from reports.studies.luck import text
from reports.studies.luck.result import Luck
from reports.studies.rulings import Ruling, Rulings
from reports.wording import points_in_words, rate_in_words, some_of, turns_in_words


def rulings(result: Rulings) -> list[Any]:
    lengths = result.on_length() if any(ruling.sign for ruling in result.ranked) else []
    chart = [] if all(ruling.change.is_nil for ruling in result.ranked) else result.charts()
    _headline, effects, *explanations = result.body()
    return [
        Point(_rulings_in_words(result)),
        *map(Point, lengths),
        *chart,
        *explanations,
        in_full([effects]),
    ]


def _rulings_in_words(result: Rulings) -> str:
    def named(ruling: Ruling, change: str) -> str:
        return say("{name}, {change}", name=ruling.label(language()), change=change)

    moving = [ruling for ruling in result.ranked if ruling.sign]
    if by_wins := [named(r, points_in_words(r.change.judged.mean())) for r in moving]:
        return say(
            "Of {count} other readings of the rulebook, these move the win rate most: {readings}.",
            count=len(result.ranked),
            readings=some_of(by_wins[:2]),
        )
    signs = zip(result.ranked, result.turn_signs, strict=True)
    if by_turns := [named(r, turns_in_words(r.change.mean_turn)) for r, sign in signs if sign]:
        return say(
            "No other reading clearly changes the win rate, but these move the finishing turn: "
            "{readings}.",
            readings=some_of(by_turns[:2]),
        )
    return say(
        "In {games} deals, no other reading clearly changes the win rate or the finishing turn.",
        games=f"{result.games:,}",
    )


def luck(result: Luck) -> list[Any]:
    if result.outcome is None:
        return [
            Point(
                say(
                    "All {games} games ended alike, so luck was never seen to matter.",
                    games=f"{result.games:,}",
                )
            )
        ]
    charts = charts_of(result)
    lead = [*map(Point, _lead(result)), charts["early-lead"]] if "early-lead" in charts else []
    opening = [charts["opening"]] if "opening" in charts else []
    return [
        Point(_source(result)),
        charts["sources-of-luck"],
        *lead,
        *opening,
        in_full(result.body()),
    ]


def _source(result: Luck) -> str:
    first, is_clear = text.largest(result)
    return say(
        "{question}: the largest single source is {source}, with {share} of the luck."
        if is_clear
        else "{question}: no source is clearly the largest. The leader is {source}, with {share} "
        "of the luck.",
        question=text.title(result),
        source=result.source_names()[first].lower(),
        share=rate_in_words(result.sources[first].share),
    )


def _lead(result: Luck) -> Iterator[str]:
    """At the middle one of the turns that were looked at."""
    turns = sorted({row.turn for row in result.standings})
    bands = [row for row in result.standings if row.turn == turns[len(turns) // 2]]
    if len(bands) > 1:
        behind, ahead = bands[0], bands[-1]
        yield say(
            "After turn {turn}, games at {high} influence or more go on to win {ahead} of the "
            "time, and those at {low} or less {behind}.",
            turn=ahead.turn,
            high=ahead.lowest,
            ahead=rate_in_words(ahead.win_rate),
            low=behind.highest,
            behind=rate_in_words(behind.win_rate),
        )
