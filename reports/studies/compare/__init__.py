"""Is the game hard, or the bot weak? And which decisions matter?"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any

from cards.errors import Fault, InputError, suggest
from cards.loading import Source
from cards.tables.text import plain, shortened
from cards.translation import say
from reports.arguments import games_if_given, several, strategies_of
from reports.game import spec_class_of
from reports.progress import ProgressBar
from reports.scenario import seats_of
from reports.session import Session, command
from reports.studies.compare.ladder import Comparison
from reports.studies.compare.playing import Entrant, Schedule
from reports.studies.compare.round_robin import RoundRobin
from simulator.runner import Runner

MOST_STRATEGIES = 20
_SLOW_GAME = 1 / 500  # in seconds. Its restricted play would take most of the comparison's games


@command(strategy=None)
def compare(
    session: Session,
    pack: Source = "akb",
    *,
    restrict: str | Iterable[str] | None = None,
    games: int | None = None,
) -> Comparison | RoundRobin:
    """Play strategies on the same deals, and tell which is better, by how much, and why.

    `strategy` is a list, whose first is the baseline; by default, a ladder from random to expert.
    `restrict` names the decisions to take from each in turn, or is "all" or "none". `games` is for
    each strategy, and defaults to what takes about a minute. With several `players` it is a round
    robin, in which each strategy takes every seat against a table of each other one.
    """
    deals, cards, is_ladder = games_if_given(games), session.pack(pack), session.strategy is None
    known = spec_class_of(cards)(cards, seats_of(cards, session.players)).strategies
    wanted = known.ladder if is_ladder else _strategies(session.strategy)
    restrictions = _restrictions(restrict, known.restrictions)
    scenarios = [session.seated(cards, [each]) for each in wanted]

    def play(runner: Runner, bar: ProgressBar) -> Comparison | RoundRobin:
        entrants = []
        for scenario in scenarios:
            is_spared = is_ladder and scenario.strategy not in known.restricted_in_ladder
            if restrict is None and len(scenarios) > 1 and scenario.cost > _SLOW_GAME:
                is_spared = True
                bar.announce(_too_slow(scenario.strategy))
            entrants.append(Entrant(scenario, () if is_spared else restrictions))
        return Schedule(entrants).play(deals, runner, bar)

    return session.run(
        play,
        scenarios,
        games=deals,
        strategy=None if is_ladder else [scenario.strategy for scenario in scenarios],
        restrict=None if restrict is None else restrictions,
    )


def _strategies(strategy: object) -> list[Any]:
    wanted = strategies_of(strategy)
    if not 1 <= len(wanted) <= MOST_STRATEGIES:
        cause = say("{count} strategies were given.", count=len(wanted))
        advice = say("Give from 1 to {most}, or leave this option out.", most=MOST_STRATEGIES)
        raise InputError(Fault("--strategy", cause, advice))
    return wanted


def _restrictions(restrict: str | Iterable[str] | None, possible: Collection[str]) -> list[str]:
    given = several("all" if restrict is None else restrict)
    names = [plain(str(name)).strip().lower().replace("-", "_") for name in given]
    known = [*possible, "all", "none"]
    for name in names:
        if name not in known:
            cause = say("There is no such restriction.")
            raise InputError(
                Fault("--restrict", cause, suggest(name, known), found=shortened(name))
            )
        if name != "none" and "none" in names:
            cause = say('It cannot be given together with "none".')
            raise InputError(Fault("--restrict", cause, say("Give exactly one."), found=name))
    return [name for name in possible if name in names or "all" in names]


def _too_slow(strategy: str) -> str:
    return say(
        "{strategy} is slow, so its restricted play is left out. Ask for it with --restrict all.",
        strategy=strategy,
    )
