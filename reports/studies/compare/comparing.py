"""Plays every strategy, free and restricted, on the same deals."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain, combinations, count
from typing import NamedTuple

from reports.progress import ProgressBar
from reports.studies.compare.field import Field, Restriction
from reports.studies.compare.findings import Findings, Matchup, Restricted
from reports.studies.compare.result import Comparison
from reports.studies.contest import Contest
from reports.studies.records import among_many, play_out
from reports.wording import games_in_all
from simulator.runner import Runner

MOST_STRATEGIES = 20
_USUAL_SECONDS = 80  # of one core
_FEWEST_USUAL_GAMES, _MOST_USUAL_GAMES = 10, 50_000
_SLOW_GAME = 1 / 500  # in seconds


class Entrant(NamedTuple):
    contest: Contest
    restrictions: Sequence[Restriction]


def is_slow(contest: Contest, field: Field) -> bool:
    """Whether its restricted play would take most of the games from the comparison itself."""
    return field.cost(contest) > _SLOW_GAME


def compare_strategies(
    entrants: Sequence[Entrant], field: Field, games: int | None, runner: Runner, bar: ProgressBar
) -> Comparison:
    """The first is the baseline."""
    free = [entrant.contest for entrant in entrants]
    names = told_apart(contest.strategy for contest in free)
    bound = [(who, rule) for who, entrant in enumerate(entrants) for rule in entrant.restrictions]
    contests = free + [field.restricted(free[who], rule) for who, rule in bound]
    games = games or affordable(math.fsum(map(field.cost, contests)))
    bar.announce(games_in_all(len(contests), games))
    bar.expect(len(contests) * games)

    rivals = list(combinations(range(len(free)), 2))
    with_itself = [(who, place) for place, (who, _) in enumerate(bound, len(free))]
    records, gaps = play_out(contests, rivals + with_itself, range(games), runner, field.counted)
    between, within = among_many(gaps[: len(rivals)]), among_many(gaps[len(rivals) :])
    found = Findings(
        field=field,
        records=dict(zip(names, records, strict=False)),
        matchups=[
            Matchup(names[new], names[old], gap)
            for (old, new), gap in zip(rivals, between, strict=True)
        ],
        restricted=[
            Restricted(names[who], rule, record, gap)
            for (who, rule), record, gap in zip(bound, records[len(free) :], within, strict=True)
        ],
    )
    return Comparison(free[0].pack, ", ".join(names), free[0].seed, games, found)


def affordable(cost: float) -> int:
    """The default number of deals, if one takes `cost` seconds in all. It is a round number."""
    deals = min(max(int(_USUAL_SECONDS / cost), _FEWEST_USUAL_GAMES), _MOST_USUAL_GAMES)
    return round(deals, 1 - len(str(deals)))


def told_apart(names: Iterable[str]) -> list[str]:
    """A second strategy of one name becomes "name (2)"."""
    taken: list[str] = []
    for name in names:
        numbered = (f"{name} ({number})" for number in count(2))
        taken.append(next(label for label in chain([name], numbered) if label not in taken))
    return taken
