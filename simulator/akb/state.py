"""The state of a game. A `View` is all that a player can see; only a `Game` holds the rest."""

from enum import IntEnum, auto

import numpy as np

from cards import limits
from cards.akb.effects.terms import Deck, Trait
from simulator.akb.box import PEOPLE, Box
from simulator.chance import RandomSource
from simulator.jit import array, octets, record
from simulator.jit.lanes import WIDTH
from simulator.jit.records import ByteGrid, Bytes, Floats, IntGrid, Ints, Longs
from simulator.journal import Journal
from simulator.places import PLACES

HAND = limits.EVENTS_IN_HAND
SUMMED_TRAITS = int(Trait.POPULARITY) + 1
LISTED_PEOPLE = 1 << 16
WEIGHTS = 64
LINKS = 48
PASS = -1
STOP = -2  # among cards to choose from: take no more


class Pile(IntEnum):
    """Where a card is, as far as a player knows."""

    WAITING = 0
    UNSEEN = auto()  # in its deck, or dealt face down
    IN_HAND = auto()
    IN_PLAY = auto()
    KEPT = auto()
    DISCARDS = auto()
    GONE = auto()
    TO_DEAL = auto()  # used only while a game is determinized


class Settling(IntEnum):
    NOTHING = 0
    JOB = auto()
    SINGLE = auto()


class Pending(IntEnum):
    """What a copy of a game is to do first, when a strategy tries a move out on it."""

    NOTHING = 0
    STEPS = auto()  # `Game.pending_move` is the first step of an effect
    JOB = auto()  # it is the team for the job in the scratch
    SINGLE = auto()  # it is how many singers `AgentState.order` names


class Decision(IntEnum):
    """What a player can be asked. The comments give the form of the answer."""

    EVENT_ORDER = 0  # all the options, in `AgentState.order`
    SINGLE = auto()  # places in `AgentState.order`; the answer is how many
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
    CARD = auto()  # options are copies in one deck; NO_CARD if face down; or STOP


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
    at_tokyo: bool  # whether the group has ever been at that level at a clean-up
    at_national: bool
    # Sets of places.
    members: int
    trainees: int
    guests: int
    injured: int
    benched: int
    must_sing: int
    team: int
    away: int  # set aside: they keep their places, but are neither members nor trainees
    sitting_out: int  # of the job or single being settled, like the next
    let_in: int


@record
class Faces:
    """What follows from the card in each of the agency's places, laid out for vectors."""

    era: Ints = array(np.int32, PLACES)
    rarity: Ints = array(np.int32, PLACES)
    salt: Longs = array(np.int64, PLACES)  # of her identity, for breaking ties


@record
class Career:
    """What is known of one person, whether or not she is in play."""

    place: int = array(np.int32)  # NOBODY if she is not in play
    recorded_popularity: int = array(np.int32)
    upgraded: bool
    graduated: bool


@record
class Offer:
    """A job that has been drawn, or this turn's single, as effects have left it."""

    figures: Ints = array(np.int32, WIDTH)  # by `Figure`
    card: int = array(np.int32)
    copy: int = array(np.int32)
    kept: bool
    # In a draft.
    claimant: int  # a seat, or NOBODY
    team: int  # the people placed on it, as a set of the claimant's places


@record
class LastingRule:
    """A trigger in force, with the scope in which it was made."""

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
    ends: int = array(np.int32)  # for an `until`: how many rules before this one it ends
    affected_traits: int
    source: int
    owner: int
    remembered: int
    picked_count: int
    picked: Ints = array(np.int32, PLACES)


@record
class Question:
    decision: int
    number: int  # how many questions came before it in this turn
    step: int  # the step of an effect that asks, if any
    taken: int  # how many people or cards that step has asked for already
    count: int
    options: Ints = array(np.int32, limits.CARDS_IN_DECK + 1)


@record
class Piles:
    of: Bytes = array(np.int8, limits.CARDS_IN_DECK)  # by copy


@record
class Stack:
    """The cards that have a fixed place in a deck, from the top down. See stacks.py."""

    count: int
    on_top: int  # the rest are at the bottom
    copies: Ints = array(np.int32, limits.CARDS_IN_DECK)


