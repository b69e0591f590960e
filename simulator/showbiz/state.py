"""A game in progress: what all can see, what one player can, and what nobody can."""

from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from cards import limits
from simulator.chance import RandomSource
from simulator.jit import array, record
from simulator.jit.records import Bytes, Floats, IntGrid, Ints, Longs
from simulator.journal import TALLIES, Journal
from simulator.showbiz.box import CARDS, ROWS, SEATS, SLOT_KINDS, STATS, Box

TO_JOIN = STATS  # what an invitation asks for, where a raise asks for a stat
OPTIONS = 2 + SEATS * limits.CARDS_IN_DECK  # a pass, every event on every star, and one spare
WEIGHTS = LINKS = 32
CANCELLED = -1  # in place of a moment's amount
POINTS = STATS  # a task's points follow its needs


class Decision(IntEnum):
    WEAR = 0
    PUT_UNDER = auto()
    TASK = auto()
    OFFER = auto()
    INVITATION = auto()
    BOOST = auto()
    EVENT = auto()
    CALL_OFF = auto()
    DISCARD = auto()
    # Only a card's text asks these.
    CHOICE = auto()
    PICK_CARD = auto()
    PICK_STAR = auto()
    REACTION = auto()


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
    share: int = array(np.int8)
    asked_for: int = array(np.int8)  # a stat, or TO_JOIN
    record: int = array(np.int16)  # which option of a choice, or which of `View.plays`


@record
class Star:
    points: int
    score: int
    films: int
    songs: int
    hand_size: int
    share: int  # of the task's cards, while the star is a helper
    base: Ints = array(np.int32, STATS)
    helped: int  # shows done
    plays: int  # events, in this turn
    barred: int  # a bit for each kind of task that she cannot choose in this turn
    extra_turns: int  # still to be taken
    change: Ints = array(np.int32, STATS)  # by this turn's effects
    # Below 0 where an effect has taken away what a standing modifier gives.
    least: Ints = array(np.int32, STATS)
    filled: Ints = array(np.int32, SLOT_KINDS)
    # The highest share refused in this step of offers, for each stat and to join; or -1.
    refused: Ints = array(np.int32, STATS + 1)
    worn: Pile


@record
class History:
    """What one star has done to the attempts of another. It is public."""

    helped: int  # shows done
    sabotaged: int  # cards played
    refusals: int  # turns in which the star refused to join, since last accepting
    last_refusal: int  # the round


@record
class Source:
    """Whose text is being resolved, and what its words stand for."""

    card: int = array(np.int32)
    player: int = array(np.int32)
    target: int = array(np.int32)
    picked: int = array(np.int32)  # a bit for each seat
    that: int = array(np.int32)
    revealed: int = array(np.int32)  # or NO_CARD


@record
class Happening:
    """The moment that triggers are answering."""

    moments: int  # a bit for each name that it goes by
    stars: int = array(np.int32)  # to whom it happens
    amount: int = array(np.int32)  # or CANCELLED
    # The event that is being played, if any.
    event: int = array(np.int32)
    player: int = array(np.int32)
    target: int = array(np.int32)


@record
class Rule:
    """A trigger that is in force."""

    serial: int  # later rules have higher ones
    trigger: int
    last_turn: int
    span: int
    used: int  # in this period
    is_printed: bool  # and not made by a step
    is_dormant: bool  # its card is out of play, and only its uses are remembered
    source: Source


@record
class Played:
    """What an event changed in this turn, so that it can be cancelled afterwards."""

    card: int
    target: int
    stands: bool  # it has resolved, and is not cancelled
    first_rule: int  # the serials of the rules that it made, up to but not including the next
    next_rule: int
    # Benched, untitled and marks: how they were, and the bits that it changed.
    was: Longs = array(np.int64, 3)
    flipped: Longs = array(np.int64, 3)
    needs: Ints = array(np.int32, STATS + 1)
    stats: IntGrid = array(np.int32, SEATS, STATS)


