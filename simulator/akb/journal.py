"""What happened in a game. The rules only make entries; replays and statistics read them."""

from enum import IntEnum, auto

from simulator.jit import inlined
from simulator.jit.bits import pop_first
from simulator.jit.control import is_lean, unlikely
from simulator.jit.records import Ints
from simulator.journal import Journal, append_line


class Entry(IntEnum):
    """The kinds of line. Each has up to three numbers, which the comments name."""

    # These are tallied in every game.
    QUESTION = 0  # decision
    JOB_DONE = auto()  # job
    JOB_FAILED = auto()  # job
    JOB_DECLINED = auto()  # job
    SINGLE_DONE = auto()  # single
    SINGLE_FAILED = auto()  # single
    INJURED = auto()  # person
    RETIRED = auto()  # person, popularity
    GRADUATED = auto()  # person, popularity
    # The rest are not.
    TURN = auto()  # turn, influence
    DEALT = auto()  # event, whether face up
    PLANNED = auto()  # position in the hand, event or NO_CARD, whether for this turn
    EVENT = auto()  # event
    JOB_DRAWN = auto()  # job
    JOB_DROPPED = auto()  # job
    JOB = auto()  # job
    SENT = auto()  # person
    SINGLE = auto()  # single, whether an election
    INFLUENCE = auto()  # change, new value
    TIRED = auto()  # person, fatigue
    SPOTLIGHT = auto()  # person, popularity
    CLEAN_UP = auto()
    RESTED = auto()  # person
    INJURY_ROLL = auto()  # person, roll, fatigue
    RECOVERED = auto()  # person
    TRANSFERRED = auto()  # person
    JOINED = auto()  # person
    PROMOTED = auto()  # trainee
    UPGRADED = auto()  # person
    ARRIVED = auto()  # Arrival or turn
    YEAR_END = auto()
    FADED = auto()  # person, popularity
    TRAIT_CHANGED = auto()  # person, trait, new value
    JOB_CHANGED = auto()  # figure, new value
    BEFELL = auto()  # person, verb
    BENCHED = auto()  # person, first turn, last turn
    ROLLED = auto()  # number
    CHOSE = auto()  # option's node
    LASTING = auto()  # source
    LASTING_ENDED = auto()  # source
    TRIGGERED = auto()  # source
    TRIGGER_DONE = auto()  # source, whether it acted
    CANCELLED = auto()
    REVEALED = auto()  # event
    PASSED_OVER = auto()  # person
    COUNTER_CHANGED = auto()  # person or NOBODY, counter, new value
    CHANGE_ALTERED = auto()  # new size
    LOOKED_AT = auto()  # card, deck
    MOVED = auto()  # card, deck, zone
    EVENT_DRAWN = auto()  # event
    RANKED = auto()  # person, rank
    VACANCIES = auto()  # new number
    CARDS_COUNTED = auto()  # result
    # With two players.
    DRAFT = auto()  # how many jobs
    PLACED = auto()  # person, job, its position in the middle
    PASSED = auto()
    UNCLAIMED = auto()  # job
    CHANGED_SIDES = auto()  # person


@inlined
def is_recording(journal: Journal) -> bool:
    return not is_lean() and unlikely(journal.recording)


@inlined
def note(journal: Journal, entry: int, about: int, first: int, second: int) -> None:
    if entry < Entry.TURN:
        journal.tally[entry] += 1
    if is_recording(journal):
        append_line(journal, entry, about, first, second)


@inlined
def note_each(journal: Journal, entry: int, person: Ints, places: int, values: Ints) -> None:
    """Record a line for each person in `places`, with her value. These are not tallied."""
    while is_recording(journal) and places:
        place, places = pop_first(places)
        append_line(journal, entry, person[place], values[place], 0)