@record
class View:
    agency: Agency
    faces: Faces
    turn: int
    seat: int
    players: int
    tokyo_entered: bool  # whether that level's cards have entered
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
    active_moments: int  # a set of the moments that have lasting rules
    affected_traits: int  # by the rules that count teams; see card_features.py
    lasting_count: int
    graduate_count: int
    new_levels: int  # the moments of the levels that this clean-up has found reached
    change: int  # the size of the gain or loss that is about to happen
    cause: int  # of that
    # With two players.
    drafted: int  # how many of the offers lie in the middle
    rival_has_passed: bool
    rival_unresolved: int
    rival_hand: Ints = array(np.int32, HAND)  # in the order drawn, so that it never shows the plan
    rival: Agency
    question: Question
    offers: list[Offer] = array(Offer, limits.CARDS_DRAWN_AT_ONCE)
    waiting: Ints = array(np.int32, limits.CARDS_DRAWN_AT_ONCE)  # the open offers, as drawn
    careers: list[Career] = array(Career, PEOPLE)
    graduates: Ints = array(np.int32, limits.CARDS_IN_TABLE)
    piles: list[Piles] = array(Piles, len(Deck))
    lasting: list[LastingRule] = array(LastingRule, limits.LASTING_RULES)
    counted: Ints = array(np.int32, SUMMED_TRAITS)  # the sums of those last assigned by an effect
    stacks: list[Stack] = array(Stack, len(Deck))  # NO_CARD for a card that the player has not seen
    counts: Ints = array(np.int32, (PEOPLE + 1) * limits.COUNTERS)  # see counters.py
    box: Box


@record
class Scratch:
    """Working space for evaluating an effect. The rules have one, and so does each agent."""

    counted: IntGrid = array(np.int32, SUMMED_TRAITS, PLACES)  # traits as skills change them
    team_counted: int
    unmet: bool  # whether that team fails a requirement
    wild: int  # the places whose looks are wild by a skill
    # The job or single in question. An agent may point its own scratch at any open one.
    settling: int = array(np.int32)  # 32 bits, or copying it with `offer` would stall
    offer: int
    # The running effect's scope: see effects/scopes.py.
    source: int
    owner: int
    picked_start: int
    picked_stop: int
    remembered: int
    # Without dice, a roll is its average and ties go to the first.
    has_dice: bool
    dice_key: int
    rolls: IntGrid = array(np.int32, 3, limits.CARDS_IN_TABLE)  # this turn, by kind of source
    # Groups of people are stacked here while they are needed.
    top: int
    standing: Ints = array(np.int32, PLACES)  # by place, for `top` and `bottom`
    ranks: Longs = array(np.int64, PEOPLE)
    selected: Bytes = array(np.int8, PEOPLE)
    people: Ints = array(np.int32, LISTED_PEOPLE)
    gathered: Ints = array(np.int32, PLACES)  # by place, for a trait that is kept by person


@record
class Surrogate:
    """Working space for the surrogate bound, which weights a job's needs into one."""

    traits: IntGrid = array(np.int32, SUMMED_TRAITS, PLACES)
    scores: Ints = array(np.int32, PLACES)
    gaps: Longs = array(np.int64, SUMMED_TRAITS)
    weights: Longs = array(np.int64, SUMMED_TRAITS)
    is_fresh: bool  # whether a new search has begun, and the weights are yet to be reset
    surpluses: Longs = array(np.int64, SUMMED_TRAITS)


@record
class SearchNode:
    """A team that the search is adding to."""

    closing: Ints = array(np.int32, PLACES)  # how much of the shortfall each person would close
    uncapped: Ints = array(np.int32, PLACES)  # the same, where it may be too large to multiply
    gaps: Ints = array(np.int32, 8 * WIDTH)
    shortfall: int
    price: int
    slots: int  # that are free


@record
class Subsets:
    """Working space for the subset bound. Each row has a number for each subset of six people."""

    sums: ByteGrid = array(np.int8, 8, octets.WIDTH)
    prices: Ints = array(np.int32, octets.WIDTH)


@record
class Search:
    """Working space for an agent's search for a team."""

    # By trait and place: the most that skills could make it.
    upper_bounds: IntGrid = array(np.int32, SUMMED_TRAITS, PLACES)
    nodes: list[SearchNode] = array(SearchNode, PLACES + 2)  # by size of team
    prices: Ints = array(np.int32, PLACES)  # of sending each person
    has_skills: bool  # whether any skill could count
    steps_taken: int
    steps_left: int
    team: int  # the cheapest so far
    price: int
    floor: int  # no team costs less
    cut_short: int  # searches of this game that ran out of steps
    surrogate: Surrogate
    subsets: Subsets


@record
class Planning:
    """Working space for ordering events. Each array is by option."""

    urgency: Ints = array(np.int32, HAND)  # the highest comes first in its turn
    leaning: Ints = array(np.int32, HAND)  # above 0 for this turn, and below it for the next
    pulls: Ints = array(np.int32, HAND)
    keys: Longs = array(np.int64, HAND)
    sorted: Ints = array(np.int32, HAND)


