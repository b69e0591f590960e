"""Puts a question to a user's function, and converts its answer to the form that the rules take."""

from enum import IntEnum, auto

from simulator.akb import roster, teams
from simulator.akb.box import NOBODY
from simulator.akb.questions import call_policy
from simulator.akb.runtime_errors import AnswerRule, IllegalAnswer
from simulator.akb.single import candidates
from simulator.akb.state import PASS, AgentState, Decision, Settling, View
from simulator.jit import Program, kernel
from simulator.jit.bits import bit, includes, pop_first, size_of
from simulator.jit.control import (
    address_of,
    address_of_record,
    call_by_address,
    record_by_address,
)
from simulator.jit.programs import interpreted
from simulator.places import PLACES
from strategies.akb.agent_state import Link
from strategies.akb.custom.observation import (
    ObservationBuffer,
    fill_buffer,
    is_about_people,
    write_duel,
)
from strategies.custom.in_python import call_python
from strategies.custom.interface import LEFT_TO_BASE, NumberList

NO_OPTION = THE_JOB = -1


class Query(IntEnum):
    QUALIFIES = 0
    SUGGESTION = auto()


@record_by_address
def buffer_at(address: int) -> ObservationBuffer:
    return interpreted[address]


@record_by_address
def view_at(address: int) -> View:
    return interpreted[address]


@record_by_address
def agent_at(address: int) -> AgentState:
    return interpreted[address]


@call_by_address
def call_with_buffer(address: int, buffer: ObservationBuffer, request: int) -> int:
    return int(interpreted[address](buffer, request))


@kernel
def ask_user(view: View, agent: AgentState) -> int:
    buffer, decision = buffer_at(agent.links[Link.BUFFER]), view.question.decision
    if decision == Decision.PLACEMENT:
        # The base is asked first, since it may need the buffer to ask the user for a team.
        buffer.base_placement = call_policy(agent.links[Link.BASES + decision], view, agent)
        agent.scratch.settling = Settling.NOTHING
    buffer.address, buffer.queries_address = agent.links[Link.BUFFER], agent.links[Link.QUERIES]
    buffer.view_address, buffer.agent_address = address_of_view(view), address_of_agent(agent)
    fill_buffer(view, agent, buffer)
    write_duel(view, buffer)
    callback = agent.links[Link.CALLBACKS + decision]
    if callback < 0:
        call_python(-callback)
    else:
        call_with_buffer(callback, buffer, 0)
    if buffer.answer.count == LEFT_TO_BASE:
        return ask_base(view, agent)
    if decision == Decision.PLACEMENT:
        return placement_named(view, agent, buffer)
    if decision == Decision.TEAM:
        return team_of(buffer.answer)
    if decision > Decision.TEAM:
        return option_named(view, buffer, buffer.answer.numbers[0])
    return order_named(view, agent, buffer.answer)


@address_of_record
def address_of_view(view: View) -> int:
    return address_of(view)


@address_of_record
def address_of_agent(agent: AgentState) -> int:
    return address_of(agent)


@kernel
def ask_base(view: View, agent: AgentState) -> int:
    if view.question.decision == Decision.PLACEMENT:
        return buffer_at(agent.links[Link.BUFFER]).base_placement
    return call_policy(agent.links[Link.BASES + view.question.decision], view, agent)


@kernel
def placement_named(view: View, agent: AgentState, buffer: ObservationBuffer) -> int:
    if buffer.answer.count == 0:
        return PASS
    offer, place = buffer.answer.numbers[0], buffer.answer.numbers[1]
    if buffer.answer.count != 2 or not (0 <= offer < view.drafted and 0 <= place < PLACES):
        raise IllegalAnswer(AnswerRule.PLACEMENT_IS_OPEN)
    placement = offer * PLACES + place
    if view.offers[offer].claimant == NOBODY and placement != buffer.base_placement:
        agent.planned_teams[offer] = 0  # the base adds nobody to a claim that is not its own
    return placement


