"""A comparison in plain words, for the terminal."""

import math
from collections.abc import Callable, Iterator, Mapping

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cards.messages import say
from reports.studies.compare.findings import Findings
from reports.studies.records import Gap
from reports.studies.study import reach_of
from reports.terminal import plain_table
from reports.wording import (
    change_in_figures,
    direction_in_words,
    mean_in_words,
    points_in_words,
    rate_in_words,
    size_in_turns,
)


def summary(found: Findings) -> list[RenderableType]:
    blocks: list[RenderableType] = [_ladder(found)]
    if found.matchups:
        title = say("Against {strategy}", strategy=found.baseline)
        blocks = [_headline(found), *blocks, _gaps(title, found.against_baseline)]
        blocks += _answers(found)
    if found.restricted:
        blocks += _restricted_play(found)
    notes = (
        say("In brackets: 95% intervals. A loss counts as finishing on the turn after the last."),
        say('"Can\'t tell" does not mean equal: more --games may tell them apart.'),
    )
    return [*blocks, *_counts(found), Text("\n".join(notes))]


def _headline(found: Findings) -> Text:
    best, second, *_ = found.ranking
    verdict = say("The top two: {verdict}", verdict=who_leads(found, best, second))
    if not found.records[best].score.wins:
        verdict += "\n" + say("No strategy won a game. Try a lower target with --set.")
    return Text(verdict, "bold")


def _answers(found: Findings) -> Iterator[Text]:
    for question, one, other in found.field.questions:
        if one in found.records and other in found.records:
            yield Text.assemble((say(question), "bold"), f"\n{who_leads(found, one, other)}")


def who_leads(found: Findings, one: str, other: str, name: Callable[[str], str] = str) -> str:
    gap = found.gap(one, other)
    measure, sign = gap.lead() or (None, 1)
    if sign < 0:
        one, other, gap = other, one, -gap
    names = {"one": name(one), "other": name(other)}
    if gap.is_nil:
        return say("{one} and {other} ended every game alike.", **names)
    if measure == "win_rate":
        change = points_in_words(gap.win_rate)
        return say("{one} wins more often than {other}: {change}.", change=change, **names)
    if measure == "mean_turn":
        change = size_in_turns(gap.mean_turn)
        return say("{one} wins sooner than {other}, by {change}.", change=change, **names)
    if measure:
        change = change_in_figures(gap.final_influence)
        return say("{one} ends with more influence than {other}: {change}.", change=change, **names)
    change = points_in_words(gap.win_rate)
    return say("Can't tell {one} from {other}: {change}.", change=change, **names)


def _ladder(found: Findings) -> Table:
    table = plain_table(
        say("Strategy"), say("Win rate"), say("Finishing turn"), say("Final influence")
    )
    for name in found.ranking:
        score, influence, _ = found.records[name]
        figures = rate_in_words(score.win_rate), *map(mean_in_words, (score.mean_turn, influence))
        table.add_row(name, *figures)
    return table


def _gaps(title: str, gaps: Mapping[str, Gap]) -> Table:
    table = plain_table(title, say("Win rate (points)"), say("Finishing turn"), "")
    for label, gap in gaps.items():
        changes = change_in_figures(gap.win_rate, 100), change_in_figures(gap.mean_turn)
        table.add_row(label, *changes, _verdict(gap))
    return table


def _verdict(gap: Gap) -> str:
    match gap.lead():
        case None:
            return say("no game changed" if gap.is_nil else "can't tell")
        case ("win_rate", sign):
            return direction_in_words(sign)
        case ("mean_turn", sign):
            return say("ends sooner" if sign > 0 else "ends later")
        case lead:
            return say("more influence" if lead[1] > 0 else "less influence")


def _restricted_play(found: Findings) -> list[RenderableType]:
    gaps = {one.label: one.gap for one in found.costliest_first}
    notes = [say("The more a strategy loses, the more that decision matters to it.")]
    if any((lead := gap.lead()) and lead[1] > 0 for gap in gaps.values()):
        notes.append(say("Where it gains, it takes that decision badly when left to itself."))
    return [_gaps(say("If"), gaps), Text("\n".join(notes))]


def _counts(found: Findings) -> list[RenderableType]:
    rows = {name: found.records[name] for name in found.ranking}
    rows |= {one.label: one.record for one in found.costliest_first}
    counted = found.field.counted
    table = plain_table(say("In one game"), *map(say, counted.values()))
    for label, record in rows.items():
        table.add_row(label, *(f"{record.per_game[name].estimate:.1f}" for name in counted))
    reach = reach_of(mean for record in rows.values() for mean in record.per_game.values())
    note = say(
        "These are means, good to within {reach}. A game won sooner has time for less of each.",
        reach=f"{math.ceil(10 * reach) / 10:.1f}",
    )
    return [table, Text(note)]