@record
class AgentState:
    """A strategy's parameters and working memory. The rules read only `order`."""

    order: Ints = array(np.int32, PLACES)
    preference: Ints = array(np.int32, PLACES)  # for sending each person; higher is sooner
    ranks: Longs = array(np.int64, PLACES)  # room for sorting
    spotlight_worth: Ints = array(np.int32, PLACES)  # by place
    price_scale: float  # for the question in hand
    usual_strength: float  # a member's attribute total, as a yardstick; set with `price_scale`
    point_price: float  # of one attribute point; likewise
    lookahead_left: int  # effect steps that it may still evaluate
    key: int  # its own random key for this turn
    variant: int  # how the planner chose to play this turn; 0 as a turn starts
    # By offer: the team that it means to place. 0 as a draft starts.
    planned_teams: Longs = array(np.int64, limits.CARDS_DRAWN_AT_ONCE)
    team_policy: int  # the address of its policy for TEAM
    rules_address: int  # of the compiled rules, for rollouts
    links: Longs = array(np.int64, LINKS)  # the addresses of its other code and memory
    weights: Floats = array(np.float64, WEIGHTS)
    demand: Floats = array(np.float64, PLACES + 1)  # for popularity, by rank in the group
    star_sums: Longs = array(np.int64, 8)  # the most popularity that a team of each size brings
    knows_demand: bool  # false as a turn starts
    weighed: Ints = array(np.int32, PLACES)  # the popularity that it was worked out for
    weighed_places: int
    taken: Ints = array(np.int32, PLACES)  # the options that it has taken for the step that asks
    told: int  # in a trial: how many of those it must take again
    turns_tried: int  # in this game's trials
    planning: Planning
    search: Search
    scratch: Scratch


@record
class DeckOrder:
    shuffled_on: int
    shuffles: int  # in that turn
    ranked: bool
    has_new_ranks: bool  # that the other seat has yet to be given
    key: int  # that the ranks were made with
    top: int  # a rank; all below it have been drawn
    ranks: Ints = array(np.int32, limits.CARDS_IN_DECK)  # by copy; the lowest is on top


@record
class Middle:
    """The jobs that wait for a draft."""

    deferred: bool  # whether it is put off until the turn's events are over
    opener: int  # the seat that drew the first of them
    count: int
    offers: list[Offer] = array(Offer, limits.CARDS_DRAWN_AT_ONCE)


@record
class Moving:
    """Working space for moving cards."""

    count: int
    copies: Ints = array(np.int32, limits.CARDS_IN_DECK)  # those in question
    seen_by: Bytes = array(np.int8, limits.CARDS_IN_DECK)  # by copy: a set of seats
    is_loose: Bytes = array(np.int8, limits.CARDS_IN_DECK)  # by copy


@record
class Game:
    """The game as one seat holds it. Two players have one each: see two_players.py."""

    public: View
    rival_address: int
    is_acting: bool
    defers_win_check: bool  # while both singles are settled
    clock: int  # rises with each turn and each change of seat
    number: int
    won: bool
    is_between_turns: bool
    pending: int
    pending_move: int
    is_steady: bool  # see `extras.is_steady`
    keys: Longs = array(np.int64, len(RandomSource))
    hand_copies: Ints = array(np.int32, HAND)
    hand_keys: Longs = array(np.int64, HAND)
    policies: Longs = array(np.int64, len(Decision))  # the address for each decision
    watcher: int  # the address of code that is shown each job and its team, or 0
    # While effects run.
    steps: int
    actions: int
    cancelled: bool
    replaced: bool  # whether the job just cancelled is to be drawn again
    injury_roll: int
    depth: int
    chain: Ints = array(np.int32, limits.TRIGGER_DEPTH + 1)  # the source at each depth
    influence_by_turn: Ints = array(np.int32, limits.TURNS)  # from turn 1
    orders: list[DeckOrder] = array(DeckOrder, len(Deck))
    scratch: Scratch
    agent: AgentState
    watcher_agent: AgentState
    first_drawn: IntGrid = array(np.int32, len(Deck), limits.CARDS_IN_DECK)  # the clock, by copy
    middle: Middle  # the first seat's is used
    journal: Journal
    # Only if the pack moves cards.
    rival_copies: Ints = array(np.int32, HAND)  # the other seat's `hand_copies`
    stacks: list[Stack] = array(Stack, len(Deck))
    seen_by: ByteGrid = array(np.int8, len(Deck), limits.CARDS_IN_DECK)  # by place in a stack
    moving: Moving