@kernel
def team_of(named: NumberList) -> int:
    team = 0
    for number in range(named.count):
        place = named.numbers[number]
        if not 0 <= place < PLACES or includes(team, place):
            raise IllegalAnswer(AnswerRule.TEAM_IS_AVAILABLE)
        team |= bit(place)
    return team


@kernel
def order_named(view: View, agent: AgentState, named: NumberList) -> int:
    """The rules read only as far as they need, so what they would not notice is refused here."""
    if view.question.decision == Decision.EVENT_ORDER and named.count != view.question.count:
        raise IllegalAnswer(AnswerRule.EVERY_EVENT_ONCE)
    allowed = (
        view.unresolved if view.question.decision == Decision.EVENT_ORDER else candidates(view)
    )
    for number in range(named.count):
        one = named.numbers[number]
        if not 0 <= one < PLACES or not includes(allowed, one):
            if view.question.decision == Decision.EVENT_ORDER:
                raise IllegalAnswer(AnswerRule.EVERY_EVENT_ONCE)
            raise IllegalAnswer(AnswerRule.SINGER_IS_AVAILABLE)
        agent.order[number], allowed = one, allowed ^ bit(one)
    return named.count


@kernel
def option_named(view: View, buffer: ObservationBuffer, number: int) -> int:
    if view.question.decision == Decision.OPTION:
        for option in range(buffer.option_count):
            if buffer.options[option].number == number:
                return option
        return NO_OPTION
    if is_about_people(view.question.decision) and buffer.may_stop:
        stop = view.question.count - 1
        return stop if number == -1 else NO_OPTION if number == stop else number
    return number


@kernel
def answer_query(buffer: ObservationBuffer, query: int) -> int:
    """Answer a call of `View.qualifies` or `View.suggestion`."""
    view, agent = view_at(buffer.view_address), agent_at(buffer.agent_address)
    settling, offer, decision = agent.scratch.settling, agent.scratch.offer, view.question.decision
    answer = qualifies(view, agent, buffer) if query == Query.QUALIFIES else ask_base(view, agent)
    agent.scratch.settling, agent.scratch.offer = settling, offer
    if query == Query.QUALIFIES:
        return answer
    if decision == Decision.PLACEMENT:
        buffer.query.count = 0 if answer == PASS else 2
        buffer.query.numbers[0], buffer.query.numbers[1] = answer // PLACES, answer % PLACES
        return 0
    if decision > Decision.TEAM:
        buffer.query.count, buffer.query.numbers[0] = 1, number_of_option(view, buffer, answer)
        return 0
    buffer.query.count = size_of(answer) if decision == Decision.TEAM else answer
    for number in range(buffer.query.count):
        if decision == Decision.TEAM:
            buffer.query.numbers[number], answer = pop_first(answer)
        else:
            buffer.query.numbers[number] = agent.order[number]
    return 0


@kernel
def qualifies(view: View, agent: AgentState, buffer: ObservationBuffer) -> int:
    """Returns 1 or 0. It may point the scratch at another job."""
    scratch, team, allowed = agent.scratch, team_of(buffer.query), roster.available(view)
    if buffer.queried_job != THE_JOB:
        scratch.settling, scratch.offer = Settling.JOB, view.waiting[buffer.queried_job]
    elif scratch.settling == Settling.SINGLE:
        team, allowed = team | view.agency.team, allowed & view.agency.members
    job = view.offers[scratch.offer]
    if view.drafted and view.open_offers and job.claimant != NOBODY:
        if job.claimant != view.seat:
            return 0
        team, allowed = team | job.team, allowed | job.team
    return 1 if team & ~allowed == 0 and teams.qualifies(view, scratch, team) else 0


@kernel
def number_of_option(view: View, buffer: ObservationBuffer, option: int) -> int:
    if view.question.decision == Decision.OPTION:
        return buffer.options[option].number
    return -1 if buffer.may_stop and option == view.question.count - 1 else option


ASK_USER, ANSWER_QUERY = Program(ask_user), Program(answer_query)
