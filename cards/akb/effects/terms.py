"""The enumerations that effects are built from. docs/effects.md gives their meaning."""

from enum import IntEnum, auto

ERAS = {"first": 1, "middle": 2, "next": 3}
RARITIES = {"white": 1, "purple": 2, "gold": 3, "red": 4}
SEASONS = {"spring": 1, "summer": 2, "autumn": 3, "winter": 4}
NAMED_NUMBERS = ERAS | RARITIES | SEASONS


class Trait(IntEnum):
    """Something about one person. The first six are also the needs of a job."""

    SING = 0
    DANCE = auto()
    ACT = auto()
    VARIETY = auto()
    LOOKS = auto()
    POPULARITY = auto()
    FATIGUE = auto()
    TOTAL = auto()
    SENIORITY = auto()
    ASSIGNMENTS = auto()
    ERA = auto()
    RARITY = auto()
    # From here on, flags: 1 or 0.
    INJURED = auto()
    RECOVERED = auto()
    AVAILABLE = auto()
    TRAINEE = auto()
    IN_TEAM = auto()
    SELF = auto()
    PICKED = auto()


class Figure(IntEnum):
    """A number on a job or on the single."""

    SING = 0
    DANCE = auto()
    ACT = auto()
    VARIETY = auto()
    LOOKS = auto()
    POPULARITY = auto()
    LIMIT = auto()
    REWARD = auto()
    PENALTY = auto()


class Gauge(IntEnum):
    """A number that describes the game, and belongs to no card."""

    INFLUENCE = auto()
    TURN = auto()
    SEASON = auto()
    VACANCIES = auto()
    REMEMBERED = auto()
    PLAYERS = auto()
    OPPONENTS_INFLUENCE = auto()


class Pool(IntEnum):
    MEMBERS = auto()
    TRAINEES = auto()
    PEOPLE = auto()
    GRADUATES = auto()
    TEAM = auto()
    SELF = auto()
    PICKED = auto()


class Selection(IntEnum):
    ALL = auto()
    RANDOM = auto()
    CHOSEN = auto()
    UP_TO = auto()
    TOP = auto()
    BOTTOM = auto()


class Deck(IntEnum):
    MEMBERS = 0
    TRAINEES = auto()
    EVENTS = auto()
    JOBS = auto()


class Verb(IntEnum):
    """What can happen to a person, with no number attached."""

    GRADUATE = auto()
    TRANSFER = auto()
    UPGRADE = auto()
    INJURE = auto()
    HEAL = auto()
    MUST_SING = auto()
    GUEST = auto()
    WILD_LOOKS = auto()
    LEND_SKILL = auto()
    CHANGE_SIDES = auto()


class Command(IntEnum):
    """A step with no person and no number."""

    NOTHING = auto()
    CANCEL = auto()
    REVEAL_EVENTS = auto()
    REORDER_EVENTS = auto()


class Span(IntEnum):
    TURNS = auto()
    YEAR = auto()
    GAME = auto()
    KEPT = auto()


class Period(IntEnum):
    TURN = auto()
    YEAR = auto()
    GAME = auto()


class Moment(IntEnum):
    TURN_STARTS = 0
    TURN_ENDS = auto()
    YEAR_ENDS = auto()
    EVENT_WOULD_RESOLVE = auto()
    JOB_IS_DRAWN = auto()
    JOB_SUCCEEDS = auto()
    JOB_FAILS = auto()
    PENALTY_IS_DUE = auto()
    SINGLE_IS_SET = auto()
    SINGLE_SUCCEEDS = auto()
    SINGLE_FAILS = auto()
    TEAM_IS_COUNTED = auto()
    # From here on, moments that happen to one person.
    JOINS = auto()
    IS_ASSIGNED = auto()
    WOULD_TIRE = auto()
    TAKES_SPOTLIGHT = auto()
    ROLLS_FOR_INJURY = auto()
    WOULD_BE_INJURED = auto()
    WOULD_FADE = auto()
    WOULD_GRADUATE = auto()
    GRADUATES = auto()
    UPGRADES = auto()


SINGLE_MOMENTS = frozenset({Moment.SINGLE_IS_SET, Moment.SINGLE_SUCCEEDS, Moment.SINGLE_FAILS})
JOB_MOMENTS = frozenset(
    {
        Moment.JOB_IS_DRAWN,
        Moment.JOB_SUCCEEDS,
        Moment.JOB_FAILS,
        Moment.PENALTY_IS_DUE,
        Moment.TAKES_SPOTLIGHT,
    }
)


def is_flag(trait: Trait) -> bool:
    return trait >= Trait.INJURED


def is_personal(moment: Moment) -> bool:
    return moment >= Moment.JOINS
