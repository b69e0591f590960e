"""The replay's story as one seat may read it, a turn at a time."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from cards.akb.effects.terms import Zone
from cards.translation import phrase, say
from reports.akb.names import Names
from reports.akb.narration import DuelNarrator, tell_all
from reports.akb.narrator import Narrator
from reports.wording import listed
from simulator.akb.journal import Entry
from simulator.akb.match import Line, Replayed

# The journal does not say who saw such a card. The decks show those whose places are known.
_INTO_THE_DECK = {
    Zone.TOP: phrase("A card goes on top of the deck."),
    Zone.BOTTOM: phrase("A card goes to the bottom of the deck."),
    Zone.DECK: phrase("A card is shuffled into the deck."),
}


class _SoloLog(Narrator):
    """Leaves out what the reader could not see."""

    reader = _seat = 0

    def start_afresh(self) -> None:
        """So that a turn reads the same whichever turns were told before it."""
        self.log = []
        self._explained.clear()
        self._drawn.clear()

    def _on_dealt(self, lines: list[Line]) -> None:
        if events := [self.names.event(line.about) for line in lines if line.first]:
            self._add(say("Dealt face up: {events}.", events=listed(events)))
        if hidden := len(lines) - len(events):
            self._add(say("Dealt face down: {count}.", count=hidden))

    def _on_planned(self, lines: list[Line]) -> None:
        if self._seat == self.reader:
            super()._on_planned(lines)
        else:
            self._add(say("Puts the events in order, unseen."))

    def _on_looked_at(self, lines: list[Line]) -> None:
        if self._seat == self.reader:
            super()._on_looked_at(lines)
        else:
            self._add(say("Cards looked at: {count}.", count=len(lines)))

    def _on_moved(self, line: Line) -> None:
        if line.second in _INTO_THE_DECK:
            self._add(say(_INTO_THE_DECK[Zone(line.second)]))
        else:
            super()._on_moved(line)


class _DuelLog(_SoloLog, DuelNarrator):
    pass


def log_of(game: Replayed, names: Names, seat: int, since: int = 0) -> Iterator[dict[str, Any]]:
    """From turn `since`, where set-up is turn 0. Each line has its depth, from 0."""
    lines, actors = game.journal, game.actors
    starts = [at for at, line in enumerate(lines) if line.entry is Entry.TURN]
    bounds = list(pairwise([0, *starts, len(lines)]))
    since = min(since, len(starts))
    narrator = (_DuelLog if len(game.rosters) == 2 else _SoloLog)(names)
    narrator.reader = seat
    # Of the turns before, a duel's narrator needs only each seat's influence.
    latest = {
        actors[at]: at for at in range(bounds[since][0]) if lines[at].entry is Entry.INFLUENCE
    }
    tell_all(narrator, [(lines[at], who) for who, at in latest.items()])
    for turn, (start, stop) in enumerate(bounds[since:], since):
        if turn:
            narrator.start_afresh()
        tell_all(narrator, zip(lines[start:stop], actors[start:stop], strict=True))
        title, *told = narrator.log
        yield {"turn": turn, "title": title, "lines": list(map(_with_depth, told))}


def _with_depth(line: str) -> tuple[int, str]:
    text = line.lstrip(" ")
    return (len(line) - len(text)) // 2 - 1, text