@record
class Stage:
    """All that an effect can change. It is small, so that a strategy can try a card on a copy."""

    task: int
    team: int  # a bit for each seat, like the next three
    benched: int
    untitled: int
    titled: int  # who wears one, lost or not
    marks: int  # see `teams.marked`
    holders: Ints = array(np.int32, limits.TASK_TITLES)  # who wears each title that the task asks
    needs: Ints = array(np.int32, STATS + 1)
    stats: IntGrid = array(np.int32, SEATS, STATS)
    # Of the effect being resolved.
    dice: int
    rolls: int = array(np.int32)
    last_roll: int = array(np.int32)
    branch: int = array(np.int32)  # in a trial, the option taken at any choice
    revealed_from: int = array(np.int32)  # whose hand it was in, or NOBODY; for a trial
    source: Source
    owed_points: Ints = array(np.int32, SEATS)
    owed_cards: Ints = array(np.int32, SEATS)
    owed_discards: Ints = array(np.int32, SEATS)
    now: Happening
    # What standing modifiers have added to the above, and the requirements that fail.
    standing_marks: int
    unmet: int
    need_bonus: Ints = array(np.int32, STATS + 1)
    bonus: IntGrid = array(np.int32, SEATS, STATS)
    room: NDArray[np.int8] = array(np.int8, SEATS, SLOT_KINDS)  # only in a pack with text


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
    is_judged: bool  # this turn's show
    tie_winners: int  # a bit for each seat
    rule_count: int
    play_count: int
    offer: Option  # the one being answered
    stage: Stage
    stars: list[Star] = array(Star, SEATS)
    history: NDArray[np.void] = array(History, SEATS, SEATS)  # by active player, then other star
    display: Pile
    played: Pile
    discards: Pile
    rules: list[Rule] = array(Rule, limits.LASTING_RULES)  # oldest first
    plays: list[Played] = array(Played, limits.LASTING_RULES)
    markers: IntGrid = array(np.int32, ROWS, SEATS)
    # What each of `Game.tucked` lies under, as `amounts.keeper_of` gives it.
    tucked_count: int
    keepers: Ints = array(np.int32, limits.CARDS_IN_DECK)
    box: Box


@record
class AgentState:
    """What one player alone knows, and its strategy's working space."""

    seat: int
    decision: int
    key: int  # of this question, for a random answer
    count: int  # of options
    policies: Longs = array(np.int64, len(Decision))
    weights: Floats = array(np.float64, WEIGHTS)
    links: Longs = array(np.int64, LINKS)
    step: int  # of a card's text, if that is what asks
    source: Source  # of a reaction that is being weighed
    trial: Stage
    payout: Stage  # a second trial, of what a show would pay
    projected_scores: Floats = array(np.float64, SEATS)
    hand: Pile
    options: list[Option] = array(Option, OPTIONS)


@record
class Frame:
    """An effect or a trigger that is running, and what it interrupted."""

    card: int
    unspent: int  # the position of its rule, until it acts; or -1
    dice: int
    rolls: int
    source: Source


@record
class Game:
    number: int
    asked: int  # the seat, for the message if its answer stops the game
    keys: Longs = array(np.int64, len(RandomSource))
    turn_keys: Longs = array(np.int64, SEATS)  # what each seat's questions are keyed from
    # Counts that chance is keyed by.
    cards_drawn: Longs = array(np.int64, SEATS)
    questions: Longs = array(np.int64, SEATS)  # in this turn, like the next two
    cards_turned: int
    effects_resolved: int
    steps: int  # of text that could run away
    before: Stage  # the stage that helpers compare with, to see if they are harmed
    told: Stage  # the stage as the journal last knew it
    depth: int
    limit: int  # the one that was exceeded
    rules_made: int
    cards_received: int
    just_worn: int
    frames: list[Frame] = array(Frame, limits.TRIGGER_DEPTH + 1)
    news_returned: bool
    is_overtime: bool  # the pool has run out, and the turns granted then are being played
    had_qualified: bool  # just before some event of this attempt
    # For the outcome.
    stalled: bool
    leader: int
    teams: Longs = array(np.int64, SEATS + 1)  # shows done, by size
    tally: IntGrid = array(np.int32, SEATS, TALLIES)
    scores: IntGrid = array(np.int32, limits.TURNS + 1, SEATS)  # as each round ends
    sightings: Bytes = array(np.int8, ROWS)  # by row, like the next
    receivers: Bytes = array(np.int8, ROWS)
    received: Ints = array(np.int32, CARDS)  # `cards_received` when each card last joined a hand
    star_deck: Pile  # the shuffled part, between the next two
    on_top: Pile  # the last is drawn first
    underneath: Pile  # the first is drawn first
    tucked: Pile  # face down, under other cards
    shuffled: Pile  # the opportunity deck, above the tasks put under
    under: Pile
    old_news: Pile
    completed: Pile  # tasks
    agents: list[AgentState] = array(AgentState, SEATS)
    public: View
    journal: Journal
