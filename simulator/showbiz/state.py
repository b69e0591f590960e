"""A game in progress: what all can see, what one player can, and what nobody can."""

from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from cards import limits
from simulator.chance import Source
from simulator.jit import array, record
from simulator.jit.records import Bytes, Floats, IntGrid, Ints, Longs
from simulator.journal import Journal
from simulator.showbiz.box import ROWS, SEATS, SLOT_KINDS, STATS, Box
from simulator.showbiz.entries import Entry

TO_JOIN = STATS  # what an invitation asks for, where a raise asks for a stat
OPTIONS = 1 + SEATS * limits.CARDS_IN_DECK  # every event on every star
WEIGHTS = LINKS = 32


class Topic(IntEnum):
    WEAR = 0
    PUT_UNDER = auto()
    TASK = auto()
    OFFER = auto()
    INVITATION = auto()
    BOOST = auto()
    EVENT = auto()
    CALL_OFF = auto()
    DISCARD = auto()


@record
class Pile:
    size: int
    cards: NDArray[np.int16] = array(np.int16, limits.CARDS_IN_DECK)


@record
class Option:
    """One possible answer. A field that does not apply is -1."""

    card: int = array(np.int32)
    replaced: int = array(np.int32)  # the worn card that would make room
    star: int = array(np.int32)  # who would be asked, or be the target
    share: int = array(np.int16)
    asked_for: int = array(np.int16)  # a stat, or TO_JOIN


@record
class Star:
    points: int
    score: int
    films: int
    songs: int
    hand_size: int
    share: int  # while she is a helper
    base: Ints = array(np.int32, STATS)
    change: Ints = array(np.int32, STATS)  # by this turn's news
    filled: Ints = array(np.int32, SLOT_KINDS)
    # The highest share refused in this step of offers, for each stat and to join; or -1.
    refused: Ints = array(np.int32, STATS + 1)
    worn: Pile


@record
class History:
    """What one star has done to the attempts of another, as all at the table remember it."""

    helped: int  # shows done
    sabotaged: int  # cards played
    snubs: int  # turns in which she refused to join, since she last accepted
    last_snub: int  # the round


@record
class Stage:
    """All that an effect can change. It is small, so that a strategy can try a card on a copy."""

    task: int
    team: int  # a bit for each seat, like the next two
    benched: int
    untitled: int
    holders: Longs = array(np.int64, limits.TASK_TITLES)  # who wears each title that the task asks
    needs: Ints = array(np.int32, STATS)
    stats: IntGrid = array(np.int32, SEATS, STATS)
    # Of the effect being resolved.
    player: int
    target: int
    dice: int
    rolls: int
    last_roll: int
    owed_points: Ints = array(np.int32, SEATS)
    owed_cards: Ints = array(np.int32, SEATS)
    owed_discards: Ints = array(np.int32, SEATS)


@record
class View:
    """All that is public."""

    players: int
    turn: int
    round: int
    active: int
    pool: int
    spare: int  # the task's cards that no helper is promised
    events_in_step: int  # played since the last offers
    offer: Option  # the one being answered
    stage: Stage
    stars: list[Star] = array(Star, SEATS)
    history: NDArray[np.void] = array(History, SEATS, SEATS)  # by active player, then other star
    display: Pile
    played: Pile
    discards: Pile
    box: Box


@record
class Mind:
    """What one player alone knows, and her strategy's working space."""

    seat: int
    topic: int
    key: int  # of this question, for a random answer
    count: int  # of options
    answerers: Longs = array(np.int64, len(Topic))
    weights: Floats = array(np.float64, WEIGHTS)
    links: Longs = array(np.int64, LINKS)
    sketch: Stage
    standings: Floats = array(np.float64, SEATS)
    hand: Pile
    options: list[Option] = array(Option, OPTIONS)


@record
class Game:
    number: int
    asked: int  # the seat, for the message if her answer stops the game
    keys: Longs = array(np.int64, len(Source))
    # Counts that chance is keyed by.
    cards_drawn: Longs = array(np.int64, SEATS)
    questions: Longs = array(np.int64, SEATS)  # in this turn, like the next two
    cards_turned: int
    effects_resolved: int
    before: Stage  # the last effect
    news_returned: bool
    had_qualified: bool  # just before some event of this attempt
    # For the outcome.
    leader: int
    teams: Longs = array(np.int64, SEATS + 1)  # shows done, by size
    tally: IntGrid = array(np.int32, SEATS, len(Entry))
    scores: IntGrid = array(np.int32, limits.TURNS + 1, SEATS)  # as each round ends
    sightings: Bytes = array(np.int8, ROWS)  # by row, like the next
    receivers: Bytes = array(np.int8, ROWS)
    star_deck: Pile
    shuffled: Pile  # the opportunity deck, above the tasks put under
    under: Pile
    old_news: Pile
    kept: Pile  # the tasks completed
    minds: list[Mind] = array(Mind, SEATS)
    public: View
    journal: Journal
