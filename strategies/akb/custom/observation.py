"""What a user's function is shown, and where it leaves its answer. All of it is a copy."""

from cards import limits
from cards.akb.effects.terms import Deck, Figure, Trait
from simulator.akb import calendar, draft, roster, single
from simulator.akb.box import NO_CARD, NO_LIMIT, NO_NODE, NOBODY
from simulator.akb.state import HAND, AgentState, Decision, Settling, View
from simulator.chance import fold
from simulator.jit import array, inlined, kernel, record
from simulator.jit.bits import includes, pop_first, size_of
from simulator.places import PLACES
from strategies.akb import effect_values
from strategies.custom.interface import NumberList, luck_of


@record
class PersonRow:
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
class RivalRow:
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
class JobRow:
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
class PlacementRow:
    job: int
    person: int
    seat: int


@record
class EventRow:
    number: int
    card: int  # -1 if it is face down
    jobs: float  # about how many it brings; 0 if it is face down


@record
class OptionRow:
    number: int  # its position in the effect as printed
    worth: float  # as the base judges it


@record
class ObservationBuffer:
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
    job: JobRow
    people: list[PersonRow] = array(PersonRow, PLACES)
    candidates: list[PersonRow] = array(PersonRow, limits.CARDS_IN_TABLE)
    jobs: list[JobRow] = array(JobRow, limits.CARDS_DRAWN_AT_ONCE)
    events: list[EventRow] = array(EventRow, HAND)
    options: list[OptionRow] = array(OptionRow, limits.OPTIONS)
    # With two players.
    seat: int  # from 1
    players: int
    opponent_influence: int
    opponent_passed: bool
    rival_count: int
    rival_event_count: int
    placement_count: int
    opening_count: int
    rivals: list[RivalRow] = array(RivalRow, PLACES)
    rival_events: list[EventRow] = array(EventRow, HAND)
    placements: list[PlacementRow] = array(PlacementRow, limits.CARDS_DRAWN_AT_ONCE * PLACES)
    openings: list[PlacementRow] = array(PlacementRow, limits.CARDS_DRAWN_AT_ONCE * PLACES)
    base_placement: int
    answer: NumberList
    # For the questions that the function may ask back.
    query: NumberList
    queried_job: int  # one of `jobs`, or -1 for `job`
    address: int  # of this buffer
    view_address: int
    agent_address: int
    queries_address: int


# Filling the buffer


@kernel
def fill_buffer(view: View, agent: AgentState, buffer: ObservationBuffer) -> None:
    agency, rules = view.agency, view.box.rules
    buffer.turn, buffer.last_turn = view.turn, rules.turns
    buffer.influence, buffer.target = agency.influence, rules.target
    buffer.election, buffer.has_job = (
        calendar.is_election(view),
        agent.scratch.settling != Settling.NOTHING,
    )
    key = fold(agent.key, view.question.number)
    # One placement may ask for several teams.
    if view.drafted and view.question.decision == Decision.TEAM:
        key = fold(key, agent.scratch.offer)
    buffer.luck = luck_of(key)
    buffer.people_count, available = agency.size, roster.available(view)
    for place in range(agency.size):
        write_person(view, buffer.people[place], place, available)
        buffer.people[place].number = place
    write_jobs(view, agent, buffer)
    write_events(view, buffer)
    write_candidates(view, agent, buffer, available)
    write_options(view, agent, buffer)


@inlined
def write_person(view: View, to: PersonRow, place: int, available: int) -> None:
    agency, person = view.agency, view.agency.person[place]
    to.card, to.upgraded = view.box.people[person].identity, view.careers[person].upgraded
    to.sing, to.dance = agency.traits[Trait.SING, place], agency.traits[Trait.DANCE, place]
    to.act, to.variety = agency.traits[Trait.ACT, place], agency.traits[Trait.VARIETY, place]
    to.looks = agency.traits[Trait.LOOKS, place]
    to.popularity = agency.traits[Trait.POPULARITY, place]
    to.fatigue, to.assignments = agency.fatigue[place], agency.assignments[place]
    to.injuries, to.worth = agency.injuries[place], 0.0
    to.member, to.available = includes(agency.members, place), includes(available, place)


