"""`decided_early`: most of a game's turns are played when its outcome is all but certain.

How well each seat stands is judged by the score, and by `master` where the game has one. Its own
chances suppose its own play, so those of the bot that plays come from a curve for each turn, fitted
to half of the games. They also choose each turn's judge, since a short training may be the worse.
The other half tell how many turns were rightly called certain.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cards.translation import phrase
from reports.design import Edits
from reports.metrics import shares_of
from reports.scenario import Scenario
from reports.statistics import Estimate, Moments, logistic_curves
from reports.studies.diagnose.detectors.difficulty import goals_near
from reports.studies.diagnose.examination import Examination, share_of
from reports.studies.diagnose.problems import Case, Evidence, Symptom, problem_of, surely_above

CERTAIN, MOST_DECIDED, MOST_HOPELESS = 0.95, 0.5, 0.4
_USUAL = 0.2  # in a race of even steps
_FEWEST_TURNS = 4  # in a shorter game, nobody waits long
_SHORTER = (0.7, 0.5, 0.3)

_DECIDED, _HOPELESS = SYMPTOMS = (
    Symptom(
        "decided_early",
        "turns_decided",
        "share",
        phrase(
            "Played by {who}, {value} of a game goes by when its outcome is already 95% certain. "
            "In a close race that is about {usual}."
        ),
        phrase("the part of a game that is already decided"),
    ),
    Symptom(
        "decided_early",
        "turns_hopeless",
        "share",
        phrase(
            "Played by {who}, {value} of a lost game goes by with under 1 chance in 20 left. In a "
            "close race that is about {usual}."
        ),
        phrase("the part of a lost game that is hopeless"),
    ),
)


def applies(exam: Examination) -> bool:
    return True


def find(exam: Examination) -> Iterator[Case]:
    """Where a lone player mostly wins, the few lost games are also looked at by themselves."""
    bot, deals = exam.first, exam.deals(exam.first)
    games = exam.outcomes(bot).games
    if games["turns"].mean() < _FEWEST_TURNS:
        return
    tests = [(_DECIDED, MOST_DECIDED)]
    tests += [(_HOPELESS, MOST_HOPELESS)] * int(bot.seats == 1 and games["winners"].mean() > 0.5)
    for symptom, limit in tests:
        gauge = partial(share_decided, exam, symptom is _HOPELESS)
        if surely_above(share := gauge(bot, deals), limit, len(tests)):
            evidence = Evidence(share, limit, deals, bot.strategy, _USUAL)
            yield Case(problem_of(symptom, evidence), _shorter(exam), gauge, can_overshoot=False)
            return


def share_decided(exam: Examination, if_lost: bool, version: Scenario, deals: int) -> Estimate:
    outcomes, half = exam.outcomes(version, deals), deals // 2
    turns = outcomes.games["turns"]
    shares = shares_of(outcomes.games["winners"], version.seats)[:, None]
    is_played = (np.arange(turns.max()) < turns[:, None])[:, :, None]
    forecasts = np.array(
        [_chances(each, shares, is_played, half) for each in exam.standings(version, deals)]
    )
    errors = ((forecasts - shares) ** 2 * is_played)[:, :half].sum(axis=(1, 3), keepdims=True)
    chances = np.take_along_axis(forecasts, errors.argmin(axis=0)[None], axis=0)[0, half:]
    is_called = (chances >= CERTAIN) & (shares[half:] == 1)
    if version.seats == 1:
        is_called |= (chances <= 1 - CERTAIN) & (shares[half:] == 0)
    decided = Moments(0, 1)
    parts = (is_called & is_played[half:]).any(axis=2).sum(axis=1) / turns[half:]
    decided.add(parts[outcomes.games["winners"][half:] == 0] if if_lost else parts)
    return decided.mean()


def _chances(
    standings: NDArray[Any], shares: NDArray[Any], is_played: NDArray[np.bool_], fitted: int
) -> NDArray[np.float64]:
    """By game, turn and seat, from curves that are fitted to so many of the games."""
    standings = standings[:, : is_played.shape[1]]
    _, turns, seats = standings.shape

    def by_turn(values: NDArray[Any]) -> NDArray[Any]:
        """With every seat of every game as one case."""
        cases = np.broadcast_to(values, standings.shape)[:fitted].swapaxes(0, 1)
        return cases.reshape(turns, fitted * seats)

    curves = logistic_curves(by_turn(standings), by_turn(shares), by_turn(is_played))
    return curves(standings.swapaxes(1, 2)).swapaxes(1, 2)


def _shorter(exam: Examination) -> Iterator[Edits]:
    """Shorter games. A lone player's goal is set anew, so that half of them are won."""
    design = exam.design

    def win_rate(version: Scenario, deals: int) -> Estimate:
        return share_of(exam.outcomes(version, deals).games["winners"] != 0)

    if exam.first.seats > 1 or design.CALENDAR is None:
        yield from ([f"rules.{design.GOAL}={max(round(design.goal * by), 1)}"] for by in _SHORTER)
        return
    for by in (1, *_SHORTER):
        turns = max(round(exam.first.spec.last_turn * by), 1)
        goal, _ = goals_near(exam, exam.first.with_setting(design.CALENDAR, turns), win_rate, 0.5)
        yield [f"rules.{design.CALENDAR}={turns}"] * (by < 1) + goal
