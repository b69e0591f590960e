"""The state of a game. A `View` is all that a player can see; only a `Game` holds the rest."""

from enum import IntEnum, auto

import numpy as np

from cards import limits
from cards.effects.terms import Deck, Figure, Trait
from simulator.akb.box import PEOPLE, SOURCES, Box
from simulator.chance import Source
from simulator.jit import array, record
from simulator.jit.records import Bytes, Floats, IntGrid, Ints, Longs
from simulator.journal import Journal
from simulator.places import PLACES

HAND = 2 * limits.EVENTS_PER_TURN
SUMMED_TRAITS = int(Trait.POPULARITY) + 1
LISTED_PEOPLE = 1 << 16
WEIGHTS = 64
LINKS = 40
PASS = -1


class Pile(IntEnum):
    """Where a card is, as far as a player knows."""

    WAITING = 0
    UNSEEN = auto()  # in its deck, or dealt face down
    IN_HAND = auto()
    IN_PLAY = auto()
    KEPT = auto()
    DISCARDS = auto()
    GONE = auto()
    TO_DEAL = auto()  # for a moment, while a game is imagined


class Settling(IntEnum):
    NOTHING = 0
    JOB = auto()
    SINGLE = auto()


class Topic(IntEnum):
    """What a player can be asked, and how she answers."""

    EVENT_ORDER = 0  # all the options, in `Mind.order`
    SINGLE = auto()  # places in `Mind.order`; the answer is how many
    PLACEMENT = auto()  # in a draft: an offer times PLACES, plus a place; or PASS
    TEAM = auto()  # a set of places
    # From here on, the answer is the number of one option.
    NEXT_JOB = auto()  # options are offers
    KEEP_JOB = auto()
    SPOTLIGHT = auto()  # options are people
    PROMOTION = auto()
    KEEP_PERSON = auto()
    PERSON = auto()  # NOBODY as an option stops choosing
    OPTION = auto()  # options are an effect's nodes


@record
class Agency:
    """One player's group. People stand in places, in order of joining, with no gaps."""

    traits: IntGrid = array(np.int32, SUMMED_TRAITS, PLACES)
    fatigue: Ints = array(np.int32, PLACES)
    assignments: Ints = array(np.int32, PLACES)
    injuries: Ints = array(np.int32, PLACES)
    injured_until: Ints = array(np.int32, PLACES)
    benched_until: Ints = array(np.int32, PLACES)
    joined: Ints = array(np.int32, PLACES)
    person: Ints = array(np.int32, PLACES)
    size: int
    influence: int
    peak_influence: int
    vacancies: int
    at_tokyo: bool  # whether she has ever been at that level at a clean-up
    at_national: bool
    # Sets of places.
    members: int
    trainees: int
    guests: int
    injured: int
    benched: int
    must_sing: int
    team: int


@record
class Career:
    place: int = array(np.int32)  # NOBODY if she is not in play
    recorded_popularity: int = array(np.int32)
    upgraded: bool
    graduated: bool


@record
class Offer:
    """A job that has been drawn, or this turn's single, as effects have left it."""

    figures: Ints = array(np.int32, len(Figure))
    card: int = array(np.int32)
    copy: int = array(np.int32)
    kept: bool
    # In a draft.
    claimant: int  # a seat, or NOBODY
    team: int  # the claimant's, as a set of her places


@record
class LastingRule:
    """A trigger in force, with what its words referred to when it was made."""

    moment: int  # ENDED once it is over
    subject: int
    body: int
    first_turn: int
    last_turn: int
    uses_allowed: int
    uses: int
    period: int
    bearer: int  # the member whose skill it is, or NOBODY
    kept_copy: int  # the event card held for it, or NO_CARD
    paused: bool
    sways: int
    source: int
    owner: int
    remembered: int
    picked_count: int
    picked: Ints = array(np.int32, PLACES)


@record
class Question:
    topic: int
    number: int  # earlier questions in this turn
    step: int  # the step of an effect that asks, if any
    count: int
    options: Ints = array(np.int32, limits.CARDS_IN_TABLE + 1)


@record
class Piles:
    of: Bytes = array(np.int8, limits.CARDS_IN_DECK)  # by copy


@record
class View:
    agency: Agency
    turn: int
    seat: int
    players: int
    tokyo_entered: bool  # that level's cards
    national_entered: bool
    single: int  # the card in force
    event: int  # the copy that is resolving, or NO_CARD
    moment: int  # of the trigger that is running
    open_offers: int  # jobs drawn that wait their turn
    events_left: int  # to resolve in this turn
    unresolved: int  # a set of positions in the hand
    opening_plan: bool  # whether the plan being asked for is the turn's own, not an effect's
    plan_step: int
    plan: Ints = array(np.int32, HAND)
    hand: Ints = array(np.int32, HAND)  # event cards as drawn; NO_CARD if face down
    armed: int  # a set of the moments that have lasting rules
    sways: int  # of all the rules that count teams; see effects/sways.py
    lasting_count: int
    graduate_count: int
    # With two players.
    drafted: int  # how many of the offers lie in the middle
    rival_has_passed: bool
    rival_unresolved: int
    rival_hand: Ints = array(np.int32, HAND)  # never her plan
    rival: Agency
    question: Question
    offers: list[Offer] = array(Offer, limits.CARDS_DRAWN_AT_ONCE)
    waiting: Ints = array(np.int32, limits.CARDS_DRAWN_AT_ONCE)  # the open offers, as drawn
    careers: list[Career] = array(Career, PEOPLE)
    graduates: Ints = array(np.int32, limits.CARDS_IN_TABLE)
    piles: list[Piles] = array(Piles, len(Deck))
    lasting: list[LastingRule] = array(LastingRule, limits.LASTING_RULES)
    box: Box