@kernel
def write_outsider(view: View, to: PersonRow, person: int) -> None:
    """Write someone who has left, or has yet to join."""
    to.card, to.upgraded = view.box.people[person].identity, view.careers[person].upgraded
    to.sing = roster.printed(view, person, Trait.SING)
    to.dance = roster.printed(view, person, Trait.DANCE)
    to.act = roster.printed(view, person, Trait.ACT)
    to.variety = roster.printed(view, person, Trait.VARIETY)
    to.looks = roster.printed(view, person, Trait.LOOKS)
    to.popularity, to.worth = view.careers[person].recorded_popularity, 0.0
    to.fatigue = to.assignments = to.injuries = 0
    to.member = to.available = False


@kernel
def write_jobs(view: View, agent: AgentState, buffer: ObservationBuffer) -> None:
    buffer.job_count = view.open_offers
    for number in range(view.open_offers):
        write_job(view, buffer.jobs[number], view.waiting[number], Settling.JOB)
        buffer.jobs[number].number = number
    write_job(view, buffer.job, agent.scratch.offer, agent.scratch.settling)


@kernel
def write_job(view: View, to: JobRow, offer: int, settling: int) -> None:
    """Write a job or single; or a blank, if nothing is being settled."""
    figures, card = view.offers[offer].figures, view.offers[offer].card
    shown = 0 if settling == Settling.NOTHING else 1
    to.number = -1
    to.card = job_identity(view, view.offers[offer].copy) if settling == Settling.JOB else NO_CARD
    to.spotlight = view.box.jobs[card].spotlight if settling == Settling.JOB else NOBODY
    to.sing, to.dance = shown * figures[Figure.SING], shown * figures[Figure.DANCE]
    to.act, to.variety = shown * figures[Figure.ACT], shown * figures[Figure.VARIETY]
    to.looks, to.popularity = shown * figures[Figure.LOOKS], shown * figures[Figure.POPULARITY]
    to.reward, to.penalty = shown * figures[Figure.REWARD], shown * figures[Figure.PENALTY]
    to.limit = figures[Figure.LIMIT] if shown and figures[Figure.LIMIT] != NO_LIMIT else PLACES
    to.claimant = to.placed = 0
    if view.drafted and settling == Settling.JOB and view.offers[offer].claimant != NOBODY:
        to.claimant, to.placed = view.offers[offer].claimant + 1, size_of(view.offers[offer].team)


@kernel
def job_identity(view: View, copy: int) -> int:
    """The identity of the card's first copy."""
    deck = view.box.decks[Deck.JOBS]
    while copy > 0 and deck.card[copy - 1] == deck.card[copy]:
        copy -= 1
    return deck.identity[copy]


@kernel
def write_events(view: View, buffer: ObservationBuffer) -> None:
    """Write the hand in the order planned; or as drawn, while that order is being asked for."""
    buffer.event_count = size_of(view.unresolved)
    buffer.events_now = min(view.events_left, buffer.event_count)
    for number in range(buffer.event_count):
        position = view.plan[view.plan_step + number]
        if view.question.decision == Decision.EVENT_ORDER:
            position = view.question.options[number]
        write_event(view, buffer.events[number], position, view.hand[position])


@kernel
def write_event(view: View, to: EventRow, position: int, card: int) -> None:
    to.number, to.card, to.jobs = position, NO_CARD, 0.0
    if card != NO_CARD:
        to.card, to.jobs = view.box.source_identity[card], view.box.events[card].tenths_of_jobs / 10


@kernel
def is_about_people(decision: int) -> bool:
    return Decision.SPOTLIGHT <= decision <= Decision.PERSON


