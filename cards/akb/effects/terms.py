"""The enumerations that effects are built from. docs/effects.md gives their meaning."""

from enum import IntEnum, auto

ERAS = {"first": 1, "middle": 2, "next": 3}
RARITIES = {"white": 1, "purple": 2, "gold": 3, "red": 4}
SEASONS = {"spring": 1, "summer": 2, "autumn": 3, "winter": 4}
LEVELS = {"tokyo": 1, "national": 2}
NAMED_NUMBERS = ERAS | RARITIES | SEASONS | LEVELS
UNRANKED = 99  # the rank of someone who was not in the last election


class Carrier(IntEnum):
    """What a text is printed on."""

    EVENT = auto()
    SKILL = auto()  # a hall-of-fame card
    HOUSE_RULE = auto()
    PERSON = auto()  # a member's or a trainee's own card
    JOB = auto()
    SINGLE = auto()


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
    RANK = auto()
    PRINTED_SING = auto()
    PRINTED_DANCE = auto()
    PRINTED_ACT = auto()
    PRINTED_VARIETY = auto()
    PRINTED_LOOKS = auto()
    PRINTED_TOTAL = auto()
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
    LEVEL = auto()
    CHANGE = auto()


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


class Zone(IntEnum):
    """Where cards are taken from, or put."""

    TOP = auto()
    BOTTOM = auto()
    DECK = auto()
    HAND = auto()
    DISCARDS = auto()
    OUT = auto()
    NEXT = auto()  # the events still to resolve in this turn; nothing is put there


class CardAtHand(IntEnum):
    THIS_CARD = auto()
    THE_EVENT = auto()
    THE_JOB = auto()


class Cause(IntEnum):
    """What a gain or a loss comes from."""

    EVENT = auto()
    SKILL = auto()
    HOUSE_RULE = auto()
    JOB = auto()
    SINGLE = auto()
    REST = auto()
    YEAR_END = auto()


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
    REJOIN = auto()
    GO_ON_TOP = auto()
    GO_TO_BOTTOM = auto()
    SHUFFLE_BACK = auto()
    SIT_OUT = auto()
    TAKE_PART = auto()
    STEP_ASIDE = auto()
    RETURN = auto()


class Command(IntEnum):
    """A step with no person and no number."""

    NOTHING = auto()
    CANCEL = auto()
    REVEAL_EVENTS = auto()
    REORDER_EVENTS = auto()
    REPLACE = auto()


class Span(IntEnum):
    TURNS = auto()
    YEAR = auto()
    GAME = auto()
    KEPT = auto()


class Period(IntEnum):
    TURN = auto()
    YEAR = auto()
    GAME = auto()


class Stretch(IntEnum):
    """The time over which a moment is counted."""

    TURN = auto()
    LAST_TURN = auto()
    YEAR = auto()
    GAME = auto()
    EVENT = auto()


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
    GAME_STARTS = auto()
    TOKYO_IS_REACHED = auto()
    NATIONAL_IS_REACHED = auto()
    EVENT_ENDS = auto()
    JOB_IS_DECLINED = auto()
    SINGLE_ENDS = auto()
    ELECTION_STARTS = auto()
    ELECTION_ENDS = auto()
    INFLUENCE_WOULD_RISE = auto()
    INFLUENCE_WOULD_FALL = auto()
    INTAKE_STARTS = auto()
    JOB_STARTS = auto()
    TEAM_IS_SENT = auto()
    JOB_ENDS = auto()
    CLEAN_UP_STARTS = auto()
    EVENT_PHASE_ENDS = auto()
    YEAR_END_STARTS = auto()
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
    IS_INJURED = auto()
    WOULD_GAIN_POPULARITY = auto()
    WOULD_LOSE_POPULARITY = auto()
    WOULD_GAIN_FATIGUE = auto()
    WOULD_LOSE_FATIGUE = auto()
    WOULD_RECOVER = auto()
    WOULD_BE_PROMOTED = auto()
    WOULD_TRANSFER = auto()


class Flow(IntEnum):
    """Influence that comes or goes. It is counted beside the moments, so it follows them."""

    GAINED = len(Moment)
    LOST = auto()


SINGLE_MOMENTS = frozenset(
    {Moment.SINGLE_IS_SET, Moment.SINGLE_SUCCEEDS, Moment.SINGLE_FAILS, Moment.SINGLE_ENDS}
)
JOB_MOMENTS = frozenset(
    {
        Moment.JOB_IS_DRAWN,
        Moment.JOB_STARTS,
        Moment.TEAM_IS_SENT,
        Moment.JOB_ENDS,
        Moment.JOB_SUCCEEDS,
        Moment.JOB_FAILS,
        Moment.JOB_IS_DECLINED,
        Moment.PENALTY_IS_DUE,
        Moment.TAKES_SPOTLIGHT,
    }
)
_ANY_CARD = (Cause.EVENT, Cause.SKILL, Cause.HOUSE_RULE, Cause.JOB, Cause.SINGLE)
# The moments before a gain or a loss, each with all that can cause it.
CHANGE_MOMENTS = {
    Moment.INFLUENCE_WOULD_RISE: _ANY_CARD,
    Moment.INFLUENCE_WOULD_FALL: _ANY_CARD,
    Moment.WOULD_GAIN_POPULARITY: _ANY_CARD,
    Moment.WOULD_LOSE_POPULARITY: (*_ANY_CARD, Cause.YEAR_END),
    Moment.WOULD_GAIN_FATIGUE: _ANY_CARD,
    Moment.WOULD_LOSE_FATIGUE: (*_ANY_CARD, Cause.REST),
}
PILES_WITH_A_DEPTH = (Zone.TOP, Zone.BOTTOM, Zone.NEXT)


def is_flag(trait: Trait) -> bool:
    return trait >= Trait.INJURED


def is_personal(moment: Moment) -> bool:
    return moment >= Moment.JOINS
