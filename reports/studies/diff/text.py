"""A comparison of two packs in plain words."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from cards.messages import phrase, say
from reports.studies.cells import title_of
from reports.studies.diff.causes import Cause
from reports.studies.diff.parting import Parting
from reports.studies.fairness import about_advantage, length_in_words
from reports.studies.tallies import Change, Score, about_many_tests
from reports.terminal import plain_table
from reports.wording import (
    change_in_figures,
    direction_in_words,
    mean_in_words,
    percent,
    points_in_words,
    rate_in_words,
    turns_in_words,
)

_ON_WINS = {
    1: phrase("The new pack is won more often."),
    -1: phrase("The new pack is won less often."),
    0: phrase("Can't tell whether the win rate has changed."),
}
_ON_LENGTH = {
    1: phrase("Games are now longer."),
    -1: phrase("Games are now shorter."),
    0: phrase("Can't tell whether the length has changed."),
}


def verdict(whole: Change, new: Score) -> Text:
    lines = [say(_ON_WINS[whole.judged.mean().sign])]
    if new.has_seats:
        lines.append(say(_ON_LENGTH[whole.mean_turn.sign]))
    if whole.is_nil:
        lines = [say("Every game ended as before, and on the same turn.")]
    if new.is_often_undecided:
        lines.append(say("With the new pack, over a tenth of games have no winner."))
    flips = say(
        "Games flipped: {flipped} of {games}. Now won: {gained}. Now lost: {lost}.",
        **{name: f"{getattr(whole, name):,}" for name in ("flipped", "games", "gained", "lost")},
    )
    return Text.assemble(("\n".join(lines), "bold"), f"\n{flips}")


def figures(whole: Change, scores: tuple[Score, Score]) -> list[RenderableType]:
    table = plain_table("", say("Before"), say("After"), say("Change"))
    rates = (rate_in_words(score.win_rate) for score in scores)
    turns = (mean_in_words(score.mean_turn) for score in scores)
    wins = say("Win rate"), *rates, points_in_words(whole.win_rate)
    length = say("Finishing turn"), *turns, turns_in_words(whole.mean_turn)
    if not scores[1].has_seats:
        table.add_row(*wins)
        table.add_row(*length)
        return [table]
    advantages = (change_in_figures(score.advantage, 100) for score in scores)
    table.add_row(say("Seat 1's advantage"), *advantages, points_in_words(whole.advantage))
    table.add_row(*length)
    table.add_row(*wins)
    table.add_row(say("Draws"), *(percent(score.draws / score.games) for score in scores))
    return [table, about_advantage(scores[1])]


def blame(causes: Sequence[Cause]) -> list[RenderableType]:
    note = say(
        "These are changes of the win rate, in points. Alone: the old pack with only this "
        "edit. With the other edits: the new pack, against the new pack without it. Where the "
        "two differ, the edits act on each other."
    )
    return [_by_edit(causes, of_turns=False), Text(f"{note}\n{about_many_tests()}")]


def blame_for_length(causes: Sequence[Cause]) -> list[RenderableType]:
    if clear := [cause for cause in causes if cause.mean_turn_significant]:
        clear.sort(key=lambda cause: -max(abs(c.mean_turn.estimate) for c in cause.changes))
        heading = Text(say("These edits clearly change the length:"))
        return [heading, _by_edit(clear, of_turns=True)]
    return [Text(say("No one edit clearly changes the length."))]


def _by_edit(causes: Sequence[Cause], *, of_turns: bool) -> Table:
    table = plain_table(say("Edit"), say("Alone"), say("With the other edits"), "")
    for cause in causes:
        cells = (_cell(change, of_turns=of_turns) for change in (cause.alone, cause.with_others))
        table.add_row(title_of(cause.differences), *cells, _meaning(cause, of_turns=of_turns))
    return table


def _cell(change: Change | None, *, of_turns: bool) -> str:
    if change is None:
        return say("cannot be played")
    if of_turns:
        return turns_in_words(change.mean_turn)
    return change_in_figures(change.judged.mean(), 100)


def _meaning(cause: Cause, *, of_turns: bool) -> str:
    if cause.changes and all(change.is_nil for change in cause.changes):
        return say("no game changed")
    signs = {
        change.mean_turn.sign if of_turns else change.judged.mean().sign * cause.significant
        for change in cause.changes
    } - {0}
    if len(signs) > 1:
        return say("either way")
    return (length_in_words if of_turns else direction_in_words)(sum(signs))


def parting(found: Parting) -> Group:
    heading = say("Game {game} is one that flipped. Its versions part here:", game=found.game)
    table = plain_table(say("Before"), say("After"), left=2)
    table.add_row(*("\n".join(map(str.strip, lines)) for lines in (found.old, found.new)))
    table.add_row("...", "...")
    table.add_row(found.old_ending, found.new_ending)
    return Group(Text(heading, "bold"), Text("\n".join(found.before) + "\n"), table)
