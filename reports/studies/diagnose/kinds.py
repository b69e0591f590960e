"""The kinds of problem, the gravest first, and the detectors that look for them."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from cards.translation import phrase
from reports.studies.diagnose.detectors import (
    combo,
    dead_card,
    dead_option,
    decided_early,
    difficulty,
    exploit,
    level_trap,
    mispriced,
    runaway_leader,
    seat_advantage,
    stalls,
    unused_calendar,
)
from reports.studies.diagnose.examination import Examination
from reports.studies.diagnose.problems import Case, Symptom


class Detector(Protocol):
    """A module."""

    @property
    def SYMPTOMS(self) -> Sequence[Symptom]: ...

    def applies(self, exam: Examination) -> bool:
        """Whether the game can have such a problem."""

    def find(self, exam: Examination) -> Iterator[Case]: ...


DETECTORS: Sequence[Detector] = (
    *(stalls, difficulty, seat_advantage, level_trap, exploit, combo, runaway_leader),
    *(decided_early, mispriced, unused_calendar, dead_card, dead_option),
)
SYMPTOMS = {(one.kind, one.measure): one for each in DETECTORS for one in each.SYMPTOMS}
TITLES = {
    "stalls": phrase("Games without a winner"),
    "too_easy": phrase("Too easy"),
    "too_hard": phrase("Too hard"),
    "seat_advantage": phrase("Unfair seats"),
    "level_trap": phrase("A level that punishes"),
    "exploit": phrase("A loophole"),
    "combo": phrase("A strong combination"),
    "runaway_leader": phrase("A runaway leader"),
    "decided_early": phrase("Decided too early"),
    "mispriced": phrase("A card out of line"),
    "unused_calendar": phrase("Turns that are not used"),
    "dead_card": phrase("Dead cards"),
    "dead_option": phrase("A dead option"),
}