@kernel
def write_candidates(
    view: View, agent: AgentState, buffer: ObservationBuffer, available: int
) -> None:
    question = view.question
    buffer.candidate_count, buffer.may_stop = 0, False
    singers = single.candidates(view) if question.decision == Decision.SINGLE else 0
    while singers:
        place, singers = pop_first(singers)
        buffer.candidates[buffer.candidate_count] = buffer.people[place]
        buffer.candidate_count += 1
    for number in range(question.count if is_about_people(question.decision) else 0):
        person, to = question.options[number], buffer.candidates[number]
        if person == NOBODY:
            buffer.may_stop = True
            break
        if view.careers[person].place == NOBODY:
            write_outsider(view, to, person)
        else:
            write_person(view, to, view.careers[person].place, available)
        to.number, buffer.candidate_count = number, number + 1
        if question.decision == Decision.PERSON:
            to.worth = effect_values.worth_of_naming(view, agent, person)
            to.worth -= effect_values.worth_of_naming(view, agent, NOBODY)


@kernel
def write_options(view: View, agent: AgentState, buffer: ObservationBuffer) -> None:
    question, nodes = view.question, view.box.nodes
    buffer.option_count = printed = 0
    option = nodes[question.step].body if question.decision == Decision.OPTION else NO_NODE
    while option != NO_NODE:
        if buffer.option_count < question.count and option == question.options[buffer.option_count]:
            to = buffer.options[buffer.option_count]
            to.number, to.worth = printed, effect_values.worth_of_option(view, agent, option)
            buffer.option_count += 1
        option, printed = nodes[option].next, printed + 1


# The opponent and the draft


@kernel
def write_duel(view: View, buffer: ObservationBuffer) -> None:
    """In a solo game, all of this is blank."""
    buffer.seat, buffer.players = view.seat + 1, view.players
    buffer.opponent_influence = buffer.rival_count = buffer.rival_event_count = 0
    buffer.placement_count = buffer.opening_count = 0
    is_drafting = view.drafted > 0 and view.open_offers > 0
    buffer.opponent_passed = is_drafting and view.rival_has_passed
    if view.players == 2:
        buffer.opponent_influence = view.rival.influence
        write_rivals(view, buffer)
        write_rival_events(view, buffer)
    for offer in range(view.drafted if is_drafting else 0):
        write_placements(view, buffer, offer)


@kernel
def write_rivals(view: View, buffer: ObservationBuffer) -> None:
    rival, traits = view.rival, view.rival.traits
    buffer.rival_count, available = rival.size, roster.available_in(view, rival)
    for place in range(rival.size):
        to = buffer.rivals[place]
        to.number, to.card = place, view.box.people[rival.person[place]].identity
        to.sing, to.dance = traits[Trait.SING, place], traits[Trait.DANCE, place]
        to.act, to.variety = traits[Trait.ACT, place], traits[Trait.VARIETY, place]
        to.looks, to.popularity = traits[Trait.LOOKS, place], traits[Trait.POPULARITY, place]
        to.fatigue, to.assignments = rival.fatigue[place], rival.assignments[place]
        to.injuries = rival.injuries[place]
        to.member, to.available = includes(rival.members, place), includes(available, place)


@kernel
def write_rival_events(view: View, buffer: ObservationBuffer) -> None:
    buffer.rival_event_count, rest = size_of(view.rival_unresolved), view.rival_unresolved
    for number in range(buffer.rival_event_count):
        position, rest = pop_first(rest)
        write_event(view, buffer.rival_events[number], position, view.rival_hand[position])


@kernel
def write_placements(view: View, buffer: ObservationBuffer, offer: int) -> None:
    placed = view.offers[offer].team
    while placed:
        place, placed = pop_first(placed)
        write_placement(
            buffer.placements[buffer.placement_count], offer, place, view.offers[offer].claimant
        )
        buffer.placement_count += 1
    free = draft.can_join(view, offer) if view.question.decision == Decision.PLACEMENT else 0
    while free:
        place, free = pop_first(free)
        write_placement(buffer.openings[buffer.opening_count], offer, place, view.seat)
        buffer.opening_count += 1


@kernel
def write_placement(to: PlacementRow, offer: int, place: int, seat: int) -> None:
    to.job, to.person, to.seat = offer, place, seat + 1
