"""Chapters on `compare`: how hard the game is, when it is won, and which way of playing pays."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich.text import Text

from cards.messages import language, say
from reports.pages.parts import Highlight, Point
from reports.report.outline import charts_of, in_full
from reports.studies.compare.field import Question
from reports.studies.compare.findings import Findings
from reports.studies.compare.result import Comparison
from reports.studies.compare.text import who_leads
from reports.studies.tallies import Score
from reports.wording import digits_of, points_in_words, rate_in_words

Roles = Mapping[str, str]  # strategy -> a phrase for the player that it stands for, weakest first
_HARDLY_EVER, _NEARLY_ALWAYS = 0.05, 0.95


def difficulty(comparison: Comparison, roles: Roles, note: str) -> list[Any]:
    """`note` is a phrase that introduces the strategies."""
    found, highlights, rates = comparison.found, [], []
    for name, role in roles.items():
        who, rate = say(role), found.records[name].score.win_rate
        share, low, high = digits_of(rate, 100, "%")
        interval = say("{low} to {high}", low=low, high=high)
        highlights.append(Highlight(say("{who} wins", who=who), share, interval))
        rates.append(say("{who} wins {rate} of games.", who=who, rate=rate_in_words(rate)))
    weakest, *_, strongest = roles
    return [
        *highlights,
        Point(_joined(rates)),
        Point(_extreme(found) or _joined([who_leads(found, strongest, weakest, found.introduced)])),
        charts_of(comparison)["ladder"],
        Text(say(note), "dim"),
        in_full(comparison.body()),
    ]


def timing(comparison: Comparison, roles: Roles) -> list[Any]:
    found, charts = comparison.found, charts_of(comparison)
    if not any(record.score.wins for record in found.records.values()):
        return [Point(say("No game was won, so there is no winning turn to show."))]
    scores = {say(role): found.records[name].score for name, role in roles.items()}
    typical = [_typical_turn(score, who) for who, score in scores.items() if score.wins]
    when = [Point(_when_won(score, who)) for who, score in scores.items()]
    return [*typical[:1], *when, charts["winning-turns"], charts["won-by-turn"]]


def styles(comparison: Comparison) -> Iterator[Any]:
    found = comparison.found
    for question in found.field.questions:
        yield Point(_answer(found, question))
        won = found.records[question.one].score.wins or found.records[question.other].score.wins
        if won and not found.gap(question.one, question.other).is_nil:
            yield comparison.chart_of(question)
    costly = [
        one
        for one in found.restricted
        if one.gap.win_rate.sign < 0 and "win_rate" in one.gap.trusted
    ]
    if costliest := min(costly, key=lambda one: one.gap.win_rate.estimate, default=None):
        sentence = say(
            "The decision that matters most: if {restricted}, its win rate changes by {change}.",
            restricted=f"{found.introduced(costliest.strategy)} {say(costliest.restriction.label)}",
            change=points_in_words(costliest.gap.win_rate),
        )
        yield Point(_joined([sentence]))
    if any(one.gap.flipped for one in found.restricted):
        yield charts_of(comparison)["decisions"]


def _answer(found: Findings, question: Question) -> str:
    text, one, other = question
    sentences = [say(text), who_leads(found, one, other, found.introduced)]
    leads = {found.gap(found.baseline, each).lead() for each in (one, other)}
    if leads == {("win_rate", 1)}:
        baseline = found.introduced(found.baseline)
        sentences.append(say("Both win less often than {strategy}.", strategy=baseline))
    return _joined(sentences)


def _extreme(found: Findings) -> str:
    rates = [record.score.win_rate for record in found.records.values()]
    if max(rate.high for rate in rates) < _HARDLY_EVER:
        return say("However it is played, the game is hardly ever won.")
    if min(rate.low for rate in rates) > _NEARLY_ALWAYS:
        return say("However it is played, the game is nearly always won.")
    return ""


def _when_won(score: Score, who: str) -> str:
    """Of the games that are won, since the median of all may lie among the losses."""
    wins = score.winning_turns
    if not wins.size:
        return say("{who} won none of {games} games.", who=who, games=f"{score.games:,}")
    turn, (low, high) = wins.quantile(0.5), wins.quantile_range(0.5, 1, score.last_turn)
    when = say("turn {turn}", turn=turn)
    if score.calendar:
        when = say("{turn}, {date}", turn=when, date=score.calendar.date(turn))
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


def _typical_turn(score: Score, who: str) -> Highlight:
    turn = score.winning_turns.quantile(0.5)
    date = score.calendar.date(turn) if score.calendar else ""
    return Highlight(say("{who} typically wins on", who=who), say("turn {turn}", turn=turn), date)


def _joined(sentences: list[str]) -> str:
    """In Chinese, no space follows a full stop or a bracket."""
    return "".join(sentences).replace("） ", "）") if language() == "zh" else " ".join(sentences)
