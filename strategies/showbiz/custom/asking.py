"""Puts a question to a user's function."""

from simulator.jit import Program, kernel
from simulator.jit.bits import bit
from simulator.jit.control import (
    address_of,
    address_of_record,
    call_by_address,
    record_by_address,
)
from simulator.jit.programs import interpreted
from simulator.showbiz import teams
from simulator.showbiz.questions import call_policy
from simulator.showbiz.state import AgentState, View
from strategies.custom.in_python import call_python
from strategies.custom.interface import LEFT_TO_BASE
from strategies.showbiz.agent_state import Link
from strategies.showbiz.custom.observation import ObservationBuffer, fill_buffer
from strategies.showbiz.lookahead import set_trial_task

THE_TASK = NO_SUCH = -1


@record_by_address
def buffer_at(address: int) -> ObservationBuffer:
    return interpreted[address]


@record_by_address
def view_at(address: int) -> View:
    return interpreted[address]


@record_by_address
def agent_at(address: int) -> AgentState:
    return interpreted[address]


@address_of_record
def address_of_view(view: View) -> int:
    return address_of(view)


@address_of_record
def address_of_agent(agent: AgentState) -> int:
    return address_of(agent)


@call_by_address
def call_with_buffer(address: int, buffer: ObservationBuffer, request: int) -> int:
    return int(interpreted[address](buffer, request))


@kernel
def ask_user(view: View, agent: AgentState) -> int:
    buffer = buffer_at(agent.links[Link.BUFFER])
    buffer.address, buffer.queries_address = agent.links[Link.BUFFER], agent.links[Link.QUERIES]
    buffer.view_address, buffer.agent_address = address_of_view(view), address_of_agent(agent)
    buffer.suggested = suggested = call_policy(
        agent.links[Link.BASES + agent.decision], view, agent
    )
    fill_buffer(view, agent, buffer)
    callback = agent.links[Link.CALLBACKS + agent.decision]
    if callback < 0:
        call_python(-callback)
    else:
        call_with_buffer(callback, buffer, 0)
    return suggested if buffer.answer.count == LEFT_TO_BASE else int(buffer.answer.numbers[0])


@kernel
def shortfall_of_query(buffer: ObservationBuffer, task: int) -> int:
    """Answer a call of `ShowbizView.shortfall`. NO_SUCH if there is no such task or star."""
    view, agent, team = view_at(buffer.view_address), agent_at(buffer.agent_address), 0
    for number in range(buffer.query.count):
        if not 0 <= buffer.query.numbers[number] < view.players:
            return NO_SUCH
        team |= bit(buffer.query.numbers[number])
    if view.stage.team and (
        task == THE_TASK
        or (0 <= task < view.display.size and view.display.cards[task] == view.stage.task)
    ):
        return teams.shortfall(view, view.stage, team)
    if not 0 <= task < view.display.size:
        return NO_SUCH
    set_trial_task(view, agent, view.display.cards[task])
    return teams.shortfall(view, agent.trial, team)


ASK_USER, ANSWER_QUERY = Program(ask_user), Program(shortfall_of_query)
