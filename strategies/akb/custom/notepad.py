"""What a user's function is shown, and where it leaves its answer. All of it is a copy."""

from cards import limits
from simulator.akb.state import HAND
from simulator.jit import array, record
from simulator.places import PLACES
from strategies.custom.answers import Numbers


@record
class Person:
    number: int
    card: int  # as `View.card` gives it
    sing: int
    dance: int
    act: int
    variety: int
    looks: int
    popularity: int
    fatigue: int
    assignments: int  # in this turn
    injuries: int
    member: bool
    available: bool
    upgraded: bool
    worth: float  # of naming her in `pick_person`, as the base judges it


@record
class Rival:
    """One of the opponent's people."""

    number: int
    card: int
    sing: int
    dance: int
    act: int
    variety: int
    looks: int
    popularity: int
    fatigue: int
    assignments: int
    injuries: int
    member: bool
    available: bool


@record
class Job:
    number: int
    card: int  # -1 for the single
    sing: int
    dance: int
    act: int
    variety: int
    looks: int
    popularity: int
    limit: int  # 64 if it has none
    spotlight: int  # 0 to 4 for sing to looks; -1 for none
    reward: int
    penalty: int
    claimant: int  # a seat, from 1; or 0
    placed: int  # how many people are on it


@record
class Placement:
    job: int
    person: int
    seat: int


@record
class Event:
    number: int
    card: int  # -1 if it is face down
    jobs: float  # about how many it brings; 0 if it is face down


@record
class Option:
    number: int  # its position in the effect as printed
    worth: float  # as the base judges it


@record
class Notepad:
    turn: int
    last_turn: int
    influence: int
    target: int
    election: bool
    events_now: int
    may_stop: bool
    has_job: bool
    luck: float
    people_count: int
    candidate_count: int
    job_count: int
    event_count: int
    option_count: int
    job: Job
    people: list[Person] = array(Person, PLACES)
    candidates: list[Person] = array(Person, limits.CARDS_IN_TABLE)
    jobs: list[Job] = array(Job, limits.CARDS_DRAWN_AT_ONCE)
    events: list[Event] = array(Event, HAND)
    options: list[Option] = array(Option, limits.OPTIONS)
    # With two players.
    seat: int  # from 1
    players: int
    opponent_influence: int
    opponent_passed: bool
    rival_count: int
    rival_event_count: int
    placement_count: int
    opening_count: int
    rivals: list[Rival] = array(Rival, PLACES)
    rival_events: list[Event] = array(Event, HAND)
    placements: list[Placement] = array(Placement, limits.CARDS_DRAWN_AT_ONCE * PLACES)
    openings: list[Placement] = array(Placement, limits.CARDS_DRAWN_AT_ONCE * PLACES)
    base_placement: int
    answer: Numbers
    # For the questions that the function may ask back.
    query: Numbers
    queried_job: int  # one of `jobs`, or -1 for `job`
    address: int  # of this notepad
    view_address: int
    mind_address: int
    service_address: int
