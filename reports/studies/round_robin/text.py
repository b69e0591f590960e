"""A round robin in plain words."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cards.messages import say
from reports.studies.round_robin.bouts import Bout, Restricted, Standings
from reports.studies.study import reach_of
from reports.terminal import plain_table
from reports.wording import (
    change_in_figures,
    direction_in_words,
    percent,
    points_in_words,
    rate_in_words,
    size_in_points,
)

if TYPE_CHECKING:
    from reports.studies.round_robin.result import RoundRobin

_MARKS = {1: "+", -1: "-", 0: " "}


def body(result: RoundRobin) -> list[RenderableType]:
    found = result.found
    blocks: list[RenderableType] = [
        Text(headline(found), "bold"),
        _ladder(found),
        _matrix(found, say("Win rate against"), lambda b: percent(b.win_rate[0]) + _MARKS[b.sign]),
        Text(f"{how_to_read(result)}\n{_about_marks(found)}"),
    ]
    if any(bout.draws for bout in found.bouts.values()):
        blocks.append(_matrix(found, say("Draws"), lambda bout: percent(bout.draws / bout.games)))
    blocks += (Text.assemble((asked, "bold"), f"\n{answer}") for asked, answer in answers(result))
    if found.restricted:
        note = say(
            "One restricted player meets a table of the same strategy, unrestricted. The more "
            "she loses, the more that decision is worth."
        )
        blocks += [_restricted_play(found), Text(note)]
    return blocks


def headline(found: Standings) -> str:
    best = found.ranking[0]
    if len(found.ranking) == 1:
        return say("{strategy} plays against itself.", strategy=best)
    if dominant := next((name for name in found.ranking if found.dominates(name)), None):
        return _dominance(found, dominant)
    return say(
        "No strategy clearly beats all the others. {strategy} has the best record: {rate}.",
        strategy=best,
        rate=rate_in_words(found.win_rates[best]),
    )


def how_to_read(result: RoundRobin) -> str:
    return say(
        "One player follows the row's strategy and takes each seat in turn; the rest follow the "
        "column's. An even share is at most {share}.",
        share=percent(1 / result.players),
    )


def answers(result: RoundRobin) -> Iterator[tuple[str, str]]:
    found = result.found
    for question, one, other in result.questions:
        if (one, other) in found.bouts:
            yield say(question), _who_leads(found, one, other)
        elif not other and one in found.win_rates and len(found.win_rates) > 1:
            yield say(question), _dominance(found, one)


def costliest_first(found: Standings) -> list[Restricted]:
    ranking = found.ranking
    return sorted(
        found.restricted, key=lambda one: (ranking.index(one.strategy), one.changes.total)
    )


def _who_leads(found: Standings, one: str, other: str) -> str:
    if found.bouts[one, other].sign < 0 < found.bouts[other, one].sign:
        one, other = other, one
    bout = found.bouts[one, other]
    words = {"one": one, "other": other, "change": points_in_words(bout.advantage)}
    if bout.sign > 0:
        return say("{one} wins more often than {other}: {change}.", **words)
    if bout.sign < 0:
        words["change"] = size_in_points(bout.advantage)
        return say("{one} wins less often than {other}, by {change}.", **words)
    return say("Can't tell {one} from {other}: {change}.", **words)


def _dominance(found: Standings, one: str) -> str:
    verdict = found.dominates(one)
    if verdict:
        return say("{strategy} dominates: it beats every other strategy that played.", strategy=one)
    if verdict is None:
        return say(
            "Nothing clearly beats {strategy}, but it does not clearly beat all.", strategy=one
        )
    others = [other for other in found.ranking if other != one]
    if invaders := [other for other in others if found.bouts[other, one].sign > 0]:
        return _not_dominant(found, one, (invaders[0], one))
    better = next(other for other in others if found.bouts[one, other].sign < 0)
    answer = _not_dominant(found, one, (one, better))
    if all(found.bouts[other, one].sign < 0 for other in others):
        return say(
            "{answer} But at a whole table of {strategy}, whoever plays otherwise does worse.",
            answer=answer,
            strategy=one,
        )
    return answer


def _not_dominant(found: Standings, one: str, pair: tuple[str, str]) -> str:
    return say(
        "{strategy} does not dominate. At a table of {table}, one {lone} stands at {change} "
        "beside each of them.",
        strategy=one,
        lone=pair[0],
        table=pair[1],
        change=points_in_words(found.bouts[pair].advantage),
    )


def _ladder(found: Standings) -> Table:
    table = plain_table(say("Strategy"), say("Win rate against the others"))
    for name in found.ranking:
        table.add_row(name, rate_in_words(found.win_rates[name]))
    return table


def _matrix(found: Standings, title: str, cell: Callable[[Bout], str]) -> Table:
    table = plain_table(title, *found.ranking)
    for one in found.ranking:
        table.add_row(one, *(cell(found.bouts[one, other]) for other in found.ranking))
    return table


def _about_marks(found: Standings) -> str:
    reach = reach_of(bout.win_rate for bout in found.bouts.values())
    return say(
        "Each is good to within {reach} points. + or -: clearly better or worse than the table.",
        reach=f"{math.ceil(1000 * reach) / 10:.1f}",
    )


def _restricted_play(found: Standings) -> Table:
    table = plain_table(say("If"), say("Win rate (points)"), "")
    for one in costliest_first(found):
        verdict = direction_in_words(one.sign) if one.changes.squares else say("no game changed")
        table.add_row(one.label, change_in_figures(one.changes.mean(), 100), verdict)
    return table