@record
class Desk:
    """Room to work an effect out in. The rules have one, and each player has her own."""

    counted: IntGrid = array(np.int32, SUMMED_TRAITS, PLACES)  # traits as skills change them
    team_counted: int
    wild: int  # the places whose looks are wild by a skill
    # The job or single in question. A player may turn her own desk to any open one.
    settling: int = array(np.int32)  # narrow, or copying both at once would stall
    offer: int
    # What the words of the running effect refer to.
    source: int
    owner: int
    picked_start: int
    picked_stop: int
    remembered: int
    # Without dice, a roll is its average and ties go to the first.
    has_dice: bool
    dice_key: int
    turns_played: int  # in all games; it tells when a count of rolls is stale
    rolls: Ints = array(np.int32, SOURCES)  # by source
    rolled_on: Longs = array(np.int64, SOURCES)
    # Groups of people are stacked here while they are needed.
    top: int
    ranks: Longs = array(np.int64, PEOPLE)
    selected: Bytes = array(np.int8, PEOPLE)
    people: Ints = array(np.int32, LISTED_PEOPLE)


@record
class Surrogate:
    """Room to weigh a job's needs into one."""

    traits: IntGrid = array(np.int32, SUMMED_TRAITS, PLACES)
    scores: Ints = array(np.int32, PLACES)
    gaps: Longs = array(np.int64, SUMMED_TRAITS)
    weights: Longs = array(np.int64, SUMMED_TRAITS)
    surpluses: Longs = array(np.int64, SUMMED_TRAITS)


@record
class Search:
    """Room for a player to search for a team in."""

    hoped: IntGrid = array(np.int32, SUMMED_TRAITS, PLACES)  # the most that skills could make them
    closing: IntGrid = array(np.int32, PLACES + 1, PLACES)  # by size of team: what each would add
    prices: Ints = array(np.int32, PLACES)  # of sending each person
    has_hopes: bool  # whether any skill could count
    steps_taken: int
    steps_left: int
    team: int  # the cheapest so far
    price: int
    cut_short: int  # searches of this game that ran out of steps
    surrogate: Surrogate


@record
class Mind:
    """A player's own memory. The rules read only `order`."""

    order: Ints = array(np.int32, PLACES)
    keenness: Ints = array(np.int32, PLACES)  # to send each person
    ranks: Longs = array(np.int64, PLACES)  # room for sorting
    line: Ints = array(np.int32, PLACES)
    patience: int  # steps that she will still think through
    chance: int  # her own key for this turn
    mood: int  # what she has resolved for this turn; 0 as it starts
    intended: Longs = array(np.int64, limits.CARDS_DRAWN_AT_ONCE)  # by offer; 0 as a draft starts
    team_answerer: int  # the address of her own code for teams
    rules_address: int  # of the code that plays a game on, for games that she imagines
    links: Longs = array(np.int64, LINKS)  # the addresses of more code and memory of her own
    weights: Floats = array(np.float64, WEIGHTS)
    demand: Floats = array(np.float64, PLACES + 1)  # for popularity, by standing
    search: Search
    desk: Desk


@record
class DeckOrder:
    shuffled_on: int
    shuffles: int  # in that turn
    ranked: bool
    top: int  # a rank; all below it have been drawn
    ranks: Longs = array(np.int64, limits.CARDS_IN_DECK)  # by copy; the lowest is on top


@record
class Middle:
    """The jobs that wait for a draft."""

    gathering: bool  # whether it is put off until the turn's events are over
    opener: int  # the seat that drew the first of them
    count: int
    offers: list[Offer] = array(Offer, limits.CARDS_DRAWN_AT_ONCE)


@record
class Game:
    """The game as one seat holds it. Two players have one each: see seats.py."""

    public: View
    rival_address: int
    is_acting: bool
    holds_verdict: bool  # while both singles are settled
    clock: int  # rises with each turn and each change of seat
    number: int
    won: bool
    keys: Longs = array(np.int64, len(Source))
    hand_copies: Ints = array(np.int32, HAND)
    hand_luck: Longs = array(np.int64, HAND)
    answerers: Longs = array(np.int64, len(Topic))  # the strategy's addresses
    answer: int
    watcher: int  # the address of code that is shown each job and its team, or 0
    # While effects run.
    steps: int
    actions: int
    cancelled: bool
    injury_roll: int
    depth: int
    chain: Ints = array(np.int32, limits.TRIGGER_DEPTH + 1)  # the source at each depth
    influence_by_turn: Ints = array(np.int32, limits.TURNS + 1)
    orders: list[DeckOrder] = array(DeckOrder, len(Deck))
    desk: Desk
    mind: Mind
    watchers_mind: Mind
    first_drawn: IntGrid = array(np.int32, len(Deck), limits.CARDS_IN_DECK)  # the clock, by copy
    middle: Middle  # the first seat's is used
    journal: Journal
