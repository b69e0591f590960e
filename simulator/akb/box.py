"""What comes in the box: settings and card faces, as data that never changes during a game."""

from enum import IntEnum, auto
from typing import Literal, get_args, get_origin

import numpy as np

from cards import limits
from cards.akb.effects.terms import Deck, Figure
from cards.akb.rules import Rules
from simulator.jit import array, record
from simulator.jit.lanes import WIDTH
from simulator.jit.records import Floats, Ints, Longs, structure

NOBODY = NO_CARD = -1
NO_NODE = NO_SKILL = 0
NO_LIMIT = 0
ATTRIBUTES = 5
PEOPLE = 2 * limits.CARDS_IN_TABLE  # a person is numbered by her card: members, then trainees
# An effect's source is an event card, FIRST_SKILL plus the member of a hall-of-fame card, or
# FIRST_RULE plus one of `Box.texts`.
FIRST_SKILL, FIRST_RULE = limits.CARDS_IN_TABLE, 2 * limits.CARDS_IN_TABLE
EFFECT_SOURCES = 3 * limits.CARDS_IN_TABLE
FIRST_COUNTER = 32  # in a node, a person's counter is the trait of this number plus its own
HEAD_COUNT = -1  # in place of the number that is added up over cards
NAMED, RANKS = -1, -2  # in place of a moment, for the counters that count none
BROUGHT = len(Figure)  # after an offer's figures come the sums of its team, once that is judged
TAG_WORDS = limits.TAGS // 64 + 1
NODES = limits.EFFECT_CHARACTERS_IN_PACK


class Arrival(IntEnum):
    """When a card enters its deck. Any other value is the number of the turn on which it enters."""

    START = 1
    TOKYO = -1
    NATIONAL = -2
    MIDDLE_ERA = -3
    NEXT_ERA = -4
    WITHHELD = -5  # it never does, but keeps its number: see checkpoints.py


class NodeKind(IntEnum):
    """What a node of an effect is: one for each class of cards/akb/effects/tree.py."""

    NUMBER = auto()
    DICE = auto()
    READING = auto()
    JOB_FIGURE = auto()
    SUM = auto()
    COUNT = auto()
    COUNTER = auto()
    COUNTED = auto()
    ARITHMETIC = auto()
    TRAIT_TEST = auto()
    TAG_TEST = auto()
    WHO = auto()
    CARDS = auto()
    PILE = auto()
    COMPARISON = auto()
    TAGGED = auto()
    ON_SINGLE = auto()
    CAUSED_BY = auto()
    IN_ELECTION_TURN = auto()
    NOT = auto()
    AND = auto()
    OR = auto()
    ROW = auto()
    OPTION = auto()
    TRIGGER = auto()
    PICK = auto()
    REMEMBER = auto()
    IF = auto()
    ROLL = auto()
    CHOOSE = auto()
    EACH = auto()
    REPEAT = auto()
    OPPONENT = auto()
    NOTHING = auto()
    # The kinds from here on change the game, and so count as a use of their trigger.
    DO = auto()
    DRAW = auto()
    CHANGE_INFLUENCE = auto()
    PAY = auto()
    CHANGE_TRAIT = auto()
    CHANGE_JOB = auto()
    CHANGE_ROLL = auto()
    BEFALL = auto()
    BENCH = auto()
    LATER = auto()
    LASTING = auto()
    UNTIL = auto()  # the lean copy of the rules has no kind from here on
    CHANGE_PENDING = auto()
    CHANGE_COUNTER = auto()
    ASSIGN = auto()
    LOOK = auto()
    PUT = auto()
    COUNT_CARDS = auto()
    CHANGE_VACANCIES = auto()
    REQUIRE = auto()  # of a team; that of an option is part of the option's node
    AT_HAND = auto()  # the condition under which the text of a job or a single acts


@record
class Node:
    """One part of an effect. effects/encoding.py shows which fields each kind uses."""

    kind: int = array(np.int8)
    term: int = array(np.int8)
    operator: int = array(np.int8)
    who: int = array(np.int32)
    amount: int = array(np.int32)
    other: int = array(np.int32)
    body: int = array(np.int32)
    next: int = array(np.int32)


def _setting_fields() -> list[tuple[str, type]]:
    fields: list[tuple[str, type]] = []
    for name, setting in Rules.model_fields.items():
        if get_origin(setting.annotation) is Literal:
            fields += [(f"{name}_{word}", np.bool_) for word in get_args(setting.annotation)]
        else:
            fields.append((name, np.bool_ if setting.annotation is bool else np.int64))
    return fields


