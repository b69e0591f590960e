"""`senbatsu.compare`"""

from collections.abc import Iterable
from typing import Any

from cards.faults import Fault, InputError, suggest
from cards.loading import Source
from cards.messages import Language, say
from cards.tables.text import plain, shortened
from reports.studies.compare.comparing import (
    MOST_STRATEGIES,
    Entrant,
    compare_strategies,
    is_slow,
)
from reports.studies.compare.field import Field, Restriction
from reports.studies.compare.result import Comparison
from reports.studies.round_robin.playing import play_round_robin
from reports.studies.round_robin.result import RoundRobin
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, PathLike, Paths
from senbatsu.functions.contests import contest_of, kit_of, seats_of
from senbatsu.functions.opening import opening
from senbatsu.functions.saving import Saving


def compare(
    pack: Source = "akb",
    *,
    strategy: Any = None,
    restrict: str | Iterable[str] | None = None,
    games: int | None = None,
    players: int | None = None,
    save: PathLike | None = None,
    out: Paths | None = None,
    set: Edits | None = None,
    seed: int = 0,
    threads: int | None = None,
    scheduler: Any = None,
    encoding: str | None = None,
    lang: Language | None = None,
) -> Comparison | RoundRobin:
    """Play strategies on the same deals, and tell which is better, by how much, and why.

    `strategy` is a list, whose first is the baseline; by default, a ladder from random to expert.
    `restrict` names the decisions to take from each in turn, or is "all" or "none". `games` is for
    each strategy, and defaults to what takes about a minute. With several `players` it is a round
    robin, in which each strategy takes every seat against a table of each other one.
    """
    with arguments.common(lang, seed, threads):
        deals, cards = arguments.games_if_given(games), arguments.pack_of(pack, set, encoding)
        seats = seats_of(cards, players)
        field = kit_of(cards, seats).field
        wanted, restrictions = _strategies(strategy, field), _restrictions(restrict, field)
        contests = [contest_of(cards, [each], seats, seed) for each in wanted]
        saving = Saving(
            save,
            "compare",
            contests,
            games=deals,
            strategy=None if strategy is None else [contest.strategy for contest in contests],
            restrict=None if restrict is None else [rule.name for rule in restrictions],
        )
        with opening(threads, scheduler, saving, out, pack) as study:
            entrants = []
            for contest in contests:
                is_spared = strategy is None and contest.strategy not in field.restricted_in_ladder
                if restrict is None and len(contests) > 1 and is_slow(contest, field):
                    is_spared = True
                    study.bar.announce(_too_slow(contest.strategy))
                entrants.append(Entrant(contest, () if is_spared else restrictions))
            play = compare_strategies if seats == 1 else play_round_robin
            result: Comparison | RoundRobin = study.finished or play(
                entrants, field, deals, study.runner, study.bar
            )
            return study.deliver(result)


def _strategies(strategy: Any, field: Field) -> list[Any]:
    if strategy is None:
        return list(field.ladder)
    wanted = list(strategy) if isinstance(strategy, list | tuple) else [strategy]
    if not 1 <= len(wanted) <= MOST_STRATEGIES:
        cause = say("{count} strategies were given.", count=len(wanted))
        advice = say("Give from 1 to {most}, or leave this option out.", most=MOST_STRATEGIES)
        raise InputError(Fault("--strategy", cause, advice))
    return wanted


def _restrictions(restrict: str | Iterable[str] | None, field: Field) -> list[Restriction]:
    if isinstance(restrict, str) or not isinstance(restrict, Iterable):
        restrict = ["all" if restrict is None else str(restrict)]
    names = [plain(str(name)).strip().lower().replace("-", "_") for name in restrict]
    known = [*(rule.name for rule in field.restrictions), "all", "none"]
    for name in names:
        if name not in known:
            cause = say("There is no such restriction.")
            raise InputError(
                Fault("--restrict", cause, suggest(name, known), found=shortened(name))
            )
        if name != "none" and "none" in names:
            cause = say('It cannot be given together with "none".')
            raise InputError(Fault("--restrict", cause, say("Give exactly one."), found=name))
    return [rule for rule in field.restrictions if rule.name in names or "all" in names]


def _too_slow(strategy: str) -> str:
    return say(
        "{strategy} is slow, so its restricted play is left out. Ask for it with --restrict all.",
        strategy=strategy,
    )
