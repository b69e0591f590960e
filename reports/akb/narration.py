"""Tells a game's journal in the rulebook's terms."""

from itertools import groupby

from reports.akb.duel_narrator import DuelNarrator
from reports.akb.names import Names
from reports.akb.narrator import Narrator
from simulator.akb.journal import Entry
from simulator.akb.match import Line, Replayed


def narrate(game: Replayed) -> list[str]:
    """For one player or two. The last line tells how the game ended."""
    narrator = (DuelNarrator if len(game.rosters) == 2 else Narrator)(Names(game.layout))
    for (entry, seat), run in groupby(_worth_telling(game), lambda one: (one[0].entry, one[1])):
        narrator.tell(entry, seat, [line for line, _ in run])
    return [*narrator.log, narrator.ending(game.outcome)]


def _worth_telling(game: Replayed) -> list[tuple[Line, int]]:
    """Leave out the strategy's questions, and triggers that did not act."""
    kept: list[tuple[Line, int]] = []
    begun = []
    for line, seat in zip(game.journal, game.actors, strict=True):
        if line.entry is Entry.TRIGGERED:
            begun.append(len(kept))
        if line.entry is not Entry.QUESTION:
            kept.append((line, seat))
        if line.entry is Entry.TRIGGER_DONE:
            start = begun.pop()
            if not line.first:
                del kept[start:]
    return kept
