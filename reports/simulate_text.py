"""A simulation in plain words, for the terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cards.messages import phrase, say
from reports.result import pack_title, stand_in_blocks
from reports.statistics import Estimate
from reports.terminal import Bar, plain_table
from reports.wording import digits_of, percent, percent_with_range

if TYPE_CHECKING:
    from reports.simulate import Simulation
    from simulator.cut_short import CutShort

COUNTED = {
    "jobs_done": phrase("Jobs done"),
    "jobs_failed": phrase("Jobs failed"),
    "jobs_declined": phrase("Jobs declined"),
    "singles_done": phrase("Singles done"),
    "injuries": phrase("Injuries"),
    "retirements": phrase("Retirements through injury"),
    "graduations": phrase("Graduations, retirements included"),
}
_MOST_BARS = 14
_INFLUENCE_COLUMNS = 7


def summary(
    result: Simulation, influence: list[dict[str, float]], cut_short: CutShort
) -> list[RenderableType]:
    return [
        Text(f"{pack_title(result.pack)}\n{about_run(result)}"),
        _verdict(result),
        *cut_short_blocks(cut_short),
        _histogram(result),
        _quantiles(result),
        _influence(influence),
        _means(result),
        *stand_in_blocks(result.pack),
    ]


def about_run(result: Simulation) -> str:
    return say(
        "Games: {games}. Strategy: {strategy}. Seed: {seed}.",
        games=f"{result.games:,}",
        strategy=result.strategy,
        seed=result.seed,
    )


def headline(result: Simulation) -> str:
    return say("Win rate: {rate}", rate=percent_with_range(result.win_rate))


def never(result: Simulation) -> str:
    return say("not by turn {turn}", turn=result.pack.rules.turns)


def _verdict(result: Simulation) -> Text:
    verdict = Text.assemble((headline(result), "bold"))
    verdict.append(
        "\n" + say("The interval is how far luck may have moved it. More games narrow it.")
    )
    if result.precision_reached is False:
        warning = say("--games ran out before the precision asked for was reached.")
        verdict.append(f"\n{warning}", "yellow")
    return verdict


def cut_short_blocks(cut_short: CutShort) -> list[Text]:
    return [Text(cut_short.warning(), "yellow")] if cut_short.searches else []


def _histogram(result: Simulation) -> Table:
    rows = [*by_span(result.win_turns), (never(result), result.games - result.wins)]
    tallest = max((games for _, games in rows[:-1]), default=result.games)
    tallest = max(tallest, min(rows[-1][1], 2 * tallest))  # losses must not flatten the wins
    title = say("When {target} influence is reached", target=result.pack.rules.target)
    table = plain_table(title, say("Share of games"), "")
    for label, games in rows:
        table.add_row(label, percent(games / result.games), Bar(games / tallest))
    return table


def by_span(wins: dict[int, int]) -> list[tuple[str, int]]:
    """Spans of equal length, counted back from the last win."""
    if not wins:
        return []
    first, last = min(wins), max(wins)
    length = -(-(last - first + 1) // _MOST_BARS)
    rows = []
    for end in reversed(range(last, first - 1, -length)):
        start = max(end - length + 1, 1)
        if start == end:
            label = say("turn {turn}", turn=end)
        else:
            label = say("turns {first}-{last}", first=start, last=end)
        rows.append((label, sum(wins.get(turn, 0) for turn in range(start, end + 1))))
    return rows


def _quantiles(result: Simulation) -> Table:
    table = plain_table(say("Of all games"), say("are won"))
    for share, turn in result.turn_quantiles.items():
        when = never(result) if turn is None else say("by turn {turn}", turn=turn)
        table.add_row(f"{share}%", when)
    return table


def _influence(rows: list[dict[str, float]]) -> Table:
    shown = rows[:: -max(1, -(-len(rows) // _INFLUENCE_COLUMNS))][::-1]
    table = plain_table(say("Influence after turn"), *(str(row["turn"]) for row in shown))
    for key, label in (
        ("p90", say("a good game (top tenth)")),
        ("p50", say("a typical game (median)")),
        ("p10", say("a poor game (bottom tenth)")),
    ):
        table.add_row(label, *(str(row[key]) for row in shown))
    return table


def _means(result: Simulation) -> Table:
    finishing = say("Finishing turn (a loss counts as {turn})", turn=result.pack.rules.turns + 1)
    means = {finishing: result.mean_turn, say("Final influence"): result.final_influence}
    means |= {say(COUNTED[name]): mean for name, mean in result.per_game.items()}
    return means_table(means)


def means_table(means: dict[str, Estimate]) -> Table:
    table = plain_table(say("In one game"), say("Mean"), say("95% interval"))
    for label, mean in means.items():
        value, low, high = digits_of(mean)
        table.add_row(label, value, say("{low} to {high}", low=low, high=high))
    return table