class Settings:
    """The fields of `Rules`. A choice of words is a flag for each, as in `win_check_immediate`."""

    dtype = structure(_setting_fields())

    def __getattr__(self, setting: str) -> int:
        raise AttributeError(setting)  # here for the type checker; a record has the real fields

    def __setattr__(self, setting: str, value: int) -> None:
        raise AttributeError(setting)


@record
class PersonCard:
    identity: int
    era: int
    rarity: int
    attributes: Ints = array(np.int32, ATTRIBUTES)
    has_fame_card: bool
    fame_attributes: Ints = array(np.int32, ATTRIBUTES)
    skill: int  # on her hall-of-fame card
    own_skill: int  # the source of the one on her own card, or NO_SKILL
    tags: Longs = array(np.int64, TAG_WORDS)


@record
class JobCard:
    """A job or a single."""

    figures: Ints = array(np.int32, WIDTH)  # by `Figure`, in one vector
    spotlight: int = array(np.int32)  # an attribute, or NOBODY
    enters: int
    tags: Longs = array(np.int64, TAG_WORDS)


@record
class EventCard:
    effect: int
    once: bool
    tenths_of_jobs: int  # about how many jobs it brings, in tenths, estimated from its text
    strengthens: bool  # whether it can bring people or upgrade them
    tags: Longs = array(np.int64, TAG_WORDS)


@record
class DeckList:
    """Every physical card that can ever be in one deck. Its position here is its `copy`."""

    size: int
    padded_size: int  # in whole vectors of bytes
    copy_bits: int  # a mask that is wide enough for any copy
    card: Ints = array(np.int32, limits.CARDS_IN_DECK)
    enters: Ints = array(np.int32, limits.CARDS_IN_DECK)
    identity: Longs = array(np.int64, limits.CARDS_IN_DECK)
    salt: Longs = array(np.int64, limits.CARDS_IN_DECK)  # of the identity
    tenths_of_jobs: Ints = array(np.int32, limits.CARDS_IN_DECK)  # of an event


@record
class PopularJob:
    """What a job or single asks of popularity. A job's copies lie together in the deck list."""

    first_copy: int
    copies: int
    head_limit: int
    popularity: float
    stakes: float  # its reward and penalty together
    can_enter: bool


@record
class Counter:
    """Something that effects keep count of, for the player and for each person."""

    moment: int  # or NAMED, or RANKS
    stretch: int  # for a moment
    this_turns: int  # with LAST_TURN: the counter that it takes over from


@record
class Text:
    """A house rule, or the text of a job, a single, a member or a trainee."""

    trigger: int  # the first
    cause: int  # of its gains and losses


@record
class Box:
    layout_id: int  # differs for each `Layout`, so that an unchanged box is not copied again
    rules: Settings
    member_cards: int
    person_cards: int
    event_cards: int
    job_cards: int
    single_cards: int
    popular_job_count: int
    text_count: int
    house_rule_count: int  # these come first among the texts
    standing_count: int  # with those of jobs and singles, which also wait from set-up
    counter_count: int
    counts_in_use: int  # how much of `View.counts`
    counted_moments: int  # a set
    rank_counter: int  # or NOBODY, if no effect asks for a rank
    moves_cards: bool  # whether any effect could give a card a fixed place in its deck
    reads_sums: bool  # whether any effect asks what a team brought
    usual_stakes: float  # a job's reward and penalty together, on average
    usual_live_stakes: float  # likewise, of the jobs that can enter
    live_job_copies: int
    cards_enter_on: Ints = array(np.int32, limits.TURNS + 2)  # by turn
    injury_odds: Floats = array(np.float64, limits.DICE * limits.DIE_SIDES + 1)  # by fatigue
    decks: list[DeckList] = array(DeckList, len(Deck))
    people: list[PersonCard] = array(PersonCard, PEOPLE)
    jobs: list[JobCard] = array(JobCard, limits.CARDS_IN_TABLE)
    popular_jobs: list[PopularJob] = array(PopularJob, limits.CARDS_IN_TABLE)
    popular_singles: list[PopularJob] = array(PopularJob, limits.CARDS_IN_TABLE)  # all of them
    singles: list[JobCard] = array(JobCard, limits.CARDS_IN_TABLE)  # highest reward first
    events: list[EventCard] = array(EventCard, limits.CARDS_IN_TABLE)
    texts: list[Text] = array(Text, limits.CARDS_IN_TABLE)
    counters: list[Counter] = array(Counter, limits.COUNTERS)
    source_identity: Longs = array(np.int64, EFFECT_SOURCES)
    nodes: list[Node] = array(Node, NODES)
