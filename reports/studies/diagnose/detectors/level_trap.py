"""`level_trap`: the same deals are won less often with a level than without it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import numpy as np

from cards.translation import phrase
from reports.design import Level, edit
from reports.game import GameSpec
from reports.metrics import shares_of
from reports.scenario import Scenario
from reports.statistics import Estimate, Moments
from reports.studies.diagnose.examination import Examination
from reports.studies.diagnose.problems import (
    Case,
    Evidence,
    Problem,
    Symptom,
    problem_of,
    surely_above,
    surely_below,
)

MOST_LOST = 0.05
_MOST_BLAMED = 3


def _level(spec: GameSpec, problem: Problem) -> str:
    return next(one.title for one in spec.design.levels() if one.setting == problem.subject)


_NOUN = phrase("what reaching the level costs")
_TRAP, _TRAP_BY_CARDS = SYMPTOMS = (
    Symptom(
        "level_trap",
        "level_cost",
        "points",
        phrase('Reaching the level "{subject}" lowers the win rate of {who} by {value}.'),
        _NOUN,
        _level,
    ),
    Symptom(
        "level_trap",
        "level_cost_by_cards",
        "points",
        phrase(
            'Reaching the level "{subject}" lowers the win rate of {who} by {value}. Of the cards '
            "that it brings, these do most harm: {cards}."
        ),
        _NOUN,
        _level,
    ),
)


def applies(exam: Examination) -> bool:
    return bool(exam.design.levels())


def find(exam: Examination) -> Iterator[Case]:
    levels = exam.design.levels()
    for level in levels:
        for bot in exam.bots:
            gauge, deals = partial(_cost, exam, bot, level), exam.deals(bot)
            cost = gauge(bot, deals)
            if surely_above(cost, MOST_LOST, len(levels) * len(exam.bots)):
                cards = _harmful(exam, bot, level)
                removals = [
                    [edit(card, "copies", 0) for card in cards[: count + 1]]
                    for count in range(len(cards))
                ]
                evidence = Evidence(cost, MOST_LOST, deals, bot.strategy)
                symptom = _TRAP_BY_CARDS if cards else _TRAP
                problem = problem_of(symptom, evidence, cards, level.setting)
                yield Case(problem, [*level.remedies[:2], *removals, *level.remedies[2:]], gauge)
                break


def _cost(
    exam: Examination, bot: Scenario, level: Level, version: Scenario, deals: int
) -> Estimate:
    """To a lone player in all games, or else to whoever is first to reach it."""
    played, deals = version.with_players(bot.players), min(deals, exam.deals(bot))
    present = exam.outcomes(played, deals)
    absent = exam.outcomes(played.with_setting(level.setting, None), deals)
    losses = shares_of(absent.games["winners"], bot.seats)
    losses = losses - shares_of(present.games["winners"], bot.seats)
    is_there = present.scores >= level.height
    first = is_there[np.arange(deals), is_there.any(axis=2).argmax(axis=1)]
    cost = Moments(-1, 1)
    cost.add(losses[:, 0] if bot.seats == 1 else losses[first & (first.sum(axis=1) == 1)[:, None]])
    return cost.mean()


def _harmful(exam: Examination, bot: Scenario, level: Level) -> list[str]:
    cards = [card for card in bot.spec.removals() if card.key in level.cards]
    if not cards:
        return []
    worths = exam.worths(bot, cards, exam.deals(bot, len(cards), seconds=6))
    ranked = sorted(
        zip((each.benefit.mean() for each in worths), (one.key for one in cards), strict=True)
    )
    return [key for worth, key in ranked if surely_below(worth, 0, len(cards))][:_MOST_BLAMED]
