"""What decides games, in plain words, for the terminal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cards.messages import phrase, say
from reports.studies.fairness import fairness_lines
from reports.studies.luck.chances import Hand
from reports.terminal import plain_table
from reports.wording import direction_in_words, percent_with_range, rate_in_words

if TYPE_CHECKING:
    from reports.studies.luck.result import Luck

_TITLES = {
    "won": phrase("What decides winning or losing"),
    "finishing_turn": phrase("What decides the finishing turn"),
    "final_influence": phrase("What decides the final influence"),
    None: phrase("These games all ended alike, so they show no luck"),
}
_EXAMPLES = {
    "typical": phrase("A typical game"),
    "best": phrase("The best game"),
    "worst": phrase("The worst game"),
}


def body(result: Luck, sources: Sequence[str], hand: Hand) -> list[RenderableType]:
    blocks: list[RenderableType] = [
        Text(say("Win rate: {rate}", rate=percent_with_range(result.win_rate))),
        *fairness_lines(result.score),
    ]
    if result.outcome is None:
        blocks.append(Text(title(result), "bold"))
    else:
        blocks += [_sources(result, sources), _reading(result, sources)]
    tables = (_stars(result, hand), _openers(result, hand), _standings(result), _examples(result))
    advice = say("To read one, give `senbatsu replay` the same pack and options, and its --game.")
    return [*blocks, *(table for table in tables if table.row_count), Text(advice)]


def title(result: Luck) -> str:
    return say(_TITLES[result.outcome])


def largest(result: Luck) -> tuple[int, bool]:
    """The place of the largest single source, and whether it is clearly so."""
    shares = [row.share for row in result.sources[:-1]]
    first = max(range(len(shares)), key=lambda place: shares[place].estimate)
    others = shares[:first] + shares[first + 1 :]
    return first, all(shares[first].low > other.high for other in others)


def _sources(result: Luck, names: Sequence[str]) -> Table:
    table = plain_table(title(result), say("Share of the luck"), say("Redone alone, it changes"))
    for name, row in zip(names, result.sources, strict=True):
        changes = rate_in_words(row.changes) if row.changes else ""
        table.add_row(name, rate_in_words(row.share), changes)
    return table


def _reading(result: Luck, names: Sequence[str]) -> Text:
    first, is_clear = largest(result)
    if is_clear:
        verdict = say("The largest single source of luck: {source}.", source=names[first])
    else:
        verdict = say("Can't tell which single source of luck is the largest.")
    lines = [
        say("A share is how much of the result you could foretell from that source alone."),
        say("The rest lies in combinations, such as the right roll for the right card."),
        say("The last column is how often the result changes if only that source falls otherwise."),
    ]
    if result.outcome != "won":
        lines.append(
            say("Nearly every game is won, or nearly every one lost, so wins tell little.")
        )
    return Text.assemble((verdict, "bold"), *(f"\n{line}" for line in lines))


def _stars(result: Luck, hand: Hand) -> Table:
    table = plain_table(say(hand.stars_label), say("Games"), say("Chance of winning"))
    for row in result.opening_stars if len(result.opening_stars) > 1 else ():
        table.add_row(str(row.stars), f"{row.games:,}", rate_in_words(row.win_rate))
    return table


def _openers(result: Luck, hand: Hand) -> Table:
    table = plain_table(say(hand.label), say("Games"), say("Chance of winning"), "")
    for row in result.openers:
        verdict = direction_in_words(opener_sign(result, row.win_rate.estimate) * row.significant)
        table.add_row(row.name, f"{row.games:,}", rate_in_words(row.win_rate), verdict)
    return table


def opener_sign(result: Luck, win_rate: float) -> int:
    return 1 if win_rate > result.win_rate.estimate else -1


def _standings(result: Luck) -> Table:
    table = plain_table(
        say("Still playing after"), say("Influence"), say("Games"), say("Chance of winning")
    )
    turn = None
    for row in result.standings:
        label = "" if row.turn == turn else say("turn {turn}", turn=row.turn)
        band = say("{low} to {high}", low=row.lowest, high=row.highest)
        band = str(row.lowest) if row.lowest == row.highest else band
        table.add_row(label, band, f"{row.games:,}", rate_in_words(row.win_rate))
        turn = row.turn
    return table


def _examples(result: Luck) -> Table:
    table = plain_table(say("Games to replay"), "", "")
    for row in result.examples:
        if row.won:
            ending = say("won on turn {turn}", turn=row.turns)
        else:
            ending = say("lost with {influence} influence", influence=row.final_influence)
        table.add_row(say(_EXAMPLES[row.kind]), f"--game {row.game}", ending)
    return table
