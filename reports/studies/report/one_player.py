"""The chapters for one player: how hard the game is, when it is won, and which style pays."""

from __future__ import annotations

from collections.abc import Iterator

from cards.translation import say
from reports.game import Question
from reports.metrics import WIN_RATE
from reports.render.blocks import Block, Finding, Highlight, Note, by_name, highlight, in_full
from reports.render.turns import Calendar
from reports.studies.common.summaries import Summary
from reports.studies.compare.ladder import Comparison, Ladder
from reports.studies.simulate.solo import Simulation
from reports.wording import capitalised, points_in_words, rate_in_words, sentences

_HARDLY_EVER, _NEARLY_ALWAYS = 0.05, 0.95


def difficulty(comparison: Comparison) -> Iterator[Block]:
    known, rates = comparison.spec.strategies, []
    for who, summary in _by_role(comparison).items():
        yield highlight(say("{who} wins", who=who), summary.win_rate, 100, "%")
        rates.append(
            say("{who} wins {rate} of games.", who=who, rate=rate_in_words(summary.win_rate))
        )
    yield Finding(sentences(rates))
    weakest, *stronger = known.roles or known.ladder[:1]
    if extreme := _extreme(comparison.found):
        yield Finding(extreme)
    elif stronger:
        yield Finding(
            sentences([comparison.who_leads(stronger[-1], weakest, comparison.introduced)])
        )
    yield by_name(comparison.charts())["ladder"]
    yield Note(say(known.introduction), tone="quiet")
    yield in_full(comparison.body())


def timing(comparison: Comparison) -> list[Block]:
    if not any(record.score.wins for record in comparison.found.records.values()):
        return [Finding(say("No game was won, so there is no winning turn to show."))]
    players, charts = _by_role(comparison).items(), by_name(comparison.charts())
    calendar = comparison.spec.calendar
    typical = [_typical_turn(summary, who, calendar) for who, summary in players if summary.wins]
    when = [Finding(_when_won(summary, who, calendar)) for who, summary in players]
    return [*typical[:1], *when, charts["winning-turns"], charts["won-by-turn"]]


def growth(result: Simulation) -> list[Block]:
    finish, by_turn = result.charts()
    return [
        Finding(result.halfway()),
        by_turn,
        *([finish] if result.wins else []),
        in_full(result.body()),
    ]


def styles(comparison: Comparison) -> Iterator[Block]:
    found = comparison.found
    for question in comparison.spec.strategies.styles:
        _, one, other = question
        yield Finding(_answer(comparison, question))
        won = found.records[one].score.wins or found.records[other].score.wins
        if won and not found.gap(one, other).is_nil:
            yield comparison.chart_of(question)
    yield in_full(comparison.body())


def decisions(comparison: Comparison) -> Iterator[Block]:
    found = comparison.found
    costly = [
        each
        for each in found.restricted
        if each.gap.win_rate.sign < 0 and WIN_RATE in each.gap.trusted
    ]
    if costliest := min(costly, key=lambda each: each.gap.win_rate.estimate, default=None):
        sentence = say(
            "The decision that matters most: if {restricted}, its win rate changes by {change}.",
            restricted=comparison.restricted_name(
                comparison.introduced(costliest.strategy), costliest.restriction
            ),
            change=points_in_words(costliest.gap.win_rate),
        )
        yield Finding(sentences([sentence]))
    if any(each.gap.flipped for each in found.restricted):
        yield by_name(comparison.charts())["decisions"]


def _by_role(comparison: Comparison) -> dict[str, Summary]:
    roles = {name: say(role) for name, role in comparison.spec.strategies.roles.items()}
    named = roles or {comparison.baseline: comparison.baseline}
    return {who: comparison.found.records[name].score for name, who in named.items()}


def _answer(comparison: Comparison, question: Question) -> str:
    found, (text, one, other) = comparison.found, question
    told = [say(text), capitalised(comparison.who_leads(one, other, comparison.introduced))]
    leads = {found.gap(found.baseline, each).lead() for each in (one, other)}
    if leads == {(WIN_RATE, 1)}:
        baseline = comparison.introduced(found.baseline)
        told.append(say("Both win less often than {strategy}.", strategy=baseline))
    return sentences(told)


def _extreme(found: Ladder) -> str:
    rates = [record.score.win_rate for record in found.records.values()]
    if max(rate.high for rate in rates) < _HARDLY_EVER:
        return say("However it is played, the game is hardly ever won.")
    if min(rate.low for rate in rates) > _NEARLY_ALWAYS:
        return say("However it is played, the game is nearly always won.")
    return ""


def _when_won(summary: Summary, who: str, calendar: Calendar | None) -> str:
    """Of the games that are won, since the median of all may lie among the losses."""
    wins = summary.winning_turns
    if not wins.size:
        return say("{who} won none of {games} games.", who=who, games=f"{summary.games:,}")
    turn, (low, high) = wins.quantile(0.5), wins.quantile_range(0.5, 1, summary.last_turn)
    when = say("turn {turn}", turn=turn)
    if calendar:
        when = say("{turn}, {date}", turn=when, date=calendar.date(turn))
    sure = say("give or take less than a turn")
    return say(
        "{who} typically wins on {when} ({interval}). Eight in ten of its wins come on turns "
        "{first} to {last}."
        if wins.quantile(0.1) < wins.quantile(0.9)
        else "{who} nearly always wins on {when}, if it wins.",
        who=who,
        when=when,
        interval=sure if low == high else say("turns {first}-{last}", first=low, last=high),
        first=wins.quantile(0.1),
        last=wins.quantile(0.9),
    )


def _typical_turn(summary: Summary, who: str, calendar: Calendar | None) -> Highlight:
    turn = summary.winning_turns.quantile(0.5)
    date = calendar.date(turn) if calendar else ""
    return Highlight(say("{who} typically wins on", who=who), say("turn {turn}", turn=turn), date)
