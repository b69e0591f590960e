"""The fixed terms of the language: traits, groups of stars, moments, and kinds of card."""

from enum import IntEnum, auto
from typing import Literal

Genre = Literal["film", "singing"]
EventKind = Literal["boost", "sabotage"]


class Trait(IntEnum):
    """A number about one star. The first three are the stats."""

    CHARM = 0
    ENERGY = auto()
    POPULARITY = auto()
    SCORE = auto()
    TASKS = auto()
    FILMS = auto()
    SONGS = auto()
    HAND = auto()
    ITEMS = auto()
    OUTFITS = auto()
    SHOES = auto()
    ACCESSORIES = auto()
    HELPED = auto()
    SHARE = auto()
    PLAYS = auto()
    MARKERS = auto()
    # How many she may wear, in the order of `Kind`.
    TITLE_SLOTS = auto()
    OUTFIT_SLOTS = auto()
    SHOE_SLOTS = auto()
    ACCESSORY_SLOTS = auto()


class Flag(IntEnum):
    TITLED = auto()
    BENCHED = auto()
    IN_TEAM = auto()
    ACTIVE = auto()
    SELF = auto()
    PICKED = auto()
    ABLE = auto()
    TARGETABLE = auto()


class Group(IntEnum):
    EVERYONE = auto()
    ACTIVE = auto()
    SELF = auto()
    OTHERS = auto()
    TARGET = auto()
    TEAM = auto()
    HELPERS = auto()
    OUTSIDERS = auto()
    PICKED = auto()
    NEXT = auto()
    PREVIOUS = auto()
    EVENT_PLAYER = auto()
    EVENT_TARGET = auto()


class Rank(IntEnum):
    TOP = auto()
    BOTTOM = auto()


class Gauge(IntEnum):
    ROUND = auto()
    POOL = auto()
    PLAYERS = auto()
    THAT = auto()
    AMOUNT = auto()
    TUCKED = auto()


class Verb(IntEnum):
    BENCH = auto()
    UNBENCH = auto()
    LOSE_TITLE = auto()
    JOIN = auto()
    LEAVE = auto()
    DRESS = auto()
    REPLACE_TASK = auto()
    EXTRA_TURN = auto()
    WIN_TIES = auto()
    NO_FILMS = auto()
    NO_SONGS = auto()
    # From here on they are states, which a standing modifier can give too.
    LOSE_ITEMS = auto()
    HOLD_TITLES = auto()
    NO_HELPING = auto()
    NO_TARGETING = auto()
    NO_BOOSTS = auto()
    NO_SABOTAGE = auto()
    NO_EVENTS = auto()


class Moment(IntEnum):
    # The two at which standing modifiers apply.
    ALWAYS = 0
    TEAM_IS_COUNTED = auto()

    GAME_STARTS = auto()
    POOL_RUNS_OUT = auto()
    GAME_ENDS = auto()
    ROUND_STARTS = auto()
    TURN_STARTS = auto()
    DRAWS_FOR_TURN = auto()
    PASSES = auto()
    CHECKS_HAND = auto()
    TURN_ENDS = auto()
    TURNS_UP_NEWS = auto()
    ATTEMPTS = auto()
    SHOW_IS_DUE = auto()
    SHOW_SUCCEEDS = auto()
    SHOW_FAILS = auto()
    # From here on, `she` is the star to whom it happens.
    PUTS_ON = auto()
    PUTS_THIS_ON = auto()
    TAKES_OFF = auto()
    TAKES_THIS_OFF = auto()
    JOINS = auto()
    REFUSES = auto()
    LEAVES = auto()
    NEGOTIATES = auto()
    PLAYS_EVENT = auto()
    PLAYS_BOOST = auto()
    PLAYS_SABOTAGE = auto()
    IS_TARGETED = auto()
    IS_BOOSTED = auto()
    IS_SABOTAGED = auto()
    HAS_PLAYED = auto()
    WAS_TARGETED = auto()
    WOULD_BE_BENCHED = auto()
    WOULD_LOSE_STAT = auto()
    WOULD_LOSE_CHARM = auto()
    WOULD_LOSE_ENERGY = auto()
    WOULD_LOSE_POPULARITY = auto()
    WOULD_GAIN_POINTS = auto()
    WOULD_LOSE_POINTS = auto()


def _moments(first: Moment, last: Moment) -> frozenset[Moment]:
    return frozenset(moment for moment in Moment if first <= moment <= last)


STANDING = _moments(Moment.ALWAYS, Moment.TEAM_IS_COUNTED)
WITH_NO_STAR = _moments(Moment.GAME_STARTS, Moment.ROUND_STARTS)
OF_AN_EVENT = _moments(Moment.PLAYS_EVENT, Moment.IS_SABOTAGED)
AFTER_AN_EVENT = _moments(Moment.HAS_PLAYED, Moment.WAS_TARGETED)
BETWEEN_EVENTS = frozenset({Moment.ATTEMPTS, Moment.NEGOTIATES, Moment.SHOW_IS_DUE})
WITH_AN_AMOUNT = _moments(Moment.DRAWS_FOR_TURN, Moment.CHECKS_HAND) | _moments(
    Moment.WOULD_LOSE_STAT, Moment.WOULD_LOSE_POINTS
)
CANCELLABLE = (
    OF_AN_EVENT
    | WITH_AN_AMOUNT
    | {Moment.TURN_STARTS, Moment.TURNS_UP_NEWS, Moment.WOULD_BE_BENCHED}
)
OUTSIDE_AN_ATTEMPT = _moments(Moment.GAME_STARTS, Moment.TURNS_UP_NEWS)
AFTER_THE_SHOW = _moments(Moment.SHOW_SUCCEEDS, Moment.SHOW_FAILS)


class Span(IntEnum):
    TURNS = auto()
    ROUND = auto()
    UNTIL_OWN_TURN = auto()
    GAME = auto()


class Period(IntEnum):
    TURN = auto()
    ROUND = auto()
    GAME = auto()


class Selection(IntEnum):
    ALL = auto()
    CHOSEN = auto()
    RANDOM = auto()


class Kind(IntEnum):
    """Which star cards are meant."""

    TITLE = 0
    OUTFIT = auto()
    SHOES = auto()
    ACCESSORY = auto()
    BOOST = auto()
    SABOTAGE = auto()
    ITEM = auto()
    EVENT = auto()
    CARD = auto()
    # Each of these is one card, wherever it lies.
    THIS_CARD = auto()
    THE_EVENT = auto()
    REVEALED = auto()


WEARABLE = frozenset({Kind.TITLE, Kind.OUTFIT, Kind.SHOES, Kind.ACCESSORY, Kind.ITEM})
PLAYABLE = frozenset({Kind.BOOST, Kind.SABOTAGE, Kind.EVENT})


class Place(IntEnum):
    HAND = auto()
    WORN = auto()
    DISCARDS = auto()
    DECK = auto()
    TOP = auto()  # of the deck
    TUCKED = auto()  # under the card whose text it is


class Transfer(IntEnum):
    DISCARD = auto()
    TAKE = auto()
    GIVE = auto()
    PUT_ON_TOP = auto()
    PUT_UNDER = auto()
    TUCK = auto()
    # These can be done to her own hand, if she is among those whose cards are meant.
    REVEAL = auto()
    COUNT = auto()
    WEAR = auto()


class Carrier(IntEnum):
    """What a text is written on."""

    EVENT = auto()
    NEWS = auto()
    EQUIPMENT = auto()
    TASK = auto()
    HOUSE_RULE = auto()
