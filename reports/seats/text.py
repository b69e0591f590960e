"""A simulation of several seats in plain words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cards.messages import say
from reports.simulate_text import by_span, cut_short_blocks, means_table
from reports.studies.fairness import draws_in_words, seat_name
from reports.studies.rivalry import Rivalry
from reports.terminal import Bar, plain_table
from reports.wording import (
    change_in_figures,
    mean_in_words,
    percent,
    points_in_words,
    rate_in_words,
    size_in_points,
)

if TYPE_CHECKING:
    from reports.seats.result import SeatedSimulation
    from simulator.cut_short import CutShort


def body(result: SeatedSimulation, contest: Rivalry, cut_short: CutShort) -> list[RenderableType]:
    verdict = Text.assemble((fairness(result), "bold"), *(f"\n{s}" for s in no_sole_winner(result)))
    if result.precision_reached is False:
        warning = say("--games ran out before the precision asked for was reached.")
        verdict.append(f"\n{warning}", "yellow")
    lengths = _shares(say("When games end"), say("Share of games"), by_span(result.lengths))
    return [
        verdict,
        *cut_short_blocks(cut_short),
        _seats(result),
        Text(length(result)),
        lengths,
        Text("\n".join(leads(result))),
        _means(result, contest),
        *breakdowns(result, contest),
        _by_seat(result, contest),
        Text(say("In brackets: 95% intervals. More games narrow them.")),
    ]


def _is_even(result: SeatedSimulation) -> bool:
    """Whether one strategy sits in all seats."""
    return len({seat.strategy for seat in result.seats}) == 1


def fairness(result: SeatedSimulation) -> str:
    advantage = result.first_seat_advantage
    change = points_in_words(advantage)
    if not _is_even(result):
        return say(
            "Seat 1's win rate minus the others' is {change}. The strategies differ, so that "
            "mixes seat and skill: compare tells them apart.",
            change=change,
        )
    if advantage.sign > 0:
        return say("Seat 1 has an advantage over the others: {change}.", change=change)
    if advantage.sign < 0:
        return say(
            "Seat 1 is at a disadvantage against the others, by {change}.",
            change=size_in_points(advantage),
        )
    return say("Can't tell whether seat 1 has an advantage: {change}.", change=change)


def no_sole_winner(result: SeatedSimulation) -> Iterator[str]:
    yield draws_in_words(result.draws, result.games)
    if result.shared_wins:
        share = percent(result.shared_wins / result.games)
        yield say("In {share} of games the win is shared, and is split evenly.", share=share)


def length(result: SeatedSimulation) -> str:
    mean = mean_in_words(result.mean_turn)
    low, high = result.turn_quantiles[10], result.turn_quantiles[90]
    if low == high:
        return say("A game lasts {mean} turns on average. Most last {low}.", mean=mean, low=low)
    return say(
        "A game lasts {mean} turns on average. Eight in ten last {low} to {high}.",
        mean=mean,
        low=low,
        high=high,
    )


def leads(result: SeatedSimulation) -> Iterator[str]:
    if not result.leader_by_turn:
        yield say("Nobody was ever ahead alone before a game's end.")
        return
    verdict = {
        1: say("The leader tends to run away."),
        -1: say("The leader tends to be pulled back."),
        0: say("Can't tell whether the leader runs away or is pulled back."),
    }[result.leader_gain.sign]
    yield say(
        "{verdict} Over a game, the gains of whoever is ahead come to {gain} beside "
        "another player's.",
        verdict=verdict,
        gain=change_in_figures(result.leader_gain),
    )
    if not _is_even(result):
        yield say("A stronger strategy also looks like a leader who runs away.")
    if result.comebacks:
        yield say(
            "Comebacks: when one player leads at halfway, another wins {share} of the time.",
            share=rate_in_words(result.comebacks),
        )


def breakdowns(result: SeatedSimulation, contest: Rivalry) -> Iterator[Table]:
    for name, title, _ in contest.breakdowns:
        if any(result.totals[name].values()):
            yield _shares(say(title), say("Share"), list(result.totals[name].items()))


def _seats(result: SeatedSimulation) -> Table:
    table = plain_table("", say("Strategy"), say("Win rate"), say("Final influence"), "", left=2)
    tallest = max(seat.wins for seat in result.seats) or 1
    for seat in result.seats:
        figures = rate_in_words(seat.win_rate), mean_in_words(seat.final_influence)
        table.add_row(seat_name(seat.seat), seat.strategy, *figures, Bar(seat.wins / tallest))
    return table


def _shares(title: str, header: str, rows: list[tuple[str, int]]) -> Table:
    table, counts = plain_table(title, header, ""), [count for _, count in rows]
    for label, count in rows:
        table.add_row(label, percent(count / sum(counts)), Bar(count / max(counts)))
    return table


def _means(result: SeatedSimulation, contest: Rivalry) -> Table:
    means = {
        say("Margin of the first over the second"): result.margin,
        say("Lead changes"): result.lead_changes,
    }
    return means_table(means | {say(contest.COUNTED[n]): m for n, m in result.per_game.items()})


def _by_seat(result: SeatedSimulation, contest: Rivalry) -> Table:
    table = plain_table(say("Mean in one game, by seat"), *(str(s.seat) for s in result.seats))
    for name, label in contest.COUNTED_BY_SEAT.items():
        table.add_row(say(label), *(f"{s.per_game[name].estimate:.1f}" for s in result.seats))
    return table
