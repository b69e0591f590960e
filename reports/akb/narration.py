"""Tells a game's journal in the rulebook's terms, for one player or two."""

from collections.abc import Iterable
from itertools import groupby

from cards.translation import phrase, say
from reports.akb.names import Names
from reports.akb.narrator import PHASE, STEP, TURN, Narrator
from simulator.akb.journal import Entry
from simulator.akb.match import Line, Replayed

_OF_BOTH = frozenset({Entry.TURN, Entry.ARRIVED, Entry.DRAFT, Entry.UNCLAIMED})


def narrate(game: Replayed) -> list[str]:
    """For one player or two. The last line tells how the game ended."""
    narrator = (DuelNarrator if len(game.rosters) == 2 else Narrator)(Names(game.layout))
    tell_all(narrator, zip(game.journal, game.actors, strict=True))
    return [*narrator.log, narrator.ending(game)]


def tell_all(narrator: Narrator, lines: Iterable[tuple[Line, int]]) -> None:
    """Each line comes with the seat that it is about."""
    for (entry, seat), run in groupby(_worth_telling(lines), lambda one: (one[0].entry, one[1])):
        narrator.tell(entry, seat, [line for line, _ in run])


def _worth_telling(lines: Iterable[tuple[Line, int]]) -> list[tuple[Line, int]]:
    """Leave out the strategy's questions, and triggers that did not act."""
    kept: list[tuple[Line, int]] = []
    begun = []
    for line, seat in lines:
        if line.entry is Entry.TRIGGERED:
            begun.append(len(kept))
        if line.entry is not Entry.QUESTION:
            kept.append((line, seat))
        if line.entry is Entry.TRIGGER_DONE:
            start = begun.pop()
            if not line.first:
                del kept[start:]
    return kept


class DuelNarrator(Narrator):
    """Adds whose each line is, and the draft."""

    def __init__(self, names: Names) -> None:
        super().__init__(names)
        self.log = [say("Set-up. [1] and [2] mark the seat that a line is about.")]
        self._seat = 0
        rules = names.pack.rules
        floor = rules.starting_influence if rules.influence_floor is None else rules.influence_floor
        self._influence = [max(rules.starting_influence, floor)] * 2  # by seat
        self._claimed: set[int] = set()  # positions in the middle

    def tell(self, entry: Entry, seat: int, lines: list[Line]) -> None:
        self._seat, self._mark = seat, "" if entry in _OF_BOTH else f"[{seat + 1}] "
        if entry is not Entry.JOB_DECLINED:  # told once for both, as unclaimed
            super().tell(entry, seat, lines)

    def ending(self, game: Replayed) -> str:
        low, high = sorted(self._influence)
        if low == high:
            sentence = phrase("A draw on turn {turn}, with influence {high} each.")
        else:
            sentence = phrase("Seat {seat} wins on turn {turn}, with influence {high} to {low}.")
        seat = self._influence.index(high) + 1
        return say(sentence, seat=seat, turn=game.outcome["turns"], high=high, low=low)

    def _on_turn(self, line: Line) -> None:
        first, second = self._influence
        title = say(
            "Turn {turn}, {date}: influence {first} to {second}; seat {seat} goes first",
            turn=line.about,
            date=self.names.date(line.about),
            first=first,
            second=second,
            seat=self._seat + 1,
        )
        self._open(TURN, title)

    def _on_influence(self, line: Line) -> None:
        self._influence[self._seat] = line.first
        super()._on_influence(line)

    def _on_draft(self, line: Line) -> None:
        self._claimed.clear()
        ends_the_events = self.names.pack.rules.duel_draft == "per_turn" and not self._triggers
        title = say("Draft, opened by seat {seat}", seat=self._seat + 1)
        self._open(PHASE if ends_the_events else STEP, title)

    def _on_placed(self, line: Line) -> None:
        sentence = phrase("{who} claims job {number}, {job}.")
        if line.second in self._claimed:
            sentence = phrase("{who} is added to job {number}, {job}.")
        self._claimed.add(line.second)
        who, job = self.names.person(line.about), self.names.job(line.first)
        self._add(say(sentence, who=who, number=line.second + 1, job=job))

    def _on_passed(self, line: Line) -> None:
        self._add(say("Passes." if line.about else "Can place nobody, and so passes."))

    def _on_job(self, line: Line) -> None:
        if line.first in self._claimed:
            self._open_job(line, phrase("Job {number}: {job} ({terms})"))

    def _on_unclaimed(self, line: Line) -> None:
        self._open_job(line, phrase("Job {number}: {job} ({terms})"))
        self._add(say("Nobody has claimed it, so it fails for both."))
